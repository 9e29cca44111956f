#include "term/duel/account.h"

#include <string.h>

bool duel_opens_account(const fray_event *event)
{
    return event->type == FRAY_EVENT_DUEL &&
           (event->duel.kind == FRAY_DUEL_BLOW || event->duel.kind == FRAY_DUEL_MISS ||
            event->duel.kind == FRAY_DUEL_THROW);
}

bool duel_account_has_a_why(const duel_account *account)
{
    static const char *const explained[] = {"dodged", "wide", "out of reach", NULL};
    const fray_duel_event *opening = &account->opening.duel;
    return opening->kind != FRAY_DUEL_MISS || name_index(opening->reason, explained) >= 0;
}

size_t duel_account_gather(const fray_match *match, size_t index, duel_account *out)
{
    *out = (duel_account){.opening = *fray_match_event(match, index++)};
    for (const fray_event *e; !out->damage.part && (e = fray_match_event(match, index)); index++) {
        if (e->type == FRAY_EVENT_DODGE)
            out->dodged = true;
        else if (e->type == FRAY_EVENT_BLOCK)
            out->blocked = true;
        else if (e->type == FRAY_EVENT_DAMAGE)
            out->damage = e->damage;
        else if (e->type == FRAY_EVENT_DUEL && e->duel.kind == FRAY_DUEL_LAYER)
            out->layers[out->layer_count++] = e->duel;
        else
            break;
    }
    return index;
}

static duel_text miss_sentence(const duel_voice *v, const duel_account *a)
{
    const fray_event *e = &a->opening;
    duel_text blow = duel_whose(v, e->source);
    duel_append(&blow, " %s", duel_noun(e->duel.name));
    duel_text s = {""};
    if (a->dodged)
        duel_append(&s, "%s %s.", duel_does(v, e->target, "dodge").text, blow.text);
    else if (strcmp(e->duel.reason, "out of reach") == 0)
        duel_append(&s, "%s falls short: it is out of reach.", blow.text);
    else if (strcmp(e->duel.reason, "wide") == 0)
        duel_append(&s, "%s goes wide of %s.", blow.text, duel_who(v, e->target).text);
    else if (strcmp(e->duel.reason, "disabled") == 0)
        duel_append(&s, "%s fails, with the limb that began it.", blow.text);
    else
        duel_append(&s, "%s comes to nothing.", blow.text);
    return s;
}

static const fray_duel_event *first_hole(const duel_account *a)
{
    for (int i = 0; i < a->layer_count; i++)
        if (a->layers[i].hole)
            return &a->layers[i];
    return NULL;
}

static duel_text stopped_sentence(const duel_voice *v, const duel_account *a)
{
    const fray_event *e = &a->opening;
    duel_text s = {""};
    if (a->blocked) {
        duel_append(&s, "%s %s %s with the %s.", duel_does(v, e->target, "block").text,
                    duel_whose(v, e->source).text, duel_noun(e->duel.name),
                    duel_spaced(a->layers[0].item).text);
        return s;
    }
    duel_append(&s, "%s %s ", duel_whose(v, e->source).text, duel_noun(e->duel.name));
    if (a->layer_count > 0)
        duel_append(&s, "is turned by the %s on", duel_spaced(a->layers[0].item).text);
    else
        duel_append(&s, "does no harm to");
    duel_append(&s, " %s %s.", duel_whose(v, e->target).text, a->damage.part);
    return s;
}

static duel_text hit_sentence(const duel_voice *v, const duel_account *a)
{
    const fray_event *e = &a->opening;
    const fray_duel_event *hole = first_hole(a);
    duel_text s = {""};
    if (a->dodged)
        duel_append(&s, "half dodged, ");
    duel_append(&s, "%s %s%s ", duel_whose(v, e->source).text, e->duel.cramped ? "cramped " : "",
                duel_noun(e->duel.name));
    if (a->blocked)
        duel_append(&s, "beats through the block and ");
    else if (hole)
        duel_append(&s, "finds a hole in the %s and ", duel_spaced(hole->item).text);
    duel_append(&s, "%s %s %s for %.0f.", e->duel.glancing ? "grazes" : "hits",
                duel_whose(v, e->target).text, a->damage.part, a->damage.amount);
    return s;
}

static duel_text fall_sentence(const duel_voice *v, const duel_account *a)
{
    const fray_event *e = &a->opening;
    duel_text s = {""};
    duel_append(&s, "%s %s off, and the fall ", duel_does(v, e->source, "throw").text,
                duel_who(v, e->target).text);
    if (a->damage.amount > 0)
        duel_append(&s, "hurts %s %s for %.0f.", duel_whose(v, e->target).text, a->damage.part,
                    a->damage.amount);
    else
        duel_append(&s, "does no harm.");
    return s;
}

duel_text duel_account_sentence(const duel_voice *v, const duel_account *account)
{
    if (account->opening.duel.kind == FRAY_DUEL_MISS)
        return miss_sentence(v, account);
    if (account->opening.duel.kind == FRAY_DUEL_THROW)
        return fall_sentence(v, account);
    return account->damage.amount > 0 ? hit_sentence(v, account) : stopped_sentence(v, account);
}

/* One line of the sum: what changed the blow, and the force that was then left. */
static void print_term(const duel_voice *v, int force, const char *change, const char *cause)
{
    duel_text margin = {""};
    duel_append(&margin, "  %5s %4d  ", change, force);
    duel_print_wrapped(v, DUEL_PLAIN, margin.text, cause);
}

static int add_term(const duel_voice *v, int force, int change, const char *cause)
{
    duel_text signed_change = {""};
    duel_append(&signed_change, "%+d", change);
    force = most(0, force + change);
    print_term(v, force, signed_change.text, cause);
    return force;
}

static int halve(const duel_voice *v, int force, const char *cause)
{
    print_term(v, force / 2, "half", cause);
    return force / 2;
}

static void explain_layers(const duel_voice *v, const duel_account *a, int force)
{
    for (int i = 0; i < a->layer_count; i++) {
        const fray_duel_event *layer = &a->layers[i];
        duel_text cause = duel_spaced(layer->item);
        if (layer->hole) {
            duel_append(&cause, ": the blow found its hole, or it would have stopped %d",
                        layer->amount);
            print_term(v, force, "hole", cause.text);
        } else {
            duel_append(&cause, "%s", i == 0 && a->blocked ? ", in a block" : "");
            force = add_term(v, force, -layer->amount, cause.text);
        }
    }
}

static void explain_blow(const duel_voice *v, const duel_account *a)
{
    const fray_duel_event *blow = &a->opening.duel;
    duel_text weapon = duel_spaced(blow->item);
    duel_append(&weapon, ": a %s, aimed %s", duel_noun(blow->name), blow->aim);
    int force = blow->amount;
    print_term(v, force, "", weapon.text);
    if (blow->bonus != 0)
        force = add_term(v, force, blow->bonus, "Strength and skill");
    if (blow->cramped)
        force = halve(v, force, "the target was too close for the weapon");
    if (blow->glancing)
        force = halve(v, force,
                      a->dodged ? "the dodge emptied that cell, so it met a part beside it"
                                : "that cell was empty, so it met a part beside it");
    explain_layers(v, a, force);
}

static void explain_miss(const duel_voice *v, const duel_account *a)
{
    const fray_duel_event *miss = &a->opening.duel;
    duel_text why = {""};
    if (a->dodged || strcmp(miss->reason, "wide") == 0)
        duel_append(&why, "It was aimed %s, and %sno part was in that cell or beside it.",
                    miss->aim, a->dodged ? "after the dodge " : "");
    else
        duel_append(&why, "Reach is judged when an action lands. By then its mark was too far "
                          "off, or too high.");
    duel_print_wrapped(v, DUEL_PLAIN, "  ", why.text);
}

void duel_account_explain(const duel_voice *v, const duel_account *account)
{
    const fray_event *e = &account->opening;
    duel_say(v, DUEL_STRONG, "Tick %d: %s", e->tick, duel_account_sentence(v, account).text);
    if (e->duel.kind == FRAY_DUEL_MISS) {
        explain_miss(v, account);
        return;
    }
    if (e->duel.kind == FRAY_DUEL_THROW) {
        print_term(v, e->duel.amount, "", "the height of the fall");
        add_term(v, e->duel.amount, -v->setup->entrants[e->target].fighter.stats[DUEL_AGILITY],
                 "Agility");
    } else {
        explain_blow(v, account);
    }
    duel_text outcome = {""};
    duel_append(&outcome, "to %s %s, leaving %.0f health", duel_whose(v, e->target).text,
                account->damage.part, account->damage.health);
    print_term(v, (int)account->damage.amount, "=", outcome.text);
}
