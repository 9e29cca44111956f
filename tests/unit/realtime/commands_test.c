/* The text commands, and each way in which one is turned down. */
#include "scenes.h"

#include <string.h>

static const char *item_in(const bout *b, int slot)
{
    const realtime_content *content = &pvp_setup_of(b->scenario)->content.realtime;
    return type_of(content, &fighter_named(b, "alex")->slots[slot])->name;
}

Test(commands, hold_and_release_take_any_keys_and_leave_the_others_alone)
{
    bout *b = duel("", "");
    play(b, "alex hold forward back left right; alex hold jump sneak sprint use");
    cr_assert_eq(fighter_named(b, "alex")->keys, 0xFF);
    play(b, "alex release back right sneak; alex release use back");
    cr_assert_eq(fighter_named(b, "alex")->keys, KEY_FORWARD | KEY_LEFT | KEY_JUMP | KEY_SPRINT);
}

Test(commands, look_takes_a_yaw_of_any_turn_and_a_pitch)
{
    bout *b = duel("", "");
    play(b, "alex look 450 -30.5");
    cr_assert_eq(body_of(b, "alex")->yaw, 90);
    cr_assert_eq(body_of(b, "alex")->pitch, -30.5);
}

Test(commands, look_turns_to_a_fighter_once_and_does_not_follow)
{
    bout *b = duel("yaw: 0", "at: [2.5, 0, 0.5], yaw: 0");
    play(b, "alex look steve; steve hold forward; wait 10");
    ASSERT_ABOUT(body_of(b, "alex")->yaw, -90);
}

Test(commands, attack_with_a_name_turns_first_and_without_one_does_not)
{
    bout *b = duel("yaw: 180", "");
    play(b, "alex attack");
    cr_assert_eq(LAST_EVENT(b, FRAY_EVENT_SWING).target, FRAY_NOBODY);
    play(b, "alex attack steve");
    cr_assert_eq(last_swing(b).outcome, FRAY_SWING_LANDED);
}

Test(commands, attack_on_one_out_of_reach_is_a_miss_and_not_a_refusal)
{
    bout *b = duel("", "at: [0.5, 0, 9.5]");
    play(b, "alex attack steve");
    cr_assert_eq(last_swing(b).outcome, FRAY_SWING_MISSED);
    cr_assert_eq(COUNT_EVENTS(b, FRAY_EVENT_REFUSED), 0);
}

Test(commands, use_is_one_click_which_lasts_one_tick)
{
    bout *b = alone(SHIELD, "");
    play(b, "alex hold forward; alex use");
    ASSERT_ABOUT(body_of(b, "alex")->last_move.z, 0.098 * 0.2);
    play(b, "wait 1");
    ASSERT_ABOUT(body_of(b, "alex")->last_move.z, 0.098 * 0.2 * 0.546 + 0.098);
}

Test(commands, slot_counts_from_the_hand_and_on_through_the_inventory)
{
    bout *b = duel("hand: stick, inventory: [wooden_sword, iron_sword]", "");
    play(b, "alex slot 3; wait 20; alex attack steve");
    cr_assert_eq(damage_to(b, "steve"), 6);
}

Test(commands, swap_exchanges_the_off_hand_with_the_selected_slot)
{
    bout *b = alone("hand: stick, inventory: [iron_sword], " SHIELD, "");
    play(b, "alex slot 2; alex swap");
    cr_assert_str_eq(item_in(b, 0), "stick");
    cr_assert_str_eq(item_in(b, 1), "shield");
    cr_assert_str_eq(item_in(b, SLOT_OFFHAND), "iron_sword");
}

Test(commands, move_item_exchanges_two_slots_by_number_or_by_name)
{
    bout *b = alone("hand: iron_helmet, armor: [golden_helmet], inventory: [stick]", "");
    play(b, "alex move-item 1 head; alex move-item 2 36");
    cr_assert_str_eq(item_in(b, 0), "golden_helmet");
    cr_assert_str_eq(item_in(b, SLOT_HEAD), "iron_helmet");
    cr_assert_str_eq(item_in(b, 1), "air");
    cr_assert_str_eq(item_in(b, 35), "stick");
}

Test(commands, take_effect_in_the_next_step_and_not_before)
{
    bout *b = duel(SWORD, "");
    cr_assert(fray_match_command(b->match, 0, "attack steve", NULL));
    cr_assert_eq(health_of(b, "steve"), 20);
    play_ticks(b, 1);
    cr_assert_eq(health_of(b, "steve"), 13);
}

Test(commands, every_attack_of_a_tick_lands_before_anyone_moves)
{
    bout *b = duel("", "at: [0.5, 0, 3.79]");
    for (int seed = 0; seed < 8; seed++) {
        restart(b, seed);
        play(b, "alex attack steve; steve attack alex");
        cr_assert_eq(COUNT_EVENTS(b, FRAY_EVENT_DAMAGE), 2);
    }
}

/* `line` is refused after `before`, and the match goes on as if it had never been sent. */
static void check_refusal(const char *alex, const char *before, const char *line,
                          const char *reason)
{
    bout *with = duel(alex, AXE);
    bout *without = duel(alex, AXE);
    play(with, "%s", before);
    play(without, "%s", before);
    play(with, "%s; wait 1", line);
    play(without, "wait 1");
    cr_assert_eq(with->event_count, without->event_count + 1);
    cr_assert_str_eq(LAST_EVENT(with, FRAY_EVENT_REFUSED).reason, reason);
    cr_assert_eq(fray_match_hash(with->match), fray_match_hash(without->match), "'%s'", line);
}

Test(refusals, nobody_targets_themselves)
{
    check_refusal("", "", "alex attack alex", "cannot target oneself");
    check_refusal("", "", "alex look alex", "cannot target oneself");
}

Test(refusals, the_dead_are_not_targeted)
{
    const char *kill = "steve attack alex; steve look 90 0";
    check_refusal("health: 1", kill, "steve attack alex", "the target is dead");
    check_refusal("health: 1", kill, "steve look alex", "the target is dead");
}

Test(refusals, the_dead_do_not_act)
{
    static const char *const lines[] = {"hold jump", "release jump", "look 0 0", "look steve",
                                        "attack",    "attack steve", "use",      "slot 2",
                                        "swap",      "move-item 1 2"};
    for (size_t i = 0; i < sizeof lines / sizeof *lines; i++)
        check_refusal("health: 1", "steve attack alex", formatted("alex %s", lines[i]),
                      "the dead cannot act");
}

Test(refusals, use_needs_something_to_use)
{
    check_refusal(SWORD, "", "alex use", "nothing in either hand can be used");
}

Test(refusals, a_disabled_shield_cannot_be_used)
{
    check_refusal(SHIELD, "alex hold use; wait 5; steve attack alex", "alex use",
                  "the shield is disabled");
}

Test(refusals, there_must_be_something_to_move)
{
    check_refusal("", "", "alex swap", "both slots are empty");
    check_refusal(SWORD, "", "alex move-item 2 3", "both slots are empty");
}

Test(refusals, only_the_right_piece_can_be_worn_whichever_way_it_is_moved)
{
    const char *gear = "hand: iron_boots, armor: [iron_helmet]";
    check_refusal(gear, "", "alex move-item 1 head", "that item cannot be worn there");
    check_refusal(gear, "", "alex move-item head 1", "that item cannot be worn there");
    check_refusal(gear, "", "alex move-item head feet", "that item cannot be worn there");
}

Test(refusals, a_fighter_takes_256_commands_in_a_tick_and_no_more)
{
    bout *b = duel("", "");
    for (int i = 0; i < 256; i++)
        cr_assert(fray_match_command(b->match, 0, "attack", NULL));
    fray_error error = {0};
    cr_assert_not(fray_match_command(b->match, 0, "attack", &error));
    cr_assert_eq(error.status, FRAY_REFUSED);
    play_ticks(b, 1);
    cr_assert_eq(COUNT_EVENTS(b, FRAY_EVENT_SWING), 256);
}

/* Each crystal makes seven events of two commands, and a full log would abort. */
Test(refusals, commands_are_refused_before_an_event_could_be_lost)
{
    const char *gear = "health: 1e6, hand: {item: end_crystal, count: 99}";
    bout *b = duel_in("blocks: [{at: [1, -1, 1], block: obsidian}]\n"
                      "content: {items: {end_crystal: {stack-size: 99}}}",
                      gear, gear);
    for (int i = 0; i < 2 * 99; i++) {
        cr_assert(fray_match_command(b->match, i % 2, "use on 1 -1 1", NULL));
        cr_assert(fray_match_command(b->match, i % 2, "attack end_crystal", NULL));
    }
    play_ticks(b, 1);
    int refused = COUNT_EVENTS(b, FRAY_EVENT_REFUSED, .label = "too much is happening in one tick");
    cr_assert_gt(COUNT_EVENTS(b, FRAY_EVENT_BLAST), 50);
    cr_assert_gt(refused, 0);
}

Test(refusals, a_command_that_does_not_parse_says_why_and_is_not_queued)
{
    static const char *const cases[][2] = {
        {"", "expected a command"},
        {"atack", "did you mean 'attack'"},
        {"attack stve", "did you mean 'steve'"},
        {"attack steve now", "expected the end of the line"},
        {"hold", "expected a key"},
        {"hold forward sprnt", "did you mean 'sprint'"},
        {"release", "expected a key"},
        {"look", "expected a yaw and a pitch"},
        {"look 10", "expected a pitch"},
        {"look 0 91", "expected a pitch"},
        {"look 0 nan", "expected a pitch"},
        {"look 1e30 0", "expected a yaw"},
        {"look nan 0", "unknown fighter"},
        {"slot 0", "expected a hotbar slot"},
        {"slot 10", "expected a hotbar slot"},
        {"slot 1.5", "expected a hotbar slot"},
        {"swap 1", "expected the end of the line"},
        {"move-item 1", "expected a slot"},
        {"move-item 37 1", "expected a slot"},
    };
    bout *b = duel(SWORD, "");
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        fray_error error = {0};
        cr_assert_not(fray_match_command(b->match, 0, cases[i][0], &error), "'%s'", cases[i][0]);
        cr_assert_eq(error.status, FRAY_BAD_INPUT);
        cr_assert(strstr(error.message, cases[i][1]), "'%s': %s", cases[i][0], error.message);
    }
    bout *untouched = duel(SWORD, "");
    play_ticks(b, 1);
    play_ticks(untouched, 1);
    cr_assert_eq(fray_match_hash(b->match), fray_match_hash(untouched->match));
}
