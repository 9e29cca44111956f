#include "campaign/tactics/encounter.h"

#include "campaign/tactics/camp.h"
#include "tactics/damage.h"

enum { NEAREST_ENEMY_STEPS = 4 };

uint64_t encounter_seed(const progress *p)
{
    uint64_t stage = ((uint64_t)p->cycle * MAX_BIOMES + p->biome) * MAX_BATTLES + p->battle;
    return fray_derive_seed(fray_derive_seed(p->seed, stage), p->defeats);
}

typedef struct gathering {
    const campaign *c;
    encounter *met;
    tile_set taken;
    random_stream dice;
    bool crowded; /* someone has found no room */
} gathering;

static int raised_by_cycle(const campaign *c, int figure)
{
    return percent_of(figure, 100 + c->progress.cycle * c->content->campaign->percent_per_cycle);
}

static attendee toughened(const campaign *c, int kind, toughening extra)
{
    const creature_type *type = &c->content->creatures.items[kind];
    int health = raised_by_cycle(c, percent_of(type->health, extra.health_percent));
    int attack = raised_by_cycle(c, type->perk.stats.of[STAT_ATTACK] + extra.attack);
    return (attendee){
        kind, .health = within(health, 1, MAX_HEALTH), .attack = within(attack, 1, MAX_STAT),
        .defense = within(type->perk.stats.of[STAT_DEFENSE] + extra.defense, 0, MAX_STAT)};
}

attendee encounter_ally(const campaign *c, int index)
{
    return toughened(c, c->progress.owned.party[index], campaign_tier(c)->extra);
}

/* Somewhere in `wanted` if there is room there, else anywhere. */
static void bring(gathering *g, attendee one, bool enemy, tile_set wanted)
{
    int size = g->c->content->creatures.items[one.kind].size;
    tile_set free = set_minus(g->met->ground.places[size - 1], places_touching(g->taken, size));
    g->crowded |= set_is_empty(free);
    if (g->crowded)
        return;
    one.enemy = enemy;
    one.at = ground_pick(sets_meet(free, wanted) ? set_and(free, wanted) : free, &g->dice);
    g->taken = set_or(g->taken, body_tiles(one.at, size));
    g->met->creatures[g->met->count++] = one;
}

static tile_set east_of(int x)
{
    return set_of_box(x, 0, BOARD_SIDE, BOARD_SIDE);
}

/* A biome's first battle has its first two kinds. Each later one brings in more, and is sure to
 * have the newest. */
static void bring_enemies(gathering *g, toughening extra)
{
    const campaign_content *tables = g->c->content->campaign;
    const biome *land = campaign_biome(g->c);
    int index = g->c->progress.battle;
    int all_kinds = (int)land->enemies.count;
    int kinds =
        least(all_kinds, 2 + (all_kinds - 2) * index / most(1, tables->battles_per_biome - 2));
    int count = campaign_tier(g->c)->enemy_count + index / tables->battles_per_enemy;
    tile_set far = east_of(most(NEAREST_ENEMY_STEPS, g->met->ground.plan.width / 3));
    for (int i = 0; i < least(count, tables->max_enemies); i++) {
        int pick = i < least(2, kinds) ? kinds - 1 - i : random_below(&g->dice, kinds);
        bring(g, toughened(g->c, land->enemies.items[pick], extra), true, far);
    }
}

static void bring_boss(gathering *g)
{
    const biome *land = campaign_biome(g->c);
    const biome *measure = campaign_tier(g->c);
    const board_plan *plan = &g->met->ground.plan;
    tile_set lair = set_of_square(tile_at(plan->width * 2 / 3, plan->height / 2), 1);
    bring(g, toughened(g->c, land->boss, measure->boss_extra), true, lair);
    for (size_t i = 0; i < land->escorts.count; i++)
        bring(g, toughened(g->c, land->escorts.items[i], measure->escort_extra), true,
              east_of(plan->width / 2));
}

/* Only while there is room in the party, so that the hero is never made to kill one. */
static void bring_animal(gathering *g, toughening extra)
{
    const biome *land = campaign_biome(g->c);
    battle_state scratch;
    battle view = camp_hero_view(g->c, &scratch);
    if (land->animals.count == 0 || g->c->progress.wins == 0 ||
        g->c->progress.owned.party_size >=
            least(hero_of(&view)->stats.of[STAT_PARTY_SIZE], MAX_PARTY) ||
        random_below(&g->dice, 100) >= g->c->content->campaign->animal_percent)
        return;
    int kind = land->animals.items[random_below(&g->dice, (int)land->animals.count)];
    bring(g, toughened(g->c, kind, extra), true, east_of(NEAREST_ENEMY_STEPS));
}

static reinforcement summoned_in(const campaign *c)
{
    toughening extra = campaign_tier(c)->extra;
    int attack = extra.attack > 0 ? raised_by_cycle(c, extra.attack) : extra.attack;
    return (reinforcement){least(raised_by_cycle(c, extra.health_percent) - 100, MAX_STAT),
                           least(attack, MAX_STAT)};
}

/* Returns whether everyone found room on a board of that land. */
static bool gather(const campaign *c, const biome *land, encounter *met)
{
    const campaign_content *tables = c->content->campaign;
    const progress *p = &c->progress;
    const biome *measure = campaign_tier(c);
    int bounty = campaign_is_at_boss(c) ? tables->boss_emeralds : 0;
    *met = (encounter){.prize = measure->emeralds + bounty, .summoned = summoned_in(c)};
    gathering g = {c, met, .dice = random_stream_of(encounter_seed(p), STREAM_ENCOUNTER)};
    met->ground = ground_grow(c->content, land, p->battle, &g.dice);
    g.taken = set_of_tile(met->ground.start);

    toughening extra = measure->extra;
    extra.health_percent =
        percent_of(extra.health_percent, 100 + p->battle * tables->health_percent_per_battle);
    for (int i = 0; i < p->owned.party_size; i++)
        bring(&g, encounter_ally(c, i), false, set_of_square(met->ground.start, 1));
    if (campaign_is_at_boss(c)) {
        bring_boss(&g);
    } else {
        bring_enemies(&g, extra);
        bring_animal(&g, measure->extra);
    }
    return !g.crowded;
}

/* An ally that stayed away would be lost, and a boss would be beaten unseen. So a board that is too
 * cramped gives way to the largest, bare one, which holds as many as the content can ask for. */
encounter encounter_next(const campaign *c)
{
    encounter met;
    if (!gather(c, campaign_biome(c), &met))
        gather(c, &(biome){.side = BOARD_SIDE}, &met);
    return met;
}
