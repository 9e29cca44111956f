#include "pvp/host.h"

#include "content/content.h"
#include "core/prefetch.h"
#include "pvp/rules.h"
#include "realtime/collision.h"
#include "realtime/effects.h"
#include "realtime/house.h"
#include "realtime/inventory.h"
#include "realtime/placement.h"

/* A client can be shown only so much, and must not meet an edge that the bot does not have. So
 * ground without end is fenced in, well clear of the arena's blocks and spawns. */
static bool fence_in(reader *r, pvp_setup *setup, place written_at)
{
    enum { MARGIN_BLOCKS = 48, HEIGHT_BLOCKS = 32 };
    const terrain *t = &setup->world.terrain;
    cell first = cell_at(setup->spawns[0]);
    block_fill all = {first, first, .written_at = written_at};
    for (int i = 1; i < setup->world.seats; i++)
        fill_enclose(&all, cell_at(setup->spawns[i]), cell_at(setup->spawns[i]));
    if (t->size.x > 0)
        fill_enclose(&all, t->min, terrain_max(t));
    all.min = (cell){all.min.x - MARGIN_BLOCKS, 0, all.min.z - MARGIN_BLOCKS};
    all.max = (cell){all.max.x + MARGIN_BLOCKS,
                     (int)clamp(all.max.y + HEIGHT_BLOCKS, HEIGHT_BLOCKS, WORLD_MAX_Y),
                     all.max.z + MARGIN_BLOCKS};
    if (!read_block_state(r, NULL, &(node){NODE_SCALAR, .text = "barrier"}, &all.block))
        return false;
    block_fill walls[] = {all, all, all, all};
    walls[0].max.x = all.min.x;
    walls[1].min.x = all.max.x;
    walls[2].max.z = all.min.z;
    walls[3].min.z = all.max.z;
    return terrain_build(r, setup->world.content, &setup->stage, (block_fills){walls, 4},
                         &setup->world.terrain);
}

/* One who joins over the void would die, respawn there, and die again. */
static bool choose_spawns(pvp_setup *setup)
{
    const terrain *t = &setup->world.terrain;
    const double whole_height = WORLD_MIN_Y - WORLD_MAX_Y - 1;
    for (int i = 0; i < setup->world.seats; i++)
        setup->spawns[i] =
            (size_t)i < setup->stage.spawns.count ? setup->stage.spawns.items[i] : (vec3){.x = NAN};
    bool placed = place_fighters(t, &setup->stage, setup->spawns, setup->world.seats) < 0;
    for (int i = 0; placed && i < setup->world.seats; i++) {
        box space = body_box_at(setup->spawns[i], POSTURE_STANDING);
        placed = sweep_y(t, &space, whole_height) > whole_height;
    }
    return placed;
}

/* NULL when memory runs out. */
static const node *with_switches(reader *r, const node *content, const node *switches)
{
    if (node_is_absent(switches))
        return content;
    node *override = node_new_map(r->memory, switches->at, 1);
    if (!override) {
        error_out_of_memory(r->error);
        return NULL;
    }
    node_append(override, content->keys[node_find(content, "switches")], switches);
    return node_merge(r->memory, content, override, r->error);
}

static bool compile(reader *r, const node *content, const pvp_venue *venue, fray_scenario *scenario)
{
    pvp_setup *setup =
        pvp_compile_empty(r, content, venue->arena, venue->advanced, venue->seats, scenario);
    pvp_venue *kept = setup ? reader_take(r, 1, sizeof *kept) : NULL;
    if (!kept)
        return false;
    *kept = *venue;
    setup->venue = kept;
    place at = venue->arena ? venue->arena->at : content->at;
    if (!choose_spawns(setup))
        return error_at(r->error, at, "this arena needs %d 'spawns', each with a floor under it",
                        venue->seats);
    return setup->stage.ground == AIR || fence_in(r, setup, at);
}

fray_scenario *pvp_host_scenario(const fray_content *content, const pvp_venue *venue,
                                 fray_error *error)
{
    if (venue->seats < 1 || venue->seats > MAX_FIGHTERS) {
        error_set(error, FRAY_BAD_INPUT, "a match has from 1 to %d seats", MAX_FIGHTERS);
        return NULL;
    }
    fray_scenario *scenario = scenario_new(error);
    if (!scenario)
        return NULL;
    scenario->rules = &pvp_rules;
    scenario->content = content;
    reader r = {.memory = &scenario->memory,
                .error = error,
                .importer = content->importer,
                .warnings = content->warnings};
    const node *branch =
        with_switches(&r, node_get(content->tree, pvp_rules.name), venue->switches);
    if (branch && compile(&r, branch, venue, scenario))
        return scenario;
    fray_scenario_free(scenario);
    return NULL;
}

static bool is_gear_slot(int slot)
{
    return slot == 0 || slot >= CARRY_SLOTS;
}

/* No other weapon can smash, so a mode whose mace has given way to other gear supplies it. */
static void supply_mace(const realtime_content *content, item_stack own_hand, kit *outfit)
{
    if (type_of(content, &own_hand)->kind != ITEM_MACE ||
        type_of(content, &outfit->slots[0])->kind == ITEM_MACE)
        return;
    int slot = 1;
    while (slot < CARRY_SLOTS && outfit->slots[slot].item != NO_ITEM)
        slot++;
    if (slot < CARRY_SLOTS)
        outfit->slots[slot] = own_hand;
    outfit->lists_supplies = true;
}

bool pvp_tuning_of(const pvp_content *content, const node *advanced, bot_tuning *out,
                   fray_error *error)
{
    *out = content->bots.advanced;
    return !advanced || schema_read(&(reader){.error = error}, &bot_tuning_schema, advanced, out);
}

kit pvp_kit_of(const pvp_content *content, const pvp_guest *guest)
{
    kit outfit = guest->mode->kit;
    bot_tuning tuning;
    pvp_tuning_of(content, guest->advanced, &tuning, NULL);
    pvp_choose_apples(&content->realtime, guest->mode, &tuning, outfit.slots);
    for (int slot = 0; guest->gear && slot < SLOT_COUNT; slot++)
        if (is_gear_slot(slot))
            outfit.slots[slot] = guest->gear->slots[slot];
    outfit.lists_gear |= guest->gear != NULL;
    supply_mace(&content->realtime, guest->mode->kit.slots[0], &outfit);
    return outfit;
}

int pvp_join(fray_match *match, const pvp_guest *guest)
{
    pvp_match m = pvp_open(match);
    const pvp_setup *setup = m.setup;
    int seats = setup->world.seats;
    vec3 spawn = setup->spawns[guest->spawn % seats];
    vec3 faced = setup->spawns[guest->spawn % seats == 0 ? 1 % seats : 0];
    entrant who = plain_entrant;
    who.head.name = guest->name;
    who.yaw = yaw_of(vec3_sub(faced, spawn));
    kit outfit = pvp_kit_of(&setup->content, guest);
    fighter newcomer = entrant_to_fighter(&setup->world, &who, &outfit, spawn);
    newcomer.team = guest->team;
    newcomer.driver = guest->skill == NO_BOT ? DRIVEN_BY_REPORTS : DRIVEN_BY_KEYS;
    if (m.world.state->seats_used == 0)
        house_adopt(&m.world, &guest->mode->house);
    bot_profile bot = {.skill = guest->skill};
    pvp_tuning_of(&setup->content, guest->advanced, &bot.tuning, NULL);
    return seat_of(pvp_seat(&m, &newcomer, guest->mode, &bot));
}

void pvp_leave(fray_match *match, int seat)
{
    pvp_match m = pvp_open(match);
    if (pvp_fighter(match, seat))
        world_leave(&m.world, &m.world.state->fighters[seat]);
}

void pvp_set_skill(fray_match *match, int seat, double skill)
{
    pvp_match m = pvp_open(match);
    if (pvp_fighter(match, seat))
        brain_set_skill(&m.minds[seat], skill);
}

void pvp_hold_bots(fray_match *match, bool held)
{
    pvp_match m = pvp_open(match);
    for (int seat = 0; seat < m.world.state->seats_used; seat++)
        m.minds[seat].awake = !held && m.world.state->fighters[seat].is_bot;
}

void pvp_give_kit(fray_match *match, int seat, const kit *given)
{
    pvp_match m = pvp_open(match);
    if (!pvp_fighter(match, seat))
        return;
    fighter *f = &m.world.state->fighters[seat];
    f->use = (item_use){0};
    kit_give(m.world.content, given, f);
    if (f->is_bot && given->lists_supplies)
        m.minds[seat].picks_weapon = true;
    house_welcome(&m.world, f);
}

void pvp_set_house_rules(fray_match *match, const house_rules *rules)
{
    pvp_match m = pvp_open(match);
    house_adopt(&m.world, rules);
}

/* Where a piece of gear has been moved to, or -1 if it is gone. */
static int find_gear(const fighter *f, item_id piece, int home, const bool *taken)
{
    for (int i = 0; piece != NO_ITEM && i < SLOT_COUNT; i++) {
        int slot = (home + i) % SLOT_COUNT;
        if (!taken[slot] && f->slots[slot].item == piece)
            return slot;
    }
    return -1;
}

static void exchange_supplies(const realtime_content *content, fighter *f, const kit *outfit)
{
    bool is_gear[SLOT_COUNT] = {0};
    for (int home = 0; home < SLOT_COUNT; home++) {
        int slot = is_gear_slot(home) ? find_gear(f, outfit->slots[home].item, home, is_gear) : -1;
        if (slot < 0)
            continue;
        /* A person may leave it where they like. A bot moved it for the old mode's sake. */
        int kept_at = f->is_bot ? home : slot;
        item_stack piece = f->slots[slot];
        f->slots[slot] = f->slots[kept_at];
        f->slots[kept_at] = piece;
        is_gear[kept_at] = true;
    }
    for (int slot = 0; slot < SLOT_COUNT; slot++)
        if (!is_gear[slot])
            f->slots[slot] = is_gear_slot(slot) ? (item_stack){0} : outfit->slots[slot];
    for (int slot = 0; slot < CARRY_SLOTS; slot++)
        if (is_gear[slot] && !is_gear_slot(slot))
            give_items(content, f, outfit->slots[slot], outfit->slots[slot].count);
}

void pvp_change_mode(fray_match *match, int seat, const bot_mode *old, const pvp_guest *guest)
{
    pvp_match m = pvp_open(match);
    const realtime_content *content = m.world.content;
    if (!pvp_fighter(match, seat))
        return;
    fighter *f = &m.world.state->fighters[seat];
    kit outfit = pvp_kit_of(&m.setup->content, guest);
    exchange_supplies(content, f, &outfit);
    f->use = (item_use){0};
    for (effect which = 0; which < EFFECT_COUNT; which++) {
        if (old->kit.effects[which].level > 0)
            replace_effect(content, f, which, (dose){0});
        take_dose(content, f, which, outfit.effects[which]);
    }
    house_welcome(&m.world, f);
    if (!f->is_bot)
        return;
    f->dig = (digging){0};
    house_see_off(&m.world, f);
    brain_set_model(&m.minds[seat], &guest->mode->model);
}

bool pvp_submit(fray_match *match, int seat, const command *order)
{
    return pvp_fighter(match, seat) && inbox_add(pvp_open(match).world.inbox, seat, order);
}

const fighter *pvp_fighter(const fray_match *match, int seat)
{
    const world_state *state = pvp_open(match).world.state;
    bool taken = seat >= 0 && seat < state->seats_used && state->fighters[seat].present;
    return taken ? &state->fighters[seat] : NULL;
}

void pvp_prefetch(const fray_match *match)
{
    pvp_match m = pvp_open(match);
    int seats = m.world.state->seats_used;
    prefetch_bytes(m.world.inbox, inbox_head_bytes(seats) + 4 * sizeof(command) * seats);
    __builtin_prefetch(match->log.events);
    for (int seat = 0; seat < seats; seat++) {
        bool thinks = m.world.state->fighters[seat].is_bot;
        prefetch_bytes(&m.minds[seat], thinks ? sizeof(mind) : sizeof(bool));
    }
}

world pvp_world(const fray_match *match)
{
    return pvp_open(match).world;
}

const surroundings *pvp_surroundings(const fray_match *match)
{
    return pvp_open(match).world.around;
}
