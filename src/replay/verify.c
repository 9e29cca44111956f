#include "replay/verify.h"

#include "core/text.h"
#include "replay/origin.h"
#include "json/writing.h"

#include <string.h>

static void quote(char *out, size_t size, json_t *value, const char *if_absent)
{
    memset(out, 0, size);
    FILE *stream = value ? fmemopen(out, size - 1, "w") : NULL;
    if (stream) {
        write_json_line(stream, value);
        fclose(stream);
    } else {
        snprintf(out, size, "%s", if_absent);
    }
    out[strcspn(out, "\n")] = '\0';
    text_make_printable(out);
}

/* Returns false, for a comparison to return. */
static bool differ(replay_verdict *v, const char *what, json_t *recorded, json_t *found,
                   const char *if_absent)
{
    v->matches = false;
    snprintf(v->what, sizeof v->what, "%s", what);
    text_make_printable(v->what);
    quote(v->recorded, sizeof v->recorded, recorded, if_absent);
    quote(v->found, sizeof v->found, found, if_absent);
    return false;
}

/* As json_equal, except that 20 is 20.0: jq and JavaScript write the one for the other. */
// NOLINTNEXTLINE(misc-no-recursion): as deep as what the game itself wrote
static bool is_same(json_t *one, const json_t *other)
{
    if (json_is_number(one) && json_is_number(other))
        return json_number_value(one) == json_number_value(other);
    if (json_is_array(one) && json_is_array(other)) {
        bool same = json_array_size(one) == json_array_size(other);
        for (size_t i = 0; same && i < json_array_size(one); i++)
            same = is_same(json_array_get(one, i), json_array_get(other, i));
        return same;
    }
    if (!json_is_object(one) || !json_is_object(other))
        return json_equal(one, other);
    const char *key;
    json_t *value;
    json_object_foreach(one, key, value) {
        if (!is_same(value, json_object_get(other, key)))
            return false;
    }
    return json_object_size(one) == json_object_size(other);
}

/* A technique is a bot's remark on its own play, and no part of what happened. */
static json_t *next_event(const json_t *frame, size_t *index)
{
    for (json_t *event; (event = json_array_get(json_object_get(frame, "events"), (*index)++));) {
        const char *type = json_string_value(json_object_get(event, "type"));
        if (!type || strcmp(type, "technique") != 0)
            return event;
    }
    return NULL;
}

static bool same_events(replay_verdict *v, const json_t *recorded, const json_t *found)
{
    for (size_t i = 0, k = 0;;) {
        json_t *old = next_event(recorded, &i);
        json_t *fresh = next_event(found, &k);
        if (!old && !fresh)
            return true;
        if (!is_same(old, fresh))
            return differ(v, "event", old, fresh, "none");
    }
}

/* The first member of `one` that `other` does not share, or NULL. */
static const char *odd_key(json_t *one, const json_t *other)
{
    const char *key;
    json_t *value;
    json_object_foreach(one, key, value) {
        if (!is_same(value, json_object_get(other, key)))
            return key;
    }
    return NULL;
}

static bool same_scenes(replay_verdict *v, json_t *recorded, json_t *found)
{
    if (recorded == found || is_same(recorded, found))
        return true;
    char path[sizeof v->what] = "scene";
    for (const char *key; (key = odd_key(recorded, found)) || (key = odd_key(found, recorded));) {
        size_t used = strlen(path);
        snprintf(path + used, sizeof path - used, ".%s", key);
        recorded = json_object_get(recorded, key);
        found = json_object_get(found, key);
    }
    return differ(v, path, recorded, found, "as before");
}

static bool same_lines(replay_verdict *v, const json_t *recorded, const json_t *found)
{
    const json_t *old_frames = json_object_get(recorded, "frames");
    const json_t *fresh_frames = json_object_get(found, "frames");
    for (size_t i = 0; i < json_array_size(old_frames) || i < json_array_size(fresh_frames); i++) {
        const json_t *old = json_array_get(old_frames, i);
        const json_t *fresh = json_array_get(fresh_frames, i);
        v->tick = (int)json_integer_value(json_object_get(old ? old : fresh, "tick"));
        if (!same_events(v, old, fresh) ||
            !same_scenes(v, json_object_get(old, "scene"), json_object_get(fresh, "scene")))
            return false;
    }
    static const char *const keys[] = {"hash", "end"};
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++) {
        json_t *old = json_object_get(recorded, keys[i]);
        json_t *fresh = json_object_get(found, keys[i]);
        /* The coach's advice is no part of what happened either. */
        json_object_del(old, "coach");
        json_object_del(fresh, "coach");
        if (old && !is_same(old, fresh))
            return differ(v, keys[i], old, fresh, "none");
    }
    return true;
}

static bool compare(replay_file *file, rerun *game, replay_verdict *v, fray_error *error)
{
    for (bool opening = true; v->matches; opening = false) {
        json_t *recorded;
        if (!replay_next(file, &recorded, error))
            return false;
        if (!recorded)
            break;
        if (!opening && !rerun_follow(game, recorded, error))
            return error_locate(error, replay_place(file));
        json_t *found = rerun_take_line(game);
        if (!found)
            return error_out_of_memory(error);
        same_lines(v, recorded, found);
        json_decref(found);
    }
    return true;
}

bool replay_verify(replay_file *file, const fray_content *builtin, const char *more_overrides,
                   replay_verdict *out, fray_error *error)
{
    *out = (replay_verdict){.matches = true};
    const json_t *header = replay_header(file);
    rebuilt_origin origin;
    fray_error cause = {0};
    rerun *game =
        origin_rebuild(header, builtin, more_overrides, &origin, &cause)
            ? rerun_begin(header, (rerun_origin){origin.content, origin.scenario}, NULL, &cause)
            : NULL;
    bool compared = game && compare(file, game, out, error);
    bool is_callers_fault =
        more_overrides && strncmp(cause.file, more_overrides, strlen(more_overrides)) == 0;
    if (!game && (is_callers_fault || cause.status != FRAY_BAD_INPUT))
        *error = cause;
    else if (!game)
        error_at(error, replay_place(file), "it can be watched, but not run again: %.400s",
                 cause.message);
    rerun_free(game);
    origin_free(&origin);
    return compared;
}
