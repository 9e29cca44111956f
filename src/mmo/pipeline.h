/* The damage pipeline: the one function through which all damage passes under the MMO rules. */
#pragma once

#include "mmo/layer.h"
#include "realtime/damage.h"

/* The hurt hook. World rules judge every blow that has an attacker. Melee and arrows then take the
 * steps of docs/mmo.md, and all else goes by the game's own rules. */
hurt_outcome mmo_hurt(const world *w, fighter *victim, const blow *hit);

/* The one of `rules` that keeps this attacker from this victim, or 0. */
mmo_world_rule mmo_rule_against(const world *w, unsigned rules, const fighter *attacker,
                                const fighter *victim);
