#include "server/practice/dossier.h"

enum { DOSSIER_VERSION = 1 };

static bool is_ours(const json_t *document)
{
    return !document || json_integer_value(json_object_get(document, "version")) == DOSSIER_VERSION;
}

const json_t *dossier_section(const member *m, const char *section)
{
    const json_t *document = player_document(m->client);
    return is_ours(document) ? json_object_get(document, section) : NULL;
}

const json_t *dossier_get(const member *m, const char *section, const char *key)
{
    return json_object_get(dossier_section(m, section), key);
}

/* Nothing that is stored is ever changed, so the new document shares all but one section with the
 * old. With no `value`, the key goes. */
static void store_with(member *m, const char *section, const char *key, json_t *value)
{
    json_t *old = (json_t *)player_document(m->client);
    if (!is_ours(old) || json_equal(dossier_get(m, section, key), value))
        return;
    json_t *document = old ? json_copy(old) : json_pack("{si}", "version", DOSSIER_VERSION);
    json_t *was = json_object_get(old, section);
    json_t *now = json_is_object(was) ? json_copy(was) : json_object();
    bool is_changed = (value ? json_object_set(now, key, value) : json_object_del(now, key)) == 0;
    if (json_object_set_new(document, section, now) == 0 && is_changed)
        player_store(m->client, document);
    else
        json_decref(document);
}

void dossier_put(member *m, const char *section, const char *key, json_t *value)
{
    if (value)
        store_with(m, section, key, value);
    json_decref(value);
}

void dossier_remove(member *m, const char *section, const char *key)
{
    store_with(m, section, key, NULL);
}

bool dossier_read_record(const member *m, int mode, mode_record *record)
{
    fray_error error;
    if (is_ours(player_document(m->client)) &&
        record_from_json(dossier_get(m, "records", member_mode_name(m, mode)), record, &error))
        return true;
    *record = record_fresh();
    return false;
}

void dossier_write_record(member *m, int mode, const mode_record *record)
{
    dossier_put(m, "records", member_mode_name(m, mode), record_to_json(record));
}

double dossier_bot_skill(const member *m, const round_settings *settings)
{
    if (settings->level != LEVEL_ADAPTIVE)
        return member_content(m)->bots.skills[settings->level];
    mode_record record;
    dossier_read_record(m, settings->mode, &record);
    return record_adaptive_skill(&record);
}
