#include "json/duel_json.h"

/* There is no default case, so a new kind does not compile until it has one. */
json_t *duel_event_json(const fray_event *event, const char *source, const char *target)
{
    const fray_duel_event *e = &event->duel;
    /* clang-format off */
    switch (e->kind) {
    case FRAY_DUEL_WIND_UP:
        return json_pack("{ss ss ss? ss ss* ss* si}", "type", "wind-up", "source", source,
                         "target", target, "action", e->name, "with", e->item, "aim", e->aim,
                         "ticks", e->amount);
    case FRAY_DUEL_BLOW:
        return json_pack("{ss ss ss ss ss ss si si sb sb}", "type", "blow", "source", source,
                         "target", target, "action", e->name, "with", e->item, "aim", e->aim,
                         "base", e->amount, "bonus", e->bonus,
                         "cramped", e->cramped, "glancing", e->glancing);
    case FRAY_DUEL_LAYER:
        return json_pack("{ss ss ss ss si sb}", "type", "layer", "source", source, "target", target,
                         "item", e->item, "defense", e->amount, "hole", e->hole);
    case FRAY_DUEL_MISS:
        return json_pack("{ss ss ss? ss ss* ss* ss}", "type", "miss", "source", source,
                         "target", target, "action", e->name, "with", e->item, "aim", e->aim,
                         "reason", e->reason);
    case FRAY_DUEL_STANCE:
        return json_pack("{ss ss ss ss* ss*}", "type", "stance", "source", source,
                         "action", e->name, "with", e->item, "aim", e->aim);
    case FRAY_DUEL_STEP:
        return json_pack("{ss ss ss ss ss}", "type", "step", "source", source, "target", target,
                         "action", e->name, "distance", e->aim);
    case FRAY_DUEL_REST:
        return json_pack("{ss ss si}", "type", "rest", "source", source, "stamina", e->amount);
    case FRAY_DUEL_EQUIP:
        return json_pack("{ss ss ss}", "type", "equip", "source", source, "item", e->item);
    case FRAY_DUEL_USE:
        return json_pack("{ss ss ss si ss*}", "type", "use", "source", source, "item", e->item,
                         "stamina", e->amount, "part", e->name);
    case FRAY_DUEL_CRIPPLE:
        return json_pack("{ss ss ss ss}", "type", "cripple", "source", source, "target", target,
                         "part", e->name);
    case FRAY_DUEL_DROP:
        return json_pack("{ss ss ss}", "type", "drop", "target", target, "item", e->item);
    case FRAY_DUEL_CLIMB:
        return json_pack("{ss ss ss si}", "type", "climb", "source", source, "target", target,
                         "height", e->amount);
    case FRAY_DUEL_DESCEND:
        return json_pack("{ss ss ss}", "type", "descend", "source", source, "target", target);
    case FRAY_DUEL_THROW:
        return json_pack("{ss ss ss si}", "type", "throw", "source", source, "target", target,
                         "height", e->amount);
    case FRAY_DUEL_FLEE:
        return json_pack("{ss ss}", "type", "flee", "source", source);
    case FRAY_DUEL_DESTROY:
        return json_pack("{ss ss ss}", "type", "destroyed", "source", source, "target", target);
    case FRAY_DUEL_LOOK:
        return json_pack("{ss ss ss}", "type", "look", "source", source, "target", target);
    }
    /* clang-format on */
    return NULL;
}
