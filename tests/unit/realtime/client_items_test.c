/* A client's body can do all that a bot's can; and nothing that anyone sends upsets a match. */
#include "scenes.h"

static bout *client_with(const char *keys, const char *blocks)
{
    bout *b = alone(keys, blocks);
    editable(b, "alex")->driver = DRIVEN_BY_REPORTS;
    return b;
}

static void order_and_wait(bout *b, command order, int ticks)
{
    submit(b, "alex", order);
    play_ticks(b, ticks);
}

static command click(command_type type, int x, int y, hand which)
{
    return (command){type, .block = {{x, y, 0}, FACE_UP, which}};
}

Test(client_items, a_meal_needs_no_key_and_ends_by_itself)
{
    bout *b = client_with("offhand: {item: golden_apple, count: 2}", "");
    order_and_wait(b, (command){COMMAND_USE_ITEM, .block.hand = OFF_HAND}, 20);
    order_and_wait(b, (command){COMMAND_RELEASE, .keys = KEY_SNEAK}, 80);
    cr_assert_eq(stack_of(b, "alex", SLOT_OFFHAND)->count, 1);
}

Test(client_items, letting_go_looses_a_bow)
{
    bout *b = client_with("hand: bow, inventory: [arrow]", "");
    order_and_wait(b, (command){COMMAND_USE_ITEM, .block.hand = MAIN_HAND}, 20);
    order_and_wait(b, (command){.type = COMMAND_LET_GO}, 1);
    cr_assert_eq(COUNT_EVENTS(b, FRAY_EVENT_SPAWN, .label = "arrow"), 1);
}

Test(client_items, a_client_builds_a_base_sets_a_crystal_and_strikes_it_by_its_id)
{
    bout *b = client_with("hand: obsidian, offhand: end_crystal, health: 500", "");
    order_and_wait(b, click(COMMAND_CLICK_BLOCK, 2, -1, MAIN_HAND), 1);
    order_and_wait(b, click(COMMAND_CLICK_BLOCK, 2, 0, OFF_HAND), 1);
    command strike = {COMMAND_HIT_ENTITY, .entity = LAST_EVENT(b, FRAY_EVENT_SPAWN).entity.id};
    order_and_wait(b, strike, 1);
    order_and_wait(b, strike, 1);
    cr_assert_eq(COUNT_EVENTS(b, FRAY_EVENT_BLAST), 1);
    cr_assert_eq(COUNT_EVENTS(b, FRAY_EVENT_PUSH), 1);
    cr_assert_eq(COUNT_EVENTS(b, FRAY_EVENT_REFUSED, .label = "there is no such crystal"), 1);
}

Test(client_items, a_click_far_off_or_on_the_air_is_refused)
{
    bout *b = client_with("hand: obsidian", "");
    order_and_wait(b, click(COMMAND_CLICK_BLOCK, 6, -1, MAIN_HAND), 1);
    order_and_wait(b, click(COMMAND_CLICK_BLOCK, 2, 1, MAIN_HAND), 1);
    order_and_wait(b, click(COMMAND_DIG_START, INT32_MAX, INT32_MIN, MAIN_HAND), 1);
    cr_assert_eq(COUNT_EVENTS(b, FRAY_EVENT_REFUSED), 3);
    cr_assert_eq(COUNT_EVENTS(b, FRAY_EVENT_BLOCK_CHANGE), 0);
}

Test(client_items, a_block_breaks_when_the_client_says_unless_that_is_too_soon)
{
    bout *b = client_with("", "{at: [2, 0, 0], block: dirt}");
    order_and_wait(b, click(COMMAND_DIG_START, 2, 0, MAIN_HAND), 5);
    order_and_wait(b, click(COMMAND_DIG_FINISH, 2, 0, MAIN_HAND), 30);
    cr_assert_str_eq(block_at(b, 2, 0, 0), "dirt");
    order_and_wait(b, click(COMMAND_DIG_FINISH, 2, 0, MAIN_HAND), 1);
    cr_assert_str_eq(block_at(b, 2, 0, 0), "air");
}

Test(client_items, a_reported_fall_makes_a_smash)
{
    bout *b = duel("hand: mace, at: [0.5, 7.5, 0.5]", "health: 500");
    editable(b, "alex")->driver = DRIVEN_BY_REPORTS;
    submit(b, "alex", (command){COMMAND_REPORT, .report.position = {0.5, 0.5, 0.5}});
    order_and_wait(b, (command){COMMAND_HIT, .target = fighter_named(b, "steve")->id}, 1);
    cr_assert_eq(damage_to(b, "steve"), 39);
}

static command random_command(random_stream *random, const fighter *f)
{
    command order = {.type = (command_type)random_below(random, COMMAND_DIG_FINISH + 1)};
    order.keys = (uint8_t)random_bits(random);
    if (order.type == COMMAND_LOOK || order.type == COMMAND_STEER) {
        order.look.yaw = (float)random_between(random, -180, 180);
        order.look.pitch = (float)random_between(random, -20, 90);
    } else if (order.type == COMMAND_SELECT || order.type == COMMAND_MOVE_ITEM) {
        order.slots.from = random_below(random, SLOT_COUNT);
        order.slots.to = random_below(random, HOTBAR_SLOTS);
        order.slots.count = random_below(random, 2);
    } else if (order.type == COMMAND_SPRINT) {
        order.sprinting = order.keys & KEY_SPRINT;
    } else if (order.type == COMMAND_REPORT) {
        order.report.position = vec3_add(f->body.position, (vec3){.x = random_bell(random)});
    } else {
        order.block.at = cell_at(f->body.position);
        order.block.at.x += random_below(random, 5) - 2;
        order.block.at.y -= random_below(random, 2);
        order.block.face = (block_face)random_below(random, FACE_COUNT);
        order.block.hand = (hand)(1 + random_below(random, 2));
    }
    return order;
}

Test(any_commands, leave_a_match_sane_and_its_clone_in_step)
{
    bout *b = bout_of(
        "mode: UHC\nblocks: [{at: [-4, -1, -4], to: [4, -1, 0], block: obsidian}]\nfighters:\n"
        "- &a {name: alex, at: [0, 0, 0], health: 900, hand: {item: end_crystal, count: 64}, "
        "inventory:"
        " [{item: respawn_anchor, count: 64}, {item: glowstone, count: 64}, water_bucket, "
        "lava_bucket,"
        " {item: ender_pearl, count: 16}, {item: wind_charge, count: 64}, bow, {item: cobweb, "
        "count: 64},"
        " {item: arrow, count: 64}, crossbow, mace, {item: golden_apple, count: 9}, shield,"
        " {item: totem_of_undying, count: 5}, {item: splash_potion, potion: harming, count: 9}]}\n"
        "- {<<: *a, name: steve, at: [2, 0, 0]}");
    uint32_t types_seen = 0;
    for (int seed = 0; seed < 12; seed++) {
        restart(b, seed);
        editable(b, "alex")->driver = DRIVEN_BY_REPORTS;
        editable(b, "steve")->is_bot = true;
        random_stream random = random_stream_of(seed, 0);
        fray_match *twin = NULL;
        for (int tick = 0; tick < 600; tick++) {
            twin = tick == 300 ? fray_match_clone(b->match, NULL) : twin;
            for (int i = 0; i < 4; i++) {
                command order = random_command(&random, pvp_fighter(b->match, i % 2));
                pvp_submit(b->match, i % 2, &order);
                cr_assert(!twin || pvp_submit(twin, i % 2, &order));
            }
            play_ticks(b, 1);
            cr_assert(!twin || fray_match_step(twin));
        }
        cr_assert_eq(fray_match_hash(twin), fray_match_hash(b->match), "seed %d", seed);
        cr_assert(isfinite(health_of(b, "steve") + vec3_length_squared(position_of(b, "steve"))));
        fray_match_free(twin);
        for (size_t i = 0; i < b->event_count; i++)
            types_seen |= 1U << b->events[i].type;
    }
    const uint32_t wanted = 1U << FRAY_EVENT_BLAST | 1U << FRAY_EVENT_TELEPORT |
                            1U << FRAY_EVENT_BURN | 1U << FRAY_EVENT_DIG | 1U << FRAY_EVENT_SPLASH;
    cr_assert_eq(types_seen & wanted, wanted);
}
