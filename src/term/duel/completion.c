#include "term/duel/completion.h"

#include "duel/phrase.h"
#include "duel/space.h"
#include "duel/verbs.h"

#include <string.h>

void duel_propose(duel_completion *to, const char *name)
{
    size_t length = strlen(to->stem);
    duel_fit fit = length > 0 ? duel_name_fit(to->stem, name) : DUEL_FIT_PREFIX;
    bool finished = fit == DUEL_FIT_EXACT && to->stem[length - 1] == ' ';
    if (fit < DUEL_FIT_PREFIX || finished || to->count == DUEL_MAX_CANDIDATES ||
        strlen(name) >= DUEL_CANDIDATE_BYTES)
        return;
    duel_text spaced = duel_spaced(name);
    for (int i = 0; i < to->count; i++)
        if (strcmp(to->candidates[i], spaced.text) == 0)
            return;
    memcpy(to->candidates[to->count++], spaced.text, strlen(spaced.text) + 1);
}

static void settle_insertion(duel_completion *c)
{
    const char *first = c->candidates[0];
    size_t shared = strlen(first);
    for (int i = 1; i < c->count; i++)
        while (strncmp(first, c->candidates[i], shared) != 0 ||
               ((unsigned char)first[shared] & 0xc0) == 0x80)
            shared--;
    if (c->count == 1 || shared > strlen(c->stem))
        snprintf(c->insertion, sizeof c->insertion, "%.*s%s", (int)shared, first,
                 c->count == 1 ? " " : "");
}

void duel_complete(duel_completer completer, const char *line, duel_completion *out)
{
    *out = (duel_completion){0};
    for (size_t start = strspn(line, " "); out->count == 0 && start <= strlen(line); start++) {
        if (start > 0 && (line[start - 1] != ' ' || line[start] == ' '))
            continue;
        duel_text before = {""};
        duel_append(&before, "%.*s", (int)start, line);
        out->start = start;
        out->stem = line + start;
        completer.propose(completer.context, text_skip_blanks(before.text), out);
    }
    if (out->count > 0)
        settle_insertion(out);
}

static void propose_all(duel_completion *to, const char *const *names)
{
    for (; *names; names++)
        duel_propose(to, *names);
}

static void propose_targets(const duel_voice *v, const duel_world *w, duel_completion *to)
{
    for (int i = 0; i < w->count; i++)
        if (i != v->player && duel_stands(&w->fighters[i]))
            duel_propose(to, v->setup->cast.names[i]);
}

static void propose_parts(const duel_world *w, const duel_fighter *f, duel_completion *to)
{
    const duel_body *body = duel_body_of(w->content, f);
    for (size_t i = 0; i < body->parts.count; i++)
        duel_propose(to, body->parts.items[i].name);
}

static void propose_items(const duel_world *w, const duel_fighter *f, duel_verb verb,
                          duel_completion *to)
{
    for (int i = 0; i < DUEL_PACK_STACKS; i++) {
        const duel_item *item = duel_item_of(w->content, f->pack[i].item);
        if (f->pack[i].count > 0 && !item->ammunition &&
            (item->kind == DUEL_SUPPLY) == (verb == DUEL_USE))
            duel_propose(to, item->name);
    }
    for (int hand = 0; verb == DUEL_EQUIP && hand < DUEL_HANDS; hand++)
        if (f->dropped[hand] != DUEL_NO_ITEM)
            duel_propose(to, duel_item_of(w->content, f->dropped[hand])->name);
}

static void propose_means(const duel_world *w, const duel_fighter *f, duel_completion *to)
{
    propose_all(to, duel_hand_names);
    for (int hand = 0; hand < DUEL_HANDS; hand++)
        if (f->held[hand] != DUEL_NO_ITEM)
            duel_propose(to, duel_item_of(w->content, f->held[hand])->name);
}

/* Straight after the verb, an aim or a target; after that, the words that join them. */
static void propose_aims(const duel_voice *v, const duel_world *w, const duel_words *before,
                         duel_completion *to)
{
    static const char *const joints[] = {"of", "with", NULL};
    bool after_of = names_match(before->list[before->count - 1], "of");
    if (before->count == 1 || after_of || *to->stem)
        propose_targets(v, w, to);
    if (after_of)
        return;
    if (before->count > 1)
        propose_all(to, joints);
    if (before->count > 1 && (!*to->stem || to->count > 0))
        return;
    for (int i = 0; i < w->count; i++)
        if (i != v->player && duel_stands(&w->fighters[i]))
            propose_parts(w, &w->fighters[i], to);
    propose_all(to, duel_cell_names);
}

static void propose_operands(const duel_voice *v, const duel_world *w, const duel_verb_word *verb,
                             const duel_words *before, duel_completion *to)
{
    const duel_fighter *self = &w->fighters[v->player];
    const char *last = before->list[before->count - 1];
    if (names_match(last, "with") || (verb->verb == DUEL_EQUIP && names_match(last, "in"))) {
        propose_means(w, self, to);
    } else if (verb->operand == DUEL_TAKES_AIM) {
        propose_aims(v, w, before, to);
    } else if (before->count > 1) {
        if (verb->operand == DUEL_TAKES_GUARD || verb->verb == DUEL_EQUIP)
            duel_propose(to, "with");
    } else if (verb->operand == DUEL_TAKES_GUARD) {
        propose_all(to, duel_cell_names);
        propose_parts(w, self, to);
    } else if (verb->operand == DUEL_TAKES_WAY) {
        propose_all(to, duel_hand_names);
    } else if (verb->operand == DUEL_TAKES_TARGET) {
        propose_targets(v, w, to);
    } else if (verb->operand == DUEL_TAKES_HEADING) {
        duel_propose(to, "closer");
        duel_propose(to, "back");
    } else if (verb->operand == DUEL_TAKES_ITEM) {
        propose_items(w, self, verb->verb, to);
    }
}

void duel_propose_command(const duel_voice *v, const duel_world *w, const char *before,
                          duel_completion *to)
{
    duel_words words;
    if (!duel_words_split(before, &words, NULL))
        return;
    if (words.count == 0) {
        for (const duel_verb_word *verb = duel_verb_words; verb->word; verb++)
            if (!verb->alias)
                duel_propose(to, verb->word);
        return;
    }
    duel_choice verb = duel_choice_for(words.list[0]);
    duel_offer_verbs(&verb);
    if (duel_choice_is_made(&verb))
        propose_operands(v, w, &duel_verb_words[verb.value], &words, to);
}
