#include "wire/mob_packets.h"

#include "wire/metadata.h"
#include "wire/tables.h"

static const double BABY_SCALE = 0.5;

bool is_mob_type(int type)
{
    return type != NO_SUCH_ID && wire_entity_traits[type].is_mob;
}

void send_mob(packet_stream *stream, int32_t entity, wire_mob mob, wire_place place)
{
    send_spawn(stream, (wire_spawn){entity, numbered_uuid(entity), mob.type, .place = place});
    const entity_traits *traits = &wire_entity_traits[mob.type];
    if (mob.baby && traits->baby_key)
        send_metadata_bool(stream, entity, traits->baby_key, true);
    if (mob.size > 0 && traits->size_key)
        send_metadata_int(stream, entity, traits->size_key, mob.size);
    if (traits->immunity_key) /* or it shivers in the overworld */
        send_metadata_bool(stream, entity, traits->immunity_key, true);
    double scale =
        (mob.scale > 0 ? mob.scale : 1) * (mob.baby && !traits->baby_key ? BABY_SCALE : 1);
    if (scale != 1)
        send_attribute(stream, entity, ATTRIBUTE_SCALE, scale);
}

void send_mob_strike(packet_stream *stream, int32_t entity, entity_type_id type)
{
    if (type == ENTITY_TYPE_IRON_GOLEM || type == ENTITY_TYPE_RAVAGER ||
        type == ENTITY_TYPE_HOGLIN || type == ENTITY_TYPE_ZOGLIN || type == ENTITY_TYPE_WARDEN)
        send_entity_event(stream, entity, ENTITY_STRIKES);
    else
        send_animation(stream, entity, ANIMATION_SWING);
}

void send_mob_aggression(packet_stream *stream, int32_t entity, entity_type_id type,
                         bool aggressive)
{
    enum { AGGRESSIVE = 0x04 };
    send_metadata_byte(stream, entity, MOB_KEY_MOB_FLAGS, aggressive ? AGGRESSIVE : 0);
    if (type == ENTITY_TYPE_CREEPER)
        send_metadata_int(stream, entity, CREEPER_KEY_SWELL_DIR, aggressive ? 1 : -1);
}
