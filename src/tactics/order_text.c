/* Words to an order. */
#include "tactics/item_names.h"
#include "tactics/order.h"

#include <stdio.h>
#include <string.h>

static const char *const verb_names[VERB_COUNT + 1] = {[VERB_MOVE] = "move",
                                                       [VERB_ATTACK] = "attack",
                                                       [VERB_USE] = "use",
                                                       [VERB_EQUIP] = "equip",
                                                       [VERB_END] = "end"};

static const char *const usages[VERB_COUNT] = {
    [VERB_MOVE] = "move X Y",
    [VERB_ATTACK] = "attack NAME, or attack X Y",
    [VERB_USE] = "use ITEM, use ITEM NAME, or use ITEM X Y",
    [VERB_EQUIP] = "equip ITEM, or equip fist",
    [VERB_END] = "end",
};

static bool misused(const order *given, fray_error *error)
{
    return error_set(error, FRAY_BAD_INPUT, "expected '%s'", usages[given->verb]);
}

static bool is_whole(const char *word, int *out)
{
    double number = 0;
    if (!text_to_number(word, &number) || number < -MAX_HEALTH || number > MAX_HEALTH)
        return false;
    *out = (int)number;
    return *out == number;
}

/* "3 4", "3,4" or "3, 4". One off the grid stays off it, for the rules to refuse. */
static bool take_tile(const char **cursor, tile *at)
{
    char text[WORD_SIZE];
    snprintf(text, sizeof text, "%s", *cursor);
    char *comma = strchr(text, ',');
    if (comma)
        *comma = ' ';
    const char *rest = text;
    char word[WORD_SIZE];
    int x = 0;
    int y = 0;
    if (!text_next_word(&rest, word) || !is_whole(word, &x) || !text_next_word(&rest, word) ||
        !is_whole(word, &y))
        return false;
    *at = tile_at(within(x, -1, BOARD_SIDE), within(y, -1, BOARD_SIDE));
    *cursor += rest - text;
    return true;
}

static bool take_creature(const tactics_content *content, const char **cursor, order *out)
{
    char word[WORD_SIZE];
    const char *rest = *cursor;
    text_next_word(&rest, word);
    char *mark = strrchr(word, '#');
    if (mark)
        *mark = '\0';
    out->aim = mark ? AIM_AT_SUMMONED : AIM_AT_NEAREST;
    out->who = TABLE_FIND(content->creatures, word);
    if (out->who < 0 || (mark && !is_whole(mark + 1, &out->summons)))
        return false;
    *cursor = rest;
    return true;
}

static bool take_target(const tactics_content *content, const cast *names, const char **cursor,
                        order *out, fray_error *error)
{
    out->aim = AIM_AT_TILE;
    if (take_tile(cursor, &out->at))
        return true;
    const char *rest = *cursor;
    int named = cast_take_name(names, &rest, NULL);
    if (named < 0 && take_creature(content, cursor, out))
        return true;
    out->aim = AIM_AT_CAST;
    out->who = cast_take_name(names, cursor, error);
    return out->who >= 0;
}

/* An item's name, or a noun that ends some. An item's own name is never a noun, so that an apple is
 * not a golden one. */
static bool name_item(const tactics_content *content, const char *name, order *out)
{
    stack item;
    bool is_item = stack_from_name(content, name, &item, NULL);
    bool is_noun = false;
    if (strlen(name) < sizeof out->noun && TABLE_FIND(content->items, name) < 0)
        for (size_t i = 0; !is_noun && i < content->items.count; i++)
            is_noun = item_is_a(&content->items.items[i], name);
    if (!is_item && !is_noun)
        return false;
    out->item = item;
    snprintf(out->noun, sizeof out->noun, "%.*s", is_noun ? MAX_NOUN_BYTES - 1 : 0, name);
    return true;
}

/* The longest run of words that names an item, so that "iron sword" is as good as "iron_sword". */
static bool take_item(const tactics_content *content, const char **cursor, order *out,
                      fray_error *error)
{
    char first[WORD_SIZE];
    int number = 0;
    const char *rest = *cursor;
    if (!text_next_word(&rest, first))
        return misused(out, error);
    *cursor = rest;
    if (is_whole(first, &number)) {
        out->slot = (int8_t)(number - 1);
        return (number >= 1 && number <= PACK_SLOTS) ||
               error_set(error, FRAY_BAD_INPUT, "the pack's slots are 1 to %d", PACK_SLOTS);
    }
    char joined[2 * WORD_SIZE];
    memcpy(joined, first, sizeof first);
    bool found = false;
    for (bool more = true; more;) {
        if (name_item(content, joined, out)) {
            found = true;
            *cursor = rest;
        }
        size_t length = strlen(joined);
        joined[length] = '_';
        more = length + 1 < WORD_SIZE && text_next_word(&rest, joined + length + 1);
    }
    return found || stack_from_name(content, first, &out->item, error);
}

static bool take_operands(const tactics_content *content, const cast *names, const char **cursor,
                          order *out, fray_error *error)
{
    if (out->verb == VERB_MOVE) {
        out->aim = AIM_AT_TILE;
        return take_tile(cursor, &out->at) || misused(out, error);
    }
    if ((out->verb == VERB_USE || out->verb == VERB_EQUIP) &&
        !take_item(content, cursor, out, error))
        return false;
    if (out->verb != VERB_ATTACK && out->verb != VERB_USE)
        return true;
    if (!*text_skip_blanks(*cursor))
        return out->verb == VERB_USE || misused(out, error);
    return take_target(content, names, cursor, out, error);
}

bool order_parse(const tactics_content *content, const cast *names, int actor, const char *words,
                 order *out, fray_error *error)
{
    char word[WORD_SIZE];
    text_next_word(&words, word);
    int named = name_index(word, verb_names);
    if (named < 0) {
        name_hint hint = name_hint_for(word);
        name_hint_offer_all(&hint, verb_names);
        return error_set(error, FRAY_BAD_INPUT, "unknown command '%s'%s", word,
                         name_hint_text(&hint));
    }
    *out = (order){(uint8_t)named, (uint8_t)actor, .slot = NONE};
    return take_operands(content, names, &words, out, error) &&
           (!*text_skip_blanks(words) || misused(out, error));
}
