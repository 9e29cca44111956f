/* The named fields of a battle, from which its hash and its saves are made. */
#include "tactics/battle.h"

static const state_field tile_fields[] = {STATE_VALUE(tile, x), STATE_VALUE(tile, y), {0}};
/* The macros cannot look into a vector, so it is described as the array that it is. */
typedef struct plain_set {
    uint64_t words[SET_WORDS];
} plain_set;

static const state_field tile_set_fields[] = {STATE_VALUES(plain_set, words), {0}};
static const state_field dice_fields[] = {STATE_VALUE(random_stream, state), {0}};
static const state_field stat_fields[] = {STATE_BY_WORD(stat_block, of, WORDS_STAT, NULL), {0}};

const state_field stack_fields[] = {
    STATE_WORD(stack, item, WORDS_ITEM),
    STATE_VALUE(stack, count),
    STATE_VALUE(stack, wear),
    STATE_VALUE(stack, extra_levels),
    STATE_VALUE(stack, extended),
    STATE_VALUE(stack, splash),
    STATE_WORD(stack, color, WORDS_COLOR),
    STATE_WORD(stack, trim, WORDS_TRIM),
    STATE_WORD(stack, trim_material, WORDS_MATERIAL),
    STATE_BY_WORD(stack, enchantments, WORDS_ENCHANTMENT, NULL),
    {0},
};

static const state_field effect_fields[] = {
    STATE_VALUE(effect_state, level),
    STATE_VALUE(effect_state, turns),
    STATE_VALUE(effect_state, fresh),
    {0},
};

static const state_field move_fields[] = {
    STATE_WORD(move_state, move, WORDS_MOVE),
    STATE_VALUE(move_state, wait_turns),
    STATE_VALUE(move_state, times_used),
    {0},
};

const state_field unit_fields[] = {
    STATE_WORD(unit, kind, WORDS_CREATURE),
    STATE_VALUE(unit, enemy),
    STATE_VALUE(unit, self_driven),
    STATE_VALUE(unit, summons),
    STATE_RECORD(unit, at, tile_fields),
    STATE_VALUE(unit, health),
    STATE_VALUE(unit, base_max_health),
    STATE_VALUE(unit, absorption),
    STATE_VALUE(unit, death_round),
    STATE_VALUE(unit, tiles_moved),
    STATE_VALUE(unit, has_moved),
    STATE_VALUE(unit, has_attacked),
    STATE_VALUE(unit, has_acted),
    STATE_VALUE(unit, provoked),
    STATE_VALUE(unit, stun_proof),
    STATE_VALUE(unit, blamed),
    STATE_VALUE(unit, frozen_turns),
    STATE_WORD(unit, readied, WORDS_MOVE),
    STATE_RECORD(unit, aim, tile_fields),
    STATE_RECORD(unit, marked, tile_set_fields),
    STATE_RECORDS(unit, moves, move_fields),
    STATE_RECORD(unit, base, stat_fields),
    STATE_BY_WORD(unit, effects, WORDS_EFFECT, effect_fields),
    {0},
};

static const state_field cell_fields[] = {
    STATE_WORD(cell, terrain, WORDS_TERRAIN),
    STATE_VALUE(cell, turns),
    STATE_VALUE(cell, extra_defense),
    STATE_WORD(cell, color, WORDS_COLOR),
    {0},
};

static const state_field board_fields[] = {
    STATE_VALUE(board, width),
    STATE_VALUE(board, height),
    STATE_RECORDS(board, cells, cell_fields),
    {0},
};

static const state_field hero_fields[] = {
    STATE_RECORDS(hero_state, slots, stack_fields),
    STATE_VALUE(hero_state, held),
    STATE_BY_WORD(hero_state, affinity, WORDS_DAMAGE_TYPE, NULL),
    STATE_VALUE(hero_state, ap_spent),
    STATE_VALUE(hero_state, ap_refunded),
    STATE_VALUE(hero_state, streak),
    STATE_VALUE(hero_state, has_killed),
    STATE_VALUE(hero_state, emeralds),
    {0},
};

static const state_field charge_fields[] = {
    STATE_WORD(charge, item, WORDS_ITEM),
    STATE_RECORD(charge, at, tile_fields),
    {0},
};

static const state_field reinforcement_fields[] = {
    STATE_VALUE(reinforcement, extra_health_percent),
    STATE_VALUE(reinforcement, extra_attack),
    {0},
};

const state_field battle_fields[] = {
    STATE_RECORD(battle_state, dice, dice_fields),
    STATE_VALUE(battle_state, round),
    STATE_VALUE(battle_state, outcome),
    STATE_VALUE(battle_state, contested),
    STATE_VALUE(battle_state, prize),
    STATE_RECORD(battle_state, summoned, reinforcement_fields),
    STATE_VALUE(battle_state, summonses),
    STATE_VALUE(battle_state, charge_count),
    STATE_RECORDS(battle_state, charges, charge_fields),
    STATE_RECORD(battle_state, board, board_fields),
    STATE_RECORD(battle_state, hero, hero_fields),
    STATE_VALUE(battle_state, unit_count),
    {0},
};

uint64_t battle_hash(const battle_state *state)
{
    uint64_t hash = hash_state(0, battle_fields, state);
    for (int i = 0; i < state->unit_count; i++)
        hash = hash_state(hash, unit_fields, &state->units[i]);
    return hash;
}

#define NAME_IN(table, index) ((size_t)(index) < (table).count ? (table).items[index].name : NULL)

static const char *name_in_list(const char *const *names, int index)
{
    for (int i = 0; names[i]; i++)
        if (i == index)
            return names[i];
    return NULL;
}

const char *battle_word(const tactics_content *content, vocabulary words, int value)
{
    switch (words) {
    case WORDS_ITEM:
        return NAME_IN(content->items, value);
    case WORDS_TRIM:
        return NAME_IN(content->trims, value - 1);
    case WORDS_MATERIAL:
        return NAME_IN(content->materials, value - 1);
    case WORDS_COLOR:
        return name_in_list(color_names, value);
    case WORDS_ENCHANTMENT:
        return NAME_IN(content->enchantments, value);
    case WORDS_EFFECT:
        return NAME_IN(content->effects, value);
    case WORDS_TERRAIN:
        return NAME_IN(content->terrain, value);
    case WORDS_CREATURE:
        return NAME_IN(content->creatures, value);
    case WORDS_MOVE:
        return NAME_IN(content->moves, value - 1);
    case WORDS_STAT:
        return name_in_list(stat_names, value);
    case WORDS_DAMAGE_TYPE:
        return name_in_list(damage_type_names, value);
    }
    return NULL;
}
