/* Sentences, `why`, the board and completion. */
#include "duel/spar.h"
#include "term/duel/advice.h"
#include "term/duel/board.h"
#include "term/duel/help.h"
#include "term/duel/narration.h"

static char page[1 << 16];
static duel_narrator narrator;

static const duel_voice *begin_page(void)
{
    narrator.voice.out = fmemopen(page, sizeof page, "w");
    return &narrator.voice;
}

/* No line may be wider than a terminal, or end in a blank. */
static const char *end_page(void)
{
    fclose(narrator.voice.out);
    for (const char *line = page; *line; line += strcspn(line, "\n") + 1) {
        size_t length = strcspn(line, "\n");
        cr_assert(length < 80 && (length == 0 || line[length - 1] != ' '), "%s", line);
    }
    return page;
}

/* Tells a script that has been played, with Ann as "you". */
static const char *told(const spar *s)
{
    narrator = (duel_narrator){.voice = {NULL, &plain_palette, duel_setup_of(s->match), SPAR_ANN}};
    begin_page();
    fray_match_reset(s->match, 1);
    while (fray_match_step(s->match))
        duel_narrate_step(&narrator, s->match);
    return end_page();
}

static const char *why(const char *which)
{
    begin_page();
    duel_explain_blow(&narrator, which);
    return end_page();
}

Test(duel_telling, each_blow_is_one_plain_sentence)
{
    static const char *const cases[][4] = {
        {"", "", "ann chop head", "  20  Your chop hits bob's head for 20.\n"},
        {"", "kind: human", "ann chop head", "hits the bob's head"},
        {"", "hand: blade", "bob stab head", "Bob winds up a stab at your head (8 ticks)."},
        {"", "", "bob duck left, ann chop head", "Bob dodges your chop."},
        {"", "", "bob duck, ann chop head", "Half dodged, your chop grazes bob's head for 10."},
        {"", "offhand: tower_shield", "bob block high, ann chop head",
         "Bob blocks your chop with the tower shield."},
        {"", "hand: blade", "bob block high, ann chop head",
         "beats through the block and hits bob's head for 16."},
        {"stats: {perception: 100}", "armor: [helm]", "ann chop head",
         "finds a hole in the helm and hits"},
        {"hand: dagger, at: [3, 0, 0]", "armor: [helm]", "ann slash head",
         "is turned by the helm on bob's head."},
        {"", "", "ann chop, bob retreat", "Your chop falls short"},
        {"hand: bow, inventory: [arrow]", "", "ann shoot head", "Your cramped shot hits"},
        {"", "name: rat 2, kind: rat", "ann chop", "hits rat 2's"},
        {"", "health: 1", "ann chop", "Bob dies."},
        {"", "health: 1, alive: false", "ann chop", "Bob is destroyed."},
        {"", "body: giant", "ann climb, wait 13, bob shake",
         "Bob throws you off, and the fall hurts your"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        ASSERT_HAS(told(spar_script(cases[i][0], cases[i][1], cases[i][2])), cases[i][3]);
}

Test(duel_telling, why_shows_the_last_blow_layer_by_layer)
{
    told(spar_script_in("armor: {helm: {critical: 0}, arming_cap: {critical: 0}}",
                        "stats: {strength: 14}", "armor: [helm, arming_cap]",
                        "ann chop chest, wait 20, bob duck, ann chop head"));
    cr_assert_str_eq(why(""),
                     "Tick 40: half dodged, your chop grazes bob's head for 3.\n"
                     "          20  blade: a chop, aimed high\n"
                     "     +4   24  Strength and skill\n"
                     "   half   12  the dodge emptied that cell, so it met a part beside it\n"
                     "     -8    4  helm\n"
                     "     -1    3  arming cap\n"
                     "      =    3  to bob's head, leaving 973 health\n");
    ASSERT_HAS(why("2"), "aimed mid");
    ASSERT_HAS(why("3"), "no such blow");
    ASSERT_HAS(why("nan"), "from 1 to");
}

Test(duel_telling, why_shows_the_blow_that_crippled_and_not_the_swing_that_it_stopped)
{
    told(spar_script("", "health: 40, hand: war_hammer", "bob crush, ann chop right arm"));
    ASSERT_HAS(page, "Bob's crush fails");
    ASSERT_HAS(why(""), "blade: a chop, aimed mid-right");
}

/* Plays a script up to the step in which Ann looks. */
static duel_world at_last_turn(const spar *s)
{
    told(s);
    int steps = 0;
    for (fray_match_reset(s->match, 1); fray_match_step(s->match); steps++)
        if (fray_match_event(s->match, 0) &&
            fray_match_event(s->match, 0)->type == FRAY_EVENT_DUEL &&
            fray_match_event(s->match, 0)->duel.kind == FRAY_DUEL_LOOK)
            break;
    for (fray_match_reset(s->match, 1); steps > 0; steps--)
        fray_match_step(s->match);
    return duel_world_of(s->match);
}

static const char *board_after(const char *script)
{
    duel_world w =
        at_last_turn(spar_script("health: 100, armor: [helm]",
                                 "health: 100, hand: war_hammer, armor: [leather_cap]", script));
    duel_print_board(begin_page(), &w);
    return end_page();
}

Test(duel_board, shows_both_bodies_wounds_armour_distance_stamina_and_the_wind_up)
{
    const char *board = board_after("bob crush head, ann chop head, ann look");
    ASSERT_HAS(board, "-- tick 30 -- sword distance (4) --");
    ASSERT_HAS(board, "stamina ###############. 92/100            stamina #############... 80/100");
    ASSERT_HAS(board, ">(head 4)");
    ASSERT_HAS(board, "(head 2)*");
    ASSERT_HAS(board, "! Bob: crush at your head in 30 ticks, for 60; acts in 40.");
    ASSERT_HAS(board,
               "You: slash 7, stab 8, chop 10, crush 13, block 2-12, dodge 4-14, step 6 (+10)");
}

Test(duel_board, says_whether_a_guard_would_be_in_time)
{
    ASSERT_HAS(board_after("bob crush, ann look"),
               "'wait 38', or first do something of up to 36 ticks");
    ASSERT_HAS(board_after("bob crush, wait 38, ann look"), "would be in time");
    ASSERT_HAS(board_after("bob crush, wait 47, ann look"), "Only a block");
    ASSERT_HAS(board_after("bob crush, wait 49, ann look"), "too late");
}

Test(duel_board, times_a_guard_on_the_debt_clock)
{
    duel_world w =
        at_last_turn(spar_script_in("clock: debt", "", "hand: war_hammer", "bob crush, ann look"));
    duel_print_board(begin_page(), &w);
    ASSERT_HAS(end_page(), "block 2-8, dodge 4-10");
    ASSERT_HAS(page, "'wait 42'");
}

Test(duel_board, odds_and_hint_show_the_way_out)
{
    duel_world w =
        at_last_turn(spar_script("", "hand: war_hammer", "bob crush head, wait 45, ann look"));
    duel_print_odds(begin_page(), &w);
    ASSERT_HAS(end_page(), "  block high                   2       2    60.0  in time\n"
                           "  duck right                   4       6     0.0  in time\n"
                           "  retreat                      6       4     0.0  too late\n");
    cr_assert_str_eq(duel_suggestion(&narrator.voice, &w).text, "duck right");
}

Test(duel_help, every_lesson_fits_a_screen)
{
    duel_completion topics = {.stem = ""};
    duel_propose_topics(&topics);
    narrator.voice.colours = &plain_palette;
    for (int i = 0; i <= topics.count; i++) {
        duel_print_help(begin_page(), i < topics.count ? topics.candidates[i] : "");
        int lines = 0;
        for (const char *at = end_page(); (at = strchr(at, '\n')); at++)
            lines++;
        cr_assert(lines > 2 && lines < 23, "%s", page);
    }
    duel_print_help(begin_page(), "dodge");
    ASSERT_HAS(end_page(), "duck under a high one");
}

static void propose(const void *context, const char *before, duel_completion *to)
{
    duel_propose_command(&narrator.voice, context, before, to);
}

Test(duel_completion, completes_verbs_targets_parts_cells_hands_and_items)
{
    static const char *const cases[][2] = {
        {"sl", "slash "},
        {"slash b", "slash bob "},
        {"slash he", "slash head "},
        {"slash left a", "slash left arm "},
        {"slash ri", "slash right "},
        {"slash high-l", "slash high-left "},
        {"slash head o", "slash head of "},
        {"slash head of ", "slash head of bob "},
        {"slash bob che", "slash bob chest "},
        {"slash bob with l", "slash bob with left "},
        {"dodge r", "dodge right "},
        {"equip w", "equip war hammer "},
        {"use ", "use potion "},
        {"look ", "look bob "},
    };
    duel_world w = at_last_turn(spar_script("inventory: [war_hammer, potion]", "", "ann look"));
    duel_completion found;
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        duel_complete((duel_completer){propose, &w}, cases[i][0], &found);
        duel_text line = {""};
        duel_append(&line, "%.*s%s", (int)found.start, cases[i][0], found.insertion);
        cr_expect_str_eq(line.text, cases[i][1]);
    }
    duel_complete((duel_completer){propose, &w}, "re", &found);
    cr_assert(found.count == 2 && !found.insertion[0]);
    duel_complete((duel_completer){propose, &w}, "xyzzy ", &found);
    cr_assert_eq(found.count, 0);
}
