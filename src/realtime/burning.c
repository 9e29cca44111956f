#include "realtime/burning.h"

#include "realtime/block_updates.h"
#include "realtime/collision.h"
#include "realtime/damage.h"

enum { BURN_PERIOD_TICKS = 20 };

static const float burn_damage = 1;

void ignite(const world *w, fighter *f, int ticks, const fighter *by)
{
    float kept = 1 - relief_of(w->content, f, ENCHANT_FIRE_PROTECTION);
    ticks = (int)((float)ticks * kept + 0.5F);
    if (ticks <= f->burn_ticks || w->state->house.harmless || !is_alive(f))
        return;
    if (f->burn_ticks == 0)
        world_report(w, FRAY_EVENT_BURN, by, f)->burn_ticks = ticks;
    f->burn_ticks = ticks;
    f->burner = by ? by->id : (fighter_id){0};
}

typedef struct touch {
    const block_kind *hottest; /* NULL if nothing that it touches hurts */
    cell hottest_at;
    bool wet;
} touch;

static touch touched_by(const terrain *t, const body *b)
{
    box space = box_grown(body_box(b), (vec3){-0.001, -0.001, -0.001});
    if (!b->media && !media_in(t, &space))
        return (touch){0};
    cell min = cell_at(space.min);
    cell max = cell_at(space.max);
    touch found = {0};
    for (int y = min.y; y <= max.y; y++) {
        for (int z = min.z; z <= max.z; z++) {
            for (int x = min.x; x <= max.x; x++) {
                const block_kind *block = terrain_at(t, x, y, z);
                if (block->medium == MEDIUM_NONE || space.min.y >= y + (double)block->depth)
                    continue;
                found.wet |= block->medium == MEDIUM_WATER;
                if (block->traits->damage > (found.hottest ? found.hottest->traits->damage : 0))
                    found = (touch){block, {x, y, z}, found.wet};
            }
        }
    }
    return found;
}

void burning_tick(const world *w, fighter *f)
{
    touch met = w->terrain->has_media ? touched_by(w->terrain, &f->body) : (touch){0};
    if (met.hottest) {
        const fighter *owner = block_owner(w, met.hottest_at);
        damage_cause cause = met.hottest->medium == MEDIUM_LAVA ? CAUSE_LAVA : CAUSE_FIRE;
        hurt(w, f, &(blow){cause, met.hottest->traits->damage, .attacker = owner});
        if (!met.wet)
            ignite(w, f, met.hottest->traits->burn_ticks, owner);
    }
    if (f->burn_ticks == 0)
        return;
    if (!met.wet && !met.hottest && f->burn_ticks % BURN_PERIOD_TICKS == 0)
        hurt(w, f, &(blow){CAUSE_BURNING, burn_damage, .attacker = world_find(w, f->burner)});
    if (!is_alive(f))
        return;
    f->burn_ticks = met.wet || w->state->house.harmless ? 0 : f->burn_ticks - 1;
    if (f->burn_ticks == 0)
        world_report(w, FRAY_EVENT_BURN, NULL, f)->burn_ticks = 0;
}
