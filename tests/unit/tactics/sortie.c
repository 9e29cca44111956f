#include "sortie.h"

#include "core/text.h"
#include "tactics/preview.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { TEXT_SIZE = 8192, TEXT_COUNT = 16, CLAUSE_SIZE = 512 };

/* Criterion runs each test in a process of its own, so these last for one test. */
static fray_content *content;
static sortie *newest;

static void free_sorties(void)
{
    while (newest) {
        sortie *s = newest;
        newest = s->older;
        fray_match_free(s->match);
        fray_scenario_free(s->scenario);
        free(s->events);
        free(s);
    }
    fray_content_free(content);
}

const fray_content *sortie_builtin_content(void)
{
    if (!content) {
        fray_error error = {0};
        content = fray_content_load(NULL, &error);
        cr_assert_not_null(content, "%s:%d: %s", error.file, error.line, error.message);
        atexit(free_sorties);
    }
    return content;
}

const char *sortie_text(const char *format, ...)
{
    static char texts[TEXT_COUNT][TEXT_SIZE];
    static size_t calls;
    char *text = texts[calls++ % TEXT_COUNT];
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(text, TEXT_SIZE, format, arguments);
    va_end(arguments);
    if (length >= TEXT_SIZE)
        cr_assert_fail("a text is too long: %.80s", text);
    return text;
}

static const char *armor_of(const char *const materials[ARMOR_PIECES], const char *keys)
{
    return sortie_text("armor: [{item: %s_helmet, %s}, {item: %s_chestplate, %s}, "
                       "{item: %s_leggings, %s}, {item: %s_boots, %s}]",
                       materials[0], keys, materials[1], keys, materials[2], keys, materials[3],
                       keys);
}

const char *sortie_suit(const char *material, const char *keys)
{
    return armor_of((const char *const[]){material, material, material, material}, keys);
}

const char *sortie_motley(const char *keys)
{
    return armor_of((const char *const[]){"iron", "iron", "golden", "iron"}, keys);
}

bool sortie_next_clause(const char **cursor, char *clause, size_t size)
{
    const char *start = text_skip_blanks(*cursor);
    size_t length = strcspn(start, ";");
    *cursor = start + length + (start[length] == ';');
    while (length > 0 && start[length - 1] == ' ')
        length--;
    snprintf(clause, size, "%.*s", (int)length, start);
    return length > 0;
}

/* ---- Setting up ---- */

fray_scenario *sortie_compile(const char *yaml, fray_error *error)
{
    return fray_scenario_parse(sortie_builtin_content(), "sortie", yaml, strlen(yaml), error);
}

sortie *sortie_of(const char *yaml)
{
    fray_error error = {0};
    fray_scenario *scenario = sortie_compile(yaml, &error);
    cr_assert_not_null(scenario, "%d:%d: %s\n%s", error.line, error.column, error.message, yaml);
    sortie *s = malloc(sizeof *s);
    fray_match *match = fray_match_create(scenario, 1, NULL);
    if (!s || !match)
        abort();
    *s = (sortie){"", scenario, match, tactics_battle_of(match), .older = newest};
    return newest = s;
}

static const char *or_nothing(const char *text)
{
    return text ? text : "";
}

/* Of "WORD X Y KEYS; ...", as a list's entries that each start with `head`. */
static void write_placed(FILE *yaml, const char *head, const char *list)
{
    char clause[CLAUSE_SIZE];
    while (list && sortie_next_clause(&list, clause, sizeof clause)) {
        char words[3][WORD_SIZE];
        const char *keys = clause;
        for (size_t i = 0; i < COUNT_OF(words); i++)
            text_next_word(&keys, words[i]);
        fprintf(yaml, "- {%s: %s, at: [%s, %s], %s}\n", head, words[0], words[1], words[2], keys);
    }
}

/* The defaults are merged in, so that a test's own keys replace them. */
static void write_plan(FILE *yaml, const sortie_plan *plan)
{
    fprintf(yaml, "rules: tactics\nscript: [wait 100000]\ncontent: {<<: {%s}, %s}\n",
            plan->dodges ? "" : "rules: {min-dodge-percent: 0, max-dodge-percent: 0}",
            or_nothing(plan->content));
    fprintf(yaml, "fighters:\n- {<<: {at: [3, 5]}, name: hero, %s}\n", or_nothing(plan->hero));
    fprintf(yaml, "- {<<: {at: [4, 5], kind: %s, %s}, name: foe, %s}\n",
            plan->kind ? plan->kind : "dummy", plan->kind ? "bot: NORMAL" : "health: 100",
            or_nothing(plan->foe));
    write_placed(yaml, "<<: {kind: dummy, health: 100}, name", plan->others);
    fputs("tiles:\n", yaml);
    write_placed(yaml, "tile", plan->tiles);
}

sortie *sortie_begin(sortie_plan plan)
{
    char yaml[TEXT_SIZE] = {0};
    FILE *stream = fmemopen(yaml, sizeof yaml - 1, "w");
    if (!stream)
        abort();
    write_plan(stream, &plan);
    fclose(stream);
    sortie *s = sortie_of(yaml);
    snprintf(s->row, sizeof s->row, "%s", or_nothing(plan.row));
    sortie_restart(s, 1);
    return s;
}

/* ---- Playing ---- */

/* Returns the reason for any refusal. */
static const char *step(sortie *s)
{
    const char *refusal = NULL;
    fray_match_step(s->match);
    size_t count = s->match->log.count;
    s->events = realloc(s->events, (s->event_count + count + 1) * sizeof *s->events);
    if (!s->events)
        abort();
    for (size_t i = 0; i < count; i++) {
        const fray_event *event = fray_match_event(s->match, i);
        s->events[s->event_count++] = *event;
        refusal = event->type == FRAY_EVENT_REFUSED ? event->reason : refusal;
    }
    const char *fault = battle_fault(&s->b);
    if (fault)
        cr_assert_fail("%s: %s", s->row, fault);
    return refusal;
}

static const char *obey(sortie *s, const char *command)
{
    const char *words = command;
    int actor = cast_take_name(&tactics_setup_of(s->scenario)->cast, &words, NULL);
    fray_error error;
    if (!fray_match_command(s->match, most(actor, HERO), actor < 0 ? command : words, &error))
        cr_assert_fail("%s: '%s': %s", s->row, command, error.message);
    return step(s);
}

void sortie_restart(sortie *s, uint64_t seed)
{
    fray_match_reset(s->match, seed);
    sortie_forget(s);
    /* A battle starts with its first step, and a refused command makes one that does no more. */
    obey(s, "move -1 -1");
}

void sortie_forget(sortie *s)
{
    s->event_count = 0;
}

void sortie_play(sortie *s, const char *format, ...)
{
    char commands[TEXT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(commands, sizeof commands, format, arguments);
    va_end(arguments);
    char command[CLAUSE_SIZE];
    for (const char *rest = commands; sortie_next_clause(&rest, command, sizeof command);) {
        const char *refusal = obey(s, command);
        if (refusal)
            cr_assert_fail("%s: '%s' of '%s' was refused: %s", s->row, command, commands, refusal);
    }
}

void sortie_run(sortie *s)
{
    while (!fray_match_result(s->match).over)
        step(s);
}

void sortie_expect_refusal(sortie *s, const char *command, const char *reason, const char *file,
                           int line)
{
    uint64_t hash = fray_match_hash(s->match);
    const char *refusal = obey(s, command);
    cr_assert_str_eq(refusal ? refusal : "allowed", reason, "%s:%d: %s '%s' is '%s', not '%s'",
                     file, line, s->row, command, refusal ? refusal : "allowed", reason);
    cr_assert_eq(fray_match_hash(s->match), hash, "%s:%d: a refusal changed the state", file, line);
}

action sortie_action(const sortie *s, const char *command)
{
    order given;
    action wanted;
    cr_assert(order_parse(s->b.content, &tactics_setup_of(s->scenario)->cast, HERO, command, &given,
                          NULL));
    cr_assert_null(order_resolve(&s->b, &given, &wanted));
    return wanted;
}

int sortie_chance(const sortie *s, const char *command, const char *roll)
{
    preview shown;
    action_preview(&s->b, sortie_action(s, command), &shown);
    cr_assert_null(shown.refusal, "'%s' is refused: %s", command, shown.refusal);
    for (int i = 0; i < shown.chance_count; i++)
        if (strcmp(shown.chances[i].name, roll) == 0)
            return shown.chances[i].percent;
    return 0;
}
