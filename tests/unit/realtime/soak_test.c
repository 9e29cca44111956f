/* Random commands, with every item, potion and enchantment, under every mode's house rules.
 * SOAK_SEEDS in the environment makes the run longer. */
#include "scenes.h"

#include <stdlib.h>

enum { SEATS = 6, TICKS = 600, USUAL_SEEDS = 28, COMMANDS_A_TICK = 12, REFILL_TICKS = 40 };

static const char *const modes[] = {"UHC",    "CRYSTAL_PVP", "POT_PVP", "MACE_PVP",
                                    "BOXING", "SWORD",       "NONE"};
enum { MODES = sizeof modes / sizeof *modes };

static bout *crowded_pit(const char *mode)
{
    return bout_of(
        "mode: %s\nblocks:\n"
        "- {at: [-7, -3, -7], to: [7, 5, 7], block: bedrock}\n"
        "- {at: [-6, 0, -6], to: [6, 5, 6], block: air}\n"
        "- {at: [-6, -2, 0], to: [6, -1, 6], block: dirt}\n"
        "- {at: [-6, 0, 4], to: [-3, 2, 6], block: water}\n"
        "- {at: [3, 1, -6], to: [6, 1, -3], block: stone}\n"
        "- {at: [0, 0, 3], to: [3, 0, 3], block: oak_fence}\n"
        "- {at: [-3, 0, -3], to: [-3, 0, 0], block: 'oak_stairs[waterlogged=true]'}\n"
        "- {at: [6, 0, 0], to: [6, 5, 0], block: 'ladder[facing=west]'}\n"
        "fighters:\n"
        "- {name: a, at: [0, 0, 0], health: 60}\n- {name: b, at: [2, 0, 0], health: 60}\n"
        "- {name: c, at: [0, 0, 2], health: 60}\n- {name: d, at: [0, 0, -2], health: 900}\n"
        "- {name: e, at: [-4, 0, 5], health: 900}\n- {name: f, at: [2, 9, 2], health: 900}",
        mode);
}

static item_stack random_stack(random_stream *dice, const realtime_content *content)
{
    item_stack stack = {0};
    const item_type *type = NULL;
    /* Most items are weapons and armour, which would crowd out the rest. */
    do {
        stack.item = (item_id)(1 + random_below(dice, (int)content->items.count - 1));
        type = type_of(content, &stack);
    } while (type->durability > 0 && type->use_ticks == 0 && type->kind != ITEM_MACE &&
             type->kind != ITEM_SHIELD && random_chance(dice, 0.85));
    stack.count = (uint8_t)(1 + random_below(dice, type->stack_size));
    if (type->kind == ITEM_POTION || type->kind == ITEM_SPLASH_POTION)
        stack.potion = (uint16_t)random_below(dice, (int)content->potions.count);
    if (type->durability == 0)
        return stack;
    stack.wear = (uint16_t)random_below(dice, type->durability);
    for (int i = 0; i < ENCHANT_COUNT; i++)
        if (random_chance(dice, 0.3))
            stack.enchantments[i] =
                (uint8_t)(random_chance(dice, 0.02) ? 255 : random_below(dice, 6));
    return stack;
}

static item_stack one_of(const realtime_content *content, item_kind kind)
{
    item_stack stack = {.count = 1};
    while (type_of(content, &stack)->kind != kind)
        stack.item++;
    return stack;
}

/* Chance alone seldom brings together a totem and a death, a mace and a fall, or a shield and a
 * hit. */
static void set_a_scene(const realtime_content *content, fighter *f, random_stream *dice)
{
    int scene = random_below(dice, 5);
    if (scene == 0) {
        f->health = 2;
        f->slots[SLOT_OFFHAND] = one_of(content, ITEM_TOTEM);
    } else if (scene == 1) {
        f->slots[f->selected_slot] = one_of(content, ITEM_MACE);
        f->slots[f->selected_slot].enchantments[ENCHANT_WIND_BURST] =
            (uint8_t)random_below(dice, 4);
        f->body.fall_blocks = 3;
        f->body.on_ground = false;
    } else if (scene == 2) {
        f->slots[SLOT_OFFHAND] = one_of(content, ITEM_SHIELD);
        f->use = (item_use){OFF_HAND, f->slots[SLOT_OFFHAND].item, .ticks = 5, .latched = true};
    }
}

static void refill(const world *w, fighter *f, random_stream dice)
{
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        item_stack stack = random_stack(&dice, w->content);
        if (stack_fits(w->content, &stack, slot) &&
            !(f->use.hand && slot == slot_of_hand(f, f->use.hand)))
            f->slots[slot] = stack;
    }
    f->health = is_alive(f) ? f->max_health : 0;
    f->hunger.food = random_below(&dice, MAX_FOOD + 1);
    if (is_alive(f) && !f->use.hand && !f->dig.active)
        set_a_scene(w->content, f, &dice);
}

static command random_command(random_stream *dice, const world *w, const fighter *f)
{
    command order = {.type = (command_type)random_below(dice, COMMAND_DIG_FINISH + 1)};
    order.keys = (uint8_t)random_bits(dice);
    switch (order.type) {
    case COMMAND_LOOK:
    case COMMAND_STEER:
        order.look.yaw = (float)random_between(dice, -180, 180);
        order.look.pitch = (float)clamp(random_between(dice, -95, 120), -90, 90);
        break;
    case COMMAND_SELECT:
    case COMMAND_MOVE_ITEM:
        order.slots.from = random_below(dice, SLOT_COUNT + 2) - 1;
        order.slots.to = random_below(dice, order.keys & 1 ? HOTBAR_SLOTS : SLOT_COUNT + 2) - 1;
        order.slots.count = random_below(dice, 4) - 1;
        break;
    case COMMAND_FACE:
    case COMMAND_ATTACK_AT:
    case COMMAND_HIT:
        order.target = (fighter_id){(uint16_t)random_below(dice, SEATS + 1), order.keys > 20};
        break;
    case COMMAND_HIT_ENTITY:
        order.entity = w->around->last_entity_id - random_below(dice, 4);
        break;
    case COMMAND_SPRINT:
        order.sprinting = order.keys & 1;
        break;
    case COMMAND_REPORT:
        order.report.position.x = random_between(dice, -5, 5);
        order.report.position.y = order.keys & 1 ? 0 : random_between(dice, 0, 6);
        order.report.position.z = random_between(dice, -5, 5);
        order.report.on_ground = order.keys & 1;
        break;
    default:
        order.block.at = cell_at(f->body.position);
        order.block.at.x += random_below(dice, 5) - 2;
        order.block.at.y -= random_below(dice, 2);
        order.block.face = (block_face)random_below(dice, FACE_COUNT + 1);
        order.block.hand = (hand)random_below(dice, 3);
    }
    return order;
}

/* A plain `if`, since each of Criterion's assertions costs a message. */
#define INSIST(condition)                                                                          \
    if (!(condition))                                                                              \
    return #condition

static const char *fault_in_stack(const realtime_content *content, const item_stack *stack,
                                  int slot)
{
    const item_type *type = type_of(content, stack);
    INSIST((stack->item == NO_ITEM) == (stack->count == 0));
    INSIST(stack->item == NO_ITEM || stack->count <= type->stack_size);
    INSIST(stack->wear == 0 || stack->wear < type->durability);
    INSIST(stack_fits(content, stack, slot));
    return NULL;
}

static const char *fault_in_fighter(const world *w, const fighter *f)
{
    const body *b = &f->body;
    INSIST(f->health >= 0 && f->health <= f->max_health);
    INSIST(f->absorption >= 0 && f->absorption <= effect_value(w->content, f, EFFECT_ABSORPTION));
    INSIST(f->hunger.food >= 0 && f->hunger.food <= MAX_FOOD && f->hunger.saturation >= 0);
    INSIST(f->burn_ticks >= 0 && b->fall_blocks >= 0);
    INSIST(isfinite(vec3_length_squared(b->position) + vec3_length_squared(b->velocity) +
                    vec3_length_squared(b->server_velocity)));
    INSIST(!f->use.hand || f->slots[slot_of_hand(f, f->use.hand)].item == f->use.item);
    INSIST(!(f->use.hand && f->dig.active));
    INSIST(is_alive(f) || !(f->use.hand || f->dig.active || f->burn_ticks));
    const char *fault = NULL;
    for (int slot = 0; slot < SLOT_COUNT && !fault; slot++)
        fault = fault_in_stack(w->content, &f->slots[slot], slot);
    return fault;
}

static void check_fighters(const world *w, int seed)
{
    for (int seat = 0; seat < SEATS; seat++) {
        const char *fault = fault_in_fighter(w, &w->state->fighters[seat]);
        if (fault)
            cr_assert_fail("seed %d, tick %d, seat %d: not %s", seed, world_now(w), seat, fault);
    }
}

static void stir(fray_match *match, random_stream dice, int tick)
{
    world w = pvp_open(match).world;
    if (tick % REFILL_TICKS == 0)
        for (int seat = 0; seat < SEATS; seat++)
            refill(&w, &w.state->fighters[seat], random_stream_of(dice.state, seat));
    /* Every so often nobody interrupts, so that meals and digs can finish. */
    for (int i = 0; i < COMMANDS_A_TICK && tick / REFILL_TICKS % 3 != 2; i++) {
        command order = random_command(&dice, &w, &w.state->fighters[i % SEATS]);
        pvp_submit(match, i % SEATS, &order);
    }
}

/* A refused command must leave the match as no command would. */
static void try_one_command(const fray_match *match, random_stream dice, int seed)
{
    fray_match *told = fray_match_clone(match, NULL);
    fray_match *idle = fray_match_clone(match, NULL);
    world w = pvp_open(told).world;
    int seat = random_below(&dice, SEATS);
    command order = random_command(&dice, &w, &w.state->fighters[seat]);
    pvp_submit(told, seat, &order);
    fray_match_step(told);
    fray_match_step(idle);
    const fray_event *first = fray_match_event(told, 0);
    if (first && first->type == FRAY_EVENT_REFUSED &&
        fray_match_hash(told) != fray_match_hash(idle))
        cr_assert_fail("seed %d: '%s' changed something", seed, first->reason);
    fray_match_free(told);
    fray_match_free(idle);
}

/* Returns the types of event that it saw, as bits. */
static uint64_t soak(bout *b, int seed)
{
    restart(b, seed);
    world w = pvp_open(b->match).world;
    for (int seat = 0; seat < SEATS; seat++) {
        w.state->fighters[seat].driver = seat % 3 ? DRIVEN_BY_KEYS : DRIVEN_BY_REPORTS;
        w.state->fighters[seat].is_bot = seat % 3 == 1;
    }
    uint64_t seen = 0;
    fray_match *twin = NULL;
    for (int tick = 0; tick < TICKS; tick++) {
        random_stream dice = random_stream_of(seed, tick);
        if (tick % 20 == 0)
            try_one_command(b->match, dice, seed);
        twin = tick == TICKS / 2 ? fray_match_clone(b->match, NULL) : twin;
        for (int copy = 0; copy < (twin ? 2 : 1); copy++) {
            stir(copy ? twin : b->match, dice, tick);
            fray_match_step(copy ? twin : b->match);
        }
        const fray_event *event;
        for (size_t i = 0; (event = fray_match_event(b->match, i)); i++)
            seen |= UINT64_C(1) << event->type;
        check_fighters(&w, seed);
    }
    cr_assert_eq(fray_match_hash(twin), fray_match_hash(b->match), "seed %d", seed);
    fray_match_free(twin);
    return seen;
}

Test(any_commands, leave_a_match_sane_and_its_clone_in_step)
{
    static const fray_event_type wanted[] = {
        FRAY_EVENT_BLAST,  FRAY_EVENT_TELEPORT,  FRAY_EVENT_BURN,  FRAY_EVENT_DIG,
        FRAY_EVENT_SPLASH, FRAY_EVENT_SMASH,     FRAY_EVENT_TOTEM, FRAY_EVENT_DEATH,
        FRAY_EVENT_BLOCK,  FRAY_EVENT_ITEM_BREAK};
    const char *asked = getenv("SOAK_SEEDS");
    int seeds = asked ? (int)strtol(asked, NULL, 10) : USUAL_SEEDS;
    uint64_t seen = 0;
    for (int mode = 0; mode < MODES; mode++) {
        bout *b = crowded_pit(modes[mode]);
        for (int seed = mode; seed < seeds; seed += MODES)
            seen |= soak(b, seed);
    }
    for (size_t i = 0; i < sizeof wanted / sizeof *wanted; i++)
        cr_expect(seen >> wanted[i] & 1, "no event of type %d", wanted[i]);
}
