#include "mmo/words.h"

#include "core/error.h"
#include "mmo/terms.h"

#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

/* What does not fit is left off, a whole piece at a time, so no character is ever cut in two. */
static void add(mmo_line *line, const char *format, ...) PRINTF_LIKE(2, 3);

static void add(mmo_line *line, const char *format, ...)
{
    size_t used = strlen(line->text);
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(line->text + used, sizeof line->text - used, format, arguments);
    va_end(arguments);
    if ((size_t)length >= sizeof line->text - used)
        line->text[used] = 0;
}

/* For "%.10g", which then prints no more than three decimal places. */
static double shown(double value)
{
    return round(value * 1000) / 1000 + 0.0;
}

static double percent(double share)
{
    return round(share * 1000) / 10;
}

/* "Heavy Strike" for "heavy_strike", and so on for any name in an event. */
static mmo_line mmo_title(const char *name)
{
    mmo_line line = {0};
    for (size_t i = 0; name[i] && i < sizeof line.text - 1; i++) {
        bool begins_word = (i == 0 || name[i - 1] == '_') && strncmp(name + i, "to_", 3) != 0;
        int letter = begins_word ? toupper((unsigned char)name[i]) : name[i];
        line.text[i] = (char)(letter == '_' ? ' ' : letter);
    }
    return line;
}

/* ---- Steps ---- */

static void add_type(mmo_line *line, const fray_mmo_event *e)
{
    add(line, "%s", e->text);
    if (e->figures[1] > 0)
        add(line, ", ignores %.10g%% of defence", percent(e->figures[1]));
    if (e->figures[2] > 0)
        add(line, ", ignores %.10g%% of toughness", percent(e->figures[2]));
    if (e->figures[0] != 1)
        add(line, ", x %.10g", shown(e->figures[0]));
}

/* Returns whether the step changed the damage. */
static bool add_working(mmo_line *line, const fray_mmo_event *e)
{
    double first = shown(e->figures[0]);
    double second = shown(e->figures[1]);
    double third = shown(e->figures[2]);
    switch (e->step) {
    case FRAY_STEP_VANILLA:
        add(line, "custom combat is off here");
        return false;
    case FRAY_STEP_WINDOW:
        add(line, "still invulnerable, as %.10g is no more than the last hit's %.10g", first,
            second);
        return false;
    case FRAY_STEP_DODGE:
        add(line, "%.10g%% chance, %s", percent(e->figures[0]), second > 0 ? "dodged" : "no");
        return false;
    case FRAY_STEP_RAW:
    case FRAY_STEP_UNARMED:
        add(line, "%.10g %s x %.10g scaling x %.10g force", first,
            e->step == FRAY_STEP_RAW ? "attack" : "flat", second, third);
        return true;
    case FRAY_STEP_BONUS:
        add(line, "+ %.10g", first);
        return true;
    case FRAY_STEP_EXCESS:
        add(line, "- %.10g from the last hit", first);
        return true;
    case FRAY_STEP_CRITICAL:
        add(line, "%.10g%% chance, ", percent(e->figures[0]));
        add(line, second > 0 ? "x %.10g" : "no", third);
        return second > 0;
    case FRAY_STEP_HEAVY:
        add(line, "x %.10g", first);
        return true;
    case FRAY_STEP_COMBO:
        add(line, "%s, x %.10g", mmo_title(e->text).text, first);
        return true;
    case FRAY_STEP_WEAKEN:
        add(line, "%.10g %s, x %.10g", second, second == 1 ? "stack" : "stacks", first);
        return true;
    case FRAY_STEP_TYPE:
        add_type(line, e);
        return e->figures[0] != 1;
    case FRAY_STEP_ARMOR:
        add(line, "x 100 / (100 + %.10g defence + %.10g toughness)", second, third);
        return true;
    case FRAY_STEP_RESISTANCE:
        add(line, "%s, %+.10g%%", e->text, -percent(e->figures[0]));
        return true;
    case FRAY_STEP_PARRY:
        add(line, "%.10g%% chance, ", percent(e->figures[0]));
        add(line, second > 0 ? "-%.10g%%" : "no", percent(e->figures[2]));
        return second > 0;
    case FRAY_STEP_GUARD:
        add(line, "-%.10g%%", percent(e->figures[0]));
        return true;
    case FRAY_STEP_MINIMUM:
        add(line, "raised to min-damage");
        return true;
    }
    return false;
}

mmo_line mmo_step_line(const fray_mmo_event *event)
{
    mmo_line line = {0};
    if (event->kind == FRAY_MMO_LOG)
        add(&line, "%s, raw %.10g, final %.10g", event->name, shown(event->figures[0]),
            shown(event->amount));
    if (event->kind != FRAY_MMO_STEP)
        return line;
    add(&line, "%s: ", event->name);
    if (add_working(&line, event))
        add(&line, " = %.10g", shown(event->amount));
    return line;
}

/* ---- Profiles ---- */

mmo_line mmo_profile_heading(const mmo_sheet *profile)
{
    mmo_line line = {0};
    add(&line, "Level %d, %s damage, %s identity", profile->level, profile->damage_type,
        profile->identity);
    return line;
}

static void add_figure(mmo_line *line, fray_stat stat, double value)
{
    if (stat == FRAY_STAT_CRIT_CHANCE || stat >= FRAY_STAT_DODGE_CHANCE)
        add(line, "%.10g%%", percent(value));
    else
        add(line, "%.10g", shown(value));
}

mmo_line mmo_stat_line(const mmo_sheet *profile, fray_stat stat)
{
    const mmo_resolved_stat *resolved = &profile->stats[stat];
    mmo_line line = {0};
    add(&line, "%s ", mmo_stat_names[stat]);
    add_figure(&line, stat, resolved->value);
    int terms = 0;
    for (int source = 0; source < MMO_SOURCES; source++) {
        double given = resolved->from[source];
        if (given == 0)
            continue;
        if (terms++ == 0)
            add(&line, " = %s", given < 0 ? "-" : "");
        else
            add(&line, " %c ", given < 0 ? '-' : '+');
        add_figure(&line, stat, fabs(given));
        add(&line, " %s", mmo_source_names[source]);
    }
    return terms > 0 ? line : (mmo_line){0};
}

/* ---- The action bar ---- */

static bool take_prefix(const char **text, const char *prefix)
{
    bool found = strncmp(*text, prefix, strlen(prefix)) == 0;
    *text += found ? strlen(prefix) : 0;
    return found;
}

mmo_line mmo_feedback_line(const fray_mmo_event *event)
{
    mmo_line line = {0};
    const char *rest = event->kind == FRAY_MMO_STEP ? NULL : event->text;
    while (rest && *rest) {
        if (take_prefix(&rest, "{ability}")) {
            add(&line, "%s", mmo_title(event->name).text);
        } else if (take_prefix(&rest, "{seconds}")) {
            /* Rounded up, so that a wait never reads as none. */
            add(&line, "%.1f", ceil(event->ticks * 10.0 / FRAY_TICKS_PER_SECOND) / 10);
        } else {
            int plain = 1 + (int)strcspn(rest + 1, "{");
            add(&line, "%.*s", plain, rest);
            rest += plain;
        }
    }
    return line;
}
