/* Gear, moves and measurements that several topics' tests share. */
#pragma once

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

/* The greatest height that a fighter reaches in the next second. */
static inline double apex_of(bout *b, const char *name)
{
    double apex = position_of(b, name).y;
    for (int tick = 0; tick < FRAY_TICKS_PER_SECOND; tick++) {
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
