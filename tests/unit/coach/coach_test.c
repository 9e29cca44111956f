#include "coach/coach.h"

#include "coach/trials.h"
#include "coach/words.h"
#include "support/bout.h"

#include <stdio.h>

#define SWORD "hand: diamond_sword"
#define STURDY "health: 1000"
#define POTS                                                                                       \
    "hand: {item: splash_potion, potion: strong_healing}, inventory: [{item: splash_potion, "      \
    "potion: strong_healing, count: 5}]"

/* Behind Steve, so that knockback leaves him in reach. */
#define WALL "blocks: [{at: [-9, 0, 3], to: [9, 3, 3], block: obsidian}]"

static bout *lesson;
static coach alex, steve;

static void begin(bout *b)
{
    lesson = b;
    coach_begin(&alex, b->match, 0);
    coach_begin(&steve, b->match, 1);
}

/* As `play`, with the coaches watching each tick. */
static void act(const char *lines)
{
    char copy[512];
    snprintf(copy, sizeof copy, "%s", lines);
    char *rest = NULL;
    for (char *line = strtok_r(copy, ";", &rest); line; line = strtok_r(NULL, ";", &rest)) {
        char *words = strchr(line += *line == ' ', ' ');
        *words++ = '\0';
        if (strcmp(line, "wait") != 0) {
            cr_assert(fray_match_command(lesson->match, seat_named(lesson, line), words, NULL),
                      "%s", words);
            continue;
        }
        for (long ticks = strtol(words, NULL, 10); ticks > 0; ticks--) {
            play_ticks(lesson, 1);
            coach_watch(&alex, lesson->match);
            coach_watch(&steve, lesson->match);
        }
    }
}

static void repeat(int times, const char *lines)
{
    while (times-- > 0)
        act(lines);
}

static double figure(const coach *c, coach_figure which)
{
    return coach_review(c).figures[which];
}

static coach_advice only_advice(const coach *c, coach_habit habit)
{
    coach_report report = coach_review(c);
    cr_assert_eq(report.advice_count, 1, "%d habits", report.advice_count);
    cr_assert_eq(report.advice[0].habit, habit, "%s", coach_advice_english(report.advice).text);
    return report.advice[0];
}

static coach_moment moment_of(const coach *c, coach_moment_kind kind)
{
    coach_report report = coach_review(c);
    for (int i = 0; i < report.moment_count; i++)
        if (report.moments[i].kind == kind)
            return report.moments[i];
    cr_assert_fail("no %s", coach_moment_term(kind).key);
    return (coach_moment){0};
}

/* ---- Figures and habits, in scripted fights ---- */

Test(coach, measures_accuracy_mean_reach_and_mean_charge)
{
    begin(duel(SWORD, STURDY));
    act("alex look 180 0; alex attack; wait 2; alex attack steve; wait 1");
    ASSERT_ABOUT(figure(&alex, FIGURE_ACCURACY), 50);
    /* Two blocks apart, less half a body. The line may slope a little. */
    ASSERT_NEAR(figure(&alex, FIGURE_REACH), 1.75, 0.15);
    /* The bar is read half a tick on: 2.5 of a sword's 12.5. */
    ASSERT_NEAR(figure(&alex, FIGURE_CHARGE), (100 + 20) / 2.0, 1e-3);
    cr_expect(isnan(figure(&steve, FIGURE_ACCURACY)));
    cr_expect(isnan(figure(&alex, FIGURE_POTS)));
}

Test(coach, a_wave_with_nobody_near_is_no_miss)
{
    begin(bout_of("fighters: [{name: alex}, {name: steve}]"));
    act("alex attack; wait 1");
    cr_expect(isnan(figure(&alex, FIGURE_ACCURACY)));
}

Test(coach, counts_crits_and_combos_given_and_taken)
{
    begin(duel_in(WALL, SWORD ", " STURDY, STURDY));
    act("alex hold jump; wait 1; alex release jump; wait 7; alex attack steve; wait 20");
    repeat(3, "alex attack steve; wait 20");
    act("steve attack alex; wait 1; alex attack steve; wait 1");
    ASSERT_ABOUT(figure(&alex, FIGURE_CRIT_RATE), 20);
    ASSERT_ABOUT(figure(&alex, FIGURE_COMBOS_GIVEN), 1);
    ASSERT_ABOUT(figure(&alex, FIGURE_LONGEST_COMBO), 4);
    ASSERT_ABOUT(figure(&alex, FIGURE_HITS_TAKEN), 1);
    ASSERT_ABOUT(figure(&alex, FIGURE_DAMAGE_GIVEN), 7 * 1.5 + 7 * 4);
    ASSERT_ABOUT(figure(&steve, FIGURE_COMBOS_TAKEN), 1);
    cr_expect_eq(moment_of(&steve, MOMENT_COMBO_TAKEN).tick, 8);
    cr_expect_eq(coach_review(&alex).advice_count, 0);
}

Test(coach, tells_of_early_swings_with_their_share_and_cost)
{
    begin(duel_in(WALL, SWORD, STURDY));
    repeat(4, "alex attack steve; wait 10; alex attack steve; wait 20");
    repeat(2, "alex attack steve; wait 20");
    coach_advice advice = only_advice(&alex, HABIT_EARLY_SWINGS);
    ASSERT_NEAR(advice.cost, 4 * 7 * (1 - (0.2 + 0.8 * 0.84 * 0.84)), 1e-3);
    coach_sentence said = coach_advice_english(&advice);
    cr_expect_str_eq(
        said.text,
        "You swung early on 40% of your hits, at 84% charge. Wait for the attack bar to fill.");
    cr_expect_eq(moment_of(&alex, MOMENT_EARLY_SWING).tick, 10);
}

Test(coach, names_two_habits_at_most_and_the_costlier_first)
{
    begin(duel_in(
        WALL,
        SWORD ", health: 20, inventory: [{item: splash_potion, potion: strong_healing, count: 2}]",
        STURDY));
    repeat(5, "alex attack steve; wait 10");
    act("alex look 0 90; alex slot 2; alex use; wait 10; alex slot 3; alex use; wait 10");
    coach_report report = coach_review(&alex);
    cr_assert_eq(report.advice_count, 2);
    cr_expect_eq(report.advice[0].habit, HABIT_WASTED_POTS);
    ASSERT_ABOUT(report.advice[0].cost, 16);
    cr_expect_eq(report.advice[1].habit, HABIT_EARLY_SWINGS);
}

Test(coach, tells_one_who_holds_forward_to_reset_the_sprint_and_not_one_who_taps)
{
    begin(duel_in(WALL, SWORD, STURDY));
    act("alex hold forward sprint; wait 2");
    repeat(6, "alex attack steve; wait 14");
    cr_expect_eq(only_advice(&alex, HABIT_NO_SPRINT_RESET).count, 5);
    ASSERT_ABOUT(figure(&alex, FIGURE_SPRINT_RESET_RATE), 0);

    begin(duel_in(WALL, SWORD, STURDY));
    act("alex hold forward sprint; wait 2");
    repeat(6,
           "alex attack steve; wait 1; alex release forward; wait 11; alex hold forward; wait 2");
    ASSERT_ABOUT(figure(&alex, FIGURE_SPRINT_RESET_RATE), 100);
    cr_expect_eq(coach_review(&alex).advice_count, 0);
}

Test(coach, tells_of_misses)
{
    begin(duel(SWORD, STURDY));
    repeat(6, "alex look 180 0; alex attack; wait 14");
    cr_expect_eq(only_advice(&alex, HABIT_MISSES).count, 6);
}

Test(coach, tells_of_hits_on_a_shield_but_counts_an_axes_as_guard_breaks)
{
    begin(duel(SWORD, "offhand: shield"));
    act("steve hold use; wait 10");
    repeat(4, "alex attack steve; wait 14");
    only_advice(&alex, HABIT_HITS_SHIELD);

    begin(duel("hand: iron_axe", "offhand: shield"));
    act("steve hold use; wait 10; alex attack steve; wait 1");
    ASSERT_ABOUT(figure(&alex, FIGURE_GUARD_BREAKS), 1);
    cr_expect_eq(coach_review(&alex).moment_count, 0);
}

Test(coach, measures_the_health_wasted_in_pots)
{
    begin(duel(POTS ", health: 15, max-health: 20", ""));
    act("alex look 0 90; alex use; wait 10");
    ASSERT_ABOUT(figure(&alex, FIGURE_POTS), 1);
    ASSERT_ABOUT(figure(&alex, FIGURE_POT_HEALTH), 15);
    ASSERT_ABOUT(figure(&alex, FIGURE_POT_WASTE), 3);
    cr_expect_eq(coach_review(&alex).advice_count, 0);
}

Test(coach, a_late_double_pot_is_one_lapse)
{
    begin(duel(POTS ", health: 3, max-health: 20", ""));
    act("alex look 0 90; alex use; wait 4; alex slot 2; alex use; wait 10");
    coach_advice advice = only_advice(&alex, HABIT_LATE_POTS);
    cr_expect(advice.count == 1 && advice.total == 1);
    ASSERT_ABOUT(moment_of(&alex, MOMENT_LATE_POT).value, 3);
}

Test(coach, dying_with_pots_unthrown_is_potting_late)
{
    begin(duel(POTS ", health: 5, max-health: 20", SWORD));
    act("wait 3; steve attack alex; wait 5");
    ASSERT_ABOUT(only_advice(&alex, HABIT_LATE_POTS).cost, 20);
    coach_moment death = moment_of(&alex, MOMENT_DIED_WITH_POTS);
    cr_expect(death.tick == 3 && death.value == 6);
}

Test(coach, counts_apples_and_tells_of_eating_within_reach)
{
    begin(duel_in(WALL, SWORD, STURDY ", hand: {item: golden_apple, count: 8}"));
    repeat(3, "steve hold use; wait 5; alex attack steve; wait 28; steve release use; wait 5");
    ASSERT_ABOUT(figure(&steve, FIGURE_APPLES), 3);
    ASSERT_ABOUT(only_advice(&steve, HABIT_EATS_IN_REACH).cost, 21);
}

Test(coach, measures_the_time_to_retotem)
{
    for (int ticks = 10; ticks <= 40; ticks += 30) {
        begin(duel(
            "health: 2, max-health: 20, offhand: totem_of_undying, inventory: [totem_of_undying]",
            SWORD));
        act(formatted("steve attack alex; wait %d; alex move-item 2 offhand; wait 1", ticks));
        ASSERT_ABOUT(figure(&alex, FIGURE_TOTEMS), 1);
        ASSERT_ABOUT(figure(&alex, FIGURE_RETOTEM_SECONDS), ticks / 20.0);
        cr_expect_eq(coach_review(&alex).advice_count, ticks > 30);
    }
    only_advice(&alex, HABIT_SLOW_RETOTEM);
}

Test(coach, measures_crystal_self_damage)
{
    begin(bout_of(
        "blocks: [{at: [-20, -1, -20], to: [20, -1, 20], block: obsidian}, "
        "{at: [-1, 0, -1], to: [1, 2, -1], block: obsidian}]\n"
        "fighters: [{name: alex, at: [0.5, 0, 0.5], hand: {item: end_crystal, count: 9}, " STURDY
        "}, {name: steve, at: [0.5, 0, 9.5], " STURDY "}]"));
    repeat(2, "alex use on 0 -1 2; wait 1; alex attack end_crystal; wait 40");
    ASSERT_ABOUT(figure(&alex, FIGURE_SELF_DAMAGE) + figure(&alex, FIGURE_BLAST_DAMAGE),
                 damage_to(lesson, "alex") + damage_to(lesson, "steve") -
                     fmax(figure(&alex, FIGURE_FALL_DAMAGE), 0));
    cr_expect_gt(figure(&alex, FIGURE_SELF_DAMAGE), figure(&alex, FIGURE_BLAST_DAMAGE));
    cr_expect(isnan(figure(&alex, FIGURE_ACCURACY)));
    only_advice(&alex, HABIT_SELF_DAMAGE);
}

Test(coach, measures_smash_height)
{
    begin(bout_of("fighters: [{name: alex, at: [0.5, 9, 0.5], hand: mace}, {name: steve, at: [0.5, "
                  "0, 1.5], " STURDY "}]"));
    act("wait 14");
    double fallen = 9 - position_of(lesson, "alex").y;
    act("alex attack steve; wait 1");
    ASSERT_ABOUT(figure(&alex, FIGURE_SMASHES), 1);
    ASSERT_NEAR(figure(&alex, FIGURE_SMASH_HEIGHT), fallen, 1e-3);
    cr_expect_eq(moment_of(&alex, MOMENT_SMASH).tick, 14);
}

Test(coach, tells_of_launches_that_end_without_a_smash)
{
    begin(duel(STURDY ", hand: {item: wind_charge, count: 9}, inventory: [mace]", STURDY));
    repeat(6, "alex look 0 90; alex use; wait 50");
    cr_expect_eq(only_advice(&alex, HABIT_MISSED_SMASHES).count, 6);
}

Test(coach, measures_damage_from_lava)
{
    begin(duel_in("blocks: [{at: [0, 0, 0], block: lava}]", STURDY, ""));
    act("wait 15");
    cr_assert_gt(damage_to(lesson, "alex"), 0);
    ASSERT_ABOUT(figure(&alex, FIGURE_BURN_DAMAGE), damage_to(lesson, "alex"));
}

Test(coach, in_boxing_counts_hits_a_minute_and_minds_range_but_not_charge)
{
    begin(duel_in("mode: boxing\n" WALL, "", ""));
    act("alex hold forward; wait 5; alex release forward; wait 15");
    repeat(10, "alex attack steve; wait 10");
    ASSERT_ABOUT(figure(&alex, FIGURE_HITS_A_MINUTE), 100);
    cr_expect(isnan(figure(&alex, FIGURE_DAMAGE_GIVEN)));
    cr_expect(coach_review(&alex).costs_in_hits);
    only_advice(&alex, HABIT_CLOSE_HITS);
}

Test(coach, a_team_mate_is_no_opponent)
{
    begin(duel(SWORD ", team: t", "team: t"));
    act("alex attack steve; wait 1");
    ASSERT_ABOUT(figure(&alex, FIGURE_HITS_GIVEN), 0);
    ASSERT_ABOUT(figure(&steve, FIGURE_HITS_TAKEN), 0);
}

Test(coach, every_placeholder_of_the_english_is_filled)
{
    for (coach_habit habit = 0; habit < HABIT_COUNT; habit++) {
        coach_sentence said = coach_advice_english(&(coach_advice){habit, 2, 5, 1, 3});
        for (const char *sign = said.text; (sign = strchr(sign, '%')); sign++)
            cr_expect_eq(sign[1], ' ', "%s", said.text);
        cr_expect_eq(said.text[strlen(said.text) - 1], '.');
    }
    for (coach_moment_kind kind = 0; kind < MOMENT_KINDS; kind++) {
        coach_sentence said = coach_moment_english(&(coach_moment){kind, 0, 1});
        cr_expect_null(strstr(said.text, "value"), "%s", said.text);
    }
}

/* ---- Against bots. `make coach-report` runs many more. ---- */

static void expect_always_right(const char *mode, flaw given, int rounds)
{
    fray_content *content = fray_content_load(NULL, NULL);
    cr_expect_eq(count_right_verdicts(content, mode, "expert", given, rounds), rounds, "%s", mode);
    fray_content_free(content);
}

Test(coach, a_bot_that_swings_early_is_told_exactly_that)
{
    expect_always_right("sword", swings_early, 20);
}

Test(coach, a_bot_that_never_resets_its_sprint_is_told_exactly_that)
{
    expect_always_right("sword", never_resets, 20);
}

Test(coach, a_bot_that_pots_late_is_told_exactly_that)
{
    expect_always_right("pot_pvp", pots_late, 8);
}

Test(coach, a_bot_with_no_flaw_is_told_of_none)
{
    expect_always_right("sword", no_flaw, 20);
    expect_always_right("pot_pvp", no_flaw, 8);
}
