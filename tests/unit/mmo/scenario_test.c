#include "content/content.h"
#include "content/document.h"
#include "core/text.h"
#include "mmo/realm/host.h"
#include "mmo/trial.h"

#include <stdio.h>

typedef struct heard {
    int count;
    fray_error last;
} heard;

static void hear(const fray_error *warning, void *context)
{
    heard *warnings = context;
    warnings->count++;
    warnings->last = *warning;
}

/* Reads a combat.yml. The settings are NULL if it is refused. */
typedef struct loading {
    region memory;
    const mmo_settings *settings;
    heard warnings;
    fray_error error;
} loading;

static void load(loading *l, const char *yaml)
{
    *l = (loading){0};
    reader r = {.memory = &l->memory, .error = &l->error, .warnings = {hear, &l->warnings}};
    const node *file = document_parse(r.memory, "combat.yml", yaml, strlen(yaml), r.error);
    cr_assert_not_null(file);
    l->settings = mmo_settings_read(&r, node_get(builtin_content()->tree, "combat"), file);
}

static void assert_mentions(const fray_error *error, const char *expected)
{
    error_line line = error_line_of(error);
    cr_assert_not_null(strstr(line.text, expected), "wanted \"%s\" in \"%s\"", expected, line.text);
}

Test(mmo_settings, the_default_file_loads_with_no_warning)
{
    loading l;
    char *text = realm_default_file(REALM_COMBAT_FILE);
    load(&l, text);
    free(text);
    cr_assert(l.settings && l.warnings.count == 0);
    region_free(&l.memory);
}

Test(mmo_settings, a_value_over_a_hard_cap_is_clamped_with_a_warning_that_says_where)
{
    loading l;
    load(&l, "combat:\n"
             "  abilities:\n"
             "    heavy_strike: {damage_multiplier: 50, range: 100}\n"
             "    dash: {horizontal_strength: 9, vertical_strength: 9}\n"
             "    guard:\n"
             "      damage_reduction: 1.0\n");
    const mmo_ability_settings *a = &l.settings->abilities;
    cr_assert(a->heavy_multiplier == 4 && a->heavy_range_blocks == 6 && a->dash_horizontal == 2.5 &&
              a->dash_vertical == 1 && a->guard_reduction == 0.8);
    ASSERT_COUNT(l.warnings.count, 5);
    assert_mentions(&l.warnings.last,
                    "combat.yml:6:25: damage_reduction: 1.0 is over the hard cap, so 0.8 is used");
    region_free(&l.memory);
}

Test(mmo_settings, a_mistake_is_refused_with_its_place_and_the_nearest_name)
{
    static const char *const cases[][2] = {
        {"combat:\n  min-damage: .nan", "2:15: expected a number"},
        {"combat:\n  min-damage: NaN", "2:15: expected a number"},
        {"combat:\n  min-damage: .inf", "2:15: expected a number"},
        {"combat:\n  min-damage: 1e999", "2:15: expected a number"},
        {"combat: {defense-scaling: -1}", "expected a number from 0"},
        {"combat: {dodge: {enabeld: no}}", "did you mean 'enabled'?"},
        {"combat: {dodge: false}", "expected 'key: value' pairs"},
        {"combat: {xp: {rewards: {ZOMBY: 1}}}", "did you mean 'ZOMBIE'?"},
        {"combat: {xp: {multipliers: {biome: {DESSERT: 1}}}}", "did you mean 'DESERT'?"},
        {"combat: {biome-difficulty: {enabeld: no}}", "did you mean 'enabled'?"},
        {"combat: {biome-difficulty: {DESERT: 0}}", "expected a number from 0.01"},
        {"combat: {mobs: {hostile: {ZOMBIE: {helth: 1}}}}", "did you mean 'health'?"},
        {"combat: {mobs: {default: {health: 0}}}", "a health above 0"},
        {"combat: {xp: {min: 9, max: 3}}", "min (9) cannot be above its max (3)"},
        {"combat: {status_effects: {bleed: {refresh: rest}}}", "did you mean 'reset'?"},
        {"combat: {version: 2}", "this file is version 2"},
        {"combat: {}\ndodge: {enabled: no}", "2:1: 'dodge' belongs under 'combat:'"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        loading l;
        load(&l, cases[i][0]);
        cr_assert_null(l.settings, "%s", cases[i][0]);
        assert_mentions(&l.error, cases[i][1]);
        region_free(&l.memory);
    }
}

Test(mmo_settings, names_are_read_however_they_are_typed)
{
    loading l;
    load(&l, "\xef\xbb\xbf"
             "Combat:\r\n  MIN_DAMAGE: 3\r\n  xp: {rewards: {'minecraft:cave-spider': 77}}\r\n");
    cr_assert_eq(l.settings->min_damage, 3);
    cr_assert_eq(l.settings->xp.rewards[name_index("CAVE_SPIDER", mmo_entity_names)], 77);
    region_free(&l.memory);
}

Test(mmo_settings, rewards_and_profiles_accept_every_bukkit_entity_name)
{
    cr_assert_geq(name_index("UNKNOWN", mmo_entity_names), 150);
    for (int kind = 0; kind < MMO_ENTITY_COUNT; kind++) {
        const char *name = mmo_entity_names[kind];
        loading l;
        load(&l, formatted("combat: {xp: {rewards: {%s: 123}},"
                           " mobs: {hostile: {%s: {crit-damage: 7}}}}",
                           name, name));
        cr_assert(l.settings && l.settings->xp.rewards[kind] == 123 &&
                      l.settings->mobs[kind].stats[FRAY_STAT_CRIT_DAMAGE] == 7,
                  "%s", name);
        region_free(&l.memory);
    }
}

Test(mmo_scenario, a_mistake_is_refused_with_its_cause)
{
    static const char *const cases[][2] = {
        {"fighters: [{name: a, kind: zomby}]", "did you mean"},
        {"fighters: [{name: a, baby: true}]", "only a mob has 'baby'"},
        {"fighters: [{name: a, kind: allay, skills: {strength: 2}}]", "only a player has 'skills'"},
        {"fighters: [{name: a, level: 999}]", "the highest level is"},
        {"fighters: [{name: a, stats: {defence: 2}}]", "did you mean 'defense'?"},
        {"fighters: [{name: a, health: 9, stats: {health: 5}}]", "cannot be above max-health"},
        {"fighters: [{name: a, bot: harf}]", "did you mean 'hard'?"},
        {"fighters: [{name: a, permissions: [runestone.combat.xpp]}]", "'runestone.combat.xp'?"},
        {"fighters: [{name: a}]", "a fight needs two teams"},
        {"fighters: [{name: a}]\nscript: [a ability dahs]", "3:10: unknown ability 'dahs'"},
        {"fighters: [{name: a}]\nscript: [a ability]", "expected heavy_strike, dash or guard"},
        {"fighters: [{name: a}]\nscript: [a abilty dash]", "did you mean 'ability'?"},
        {"fighters: [{name: a}]\nscript: [a ability dash now]", "expected the end of the line"},
        {"fighters: [{name: a}]\ncombat: no/such/combat.yml", "no/such/combat.yml"},
        {"fighters: [{name: a}]\nareas: {x: {at: [0, 0, 0], to: [1, 1, 1], rules: NO_PVB}}",
         "did you mean 'NO_PV"},
        {"fighters: [{name: a}]\ncontent: {gear: {mase: {}}}", "did you mean 'mace'?"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const char *yaml = formatted("rules: mmo\n%s", cases[i][0]);
        fray_error error;
        cr_assert_null(fray_scenario_parse(builtin_content(), "s.yml", yaml, strlen(yaml), &error),
                       "%s", yaml);
        assert_mentions(&error, cases[i][1]);
    }
}

Test(mmo_scenario, mobs_with_no_team_take_that_of_the_first)
{
    bout *b = match_of("rules: mmo\nfighters: [{name: a}, {name: b, kind: zombie},"
                       " {name: c, kind: spider}, {name: d, kind: zombie, team: other}]");
    ASSERT_COUNT(fray_scenario_team_count(b->scenario), 3);
    ASSERT_COUNT(fighter_named(b, "c")->team, fighter_named(b, "b")->team);
}

#define MIRROR(first, second, gear)                                                                \
    "rules: mmo\nfighters:\n- {name: a, bot: " first ", health: 80, " gear "}\n"                   \
    "- {name: b, bot: " second ", health: 80, " gear "}"

static int wins_in(bout *b, int fights)
{
    int wins = 0;
    for (int seed = 0; seed < fights; seed++) {
        restart(b, (uint64_t)seed);
        play_ticks(b, 6000);
        cr_assert_neq(fray_match_result(b->match).winner, FRAY_NOBODY);
        wins += fray_match_result(b->match).winner == 0;
    }
    return wins;
}

Test(mmo_controller, it_uses_all_three_abilities_and_both_combos_and_is_never_refused)
{
    bout *b = match_of(MIRROR("normal", "plain", "hand: iron_sword"));
    play_ticks(b, 6000);
    for (int which = 0; which < MMO_ABILITIES; which++)
        cr_assert_gt(count_news(b, FRAY_MMO_ABILITY, mmo_ability_names[which]), 0);
    for (int which = 0; which < MMO_COMBOS; which++)
        cr_assert_gt(count_news(b, FRAY_MMO_COMBO, mmo_combo_names[which]), 0);
    ASSERT_COUNT(COUNT_EVENTS(b, FRAY_EVENT_REFUSED) + count_news(b, FRAY_MMO_NOT_READY, NULL), 0);
}

Test(mmo_controller, abilities_and_quick_hands_win_fights_and_the_first_seat_does_not)
{
    cr_assert_gt(wins_in(match_of(MIRROR("normal", "plain", "hand: iron_sword")), 100), 70);
    cr_assert_gt(wins_in(match_of(MIRROR("expert", "normal", "hand: iron_sword")), 100), 60);
    ASSERT_NEAR(wins_in(match_of(MIRROR("normal", "normal", "hand: iron_sword")), 200), 100, 28);
}

Test(mmo_controller, it_finishes_a_fight_with_any_weapon)
{
    static const char *const weapons[] = {"air", "mace", "trident", "blaze_rod", "bow", "crossbow"};
    for (size_t i = 0; i < sizeof weapons / sizeof *weapons; i++) {
        bout *b = match_of("rules: mmo\nfighters:\n"
                           "- {name: a, hand: %s, inventory: [{item: arrow, count: 64}]}\n"
                           "- {name: b, bot: none}",
                           weapons[i]);
        ASSERT_COUNT(wins_in(b, 1), 1);
        ASSERT_COUNT(COUNT_EVENTS(b, FRAY_EVENT_DEATH, .label = i < 4 ? "melee" : "arrow"), 1);
    }
}

#define MELEE                                                                                      \
    "rules: mmo\nfighters:\n"                                                                      \
    "- {name: a, hand: iron_sword, health: 90}\n- {name: b, hand: iron_axe, health: 90}\n"         \
    "- {name: c, hand: mace, offhand: shield, health: 90}\n- {name: d, kind: zombie}\n"            \
    "- {name: e, hand: bow, inventory: [{item: arrow, count: 64}]}\n- {name: f, kind: skeleton}"

Test(mmo_match, a_clone_and_a_reset_play_on_exactly_as_the_original)
{
    bout *b = match_of(MELEE);
    play_ticks(b, 90);
    fray_match *clone = fray_match_clone(b->match, NULL);
    play_ticks(b, 6000);
    while (fray_match_step(clone))
        continue;
    uint64_t first = fray_match_hash(b->match);
    cr_assert_eq(fray_match_hash(clone), first);
    fray_match_free(clone);
    restart(b, 1);
    play_ticks(b, 6000);
    cr_assert_eq(fray_match_hash(b->match), first);
}

Test(mmo_match, explaining_changes_no_result_and_each_hits_last_step_is_its_damage)
{
    bout *quiet = match_of(MELEE);
    bout *explained = match_of(MELEE);
    cr_assert(mmo_explain(explained->scenario));
    for (uint64_t seed = 0; seed < 10; seed++) {
        restart(quiet, seed);
        restart(explained, seed);
        play_ticks(quiet, 6000);
        play_ticks(explained, 6000);
        cr_assert_eq(fray_match_hash(quiet->match), fray_match_hash(explained->match));
        double worked_out = NAN;
        for (size_t i = 0; i < explained->event_count; i++) {
            const fray_event *e = &explained->events[i];
            if (is_news(e, FRAY_MMO_STEP, NULL))
                worked_out = e->mmo.amount;
            else if (e->type == FRAY_EVENT_DAMAGE &&
                     name_index(e->damage.cause,
                                (const char *const[]){"melee", "sweep", "arrow", NULL}) >= 0)
                ASSERT_NEAR(e->damage.amount, worked_out, 1e-4);
        }
    }
}

Test(mmo_match, the_hash_sees_the_layers_state)
{
    bout *b = trial("", "", "");
    uint64_t before = fray_match_hash(b->match);
    record_of(b, "hero")->who.progress.xp++;
    cr_assert_neq(fray_match_hash(b->match), before);
}
