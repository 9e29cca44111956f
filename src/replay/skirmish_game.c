/* A tactics battle as a person played it, undoing and all. A campaign's starts from saved state. */
#include "campaign/tactics/save.h"
#include "content/content.h"
#include "core/text.h"
#include "replay/board.h"
#include "replay/log.h"
#include "replay/origin.h"
#include "replay/played.h"
#include "tactics/load/reading.h"
#include "json/event_json.h"

#include <inttypes.h>

enum { VERB_UNDO = VERB_COUNT };
static const char *const verb_names[] = {"move", "attack", "use", "equip", "end", "undo", NULL};

typedef struct skirmish_watch {
    region memory; /* for the content of a battle with no scenario */
    skirmish fight;
    action wanted;
    bool has_command;
} skirmish_watch;

static bool begin(rerun *r, const json_t *header, fray_error *error)
{
    skirmish_watch *watch = r->own = calloc(1, sizeof *watch);
    if (!watch)
        return error_out_of_memory(error);
    if (r->origin.scenario) {
        skirmish_begin(&watch->fight, tactics_setup_of(r->origin.scenario), r->seed);
    } else {
        reader tables = {.memory = &watch->memory, .error = error};
        const tactics_content *content =
            tactics_content_read(&tables, node_get(r->origin.content->tree, "tactics"));
        if (!content ||
            !skirmish_load(&watch->fight, content, json_object_get(header, "start"), error))
            return false;
    }
    board_opening(r, &watch->fight.names, &watch->fight.battle);
    return true;
}

static bool obey(rerun *r, const char *name, json_t *json, fray_error *error)
{
    skirmish_watch *watch = r->own;
    int doing = name_index(name, verb_names);
    int slot = NONE;
    int x = 0;
    int y = 0;
    if (doing < 0 || json_unpack(json, "{s?i s?[ii]}", "slot", &slot, "at", &x, &y) != 0 ||
        slot < NONE || slot >= SLOT_COUNT || x != (int8_t)x || y != (int8_t)y)
        return rerun_bad_command(name, error);
    watch->wanted = (action){(uint8_t)doing, HERO, (int8_t)slot, tile_at(x, y)};
    watch->has_command = true;
    return true;
}

static json_t *events_json(rerun *r, const skirmish *fight)
{
    json_t *events = json_array();
    for (const fray_event *e = fight->log.events; e < fight->log.events + fight->log.count; e++) {
        const int parties[] = {e->source, e->target};
        unit_label names[2];
        for (int i = 0; i < 2; i++)
            if (parties[i] != FRAY_NOBODY)
                names[i] =
                    unit_name(&fight->names, &fight->battle, &fight->state.units[parties[i]]);
        rerun_append(r, events,
                     named_event_json(e, e->source == FRAY_NOBODY ? NULL : names[0].text,
                                      e->target == FRAY_NOBODY ? NULL : names[1].text));
    }
    return events;
}

static bool step(rerun *r)
{
    skirmish_watch *watch = r->own;
    skirmish *fight = &watch->fight;
    if (!watch->has_command)
        return false;
    watch->has_command = false;
    retelling story;
    retelling_begin(&story, &fight->battle, &fight->names, false);
    fight->log.count = 0;
    if (watch->wanted.verb != VERB_UNDO)
        skirmish_act(fight, watch->wanted);
    else if (skirmish_undo(fight))
        r->failed |= !log_add_line(r->log, "dim", "  The move is taken back.");
    board_step(r, &story, events_json(r, fight));
    return true;
}

static uint64_t hash(const rerun *r)
{
    return battle_hash(&((const skirmish_watch *)r->own)->fight.state);
}

/* As a match's, which a skirmish has not. */
static json_t *result_json(rerun *r, const skirmish *fight, const char *winner)
{
    json_t *fighters = json_object();
    FOR_EACH_UNIT(u, &fight->battle)
        rerun_put(r, fighters, unit_name(&fight->names, &fight->battle, u).text,
                  json_pack("{sf s[ii]}", "health", (double)u->health, "at", u->at.x, u->at.y));
    return json_pack("{si ss ss? si so so}", "tick", r->ticks, "type", "result", "winner", winner,
                     "ticks", r->ticks, "hash", json_sprintf("%016" PRIx64, hash(r)), "fighters",
                     fighters);
}

static void end(rerun *r, replay_ending ending, json_t *summary)
{
    (void)summary;
    const skirmish *fight = &((skirmish_watch *)r->own)->fight;
    if (ending.decided && fight->state.outcome == BATTLE_ON)
        r->failed |= !log_add_line(r->log, "yellow", "  The hero retreats.");
    if (ending.decided)
        rerun_append(r, r->events, result_json(r, fight, ending.winner));
    board_closing(r, &fight->names, &fight->battle, ending);
}

static void release(rerun *r)
{
    region_free(&((skirmish_watch *)r->own)->memory);
}

const replay_game skirmish_game = {begin, obey, step, end, hash, release};

recorder *record_skirmish(const char *path, rerun_origin origin, uint64_t seed,
                          const skirmish *fight, fray_error *error)
{
    json_t *start = origin.scenario ? json_null() : skirmish_save(fight);
    return recorder_open(path, origin_played_header(origin, "tactics", seed, start, error), origin,
                         NULL, error);
}

void record_skirmish_move(recorder *rec, const action *taken)
{
    recorder_obey(rec, taken ? json_pack("{ss si s[ii]}", "do", verb_names[taken->verb], "slot",
                                         taken->slot, "at", taken->at.x, taken->at.y)
                             : json_pack("{ss}", "do", verb_names[VERB_UNDO]));
    recorder_run_on(rec);
    recorder_flush(rec);
}
