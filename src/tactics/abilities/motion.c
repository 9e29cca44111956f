/* Abilities that move units. */
#include "tactics/area.h"
#include "tactics/board.h"
#include "tactics/movement.h"

/* Outwards from the area's centre. Whoever is on the centre goes the way that the blow did. */
static tile push_direction(const ability *self, const strike *s, const unit *victim)
{
    bool along_blow = victim == s->target || self->area == AREA_LINE || self->area == AREA_PATH;
    if (along_blow)
        return direction_of(s->from, s->at);
    tile centre = area_centre(self, s);
    return direction_of(centre, unit_tile_nearest(victim, centre));
}

/* From the outside in, so that each makes room for the next. */
static void push(battle *b, const ability *self, strike *s)
{
    unit *victims[MAX_UNITS];
    int collision = self->collision == NONE ? self->distance * b->content->rules.collision_per_tile
                                            : self->collision;
    for (int i = area_victims(b, self, s, victims) - 1; i >= 0; i--)
        unit_shove(b, s->source, victims[i],
                   (shove){push_direction(self, s, victims[i]), self->distance, collision, "push"});
}

/* Towards the area's centre, and no further than next to it. */
static void pull(battle *b, const ability *self, strike *s, unit *victim)
{
    tile centre = area_centre(self, s);
    for (int step = 0; step < self->distance && unit_lives(victim); step++) {
        tile nearest = unit_tile_nearest(victim, centre);
        if (gap_between(nearest, centre) > 1)
            unit_shove(b, s->source, victim, (shove){direction_of(nearest, centre), 1, 0, "pull"});
    }
}

static bool has_room(const battle *b, const unit *u, tile at)
{
    tile_set free = places_free_for(b, u);
    return u && unit_lives(u) && set_has(&free, at);
}

static const char *teleport_refusal(const battle *b, const ability *self, tile at)
{
    (void)self;
    return has_room(b, hero_of(b), at) && !unit_on(b, at) ? NULL : "that tile is blocked";
}

static void teleport(battle *b, const ability *self, strike *s)
{
    (void)self;
    if (s->source && has_room(b, s->source, s->at))
        unit_leap(b, s->source, s->at, "teleport");
}

/* To where the target stood, or else just past it, or else as near to it as there is room. */
static void dash(battle *b, const ability *self, strike *s)
{
    (void)self;
    if (!s->source)
        return;
    tile ahead = direction_of(s->from, s->at);
    tile at = s->at;
    if (!has_room(b, s->source, at))
        at = tile_plus(at, ahead);
    for (int back = gap_between(s->from, at); back > 0; back--) {
        if (has_room(b, s->source, at)) {
            unit_leap(b, s->source, at, "dash");
            return;
        }
        at = tile_at(at.x - ahead.x, at.y - ahead.y);
    }
}

/* To a safe tile at random, clear of where it was. */
static void blink(battle *b, const ability *self, strike *s, unit *victim)
{
    (void)s;
    tile_set here = set_of_tile(victim->at);
    tile_set choices = set_minus(set_spread(here, self->distance), set_of_square(victim->at, 1));
    choices = set_and(choices, places_free_for(b, victim));
    choices = set_minus(choices, places_touching(board_hazards(b, victim), victim->size));
    tile to;
    if (battle_pick_tile(b, &choices, &to))
        unit_leap(b, victim, to, "teleport");
}

const ability_kind motion_kinds[] = {
    {"push", ON_SHOVE, .keys = {"distance", "collision"}, .run = push, .takes_area = true},
    {"pull", ON_SHOVE, .keys = {"distance"}, .each = pull},
    {"teleport", ON_HIT, .run = teleport, .refusal = teleport_refusal},
    {"dash", ON_SETTLE, .run = dash},
    {"blink", ON_STRUCK, .keys = {"distance"}, .each = blink},
    {0},
};
