#include "term/duel/camp.h"

#include "duel/phrase.h"
#include "duel/rules.h"
#include "duel/verbs.h"
#include "term/duel/help.h"
#include "term/duel/record.h"
#include "term/duel/sheet.h"

bool duel_camp_refresh(duel_camp *camp, fray_error *error)
{
    duel_challenge_free(&camp->next);
    if (!duel_challenge_make(camp->ladder, duel_next_rung(camp->ladder), &camp->next, error))
        return false;
    camp->voice =
        (duel_voice){stdout, palette_for(stdout), duel_setup_of(camp->next.match), DUEL_CHALLENGER};
    return true;
}

static const duel_rung *last_beaten(const duel_ladder *ladder)
{
    return duel_rung_at(ladder, ladder->beaten - 1);
}

static const char *prize_name(const duel_ladder *ladder, size_t prize)
{
    return duel_item_of(ladder->content, last_beaten(ladder)->prizes.items[prize].items[0].item)
        ->name;
}

void duel_camp_prompt(const duel_camp *camp)
{
    const duel_ladder *ladder = camp->ladder;
    const duel_voice *v = &camp->voice;
    if (ladder->prize_due) {
        duel_say(v, DUEL_STRONG, "Choose a prize, with 'take' and its number or name.");
        duel_print_prizes(v, last_beaten(ladder));
    } else if (duel_next_rung(ladder) != DUEL_NONE) {
        duel_say(v, DUEL_FAINT,
                 "'fight' begins. Before that: look, gear, equip, store, skills, help.");
    } else {
        duel_say(v, DUEL_GOOD,
                 "You have climbed the whole ladder, in %d fights. 'fight' and a rung's name meets "
                 "it again.",
                 ladder->fights);
    }
}

void duel_camp_announce(const duel_camp *camp)
{
    if (duel_next_rung(camp->ladder) != DUEL_NONE)
        duel_print_rung(&camp->voice, camp->ladder, duel_next_rung(camp->ladder), "Next is rung");
    duel_camp_prompt(camp);
}

/* One line of the player's. Each answer returns whether it changed the ladder. */
typedef struct request {
    duel_camp *camp;
    duel_ladder *ladder;
    const duel_voice *voice;
    duel_phrase operand;
} request;

static bool refuse(const request *r, const char *reason)
{
    if (reason)
        duel_complain(r->voice, reason);
    return reason != NULL;
}

static bool settled(const request *r, duel_choice *choice, const char *what)
{
    fray_error error;
    if (!*choice->typed)
        duel_say(r->voice, DUEL_WARY, "Name the %s.", what);
    else if (!duel_choice_settle(choice, what, &error))
        duel_complain(r->voice, error.message);
    return duel_choice_is_made(choice);
}

static duel_phrase_text operand_text(const request *r)
{
    return duel_phrase_joined(duel_phrase_trimmed(r->operand));
}

static duel_choice prize_named(const duel_ladder *ladder, const char *text)
{
    static const char *const numbers[DUEL_MAX_PRIZES] = {"1", "2", "3", "4", "5",
                                                         "6", "7", "8", "9"};
    duel_choice prize = duel_choice_for(text);
    for (size_t i = 0; ladder->prize_due && i < last_beaten(ladder)->prizes.count; i++) {
        duel_choice_offer(&prize, prize_name(ladder, i), (int64_t)i);
        if (names_match(text, numbers[i]))
            duel_choice_offer(&prize, numbers[i], (int64_t)i);
    }
    return prize;
}

static bool answer_take(const request *r)
{
    if (!r->ladder->prize_due)
        return !refuse(r, "there is no prize to take");
    duel_phrase_text text = operand_text(r);
    duel_choice prize = prize_named(r->ladder, text.text);
    return settled(r, &prize, "prize") && !refuse(r, duel_ladder_take(r->ladder, (int)prize.value));
}

static duel_item_id belonging_named(const request *r, duel_phrase phrase)
{
    const duel_kit *kit = &r->ladder->kit;
    duel_phrase_text text = duel_phrase_joined(duel_phrase_trimmed(phrase));
    duel_choice item = duel_choice_for(text.text);
    for (int i = 0; i < kit->count; i++)
        duel_choice_offer(&item, duel_item_of(kit->content, kit->things[i].item)->name,
                          kit->things[i].item);
    return settled(r, &item, "item") ? (duel_item_id)item.value : DUEL_NO_ITEM;
}

static bool move(const request *r, duel_item_id item, duel_place to)
{
    return item != DUEL_NO_ITEM && !refuse(r, duel_kit_move(&r->ladder->kit, item, to));
}

static bool answer_equip(const request *r)
{
    static const char *const joints[] = {"in", "with", NULL};
    int joint = 0;
    while (joint < r->operand.count && name_index(r->operand.words[joint], joints) < 0)
        joint++;
    duel_item_id item = belonging_named(r, duel_phrase_between(r->operand, 0, joint));
    if (item == DUEL_NO_ITEM || joint == r->operand.count)
        return move(r, item, duel_usual_place(duel_item_of(r->ladder->content, item)));
    duel_phrase_text text = duel_phrase_joined(
        duel_phrase_trimmed(duel_phrase_between(r->operand, joint + 1, r->operand.count)));
    duel_choice hand = duel_choice_for(text.text);
    duel_choice_offer(&hand, "left hand", DUEL_IN_LEFT);
    duel_choice_offer(&hand, "right hand", DUEL_IN_RIGHT);
    return settled(r, &hand, "hand") && move(r, item, (duel_place)hand.value);
}

static bool answer_pack(const request *r)
{
    return move(r, belonging_named(r, r->operand), DUEL_IN_PACK);
}

static bool answer_store(const request *r)
{
    return move(r, belonging_named(r, r->operand), DUEL_IN_CHEST);
}

static bool answer_fight(const request *r)
{
    duel_phrase_text text = operand_text(r);
    duel_choice rung = duel_choice_for(text.text);
    for (int i = 0; i < (int)r->ladder->content->ladder.count; i++)
        duel_choice_offer(&rung, duel_rung_at(r->ladder, i)->name, i);
    double number = 0;
    if (rung.fit != DUEL_FIT_EXACT && text_to_number(text.text, &number) && number >= 1 &&
        number <= (double)r->ladder->content->ladder.count && number == (int)number)
        duel_choice_offer(&rung, text.text, (int)number - 1);
    if (r->operand.count == 0)
        rung.value = duel_next_rung(r->ladder);
    return (r->operand.count == 0 || settled(r, &rung, "rung")) &&
           !refuse(r, duel_ladder_begin(r->ladder, (int)rung.value));
}

static bool answer_look(const request *r)
{
    static const char *const oneself[] = {"me", "myself", "self", "you", NULL};
    duel_world w = duel_world_of(r->camp->next.match);
    bool inward = w.count == 1 || name_index(operand_text(r).text, oneself) >= 0;
    for (int i = 0; i < w.count; i++)
        if ((i == DUEL_CHALLENGER) == inward)
            duel_print_sheet(r->voice, &w, &w.fighters[i]);
    return false;
}

static bool answer_gear(const request *r)
{
    duel_print_gear(r->voice, &r->voice->setup->entrants[DUEL_CHALLENGER].fighter);
    duel_print_chest(r->voice, &r->ladder->kit);
    return false;
}

static bool answer_skills(const request *r)
{
    duel_print_skills(r->voice, r->ladder);
    return false;
}

static bool answer_ladder(const request *r)
{
    duel_print_ladder(r->voice, r->ladder);
    return false;
}

static bool answer_status(const request *r)
{
    duel_camp_announce(r->camp);
    return false;
}

static bool answer_why(const request *r)
{
    if (r->camp->last_fight)
        duel_explain_blow(r->camp->last_fight, operand_text(r).text);
    else
        refuse(r, "there has been no blow yet");
    return false;
}

static bool answer_help(const request *r)
{
    duel_print_help(r->voice, r->operand.count > 0 ? operand_text(r).text : "ladder");
    return false;
}

static bool answer_quit(const request *r)
{
    r->camp->leaving = true;
    return false;
}

static void propose_prizes(const duel_ladder *ladder, duel_completion *to)
{
    for (size_t i = 0; ladder->prize_due && i < last_beaten(ladder)->prizes.count; i++)
        duel_propose(to, prize_name(ladder, i));
}

static void propose_belongings(const duel_ladder *ladder, duel_completion *to)
{
    for (int i = 0; i < ladder->kit.count; i++)
        duel_propose(to, duel_item_of(ladder->content, ladder->kit.things[i].item)->name);
}

static void propose_rungs(const duel_ladder *ladder, duel_completion *to)
{
    for (int i = 0; i <= ladder->beaten && i < (int)ladder->content->ladder.count; i++)
        duel_propose(to, duel_rung_at(ladder, i)->name);
}

static void propose_topics(const duel_ladder *ladder, duel_completion *to)
{
    (void)ladder;
    duel_propose_topics(to);
}

static const struct order {
    const char *word;
    bool (*answer)(const request *r);
    void (*propose)(const duel_ladder *ladder, duel_completion *to);
    bool alias;
} orders[] = {
    {"take", answer_take, propose_prizes, false},
    {"equip", answer_equip, propose_belongings, false},
    {"pack", answer_pack, propose_belongings, false},
    {"store", answer_store, propose_belongings, false},
    {"fight", answer_fight, propose_rungs, false},
    {"look", answer_look, NULL, false},
    {"gear", answer_gear, NULL, false},
    {"skills", answer_skills, NULL, false},
    {"ladder", answer_ladder, NULL, false},
    {"status", answer_status, NULL, false},
    {"why", answer_why, NULL, false},
    {"help", answer_help, propose_topics, false},
    {"quit", answer_quit, NULL, false},
    {"choose", answer_take, propose_prizes, true},
    {"wear", answer_equip, propose_belongings, true},
    {"wield", answer_equip, propose_belongings, true},
    {"remove", answer_store, propose_belongings, true},
    {"drop", answer_store, propose_belongings, true},
    {"next", answer_fight, NULL, true},
    {"inventory", answer_gear, NULL, true},
    {"i", answer_gear, NULL, true},
    {"hint", answer_status, NULL, true},
    {"?", answer_help, NULL, true},
    {"exit", answer_quit, NULL, true},
    {0},
};

static duel_choice order_named(const char *word)
{
    duel_choice choice = duel_choice_for(word);
    for (const struct order *o = orders; o->word; o++)
        if (!o->alias || names_match(word, o->word))
            duel_choice_offer(&choice, o->word, o - orders);
    return choice;
}

static void propose(const void *context, const char *before, duel_completion *to)
{
    for (const struct order *o = orders; o->word && !*before; o++)
        if (!o->alias)
            duel_propose(to, o->word);
    duel_choice order = order_named(before);
    if (duel_choice_is_made(&order) && orders[order.value].propose)
        orders[order.value].propose(context, to);
}

static bool is_a_fighting_word(const char *word)
{
    duel_choice verb = duel_choice_for(word);
    duel_offer_verbs(&verb);
    return verb.fit == DUEL_FIT_EXACT;
}

bool duel_camp_turn(duel_camp *camp)
{
    const char *line = duel_console_read(camp->console, (duel_completer){propose, camp->ladder});
    request r = {camp, camp->ladder, &camp->voice, {0}};
    duel_words words;
    fray_error error;
    if (!line)
        return answer_quit(&r);
    if (!duel_words_split(line, &words, &error))
        return !refuse(&r, error.message);
    r.operand = (duel_phrase){words.list, words.count};
    duel_choice order = order_named(words.count > 0 ? words.list[0] : "");
    if (order.fit == DUEL_FIT_NONE && is_a_fighting_word(order.typed))
        return !refuse(&r, camp->ladder->prize_due ? "the fight is over; 'take' a prize"
                                                   : "no fight is on; 'fight' begins the next");
    /* A prize's number or name is enough by itself. */
    duel_phrase_text whole = operand_text(&r);
    if (order.fit == DUEL_FIT_NONE && prize_named(r.ladder, whole.text).fit != DUEL_FIT_NONE)
        return answer_take(&r);
    if (!duel_settle_command(r.voice, &order))
        return false;
    r.operand = duel_phrase_between(r.operand, 1, words.count);
    return orders[order.value].answer(&r);
}
