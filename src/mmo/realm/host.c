/* A realm's life: made, stepped, reloaded and freed. */
#include "mmo/realm/realm.h"

#include "content/content.h"

static mmo_place place_at(const void *context, vec3 at)
{
    const realm *r = context;
    const plot *p = plot_at(&r->land, floor_to_int(at.x), floor_to_int(at.z));
    return (mmo_place){biome_numbered(&r->plan->land, p->biome)->biome.number,
                       mmo_rules_in(r->plan->areas, at)};
}

static mmo_map map_of(const realm *r)
{
    return (mmo_map){r->plan->name, place_at, r};
}

static void adopt(realm *r, realm_settings *settings)
{
    realm_settings_free(r->settings);
    r->settings = settings;
    r->plan = &settings->plan;
    r->herd.kinds = settings->plan.kinds;
}

static bool furnish(realm *r, uint64_t seed, fray_error *error)
{
    reader in = {.memory = &r->memory, .error = error};
    const node *branch = mmo_content_branch(in.memory, r->settings->source->tree, error);
    if (!branch || !mmo_content_read(&in, branch, &r->content) ||
        !land_make(&r->plan->land, &r->content.realtime, &r->land, error))
        return false;
    r->setup = (world_setup){&r->content.realtime, r->land.terrain, MAX_SEATS, GAME_NORMAL,
                             .fixed_blocks = true};
    r->log.capacity = world_event_capacity(MAX_SEATS);
    r->log.events = reader_take(&in, r->log.capacity, sizeof(fray_event));
    void *world_memory = reader_take(&in, 1, world_bytes(MAX_SEATS));
    void *layer_memory = reader_take(&in, 1, mmo_layer_bytes(MAX_SEATS));
    r->herd.state = reader_take(&in, 1, herd_bytes(MAX_SEATS));
    if (!r->log.events || !world_memory || !layer_memory || !r->herd.state)
        return false;
    r->world = world_open(&r->setup, world_memory, &r->log);
    mmo_attach(&r->world, layer_memory);
    world_reset(&r->world, seed);
    mmo_reset(&r->world, r->settings->combat, map_of(r));
    r->herd.world = &r->world;
    herd_reset(&r->herd, MAX_SEATS - MAX_REALM_PLAYERS);
    r->state.random = random_stream_of(seed, FIRST_CONTROLLER_STREAM);
    return true;
}

realm *realm_create(realm_settings *settings, uint64_t seed, fray_error *error)
{
    realm *r = calloc(1, sizeof *r);
    if (!r) {
        realm_settings_free(settings);
        error_out_of_memory(error);
        return NULL;
    }
    adopt(r, settings);
    if (furnish(r, seed, error))
        return r;
    realm_free(r);
    return NULL;
}

void realm_free(realm *r)
{
    if (!r)
        return;
    realm_settings_free(r->settings);
    land_free(&r->land);
    region_free(&r->memory);
    free(r);
}

/* ---- Reloading ---- */

/* A mob that would look different is sent away, and its den makes another. */
static void carry_mob_over(realm *r, fighter *mob, bestiary kinds, bool land_stays)
{
    const mob_kind *old = kind_of_mob(&r->herd, mob);
    int number = TABLE_FIND(kinds, old->name);
    const mob_kind *kind = number < 0 ? NULL : &kinds.items[number];
    if (!land_stays || !kind || kind->entity.number != old->entity.number ||
        kind->scale != old->scale || kind->width != old->width || kind->height != old->height ||
        kind->boss.phases.count != old->boss.phases.count ||
        memcmp(kind->gear.slots, old->gear.slots, sizeof old->gear.slots) != 0) {
        realm_dismiss_mob(r, mob);
        return;
    }
    mind_of_mob(&r->herd, mob)->kind = number;
    mob->body.build = mob_build_of(kind, mmo_seat_of(&r->world, mob)->who.baby);
}

static void move_to(realm *r, const land *fresh)
{
    land_free(&r->land);
    r->land = *fresh;
    r->land_version++;
    r->setup.terrain = r->world.around->view = r->land.terrain;
    for (int i = 0; i < r->state.player_count; i++)
        put_on_new_land(r, seated_in(r, r->state.players[i]));
    for (realm_drop *drop = r->state.drops; drop < r->state.drops + r->state.drop_count; drop++)
        drop->at = realm_ground_at(r, floor_to_int(drop->at.x), floor_to_int(drop->at.z));
}

bool realm_reload(realm *r, realm_settings *settings, fray_error *error)
{
    const land_plan *plan = &settings->plan.land;
    bool land_stays = plan->digest == r->land.digest;
    land fresh = {0};
    bool valid = settings->source == r->settings->source ||
                 error_set(error, FRAY_BAD_INPUT, "these settings were made from other content");
    if (!valid || (!land_stays && !land_make(plan, &r->content.realtime, &fresh, error))) {
        land_free(&fresh);
        realm_settings_free(settings);
        return false;
    }
    for (int seat = 0; seat < r->world.state->seats_used; seat++)
        if (is_creature(seated_in(r, seat)))
            carry_mob_over(r, seated_in(r, seat), settings->plan.kinds, land_stays);
    if (!land_stays)
        move_to(r, &fresh);
    adopt(r, settings);
    mmo_reload(&r->world, settings->combat, map_of(r));
    r->log.count = 0;
    r->state.news_count = 0;
    return true;
}

int realm_land_version(const realm *r)
{
    return r->land_version;
}

/* ---- Ticks ---- */

static void read_events(realm *r)
{
    for (size_t i = 0; i < r->log.count; i++) {
        const fray_event *event = &r->log.events[i];
        if (event->type != FRAY_EVENT_DAMAGE && event->type != FRAY_EVENT_DEATH)
            continue;
        const fighter *victim = seated_in(r, event->target);
        const fighter *killer = realm_fighter(r, event->source);
        if (event->type == FRAY_EVENT_DEATH && is_creature(victim))
            realm_note_death(r, victim);
        if (victim == world_find(&r->world, r->state.lair.boss))
            lair_note_event(r, event);
        else if (event->type == FRAY_EVENT_DEATH && is_creature(victim) && killer &&
                 !is_creature(killer))
            drop_loot(r, victim, killer, r->plan->claim_ticks);
    }
}

void realm_step(realm *r)
{
    r->log.count = 0;
    r->state.news_count = 0;
    dens_tick(r);
    mobs_decide(&r->herd);
    world_tick(&r->world);
    bosses_act(&r->herd);
    read_events(r);
    lair_tick(r);
    players_tick(r);
    drops_tick(r);
    r->log.tick++;
}

const world *realm_world(const realm *r)
{
    return &r->world;
}

static const state_field drop_state[] = {
    STATE_VALUE(realm_drop, id),
    STATE_RECORD(realm_drop, stack, stack_state),
    STATE_RECORD(realm_drop, at, vec3_state),
    STATE_RECORD(realm_drop, owner, fighter_id_state),
    STATE_VALUE(realm_drop, ready_tick),
    STATE_VALUE(realm_drop, free_tick),
    STATE_VALUE(realm_drop, end_tick),
    {0},
};

static const state_field den_state[] = {
    STATE_RECORD(den, occupant, fighter_id_state),
    STATE_VALUE(den, ready_tick),
    {0},
};

static const state_field realm_state_fields[] = {
    STATE_VALUE(realm_state, random.state),
    STATE_VALUE(realm_state, lair.return_tick),
    STATE_VALUES(realm_state, sleep_ticks),
    STATE_RECORDS(realm_state, dens, den_state),
    {0},
};

uint64_t realm_hash(const realm *r)
{
    uint64_t hash = hash_state(mmo_hash(&r->world), realm_state_fields, &r->state);
    for (int i = 0; i < r->state.drop_count; i++)
        hash = hash_state(hash, drop_state, &r->state.drops[i]);
    return hash_word(hash, (uint64_t)realm_now(r));
}
