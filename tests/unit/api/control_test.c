#include "api/embedding.h"

#include "core/random.h"

typedef struct player {
    random_stream dice;
    int turns;
} player;

static void play_at_random(fray_match *match, int number, void *context)
{
    static fray_command listed[MOST_LISTED];
    player *self = context;
    self->turns++;
    size_t count = fray_match_list_commands(match, number, listed, MOST_LISTED);
    if (count == 0 || count > MOST_LISTED || !observed(match, number).has_turn)
        cr_assert_fail("called with %zu commands to choose from", count);
    else
        tell(match, number, listed[random_below(&self->dice, (int)count)].text);
}

static bool is_turn_based(const bout *b)
{
    const char *rules = fray_scenario_rules(b->scenario);
    return strcmp(rules, "tactics") == 0 || strcmp(rules, "duel") == 0;
}

static void step_to_turn_of(fray_match *match, int number)
{
    while (!observed(match, number).has_turn && fray_match_step(match))
        continue;
}

Test(api_control, every_listed_command_is_taken_and_by_turns_none_is_refused)
{
    bout *b;
    UNDER_EACH_RULE_SET(b) {
        player self = {.dice = random_stream_of(1, 0)};
        take_control(b->match, 0, play_at_random, &self);
        for (uint64_t seed = 0; seed < 20; seed++) {
            fray_match_reset(b->match, seed);
            for (int step = 0; step < 200 && fray_match_step(b->match); step++) {
                const fray_event *refusal = event_by(b->match, FRAY_EVENT_REFUSED, 0);
                if (refusal && is_turn_based(b))
                    cr_assert_fail("%s: %s", fray_scenario_rules(b->scenario), refusal->reason);
            }
        }
        cr_assert_gt(self.turns, 100);
    }
}

Test(api_control, a_list_gives_its_whole_count_and_writes_no_more_than_fits)
{
    bout *b;
    UNDER_EACH_RULE_SET(b) {
        step_to_turn_of(b->match, 0);
        uint64_t before = fray_match_hash(b->match);
        fray_command listed[3] = {0};
        size_t count = fray_match_list_commands(b->match, 0, NULL, 0);
        cr_assert_gt(count, 3);
        cr_assert_eq(fray_match_list_commands(b->match, 0, listed, 2), count);
        cr_assert(listed[1].text[0] && !listed[2].text[0]);
        cr_assert_eq(fray_match_hash(b->match), before);
    }
}

Test(api_control, nothing_is_listed_or_taken_for_a_stranger_or_after_the_end)
{
    bout *b;
    UNDER_EACH_RULE_SET(b) {
        fray_error error;
        for (int stranger = -1; stranger < 100; stranger += 65) {
            cr_assert_eq(fray_match_list_commands(b->match, stranger, NULL, 0), 0);
            cr_assert_not(fray_match_control(b->match, stranger, NULL, NULL, NULL));
            cr_assert_not(fray_match_command(b->match, stranger, "attack", &error));
            cr_assert_eq(error.status, FRAY_BAD_INPUT);
        }
        run_for(b->match, INT32_MAX);
        cr_assert_eq(fray_match_list_commands(b->match, 0, NULL, 0), 0);
        cr_assert_not(fray_match_command(b->match, 0, "attack", &error));
        cr_assert_eq(error.status, FRAY_REFUSED);
    }
}

Test(api_control, a_command_that_cannot_be_read_changes_nothing)
{
    bout *b;
    UNDER_EACH_RULE_SET(b) {
        fray_error error;
        cr_assert_not(fray_match_command(b->match, 0, "atack", &error));
        cr_assert_eq(error.status, FRAY_BAD_INPUT);
        cr_assert_not_null(strstr(error.message, "'attack'"), "%s", error.message);
        cr_assert_not(fray_match_command(b->match, 0, "", NULL));
        cr_assert_eq(final_hash(b->match), final_hash(example_of_rule_set(rule_set)->match));
    }
}

Test(api_control, a_fighter_that_is_taken_and_told_nothing_deals_no_blow_even_after_a_reset)
{
    bout *b;
    UNDER_EACH_RULE_SET(b) {
        take_control(b->match, 0, NULL, NULL);
        for (int round = 0; round < 2; round++) {
            while (fray_match_step(b->match))
                if (event_by(b->match, FRAY_EVENT_DAMAGE, 0))
                    cr_assert_fail("under %s", fray_scenario_rules(b->scenario));
            cr_assert_leq(described(b->match, 0).health, 0);
            fray_match_reset(b->match, 5);
        }
    }
}

Test(api_control, taking_a_running_bot_lets_go_of_its_keys)
{
    fray_match *match = example_named("pvp_sword")->match;
    run_for(match, 10);
    cr_assert(is_listed(match, 0, "release forward"));
    take_control(match, 0, NULL, NULL);
    run_for(match, 1);
    cr_assert(is_listed(match, 0, "hold forward"));
}

Test(api_control, a_clone_calls_no_controller_and_a_copy_keeps_its_own)
{
    bout *b;
    UNDER_EACH_RULE_SET(b) {
        player self = {.dice = random_stream_of(1, 0)};
        take_control(b->match, 0, play_at_random, &self);
        fray_match *clone = fray_match_clone(b->match, NULL);
        run_for(clone, 2);
        cr_assert_eq(self.turns, 0);
        fray_match_copy(b->match, clone);
        run_for(b->match, 10);
        cr_assert_gt(self.turns, 0);
        fray_match_free(clone);
    }
}

static void look_ahead_and_play(fray_match *match, int number, void *context)
{
    fray_match *future = fray_match_clone(match, NULL);
    run_for(future, 3);
    fray_match_free(future);
    play_at_random(match, number, context);
}

Test(api_control, a_controller_may_look_ahead_without_changing_the_match)
{
    bout *b;
    UNDER_EACH_RULE_SET(b) {
        fray_match *plain = example_of_rule_set(rule_set)->match;
        player twins[] = {{.dice = random_stream_of(1, 0)}, {.dice = random_stream_of(1, 0)}};
        take_control(b->match, 0, look_ahead_and_play, &twins[0]);
        take_control(plain, 0, play_at_random, &twins[1]);
        run_for(b->match, 40);
        run_for(plain, 40);
        cr_assert_eq(fray_match_hash(b->match), fray_match_hash(plain));
    }
}

Test(api_control, in_tactics_only_the_hero_can_be_taken)
{
    fray_error error;
    cr_assert_not(fray_match_control(example_named("tactics_ford")->match, 1, NULL, NULL, &error));
    cr_assert_eq(error.status, FRAY_BAD_INPUT);
}

Test(api_control, by_turns_a_refused_command_costs_no_turn)
{
    const char *too_far[][2] = {{"tactics_ford", "attack creeper"}, {"duel_knights", "climb"}};
    for (size_t i = 0; i < 2; i++) {
        fray_match *match = example_named(too_far[i][0])->match;
        take_control(match, 0, NULL, NULL);
        step_to_turn_of(match, 0);
        tell(match, 0, too_far[i][1]);
        cr_assert_not(observed(match, 0).has_turn);
        run_for(match, 1);
        cr_assert_not_null(event_by(match, FRAY_EVENT_REFUSED, 0));
        cr_assert(observed(match, 0).has_turn);
    }
}

Test(api_control, tactics_lists_the_tiles_in_reach_and_no_others)
{
    fray_match *match = match_of("rules: tactics\nfighters:\n"
                                 "- {name: hero, at: [2, 2], stats: {speed: 2}, inventory: [bow]}\n"
                                 "- {name: post, kind: dummy, at: [2, 3]}")
                            ->match;
    cr_assert(is_listed(match, 0, "move 4 2") && !is_listed(match, 0, "move 5 2"));
    cr_assert(is_listed(match, 0, "attack 2 3") && !is_listed(match, 0, "move 2 3"));
    cr_assert(is_listed(match, 0, "equip bow") && is_listed(match, 0, "end"));
}

Test(api_control, an_ability_is_listed_only_while_it_is_ready)
{
    fray_match *match = example_named("mmo_hunt")->match;
    take_control(match, 0, NULL, NULL);
    cr_assert(is_listed(match, 0, "ability dash") && !is_listed(match, 1, "ability dash"));
    tell(match, 0, "ability dash");
    run_for(match, 1);
    cr_assert(is_listed(match, 0, "ability guard") && !is_listed(match, 0, "ability dash"));
}
