/* Play packets about windows: a chest's, over the player's own. */
#pragma once

#include "wire/frame.h"
#include "wire/item.h"

/* A chest's window numbers its own slots first, then the 27 of the backpack and the hotbar's 9. */
enum {
    CHEST_COLUMNS = 9,
    CHEST_MAX_ROWS = 6,
    CHEST_PLAYER_SLOTS = WINDOW_OFFHAND - WINDOW_BACKPACK,
    CHEST_MAX_WINDOW = 100, /* ids run from 1 */
};

/* Takes the place of any that is open, and leaves the pointer where it is. */
void send_chest_opening(packet_stream *stream, int32_t window, int rows, const wire_text *title);

/* Every slot. Those past the chest's own are the player's, and stay so once it closes. */
void send_window_contents(packet_stream *stream, int32_t window, int32_t revision,
                          const wire_item *slots, int count, const wire_item *cursor);
void send_window_slot(packet_stream *stream, int32_t window, int32_t revision, int slot,
                      const wire_item *item);
void send_window_closing(packet_stream *stream, int32_t window);
