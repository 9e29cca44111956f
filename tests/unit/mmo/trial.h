/* Bouts under the MMO rules, with every optional step off until a test turns it on. */
#pragma once

#include "mmo/provider.h"
#include "mmo/rules.h"
#include "support/bout.h"

#include <string.h>

/* So that the tests do not depend on how the defaults are tuned. */
#define PLAIN_RULES                                                                                \
    "rules: mmo\n"                                                                                 \
    "script: [wait 10000000]\n"                                                                    \
    "content: {combat: {min-damage: 0, attack-scaling: 1, defense-scaling: 1,\n"                   \
    "  toughness-scaling: 1, critical: {enabled: false}, typed_damage: {enabled: false},\n"        \
    "  typed_resistance: {enabled: false}, dodge: {enabled: false}, parry: {enabled: false},\n"    \
    "  weapon_identity: {enabled: false}, status_effects: {enabled: false},\n"                     \
    "  xp: {rewards: {MANNEQUIN: 10}},\n"                                                          \
    "  mobs: {passive: {MANNEQUIN: {health: 100, attack-damage: 10}}}}}\n"

/* The hero, with a sword and 10 attack, faces a foe with 100 health and 10 attack, two blocks off.
 * `combat` is laid over the plain rules, and the other two over each fighter's keys. */
static inline bout *trial_in(const char *setting, const char *combat, const char *hero,
                             const char *foe)
{
    return match_of(PLAIN_RULES
                    "%s\ncombat: {%s}\nfighters:\n"
                    "- {<<: {at: [0.5, 0, 0.5], hand: iron_sword, food: 17,\n"
                    "        stats: {attack-damage: 10}}, name: hero, %s}\n"
                    "- {<<: {at: [0.5, 0, 2.5], kind: mannequin, food: 17}, name: foe, %s}",
                    setting, combat, hero, foe);
}

static inline bout *trial(const char *combat, const char *hero, const char *foe)
{
    return trial_in("", combat, hero, foe);
}

/* What the hero's one charged swing deals. */
static inline double one_hit(const char *combat, const char *hero, const char *foe)
{
    bout *b = trial(combat, hero, foe);
    play(b, "hero attack foe");
    return damage_to(b, "foe");
}

/* Waits, and then puts both back where they began, with the window shut and the swing charged. */
static inline void square_up(bout *b, int ticks)
{
    play_ticks(b, ticks);
    world w = mmo_world_of(b->match);
    const mmo_setup *setup = b->scenario->setup;
    for (int seat = 0; seat < setup->cast.count; seat++) {
        w.state->fighters[seat].body = setup->starters[seat].body;
        w.state->fighters[seat].window_ticks = 0;
        w.state->fighters[seat].charge_ticks = LONG_AGO_TICKS;
    }
}

static inline double last_damage(const bout *b)
{
    return LAST_EVENT(b, FRAY_EVENT_DAMAGE).damage.amount;
}

static inline bool is_news(const fray_event *event, fray_mmo_kind kind, const char *name)
{
    return event->type == FRAY_EVENT_MMO && event->mmo.kind == kind &&
           (!name || strcmp(event->mmo.name, name) == 0);
}

/* `name` may be NULL, for any. */
static inline int count_news(const bout *b, fray_mmo_kind kind, const char *name)
{
    int count = 0;
    for (size_t i = 0; i < b->event_count; i++)
        count += is_news(&b->events[i], kind, name);
    return count;
}

static inline fray_mmo_event last_news(const bout *b, fray_mmo_kind kind, const char *name)
{
    for (size_t i = b->event_count; i > 0; i--)
        if (is_news(&b->events[i - 1], kind, name))
            return b->events[i - 1].mmo;
    cr_assert_fail("no MMO event of kind %d", kind);
    return (fray_mmo_event){0};
}

static inline mmo_seat *record_of(const bout *b, const char *name)
{
    world w = mmo_world_of(b->match);
    return mmo_seat_of(&w, fighter_named(b, name));
}

static inline mmo_resolved_stat stat_of(const bout *b, const char *name, fray_stat stat)
{
    mmo_sheet profile = {0};
    if (!mmo_sheet_of(b->match, seat_named(b, name), &profile))
        cr_assert_fail("%s has no profile", name);
    return profile.stats[stat];
}

/* Swaps in the settings of another trial, as a server's reload would. */
static inline void reload(bout *b, const char *combat)
{
    const mmo_setup *other = trial(combat, "", "")->scenario->setup;
    world w = mmo_world_of(b->match);
    mmo_reload(&w, other->settings, mmo_layer_of(&w)->map);
}

#define ASSERT_COUNT(actual, expected) ASSERT_NEAR(actual, expected, 0)
