#include "content/scenario.h"

#include "core/match.h"
#include "core/text.h"

#include <assert.h>
#include <string.h>

static_assert((int)MAX_FIGHTERS <= (int)MAX_CONTROLLED, "any fighter may be given a controller");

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
    if (length == 0 || value->text[0] == ' ' || value->text[length - 1] == ' ' ||
        strstr(value->text, "  "))
        return reader_expected(r, value, "a name of words with one space between them");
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
    fighters->name_hashes[fighters->count] = name_hash(head->name);
    fighters->teams[fighters->count++] = team;
    return true;
}

int cast_take_name(const cast *fighters, const char **cursor, fray_error *error)
{
    int longest = -1;
    const char *rest = *cursor;
    char words[MAX_NAME_BYTES + 1 + WORD_SIZE];
    size_t length = 0;
    for (const char *after = rest;
         length <= MAX_NAME_BYTES && text_next_word(&after, words + length);) {
        uint32_t hash = name_hash(words);
        for (int i = 0; i < fighters->count; i++) {
            if (fighters->name_hashes[i] == hash && names_match(fighters->names[i], words)) {
                longest = i;
                rest = after;
            }
        }
        length = strlen(words);
        words[length++] = ' ';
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
    char first[WORD_SIZE];
    const char *rest = value->text;
    bool waits = text_next_word(&rest, first) && names_match(first, "wait");
    if (waits && read_wait(rest, out))
        return true;
    *out = (script_line){.command = value->text};
    out->fighter = cast_take_name(fighters, &out->command, r->error);
    if (out->fighter >= 0)
        return true;
    if (waits)
        return reader_expected(r, value, "'wait' and a whole number of ticks, up to 10000000");
    return error_locate(r->error, value->at);
}

bool bot_is_none(const node *bot)
{
    static const char *const words[] = {"none", "false", "no", "off", NULL};
    return bot && bot->kind == NODE_SCALAR && name_index(bot->text, words) >= 0;
}
