/* Duels, watched or played: a frame for each turn and each landing. */
#include "replay/game.h"

#include "campaign/duel/snapshot.h"
#include "duel/rules.h"
#include "duel/space.h"
#include "replay/origin.h"
#include "replay/played.h"

typedef struct duel_watch {
    int player;       /* or FRAY_NOBODY */
    bool has_command; /* the player's, for the next step */
} duel_watch;

static void put_item(rerun *r, json_t *out, const char *key, const duel_world *w, duel_item_id item)
{
    if (item != DUEL_NO_ITEM)
        rerun_put(r, out, key, json_string(duel_item_of(w->content, item)->name));
}

static void put_parts(rerun *r, json_t *out, const duel_world *w, const duel_fighter *f)
{
    const duel_body *body = duel_body_of(w->content, f);
    for (int i = 0; i < (int)body->parts.count; i++) {
        const duel_part *part = &body->parts.items[i];
        json_t *shown =
            rerun_put_entry(r, out, i,
                            json_pack("{ss ss si si}", "name", part->name, "cell",
                                      duel_cell_names[part->cell], "health", f->part_health[i],
                                      "max-health", duel_part_max_health(w->content, f, i)));
        rerun_put_flag(r, shown, "crippled", f->crippled & duel_only(i));
        for (int layer = 0; layer < DUEL_LAYERS; layer++)
            put_item(r, shown, "armor", w, f->worn[i][layer]);
    }
}

static void put_doings(rerun *r, json_t *out, const duel_world *w, const duel_fighter *f)
{
    duel_stance stance = duel_stance_at(f, w->log->tick);
    if (stance.dodge != DUEL_CENTRE)
        rerun_put(r, out, "dodge", json_string(duel_cell_names[stance.dodge]));
    if (stance.block != DUEL_NONE)
        rerun_put(r, out, "block", json_string(duel_cell_names[stance.block]));
    if (f->mount != DUEL_NONE)
        rerun_put(r, out, "mount", json_integer(f->mount));
    const duel_action *doing = &f->action;
    if (doing->verb == DUEL_NO_VERB || !duel_stands(f))
        return;
    bool attacks = doing->verb == DUEL_ATTACK && doing->cell != DUEL_NONE;
    rerun_put(r, out, "action",
              json_pack("{ss si ss* si si}", "name", duel_action_name(doing), "target",
                        doing->target, "aim", attacks ? duel_cell_names[doing->cell] : NULL,
                        "ticks", doing->ticks, "lands", doing->lands_at));
}

static json_t *fighter_json(rerun *r, const duel_world *w, const duel_fighter *f)
{
    json_t *out = json_pack("{ss si ss si si si si s[iii]}", "name",
                            duel_setup_of(r->match)->cast.names[f->seat], "team", f->team, "body",
                            duel_body_of(w->content, f)->name, "health", f->health, "max-health",
                            f->max_health, "stamina", f->stamina, "max-stamina", f->max_stamina,
                            "at", f->at.x, f->at.y, f->at.z);
    rerun_put_flag(r, out, "dead", !duel_stands(f));
    put_item(r, out, "hand", w, f->held[DUEL_RIGHT]);
    put_item(r, out, "offhand", w, f->held[DUEL_LEFT]);
    put_parts(r, rerun_put(r, out, "parts", json_object()), w, f);
    put_doings(r, out, w, f);
    int foe = duel_nearest_enemy(w, f);
    if (foe != DUEL_NONE)
        rerun_put(r, out, "distance",
                  json_string(duel_band_names[duel_band_between(w, f, &w->fighters[foe])]));
    return out;
}

static json_t *scene_of(rerun *r)
{
    const duel_world w = duel_world_of(r->match);
    json_t *scene = json_object();
    json_t *fighters = rerun_put(r, scene, "fighters", json_object());
    for (int seat = 0; seat < w.count; seat++)
        rerun_put_entry(r, fighters, seat, fighter_json(r, &w, &w.fighters[seat]));
    return scene;
}

static bool begin(rerun *r, const json_t *header, fray_error *error)
{
    duel_watch *watch = r->own = malloc(sizeof *watch);
    if (!watch)
        return error_out_of_memory(error);
    *watch = (duel_watch){.player = FRAY_NOBODY};
    if (!rerun_create_match(r, error))
        return false;
    int resumed_at = 0;
    if (r->play == PLAY_PLAYED) {
        json_t *snapshot = NULL;
        if (json_unpack(json_object_get(header, "start"), "{si s?o}", "player", &watch->player,
                        "fight", &snapshot) != 0 ||
            !fray_match_fighter(r->match, watch->player, &(fray_fighter){0}))
            return error_set(error, FRAY_BAD_INPUT, "it does not say which fighter was played");
        duel_take_over(r->match, watch->player);
        if (snapshot && !duel_restore(r->match, snapshot, error))
            return false;
        resumed_at = snapshot ? r->match->log.tick : 0;
    }
    rerun_introduce(r);
    rerun_frame(r, resumed_at, scene_of(r));
    return true;
}

static bool obey(rerun *r, const char *verb, json_t *order, fray_error *error)
{
    (void)order;
    duel_watch *watch = r->own;
    watch->has_command = true;
    return fray_match_command(r->match, watch->player, verb, error);
}

/* A played fight stops with its player. */
static bool step(rerun *r)
{
    duel_watch *watch = r->own;
    if (watch->player != FRAY_NOBODY &&
        (!duel_stands(&duel_world_of(r->match).fighters[watch->player]) ||
         (duel_whose_turn(r->match) == watch->player && !watch->has_command)))
        return false;
    watch->has_command = false;
    int tick = r->match->log.tick;
    if (!rerun_step_match(r))
        return false;
    rerun_frame(r, tick, scene_of(r));
    return true;
}

static void end(rerun *r, replay_ending ending, json_t *summary)
{
    (void)summary;
    rerun_conclude_match(r, ending);
    rerun_frame(r, r->ticks, NULL);
}

const replay_game duel_game = {begin, obey, step, end, .hash = NULL};

recorder *record_duel(const char *path, const fray_scenario *scenario, uint64_t seed, int player,
                      json_t *snapshot, const replay_narrator *narrator, fray_error *error)
{
    const rerun_origin origin = {scenario->content, scenario};
    json_t *start = json_pack("{si sO*}", "player", player, "fight", snapshot);
    return recorder_open(path, origin_played_header(origin, "duel", seed, start, error), origin,
                         narrator, error);
}

void record_duel_move(recorder *rec, const char *words)
{
    recorder_run_on(rec);
    recorder_obey(rec, json_pack("{ss}", "do", words));
    recorder_run_on(rec);
    recorder_flush(rec);
}
