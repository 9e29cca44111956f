#include "campaign/duel/challenge.h"
#include "campaign/duel/progress.h"
#include "duel/gear.h"
#include "duel/spar.h"

static duel_ladder ladder;
static duel_ladder reloaded;
static duel_challenge challenge;

static void open_ladder(void)
{
    cr_assert(duel_ladder_open(&ladder, spar_content(), 1, NULL));
}

static void close_ladder(void)
{
    duel_challenge_free(&challenge);
    duel_ladder_close(&ladder);
    duel_ladder_close(&reloaded);
}

TestSuite(duel_ladder, .init = open_ladder, .fini = close_ladder);

static duel_item_id item(const char *name)
{
    return duel_item_named(&ladder.content->catalogue, name);
}

/* The challenger of a new match on that rung. */
static duel_fighter *enter(const duel_ladder *on, int rung)
{
    fray_error error;
    duel_challenge_free(&challenge);
    cr_assert(duel_challenge_make(on, rung, &challenge, &error), "%s", error.message);
    return &duel_world_of(challenge.match).fighters[DUEL_CHALLENGER];
}

static bool reach_turn(void)
{
    while (duel_whose_turn(challenge.match) != DUEL_CHALLENGER)
        if (!fray_match_step(challenge.match))
            return false;
    return true;
}

static bool make_move(const char *command)
{
    return reach_turn() && fray_match_command(challenge.match, DUEL_CHALLENGER, command, NULL) &&
           fray_match_step(challenge.match) && duel_challenge_note(&ladder, challenge.match, NULL);
}

/* Gives the same command at every turn, and returns whether that won. */
static bool fight_by(int rung, const char *command)
{
    cr_assert_null(duel_ladder_begin(&ladder, rung));
    enter(&ladder, rung);
    for (int moves = 0; make_move(command); moves++)
        cr_assert_lt(moves, 500);
    return duel_ladder_settle(&ladder, challenge.match);
}

static const char *reload_fault(json_t *document)
{
    static fray_error error;
    duel_ladder_close(&reloaded);
    cr_assert(duel_ladder_open(&reloaded, spar_content(), 99, NULL));
    bool read = duel_progress_read(&reloaded, document, &error);
    json_decref(document);
    return read ? "" : error.message;
}

Test(duel_ladder, leads_from_a_rat_to_the_giant_past_8_opponents_on_4_bodies_at_least)
{
    int rungs = (int)ladder.content->ladder.count;
    unsigned bodies = 0;
    for (int rung = 0; rung < rungs; rung++)
        bodies |= 1U << enter(&ladder, rung)[1].body;
    cr_assert(rungs >= 8 && __builtin_popcount(bodies) >= 4);
    cr_assert_str_eq(duel_body_of(ladder.content, enter(&ladder, 0) + 1)->name, "rat");
    cr_assert_str_eq(duel_body_of(ladder.content, enter(&ladder, rungs - 1) + 1)->name, "giant");
}

Test(duel_ladder, a_win_brings_one_prize_which_comes_before_the_next_rung)
{
    ASSERT_HAS(duel_ladder_begin(&ladder, 1), "come first");
    cr_assert(fight_by(0, "chop"));
    ASSERT_HAS(duel_ladder_begin(&ladder, 1), "prize");
    ASSERT_HAS(duel_ladder_take(&ladder, 3), "no such prize");
    cr_assert_null(duel_ladder_take(&ladder, 0));
    ASSERT_HAS(duel_ladder_take(&ladder, 1), "no prize");
    cr_assert_eq(duel_next_rung(&ladder), 1);
    cr_assert_eq(enter(&ladder, 1)->held[DUEL_LEFT], item("buckler"));
}

Test(duel_ladder, a_loss_a_flight_and_a_rematch_bring_none)
{
    cr_assert_not(fight_by(0, "rest"));
    cr_assert_not(fight_by(0, "flee"));
    cr_assert(ladder.beaten == 0 && !ladder.prize_due && ladder.fights == 2);
    cr_assert(fight_by(0, "chop") && !duel_ladder_take(&ladder, 0) && fight_by(0, "chop"));
    cr_assert(ladder.beaten == 1 && !ladder.prize_due);
}

Test(duel_ladder, skills_grow_with_use_between_fights_and_wounds_are_made_good)
{
    /* The rat's 50 health takes five chops of 12. Level 1 takes 3 uses, and level 2 takes 9. */
    cr_assert(fight_by(0, "chop"));
    cr_assert_eq(ladder.practice[DUEL_SKILL_SMALL_BALANCED_RIGHT], 5);
    const duel_fighter *next = enter(&ladder, 1);
    cr_assert_eq(next->levels[DUEL_SKILL_SMALL_BALANCED_RIGHT], 1);
    cr_assert(next->levels[DUEL_SKILL_DODGE] == 0 && next->health == 100);
}

Test(duel_ladder, gear_displaces_what_is_in_its_way_into_the_chest_which_weighs_nothing)
{
    duel_kit *kit = &ladder.kit;
    duel_kit_add(kit, (duel_stack){item("shield"), 1}, DUEL_IN_LEFT);
    duel_kit_add(kit, (duel_stack){item("leather_cap"), 1}, DUEL_WORN);
    duel_kit_add(kit, (duel_stack){item("helm"), 1}, DUEL_WORN);
    duel_kit_add(kit, (duel_stack){item("longsword"), 1}, DUEL_IN_RIGHT);
    const duel_fighter *f = enter(&ladder, 0);
    cr_assert(f->held[DUEL_RIGHT] == item("longsword") && f->held[DUEL_LEFT] == DUEL_NO_ITEM);
    cr_assert(duel_wears(f, item("helm")) && !duel_wears(f, item("leather_cap")));
    cr_assert_eq(f->encumbrance_percent, 4 + 5 + 1); /* the gambeson, the helm and the potion */

    cr_assert_null(duel_kit_move(kit, item("short_sword"), DUEL_IN_PACK));
    cr_assert_eq(duel_carried(enter(&ladder, 0), item("short_sword")), 1);
    ASSERT_HAS(duel_kit_move(kit, item("potion"), DUEL_IN_LEFT), "can be held");
    ASSERT_HAS(duel_kit_move(kit, item("mace"), DUEL_IN_LEFT), "no such thing");
}

Test(duel_ladder, a_save_keeps_progress_skills_gear_and_the_fight_under_way)
{
    cr_assert(fight_by(0, "chop") && !duel_ladder_take(&ladder, 0) &&
              !duel_ladder_begin(&ladder, 1));
    enter(&ladder, 1);
    cr_assert(make_move("slash head") && make_move("block") && make_move("stab"));
    uint64_t left_at = fray_match_hash(challenge.match);

    cr_assert_str_eq(reload_fault(duel_progress_json(&ladder)), "");
    cr_assert(reloaded.beaten == 1 && reloaded.rung == 1 && reloaded.seed == 1);
    const duel_fighter *f = enter(&reloaded, 1);
    cr_assert(f->held[DUEL_LEFT] == item("buckler") &&
              f->levels[DUEL_SKILL_SMALL_BALANCED_RIGHT] == 1);
    cr_assert(duel_challenge_resume(&reloaded, challenge.match, NULL));
    cr_assert_eq(fray_match_hash(challenge.match), left_at);
}

Test(duel_ladder, a_saved_fight_against_other_opponents_starts_over_and_says_why)
{
    fray_error error;
    duel_ladder_begin(&ladder, 0);
    enter(&ladder, 0);
    cr_assert(make_move("chop") && make_move("chop"));
    const duel_fighter *f = enter(&ladder, 1);
    cr_assert_not(duel_challenge_resume(&ladder, challenge.match, &error));
    ASSERT_HAS(error.message, "other fighters");
    cr_assert(!ladder.fight && challenge.match->log.tick < 20 && f[0].health == f[0].max_health);
}

Test(duel_ladder, a_saved_fight_above_an_unbeaten_rung_gives_way_to_that_rung)
{
    json_t *document = duel_progress_json(&ladder);
    json_object_set_new(document, "fighting", json_string("wolf"));
    cr_assert_str_eq(reload_fault(document), "");
    cr_assert(reloaded.rung == DUEL_NONE && duel_next_rung(&reloaded) == 0);
}

Test(duel_ladder, a_save_that_cannot_be_used_says_why)
{
    static const char *const cases[][3] = {
        {"version", "2", "later release"},
        {"beaten", "\"dragon\"", "the rung 'dragon'"},
        {"gear", "[{\"item\": \"wand\", \"count\": 1, \"place\": \"pack\"}]", "the item 'wand'"},
        {"gear", "[{\"item\": \"sword\", \"count\": -1, \"place\": \"pack\"}]", "damaged"},
        {"seed", "[]", "damaged"},
        {"seed", "\"12x\"", "damaged"},
        {"version", "\"1\"", "damaged"},
        {"fights", "-1", "damaged"},
        {"practice", "[]", "damaged"},
        {"practice", "{\"dodge\": \"many\"}", "damaged"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        json_t *document = duel_progress_json(&ladder);
        json_object_set_new(document, cases[i][0], json_loads(cases[i][1], JSON_DECODE_ANY, NULL));
        ASSERT_HAS(reload_fault(document), cases[i][2]);
    }
}
