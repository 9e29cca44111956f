#include "content/loading.h"
#include "support/bout.h"

static double gap_between(const bout *b, const char *one, const char *other)
{
    return flat_length(vec3_sub(position_of(b, one), position_of(b, other)));
}

static const char *item_in(const bout *b, const char *name, int slot)
{
    const realtime_content *content = pvp_setup_of(b->scenario)->world.content;
    return type_of(content, &fighter_named(b, name)->slots[slot])->name;
}

Test(scenario, fighters_start_twelve_blocks_apart_unless_placed)
{
    ASSERT_ABOUT(gap_between(bout_of("fighters: [{name: a}, {name: b}]"), "a", "b"), 12);
    bout *one_placed = bout_of("fighters: [{name: a}, {name: b, at: [40, 0, 7]}]");
    ASSERT_ABOUT(gap_between(one_placed, "a", "b"), 12);
    bout *three = bout_of("fighters: [{name: a}, {name: b}, {name: c}]");
    ASSERT_NEAR(gap_between(three, "a", "c"), 12, 0.01);
}

Test(scenario, fighters_start_facing_their_nearest_opponent_and_not_a_friend)
{
    bout *b = bout_of("fighters:\n- {name: a, team: us, at: [0, 0, 0]}\n"
                      "- {name: friend, team: us, at: [0, 0, 1]}\n"
                      "- {name: far, at: [9, 0, 0]}\n- {name: near, at: [-5, 0, 0]}");
    ASSERT_ABOUT(body_of(b, "a")->yaw, 90);
}

Test(scenario, fighters_start_charged_fed_without_saturation_and_at_rest)
{
    bout *b = duel("hand: diamond_axe", "");
    const fighter *alex = fighter_named(b, "alex");
    cr_assert(alex->hunger.food == 20 && alex->hunger.saturation == 0 && alex->body.on_ground);
    ASSERT_ABOUT(alex->body.velocity.y, -0.0784);
    play(b, "alex attack steve");
    ASSERT_ABOUT(damage_to(b, "steve"), 9);
}

Test(scenario, one_who_starts_in_the_air_has_no_speed_yet)
{
    const body *b = body_of(bout_of("fighters: [{name: a, at: [0, 5, 0]}]"), "a");
    cr_assert(!b->on_ground && b->velocity.y == 0);
}

Test(scenario, one_who_was_not_placed_starts_on_top_of_any_blocks)
{
    bout *b = bout_of("fighters: [{name: a}, {name: b}]\n"
                      "blocks: [{at: [-9, 0, -9], to: [9, 0, 0], block: oak_slab}]");
    cr_assert(position_of(b, "a").y == 0.5 && position_of(b, "b").y == 0);
}

Test(scenario, a_crowd_starts_apart_and_inside_the_walls_of_a_built_in_arena)
{
    for (int count = 3; count <= MAX_FIGHTERS; count += count < 16 ? 1 : 24) {
        char fighters[1024] = "";
        for (int i = 0, used = 0; i < count; i++)
            used += snprintf(fighters + used, sizeof fighters - used, "{name: f%d},", i);
        bout *b = bout_of("arena: %s\nfighters: [%s]", count % 2 ? "ring" : "courtyard", fighters);
        for (int i = 0; i < count; i++) {
            const body *one = &pvp_fighter(b->match, i)->body;
            vec3 at = one->position;
            cr_assert(one->on_ground && fabs(at.x - 0.5) < 15.5 && fabs(at.z - 0.5) < 15.5);
            for (int k = 0; k < i; k++)
                cr_assert_not(
                    boxes_overlap(body_box(one), body_box(&pvp_fighter(b->match, k)->body)));
        }
    }
}

Test(scenario, nobody_is_given_a_spawn_that_another_was_placed_on)
{
    bout *b = bout_of("arena: ring\nfighters: [{name: a, at: [0.5, 0, 6.5]}, {name: b}]");
    ASSERT_ABOUT(gap_between(b, "a", "b"), 12);
}

Test(scenario, one_with_no_floor_to_start_on_is_an_error)
{
    assert_refused(TWO_FIGHTERS "content: {arenas: {flat: {ground: air}}}",
                   "2:12: found no free floor for 'a' to start on");
}

Test(scenario, health_is_also_the_maximum_unless_max_health_is_given)
{
    bout *b = duel("health: 50", "health: 5, max-health: 30");
    cr_assert(fighter_named(b, "alex")->max_health == 50 && health_of(b, "alex") == 50);
    cr_assert(fighter_named(b, "steve")->max_health == 30 && health_of(b, "steve") == 5);
}

Test(scenario, none_and_sword_dress_in_protection_iv_diamond_with_sword_and_shield)
{
    const char *const worn[] = {"diamond_helmet", "diamond_chestplate", "diamond_leggings",
                                "diamond_boots"};
    for (int i = 0; i < 2; i++) {
        bout *b = bout_of("mode: %s\nfighters: [{name: a}]", i ? "SWORD" : "NONE");
        cr_assert_str_eq(item_in(b, "a", 0), "diamond_sword");
        cr_assert_str_eq(item_in(b, "a", 1), "air");
        cr_assert_str_eq(item_in(b, "a", SLOT_OFFHAND), "shield");
        for (int slot = SLOT_HEAD; slot <= SLOT_FEET; slot++) {
            cr_assert_str_eq(item_in(b, "a", slot), worn[slot - SLOT_HEAD]);
            cr_assert_eq(fighter_named(b, "a")->slots[slot].enchantments[ENCHANT_PROTECTION], 4);
        }
    }
}

Test(scenario, a_mode_gives_no_kit_to_one_who_lists_gear)
{
    bout *b = bout_of("mode: sword\nfighters: [{name: a, hand: stick}]");
    cr_assert_str_eq(item_in(b, "a", 0), "stick");
    cr_assert_str_eq(item_in(b, "a", SLOT_HEAD), "air");
}

Test(scenario, without_a_mode_fighters_have_only_what_they_list)
{
    cr_assert_str_eq(item_in(bout_of("fighters: [{name: a, bot: hard}]"), "a", 0), "air");
}

Test(scenario, the_inventory_fills_the_slots_after_the_hand_a_stack_at_a_time)
{
    bout *b = duel("inventory: [{item: stick, count: 70}, iron_axe]", "");
    const item_stack *slots = fighter_named(b, "alex")->slots;
    cr_assert(slots[1].count == 64 && slots[2].count == 6);
    cr_assert_str_eq(item_in(b, "alex", 3), "iron_axe");
}

Test(scenario, gear_that_cannot_be_carried_is_refused_and_not_dropped)
{
    assert_refused("rules: pvp\nfighters: [{name: a, armor: [iron_helmet, golden_helmet]}]",
                   "golden_helmet is worn in the same place as iron_helmet");
    assert_refused("rules: pvp\nfighters: [{name: a, armor: [stick]}]", "stick cannot be worn");
    assert_refused("rules: pvp\nfighters: [{name: a, hand: {item: shield, count: 2}}]",
                   "one slot holds at most 1 shield");
    assert_refused("rules: pvp\nfighters: [{name: a, inventory: [{item: shield, count: 36}]}]",
                   "this does not fit");
}

Test(scenario, two_fighters_cannot_share_a_name_and_a_fight_needs_two_teams)
{
    assert_refused("rules: pvp\nfighters: [{name: Al}, {name: al}]", "already a fighter called");
    assert_refused("rules: pvp\nfighters: [{name: a, team: t}, {name: b, team: t}]", "two teams");
}

Test(scenario, an_arena_past_its_limit_is_refused)
{
    assert_refused(TWO_FIGHTERS "blocks:\n- {at: [0, 0, 0], block: stone}\n"
                                "- {at: [9000, 0, 9000], block: stone}\n",
                   "5:3: an arena's blocks must fit in a box of 16777216 cells");
}

Test(scenario, without_a_script_everyone_has_a_controller_and_the_match_runs_to_a_result)
{
    bout *b = fight_of("fighters: [{name: a, hand: iron_axe}, {name: b, hand: iron_axe}]");
    play_ticks(b, 6000);
    cr_assert_gt(COUNT_EVENTS(b, FRAY_EVENT_SWING, .source = "a"), 0);
    cr_assert_gt(COUNT_EVENTS(b, FRAY_EVENT_SWING, .source = "b"), 0);
    cr_assert_eq(fray_match_result(b->match).winner, LAST_EVENT(b, FRAY_EVENT_DEATH).source);
    cr_assert_eq(b->events[b->event_count - 1].type, FRAY_EVENT_RESULT);
}

Test(scenario, the_time_limit_of_6000_ticks_is_a_draw)
{
    bout *b = fight_of("fighters: [{name: a, bot: none}, {name: b, bot: none}]");
    play_ticks(b, 7000);
    fray_result result = fray_match_result(b->match);
    cr_assert(result.over && result.ticks == 6000 && result.winner == FRAY_NOBODY);
}

Test(scenario, a_team_wins_when_the_last_of_the_others_dies)
{
    bout *b = fight_of("fighters:\n- {name: a, team: red, bot: none}\n"
                       "- {name: b, team: red, hand: iron_axe, bot: expert}\n"
                       "- {name: c, team: blue, bot: none}\n- {name: d, team: blue, bot: none}");
    play_ticks(b, 6000);
    cr_assert_eq(COUNT_EVENTS(b, FRAY_EVENT_DEATH), 2);
    cr_assert_str_eq(fray_scenario_team_name(b->scenario, fray_match_result(b->match).winner),
                     "red");
}

Test(scenario, a_match_is_won_in_the_tick_that_the_last_opponent_burns_to_death)
{
    bout *b =
        fight_of("blocks: [{at: [0, 0, 9], block: fire}]\nfighters:\n"
                 "- {name: a, bot: none}\n- {name: b, bot: none, at: [0.5, 0, 9.5], health: 3}");
    play_ticks(b, 6000);
    cr_assert_eq(COUNT_EVENTS(b, FRAY_EVENT_DEATH), 1);
    cr_assert_eq(fray_match_result(b->match).winner, 0);
    cr_assert_eq(fray_match_result(b->match).ticks, LAST_EVENT(b, FRAY_EVENT_DEATH).tick + 1);
    cr_assert_not(fray_match_step(b->match));
}

Test(scenario, a_figure_that_is_not_a_number_is_refused)
{
    static const char *const keys[] = {"health: .nan", "absorption: nan", "at: [0, .NaN, 0]",
                                       "bot: {difficulty: hard, attack: {patience: .nan}}"};
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++)
        assert_refused(formatted("rules: pvp\nfighters: [{name: a, %s}, {name: b}]", keys[i]),
                       "number");
}

Test(scenario, with_a_script_only_bots_act_and_the_match_stops_where_it_ends)
{
    bout *b = fight_of("fighters: [{name: a, bot: hard}, {name: b}]\nscript: [wait 70, wait 30]");
    play_ticks(b, 6000);
    cr_assert_eq(fray_match_result(b->match).ticks, 100);
    cr_assert_gt(COUNT_EVENTS(b, FRAY_EVENT_SWING, .source = "a"), 0);
    cr_assert_eq(COUNT_EVENTS(b, FRAY_EVENT_SWING, .source = "b"), 0);
}

Test(scenario, a_line_takes_effect_in_the_next_tick_even_the_last_line)
{
    bout *b = fight_of("fighters: [{name: Sir Al}]\nscript: [wait 3, sir al attack]");
    play_ticks(b, 100);
    cr_assert_eq(LAST_EVENT(b, FRAY_EVENT_SWING).tick, 3);
    cr_assert_eq(fray_match_result(b->match).ticks, 4);
}

Test(scenario, a_script_line_that_cannot_be_read_is_an_error_at_its_line)
{
    assert_refused(TWO_FIGHTERS "script:\n- wait 1\n- a atack b\n",
                   "5:3: unknown command 'atack'; did you mean 'attack'?");
    assert_refused(TWO_FIGHTERS "script: [carol attack b]",
                   "unknown fighter 'carol'; expected a or b");
    assert_refused(TWO_FIGHTERS "script: [wait -1]", "a whole number of ticks");
}
