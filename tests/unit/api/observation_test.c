#include "api/embedding.h"

Test(api_observation, every_fighter_has_a_name_a_team_and_health)
{
    const char *names[] = {"rookie", "zombie", "wolf", "Berengar"};
    const int counts[] = {2, 4, 7, 2};
    bout *b;
    UNDER_EACH_RULE_SET(b) {
        fray_fighter second = described(b->match, 1);
        cr_assert_str_eq(second.name, names[rule_set]);
        cr_assert_eq(second.team, strcmp(second.name, "wolf") == 0 ? 0 : 1);
        cr_assert(second.health > 0 && second.health == second.max_health);
        cr_assert(fray_match_fighter(b->match, counts[rule_set] - 1, &second));
        cr_assert_not(fray_match_fighter(b->match, counts[rule_set], &second));
    }
}

Test(api_observation, nothing_is_said_of_one_who_is_not_there)
{
    const int strangers[] = {FRAY_NOBODY, 7, 64, INT32_MAX, INT32_MIN};
    bout *b;
    UNDER_EACH_RULE_SET(b)
        for (size_t i = 0; i < sizeof strangers / sizeof *strangers; i++) {
            cr_assert_not(fray_match_fighter(b->match, strangers[i], &(fray_fighter){0}));
            cr_assert_not(fray_match_observe(b->match, strangers[i], &(fray_observation){0},
                                             sizeof(fray_observation)));
            cr_assert_null(item_called(b->match, strangers[i], "shield").name);
            cr_assert_eq(fray_match_effect(b->match, strangers[i], "speed"), 0);
        }
}

Test(api_observation, what_is_held_and_worn_is_seen)
{
    const char *weapons[] = {"diamond_sword", "iron_sword", "iron_sword", "sword"};
    const char *boots[] = {"diamond_boots", "leather_boots", "leather_boots", "leather_boots"};
    bout *b;
    UNDER_EACH_RULE_SET(b) {
        cr_assert_str_eq(observed(b->match, 0).hand, weapons[rule_set]);
        cr_assert_str_eq(observed(b->match, 0).offhand, "shield");
        cr_assert(item_called(b->match, 0, weapons[rule_set]).equipped);
        fray_item worn = item_called(b->match, 0, boots[rule_set]);
        cr_assert(worn.equipped && worn.count == 1 && worn.slot == 0);
    }
}

Test(api_observation, what_is_carried_has_its_count_and_slot)
{
    fray_match *match =
        duel("hand: bow, inventory: [{item: arrow, count: 9}, {item: potion, potion: healing}]", "")
            ->match;
    fray_item arrows = item_called(match, 0, "arrow");
    cr_assert(arrows.count == 9 && arrows.slot == 2 && !arrows.equipped && !arrows.potion);
    cr_assert_str_eq(item_called(match, 0, "potion").potion, "healing");
    cr_assert_eq(item_called(example_named("tactics_ford")->match, 0, "arrow").count, 6);
    cr_assert_eq(item_called(example_named("duel_giant")->match, 0, "potion").count, 2);
}

Test(api_observation, an_older_struct_is_not_overrun_and_a_newer_one_ends_in_zeros)
{
    fray_match *match = duel("hand: bow", "")->match;
    struct {
        fray_observation known;
        int added;
    } newer = {.known.food = -1, .added = -1};
    fray_match_observe(match, 0, &newer.known, offsetof(fray_observation, food));
    cr_assert(newer.known.hand && newer.known.food == -1);
    fray_match_observe(match, 0, &newer.known, sizeof newer);
    cr_assert(newer.known.food == 20 && newer.added == 0);
}

Test(api_observation, in_real_time_the_body_is_seen_as_commands_move_it)
{
    bout *b = duel("hand: iron_sword, offhand: shield, absorption: 4", "");
    fray_observation alex = observed(b->match, 0);
    cr_assert(alex.on_ground && alex.charge == 1 && alex.absorption == 4 && !alex.action);
    ASSERT_ABOUT(alex.eye.y, 1.62);

    play(b, "alex attack steve");
    cr_assert_lt(observed(b->match, 0).charge, 0.2);
    cr_assert_gt(observed(b->match, 1).invulnerable_ticks, 0);

    play(b, "alex look 90 10; alex hold forward sprint; wait 30");
    alex = observed(b->match, 0);
    cr_assert(alex.yaw == 90 && alex.pitch == 10 && alex.sprinting);
    ASSERT_NEAR(alex.velocity.x * FRAY_TICKS_PER_SECOND, -5.612, 0.01);

    play(b, "alex release forward sprint; alex slot 3; alex hold sneak use; wait 2");
    alex = observed(b->match, 0);
    cr_assert(alex.sneaking && alex.shield_up && alex.selected_slot == 3 && !alex.hand);
    cr_assert_str_eq(alex.action, "shield");
}

Test(api_observation, a_projectile_is_an_entity_until_it_lands)
{
    bout *b = duel("", "hand: ender_pearl");
    fray_entity pearl;
    play(b, "steve look 0 -30; steve use");
    cr_assert(fray_match_entity(b->match, 0, &pearl, sizeof pearl));
    cr_assert_str_eq(pearl.kind, "ender_pearl");
    cr_assert(pearl.owner == 1 && pearl.at.z > 2.5 && pearl.velocity.z > 1);
    cr_assert_eq(pearl.id, LAST_EVENT(b, FRAY_EVENT_SPAWN).entity.id);
    play(b, "wait 100");
    cr_assert_not(fray_match_entity(b->match, 0, &pearl, sizeof pearl));
    UNDER_EACH_RULE_SET(b)
        cr_assert_not(fray_match_entity(b->match, 0, &pearl, sizeof pearl));
}

Test(api_observation, a_block_is_seen_as_it_is_now)
{
    bout *b = duel("hand: obsidian", "");
    cr_assert_str_eq(fray_match_block(b->match, 2, 0, 0), "air");
    play(b, "alex use on 2 -1 0");
    cr_assert_str_eq(fray_match_block(b->match, 2, 0, 0), "obsidian");
    UNDER_EACH_RULE_SET(b) {
        cr_assert_null(fray_match_block(b->match, INT32_MAX, INT32_MAX, INT32_MAX));
        cr_assert_null(fray_match_block(b->match, INT32_MIN, INT32_MIN, INT32_MIN));
    }
    cr_assert_str_eq(fray_match_block(example_named("mmo_hunt")->match, 0, 0, 0), "air");
    cr_assert_null(fray_match_block(example_named("duel_knights")->match, 0, 0, 0));
}

Test(api_observation, an_effect_has_its_level_and_a_status_its_stacks)
{
    fray_match *match = duel("effects: {speed: 2}", "")->match;
    cr_assert_eq(fray_match_effect(match, 0, "speed"), 2);
    cr_assert_eq(fray_match_effect(match, 1, "speed"), 0);
    bout *b;
    UNDER_EACH_RULE_SET(b)
        cr_assert_eq(fray_match_effect(b->match, 0, "no such effect"), 0);

    b = match_of(
        "rules: mmo\nscript: [wait 9]\n"
        "combat: {dodge: {enabled: false}, mobs: {hostile: {HUSK: {inflicts: {bleed: 1}}}}}\n"
        "fighters: [{name: a, at: [0, 0, 0]}, {name: b, kind: husk, at: [0, 0, 1]}]");
    play(b, "b attack a");
    cr_assert_eq(fray_match_effect(b->match, 0, "bleed"), 1);
}

Test(api_observation, under_the_mmo_rules_the_weapon_and_level_are_seen)
{
    fray_observation hero = observed(example_named("mmo_hunt")->match, 0);
    cr_assert_str_eq(hero.damage_type, "SHARP");
    cr_assert_str_eq(hero.identity, "SWORD");
    cr_assert_eq(hero.level, 5);
    cr_assert_null(observed(example_named("pvp_sword")->match, 0).damage_type);
}

Test(api_observation, in_tactics_the_board_and_what_is_left_of_the_turn_are_seen)
{
    fray_match *match =
        match_of("rules: tactics\ntiles: [{at: [5, 1], tile: lava}]\nfighters:\n"
                 "- {name: hero, at: [2, 2], stats: {speed: 3, ap: 4}, effects: {strength: 2}}\n"
                 "- {name: post, kind: dummy, at: [9, 9]}")
            ->match;
    tell(match, 0, "move 3 2");
    run_for(match, 1);
    cr_assert(described(match, 0).at.x == 3 && described(match, 0).at.y == 2);
    cr_assert(observed(match, 0).moves == 2 && observed(match, 0).action_points == 4);
    cr_assert_eq(fray_match_effect(match, 0, "strength"), 2);
    cr_assert_str_eq(fray_match_block(match, 5, 1, 0), "lava");
    cr_assert_null(fray_match_block(match, 12, 1, 0));
}

Test(api_observation, in_a_duel_a_blow_is_seen_while_it_is_wound_up)
{
    fray_match *match = match_of("rules: duel\nfighters:\n"
                                 "- {name: ann, hand: sword, at: [0, 0, 0]}\n"
                                 "- {name: bo, bot: none, at: [4, 0, 0]}")
                            ->match;
    int rested = observed(match, 0).stamina;
    tell(match, 0, "chop high-left of bo");
    while (!event_by(match, FRAY_EVENT_DUEL, 0) && fray_match_step(match))
        continue;
    const fray_event *wind_up = event_by(match, FRAY_EVENT_DUEL, 0);
    fray_observation ann = observed(match, 0);
    cr_assert_str_eq(ann.action, "chop");
    cr_assert_str_eq(ann.aim, "high-left");
    cr_assert_eq(fray_match_result(match).ticks + ann.action_ticks,
                 wind_up->tick + wind_up->duel.amount);
    cr_assert_lt(ann.stamina, rested);
}
