/* A tactics match, played by its script or its controller. */
#include "replay/board.h"
#include "tactics/setup.h"
#include "json/event_json.h"

static const cast *names_of(const rerun *r)
{
    return &tactics_setup_of(r->origin.scenario)->cast;
}

static bool begin(rerun *r, const json_t *header, fray_error *error)
{
    (void)header;
    if (!rerun_create_match(r, error))
        return false;
    battle b = tactics_battle_of(r->match);
    board_opening(r, names_of(r), &b);
    return true;
}

static bool step(rerun *r)
{
    battle b = tactics_battle_of(r->match);
    b.log = &r->match->log;
    retelling story;
    retelling_begin(&story, &b, names_of(r), false);
    if (!fray_match_step(r->match))
        return false;
    json_t *events = json_array();
    const fray_event *event;
    for (size_t i = 0; (event = fray_match_event(r->match, i)); i++)
        rerun_append(r, events, event_json(r->origin.scenario, r->match, event));
    board_step(r, &story, events);
    return true;
}

static void end(rerun *r, replay_ending ending, json_t *summary)
{
    (void)summary;
    battle b = tactics_battle_of(r->match);
    board_closing(r, names_of(r), &b, ending);
}

const replay_game tactics_game = {.begin = begin, .step = step, .end = end};
