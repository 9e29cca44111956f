#include "content/loading.h"

static void assert_fighter_refused(const char *keys, const char *wanted)
{
    char yaml[512];
    snprintf(yaml, sizeof yaml, "rules: pvp\nfighters:\n- name: a\n  %s\n- name: b\n", keys);
    assert_refused(yaml, wanted);
}

Test(schema, an_unknown_key_gets_its_place_and_the_nearest_valid_one)
{
    assert_fighter_refused("armour: []", "4:3: unknown key 'armour'; did you mean 'armor'?");
}

Test(schema, an_unknown_name_of_any_kind_gets_the_nearest_valid_one)
{
    assert_fighter_refused("hand: dimond_sword", "4:9: unknown item 'dimond_sword'; did you mean "
                                                 "'diamond_sword'?");
    assert_fighter_refused("bot: exprt", "unknown difficulty 'exprt'; did you mean 'expert'?");
    assert_fighter_refused("effects: {sped: 1}", "did you mean 'speed'?");
    assert_fighter_refused("hand: {item: stick, enchantments: {knokback: 1}}", "'knockback'?");
    assert_refused(TWO_FIGHTERS "arena: rign\n", "3:8: unknown arena 'rign'; did you mean 'ring'?");
    assert_refused(TWO_FIGHTERS "blocks: [{at: [0, 0, 0], block: obsidan}]", "mean 'obsidian'?");
    assert_refused("rules: pvb\n", "1:8: unknown rules 'pvb'; did you mean 'pvp'?");
}

Test(schema, a_mode_that_does_not_parse_is_an_error_that_lists_the_names)
{
    assert_refused(TWO_FIGHTERS "mode: fencing\n", "unknown mode 'fencing'; expected none, sword, "
                                                   "pot_pvp, uhc, crystal_pvp, mace_pvp or boxing");
}

Test(schema, a_number_out_of_range_says_the_range)
{
    assert_fighter_refused("food: 21", "4:9: expected a whole number from 0 to 20, found '21'");
    assert_fighter_refused("food: 2.5", "expected a whole number");
    assert_fighter_refused("health: 1,5", "found '1,5'");
}

Test(schema, nan_and_infinity_are_refused)
{
    assert_fighter_refused("health: .nan", "expected a number");
    assert_fighter_refused("at: [0, 0, inf]", "4:14: expected a number");
}

Test(schema, a_value_of_the_wrong_shape_says_what_was_expected)
{
    assert_fighter_refused("at: [1, 2]", "expected [x, y, z], found a list of 2");
    assert_fighter_refused("armor: iron_helmet", "expected a list of armour");
    assert_refused("rules: pvp\nfighters: {name: a}\n", "2:11: expected a list, found a map");
    assert_refused("", "expected a scenario");
}

Test(schema, a_missing_key_is_named)
{
    assert_refused("rules: pvp\nfighters: [{bot: hard}]\n", "2:12: 'name' is missing");
    assert_refused("fighters: []\n", "'rules' is missing");
}

Test(schema, a_colon_with_no_space_is_named_as_the_cause)
{
    assert_refused("rules: pvp\nfighters: [{name: a, bot:HARD}]\n", "put a space after the ':'");
}

Test(schema, control_characters_reach_neither_a_name_nor_a_message)
{
    assert_fighter_refused("team: \"\\e[2J\"", "no control characters, found '?[2J'");
}

Test(schema, a_file_from_a_later_version_is_refused)
{
    cr_assert_eq(final_hash("version: 1\n" TWO_FIGHTERS), final_hash(TWO_FIGHTERS));
    assert_refused("version: 2\n" TWO_FIGHTERS "key-of-the-future: 1\n",
                   "1:10: this file is version 2");
}
