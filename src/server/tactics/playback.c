#include "server/tactics/playback.h"

#include "server/tactics/animation.h"
#include "server/tactics/prose.h"
#include "server/tactics/view.h"
#include "wire/world_packets.h"

/* So that a long round at the instant pace does not swamp the connection. */
enum { MOST_BEATS_PER_TICK = 64 };

void playback_begin(tabletop *t, action coming)
{
    const skirmish *fight = &t->campaign->fight;
    t->playback = (playback){.is_own_turn = true};
    if (coming.verb == VERB_USE)
        t->playback.used = fight->state.hero.slots[coming.slot];
    retelling_begin(&t->playback.story, &fight->battle, &fight->names, true);
}

static void finish_beat(tabletop *t)
{
    playback *show = &t->playback;
    splash landed = show->splash;
    if (landed.is_coming)
        send_world_event(t->out, WORLD_POTION_BREAKS,
                         (wire_cell){landed.at.x, FLOOR_TOP, landed.at.y}, (int32_t)landed.color);
    show->splash.is_coming = false;
    show->flash = (tile_set){{0}};
    if (show->is_in_flight)
        view_follow(t);
    show->is_in_flight = false;
}

static void start_beat(tabletop *t, const beat *told)
{
    playback *show = &t->playback;
    show->is_own_turn &= told->kind != BEAT_TURN_END;
    if (*told->sentence.text && !told->evident && told->kind != BEAT_ROUND) {
        wire_text line =
            prose_line(t->client->words, (paragraph){told->tone, "", told->sentence.text, 0});
        chat_say(t->client, "tactics.log", BLANKS(blank_styled("words", &line)));
    }
    show->wait_ticks = animation_start(t, told);
    if (!show->is_in_flight)
        view_follow(t);
}

bool playback_tick(tabletop *t)
{
    playback *show = &t->playback;
    show->wait_ticks = most(0, show->wait_ticks - 1);
    for (int beats = 0; show->wait_ticks == 0 && beats < MOST_BEATS_PER_TICK; beats++) {
        finish_beat(t);
        beat told;
        if (!retelling_next(&show->story, &told))
            return false;
        start_beat(t, &told);
    }
    return true;
}
