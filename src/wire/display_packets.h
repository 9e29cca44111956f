/* Play packets about displays: text or a block, drawn anywhere and touching nothing.
 * They move and are removed as other entities are. */
#pragma once

#include "wire/entity_packets.h"

/* A block is drawn from its lowest corner, and text upward from the
 * middle of its last line. All are fully lit. */
typedef struct wire_display {
    fray_vec3 offset;
    fray_vec3 scale; /* all zero for the natural size */
    bool faces_viewer;
    int glide_ticks;  /* how long send_entity_place takes, up to 59 */
    uint32_t outline; /* 0xRRGGBB, which shows through walls; 0 for none */
} wire_display;

/* Spawns an ENTITY_TYPE_TEXT_DISPLAY or _BLOCK_DISPLAY, which starts empty. */
void send_display(packet_stream *stream, int32_t entity, entity_type_id type, wire_place place,
                  wire_display display);

enum { BACKDROP_NONE = 0 };

/* Lines are centred, and break only at line feeds. `backdrop` is 0xAARRGGBB. */
void send_display_text(packet_stream *stream, int32_t entity, const wire_text *text,
                       uint32_t backdrop);
void send_display_block(packet_stream *stream, int32_t entity, uint16_t state);
