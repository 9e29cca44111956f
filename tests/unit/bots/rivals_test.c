/* Whole fights in every mode. These are small, seeded versions of what `make bot-report` measures.
 */
#include "bots/activity.h"
#include "bots/sparring.h"

static const char *const modes[] = {"SWORD", "POT_PVP", "UHC", "CRYSTAL_PVP", "MACE_PVP", "BOXING"};
enum { MODES = sizeof modes / sizeof *modes, FIRST_WITH_ITEMS = 1, LAST_WITH_ITEMS = 4 };

static bout *in_courtyard(const char *mode, const char *a, const char *b)
{
    return fight_of(
        "mode: %s\narena: courtyard\nfighters: [{name: a, bot: %s}, {name: b, bot: %s}]", mode, a,
        b);
}

/* Short fights are closer, so it takes more of them to show an edge. */
static int fights_in(int mode)
{
    static const int fights[MODES] = {10, 10, 10, 20, 100, 10};
    return fights[mode];
}

Test(rivals, in_every_mode_each_difficulty_beats_the_one_below_in_70_percent_of_all_fights)
{
    for (int mode = 1; mode < MODES; mode++) {
        for (int i = 1; i < DIFFICULTY_COUNT; i++) {
            bout *b = in_courtyard(modes[mode], difficulty_names[i], difficulty_names[i - 1]);
            cr_expect_geq(10 * wins_of_a(b, fights_in(mode)), 7 * fights_in(mode), "%s, %s",
                          modes[mode], difficulty_names[i]);
        }
    }
}

Test(rivals, a_bot_beats_itself_without_the_modes_techniques_in_60_percent)
{
    for (int mode = FIRST_WITH_ITEMS; mode <= LAST_WITH_ITEMS; mode++) {
        bout *b = in_courtyard(modes[mode], "hard", "{difficulty: hard, mode-techniques: false}");
        cr_expect_geq(wins_of_a(b, 10), 6, "%s", modes[mode]);
    }
}

/* ---- Fights between equals ---- */

/* The first technique of a row that has not been seen, or NULL. */
static const char *first_missing(const bout *b, const char *const *row)
{
    while (*row && COUNT_EVENTS(b, FRAY_EVENT_TECHNIQUE, .label = *row) > 0)
        row++;
    return *row;
}

/* It stops short of 100 fights once it has seen enough. */
static void assert_lively_and_complete(const char *mode, int least_fights, const char *const *row)
{
    bout *b = in_courtyard(mode, "hard", "hard");
    for (int seed = 0; seed < least_fights || (seed < 100 && first_missing(b, row)); seed++) {
        fray_match_reset(b->match, (uint64_t)seed);
        activity_log log = {0};
        while (!fray_match_result(b->match).over) {
            play_ticks(b, 1);
            assert_no_bot_idles(b->match, &log, mode);
        }
    }
    cr_expect_null(first_missing(b, row), "%s", first_missing(b, row));
    /* What is left is two clicks in one tick, of which the first takes away the second's block. */
    cr_expect_lt(100 * COUNT_EVENTS(b, FRAY_EVENT_REFUSED), COUNT_EVENTS(b, FRAY_EVENT_USE));
}

Test(rivals, hard_pot_fights_show_every_technique_with_no_idling_and_few_refusals)
{
    assert_lively_and_complete("POT_PVP", 10,
                               (const char *[]){"pot", "double-pot", "apple", "punish-heal", NULL});
}

Test(rivals, hard_uhc_fights_show_every_technique_with_no_idling_and_few_refusals)
{
    assert_lively_and_complete(
        "UHC", 10, (const char *[]){"apple", "web", "lava", "water", "guard-break", NULL});
}

Test(rivals, hard_crystal_fights_show_every_technique_with_no_idling_and_few_refusals)
{
    assert_lively_and_complete("CRYSTAL_PVP", 20,
                               (const char *[]){"crystal", "dtap", "hit-crystal", "anchor",
                                                "answer-crystal", "block-off", "trap", "pearl",
                                                "break-block", "retotem", NULL});
}

Test(rivals, hard_mace_fights_show_every_technique_with_no_idling_and_few_refusals)
{
    assert_lively_and_complete("MACE_PVP", 30,
                               (const char *[]){"wind-launch", "pearl-lift", "smash", NULL});
}

/* ---- Scripted opponents ---- */

typedef struct rival {
    const char *setting;
    const char *keys;
    const char *opening;
    const char *routine[4]; /* the parts in turn, over and over */
} rival;

static bout *against(const rival *who, const char *mode, uint64_t seed)
{
    bout *b = fight_of("mode: %s\n%s\nfighters:\n- {name: a, bot: hard, at: [0.5, 0, -5.5]}\n"
                       "- {<<: {at: [0.5, 0, 6.5]}, name: b, bot: none, %s}",
                       mode, who->setting, who->keys);
    restart(b, seed);
    /* A crystal kit's shield is on the hotbar. */
    if (strstr(who->opening, "hold use") && strcmp(mode, "CRYSTAL_PVP") == 0)
        play(b, "b slot 8");
    play(b, "%s", who->opening);
    return b;
}

/* Returns the most ticks that went by without the bot hurting them. */
static int longest_wait_in(bout *b, const rival *who)
{
    int longest = 0;
    int last_hit = 0;
    for (int part = 0; !fray_match_result(b->match).over; part++) {
        forget_events(b);
        play(b, "%s", who->routine[who->routine[1] ? part % 4 : 0]);
        longest = (int)greater(longest, b->match->log.tick - last_hit);
        if (COUNT_EVENTS(b, FRAY_EVENT_DAMAGE, .source = "a", .target = "b") > 0)
            last_hit = b->match->log.tick;
    }
    return longest;
}

static void assert_hard_beats(rival who, int mode_count)
{
    enum { TO_WIN = 3 };
    for (int mode = 0; mode < mode_count; mode++) {
        int wins = 0;
        for (int seed = 0; seed < 2 * TO_WIN - 1 && wins < TO_WIN; seed++) {
            bout *b = against(&who, modes[mode], seed);
            longest_wait_in(b, &who);
            wins += fray_match_result(b->match).winner == 0;
        }
        cr_expect_eq(wins, TO_WIN, "%s: %s", modes[mode], who.setting);
    }
}

static void assert_hard_keeps_hitting(rival who)
{
    for (int mode = 0; mode < MODES; mode++) {
        int wait = longest_wait_in(against(&who, modes[mode], 0), &who);
        cr_expect_lt(wait, 15 * FRAY_TICKS_PER_SECOND, "%s waited %d ticks: %s", modes[mode], wait,
                     who.setting);
    }
}

Test(rivals, hard_beats_spam_clicking_with_perfect_aim_in_every_mode)
{
    assert_hard_beats((rival){"", "", "b hold forward sprint", {"b attack a; wait 2"}}, MODES);
}

Test(rivals, hard_beats_a_click_in_every_tick_with_perfect_aim_in_every_mode)
{
    assert_hard_beats((rival){"", "", "b hold forward sprint", {"b attack a"}}, MODES);
}

Test(rivals, hard_beats_one_who_stands_and_clicks_in_every_tick_in_every_mode)
{
    const char *click = "b attack";
    assert_hard_beats((rival){"", "", "wait 1", {"b attack a"}}, MODES);
    assert_hard_beats((rival){"", "", "wait 1", {"b look a; b attack", click, click, click}},
                      MODES);
}

Test(rivals, hard_beats_spam_clicking_with_a_persons_aim_in_every_mode)
{
    const char *click = "b attack; wait 2";
    assert_hard_beats(
        (rival){"", "", "b hold forward sprint", {"b look a; wait 1", click, click, click}}, MODES);
}

/* Boxing, which is last, has none. */
Test(rivals, hard_beats_permanent_shielding_in_every_mode_that_has_shields)
{
    assert_hard_beats((rival){"", "", "b hold use", {"b look a"}}, MODES - 1);
}

Test(rivals, hard_beats_camping_in_a_shallow_a_deep_or_a_roofed_hole_in_every_mode)
{
    static const char *const holes[][2] = {
        {"blocks: [{at: [-1, -2, 5], to: [1, -1, 7], block: obsidian}, {at: [0, -1, 6], block: "
         "air}]",
         "at: [0.5, -1, 6.5]"},
        {"blocks: [{at: [0, -2, 6], to: [0, -1, 6], block: air}]", "at: [0.5, -2, 6.5]"},
        {"blocks: [{at: [0, -3, 6], to: [0, -2, 6], block: air}]", "at: [0.5, -3, 6.5]"},
    };
    for (int i = 0; i < 3; i++)
        assert_hard_beats((rival){holes[i][0], holes[i][1], "wait 1", {"b attack a; wait 20"}},
                          MODES);
}

#define PILLAR(top, height, block)                                                                 \
    (rival)                                                                                        \
    {                                                                                              \
        "blocks: [{at: [0, 0, 6], to: [0, " #top ", 6], block: " #block "}]",                      \
            "at: [0.5, " #height ", 6.5]", "wait 1",                                               \
        {                                                                                          \
            "b look a; wait 5"                                                                     \
        }                                                                                          \
    }

Test(rivals, hard_brings_down_someone_on_a_pillar_in_every_mode)
{
    assert_hard_beats(PILLAR(3, 4, dirt), MODES);
    assert_hard_beats(PILLAR(5, 6, cobblestone), MODES);
}

Test(rivals, hard_builds_or_flies_up_to_a_pillar_too_tall_to_dig)
{
    const rival high = PILLAR(9, 10, bedrock);
    const char *const able[] = {"CRYSTAL_PVP", "MACE_PVP"};
    for (int i = 0; i < 2; i++) {
        for (int seed = 0; seed < 10; seed++) {
            bout *b = against(&high, able[i], seed);
            cr_expect_lt(longest_wait_in(b, &high), 15 * FRAY_TICKS_PER_SECOND, "%s", able[i]);
            cr_expect_eq(fray_match_result(b->match).winner, 0, "%s", able[i]);
        }
    }
}

Test(rivals, hard_does_not_stall_against_someone_who_runs_in_any_mode)
{
    assert_hard_keeps_hitting((rival){"arena: ring",
                                      "",
                                      "b hold forward sprint",
                                      {"b look 0 0; wait 40", "b look 90 0; wait 40",
                                       "b look 180 0; wait 40", "b look -90 0; wait 40"}});
    /* Runners who have Speed II are in chase_test.c. */
    assert_hard_keeps_hitting((rival){"house-rules: {effects: {speed: 0}}",
                                      "hand: air",
                                      "b look 0 0; b hold forward sprint",
                                      {"wait 20"}});
}
