/* A scenario's script, compiled to commands and the ticks at which they are given. */
#pragma once

#include "realtime/world.h"

typedef struct cue {
    int tick;
    int seat;
    command command;
} cue;

typedef struct script {
    const cue *cues; /* in order of tick */
    int count;
    int ticks; /* how long it runs */
} script;

bool script_compile(reader *r, const cast *fighters, const node *lines, command_parser *parse,
                    script *out);

/* Queues the commands that are due in the world's current tick. */
void script_feed(const script *s, const world *w);
