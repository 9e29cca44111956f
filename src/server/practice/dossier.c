#include "server/practice/dossier.h"

enum { DOSSIER_VERSION = 1 };

static bool is_ours(const json_t *document)
{
    return !document || json_integer_value(json_object_get(document, "version")) == DOSSIER_VERSION;
}

const json_t *dossier_get(const member *m, const char *section, const char *key)
{
    const json_t *document = player_document(m->client);
    return is_ours(document) ? json_object_get(json_object_get(document, section), key) : NULL;
}

void dossier_put(member *m, const char *section, const char *key, json_t *value)
{
    const json_t *old = player_document(m->client);
    json_t *document = old ? json_deep_copy(old) : json_pack("{si}", "version", DOSSIER_VERSION);
    if (!json_is_object(json_object_get(document, section)))
        json_object_set_new(document, section, json_object());
    bool is_set = json_object_set_new(json_object_get(document, section), key, value) == 0;
    if (is_set && is_ours(old))
        player_store(m->client, document);
    else
        json_decref(document);
}

static const char *mode_name(const member *m, int mode)
{
    return member_content(m)->bots.modes.items[mode].name;
}

bool dossier_read_record(const member *m, int mode, mode_record *record)
{
    fray_error error;
    if (is_ours(player_document(m->client)) &&
        record_from_json(dossier_get(m, "records", mode_name(m, mode)), record, &error))
        return true;
    *record = record_fresh();
    return false;
}

void dossier_write_record(member *m, int mode, const mode_record *record)
{
    dossier_put(m, "records", mode_name(m, mode), record_to_json(record));
}
