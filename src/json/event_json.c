#include "json/event_json.h"

#include <inttypes.h>

#include "api/wording.h"
#include "json/building.h"
#include "json/duel_json.h"
#include "json/mmo_json.h"
#include "json/tactics_json.h"
#include "json/writing.h"

static const char *const swing_kind_names[] = {
    [FRAY_SWING_WEAK] = "weak",         [FRAY_SWING_STRONG] = "strong",
    [FRAY_SWING_CRITICAL] = "critical", [FRAY_SWING_SPRINT] = "sprint",
    [FRAY_SWING_SWEEP] = "sweep",
};

static const char *const swing_outcome_names[] = {
    [FRAY_SWING_MISSED] = "missed",
    [FRAY_SWING_LANDED] = "landed",
    [FRAY_SWING_BLOCKED] = "blocked",
    [FRAY_SWING_IGNORED] = "ignored",
};

static const char *const use_stage_names[] = {
    [FRAY_USE_BEGUN] = "begun",
    [FRAY_USE_FINISHED] = "finished",
    [FRAY_USE_STOPPED] = "stopped",
    [FRAY_USE_CLICKED] = "clicked",
};

static const char *fighter_name(const fray_match *match, int index)
{
    fray_fighter fighter;
    return fray_match_fighter(match, index, &fighter) ? fighter.name : NULL;
}

static json_t *vec3_json(fray_vec3 v)
{
    return json_pack("[fff]", v.x, v.y, v.z);
}

/* A place on a board is written as scenarios write it. */
static json_t *place_json(const fray_scenario *scenario, fray_vec3 at)
{
    bool on_board = wording_of(scenario)->genre == GENRE_TACTICS;
    return on_board ? json_pack("[ii]", (int)at.x, (int)at.y) : vec3_json(at);
}

static json_t *fighters_json(const fray_scenario *scenario, const fray_match *match)
{
    json_t *fighters = json_object();
    fray_fighter fighter;
    for (int i = 0; fray_match_fighter(match, i, &fighter); i++) {
        json_t *state = json_pack("{sf so}", "health", float_digits(fighter.health), "at",
                                  place_json(scenario, fighter.at));
        fighters = object_with(fighters, fighter.name, state);
    }
    return fighters;
}

static json_t *result_json(const fray_scenario *scenario, const fray_match *match)
{
    fray_result result = fray_match_result(match);
    char hash[17];
    snprintf(hash, sizeof hash, "%016" PRIx64, fray_match_hash(match));
    return json_pack("{ss ss? si ss so}", "type", "result", "winner",
                     fray_scenario_team_name(scenario, result.winner), "ticks", result.ticks,
                     "hash", hash, "fighters", fighters_json(scenario, match));
}

static json_t *cell_json(fray_cell at)
{
    return json_pack("[iii]", at.x, at.y, at.z);
}

/* All but the tick. There is no default case, so a new type does not compile until it has one. */
static json_t *fields_json(const fray_event *e, const char *source, const char *target)
{
    /* clang-format off */
    switch (e->type) {
    case FRAY_EVENT_SWING:
        return json_pack("{ss ss ss? ss ss sf sf}", "type", "swing",
                         "source", source, "target", target,
                         "kind", swing_kind_names[e->swing.kind],
                         "outcome", swing_outcome_names[e->swing.outcome],
                         "charge", float_digits(e->swing.charge),
                         "distance", e->swing.distance_blocks);
    case FRAY_EVENT_DAMAGE:
        return json_pack("{ss ss? ss sf sf ss ss* sb sb}", "type", "damage",
                         "source", source, "target", target,
                         "amount", float_digits(e->damage.amount),
                         "health", float_digits(e->damage.health),
                         "cause", e->damage.cause,
                         "part", e->damage.part,
                         "critical", e->damage.critical,
                         "fresh", e->damage.fresh);
    case FRAY_EVENT_BLOCK:
        return json_pack("{ss ss? ss sf}", "type", "block", "source", source, "target", target,
                         "amount", float_digits(e->blocked_amount));
    case FRAY_EVENT_GUARD_BREAK:
        return json_pack("{ss ss ss si}", "type", "guard-break", "source", source, "target", target,
                         "ticks", e->disabled_ticks);
    case FRAY_EVENT_KNOCKBACK:
        return json_pack("{ss ss? ss so}", "type", "knockback", "source", source, "target", target,
                         "velocity", vec3_json(e->velocity));
    case FRAY_EVENT_HEAL:
        return json_pack("{ss ss sf sf}", "type", "heal", "target", target,
                         "amount", float_digits(e->heal.amount),
                         "health", float_digits(e->heal.health));
    case FRAY_EVENT_ITEM_BREAK:
        return json_pack("{ss ss ss ss}", "type", "item-break", "target", target,
                         "item", e->item_break.item,
                         "slot", e->item_break.slot);
    case FRAY_EVENT_DEATH:
        return json_pack("{ss ss? ss ss}", "type", "death", "source", source, "target", target,
                         "cause", e->death_cause);
    case FRAY_EVENT_REFUSED:
        return json_pack("{ss ss ss}", "type", "refused", "source", source, "reason", e->reason);
    case FRAY_EVENT_TECHNIQUE:
        return json_pack("{ss ss ss}", "type", "technique", "source", source, "name", e->technique);
    case FRAY_EVENT_DODGE:
        return json_pack("{ss ss ss ss}", "type", "dodge", "source", source, "target", target,
                         "cause", e->dodge_cause);
    case FRAY_EVENT_USE:
        return json_pack("{ss ss ss ss ss}", "type", "use", "source", source, "item", e->use.item,
                         "stage", use_stage_names[e->use.stage],
                         "slot", e->use.offhand ? "offhand" : "hand");
    case FRAY_EVENT_COOLDOWN:
        return json_pack("{ss ss ss si}", "type", "cooldown", "target", target,
                         "item", e->cooldown.item, "ticks", e->cooldown.ticks);
    case FRAY_EVENT_EFFECT:
        return json_pack("{ss ss? ss ss si si}", "type", "effect", "source", source,
                         "target", target, "name", e->effect.name,
                         "level", e->effect.level, "ticks", e->effect.ticks);
    case FRAY_EVENT_TOTEM:
        return json_pack("{ss ss? ss}", "type", "totem", "source", source, "target", target);
    case FRAY_EVENT_BURN:
        return json_pack("{ss ss? ss si}", "type", "burn", "source", source, "target", target,
                         "ticks", e->burn_ticks);
    case FRAY_EVENT_SPAWN:
    case FRAY_EVENT_DESPAWN:
        return json_pack("{ss ss? ss si so}",
                         "type", e->type == FRAY_EVENT_SPAWN ? "spawn" : "despawn",
                         "source", source, "kind", e->entity.kind, "id", e->entity.id,
                         "at", vec3_json(e->entity.at));
    case FRAY_EVENT_SPLASH:
        return json_pack("{ss ss? ss so}", "type", "splash", "source", source,
                         "potion", e->splash.potion, "at", vec3_json(e->splash.at));
    case FRAY_EVENT_TELEPORT:
        return json_pack("{ss ss so}", "type", "teleport", "target", target,
                         "at", vec3_json(e->destination));
    case FRAY_EVENT_SMASH:
        return json_pack("{ss ss ss sf sf}", "type", "smash", "source", source, "target", target,
                         "fall", e->smash.fall_blocks, "bonus", float_digits(e->smash.bonus));
    case FRAY_EVENT_BLAST:
        return json_pack("{ss ss? ss so sf}", "type", "blast", "source", source,
                         "kind", e->blast.kind, "at", vec3_json(e->blast.at),
                         "power", float_digits(e->blast.power));
    case FRAY_EVENT_PUSH:
        return json_pack("{ss ss? ss so}", "type", "push", "source", source, "target", target,
                         "velocity", vec3_json(e->velocity));
    case FRAY_EVENT_BLOCK_CHANGE:
        return json_pack("{ss ss? ss si ss so}", "type", "block-change", "source", source,
                         "block", e->block_change.block, "state", e->block_change.state,
                         "cause", e->block_change.cause, "at", cell_json(e->block_change.at));
    case FRAY_EVENT_DIG:
        return json_pack("{ss ss so si}", "type", "dig", "source", source,
                         "at", cell_json(e->dig.at), "stage", e->dig.stage);
    case FRAY_EVENT_RESTOCK:
        return json_pack("{ss ss}", "type", "restock", "target", target);
    case FRAY_EVENT_SCORE:
        return json_pack("{ss ss ss si}", "type", "score", "source", source, "target", target,
                         "hits", e->hits);
    case FRAY_EVENT_TACTICS:
        return tactics_event_json(e, source, target);
    case FRAY_EVENT_DUEL:
        return duel_event_json(e, source, target);
    case FRAY_EVENT_MMO:
        return mmo_event_json(e, source, target);
    case FRAY_EVENT_RESULT:
        return json_pack("{ss}", "type", "result");
    }
    /* clang-format on */
    return NULL;
}

static json_t *with_tick(int tick, json_t *fields)
{
    json_t *object = json_pack("{si}", "tick", tick);
    if (json_object_update_new(object, fields) != 0) {
        json_decref(object);
        return NULL;
    }
    return object;
}

json_t *named_event_json(const fray_event *event, const char *source, const char *target)
{
    return with_tick(event->tick, fields_json(event, source, target));
}

json_t *event_json(const fray_scenario *scenario, const fray_match *match, const fray_event *event)
{
    if (event->type == FRAY_EVENT_RESULT)
        return with_tick(event->tick, result_json(scenario, match));
    return named_event_json(event, fighter_name(match, event->source),
                            fighter_name(match, event->target));
}
