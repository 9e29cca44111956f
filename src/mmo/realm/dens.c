/* Mobs coming and going. The ground near a player is awake, and its dens are kept filled. */
#include "mmo/realm/realm.h"

#include "mmo/realm/noise.h"
#include "realtime/crowd.h"

enum { CORPSE_TICKS = 20, DENS_A_PATCH_SIDE = PATCH_BLOCKS / DEN_BLOCKS, FOR_DENS = 100 };

static int patch_along(double blocks)
{
    return (int)clamp((blocks + MAX_LAND_RADIUS) / PATCH_BLOCKS, 0, PATCHES_ACROSS - 1);
}

void dens_wake_around(realm *r, vec3 at)
{
    const spawn_plan *plan = &r->plan->spawns;
    for (int z = patch_along(at.z - plan->wake_blocks); z <= patch_along(at.z + plan->wake_blocks);
         z++)
        for (int x = patch_along(at.x - plan->wake_blocks);
             x <= patch_along(at.x + plan->wake_blocks); x++)
            r->state.sleep_ticks[z * PATCHES_ACROSS + x] =
                realm_now(r) + 2 * ROUND_TICKS + plan->sleep_ticks;
}

/* ---- Seats ---- */

fighter *realm_admit_mob(realm *r, const mob_order *order)
{
    fighter *mob = mob_join(&r->herd, order);
    if (mob)
        r->state.tenures[mob->id.seat] =
            (tenure){.leave_tick = realm_now(r) + 2 * ROUND_TICKS + r->plan->spawns.sleep_ticks};
    return mob;
}

void realm_dismiss_mob(realm *r, fighter *mob)
{
    realm_state *state = &r->state;
    for (int i = 0; !is_alive(mob) && i < state->corpse_count; i++)
        if (state->corpses[i] == mob->id.seat)
            state->corpses[i] = state->corpses[--state->corpse_count];
    state->tenures[mob->id.seat] = (tenure){0};
    mob_leave(&r->herd, mob);
}

void realm_note_death(realm *r, const fighter *mob)
{
    tenure *own = &r->state.tenures[mob->id.seat];
    own->leave_tick = realm_now(r) + CORPSE_TICKS;
    r->state.corpses[r->state.corpse_count++] = mob->id.seat;
    if (own->den)
        r->state.dens[own->den - 1] =
            (den){.ready_tick = realm_now(r) + r->plan->spawns.respawn_ticks};
}

int realm_summon(realm *r, const char *kind, int level, vec3 at)
{
    mob_order order = {TABLE_FIND(r->plan->kinds, kind), (int)clamp(level, 1, MMO_MAX_LEVEL),
                       MOB_TEAM, .at = at, .leash_blocks = r->plan->spawns.leash_blocks};
    bool on_land = fabs(at.x) < r->land.radius && fabs(at.z) < r->land.radius && at.y >= 0 &&
                   at.y < WORLD_MAX_Y;
    return order.kind >= 0 && on_land ? seat_of(realm_admit_mob(r, &order)) : FRAY_NOBODY;
}

/* ---- Dens ---- */

/* An area's rule comes before the biome's, and also holds on roads and among landmarks. */
static const spawn_rule *rule_at(const realm *r, vec3 at, const plot *p)
{
    const spawn_plan *plan = &r->plan->spawns;
    for (const spawn_rule *rule = plan->rules.items; rule < plan->rules.items + plan->rules.count;
         rule++)
        if (rule->area >= 0 && box_distance(r->plan->areas.items[rule->area].bounds, at) == 0)
            return rule;
    return p->use == PLOT_WILD ? plan->of_biome[p->biome] : NULL;
}

/* The rule that a den is under, or NULL if no mob lives there. */
static const spawn_rule *survey_den(const realm *r, int number, vec3 *at)
{
    int x = number % DENS_ACROSS * DEN_BLOCKS - MAX_LAND_RADIUS;
    int z = number / DENS_ACROSS * DEN_BLOCKS - MAX_LAND_RADIUS;
    random_stream dice = stream_at(r->land.seed, FOR_DENS, x, z);
    x += random_below(&dice, DEN_BLOCKS);
    z += random_below(&dice, DEN_BLOCKS);
    const plot *p = plot_at(&r->land, x, z);
    *at = (vec3){x + 0.5, p->ground_y + 1, z + 0.5};
    const spawn_rule *rule =
        land_has(&r->land, x, z) && p->ground_y >= r->land.sea_y ? rule_at(r, *at, p) : NULL;
    bool is_home =
        rule && random_unit(&dice) * DENS_A_PATCH_SIDE * DENS_A_PATCH_SIDE < rule->density;
    return is_home && terrain_at(&r->land.terrain, x, p->ground_y, z)->shape.count > 0 ? rule
                                                                                       : NULL;
}

/* Within a biome, levels rise with the distance from the start. */
static int level_at(realm *r, const spawn_rule *rule, vec3 at)
{
    double share = random_unit(&r->state.random);
    if (rule->biome >= 0) {
        double nearest = r->land.from_start[rule->biome].nearest;
        double depth = greater(r->land.from_start[rule->biome].farthest - nearest, 1);
        share =
            0.25 * share + 0.9 * (map_distance(r->plan->land.start, at.x, at.z) - nearest) / depth;
    }
    return (int)clamp(rule->levels.min + share * (rule->levels.max - rule->levels.min + 1),
                      rule->levels.min, rule->levels.max);
}

static bool is_watched(const realm *r, vec3 at)
{
    nearby found;
    fighters_near(&r->world, box_around(at, r->plan->spawns.clear_blocks), &found);
    for (const fighter *f; (f = next_nearby(&found));)
        if (!is_creature(f) && vec3_distance(f->body.position, at) < r->plan->spawns.clear_blocks)
            return true;
    return false;
}

static void fill_den(realm *r, int number, const spawn_rule *rule, vec3 at)
{
    random_stream *random = &r->state.random;
    int kind = odds_pick(rule->mobs, random_unit(random) * odds_total(rule->mobs));
    if (kind < 0 || is_watched(r, at))
        return;
    const mob_kind *chosen = &r->plan->kinds.items[kind];
    if (chosen->temper == TEMPER_HOSTILE &&
        mmo_rules_in(r->plan->areas, at) & (MMO_SAFE_ZONE | MMO_NO_PVE))
        return;
    mob_order order = {kind, level_at(r, rule, at), MOB_TEAM, .at = at,
                       .leash_blocks = r->plan->spawns.leash_blocks};
    order.baby = random_chance(random, chosen->baby_chance);
    fighter *mob = realm_admit_mob(r, &order);
    if (!mob)
        return;
    r->state.dens[number].occupant = mob->id;
    r->state.tenures[mob->id.seat].den = number + 1;
}

/* After a reload, it may not. */
static bool belongs(const realm *r, const fighter *mob, const spawn_rule *rule)
{
    int level = mmo_seat_of(&r->world, mob)->level;
    if (!rule || level < rule->levels.min || level > rule->levels.max)
        return false;
    for (size_t i = 0; i < rule->mobs.count; i++)
        if (rule->mobs.items[i].what == mind_of_mob(&r->herd, mob)->kind)
            return rule->mobs.items[i].weight > 0;
    return false;
}

static void tend_den(realm *r, int number)
{
    const den *home = &r->state.dens[number];
    if (realm_now(r) < home->ready_tick)
        return;
    vec3 at;
    const spawn_rule *rule = survey_den(r, number, &at);
    fighter *occupant = world_find(&r->world, home->occupant);
    if (!occupant && rule)
        fill_den(r, number, rule, at);
    else if (occupant && mind_of_mob(&r->herd, occupant)->mood == MOOD_IDLE &&
             !belongs(r, occupant, rule))
        realm_dismiss_mob(r, occupant);
}

static void tend_patch(realm *r, int patch)
{
    int first = (patch / PATCHES_ACROSS * DENS_ACROSS + patch % PATCHES_ACROSS) * DENS_A_PATCH_SIDE;
    for (int z = 0; z < DENS_A_PATCH_SIDE; z++)
        for (int x = 0; x < DENS_A_PATCH_SIDE; x++)
            tend_den(r, first + z * DENS_ACROSS + x);
}

/* A minion goes when its master stops fighting, and any other when the ground at home sleeps. */
static bool is_needless(const realm *r, const fighter *mob)
{
    const mob_mind *m = mind_of_mob(&r->herd, mob);
    if (m->master.generation) {
        const fighter *master = world_find(&r->world, m->master);
        return !master || !is_alive(master) || mind_of_mob(&r->herd, master)->mood != MOOD_FIGHTING;
    }
    int sleep_tick =
        r->state.sleep_ticks[patch_along(m->home.z) * PATCHES_ACROSS + patch_along(m->home.x)];
    return realm_now(r) >= sleep_tick && m->mood != MOOD_FIGHTING &&
           realm_now(r) >= r->state.tenures[mob->id.seat].leave_tick &&
           mob != world_find(&r->world, r->state.lair.boss);
}

void dens_tick(realm *r)
{
    realm_state *state = &r->state;
    int turn = realm_now(r) % ROUND_TICKS;
    for (int patch = turn; patch < PATCHES_ACROSS * PATCHES_ACROSS; patch += ROUND_TICKS)
        if (realm_now(r) < state->sleep_ticks[patch])
            tend_patch(r, patch);
    for (int i = state->corpse_count - 1; i >= 0; i--)
        if (realm_now(r) >= state->tenures[state->corpses[i]].leave_tick)
            realm_dismiss_mob(r, seated_in(r, state->corpses[i]));
    for (int seat = turn; seat < r->world.state->seats_used; seat += ROUND_TICKS) {
        fighter *f = seated_in(r, seat);
        if (is_alive(f) && is_creature(f) && is_needless(r, f))
            realm_dismiss_mob(r, f);
    }
}
