#include "coach/json.h"

#include "coach/figures.h"
#include "coach/words.h"
#include "json/building.h"

#include <math.h>

static double to_thousandths(double value)
{
    return round(value * 1000) / 1000;
}

json_t *figures_to_json(const double *figures)
{
    json_t *object = json_object();
    for (coach_figure figure = 0; figure < FIGURE_COUNT; figure++) {
        if (isfinite(figures[figure]) &&
            json_object_set_new(object, figure_table[figure].key,
                                json_real(to_thousandths(figures[figure]))) != 0) {
            json_decref(object);
            return NULL;
        }
    }
    return object;
}

static json_t *advice_json(const coach_advice *advice)
{
    coach_sentence english = coach_advice_english(advice);
    return json_pack("{ss si si sf sf ss}", "key", coach_habit_term(advice->habit).key, "count",
                     advice->count, "total", advice->total, "value", to_thousandths(advice->value),
                     "cost", to_thousandths(advice->cost), "text", english.text);
}

static json_t *moment_json(const coach_moment *moment)
{
    coach_sentence english = coach_moment_english(moment);
    return json_pack("{si ss sf sb ss}", "tick", moment->tick, "key",
                     coach_moment_term(moment->kind).key, "value", to_thousandths(moment->value),
                     "good", coach_moment_is_good(moment->kind), "text", english.text);
}

json_t *coach_report_json(const coach_report *report)
{
    json_t *habits = json_array();
    for (int i = 0; i < report->advice_count; i++)
        habits = array_with(habits, advice_json(&report->advice[i]));
    json_t *moments = json_array();
    for (int i = 0; i < report->moment_count; i++)
        moments = array_with(moments, moment_json(&report->moments[i]));
    return json_pack("{so so ss so}", "figures", figures_to_json(report->figures), "habits", habits,
                     "cost_unit", report->costs_in_hits ? "hits" : "health", "moments", moments);
}
