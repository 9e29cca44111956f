#include "api/embedding.h"

#include <pthread.h>

Test(api_match, it_steps_to_a_result_which_is_its_last_event)
{
    bout *b;
    UNDER_EACH_RULE_SET(b) {
        fray_result result = fray_match_result(b->match);
        cr_assert(!result.over && result.winner == FRAY_NOBODY && result.ticks == 0);
        cr_assert_null(fray_match_event(b->match, 0));
        uint64_t hash = final_hash(b->match);
        result = fray_match_result(b->match);
        cr_assert(result.over && result.winner != FRAY_NOBODY && result.ticks > 0);
        cr_assert_eq(described(b->match, 0).health > 0,
                     result.winner == described(b->match, 0).team);

        cr_assert_not(fray_match_step(b->match));
        cr_assert_eq(fray_match_hash(b->match), hash);
        size_t count = 0;
        while (fray_match_event(b->match, count))
            count++;
        cr_assert_eq(fray_match_event(b->match, count - 1)->type, FRAY_EVENT_RESULT);
    }
}

Test(api_match, a_reset_plays_as_a_new_match_of_that_seed_does)
{
    bout *b;
    UNDER_EACH_RULE_SET(b) {
        uint64_t first = final_hash(b->match);
        fray_match_reset(b->match, 2);
        cr_assert_not(fray_match_result(b->match).over);
        cr_assert_neq(final_hash(b->match), first);
        fray_match_reset(b->match, 1);
        cr_assert_eq(final_hash(b->match), first);
    }
}

Test(api_match, a_clone_plays_on_as_the_original_would_and_leaves_it_alone)
{
    bout *b;
    UNDER_EACH_RULE_SET(b) {
        run_for(b->match, 6);
        uint64_t before = fray_match_hash(b->match);
        fray_match *clone = fray_match_clone(b->match, NULL);
        cr_assert_eq(fray_match_hash(clone), before);
        uint64_t ending = final_hash(clone);
        fray_match_free(clone);
        cr_assert_eq(fray_match_hash(b->match), before);
        cr_assert_eq(final_hash(b->match), ending);
    }
}

Test(api_match, a_copy_rolls_a_match_back)
{
    bout *b;
    UNDER_EACH_RULE_SET(b) {
        run_for(b->match, 6);
        fray_match *saved = fray_match_create(b->scenario, 99, NULL);
        cr_assert(fray_match_copy(saved, b->match));
        uint64_t ending = final_hash(b->match);
        cr_assert(fray_match_copy(b->match, saved));
        cr_assert_eq(fray_match_hash(b->match), fray_match_hash(saved));
        cr_assert_eq(final_hash(b->match), ending);
        fray_match_free(saved);
    }
}

Test(api_match, a_copy_between_scenarios_is_refused)
{
    fray_match *to = example_named("pvp_sword")->match;
    uint64_t before = fray_match_hash(to);
    cr_assert_not(fray_match_copy(to, example_named("pvp_pot")->match));
    cr_assert(fray_match_copy(to, to));
    cr_assert_eq(fray_match_hash(to), before);
}

Test(api_match, derived_seeds_of_neighbours_differ_in_about_half_their_bits)
{
    int differing = 0;
    for (uint64_t i = 0; i < 100; i++)
        differing += __builtin_popcountll(fray_derive_seed(7, i) ^ fray_derive_seed(7, i + 1));
    ASSERT_NEAR(differing / 100.0, 32, 2);
    cr_assert_neq(fray_derive_seed(7, 1), fray_derive_seed(8, 0));
}

static void *play_out(void *match)
{
    run_for(match, INT32_MAX);
    return NULL;
}

Test(api_match, threads_may_share_a_scenario)
{
    bout *b;
    UNDER_EACH_RULE_SET(b) {
        fray_match *other = fray_match_create(b->scenario, 1, NULL);
        pthread_t thread;
        cr_assert_eq(pthread_create(&thread, NULL, play_out, other), 0);
        uint64_t ending = final_hash(b->match);
        pthread_join(thread, NULL);
        cr_assert_eq(fray_match_hash(other), ending);
        fray_match_free(other);
    }
}
