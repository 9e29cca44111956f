/* Commands from the words that a player would type. */
#include "realtime/command.h"

#include "core/text.h"

typedef struct parsing {
    const cast *fighters;
    const char *rest;
    command *out;
    fray_error *error;
} parsing;

const char *const input_key_names[] = {"forward", "back",   "left", "right", "jump",
                                       "sneak",   "sprint", "use",  NULL};

/* From SLOT_HEAD on. */
static const char *const slot_names[] = {"head", "chest", "legs", "feet", "offhand", NULL};

static bool at_end(const parsing *p)
{
    return !*text_skip_blanks(p->rest);
}

static bool expected(const parsing *p, const char *what, const char *word)
{
    if (!*word)
        return error_set(p->error, FRAY_BAD_INPUT, "expected %s, found the end of the line", what);
    return error_set(p->error, FRAY_BAD_INPUT, "expected %s, found '%s'", what, word);
}

static bool unknown(const parsing *p, const char *what, const char *word, const char *const *names)
{
    name_hint hint = name_hint_for(word);
    name_hint_offer_all(&hint, names);
    return error_set(p->error, FRAY_BAD_INPUT, "unknown %s '%s'%s", what, word,
                     name_hint_text(&hint));
}

static bool parse_nothing(parsing *p)
{
    (void)p;
    return true;
}

static bool parse_keys(parsing *p)
{
    char word[WORD_SIZE];
    while (text_next_word(&p->rest, word)) {
        int bit = name_index(word, input_key_names);
        if (bit < 0)
            return unknown(p, "key", word, input_key_names);
        p->out->keys |= (uint8_t)(1 << bit);
    }
    return p->out->keys || expected(p, "a key, such as forward or jump", "");
}

/* A fighter's name comes before a kind of entity. */
static bool take_crystal(parsing *p)
{
    char word[WORD_SIZE];
    const char *rest = p->rest;
    if (cast_take_name(p->fighters, &(const char *){rest}, NULL) >= 0 ||
        !text_next_word(&rest, word) || !names_match(word, entity_name(ENTITY_CRYSTAL)))
        return false;
    p->rest = rest;
    return true;
}

static bool parse_target(parsing *p, command_type type)
{
    if (take_crystal(p)) {
        p->out->type = type == COMMAND_FACE ? COMMAND_FACE_CRYSTAL : COMMAND_ATTACK_CRYSTAL;
        return true;
    }
    int seat = cast_take_name(p->fighters, &p->rest, p->error);
    *p->out = (command){.type = type, .target = {(uint16_t)seat, .generation = 1}};
    return seat >= 0;
}

static bool parse_look(parsing *p)
{
    char first[WORD_SIZE];
    char second[WORD_SIZE];
    const char *rest = p->rest;
    double yaw = 0;
    double pitch = 0;
    if (!text_next_word(&rest, first))
        return expected(p, "a yaw and a pitch, or a fighter", first);
    bool has_second = text_next_word(&rest, second);
    bool is_name = cast_take_name(p->fighters, &(const char *){p->rest}, NULL) >= 0;
    if (!text_to_number(first, &yaw) || (is_name && !has_second))
        return parse_target(p, COMMAND_FACE);
    if (fabs(yaw) > 1e6)
        return expected(p, "a yaw in degrees", first);
    if (!text_to_number(second, &pitch) || fabs(pitch) > 90)
        return expected(p, "a pitch from -90 to 90", second);
    p->rest = rest;
    p->out->look.yaw = (float)yaw;
    p->out->look.pitch = (float)pitch;
    return true;
}

static bool parse_attack(parsing *p)
{
    return at_end(p) || parse_target(p, COMMAND_ATTACK_AT);
}

static bool whole_number(const char *word, int low, int high, int *out)
{
    double number = 0;
    if (!text_to_number(word, &number) || number < low || number > high || number != (int)number)
        return false;
    *out = (int)number;
    return true;
}

/* Players count slots from 1. */
static bool slot_from_number(const char *word, int count, int *slot)
{
    if (!whole_number(word, 1, count, slot))
        return false;
    --*slot;
    return true;
}

static bool parse_select(parsing *p)
{
    char word[WORD_SIZE];
    text_next_word(&p->rest, word);
    return slot_from_number(word, HOTBAR_SLOTS, &p->out->slots.to) ||
           expected(p, "a hotbar slot from 1 to 9", word);
}

static bool parse_any_slot(parsing *p, int *slot)
{
    char word[WORD_SIZE];
    text_next_word(&p->rest, word);
    int named = name_index(word, slot_names);
    *slot = SLOT_HEAD + named;
    return named >= 0 || slot_from_number(word, CARRY_SLOTS, slot) ||
           expected(p, "a slot from 1 to 36, or head, chest, legs, feet or offhand", word);
}

static bool parse_move_item(parsing *p)
{
    char word[WORD_SIZE];
    if (!parse_any_slot(p, &p->out->slots.from) || !parse_any_slot(p, &p->out->slots.to))
        return false;
    return !text_next_word(&p->rest, word) || whole_number(word, 1, 99, &p->out->slots.count) ||
           expected(p, "a count from 1 to 99, or the end of the line", word);
}

static bool parse_cell(parsing *p)
{
    char word[WORD_SIZE];
    cell *at = &p->out->block.at;
    int *axes[] = {&at->x, &at->y, &at->z};
    for (int i = 0; i < 3; i++) {
        text_next_word(&p->rest, word);
        if (!whole_number(word, -WORLD_RADIUS, WORLD_RADIUS, axes[i]))
            return expected(p, "a block's X Y Z, as three whole numbers", word);
    }
    return true;
}

static bool parse_use(parsing *p)
{
    static const char *const face_names[] = {"bottom", "top",  "north", "south",
                                             "west",   "east", NULL};
    char word[WORD_SIZE];
    if (!text_next_word(&p->rest, word))
        return true;
    if (!names_match(word, "on"))
        return expected(p, "'on X Y Z', or the end of the line", word);
    p->out->type = COMMAND_USE_ON;
    if (!parse_cell(p))
        return false;
    int face = text_next_word(&p->rest, word) ? name_index(word, face_names) : FACE_UP;
    p->out->block.face = (block_face)face;
    return face >= 0 || unknown(p, "face", word, face_names);
}

static const struct verb {
    const char *name;
    command_type type;
    bool (*parse)(parsing *p);
} verbs[] = {
    {"hold", COMMAND_HOLD, parse_keys},    {"release", COMMAND_RELEASE, parse_keys},
    {"look", COMMAND_LOOK, parse_look},    {"attack", COMMAND_ATTACK, parse_attack},
    {"use", COMMAND_USE, parse_use},       {"slot", COMMAND_SELECT, parse_select},
    {"swap", COMMAND_SWAP, parse_nothing}, {"move-item", COMMAND_MOVE_ITEM, parse_move_item},
    {"mine", COMMAND_MINE, parse_cell},
};

bool command_parse(const cast *fighters, const char *words, command *out, fray_error *error)
{
    parsing p = {fighters, words, out, error};
    char word[WORD_SIZE];
    if (!text_next_word(&p.rest, word))
        return expected(&p, "a command, such as attack or hold", word);
    reader names = {.error = error};
    int index = table_read(&names, "command", verbs, sizeof verbs / sizeof *verbs, sizeof *verbs,
                           &(node){NODE_SCALAR, .text = word});
    if (index < 0)
        return false;
    *out = (command){.type = verbs[index].type};
    if (!verbs[index].parse(&p))
        return false;
    return !text_next_word(&p.rest, word) || expected(&p, "the end of the line", word);
}
