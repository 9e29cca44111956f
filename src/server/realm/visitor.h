/* The state that the files of this folder share: the realm's, and each visitor's to it. */
#pragma once

#include "core/text.h"
#include "mmo/realm/host.h"
#include "server/realm/game.h"
#include "server/realm/record.h"
#include "server/scene/viewer.h"
#include "wire/chunk_view.h"
#include "wire/hud_packets.h"

/* Each chunk of the land and of the sea in view of it, framed when it is first sent. */
typedef struct chunk_cache {
    int land_version;
    int first_x, first_z, across, along;
    packet_stream *chunks;
    int made_this_tick;
} chunk_cache;

/* What the watchers of a mob have been told. */
typedef struct mob_portrait {
    int health, max_health, level;
    unsigned statuses;
    bool angry;
    int dead_ticks;
    entity_type_id type;
    sound_id idle_sound;
} mob_portrait;

struct realm_game {
    server *host;
    const fray_content *content;
    uint64_t seed;
    realm_settings *settings;  /* as last read, until a realm is made from them */
    struct creation *creation; /* while that is being done */
    realm *realm;
    scene scene;
    chunk_cache land;
    mob_portrait *portraits; /* one for each seat */
};

/* A word or a number that floats up from a fighter. */
typedef struct popup {
    int32_t entity; /* 0 for none */
    int age_ticks;
    vec3 at;
} popup;

enum { MAX_POPUPS = 24, MAX_SHOWN_DROPS = 128, MAX_TOSSES = 16 };

typedef struct toss {
    int slot, count;
} toss;

typedef struct shown_drop {
    int id, count;
} shown_drop;

/* What the sidebar's words were made from. */
typedef struct sidebar_figures {
    int64_t xp_into, xp_needed;
    realm_levels levels;
    int health, max_health;
    int ability_states[MMO_ABILITIES]; /* seconds to wait, or an ability_state */
    int place_changes;
} sidebar_figures;

typedef struct place_danger {
    int level_min, level_max;
    unsigned rules;
} place_danger;

typedef struct whereabouts {
    char title[WORD_SIZE]; /* these two are of the place that was last announced */
    place_danger danger;
    int ticks_elsewhere;
    bool has_leapt; /* so a new place is no ragged border */
    int changes;
} whereabouts;

typedef struct shown_hud {
    wire_sidebar sidebar;
    sidebar_figures figures;
    whereabouts where;
    int title_end_tick; /* of one that a new place may not cut short */
    wire_text last_bar; /* above the hotbar */
    int last_bar_tick;
    int boss_bar; /* 0 for none; otherwise it changes when the bar's words do */
    float boss_progress;
    float max_health; /* as of the level that the player has been shown */
} shown_hud;

/* How the record stands with the store. */
typedef struct safekeeping {
    realm_record record;  /* as last written, but for `shown`, which is up to date */
    realm_levels awaited; /* the levels in the write that has this ticket */
    uint64_t ticket;
    bool is_due;
} safekeeping;

typedef struct visitor {
    realm_game *game;
    session *client;
    packet_stream *out;
    viewer view;
    chunk_view chunks;
    safekeeping keeping;
    shown_hud hud;
    toss tosses[MAX_TOSSES]; /* asked for since the last step */
    int toss_count;

    popup popups[MAX_POPUPS];
    uint32_t popup_count;              /* ever */
    shown_drop drops[MAX_SHOWN_DROPS]; /* oldest first */
    int drop_count;
    wire_text tooltips[SLOT_COUNT];
} visitor;

/* Drops and popups take turns among the game's own entity numbers. */
static inline int32_t game_entity(uint32_t serial, bool is_popup)
{
    return FIRST_GAME_ENTITY + (int32_t)((serial * 2 + is_popup) % FIRST_GAME_ENTITY);
}

static inline const world *game_world(const realm_game *game)
{
    return realm_world(game->realm);
}

static inline const fighter *visitor_fighter(const visitor *v)
{
    return viewer_fighter(&v->view);
}

static inline mmo_seat *visitor_seat(const visitor *v)
{
    return mmo_seat_of(game_world(v->game), visitor_fighter(v));
}

/* True once in so many ticks, and not on the same tick for everyone. */
static inline bool is_turn_of(const visitor *v, int period_ticks)
{
    return (v->game->scene.ticks + v->view.seat) % period_ticks == 0;
}

/* The first visitor, and the one after `v`; NULL past the last. */
static inline visitor *first_visitor(const realm_game *game)
{
    return game->scene.viewers ? game->scene.viewers->owner : NULL;
}

static inline visitor *next_visitor(const visitor *v)
{
    return v->view.next ? v->view.next->owner : NULL;
}

/* Makes the world, or waits for it, if there is none yet. */
bool realm_game_wake(realm_game *game, fray_error *error);

/* Reads the files again. A failure changes nothing. `warn` is told of each clamped value. */
typedef void warning_taker(const void *context, const fray_error *warning);
bool realm_game_reload(realm_game *game, warning_taker *warn, const void *context,
                       fray_error *error);
