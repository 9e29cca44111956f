/* Which tiles and which units an ability reaches. */
#pragma once

#include "tactics/strike.h"

tile_set area_tiles(const battle *b, const ability *self, const strike *s);

/* The tile that an area spreads from, and that a push is away from. */
tile area_centre(const ability *self, const strike *s);

/* Each living victim once, however many of its tiles are in the area: the target first, then the
 * rest from the nearest. Returns how many. */
int area_victims(const battle *b, const ability *self, const strike *s, unit *victims[MAX_UNITS]);

/* Whether a unit is of the family, and has the effect, that an ability asks for. */
bool area_suits(const ability *self, const unit *u);
