#include "content/scenario.h"

#include "core/text.h"

#include <string.h>

static const field scenario_head_fields[] = {
    FIELD("rules", scenario_head, rules, read_node, .required = true),
    FIELD("content", scenario_head, content, read_node),
    FIELD("script", scenario_head, script, read_node),
    {0},
};
const schema scenario_head_schema = {.fields = scenario_head_fields};

static bool read_name(reader *r, const field *f, const node *value, void *out)
{
    if (!read_text(r, f, value, out))
        return false;
    size_t length = strlen(value->text);
    if (length == 0 || value->text[0] == ' ' || value->text[length - 1] == ' ')
        return reader_expected(r, value, "a name with no space at either end");
    return true;
}

static const field fighter_head_fields[] = {
    FIELD("name", fighter_head, name, read_name, .required = true, .max = MAX_NAME_BYTES),
    FIELD("team", fighter_head, team, read_name, .max = MAX_NAME_BYTES),
    FIELD("bot", fighter_head, bot, read_node),
    {0},
};
const schema fighter_head_schema = {.fields = fighter_head_fields};

static int find_name(const char *const *names, int count, const char *name)
{
    return table_find(names, (size_t)count, sizeof *names, name);
}

bool cast_add(cast *fighters, const fighter_head *head, place where, fray_error *error)
{
    int twin = find_name(fighters->names, fighters->count, head->name);
    if (twin >= 0)
        return error_at(error, where, "there is already a fighter called '%s'",
                        fighters->names[twin]);
    const char *team_name = head->team ? head->team : head->name;
    int team = find_name(fighters->team_names, fighters->team_count, team_name);
    if (team < 0) {
        team = fighters->team_count++;
        fighters->team_names[team] = team_name;
    }
    fighters->names[fighters->count] = head->name;
    fighters->teams[fighters->count++] = team;
    return true;
}

/* The text after `name`'s words, or NULL if it does not start with them. */
static const char *after_name(const char *text, const char *name)
{
    char wanted[WORD_SIZE];
    char found[WORD_SIZE];
    while (text_next_word(&name, wanted))
        if (!text_next_word(&text, found) || !names_match(wanted, found))
            return NULL;
    return text;
}

int cast_take_name(const cast *fighters, const char **cursor, fray_error *error)
{
    int longest = -1;
    const char *rest = *cursor;
    for (int i = 0; i < fighters->count; i++) {
        const char *after = after_name(*cursor, fighters->names[i]);
        if (after && after > rest) {
            longest = i;
            rest = after;
        }
    }
    if (longest < 0) {
        char word[WORD_SIZE];
        text_next_word(&rest, word);
        name_hint hint = name_hint_for(word);
        for (int i = 0; i < fighters->count; i++)
            name_hint_offer(&hint, fighters->names[i]);
        error_set(error, FRAY_BAD_INPUT, "unknown fighter '%s'%s", word, name_hint_text(&hint));
    }
    *cursor = rest;
    return longest;
}

static bool read_wait(const char *rest, script_line *out)
{
    char word[WORD_SIZE];
    double ticks = 0;
    if (!text_next_word(&rest, word) || !text_to_number(word, &ticks) || *text_skip_blanks(rest) ||
        ticks < 0 || ticks > MAX_MATCH_TICKS || ticks != (int)ticks)
        return false;
    *out = (script_line){.fighter = FRAY_NOBODY, .wait_ticks = (int)ticks};
    return true;
}

bool script_line_read(reader *r, const cast *fighters, const node *value, script_line *out)
{
    if (value->kind != NODE_SCALAR)
        return reader_expected(r, value, "a line such as 'alex attack steve' or 'wait 10'");
    const char *after_wait = after_name(value->text, "wait");
    if (after_wait && read_wait(after_wait, out))
        return true;
    *out = (script_line){.command = value->text};
    out->fighter = cast_take_name(fighters, &out->command, r->error);
    if (out->fighter >= 0)
        return true;
    if (after_wait)
        return reader_expected(r, value, "'wait' and a whole number of ticks, up to 10000000");
    return error_locate(r->error, value->at);
}
