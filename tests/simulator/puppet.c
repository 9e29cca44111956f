#include "simulator/puppet.h"

#include <math.h>

#include "wire/generated/ids.h"
#include "wire/writer.h"

static const double STEP_BLOCKS = 0.2;
static const double DEGREES_PER_RADIAN = 57.29577951308232;

byte_buffer *puppet_begin(puppet *p, int id)
{
    return packet_begin(&p->out, id);
}

void puppet_send(puppet *p)
{
    packet_end(&p->out);
}

void puppet_send_empty(puppet *p, int id)
{
    puppet_begin(p, id);
    puppet_send(p);
}

void puppet_start(puppet *p, const char *name)
{
    enum { INTENT_LOGIN = 2 };
    *p = (puppet){.out.compression_threshold = NO_COMPRESSION, .state = PROTOCOL_LOGIN};
    byte_buffer *out = puppet_begin(p, HANDSHAKING_IN_SET_PROTOCOL);
    put_varint(out, PROTOCOL_VERSION);
    put_string(out, "localhost");
    put_u16(out, 0);
    put_varint(out, INTENT_LOGIN);
    puppet_send(p);
    out = puppet_begin(p, LOGIN_IN_LOGIN_START);
    put_string(out, name);
    put_uuid(out, (wire_uuid){0});
    puppet_send(p);
}

void puppet_free(puppet *p)
{
    bytes_free(&p->out.bytes);
    bytes_free(&p->unread);
    bytes_free(&p->scratch);
    bytes_free(&p->offers);
}

static double blocks_across(fray_vec3 a, fray_vec3 b)
{
    return hypot(b.x - a.x, b.z - a.z);
}

const puppet_sighting *puppet_nearest(const puppet *p)
{
    const puppet_sighting *nearest = NULL;
    for (const puppet_sighting *s = p->sightings; s < p->sightings + p->sighting_count; s++)
        if (s->has_head && (!nearest || blocks_across(p->place.at, s->at) <
                                            blocks_across(p->place.at, nearest->at)))
            nearest = s;
    return nearest;
}

void puppet_command(puppet *p, const char *line)
{
    put_string(puppet_begin(p, PLAY_IN_CHAT_COMMAND), line);
    puppet_send(p);
}

void puppet_ask_completions(puppet *p, const char *line)
{
    byte_buffer *out = puppet_begin(p, PLAY_IN_TAB_COMPLETE);
    put_varint(out, 1);
    put_string(out, line);
    puppet_send(p);
    p->offer_count = -1;
}

void puppet_attack(puppet *p, int32_t entity)
{
    enum { ATTACK = 1 };
    byte_buffer *out = puppet_begin(p, PLAY_IN_USE_ENTITY);
    put_varint(out, entity);
    put_varint(out, ATTACK);
    put_bool(out, false);
    puppet_send(p);
    put_varint(puppet_begin(p, PLAY_IN_ARM_ANIMATION), 0);
    puppet_send(p);
}

void puppet_approach(puppet *p, fray_vec3 point, double stop_blocks)
{
    fray_vec3 *at = &p->place.at;
    double distance = blocks_across(*at, point);
    p->place.yaw = (float)(atan2(at->x - point.x, point.z - at->z) * DEGREES_PER_RADIAN);
    if (distance <= stop_blocks)
        return;
    double share = fmin(STEP_BLOCKS / distance, 1);
    at->x += (point.x - at->x) * share;
    at->z += (point.z - at->z) * share;
}

void puppet_end_tick(puppet *p)
{
    enum { RESPAWN = 0, ON_GROUND = 1 };
    if (p->health <= 0) {
        put_varint(puppet_begin(p, PLAY_IN_CLIENT_COMMAND), RESPAWN);
    } else {
        byte_buffer *out = puppet_begin(p, PLAY_IN_POSITION_LOOK);
        put_vec3(out, p->place.at);
        put_f32(out, p->place.yaw);
        put_f32(out, p->place.pitch);
        put_u8(out, ON_GROUND);
    }
    puppet_send(p);
    puppet_send_empty(p, PLAY_IN_TICK_END);
}
