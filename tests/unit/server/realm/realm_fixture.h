/* A server whose second game is a small, flat realm in which nothing is left to chance.
 *
 * The camp is at 0, 30, in the plains of "The Lea". "The Dunes" lie north of z = 0, with the boss's
 * "Pit" in them. Nothing spawns by itself. */
#pragma once

#include <criterion/criterion.h>

#include "server/realm/visitor.h"
#include "server/virtual_client.h"

enum { FIELD_X = 0, FIELD_Z = 15, YARD_X = 20, YARD_Z = 20 };

/* Any may be NULL. */
typedef struct realm_files {
    const char *combat;              /* is added to the fixture's own */
    const char *spawns, *land, *kit; /* each takes the place of the fixture's own */
} realm_files;

typedef struct test_realm {
    fray_content *content;
    test_server host;
    realm_game *game;
    virtual_client alex; /* an operator, who stands in the camp */
} test_realm;

void vale_open(test_realm *t, realm_files files);
void vale_close(test_realm *t);

/* Replaces the files, without a reload. */
void vale_write(const test_realm *t, realm_files files);

/* Stops the server, starts it on the same folder, and brings alex back. */
void vale_restart(test_realm *t);

/* Joins, and goes to the realm with a view of two chunks. */
virtual_client vale_join(test_realm *t, const char *name);
void vale_enter(virtual_client *client);

/* Runs ticks, and lets the store catch up after each. */
void vale_run(test_realm *t, int ticks);

/* Runs a line on the console, which forgets what was printed before. */
void vale_type(test_realm *t, const char *line);
bool vale_printed(const test_realm *t, const char *words);

const visitor *visitor_of(const virtual_client *client);

/* ---- What a player does ---- */

void set_view_distance(virtual_client *client, uint8_t chunks);
void confirm_teleport(virtual_client *client);

/* Puts the player on the ground there, and forgets all that they have heard. */
void stand_at(test_realm *t, virtual_client *client, int x, int z);

/* Two blocks south of the player, once their sword is charged. Returns its seat. */
int meet(test_realm *t, virtual_client *client, const char *kind, int level);

/* One hit, and the tick in which it lands. */
void strike(test_realm *t, virtual_client *client, int seat);

/* Strikes with a full charge until it is dead, and stops in that tick. */
void slay(test_realm *t, virtual_client *client, int seat);

void press_sneak(virtual_client *client, bool is_down);
void press_use(virtual_client *client);
void press_action(virtual_client *client, client_action_kind kind);

/* ---- What a player sees ---- */

/* Whether the text in some packet with this id, less its styles, has these words in it. */
bool reads(virtual_client *client, int id, const char *words);
bool reads_in_chat(virtual_client *client, const char *words);
bool reads_above_hotbar(virtual_client *client, const char *words);

/* Runs a command, and looks in the reply. */
bool is_answered(virtual_client *client, const char *line, const char *words);

int count_spawned(virtual_client *client, entity_type_id type);

typedef struct xp_bar {
    int level;
    float progress;
} xp_bar;

xp_bar latest_xp_bar(virtual_client *client);
float latest_health(virtual_client *client);

/* Of the stacks with this name, in the engine. */
int count_carried(const virtual_client *client, const char *item);
