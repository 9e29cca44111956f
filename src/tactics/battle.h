/* The state of one battle, and the handle through which the rules work on it. */
#pragma once

#include "core/events.h"
#include "core/random.h"
#include "core/state.h"
#include "tactics/content.h"

enum {
    MAX_UNITS = 32, /* when they are all in use, a summons brings nobody */
    HERO = 0,       /* the hero's place among the units */
    MAX_CHARGES = 16,
    MAX_SPEED = 30,

    PACK_SLOTS = 48,
    SLOT_HEAD = PACK_SLOTS,
    SLOT_CHEST,
    SLOT_LEGS,
    SLOT_FEET,
    SLOT_OFFHAND,
    SLOT_COUNT,

    /* The weapon and shield, an affinity, a set, four pieces and their trim, and enchantments. */
    MAX_HERO_ABILITIES = (9 + MAX_ENCHANTMENTS) * MAX_PERK_ABILITIES,

    /* Data can chain abilities without end. Past these, no more fire in that step. */
    MAX_ABILITY_DEPTH = 8,
    STEP_EVENT_BUDGET = 8192,
    STEP_EVENT_CAPACITY = 2 * STEP_EVENT_BUDGET,
};

typedef struct cell {
    uint8_t terrain;
    uint8_t turns; /* until it is floor again; 0 for never */
    uint8_t extra_defense;
    uint8_t color;
} cell;

typedef struct board {
    int8_t width, height;
    cell cells[BOARD_TILES];

    /* Derived. */
    tile_set inside;
    tile_set with[TILE_TRAIT_COUNT];
    tile_set auras;
    tile_set lively;  /* with a timer or an ability */
    tile_set ticking; /* with a timer, or an ability for each round */
    tile_set occupied;
} board;

typedef struct effect_state {
    uint8_t level; /* 0 if absent */
    uint8_t turns;
    bool fresh; /* it came after the bearer's turn, so this round does not count */
} effect_state;

typedef struct move_state {
    uint8_t move; /* an index plus 1, or 0 for none */
    uint8_t wait_turns;
    uint8_t times_used;
} move_state;

typedef struct unit {
    int16_t kind; /* a creature, or NONE for the hero */
    bool enemy;
    bool self_driven; /* a creature that takes its own turns */
    uint16_t summons; /* 0 for one of the cast, else which of the battle's summonses brought it */
    tile at;          /* its top left tile */
    int health;       /* 0 when dead */
    int base_max_health;
    int absorption;
    int death_round;

    /* This round. */
    uint8_t tiles_moved;
    bool has_moved, has_attacked, has_acted;

    bool provoked;
    bool stun_proof;
    int8_t blamed; /* the last foe to harm it, or NONE */
    uint8_t frozen_turns;

    uint8_t readied; /* the move that lands next turn: an index plus 1, or 0 */
    tile aim;
    tile_set marked;
    move_state moves[MAX_CREATURE_MOVES];

    stat_block base;
    effect_state effects[MAX_EFFECTS];

    /* Derived. */
    uint8_t slot, size;
    int max_health;
    uint32_t families, triggers;
    uint64_t active_effects;
    stat_block stats;
} unit;

/* What the hero has beyond a unit. */
typedef struct hero_state {
    stack slots[SLOT_COUNT];
    int8_t held; /* a slot of the pack, or NONE */
    uint8_t affinity[TYPE_COUNT];
    int ap_spent, ap_refunded;
    int streak;
    bool has_killed;
    int emeralds; /* earned in this battle */

    /* Derived. */
    int pack_extent; /* every slot of the pack from this one on is empty */
    uint16_t weapon;
    stat_block gear_stats;
    uint32_t gear_triggers;
    int ability_count;
    uint16_t abilities[MAX_HERO_ABILITIES];
} hero_state;

/* A lit item, which goes off as the round ends. */
typedef struct charge {
    uint16_t item;
    tile at;
} charge;

typedef enum outcome { BATTLE_ON, BATTLE_WON, BATTLE_LOST } outcome;

/* What is added to the figures of every creature that is summoned. */
typedef struct reinforcement {
    int extra_health_percent, extra_attack;
} reinforcement;

typedef struct battle_state {
    random_stream dice;
    int round; /* from 0 */
    uint8_t outcome;
    bool contested; /* it began with an enemy, and so can be won */
    int prize;      /* in emeralds, before bonuses */
    reinforcement summoned;
    uint16_t summonses;
    uint8_t charge_count;
    charge charges[MAX_CHARGES];
    board board;
    hero_state hero;
    uint32_t living_enemies; /* derived: a bit for each one's slot */
    uint8_t unit_count;
    unit units[MAX_UNITS]; /* last, so that a copy can stop early */
} battle_state;

enum { MAX_CHANCES = 8 };

/* Stands in for the dice and takes notes, so that the real rules can answer "what if". */
typedef struct rehearsal {
    const char *lucky; /* the roll that succeeds, or NULL; all others fail */

    struct {
        const char *name;
        int percent;
    } chances[MAX_CHANCES]; /* the distinct rolls that came up */
    int chance_count;
    int damage[MAX_UNITS];
    tile_set area;
} rehearsal;

typedef struct battle {
    const tactics_content *content;
    battle_state *state;
    event_log *log;       /* NULL to play in silence */
    rehearsal *rehearsal; /* NULL for real dice */

    int depth;
    int event_count; /* in this step, heard or not; an ability's work on each victim counts as one
                      */
    fray_event unheard;
} battle;

/* A silent battle on `scratch`, which becomes a copy of the state. It holds the same future rolls,
 * so a controller must reseed it. */
battle battle_fork(const battle *b, battle_state *scratch);
void battle_copy(battle_state *to, const battle_state *from);

/* Works out everything marked as derived, for a state that was filled in or loaded. */
void battle_derive(battle *b);

/* Seeds the dice, and fires what happens as a battle starts. */
void battle_begin(battle *b, uint64_t seed);

/* Ends a battle of which one side is gone, and pays the prize. */
void battle_decide(battle *b);

/* Decides the battle if that is due. Returns whether it goes on. */
static inline bool battle_goes_on(battle *b)
{
    const battle_state *state = b->state;
    if (state->outcome != BATTLE_ON)
        return false;
    if (state->units[HERO].health > 0 && (state->living_enemies || !state->contested))
        return true;
    battle_decide(b);
    return false;
}

/* The first law of the state that is broken, or NULL. For tests, and for loaded saves. */
const char *battle_fault(const battle *b);

/* ---- Hashing and saving ---- */

/* The tables that name a state's indices. */
typedef enum vocabulary {
    WORDS_ITEM = 1,
    WORDS_TRIM,
    WORDS_MATERIAL,
    WORDS_COLOR,
    WORDS_ENCHANTMENT,
    WORDS_EFFECT,
    WORDS_TERRAIN,
    WORDS_CREATURE,
    WORDS_MOVE,
    WORDS_STAT,
    WORDS_DAMAGE_TYPE,
} vocabulary;

/* NULL if the value stands for nothing. */
const char *battle_word(const tactics_content *content, vocabulary words, int value);

/* All that is not derived. Units are left out of the battle's table, since few are in use. */
extern const state_field battle_fields[], unit_fields[], stack_fields[];

uint64_t battle_hash(const battle_state *state);

/* ---- Dice ---- */

/* A d100, which succeeds at `percent` or under. */
int battle_d100(battle *b, const char *name, int percent);

/* Draws nothing if the result is certain. */
static inline bool battle_roll(battle *b, const char *name, int percent)
{
    return percent >= 100 || (percent > 0 && battle_d100(b, name, percent) <= percent);
}

/* From 0 to `bound` - 1. */
int battle_pick(battle *b, int bound);

/* Removes a random tile from the set. False if it is empty. */
bool battle_pick_tile(battle *b, tile_set *set, tile *at);

/* ---- Events ---- */

static inline fray_event *battle_event(battle *b, fray_event_type type, const unit *source,
                                       const unit *target)
{
    b->event_count++;
    if (!b->log)
        return &b->unheard;
    return event_add(b->log, type, source ? source->slot : FRAY_NOBODY,
                     target ? target->slot : FRAY_NOBODY);
}

static inline bool battle_is_spent(const battle *b)
{
    return b->event_count >= STEP_EVENT_BUDGET;
}

/* REPORT(b, source, target, FRAY_TACTICS_USE, .name = item->name) */
#define REPORT(b, source, target, ...)                                                             \
    (battle_event(b, FRAY_EVENT_TACTICS, source, target)->tactics =                                \
         (fray_tactics_event){.kind = __VA_ARGS__})

/* ---- Lookups ---- */

static inline unit *hero_of(const battle *b)
{
    return &b->state->units[HERO];
}

#define FOR_EACH_UNIT(u, b)                                                                        \
    for (unit * (u) = (b)->state->units; (u) < (b)->state->units + (b)->state->unit_count; (u)++)

/* Removes the first of a set of slots: for (unit *u; units_take(b, &slots, &u);) */
static inline bool units_take(const battle *b, uint32_t *slots, unit **u)
{
    if (!*slots)
        return false;
    *u = &b->state->units[__builtin_ctz(*slots)];
    *slots &= *slots - 1;
    return true;
}

/* Those that live as the loop starts. */
#define FOR_EACH_ENEMY(u, b)                                                                       \
    for (uint32_t u##_rest = (b)->state->living_enemies; u##_rest; u##_rest = 0)                   \
        for (unit * (u); units_take(b, &u##_rest, &(u));)
