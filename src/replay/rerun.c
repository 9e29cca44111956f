#include "replay/game.h"

#include "core/text.h"
#include "replay/log.h"
#include "json/event_json.h"

#include <inttypes.h>
#include <stdlib.h>

const char *const replay_play_names[] = {"watched", "played", "hosted", NULL};

static const struct game_choice {
    const char *rules;
    replay_play play;
    const replay_game *game;
} game_choices[] = {
    {"pvp", PLAY_WATCHED, &realtime_game},    {"pvp", PLAY_HOSTED, &realtime_game},
    {"mmo", PLAY_WATCHED, &realtime_game},    {"tactics", PLAY_WATCHED, &tactics_game},
    {"tactics", PLAY_PLAYED, &skirmish_game}, {"duel", PLAY_WATCHED, &duel_game},
    {"duel", PLAY_PLAYED, &duel_game},        {0},
};

/* ---- Building a line ---- */

json_t *rerun_put(rerun *r, json_t *object, const char *key, json_t *value)
{
    bool put = json_object_set_new_nocheck(object, key, value) == 0;
    r->failed |= !put;
    return put ? value : NULL;
}

json_t *rerun_append(rerun *r, json_t *list, json_t *value)
{
    bool added = json_array_append_new(list, value) == 0;
    r->failed |= !added;
    return added ? value : NULL;
}

void rerun_put_number(rerun *r, json_t *object, const char *key, int value)
{
    if (value != 0)
        rerun_put(r, object, key, json_integer(value));
}

void rerun_put_flag(rerun *r, json_t *object, const char *key, bool value)
{
    if (value)
        rerun_put(r, object, key, json_true());
}

json_t *rerun_put_entry(rerun *r, json_t *object, int number, json_t *value)
{
    char key[16];
    snprintf(key, sizeof key, "%d", number);
    return rerun_put(r, object, key, value);
}

static json_t *list_in_line(rerun *r, const char *key)
{
    json_t *list = json_object_get(r->line, key);
    return list ? list : rerun_put(r, r->line, key, json_array());
}

/* A merge patch (RFC 7396) from one object to another, or NULL if they are the same. */
// NOLINTNEXTLINE(misc-no-recursion): as deep as a scene
static json_t *patch_between(rerun *r, json_t *before, json_t *after)
{
    json_t *patch = NULL;
    const char *key;
    json_t *value;
    size_t kept = 0;
    json_object_foreach(after, key, value) {
        json_t *old = json_object_get(before, key);
        kept += old != NULL;
        json_t *change = NULL;
        if (old != value && json_is_object(old) && json_is_object(value))
            change = patch_between(r, old, value);
        else if (!json_equal(old, value))
            change = json_incref(value);
        if (change)
            rerun_put(r, patch = patch ? patch : json_object(), key, change);
    }
    if (kept == json_object_size(before))
        return patch;
    json_object_foreach(before, key, value) {
        if (!json_object_get(after, key))
            rerun_put(r, patch = patch ? patch : json_object(), key, json_null());
    }
    return patch;
}

static void hand_over(rerun *r, json_t *frame, const char *key, json_t **list)
{
    if (json_array_size(*list) == 0)
        return;
    rerun_put(r, frame, key, *list);
    *list = json_array();
}

static void take_down_narration(rerun *r)
{
    if (!r->told || ftell(r->told) == 0)
        return;
    r->failed |= fflush(r->told) != 0 || !log_add_text(r->log, r->told_text, r->told_length);
    r->failed |= fseek(r->told, 0, SEEK_SET) != 0;
}

void rerun_frame(rerun *r, int tick, json_t *scene)
{
    take_down_narration(r);
    json_t *frame = rerun_append(r, list_in_line(r, "frames"), json_object());
    rerun_put(r, frame, "tick", json_integer(tick));
    hand_over(r, frame, "events", &r->events);
    hand_over(r, frame, "log", &r->log);
    if (!scene)
        return;
    json_t *patch = patch_between(r, r->scene, scene);
    if (patch)
        rerun_put(r, frame, "scene", patch);
    json_decref(r->scene);
    r->scene = scene;
}

json_t *rerun_take_line(rerun *r)
{
    if (r->hash_is_due)
        rerun_put(r, r->line, "hash", json_sprintf("%016" PRIx64, rerun_hash(r)));
    json_t *line = r->line;
    r->line = json_object();
    if (!r->failed)
        return line;
    json_decref(line);
    return NULL;
}

/* ---- Games that are a match ---- */

bool rerun_create_match(rerun *r, fray_error *error)
{
    r->match = fray_match_create(r->origin.scenario, r->seed, error);
    return r->match != NULL;
}

void rerun_introduce(rerun *r)
{
    if (!r->narrator || r->told)
        return;
    r->told = open_memstream(&r->told_text, &r->told_length);
    r->telling = r->told ? r->narrator->begin(r->told, r->match, r->seed) : NULL;
    r->failed |= !r->telling;
}

bool rerun_step_match(rerun *r)
{
    if (!fray_match_step(r->match))
        return false;
    r->ticks = fray_match_result(r->match).ticks;
    const fray_event *event;
    for (size_t i = 0; (event = fray_match_event(r->match, i)); i++)
        rerun_append(r, r->events, event_json(r->origin.scenario, r->match, event));
    if (r->telling)
        r->narrator->step(r->telling);
    return true;
}

void rerun_conclude_match(rerun *r, replay_ending ending)
{
    if (ending.decided && !fray_match_result(r->match).over) {
        const fray_event called = {FRAY_EVENT_RESULT, .tick = r->ticks};
        json_t *result =
            rerun_append(r, r->events, event_json(r->origin.scenario, r->match, &called));
        rerun_put(r, result, "winner", json_pack("s?", ending.winner));
    }
    if (ending.decided && r->telling)
        r->narrator->conclude(r->telling, ending.winner);
}

/* ---- Running ---- */

static bool read_seed(const char *text, uint64_t *seed)
{
    char again[24];
    *seed = strtoull(text, NULL, 10);
    snprintf(again, sizeof again, "%" PRIu64, *seed);
    return strcmp(text, again) == 0;
}

static bool read_header(rerun *r, const json_t *header, fray_error *error)
{
    const char *rules;
    const char *play;
    const char *seed;
    if (json_unpack((json_t *)header, "{ss ss ss}", "rules", &rules, "play", &play, "seed",
                    &seed) ||
        !read_seed(seed, &r->seed))
        return error_set(error, FRAY_BAD_INPUT, "its header needs 'rules', 'play' and 'seed'");
    const struct game_choice *choice = game_choices;
    while (choice->rules && (strcmp(choice->rules, rules) != 0 ||
                             strcmp(replay_play_names[choice->play], play) != 0))
        choice++;
    const fray_scenario *scenario = r->origin.scenario;
    if (!choice->game || (scenario ? strcmp(fray_scenario_rules(scenario), rules) != 0
                                   : choice->game != &skirmish_game))
        return error_set(error, FRAY_BAD_INPUT, "its header does not describe a %.40s %.40s game",
                         play, rules);
    r->game = choice->game;
    r->play = choice->play;
    return true;
}

rerun *rerun_begin(const json_t *header, rerun_origin origin, const replay_narrator *narrator,
                   fray_error *error)
{
    rerun *r = malloc(sizeof *r);
    if (!r) {
        error_out_of_memory(error);
        return NULL;
    }
    *r = (rerun){.origin = origin,
                 .narrator = narrator,
                 .hash_is_due = true,
                 .line = json_object(),
                 .events = json_array(),
                 .log = json_array()};
    if (read_header(r, header, error) && r->game->begin(r, header, error))
        return r;
    rerun_free(r);
    return NULL;
}

void rerun_free(rerun *r)
{
    if (!r)
        return;
    if (r->own && r->game->release)
        r->game->release(r);
    if (r->told)
        fclose(r->told);
    free(r->told_text);
    if (r->telling)
        r->narrator->release(r->telling);
    free(r->own);
    fray_match_free(r->match);
    json_decref(r->line);
    json_decref(r->events);
    json_decref(r->log);
    json_decref(r->scene);
    free(r);
}

bool rerun_bad_command(const char *verb, fray_error *error)
{
    return error_set(error, FRAY_BAD_INPUT, "the command '%.40s' is damaged, or is not this game's",
                     verb);
}

bool rerun_obey(rerun *r, json_t *order, fray_error *error)
{
    const char *verb = json_string_value(json_object_get(order, "do"));
    if (!verb || r->play == PLAY_WATCHED)
        return rerun_bad_command(verb ? verb : "", error);
    rerun_append(r, list_in_line(r, "commands"), json_incref(order));
    return r->game->obey(r, verb, order, error);
}

bool rerun_step(rerun *r)
{
    return r->game->step(r);
}

replay_ending rerun_own_ending(const rerun *r)
{
    fray_result result = fray_match_result(r->match);
    return (replay_ending){result.over, fray_scenario_team_name(r->origin.scenario, result.winner)};
}

void rerun_end(rerun *r, replay_ending ending)
{
    if (r->play == PLAY_WATCHED)
        ending = rerun_own_ending(r);
    r->hash_is_due = true;
    json_t *end = json_pack("{sb ss? si}", "decided", ending.decided, "winner", ending.winner,
                            "ticks", r->ticks);
    if (!ending.decided)
        r->failed |= !log_add_line(r->log, NULL, "") ||
                     !log_add_line(r->log, "bold", "The fight was left unfinished.");
    r->game->end(r, ending, rerun_put(r, r->line, "end", end));
}

bool rerun_follow(rerun *r, const json_t *line, fray_error *error)
{
    const json_t *commands = json_object_get(line, "commands");
    for (size_t i = 0; i < json_array_size(commands); i++)
        if (!rerun_obey(r, json_array_get(commands, i), error))
            return false;
    const json_t *end = json_object_get(line, "end");
    if (end)
        rerun_end(r, (replay_ending){json_is_true(json_object_get(end, "decided")),
                                     json_string_value(json_object_get(end, "winner"))});
    else
        rerun_step(r);
    return true;
}

uint64_t rerun_hash(const rerun *r)
{
    return r->game->hash ? r->game->hash(r) : fray_match_hash(r->match);
}

int rerun_ticks(const rerun *r)
{
    return r->ticks;
}
