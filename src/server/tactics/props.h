/* What is seen or heard for a moment: sounds, puffs of particles, missiles and rising words. */
#pragma once

#include "server/tactics/tabletop.h"

/* It comes from that direction, but from near enough to be heard at the player's height. A sound of
 * 0 is none. */
void props_sound(tabletop *t, sound_id sound, vec3 at, float pitch);

/* At the player's ear. */
void props_chime(tabletop *t, sound_id sound, float pitch);

/* Nothing for NO_SUCH_ID. */
void props_puff(tabletop *t, int particle, vec3 at, int count);
void props_beam(tabletop *t, int particle, vec3 from, vec3 to);

/* Arrows and tridents fly straight, and any other item is lobbed. */
void props_throw(tabletop *t, const wire_item *item, vec3 from, vec3 to, int ticks);

void props_words(tabletop *t, vec3 at, const char *key, const blank *blanks);
void props_entity(tabletop *t, entity_type_id type, vec3 at);

void props_tick(tabletop *t);
void props_clear(tabletop *t);
