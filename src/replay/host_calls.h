/* The calls of pvp/host.h as a replay's commands, and back. Each _json is NULL if memory runs out.
 */
#pragma once

#include "pvp/host.h"

#include <jansson.h>

/* No call of the engine's: it tells the narrator and the coach to begin. */
#define START_FIGHT_VERB "start-fight"

json_t *host_join_json(const fray_match *match, const pvp_guest *guest);
json_t *host_leave_json(int seat);
json_t *host_set_skill_json(int seat, double skill);
json_t *host_hold_bots_json(bool held);
json_t *host_give_kit_json(const fray_match *match, int seat, const kit *given);
json_t *host_set_house_rules_json(const house_rules *rules);
json_t *host_change_mode_json(const fray_match *match, int seat, const bot_mode *old,
                              const pvp_guest *guest);

/* Any of those, or a fighter's command. Returns false, having done nothing, if it is not one or
 * holds what no host could have given. */
bool host_call_apply(fray_match *match, const char *verb, json_t *call);
