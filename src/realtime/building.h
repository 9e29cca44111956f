/* Using items on blocks: placing blocks and crystals, charging anchors, and buckets. */
#pragma once

#include "realtime/world.h"

/* Refusals that callers tell apart by address. The first leaves the click to the next taker. */
extern const char nothing_to_use[];
extern const char hands_are_busy[];

/* Each returns NULL, or the reason for a refusal. Reach and sight are the caller's to check. */
const char *use_on_block(const world *w, fighter *f, hand which, cell at, block_face face);
const char *use_bucket(const world *w, fighter *f, hand which);

/* ---- Questions, which change nothing ---- */

/* False when no click of this fighter's could do anything to a block. */
bool could_use_a_block(const world *w, const fighter *f);

/* Why a block cannot go in a cell, or a crystal on `base`; NULL if it can. */
const char *why_not_block(const world *w, cell at, const block_kind *kind);
const char *why_not_crystal(const world *w, cell base);
