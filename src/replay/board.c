#include "replay/board.h"

#include "campaign/tactics/words/scene.h"
#include "campaign/tactics/words/summary.h"
#include "replay/log.h"
#include "tactics/gear.h"

/* ---- The log ---- */

typedef struct log_page {
    page page;
    rerun *r;
} log_page;

static void log_paragraph(page *self, paragraph next)
{
    static const char *const inks[TONE_COUNT] = {[TONE_FAINT] = "dim",
                                                 [TONE_TITLE] = "bold",
                                                 [TONE_GOOD] = "green",
                                                 [TONE_WARN] = "yellow",
                                                 [TONE_BAD] = "red"};
    rerun *r = ((log_page *)self)->r;
    r->failed |=
        !log_add_line(r->log, inks[next.tone], phrase_of("%s%s", next.label, next.text).text);
}

/* ---- The scene ---- */

static json_t *tiles_json(rerun *r, tile_set set)
{
    json_t *list = json_array();
    for (tile at; set_take(&set, &at);)
        rerun_append(r, list, json_pack("[ii]", at.x, at.y));
    return list;
}

/* Bare floor is left out. */
static json_t *ground_json(rerun *r, const battle *b)
{
    json_t *ground = json_object();
    tile_set inside = b->state->board.inside;
    for (tile at; set_take(&inside, &at);) {
        int kind = b->state->board.cells[tile_index(at)].terrain;
        char key[16];
        snprintf(key, sizeof key, "%d,%d", at.x, at.y);
        if (kind != FLOOR)
            rerun_put(r, ground, key, json_string(b->content->terrain.items[kind].name));
    }
    return ground;
}

static json_t *unit_json(rerun *r, const cast *names, const battle *b, const unit *u)
{
    json_t *out =
        json_pack("{ss ss si si si s[ii] si}", "name", unit_name(names, b, u).text, "title",
                  words_unit_name(names, b, u).text, "team", u->enemy, "health", u->health,
                  "max-health", u->max_health, "at", u->at.x, u->at.y, "size", u->size);
    rerun_put_flag(r, out, "dead", !unit_lives(u));
    if (unit_is_hero(u))
        rerun_put(r, out, "hand", json_string(hero_weapon(b)->name));
    else
        rerun_put(r, out, "kind", json_string(creature_of(b, u)->name));
    rerun_put_flag(r, out, "boss", unit_is_boss(u));
    rerun_put_number(r, out, "absorption", u->absorption);
    json_t *effects = rerun_put(r, out, "effects", json_object());
    for (size_t i = 0; unit_lives(u) && i < b->content->effects.count; i++)
        rerun_put_number(r, effects, b->content->effects.items[i].name, u->effects[i].level);
    return out;
}

static json_t *scene_of(rerun *r, const cast *names, const battle *b)
{
    const board *ground = &b->state->board;
    json_t *scene = json_pack("{s[ii] so so}", "size", ground->width, ground->height, "tiles",
                              ground_json(r, b), "danger", tiles_json(r, words_danger(b)));
    json_t *fighters = rerun_put(r, scene, "fighters", json_object());
    FOR_EACH_UNIT(u, b)
        rerun_put_entry(r, fighters, u->slot, unit_json(r, names, b, u));
    return scene;
}

/* ---- Frames ---- */

void board_opening(rerun *r, const cast *names, const battle *b)
{
    log_page out = {{log_paragraph}, r};
    words_battle_opening(&out.page, names, b);
    r->ticks = b->state->round;
    rerun_frame(r, r->ticks, scene_of(r, names, b));
}

void board_step(rerun *r, retelling *story, json_t *events)
{
    log_page out = {{log_paragraph}, r};
    size_t taken = 0;
    for (beat told; retelling_next(story, &told);) {
        while (taken < story->next)
            rerun_append(r, r->events, json_incref(json_array_get(events, taken++)));
        if (!*told.sentence.text && told.kind != BEAT_STEP)
            continue;
        words_beat(&out.page, &told);
        json_t *scene = scene_of(r, story->names, &story->shown);
        if (told.kind == BEAT_ACTION)
            rerun_put(r, scene, "struck", tiles_json(r, told.tiles));
        rerun_frame(r, story->after->log->events[taken - 1].tick, scene);
    }
    json_decref(events);
    r->ticks = story->after->state->round;
    rerun_frame(r, r->ticks, scene_of(r, story->names, story->after));
}

void board_closing(rerun *r, const cast *names, const battle *b, replay_ending ending)
{
    log_page out = {{log_paragraph}, r};
    if (ending.decided)
        words_battle_closing(&out.page, names, b, ending.winner, r->seed);
    rerun_frame(r, r->ticks, NULL);
}
