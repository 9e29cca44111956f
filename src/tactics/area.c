#include "tactics/area.h"

#include "tactics/board.h"

/* From `from`, which is left out, for `length` tiles or until an obstacle. */
static tile_set ray(const battle *b, tile from, tile step, int length)
{
    tile_set tiles = {{0}};
    tile at = tile_plus(from, step);
    for (int i = 0; i < least(length, BOARD_SIDE); i++, at = tile_plus(at, step)) {
        if (!board_contains(b, at) || board_has(b, at, TILE_OBSTACLE))
            break;
        set_put(&tiles, at, true);
    }
    return tiles;
}

static bool is_foe(const strike *s, const unit *u)
{
    /* A tile is on the hero's side. */
    return u->enemy != (s->source && s->source->enemy);
}

static tile_set ray_to_first_foe(const battle *b, const strike *s, tile step)
{
    int length = 1;
    for (tile at = tile_plus(s->from, step); length < BOARD_SIDE; at = tile_plus(at, step)) {
        const unit *u = unit_on(b, at);
        if (u && is_foe(s, u))
            break;
        length++;
    }
    return ray(b, s->from, step, length);
}

static tile_set fan(const battle *b, const strike *s)
{
    tile ahead = direction_of(s->from, s->at);
    tile left = direction_of(tile_at(0, 0), tile_at(ahead.x + ahead.y, ahead.y - ahead.x));
    tile right = direction_of(tile_at(0, 0), tile_at(ahead.x - ahead.y, ahead.y + ahead.x));
    return set_or(ray_to_first_foe(b, s, left), ray_to_first_foe(b, s, right));
}

/* Rows 3, 5, 7... wide. On a diagonal, each row bends round the corner. */
static tile_set cone(const strike *s, int depth)
{
    tile ahead = direction_of(s->from, s->at);
    tile_set tiles = {{0}};
    tile_set rest = set_minus(set_of_square(s->from, depth), set_of_tile(s->from));
    for (tile at; set_take(&rest, &at);) {
        int dx = at.x - s->from.x;
        int dy = at.y - s->from.y;
        set_put(&tiles, at, dx * ahead.x + dy * ahead.y >= abs(dx * ahead.y - dy * ahead.x));
    }
    return tiles;
}

static tile_set around_self(const strike *s, int radius)
{
    int size = s->source ? s->source->size : 1;
    tile at = size > 1 ? s->source->at : s->from;
    return set_of_box(at.x - radius, at.y - radius, at.x + size - 1 + radius,
                      at.y + size - 1 + radius);
}

static tile_set shape_tiles(const battle *b, const ability *self, const strike *s)
{
    tile ahead = direction_of(s->from, s->at);
    switch (self->area) {
    case AREA_SELF:
        return around_self(s, 0);
    case AREA_AROUND_TARGET:
        return set_of_square(s->at, self->radius);
    case AREA_AROUND_SELF:
        return around_self(s, self->radius);
    case AREA_NEAR_TARGET:
        return set_spread(set_of_tile(s->at), self->radius);
    case AREA_NEAR_SELF:
        return set_spread(around_self(s, 0), self->radius);
    case AREA_BESIDE:
        return set_or(set_of_square(s->at, self->radius), around_self(s, self->radius));
    case AREA_LINE:
        return set_or(set_of_tile(s->at), ray(b, s->at, ahead, self->radius));
    case AREA_PATH:
        return ray(b, s->from, ahead, gap_between(s->from, s->at));
    case AREA_FAN:
        return fan(b, s);
    case AREA_CONE:
        return cone(s, self->radius);
    case AREA_MARKED:
        return s->marked ? *s->marked : set_of_tile(s->at);
    case AREA_BOARD:
        return b->state->board.inside;
    default:
        return set_of_tile(s->at);
    }
}

tile_set area_tiles(const battle *b, const ability *self, const strike *s)
{
    return set_and(shape_tiles(b, self, s), b->state->board.inside);
}

tile area_centre(const ability *self, const strike *s)
{
    bool of_target = self->area == AREA_AROUND_TARGET || self->area == AREA_NEAR_TARGET ||
                     self->area == AREA_BESIDE;
    return of_target ? s->at : s->from;
}

bool area_suits(const ability *self, const unit *u)
{
    return (!self->families || (self->families & u->families)) &&
           (self->against == NONE || u->effects[self->against].level > 0);
}

/* Of those besides the target and the source. Only `everyone` takes in the source. */
static bool is_bystander(const ability *self, const strike *s, const unit *u)
{
    if (!unit_lives(u) || u == s->target || !area_suits(self, u))
        return false;
    return self->side == VICTIMS_EVERYONE ||
           (u != s->source && is_foe(s, u) == (self->side == VICTIMS_FOES));
}

static int steps_to(tile from, const unit *u)
{
    return steps_between(from, unit_tile_nearest(u, from));
}

static int chain(const battle *b, const ability *self, const strike *s, unit **victims)
{
    uint32_t struck = 0;
    int count = 0;
    for (tile from = s->at; !self->count || count < self->count;) {
        unit *next = NULL;
        int lowest_rank = 0;
        FOR_EACH_UNIT(u, b) {
            int steps = steps_to(from, u);
            bool preferred = self->prefer != NO_STAT && unit_is(u, self->prefer);
            int rank = steps + (preferred ? 0 : 2 * BOARD_SIDE);
            if (steps <= self->radius && !(struck & FLAG(u->slot)) && is_bystander(self, s, u) &&
                (!next || rank < lowest_rank)) {
                next = u;
                lowest_rank = rank;
            }
        }
        if (!next)
            break;
        victims[count++] = next;
        struck |= FLAG(next->slot);
        from = unit_tile_nearest(next, from);
    }
    return count;
}

static int bystanders(const battle *b, const ability *self, const strike *s, unit **victims)
{
    tile_set tiles = area_tiles(b, self, s);
    if (b->rehearsal && self->area != AREA_BOARD)
        b->rehearsal->area = set_or(b->rehearsal->area, tiles);
    tile centre = area_centre(self, s);
    int count = 0;
    FOR_EACH_UNIT(u, b) {
        if (!is_bystander(self, s, u) || !sets_meet(tiles, unit_tiles(u)))
            continue;
        int i = count++;
        for (; i > 0 && steps_to(centre, victims[i - 1]) > steps_to(centre, u); i--)
            victims[i] = victims[i - 1];
        victims[i] = u;
    }
    return self->count ? least(count, self->count) : count;
}

int area_victims(const battle *b, const ability *self, const strike *s, unit *victims[MAX_UNITS])
{
    bool single = self->area == AREA_TARGET || self->area == AREA_SELF;
    unit *first = self->area == AREA_SELF ? s->source : s->target;
    /* A foe that was struck is in every area of that blow, even if it has been pushed since. */
    bool on_side =
        single || self->side == VICTIMS_EVERYONE ||
        (first && first != s->source && is_foe(s, first) == (self->side == VICTIMS_FOES));
    int count = 0;
    if (first && on_side && !self->others && unit_lives(first) && area_suits(self, first))
        victims[count++] = first;
    if (single)
        return count;
    return count + (self->area == AREA_CHAIN ? chain : bystanders)(b, self, s, victims + count);
}
