#include "term/duel/advice.h"

#include "duel/bot.h"
#include "duel/effort.h"
#include "duel/plan.h"
#include "duel/space.h"
#include "term/duel/board.h"

static duel_text words_for(const duel_voice *v, const duel_world *w, const duel_action *action)
{
    const duel_fighter *self = &w->fighters[v->player];
    duel_text words = {""};
    if (action->verb == DUEL_WAIT) {
        duel_append(&words, "wait %d", action->ticks);
    } else if (action->verb == DUEL_EQUIP || action->verb == DUEL_USE) {
        duel_append(&words, "%s %s", action->verb == DUEL_USE ? "use" : "equip",
                    duel_spaced(duel_item_of(w->content, action->item)->name).text);
    } else {
        duel_append(&words, "%s", duel_action_name(action));
    }
    if (action->verb == DUEL_ATTACK || action->verb == DUEL_BLOCK)
        duel_append(&words, " %s", duel_cell_names[action->cell]);
    if (action->target != DUEL_NONE && action->target != duel_usual_target(w, self))
        duel_append(&words, "%s %s", action->verb == DUEL_ATTACK ? " of" : "",
                    v->setup->cast.names[action->target]);
    if (action->verb == DUEL_ATTACK && action->hand == DUEL_LEFT)
        duel_append(&words, " with left");
    return words;
}

duel_text duel_suggestion(const duel_voice *v, const duel_world *w)
{
    const duel_fighter *self = &w->fighters[v->player];
    duel_mind mind;
    duel_bot_wake(&mind, &w->content->difficulties[DUEL_DIFFICULTIES - 1],
                  random_stream_of((uint64_t)w->log->tick, 0));
    /* A new mind would otherwise give ground at every turn. */
    mind.gave_ground = duel_next_attacker(w, self) == NULL;
    const char *technique = NULL;
    duel_command command = duel_bot_decide(&mind, w, self, &technique);
    duel_action action;
    return duel_plan(w, self, &command, &action) ? duel_spaced("rest") : words_for(v, w, &action);
}

static void print_row(const duel_voice *v, const duel_world *w, const duel_action *action,
                      int damage, const char *remark)
{
    duel_text margin = {""};
    duel_append(&margin, "  %-25s%5d%8d%8.1f  ", words_for(v, w, action).text, action->ticks,
                action->stamina, (double)damage / DUEL_FORECAST_UNIT);
    duel_print_wrapped(v, DUEL_PLAIN, margin.text, remark);
}

static const char *attack_remark(const duel_world *w, const duel_fighter *foe,
                                 const duel_action *action)
{
    if (foe->action.verb == DUEL_ATTACK && action->lands_at < foe->action.lands_at)
        return "lands before their blow";
    return !duel_can_answer(w, foe, action->ticks) ? "too quick to guard against"
                                                   : "can be guarded against";
}

static void print_attack(const duel_voice *v, const duel_world *w, int hand, int attack)
{
    const duel_fighter *self = &w->fighters[v->player];
    duel_command command = duel_command_to(DUEL_ATTACK, DUEL_NONE);
    command.hand = hand;
    command.attack = attack;
    duel_action action;
    if (duel_plan(w, self, &command, &action) || duel_is_last_resort(w->content, self, hand))
        return;
    const duel_fighter *foe = &w->fighters[action.target];
    duel_blow blow =
        duel_blow_of(w, self, foe, hand, attack, DUEL_CENTRE, duel_band_between(w, self, foe));
    duel_gaps gaps = duel_find_gaps(w->content, foe, blow, duel_stance_at(foe, action.lands_at));
    if (gaps.cells[0] == DUEL_NONE) {
        print_row(v, w, &action, 0, "out of reach");
        return;
    }
    action.cell = gaps.cells[0];
    print_row(v, w, &action, gaps.damage[0], attack_remark(w, foe, &action));
}

static void print_guard(const duel_voice *v, const duel_world *w, const duel_fighter *attacker,
                        duel_verb verb)
{
    const duel_fighter *self = &w->fighters[v->player];
    duel_command command = duel_command_to(verb, DUEL_NONE);
    duel_action action;
    if (duel_plan(w, self, &command, &action))
        return;
    duel_blow blow = duel_coming_blow(w, attacker);
    duel_defence defence = verb == DUEL_BLOCK ? duel_best_block(w->content, self, &blow)
                                              : duel_best_dodge(w->content, self, &blow);
    duel_window window = duel_guard_window(w, self, verb);
    int left = attacker->action.lands_at - w->log->tick;
    duel_text remark = {""};
    if (left > window.to)
        duel_append(&remark, "if you first wait %d", left - window.to);
    else
        duel_append(&remark, "%s", left < window.from ? "too late" : "in time");
    print_row(v, w, &action, defence.damage, remark.text);
}

static void print_retreat(const duel_voice *v, const duel_world *w, const duel_fighter *attacker)
{
    const duel_fighter *self = &w->fighters[v->player];
    duel_command command = duel_command_to(DUEL_RETREAT, attacker->seat);
    duel_action action;
    bool escapes = duel_band_between(w, self, attacker) ==
                   duel_item_of(w->content, attacker->action.item)->reach;
    if (escapes && !duel_plan(w, self, &command, &action) && action.verb == DUEL_RETREAT)
        print_row(v, w, &action, 0,
                  action.lands_at <= attacker->action.lands_at ? "in time" : "too late");
}

void duel_print_odds(const duel_voice *v, const duel_world *w)
{
    const duel_fighter *self = &w->fighters[v->player];
    duel_say(v, DUEL_STRONG, "%-27sticks stamina   deals", "Attack, at its best aim");
    for (int i = 0; i < DUEL_HANDS * DUEL_ATTACKS; i++)
        print_attack(v, w, i / DUEL_ATTACKS, i % DUEL_ATTACKS);
    const duel_fighter *attacker = duel_next_attacker(w, self);
    if (!attacker)
        return;
    duel_blow blow = duel_coming_blow(w, attacker);
    duel_say(v, DUEL_STRONG, "%-27sticks stamina   takes", "Defence");
    fprintf(v->out, "  %-38s%8.1f\n", "none",
            (double)duel_forecast(w->content, self, &blow, DUEL_STANDING) / DUEL_FORECAST_UNIT);
    print_guard(v, w, attacker, DUEL_BLOCK);
    print_guard(v, w, attacker, DUEL_DODGE);
    print_retreat(v, w, attacker);
}
