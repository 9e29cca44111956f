#include "support/bout.h"

static bout *courtyard_fight(void)
{
    return fight_of("mode: sword\narena: courtyard\n"
                    "fighters: [{name: a, bot: hard}, {name: b, bot: hard}]");
}

static uint64_t hash_at_the_end(fray_match *match)
{
    while (fray_match_step(match))
        continue;
    return fray_match_hash(match);
}

Test(match, one_seed_gives_one_fight_and_a_reset_leaves_nothing_behind)
{
    bout *b = courtyard_fight();
    uint64_t first = hash_at_the_end(b->match);
    restart(b, 2);
    cr_assert_neq(hash_at_the_end(b->match), first);
    restart(b, 1);
    cr_assert_eq(hash_at_the_end(b->match), first);
}

/* This says only that every platform computes the same bits. Any change to the rules, the brain or
 * the data moves it, and then it is to be replaced. */
Test(match, a_seed_gives_the_pinned_hash)
{
    uint64_t hash = hash_at_the_end(courtyard_fight()->match);
    cr_assert_eq(hash, 0xdd0cc074696148a4U, "the hash is now 0x%016llxU", (unsigned long long)hash);
}

Test(match, a_clone_plays_on_as_the_original_does_and_apart_from_it)
{
    bout *b = courtyard_fight();
    play_ticks(b, 200);
    cr_assert(fray_match_command(b->match, 0, "swap", NULL));
    uint64_t midway = fray_match_hash(b->match);
    fray_match *clone = fray_match_clone(b->match, NULL);
    uint64_t ending = hash_at_the_end(clone);
    cr_assert_eq(fray_match_hash(b->match), midway);
    cr_assert_eq(hash_at_the_end(b->match), ending);
    fray_match_free(clone);
}

Test(match, a_match_that_is_over_takes_no_step_and_no_command)
{
    bout *b = courtyard_fight();
    uint64_t ending = hash_at_the_end(b->match);
    fray_error error = {0};
    cr_assert_not(fray_match_command(b->match, 0, "attack", &error));
    cr_assert_eq(error.status, FRAY_REFUSED);
    cr_assert_eq(hash_at_the_end(b->match), ending);
}

Test(match, a_command_for_nobody_or_in_unknown_words_is_bad_input)
{
    bout *b = duel("", "");
    fray_error error = {0};
    cr_assert_not(fray_match_command(b->match, 2, "attack", &error));
    cr_assert_str_eq(error.message, "there is no fighter 2");
    cr_assert_not(fray_match_command(b->match, 0, "hold jmp", &error));
    cr_assert_str_eq(error.message, "unknown key 'jmp'; did you mean 'jump'?");
}

Test(match, neither_seat_strikes_first_more_often)
{
    bout *b = duel("health: 1", "health: 1");
    int first_seat_wins = 0;
    for (int seed = 0; seed < 1000; seed++) {
        restart(b, seed);
        play(b, "alex attack steve; steve attack alex");
        cr_assert_eq(COUNT_EVENTS(b, FRAY_EVENT_DEATH), 1);
        cr_assert_eq(COUNT_EVENTS(b, FRAY_EVENT_REFUSED), 0);
        first_seat_wins += health_of(b, "alex") > 0;
    }
    cr_assert_float_eq(first_seat_wins, 500, 50);
}

Test(match, a_full_queue_refuses_the_next_command_and_every_one_before_it_is_reported)
{
    bout *b = duel("", "");
    fray_error error = {0};
    for (int i = 0; i < MAX_COMMANDS_PER_TICK; i++)
        cr_assert(fray_match_command(b->match, 0, "attack steve", NULL));
    cr_assert_not(fray_match_command(b->match, 0, "attack steve", &error));
    cr_assert_eq(error.status, FRAY_REFUSED);
    cr_assert(fray_match_command(b->match, 1, "attack alex", NULL));
    play_ticks(b, 1);
    cr_assert_eq(COUNT_EVENTS(b, FRAY_EVENT_SWING), MAX_COMMANDS_PER_TICK + 1);
}

Test(match, no_event_is_dropped_when_every_queue_is_full)
{
    bout *b = bout_of("content: {items: {shield: {raise-ticks: 0, durability: 0}}}\nfighters:\n"
                      "- {name: alex, at: [0, 0, 0], offhand: shield}\n"
                      "- {name: steve, at: [0, 0, 2], offhand: shield}");
    play(b, "alex hold use; steve hold use");
    for (int i = 0; i < 2 * MAX_COMMANDS_PER_TICK; i++)
        cr_assert(fray_match_command(b->match, i % 2, "attack", NULL));
    play_ticks(b, 1);
    cr_assert_eq(COUNT_EVENTS(b, FRAY_EVENT_SWING), 2 * MAX_COMMANDS_PER_TICK);
    /* Whoever swings first has no shield up when the other does. */
    cr_assert_eq(COUNT_EVENTS(b, FRAY_EVENT_BLOCK), MAX_COMMANDS_PER_TICK);
}

Test(hosting, a_seat_is_used_again_by_a_new_generation)
{
    bout *b = hosted_bout("ring", 2);
    const bot_mode *mode = pvp_setup_of(b->scenario)->mode;
    pvp_join(b->match, &(pvp_guest){"alex", 0, 0, mode, .skill = NO_BOT});
    int seat = pvp_join(b->match, &(pvp_guest){"first", 1, 0, mode, .skill = NO_BOT});
    cr_assert_eq(pvp_join(b->match, &(pvp_guest){"extra", 1, 1, mode, .skill = NO_BOT}),
                 FRAY_NOBODY);
    submit(b, "alex", (command){COMMAND_HIT, .target = fighter_named(b, "first")->id});
    submit(b, "first", (command){.type = COMMAND_HIT});
    pvp_leave(b->match, seat);
    cr_assert_eq(pvp_join(b->match, &(pvp_guest){"second", 1, 0, mode, .skill = NO_BOT}), seat);
    play_ticks(b, 1);
    cr_assert_eq(COUNT_EVENTS(b, FRAY_EVENT_REFUSED, .label = "the target has left"), 1);
    cr_assert_eq(COUNT_EVENTS(b, FRAY_EVENT_SWING), 0);
}

Test(hosting, a_hosted_match_outlives_a_death)
{
    bout *b = hosted_bout("ring", 2);
    const bot_mode *mode = pvp_setup_of(b->scenario)->mode;
    pvp_join(b->match, &(pvp_guest){"alex", 0, 0, mode, .skill = NO_BOT});
    pvp_join(b->match, &(pvp_guest){"bot", 1, 1, mode, .skill = 1});
    play_ticks(b, 7000);
    cr_assert_eq(COUNT_EVENTS(b, FRAY_EVENT_DEATH, .source = "bot", .target = "alex"), 1);
    cr_assert_not(fray_match_result(b->match).over);
}
