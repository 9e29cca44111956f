/* What a client would be showing, pieced together from its packets. */
#pragma once

#include "server/practice_fixture.h"

/* Places in the window, and then the cursor. */
enum {
    HELMET_AT = 5,
    PACK_AT = 9,
    HAND_AT = 36,
    OFFHAND_AT = 45,
    CURSOR_AT = 46,
    PLACES,
};

typedef struct window {
    wire_item places[PLACES];
} window;

/* Less its name, its lore and its enchantments. */
wire_item take_item(wire_reader *in);

/* From the fields of the packet that has all of it. */
window take_window(wire_reader *in);
int count_in_window(window shown, const char *item);

/* False, having read nothing, for a packet that is not about blocks. */
typedef void block_taker(void *context, cell at, int state);
bool take_block_changes(int id, wire_reader *in, block_taker *take, void *context);

enum { PICTURE_RADIUS = 24, PICTURE_SIDE = 2 * PICTURE_RADIUS };

typedef struct picture {
    window slots;
    int effect_levels[64]; /* by the game's ids */
    int32_t entities[2 * MAX_ENTITIES];
    int entity_count;
    /* One more than the state of each block near the origin that the client has been told of. */
    uint16_t blocks[PICTURE_SIDE][PICTURE_SIDE][PICTURE_SIDE];
} picture;

/* Takes in, and forgets, all that the client has heard. It confirms any teleport. */
void picture_update(picture *shown, test_arena *a);

/* The block, given the arena's chunks and every change since. */
int picture_block(const picture *shown, const test_arena *a, cell at);

/* Fails the test unless slots, effects and entities are as the engine has them. */
void picture_check(const picture *shown, const test_arena *a);
void picture_check_blocks(const picture *shown, const test_arena *a);
