/* What opponents do. How often they win is tested through `fray sim`, in tests/play. */
#include "duel/spar.h"

#include "duel/space.h"

/* An expert with no patience, so that it shows one habit at a time. */
#define EXPERT "bot: {difficulty: expert, patience: 0}"

static const fray_event *first_wind_up_of(const spar *s, int seat, const char *name)
{
    const fray_event *e;
    for (int i = 0; (e = spar_own(s, FRAY_DUEL_WIND_UP, i)); i++)
        if (e->source == seat && strcmp(e->duel.name, name) == 0)
            break;
    return e;
}

Test(duel_bots, read_a_slow_wind_up_strike_meanwhile_and_guard_in_time)
{
    spar *s = spar_script("hand: war_hammer, stats: {wisdom: 20}", "hand: blade, " EXPERT,
                          "ann crush head");
    cr_assert_eq(spar_fighter(s, SPAR_BOB)->health, 1000);
    cr_assert_lt(spar_fighter(s, SPAR_ANN)->health, 1000);
    cr_assert_str_eq(spar_event(s, FRAY_EVENT_TECHNIQUE, 0)->technique, "stop-hit");
}

Test(duel_bots, block_what_a_shield_can_take)
{
    spar *s = spar_script("stats: {wisdom: 11}, hand: mace",
                          "offhand: tower_shield, stats: {wisdom: 5}, " EXPERT, "ann crush chest");
    cr_assert_not_null(spar_event(s, FRAY_EVENT_BLOCK, 0));
}

Test(duel_bots, keep_their_weapons_distance)
{
    cr_assert_not_null(first_wind_up_of(spar_script("", "hand: dagger, " EXPERT, "wait 15"),
                                        SPAR_BOB, "approach"));
    cr_assert_not_null(
        first_wind_up_of(spar_script("", "hand: spear, " EXPERT, "wait 15"), SPAR_BOB, "retreat"));
}

Test(duel_bots, aim_at_the_gap_in_the_armour)
{
    spar *s = spar_script("armor: [mail_shirt, gauntlets, mail_leggings]", "hand: sword, " EXPERT,
                          "wait 100");
    for (int i = 0; i < 3; i++)
        cr_assert_str_eq(spar_hit(s, i).part, "head");
}

Test(duel_bots, rest_drink_and_draw_a_spare_weapon)
{
    spar *s =
        spar_script("health: 100000",
                    "health: 20, max-health: 100, inventory: [potion, sword], " EXPERT, "wait 600");
    cr_assert(spar_own(s, FRAY_DUEL_USE, 0) && spar_own(s, FRAY_DUEL_EQUIP, 0) &&
              spar_own(s, FRAY_DUEL_REST, 0));
}

Test(duel_bots, draw_the_spare_weapon_that_suits_the_foes_armour)
{
    static const char plate[] = "armor: [helm, breastplate, vambraces, gauntlets, greaves]";
    spar *s = spar_script(plate, "inventory: [dagger, mace], " EXPERT, "wait 15");
    cr_assert_str_eq(spar_own(s, FRAY_DUEL_EQUIP, 0)->duel.item, "mace");
}

Test(duel_bots, give_up_a_cramped_bow_only_for_something_better)
{
    static const char plate[] = "armor: [helm, breastplate, vambraces, gauntlets, greaves]";
    spar *s = spar_script(plate, "hand: longbow, inventory: [arrow, dagger], " EXPERT, "wait 15");
    cr_assert_null(spar_own(s, FRAY_DUEL_EQUIP, 0));
    s = spar_script("", "hand: bow, inventory: [arrow, longsword], " EXPERT, "wait 15");
    cr_assert_str_eq(spar_own(s, FRAY_DUEL_EQUIP, 0)->duel.item, "longsword");
}

Test(duel_bots, trade_blows_where_a_guard_would_save_less_than_it_costs)
{
    /* A dodge would halve a chop at the chest, and take the time of a whole chop of its own. */
    spar *s = spar_script("hand: longsword, stats: {wisdom: 12}", "hand: longsword, " EXPERT,
                          "ann chop chest");
    cr_assert_str_eq(spar_wind_up(s, 1).name, "chop");
}

Test(duel_bots, a_patient_one_lets_a_foe_commit_itself_first)
{
    spar *s = spar_script("stats: {wisdom: 8}",
                          "hand: mace, bot: {difficulty: expert, patience: 100}", "ann chop");
    cr_assert_eq(spar_own(s, FRAY_DUEL_WIND_UP, 0)->source, SPAR_ANN);
    cr_assert_str_eq(spar_event(s, FRAY_EVENT_TECHNIQUE, 0)->technique, "hold-back");
}

Test(duel_bots, the_giant_throws_a_climber_off_who_climbs_again)
{
    spar *s = spar_run(spar_load("fighters: [{name: a, hand: sword, health: 500, bot: expert}, "
                                 "{name: b, kind: giant, bot: hard}]"),
                       1);
    cr_assert(spar_own(s, FRAY_DUEL_THROW, 0) && spar_own(s, FRAY_DUEL_CLIMB, 1));
    cr_assert_eq(fray_match_result(s->match).winner, 0);
}

Test(duel_bots, no_creature_at_any_difficulty_is_ever_refused)
{
    const node *kinds = duel_setup_of(spar_script("", "", "")->match)->content.creatures;
    char names[32][32];
    size_t count = 0;
    for (size_t i = 0; i < kinds->count; i++)
        if (!node_get(kinds->values[i], "alive"))
            snprintf(names[count++], sizeof names[0], "%s", kinds->keys[i]->text);
    for (size_t a = 0; a < count; a++) {
        for (size_t b = a; b < count; b++) {
            spar *s =
                spar_load("time-limit: 1000\nclock: %s\nfighters: [{name: a, kind: %s, bot: %s}, "
                          "{name: b, kind: %s, bot: %s, at: [15, 0, 0]}]",
                          (a + b) % 3 ? "wisdom" : "debt", names[a], duel_difficulty_names[b % 4],
                          names[b], duel_difficulty_names[a % 4]);
            cr_assert_str_eq(spar_refusal(spar_run(s, a)), "", "%s, %s", names[a], names[b]);
        }
    }
}

Test(duel_match, a_seed_gives_one_fight_which_a_clone_plays_on)
{
    spar *s =
        spar_load("fighters: [{name: a, kind: knight, bot: hard}, {name: b, kind: duellist}]");
    uint64_t other = fray_match_hash(spar_run(s, 4)->match);
    uint64_t whole = fray_match_hash(spar_run(s, 3)->match);
    cr_assert_neq(whole, other);
    fray_match_reset(s->match, 3);
    for (int i = 0; i < 10; i++)
        fray_match_step(s->match);
    fray_match *clone = fray_match_clone(s->match, NULL);
    while (fray_match_step(clone))
        ;
    cr_assert_eq(fray_match_hash(clone), whole);
    fray_match_free(clone);
}

Test(duel_match, the_time_limit_is_a_draw)
{
    fray_result result = fray_match_result(
        spar_run(spar_load("time-limit: 77\nfighters: [{name: a}, {name: b}]"), 1)->match);
    cr_assert(result.ticks == 77 && result.winner == FRAY_NOBODY);
}

Test(duel_match, a_slash_through_the_fullest_crowd_in_full_armour_loses_no_event)
{
    char crowd[4000] = "";
    for (int i = 1; i < DUEL_MAX_FIGHTERS; i++)
        snprintf(crowd + strlen(crowd), sizeof crowd - strlen(crowd),
                 "- {name: k%d, kind: knight, hand: shield, offhand: shield, health: 1000, at: [1, "
                 "0, 0],\n"
                 "   armor: [gambeson, mail_shirt, vambraces]}\n",
                 i);
    spar *s = spar_run(spar_load("fighters:\n- {name: a, hand: sword, stats: {strength: 600}}\n%s"
                                 "script: [a slash left arm of k1]",
                                 crowd),
                       1);
    cr_assert_not_null(spar_own(s, FRAY_DUEL_DROP, DUEL_MAX_FIGHTERS - 2));
}
