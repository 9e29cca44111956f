/* A campaign as a JSON document of named fields, with any battle that is on. Items, effects and the
 * like are saved by name, so a save outlasts changes to the content's order and figures. */
#pragma once

#include "campaign/tactics/campaign.h"

#include <jansson.h>

/* NULL if memory runs out. */
json_t *campaign_save(const campaign *c);

/* After a failure the campaign must be started or loaded again. */
bool campaign_load(campaign *c, const json_t *document, fray_error *error);

/* The battle alone, which must be on. What could be undone is not kept. */
json_t *skirmish_save(const skirmish *fight);
bool skirmish_load(skirmish *fight, const tactics_content *content, const json_t *document,
                   fray_error *error);
