/* An honest player a long way off. It moves by the engine's own physics in a world of its own,
 * which knows only what the server's packets have told it, and all packets are late both ways. */
#pragma once

#include "server/practice_fixture.h"

typedef struct line_quality {
    int round_trip_ms;
    int jitter_ms; /* added to each packet, at most */
    int stall_ms;  /* about every five seconds each way, after which all comes in one burst */
} line_quality;

/* Packets in order, each behind the time at which it is due and its length. */
typedef struct delay_line {
    byte_buffer packets;
    uint64_t last_due_ms;
} delay_line;

/* What it has been through, so that a test can tell that it tested something. */
typedef struct far_tally {
    int knockbacks, blasts, teleports, speed_changes, attacks, placings;
    int ticks_in_water, ticks_in_webs;
} far_tally;

/* A block that it shows before the server has answered. */
typedef struct guess {
    cell at;
    int true_state;
    int sequence; /* 0 for none */
} guess;

enum { MAX_GUESSES = 16 };

typedef struct far_client {
    virtual_client *near_end;
    line_quality line;
    delay_line up, down;
    random_stream random;

    world_setup setup;
    void *state;
    event_log log;
    world own;
    fighter *self;
    bool is_placed;
    int sequence;
    guess guesses[MAX_GUESSES];
    int32_t rival_number;
    vec3 rival_told, rival_drawn;

    far_tally tally;
} far_client;

/* For a client that has just been put in an arena. It must not move until far_free. */
void far_open(far_client *far, virtual_client *near_end, line_quality line, uint64_t seed);
void far_free(far_client *far);

/* One tick of the client's: it reads what has come, chases its rival or runs about, swings when it
 * sees them in reach, and now and then uses whatever is on its hotbar. */
void far_tick(far_client *far);
