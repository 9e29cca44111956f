/* Abilities that change the board, or bring something onto it. */
#include "tactics/area.h"
#include "tactics/board.h"

static bool shuts_out(const battle *b, const ability *self)
{
    return b->content->terrain.items[self->terrain].traits & (FLAG(TILE_OBSTACLE) | FLAG(TILE_PIT));
}

static tile_set tiles_open_to(const battle *b, const ability *self)
{
    const board *ground = &b->state->board;
    tile_set open = ground->with[self->onto];
    return shuts_out(b, self) || self->others ? set_minus(open, ground->occupied) : open;
}

/* Nothing is put where it would wall anyone in, since then a battle could never end. */
static bool can_go_on(const battle *b, const ability *self, tile at)
{
    tile_set open = tiles_open_to(b, self);
    return set_has(&open, at) && !(shuts_out(b, self) && board_would_split(b, at));
}

static const char *place_refusal(const battle *b, const ability *self, tile at)
{
    return self->area != AREA_TARGET || can_go_on(b, self, at) ? NULL : "that cannot go there";
}

static bool put_down(battle *b, const ability *self, const strike *s, tile at)
{
    if (battle_is_spent(b) || !can_go_on(b, self, at))
        return false;
    board_set(b, at,
              (cell){(uint8_t)self->terrain, (uint8_t)self->turns, (uint8_t)s->extra_levels,
                     s->item ? s->item->color : 0});
    unit *standing = unit_on(b, at);
    if (standing && s->item)
        board_touch(b, standing, set_of_tile(at), ON_ENTER, 0);
    return true;
}

static void place_tiles(battle *b, const ability *self, strike *s)
{
    tile_set choices = set_and(area_tiles(b, self, s), tiles_open_to(b, self));
    if (b->rehearsal && !self->count)
        b->rehearsal->area = set_or(b->rehearsal->area, choices);
    tile at;
    for (int placed = 0; !self->count || placed < self->count; placed += put_down(b, self, s, at))
        if (!(self->count ? battle_pick_tile(b, &choices, &at) : set_take(&choices, &at)))
            break;
}

static const char *clear_refusal(const battle *b, const ability *self, tile at)
{
    return board_has(b, at, self->onto) ? NULL : "there is nothing there that it can break";
}

static void clear(battle *b, const ability *self, strike *s)
{
    tile_set cleared = set_and(area_tiles(b, self, s), b->state->board.with[self->onto]);
    for (tile at; set_take(&cleared, &at);)
        board_set(b, at, (cell){.terrain = FLOOR});
}

static const char *light_refusal(const battle *b, const ability *self, tile at)
{
    (void)self;
    if (b->state->charge_count == MAX_CHARGES)
        return "too many are lit already";
    tile_set footing = board_footing(b, NULL);
    return set_has(&footing, at) ? NULL : "that cannot go there";
}

/* The item's abilities on `expire` follow as the round ends. */
static void light(battle *b, const ability *self, strike *s)
{
    if (s->item && !light_refusal(b, self, s->at))
        b->state->charges[b->state->charge_count++] = (charge){s->item->item, s->at};
}

static tile_set places_for_newcomer(const battle *b, const ability *self)
{
    const board *ground = &b->state->board;
    tile_set free = set_minus(board_footing(b, NULL), ground->occupied);
    free = set_minus(free, ground->with[TILE_HARMFUL]);
    return places_inside(free, b->content->creatures.items[self->creature].size);
}

static const char *summon_refusal(const battle *b, const ability *self, tile at)
{
    tile_set free = places_for_newcomer(b, self);
    if (hero_party_is_full(b) || !unit_can_be_summoned(b))
        return "the party is full";
    return self->area != AREA_TARGET || set_has(&free, at) ? NULL : "that tile is blocked";
}

/* On the owner's side, or from a tile, as an enemy. If the area is full it comes beside it. */
static void summon(battle *b, const ability *self, strike *s)
{
    tile_set area = area_tiles(b, self, s);
    bool enemy = !s->source || s->source->enemy;
    for (int i = 0; i < most(1, self->count) && (enemy || !hero_party_is_full(b)); i++) {
        tile_set free = places_for_newcomer(b, self);
        tile_set choices = set_and(sets_meet(area, free) ? area : set_spread(area, 2), free);
        tile at;
        if (battle_pick_tile(b, &choices, &at))
            unit_summon(b, s->source, self->creature, enemy, at);
    }
}

const ability_kind ground_kinds[] = {
    {"place", ON_SETTLE, .keys = {"tile", "turns", "onto"}, .run = place_tiles, .takes_area = true,
     .refusal = place_refusal},
    {"clear", ON_SETTLE, .keys = {"onto"}, .run = clear, .takes_area = true,
     .refusal = clear_refusal},
    {"light", ON_HIT, .run = light, .refusal = light_refusal},
    {"summon", ON_SETTLE, .keys = {"creature"}, .run = summon, .takes_area = true,
     .refusal = summon_refusal},
    {0},
};
