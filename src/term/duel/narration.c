#include "term/duel/narration.h"

#include "core/text.h"
#include "duel/rules.h"
#include "term/duel/sheet.h"

#include <inttypes.h>
#include <string.h>

duel_text duel_mark(const duel_voice *v, int target, int cell)
{
    const duel_body *body = duel_body_of(&v->setup->content, &v->setup->entrants[target].fighter);
    duel_parts parts = body->spots[DUEL_CENTRE][cell].within;
    duel_text mark = duel_whose(v, target);
    duel_append(&mark, " %s",
                parts ? body->parts.items[duel_take_part(&parts)].name : duel_cell_names[cell]);
    return mark;
}

static void tell(const duel_voice *v, const fray_event *e, duel_ink ink, duel_text sentence)
{
    duel_text margin = {""};
    duel_append(&margin, "%4d  ", e->tick);
    if (sentence.text[0])
        duel_say_after(v, ink, margin.text, sentence);
}

static duel_ink ink_of_harm(const duel_voice *v, const fray_event *e)
{
    if (v->player == FRAY_NOBODY)
        return DUEL_STRONG;
    return v->setup->cast.teams[e->target] == v->setup->cast.teams[v->player] ? DUEL_BAD
                                                                              : DUEL_GOOD;
}

/* Guards, steps and rests are told when they land, and the player knows their own plans. */
static duel_text wind_up_sentence(const duel_voice *v, const fray_event *e)
{
    const fray_duel_event *d = &e->duel;
    duel_text s = {""};
    if (e->source == v->player)
        return s;
    if (name_index(d->name, duel_attack_names) >= 0)
        duel_append(&s, "%s a %s at %s", duel_does(v, e->source, "wind up").text,
                    duel_noun(d->name),
                    duel_mark(v, e->target, name_index(d->aim, duel_cell_names)).text);
    else if (strcmp(d->name, "shake") == 0)
        duel_append(&s, "%s to throw %s off", duel_does(v, e->source, "heave").text,
                    duel_who(v, e->target).text);
    else if (strcmp(d->name, "flee") == 0)
        duel_append(&s, "%s", duel_does(v, e->source, "turn to run").text);
    if (s.text[0])
        duel_append(&s, " (%s).", duel_ticks(d->amount).text);
    return s;
}

static duel_text stance_sentence(const duel_voice *v, const fray_event *e)
{
    const fray_duel_event *d = &e->duel;
    duel_text s = duel_does(v, e->source, d->item ? "guard" : d->name);
    if (d->item)
        duel_append(&s, " %s with the %s", d->aim, duel_spaced(d->item).text);
    duel_append(&s, ".");
    return s;
}

static duel_text step_sentence(const duel_voice *v, const fray_event *e)
{
    bool closer = strcmp(e->duel.name, "approach") == 0;
    duel_text s = duel_does(v, e->source, closer ? "close" : "step back");
    if (v->setup->cast.count > 2)
        duel_append(&s, " %s %s,", closer ? "on" : "from", duel_who(v, e->target).text);
    duel_append(&s, " to %s distance.", e->duel.aim);
    return s;
}

static duel_text use_sentence(const duel_voice *v, const fray_event *e)
{
    duel_text s = duel_does(v, e->source, "use");
    duel_append(&s, " the %s", duel_spaced(e->duel.item).text);
    if (e->duel.name)
        duel_append(&s, " on the %s", e->duel.name);
    if (e->duel.amount > 0)
        duel_append(&s, ", for %d stamina", e->duel.amount);
    duel_append(&s, ".");
    return s;
}

static duel_text deed(const duel_voice *v, int seat, const char *verb, const char *object)
{
    duel_text s = duel_does(v, seat, verb);
    duel_append(&s, "%s%s.", *object ? " " : "", object);
    return s;
}

static duel_text own_sentence(const duel_voice *v, const fray_event *e)
{
    const fray_duel_event *d = &e->duel;
    duel_text s = {""};
    switch (d->kind) {
    case FRAY_DUEL_WIND_UP:
        return wind_up_sentence(v, e);
    case FRAY_DUEL_STANCE:
        return stance_sentence(v, e);
    case FRAY_DUEL_STEP:
        return step_sentence(v, e);
    case FRAY_DUEL_USE:
        return use_sentence(v, e);
    case FRAY_DUEL_REST:
        duel_append(&s, "%s, for %d stamina.", duel_does(v, e->source, "rest").text, d->amount);
        return s;
    case FRAY_DUEL_EQUIP:
        return deed(v, e->source, "equip the", duel_spaced(d->item).text);
    case FRAY_DUEL_CRIPPLE:
        duel_append(&s, "%s %s can take no more.", duel_whose(v, e->target).text, d->name);
        return s;
    case FRAY_DUEL_DROP:
        return deed(v, e->target, "drop the", duel_spaced(d->item).text);
    case FRAY_DUEL_CLIMB:
        return deed(v, e->source, "climb on top of", duel_who(v, e->target).text);
    case FRAY_DUEL_DESCEND:
        return deed(v, e->source, "get down from", duel_who(v, e->target).text);
    case FRAY_DUEL_FLEE:
        return deed(v, e->source, "get away", "");
    case FRAY_DUEL_DESTROY:
        duel_append(&s, "%s is destroyed.", duel_who(v, e->target).text);
        return s;
    default:
        return s;
    }
}

static duel_ink own_ink(const duel_voice *v, const fray_event *e)
{
    switch (e->duel.kind) {
    case FRAY_DUEL_CRIPPLE:
    case FRAY_DUEL_DROP:
    case FRAY_DUEL_DESTROY:
        return ink_of_harm(v, e);
    case FRAY_DUEL_WIND_UP:
    case FRAY_DUEL_STANCE:
        return DUEL_FAINT;
    default:
        return DUEL_PLAIN;
    }
}

static void tell_event(const duel_voice *v, const fray_match *match, const fray_event *e)
{
    duel_text s = {""};
    if (e->type == FRAY_EVENT_DUEL && e->duel.kind == FRAY_DUEL_LOOK) {
        duel_world w = duel_world_of(match);
        duel_print_sheet(v, &w, &w.fighters[e->target]);
    } else if (e->type == FRAY_EVENT_DUEL) {
        tell(v, e, own_ink(v, e), own_sentence(v, e));
    } else if (e->type == FRAY_EVENT_DEATH) {
        tell(v, e, ink_of_harm(v, e), deed(v, e->target, "die", ""));
    } else if (e->type == FRAY_EVENT_HEAL) {
        duel_append(&s, "%s %.0f health.", duel_does(v, e->target, "regain").text, e->heal.amount);
        tell(v, e, DUEL_PLAIN, s);
    } else if (e->type == FRAY_EVENT_REFUSED && e->source == v->player) {
        duel_complain(v, e->reason);
    } else if (e->type == FRAY_EVENT_REFUSED) {
        duel_append(&s, "%s command is refused: %s.", duel_whose(v, e->source).text, e->reason);
        tell(v, e, DUEL_WARY, s);
    }
}

void duel_narrate_step(duel_narrator *n, const fray_match *match)
{
    const duel_voice *v = &n->voice;
    const fray_event *e;
    for (size_t i = 0; (e = fray_match_event(match, i));) {
        if (!duel_opens_account(e)) {
            tell_event(v, match, e);
            i++;
            continue;
        }
        duel_account account;
        i = duel_account_gather(match, i, &account);
        tell(v, e, account.damage.amount > 0 ? ink_of_harm(v, e) : DUEL_PLAIN,
             duel_account_sentence(v, &account));
        if (duel_account_has_a_why(&account))
            n->blows[n->blow_count++ % DUEL_REMEMBERED_BLOWS] = account;
    }
}

void duel_explain_blow(const duel_narrator *n, const char *which)
{
    const duel_voice *v = &n->voice;
    double back = 1;
    if (*which && !(text_to_number(which, &back) && back >= 1 && back <= DUEL_REMEMBERED_BLOWS))
        duel_say(v, DUEL_WARY, "'why' takes how many blows back to go, from 1 to %d.",
                 DUEL_REMEMBERED_BLOWS);
    else if (back > n->blow_count)
        duel_say(v, DUEL_WARY, "There has been no such blow yet.");
    else
        duel_account_explain(v, &n->blows[(n->blow_count - (int)back) % DUEL_REMEMBERED_BLOWS]);
}

void duel_narrate_ending(const duel_narrator *n, const fray_match *match, uint64_t seed)
{
    const duel_voice *v = &n->voice;
    duel_world w = duel_world_of(match);
    fputc('\n', v->out);
    for (const duel_fighter *f = w.fighters; f < w.fighters + w.count; f++) {
        if (duel_stands(f))
            duel_say(v, DUEL_PLAIN, "%s %s %d of %d health left.", duel_who(v, f->seat).text,
                     f->seat == v->player ? "have" : "has", f->health, f->max_health);
        else
            duel_say(v, DUEL_PLAIN, "%s %s.", duel_who(v, f->seat).text,
                     f->animate ? "died" : "was destroyed");
    }
    fray_result result = fray_match_result(match);
    const char *winner = fray_scenario_team_name(match->scenario, result.winner);
    bool is_you = winner && names_match(winner, "you");
    fprintf(v->out, "%s%s%s%s after %s (seed %" PRIu64 ").\n", v->colours->bold,
            is_you   ? "You win"
            : winner ? winner
                     : "No winner",
            winner && !is_you ? " wins" : "", v->colours->reset, duel_ticks(result.ticks).text,
            seed);
}

duel_narrator duel_narrate_opening(FILE *out, const palette *colours, const fray_match *match)
{
    duel_narrator n = {.voice = {out, colours, duel_setup_of(match), FRAY_NOBODY}};
    duel_world w = duel_world_of(match);
    for (int i = 0; i < w.count; i++)
        if (names_match(n.voice.setup->cast.names[i], "you"))
            n.voice.player = i;
    for (int i = 0; i < w.count; i++)
        duel_say(&n.voice, DUEL_PLAIN, "%s: %s.", duel_who(&n.voice, i).text,
                 duel_summary(w.content, &w.fighters[i]).text);
    fputc('\n', out);
    return n;
}

bool narrate_duel(FILE *out, const palette *colours, const fray_scenario *scenario, uint64_t seed)
{
    fray_match *match = fray_match_create(scenario, seed, NULL);
    if (!match)
        return false;
    duel_narrator n = duel_narrate_opening(out, colours, match);
    while (fray_match_step(match))
        duel_narrate_step(&n, match);
    duel_narrate_ending(&n, match, seed);
    fray_match_free(match);
    return true;
}
