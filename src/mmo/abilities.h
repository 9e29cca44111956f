/* Heavy Strike, Dash and Guard: their triggers and cooldowns. */
#pragma once

#include "mmo/layer.h"

/* The command hook. Beside COMMAND_ABILITY, it takes swapping hands with a melee weapon held for
 * Heavy Strike, two presses of sneak for Dash, and any use while sneaking for Guard. */
const char *mmo_carry_out(const world *w, fighter *actor, const command *order);

/* NULL if the ability is the player's to use here, cooldown apart; otherwise why it is not. */
const char *mmo_ability_barred(const world *w, const fighter *f, mmo_ability which);

/* 0 when it is ready. */
int mmo_cooldown_left(const world *w, const fighter *f, mmo_ability which);

/* Whether a Heavy Strike is primed, or a Guard is up. */
static inline bool mmo_ability_is_active(const world *w, const fighter *f, mmo_ability which)
{
    return world_now(w) < mmo_seat_of(w, f)->lapse_ticks[which] &&
           mmo_ability_is_on(mmo_settings_of(w), which);
}

/* Starts the time in which a combo can be completed. */
void mmo_open_combo(const world *w, const fighter *f, mmo_combo which);

void mmo_abilities_tick(const world *w, const fighter *player);

/* As command_parse, with `ability NAME` too. */
bool mmo_command_parse(const cast *fighters, const char *words, command *out, fray_error *error);
