#include "tactics/hero/controller.h"

#include "tactics/paths.h"

void hero_mind_wake(hero_mind *mind, uint64_t seed)
{
    *mind = (hero_mind){random_stream_of(seed, 1)};
}

action hero_decide(const battle *b, const hero_tuning *tuning, hero_mind *mind)
{
    (void)tuning, (void)mind;
    tile_set targets = set_and(action_targets(b, VERB_ATTACK, NONE), b->state->board.occupied);
    tile at;
    if (set_take(&targets, &at))
        return (action){VERB_ATTACK, HERO, .at = at};
    tile_set beside = {{0}};
    FOR_EACH_UNIT(u, b)
        if (u->enemy && unit_lives(u))
            beside = set_or(beside, set_spread(unit_tiles(u), 1));
    path way = path_towards(b, hero_of(b), beside);
    return way.length > 0 ? (action){VERB_MOVE, HERO, .at = way.steps[way.length - 1]}
                          : (action){.verb = VERB_END};
}
