#include "campaign/tactics/ground.h"

enum { CLEARING_STEPS = 2, TRIES_PER_TILE = 4 };

tile ground_pick(tile_set set, random_stream *dice)
{
    tile at = {0};
    for (int skip = random_below(dice, set_count(set)); skip >= 0; skip--)
        set_take(&set, &at);
    return at;
}

static tile_set flood(tile_set from, tile_set open)
{
    tile_set reached = {{0}};
    for (tile_set front = set_and(from, open); !set_is_empty(front);) {
        reached = set_or(reached, front);
        front = set_minus(set_and(set_spread(front, 1), open), reached);
    }
    return reached;
}

static tile_set places_joined_to(tile start, tile_set open, int size)
{
    return flood(places_touching(set_of_tile(start), size), places_inside(open, size));
}

/* Anyone can walk to every open tile, and a large creature can get next to each. Then nobody is
 * walled in, and there is no nook from which to shoot in safety. */
static bool is_joined_up(tile start, tile_set open)
{
    tile_set wide = places_joined_to(start, open, 2);
    wide = set_or(wide, set_moved_east(wide));
    wide = set_or(wide, set_moved_south(wide));
    return set_is_empty(set_minus(open, set_spread(wide, 1)));
}

typedef struct growth {
    ground *made;
    tile_set open; /* safe to walk on */
    tile_set bare;
    random_stream *dice;
} growth;

static bool try_tile(growth *g, const tactics_content *content, int terrain, tile at)
{
    uint32_t shunned = FLAG(TILE_OBSTACLE) | FLAG(TILE_PIT) | FLAG(TILE_HARMFUL);
    if (content->terrain.items[terrain].traits & shunned) {
        tile_set open = set_minus(g->open, set_of_tile(at));
        if (!is_joined_up(g->made->start, open))
            return false;
        g->open = open;
    }
    set_put(&g->bare, at, false);
    g->made->plan.terrain[tile_index(at)] = (uint8_t)terrain;
    return true;
}

static void scatter(growth *g, const tactics_content *content, const ground_feature *feature)
{
    int wanted = g->made->plan.width * g->made->plan.height * feature->percent / 100;
    tile_set patch = {{0}};
    for (int tries = wanted * TRIES_PER_TILE; wanted > 0 && tries > 0 && !set_is_empty(g->bare);
         tries--) {
        tile_set edge = set_and(set_spread(patch, 1), g->bare);
        if (set_is_empty(edge) || set_count(patch) >= feature->patch_size) {
            patch = (tile_set){{0}};
            edge = g->bare;
        }
        tile at = ground_pick(edge, g->dice);
        if (try_tile(g, content, feature->terrain, at)) {
            set_put(&patch, at, true);
            wanted--;
        }
    }
}

ground ground_grow(const tactics_content *content, const biome *land, int battle_index,
                   random_stream *dice)
{
    ground made = {.plan = {.width = least(land->side + battle_index, BOARD_SIDE),
                            .height = least(land->side + battle_index / 2, BOARD_SIDE)}};
    made.start = tile_at(0, made.plan.height / 2);
    tile_set all = set_of_box(0, 0, made.plan.width - 1, made.plan.height - 1);
    growth g = {&made, all, set_minus(all, set_spread(set_of_tile(made.start), CLEARING_STEPS)),
                dice};
    for (size_t i = 0; i < land->ground.count; i++)
        scatter(&g, content, &land->ground.items[i]);
    for (int size = 1; size <= 2; size++)
        made.places[size - 1] = places_joined_to(made.start, g.open, size);
    return made;
}
