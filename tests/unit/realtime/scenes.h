/* Gear, moves and measurements that several topics' tests share. */
#pragma once

#include "pvp/rules.h"
#include "support/bout.h"

#define SWORD "hand: diamond_sword"
#define AXE "hand: diamond_axe"
#define SHIELD "offhand: shield"

/* A fighter's `armor` key: four pieces of one material, each with the same enchantments. */
static inline const char *suit_of(const char *material, const char *enchantments)
{
    return formatted("armor: [{item: %s_helmet, enchantments: &all {%s}},"
                     " {item: %s_chestplate, enchantments: *all},"
                     " {item: %s_leggings, enchantments: *all},"
                     " {item: %s_boots, enchantments: *all}]",
                     material, enchantments, material, material, material);
}

/* A duel in which Alex has just dealt Steve exactly `raw` damage, before any defence. */
static inline bout *struck_for(double raw, const char *steve)
{
    bout *b = duel_in(formatted("content: {items: {club: {kind: weapon, damage: %g}}}", raw),
                      "hand: club", steve);
    play(b, "alex attack steve");
    return b;
}

/* Alex alone, at [0.5, 0, 0.5] and facing +z unless `keys` say otherwise, among `blocks`. */
static inline bout *alone(const char *keys, const char *blocks)
{
    return bout_of("blocks: [%s]\nfighters: [{<<: {at: [0.5, 0, 0.5], yaw: 0}, name: alex, %s}]",
                   blocks, keys);
}

/* Alex swings at the sky, and `ticks` pass: that is then the charge counter. */
static inline void recharge_for(bout *b, int ticks)
{
    play(b, "alex look 0 -90; alex attack; wait %d", ticks);
}

/* A jump rises for six ticks. This runs seven. */
static inline void jump_and_start_to_fall(bout *b)
{
    play(b, "alex hold jump; wait 1; alex release jump; wait 6");
}

static inline void start_sprinting(bout *b)
{
    play(b, "alex hold forward sprint");
}

static inline fray_swing_event last_swing(const bout *b)
{
    return LAST_EVENT(b, FRAY_EVENT_SWING).swing;
}

static inline vec3 last_knockback(const bout *b)
{
    return LAST_EVENT(b, FRAY_EVENT_KNOCKBACK).velocity;
}

static inline int wear_of(const bout *b, const char *name, int slot)
{
    return fighter_named(b, name)->slots[slot].wear;
}

static inline hunger hunger_of(const bout *b, const char *name)
{
    return fighter_named(b, name)->hunger;
}

static inline const item_stack *stack_of(const bout *b, const char *name, int slot)
{
    return &fighter_named(b, name)->slots[slot];
}

static inline const char *item_held(const bout *b, const char *name, int slot)
{
    return type_of(pvp_setup_of(b->scenario)->world.content, stack_of(b, name, slot))->name;
}

static inline dose effect_on(const bout *b, const char *name, effect which)
{
    return fighter_named(b, name)->effects[which];
}

static inline const char *block_at(const bout *b, int x, int y, int z)
{
    return terrain_at(&pvp_surroundings(b->match)->view, x, y, z)->type->name;
}

static inline double damage_by(const bout *b, const char *name, const char *cause)
{
    return LAST_EVENT(b, FRAY_EVENT_DAMAGE, .target = name, .label = cause).damage.amount;
}

/* Plays Alex's line, which must be refused for `reason` and leave the match as a wait would. */
static inline void assert_refused(bout *b, const char *line, const char *reason)
{
    fray_match *idle = fray_match_clone(b->match, NULL);
    fray_match_step(idle);
    uint64_t untouched = fray_match_hash(idle);
    fray_match_free(idle);
    forget_events(b);
    play(b, "alex %s", line);
    cr_assert_str_eq(LAST_EVENT(b, FRAY_EVENT_REFUSED).reason, reason);
    cr_assert_eq(fray_match_hash(b->match), untouched, "'%s' changed something", line);
}

/* For setting up what no scenario can say. */
static inline fighter *editable(bout *b, const char *name)
{
    return &pvp_open(b->match).world.state->fighters[seat_named(b, name)];
}

/* A `content` key under which everything flies exactly where it is aimed. */
#define NO_SPREAD                                                                                  \
    "content: {projectiles: {splash_potion: &true {spread: 0}, ender_pearl: *true, wind_charge: "  \
    "*true, arrow: *true}}\n"

/* The greatest height that a fighter reaches in the next two seconds. */
static inline double apex_of(bout *b, const char *name)
{
    double apex = position_of(b, name).y;
    for (int tick = 0; tick < 2 * FRAY_TICKS_PER_SECOND; tick++) {
        play_ticks(b, 1);
        apex = greater(apex, position_of(b, name).y);
    }
    return apex;
}

/* Alex's velocity in blocks a second, once it has settled under `keys`. */
static inline vec3 steady_velocity(bout *b, const char *keys)
{
    play(b, "alex hold %s; wait 120", keys);
    vec3 before = position_of(b, "alex");
    play_ticks(b, FRAY_TICKS_PER_SECOND);
    return vec3_sub(position_of(b, "alex"), before);
}

static inline double steady_speed(bout *b, const char *keys)
{
    return flat_length(steady_velocity(b, keys));
}
