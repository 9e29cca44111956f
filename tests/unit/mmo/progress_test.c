#include "mmo/progress.h"
#include "mmo/trial.h"
#include "mmo/words.h"

#define CURVE "curve: {base: 10, linear: 5, quadratic: 1, max_level: 5}"

static double xp_of(const bout *b)
{
    return (double)record_of(b, "hero")->who.progress.xp;
}

static double xp_for_a_kill(const char *setting, const char *xp, const char *hero, const char *foe)
{
    bout *b = trial_in(setting, formatted("xp: {%s}", xp), hero, formatted("health: 1, %s", foe));
    play(b, "hero attack foe; wait 5");
    ASSERT_COUNT(COUNT_EVENTS(b, FRAY_EVENT_DEATH), 1);
    return xp_of(b);
}

Test(mmo_xp, it_is_reward_times_variant_times_world_times_biome_clamped_and_rounded_once)
{
    const char *all = "variants: {adult: 1.26, baby: 0.5}, multipliers:"
                      " {world: {default: 3, nether: 1.26}, biome: {default: 2, BADLANDS: 1.26}}";
    /* 1.26 cubed is just over 2. A reward of 1 would stay 1 if each step were rounded. */
    ASSERT_COUNT(xp_for_a_kill("world: nether\nbiome: badlands", all, "", ""), 20);
    ASSERT_COUNT(xp_for_a_kill("world: nether\nbiome: badlands",
                               formatted("%s, rewards: {MANNEQUIN: 1}", all), "", ""),
                 2);
    ASSERT_COUNT(xp_for_a_kill("", all, "", "baby: true"), 30);
    ASSERT_COUNT(xp_for_a_kill("", "max: 7", "", ""), 7);
    ASSERT_COUNT(xp_for_a_kill("", "min: 12", "", ""), 12);
    ASSERT_COUNT(xp_for_a_kill("", "default: 33", "", "kind: allay"), 33);
}

Test(mmo_xp, an_entity_that_is_worth_nothing_pays_nothing_whatever_the_minimum)
{
    ASSERT_COUNT(xp_for_a_kill("", "min: 5, rewards: {MANNEQUIN: 0}", "", ""), 0);
    ASSERT_COUNT(xp_for_a_kill("", "min: 5, variants: {adult: 0}", "", ""), 0);
    ASSERT_COUNT(xp_for_a_kill("", "", "", "kind: player"), 0);
}

Test(mmo_xp, it_can_be_gated_by_its_permission)
{
    ASSERT_COUNT(xp_for_a_kill("", "require_permission: true", "permissions: []", ""), 0);
    ASSERT_COUNT(xp_for_a_kill("", "require_permission: false", "permissions: []", ""), 10);
    ASSERT_COUNT(xp_for_a_kill("", "require_permission: true", "", ""), 10);
}

Test(mmo_xp, none_is_paid_where_custom_combat_is_disabled_at_either_end)
{
    for (int z = 0; z <= 2; z += 2) {
        const char *setting = formatted(
            "areas: {yard: {at: [0, 0, %d], to: [0, 0, %d], rules: DISABLE_CUSTOM_COMBAT}}", z, z);
        ASSERT_COUNT(xp_for_a_kill(setting, "", "", ""), 0);
    }
}

Test(mmo_xp, it_needs_a_player_for_a_killer)
{
    ASSERT_COUNT(xp_for_a_kill("", "require_permission: false", "kind: mannequin", ""), 0);
    bout *b = trial("", "", "health: 1, at: [0.5, 9, 2.5]");
    play(b, "wait 30");
    ASSERT_COUNT(COUNT_EVENTS(b, FRAY_EVENT_DEATH), 1);
    ASSERT_COUNT(count_news(b, FRAY_MMO_XP, NULL), 0);
}

Test(mmo_xp, an_arrows_kill_counts_only_when_a_player_shot_it)
{
    for (int is_player = 0; is_player <= 1; is_player++) {
        bout *b = trial("xp: {require_permission: false}",
                        formatted("hand: bow, inventory: [arrow], kind: %s, team: own",
                                  is_player ? "player" : "mannequin"),
                        "health: 1");
        play(b, "hero hold use; wait 20; hero release use; wait 4");
        ASSERT_COUNT(COUNT_EVENTS(b, FRAY_EVENT_DEATH, .label = "arrow"), 1);
        ASSERT_COUNT(xp_of(b), 10 * is_player);
    }
}

Test(mmo_xp, to_shoot_oneself_pays_and_trains_nothing)
{
    bout *b = trial("xp: {rewards: {PLAYER: 50}}, progression: {count_pvp: true}",
                    "hand: bow, inventory: [arrow], health: 1", "");
    play(b, "hero look 0 -90; hero hold use; wait 6; hero release use; wait 60");
    ASSERT_COUNT(COUNT_EVENTS(b, FRAY_EVENT_DEATH, .source = "hero", .target = "hero"), 1);
    ASSERT_COUNT(xp_of(b) + record_of(b, "hero")->who.progress.skill_xp[MMO_STRENGTH], 0);
}

/* Kills the foe so many times, putting a new one of its sort in its seat after each. */
static void kill_many(bout *b, int count)
{
    const mmo_setup *setup = b->scenario->setup;
    for (int i = 0; i < count; i++) {
        square_up(b, 0);
        play(b, "hero look 0 30; hero attack");
        world w = mmo_world_of(b->match);
        world_leave(&w, &w.state->fighters[1]);
        mmo_enter(&w, world_join(&w, &setup->starters[1]), &setup->roles[1].who);
    }
    ASSERT_COUNT(COUNT_EVENTS(b, FRAY_EVENT_DEATH), count);
}

Test(mmo_faults, ten_armour_stands_pay_nothing)
{
    bout *b = trial("xp: {rewards: {ARMOR_STAND: 50}}", "", "kind: armor_stand, health: 1");
    kill_many(b, 10);
    ASSERT_COUNT(xp_of(b) + record_of(b, "hero")->who.progress.skill_xp[MMO_STRENGTH], 0);
}

Test(mmo_faults, base_10_and_baby_one_and_a_half_pays_15_on_each_of_20_kills)
{
    bout *b = trial("xp: {variants: {baby: 1.5}}", "", "baby: true, health: 1");
    kill_many(b, 20);
    ASSERT_COUNT(last_news(b, FRAY_MMO_XP, NULL).amount, 15);
    ASSERT_COUNT(xp_of(b), 300);
}

Test(mmo_levels, they_follow_from_total_xp_by_the_curve_up_to_the_highest)
{
    const mmo_curve curve = {.base = 10, .linear = 5, .quadratic = 1, .max_level = 5};
    static const int totals[] = {0, 10, 10 + 16, 26 + 24, 50 + 34};
    for (int level = 2; level <= 5; level++) {
        ASSERT_COUNT(mmo_standing_on(&curve, totals[level - 1] - 1).level, level - 1);
        ASSERT_COUNT(mmo_standing_on(&curve, totals[level - 1]).level, level);
    }
    mmo_standing partway = mmo_standing_on(&curve, 30);
    cr_assert(partway.into == 4 && partway.needed == 24);
    mmo_standing top = mmo_standing_on(&curve, INT64_MAX);
    cr_assert(top.level == 5 && top.needed == 0);
}

Test(mmo_levels, a_level_up_is_one_event_and_applies_the_new_attributes_at_once)
{
    bout *b = trial("xp: {" CURVE ", rewards: {MANNEQUIN: 30}},"
                    " scaling: {player_per_level: {health: 3, attack-damage: 1}}",
                    "stats: {}", "health: 6, stats: {attack-damage: 5}");
    play(b, "foe attack hero");
    square_up(b, 0);
    play(b, "hero attack foe");
    ASSERT_COUNT(count_news(b, FRAY_MMO_LEVEL_UP, "combat"), 1);
    ASSERT_COUNT(last_news(b, FRAY_MMO_LEVEL_UP, "combat").level, 3);
    ASSERT_ABOUT(fighter_named(b, "hero")->max_health, 26);
    ASSERT_ABOUT(health_of(b, "hero"), 21);
    ASSERT_ABOUT(stat_of(b, "hero", FRAY_STAT_ATTACK_DAMAGE).value, 8);
}

Test(mmo_levels, a_level_gained_after_death_does_not_raise_the_dead)
{
    bout *b =
        trial("xp: {" CURVE "}, status_effects: {enabled: true, bleed: {damage_per_stack: 9}},"
              " weapon_identity: {enabled: true, sword: {bleed_chance: 1}}",
              "", "health: 11, stats: {attack-damage: 99}");
    play(b, "hero attack foe; wait 1; foe attack hero; wait 40");
    ASSERT_COUNT(count_news(b, FRAY_MMO_LEVEL_UP, "combat"), 1);
    ASSERT_COUNT(health_of(b, "hero"), 0);
}

#define SKILLS                                                                                     \
    "progression: {" CURVE ", strength: {xp_per_damage: 2, attack_per_level: 0.5},"                \
    " defense: {xp_per_damage: 3, defense_per_level: 4}, exploration: {xp_per_chunk: 7}"

Test(mmo_skills, strength_grows_by_damage_dealt_and_defense_by_damage_taken)
{
    bout *b = trial(SKILLS "}", "stats: {}", "");
    play(b, "foe attack hero; hero attack foe");
    const double *xp = record_of(b, "hero")->who.progress.skill_xp;
    ASSERT_ABOUT(xp[MMO_STRENGTH], 6 * 2);
    ASSERT_ABOUT(xp[MMO_DEFENSE], 10 * 3);
    ASSERT_COUNT(last_news(b, FRAY_MMO_LEVEL_UP, "defense").level, 3);
    ASSERT_ABOUT(stat_of(b, "hero", FRAY_STAT_ATTACK_DAMAGE).from[FRAY_FROM_SKILLS], 0.5);
    ASSERT_ABOUT(stat_of(b, "hero", FRAY_STAT_DEFENSE).from[FRAY_FROM_SKILLS], 8);
}

Test(mmo_skills, overkill_and_hits_between_players_train_nothing)
{
    bout *b = trial(SKILLS "}", "", "health: 1");
    play(b, "hero attack foe");
    ASSERT_ABOUT(record_of(b, "hero")->who.progress.skill_xp[MMO_STRENGTH], 2);
    for (int counts = 0; counts <= 1; counts++) {
        b = trial(formatted(SKILLS ", count_pvp: %s}", counts ? "true" : "false"), "",
                  "kind: player");
        play(b, "hero attack foe");
        ASSERT_ABOUT(record_of(b, "hero")->who.progress.skill_xp[MMO_STRENGTH], counts * 20);
    }
}

Test(mmo_skills, exploration_grows_by_new_ground_only)
{
    bout *b = trial(SKILLS "}", "", "");
    play(b, "hero look 180 0; hero hold forward; wait 100");
    cr_assert(position_of(b, "hero").z < -16 && position_of(b, "hero").z > -32);
    play(b, "hero look 0 0; wait 120");
    cr_assert(position_of(b, "hero").z > 0 && position_of(b, "hero").z < 16);
    ASSERT_ABOUT(record_of(b, "hero")->who.progress.skill_xp[MMO_EXPLORATION], 14);
    ASSERT_COUNT(count_news(b, FRAY_MMO_LEVEL_UP, "exploration"), 1);
}

/* ---- Profiles ---- */

static void assert_stat_line(const bout *b, int seat, fray_stat stat, const char *expected)
{
    mmo_sheet profile;
    cr_assert(mmo_sheet_of(b->match, seat, &profile));
    mmo_line line = mmo_stat_line(&profile, stat);
    cr_assert_str_eq(line.text, expected);
}

Test(mmo_profile, a_players_remembers_what_each_source_gave)
{
    bout *b = trial(SKILLS "}, scaling: {player_per_level: {attack-damage: 0.25}}",
                    "hand: {item: diamond_sword, enchantments: {sharpness: 5}}, level: 5,"
                    " skills: {strength: 4}, effects: {weakness: 1}, stats: {}",
                    "");
    assert_stat_line(b, 0, FRAY_STAT_ATTACK_DAMAGE,
                     "attack-damage 8.5 = 1 base + 9 gear + 1 level + 1.5 skills - 4 effects");
    assert_stat_line(b, 0, FRAY_STAT_TOUGHNESS, "");
    play(b, "hero attack foe");
    ASSERT_ABOUT(last_damage(b), 8.5);
}

Test(mmo_profile, armour_its_enchantments_and_resistance_enter_it)
{
    bout *b = trial("scaling: {defense_per_armor: 2, defense_per_protection: 5,"
                    " defense_per_resistance: 7, resist_per_projectile_protection: 0.05}",
                    "armor: [{item: diamond_chestplate, enchantments: {protection: 3}},"
                    " {item: diamond_boots, enchantments: {projectile_protection: 2}}],"
                    " effects: {resistance: 2}",
                    "");
    assert_stat_line(b, 0, FRAY_STAT_DEFENSE, "defense 51 = 37 gear + 14 effects");
    assert_stat_line(b, 0, FRAY_STAT_TOUGHNESS, "toughness 4 = 4 gear");
    assert_stat_line(b, 0, FRAY_STAT_RESIST_PIERCE, "resist-pierce 20% = 20% gear");
}

Test(mmo_profile, a_mobs_has_its_level_and_the_difficulty_of_its_biome)
{
    bout *b = trial_in("biome: badlands",
                       "biome-difficulty: {BADLANDS: 1.5, stats: [health]},"
                       " scaling: {mob_per_level: {health: 0.1, attack-damage: 0.2}}",
                       "", "level: 3");
    assert_stat_line(b, 1, FRAY_STAT_HEALTH, "health 180 = 100 base + 20 level + 60 biome");
    assert_stat_line(b, 1, FRAY_STAT_ATTACK_DAMAGE, "attack-damage 14 = 10 base + 4 level");
    assert_stat_line(b, 0, FRAY_STAT_HEALTH, "health 20 = 20 base");
}

Test(mmo_profile, a_mob_that_is_not_listed_falls_back_on_the_defaults_key_by_key)
{
    bout *b = trial("attributes: {default: {defense: 3, toughness: 4}},"
                    " mobs: {default: {health: 7, toughness: 5}}",
                    "", "kind: allay");
    ASSERT_ABOUT(health_of(b, "foe"), 7);
    ASSERT_ABOUT(stat_of(b, "foe", FRAY_STAT_DEFENSE).value, 3);
    ASSERT_ABOUT(stat_of(b, "foe", FRAY_STAT_TOUGHNESS).value, 5);
    ASSERT_ABOUT(stat_of(b, "hero", FRAY_STAT_TOUGHNESS).value, 4);
}

Test(mmo_profile, a_scenarios_stats_set_the_resolved_value_outright)
{
    bout *b =
        trial("", "level: 9, effects: {strength: 2}, stats: {attack-damage: 4, health: 33}", "");
    mmo_resolved_stat attack = stat_of(b, "hero", FRAY_STAT_ATTACK_DAMAGE);
    double sum = 0;
    for (int source = 0; source < MMO_SOURCES; source++)
        sum += attack.from[source];
    ASSERT_ABOUT(attack.value, 4);
    ASSERT_ABOUT(sum, 4);
    ASSERT_ABOUT(health_of(b, "hero"), 33);
}

Test(mmo_profile, it_is_cached_until_gear_or_an_effect_changes)
{
    bout *b = trial("scaling: {defense_per_armor: 1}",
                    "stats: {}, inventory: [diamond_axe, iron_chestplate],"
                    " effects: {strength: {level: 1, ticks: 5}}",
                    "");
    record_of(b, "hero")->cached_profile.stats[FRAY_STAT_ATTACK_DAMAGE].value = 77;
    play(b, "wait 1");
    ASSERT_ABOUT(stat_of(b, "hero", FRAY_STAT_ATTACK_DAMAGE).value, 77);
    play(b, "hero slot 2");
    ASSERT_ABOUT(stat_of(b, "hero", FRAY_STAT_ATTACK_DAMAGE).value, 9 + 3);
    play(b, "wait 5");
    ASSERT_ABOUT(stat_of(b, "hero", FRAY_STAT_ATTACK_DAMAGE).value, 9);
    play(b, "hero move-item 3 chest");
    ASSERT_ABOUT(stat_of(b, "hero", FRAY_STAT_DEFENSE).value, 6);
}

Test(mmo_profile, the_stats_provider_declines_other_rules_and_fighters_who_are_not_there)
{
    mmo_sheet profile;
    cr_assert_not(mmo_sheet_of(duel("", "")->match, 0, &profile));
    cr_assert_not(mmo_sheet_of(trial("", "", "")->match, 2, &profile));
    cr_assert_not(mmo_sheet_of(trial("", "", "")->match, -1, &profile));
    cr_assert_str_eq(fray_stat_name(FRAY_STAT_RESIST_ARCANE), "resist-arcane");
    cr_assert_str_eq(fray_stat_source_name(FRAY_FROM_BIOME), "biome");
    cr_assert_null(fray_stat_name(MMO_STATS));
}

/* ---- Reloading ---- */

Test(mmo_faults, a_mob_scaled_to_28_spawns_at_28_and_a_reload_neither_multiplies_nor_heals_it)
{
    const char *scaled =
        "mobs: {passive: {MANNEQUIN: {health: 20}}}, biome-difficulty: {default: 1.4}";
    bout *b = trial(scaled, "", "");
    ASSERT_ABOUT(health_of(b, "foe"), 28);
    play(b, "hero attack foe");
    for (int i = 0; i < 3; i++)
        reload(b, scaled);
    ASSERT_ABOUT(fighter_named(b, "foe")->max_health, 28);
    ASSERT_ABOUT(health_of(b, "foe"), 18);
}

Test(mmo_reload, it_drops_cached_profiles_and_cuts_health_to_fit_but_never_raises_it)
{
    bout *b = trial("", "", "");
    reload(b, "mobs: {passive: {MANNEQUIN: {health: 50, defense: 100}}}");
    ASSERT_ABOUT(health_of(b, "foe"), 50);
    play(b, "hero attack foe");
    ASSERT_ABOUT(last_damage(b), 5);
    reload(b, "");
    ASSERT_ABOUT(fighter_named(b, "foe")->max_health, 100);
    ASSERT_ABOUT(health_of(b, "foe"), 45);
}

Test(mmo_reload, a_new_curve_changes_levels_and_keeps_xp)
{
    bout *b = trial("xp: {" CURVE "}", "level: 4", "");
    reload(b, "xp: {curve: {base: 50}}");
    ASSERT_COUNT(record_of(b, "hero")->level, 2);
    ASSERT_COUNT(xp_of(b), 50);
}

Test(mmo_reload, a_revived_player_is_whole_and_keeps_progress)
{
    bout *b = trial("xp: {" CURVE "}, scaling: {player_per_level: {health: 1}}", "level: 4",
                    "stats: {attack-damage: 99}");
    play(b, "hero swap; wait 1; foe attack hero");
    world w = mmo_world_of(b->match);
    mmo_revive(&w, &w.state->fighters[0]);
    ASSERT_ABOUT(health_of(b, "hero"), 23);
    ASSERT_COUNT(xp_of(b), 50);
    ASSERT_COUNT(record_of(b, "hero")->lapse_ticks[MMO_HEAVY_STRIKE], 0);
}
