#include "bots/sparring.h"

#include <stdio.h>

static const char *const levels[] = {"EASY", "NORMAL", "HARD", "EXPERT"};

Test(skill, each_difficulty_beats_the_one_below_at_least_70_percent_of_the_time)
{
    for (int i = 1; i < 4; i++) {
        cr_assert_geq(wins_of_a(sparring("SWORD", levels[i], levels[i - 1]), 60), 42);
        cr_assert_geq(wins_of_a(sparring("NONE", levels[i], levels[i - 1]), 60), 42);
    }
}

Test(skill, in_a_mirror_match_each_seat_wins_48_to_52_percent_of_10000)
{
    bout *b = fight_of("mode: sword\nfighters: [{name: a, health: 2}, {name: b, health: 2}]");
    cr_assert_float_eq(wins_of_a(b, 10000), 5000, 200);
}

Test(skill, the_scale_is_continuous_between_the_difficulties)
{
    cr_assert_geq(wins_of_a(sparring("SWORD", "0.52", "NORMAL"), 60), 40);
    cr_assert_leq(wins_of_a(sparring("SWORD", "0.52", "HARD"), 60), 20);
}

Test(skill, aim_is_truer_at_each_difficulty_and_never_perfect)
{
    double below = 0;
    for (int i = 0; i < 4; i++) {
        swing_figures got = swings_of_a(after_fights(sparring("SWORD", levels[i], "NORMAL"), 10));
        double accuracy = (double)got.landed / got.swings;
        cr_assert(accuracy > below && accuracy < 0.97, "%s: %f", levels[i], accuracy);
        below = accuracy;
    }
}

Test(skill, no_difficulty_reaches_further_hits_harder_or_is_ever_refused)
{
    for (int i = 0; i < 4; i++) {
        bout *b = after_fights(sparring("NONE", levels[i], levels[i]), 10);
        cr_assert_lt(swings_of_a(b).longest_reach, 3);
        cr_assert_eq(COUNT_EVENTS(b, FRAY_EVENT_REFUSED), 0);
        for (const fray_event *event = b->events; event < b->events + b->event_count; event++)
            if (event->type == FRAY_EVENT_DAMAGE && event->damage.amount > 1.153) /* a full crit */
                cr_assert_fail("%s dealt %f", levels[i], event->damage.amount);
    }
}

/* Ticks from the moment that a still target starts to run until the bot's head follows. */
static int ticks_to_notice(const char *level)
{
    bout *b = bout_of("advanced: {attack: {aim-error-degrees: 0}}\nfighters:\n"
                      "- {name: a, bot: %s, at: [0.5, 0, 0.5], effects: {slowness: 10}}\n"
                      "- {name: b, at: [0.5, 0, 30.5]}",
                      level);
    play(b, "wait 20; b hold left");
    int ticks = 0;
    for (; fabsf(body_of(b, "a")->yaw) < 0.01F && ticks < 40; ticks++)
        play_ticks(b, 1);
    return ticks - 1; /* the move is there to be seen only in the tick after it */
}

Test(skill, reaction_runs_from_350_ms_at_easy_to_120_at_expert)
{
    cr_assert_eq(ticks_to_notice("EASY"), 7);
    cr_assert_float_eq(ticks_to_notice("EXPERT"), 2.4, 0.61);
}

Test(skill, the_head_turns_no_faster_than_its_limit)
{
    bout *b = duel("bot: {difficulty: expert, attack: {turn-degrees: 10}}, yaw: 170", "");
    play_ticks(b, 5);
    ASSERT_NEAR(body_of(b, "alex")->yaw, 120, 0.001);
}

Test(skill, the_speed_multiplier_scales_a_bots_charge_rate_and_nobody_elses)
{
    bout *b = bout_of("advanced: {attack: {speed-multiplier: 2}}\nfighters:\n"
                      "- {name: a, bot: easy, hand: iron_sword, at: [0, 0, 0]}\n"
                      "- {name: b, hand: iron_sword, at: [0, 0, 90]}");
    play(b, "a attack; b attack; wait 2; a attack; b attack");
    ASSERT_ABOUT(LAST_EVENT(b, FRAY_EVENT_SWING, .source = "a").swing.charge, 2.5 / 6.25);
    ASSERT_ABOUT(LAST_EVENT(b, FRAY_EVENT_SWING, .source = "b").swing.charge, 2.5 / 12.5);
}

static uint64_t hash_in(const char *mode, const char *gear, const char *override)
{
    bout *b = fight_of("mode: %s\n%s\nfighters: [{name: a, %s}, {name: b, %s}]", mode, override,
                       gear, gear);
    uint64_t hash = 0;
    for (int seed = 0; seed < 3; seed++) {
        restart(b, seed);
        play_ticks(b, 6000);
        hash ^= fray_match_hash(b->match);
    }
    return hash;
}

static uint64_t hash_with(const char *override)
{
    return hash_in("sword", "inventory: [iron_axe]", override);
}

/* The blocks of the three modes are tested with those modes' techniques. */
Test(skill, every_key_of_attack_movement_defense_and_health_changes_a_fight)
{
    for (const field *group = bot_tuning_schema.fields; group < bot_tuning_schema.fields + 4;
         group++) {
        bool heals = strcmp(group->key, "health") == 0;
        uint64_t usual = heals ? hash_in("pot_pvp", "", "") : hash_with("");
        for (const field *f = group->record->fields; f->read; f++) {
            char override[128];
            snprintf(override, sizeof override, "advanced: {%s: {%s: %s}}", group->key, f->key,
                     f->read == read_bool ? "false" : formatted("%g", f->max * 0.9));
            cr_assert_neq(heals ? hash_in("pot_pvp", "", override) : hash_with(override), usual,
                          "%s changed nothing", override);
        }
    }
}

Test(skill, every_figure_of_a_mode_and_a_difficulty_changes_a_fight)
{
    uint64_t usual = hash_with("");
    cr_assert_neq(hash_with("content: {modes: {sword: {crit-chance: 1}}}"), usual);
    cr_assert_neq(hash_with("content: {modes: {sword: {reach-factor: 0.5}}}"), usual);
    cr_assert_neq(hash_with("content: {modes: {sword: {orbit-bias: 0.5}}}"), usual);
    cr_assert_neq(hash_with("content: {difficulties: {normal: 0.5}}"), usual);
}
