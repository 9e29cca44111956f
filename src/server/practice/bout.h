/* One player's arena: their match, and what their client has said and has been shown. */
#pragma once

#include "pvp/host.h"
#include "server/practice/practice.h"
#include "server/scene/viewer.h"

/* The player always joins a match first. */
enum {
    PLAYER_SEAT,
    BOT_SEAT,
};

typedef enum round_phase {
    ROUND_WAITING, /* the player is alone */
    ROUND_FIGHTING,
    ROUND_OVER, /* and the player is alive */
    ROUND_LOST, /* the death screen is up */
} round_phase;

typedef struct bout {
    const practice *hall;
    const pvp_content *content;
    session *client;
    packet_stream *out;
    fray_match *match;
    random_stream random; /* for each round's seed, and for sounds */

    const bot_mode *mode; /* gives the techniques, the supplies and the house rules */
    const bot_mode *gear; /* the mode whose armour and hands both fighters have */
    bool gear_is_settled; /* by the first bot; until then it follows the mode */
    difficulty level;
    bool wants_bot;
    round_phase phase;
    int pause_ticks;   /* until the bot enters, or until the next round */
    int loading_ticks; /* how much longer to wait for the client to leave its loading screen */
    int wins, losses;
    int score_age_ticks; /* since the count of hits was last shown */

    scene scene;
    viewer view;
} bout;

static inline const fighter *player_of(const bout *b)
{
    return pvp_fighter(b->match, PLAYER_SEAT);
}

/* NULL between rounds. */
static inline const fighter *bot_of(const bout *b)
{
    return pvp_fighter(b->match, BOT_SEAT);
}

static inline const terrain *terrain_of(const bout *b)
{
    return &pvp_surroundings(b->match)->view;
}
