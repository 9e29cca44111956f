#include "replay/origin.h"

#include "api/load.h"
#include "content/content.h"
#include "content/document.h"
#include "mmo/provider.h"
#include "pvp/host.h"
#include "replay/enclosure.h"
#include "replay/format.h"
#include "replay/game.h"
#include "json/node_json.h"

#include <inttypes.h>
#include <stdlib.h>

/* ---- Writing ---- */

static json_t *overrides_json(const fray_content *content)
{
    json_t *list = json_array();
    for (int i = 0; i < content->override_count; i++) {
        if (json_array_append_new(list, node_json(content->overrides[i])) != 0) {
            json_decref(list);
            return NULL;
        }
    }
    return list;
}

static json_t *venue_json(const pvp_venue *venue)
{
    return json_pack("{so so so si}", "arena", node_json(venue->arena), "advanced",
                     node_json(venue->advanced), "switches", node_json(venue->switches), "seats",
                     venue->seats);
}

static bool enclose(json_t *header, int key, const node *value, fray_error *error)
{
    if (!names_a_file(key, value))
        return true;
    json_t *file = enclosure_json(value, error);
    return file &&
           (json_object_set_new(json_object_get(header, "files"), enclosure_keys[key], file) == 0 ||
            error_out_of_memory(error));
}

static bool add_scenario(json_t *header, const fray_scenario *scenario, fray_error *error)
{
    const node *document = scenario->document;
    const pvp_venue *venue = document ? NULL : pvp_setup_of(scenario)->venue;
    json_t *more = json_pack("{so s{} so*}", venue ? "venue" : "scenario",
                             venue ? venue_json(venue) : node_json(document), "files", "explains",
                             scenario->explains ? json_true() : NULL);
    if (json_object_update_new(header, more) != 0)
        return error_out_of_memory(error);
    if (venue)
        return enclose(header, ENCLOSED_ARENA, venue->arena, error);
    for (int key = 0; key < ENCLOSURE_KEYS; key++)
        if (!enclose(header, key, node_get(document, enclosure_keys[key]), error))
            return false;
    return true;
}

static json_t *header_of(rerun_origin origin, const char *rules, replay_play play, uint64_t seed,
                         fray_error *error)
{
    json_t *header =
        json_pack("{si ss ss ss so so}", REPLAY_MARK, REPLAY_VERSION, "made-by", FRAY_VERSION,
                  "rules", rules, "play", replay_play_names[play], "seed",
                  json_sprintf("%" PRIu64, seed), "overrides", overrides_json(origin.content));
    if (!header)
        error_out_of_memory(error);
    else if (!origin.scenario || add_scenario(header, origin.scenario, error))
        return header;
    json_decref(header);
    return NULL;
}

json_t *origin_header(rerun_origin origin, uint64_t seed, fray_error *error)
{
    return header_of(origin, fray_scenario_rules(origin.scenario),
                     origin.scenario->document ? PLAY_WATCHED : PLAY_HOSTED, seed, error);
}

json_t *origin_played_header(rerun_origin origin, const char *rules, uint64_t seed, json_t *start,
                             fray_error *error)
{
    json_t *header = header_of(origin, rules, PLAY_PLAYED, seed, error);
    if (json_object_set_new(header, "start", start) == 0)
        return header;
    if (header)
        error_out_of_memory(error);
    json_decref(header);
    return NULL;
}

/* ---- Reading ---- */

static bool lay_overrides(fray_content *content, const json_t *list, fray_error *error)
{
    for (size_t i = 0; i < json_array_size(list); i++) {
        const node *document =
            node_from_json(&content->memory, "its overrides", json_array_get(list, i), error);
        if (!document || !content_add_document(content, document, error))
            return false;
    }
    return true;
}

static const node *present(const node *map, const char *key)
{
    const node *value = node_get(map, key);
    return node_is_absent(value) ? NULL : value;
}

static fray_scenario *compile(const fray_content *content, const node *document, int seats,
                              fray_error *error)
{
    if (seats == 0)
        return scenario_from_document(content, document, error);
    const pvp_venue venue = {.arena = present(document, "arena"),
                             .advanced = present(document, "advanced"),
                             .switches = present(document, "switches"),
                             .seats = seats};
    return pvp_host_scenario(content, &venue, error);
}

/* Points the document, which is our own, at a copy of the file that it names. */
static bool unpack(const json_t *header, const node *document, int key, unpacked_file *file,
                   region *memory, fray_error *error)
{
    node *name = (node *)node_get(document, enclosure_keys[key]);
    if (!names_a_file(key, name))
        return true;
    if (!enclosure_unpack(json_object_get(json_object_get(header, "files"), enclosure_keys[key]),
                          file, error))
        return false;
    name->text = region_copy_text(memory, file->path, strlen(file->path));
    return name->text || error_out_of_memory(error);
}

/* `seats` is 0 for a scenario that is not hosted. */
static bool rebuild_scenario(const json_t *header, const json_t *written, int seats,
                             rebuilt_origin *out, fray_error *error)
{
    region *memory = &out->content->memory;
    const node *document = node_from_json(memory, "its scenario", written, error);
    unpacked_file files[ENCLOSURE_KEYS] = {0};
    bool ready = document != NULL;
    for (int key = 0; ready && key < ENCLOSURE_KEYS; key++)
        ready = unpack(header, document, key, &files[key], memory, error);
    out->scenario = ready ? compile(out->content, document, seats, error) : NULL;
    for (int key = 0; key < ENCLOSURE_KEYS; key++)
        enclosure_remove(&files[key]);
    if (out->scenario && json_is_true(json_object_get(header, "explains")))
        mmo_explain(out->scenario);
    return out->scenario != NULL;
}

bool origin_rebuild(const json_t *header, const fray_content *builtin, const char *more_overrides,
                    rebuilt_origin *out, fray_error *error)
{
    *out = (rebuilt_origin){.content = malloc(sizeof *builtin)};
    if (!out->content)
        return error_out_of_memory(error);
    *out->content = *builtin;
    out->content->memory = (region){0};
    if (!lay_overrides(out->content, json_object_get(header, "overrides"), error) ||
        (more_overrides && !content_lay_over(out->content, more_overrides, error)))
        return false;
    const char *play = json_string_value(json_object_get(header, "play"));
    if (!play || strcmp(play, replay_play_names[PLAY_HOSTED]) != 0) {
        const json_t *scenario = json_object_get(header, "scenario");
        return !scenario || rebuild_scenario(header, scenario, 0, out, error);
    }
    const json_t *venue = json_object_get(header, "venue");
    json_int_t seats = json_integer_value(json_object_get(venue, "seats"));
    if (seats < 1 || seats > MAX_FIGHTERS)
        return error_set(error, FRAY_BAD_INPUT, "its venue needs from 1 to %d seats", MAX_FIGHTERS);
    return rebuild_scenario(header, venue, (int)seats, out, error);
}

void origin_free(const rebuilt_origin *origin)
{
    fray_scenario_free(origin->scenario);
    fray_content_free(origin->content);
}
