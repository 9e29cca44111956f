/* Faults that other games have shipped. random_play_test.c has the two that need a long run: an
 * effect that is never read, and two things on one tile. */
#include "sortie.h"

Test(tactics_faults, a_2x2_spider_under_two_tiles_of_a_mace_blast_loses_7_once)
{
    sortie *s = SORTIE(.hero = "hand: mace", .others = "spider 4 3 kind: spider");
    sortie_play(s, "attack foe");
    EXPECT(s, "spider lost = 7");
}

Test(tactics_faults, no_area_lands_on_a_large_unit_once_for_each_tile)
{
    sortie *s = SORTIE(.hero = "inventory: [tnt, splash_harming_potion]",
                       .foe = "kind: spider, at: [6, 5]", .tiles = "lava 6 5; lava 6 6; lava 7 5");
    sortie_play(s, "use tnt 6 5; use splash_harming_potion 6 5; end");
    EXPECT(s, "foe lost tnt = 8; foe lost harming_potion = 3; foe lost lava = 3");
}

Test(tactics_faults, the_last_enemy_burning_to_death_wins_at_once_and_pays_once)
{
    sortie *s = SORTIE(.hero = "hand: blaze_rod", .foe = "health: 9", .tiles = "lava 4 5");
    sortie_play(s, "attack foe; end");
    EXPECT(s, "outcome = won; emeralds = 1; round = 0; foe died = 1");
    cr_expect(fray_match_result(s->match).over);
    cr_expect_eq(fray_match_result(s->match).winner, HERO_SIDE);
}

Test(tactics_faults, every_way_of_killing_the_last_enemy_wins_at_once)
{
    static const struct {
        const char *name, *hero, *others, *tiles, *commands;
    } ways[] = {
        {"thorns", "armor: [{item: iron_boots, enchantments: {thorns: 1}}]", "", "",
         "foe attack hero"},
        {"an ally", "", "rex 5 5 kind: wolf, team: hero, bot: EASY", "", "end"},
        {"a tile", "", "", "fire 4 5", "end"},
        {"tnt", "inventory: [tnt]", "", "", "use tnt 5 5; end"},
        {"a collision", "inventory: [snowball]", "", "wall 5 5", "use snowball foe"},
    };
    FOR_EACH_ROW(row, ways) {
        sortie *s = SORTIE_FOR(row->name, row->hero, "health: 1", .others = row->others,
                               .tiles = row->tiles);
        sortie_play(s, "%s", row->commands);
        EXPECT(s, "outcome = won; emeralds = 1; round = 0");
    }
}

Test(tactics_faults, a_dodged_or_blocked_hit_brings_no_slowness_push_or_thorns)
{
    static const char *const saves[] = {"ac: 50", "evasion-percent: 100", "block-percent: 100"};
    FOR_EACH_ROW(save, saves) {
        sortie *s = SORTIE_FOR(
            *save,
            sortie_text("armor: [{item: iron_boots, enchantments: {thorns: 3}}], stats: {%s}",
                        *save),
            "kind: husk", .others = "stray 3 2 kind: stray",
            .content = "rules: {min-dodge-percent: 0, max-dodge-percent: 100}");
        sortie_play(s, "foe attack hero; stray attack hero");
        EXPECT(s, "hero lost = 0; hero at = 3 5; hero effect slowness = none; "
                  "hero effect weakness = none; foe lost = 0; stray lost = 0");
    }
}

Test(tactics_faults, a_feral_streak_ends_with_its_fight)
{
    sortie *s = SORTIE(.hero = sortie_text("hand: golden_sword, %s", sortie_motley("trim: wild")),
                       .others = "weak 2 5 health: 1");
    sortie_play(s, "attack weak; attack foe");
    EXPECT(s, "foe lost = 11");
    sortie_restart(s, 1);
    sortie_play(s, "attack foe");
    EXPECT(s, "foe lost = 9");
}

Test(tactics_faults, one_endermans_frenzy_is_its_own)
{
    sortie *s = SORTIE(.foe = "kind: enderman, health: 9, max-health: 18",
                       .others = "twin 9 9 kind: enderman");
    sortie_play(s, "attack foe");
    EXPECT(s, "foe effect frenzy = 1; twin effect frenzy = none");
}

Test(tactics_faults, speed_drunk_after_moving_3_tiles_gives_2_more_now)
{
    sortie *s = SORTIE(.hero = "inventory: [speed_potion, haste_potion]");
    sortie_play(s, "move 3 2; use speed_potion; use haste_potion");
    EXPECT(s, "hero moves = 2; ap = 2");
}

Test(tactics_faults, a_large_unit_is_not_pushed_half_onto_an_obstacle_or_a_unit)
{
    sortie *s =
        SORTIE(.hero = "inventory: [wind_charge]", .foe = "kind: hoglin", .tiles = "obstacle 7 6");
    sortie_play(s, "use wind_charge foe");
    EXPECT(s, "foe at = 5 5");
    s = SORTIE(.hero = "inventory: [wind_charge]", .foe = "kind: hoglin", .others = "other 7 6");
    sortie_play(s, "use wind_charge foe");
    EXPECT(s, "foe at = 5 5");
}

Test(tactics_faults, an_off_hand_totem_saves_from_every_cause_and_one_is_spent)
{
    static const struct {
        const char *name, *effects, *tiles, *commands;
    } causes[] = {
        {"a blow", "", "", "foe attack hero"}, {"tnt", "", "", "use tnt 3 5; end"},
        {"fire", "", "fire 3 4", "move 3 4"},  {"burning", "burning: 1", "", "end"},
        {"poison", "poison: 1", "", "end"},    {"a pearl", "", "", "use ender_pearl 3 3"},
    };
    FOR_EACH_ROW(row, causes) {
        sortie *s = SORTIE_FOR(row->name,
                               sortie_text("health: 1, max-health: 20, offhand: totem, inventory: "
                                           "[totem, tnt, ender_pearl], effects: {%s}",
                                           row->effects),
                               .tiles = row->tiles);
        sortie_play(s, "%s", row->commands);
        EXPECT(s, "hero health = 20; hero died = 0; item totem_of_undying = 1");
    }
}

Test(tactics_faults, a_totem_brings_the_hero_back_out_of_the_void)
{
    sortie *s = SORTIE(.hero = "offhand: totem", .foe = "kind: husk", .tiles = "void 2 5");
    sortie_play(s, "foe attack hero");
    EXPECT(s, "hero health = 20; hero at = 3 5; item totem_of_undying = 0");
}

Test(tactics_faults, a_web_thrown_through_a_wall_is_refused_and_costs_nothing)
{
    sortie *s = SORTIE(.hero = "inventory: [cobweb]", .foe = "at: [5, 5]", .tiles = "wall 4 5");
    uint64_t dice = s->b.state->dice.state;
    EXPECT_REFUSAL(s, "use cobweb foe", "an obstacle is in the way");
    EXPECT(s, "item cobweb = 1; ap = 3");
    cr_expect_eq(s->b.state->dice.state, dice);
}
