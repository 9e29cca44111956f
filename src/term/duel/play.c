/* fray play duel: the ladder, or the one fight in a file. */
#include "term/play.h"

#include "campaign/duel/progress.h"
#include "duel/rules.h"
#include "store/saves.h"
#include "term/commentary.h"
#include "term/duel/camp.h"
#include "term/duel/fight.h"
#include "term/duel/record.h"
#include "term/printable.h"
#include "term/recording.h"

#include <inttypes.h>

static const char welcome[] = "'help' teaches the game, 'hint' suggests a move, and Tab completes.";

/* The first living fighter that has no `bot`, or failing that the first that lives. */
static int player_seat(const duel_setup *setup)
{
    int seat = FRAY_NOBODY;
    for (int i = setup->cast.count - 1; i >= 0; i--) {
        bool taken = seat != FRAY_NOBODY && !setup->entrants[seat].head.bot;
        if (setup->entrants[i].fighter.animate && !(taken && setup->entrants[i].head.bot))
            seat = i;
    }
    return seat;
}

static bool start_recording(recording *replays, const duel_fight *fight, uint64_t seed,
                            json_t *snapshot, fray_error *error)
{
    const char *path = recording_next_path(replays);
    if (path)
        replays->current = record_duel(path, fight->match->scenario, seed,
                                       fight->narrator.voice.player, snapshot, &commentary, error);
    return !path || replays->current;
}

static void record_move(const recording *replays, const char *move)
{
    if (replays->current)
        record_duel_move(replays->current, move);
}

/* A fight that outlives its player is lost, with no winner yet. */
static bool stop_recording(recording *replays, const fray_match *match, bool decided,
                           fray_error *error)
{
    const char *winner = fray_scenario_team_name(match->scenario, fray_match_result(match).winner);
    return recording_end_fight(replays, fray_match_hash(match), (replay_ending){decided, winner},
                               error);
}

static bool play_file(duel_console *console, const play_options *options, recording *replays,
                      fray_error *error)
{
    const duel_setup *setup = options->scenario->setup;
    int seat = player_seat(setup);
    if (seat == FRAY_NOBODY || setup->cast.team_count < 2)
        return error_set(error, FRAY_BAD_INPUT,
                         "a duel to play needs a living fighter, and something to fight");
    fray_match *match = fray_match_create(options->scenario, options->seed, error);
    if (!match)
        return false;
    duel_take_over(match, seat);
    duel_fight fight = duel_fight_of(console, match, seat);
    if (!start_recording(replays, &fight, options->seed, NULL, error)) {
        fray_match_free(match);
        return false;
    }
    duel_say(&fight.narrator.voice, DUEL_STRONG, "You are %s (seed %" PRIu64 ").",
             setup->cast.names[seat], options->seed);
    duel_say(&fight.narrator.voice, DUEL_FAINT, "%s", welcome);
    bool left = false;
    while (!left && duel_fight_advance(&fight)) {
        const char *move = duel_fight_turn(&fight);
        left = !move;
        if (move)
            record_move(replays, move);
    }
    if (!left)
        duel_fight_conclude(&fight);
    bool recorded = stop_recording(replays, match, !left, error);
    fray_match_free(match);
    return recorded;
}

typedef struct game {
    save_slot *slot;
    duel_ladder ladder;
    duel_camp camp;
    duel_challenge challenge; /* the latest, which is kept for the sake of `why` */
    duel_fight fight;
    recording *replays;
} game;

static bool save(game *g, fray_error *error)
{
    return save_write(g->slot, duel_progress_json(&g->ladder), error);
}

static bool start_fight(game *g, fray_error *error)
{
    duel_challenge_free(&g->challenge);
    if (!duel_challenge_make(&g->ladder, g->ladder.rung, &g->challenge, error))
        return false;
    g->fight = duel_fight_of(g->camp.console, g->challenge.match, DUEL_CHALLENGER);
    const duel_voice *v = &g->fight.narrator.voice;
    duel_print_rung(v, &g->ladder, g->ladder.rung, "Rung");
    fray_error misfit;
    if (!duel_challenge_resume(&g->ladder, g->challenge.match, &misfit))
        duel_say(v, DUEL_WARY, "This fight starts over. The saved one cannot go on: %s.",
                 printable(misfit.message).text);
    else if (g->ladder.fight)
        duel_say(v, DUEL_FAINT, "The fight goes on from where you left it.");
    return start_recording(g->replays, &g->fight, duel_challenge_seed(&g->ladder), g->ladder.fight,
                           error);
}

static bool end_fight(game *g, fray_error *error)
{
    const duel_voice *v = &g->fight.narrator.voice;
    duel_fight_conclude(&g->fight);
    duel_ladder_settle(&g->ladder, g->challenge.match);
    duel_print_growth(v, &g->ladder, &v->setup->entrants[DUEL_CHALLENGER].fighter);
    fputc('\n', v->out);
    g->camp.last_fight = &g->fight.narrator;
    return save(g, error) && stop_recording(g->replays, g->challenge.match, true, error);
}

/* Each move is saved as it is made, so that nothing is lost however the program ends. */
static bool play_rung(game *g, fray_error *error)
{
    if (!start_fight(g, error))
        return false;
    while (duel_fight_advance(&g->fight)) {
        const char *move = duel_fight_turn(&g->fight);
        g->camp.leaving = !move;
        if (!move)
            return stop_recording(g->replays, g->challenge.match, false, error);
        record_move(g->replays, move);
        if (!duel_challenge_note(&g->ladder, g->challenge.match, error) || !save(g, error))
            return false;
    }
    return end_fight(g, error);
}

static bool play_camp(game *g, fray_error *error)
{
    duel_camp *camp = &g->camp;
    if (!duel_camp_refresh(camp, error))
        return false;
    duel_camp_announce(camp);
    while (!camp->leaving && g->ladder.rung == DUEL_NONE) {
        bool prize_was_due = g->ladder.prize_due;
        if (!duel_camp_turn(camp))
            continue;
        if (!save(g, error) || !duel_camp_refresh(camp, error))
            return false;
        if (g->ladder.rung == DUEL_NONE)
            duel_print_kit(&camp->voice, &g->ladder.kit,
                           &camp->voice.setup->entrants[DUEL_CHALLENGER].fighter);
        if (prize_was_due && !g->ladder.prize_due)
            duel_camp_prompt(camp);
    }
    return true;
}

/* A new game goes straight into its first fight. */
static bool load(game *g, const play_options *options, fray_error *error)
{
    json_t *document = NULL;
    if (!options->start_over && !save_read(g->slot, &document, error))
        return false;
    if (!document) {
        duel_ladder_begin(&g->ladder, duel_next_rung(&g->ladder));
        return save(g, error);
    }
    bool read = duel_progress_read(&g->ladder, document, error);
    json_decref(document);
    if (read && options->seed_given && options->seed != g->ladder.seed)
        puts("The saved game keeps its own seed. Add --new to start over with this one.");
    return read || error_locate(error, (place){.file = save_path(g->slot)});
}

static bool play_ladder(duel_console *console, const play_options *options, recording *replays,
                        fray_error *error)
{
    game g = {.camp = {.console = console, .ladder = &g.ladder}, .replays = replays};
    g.slot = save_open(NULL, options->player, "duel", error);
    bool fine = g.slot && duel_ladder_open(&g.ladder, options->content, options->seed, error) &&
                load(&g, options, error);
    if (fine)
        puts(welcome);
    while (fine && !g.camp.leaving)
        fine = g.ladder.rung == DUEL_NONE ? play_camp(&g, error) : play_rung(&g, error);
    if (fine)
        puts("Saved. The next run goes on from here.");
    if (replays->current)
        recorder_close(replays->current, NULL, NULL);
    duel_challenge_free(&g.challenge);
    duel_challenge_free(&g.camp.next);
    duel_ladder_close(&g.ladder);
    save_close(g.slot);
    return fine;
}

bool play_duel(const play_options *options, fray_error *error)
{
    duel_console *console = duel_console_open();
    if (!console)
        return error_out_of_memory(error);
    recording replays = {.first_path = options->record_path};
    bool played = options->scenario ? play_file(console, options, &replays, error)
                                    : play_ladder(console, options, &replays, error);
    if (played)
        recording_report(&replays);
    duel_console_close(console);
    return played;
}
