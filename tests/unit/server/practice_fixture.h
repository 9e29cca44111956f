/* A whole server, from config to engine, with one virtual client in its arena. */
#pragma once

#include "server/config.h"
#include "server/practice/bout.h"
#include "server/virtual_client.h"

typedef struct test_arena {
    fray_content *content;
    server_config config;
    practice hall;
    test_server host;
    virtual_client client;
} test_arena;

/* A folder that holds one file. Both are gone after scratch_remove. */
typedef struct scratch_file {
    char folder[64];
    char path[96];
} scratch_file;

scratch_file scratch_write(const char *text);
void scratch_remove(const scratch_file *file);

/* Joins the server as it is configured, and stays on the loading screen. `overrides` is content, as
 * YAML. */
void hall_join(test_arena *a, const char *config, const char *overrides);

/* Stops the server, starts it on the same files, and joins again. */
void hall_restart(test_arena *a);

/* As hall_join, but with no lobby, countdown, end of a series or recording, and in the ring unless
 * the config names another arena. */
void arena_join(test_arena *a, const char *config, const char *overrides);

/* Confirms the latest teleport and leaves the loading screen. */
void arena_load(test_arena *a);

/* Joins and loads, with the default config, and forgets all that it has heard. */
void arena_enter(test_arena *a, const char *overrides);
void arena_close(test_arena *a);

/* These are for any client. */
void client_confirm_teleport(virtual_client *client);
void client_load(virtual_client *client);
void client_move_to(virtual_client *client, vec3 position, bool on_ground);
void client_attack(virtual_client *client, int32_t entity_number);

static inline member *arena_member(const test_arena *a)
{
    return a->client.link->player;
}

enum { BOT_SEAT = RIVAL_SEAT };

static inline const fighter *player_of(const bout *b)
{
    return pvp_fighter(b->match, PLAYER_SEAT);
}

static inline const fighter *bot_of(const bout *b)
{
    return pvp_fighter(b->match, BOT_SEAT);
}

static inline const terrain *terrain_of(const bout *b)
{
    return b->scene.world.terrain;
}

const bout *arena_bout(const test_arena *a);
void arena_command(test_arena *a, const char *line);
void arena_move_to(test_arena *a, vec3 position, bool on_ground);

/* What a client sends for each of these, without the swing that may follow. */
void arena_select(test_arena *a, int hotbar_slot);
void arena_use(test_arena *a, hand which, float yaw, float pitch);
void arena_use_on(test_arena *a, hand which, cell at, block_face face, int sequence);
void arena_act(test_arena *a, client_action_kind kind, cell at, int sequence);
void arena_attack(test_arena *a, int32_t entity_number);
void arena_click(test_arena *a, click_mode mode, int slot, int button);

/* Calls the bot, and runs until the fight is on. */
void arena_call_bot(test_arena *a);

/* Runs until the client hears the packet, which it must within `max_ticks`. */
wire_reader arena_await(test_arena *a, int id, int max_ticks);
