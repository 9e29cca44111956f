/* fray play tactics: the campaign, or the one battle in a file. */
#include "term/play.h"

#include "term/tactics/battle_input.h"
#include "term/tactics/camp_screen.h"
#include "term/tactics/commands.h"

#include <stdio.h>
#include <unistd.h>

static void play_on_screen(screen *s, game_session *game)
{
    while (!game->leaving) {
        if (game->campaign && !session_in_battle(game))
            camp_play_on_screen(s, game);
        else
            battle_play_on_screen(s, game);
        game->leaving |= !game->campaign;
    }
}

bool play_tactics(const play_options *options, fray_error *error)
{
    game_session game;
    bool begun = session_begin(&game, options, error);
    screen *s = begun && isatty(STDIN_FILENO) && isatty(STDOUT_FILENO) ? screen_open() : NULL;
    if (s) {
        play_on_screen(s, &game);
        screen_close(s);
    } else if (begun) {
        commands_play(&game);
    }
    session_stop_recording(&game);
    bool played = begun && !game.failed;
    if (played)
        recording_report(&game.replays);
    if (played && game.campaign)
        puts("Saved. The next run goes on from here.");
    session_end(&game);
    return played;
}
