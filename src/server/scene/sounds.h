/* Sounds at a fighter or at a place, for one client. */
#pragma once

#include "server/scene/viewer.h"

/* A sound, how loud it is, and the range that its pitch is drawn from. */
typedef struct sound_cue {
    sound_id id;
    float volume;
    float lowest_pitch, highest_pitch;
} sound_cue;

static inline sound_cue plain_cue(sound_id id)
{
    return (sound_cue){id, 1, 1, 1};
}

static inline sound_cue varied_cue(sound_id id, float volume)
{
    return (sound_cue){id, volume, 0.8F, 1.2F};
}

void send_cue(packet_stream *out, random_stream *random, sound_cue sound, vec3 at);

/* These make no sound that is out of the viewer's sight. */
void play_at(viewer *v, sound_cue sound, vec3 at);
void play_by(viewer *v, sound_cue sound, int seat);

/* For those that a client makes for its own player, and for nobody else. */
void play_unless_own(viewer *v, sound_cue sound, int seat);
