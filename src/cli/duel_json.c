#include "cli/duel_json.h"

json_t *duel_event_json(const fray_event *event, const char *source, const char *target)
{
    return json_pack("{si ss? ss?}", "type", event->duel.kind, "source", source, "target", target);
}
