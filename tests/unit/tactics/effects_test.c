/* Buffs and debuffs. */
#include "sortie.h"

Test(tactics_effects, each_does_to_the_hero_what_its_row_says)
{
    static const struct {
        const char *effects, *commands, *result;
    } table[] = {
        {"speed: 1", "", "hero moves = 5"},
        {"speed: 2", "", "hero moves = 7"},
        {"strength: 1", "attack foe", "foe lost = 11"},
        {"strength: 2", "attack foe", "foe lost = 14"},
        {"resistance: 1", "foe attack hero", "hero lost = 3"},
        {"resistance: 2", "foe attack hero", "hero lost = 1"},
        {"resistance: 4", "foe attack hero", "hero lost = 1"},
        {"regeneration: 1", "end; end; end; end", "hero health = 16"},
        {"fire_resistance: 1, burning: 1", "move 3 4; end", "hero lost = 0"},
        {"absorption: 1", "foe attack hero", "hero health = 9; hero effect absorption = none"},
        {"luck: 2", "", "hero stat luck = 2"},
        {"slow_falling: 1", "husk attack hero", "hero at = 3 5"},
        {"slow_falling: 0", "husk attack hero", "hero at = 3 4"},
        {"haste: 1", "", "ap = 4"},
        {"water_breathing: 1", "attack foe", "foe lost = 10"},
        {"poison: 1", "end; end; end; end", "hero lost = 3"},
        {"slowness: 1", "", "hero moves = 2"},
        {"weakness: 1", "attack foe", "foe lost = 6"},
        {"wither: 1", "end; end; end; end", "hero lost = 6"},
        {"burning: 1", "end; end; end; end", "hero lost = 3"},
        {"mining_fatigue: 1", "", "ap = 2"},
        {"levitation: 1", "", "hero moves = 2"},
        {"soaked: 1", "", "hero moves = 2"},
        {"stun: 1", "", "hero moves = 0; ap = 0"},
    };
    FOR_EACH_ROW(row, table) {
        sortie *s = SORTIE_FOR(
            row->effects,
            sortie_text("hand: trident, health: 10, max-health: 20, effects: {%s}", row->effects),
            "stats: {attack: 5}", .others = "husk 3 6 kind: husk", .tiles = "lava 3 4");
        sortie_play(s, "%s", row->commands);
        EXPECT(s, "%s", row->result);
    }
}

Test(tactics_effects, blindness_takes_2_range_and_darkness_1_but_neither_the_last)
{
    static const struct {
        const char *effects;
        int range;
    } table[] = {{"blindness: 1", 1}, {"darkness: 1", 2}, {"blindness: 1, darkness: 1", 1}};
    FOR_EACH_ROW(row, table) {
        sortie *s = SORTIE_FOR(
            row->effects, sortie_text("hand: bow, inventory: [arrow], effects: {%s}", row->effects),
            sortie_text("at: [%d, 5]", 3 + row->range),
            .others = sortie_text("far 3 %d", 6 + row->range));
        EXPECT_REFUSAL(s, "attack far", "out of range");
        sortie_play(s, "attack foe");
    }
}

Test(tactics_effects, poison_takes_1_and_the_amplifier_and_a_twentieth_from_a_creature)
{
    static const struct {
        int level, health, lost;
    } table[] = {{1, 10, 2}, {1, 39, 2}, {1, 100, 6}, {3, 100, 8}};
    FOR_EACH_ROW(row, table) {
        sortie *s =
            SORTIE_FOR(sortie_text("level %d of %d", row->level, row->health), "",
                       sortie_text("health: %d, effects: {poison: %d}", row->health, row->level));
        sortie_play(s, "end");
        EXPECT(s, "foe lost = %d", row->lost);
    }
}

Test(tactics_effects, the_heros_poison_is_configurable)
{
    sortie *s = SORTIE(.hero = "effects: {poison: 1}",
                       .content = "effects: {poison: {abilities: {sicken: {amount: 4}}}}");
    sortie_play(s, "end");
    EXPECT(s, "hero lost = 4");
}

Test(tactics_effects, wither_on_a_creature_adds_the_turns_left_and_so_tapers)
{
    sortie *s = SORTIE(.foe = "effects: {wither: 2}");
    sortie_play(s, "end");
    EXPECT(s, "foe lost = %d", 3 + 1 + 1 + 5);
    sortie_play(s, "end; end; end");
    EXPECT(s, "foe lost = %d", 10 + 9 + 8);
}

Test(tactics_effects, enemies_skip_an_invisible_hero_but_still_attack_allies)
{
    sortie *s = SORTIE(.hero = "effects: {invisibility: 1}", .kind = "dummy");
    sortie_play(s, "end");
    EXPECT(s, "foe attacked = 0");
    s = SORTIE(.hero = "effects: {invisibility: 1}", .kind = "dummy",
               .others = "pet 6 5 team: hero");
    sortie_play(s, "end");
    EXPECT(s, "pet lost = 2; hero lost = 0");
}

Test(tactics_effects, a_confused_creature_goes_for_a_teammate_at_random)
{
    sortie *s = SORTIE(.kind = "dummy", .foe = "effects: {confusion: 1}", .others = "a 5 5; b 4 4");
    EXPECT_RATE(s, "end", "a lost = 2; hero lost = 0", 50);
    EXPECT_RATE(s, "end; end", "hero lost = 2", 100);
}

Test(tactics_effects, a_confused_hero_may_hit_an_ally_in_reach)
{
    sortie *s = SORTIE(.hero = "effects: {confusion: 1}", .others = "pet 2 5 team: hero");
    EXPECT_RATE(s, "attack foe", "pet lost = 1; foe lost = 0", 50);
}

Test(tactics_effects, nothing_slows_an_enemy_below_1)
{
    EXPECT(SORTIE(.foe = "effects: {slowness: 5, soaked: 1}"), "foe speed = 1");
}

Test(tactics_effects, one_given_after_the_heros_turn_lasts_its_full_turns)
{
    sortie *s = SORTIE(.kind = "stray", .foe = "at: [6, 5], health: 1", .hero = "hand: crossbow",
                       .others = "far 11 11");
    sortie_play(s, "end; attack foe");
    EXPECT(s, "hero moves = 2");
    sortie_play(s, "end");
    EXPECT(s, "hero moves = 2");
    sortie_play(s, "end");
    EXPECT(s, "hero moves = 3");
}

Test(tactics_effects, regeneration_given_after_the_heros_turn_still_pulses_3_times)
{
    sortie *s = SORTIE(.hero = "health: 1, max-health: 20, offhand: totem", .kind = "dummy");
    sortie_play(s, "end");
    EXPECT(s, "hero effect regeneration = 1 for 2");
}

Test(tactics_effects, a_second_dose_keeps_the_higher_level_and_the_longer_time)
{
    sortie *s = SORTIE(.hero = "effects: {speed: {level: 2, turns: 1}}, inventory: [speed_potion]");
    sortie_play(s, "use speed_potion");
    EXPECT(s, "hero effect speed = 2 for 5");
}
