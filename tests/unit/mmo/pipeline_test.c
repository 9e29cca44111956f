#include "mmo/trial.h"
#include "mmo/words.h"

#define SURE_CRITS "critical: {enabled: true, max_chance: 1, max_multiplier: 3}"
#define SURE_DODGE "dodge: {enabled: true, base_chance: 1, max_chance: 1}"
#define SURE_PARRY "parry: {enabled: true, mob_chance: 1, max_chance: 1, "
#define TYPES                                                                                      \
    "typed_damage: {enabled: true, sharp: {max_bonus: 0.2, none_at_defense: 50},"                  \
    " blunt: {max_bonus: 0.5, full_at_defense: 100}, arcane: {toughness_ignored: 1},"              \
    " pierce: {defense_ignored: 0.5, max_defense_ignored: 0.75}}"
#define RESISTANCE "typed_resistance: {enabled: true, max_resistance: 0.6}"
#define ARCHER "hand: bow, inventory: [{item: arrow, count: 9}]"

typedef struct hit_case {
    const char *rule, *combat, *hero, *foe;
    double damage;
} hit_case;

static void check_hits(const hit_case *cases)
{
    for (; cases->rule; cases++)
        assert_near(one_hit(cases->combat, cases->hero, cases->foe), cases->damage, 1e-5,
                    cases->rule, __FILE__, __LINE__);
}

#define CHECK_HITS(...) check_hits((const hit_case[]){__VA_ARGS__, {0}})

Test(mmo_pipeline, armour_divides_by_a_hundred_plus_scaled_defence_and_toughness)
{
    CHECK_HITS({"defence", "", "", "stats: {defense: 25}", 8},
               {"toughness", "", "", "stats: {toughness: 100}", 5},
               {"both scaled", "defense-scaling: 2, toughness-scaling: 5", "",
                "stats: {defense: 25, toughness: 20}", 4},
               {"Breach IV takes 60% off defence", "",
                "hand: {item: mace, enchantments: {breach: 4}}", "stats: {defense: 250}", 5});
}

Test(mmo_pipeline, raw_damage_is_attack_times_scaling_times_the_games_charge_factor)
{
    ASSERT_ABOUT(one_hit("attack-scaling: 1.5", "", ""), 15);
    bout *b = trial("", "", "");
    play(b, "hero look 180 0; hero attack; wait 6; hero attack foe");
    double charge = 6.5 / 12.5;
    ASSERT_NEAR(last_damage(b), 10 * (0.2 + 0.8 * charge * charge), 1e-4);
}

Test(mmo_pipeline, a_player_with_no_melee_weapon_deals_the_unarmed_flat_damage)
{
    CHECK_HITS({"a fist", "unarmed_flat_damage: 3", "hand: air, level: 20", "", 3},
               {"a stick", "unarmed_flat_damage: 3", "hand: stick", "", 3},
               {"a bow as a club", "unarmed_flat_damage: 3", "hand: bow", "", 3});
    bout *b = trial("unarmed_flat_damage: 3", "", "");
    play(b, "foe attack hero");
    ASSERT_ABOUT(damage_to(b, "hero"), 10);
}

Test(mmo_pipeline, a_change_of_slot_does_not_lend_an_axe_the_charge_of_a_fist)
{
    bout *b = trial("unarmed_flat_damage: 1", "hand: air, inventory: [iron_axe], stats: {}", "");
    play(b, "hero slot 2; hero attack foe");
    ASSERT_ABOUT(damage_to(b, "foe"), 1);
}

Test(mmo_pipeline, a_critical_roll_multiplies_by_crit_damage_up_to_the_caps)
{
    CHECK_HITS(
        {"sure", SURE_CRITS, "stats: {attack-damage: 10, crit-chance: 1, crit-damage: 2}", "", 20},
        {"never", SURE_CRITS, "stats: {attack-damage: 10, crit-chance: 0}", "", 10},
        {"multiplier capped", SURE_CRITS,
         "stats: {attack-damage: 10, crit-chance: 1, crit-damage: 9}", "", 30},
        {"chance capped", "critical: {enabled: true, max_chance: 0}",
         "stats: {attack-damage: 10, crit-chance: 1}", "", 10},
        {"off", "", "stats: {attack-damage: 10, crit-chance: 1}", "", 10});
}

Test(mmo_pipeline, a_falling_swing_has_a_better_chance_of_a_crit_and_no_sure_one)
{
    for (int bonus = 0; bonus <= 1; bonus++) {
        bout *b = trial(formatted("critical: {enabled: true, falling_bonus_chance: %d}", bonus),
                        "stats: {attack-damage: 10, crit-chance: 0, crit-damage: 2}", "");
        play(b, "hero hold jump; wait 8; hero attack foe");
        ASSERT_ABOUT(last_damage(b), bonus ? 20 : 10);
        ASSERT_COUNT(LAST_EVENT(b, FRAY_EVENT_DAMAGE).damage.critical, bonus);
    }
}

Test(mmo_pipeline, each_damage_type_meets_armour_in_its_own_bounded_way)
{
    CHECK_HITS({"SHARP, no armour", TYPES, "", "", 12},
               {"SHARP, half way", TYPES, "", "stats: {defense: 25}", 11 / 1.25},
               {"SHARP, heavy armour", TYPES, "", "stats: {defense: 100}", 5},
               {"BLUNT, no armour", TYPES, "hand: mace", "", 10},
               {"BLUNT, heavy armour", TYPES, "hand: mace", "stats: {defense: 100}", 7.5},
               {"BLUNT is bounded", TYPES, "hand: mace", "stats: {defense: 400}", 3},
               {"PIERCE", TYPES, "hand: trident", "stats: {defense: 50}", 8},
               {"PIERCE meets toughness", TYPES, "hand: trident", "stats: {toughness: 25}", 8},
               {"ARCANE", TYPES, "hand: blaze_rod", "stats: {defense: 25, toughness: 500}", 8},
               {"PHYSICAL", TYPES, "hand: iron_pickaxe", "stats: {defense: 20, toughness: 5}", 8});
}

Test(mmo_pipeline, typed_resistance_meets_only_its_own_type_and_is_capped)
{
    CHECK_HITS({"physical", RESISTANCE, "hand: iron_pickaxe", "stats: {resist-physical: 0.1}", 9},
               {"sharp", RESISTANCE, "", "stats: {resist-sharp: 0.2}", 8},
               {"blunt", RESISTANCE, "hand: mace", "stats: {resist-blunt: 0.3}", 7},
               {"pierce", RESISTANCE, "hand: trident", "stats: {resist-pierce: 0.4}", 6},
               {"arcane", RESISTANCE, "hand: blaze_rod", "stats: {resist-arcane: 0.5}", 5},
               {"another type", RESISTANCE, "", "stats: {resist-blunt: 0.5}", 10},
               {"capped", RESISTANCE, "", "stats: {resist-sharp: 1}", 4},
               {"a weakness", RESISTANCE, "", "stats: {resist-sharp: -0.5}", 15},
               {"off", "", "", "stats: {resist-sharp: 0.5}", 10});
}

Test(mmo_pipeline, every_damage_type_has_a_weapon_and_a_mob_that_resists_it)
{
    static const char *const weapons[] = {"iron_pickaxe", "iron_sword", "mace", "trident",
                                          "blaze_rod"};
    for (int type = 0; type < MMO_DAMAGE_TYPES; type++) {
        bout *b = trial("", formatted("hand: %s", weapons[type]), "");
        mmo_sheet profile;
        cr_assert(mmo_sheet_of(b->match, 0, &profile));
        cr_assert_str_eq(profile.damage_type, mmo_damage_type_names[type]);
        const mmo_settings *settings = ((const mmo_setup *)b->scenario->setup)->settings;
        int resisters = 0;
        for (int kind = 0; kind < MMO_ENTITY_COUNT; kind++)
            resisters += settings->mobs[kind].stats[FRAY_STAT_RESIST_PHYSICAL + type] > 0;
        cr_assert_gt(resisters, 0);
    }
}

Test(mmo_pipeline, a_dodged_hit_has_no_other_effect)
{
    bout *b = trial(SURE_DODGE ", status_effects: {enabled: true},"
                               " weapon_identity: {enabled: true, mace: {slow_chance: 1}}",
                    "hand: {item: mace, enchantments: {fire_aspect: 2, knockback: 2}}", "");
    play(b, "hero ability heavy_strike; hero attack foe; wait 3");
    ASSERT_COUNT(COUNT_EVENTS(b, FRAY_EVENT_DODGE, .source = "hero", .target = "foe"), 1);
    ASSERT_COUNT((double)b->event_count, 3); /* with the ability and the swing */
    ASSERT_ABOUT(position_of(b, "foe").z, 2.5);
    ASSERT_COUNT(fighter_named(b, "foe")->window_ticks, 0);
    ASSERT_COUNT(fighter_named(b, "hero")->slots[0].wear, 0);
    cr_assert_gt(record_of(b, "hero")->lapse_ticks[MMO_HEAVY_STRIKE], 0);
}

Test(mmo_pipeline, the_chance_to_dodge_is_base_plus_default_plus_progression_and_is_capped)
{
    const char *dodge = "dodge: {enabled: true, base_chance: 0.1, player_chance: 0.2,"
                        " mob_chance: 0.4, max_chance: 0.25,"
                        " progression: {skill: exploration, chance_per_level: 0.01}}";
    bout *b = trial(dodge, "skills: {exploration: 6}", "");
    ASSERT_ABOUT(stat_of(b, "hero", FRAY_STAT_DODGE_CHANCE).value, 0.35);
    ASSERT_ABOUT(stat_of(b, "foe", FRAY_STAT_DODGE_CHANCE).value, 0.5);
    int dodges = 0;
    for (uint64_t seed = 0; seed < 1000; seed++) {
        restart(b, seed);
        play(b, "hero attack foe");
        dodges += COUNT_EVENTS(b, FRAY_EVENT_DODGE);
    }
    ASSERT_NEAR(dodges, 250, 55); /* four deviations */
}

Test(mmo_pipeline, a_parry_takes_off_a_share_that_a_shield_raises_up_to_the_cap)
{
    CHECK_HITS(
        {"bare", SURE_PARRY "mitigation: 0.3}", "", "", 7},
        {"shield", SURE_PARRY "mitigation: 0.3, shield_bonus_mitigation: 0.2}", "",
         "offhand: shield", 5},
        {"capped", SURE_PARRY "mitigation: 0.9, max_mitigation: 0.6}", "", "", 4},
        {"a shield's chance",
         "parry: {enabled: true, mob_chance: 0, shield_bonus_chance: 1, max_chance: 1,"
         " mitigation: 0.5, shield_bonus_mitigation: 0}",
         "", "offhand: shield", 5},
        {"chance capped", "parry: {enabled: true, mob_chance: 1, max_chance: 0}", "", "", 10});
}

Test(mmo_pipeline, a_raised_shield_helps_to_parry_from_in_front_and_never_blocks_outright)
{
    for (int yaw = 0; yaw <= 180; yaw += 180) {
        bout *b =
            trial("parry: {enabled: true, chance: 0, shield_bonus_chance: 0, max_chance: 1,"
                  " raised_shield_bonus_chance: 1, mitigation: 0.5, shield_bonus_mitigation: 0}",
                  formatted("offhand: shield, yaw: %d", yaw), "");
        play(b, "hero hold use; wait 7; foe attack hero");
        ASSERT_ABOUT(damage_to(b, "hero"), yaw == 0 ? 5 : 10);
    }
}

Test(mmo_identity, a_sword_adds_to_the_crit_chance_and_a_mace_to_the_parry_chance)
{
    const char *combat = "weapon_identity: {enabled: true, sword: {crit_chance_bonus: 0.3},"
                         " mace: {parry_chance_bonus: 0.2}}";
    ASSERT_ABOUT(stat_of(trial(combat, "", ""), "hero", FRAY_STAT_CRIT_CHANCE).from[FRAY_FROM_GEAR],
                 0.3);
    ASSERT_ABOUT(stat_of(trial(combat, "hand: mace", ""), "hero", FRAY_STAT_PARRY_CHANCE)
                     .from[FRAY_FROM_GEAR],
                 0.2);
}

Test(mmo_identity, an_axe_cuts_through_a_parry_and_a_trident_pierces_further)
{
    CHECK_HITS({"axe",
                SURE_PARRY
                "mitigation: 0.5},"
                " weapon_identity: {enabled: true, axe: {parry_mitigation_reduction: 0.2}}",
                "hand: iron_axe", "", 7},
               {"trident", TYPES ", weapon_identity: {enabled: true, trident: {pierce_bonus: 0.1}}",
                "hand: trident", "stats: {defense: 250}", 5},
               {"bounded", TYPES ", weapon_identity: {enabled: true, trident: {pierce_bonus: 1}}",
                "hand: trident", "stats: {defense: 100}", 8});
}

Test(mmo_identity, an_unsupported_weapon_is_neutral_and_gets_nothing)
{
    bout *b = trial("status_effects: {enabled: true}, weapon_identity: {enabled: true,"
                    " sword: {bleed_chance: 1}, axe: {weaken_chance: 1}, mace: {slow_chance: 1}}",
                    "hand: iron_pickaxe", "");
    play(b, "hero attack foe");
    mmo_sheet profile;
    cr_assert(mmo_sheet_of(b->match, 0, &profile));
    cr_assert_str_eq(profile.identity, "NEUTRAL");
    ASSERT_COUNT(count_news(b, FRAY_MMO_STATUS, NULL), 0);
}

Test(mmo_pipeline, no_hit_deals_less_than_the_minimum)
{
    CHECK_HITS({"armour", "min-damage: 2", "", "stats: {defense: 100000}", 2},
               {"no attack", "min-damage: 2", "stats: {attack-damage: 0}", "", 2},
               {"after a parry", SURE_PARRY "mitigation: 0.5}, min-damage: 6", "", "", 6});
}

Test(mmo_pipeline, absorption_is_spent_before_health)
{
    bout *b = trial("", "", "absorption: 4");
    play(b, "hero attack foe");
    ASSERT_ABOUT(health_of(b, "foe"), 94);
}

Test(mmo_pipeline, the_steps_come_in_the_stated_order_and_each_has_its_words)
{
    bout *b = trial("debug: true, min-damage: 9, dodge: {enabled: true, max_chance: 0}, " SURE_CRITS
                    ", " TYPES ", " RESISTANCE ", " SURE_PARRY "mitigation: 0.5},"
                    " abilities: {heavy_strike: {damage_multiplier: 2}}",
                    "stats: {attack-damage: 10, crit-chance: 1, crit-damage: 1.5}",
                    "stats: {defense: 25, toughness: 25, resist-sharp: 0.5}");
    static const char *const expected[] = {
        "dodge: 0% chance, no",
        "raw: 10 attack x 1 scaling x 1 force = 10",
        "critical: 100% chance, x 1.5 = 15",
        "heavy: x 2 = 30",
        "type: SHARP, x 1.1 = 33",
        "armor: x 100 / (100 + 25 defence + 25 toughness) = 22",
        "resistance: SHARP, -50% = 11",
        "parry: 100% chance, -50% = 5.5",
        "minimum: raised to min-damage = 9",
    };
    play(b, "hero ability heavy_strike; hero attack foe");
    ASSERT_COUNT(count_news(b, FRAY_MMO_STEP, NULL), 9);
    int step = 0;
    for (size_t i = 0; i < b->event_count; i++) {
        if (!is_news(&b->events[i], FRAY_MMO_STEP, NULL))
            continue;
        mmo_line line = mmo_step_line(&b->events[i].mmo);
        const char *wanted = expected[step++];
        cr_assert_str_eq(line.text, wanted);
    }
    ASSERT_ABOUT(last_damage(b), 9);
}

Test(mmo_pipeline, log_damage_reports_each_hit_once)
{
    bout *b = trial("log-damage: true", "", "stats: {defense: 25}");
    play(b, "hero attack foe");
    fray_mmo_event logged = last_news(b, FRAY_MMO_LOG, NULL);
    mmo_line line = mmo_step_line(&logged);
    cr_assert_str_eq(line.text, "SHARP, raw 10, final 8");
    ASSERT_COUNT(count_news(b, FRAY_MMO_STEP, NULL), 0);
}

Test(mmo_pipeline, arrows_scale_with_the_draw)
{
    for (int ticks = 10; ticks <= 20; ticks += 10) {
        bout *b = trial("", ARCHER, "stats: {defense: 25}");
        play(b, "hero hold use; wait %d; hero release use; wait 4", ticks);
        double drawn = ticks / 20.0;
        ASSERT_ABOUT(damage_to(b, "foe"), 8 * (drawn * drawn + 2 * drawn) / 3);
    }
}

Test(mmo_pipeline, an_arrow_has_the_profile_of_its_bow_whatever_is_held_when_it_lands)
{
    bout *b = trial(RESISTANCE,
                    "hand: {item: bow, enchantments: {power: 1}}, stats: {},"
                    " inventory: [netherite_axe, arrow]",
                    "at: [0.5, 0, 6.5], stats: {resist-pierce: 0.5}");
    play(b, "hero hold use; wait 20; hero release use; hero slot 2; wait 5");
    ASSERT_ABOUT(damage_to(b, "foe"), 3 * (2 + 1) * 0.5);
}

Test(mmo_pipeline, a_sweep_deals_one_and_its_share_to_a_bystander_through_the_pipeline)
{
    bout *b = trial("", "hand: {item: iron_sword, enchantments: {sweeping_edge: 1}}",
                    "}\n- {name: other, kind: mannequin, at: [1.3, 0, 2.5], stats: {defense: 100}");
    play(b, "hero attack foe");
    ASSERT_ABOUT(damage_to(b, "other"), (1 + 10 / 2.0) / 2);
}

Test(mmo_pipeline, a_smash_adds_its_bonus_before_armour)
{
    bout *b = trial("", "hand: mace, at: [0.5, 4, 0.5]", "stats: {defense: 100}");
    play(b, "wait 8; hero attack foe");
    double fall = LAST_EVENT(b, FRAY_EVENT_SMASH).smash.fall_blocks;
    cr_assert(fall > 1.5 && fall < 3);
    ASSERT_ABOUT(damage_to(b, "foe"), (10 + 4 * fall) / 2);
}

Test(mmo_pipeline, falls_and_fire_follow_the_games_own_rules)
{
    bout *b = trial(SURE_DODGE ", min-damage: 50", "at: [0.5, 8, 0.5], stats: {defense: 900}", "");
    play(b, "wait 30");
    ASSERT_ABOUT(damage_to(b, "hero"), 5);
    b = trial("min-damage: 5", "hand: {item: iron_sword, enchantments: {fire_aspect: 1}}",
              "stats: {defense: 900}");
    play(b, "hero attack foe; wait 45");
    ASSERT_ABOUT(LAST_EVENT(b, FRAY_EVENT_DAMAGE, .label = "burning").damage.amount, 1);
}

Test(mmo_pipeline, an_armour_stand_follows_the_games_own_rules)
{
    ASSERT_ABOUT(one_hit(SURE_DODGE, "", "kind: armor_stand, stats: {defense: 900}"), 6);
}

Test(mmo_window, only_the_excess_of_a_harder_hit_gets_through)
{
    bout *b = trial("", "",
                    "stats: {defense: 100}}\n"
                    "- {name: other, at: [2.5, 0, 2.5], hand: mace, stats: {attack-damage: 16}");
    play(b, "hero attack foe; wait 1; other attack foe");
    ASSERT_ABOUT(last_damage(b), 3);
    ASSERT_COUNT(COUNT_EVENTS(b, FRAY_EVENT_KNOCKBACK), 1);
}

Test(mmo_faults, five_mobs_swinging_every_tick_for_100_ticks_land_10_hits)
{
    bout *b = match_of(
        PLAIN_RULES "combat: {" SURE_CRITS "}\n"
                    "blocks: [{at: [-1, 0, -1], to: [1, 2, 1], block: cobweb}]\n"
                    "fighters:\n"
                    "- {name: hero, at: [0.5, 0, 0.5], health: 1000}\n"
                    "- &mob {name: a, kind: zombie, at: [0.5, 0, 1.5], stats: {crit-chance: 0.5}}\n"
                    "- {<<: *mob, name: b, at: [1.5, 0, 0.5]}\n"
                    "- {<<: *mob, name: c, at: [-0.5, 0, 0.5]}\n"
                    "- {<<: *mob, name: d, at: [0.5, 0, -0.5]}\n"
                    "- {<<: *mob, name: e, at: [1.5, 0, 1.5]}");
    for (int tick = 0; tick < 100; tick++)
        play(b, "a attack hero; b attack hero; c attack hero; d attack hero; e attack hero");
    ASSERT_COUNT(COUNT_EVENTS(b, FRAY_EVENT_DAMAGE, .target = "hero"), 10);
}

/* ---- World rules ---- */

static const char *area(const char *rule, int first_z, int last_z)
{
    return formatted("areas: {here: {at: [-9, 0, %d], to: [9, 9, %d], rules: [%s]}}", first_z,
                     last_z, rule);
}

Test(mmo_world_rules, each_stops_the_pairs_that_it_names_and_no_others)
{
    static const struct {
        const char *rule;
        bool pvp, pve, between_mobs;
    } cases[] = {
        {"SAFE_ZONE", false, false, false},
        {"NO_PVP", false, true, true},
        {"NO_PVE", true, false, true},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const char *rule = cases[i].rule;
        bout *pvp = trial_in(area(rule, -9, 9), "", "", "kind: player");
        bout *pve = trial_in(area(rule, -9, 9), "", "", "");
        bout *mobs = trial_in(area(rule, -9, 9), "", "kind: mannequin", "");
        play(pvp, "hero attack foe");
        play(pve, "hero attack foe; foe attack hero");
        play(mobs, "hero attack foe");
        ASSERT_COUNT(COUNT_EVENTS(pvp, FRAY_EVENT_DAMAGE), cases[i].pvp);
        ASSERT_COUNT(COUNT_EVENTS(pve, FRAY_EVENT_DAMAGE), 2 * cases[i].pve);
        ASSERT_COUNT(COUNT_EVENTS(mobs, FRAY_EVENT_DAMAGE), cases[i].between_mobs);
        ASSERT_COUNT(count_news(pve, FRAY_MMO_FORBIDDEN, rule), 2 * !cases[i].pve);
        ASSERT_COUNT(COUNT_EVENTS(pvp, FRAY_EVENT_KNOCKBACK), cases[i].pvp);
    }
}

Test(mmo_world_rules, nobody_strikes_into_a_safe_zone_or_out_of_one)
{
    bout *b = trial_in(area("SAFE_ZONE", -9, 0), "", "", "");
    play(b, "hero attack foe; foe attack hero");
    ASSERT_COUNT(COUNT_EVENTS(b, FRAY_EVENT_DAMAGE), 0);
    b = trial_in(area("SAFE_ZONE", -9, -1), "", "", "");
    play(b, "hero attack foe; foe attack hero");
    ASSERT_COUNT(COUNT_EVENTS(b, FRAY_EVENT_DAMAGE), 2);
}

Test(mmo_world_rules, no_pvp_also_stops_a_potion_of_harming)
{
    for (int is_ruled = 0; is_ruled <= 1; is_ruled++) {
        bout *b = trial_in(is_ruled ? area("NO_PVP", -9, 9) : "", "",
                           "hand: {item: splash_potion, potion: harming}", "kind: player");
        play(b, "hero look 0 30; hero use; wait 15");
        ASSERT_COUNT(COUNT_EVENTS(b, FRAY_EVENT_DAMAGE, .target = "foe"), !is_ruled);
    }
}

Test(mmo_world_rules, where_custom_combat_is_disabled_a_hit_is_the_games_own)
{
    bout *b =
        trial_in(area("DISABLE_CUSTOM_COMBAT", -9, 9), SURE_DODGE, "hand: diamond_sword",
                 "armor: [diamond_helmet, diamond_chestplate, diamond_leggings, diamond_boots]");
    play(b, "hero attack foe");
    ASSERT_ABOUT(damage_to(b, "foe"), 1.89);
}
