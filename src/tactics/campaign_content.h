/* The campaign's tables. They are content like any other, so they are read and checked here, though
 * the campaign itself lies outside the engine. data/tactics/campaign/ explains each figure. */
#pragma once

#include "tactics/content.h"

enum {
    MAX_BIOMES = 16,
    MAX_BATTLES = 10,
    MAX_TRAININGS = 16,
    MIN_WARES = 3,
    MAX_WARES = 5,
    MAX_SERVICES = 4
};

typedef struct ground_feature {
    int terrain;
    int percent; /* of the board */
    int patch_size;
} ground_feature;

/* What becomes of a creature's own figures. */
typedef struct toughening {
    int health_percent;
    int attack, defense; /* added */
} toughening;

typedef struct biome {
    const char *name;
    const char *title, *story;
    int side; /* of its first board */
    LIST_OF(ground_feature) ground;
    LIST_OF(int) enemies; /* in the order in which they start to appear */
    LIST_OF(int) animals;
    int enemy_count;
    toughening extra;
    int boss;
    toughening boss_extra;
    LIST_OF(int) escorts;
    toughening escort_extra;
    int emeralds;
    int supplies, prizes; /* loot tables */
} biome;

/* A way to spend a stat point. */
typedef struct training {
    const char *name;
    stat_block stats;
    int max_points;
} training;

typedef struct ware {
    stack item;
    int price;
    int first_biome, last_biome; /* from 1 */
} ware;

typedef struct trader {
    const char *name;
    LIST_OF(ware) wares;
    int enchantments, trims; /* how many of each it offers */
} trader;

typedef struct campaign_content {
    int battles_per_biome;
    LIST_OF(stack) starting_kit;
    int health_percent_per_battle, battles_per_enemy, max_enemies;
    int animal_percent;
    int percent_per_cycle;
    int rest_percent;
    int boss_emeralds;
    int wins_per_level;
    stat_block per_level; /* after the first */
    int trader_percent, markup_percent, resale_percent, repair_price;
    int enchantment_prices[MAX_ENCHANTMENTS]; /* for each level; 0 if it is not sold */
    int trim_prices[MAX_TABLE_ENTRIES], material_prices[MAX_TABLE_ENTRIES];
    LIST_OF(training) trainings;
    LIST_OF(trader) traders;
    LIST_OF(biome) biomes;
} campaign_content;

/* Gives a `const campaign_content *`. */
read_function read_campaign_content;
