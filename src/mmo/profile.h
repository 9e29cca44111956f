/* A fighter's stats, resolved from their sources and cached. */
#pragma once

#include "mmo/layer.h"
#include "mmo/provider.h"

/* With `weapon` in the main hand. It is valid until the next call for the same fighter. */
const mmo_profile *mmo_profile_with(const world *w, const fighter *f, const item_stack *weapon);

static inline const mmo_profile *mmo_profile_of(const world *w, const fighter *f)
{
    return mmo_profile_with(w, f, held_stack(f));
}

/* A copy to show, with its traits in words. */
mmo_sheet mmo_sheet_for(const world *w, const fighter *f);

/* After a change of level or settings: drops the cache and sets the maximum health. Health is cut
 * to fit, and never raised. */
void mmo_refresh_profile(const world *w, fighter *f);

/* All zeros for NEUTRAL, and for an identity that is switched off. */
const mmo_identity_traits *mmo_traits_of(const mmo_settings *settings, mmo_identity identity);

const mmo_attributes *mmo_attributes_of(const mmo_settings *settings, const mmo_seat *seat);
bool mmo_is_melee_weapon(const item_type *type);
bool mmo_has_shield(const world *w, const fighter *f);
