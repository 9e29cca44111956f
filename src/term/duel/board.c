#include "term/duel/board.h"

#include "duel/effort.h"
#include "duel/forecast.h"
#include "duel/plan.h"
#include "duel/space.h"
#include "term/columns.h"
#include "term/duel/diagram.h"
#include "term/duel/narration.h"

duel_window duel_guard_window(const duel_world *w, const duel_fighter *f, duel_verb guard)
{
    int ticks = duel_effort_of(w->content, f, guard).ticks;
    return (duel_window){ticks, ticks + duel_guard_ticks(w, f, ticks)};
}

bool duel_is_last_resort(const duel_content *content, const duel_fighter *f, int hand)
{
    return f->held[hand] == DUEL_NO_ITEM &&
           duel_item_of(content, f->held[!hand])->kind == DUEL_WEAPON;
}

/* The attack that it has under way, else its hardest. */
static int likely_attack(const duel_content *content, const duel_fighter *f)
{
    if (f->action.verb == DUEL_ATTACK)
        return f->action.attack;
    int likeliest = DUEL_CHOP;
    int most = 0;
    for (int i = 0; i < DUEL_HANDS * DUEL_ATTACKS; i++) {
        const duel_item *weapon = duel_item_of(content, duel_wielded(content, f, i / DUEL_ATTACKS));
        if (weapon->damage[i % DUEL_ATTACKS] > most) {
            likeliest = i % DUEL_ATTACKS;
            most = weapon->damage[likeliest];
        }
    }
    return likeliest;
}

static const char *remark_on_reach(const duel_world *w, const duel_fighter *self,
                                   const duel_fighter *foe)
{
    int band = (int)duel_band_between(w, self, foe);
    int reach = DUEL_KNIFE;
    for (int hand = 0; hand < DUEL_HANDS; hand++)
        reach =
            most(reach, (int)duel_item_of(w->content, duel_wielded(w->content, self, hand))->reach);
    if (band > reach)
        return ": out of your reach";
    if (band + 1 < reach)
        return ": too close, half damage";
    duel_parts exposed = duel_exposed(w, self, foe, likely_attack(w->content, self));
    return exposed && exposed != duel_body_of(w->content, foe)->all
               ? ": its upper parts are out of reach"
               : "";
}

static void print_heading(const duel_voice *v, const duel_world *w, const duel_fighter *self,
                          const duel_fighter *foe)
{
    duel_band band = duel_band_between(w, self, foe);
    duel_text heading = {""};
    duel_append(&heading, "-- tick %d -- ", w->log->tick);
    if (self->mount != DUEL_NONE)
        duel_append(&heading, "on top of %s ", duel_who(v, self->mount).text);
    else
        duel_append(&heading, "%s distance (%.3g)%s ", duel_band_names[band],
                    (double)duel_distance(self, foe) / DUEL_UNIT, remark_on_reach(w, self, foe));
    for (int columns = width_of(heading.text); columns < DUEL_LINE_COLUMNS; columns++)
        duel_append(&heading, "-");
    fprintf(v->out, "%s%s%s\n", v->colours->dim, heading.text, v->colours->reset);
}

static void describe_attack(duel_text *s, const duel_voice *v, const duel_world *w,
                            const duel_fighter *f)
{
    const duel_action *action = &f->action;
    duel_blow blow = duel_coming_blow(w, f);
    duel_append(s, "%s at %s in %s", duel_action_name(action),
                duel_mark(v, action->target, action->cell).text,
                duel_ticks(action->lands_at - w->log->tick).text);
    int damage = duel_forecast(w->content, &w->fighters[action->target], &blow, DUEL_STANDING);
    if (blow.exposed)
        duel_append(s, ", for %d", (damage + DUEL_FORECAST_UNIT / 2) / DUEL_FORECAST_UNIT);
    else
        duel_append(s, ", but out of reach");
}

static void describe_timing(duel_text *s, const duel_voice *v, const duel_world *w,
                            const duel_fighter *f)
{
    const duel_action *action = &f->action;
    duel_text lands = duel_ticks(action->lands_at - w->log->tick);
    int turn = f->turn_at - w->log->tick;
    if (action->verb == DUEL_ATTACK) {
        describe_attack(s, v, w, f);
    } else if (action->verb == DUEL_SHAKE && w->fighters[action->target].mount == f->seat) {
        duel_append(s, "throws %s off in %s, for %d", duel_who(v, action->target).text, lands.text,
                    duel_fall_damage(w, &w->fighters[action->target]));
    } else if (action->verb != DUEL_NO_VERB) {
        duel_append(s, "%s%s%s in %s", duel_action_name(action),
                    action->verb == DUEL_BLOCK ? " " : "",
                    action->verb == DUEL_BLOCK ? duel_cell_names[action->cell] : "", lands.text);
    } else if (f->waiting || turn <= 0) {
        duel_append(s, "ready, and watching you.");
        return;
    } else if (f->stance.block != DUEL_NONE) {
        duel_append(s, "guarding %s", duel_cell_names[f->stance.block]);
    } else {
        duel_append(s, "%s",
                    f->stance.dodge != DUEL_CENTRE ? duel_dodge_names[f->stance.dodge] : "open");
    }
    duel_append(s, "; acts in %d.", turn);
}

static void print_other(const duel_voice *v, const duel_world *w, const duel_fighter *other,
                        bool drawn)
{
    const duel_fighter *self = &w->fighters[v->player];
    duel_text s = duel_who(v, other->seat);
    if (!drawn)
        duel_append(&s, " (%d/%d, %s distance)", other->health, other->max_health,
                    duel_band_names[duel_band_between(w, self, other)]);
    duel_append(&s, ": ");
    if (other->animate)
        describe_timing(&s, v, w, other);
    else
        duel_append(&s, "not alive.");
    bool threat = (other->action.verb == DUEL_ATTACK || other->action.verb == DUEL_SHAKE) &&
                  other->action.target == self->seat;
    duel_say_after(v, threat ? DUEL_BAD : DUEL_PLAIN, threat ? "! " : "  ", s);
}

/* Whatever would be refused is left out. */
static void list_choice(duel_text *s, const duel_world *w, const duel_fighter *self,
                        duel_command command, const char *name)
{
    duel_action action;
    if (duel_plan(w, self, &command, &action) ||
        (action.verb == DUEL_ATTACK && duel_is_last_resort(w->content, self, action.hand)))
        return;
    duel_list(s, "%s %d", name, action.ticks);
    if (duel_is_guard(action.verb))
        duel_append(s, "-%d", duel_guard_window(w, self, action.verb).to);
}

static void print_choices(const duel_voice *v, const duel_world *w, const duel_fighter *self,
                          int foe)
{
    duel_text s = {""};
    for (int attack = 0; attack < DUEL_ATTACKS; attack++) {
        duel_command command = duel_command_to(DUEL_ATTACK, foe);
        command.attack = attack;
        list_choice(&s, w, self, command, duel_attack_names[attack]);
    }
    bool spent = !s.text[0];
    list_choice(&s, w, self, duel_command_to(DUEL_BLOCK, DUEL_NONE), "block");
    list_choice(&s, w, self, duel_command_to(DUEL_DODGE, DUEL_NONE), "dodge");
    list_choice(&s, w, self, duel_command_to(DUEL_RETREAT, foe),
                self->mount == DUEL_NONE ? "step" : "descend");
    list_choice(&s, w, self, duel_command_to(DUEL_CLIMB, foe), "climb");
    if (spent || self->stamina * 2 < self->max_stamina)
        list_choice(&s, w, self, duel_command_to(DUEL_REST, DUEL_NONE), "rest");
    if (w->clock == DUEL_WISDOM_CLOCK)
        duel_append(&s, " (+%d)", duel_recovery_ticks(w, self, 0));
    duel_print_wrapped(v, DUEL_PLAIN, "  You: ", s.text);
}

/* The arithmetic of a guard, which is the one thing that a newcomer cannot guess. */
static void print_guard_advice(const duel_voice *v, const duel_world *w, const duel_fighter *self,
                               const duel_fighter *attacker)
{
    int left = attacker->action.lands_at - w->log->tick;
    duel_window block = duel_guard_window(w, self, DUEL_BLOCK);
    duel_window dodge = duel_guard_window(w, self, DUEL_DODGE);
    /* On the debt clock the two windows may not overlap, and then the earlier is waited for. */
    int lapse = least(block.to, dodge.to);
    int early = left - most(lapse, most(block.from, dodge.from));
    int spare = left - most(block.from, dodge.from) - duel_recovery_ticks(w, self, left);
    duel_text s = {""};
    if (left < least(block.from, dodge.from))
        duel_append(&s, "It is too late to guard.");
    else if (left < most(block.from, dodge.from))
        duel_append(&s, "Only a %s is quick enough.", block.from < dodge.from ? "block" : "dodge");
    else if (early > 0 && spare > block.from)
        duel_append(&s, "Too soon to guard: 'wait %d', or first do something of up to %s.", early,
                    duel_ticks(spare).text);
    else if (early > 0)
        duel_append(&s, "Too soon to guard: 'wait %d' first.", early);
    else if (left > lapse)
        duel_append(&s, "A %s now would be in time.", block.to > dodge.to ? "block" : "dodge");
    else
        duel_append(&s, "A guard now would be in time.");
    duel_print_wrapped(v, DUEL_WARY, "  ", s.text);
}

void duel_print_board(const duel_voice *v, const duel_world *w)
{
    const duel_fighter *self = &w->fighters[v->player];
    int target = duel_usual_target(w, self);
    const duel_fighter *foe = target == DUEL_NONE ? self : &w->fighters[target];
    const duel_fighter *attacker = duel_next_attacker(w, self);
    print_heading(v, w, self, foe);
    duel_print_diagrams(v, w,
                        (duel_diagram){self, likely_attack(w->content, attacker ? attacker : foe),
                                       attacker ? attacker->action.cell : DUEL_NONE},
                        (duel_diagram){foe, likely_attack(w->content, self), DUEL_NONE});
    for (const duel_fighter *other = w->fighters; other < w->fighters + w->count; other++)
        if (other != self && duel_stands(other))
            print_other(v, w, other, other == foe);
    print_choices(v, w, self, target);
    if (attacker)
        print_guard_advice(v, w, self, attacker);
}
