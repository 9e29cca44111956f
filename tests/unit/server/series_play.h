/* Shorthand for tests that play whole rounds, on loopback, where a client may leap about. */
#pragma once

#include "server/practice/lobby.h"
#include "server/practice/round.h"
#include "server/practice_fixture.h"

#define NO_COUNTDOWN "rounds: {countdown-seconds: 0}\n"
#define ONE_HIT_KILLS                                                                              \
    "pvp: {items: {diamond_sword: {damage: 100}}, modes: {sword: {kit: {armor: [], offhand: "      \
    "air}}}}"

static inline member *member_at(const virtual_client *client)
{
    return client->link->player;
}

/* From two blocks off, with whatever charge there is. */
static inline void hit_seat(virtual_client *client, int seat)
{
    const viewer *v = &member_at(client)->view;
    vec3 target = scene_fighter(v->scene, seat)->body.position;
    client_move_to(client, vec3_add(target, (vec3){0, 0, -2}), true);
    client_attack(client, viewer_number_of(v, seat));
    run_ticks(client->host, 1);
}

/* The same, once the sword is charged. */
static inline void strike_seat(virtual_client *client, int seat)
{
    const viewer *v = &member_at(client)->view;
    run_ticks(client->host, 1);
    while (charge_of(viewer_content(v), viewer_fighter(v)) < 1)
        run_ticks(client->host, 1);
    hit_seat(client, seat);
}
