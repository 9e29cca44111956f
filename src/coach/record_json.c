#include "coach/record.h"

#include "coach/figures.h"
#include "coach/json.h"
#include "core/error.h"
#include "core/text.h"
#include "json/building.h"

#include <math.h>

static const char *const outcome_names[] = {"lost", "drawn", "won", NULL};

json_t *record_to_json(const mode_record *record)
{
    json_t *recent = json_array();
    for (int i = 0; i < record->recent_count; i++) {
        const recent_round *round = &record->recent[i];
        recent = array_with(
            recent, json_pack("{ss sf so}", "outcome", outcome_names[round->outcome], "rating",
                              round->rating, "figures", figures_to_json(round->figures)));
    }
    const staircase *stairs = &record->adaptive;
    return json_pack("{si si si si si sf s{sf si si} so}", "version", RECORD_VERSION, "wins",
                     record->wins, "losses", record->losses, "draws", record->draws, "rated_rounds",
                     record->rated_rounds, "rating", record->rating, "adaptive", "place",
                     stairs->place, "reversals", stairs->reversals, "streak", stairs->streak,
                     "recent", recent);
}

static bool read_number_in(const json_t *object, const char *key, double least, double most,
                           double *out, fray_error *error)
{
    const json_t *value = json_object_get(object, key);
    *out = json_number_value(value);
    return (json_is_number(value) && *out >= least && *out <= most) ||
           error_set(error, FRAY_BAD_INPUT, "a record's '%s' must be a number from %.10g to %.10g",
                     key, least, most);
}

static bool read_count(const json_t *object, const char *key, int least, int *out,
                       fray_error *error)
{
    double number = 0;
    if (!read_number_in(object, key, least, MOST_COUNTED, &number, error))
        return false;
    *out = (int)number;
    return true;
}

/* A figure that is not there was not measured, and one that is not known is passed over. */
static bool read_round(const json_t *object, recent_round *out, fray_error *error)
{
    const char *word = json_string_value(json_object_get(object, "outcome"));
    int outcome = word ? name_index(word, outcome_names) : -1;
    if (outcome < 0)
        return error_set(error, FRAY_BAD_INPUT, "a round's 'outcome' must be won, lost or drawn");
    out->outcome = (round_outcome)outcome;
    const json_t *figures = json_object_get(object, "figures");
    for (coach_figure figure = 0; figure < FIGURE_COUNT; figure++) {
        const json_t *value = json_object_get(figures, figure_table[figure].key);
        out->figures[figure] = json_is_number(value) ? json_number_value(value) : NAN;
    }
    return read_number_in(object, "rating", 0, HIGHEST_RATING, &out->rating, error);
}

static bool read_recent(const json_t *rounds, mode_record *out, fray_error *error)
{
    if (!json_is_array(rounds))
        return error_set(error, FRAY_BAD_INPUT, "a record's 'recent' must be a list");
    size_t count = json_array_size(rounds);
    for (size_t i = count > RECENT_ROUNDS ? count - RECENT_ROUNDS : 0; i < count; i++)
        if (!read_round(json_array_get(rounds, i), &out->recent[out->recent_count++], error))
            return false;
    return true;
}

static bool read_record_fields(const json_t *json, mode_record *out, fray_error *error)
{
    int version = 0;
    if (!read_count(json, "version", 1, &version, error))
        return false;
    if (version > RECORD_VERSION)
        return error_set(error, FRAY_BAD_INPUT,
                         "this record is of version %d, from a later Fray; this one reads %d",
                         version, RECORD_VERSION);
    const json_t *stairs = json_object_get(json, "adaptive");
    return read_count(json, "wins", 0, &out->wins, error) &&
           read_count(json, "losses", 0, &out->losses, error) &&
           read_count(json, "draws", 0, &out->draws, error) &&
           read_count(json, "rated_rounds", 0, &out->rated_rounds, error) &&
           read_number_in(json, "rating", 0, HIGHEST_RATING, &out->rating, error) &&
           read_number_in(stairs, "place", -OVERSHOOT, 1 + OVERSHOOT, &out->adaptive.place,
                          error) &&
           read_count(stairs, "reversals", 0, &out->adaptive.reversals, error) &&
           read_count(stairs, "streak", -MOST_COUNTED, &out->adaptive.streak, error) &&
           read_recent(json_object_get(json, "recent"), out, error);
}

bool record_from_json(const json_t *json, mode_record *out, fray_error *error)
{
    *out = record_fresh();
    if (!json || read_record_fields(json, out, error))
        return true;
    *out = record_fresh();
    return false;
}
