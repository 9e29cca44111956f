#include "duel/command_text.h"

#include "duel/gear.h"
#include "duel/phrase.h"
#include "duel/verbs.h"

#include <stdio.h>
#include <string.h>

typedef struct parser {
    const duel_setup *setup;
    int self;
    duel_command *out;
    fray_error *error;
} parser;

/* A prefix is taken for someone else's name before the speaker's own. */
static duel_choice target_named(const parser *p, const char *text)
{
    static const char *const oneself[] = {"me", "myself", "self", NULL};
    const cast *fighters = &p->setup->cast;
    duel_choice choice = duel_choice_for(text);
    for (int i = 0; i < fighters->count; i++)
        if (i != p->self || duel_name_fit(text, fighters->names[i]) == DUEL_FIT_EXACT)
            duel_choice_offer(&choice, fighters->names[i], i);
    if (choice.fit != DUEL_FIT_EXACT && name_index(text, oneself) >= 0)
        duel_choice_offer(&choice, text, p->self);
    return choice;
}

/* A name may itself begin with "the", or end in "'s". */
static duel_fit read_target(const parser *p, duel_phrase phrase, fray_error *error)
{
    duel_phrase_text text = duel_phrase_joined(phrase);
    if (target_named(p, text.text).fit != DUEL_FIT_EXACT) {
        text = duel_phrase_joined(duel_phrase_trimmed(phrase));
        size_t length = strlen(text.text);
        if (length > 2 && strcmp(text.text + length - 2, "'s") == 0)
            text.text[length - 2] = '\0';
    }
    duel_choice choice = target_named(p, text.text);
    if (!duel_choice_settle(&choice, "target", error))
        return DUEL_FIT_NONE;
    p->out->target = (int)choice.value;
    return choice.fit;
}

static void offer_parts(const parser *p, duel_choice *choice, int fighter)
{
    const duel_body *body = duel_body_of(&p->setup->content, &p->setup->entrants[fighter].fighter);
    for (size_t i = 0; i < body->parts.count; i++)
        duel_choice_offer(choice, body->parts.items[i].name, body->parts.items[i].key);
}

/* `owner` is whose parts may be named, or DUEL_NONE for anyone else's. */
static duel_fit read_aim(const parser *p, duel_phrase phrase, int owner, fray_error *error)
{
    phrase = duel_phrase_trimmed(phrase);
    duel_phrase_text text = duel_phrase_joined(phrase);
    duel_choice part = duel_choice_for(text.text);
    for (int i = 0; i < p->setup->cast.count; i++)
        if (owner == DUEL_NONE ? i != p->self : i == owner)
            offer_parts(p, &part, i);
    int cell = DUEL_NONE;
    duel_fit cell_fit = duel_phrase_cell(phrase, DUEL_MID, &cell);
    if (cell_fit != DUEL_FIT_NONE && cell_fit >= part.fit) {
        p->out->cell = cell;
        return cell_fit;
    }
    duel_hint_cells(&part.hint);
    if (!duel_choice_settle(&part, "aim", error))
        return DUEL_FIT_NONE;
    p->out->part_key = (uint32_t)part.value;
    return part.fit;
}

/* One way to divide the words. Either half may be empty. */
typedef struct reading {
    duel_phrase aim, target;
} reading;

/* The fit of its worse half. */
static duel_fit try_reading(const parser *p, reading r, fray_error *error)
{
    duel_fit target = r.target.count > 0 ? read_target(p, r.target, error) : DUEL_FIT_EXACT;
    if (target == DUEL_FIT_NONE || r.aim.count == 0)
        return target;
    duel_fit aim = read_aim(p, r.aim, p->out->target, error);
    return aim < target ? aim : target;
}

static bool is_near_an_aim(const parser *p, duel_phrase phrase)
{
    duel_phrase_text text = duel_phrase_joined(duel_phrase_trimmed(phrase));
    duel_choice aim = duel_choice_for(text.text);
    for (int i = 0; i < p->setup->cast.count; i++)
        if (i != p->self)
            offer_parts(p, &aim, i);
    duel_hint_cells(&aim.hint);
    duel_choice target = target_named(p, text.text);
    return !target.rival &&
           (aim.rival || (name_hint_is_close(&aim.hint) && !name_hint_is_close(&target.hint)));
}

/* The reading whose fault is most likely the one that was made. */
static reading likeliest_slip(const parser *p, duel_phrase phrase)
{
    duel_command scratch = *p->out;
    parser trial = {p->setup, p->self, &scratch, NULL};
    for (int i = 1; i < phrase.count; i++) {
        duel_phrase before = duel_phrase_between(phrase, 0, i);
        duel_phrase after = duel_phrase_between(phrase, i, phrase.count);
        if (names_match(phrase.words[i], "of") || read_target(&trial, after, NULL))
            return (reading){before, after};
        if (read_target(&trial, before, NULL) == DUEL_FIT_EXACT)
            return (reading){after, before};
    }
    return is_near_an_aim(p, phrase) ? (reading){.aim = phrase} : (reading){.target = phrase};
}

/* The aim may come before the target or after it, so every division is tried. */
static bool read_aim_and_target(const parser *p, duel_phrase phrase)
{
    duel_command best = *p->out;
    duel_fit best_fit = DUEL_FIT_NONE;
    for (int i = 0; i < 2 * phrase.count; i++) {
        duel_phrase before = duel_phrase_between(phrase, 0, i / 2);
        duel_phrase after = duel_phrase_between(phrase, i / 2, phrase.count);
        duel_command command = *p->out;
        duel_fit fit =
            try_reading(&(parser){p->setup, p->self, &command, NULL},
                        i % 2 ? (reading){after, before} : (reading){before, after}, NULL);
        if (fit > best_fit) {
            best_fit = fit;
            best = command;
        }
    }
    if (best_fit == DUEL_FIT_NONE)
        return try_reading(p, likeliest_slip(p, phrase), p->error) != DUEL_FIT_NONE;
    *p->out = best;
    return true;
}

/* What the fighter has comes first. Anything else must be named in full, and is refused later. */
static bool read_item(const parser *p, duel_phrase phrase)
{
    const duel_content *content = &p->setup->content;
    const duel_fighter *self = &p->setup->entrants[p->self].fighter;
    const duel_limb *limbs = duel_body_of(content, self)->limbs;
    duel_phrase_text text = duel_phrase_joined(duel_phrase_trimmed(phrase));
    duel_choice choice = duel_choice_for(text.text);
    for (duel_item_id id = 1; id < content->catalogue.count; id++)
        if (duel_carried(self, id) > 0 || duel_hand_holding(self, id) != DUEL_NONE ||
            duel_wears(self, id) || limbs[DUEL_RIGHT].weapon == id || limbs[DUEL_LEFT].weapon == id)
            duel_choice_offer(&choice, duel_item_of(content, id)->name, id);
    duel_item_id other = duel_item_named(&content->catalogue, text.text);
    if (choice.fit == DUEL_FIT_NONE && other != DUEL_NO_ITEM)
        duel_choice_offer(&choice, text.text, other);
    p->out->item = (duel_item_id)choice.value;
    return duel_choice_settle(&choice, "item", p->error);
}

static bool read_means(const parser *p, duel_phrase phrase, bool takes_item)
{
    if (phrase.count == 0)
        return error_set(p->error, FRAY_BAD_INPUT, "'with' needs a hand or an item after it");
    duel_phrase_text text = duel_phrase_joined(duel_phrase_trimmed(phrase));
    duel_choice hand = duel_choice_for(text.text);
    duel_choice_offer(&hand, "right", DUEL_RIGHT);
    duel_choice_offer(&hand, "left", DUEL_LEFT);
    name_hint sides = hand.hint;
    duel_choice_offer(&hand, "right hand", DUEL_RIGHT);
    duel_choice_offer(&hand, "left hand", DUEL_LEFT);
    duel_choice_offer(&hand, "offhand", DUEL_LEFT);
    duel_choice_offer(&hand, "main hand", DUEL_RIGHT);
    hand.hint = sides;
    if (takes_item && hand.fit < DUEL_FIT_PREFIX) {
        if (read_item(p, phrase))
            return true;
        if (!name_hint_is_close(&sides))
            return false;
    }
    p->out->hand = (int)hand.value;
    return duel_choice_settle(&hand, "hand", p->error);
}

static bool read_way(const parser *p, duel_phrase phrase, int row)
{
    if (phrase.count == 0) {
        p->out->cell = row == DUEL_MID ? DUEL_NONE : row * DUEL_SIDE + 1;
        return true;
    }
    phrase = duel_phrase_trimmed(phrase);
    if (duel_phrase_cell(phrase, row, &p->out->cell) && p->out->cell != DUEL_CENTRE)
        return row == DUEL_MID || duel_row(p->out->cell) == row ||
               error_set(p->error, FRAY_BAD_INPUT, "a %s may only also go left or right",
                         duel_dodge_names[row * DUEL_SIDE + 1]);
    static const char *const ways[] = {"left", "right", "jump", "duck", NULL};
    duel_phrase_text text = duel_phrase_joined(phrase);
    name_hint hint = name_hint_for(text.text);
    name_hint_offer_all(&hint, ways);
    return error_set(p->error, FRAY_BAD_INPUT, "unknown way to dodge '%.80s'%s", text.text,
                     name_hint_text(&hint));
}

/* "run away", "back off", "climb up the giant" and "throw Ada off" say no more than the verb. */
static bool read_bare_target(const parser *p, duel_phrase phrase)
{
    static const char *const adverbs[] = {"away", "off", "back", "closer", "up", "down", NULL};
    if (target_named(p, duel_phrase_joined(phrase).text).fit != DUEL_FIT_EXACT) {
        if (phrase.count > 0 && p->out->verb == DUEL_CLIMB && names_match(phrase.words[0], "down"))
            p->out->verb = DUEL_DESCEND;
        if (phrase.count > 0 && name_index(phrase.words[0], adverbs) >= 0)
            phrase = duel_phrase_between(phrase, 1, phrase.count);
        else if (phrase.count > 0 && name_index(phrase.words[phrase.count - 1], adverbs) >= 0)
            phrase.count--;
    }
    return phrase.count == 0 || read_target(p, phrase, p->error);
}

static bool read_heading(const parser *p, const duel_verb_word *verb, duel_phrase phrase)
{
    static const char *const closer[] = {"closer", "forward", "in", "to",
                                         "toward", "towards", NULL};
    static const char *const back[] = {"back", "backward", "away", "out", NULL};
    const char *heading = phrase.count > 0 ? phrase.words[0] : "";
    if (name_index(heading, back) >= 0)
        p->out->verb = DUEL_RETREAT;
    else if (name_index(heading, closer) < 0)
        return error_set(p->error, FRAY_BAD_INPUT, "'%s' takes 'closer' or 'back'", verb->word);
    return read_bare_target(p, duel_phrase_between(phrase, 1, phrase.count));
}

static bool read_ticks(const parser *p, duel_phrase phrase)
{
    if (phrase.count == 2 && duel_name_fit(phrase.words[1], "ticks") >= DUEL_FIT_PREFIX)
        phrase.count--;
    double ticks = 0;
    if (!text_to_number(duel_phrase_joined(phrase).text, &ticks) || ticks < 1 ||
        ticks > DUEL_MAX_WAIT_TICKS || ticks != (int)ticks)
        return error_set(p->error, FRAY_BAD_INPUT, "'wait' takes a number of ticks from 1 to %d",
                         DUEL_MAX_WAIT_TICKS);
    p->out->ticks = (int)ticks;
    return true;
}

static bool read_operand(const parser *p, const duel_verb_word *verb, duel_phrase phrase)
{
    bool empty = phrase.count == 0;
    switch (verb->operand) {
    case DUEL_TAKES_AIM:
        p->out->attack = verb->detail;
        return empty || read_aim_and_target(p, phrase);
    case DUEL_TAKES_GUARD:
        return empty || read_aim(p, phrase, p->self, p->error);
    case DUEL_TAKES_WAY:
        return read_way(p, phrase, verb->detail);
    case DUEL_TAKES_TARGET:
        return read_bare_target(p, phrase);
    case DUEL_TAKES_HEADING:
        return read_heading(p, verb, phrase);
    case DUEL_TAKES_ITEM:
        return empty ? error_set(p->error, FRAY_BAD_INPUT, "name an item to %s", verb->word)
                     : read_item(p, phrase);
    case DUEL_TAKES_TICKS:
        return empty || read_ticks(p, phrase);
    default:
        return empty ||
               error_set(p->error, FRAY_BAD_INPUT, "'%s' takes nothing after it", verb->word);
    }
}

/* Where the hand or item is introduced, or the count of words. A name may hold a "with". */
static int find_with(const parser *p, const duel_verb_word *verb, duel_phrase rest)
{
    bool equips = verb->verb == DUEL_EQUIP;
    if ((verb->operand != DUEL_TAKES_AIM && verb->operand != DUEL_TAKES_GUARD && !equips) ||
        target_named(p, duel_phrase_joined(rest).text).fit == DUEL_FIT_EXACT)
        return rest.count;
    for (int i = rest.count - 1; i >= 0; i--)
        if (names_match(rest.words[i], "with") || (equips && names_match(rest.words[i], "in")))
            return i;
    return rest.count;
}

bool duel_command_parse(const duel_setup *setup, int fighter, const char *line, duel_command *out,
                        fray_error *error)
{
    duel_words words;
    if (!duel_words_split(line, &words, error))
        return false;
    if (words.count == 0)
        return error_set(error, FRAY_BAD_INPUT, "expected a command, such as 'attack'");
    duel_choice choice = duel_choice_for(words.list[0]);
    duel_offer_verbs(&choice);
    if (!duel_choice_settle(&choice, "command", error))
        return false;
    const duel_verb_word *verb = &duel_verb_words[choice.value];
    *out = duel_command_to(verb->verb, DUEL_NONE);
    parser p = {setup, fighter, out, error};
    duel_phrase rest = {words.list + 1, words.count - 1};
    int with = find_with(&p, verb, rest);
    return read_operand(&p, verb, duel_phrase_between(rest, 0, with)) &&
           (with == rest.count || read_means(&p, duel_phrase_between(rest, with + 1, rest.count),
                                             verb->verb != DUEL_EQUIP));
}
