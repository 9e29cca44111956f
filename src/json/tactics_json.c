#include "json/tactics_json.h"

static json_t *tile_json(fray_tile at)
{
    return json_pack("[ii]", at.x, at.y);
}

/* There is no default case, so a new kind does not compile until it has one. */
json_t *tactics_event_json(const fray_event *event, const char *source, const char *target)
{
    const fray_tactics_event *e = &event->tactics;
    /* clang-format off */
    switch (e->kind) {
    case FRAY_TACTICS_TURN_END:
        return json_pack("{ss ss}", "type", "turn-end", "source", source);
    case FRAY_TACTICS_ROUND:
        return json_pack("{ss si}", "type", "round", "number", e->amount);
    case FRAY_TACTICS_MOVE:
        return json_pack("{ss ss? ss ss so so}", "type", "move", "source", source, "target", target,
                         "how", e->name, "from", tile_json(e->from), "to", tile_json(e->to));
    case FRAY_TACTICS_ATTACK:
        return json_pack("{ss ss ss? ss so so}", "type", "attack", "source", source,
                         "target", target, "with", e->name,
                         "from", tile_json(e->from), "to", tile_json(e->to));
    case FRAY_TACTICS_USE:
        return json_pack("{ss ss ss? ss so}", "type", "use", "source", source, "target", target,
                         "item", e->name, "at", tile_json(e->to));
    case FRAY_TACTICS_EQUIP:
        return json_pack("{ss ss ss}", "type", "equip", "source", source, "item", e->name);
    case FRAY_TACTICS_ABILITY:
        return json_pack("{ss ss? ss? ss}", "type", "ability", "source", source, "target", target,
                         "name", e->name);
    case FRAY_TACTICS_EFFECT:
        return json_pack("{ss ss? ss ss si si}", "type", "effect", "source", source,
                         "target", target, "name", e->name, "level", e->amount, "turns", e->turns);
    case FRAY_TACTICS_EFFECT_END:
        return json_pack("{ss ss ss}", "type", "effect-end", "target", target, "name", e->name);
    case FRAY_TACTICS_SKIP:
        return json_pack("{ss ss ss}", "type", "skip", "source", source, "reason", e->name);
    case FRAY_TACTICS_TILE:
        return json_pack("{ss ss so}", "type", "tile", "tile", e->name, "at", tile_json(e->to));
    case FRAY_TACTICS_BLAST:
        return json_pack("{ss ss? ss so si}", "type", "blast", "source", source, "name", e->name,
                         "at", tile_json(e->to), "radius", e->amount);
    case FRAY_TACTICS_WIND_UP:
        return json_pack("{ss ss ss ss}", "type", "wind-up", "source", source, "target", target,
                         "name", e->name);
    case FRAY_TACTICS_MARK:
        return json_pack("{ss ss ss so}", "type", "mark", "source", source, "name", e->name,
                         "at", tile_json(e->to));
    case FRAY_TACTICS_SPAWN:
        return json_pack("{ss ss? ss ss so}", "type", "spawn", "source", source, "target", target,
                         "kind", e->name, "at", tile_json(e->to));
    case FRAY_TACTICS_TAME:
        return json_pack("{ss ss ss}", "type", "tame", "source", source, "target", target);
    case FRAY_TACTICS_GAIN:
        return json_pack("{ss ss ss si}", "type", "gain", "target", target, "item", e->name,
                         "count", e->amount);
    }
    /* clang-format on */
    return NULL;
}
