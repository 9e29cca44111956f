#include "server/item_play.h"

/* Its number, as the second to take the seat. */
#define PUPPET "06"

/* A bot's keys are its brain's, so a second client takes its seat and does as it is told. */
static void seat_puppet(test_arena *a)
{
    arena_call_bot(a);
    const bout *b = arena_bout(a);
    pvp_leave(b->match, BOT_SEAT);
    pvp_join(b->match, &(pvp_guest){"puppet", 1, 1, bout_mode(b), .skill = NO_BOT});
    run_ticks(&a->host, 1);
    client_forget(&a->client);
}

static void puppet_does(test_arena *a, command order, int ticks)
{
    cr_assert(pvp_submit(arena_bout(a)->match, BOT_SEAT, &order));
    run_ticks(&a->host, ticks);
}

Test(bot_looks, it_is_seen_and_heard_to_eat_and_then_swirls)
{
    test_arena a;
    arena_enter(&a, CARRYING("golden_apple", ""));
    seat_puppet(&a);
    puppet_does(&a, (command){.type = COMMAND_USE_ITEM}, 32);
    cr_expect(heard(&a, PLAY_OUT_ENTITY_METADATA, PUPPET "080001"));
    cr_expect_eq(times_heard(&a, SOUND_ENTITY_GENERIC_EAT), 6, "every 4 ticks from the 8th");
    cr_expect_eq(times_heard(&a, SOUND_ENTITY_PLAYER_BURP), 1);
    cr_expect(heard(&a, PLAY_OUT_ENTITY_METADATA, PUPPET "0a11 02"));
    cr_expect_eq(client_count(&a.client, PLAY_OUT_ENTITY_STATUS), 0);
    arena_close(&a);
}

Test(bot_looks, a_change_from_one_raised_item_to_another_lowers_the_hand_between)
{
    test_arena a;
    arena_enter(&a, CARRYING("shield", "golden_apple"));
    seat_puppet(&a);
    puppet_does(&a, (command){.type = COMMAND_USE_ITEM}, 5);
    client_forget(&a.client);
    puppet_does(&a, (command){COMMAND_SELECT, .slots.to = 1}, 0);
    puppet_does(&a, (command){.type = COMMAND_USE_ITEM}, 5);
    cr_expect(heard(&a, PLAY_OUT_ENTITY_METADATA, PUPPET "080000"));
    cr_expect_eq(client_count(&a.client, PLAY_OUT_ENTITY_METADATA), 2);
    arena_close(&a);
}

Test(bot_looks, it_swings_and_sounds_as_it_webs_and_the_web_cracks_as_it_is_dug)
{
    test_arena a;
    arena_enter(&a, CARRYING("cobweb", "iron_sword"));
    seat_puppet(&a);
    puppet_does(&a, (command){COMMAND_CLICK_BLOCK, .block = {{0, -1, 4}, FACE_UP, MAIN_HAND}}, 1);
    cr_expect(heard(&a, PLAY_OUT_ANIMATION, PUPPET "00"));
    cr_expect_eq(times_heard(&a, SOUND_BLOCK_COBWEB_PLACE), 1);

    client_forget(&a.client);
    puppet_does(&a, (command){COMMAND_SELECT, .slots.to = 1}, 0);
    puppet_does(&a, (command){COMMAND_DIG_START, .block.at = {0, 0, 4}}, 8);
    puppet_does(&a, (command){COMMAND_DIG_FINISH, .block.at = {0, 0, 4}}, 1);
    cr_expect_eq(client_count(&a.client, PLAY_OUT_ANIMATION), 2);
    cr_expect(heard(&a, PLAY_OUT_BLOCK_BREAK_ANIMATION, PUPPET "0000000000004000 05"));
    cr_expect(heard(&a, PLAY_OUT_BLOCK_BREAK_ANIMATION, PUPPET "0000000000004000 ff"));
    cr_expect(heard(&a, PLAY_OUT_WORLD_EVENT, "000007d1 0000000000004000"));
    arena_close(&a);
}

Test(bot_looks, its_throw_from_the_off_hand_swings_that_arm_and_names_it_as_the_thrower)
{
    test_arena a;
    arena_enter(&a, CARRYING("ender_pearl", ""));
    seat_puppet(&a);
    puppet_does(&a, (command){.type = COMMAND_SWAP}, 0);
    puppet_does(&a, (command){COMMAND_USE_ITEM, .block.hand = OFF_HAND}, 5);
    cr_expect(heard(&a, PLAY_OUT_ANIMATION, PUPPET "03"));
    wire_reader spawn = client_latest(&a.client, PLAY_OUT_SPAWN_ENTITY);
    cr_expect_eq(spawn.at[spawn.left - 1], viewer_number_of(&arena_member(&a)->view, BOT_SEAT));
    cr_expect(heard(&a, PLAY_OUT_SYNC_ENTITY_POSITION, FIRST_THING_HEX));
    cr_expect_eq(client_count(&a.client, PLAY_OUT_SET_COOLDOWN), 0);
    arena_close(&a);
}

Test(bot_looks, its_steps_are_heard_on_the_floor_unless_it_sneaks)
{
    test_arena a;
    arena_enter(&a, "");
    seat_puppet(&a);
    for (int step = 1; step <= 80; step++) {
        if (step == 41)
            puppet_does(&a, (command){COMMAND_HOLD, .keys = KEY_SNEAK}, 0);
        puppet_does(
            &a, (command){COMMAND_REPORT, .report = {{3, 0, 6.5 - step / 4.0}, .on_ground = true}},
            1);
    }
    int steps = times_heard(&a, SOUND_BLOCK_STONE_STEP);
    cr_expect(steps >= 5 && steps <= 8, "%d steps in ten blocks", steps);
    arena_close(&a);
}

Test(bot_looks, it_crouches_and_under_a_low_roof_it_crawls)
{
    test_arena a;
    arena_enter(&a, CARRYING("{item: stone, count: 2}", ""));
    seat_puppet(&a);
    puppet_does(&a, (command){COMMAND_HOLD, .keys = KEY_SNEAK}, 1);
    cr_expect(heard(&a, PLAY_OUT_ENTITY_METADATA, PUPPET "061405"));
    cr_expect(heard(&a, PLAY_OUT_ENTITY_METADATA, PUPPET "000002"));

    puppet_does(&a, (command){COMMAND_CLICK_BLOCK, .block = {{0, -1, 4}, FACE_UP, MAIN_HAND}}, 0);
    puppet_does(&a, (command){COMMAND_CLICK_BLOCK, .block = {{0, 0, 4}, FACE_UP, MAIN_HAND}}, 0);
    puppet_does(&a, (command){COMMAND_DIG_START, .block.at = {0, 0, 4}}, 150);
    puppet_does(&a, (command){COMMAND_DIG_FINISH, .block.at = {0, 0, 4}}, 0);
    puppet_does(&a, (command){COMMAND_REPORT, .report = {{0.5, 0, 4.5}, .on_ground = true}}, 1);
    cr_expect(heard(&a, PLAY_OUT_ENTITY_METADATA, PUPPET "061403"));
    arena_close(&a);
}

Test(bot_looks, it_pours_lava_with_a_sound_burns_and_cries_out_as_one_on_fire)
{
    test_arena a;
    arena_enter(&a, CARRYING("lava_bucket", ""));
    seat_puppet(&a);
    puppet_does(&a, (command){COMMAND_LOOK, .look = {0, DOWN}}, 0);
    puppet_does(&a, (command){.type = COMMAND_USE_ITEM}, 1);
    cr_expect_eq(times_heard(&a, SOUND_ITEM_BUCKET_EMPTY_LAVA), 1);
    cr_expect(heard(&a, PLAY_OUT_ENTITY_METADATA, PUPPET "000001"));
    cr_expect_eq(times_heard(&a, SOUND_ENTITY_PLAYER_HURT_ON_FIRE), 1);
    arena_close(&a);
}
