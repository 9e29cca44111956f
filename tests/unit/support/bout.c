#include "support/bout.h"

#include "mmo/rules.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { TEXT_SIZE = 8192 };

/* Criterion runs each test in a process of its own, so these last for one test. */
static fray_content *content;
static bout *newest;

static void free_bouts(void)
{
    while (newest) {
        bout *b = newest;
        newest = b->older;
        fray_match_free(b->match);
        fray_scenario_free(b->scenario);
        free(b->events);
        free(b);
    }
    fray_content_free(content);
}

const fray_content *builtin_content(void)
{
    if (!content) {
        fray_error error = {0};
        content = fray_content_load(NULL, &error);
        cr_assert_not_null(content, "%s:%d: %s", error.file, error.line, error.message);
        atexit(free_bouts);
    }
    return content;
}

static bout *begin(fray_scenario *scenario)
{
    bout *b = malloc(sizeof *b);
    if (!b)
        abort();
    *b = (bout){scenario, fray_match_create(scenario, 1, NULL), .older = newest};
    newest = b;
    cr_assert_not_null(b->match);
    return b;
}

__attribute__((format(printf, 2, 0))) static bout *compile(const char *head, const char *format,
                                                           va_list arguments)
{
    char yaml[TEXT_SIZE];
    int length = snprintf(yaml, sizeof yaml, "%s", head);
    length += vsnprintf(yaml + length, sizeof yaml - length, format, arguments);
    cr_assert_lt(length, TEXT_SIZE);
    fray_error error = {0};
    fray_scenario *scenario = fray_scenario_parse(builtin_content(), "bout", yaml, length, &error);
    cr_assert_not_null(scenario, "%d:%d: %s\n%s", error.line, error.column, error.message, yaml);
    return begin(scenario);
}

bout *bout_of(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    bout *b = compile("rules: pvp\nscript: [wait 10000000]\n", format, arguments);
    va_end(arguments);
    return b;
}

bout *fight_of(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    bout *b = compile("rules: pvp\n", format, arguments);
    va_end(arguments);
    return b;
}

bout *match_of(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    bout *b = compile("", format, arguments);
    va_end(arguments);
    return b;
}

bout *duel(const char *alex, const char *steve)
{
    return duel_in("", alex, steve);
}

/* The places are merged in, so that a test's own `at` replaces them. */
bout *duel_in(const char *setting, const char *alex, const char *steve)
{
    return bout_of("%s\n"
                   "fighters:\n"
                   "- {<<: {at: [0.5, 0, 0.5]}, name: alex, %s}\n"
                   "- {<<: {at: [0.5, 0, 2.5]}, name: steve, %s}",
                   setting, alex, steve);
}

bout *hosted_bout(const char *arena_name, int seats)
{
    const node name = {NODE_SCALAR, .at = {.file = "bout"}, .text = arena_name};
    const pvp_venue venue = {.arena = arena_name ? &name : NULL, .seats = seats};
    fray_error error = {0};
    fray_scenario *scenario = pvp_host_scenario(builtin_content(), &venue, &error);
    cr_assert_not_null(scenario, "%s", error.message);
    return begin(scenario);
}

void restart(bout *b, uint64_t seed)
{
    fray_match_reset(b->match, seed);
    forget_events(b);
}

const char *formatted(const char *format, ...)
{
    static char texts[4][TEXT_SIZE];
    static int calls;
    char *text = texts[calls++ % 4];
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(text, TEXT_SIZE, format, arguments);
    va_end(arguments);
    cr_assert_lt(length, TEXT_SIZE);
    return text;
}

static void keep_event(bout *b, const fray_event *event)
{
    bool full = (b->event_count & (b->event_count - 1)) == 0;
    if (full) {
        fray_event *grown = realloc(b->events, (2 * b->event_count + 1) * sizeof *grown);
        if (!grown)
            abort();
        b->events = grown;
    }
    b->events[b->event_count++] = *event;
}

void play_ticks(bout *b, int ticks)
{
    for (int tick = 0; tick < ticks && fray_match_step(b->match); tick++)
        for (size_t i = 0; fray_match_event(b->match, i); i++)
            keep_event(b, fray_match_event(b->match, i));
}

/* Returns whether the line is still waiting for its tick. */
static bool play_line(bout *b, const char *line)
{
    char first[MAX_NAME_BYTES + 1];
    line += strspn(line, " ");
    int length = (int)strcspn(line, " ");
    snprintf(first, sizeof first, "%.*s", length, line);
    if (strcmp(first, "wait") == 0) {
        play_ticks(b, (int)strtol(line + length, NULL, 10));
        return false;
    }
    fray_error error = {0};
    bool queued = fray_match_command(b->match, seat_named(b, first), line + length, &error);
    cr_assert(queued, "'%s': %s", line, error.message);
    return true;
}

void play(bout *b, const char *format, ...)
{
    char lines[TEXT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(lines, sizeof lines, format, arguments);
    va_end(arguments);
    cr_assert_lt(length, TEXT_SIZE);
    bool waiting = false;
    char *rest = NULL;
    for (char *line = strtok_r(lines, ";", &rest); line; line = strtok_r(NULL, ";", &rest))
        waiting = play_line(b, line);
    if (waiting)
        play_ticks(b, 1);
}

void submit(bout *b, const char *name, command order)
{
    if (!pvp_submit(b->match, seat_named(b, name), &order))
        cr_assert_fail("%s has too many commands waiting", name);
}

int seat_named(const bout *b, const char *name)
{
    for (int seat = 0; seat < MAX_FIGHTERS; seat++) {
        fray_fighter f;
        if (fray_match_fighter(b->match, seat, &f) && strcmp(f.name, name) == 0)
            return seat;
    }
    cr_assert_fail("nobody is called '%s'", name);
    return FRAY_NOBODY;
}

const fighter *fighter_named(const bout *b, const char *name)
{
    if (b->scenario->rules == &mmo_rules)
        return &mmo_world_of(b->match).state->fighters[seat_named(b, name)];
    return pvp_fighter(b->match, seat_named(b, name));
}

const body *body_of(const bout *b, const char *name)
{
    return &fighter_named(b, name)->body;
}

vec3 position_of(const bout *b, const char *name)
{
    return body_of(b, name)->position;
}

float health_of(const bout *b, const char *name)
{
    return fighter_named(b, name)->health;
}

static const char *label_of(const fray_event *event)
{
    switch (event->type) {
    case FRAY_EVENT_DAMAGE:
        return event->damage.cause;
    case FRAY_EVENT_DEATH:
        return event->death_cause;
    case FRAY_EVENT_REFUSED:
        return event->reason;
    case FRAY_EVENT_TECHNIQUE:
        return event->technique;
    case FRAY_EVENT_ITEM_BREAK:
        return event->item_break.item;
    case FRAY_EVENT_EFFECT:
        return event->effect.name;
    case FRAY_EVENT_SPAWN:
    case FRAY_EVENT_DESPAWN:
        return event->entity.kind;
    case FRAY_EVENT_BLAST:
        return event->blast.kind;
    case FRAY_EVENT_BLOCK_CHANGE:
        return event->block_change.cause;
    default:
        return "";
    }
}

static bool matches(const bout *b, const fray_event *event, event_query query)
{
    return event->type == query.type &&
           (!query.source || event->source == seat_named(b, query.source)) &&
           (!query.target || event->target == seat_named(b, query.target)) &&
           (!query.label || strcmp(label_of(event), query.label) == 0);
}

int count_events(const bout *b, event_query query)
{
    int count = 0;
    for (size_t i = 0; i < b->event_count; i++)
        count += matches(b, &b->events[i], query);
    return count;
}

fray_event last_event(const bout *b, event_query query)
{
    for (size_t i = b->event_count; i > 0; i--)
        if (matches(b, &b->events[i - 1], query))
            return b->events[i - 1];
    cr_assert_fail("no event of type %d matches", query.type);
    return (fray_event){0};
}

double damage_to(const bout *b, const char *name)
{
    double sum = 0;
    for (size_t i = 0; i < b->event_count; i++)
        if (matches(b, &b->events[i], (event_query){FRAY_EVENT_DAMAGE, .target = name}))
            sum += b->events[i].damage.amount;
    return sum;
}

void forget_events(bout *b)
{
    b->event_count = 0;
}

void assert_near(double actual, double expected, double tolerance, const char *what,
                 const char *file, int line)
{
    if (!(fabs(actual - expected) <= tolerance))
        cr_assert_fail("%s:%d: %s is %.10g, not %.10g", file, line, what, actual, expected);
}
