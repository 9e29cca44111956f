#include "tactics/hero/hunch.h"

#include "tactics/board.h"
#include "tactics/hero/footwork.h"

uint32_t hunch_observe(hunch *h, const battle *b)
{
    uint32_t hidden = 0;
    FOR_EACH_ENEMY(u, b) {
        if (unit_is_concealed(b, u) && !hero_sees(b, u)) {
            hidden |= FLAG(u->slot);
        } else {
            h->ever_seen |= FLAG(u->slot);
            h->last_seen[u->slot] = u->at;
        }
    }
    if (!hidden)
        h->searched = (tile_set){{0}};
    return hidden;
}

static tile_set hiding_places(const battle *b, const unit *u, tile_set in_view)
{
    const board *ground = &b->state->board;
    tile_set cover = unit_is(u, STAT_INVISIBLE) ? board_footing(b, u) : ground->with[TILE_COVER];
    return places_inside(set_minus(cover, set_or(ground->occupied, in_view)), u->size);
}

void hunch_apply(hunch *h, uint32_t hidden, battle *b)
{
    tile here = hero_of(b)->at;
    tile_set in_view = set_of_square(here, 1);
    h->searched = set_or(h->searched, in_view);
    FOR_EACH_UNIT(u, b)
        if (hidden & FLAG(u->slot))
            unit_occupy(b, u, false);
    FOR_EACH_UNIT(u, b) {
        if (!(hidden & FLAG(u->slot)))
            continue;
        tile_set places = hiding_places(b, u, h->searched);
        if (set_is_empty(places)) {
            h->searched = in_view;
            places = hiding_places(b, u, in_view);
        }
        /* The guesses for others may have taken all the room for a large one. */
        if (set_is_empty(places))
            places =
                places_inside(set_minus(board_footing(b, u), b->state->board.occupied), u->size);
        bool seen = h->ever_seen & FLAG(u->slot);
        u->at = tile_nearest_in(places, seen ? h->last_seen[u->slot] : here);
        unit_occupy(b, u, true);
        /* Keeping to a guess until it is searched stops the hero from dithering between two. */
        h->ever_seen |= FLAG(u->slot);
        h->last_seen[u->slot] = u->at;
    }
}
