#include "term/tactics/session.h"

#include "campaign/tactics/save.h"
#include "campaign/tactics/words/news.h"

#include <inttypes.h>

static bool save(game_session *game)
{
    if (game->campaign && !game->failed)
        game->failed = !save_write(game->slot, campaign_save(game->campaign), game->error);
    game->leaving |= game->failed;
    return !game->failed;
}

static void note_recording(game_session *game, bool recorded)
{
    game->failed |= !recorded;
    game->leaving |= game->failed;
}

static void start_recording(game_session *game)
{
    const char *path =
        session_in_battle(game) && !game->failed ? recording_next_path(&game->replays) : NULL;
    if (!path)
        return;
    game->replays.current =
        record_skirmish(path, game->origin, game->seed, game->fight, game->error);
    note_recording(game, game->replays.current != NULL);
}

static const char *winning_side(const game_session *game)
{
    int side = game->fight->state.outcome == BATTLE_WON ? HERO_SIDE : ENEMY_SIDE;
    if (game->origin.scenario)
        return fray_scenario_team_name(game->origin.scenario, side);
    return side == HERO_SIDE ? "hero" : "enemies";
}

void session_stop_recording(game_session *game)
{
    if (!game->replays.current)
        return;
    bool decided = !session_in_battle(game);
    note_recording(
        game, recording_end_fight(&game->replays, battle_hash(&game->fight->state),
                                  (replay_ending){decided, decided ? winning_side(game) : NULL},
                                  game->failed ? NULL : game->error));
}

/* NULL for an undo. */
static void record_move(game_session *game, const action *taken)
{
    if (game->replays.current)
        record_skirmish_move(game->replays.current, taken);
    if (!session_in_battle(game))
        session_stop_recording(game);
}

static bool explain_bad_save(game_session *game)
{
    phrase fault = phrase_of("%s", game->error->message);
    if (game->error->status == FRAY_OUT_OF_MEMORY)
        return false;
    return error_at(game->error, (place){.file = save_path(game->slot)},
                    "%.300s. The save is untouched: --new replaces it, and --player NAME keeps "
                    "another beside it",
                    fault.text);
}

static bool take_up_campaign(game_session *game, const play_options *options)
{
    json_t *document = NULL;
    if (!options->start_over && !save_read(game->slot, &document, game->error))
        return explain_bad_save(game);
    if (!document) {
        campaign_start(game->campaign, options->seed);
        return save(game);
    }
    bool loaded = campaign_load(game->campaign, document, game->error);
    json_decref(document);
    game->seed = game->campaign->progress.seed;
    game->notice = options->seed_given && options->seed != game->seed
                       ? "The save keeps its own seed; --new starts over."
                       : "The saved game goes on from where you left it.";
    return loaded || explain_bad_save(game);
}

static bool open_game(game_session *game, const play_options *options, fray_error *error)
{
    if (options->scenario) {
        game->fight = malloc(sizeof *game->fight);
        if (!game->fight)
            return error_out_of_memory(error);
        skirmish_begin(game->fight, tactics_setup_of(options->scenario), options->seed);
        return true;
    }
    game->campaign = campaign_new(options->content, error);
    if (!game->campaign)
        return false;
    game->fight = &game->campaign->fight;
    game->slot = save_open(NULL, options->player, "tactics", error);
    return game->slot && take_up_campaign(game, options);
}

bool session_begin(game_session *game, const play_options *options, fray_error *error)
{
    *game = (game_session){.notice = "",
                           .seed = options->seed,
                           .origin = {options->content, options->scenario},
                           .replays.first_path = options->record_path,
                           .error = error};
    if (!open_game(game, options, error))
        return false;
    start_recording(game);
    return !game->failed;
}

void session_end(game_session *game)
{
    if (!game->campaign)
        free(game->fight);
    campaign_free(game->campaign);
    save_close(game->slot);
}

bool session_in_battle(const game_session *game)
{
    return game->campaign ? game->campaign->progress.in_battle
                          : game->fight->state.outcome == BATTLE_ON && !game->gave_up;
}

phrase session_title(const game_session *game)
{
    return game->campaign ? words_place(game->campaign)
                          : phrase_of("Skirmish, seed %" PRIu64, game->seed);
}

const char *session_act(game_session *game, action wanted)
{
    skirmish *fight = game->fight;
    const char *refusal = action_refusal(&fight->battle, wanted);
    if (refusal)
        return refusal;
    retelling_begin(&game->story, &fight->battle, &fight->names, true);
    if (game->campaign)
        campaign_act(game->campaign, wanted);
    else
        skirmish_act(fight, wanted);
    save(game);
    record_move(game, &wanted);
    return NULL;
}

const char *session_undo(game_session *game)
{
    if (!skirmish_undo(game->fight))
        return "only a move that rolled and revealed nothing can be taken back";
    save(game);
    record_move(game, NULL);
    return NULL;
}

const char *session_choose(game_session *game, camp_choice choice)
{
    const char *refusal = camp_choose(game->campaign, choice);
    if (!refusal)
        save(game);
    return refusal;
}

const char *session_march(game_session *game)
{
    if (campaign_march(game->campaign, game->error)) {
        save(game);
        start_recording(game);
        return NULL;
    }
    game->leaving = game->failed = game->error->status != FRAY_REFUSED;
    return game->error->message;
}

void session_retreat(game_session *game)
{
    if (game->campaign)
        campaign_retreat(game->campaign);
    else
        game->gave_up = true;
    save(game);
    session_stop_recording(game);
}

const char *session_retreat_warning(const game_session *game)
{
    return game->campaign ? "Retreat counts as a defeat: the biome starts over, with what you "
                            "carried into it. You keep your levels."
                          : "Retreat gives up this battle.";
}
