#include "server/permissions.h"

#include <string.h>
#include <strings.h>

#include "assets/assets.h"
#include "content/document.h"
#include "core/text.h"
#include "server/home.h"
#include "wire/profile.h"

const char *const permission_nodes[] = {
    "fray.reload",
    "fray.op",
    "fray.allow",
    "fray.ban",
    "fray.kick",
    "fray.status",
    "fray.backup",
    "runestone.combat.admin",
    "runestone.combat.debug",
    "runestone.combat.xp",
    "runestone.ability.heavystrike",
    "runestone.ability.dash",
    NULL,
};

static const char *const granted_by_default[] = {"runestone.combat.xp", NULL};

/* How many letters of the node a rule covers, plus one, or 0 if it is about something else. A rule
 * covers all below it, with or without a closing `.*`. */
static size_t coverage(const char *rule, const char *node_name)
{
    rule += *rule == '-';
    size_t length = strlen(rule);
    if (strcmp(rule, "*") == 0)
        return 1;
    if (length > 2 && strcmp(rule + length - 2, ".*") == 0)
        length -= 2;
    bool covers = strncasecmp(rule, node_name, length) == 0 &&
                  (node_name[length] == '\0' || node_name[length] == '.');
    return covers ? length + 1 : 0;
}

static bool read_rule(reader *r, const field *f, const node *value, void *out)
{
    if (!read_text(r, f, value, out))
        return false;
    for (const char *const *known = permission_nodes; *known; known++)
        if (coverage(value->text, *known) > 0)
            return true;
    name_hint hint = name_hint_for(value->text + (value->text[0] == '-'));
    name_hint_offer_all(&hint, permission_nodes);
    return error_at(r->error, value->at, "unknown permission '%.80s'%s", value->text,
                    name_hint_text(&hint));
}

static bool check_player(reader *r, const node *name)
{
    /* YAML reads a player called Null as no value. */
    return (name->kind <= NODE_SCALAR && is_player_name(name->text)) ||
           reader_expected(r, name, "a player's name: 1 to 16 letters, digits and underscores");
}

static bool read_player(reader *r, const field *f, const node *value, void *out)
{
    (void)f;
    *(const char **)out = value->text;
    return check_player(r, value);
}

static const field rule_element = ELEMENT(const char *, read_rule);
static const field player_element = ELEMENT(const char *, read_player);

static bool read_grant(reader *r, const field *f, const node *value, void *out)
{
    (void)f;
    static const field nodes = ELEMENT(permission_names, read_list, .element = &rule_element);
    return node_is_absent(value) || read_list(r, &nodes, value, &((player_grants *)out)->nodes);
}

static bool read_grants(reader *r, const field *f, const node *value, void *out)
{
    for (size_t i = 0; value->kind == NODE_MAP && i < value->count; i++)
        if (!check_player(r, value->keys[i]))
            return false;
    return read_table(r, f, value, out);
}

static const field grant_element = ELEMENT(player_grants, read_grant);

static const field file_fields[] = {
    FIELD("operators", permission_file, operators, read_list, .element = &player_element),
    FIELD("everyone", permission_file, everyone, read_list, .element = &rule_element),
    FIELD("grants", permission_file, grants, read_grants, .element = &grant_element),
    {0},
};
static const schema file_schema = {.fields = file_fields, .version = 1};

static bool read_file(region *memory, const char *path, permission_file *out, fray_error *error)
{
    const node *document = document_load(memory, path, error);
    return document &&
           schema_read(&(reader){.memory = memory, .error = error}, &file_schema, document, out);
}

bool permissions_check_file(const char *path, fray_error *error)
{
    region memory = {0};
    bool valid = read_file(&memory, path, &(permission_file){0}, error);
    region_free(&memory);
    return valid;
}

bool permissions_load(permissions *rules, const char *folder, fray_error *error)
{
    const builtin_file *model = asset_named("defaults/permissions.yml");
    home_file file = home_path(folder, "permissions.yml");
    permissions loaded = {0};
    if (!home_provide(&file, model->bytes, model->length, error) ||
        !read_file(&loaded.memory, file.path, &loaded.file, error)) {
        permissions_free(&loaded);
        return false;
    }
    permissions_free(rules);
    *rules = loaded;
    return true;
}

void permissions_free(permissions *rules)
{
    region_free(&rules->memory);
}

bool permissions_name_operator(const permissions *rules, const char *player)
{
    for (size_t i = 0; i < rules->file.operators.count; i++)
        if (strcasecmp(rules->file.operators.items[i], player) == 0)
            return true;
    return false;
}

/* The rule that names the node most closely decides, and a denial wins a tie. */
static bool verdict_of(permission_names list, const char *node_name, bool otherwise)
{
    size_t closest = 0;
    for (size_t i = 0; i < list.count; i++) {
        size_t covered = coverage(list.items[i], node_name);
        bool denies = list.items[i][0] == '-';
        if (covered > closest || (covered > 0 && covered == closest && denies)) {
            closest = covered;
            otherwise = !denies;
        }
    }
    return otherwise;
}

bool permissions_allow(const permissions *rules, const char *player, bool is_operator,
                       const char *node_name)
{
    const permission_file *file = &rules->file;
    bool allowed = is_operator || verdict_of(file->everyone, node_name,
                                             name_index(node_name, granted_by_default) >= 0);
    int own = TABLE_FIND(file->grants, player);
    return own < 0 ? allowed : verdict_of(file->grants.items[own].nodes, node_name, allowed);
}
