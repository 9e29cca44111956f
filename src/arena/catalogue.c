#include "arena/catalogue.h"

#include "arena/built/blueprints.h"
#include "arena/import.h"
#include "content/content.h"
#include "core/text.h"
#include "pvp/stage.h"

#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <stdio.h>

enum { MAX_WARNINGS = 128 };

typedef struct cataloguing {
    reader r;
    const fray_content *content;
    arena_catalogue *out;
    arena_listing *arenas;
    fray_error *warnings;
    int file_count;
} cataloguing;

static void keep_warning(const fray_error *warning, void *context)
{
    cataloguing *c = context;
    size_t *count = &c->out->warnings.count;
    if (*count < MAX_WARNINGS)
        c->warnings[(*count)++] = *warning;
    else
        error_set(&c->warnings[MAX_WARNINGS - 1], FRAY_BAD_INPUT,
                  "there are more faults than these: run 'fray check' on each arena's file");
}

/* Always true, since the catalogue goes on without it. */
static bool leave_out(cataloguing *c, const char *path, const fray_error *reason)
{
    fray_error warning;
    place at = {reason->file[0] ? reason->file : path, reason->line, reason->column};
    error_at(&warning, at, "left out: %.490s", reason->message);
    keep_warning(&warning, c);
    return true;
}

/* A relative path in it starts from the working folder. */
static const node *source_node(reader *r, const char *text)
{
    node *source = reader_take(r, 1, sizeof *source);
    if (source)
        *source = (node){NODE_SCALAR, name_hash(text), {.file = ""}, .text = text};
    return source;
}

static void list(cataloguing *c, arena_listing listing)
{
    int taken = TABLE_FIND(c->out->arenas, listing.name);
    c->arenas[taken >= 0 ? (size_t)taken : c->out->arenas.count++] = listing;
}

static bool list_built(cataloguing *c)
{
    for (int i = 0; blueprint_names[i]; i++) {
        const node *source = source_node(&c->r, blueprint_names[i]);
        if (!source)
            return false;
        if (names_match(blueprint_names[i], LOBBY_NAME))
            c->out->lobby = source;
        else
            list(c, (arena_listing){blueprint_names[i], source, .suits = blueprints[i]->suits,
                                    .built_in = true});
    }
    return true;
}

static bool keep_modes(cataloguing *c, const pvp_setup *setup, arena_listing *listing)
{
    if (node_is_absent(setup->stage.modes))
        return true;
    const bot_content *bots = &setup->content.bots;
    const char **names = reader_take(&c->r, bots->modes.count + 1, sizeof *names);
    listing->modes = names;
    /* A mode's name lies in the content's tree, and so outlives the scenario. */
    for (size_t i = 0; names && i < bots->modes.count; i++)
        if (stage_allows(setup->stage.modes, &bots->modes.items[i]))
            *names++ = bots->modes.items[i].name;
    return listing->modes != NULL;
}

/* Lists it if it can be hosted. */
static bool try_out(cataloguing *c, const char *name, const node *source, bool built_in)
{
    bool is_lobby = names_match(name, LOBBY_NAME);
    fray_error fault;
    fray_scenario *scenario = arena_try(c->content, source->text, is_lobby ? 1 : ARENA_SEATS,
                                        (warning_sink){keep_warning, c}, &fault);
    if (!scenario)
        return leave_out(c, source->text, &fault);
    const pvp_setup *setup = pvp_setup_of(scenario);
    arena_listing listing = {name, source, .built_in = built_in};
    bool kept = keep_modes(c, setup, &listing);
    if (is_lobby)
        c->out->lobby = source;
    else
        list(c, listing);
    fray_scenario_free(scenario);
    return kept;
}

/* "Sky Ring.v2.schem" is sky_ring_v2. Returns false if that leaves no name, or too long a one. */
static bool name_after(const char *file, char *name)
{
    size_t length = 0;
    bool parted = false;
    for (const char *at = file, *end = file_ending(file); at < end; at++) {
        bool is_plain = (unsigned char)*at < 0x80 && isalnum((unsigned char)*at);
        if (is_plain && length + parted >= MAX_ARENA_NAME_BYTES)
            return false;
        if (is_plain && parted)
            name[length++] = '_';
        if (is_plain)
            name[length++] = (char)tolower((unsigned char)*at);
        parted = !is_plain && length > 0;
    }
    return length > 0;
}

static bool is_taken_by_file(const cataloguing *c, const char *name)
{
    int taken = TABLE_FIND(c->out->arenas, name);
    return names_match(name, LOBBY_NAME) ? strchr(c->out->lobby->text, '/') != NULL
                                         : taken >= 0 && !c->arenas[taken].built_in;
}

static bool list_file(cataloguing *c, const char *folder, const char *file)
{
    size_t size = strlen(folder) + strlen(file) + 2;
    char *path = reader_take(&c->r, size, 1);
    char *name = reader_take(&c->r, MAX_ARENA_NAME_BYTES + 1, 1);
    if (!path || !name)
        return false;
    snprintf(path, size, "%s/%s", folder, file);
    if (is_yaml_name(path) && import_claims(path))
        return true;
    fray_error fault;
    if (!name_after(file, name)) {
        error_set(&fault, FRAY_BAD_INPUT, "name the file with 1 to %d of a-z, 0-9 and '_'",
                  MAX_ARENA_NAME_BYTES);
    } else if (is_taken_by_file(c, name)) {
        error_set(&fault, FRAY_BAD_INPUT, "another file is already the arena '%s'", name);
    } else if (++c->file_count > MAX_FOLDER_ARENAS) {
        error_set(&fault, FRAY_BAD_INPUT, "a folder may hold at most %d arenas", MAX_FOLDER_ARENAS);
    } else {
        const node *source = source_node(&c->r, path);
        return source && try_out(c, name, source, false);
    }
    return leave_out(c, path, &fault);
}

static int is_arena_file(const struct dirent *entry)
{
    return entry->d_name[0] != '.' &&
           (is_schematic_name(entry->d_name) || is_yaml_name(entry->d_name));
}

static bool list_folder(cataloguing *c, const char *folder)
{
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, is_arena_file, alphasort);
    if (count < 0 && errno != ENOENT) {
        fray_error fault;
        error_set(&fault, FRAY_BAD_INPUT, "cannot read the folder: %s", strerror(errno));
        return leave_out(c, folder, &fault);
    }
    bool listed = true;
    for (int i = 0; i < count; i++) {
        listed = listed && list_file(c, folder, entries[i]->d_name);
        free(entries[i]);
    }
    free(entries);
    return listed;
}

bool arena_catalogue_load(arena_catalogue *out, const fray_content *content, const char *folder,
                          fray_error *error)
{
    *out = (arena_catalogue){0};
    const node *written = node_get(node_get(content->tree, "pvp"), "arenas");
    cataloguing c = {{&out->memory, .error = error}, content, .out = out};
    out->arenas.items = c.arenas =
        reader_take(&c.r, BLUEPRINT_COUNT + written->count + MAX_FOLDER_ARENAS, sizeof *c.arenas);
    out->warnings.items = c.warnings = reader_take(&c.r, MAX_WARNINGS, sizeof *c.warnings);
    bool listed = c.arenas && c.warnings && list_built(&c);
    for (size_t i = 0; listed && i < written->count; i++)
        listed = try_out(&c, written->keys[i]->text, written->keys[i], true);
    return listed && (!folder || list_folder(&c, folder));
}

void arena_catalogue_free(arena_catalogue *catalogue)
{
    region_free(&catalogue->memory);
    *catalogue = (arena_catalogue){0};
}

bool arena_listing_allows(const arena_listing *listing, const bot_mode *mode)
{
    return !listing->modes || name_index(mode->name, listing->modes) >= 0;
}

/* An owner's arena that is kept for the mode comes first, then a built one that was made for it. */
static int fitness(const arena_listing *listing, const bot_mode *mode)
{
    if (!arena_listing_allows(listing, mode))
        return 0;
    if (listing->modes)
        return 3;
    return listing->suits != STYLE_PLAIN && listing->suits == mode->model.style ? 2 : 1;
}

const arena_listing *arena_catalogue_choice(const arena_catalogue *catalogue, const bot_mode *mode)
{
    const arena_listing *best = NULL;
    for (size_t i = 0; i < catalogue->arenas.count; i++)
        if (fitness(&catalogue->arenas.items[i], mode) > (best ? fitness(best, mode) : 0))
            best = &catalogue->arenas.items[i];
    return best;
}
