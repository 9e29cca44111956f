#include "campaign/duel/progress.h"

#include "core/text.h"
#include "json/building.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>

enum { MAX_FIGHTS = 1000000000 };

static json_t *kit_json(const duel_kit *kit)
{
    json_t *things = json_array();
    for (const duel_belonging *thing = kit->things; thing < kit->things + kit->count; thing++) {
        json_t *entry =
            json_pack("{ss si ss}", "item", duel_item_of(kit->content, thing->item)->name, "count",
                      thing->count, "place", duel_place_names[thing->place]);
        things = array_with(things, entry);
    }
    return things;
}

static json_t *practice_json(const duel_ladder *ladder)
{
    json_t *practice = json_object();
    for (int skill = 0; skill < DUEL_SKILLS; skill++) {
        practice =
            object_with(practice, duel_skill_names[skill], json_integer(ladder->practice[skill]));
    }
    return practice;
}

static const char *rung_name(const duel_ladder *ladder, int rung)
{
    return rung == DUEL_NONE ? NULL : duel_rung_at(ladder, rung)->name;
}

json_t *duel_progress_json(const duel_ladder *ladder)
{
    /* clang-format off */
    return json_pack("{si so si ss? sb so so ss? sO*}",
                     "version", DUEL_SAVE_VERSION,
                     "seed", json_sprintf("%" PRIu64, ladder->seed),
                     "fights", ladder->fights,
                     "beaten", rung_name(ladder, ladder->beaten - 1),
                     "prize-due", ladder->prize_due,
                     "practice", practice_json(ladder),
                     "gear", kit_json(&ladder->kit),
                     "fighting", rung_name(ladder, ladder->rung),
                     "fight", ladder->fight);
    /* clang-format on */
}

static bool damaged(fray_error *error, const char *what)
{
    return error_set(error, FRAY_FAILED, "the saved duel is damaged (%.200s); --new starts over",
                     what);
}

static bool lacking(fray_error *error, const char *what, const char *name)
{
    return error_set(error, FRAY_BAD_INPUT,
                     "the saved duel has the %s '%.80s', which this content lacks; give the same "
                     "--content as before, or start over with --new",
                     what, name);
}

static bool read_rung(const duel_ladder *ladder, const json_t *name, int *out, fray_error *error)
{
    *out = DUEL_NONE;
    if (!json_is_string(name))
        return json_is_null(name) || damaged(error, "a rung has no name");
    *out = TABLE_FIND(ladder->content->ladder, json_string_value(name));
    return *out != DUEL_NONE || lacking(error, "rung", json_string_value(name));
}

static bool read_belonging(duel_kit *kit, json_t *entry, fray_error *error)
{
    const char *name = NULL;
    const char *place_name = NULL;
    int count = 0;
    if (json_unpack(entry, "{ss si ss}", "item", &name, "count", &count, "place", &place_name) ||
        count < 1 || count > DUEL_MAX_STACK || name_index(place_name, duel_place_names) < 0)
        return damaged(error, "its gear cannot be read");
    duel_item_id item = duel_item_named(&kit->content->catalogue, name);
    if (item == DUEL_NO_ITEM)
        return lacking(error, "item", name);
    /* What no longer fits where it was is left in the chest. */
    duel_kit_add(kit, (duel_stack){item, (uint16_t)count},
                 (duel_place)name_index(place_name, duel_place_names));
    return true;
}

static bool read_kit(duel_kit *kit, const json_t *gear, fray_error *error)
{
    kit->count = 0;
    for (size_t i = 0; i < json_array_size(gear); i++)
        if (!read_belonging(kit, json_array_get(gear, i), error))
            return false;
    return json_is_array(gear) || damaged(error, "its gear is not a list");
}

/* A skill that the save does not name has had no practice. */
static bool read_practice(duel_ladder *ladder, const json_t *practice, fray_error *error)
{
    json_int_t mastery = duel_practice_for(&ladder->content->tuning, DUEL_MAX_LEVEL);
    bool sound = json_is_object(practice);
    for (int skill = 0; sound && skill < DUEL_SKILLS; skill++) {
        const json_t *entry = json_object_get(practice, duel_skill_names[skill]);
        json_int_t uses = json_integer_value(entry);
        sound = !entry || (json_is_integer(entry) && uses >= 0);
        ladder->practice[skill] = (int)(uses < mastery ? uses : mastery);
    }
    return sound || damaged(error, "its skills cannot be read");
}

static bool read_seed(const char *text, uint64_t *out, fray_error *error)
{
    char *end = NULL;
    errno = 0;
    *out = strtoull(text, &end, 10);
    return (isdigit((unsigned char)*text) && !*end && errno == 0) ||
           damaged(error, "its seed is not a number");
}

bool duel_progress_read(duel_ladder *ladder, json_t *document, fray_error *error)
{
    if (json_integer_value(json_object_get(document, "version")) > DUEL_SAVE_VERSION)
        return error_set(error, FRAY_FAILED, "a later release of Fray saved this duel");
    const char *seed = NULL;
    int version = 0;
    json_int_t fights = 0;
    int prize_due = 0;
    json_error_t fault;
    if (json_unpack_ex(document, &fault, 0, "{si ss sI sb}", "version", &version, "seed", &seed,
                       "fights", &fights, "prize-due", &prize_due) != 0)
        return damaged(error, fault.text);
    if (version < 1 || fights < 0 || fights > MAX_FIGHTS)
        return damaged(error, "its version or its count of fights is out of range");
    int last = DUEL_NONE;
    if (!read_rung(ladder, json_object_get(document, "beaten"), &last, error) ||
        !read_rung(ladder, json_object_get(document, "fighting"), &ladder->rung, error))
        return false;
    ladder->fights = (int)fights;
    ladder->beaten = last + 1;
    ladder->prize_due =
        prize_due && last != DUEL_NONE && duel_rung_at(ladder, last)->prizes.count > 0;
    /* A rung has since been put in below the fight, and comes first. */
    if (ladder->rung > ladder->beaten)
        ladder->rung = DUEL_NONE;
    if (ladder->rung != DUEL_NONE)
        ladder->fight = json_incref(json_object_get(document, "fight"));
    return read_seed(seed, &ladder->seed, error) &&
           read_kit(&ladder->kit, json_object_get(document, "gear"), error) &&
           read_practice(ladder, json_object_get(document, "practice"), error);
}
