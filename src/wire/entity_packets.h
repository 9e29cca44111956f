/* Play packets about an entity: that it exists, where it is, how it looks and what befalls it. */
#pragma once

#include "wire/frame.h"
#include "wire/generated/ids.h"
#include "wire/item.h"
#include "wire/profile.h"

/* Entities are numbered from 1. */
enum { NO_ENTITY = -1 };

/* The client drops a player entity whose profile it was not given first. */
void send_profile(packet_stream *stream, const wire_profile *profile);
void send_profile_removal(packet_stream *stream, wire_uuid uuid);

void send_player_spawn(packet_stream *stream, int32_t entity, wire_uuid uuid, wire_place place);
void send_entity_removal(packet_stream *stream, int32_t entity);

/* The client glides the entity there. A head does not turn with its body. */
void send_entity_place(packet_stream *stream, int32_t entity, wire_place place);
void send_head_yaw(packet_stream *stream, int32_t entity, float yaw);

/* Replaces the entity's velocity. */
void send_velocity(packet_stream *stream, int32_t entity, fray_vec3 blocks_per_tick);

typedef enum wire_hand_use {
    USING_NOTHING = 0x00,
    USING_MAIN_HAND = 0x01,
    USING_OFFHAND = 0x03,
} wire_hand_use;

/* Metadata, for a player entity. */
void send_skin(packet_stream *stream, int32_t entity, wire_skin skin);
void send_stance(packet_stream *stream, int32_t entity, bool sneaking, bool sprinting);
void send_hand_use(packet_stream *stream, int32_t entity, wire_hand_use use);
void send_entity_health(packet_stream *stream, int32_t entity, float health);

typedef enum wire_equipment_slot {
    EQUIPMENT_MAIN_HAND,
    EQUIPMENT_OFFHAND,
    EQUIPMENT_FEET,
    EQUIPMENT_LEGS,
    EQUIPMENT_CHEST,
    EQUIPMENT_HEAD,
    EQUIPMENT_SLOTS,
} wire_equipment_slot;

void send_equipment(packet_stream *stream, int32_t entity, wire_equipment_slot slot,
                    const wire_item *item);

/* Sets the base value and clears the modifiers. */
void send_attribute(packet_stream *stream, int32_t entity, attribute_id attribute, double value);

typedef enum wire_animation {
    ANIMATION_SWING = 0,
    ANIMATION_CRITICAL_HIT = 4,
    ANIMATION_ENCHANTED_HIT = 5,
} wire_animation;

void send_animation(packet_stream *stream, int32_t entity, wire_animation animation);

typedef enum wire_entity_event {
    ENTITY_DIES = 3,
    /* These show and sound the item in the slot, so they go before the slot is emptied. */
    ENTITY_BREAKS_MAIN_HAND = 47,
    ENTITY_BREAKS_OFFHAND,
    ENTITY_BREAKS_HEAD,
    ENTITY_BREAKS_CHEST,
    ENTITY_BREAKS_LEGS,
    ENTITY_BREAKS_FEET,
} wire_entity_event;

void send_entity_event(packet_stream *stream, int32_t entity, wire_entity_event event);

/* The red flash. `source` may be NO_ENTITY. */
void send_hurt(packet_stream *stream, int32_t entity, damage_type_id type, int32_t source);

/* Which way the camera tilts: the bearing of the blow, relative to the victim's yaw. */
void send_hurt_direction(packet_stream *stream, int32_t entity, float degrees);
