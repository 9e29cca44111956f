/* One player's game of tactics, and all that their client has been told of it. The tile X Y is the
 * block at x = X and z = Y, and north is the top of the board. */
#pragma once

#include "campaign/tactics/camp.h"
#include "campaign/tactics/chronicle.h"
#include "campaign/tactics/intent.h"
#include "campaign/tactics/words/retelling.h"
#include "server/chat.h"
#include "server/menu.h"
#include "server/tactics/decor.h"
#include "server/tactics/game.h"
#include "wire/hud_packets.h"
#include "wire/mob_packets.h"

enum {
    FLOOR_TOP = 64, /* the height of the feet of anyone on the floor */

    WATCHER_ENTITY = 1, /* the player, who hovers */
    FIRST_PLATE_ENTITY = 2,
    FIRST_FREE_ENTITY = FIRST_PLATE_ENTITY + PLATE_KINDS * BOARD_TILES,

    /* Places of the belt: the start of the hotbar, then the backpack, then the pointer. */
    BELT_HOTBAR = 7,
    BELT_POINTER = BELT_HOTBAR + WINDOW_HOTBAR - WINDOW_BACKPACK,
    BELT_PLACES,
    /* The rest of the hotbar. */
    MENU_KEY = BELT_HOTBAR,
    ONWARD_KEY, /* ends the turn, or marches */

    MAX_PROPS = 24,
};

struct tactics_game {
    server *host;
    campaign *model; /* holds the content for all */
    decor looks;
    int looks_version;
    random_stream seeds;
};

typedef enum table_phase {
    TABLE_TURN,     /* waits for the player */
    TABLE_PLAYBACK, /* the rules have moved on, and the board is catching up */
    TABLE_AFTERMATH,
    TABLE_CAMP,
    TABLE_SAVING, /* in camp, with a new level that is not on the disk yet, and so is not shown */
    TABLE_LOCKED, /* the save cannot be opened, and is left alone */
} table_phase;

/* A unit as the client has it. */
typedef struct piece {
    int32_t entity; /* 0 if it is not shown. Its label is the next */
    int kind, summons;
    entity_type_id type;
    double width, height, hover;

    vec3 at, from, goal;
    float yaw;
    int travel_ticks, travelled_ticks;
    double leap_blocks;
    int dead_ticks; /* 0 while it lives */

    uint64_t label_digest, effects;
} piece;

/* A missile or a number, which is gone in a moment. */
typedef struct prop {
    int32_t entity;
    int age_ticks, life_ticks;
    bool rises;
    vec3 at;
} prop;

/* In order of weight: a client swings its arm as it does some of the others. */
typedef enum gesture_kind {
    GESTURE_NONE,
    GESTURE_LEFT_CLICK,
    GESTURE_RIGHT_CLICK,
    GESTURE_DROP,
    GESTURE_SWAP,
    GESTURE_IDLE, /* too soon, or on the inventory screen */
} gesture_kind;

typedef struct gestures {
    gesture_kind pending;
    wire_place made_from;
    uint64_t made_tick;
    uint64_t repeats_until_tick; /* a right click before then is the button held down */
} gestures;

typedef struct belt_place {
    int slot; /* of the pack, or NONE */
    int item; /* what that held, by which it is found again when slots are renumbered; or NONE */
} belt_place;

typedef struct belt {
    belt_place places[BELT_PLACES];
    int selected; /* on the hotbar */
    stack sent[WINDOW_SLOTS];
    bool is_stale;
    int32_t revision;
} belt;

/* A potion that is in the air. */
typedef struct splash {
    bool is_coming;
    tile at;
    uint32_t color;
} splash;

typedef struct playback {
    retelling story;
    stack used; /* the item of the action that is being shown */
    tile_set flash;
    splash splash;
    bool is_in_flight; /* the latest beat shows on the board only when its time is up */
    int wait_ticks;
    bool is_hurried, is_own_turn;
} playback;

typedef struct panel {
    wire_sidebar sidebar;
    wire_text bar;
    uint64_t bar_tick;        /* when it was last sent */
    uint64_t held_until_tick; /* a notice keeps previews off it */
    int health, max_health, absorption, ap, armor_class;
    int boss_health; /* 0 with no bar */
} panel;

typedef enum menu_page {
    PAGE_FRONT,
    PAGE_PRIZES,
    PAGE_STATS,
    PAGE_AFFINITIES,
    PAGE_PACK,
    PAGE_PARTY,
    PAGE_BUY,
    PAGE_SELL,
    PAGE_REPAIR,
    PAGE_SERVICE,
    PAGE_QUESTION,
} menu_page;

typedef struct browsing {
    menu_page page; /* never PAGE_QUESTION: the one to go back to */
    int service;
    prize unfitted; /* new gear that the player has yet to be asked about */
    bool is_asking;
    menu_button subject;
    char if_yes[MAX_BUTTON_COMMAND_BYTES];
} browsing;

typedef struct tabletop {
    tactics_game *game;
    session *client;
    packet_stream *out;
    const decor *looks;
    const tactics_content *content;
    uint64_t ticks;
    random_stream random; /* for sounds; never for the rules */

    campaign *campaign;
    uint64_t ticket; /* of the latest document */
    chronicle record;
    pace pace;
    table_phase phase;
    uint64_t ready_tick; /* before which no click acts */
    bool is_warned;      /* of ending the turn on a marked tile */
    bool is_changed;     /* `staged` and all that follows from it are out of date */

    /* The battle with the selected weapon in hand, or the camp laid out as a board. */
    battle staged;
    battle_state staged_state;

    /* Where the island is, which the campaign has left by the time a last blow is shown. */
    int biome, battle_number, looks_version;
    cell laid[BOARD_TILES];
    tile_set plates[PLATE_KINDS];
    piece pieces[MAX_UNITS];
    piece trader;
    stack worn[EQUIPMENT_SLOTS]; /* by the hero's piece */
    prop props[MAX_PROPS];
    int props_made;
    int32_t entities_made;

    wire_place watcher;
    bool is_pointing;
    bool has_intent; /* a click would mean something */
    tile pointed;
    guidance guide;
    intent meant;

    gestures gestures;
    belt belt;
    playback playback;
    panel panel;
    browsing browsing;
} tabletop;

static inline const battle *table_shown(const tabletop *t)
{
    return t->phase == TABLE_PLAYBACK ? &t->playback.story.shown : &t->staged;
}

static inline bool table_is_camp(const tabletop *t)
{
    return t->phase >= TABLE_CAMP;
}

static inline const cast *table_names(const tabletop *t)
{
    return &t->campaign->fight.names;
}

static inline const biome_look *table_land(const tabletop *t)
{
    return decor_biome(t->looks, t->content, t->biome);
}

static inline wire_text table_text(const tabletop *t, const char *key, const blank *blanks)
{
    return message_text(t->client->words, key, blanks);
}

/* A number for an entity, and the next one too. */
static inline int32_t table_new_entity(tabletop *t)
{
    t->entities_made = (t->entities_made + 2) % (INT32_MAX / 2);
    return FIRST_FREE_ENTITY + t->entities_made;
}
