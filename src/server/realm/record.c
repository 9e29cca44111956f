#include "server/realm/record.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "core/error.h"
#include "server/realm/record_items.h"
#include "json/building.h"

enum { ROW_DIGITS = 16 };

const char *level_kind_name(int kind)
{
    return kind == COMBAT_LEVEL ? "combat" : mmo_skill_names[kind];
}

/* ---- Writing ---- */

static json_t *write_skills(const mmo_progress *progress)
{
    json_t *skills = json_object();
    for (mmo_skill skill = 0; skill < MMO_SKILLS; skill++)
        skills = object_with(skills, mmo_skill_names[skill], json_real(progress->skill_xp[skill]));
    return skills;
}

static json_t *write_levels(const realm_levels *levels)
{
    json_t *named = json_object();
    for (int kind = 0; kind < LEVEL_KINDS; kind++)
        named = object_with(named, level_kind_name(kind), json_integer(levels->of[kind]));
    return named;
}

static json_t *write_explored(const mmo_progress *progress)
{
    json_t *rows = json_object();
    for (int row = 0; row < MMO_PATCHES_ACROSS; row++) {
        if (progress->explored[row] == 0)
            continue;
        char key[ROW_DIGITS];
        snprintf(key, sizeof key, "%d", row);
        rows =
            object_with(rows, key, json_sprintf("%0*" PRIx64, ROW_DIGITS, progress->explored[row]));
    }
    return rows;
}

static json_t *write_body(const realm_record *record)
{
    return json_pack("{s:f, s:f, s:f, s:f, s:i, s:f}", "x", record->at.x, "y", record->at.y, "z",
                     record->at.z, "health", (double)record->health, "food", record->hunger.food,
                     "saturation", (double)record->hunger.saturation);
}

json_t *realm_record_write(const realm_record *record, const realtime_content *content)
{
    json_t *document = object_with(json_object(), "version", json_integer(REALM_RECORD_VERSION));
    document = object_with(document, "xp", json_integer(record->progress.xp));
    document = object_with(document, "skill-xp", write_skills(&record->progress));
    document = object_with(document, "levels-shown", write_levels(&record->shown));
    document = object_with(document, "explored", write_explored(&record->progress));
    document = object_with(document, "items", record_items_write(record->slots, content));
    if (json_array_size(record->set_aside) > 0)
        document = object_with(document, "set-aside", json_deep_copy(record->set_aside));
    return record->health > 0 ? object_with(document, "body", write_body(record)) : document;
}

/* ---- Reading ---- */

static bool is_amiss(const char *key, const char *expected, fray_error *error)
{
    return error_set(error, FRAY_BAD_INPUT, "'%s' should be %s", key, expected);
}

static bool read_progress(mmo_progress *progress, const json_t *document, fray_error *error)
{
    const json_t *xp = json_object_get(document, "xp");
    progress->xp = json_integer_value(xp);
    if (!json_is_integer(xp) || progress->xp < 0)
        return is_amiss("xp", "a whole number from 0", error);
    for (mmo_skill skill = 0; skill < MMO_SKILLS; skill++) {
        const json_t *earned =
            json_object_get(json_object_get(document, "skill-xp"), mmo_skill_names[skill]);
        progress->skill_xp[skill] = json_number_value(earned);
        if (earned && (!json_is_number(earned) || progress->skill_xp[skill] < 0))
            return is_amiss(mmo_skill_names[skill], "a number from 0", error);
    }
    for (int row = 0; row < MMO_PATCHES_ACROSS; row++) {
        char key[ROW_DIGITS];
        snprintf(key, sizeof key, "%d", row);
        const char *digits =
            json_string_value(json_object_get(json_object_get(document, "explored"), key));
        progress->explored[row] = digits ? strtoull(digits, NULL, ROW_DIGITS) : 0;
    }
    return true;
}

static double number_within(const json_t *object, const char *key, double least, double most)
{
    return greater(least, lesser(json_number_value(json_object_get(object, key)), most));
}

static void read_body(realm_record *record, const json_t *stored)
{
    const double most_health = 1e9;
    record->health = (float)number_within(stored, "health", 0, most_health);
    record->at = (vec3){number_within(stored, "x", -WORLD_RADIUS, WORLD_RADIUS),
                        number_within(stored, "y", WORLD_MIN_Y, WORLD_MAX_Y),
                        number_within(stored, "z", -WORLD_RADIUS, WORLD_RADIUS)};
    record->hunger.food = (int)number_within(stored, "food", 0, MAX_FOOD);
    record->hunger.saturation = (float)number_within(stored, "saturation", 0, MAX_FOOD);
}

bool realm_record_read(realm_record *record, const json_t *document,
                       const realtime_content *content, fray_error *error)
{
    *record = (realm_record){0};
    json_int_t version = json_integer_value(json_object_get(document, "version"));
    if (version != REALM_RECORD_VERSION)
        return error_set(error, FRAY_BAD_INPUT, "it is of version %lld, and this Fray reads %d",
                         (long long)version, REALM_RECORD_VERSION);
    if (!read_progress(&record->progress, document, error))
        return false;
    for (int kind = 0; kind < LEVEL_KINDS; kind++)
        record->shown.of[kind] = (int)number_within(json_object_get(document, "levels-shown"),
                                                    level_kind_name(kind), 0, INT32_MAX);
    read_body(record, json_object_get(document, "body"));

    const json_t *items = json_object_get(document, "items");
    const json_t *set_aside = json_object_get(document, "set-aside");
    if (!json_is_array(items) || (set_aside && !json_is_array(set_aside)))
        return is_amiss(json_is_array(items) ? "set-aside" : "items", "a list", error);
    record->set_aside = record_items_read(record->slots, items, set_aside, content);
    return record->set_aside || error_out_of_memory(error);
}

void realm_record_free(realm_record *record)
{
    json_decref(record->set_aside);
    record->set_aside = NULL;
}
