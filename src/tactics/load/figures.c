#include "tactics/load/figures.h"

#include "tactics/load/reading.h"

#define FIGURE(key, member, low, high)                                                             \
    FIELD(key, rule_figures, member, read_int, .min = (low), .max = (high))

static const field figure_keys[] = {
    FIGURE("hero-health", hero_health, 1, MAX_HEALTH),
    FIELD("hero-stats", rule_figures, hero_stats, read_stats),
    FIGURE("health-per-vitality", health_per_vitality, 0, 100),
    FIGURE("wear-per-use", wear_per_use, 0, MAX_STAT),
    FIGURE("wear-per-block", wear_per_block, 0, MAX_STAT),
    FIGURE("armor-change-ap", armor_change_ap, 0, 99),
    FIGURE("cut-ap", cut_ap, 0, 99),
    FIGURE("max-refunded-ap", max_refunded_ap, 0, 99),
    FIGURE("defense-percent", defense_percent, 0, 100),
    FIGURE("max-defense-percent", max_defense_percent, 0, 100),
    FIGURE("min-dodge-percent", min_dodge_percent, 0, 100),
    FIGURE("max-dodge-percent", max_dodge_percent, 0, 100),
    FIGURE("protection-per-armor-class", protection_per_armor_class, 1, 100),
    FIGURE("critical-multiplier", critical_multiplier, 1, 100),
    FIGURE("critical-percent-per-luck", critical_percent_per_luck, 0, 100),
    FIGURE("chance-percent-per-luck", chance_percent_per_luck, 0, 100),
    FIGURE("weak-percent", weak_percent, 0, MAX_STAT),
    FIGURE("resist-percent", resist_percent, 0, MAX_STAT),
    FIGURE("conductive-percent", conductive_percent, 0, MAX_STAT),
    FIGURE("collision-per-tile", collision_per_tile, 0, MAX_STAT),
    FIGURE("max-hero-effect-turns", max_hero_effect_turns, 1, MAX_TURNS),
    FIGURE("confused-hero-percent", confused_hero_percent, 0, 100),
    FIGURE("splash-range", splash_range, 1, 2 * BOARD_SIDE),
    FIGURE("splash-radius", splash_radius, 0, BOARD_SIDE),
    FIGURE("special-points-per-level", special_points_per_level, 1, 100),
    FIGURE("special-points-per-turn", special_points_per_turn, 1, 100),
    FIGURE("stealth-sight", stealth_sight, 0, 2 * BOARD_SIDE),
    FIGURE("harmful-tile-cost", harmful_tile_cost, 1, BOARD_TILES),
    FIGURE("free-streak-kills", free_streak_kills, 0, MAX_COUNT),
    {0},
};
const schema rule_figures_schema = {.fields = figure_keys};
