/* The words that files use for the rule set's enums. */
#include "tactics/content.h"

const char *const item_class_names[CLASS_COUNT + 1] = {
    [CLASS_SWORD] = "sword",       [CLASS_AXE] = "axe",       [CLASS_BOW] = "bow",
    [CLASS_CROSSBOW] = "crossbow", [CLASS_MACE] = "mace",     [CLASS_TRIDENT] = "trident",
    [CLASS_WEAPON] = "weapon",     [CLASS_HELMET] = "helmet", [CLASS_CHESTPLATE] = "chestplate",
    [CLASS_LEGGINGS] = "leggings", [CLASS_BOOTS] = "boots",   [CLASS_SHIELD] = "shield",
    [CLASS_AMMO] = "ammo",         [CLASS_FEED] = "feed",     [CLASS_FOOD] = "food",
    [CLASS_POTION] = "potion",     [CLASS_HORN] = "horn",     [CLASS_THROWABLE] = "throwable",
    [CLASS_UTILITY] = "utility",
};

const char *const tile_trait_names[TILE_TRAIT_COUNT + 1] = {
    [TILE_OBSTACLE] = "obstacle",
    [TILE_PIT] = "pit",
    [TILE_WATER] = "water",
    [TILE_HARMFUL] = "harmful",
    [TILE_HOT] = "hot",
    [TILE_COVER] = "cover",
    [TILE_STICKY] = "sticky",
    [TILE_STICKY_TO_ENEMIES] = "sticky-to-enemies",
    [TILE_BREAKABLE] = "breakable",
    [TILE_FRAGILE] = "fragile",
    [TILE_BARE] = "bare",
    [TILE_FLAMMABLE] = "flammable",
};

const char *const family_names[] = {
    [FAMILY_UNDEAD] = "undead",
    [FAMILY_ARTHROPOD] = "arthropod",
    [FAMILY_ANIMAL] = "animal",
    [FAMILY_BOSS] = "boss",
    NULL,
};

const char *const stance_names[STANCE_COUNT + 1] = {
    [STANCE_CHASE] = "chase",
    [STANCE_KITE] = "kite",
    [STANCE_FLANK] = "flank",
    [STANCE_HOLD] = "hold",
};

const char *const move_shape_names[SHAPE_COUNT + 1] = {
    [SHAPE_TARGET] = "target",   [SHAPE_SELF] = "self",       [SHAPE_NOVA] = "nova",
    [SHAPE_BURST] = "burst",     [SHAPE_LANE] = "lane",       [SHAPE_CROSS] = "cross",
    [SHAPE_RING] = "ring",       [SHAPE_SCATTER] = "scatter", [SHAPE_ROWS] = "rows",
    [SHAPE_CHECKER] = "checker",
};

const char *const trigger_names[TRIGGER_COUNT + 1] = {
    [ON_AIM] = "aim",       [ON_MULTIPLY] = "multiply", [ON_HIT] = "hit",
    [ON_SHOVE] = "shove",   [ON_SETTLE] = "settle",     [ON_STRUCK] = "struck",
    [ON_KILL] = "kill",     [ON_HURT] = "hurt",         [ON_DEATH] = "death",
    [ON_START] = "start",   [ON_MOVE] = "move",         [ON_TURN_END] = "turn-end",
    [ON_ROUND] = "round",   [ON_ENTER] = "enter",       [ON_STAND] = "stand",
    [ON_EXPIRE] = "expire",
};

const char *const circumstance_names[CIRCUMSTANCE_COUNT + 1] = {
    [WHEN_MELEE] = "melee",       [WHEN_RANGED] = "ranged",     [WHEN_THROWN] = "thrown",
    [WHEN_DASHING] = "dashing",   [WHEN_CRITICAL] = "critical", [WHEN_PUSHED] = "pushed",
    [WHEN_IN_WATER] = "in-water",
};

const char *const area_names[AREA_COUNT + 1] = {
    [AREA_TARGET] = "target",
    [AREA_SELF] = "self",
    [AREA_AROUND_TARGET] = "around-target",
    [AREA_AROUND_SELF] = "around-self",
    [AREA_NEAR_TARGET] = "near-target",
    [AREA_NEAR_SELF] = "near-self",
    [AREA_BESIDE] = "beside",
    [AREA_LINE] = "line",
    [AREA_PATH] = "path",
    [AREA_FAN] = "fan",
    [AREA_CONE] = "cone",
    [AREA_CHAIN] = "chain",
    [AREA_MARKED] = "marked",
    [AREA_BOARD] = "board",
};

/* Minecraft's dyes, in its order. */
const char *const color_names[] = {
    "white", "orange", "magenta", "light_blue", "yellow", "lime", "pink",  "gray", "light_gray",
    "cyan",  "purple", "blue",    "brown",      "green",  "red",  "black", NULL,
};
