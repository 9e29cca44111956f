#include "campaign/tactics/words/restage.h"

#include "tactics/board.h"

static void set_effect(battle *shown, unit *u, const fray_tactics_event *e)
{
    u->effects[TABLE_FIND(shown->content->effects, e->name)] =
        (effect_state){(uint8_t)e->amount, (uint8_t)e->turns, false};
    unit_derive(shown, u);
    unit_refresh(shown, u);
}

static void bring_in(battle *shown, const unit *newcomer, tile at)
{
    unit *u = &shown->state->units[newcomer->slot];
    shown->state->unit_count = (uint8_t)most(shown->state->unit_count, newcomer->slot + 1);
    *u = *newcomer;
    u->at = at;
    u->health = u->max_health;
}

static void forget_wind_up(unit *u)
{
    u->readied = 0;
    u->marked = (tile_set){{0}};
}

static void follow_source(battle *shown, unit *source, const fray_tactics_event *e)
{
    if (e->kind == FRAY_TACTICS_WIND_UP)
        source->readied = (uint8_t)(TABLE_FIND(shown->content->moves, e->name) + 1);
    else if (e->kind == FRAY_TACTICS_MARK)
        set_put(&source->marked, e->to, true);
    else if (e->kind == FRAY_TACTICS_ATTACK)
        forget_wind_up(source);
    else if (e->kind == FRAY_TACTICS_TURN_END)
        source->has_acted = true;
}

static void follow_target(battle *shown, const battle *after, const fray_event *e)
{
    unit *u = &shown->state->units[e->target];
    if (e->type == FRAY_EVENT_DAMAGE)
        u->health = most(1, (int)e->damage.health); /* it stays in view until its death is told */
    else if (e->type == FRAY_EVENT_HEAL)
        u->health = (int)e->heal.health;
    else if (e->type == FRAY_EVENT_DEATH)
        u->health = 0;
    else if (e->type != FRAY_EVENT_TACTICS)
        return;
    else if (e->tactics.kind == FRAY_TACTICS_MOVE)
        u->at = e->tactics.to;
    else if (e->tactics.kind == FRAY_TACTICS_EFFECT || e->tactics.kind == FRAY_TACTICS_EFFECT_END)
        set_effect(shown, u, &e->tactics);
    else if (e->tactics.kind == FRAY_TACTICS_SPAWN)
        bring_in(shown, &after->state->units[e->target], e->tactics.to);
    else if (e->tactics.kind == FRAY_TACTICS_TAME)
        u->enemy = false;
}

static void lay_tile(battle *shown, const battle *after, const fray_tactics_event *e)
{
    board_set(shown, e->to,
              (cell){.terrain = (uint8_t)TABLE_FIND(shown->content->terrain, e->name),
                     .color = after->state->board.cells[tile_index(e->to)].color});
}

static void spend_charge(battle_state *shown, tile at)
{
    for (int i = 0; i < shown->charge_count; i++) {
        if (same_tile(shown->charges[i].at, at)) {
            shown->charges[i] = shown->charges[--shown->charge_count];
            return;
        }
    }
}

void restage_event(battle *shown, const battle *after, const fray_event *e)
{
    if (e->target != FRAY_NOBODY)
        follow_target(shown, after, e);
    if (e->type == FRAY_EVENT_TACTICS && e->source != FRAY_NOBODY)
        follow_source(shown, &shown->state->units[e->source], &e->tactics);
    if (e->type == FRAY_EVENT_TACTICS && e->tactics.kind == FRAY_TACTICS_TILE)
        lay_tile(shown, after, &e->tactics);
    if (e->type == FRAY_EVENT_TACTICS && e->tactics.kind == FRAY_TACTICS_BLAST)
        spend_charge(shown->state, e->tactics.to);
    shown->state->board.occupied = (tile_set){{0}};
    shown->state->living_enemies = 0;
    FOR_EACH_UNIT(u, shown)
        if (unit_lives(u))
            unit_occupy(shown, u, true);
}
