/* A bot of some mode against someone who acts only when told to, for tests of one technique. */
#pragma once

#include "bots/sparring.h"

/* So that a drill shows what a bot decides, and not whether its hand slips. */
#define SURE "{difficulty: hard, attack: {fumble-chance: 0, patience: 1}}"

/* Enough Slowness to keep anyone from walking. */
#define ROOTED "effects: {slowness: 9}"

/* For one who has to outlast the drill. */
#define STURDY "max-health: 900"

/* The bot is `a`, at [0.5, 0, 0.5], and `b` is `apart` blocks from it along z. Each text holds more
 * keys: of the scenario, and of each fighter. */
static inline bout *drill(const char *mode, const char *setting, const char *a, double apart,
                          const char *b)
{
    return bout_of("mode: %s\n%s\nfighters:\n"
                   "- {<<: {bot: " SURE ", at: [0.5, 0, 0.5], max-health: 20}, name: a, %s}\n"
                   "- {<<: {at: [0.5, 0, %g], max-health: 20}, name: b, %s}",
                   mode, setting, a, 0.5 + apart, b);
}

/* Plays until `a` reports the technique, and returns whether it did within the ticks. */
static inline bool comes_off(bout *b, const char *technique, int ticks)
{
    int before = uses_by_a(b, technique);
    for (int tick = 0; tick < ticks; tick++) {
        size_t known = b->event_count;
        play_ticks(b, 1);
        if (b->event_count > known && uses_by_a(b, technique) > before)
            return true;
    }
    return false;
}

static inline bout *after(bout *b, int ticks)
{
    play_ticks(b, ticks);
    return b;
}

/* The `nth` time, from 0, that `a` got an item's use to a stage; or NULL. */
static inline const fray_event *use_by_a(const bout *b, const char *item, fray_use_stage stage,
                                         int nth)
{
    for (const fray_event *event = b->events; event < b->events + b->event_count; event++)
        if (event->type == FRAY_EVENT_USE && event->source == 0 && event->use.stage == stage &&
            strcmp(event->use.item, item) == 0 && nth-- == 0)
            return event;
    return NULL;
}

/* Whether `a` has thrown, placed or poured the item. */
static inline bool has_clicked(const bout *b, const char *item)
{
    return use_by_a(b, item, FRAY_USE_CLICKED, 0);
}

static inline bool has_begun(const bout *b, const char *item)
{
    return use_by_a(b, item, FRAY_USE_BEGUN, 0);
}

static inline const char *item_of_a(const bout *b, int slot)
{
    const realtime_content *content = pvp_setup_of(b->scenario)->world.content;
    return type_of(content, &fighter_named(b, "a")->slots[slot])->name;
}

static inline const char *held_by_a(const bout *b)
{
    return item_of_a(b, fighter_named(b, "a")->selected_slot);
}

static inline double apart_now(const bout *b)
{
    return flat_length(vec3_sub(position_of(b, "a"), position_of(b, "b")));
}
