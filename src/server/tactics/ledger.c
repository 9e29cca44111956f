#include "server/tactics/ledger.h"

#include "campaign/tactics/save.h"
#include "core/text.h"

enum { LEDGER_VERSION = 1 };

static void load_ways(tabletop *t, const json_t *document)
{
    const char *chosen = json_string_value(json_object_get(document, "pace"));
    if (chosen && name_index(chosen, pace_names) >= 0)
        t->pace = (pace)name_index(chosen, pace_names);
    for (int i = 0; i < BELT_POINTER; i++) {
        const char *item =
            json_string_value(json_array_get(json_object_get(document, "belt"), (size_t)i));
        t->belt.places[i].item = item ? TABLE_FIND(t->content->items, item) : NONE;
    }
}

ledger_finding ledger_load(tabletop *t, fray_error *error)
{
    const json_t *document = player_document(t->client);
    if (!document)
        return LEDGER_EMPTY;
    json_int_t version = json_integer_value(json_object_get(document, "version"));
    if (version != LEDGER_VERSION) {
        error_set(error, FRAY_BAD_INPUT, "the save is of version %lld, and this release reads %d",
                  (long long)version, LEDGER_VERSION);
        return LEDGER_UNREADABLE;
    }
    if (!campaign_load(t->campaign, json_object_get(document, "campaign"), error))
        return LEDGER_UNREADABLE;
    if (t->campaign->progress.in_battle)
        chronicle_begin(&t->record, t->campaign,
                        json_string_value(json_object_get(document, "orders")));
    load_ways(t, document);
    return LEDGER_LOADED;
}

static json_t *belt_json(const tabletop *t)
{
    json_t *names = json_array();
    for (const belt_place *each = t->belt.places; each < t->belt.places + BELT_POINTER; each++)
        json_array_append_new(names, each->item == NONE
                                         ? json_null()
                                         : json_string(t->content->items.items[each->item].name));
    return names;
}

void ledger_store(tabletop *t)
{
    if (t->phase == TABLE_LOCKED)
        return;
    bool has_orders = t->campaign->progress.in_battle && t->record.opening;
    t->ticket =
        player_store(t->client, json_pack("{si so ss* ss* so}", "version", LEDGER_VERSION,
                                          "campaign", campaign_save(t->campaign), "orders",
                                          has_orders ? t->record.orders : NULL, "pace",
                                          t->pace == t->looks->pace ? NULL : pace_names[t->pace],
                                          "belt", belt_json(t)));
}
