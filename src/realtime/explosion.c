#include "realtime/explosion.h"

#include "realtime/blast.h"
#include "realtime/block_updates.h"
#include "realtime/crowd.h"
#include "realtime/damage.h"
#include "realtime/entities.h"
#include "realtime/fluids.h"
#include "realtime/knockback.h"

enum { ONE_FIRE_IN = 3, LAUNCH_GRACE_TICKS = 40 };

static bool is_wind(blast_kind kind)
{
    return kind >= BLAST_WIND_CHARGE;
}

static double range_of(const world *w, const explosion *e)
{
    return 2 * w->content->blasts[e->kind].power;
}

static double push_factor(const world *w, const explosion *e)
{
    const blast_type *type = &w->content->blasts[e->kind];
    if (type->push.count == 0)
        return 1;
    return type->push.items[(size_t)clamp(e->level, 1, (double)type->push.count) - 1];
}

static damage_cause cause_of(const explosion *e)
{
    return e->kind == BLAST_ANCHOR ? CAUSE_ANCHOR : CAUSE_CRYSTAL;
}

/* On `victim`, with its gear, effects and pose, were its feet at `feet`. */
static blast_effect foresee_blast(const world *w, const terrain *t, const explosion *e,
                                  const fighter *victim, vec3 feet)
{
    double range = range_of(w, e);
    double share_of_range = vec3_distance(feet, e->centre) / range;
    if (share_of_range > 1)
        return (blast_effect){0};
    blast_effect got = {.in_range = true};
    got.exposure = blast_exposure(t, e->centre, body_box_on(&victim->body, feet));
    double impact = (1 - share_of_range) * got.exposure;
    got.impact = impact;
    if (!is_wind(e->kind)) {
        got.raw = (float)((impact * impact + impact) / 2 * 7 * range + 1);
        got.damage = foresee_damage(w, victim, &(blow){cause_of(e), .amount = got.raw});
    }
    return got;
}

blast_effect foresee_crystal(const world *w, cell base, const fighter *victim, vec3 feet)
{
    const terrain *t = w->terrain;
    explosion e = {BLAST_CRYSTAL, .centre = crystal_position(base)};
    if (terrain_in(t, base)->traits->holds_crystal)
        return foresee_blast(w, t, &e, victim, feet);
    terrain built = terrain_supposing(t, base, &t->kinds[OBSIDIAN_KIND]);
    return foresee_blast(w, &built, &e, victim, feet);
}

blast_effect foresee_anchor(const world *w, cell at, const fighter *victim, vec3 feet)
{
    const terrain *t = w->terrain;
    explosion e = {BLAST_ANCHOR, .centre = cell_centre(at)};
    if (terrain_in(t, at)->shape.count == 0)
        return foresee_blast(w, t, &e, victim, feet);
    terrain cleared = terrain_supposing(t, at, &t->kinds[AIR_KIND]);
    return foresee_blast(w, &cleared, &e, victim, feet);
}

/* The push comes whether or not the damage was blocked or ignored. */
static void catch_fighter(const world *w, const explosion *e, fighter *victim)
{
    body *b = &victim->body;
    blast_effect got = foresee_blast(w, w->terrain, e, victim, b->position);
    if (!got.in_range)
        return;
    double kept = 1 - relief_of(w->content, victim, ENCHANT_BLAST_PROTECTION);
    vec3 outward = vec3_unit(vec3_sub(body_eye_on(b, b->position), e->centre));
    vec3 push = vec3_scale(outward, got.impact * push_factor(w, e) * kept);
    hurt(w, victim, &(blow){cause_of(e), got.raw, e->by, .from = &e->centre});
    if (!is_alive(victim) || vec3_length_squared(push) == 0)
        return;
    deliver_push(w, e->by, victim, push);
    bool launched = e->kind == BLAST_WIND_CHARGE;
    b->launch_y = launched ? b->position.y : 0;
    b->launch_end_tick = launched ? world_now(w) + LAUNCH_GRACE_TICKS : 0;
}

static void remove_crystals(const world *w, const explosion *e)
{
    surroundings *around = w->around;
    for (entity *other = around->entities; other < around->entities + around->entity_count; other++)
        if (is_crystal(other) && vec3_distance(other->position, e->centre) <= range_of(w, e))
            remove_entity(w, other);
}

static bool is_untouched(const uint32_t layer[CRATER_SIDE])
{
    uint32_t any = 0;
    for (int z = 0; z < CRATER_SIDE; z++)
        any |= layer[z];
    return !any;
}

/* From the bottom up, so that a fire is lit only on what is left standing. */
static void break_blocks(const world *w, const explosion *e, const blast_rays *rays)
{
    const terrain *t = w->terrain;
    const block_cause cause = {"blast", .by = e->by};
    crater hole;
    blast_crater(t, rays, &hole);
    for (int row = 0; row < CRATER_SIDE * CRATER_SIDE; row++) {
        int y = row / CRATER_SIDE;
        int z = row % CRATER_SIDE;
        if (z == 0 && is_untouched(hole.rows[y])) {
            row += CRATER_SIDE - 1;
            continue;
        }
        for (uint32_t bits = hole.rows[y][z]; bits; bits &= bits - 1) {
            int x = __builtin_ctz(bits);
            cell at = {hole.min.x + x, hole.min.y + y, hole.min.z + z};
            uint64_t roll = scramble(~rays->draw + (uint64_t)row * CRATER_SIDE + (uint64_t)x);
            bool lit = rays->fiery && roll % ONE_FIRE_IN == 0 &&
                       is_solid(terrain_in(t, cell_beside(at, FACE_DOWN)));
            if (lit || terrain_in(t, at)->state != AIR)
                set_block(w, at, &t->kinds[lit ? FIRE_KIND : AIR_KIND], cause);
        }
    }
}

void explode(const world *w, const explosion *e)
{
    float power = w->content->blasts[e->kind].power;
    world_report(w, FRAY_EVENT_BLAST, e->by, NULL)->blast =
        (fray_blast_event){blast_names[e->kind], e->centre, power};
    nearby found;
    fighters_near(w, box_around(e->centre, range_of(w, e)), &found);
    for (fighter *victim; (victim = next_nearby(&found));)
        if (!is_spared_by(victim, e->by))
            catch_fighter(w, e, victim);
    if (is_wind(e->kind))
        return;
    remove_crystals(w, e);
    bool anchor = e->kind == BLAST_ANCHOR;
    blast_rays rays = {cell_at(e->centre), power, random_bits(&w->state->random),
                       .from_floor = !anchor, .fiery = anchor};
    if (!anchor || !water_touches(w->terrain, rays.at))
        break_blocks(w, e, &rays);
}

void set_off_crystal(const world *w, entity *crystal, const fighter *by)
{
    remove_entity(w, crystal);
    explode(w, &(explosion){BLAST_CRYSTAL, crystal->position, .by = by});
}

void set_off_anchor(const world *w, cell at, const fighter *by)
{
    set_block(w, at, &w->terrain->kinds[AIR_KIND], (block_cause){"blast", .by = by});
    explode(w, &(explosion){BLAST_ANCHOR, cell_centre(at), .by = by});
}
