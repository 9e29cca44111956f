/* Play packets about the client's own player: position, health, inventory and what they read. */
#pragma once

#include "wire/frame.h"
#include "wire/item.h"
#include "wire/writer.h"

/* Moves and stops the player. The client answers with `teleport_id`. */
typedef enum teleport_kind { TELEPORT_AND_TURN, TELEPORT_KEEPING_LOOK } teleport_kind;
void send_teleport(packet_stream *stream, int32_t teleport_id, wire_place place,
                   teleport_kind kind);

/* A survival player's: no flight, and the usual speeds. */
void send_abilities(packet_stream *stream);

#define USUAL_FLYING_SPEED 0.05F

typedef struct wire_flight {
    float speed;   /* 0 holds the player in place */
    bool may_stop; /* and start again, with a double jump. Touching the ground always stops it */
} wire_flight;

/* Sets the player flying, until send_abilities. */
void send_flight(packet_stream *stream, wire_flight flight);

typedef enum wire_game_mode {
    GAME_MODE_SURVIVAL = 0,
    GAME_MODE_ADVENTURE = 2, /* the client neither digs nor places */
    GAME_MODE_SPECTATOR = 3,
} wire_game_mode;

/* After the player's own profile. It resets their abilities, and a respawn resets it. */
void send_game_mode(packet_stream *stream, wire_uuid player, wire_game_mode mode);

void send_health(packet_stream *stream, float health, int food, float saturation);
void send_death_screen(packet_stream *stream, int32_t entity, const wire_text *message);

/* The player's own window. The client echoes `revision` in its clicks. */
void send_inventory(packet_stream *stream, int32_t revision, const wire_item slots[WINDOW_SLOTS],
                    const wire_item *cursor);
void send_slot(packet_stream *stream, int32_t revision, int slot, const wire_item *item);
void send_held_slot(packet_stream *stream, int hotbar_slot);

/* `group` is an item's full name, such as "minecraft:shield". Zero ticks ends the cooldown. */
void send_cooldown(packet_stream *stream, const char *group, int ticks);

void send_chat(packet_stream *stream, const wire_text *text);
void send_action_bar(packet_stream *stream, const wire_text *text);

/* The statistics screen waits for an answer, even an empty one. */
void send_no_statistics(packet_stream *stream);

/* Stops the client from shoving its player away from others, by putting it on a team of one. */
void send_no_pushing(packet_stream *stream, const char *player_name);
