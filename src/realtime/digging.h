/* Breaking a block by hand or with a tool. Nothing drops. */
#pragma once

#include "realtime/world.h"

/* Any other digs as a bare hand does. */
static inline bool tool_suits(const item_type *type, const block_kind *block)
{
    return type->tool != TOOL_NONE && type->tool == block->type->tool;
}

/* The share of a block that one tick's digging with `tool` breaks, as the fighter stands now. */
float dig_rate(const world *w, const fighter *f, const item_stack *tool, const block_kind *block);

/* These two return NULL, or the reason for a refusal. Reach and sight are the caller's to check.
 * To start on the block that is being dug changes nothing. */
const char *start_digging(const world *w, fighter *f, cell at);

/* A client's word that it has broken the block. */
const char *finish_digging(const world *w, fighter *f, cell at);

void stop_digging(const world *w, fighter *f);

void dig_tick(const world *w, fighter *f);
