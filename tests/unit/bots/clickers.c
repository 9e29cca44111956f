#include "bots/clickers.h"

#include "pvp/host.h"
#include "realtime/body.h"

#include <stdio.h>
#include <stdlib.h>

enum { BOT, CLICKER };

/* A ray to the very edge of a box might pass it by. */
static command look_at_nearest_point(const body *own, const body *other)
{
    const vec3 hair = {-0.001, -0.001, -0.001};
    vec3 eye = body_eye(own);
    vec3 line = vec3_sub(box_nearest_point(box_grown(body_box(other), hair), eye), eye);
    return (command){COMMAND_LOOK, .look = {(float)yaw_of(line), (float)pitch_of(line)}};
}

static void queue(fray_match *match, command order)
{
    if (!pvp_submit(match, CLICKER, &order))
        abort();
}

void queue_clicker(fray_match *match, clicker habits)
{
    const fighter *bot = pvp_fighter(match, BOT);
    const body *own = &pvp_fighter(match, CLICKER)->body;
    if (habits.runs_in)
        queue(match, (command){COMMAND_HOLD, .keys = KEY_FORWARD | KEY_SPRINT});
    if (habits.jumps)
        queue(match,
              (command){own->against_wall ? COMMAND_HOLD : COMMAND_RELEASE, .keys = KEY_JUMP});
    if (habits.aims_near) {
        queue(match, look_at_nearest_point(own, &bot->body));
        queue(match, (command){.type = COMMAND_ATTACK});
    } else {
        queue(match, (command){COMMAND_ATTACK_AT, .target = bot->id});
    }
}

static void score_tick(const fray_match *match, boxing_score *score)
{
    const fray_event *event;
    for (size_t i = 0; (event = fray_match_event(match, i)); i++) {
        bool by_bot = event->source == BOT;
        if (event->type == FRAY_EVENT_SCORE)
            ++*(by_bot ? &score->bot_hits : &score->clicker_hits);
        if (by_bot && event->type == FRAY_EVENT_SWING && event->swing.outcome == FRAY_SWING_LANDED)
            score->longest_reach_blocks =
                greater(score->longest_reach_blocks, event->swing.distance_blocks);
    }
}

boxing_score box_with_clicker(const fray_content *content, const char *arena_name, clicker habits,
                              int rounds)
{
    char yaml[256];
    int length = snprintf(yaml, sizeof yaml,
                          "{rules: pvp, mode: boxing, arena: %s, fighters: ["
                          "{name: bot, bot: hard, at: [0.5, 0, -5.5]}, "
                          "{name: clicker, bot: none, at: [0.5, 0, 6.5]}]}",
                          arena_name);
    fray_error error;
    fray_scenario *scenario = fray_scenario_parse(content, "round", yaml, length, &error);
    fray_match *match = scenario ? fray_match_create(scenario, 0, &error) : NULL;
    if (!match) {
        fprintf(stderr, "%s\n", error.message);
        abort();
    }
    boxing_score score = {0};
    for (int seed = 1; seed <= rounds; seed++) {
        fray_match_reset(match, seed);
        while (!fray_match_result(match).over) {
            queue_clicker(match, habits);
            fray_match_step(match);
            score_tick(match, &score);
        }
        score.bot_wins += fray_match_result(match).winner == BOT;
    }
    fray_match_free(match);
    fray_scenario_free(scenario);
    return score;
}
