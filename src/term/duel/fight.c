#include "term/duel/fight.h"

#include "duel/rules.h"
#include "duel/verbs.h"
#include "term/duel/advice.h"
#include "term/duel/board.h"
#include "term/duel/help.h"
#include "term/duel/sheet.h"

#include <string.h>

duel_fight duel_fight_of(duel_console *console, fray_match *match, int player)
{
    return (duel_fight){
        console, match,
        .narrator.voice = {stdout, palette_for(stdout), duel_setup_of(match), player}};
}

bool duel_fight_advance(duel_fight *fight)
{
    int player = fight->narrator.voice.player;
    const duel_fighter *self = &duel_world_of(fight->match).fighters[player];
    while (duel_whose_turn(fight->match) != player) {
        if (!duel_stands(self) || !fray_match_step(fight->match))
            return false;
        duel_narrate_step(&fight->narrator, fight->match);
    }
    return true;
}

/* What a player can ask without spending the turn. */
typedef struct query {
    const duel_narrator *narrator;
    const duel_voice *voice;
    const duel_world *w;
    const char *operand;
} query;

static void answer_help(const query *q)
{
    duel_print_help(q->voice, q->operand);
}

static void answer_why(const query *q)
{
    duel_explain_blow(q->narrator, q->operand);
}

static void answer_odds(const query *q)
{
    duel_print_odds(q->voice, q->w);
}

static void answer_hint(const query *q)
{
    duel_say(q->voice, DUEL_PLAIN, "An expert would: %s", duel_suggestion(q->voice, q->w).text);
}

static void answer_status(const query *q)
{
    duel_print_board(q->voice, q->w);
}

static void answer_gear(const query *q)
{
    duel_print_gear(q->voice, &q->w->fighters[q->voice->player]);
}

static void answer_skills(const query *q)
{
    const duel_fighter *self = &q->w->fighters[q->voice->player];
    for (int skill = 0; skill < DUEL_SKILLS; skill++)
        fprintf(q->voice->out, "  %-22slevel %d, used %d times in this fight\n",
                duel_skill_names[skill], self->levels[skill], self->uses[skill]);
}

static void answer_later(const query *q)
{
    duel_complain(q->voice, "that is for between fights, and this one is still on");
}

static const struct question {
    const char *word;
    void (*answer)(const query *q); /* NULL to leave */
    bool alias;
} questions[] = {
    {"help", answer_help, false},
    {"why", answer_why, false},
    {"odds", answer_odds, false},
    {"hint", answer_hint, false},
    {"status", answer_status, false},
    {"gear", answer_gear, false},
    {"skills", answer_skills, false},
    {"quit", NULL, false},
    {"?", answer_help, true},
    {"inventory", answer_gear, true},
    {"i", answer_gear, true},
    {"exit", NULL, true},
    {"fight", answer_later, true},
    {"take", answer_later, true},
    {"store", answer_later, true},
    {"ladder", answer_later, true},
    {0},
};

/* The rules' own verbs have the first claim on a prefix, so that it means what it does in a script.
 * Sets `out` to NULL for one of those. Returns false, having complained, for a word that is
 * neither. */
static bool find_question(const duel_voice *v, const char *word, const struct question **out)
{
    duel_choice choice = duel_choice_for(word);
    duel_offer_verbs(&choice);
    *out = NULL;
    if (choice.fit != DUEL_FIT_NONE)
        return true;
    for (const struct question *q = questions; q->word; q++)
        if (!q->alias || names_match(word, q->word))
            duel_choice_offer(&choice, q->word, q - questions);
    *out = &questions[choice.value];
    return duel_settle_command(v, &choice);
}

static void propose(const void *context, const char *before, duel_completion *to)
{
    const duel_fight *fight = context;
    duel_world w = duel_world_of(fight->match);
    duel_propose_command(&fight->narrator.voice, &w, before, to);
    for (const struct question *q = questions; q->word && !*before; q++)
        if (!q->alias)
            duel_propose(to, q->word);
    if (duel_name_fit(before, "help") == DUEL_FIT_EXACT)
        duel_propose_topics(to);
}

/* Returns whether the turn was spent, which a mistake, a refusal and a look do not do. */
static bool carry_out(duel_fight *fight, const char *line)
{
    fray_error error;
    if (!fray_match_command(fight->match, fight->narrator.voice.player, line, &error)) {
        duel_complain(&fight->narrator.voice, error.message);
        return false;
    }
    fray_match_step(fight->match);
    duel_narrate_step(&fight->narrator, fight->match);
    const fray_event *first = fray_match_event(fight->match, 0);
    return !first || !(first->type == FRAY_EVENT_REFUSED ||
                       (first->type == FRAY_EVENT_DUEL && first->duel.kind == FRAY_DUEL_LOOK));
}

const char *duel_fight_turn(duel_fight *fight)
{
    const duel_voice *v = &fight->narrator.voice;
    duel_world w = duel_world_of(fight->match);
    duel_print_board(v, &w);
    const char *line;
    while ((line = duel_console_read(fight->console, (duel_completer){propose, fight}))) {
        char word[WORD_SIZE];
        const char *rest = line;
        text_next_word(&rest, word);
        /* The rules part words at these too: "duck-left". */
        word[strcspn(word + 1, "-,") + 1] = '\0';
        const struct question *question;
        if (!find_question(v, word, &question))
            continue;
        if (!question && carry_out(fight, line))
            return line;
        if (question && !question->answer)
            return NULL;
        if (question)
            question->answer(&(query){&fight->narrator, v, &w, text_skip_blanks(rest)});
    }
    return NULL;
}

void duel_fight_conclude(const duel_fight *fight)
{
    const duel_voice *v = &fight->narrator.voice;
    const duel_fighter *self = &duel_world_of(fight->match).fighters[v->player];
    fray_result result = fray_match_result(fight->match);
    fputc('\n', v->out);
    if (!duel_stands(self))
        duel_say(v, DUEL_BAD, "You lose, after %s.", duel_ticks(result.ticks).text);
    else if (result.winner == self->team)
        duel_say(v, DUEL_GOOD, "You win, after %s, with %d health left.",
                 duel_ticks(result.ticks).text, self->health);
    else
        duel_say(v, DUEL_STRONG, "The fight ends with no winner.");
}
