#include "server/practice/dossier.h"

#include <stdlib.h>
#include <string.h>

enum { DOSSIER_VERSION = 1 };

static const char RECORDS[] = "records";

/* As JSON a record grows by 2 KB a round, to many times this. So while its player is here, one that
 * can be read is held apart, and is in the document only as that is written. */
typedef struct held_record {
    struct held_record *next;
    mode_record record;
    char mode[];
} held_record;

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
 * old, which may be NULL. With no `value`, the key goes. NULL when out of memory. */
static json_t *document_with(const json_t *old, const char *section, const char *key, json_t *value)
{
    json_t *document =
        old ? json_copy((json_t *)old) : json_pack("{si}", "version", DOSSIER_VERSION);
    json_t *was = json_object_get(old, section);
    json_t *now = json_is_object(was) ? json_copy(was) : json_object();
    if (!value)
        json_object_del(now, key);
    bool is_changed = !value || json_object_set(now, key, value) == 0;
    if (json_object_set_new(document, section, now) == 0 && is_changed)
        return document;
    json_decref(document);
    return NULL;
}

static held_record *find_held(const member *m, const char *mode)
{
    held_record *held = m->records;
    while (held && strcmp(held->mode, mode) != 0)
        held = held->next;
    return held;
}

/* False when out of memory, and then the document has what it had. */
static bool hold(member *m, const char *mode, const mode_record *record)
{
    json_t *rest = document_with(player_document(m->client), RECORDS, mode, NULL);
    held_record *held = find_held(m, mode);
    if (rest && !held && (held = malloc(sizeof *held + strlen(mode) + 1))) {
        memcpy(held->mode, mode, strlen(mode) + 1);
        held->next = m->records;
        m->records = held;
    }
    if (!rest || !held) {
        json_decref(rest);
        return false;
    }
    held->record = *record;
    player_keep(m->client, rest);
    return true;
}

/* NULL when out of memory. */
static json_t *with_held_records(const member *m, const json_t *rest)
{
    json_t *whole = json_incref((json_t *)rest);
    for (const held_record *held = m->records; held && whole; held = held->next) {
        json_t *record = record_to_json(&held->record);
        json_t *more = record ? document_with(whole, RECORDS, held->mode, record) : NULL;
        json_decref(record);
        json_decref(whole);
        whole = more;
    }
    return whole;
}

/* Takes over `rest`, which is all but the held records. */
static void store(member *m, json_t *rest)
{
    player_store(m->client, with_held_records(m, rest));
    player_keep(m->client, rest);
}

void dossier_open(member *m)
{
    if (!is_ours(player_document(m->client)))
        return;
    json_t *records = json_incref((json_t *)dossier_section(m, RECORDS));
    const char *mode;
    json_t *stored;
    json_object_foreach(records, mode, stored) {
        mode_record record;
        fray_error error;
        if (record_from_json(stored, &record, &error))
            hold(m, mode, &record);
    }
    json_decref(records);
}

json_t *dossier_whole(const member *m)
{
    return with_held_records(m, player_document(m->client));
}

void dossier_close(member *m)
{
    json_t *whole = dossier_whole(m);
    /* Or the next visit would write a document that lacks them. */
    if (m->records && !whole)
        session_close(m->client, "kick.out-of-memory");
    player_keep(m->client, whole);
    for (held_record *next; m->records; m->records = next) {
        next = m->records->next;
        free(m->records);
    }
}

/* With no `value`, the key goes. */
static void store_with(member *m, const char *section, const char *key, json_t *value)
{
    const json_t *old = player_document(m->client);
    const json_t *was = dossier_get(m, section, key);
    if (is_ours(old) && (was || value) && !json_equal(was, value))
        store(m, document_with(old, section, key, value));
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
    const held_record *held = find_held(m, member_mode_name(m, mode));
    if (held) {
        *record = held->record;
        return true;
    }
    fray_error error;
    if (is_ours(player_document(m->client)) &&
        record_from_json(dossier_get(m, RECORDS, member_mode_name(m, mode)), record, &error))
        return true;
    *record = record_fresh();
    return false;
}

void dossier_write_record(member *m, int mode, const mode_record *record)
{
    if (is_ours(player_document(m->client)) && hold(m, member_mode_name(m, mode), record))
        store(m, json_incref((json_t *)player_document(m->client)));
}

double dossier_bot_skill(const member *m, const round_settings *settings)
{
    if (settings->level != LEVEL_ADAPTIVE)
        return member_content(m)->bots.skills[settings->level];
    mode_record record;
    dossier_read_record(m, settings->mode, &record);
    return record_adaptive_skill(&record);
}
