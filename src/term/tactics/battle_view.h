/* The battle screen: what it holds, and how it is drawn. battle_input.h plays on it. */
#pragma once

#include "campaign/tactics/intent.h"
#include "term/tactics/board_view.h"
#include "term/tactics/session.h"
#include "term/tactics/widgets.h"

enum { LOG_LINES = 400, INPUT_FIRST_UNIT = INPUT_FIRST_OWN };

/* What the player has done so far, which decides the next hint. */
typedef enum deed {
    DEED_MOVE,
    DEED_ATTACK,
    DEED_END_TURN,
    DEED_INSPECT,
    DEED_ITEM,
} deed;

typedef struct log_line {
    tone tone;
    char text[160];
} log_line;

typedef struct battle_screen {
    screen *s;
    game_session *game;
    phrase title;
    int scenery;
    bool teaching;
    uint32_t deeds;

    tile cursor;
    int followed; /* the unit that the cursor stays on, or NONE */
    int aiming;   /* the slot of the item that is being aimed, or NONE */
    intent meant;
    bool warned; /* against ending the turn here */

    const beat *playing; /* while an action is being shown */
    phrase banner;       /* until the next key, like the notice */
    phrase notice;
    size_t logged;
    log_line log[LOG_LINES];

    board_layout layout; /* as last drawn */
} battle_screen;

view battle_view(battle_screen *bs);

writing battle_log(const battle_screen *bs);

/* The battle as it is to be drawn just now. */
static inline const battle *battle_shown(const battle_screen *bs)
{
    return bs->playing ? &bs->game->story.shown : &bs->game->fight->battle;
}

static inline bool battle_awaits_player(const battle_screen *bs)
{
    return !bs->playing && session_in_battle(bs->game);
}
