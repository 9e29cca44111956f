/* The parts of an outlook (core/outlook.h) that the real-time rule sets share. */
#pragma once

#include "core/outlook.h"
#include "realtime/world.h"

/* The fighters in the first `named` seats are those that a command can name. */
void realtime_list_commands(const world *w, int seat, int named, command_list *list);

bool realtime_has_turn(const fray_match *match, int seat);
void realtime_observe(const fray_match *match, int seat, fray_observation *out);
bool realtime_item(const fray_match *match, int seat, size_t index, fray_item *out);
int realtime_effect(const fray_match *match, int seat, const char *name);
bool realtime_entity(const fray_match *match, size_t index, fray_entity *out);
const char *realtime_block(const fray_match *match, fray_cell at);

/* Queues the release of whatever keys a fighter's last controller left down. */
void release_all_keys(const world *w, int seat);
