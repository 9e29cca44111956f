/* Seeded boards for the campaign's battles. */
#pragma once

#include "tactics/battle.h"
#include "tactics/campaign_content.h"

typedef struct ground {
    board_plan plan;
    tile start; /* the hero's */

    /* By size less 1: the places from which a body can walk to the start without a hazard. */
    tile_set places[2];
} ground;

/* Boards grow with `battle_index`. No part of one is cut off from the rest. */
ground ground_grow(const tactics_content *content, const biome *land, int battle_index,
                   random_stream *dice);

/* A random tile of a set that is not empty. */
tile ground_pick(tile_set set, random_stream *dice);
