/* The hero between battles, as the rules see it. */
#include "campaign/tactics/camp.h"

#include <string.h>

enum { MAX_REWARDED_LEVEL = 100 };

battle progress_hero_view(const tactics_content *content, const progress *p, battle_state *scratch)
{
    memset(scratch, 0, offsetof(battle_state, units));
    scratch->board.width = scratch->board.height = 1;
    memcpy(scratch->hero.slots, p->owned.slots, sizeof p->owned.slots);
    memcpy(scratch->hero.affinity, p->affinity, sizeof p->affinity);
    scratch->hero.held = p->owned.held;
    scratch->unit_count = 1;
    unit *hero = &scratch->units[HERO];
    *hero = (unit){.kind = NONE,
                   .health = p->health,
                   .base_max_health = content->rules.hero_health,
                   .blamed = NONE,
                   .base = content->rules.hero_stats};
    for (int level = 1; level < least(p->level, MAX_REWARDED_LEVEL); level++)
        stats_add(&hero->base, &content->campaign->per_level);
    for (size_t i = 0; i < content->campaign->trainings.count; i++)
        for (int point = 0; point < p->trained[i]; point++)
            stats_add(&hero->base, &content->campaign->trainings.items[i].stats);
    battle view = {.content = content, .state = scratch};
    battle_derive(&view);
    return view;
}

battle camp_hero_view(const campaign *c, battle_state *scratch)
{
    return progress_hero_view(c->content, &c->progress, scratch);
}
