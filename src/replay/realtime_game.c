/* Real-time matches, watched or hosted: a frame a tick, and the coach's word at the end. */
#include "replay/game.h"

#include "coach/coach.h"
#include "coach/words.h"
#include "mmo/rules.h"
#include "pvp/host.h"
#include "pvp/rules.h"
#include "realtime/entities.h"
#include "replay/host_calls.h"
#include "replay/scenery.h"

#include <limits.h>
#include <math.h>

enum {
    MAX_COACHED = 4,
    /* A server's thread has many rounds to keep up with. Events and scenes are kept each tick. */
    HOSTED_HASH_TICKS = FRAY_TICKS_PER_SECOND,
};

typedef struct pupil {
    coach watching;
    char name[MAX_NAME_BYTES + 1];
} pupil;

typedef struct realtime_watch {
    scenery blocks;
    int pupil_count;
    pupil pupils[MAX_COACHED];
} realtime_watch;

static bool is_pvp(const rerun *r)
{
    return r->origin.scenario->rules == &pvp_rules;
}

static world world_of(const rerun *r)
{
    return is_pvp(r) ? pvp_world(r->match) : mmo_world_of(r->match);
}

static int hundredths(double value)
{
    return (int)round(clamp(value * 100, -INT_MAX, INT_MAX));
}

static json_t *place_json(vec3 at)
{
    return json_pack("[iii]", hundredths(at.x), hundredths(at.y), hundredths(at.z));
}

static void put_item(rerun *r, json_t *out, const char *key, const world *w, item_id item)
{
    if (item != NO_ITEM)
        rerun_put(r, out, key, json_string(w->content->items.items[item].name));
}

static void put_body(rerun *r, json_t *out, const body *b)
{
    box space = body_box(b);
    rerun_put(r, out, "at", place_json(b->position));
    rerun_put_number(r, out, "width", hundredths(space.max.x - space.min.x));
    rerun_put_number(r, out, "height", hundredths(space.max.y - space.min.y));
    rerun_put_number(r, out, "yaw", (int)round(fmod(b->yaw, 360)));
    rerun_put_number(r, out, "pitch", (int)round(fmod(b->pitch, 360)));
    rerun_put_flag(r, out, "sprinting", b->sprinting);
}

static void put_fighter(rerun *r, json_t *out, const world *w, const fighter *f)
{
    fray_fighter shown = {0};
    fray_match_fighter(r->match, f->id.seat, &shown);
    rerun_put(r, out, "name", json_string(shown.name));
    rerun_put(r, out, "team", json_integer(shown.team));
    rerun_put(r, out, "health", json_real(hundredths(shown.health) / 100.0));
    rerun_put(r, out, "max-health", json_real(hundredths(shown.max_health) / 100.0));
    rerun_put_flag(r, out, "dead", !is_alive(f));
    rerun_put_flag(r, out, "creature", is_creature(f));
    put_body(r, out, &f->body);
    if (f->absorption > 0)
        rerun_put(r, out, "absorption", json_real(hundredths(f->absorption) / 100.0));
    rerun_put_number(r, out, "charge", hundredths(charge_of(w->content, f)));
    rerun_put_flag(r, out, "burning", f->burn_ticks > 0);
    put_item(r, out, "hand", w, held_stack(f)->item);
    put_item(r, out, "offhand", w, f->slots[SLOT_OFFHAND].item);
    put_item(r, out, "using", w, f->use.hand ? f->use.item : NO_ITEM);
    json_t *effects = NULL;
    for (effect which = 0; which < EFFECT_COUNT; which++) {
        if (f->effects[which].level == 0)
            continue;
        effects = effects ? effects : rerun_put(r, out, "effects", json_object());
        rerun_put_number(r, effects, effect_names[which], f->effects[which].level);
    }
}

static json_t *scene_of(rerun *r)
{
    const world w = world_of(r);
    realtime_watch *watch = r->own;
    json_t *scene = json_object();
    json_t *fighters = rerun_put(r, scene, "fighters", json_object());
    for (int seat = 0; seat < w.state->seats_used; seat++)
        if (w.state->fighters[seat].present)
            put_fighter(r, rerun_put_entry(r, fighters, seat, json_object()), &w,
                        &w.state->fighters[seat]);
    json_t *things = rerun_put(r, scene, "things", json_object());
    for (const entity *e = w.around->entities; e < w.around->entities + w.around->entity_count; e++)
        if (!e->gone)
            rerun_put_entry(
                r, things, e->id,
                json_pack("{ss so}", "kind", entity_name(e->kind), "at", place_json(e->position)));
    rerun_put(r, scene, "scenery", scenery_around(r, &watch->blocks, &w));
    return scene;
}

static void add_frame(rerun *r, int tick)
{
    rerun_frame(r, tick, scene_of(r));
    scenery_note_framed(r, &((realtime_watch *)r->own)->blocks);
}

/* On a server only people are coached. */
static void start_fight(rerun *r)
{
    realtime_watch *watch = r->own;
    rerun_introduce(r);
    watch->pupil_count = 0;
    for (int seat = 0; is_pvp(r) && seat < MAX_FIGHTERS && watch->pupil_count < MAX_COACHED;
         seat++) {
        const fighter *f = pvp_fighter(r->match, seat);
        if (!f || (r->play == PLAY_HOSTED && f->is_bot))
            continue;
        pupil *next = &watch->pupils[watch->pupil_count++];
        memcpy(next->name, f->name, sizeof next->name);
        coach_begin(&next->watching, r->match, seat);
    }
}

static bool begin(rerun *r, const json_t *header, fray_error *error)
{
    (void)header;
    r->own = calloc(1, sizeof(realtime_watch));
    if (!r->own)
        return error_out_of_memory(error);
    if (!rerun_create_match(r, error))
        return false;
    if (r->play == PLAY_WATCHED)
        start_fight(r);
    add_frame(r, 0);
    return true;
}

static bool obey(rerun *r, const char *verb, json_t *order, fray_error *error)
{
    if (strcmp(verb, START_FIGHT_VERB) != 0)
        return host_call_apply(r->match, verb, order) || rerun_bad_command(verb, error);
    start_fight(r);
    return true;
}

static bool step(rerun *r)
{
    realtime_watch *watch = r->own;
    int tick = r->ticks;
    if (!rerun_step_match(r))
        return false;
    for (int i = 0; i < watch->pupil_count; i++)
        coach_watch(&watch->pupils[i].watching, r->match);
    add_frame(r, tick);
    r->hash_is_due = r->play == PLAY_WATCHED || r->ticks % HOSTED_HASH_TICKS == 0;
    return true;
}

static json_t *report_json(rerun *r, const pupil *p)
{
    coach_report report = coach_review(&p->watching);
    json_t *json = coach_report_json(&report);
    rerun_put(r, json, "fighter", json_string(p->name));
    json_t *table = rerun_put(r, json, "table", json_array());
    for (coach_figure figure = 0; figure < FIGURE_COUNT; figure++)
        if (!isnan(report.figures[figure]))
            rerun_append(r, table,
                         json_pack("[ss]", coach_figure_term(figure).english,
                                   coach_figure_text(figure, report.figures[figure]).text));
    return json;
}

static void end(rerun *r, replay_ending ending, json_t *summary)
{
    const realtime_watch *watch = r->own;
    rerun_conclude_match(r, ending);
    rerun_frame(r, r->ticks, NULL);
    json_t *reports = rerun_put(r, summary, "coach", json_array());
    for (int i = 0; i < watch->pupil_count; i++)
        rerun_append(r, reports, report_json(r, &watch->pupils[i]));
}

static void release(rerun *r)
{
    scenery_free(&((realtime_watch *)r->own)->blocks);
}

const replay_game realtime_game = {begin, obey, step, end, .release = release};
