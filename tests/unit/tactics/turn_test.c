/* Action points, movement, and the order of a round. */
#include "sortie.h"

Test(tactics_turn, the_hero_starts_with_20_health_3_ap_and_3_moves)
{
    EXPECT(SORTIE(0), "hero health = 20; ap = 3; hero moves = 3");
}

Test(tactics_turn, moving_spends_speed_and_no_ap_and_can_be_split_round_actions)
{
    sortie *s = SORTIE(0);
    sortie_play(s, "move 3 4; attack foe; move 4 3");
    EXPECT(s, "hero at = 4 3; hero moves = 0; ap = 2");
    EXPECT_REFUSAL(s, "move 4 2", "no movement left");
}

Test(tactics_turn, a_walk_is_in_four_directions_and_units_block_it)
{
    sortie *s = SORTIE(0);
    EXPECT_REFUSAL(s, "move 5 7", "too far");
    EXPECT_REFUSAL(s, "move 5 5", "too far");
    EXPECT_REFUSAL(s, "move 4 5", "that tile is blocked");
    EXPECT_REFUSAL(s, "move 3 12", "that is off the board");
    EXPECT_REFUSAL(s, "move 3 5", "already there");
}

Test(tactics_turn, ap_that_is_left_is_lost_and_the_next_turn_starts_full)
{
    sortie *s = SORTIE(0);
    sortie_play(s, "attack foe; move 3 4; end");
    EXPECT(s, "round = 1; ap = 3; hero moves = 3");
}

Test(tactics_turn, the_turn_ends_by_itself_only_when_ap_and_moves_are_both_spent)
{
    sortie *s = SORTIE(0);
    sortie_play(s, "attack foe; attack foe; attack foe");
    EXPECT(s, "round = 0; ap = 0");
    EXPECT_REFUSAL(s, "attack foe", "not enough AP");
    sortie_play(s, "move 0 5");
    EXPECT(s, "round = 1; ap = 3");
}

Test(tactics_turn, changing_the_held_item_is_free_and_changing_armour_costs_1_ap)
{
    sortie *s = SORTIE(.hero = "inventory: [iron_axe, shield, iron_boots]");
    sortie_play(s, "equip iron_axe; equip shield");
    EXPECT(s, "ap = 3; ac = 1");
    sortie_play(s, "equip iron_boots; attack foe; equip fist");
    EXPECT(s, "ap = 0; ac = 3; foe lost = 8");
}

Test(tactics_turn, a_creature_moves_and_then_attacks_once)
{
    sortie *s = SORTIE(.kind = "dummy", .foe = "at: [6, 5]");
    sortie_play(s, "end");
    EXPECT(s, "foe at = 4 5; foe attacked = 1; hero lost = 2");
}

Test(tactics_turn, creatures_act_in_the_order_of_the_list)
{
    sortie *s = SORTIE(.kind = "dummy", .hero = "health: 2", .others = "late 2 5 bot: NORMAL");
    sortie_play(s, "end");
    EXPECT(s, "foe attacked = 1; late attacked = 0; outcome = lost");
}

Test(tactics_turn, a_creature_attacks_before_its_poison_kills_it)
{
    sortie *s = SORTIE(.kind = "dummy", .foe = "health: 1, effects: {poison: 1}");
    sortie_play(s, "end");
    EXPECT(s, "hero lost = 2; outcome = won");
}

Test(tactics_turn, enemies_suffer_their_effects_before_the_hero_does)
{
    sortie *s =
        SORTIE(.hero = "health: 1, effects: {poison: 1}", .foe = "health: 1, effects: {poison: 1}");
    sortie_play(s, "end");
    EXPECT(s, "hero lost = 0; outcome = won");
}

Test(tactics_turn, the_heros_effects_come_before_tiles_and_tiles_before_tnt)
{
    sortie *s = SORTIE(.hero = "health: 2, max-health: 20, effects: {regeneration: 1}, "
                               "inventory: [tnt]",
                       .foe = "health: 3, at: [6, 5]", .tiles = "lava 3 5; lava 6 5");
    sortie_play(s, "use tnt foe; end");
    EXPECT(s, "hero health = 1; foe died lava = 1; foe lost = 3");
}

Test(tactics_turn, victory_needs_every_enemy_gone_but_no_ally)
{
    sortie *s = SORTIE(.foe = "health: 1", .others = "a 2 5 health: 1; pet 0 0 team: hero");
    sortie_play(s, "attack foe");
    EXPECT(s, "outcome = on");
    sortie_play(s, "attack a");
    EXPECT(s, "outcome = won; emeralds = 1");
}

Test(tactics_turn, the_third_and_later_kills_of_a_streak_pay_its_length_less_2)
{
    sortie *s = SORTIE(.others = "a 2 5 health: 1; b 2 4 health: 1; c 2 6 health: 1; "
                                 "d 3 4 health: 1");
    sortie_play(s, "attack a; attack b");
    EXPECT(s, "emeralds = 0");
    sortie_play(s, "attack c; end; attack d");
    EXPECT(s, "emeralds = 3");
}

Test(tactics_turn, each_stat_point_does_what_it_says)
{
    sortie *s = SORTIE(.hero = "inventory: [bow, arrow], stats: {speed: 4, ap: 4, melee-power: 1, "
                               "ranged-power: 2, ac: 1, vitality: 1, luck: 0, resourceful: 1}",
                       .foe = "health: 11");
    EXPECT(s, "hero moves = 4; ap = 4; ac = 1; hero health = 22");
    sortie_play(s, "attack foe; equip bow; attack foe");
    EXPECT(s, "foe lost fist = 2; foe lost bow = 9; emeralds = 2");
}

Test(tactics_turn, the_dead_neither_act_nor_are_targets)
{
    sortie *s = SORTIE(.kind = "dummy", .foe = "health: 1", .others = "far 9 9");
    sortie_play(s, "attack foe; end");
    EXPECT(s, "hero lost = 0");
    EXPECT_REFUSAL(s, "attack foe", "the target is dead");
    EXPECT_REFUSAL(s, "foe attack hero", "dead");
}
