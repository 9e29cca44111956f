#include "duel/blow.h"

#include "duel/effort.h"
#include "duel/space.h"
#include "duel/wounds.h"

static int skill_share(const duel_tuning *tuning, int level, int figure)
{
    return figure * level * tuning->skill_power_percent / 100;
}

duel_blow duel_blow_of(const duel_world *w, const duel_fighter *attacker,
                       const duel_fighter *target, int hand, int attack, int aim, duel_band band)
{
    const duel_tuning *tuning = &w->content->tuning;
    const duel_item *weapon = duel_item_of(w->content, duel_wielded(w->content, attacker, hand));
    int skill = duel_skill_for(tuning, weapon, hand);
    int listed = weapon->damage[attack];
    int bonus = (attacker->stats[DUEL_STRENGTH] - DUEL_AVERAGE_STAT) *
                tuning->strength_percent[weapon->balance] / 100;
    if (skill != DUEL_NONE)
        bonus += skill_share(tuning, attacker->levels[skill], listed);
    return (duel_blow){
        .attack = attack,
        .aim = aim,
        .listed = listed,
        .bonus = most(bonus, -listed),
        .cramped = band + 1 < weapon->reach,
        .perception = attacker->stats[DUEL_PERCEPTION],
        .exposed = band <= weapon->reach ? duel_exposed(w, attacker, target, attack) : 0,
    };
}

static bool is_out_of_reach(const duel_body *body, const duel_blow *blow)
{
    duel_parts aimed_at = body->spots[DUEL_CENTRE][blow->aim].within;
    return !blow->exposed || (aimed_at && !(aimed_at & blow->exposed));
}

duel_contact duel_contact_of(const duel_body *body, const duel_blow *blow, int dodge)
{
    if (is_out_of_reach(body, blow))
        return (duel_contact){0};
    duel_spot spot = body->spots[dodge][blow->aim];
    int force = (blow->listed + blow->bonus) / (blow->cramped ? 2 : 1);
    if (spot.within & blow->exposed)
        return (duel_contact){spot.within & blow->exposed, false, force};
    return (duel_contact){spot.beside & blow->exposed, true, force / 2};
}

static duel_barrier barrier_of(const char *name, const duel_protection *layer,
                               const duel_blow *blow)
{
    int holes = layer->critical_percent * blow->perception * (blow->attack == DUEL_STAB ? 2 : 1);
    return (duel_barrier){name, layer->defense[blow->attack], least(100, holes / DUEL_AVERAGE_STAT),
                          false};
}

static duel_barrier block_of(const duel_content *content, const duel_fighter *f, int hand,
                             const duel_blow *blow)
{
    const duel_item *item = duel_item_of(content, duel_wielded(content, f, hand));
    duel_barrier block = barrier_of(item->name, &item->protection, blow);
    block.defense += item->guard;
    block.defense += skill_share(&content->tuning, f->levels[DUEL_SKILL_BLOCK], block.defense);
    block.blocks = true;
    return block;
}

int duel_barriers(const duel_content *content, const duel_fighter *target, int part,
                  const duel_blow *blow, duel_stance stance, duel_barrier out[DUEL_MAX_BARRIERS])
{
    const duel_body *body = duel_body_of(content, target);
    const duel_part *struck = &body->parts.items[part];
    int count = 0;
    if (stance.block == struck->cell || stance.block == blow->aim)
        out[count++] = block_of(content, target, stance.block_hand, blow);
    for (int hand = 0; hand < DUEL_HANDS; hand++) {
        const duel_item *held = duel_item_of(content, target->held[hand]);
        bool moved = stance.block != DUEL_NONE && stance.block_hand == hand;
        if (body->limbs[hand].parts & duel_only(part) && held->kind == DUEL_ARMOR && !moved)
            out[count++] = barrier_of(held->name, &held->protection, blow);
    }
    for (int layer = DUEL_OUTER; layer >= DUEL_INNER; layer--) {
        const duel_item *worn = duel_item_of(content, target->worn[part][layer]);
        if (target->worn[part][layer] != DUEL_NO_ITEM)
            out[count++] = barrier_of(worn->name, &worn->protection, blow);
    }
    if (struck->hide.defense[blow->attack] > 0)
        out[count++] = barrier_of("hide", &struck->hide, blow);
    return count;
}

static int random_part(random_stream *dice, duel_parts parts)
{
    for (int skipped = random_below(dice, __builtin_popcount(parts)); skipped > 0; skipped--)
        duel_take_part(&parts);
    return duel_take_part(&parts);
}

static void pass_through_layers(duel_world *w, const duel_fighter *target, const duel_blow *blow,
                                duel_stance stance, duel_harm *harm)
{
    duel_barrier barriers[DUEL_MAX_BARRIERS];
    int count = duel_barriers(w->content, target, harm->part, blow, stance, barriers);
    int blocked = DUEL_NONE;
    for (int i = 0; i < count && harm->amount > 0; i++) {
        const duel_barrier *barrier = &barriers[i];
        bool hole = barrier->hole_percent > 0 && random_below(w->dice, 100) < barrier->hole_percent;
        int stopped = hole ? 0 : least(harm->amount, barrier->defense);
        harm->amount -= stopped;
        harm->critical |= hole;
        if (barrier->blocks && !hole)
            blocked = stopped;
        fray_duel_event *layer = duel_report(w, FRAY_DUEL_LAYER, harm->source, target->seat);
        layer->item = barrier->name;
        layer->amount = barrier->defense;
        layer->hole = hole;
    }
    if (blocked != DUEL_NONE)
        event_add(w->log, FRAY_EVENT_BLOCK, harm->source, target->seat)->blocked_amount = blocked;
}

static fray_duel_event *report_attack(duel_world *w, fray_duel_kind kind,
                                      const duel_fighter *attacker, const duel_fighter *target,
                                      const duel_action *attack)
{
    fray_duel_event *event = duel_report(w, kind, attacker->seat, target->seat);
    event->name = duel_attack_names[attack->attack];
    event->item = duel_item_of(w->content, attack->item)->name;
    event->aim = duel_cell_names[attack->cell];
    return event;
}

static void meet(duel_world *w, const duel_fighter *attacker, duel_fighter *target,
                 const duel_action *attack, const duel_blow *blow)
{
    const duel_body *body = duel_body_of(w->content, target);
    duel_stance stance = duel_stance_at(target, w->log->tick);
    duel_contact contact = duel_contact_of(body, blow, stance.dodge);
    duel_contact undodged = duel_contact_of(body, blow, DUEL_CENTRE);
    bool dodged = undodged.parts && (!contact.parts || contact.glancing > undodged.glancing);
    target->uses[DUEL_SKILL_DODGE] += stance.dodge != DUEL_CENTRE;
    target->uses[DUEL_SKILL_BLOCK] += stance.block != DUEL_NONE;

    fray_duel_event *event =
        report_attack(w, contact.parts ? FRAY_DUEL_BLOW : FRAY_DUEL_MISS, attacker, target, attack);
    if (dodged)
        event_add(w->log, FRAY_EVENT_DODGE, attacker->seat, target->seat)->dodge_cause =
            duel_dodge_names[stance.dodge];
    if (!contact.parts) {
        event->reason = dodged ? "dodged" : "wide";
        return;
    }
    event->amount = blow->listed;
    event->bonus = blow->bonus;
    event->cramped = blow->cramped;
    event->glancing = contact.glancing;
    duel_harm harm = {.source = attacker->seat,
                      .part = random_part(w->dice, contact.parts),
                      .amount = contact.force,
                      .cause = duel_attack_names[blow->attack]};
    pass_through_layers(w, target, blow, stance, &harm);
    duel_hurt(w, target, &harm);
}

/* Who is caught is settled first, since a death may move a climber. */
static unsigned caught_in_sweep(const duel_world *w, const duel_fighter *attacker,
                                const duel_fighter *target, duel_band reach)
{
    unsigned caught = 0;
    for (int i = 0; i < w->count; i++) {
        const duel_fighter *other = &w->fighters[i];
        if (other != attacker && other != target && duel_stands(other) &&
            other->mount != target->seat && duel_band_between(w, target, other) <= reach)
            caught |= 1U << i;
    }
    return caught;
}

void duel_strike(duel_world *w, duel_fighter *attacker, const duel_action *attack)
{
    duel_fighter *target = &w->fighters[attack->target];
    const duel_item *weapon = duel_item_of(w->content, attack->item);
    duel_blow blow = duel_blow_of(w, attacker, target, attack->hand, attack->attack, attack->cell,
                                  duel_band_between(w, attacker, target));
    if (!duel_stands(target) || is_out_of_reach(duel_body_of(w->content, target), &blow)) {
        report_attack(w, FRAY_DUEL_MISS, attacker, target, attack)->reason =
            duel_stands(target) ? "out of reach" : "no target";
        return;
    }
    int skill = duel_skill_for(&w->content->tuning, weapon, attack->hand);
    if (skill != DUEL_NONE)
        attacker->uses[skill]++;
    unsigned caught =
        attack->attack == DUEL_SLASH ? caught_in_sweep(w, attacker, target, weapon->reach) : 0;
    meet(w, attacker, target, attack, &blow);
    for (; caught; caught &= caught - 1) {
        duel_fighter *other = &w->fighters[__builtin_ctz(caught)];
        blow.exposed = duel_exposed(w, attacker, other, DUEL_SLASH);
        meet(w, attacker, other, attack, &blow);
    }
}

int duel_fall_damage(const duel_world *w, const duel_fighter *climber)
{
    int height = duel_body_of(w->content, &w->fighters[climber->mount])->height;
    return most(0, height - climber->stats[DUEL_AGILITY]);
}

void duel_throw_off(duel_world *w, duel_fighter *climber)
{
    const duel_body *body = duel_body_of(w->content, climber);
    duel_harm fall = {.source = climber->mount,
                      .part = random_part(w->dice, body->legs ? body->legs : body->all),
                      .amount = duel_fall_damage(w, climber),
                      .cause = "fall"};
    duel_report(w, FRAY_DUEL_THROW, climber->mount, climber->seat)->amount =
        duel_body_of(w->content, &w->fighters[climber->mount])->height;
    duel_dismount(w, climber, DUEL_SWORD);
    climber->action = (duel_action){0};
    climber->stance = DUEL_STANDING;
    climber->waiting = false;
    duel_spend_turn(w, climber, 0);
    duel_hurt(w, climber, &fall);
}
