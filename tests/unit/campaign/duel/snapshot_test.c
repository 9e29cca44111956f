#include "campaign/duel/challenge.h"
#include "campaign/duel/progress.h"
#include "campaign/duel/snapshot.h"
#include "duel/gear.h"
#include "duel/spar.h"

static const char *const fights[] = {
    "fighters: [{name: ann, bot: EXPERT, hand: sword, inventory: [potion], "
    "stats: {strength: 12, agility: 12}}, {name: bob, kind: giant, bot: HARD}]",
    "fighters: [{name: ann, bot: HARD, hand: longbow, inventory: [dagger, {item: arrow, count: "
    "5}]},"
    " {name: bob, bot: EASY, hand: mace, offhand: shield, armor: [helm, gambeson]},"
    " {name: cat, kind: wolf, bot: NORMAL}]",
};

static void restore(fray_match *match, const json_t *snapshot)
{
    fray_error error;
    cr_assert(duel_restore(match, snapshot, &error), "%s", error.message);
}

static uint64_t last_hash(fray_match *match)
{
    while (fray_match_step(match)) {
    }
    return fray_match_hash(match);
}

Test(duel_snapshot, a_fight_resumed_after_any_step_ends_as_the_unbroken_one_does)
{
    for (int run = 0; run < 6; run++) {
        spar *whole = spar_run(spar_load("%s", fights[run % 2]), (uint64_t)run);
        uint64_t ending = fray_match_hash(whole->match);
        fray_match *resumed = spar_load("%s", fights[run % 2])->match;
        fray_match_reset(whole->match, (uint64_t)run);
        for (int step = 0; fray_match_step(whole->match) && !whole->match->result.over; step++) {
            json_t *snapshot = duel_snapshot(whole->match);
            fray_match_reset(resumed, (uint64_t)run);
            restore(resumed, snapshot);
            json_decref(snapshot);
            cr_assert_eq(fray_match_hash(resumed), fray_match_hash(whole->match));
            cr_assert_eq(last_hash(resumed), ending, "run %d, step %d", run, step);
        }
    }
}

Test(duel_snapshot, keeps_its_wounds_and_gear_when_items_are_added_and_figures_change)
{
    spar *before = spar_script("", "", "ann chop head of bob");
    json_t *snapshot = duel_snapshot(before->match);
    spar *after = spar_load(
        "content: {duel: {weapons: {axe: {size: 1, weight: 1, reach: sword, damage: {chop: 1}}, "
        "blade: {size: 9, weight: 9, reach: sword, damage: {chop: 3}}}}}\n"
        "fighters: [{name: ann}, {name: bob, max-health: 2000}]");
    restore(after->match, snapshot);
    json_decref(snapshot);
    const duel_content *content = &duel_setup_of(after->match)->content;
    const duel_fighter *bob = spar_fighter(after, SPAR_BOB);
    int head = TABLE_FIND(duel_body_of(content, bob)->parts, "head");
    cr_assert_eq(bob->health, 1000 - 20);
    cr_assert_eq(bob->part_health[head], duel_part_max_health(content, bob, head) - 20);
    cr_assert_str_eq(duel_item_of(content, spar_fighter(after, SPAR_ANN)->held[DUEL_RIGHT])->name,
                     "blade");
}

Test(duel_snapshot, one_that_is_damaged_or_names_what_is_gone_is_refused_with_the_cause)
{
    static const char *const cases[][3] = {
        {"held", "{\"right\": \"wand\"}", "'wand'"},
        {"mount", "2", "damaged"},
        {"mount", "0", "damaged"},
        {"last_target", "-2", "damaged"},
        {"health", "-1", "damaged"},
        {"turn_at", "2000000000", "damaged"},
        {"at", "{\"z\": -2000000000}", "damaged"},
        {"stance", "{\"dodge\": -1}", "damaged"},
        {"action", "{\"verb\": \"look\"}", "damaged"},
        {"action", "{\"verb\": \"attack\", \"target\": -1}", "damaged"},
        {"action", "{\"verb\": \"dodge\", \"cell\": -1}", "damaged"},
        {"luck", "1", "unknown"},
    };
    fray_match *match = spar_load("%s", fights[0])->match;
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        fray_error error;
        fray_match_reset(match, 1);
        json_t *snapshot = duel_snapshot(match);
        json_t *ann = NULL;
        json_unpack(snapshot, "{s[{s{so}}]}", "fighters", "state", "fighter", &ann);
        json_object_set_new(ann, cases[i][0], json_loads(cases[i][1], JSON_DECODE_ANY, NULL));
        cr_assert_not(duel_restore(match, snapshot, &error), "%s", cases[i][1]);
        ASSERT_HAS(error.message, cases[i][2]);
        json_decref(snapshot);
    }
}

Test(duel_snapshot, a_save_of_version_1_opens_whole)
{
    duel_ladder ladder;
    duel_challenge challenge;
    fray_error error;
    json_t *document =
        json_load_file(SOURCE_ROOT "/tests/unit/campaign/duel/save_version_1.json", 0, NULL);
    cr_assert(duel_ladder_open(&ladder, spar_content(), 1, &error) &&
                  duel_progress_read(&ladder, document, &error) &&
                  duel_challenge_make(&ladder, ladder.rung, &challenge, &error) &&
                  duel_challenge_resume(&ladder, challenge.match, &error),
              "%s", error.message);
    cr_assert(ladder.seed == 77 && ladder.beaten == 1 && ladder.practice[DUEL_SKILL_DODGE] == 4);

    const duel_world w = duel_world_of(challenge.match);
    const duel_catalogue *items = &w.content->catalogue;
    const duel_fighter *you = &w.fighters[DUEL_CHALLENGER];
    cr_assert(you->health == 61 && you->stamina == 80 && duel_is_lame(w.content, you));
    cr_assert(duel_wears(you, duel_item_named(items, "gambeson")) &&
              duel_lies_at_feet(you, duel_item_named(items, "buckler")) &&
              duel_carried(you, duel_item_named(items, "potion")) == 2);
    cr_assert(w.log->tick == 43 && duel_whose_turn(challenge.match) == DUEL_CHALLENGER);
    cr_assert(w.fighters[1].action.verb == DUEL_REST && w.fighters[1].action.lands_at == 50);
    duel_challenge_free(&challenge);
    duel_ladder_close(&ladder);
    json_decref(document);
}
