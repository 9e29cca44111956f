/* The tactics campaign, for any front end. It alternates between a camp (camp.h) and a battle. A
 * front end reads `progress` and `fight`, changes them only through these calls, and saves after
 * each one that succeeds (save.h). */
#pragma once

#include "campaign/tactics/progress.h"
#include "campaign/tactics/skirmish.h"

typedef struct campaign {
    const tactics_content *content;
    progress progress;
    skirmish fight; /* the battle that is on; after it, its end, until the next one or a load */

    reader reader; /* for the scenarios that it writes */
    region memory;
} campaign;

/* `content` must outlive it. It has yet to be started or loaded. */
campaign *campaign_new(const fray_content *content, fray_error *error);

/* The same, without reading the content again. `model` must outlive it. NULL if memory runs out. */
campaign *campaign_new_like(const campaign *model);
void campaign_free(campaign *c);

/* In camp, before the first battle. */
void campaign_start(campaign *c, uint64_t seed);

/* Leaves camp for the next battle. A prize that has not been picked is a FRAY_REFUSED. */
bool campaign_march(campaign *c, fray_error *error);

/* skirmish_act. If that decides the battle, the hero is in camp afterwards. */
bool campaign_act(campaign *c, action wanted);

/* Gives up the battle that is on, which counts as a defeat. */
void campaign_retreat(campaign *c);

/* The start of the battle that is on, or next, as the text of a scenario, and the seed that it is
 * played with. Release the text with free(). NULL if memory runs out. */
char *campaign_scenario(const campaign *c, uint64_t *seed);

static inline const biome *campaign_biome(const campaign *c)
{
    return &c->content->campaign->biomes.items[c->progress.biome];
}

/* The biome whose figures, prizes and prices apply. In New Game+ that is always the last. */
static inline int campaign_tier_index(const campaign *c)
{
    return c->progress.cycle ? (int)c->content->campaign->biomes.count - 1 : c->progress.biome;
}

static inline const biome *campaign_tier(const campaign *c)
{
    return &c->content->campaign->biomes.items[campaign_tier_index(c)];
}

static inline bool campaign_is_at_boss(const campaign *c)
{
    return c->progress.battle == c->content->campaign->battles_per_biome - 1;
}
