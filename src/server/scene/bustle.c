#include "server/scene/bustle.h"

#include "realtime/body.h"
#include "server/scene/sounds.h"

enum { FIRST_BITE_TICKS = 8, BEAT_TICKS = 4 };

static const double stride_blocks = 1.67;

static sound_id step_on(const block_kind *ground)
{
    if (ground->type->tool == TOOL_PICKAXE)
        return SOUND_BLOCK_STONE_STEP;
    return ground->type->tool == TOOL_AXE ? SOUND_BLOCK_WOOD_STEP : SOUND_BLOCK_GRASS_STEP;
}

static void walk(scene *s, figure *seen, const body *walker)
{
    seen->stride_blocks += flat_length(walker->last_move);
    if (seen->stride_blocks < stride_blocks || !walker->on_ground)
        return;
    seen->stride_blocks = 0;
    const block_kind *ground = floor_under(s->world.terrain, walker);
    if (walker->sneaking || ground->state == AIR)
        return;
    sound_id step = seen->is_player ? step_on(ground) : seen->like.step_sound;
    send_cue(&s->news, &s->random, (sound_cue){step, 0.15F, 1, 1}, walker->position);
}

static void chew(scene *s, const fighter *eater)
{
    const item_type *type = item_in_use(s->world.content, eater);
    if (!type || eater->use.ticks < FIRST_BITE_TICKS || eater->use.ticks % BEAT_TICKS != 0)
        return;
    vec3 at = eater->body.position;
    if (type->kind == ITEM_FOOD)
        send_cue(&s->news, &s->random, varied_cue(SOUND_ENTITY_GENERIC_EAT, 0.75F), at);
    else if (type->kind == ITEM_POTION)
        send_cue(&s->news, &s->random, (sound_cue){SOUND_ENTITY_GENERIC_DRINK, 0.5F, 0.9F, 1}, at);
}

void bustle_show(scene *s, figure *seen, const fighter *f)
{
    walk(s, seen, &f->body);
    chew(s, f);
    if (f->dig.active && world_now(&s->world) % BEAT_TICKS == 0)
        send_animation(&s->news, seen->number, ANIMATION_SWING);
}
