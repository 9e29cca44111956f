/* All that a campaign remembers between battles. It is flat, and is saved by its named fields. */
#pragma once

#include "tactics/battle.h"
#include "tactics/campaign_content.h"

enum {
    MAX_PARTY = 8,
    PRIZE_CHOICES = 3,
    PRIZE_STACKS = 2, /* armour comes in pairs */
    MAX_SPOILS = 8,
    MAX_EMERALDS = 1000000,
    MAX_TALLY = 100000, /* of cycles, wins, defeats, levels and points */
    MAX_OFFERS = MAX_WARES + 2 * MAX_SERVICES,
};

/* What a defeat puts back as it was when the biome began. */
typedef struct belongings {
    stack slots[SLOT_COUNT];
    int8_t held;
    int emeralds;
    uint8_t party_size;
    int16_t party[MAX_PARTY]; /* kinds of creature */
} belongings;

typedef struct prize {
    stack items[PRIZE_STACKS];
} prize;

typedef enum offer_kind { OFFER_ITEM, OFFER_ENCHANTMENT, OFFER_TRIM } offer_kind;

typedef struct offer {
    uint8_t kind;
    uint8_t stock; /* how many more times it can be bought; 0 for sold out */
    int price;     /* as asked: Resourceful comes off it at the sale */

    /* The item; or for a service, just the one enchantment, or the trim and its material. */
    stack goods;
} offer;

typedef enum news {
    NEWS_START, /* no battle has been fought */
    NEWS_VICTORY,
    NEWS_BIOME_CLEARED,
    NEWS_CAMPAIGN_WON, /* and the next cycle, New Game+, has begun */
    NEWS_DEFEAT,       /* and the biome has begun again */
} news;

/* The stop between two battles. */
typedef struct camp {
    uint8_t news;
    int emeralds_won, health_rested;
    bool levelled_up;
    stack spoils[MAX_SPOILS];    /* found after the battle; those with a count of 0 are unused */
    stack left_over[MAX_SPOILS]; /* waits for room in the pack, until the hero marches on */
    prize prizes[PRIZE_CHOICES]; /* one is to be picked; all empty once it has been */

    uint8_t trader; /* an index plus 1, or 0 if none has come */
    uint8_t offer_count;
    offer offers[MAX_OFFERS];
} camp;

typedef struct progress {
    uint64_t seed;
    int cycle;         /* 0, then 1 for the first New Game+ */
    int biome, battle; /* from 0: the battle that is on, or next */
    bool in_battle;
    int wins, defeats;

    int health;
    int level;                        /* from 1 */
    int stat_points, affinity_points; /* not yet spent */
    uint8_t trained[MAX_TRAININGS];
    uint8_t affinity[TYPE_COUNT];

    belongings owned, at_biome_start;
    camp camp;
} progress;
