/* The game that is being played, which is the saved campaign or the one battle in a file. Both
 * ways of playing change it only through these calls, which save it. */
#pragma once

#include "campaign/tactics/camp.h"
#include "campaign/tactics/words/retelling.h"
#include "store/saves.h"
#include "term/play.h"
#include "term/recording.h"

typedef struct game_session {
    campaign *campaign; /* NULL for a file's battle */
    skirmish *fight;
    retelling story;    /* of the latest action */
    const char *notice; /* for the player, on opening; may be empty */
    uint64_t seed;

    rerun_origin origin;
    recording replays;
    save_slot *slot;
    fray_error *error;
    bool failed;  /* `error` says how; play must stop, or it would go unsaved */
    bool leaving; /* the player is done, or play failed */
    bool gave_up; /* a file's battle */
} game_session;

/* Close it even if this fails. */
bool session_begin(game_session *game, const play_options *options, fray_error *error);
void session_end(game_session *game);

/* Ends the replay of a battle that is being left, if it has one. */
void session_stop_recording(game_session *game);

bool session_in_battle(const game_session *game);

/* "The Bramble Downs, battle 2 of 5". */
phrase session_title(const game_session *game);

/* Each returns why not, or NULL. */
const char *session_act(game_session *game, action wanted);
const char *session_undo(game_session *game);
const char *session_choose(game_session *game, camp_choice choice);
const char *session_march(game_session *game);

void session_retreat(game_session *game);

/* What retreating would cost, as a question. */
const char *session_retreat_warning(const game_session *game);
