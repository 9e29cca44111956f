#include "duel/state_fields.h"

#include "core/text.h"

static const state_field point_fields[] = {
    STATE_VALUE(duel_point, x),
    STATE_VALUE(duel_point, y),
    STATE_VALUE(duel_point, z),
    {0},
};

/* The item comes first, so that the hash can start after it. */
static const state_field action_fields[] = {
    STATE_WORD(duel_action, item, DUEL_WORDS_ITEM),
    STATE_WORD(duel_action, verb, DUEL_WORDS_VERB),
    STATE_WORD(duel_action, attack, DUEL_WORDS_ATTACK),
    STATE_WORD(duel_action, cell, DUEL_WORDS_CELL),
    STATE_WORD(duel_action, hand, DUEL_WORDS_HAND),
    STATE_VALUE(duel_action, target),
    STATE_VALUE(duel_action, ticks),
    STATE_VALUE(duel_action, stamina),
    STATE_VALUE(duel_action, lands_at),
    {0},
};

static const state_field stance_fields[] = {
    STATE_WORD(duel_stance, dodge, DUEL_WORDS_CELL),
    STATE_WORD(duel_stance, block, DUEL_WORDS_CELL),
    STATE_WORD(duel_stance, block_hand, DUEL_WORDS_HAND),
    {0},
};

static const state_field pack_fields[] = {
    STATE_WORD(duel_stack, item, DUEL_WORDS_ITEM),
    STATE_VALUE(duel_stack, count),
    {0},
};

// clang-format off
#define SAVED_AND_HASHED \
    STATE_VALUE(duel_fighter, health), \
    STATE_VALUE(duel_fighter, stamina), \
    STATE_BY_WORD(duel_fighter, uses, DUEL_WORDS_SKILL, NULL), \
    STATE_RECORD(duel_fighter, at, point_fields), \
    STATE_VALUE(duel_fighter, mount), \
    STATE_VALUE(duel_fighter, turn_at), \
    STATE_VALUE(duel_fighter, points), \
    STATE_VALUE(duel_fighter, waiting), \
    STATE_RECORD(duel_fighter, stance, stance_fields), \
    STATE_VALUE(duel_fighter, last_target), \
    STATE_WORDS(duel_fighter, last_aims, DUEL_WORDS_CELL)
// clang-format on

const state_field duel_saved_fields[] = {
    SAVED_AND_HASHED,
    STATE_RECORD(duel_fighter, action, action_fields),
    STATE_MANY(duel_fighter, held, NULL, DUEL_WORDS_ITEM, DUEL_WORDS_HAND),
    STATE_MANY(duel_fighter, dropped, NULL, DUEL_WORDS_ITEM, DUEL_WORDS_HAND),
    STATE_RECORDS(duel_fighter, pack, pack_fields),
    {0},
};

/* All but the body and the items, which are hashed by name. */
static const state_field hashed_fields[] = {
    SAVED_AND_HASHED,
    STATE_RECORD(duel_fighter, action, action_fields + 1),
    STATE_VALUE(duel_fighter, team),
    STATE_VALUE(duel_fighter, animate),
    STATE_VALUES(duel_fighter, stats),
    STATE_VALUES(duel_fighter, levels),
    STATE_VALUE(duel_fighter, max_health),
    STATE_VALUE(duel_fighter, max_stamina),
    STATE_VALUES(duel_fighter, part_health),
    {0},
};

static uint64_t hash_items(uint64_t hash, const duel_content *content, const duel_item_id *items,
                           int count)
{
    for (int i = 0; i < count; i++)
        if (items[i] != DUEL_NO_ITEM)
            hash = hash_word(hash + (uint64_t)i, name_hash(duel_item_of(content, items[i])->name));
    return hash + 1;
}

uint64_t duel_fighter_hash(uint64_t hash, const duel_content *content, const duel_fighter *f)
{
    const duel_body *body = duel_body_of(content, f);
    hash = hash_word(hash_state(hash, hashed_fields, f), name_hash(body->name));
    hash = hash_items(hash, content, &f->action.item, 1);
    hash = hash_items(hash, content, f->held, DUEL_HANDS);
    hash = hash_items(hash, content, f->dropped, DUEL_HANDS);
    for (size_t part = 0; part < body->parts.count; part++)
        hash = hash_items(hash, content, f->worn[part], DUEL_LAYERS);
    for (int i = 0; i < DUEL_PACK_STACKS && f->pack[i].item != DUEL_NO_ITEM; i++)
        hash = hash_word(hash_items(hash, content, &f->pack[i].item, 1), f->pack[i].count);
    return hash;
}
