/* Play packets about an entity: that it exists, where it is, how it looks and what befalls it. */
#pragma once

#include "wire/frame.h"
#include "wire/generated/ids.h"
#include "wire/item.h"
#include "wire/profile.h"
#include "wire/writer.h"

/* Entities are numbered from 1. */
enum { NO_ENTITY = -1 };

/* The client drops a player entity whose profile it was not given first. */
void send_profile(packet_stream *stream, const wire_profile *profile);
void send_unlisted_profile(packet_stream *stream, const wire_profile *profile);
void send_profile_removal(packet_stream *stream, wire_uuid uuid);

typedef struct wire_spawn {
    int32_t entity;
    wire_uuid uuid;
    entity_type_id type;
    wire_place place;
    fray_vec3 velocity; /* from which the client flies a projectile by itself */
    int32_t thrower;    /* whom a projectile does not hit as it leaves; 0 for nobody */
} wire_spawn;

void send_spawn(packet_stream *stream, wire_spawn spawn);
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

typedef struct wire_stance {
    bool sneaking, sprinting, swimming, burning, invisible, glowing;
} wire_stance;

typedef enum wire_pose { POSE_STANDING = 0, POSE_PRONE = 3, POSE_CROUCHING = 5 } wire_pose;

/* Metadata, for any entity. A name is one line, and NULL takes it away. */
void send_stance(packet_stream *stream, int32_t entity, wire_stance stance);
void send_name_tag(packet_stream *stream, int32_t entity, const wire_text *name);
void send_weightlessness(packet_stream *stream, int32_t entity);

/* Metadata, for a player or a mob. Absorption and a skin are for players alone. */
void send_pose(packet_stream *stream, int32_t entity, wire_pose pose);
void send_absorption(packet_stream *stream, int32_t entity, float absorption);
void send_swirls(packet_stream *stream, int32_t entity, const uint32_t *colors, int count);
void send_skin(packet_stream *stream, int32_t entity, wire_skin skin);
void send_hand_use(packet_stream *stream, int32_t entity, wire_hand_use use);
void send_entity_health(packet_stream *stream, int32_t entity, float health);

/* Metadata, for the entities that each one names. A dropped item counts as thrown. */
void send_thrown_item(packet_stream *stream, int32_t entity, const wire_item *item);
void send_arrow_trail(packet_stream *stream, int32_t entity);
void send_crystal_without_base(packet_stream *stream, int32_t entity);

/* A dropped item flies to its collector, with a pop. Remove the entity afterwards. */
void send_pickup(packet_stream *stream, int32_t item_entity, int32_t collector, int count);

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

/* This replaces the boost that a client gives its own sprint, so it has to carry that too. */
void send_movement_speed(packet_stream *stream, int32_t entity, double walking, bool sprinting);

enum { ENDLESS_TICKS = -1 };

/* The icon and its countdown. A level of 0 takes them away. */
void send_effect(packet_stream *stream, int32_t entity, int effect_id, int level, int ticks);

typedef enum wire_animation {
    ANIMATION_SWING = 0,
    ANIMATION_SWING_OFFHAND = 3,
    ANIMATION_CRITICAL_HIT = 4,
    ANIMATION_ENCHANTED_HIT = 5,
} wire_animation;

void send_animation(packet_stream *stream, int32_t entity, wire_animation animation);

typedef enum wire_entity_event {
    ENTITY_DIES = 3,
    ENTITY_STRIKES = 4,  /* golems, ravagers, hoglins, zoglins and wardens have no other swing */
    ENTITY_SWALLOWS = 9, /* the client goes on eating until it is told this */
    ENTITY_POPS_TOTEM = 35,
    /* These show and sound the item in the slot, so they go before the slot is emptied. */
    ENTITY_BREAKS_MAIN_HAND = 47,
    ENTITY_BREAKS_OFFHAND,
    ENTITY_BREAKS_HEAD,
    ENTITY_BREAKS_CHEST,
    ENTITY_BREAKS_LEGS,
    ENTITY_BREAKS_FEET,
    ENTITY_VANISHES = 60, /* the puff of smoke that ends a death */
} wire_entity_event;

void send_entity_event(packet_stream *stream, int32_t entity, wire_entity_event event);

/* The red flash. `source` may be NO_ENTITY. */
void send_hurt(packet_stream *stream, int32_t entity, damage_type_id type, int32_t source);

/* Which way the camera tilts: the bearing of the blow, relative to the victim's yaw. */
void send_hurt_direction(packet_stream *stream, int32_t entity, float degrees);
