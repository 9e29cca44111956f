/* The use key: clicks, and the uses that take time, which are shields, meals and bows. */
#pragma once

#include "realtime/picking.h"

/* As with carry_out, each of these three returns NULL or the reason for a refusal. */

/* One click as a client makes it: each hand in turn tries `on`, if that was found, then the air. */
const char *click_use(const world *w, fighter *f, block_hit on);

/* The same, on whatever is under the crosshair. */
const char *click_at_crosshair(const world *w, fighter *f);

/* What one hand's item does in the air. */
const char *use_item(const world *w, fighter *f, hand which);

/* A use key that is held down clicks again. */
void repeat_use(const world *w, fighter *f);

/* Ends any use, which looses a drawn bow. */
void let_go(const world *w, fighter *f);

/* Ends any use, and nothing comes of it. If the key stays down, it starts again. */
void stop_using(const world *w, fighter *f);

/* How long an item takes to eat, drink, draw fully or load. */
int use_ticks_of(const realtime_content *content, const item_stack *stack);

/* Until a thrown item's cooldown ends; 0 if it is ready, or is not thrown. */
int cooldown_left(const world *w, const fighter *f, const item_type *type);

void report_use(const world *w, const fighter *f, hand which, item_id item, fray_use_stage stage);

void use_tick(const world *w, fighter *f);
