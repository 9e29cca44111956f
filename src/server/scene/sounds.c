#include "server/scene/sounds.h"

#include "wire/world_packets.h"

void send_cue(packet_stream *out, random_stream *random, sound_cue sound, vec3 at)
{
    if (!sound.id)
        return;
    float pitch = (float)random_between(random, sound.lowest_pitch, sound.highest_pitch);
    send_sound(out, (wire_sound){sound.id, at, sound.volume, pitch, random_bits(random)});
}

void play_at(viewer *v, sound_cue sound, vec3 at)
{
    if (viewer_is_near(v, at))
        send_cue(v->out, &v->scene->random, sound, at);
}

void play_by(viewer *v, sound_cue sound, int seat)
{
    if (viewer_sees(v, seat))
        send_cue(v->out, &v->scene->random, sound, scene_fighter(v->scene, seat)->body.position);
}

void play_unless_own(viewer *v, sound_cue sound, int seat)
{
    if (!viewer_owns(v, seat))
        play_by(v, sound, seat);
}
