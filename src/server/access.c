#include "server/access.h"

#include <jansson.h>
#include <string.h>
#include <strings.h>

#include "content/document.h"
#include "nbt/bytes.h"
#include "server/home.h"
#include "server/settings.h"

#define FILE_NAME "access.yml"
#define HEAD                                                                                       \
    "# Kept by the commands op, allow, ban and their opposites. You may edit it too, and then\n"   \
    "# reload, but comments are not kept. An entry may be a bare name.\n"                          \
    "version: 1\n"

static bool read_player_name(reader *r, const field *f, const node *value, void *out)
{
    return read_text(r, f, value, out) &&
           (is_player_name(value->text) ||
            reader_expected(r, value, "a player's name: 1 to 16 letters, digits and underscores"));
}

static bool read_uuid(reader *r, const field *f, const node *value, void *out)
{
    return read_text(r, f, value, out) &&
           (uuid_from_text(value->text, &(wire_uuid){0}) || reader_expected(r, value, "a UUID"));
}

static const field player_fields[] = {
    FIELD("name", access_entry, name, read_player_name, .required = true),
    FIELD("uuid", access_entry, uuid, read_uuid),
    FIELD("reason", access_entry, reason, read_text),
    {0},
};
static const schema player_schema = {.fields = player_fields, .shorthand = "name"};
static const field player_element = ELEMENT(access_entry, read_record, .record = &player_schema);

static const field address_fields[] = {
    FIELD("address", access_entry, name, read_address, .required = true),
    FIELD("reason", access_entry, reason, read_text),
    {0},
};
static const schema address_schema = {.fields = address_fields, .shorthand = "address"};
static const field address_element = ELEMENT(access_entry, read_record, .record = &address_schema);

#define LIST(key, which, of)                                                                       \
    [which] = FIELD(key, access_lists, lists[which], read_list, .element = (of))

static const field file_fields[ACCESS_LISTS + 1] = {
    LIST("operators", LIST_OPERATORS, &player_element),
    LIST("allowed", LIST_ALLOWED, &player_element),
    LIST("banned", LIST_BANNED, &player_element),
    LIST("banned-addresses", LIST_BANNED_ADDRESSES, &address_element),
};
static const schema file_schema = {.fields = file_fields, .version = 1};

static bool read_file(access_lists *out, const char *path, fray_error *error)
{
    *out = (access_lists){0};
    const node *document = document_load(&out->memory, path, error);
    reader r = {.memory = &out->memory, .error = error};
    if (document && schema_read(&r, &file_schema, document, out))
        return true;
    access_free(out);
    return false;
}

bool access_load(access_lists *lists, const char *folder, fray_error *error)
{
    home_file file = home_path(folder, FILE_NAME);
    access_lists loaded;
    if (!home_provide(&file, HEAD, sizeof HEAD - 1, error) || !read_file(&loaded, file.path, error))
        return false;
    access_free(lists);
    *lists = loaded;
    return true;
}

void access_free(access_lists *lists)
{
    region_free(&lists->memory);
}

bool access_check_file(const char *path, fray_error *error)
{
    access_lists lists;
    if (!read_file(&lists, path, error))
        return false;
    access_free(&lists);
    return true;
}

static bool has_uuid(const access_entry *entry, wire_uuid uuid)
{
    wire_uuid listed;
    return entry->uuid && uuid_from_text(entry->uuid, &listed) && uuids_match(listed, uuid);
}

const access_entry *access_find_player(const access_lists *lists, access_list which,
                                       const wire_profile *player)
{
    for (size_t i = 0; i < lists->lists[which].count; i++) {
        const access_entry *entry = &lists->lists[which].items[i];
        if (entry->uuid ? has_uuid(entry, player->uuid)
                        : strcasecmp(entry->name, player->name) == 0)
            return entry;
    }
    return NULL;
}

static bool has_address(const access_entry *entry, net_address address)
{
    net_address listed;
    return address_from_text(entry->name, &listed) && addresses_match(listed, address);
}

const access_entry *access_find_address(const access_lists *lists, net_address address)
{
    access_entries banned = lists->lists[LIST_BANNED_ADDRESSES];
    for (size_t i = 0; i < banned.count; i++)
        if (has_address(&banned.items[i], address))
            return &banned.items[i];
    return NULL;
}

static bool is_same(const access_entry *listed, const access_entry *entry)
{
    wire_uuid uuid;
    net_address address;
    return strcasecmp(listed->name, entry->name) == 0 ||
           (entry->uuid && uuid_from_text(entry->uuid, &uuid) && has_uuid(listed, uuid)) ||
           (address_from_text(entry->name, &address) && has_address(listed, address));
}

static void put_words(byte_buffer *out, const char *words)
{
    put_bytes(out, words, strlen(words));
}

static int put_json(const char *bytes, size_t length, void *out)
{
    put_bytes(out, bytes, length);
    return 0;
}

/* As JSON, which is YAML too, and has a library to do its quoting. */
static void put_entry(byte_buffer *out, access_list which, const access_entry *entry)
{
    json_t *json = json_pack("{ss ss* ss*}", which == LIST_BANNED_ADDRESSES ? "address" : "name",
                             entry->name, "uuid", entry->uuid, "reason", entry->reason);
    put_words(out, "  - ");
    out->failed |= !json || json_dump_callback(json, put_json, out, 0) != 0;
    put_words(out, "\n");
    json_decref(json);
}

bool access_change(access_lists *lists, const char *folder, access_list which, access_entry entry,
                   bool is_listed, fray_error *error)
{
    if (!access_load(lists, folder, error))
        return false;
    byte_buffer text = {0};
    put_words(&text, HEAD);
    for (access_list list = 0; list < ACCESS_LISTS; list++) {
        put_words(&text, file_fields[list].key);
        put_words(&text, ":\n");
        for (size_t i = 0; i < lists->lists[list].count; i++)
            if (list != which || !is_same(&lists->lists[list].items[i], &entry))
                put_entry(&text, list, &lists->lists[list].items[i]);
        if (list == which && is_listed)
            put_entry(&text, list, &entry);
    }
    home_file file = home_path(folder, FILE_NAME);
    /* Parsed first, so that no command leaves a file that the next start would refuse. */
    region trial = {0};
    bool written = (!text.failed || error_out_of_memory(error)) &&
                   document_parse(&trial, file.path, (const char *)text.data, text.length, error) &&
                   home_replace(&file, text.data, text.length, error);
    region_free(&trial);
    bytes_free(&text);
    return written && access_load(lists, folder, error);
}
