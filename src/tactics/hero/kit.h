/* What each thing in the pack is good for, read from its figures and abilities and never from its
 * name. */
#pragma once

#include "tactics/unit.h"

typedef enum purpose {
    FOR_HEALING,
    FOR_CURING,
    FOR_BOOSTING,
    FOR_HURTING, /* with damage or a harmful effect */
    FOR_STUNNING,
    FOR_SHOVING,
    FOR_BLASTING, /* an area that spares nobody */
    FOR_SUMMONING,
    FOR_FORTIFYING, /* a tile that helps */
    FOR_TRAPPING,   /* any other tile */
    FOR_DIGGING,
    FOR_LEAPING,
    FOR_FISHING,
    FOR_TAMING,
    FOR_USING,
    FOR_FIGHTING,
    FOR_BLOCKING,
    FOR_SURVIVING,
    FOR_WEARING,
    PURPOSE_COUNT,
} purpose;

typedef struct item_note {
    uint32_t identity; /* of the stack that this describes */
    uint32_t purposes;
    int heal, heal_percent;
    int effect; /* the first that it gives, or NONE */
    int radius; /* round the hero, of an item that needs no aim */

    /* Of a weapon, with its enchantments. */
    int bonus, range_bonus, cost_bonus;
    int percent; /* of its damage, for criticals and what it does besides */
    int ammo_slot;
} item_note;

/* A bit for each slot of the pack. */
typedef uint64_t slot_set;

typedef struct kit {
    bool surveyed;
    slot_set with[PURPOSE_COUNT];
    slot_set arms; /* the few weapons that are worth a thought */
    item_note fist;
    item_note notes[PACK_SLOTS];
} kit;

/* Brings the notes up to date with the pack. `k` starts as all zeros. */
void kit_survey(kit *k, const battle *b);

static inline uint32_t stack_identity(const stack *of)
{
    return of->count ? of->item | (uint32_t)of->extra_levels << 16 | (uint32_t)of->splash << 24 : 0;
}

/* Whether the slot still holds what was noted. */
static inline bool kit_holds(const kit *k, const battle *b, int slot)
{
    const stack *held = &b->state->hero.slots[slot];
    return held->count > 0 && stack_identity(held) == k->notes[slot].identity;
}

/* Removes the next slot that does: for (int slot; kit_take(k, b, &slots, &slot);) */
static inline bool kit_take(const kit *k, const battle *b, slot_set *slots, int *slot)
{
    while (*slots) {
        *slot = __builtin_ctzll(*slots);
        *slots &= *slots - 1;
        if (kit_holds(k, b, *slot))
            return true;
    }
    return false;
}

/* Empty for NONE. */
static inline slot_set slot_bit(int slot)
{
    return slot < 0 ? 0 : UINT64_C(1) << slot;
}

/* NONE is the fist. */
static inline const item_note *kit_note(const kit *k, int slot)
{
    return slot == NONE ? &k->fist : &k->notes[slot];
}

static inline const item_type *item_in_slot(const battle *b, int slot)
{
    return &b->content->items.items[slot == NONE ? FIST : b->state->hero.slots[slot].item];
}

static inline bool note_is(const item_note *note, purpose what)
{
    return note->purposes & FLAG(what);
}

static inline bool is_plain_food(const item_note *note)
{
    return note_is(note, FOR_HEALING) &&
           !(note->purposes & ~(FLAG(FOR_USING) | FLAG(FOR_HEALING) | FLAG(FOR_TAMING)));
}

/* What it would restore to a hero who lacked that much. */
static inline int note_healing(const item_note *note, const unit *hero)
{
    return note->heal + (int)((int64_t)hero->max_health * note->heal_percent / 100);
}

static inline bool is_used_up(const item_type *item)
{
    return !item->reusable && !item->durability;
}
