#include "lab/questions/loadouts.h"

#include "content/schema.h"
#include "core/text.h"
#include "lab/edit/nodes.h"

#include <string.h>
#include <unistd.h>

static const char option[] = "--round-robin";

typedef struct loadout_file {
    loadout_list loadouts;
} loadout_file;

static bool check_keys(fray_error *error, const node *keys)
{
    static const char *const fixed[] = {"name", "team", NULL};
    for (size_t i = 0; i < keys->count; i++)
        if (name_index(keys->keys[i]->text, fixed) >= 0 || strchr(keys->keys[i]->text, '='))
            return error_at(error, keys->keys[i]->at, "a loadout cannot set '%.80s'",
                            keys->keys[i]->text);
    return true;
}

static bool read_loadout(reader *r, const field *f, const node *value, void *out)
{
    (void)f;
    ((loadout *)out)->keys = value;
    if (value->kind != NODE_MAP && value->kind != NODE_NULL)
        return reader_expected(r, value, "a fighter's keys, such as {hand: sword}");
    return check_keys(r->error, value);
}

static const field loadout_element = ELEMENT(loadout, read_loadout);
static const field file_fields[] = {
    FIELD("loadouts", loadout_file, loadouts, read_table, .required = true, .max = MAX_ENTRIES,
          .element = &loadout_element),
    {0},
};
static const schema file_schema = {.fields = file_fields, .version = 1};

static bool read_file(study *s, const char *path, loadout_list *out)
{
    reader r = {.memory = &s->findings->memory, .error = s->error};
    const node *document = document_load(r.memory, path, s->error);
    loadout_file file = {0};
    if (!document || !schema_read(&r, &file_schema, document, &file))
        return false;
    study_list_input(s, path, document);
    *out = file.loadouts;
    return true;
}

static bool read_listed(study *s, const char *text, loadout_list *out)
{
    region *memory = &s->findings->memory;
    const char *equals = strchr(text, '=');
    const char *name = findings_text(s->findings, "%.*s", (int)(equals - text), text);
    const char *whole =
        findings_text(s->findings, "%s.%s", study_fighter_key(s, &s->base, s->base.subject), text);
    typed_key key;
    if (!study_key(s, option, whole, false, &key))
        return false;
    key.at.file = findings_text(s->findings, "%s %s", option, name);
    const node *values = key_values(&s->base.draft, &key, s->error);
    if (!values)
        return false;
    loadout *entries = region_take(memory, values->count, sizeof *entries);
    for (size_t i = 0; i < values->count; i++) {
        node *keys = node_new_map(memory, key.at, 1);
        const node *own_key = scalar_of_text(memory, name, key.at);
        const char *line = node_to_line(memory, values->values[i]);
        if (!entries || !keys || !own_key || !line)
            return error_out_of_memory(s->error);
        node_append(keys, own_key, values->values[i]);
        entries[i] = (loadout){findings_text(s->findings, "%s", line), keys};
        if (!check_keys(s->error, keys))
            return false;
    }
    *out = (loadout_list){entries, values->count};
    return true;
}

bool loadouts_read(study *s, const char *text, loadout_list *out)
{
    bool is_file = !strchr(text, '=') || access(text, F_OK) == 0;
    if (!(is_file ? read_file(s, text, out) : read_listed(s, text, out)))
        return false;
    return (out->count >= 2 && out->count <= MAX_ENTRIES) ||
           error_at(s->error, (place){.file = is_file ? text : option},
                    "a round robin takes from 2 to %d loadouts, and this is %zu", MAX_ENTRIES,
                    out->count);
}

bool loadout_give(study *s, const loadout *entry, variant *v, int fighter)
{
    const char *owner = study_fighter_key(s, v, fighter);
    for (size_t i = 0; i < entry->keys->count; i++) {
        const node *name = entry->keys->keys[i];
        typed_key key;
        if (!key_read(&v->draft, option, findings_text(s->findings, "%s.%s", owner, name->text),
                      &key, s->error))
            return error_locate(s->error, name->at);
        if (!study_change(s, v, &key, entry->keys->values[i]))
            return false;
    }
    return true;
}
