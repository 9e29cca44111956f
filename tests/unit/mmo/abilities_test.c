#include "mmo/trial.h"
#include "mmo/words.h"

#define ABILITIES                                                                                  \
    "abilities: {heavy_strike: {damage_multiplier: 2, cooldown_ticks: 100, primed_ticks: 50},"     \
    " dash: {cooldown_ticks: 60, double_tap_ticks: 6, horizontal_strength: 0, vertical_strength: " \
    "0},"                                                                                          \
    " guard: {damage_reduction: 0.6, duration_ticks: 30, cooldown_ticks: 80}},"                    \
    " combos: {window_ticks: 20, dash_to_heavy: {damage_multiplier: 1.5},"                         \
    " guard_counter: {damage_multiplier: 1.3}}"
#define DOUBLE_TAP "hero hold sneak; wait 1; hero release sneak; wait %d; hero hold sneak"

static int uses(const bout *b, const char *ability)
{
    return count_news(b, FRAY_MMO_ABILITY, ability);
}

static void assert_feedback(const bout *b, fray_mmo_kind kind, const char *expected)
{
    fray_mmo_event news = last_news(b, kind, NULL);
    mmo_line line = mmo_feedback_line(&news);
    cr_assert_str_eq(line.text, expected);
}

Test(mmo_heavy_strike, the_swap_key_primes_it_for_one_hit_and_leaves_the_hands_alone)
{
    bout *b = trial(ABILITIES, "offhand: shield", "");
    play(b, "hero swap; wait 1; hero attack foe");
    ASSERT_ABOUT(last_damage(b), 20);
    square_up(b, 1);
    play(b, "hero attack foe");
    ASSERT_ABOUT(last_damage(b), 10);
}

Test(mmo_heavy_strike, the_swap_key_still_swaps_what_is_no_weapon_or_where_it_is_switched_off)
{
    bout *bouts[] = {trial("", "hand: shield", ""),
                     trial("abilities: {heavy_strike: {enabled: false}}", "", "")};
    for (int i = 0; i < 2; i++) {
        play(bouts[i], "hero swap");
        ASSERT_COUNT(uses(bouts[i], NULL), 0);
        ASSERT_COUNT(fighter_named(bouts[i], "hero")->slots[SLOT_OFFHAND].count, 1);
    }
}

Test(mmo_heavy_strike, it_wears_off_after_its_primed_ticks)
{
    for (int wait = 49; wait <= 50; wait++) {
        bout *b = trial(ABILITIES, "", "");
        play(b, "hero ability heavy_strike; wait %d; hero attack foe", wait);
        ASSERT_ABOUT(last_damage(b), wait < 50 ? 20 : 10);
        ASSERT_COUNT(count_news(b, FRAY_MMO_LAPSED, "heavy_strike"), wait == 50);
    }
}

Test(mmo_heavy_strike, a_miss_or_a_hit_out_of_its_range_leaves_it_primed)
{
    bout *b = trial("abilities: {heavy_strike: {damage_multiplier: 2, range: 1.5}}", "", "");
    play(b, "hero swap; hero look 180 0; hero attack");
    square_up(b, 0);
    play(b, "hero attack foe");
    ASSERT_ABOUT(last_damage(b), 10);
    square_up(b, 1);
    play(b, "hero hold forward; wait 4; hero attack foe");
    ASSERT_ABOUT(last_damage(b), 20);
}

Test(mmo_heavy_strike, it_is_not_spent_on_an_arrow)
{
    bout *b = trial(ABILITIES, "hand: bow, inventory: [arrow]", "");
    play(b, "hero ability heavy_strike; hero hold use; wait 20; hero release use; wait 3");
    ASSERT_ABOUT(last_damage(b), 10);
}

Test(mmo_dash, two_presses_of_sneak_within_the_double_tap_ticks_trigger_it)
{
    for (int gap = 6; gap <= 7; gap++) {
        bout *b = trial(ABILITIES, "", "");
        play(b, DOUBLE_TAP, gap - 1);
        ASSERT_COUNT(uses(b, "dash"), gap == 6);
    }
}

Test(mmo_dash, sneak_that_is_held_or_said_again_is_one_press)
{
    bout *b = trial(ABILITIES, "", "");
    play(b, "hero hold sneak; wait 1; hero hold sneak; wait 1; hero hold sneak forward");
    ASSERT_COUNT(uses(b, "dash"), 0);
}

Test(mmo_dash, it_throws_the_player_the_way_that_they_face_at_the_configured_strength)
{
    bout *b = trial("abilities: {dash: {horizontal_strength: 1.5, vertical_strength: 0.3}}",
                    "yaw: -90", "");
    play(b, "hero ability dash");
    ASSERT_NEAR(position_of(b, "hero").x, 2, 1e-4);
    ASSERT_NEAR(position_of(b, "hero").y, 0.3, 1e-4);
    ASSERT_NEAR(position_of(b, "hero").z, 0.5, 1e-3);
}

Test(mmo_guard, any_use_while_sneaking_raises_it_and_is_not_refused)
{
    static const char *const ways[] = {"hero hold sneak; hero use", "hero hold sneak use",
                                       "hero hold sneak; hero use on 1 -1 1"};
    for (int i = 0; i < 3; i++) {
        bout *b = trial(ABILITIES, "", "");
        play(b, "%s", ways[i]);
        ASSERT_COUNT(uses(b, "guard"), 1);
        ASSERT_COUNT(COUNT_EVENTS(b, FRAY_EVENT_REFUSED), 0);
    }
    bout *b = trial(ABILITIES, "", "");
    play(b, "hero use; hero hold sneak");
    ASSERT_COUNT(uses(b, "guard"), 0);
}

Test(mmo_guard, a_clients_click_with_both_hands_raises_it_once_and_says_nothing_of_cooldowns)
{
    bout *b = trial(ABILITIES, "", "");
    world w = mmo_world_of(b->match);
    w.state->fighters[0].driver = DRIVEN_BY_REPORTS;
    inbox_add(w.inbox, 0, &(command){COMMAND_HOLD, .keys = KEY_SNEAK});
    for (hand which = MAIN_HAND; which <= OFF_HAND; which++)
        inbox_add(w.inbox, 0, &(command){COMMAND_USE_ITEM, .block.hand = which});
    play_ticks(b, 1);
    ASSERT_COUNT(uses(b, "guard"), 1);
    ASSERT_COUNT(count_news(b, FRAY_MMO_NOT_READY, NULL), 0);
}

Test(mmo_guard, it_reduces_hits_for_its_duration)
{
    for (int wait = 29; wait <= 30; wait++) {
        bout *b = trial(ABILITIES, "", "");
        play(b, "hero ability guard; wait %d; foe attack hero", wait);
        ASSERT_ABOUT(last_damage(b), wait < 30 ? 4 : 10);
    }
}

Test(mmo_guard, a_mace_improves_it_up_to_the_hard_cap)
{
    for (int tenths = 1; tenths <= 9; tenths += 8) {
        bout *b = trial(formatted(ABILITIES
                                  ", weapon_identity: {enabled: true, mace: {guard_bonus: 0.%d}}",
                                  tenths),
                        "hand: mace", "");
        play(b, "hero ability guard; wait 1; foe attack hero");
        ASSERT_ABOUT(last_damage(b), tenths == 1 ? 3 : 2);
    }
}

Test(mmo_abilities, each_has_a_cooldown_of_its_own)
{
    static const int cooldowns[] = {100, 60, 80};
    for (int which = 0; which < MMO_ABILITIES; which++) {
        const char *name = mmo_ability_names[which];
        bout *b = trial(ABILITIES, "", "");
        play(b, "hero ability heavy_strike; hero ability dash; hero ability guard; wait %d",
             cooldowns[which] - 1);
        play(b, "hero ability %s", name);
        ASSERT_COUNT(COUNT_EVENTS(b, FRAY_EVENT_REFUSED, .label = "that ability is cooling down"),
                     1);
        play(b, "hero ability %s", name);
        ASSERT_COUNT(uses(b, name), 2);
    }
}

Test(mmo_abilities, the_global_multiplier_scales_cooldowns)
{
    bout *b =
        trial("abilities: {global_cooldown_multiplier: 0.5, dash: {cooldown_ticks: 60}}", "", "");
    play(b, "hero ability dash");
    ASSERT_COUNT(last_news(b, FRAY_MMO_ABILITY, "dash").ticks, 30);
}

Test(mmo_abilities, a_refused_one_changes_nothing)
{
    bout *tried = trial(ABILITIES, "", "");
    bout *waited = trial(ABILITIES, "", "");
    play(tried, "hero ability dash; wait 5; hero ability dash");
    play(waited, "hero ability dash; wait 6");
    cr_assert_eq(fray_match_hash(tried->match), fray_match_hash(waited->match));
}

Test(mmo_abilities, heavy_strike_and_dash_can_each_require_their_permission)
{
    const char *required = "abilities: {heavy_strike: {require_permission: true},"
                           " dash: {require_permission: true}}";
    const char *both = "hero ability heavy_strike; hero ability dash";
    bout *b = trial(required, "permissions: [runestone.ability.dash]", "");
    play(b, "%s", both);
    ASSERT_COUNT(uses(b, "heavy_strike"), 0);
    ASSERT_COUNT(uses(b, "dash"), 1);
    b = trial(required, "permissions: [runestone.ability.heavystrike]", "");
    play(b, "%s", both);
    ASSERT_COUNT(uses(b, "heavy_strike"), 1);
    ASSERT_COUNT(uses(b, "dash"), 0);
    b = trial("", "permissions: []", "");
    play(b, "%s", both);
    ASSERT_COUNT(uses(b, NULL), 2);
}

Test(mmo_abilities, none_fires_where_custom_combat_is_disabled_or_for_a_mob_or_the_dead)
{
    bout *b =
        trial_in("areas: {yard: {at: [-9, 0, -9], to: [9, 9, 9], rules: DISABLE_CUSTOM_COMBAT}}",
                 "", "", "");
    play(b, "hero swap; hero ability dash; " DOUBLE_TAP "; hero use", 1);
    ASSERT_COUNT(uses(b, NULL), 0);
    b = trial("", "health: 1", "");
    play(b, "foe ability dash; foe attack hero; wait 1; hero ability guard");
    ASSERT_COUNT(uses(b, NULL), 0);
    ASSERT_COUNT(COUNT_EVENTS(b, FRAY_EVENT_REFUSED), 2);
}

Test(mmo_abilities, feedback_is_the_owners_words_with_the_blanks_filled_in)
{
    bout *b = trial("abilities: {feedback: {cooldown_message: '{ability}: {seconds} s {x} 100%s'},"
                    " heavy_strike: {cooldown_ticks: 50, message: Ready, hit_message: Bang}}",
                    "", "");
    play(b, "hero swap; hero attack foe; wait 1; hero swap");
    assert_feedback(b, FRAY_MMO_ABILITY, "Ready");
    assert_feedback(b, FRAY_MMO_HEAVY_HIT, "Bang");
    assert_feedback(b, FRAY_MMO_NOT_READY, "Heavy Strike: 2.5 s {x} 100%s");
    b = trial("abilities: {feedback: {enabled: false}}", "", "");
    play(b, "hero swap");
    assert_feedback(b, FRAY_MMO_ABILITY, "");
}

Test(mmo_combos, a_heavy_strike_within_the_window_of_a_dash_is_dash_to_heavy)
{
    for (int wait = 20; wait <= 21; wait++) {
        bout *b = trial(ABILITIES, "", "");
        play(b, "hero ability dash; hero swap; wait %d; hero attack foe", wait);
        ASSERT_ABOUT(last_damage(b), wait == 20 ? 30 : 20);
        ASSERT_COUNT(count_news(b, FRAY_MMO_COMBO, "dash_to_heavy"), wait == 20);
    }
    bout *b = trial(ABILITIES, "", "");
    play(b, "hero ability dash; wait 1; hero attack foe");
    ASSERT_ABOUT(last_damage(b), 10);
}

Test(mmo_combos, one_hit_within_the_window_of_a_guarded_one_is_a_guard_counter)
{
    for (int wait = 20; wait <= 21; wait++) {
        bout *b = trial(ABILITIES, "", "");
        play(b, "hero ability guard; wait 1; foe attack hero");
        square_up(b, wait - 1);
        play(b, "hero attack foe");
        ASSERT_ABOUT(last_damage(b), wait == 20 ? 13 : 10);
    }
    bout *b = trial(ABILITIES, "", "");
    play(b, "hero ability guard; wait 1; hero attack foe");
    ASSERT_ABOUT(last_damage(b), 10);
    square_up(b, 0);
    play(b, "foe attack hero");
    for (int hit = 0; hit < 2; hit++) {
        square_up(b, 0);
        play(b, "hero attack foe");
    }
    ASSERT_COUNT(count_news(b, FRAY_MMO_COMBO, "guard_counter"), 1);
}

/* ---- Statuses ---- */

static bout *with_statuses(const char *statuses, const char *hero, const char *foe)
{
    return trial(formatted("weapon_identity: {enabled: true, sword: {bleed_chance: 1},"
                           " axe: {weaken_chance: 1}, mace: {slow_chance: 1}},"
                           " status_effects: {enabled: true, %s}",
                           statuses),
                 hero, foe);
}

#define BLEED "bleed: {duration_ticks: 60, interval_ticks: 20, damage_per_stack: 2, max_stacks: 2"

static void hit_again(bout *b, int after_ticks)
{
    square_up(b, after_ticks - 1);
    play(b, "hero attack foe");
}

static int pulses(const bout *b)
{
    return COUNT_EVENTS(b, FRAY_EVENT_DAMAGE, .source = "hero", .label = "bleed");
}

Test(mmo_bleed, it_pulses_at_its_interval_through_any_armour_until_it_ends)
{
    bout *b = with_statuses(BLEED "}", "", "stats: {defense: 100}");
    play(b, "hero attack foe; wait 20");
    ASSERT_COUNT(pulses(b), 0);
    play(b, "wait 100");
    ASSERT_COUNT(pulses(b), 3);
    ASSERT_ABOUT(health_of(b, "foe"), 100 - 5 - 3 * 2);
    ASSERT_COUNT(last_news(b, FRAY_MMO_STATUS, "bleed").stacks, 0);
}

Test(mmo_bleed, stacks_multiply_the_pulse_up_to_the_limit)
{
    bout *b = with_statuses(BLEED "}", "", "");
    for (int hit = 0; hit < 3; hit++)
        hit_again(b, 1);
    ASSERT_COUNT(last_news(b, FRAY_MMO_STATUS, "bleed").stacks, 2);
    play(b, "wait 20");
    ASSERT_ABOUT(last_damage(b), 4);
}

Test(mmo_statuses, a_new_dose_resets_extends_or_keeps_the_time_left)
{
    static const struct {
        const char *refresh;
        int after_two, after_five;
    } cases[] = {{"reset", 60, 60}, {"extend", 110, 180}, {"keep", 50, 20}};
    for (size_t i = 0; i < 3; i++) {
        bout *b = with_statuses(formatted(BLEED ", refresh: %s}", cases[i].refresh), "", "");
        hit_again(b, 1);
        hit_again(b, 10);
        ASSERT_COUNT(last_news(b, FRAY_MMO_STATUS, "bleed").ticks, cases[i].after_two);
        for (int hit = 0; hit < 3; hit++)
            hit_again(b, 10);
        ASSERT_COUNT(last_news(b, FRAY_MMO_STATUS, "bleed").ticks, cases[i].after_five);
    }
}

Test(mmo_bleed, a_kill_by_bleeding_goes_to_whoever_caused_it)
{
    bout *b = with_statuses(BLEED "}", "", "health: 13");
    play(b, "hero attack foe; wait 60");
    ASSERT_COUNT(COUNT_EVENTS(b, FRAY_EVENT_DEATH, .source = "hero", .label = "bleed"), 1);
    ASSERT_COUNT((double)record_of(b, "hero")->who.progress.xp, 10);
}

Test(mmo_bleed, it_outlasts_one_who_has_left_and_pays_nobody_who_takes_the_seat)
{
    bout *b = with_statuses(BLEED "}", "", "health: 13");
    play(b, "hero attack foe");
    world w = mmo_world_of(b->match);
    fighter newcomer = w.state->fighters[0];
    world_leave(&w, &w.state->fighters[0]);
    mmo_enter(&w, world_join(&w, &newcomer),
              &(mmo_character){MMO_ENTITY_PLAYER, .permissions = ~0U});
    play(b, "wait 60");
    ASSERT_COUNT(LAST_EVENT(b, FRAY_EVENT_DEATH).source, FRAY_NOBODY);
    ASSERT_COUNT(count_news(b, FRAY_MMO_XP, NULL), 0);
}

Test(mmo_bleed, it_does_no_harm_in_a_safe_zone)
{
    bout *b = trial_in("areas: {camp: {at: [-9, 0, 3], to: [9, 9, 20], rules: SAFE_ZONE}}",
                       "weapon_identity: {enabled: true, sword: {bleed_chance: 1}},"
                       " status_effects: {enabled: true}",
                       "", "");
    play(b, "hero attack foe; wait 100");
    ASSERT_COUNT(count_news(b, FRAY_MMO_STATUS, "bleed"), 2);
    ASSERT_COUNT(pulses(b), 0);
}

Test(mmo_faults, a_bleed_pulse_neither_opens_nor_respects_the_window)
{
    bout *b = with_statuses(BLEED "}", "", "");
    play(b, "hero attack foe");
    square_up(b, 19);
    play(b, "wait 2");
    ASSERT_COUNT(pulses(b), 1);
    play(b, "hero attack foe");
    ASSERT_ABOUT(last_damage(b), 10);
    cr_assert(LAST_EVENT(b, FRAY_EVENT_DAMAGE).damage.fresh);

    b = with_statuses("bleed: {interval_ticks: 2, damage_per_stack: 2}", "", "");
    play(b, "hero attack foe; wait 3");
    ASSERT_ABOUT(damage_to(b, "foe"), 12);
}

Test(mmo_faults, bleeding_leaves_health_and_absorption_finite)
{
    static const double absorptions[] = {0, 0.5, 4};
    for (int i = 0; i < 3; i++) {
        bout *b = with_statuses(BLEED "}", "", "");
        play(b, "hero attack foe");
        mmo_world_of(b->match).state->fighters[1].absorption = (float)absorptions[i];
        play(b, "wait 20");
        ASSERT_ABOUT(fighter_named(b, "foe")->absorption, greater(absorptions[i] - 2, 0));
        ASSERT_ABOUT(health_of(b, "foe"), 90 - greater(2 - absorptions[i], 0));
    }
}

Test(mmo_faults, a_hit_and_a_pulse_on_one_tick_give_one_death_and_one_reward)
{
    for (int health = 11; health <= 21; health += 10) {
        bout *b = with_statuses(BLEED "}", "", formatted("health: %d", health));
        hit_again(b, 1);
        hit_again(b, 20);
        ASSERT_COUNT(health_of(b, "foe"), 0);
        play(b, "wait 60");
        ASSERT_COUNT(COUNT_EVENTS(b, FRAY_EVENT_DEATH), 1);
        ASSERT_COUNT(count_news(b, FRAY_MMO_XP, NULL), 1);
    }
}

Test(mmo_weaken, an_axe_lowers_the_damage_that_its_victim_deals_by_stacks_up_to_the_cap)
{
    bout *b = with_statuses("weaken: {duration_ticks: 50, max_stacks: 5, reduction_per_stack: 0.2,"
                            " max_reduction: 0.5}",
                            "hand: iron_axe, health: 100", "");
    static const double dealt[] = {8, 6, 5};
    for (int i = 0; i < 3; i++) {
        hit_again(b, 1);
        square_up(b, 0);
        play(b, "foe attack hero");
        ASSERT_ABOUT(last_damage(b), dealt[i]);
    }
    square_up(b, 50);
    play(b, "foe attack hero");
    ASSERT_ABOUT(last_damage(b), 10);
}

static double walk_for_a_tick(bout *b)
{
    play(b, "foe look 0 0; foe hold forward; wait 15");
    return body_of(b, "foe")->last_move.z;
}

Test(mmo_slow, a_mace_slows_its_victims_walk_by_stacks_until_it_ends)
{
    bout *b = with_statuses("slow: {duration_ticks: 60, max_stacks: 2, slowness_per_stack: 2}",
                            "hand: mace", "");
    double usual = walk_for_a_tick(b);
    hit_again(b, 1);
    square_up(b, 0);
    ASSERT_NEAR(walk_for_a_tick(b) / usual, 0.7, 1e-3);
    hit_again(b, 1);
    square_up(b, 0);
    ASSERT_NEAR(walk_for_a_tick(b) / usual, 0.4, 1e-3);
    square_up(b, 45);
    ASSERT_NEAR(walk_for_a_tick(b) / usual, 1, 1e-3);
}

Test(mmo_statuses, a_mobs_profile_can_inflict_them)
{
    bout *b = trial("status_effects: {enabled: true},"
                    " mobs: {passive: {MANNEQUIN: {inflicts: {weaken: 1}}}}",
                    "", "");
    play(b, "foe attack hero");
    ASSERT_COUNT(count_news(b, FRAY_MMO_STATUS, "weaken"), 1);
}

Test(mmo_statuses, a_reload_that_switches_one_off_ends_it)
{
    bout *b = with_statuses(BLEED "}", "", "");
    play(b, "hero attack foe");
    reload(b, "");
    play(b, "wait 60");
    ASSERT_COUNT(pulses(b), 0);
    ASSERT_COUNT(last_news(b, FRAY_MMO_STATUS, "bleed").stacks, 0);
}
