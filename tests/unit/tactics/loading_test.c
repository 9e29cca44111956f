/* Scenarios, text commands, arenas and overrides, as people write them. */
#include "sortie.h"

#include <stdio.h>
#include <string.h>

static const char two_fighters[] =
    "fighters: [{name: hero, at: [1, 1]}, {name: foe, kind: dummy, at: [2, 1]}]";

static sortie *run_script(const char *lines, const char *foe)
{
    sortie *s = sortie_of(
        sortie_text("rules: tactics\nscript: [%s]\ncontent: {rules: {max-dodge-percent: 0}}\n"
                    "fighters: [{name: hero, at: [1, 1]}, "
                    "{name: foe, kind: dummy, at: [2, 1], %s}]",
                    lines, foe));
    sortie_run(s);
    return s;
}

Test(tactics_scripts, an_iron_sword_against_defence_4_deals_4_three_times_and_is_then_refused)
{
    sortie *s =
        sortie_of("rules: tactics\nfighters:\n- {name: hero, at: [1, 1], hand: iron_sword}\n"
                  "- {name: brute, kind: dummy, at: [2, 1], health: 100, stats: {defense: 4}}\n"
                  "script: [hero attack brute, hero attack brute, hero attack brute, "
                  "hero attack brute, hero end]");
    sortie_run(s);
    char story[64] = "";
    for (const fray_event *e = s->events; e < s->events + s->event_count; e++)
        if (e->type == FRAY_EVENT_DAMAGE || e->type == FRAY_EVENT_REFUSED)
            snprintf(story + strlen(story), sizeof story - strlen(story), "%s,",
                     e->type == FRAY_EVENT_REFUSED ? e->reason
                                                   : sortie_text("%g", e->damage.amount));
    cr_expect_str_eq(story, "4,4,4,not enough AP,");
    cr_expect_eq(fray_match_result(s->match).winner, FRAY_NOBODY);
}

Test(tactics_scripts, only_a_fighter_with_bot_acts_by_itself)
{
    EXPECT(run_script("hero end", ""), "hero lost = 0");
    EXPECT(run_script("hero end", "bot: EASY"), "hero lost = 2");
    EXPECT(run_script("hero end", "bot: true"), "hero lost = 2");
    EXPECT(run_script("hero end", "bot: none"), "hero lost = 0");
}

Test(tactics_scripts, wait_passes_whole_rounds_and_the_match_stops_where_the_script_ends)
{
    EXPECT(run_script("wait 3, hero attack foe", "bot: EASY"),
           "round = 3; hero lost = 6; foe lost = 1");
}

Test(tactics_scripts, a_creatures_lines_after_the_heros_turn_belong_to_that_round)
{
    EXPECT(run_script("hero end, foe attack hero, hero end, foe attack hero", ""),
           "round = 2; hero lost = 4");
    EXPECT(run_script("hero end, foe attack hero, foe attack hero", ""),
           "round = 1; hero lost = 2");
}

Test(tactics_scripts, a_scripted_boss_that_has_acted_can_be_stunned_again)
{
    sortie *s = SORTIE(.hero = "hand: iron_axe", .foe = "kind: dune_sexton");
    sortie_play(s, "attack foe; end; attack foe; foe attack hero; end; attack foe");
    EXPECT(s, "foe effect stun = 1 for 1");
}

Test(tactics_scripts, a_match_that_is_decided_leaves_the_rest_of_its_script_unplayed)
{
    sortie *s = run_script("hero attack foe, hero move 1 2", "health: 1");
    EXPECT(s, "hero at = 1 1");
    cr_expect_str_eq(fray_scenario_team_name(s->scenario, fray_match_result(s->match).winner),
                     "hero");
}

Test(tactics_scenarios, without_a_script_everyone_fights_to_a_result_or_to_the_time_limit)
{
    sortie *s = sortie_of(
        "{rules: tactics, fighters: [{name: hero, hand: iron_sword}, {name: z, kind: zombie}]}");
    cr_expect_gt(sortie_number(s, "z distance"), 2);
    sortie_run(s);
    EXPECT(s, "outcome = won");
    s = sortie_of("{rules: tactics, time-limit: 4, fighters: [{name: hero, bot: none}, {name: z, "
                  "kind: cat}]}");
    sortie_run(s);
    EXPECT(s, "outcome = on; round = 4");
}

Test(tactics_scenarios, the_hero_is_fighter_0_wherever_it_is_listed_and_a_side_takes_any_team_name)
{
    sortie *s = sortie_of("{rules: tactics, fighters: [{name: a, kind: zombie}, "
                          "{name: b, kind: husk, team: horde}, {name: Sir Ann}]}");
    cr_expect_eq(sortie_unit(s, "Sir Ann")->slot, 0);
    cr_expect_str_eq(fray_scenario_team_name(s->scenario, ENEMY_SIDE), "horde");
}

Test(tactics_scenarios, keys_and_names_work_as_people_write_them)
{
    static const struct {
        const char *hero, *commands, *result;
    } forms[] = {
        {"hand: minecraft:Iron-Sword", "ATTACK Foe", "foe lost = 6"},
        {"hand: {item: stone_sword, enchantments: {Sharpness: III}}", "attack 4 5", "foe lost = 7"},
        {"stats: {AC: 2, defence: 1, action-points: 5}", "", "ac = 3; ap = 5"},
        {"hand: iron_hoe, stats: {magic_power: 2, melee_power: 1}", "attack foe", "foe lost = 5"},
        {"affinities: {physical: 1}", "attack 4,5", "foe lost = 4"},
        {"stats: {absorption: 3}", "", "hero absorption = 3"},
        {"effects: {strength: II}", "", "hero effect strength = 2 for 5"},
        {"health: 7", "", "hero health = 7; hero max-health = 7"},
        {"max-health: 30", "move 3, 4", "hero health = 30; hero at = 3 4"},
        {"armor: [{item: iron_boots, trim: wild, trim-material: emerald}]", "", "ap = 5"},
        {"inventory: [{item: speed_potion, extended: true, level: 2}]", "use speed potion",
         "hero effect speed = 2 for 10"},
        {"inventory: [long_swiftness_potion]", "use potion", "hero effect speed = 1 for 10"},
        {"inventory: [{item: poison_potion, splash: true}]", "use poison_potion 5 5",
         "foe effect poison = 1 for 3"},
        {"inventory: [splash_potion_of_poison]", "use splash potion of poison 5 5",
         "foe effect poison = 1 for 3"},
        {"inventory: [splash_speed_potion]", "use splash_speed_potion", "hero moves = 5"},
        {"inventory: [speed_potion]", "use speed_potion hero", "hero moves = 5"},
        {"inventory: [{item: goat_horn, instrument: minecraft:feel_goat_horn}]", "use goat_horn",
         "hero moves = 5"},
        {"inventory: [powder_snow, milk]", "use powder_snow foe; use 2", "foe lost = 1; ap = 1"},
        {"inventory: [light_blue_banner]", "use light_blue_banner", "ac = 2"},
        {"hand: bread, health: 1, max-health: 9", "attack foe; use bread",
         "foe lost = 1; hero health = 4"},
        {"inventory: [iron_axe]", "equip axe; attack dummy", "foe lost = 8"},
        {"inventory: [crossbow]", "use crossbow foe", "foe lost = 10; ap = 1"},
        {"hand: trident", "use trident foe", "foe lost = 8"},
    };
    FOR_EACH_ROW(row, forms) {
        sortie *s = SORTIE_FOR(row->hero, row->hero);
        sortie_play(s, "%s", row->commands);
        EXPECT(s, "%s", row->result);
    }
}

Test(tactics_commands, one_that_cannot_be_meant_is_refused_and_says_why)
{
    sortie *s =
        SORTIE(.hero =
                   "inventory: [golden_apple, speed_potion, luck_potion, bow, iron_boots, bell]");
    EXPECT_REFUSAL(s, "use apple", "no such item in the pack");
    EXPECT_REFUSAL(s, "use potion", "that could be more than one item");
    EXPECT_REFUSAL(s, "use bow foe", "out of ammunition");
    EXPECT_REFUSAL(s, "use iron_boots", "equip that instead");
    EXPECT_REFUSAL(s, "use bell foe", "that takes no target");
    EXPECT_REFUSAL(s, "attack zombie", "there is none here");
    EXPECT_REFUSAL(s, "attack 3 4", "there is nothing there to attack");
    EXPECT_REFUSAL(s, "foe use bow hero", "only the hero has items");
}

/* ---- Errors ---- */

typedef struct slip {
    const char *yaml, *complaint;
} slip;

/* The slip is on line 3. */
static void expect_complaint(const char *before, const slip *row, const char *after)
{
    fray_error error = {0};
    fray_scenario *scenario =
        sortie_compile(sortie_text("rules: tactics\n%s\n%s\n%s", before, row->yaml, after), &error);
    cr_expect(!scenario && strstr(error.message, row->complaint) && error.line == 3 &&
                  strcmp(error.file, "sortie") == 0,
              "%s gave %s:%d: %s", row->yaml, error.file, error.line, error.message);
    fray_scenario_free(scenario);
}

Test(tactics_errors, a_slip_in_a_fighter_names_its_line_and_the_nearest_name)
{
    static const slip slips[] = {
        {"hand: iron_swrod", "did you mean 'iron_sword'?"},
        {"hand: splash_bread", "only a potion can be splash"},
        {"hand: {item: bow, enchantments: {sharpness: 1}}", "sharpness does not go on bow"},
        {"hand: {item: bow, enchantments: {powr: 1}}", "did you mean 'power'?"},
        {"hand: {item: bow, enchantments: {power: 6}}", "5"},
        {"hand: {item: bow, trim: wild}", "only armour takes a trim"},
        {"hand: goat_horn", "instrument"},
        {"offhand: bow", "takes a shield or a totem"},
        {"armor: [iron_boots, leather_boots]", "in the same place"},
        {"armor: [{item: iron_boots, trim: wilde}]", "did you mean 'wild'?"},
        {"inventory: [{item: bow, count: 49}]", "the pack has 48 slots"},
        {"stats: {sped: 1}", "did you mean 'speed'?"},
        {"stats: {special_affinity: 1}", "affinity: {special: 3}"},
        {"effects: {poisen: 1}", "did you mean 'poison'?"},
        {"at: [1, 2, 3]", "expected [x, y]"},
        {"bot: HRAD", "did you mean 'hard'?"},
    };
    FOR_EACH_ROW(row, slips)
        expect_complaint("fighters: [{name: foe, kind: dummy}, {name: hero,", row, "}]");
}

Test(tactics_errors, a_slip_in_the_cast_is_placed)
{
    static const slip slips[] = {
        {"{name: b, kind: zombi}", "did you mean 'zombie'?"},
        {"{name: b}", "needs a 'kind'"},
        {"{name: b, kind: zombie, at: [1, 1]}", "would stand on another"},
        {"{name: b, kind: spider, at: [15, 0]}", "off the board"},
        {"{name: b, kind: zombie, hand: bow}", "only the hero has items"},
        {"{name: b, kind: zombie, health: 9, max-health: 5}", "above the maximum"},
        {"{name: b, kind: cat, team: x}, {name: c, kind: cat, team: y}", "two sides"},
    };
    FOR_EACH_ROW(row, slips)
        expect_complaint("fighters: [{name: hero, at: [1, 1]},", row, "]");
}

Test(tactics_errors, a_slip_in_a_script_or_a_board_is_placed)
{
    static const slip slips[] = {
        {"script: [hero atack foe]", "did you mean 'attack'?"},
        {"script: [hero attack fo]", "did you mean 'foe'?"},
        {"script: [hero attack]", "expected 'attack NAME"},
        {"script: [hero move 1]", "expected 'move X Y'"},
        {"script: [hero move 1.5 2]", "expected 'move X Y'"},
        {"script: [hero use bred]", "did you mean 'bread'?"},
        {"script: [hero end now]", "expected 'end'"},
        {"tiles: [{at: [0, 0], tile: lave}]", "did you mean 'lava'?"},
        {"arena: frod", "did you mean 'ford'?"},
        {"arena: {rows: ['....', '...']}", "this row has 3 tiles, and the first has 4"},
        {"arena: {rows: ['..?.']}", "character 3 of this row is no tile"},
        {"arena: {width: 17, height: 4}", "16"},
    };
    FOR_EACH_ROW(row, slips)
        expect_complaint(two_fighters, row, "");
}

Test(tactics_errors, a_slip_in_content_is_placed)
{
    static const slip slips[] = {
        {"items: {stick: {atack: 3}}", "did you mean 'attack'?"},
        {"items: {stik: {attack: 3}}", "class"},
        {"items: {stick: {abilities: {psh: 1}}}", "did you mean 'push'?"},
        {"items: {stick: {abilities: {push: {distance: 1, amount: 2}}}}", "amount"},
        {"items: {stick: {abilities: {push: {distance: 1, on: enter}}}}", "would never fire here"},
        {"items: {bread: {abilities: {bonus: 1}}}", "changes a blow, and there is none here"},
        {"items: {stick: {abilities: {damage: 10001}}}", "10000"},
        {"enchantments: {power: {abilities: {bonus: [1, 2]}}}", "for each of 5 levels"},
        {"tiles: {mud: {glyph: '~'}}", "already the glyph of water"},
        {"loot: {horns: [{table: horns}]}", "listed earlier"},
        {"creatures: {zombie: {moves: [charg]}}", "did you mean 'charge'?"},
    };
    FOR_EACH_ROW(row, slips)
        expect_complaint(sortie_text("<<: {%s}", two_fighters),
                         &(slip){sortie_text("content: {%s}", row->yaml), row->complaint}, "");
}

/* ---- Arenas and overrides ---- */

Test(tactics_arenas, one_is_named_drawn_or_sized_and_tiles_go_on_top)
{
    sortie *s = sortie_of(sortie_text("rules: tactics\narena: Forge\n%s", two_fighters));
    EXPECT(s, "tile 0 0 = wall; tile 4 1 = lava");
    s = sortie_of(sortie_text("rules: tactics\narena: {rows: ['~ # ;', '. . .']}\n"
                              "tiles: [{at: [0, 0], tile: Deep-Water}]\n%s",
                              two_fighters));
    EXPECT(s, "tile 0 0 = deep_water; tile 1 0 = obstacle; tile 2 0 = tall_grass; tiles floor = 3");
    s = sortie_of(sortie_text("rules: tactics\narena: {width: 5, height: 3}\n%s", two_fighters));
    EXPECT(s, "tiles floor = 15");
}

Test(tactics_arenas, the_default_is_12_by_12_and_grows_to_hold_what_is_placed)
{
    EXPECT(SORTIE(0), "tiles floor = 144");
    EXPECT(SORTIE(.foe = "at: [14, 5]"), "tiles floor = %d", 15 * 12);
}

Test(tactics_overrides, a_designer_makes_a_weapon_from_existing_abilities_in_yaml_alone)
{
    sortie *s =
        SORTIE(.hero = "hand: frost_glaive, health: 5, max-health: 20", .foe = "at: [5, 5]",
               .others = "behind 6 5 health: 2",
               .content =
                   "items: {frost_glaive: {class: weapon, type: cleaving, attack: 6, range: 2, "
                   "abilities: {slowness: 2, splash: {percent: 50, area: line}, "
                   "heal: {amount: 2, on: kill, area: self}}}}");
    sortie_play(s, "attack foe");
    EXPECT(s,
           "foe lost = 6; foe effect slowness = 1 for 2; behind died = 1; hero health = 7; ap = 1");
}

Test(tactics_overrides, one_changes_only_its_keys_and_false_takes_an_ability_away)
{
    sortie *s = SORTIE(.hero = "hand: iron_axe",
                       .content = "items: {iron_axe: {attack: 9, abilities: {stun: false}}}");
    sortie_play(s, "attack foe");
    EXPECT(s, "foe lost = 9; foe effect stun = none; ap = 1");
}

Test(tactics_overrides, a_weapon_may_be_its_own_ammunition)
{
    sortie *s =
        SORTIE(.hero = "hand: dart", .content = "items: {dart: {class: weapon, type: ranged, "
                                                "attack: 5, ammo: dart, abilities: {poison: 2}}}");
    sortie_play(s, "attack foe");
    EXPECT(s, "foe lost = 5; foe effect poison = 1 for 2; item dart = 0");
}

Test(tactics_overrides, a_tiles_ability_can_be_once_for_each_who_steps_on_it)
{
    sortie *s =
        SORTIE(.hero = "health: 1, max-health: 20", .tiles = "shrine 3 4",
               .content = "tiles: {shrine: {glyph: s, abilities: {heal: {amount: 5, on: enter, "
                          "once: blessing_spent}}}}");
    sortie_play(s, "move 3 4; move 3 5; move 3 4");
    EXPECT(s, "hero health = 6");
}

Test(tactics_overrides, a_creature_has_an_end_to_its_turn_as_the_hero_does)
{
    sortie *s = SORTIE(.content = "creatures: {dummy: {abilities: "
                                  "{damage: {amount: 3, on: turn-end, area: around-self}}}}");
    sortie_play(s, "end; foe attack hero; end");
    EXPECT(s, "hero lost dummy = 6");
}
