#include "duel/wounds.h"

#include "duel/effort.h"
#include "duel/gear.h"
#include "duel/space.h"

static bool is_still_possible(const duel_content *content, const duel_fighter *f)
{
    const duel_action *action = &f->action;
    switch (action->verb) {
    case DUEL_ATTACK:
        return duel_limb_works(content, f, action->hand) &&
               (action->attack != DUEL_SHOOT || duel_limb_works(content, f, !action->hand));
    case DUEL_BLOCK:
        return duel_limb_works(content, f, action->hand);
    case DUEL_DODGE:
        return duel_row(action->cell) != DUEL_HIGH || !duel_is_lame(content, f);
    case DUEL_CLIMB:
        return duel_has_a_good_hand(content, f);
    default:
        return true;
    }
}

/* With no action under way, it starts to recover at once. */
static void break_off(duel_world *w, duel_fighter *f)
{
    fray_duel_event *miss = duel_report(w, FRAY_DUEL_MISS, f->seat, f->action.target);
    miss->name = duel_action_name(&f->action);
    miss->reason = "disabled";
    f->turn_at -= f->action.lands_at - w->log->tick;
    f->action = (duel_action){0};
}

static void lose_limb(duel_world *w, duel_fighter *f, int hand)
{
    if (f->stance.block_hand == hand)
        f->stance.block = DUEL_NONE;
    if (f->held[hand] != DUEL_NO_ITEM) {
        duel_report(w, FRAY_DUEL_DROP, FRAY_NOBODY, f->seat)->item =
            duel_item_of(w->content, f->held[hand])->name;
        f->dropped[hand] = f->mount == DUEL_NONE ? f->held[hand] : DUEL_NO_ITEM;
        f->held[hand] = DUEL_NO_ITEM;
    }
}

static void cripple(duel_world *w, duel_fighter *f, const duel_harm *harm)
{
    const duel_body *body = duel_body_of(w->content, f);
    int wisdom = duel_wisdom(w->content, f);
    f->crippled |= duel_only(harm->part);
    duel_report(w, FRAY_DUEL_CRIPPLE, harm->source, f->seat)->name =
        body->parts.items[harm->part].name;
    if (!is_still_possible(w->content, f))
        break_off(w, f);
    duel_slow_recovery(w, f, wisdom);
    for (int hand = 0; hand < DUEL_HANDS; hand++)
        if (body->limbs[hand].parts & duel_only(harm->part))
            lose_limb(w, f, hand);
    duel_refit(w->content, f);
}

/* What it had under way ends with it, and whoever had climbed it rides it down. */
static void fell(duel_world *w, duel_fighter *f, const duel_harm *harm)
{
    f->action = (duel_action){0};
    if (f->animate)
        event_add(w->log, FRAY_EVENT_DEATH, harm->source, f->seat)->death_cause = harm->cause;
    else
        duel_report(w, FRAY_DUEL_DESTROY, harm->source, f->seat);
    if (f->mount != DUEL_NONE)
        duel_dismount(w, f, DUEL_KNIFE);
    for (int i = 0; i < w->count; i++) {
        if (w->fighters[i].mount == f->seat) {
            duel_dismount(w, &w->fighters[i], DUEL_KNIFE);
            duel_report(w, FRAY_DUEL_DESCEND, i, f->seat);
        }
    }
}

void duel_hurt(duel_world *w, duel_fighter *target, const duel_harm *harm)
{
    int *part_health = &target->part_health[harm->part];
    bool cripples = *part_health > 0 && harm->amount >= *part_health;
    *part_health = most(0, *part_health - harm->amount);
    target->health = most(0, target->health - harm->amount);
    event_add(w->log, FRAY_EVENT_DAMAGE, harm->source, target->seat)->damage = (fray_damage_event){
        .amount = harm->amount,
        .health = target->health,
        .cause = harm->cause,
        .part = duel_body_of(w->content, target)->parts.items[harm->part].name,
        .critical = harm->critical,
        .fresh = true,
    };
    if (!duel_stands(target))
        fell(w, target, harm);
    else if (cripples)
        cripple(w, target, harm);
}

/* The part with the least of its health left, or DUEL_NONE if all are whole. */
static int duel_worst_wound(const duel_content *content, const duel_fighter *f)
{
    int worst = DUEL_NONE;
    int least_percent = 100;
    for (int part = 0; part < (int)duel_body_of(content, f)->parts.count; part++) {
        int percent = f->part_health[part] * 100 / duel_part_max_health(content, f, part);
        if (percent < least_percent) {
            least_percent = percent;
            worst = part;
        }
    }
    return worst;
}

bool duel_would_help(const duel_content *content, const duel_fighter *f, const duel_item *supply)
{
    return (supply->heal > 0 && f->health < f->max_health) ||
           (supply->stamina > 0 && f->stamina < f->max_stamina) ||
           (supply->mend_percent > 0 && duel_worst_wound(content, f) != DUEL_NONE);
}

void duel_treat(duel_world *w, duel_fighter *f, const duel_item *supply)
{
    fray_duel_event *use = duel_report(w, FRAY_DUEL_USE, f->seat, FRAY_NOBODY);
    use->item = supply->name;
    use->amount = least(supply->stamina, f->max_stamina - f->stamina);
    f->stamina += use->amount;
    int part = supply->mend_percent > 0 ? duel_worst_wound(w->content, f) : DUEL_NONE;
    if (part != DUEL_NONE) {
        int whole = duel_part_max_health(w->content, f, part);
        int mended = most(1, whole * supply->mend_percent / 100);
        f->part_health[part] = least(whole, f->part_health[part] + mended);
        f->crippled &= (duel_parts)~duel_only(part);
        use->name = duel_body_of(w->content, f)->parts.items[part].name;
    }
    int healed = least(supply->heal, f->max_health - f->health);
    f->health += healed;
    if (healed > 0)
        event_add(w->log, FRAY_EVENT_HEAL, f->seat, f->seat)->heal =
            (fray_heal_event){healed, f->health};
}
