#include "json/mmo_json.h"

#include "mmo/words.h"
#include "json/writing.h"

/* There is no default case, so a new kind does not compile until it has one. */
static json_t *fields_json(const fray_mmo_event *e, const char *source, const char *target)
{
    double amount = float_digits(e->amount);
    /* clang-format off */
    switch (e->kind) {
    case FRAY_MMO_STEP:
        return json_pack("{ss ss ss ss sf ss}", "type", "step", "source", source, "target", target,
                         "name", e->name, "amount", amount, "text", mmo_step_line(e).text);
    case FRAY_MMO_LOG:
        return json_pack("{ss ss ss ss sf sf}", "type", "damage-log", "source", source,
                         "target", target, "damage-type", e->name,
                         "raw", float_digits(e->figures[0]), "amount", amount);
    case FRAY_MMO_FORBIDDEN:
        return json_pack("{ss ss ss ss}", "type", "forbidden", "source", source, "target", target,
                         "rule", e->name);
    case FRAY_MMO_PARRY:
    case FRAY_MMO_GUARDED:
        return json_pack("{ss ss ss sf}", "type", e->kind == FRAY_MMO_PARRY ? "parry" : "guarded",
                         "source", source, "target", target, "amount", amount);
    case FRAY_MMO_ABILITY:
    case FRAY_MMO_NOT_READY:
        return json_pack("{ss ss ss si}",
                         "type", e->kind == FRAY_MMO_ABILITY ? "ability" : "not-ready",
                         "source", source, "name", e->name, "ticks", e->ticks);
    case FRAY_MMO_LAPSED:
        return json_pack("{ss ss ss}", "type", "lapsed", "source", source, "name", e->name);
    case FRAY_MMO_HEAVY_HIT:
    case FRAY_MMO_COMBO:
        return json_pack("{ss ss ss ss sf}",
                         "type", e->kind == FRAY_MMO_COMBO ? "combo" : "heavy-hit",
                         "source", source, "target", target, "name", e->name, "multiplier", amount);
    case FRAY_MMO_STATUS:
        return json_pack("{ss ss? ss ss si si}", "type", "status", "source", source,
                         "target", target, "name", e->name, "stacks", e->stacks, "ticks", e->ticks);
    case FRAY_MMO_XP:
        return json_pack("{ss ss ss? sI}", "type", "xp", "source", source, "target", target,
                         "amount", (json_int_t)e->amount);
    case FRAY_MMO_LEVEL_UP:
        return json_pack("{ss ss ss si}", "type", "level-up", "source", source, "name", e->name,
                         "level", e->level);
    }
    /* clang-format on */
    return NULL;
}

json_t *mmo_event_json(const fray_event *event, const char *source, const char *target)
{
    json_t *fields = fields_json(&event->mmo, source, target);
    mmo_line feedback = mmo_feedback_line(&event->mmo);
    if (*feedback.text && json_object_set_new(fields, "feedback", json_string(feedback.text))) {
        json_decref(fields);
        return NULL;
    }
    return fields;
}
