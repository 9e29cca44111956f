#include "server/practice/sounds.h"

#include "wire/world_packets.h"

void play_at(bout *b, sound_cue sound, vec3 at)
{
    float pitch = (float)random_between(&b->random, sound.lowest_pitch, sound.highest_pitch);
    send_sound(b->out, (wire_sound){sound.id, at, sound.volume, pitch, random_bits(&b->random)});
}

void play_by(bout *b, sound_cue sound, int seat)
{
    play_at(b, sound, body_in_seat(b, seat)->position);
}

void play_unless_own(bout *b, sound_cue sound, int seat)
{
    if (seat != PLAYER_SEAT)
        play_by(b, sound, seat);
}
