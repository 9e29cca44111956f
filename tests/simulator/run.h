/* One run of the simulator, for its own files. */
#pragma once

#include "server/assembly.h"
#include "simulator/folder.h"
#include "simulator/line.h"
#include "simulator/simulator.h"
#include "simulator/whims.h"

/* Fewer names than lines, so that logins collide. */
enum { NAMES = 8, VISITS = 9 };

/* One connection. */
typedef struct visit {
    struct run *run;
    session *link; /* NULL while nobody is connected */
    int name;
    puppet client;
    whims mind;
    poor_line up, down;
    int64_t line_tick;
    int64_t stalled_until; /* a tick, before which it neither reads nor writes */
    bool has_stalled;
    bool was_audited;
} visit;

/* What a player must find again. */
typedef struct entitlement {
    json_t *documents; /* as their latest session left them */
    json_int_t xp;
} entitlement;

typedef struct run {
    assembly_parts parts;
    scratch_folder folder;
    assembly whole;
    random_stream dice;
    int64_t tick;
    visit visits[VISITS];
    entitlement entitlements[NAMES];
    simulation_report report;
} run;

/* The invariants. The first holds after each thing that the server does. */
void audit_visit(visit *v);
void audit_server(run *r);
void audit_empty_server(run *r);

/* Once the server has let the player go. */
void audit_note_departure(visit *v);

void audit_require(run *r, bool holds, const char *format, ...) PRINTF_LIKE(3, 4);
