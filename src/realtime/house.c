#include "realtime/house.h"

#include "realtime/block_updates.h"
#include "realtime/effects.h"
#include "realtime/inventory.h"

/* ---- Supplies ---- */

/* Whatever does not wear out is a supply. */
static void take_stock(const realtime_content *content, fighter *f)
{
    struct stock *stock = f->ledger.stock;
    memset(stock, 0, sizeof f->ledger.stock);
    for (const item_stack *stack = f->slots; stack < f->slots + SLOT_COUNT; stack++) {
        if (stack->item == NO_ITEM || type_of(content, stack)->durability > 0)
            continue;
        int i = 0;
        while (i < MAX_STOCK_KINDS && stock[i].count && !item_stacks_alike(&stock[i].sample, stack))
            i++;
        if (i < MAX_STOCK_KINDS)
            stock[i] = (struct stock){*stack, (uint16_t)(stock[i].count + stack->count)};
    }
}

void house_welcome(const world *w, fighter *f)
{
    bool spared = w->state->house.spares_the_unfed && !carries_ordinary_food(w->content, f);
    f->hunger.lowest_food = spared ? FOOD_TO_SPRINT : 0;
    take_stock(w->content, f);
    for (effect which = 0; which < EFFECT_COUNT; which++)
        take_dose(w->content, f, which, w->state->house.effects[which]);
}

void house_adopt(const world *w, const house_rules *rules)
{
    world_state *state = w->state;
    house_rules old = state->house;
    state->house = *rules;
    state->last_hit_tick = world_now(w);
    for (fighter *f = state->fighters; f < state->fighters + state->seats_used; f++) {
        if (!f->present)
            continue;
        for (effect which = 0; which < EFFECT_COUNT; which++)
            if (old.effects[which].level > 0)
                replace_effect(w->content, f, which, (dose){0});
        f->ledger = (ledger){0};
        house_welcome(w, f);
    }
}

/* Buckets are filled and emptied, not used up, so they are all handed in first. */
static void restock(const world *w, fighter *f)
{
    const struct stock *end = f->ledger.stock + MAX_STOCK_KINDS;
    bool lacking = false;
    for (const struct stock *s = f->ledger.stock; s < end && s->count; s++)
        lacking |= count_alike(f, &s->sample) < s->count;
    if (!lacking)
        return;
    for (item_stack *stack = f->slots; stack < f->slots + SLOT_COUNT; stack++)
        if (type_of(w->content, stack)->kind == ITEM_BUCKET)
            *stack = (item_stack){0};
    for (const struct stock *s = f->ledger.stock; s < end && s->count; s++)
        give_items(w->content, f, s->sample, s->count - count_alike(f, &s->sample));
    f->ledger.owed = (item_stack){0};
    world_report(w, FRAY_EVENT_RESTOCK, NULL, f);
}

void house_note_throw(const world *w, fighter *thrower, item_stack thrown)
{
    int ticks = w->state->house.wind_charge_return_ticks;
    ledger *l = &thrower->ledger;
    if (ticks == 0 || type_of(w->content, &thrown)->kind != ITEM_WIND_CHARGE)
        return;
    if (l->owed.count == 0)
        l->owed_tick = world_now(w) + ticks;
    thrown.count = (uint8_t)lesser(l->owed.count + 1, UINT8_MAX);
    l->owed = thrown;
}

static void pay_debt(const world *w, fighter *f)
{
    ledger *l = &f->ledger;
    if (world_now(w) < l->owed_tick)
        return;
    give_items(w->content, f, l->owed, l->owed.count);
    l->owed = (item_stack){0};
    world_report(w, FRAY_EVENT_RESTOCK, NULL, f);
}

/* ---- Blocks on loan ---- */

/* Lava that water has hardened is still the bot's to clear away. */
static bool still_stands(const world *w, const loan *l)
{
    const terrain *t = w->terrain;
    block_state there = terrain_in(t, l->at)->state;
    bool hardened = l->block == t->kinds[LAVA_KIND].state && there == t->kinds[OBSIDIAN_KIND].state;
    return (there == l->block || hardened) &&
           (changes_mark_at(&w->around->changes, l->at) & MARK_OWNER) == l->seat + 1;
}

static void drop_loan(surroundings *around, int index)
{
    around->loan_count--;
    memmove(&around->loans[index], &around->loans[index + 1],
            (size_t)(around->loan_count - index) * sizeof(loan));
}

/* Returns false if it must wait for the next tick. */
static bool take_back(const world *w, const loan *l)
{
    return !still_stands(w, l) ||
           set_block(w, l->at, &w->terrain->kinds[AIR_KIND],
                     (block_cause){"take-back", .by = &w->state->fighters[l->seat]});
}

void house_note_block(const world *w, const fighter *placer, cell at)
{
    surroundings *around = w->around;
    for (int i = around->loan_count - 1; i >= 0; i--)
        if (cells_match(around->loans[i].at, at))
            drop_loan(around, i);
    const block_kind *block = terrain_in(w->terrain, at);
    int ticks = block->medium <= MEDIUM_WEB ? w->state->house.take_back_ticks[block->medium] : 0;
    if (!placer->is_bot || ticks == 0)
        return;
    if (around->loan_count == MAX_LOANS) {
        take_back(w, &around->loans[0]);
        drop_loan(around, 0);
    }
    around->loans[around->loan_count++] =
        (loan){at, world_now(w) + ticks, seat_of(placer), block->state};
}

void house_see_off(const world *w, const fighter *f)
{
    surroundings *around = w->around;
    for (int i = around->loan_count - 1; i >= 0; i--) {
        if (around->loans[i].seat != seat_of(f))
            continue;
        if (still_stands(w, &around->loans[i]))
            set_block_unreported(w, around->loans[i].at, &w->terrain->kinds[AIR_KIND], 0);
        drop_loan(around, i);
    }
    changes_disown(&around->changes, seat_of(f));
}

/* ---- Hits ---- */

void house_note_hit(const world *w, const fighter *attacker, const fighter *victim, bool counts)
{
    const house_rules *house = &w->state->house;
    w->state->last_hit_tick = world_now(w);
    if (!counts || !(house->harmless || house->hits_to_win) || attacker->team == victim->team)
        return;
    int *hits = &w->state->fighters[seat_of(attacker)].ledger.hits;
    *hits = count_up(*hits);
    world_report(w, FRAY_EVENT_SCORE, attacker, victim)->hits = *hits;
}

int house_winner_on_hits(const world *w)
{
    const fighter *end = w->state->fighters + w->state->seats_used;
    int most = w->state->house.hits_to_win - 1;
    int leader = FRAY_NOBODY;
    for (const fighter *f = w->state->fighters; f < end; f++) {
        int hits = 0;
        for (const fighter *mate = w->state->fighters; mate < end; mate++)
            hits += mate->team == f->team ? mate->ledger.hits : 0;
        if (hits > most)
            leader = f->team;
        else if (hits == most && leader != f->team)
            leader = FRAY_NOBODY;
        most = hits > most ? hits : most;
    }
    return leader;
}

void house_tick(const world *w)
{
    world_state *state = w->state;
    surroundings *around = w->around;
    for (int i = around->loan_count - 1; i >= 0; i--)
        if (world_now(w) >= around->loans[i].due_tick && take_back(w, &around->loans[i]))
            drop_loan(around, i);
    int wait = state->house.restock_ticks;
    bool quiet = wait > 0 && world_now(w) - state->last_hit_tick >= wait;
    if (quiet)
        state->last_hit_tick = world_now(w);
    for (fighter *f = state->fighters; f < state->fighters + state->seats_used; f++) {
        if (quiet && is_alive(f))
            restock(w, f);
        if (f->ledger.owed.count > 0 && is_alive(f))
            pay_debt(w, f);
    }
}
