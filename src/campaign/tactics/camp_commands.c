#include "campaign/tactics/camp_commands.h"

#include "campaign/tactics/words/choices.h"
#include "core/text.h"
#include "tactics/item_names.h"
#include "tactics/order.h"

const char *const camp_command_names[CAMP_VERB_COUNT + 1] = {
    [CAMP_PICK] = "pick",     [CAMP_TRAIN] = "train",     [CAMP_ATTUNE] = "attune",
    [CAMP_EQUIP] = "equip",   [CAMP_EAT] = "eat",         [CAMP_DISCARD] = "discard",
    [CAMP_BUY] = "buy",       [CAMP_DISMISS] = "dismiss", [CAMP_SELL] = "sell",
    [CAMP_REPAIR] = "repair",
};

phrase camp_command_name(const char *words)
{
    phrase name = {""};
    for (char word[WORD_SIZE]; text_next_word(&words, word);)
        phrase_join(&name, "_", "%s", word);
    return name;
}

bool camp_command_slot(const battle *b, const char *words, int *slot, fray_error *error)
{
    double number = 0;
    if (text_to_number(text_skip_blanks(words), &number) && number > PACK_SLOTS &&
        number <= SLOT_COUNT) {
        *slot = (int)number - 1;
        return b->state->hero.slots[*slot].count > 0 ||
               error_set(error, FRAY_REFUSED, "nothing is worn there");
    }
    order given;
    action meant;
    if (!order_parse(b->content, &(cast){0}, HERO, phrase_of("equip %s", words).text, &given,
                     error))
        return false;
    const char *refusal = order_resolve(b, &given, &meant);
    *slot = meant.slot; // NOLINT(bugprone-signed-char-misuse): a slot, or NONE
    if (!refusal && *slot != NONE && b->state->hero.slots[*slot].count == 0)
        refusal = "no such item in the pack";
    return !refusal || error_set(error, FRAY_REFUSED, "%s", refusal);
}

/* Takes a number, and leaves what follows it; or takes all the words as a name. */
static bool take_index(const campaign *c, const char **words, camp_choice *out, fray_error *error)
{
    choice_list list = words_choices(c, out->verb);
    if (list.count == 0)
        return error_set(error, FRAY_REFUSED, "there is nothing to %s here",
                         camp_command_names[out->verb]);
    char first[WORD_SIZE];
    const char *rest = *words;
    double number = 0;
    if (text_next_word(&rest, first) && text_to_number(first, &number)) {
        *words = rest;
        out->index = number >= 1 && number <= list.count ? (int)number - 1 : NONE;
        return out->index != NONE ||
               error_set(error, FRAY_BAD_INPUT, "choose from 1 to %d", list.count);
    }
    phrase typed = camp_command_name(*words);
    phrase names[SLOT_COUNT];
    name_hint hint = name_hint_for(typed.text);
    *words = "";
    for (out->index = 0; out->index < list.count; out->index++) {
        phrase *name = &names[out->index];
        *name = camp_command_name(words_choice_name(c, list.choices[out->index]).text);
        if (names_match(name->text, typed.text))
            return true;
        name_hint_offer(&hint, name->text);
    }
    return error_set(error, FRAY_BAD_INPUT, "there is no '%.80s' to choose%s", typed.text,
                     name_hint_text(&hint));
}

/* Of several with one name, a repair or a service is meant for one that it can be done to, and for
 * the one in use before a spare. */
static int slot_to_work_on(const campaign *c, camp_choice named)
{
    const belongings *owned = &c->progress.owned;
    choice_list list = named.verb == CAMP_BUY ? words_service_choices(c, named.index)
                                              : words_choices(c, named.verb);
    int best = NONE;
    for (const camp_choice *one = list.choices; one < list.choices + list.count; one++)
        if (stacks_share_name(&owned->slots[one->slot], &owned->slots[named.slot]) &&
            (best == NONE || one->slot == owned->held))
            best = one->slot;
    return best == NONE ? named.slot : best;
}

bool camp_command_parse(const campaign *c, camp_verb doing, const char *words, camp_choice *out,
                        fray_error *error)
{
    *out = (camp_choice){doing, 0, NONE};
    bool listed = !words_choice_takes_slot(doing);
    if (listed && !take_index(c, &words, out, error))
        return false;
    bool service = doing == CAMP_BUY && c->progress.camp.offers[out->index].kind != OFFER_ITEM;
    if (listed && !*text_skip_blanks(words))
        return !service || error_set(error, FRAY_BAD_INPUT, "say what it goes on: 'buy %d ITEM'",
                                     out->index + 1);
    if (listed && !service)
        return error_set(error, FRAY_BAD_INPUT, "expected '%s N'", camp_command_names[doing]);
    battle_state scratch;
    battle hero_alone = camp_hero_view(c, &scratch);
    if (!camp_command_slot(&hero_alone, words, &out->slot, error))
        return false;
    double number = 0;
    if ((service || doing == CAMP_REPAIR) && out->slot != NONE &&
        !text_to_number(text_skip_blanks(words), &number))
        out->slot = slot_to_work_on(c, *out);
    return true;
}
