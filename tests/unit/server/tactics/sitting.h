/* A virtual client at the tactics table. It looks and clicks as Mojang's does, and keeps what it is
 * sent. Anything that goes wrong in here fails the test. */
#pragma once

#include <criterion/criterion.h>

#include "server/tactics/tabletop.h"
#include "server/virtual_client.h"

typedef struct seen_entity {
    int32_t id;
    entity_type_id type;
    vec3 at;
    block_state block; /* of a block display */
} seen_entity;

typedef struct sitting {
    fray_content *content;
    test_server host;
    tactics_game *game;
    virtual_client client;

    size_t bytes_read;
    vec3 feet;
    int32_t window;
    int entity_count;
    seen_entity entities[1024];
    block_state blocks[GROUND_DEPTH + 1][BOARD_TILES]; /* set since the chunks, from above down */
} sitting;

/* A server whose first game is an empty lobby, with Alex in it. New campaigns have the seed 7. It
 * is closed by `stand_up`, which suits a suite's `.fini`. */
sitting *lobby_sitting(void);
void stand_up(void);

/* /play tactics. */
void sit_down(sitting *s);

/* A new campaign. */
sitting *first_battle(void);

/* A campaign that is saved in a battle from a scenario's keys, less `rules`. */
sitting *battle_sitting(const char *scenario);

/* The hero at 2 2 with these keys, and the others, on open ground of 8 by 8 that `tiles` are laid
 * on. */
sitting *skirmish_sitting(const char *hero, const char *others, const char *tiles);

/* A campaign that `prepare` has changed since its start. */
sitting *prepared_sitting(void (*prepare)(campaign *c));

void rejoin(sitting *s);
void restart_server(sitting *s);

tabletop *table_of(const sitting *s);
const battle *real_battle(const sitting *s);

/* ---- Time. Each of these reads what has come. ---- */

void pass_ticks(sitting *s, int ticks);

/* Until a click would act. Returns how many ticks that took. */
int wait_for_turn(sitting *s);

/* Forgets the packets, but not what they said. */
void forget_packets(sitting *s);

/* ---- Hands and eyes ---- */

void look_towards(sitting *s, vec3 point);

/* At some part of the tile that is not hidden. */
void look_at_tile(sitting *s, tile at);

void press_left(sitting *s);
void press_right(sitting *s);
void press_key(sitting *s, client_action_kind kind);
void end_client_tick(sitting *s);
void select_key(sitting *s, int key);

/* It must be on the hotbar. */
void select_item(sitting *s, const char *name);

/* A look, a left click, and the wait for all that follows. */
void click_tile(sitting *s, int x, int y);
void end_turn(sitting *s);
void type_line(sitting *s, const char *line);

void click_window(sitting *s, int32_t window, click_mode mode, int slot, int button);
void click_button(sitting *s, int slot);

/* ---- What the client has ---- */

int count_entities(const sitting *s, entity_type_id type);
const seen_entity *entity_on(const sitting *s, entity_type_id type, int x, int y);
tile_set tiles_plated_with(const sitting *s, const char *block);

/* `down` is 0 for what stands on the tile. NULL if no change has come. */
const char *block_changed_to(const sitting *s, int x, int y, int down);

/* In place of a packet's id: the two share one. */
enum { ACTION_BAR = -1 };

/* Since forget_packets. */
bool heard_words(sitting *s, int packet, const char *words);
bool heard_sound(sitting *s, const char *name);
int count_particles(sitting *s, particle_id particle, uint32_t color);
bool saw_spawn(sitting *s, entity_type_id type);

/* Every unit that the hero sees has its entity on its tiles, and no other unit has one. */
void check_pieces(const sitting *s);
