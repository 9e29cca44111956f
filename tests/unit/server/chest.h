/* Chest menus and the lobby's items, as a virtual client reads and clicks them. */
#pragma once

#include "server/picture.h"
#include "wire/window_packets.h"

enum { LEFT_CLICK, RIGHT_CLICK };

typedef struct chest {
    int window, count;
    struct chest_slot {
        wire_item item;
        char words[384]; /* its name and its lore, end to end */
    } slots[CHEST_MAX_ROWS * CHEST_COLUMNS + CHEST_PLAYER_SLOTS];
} chest;

/* The latest window that the client was sent, which may be its own inventory. Valid until the next
 * call. */
const chest *chest_seen(test_arena *a);

/* The first slot that has these words, or else that holds an item of this name; or -1. */
int chest_find(test_arena *a, const char *label);

/* There must be such a slot. The client has then heard only what the click brought. */
void chest_click(test_arena *a, const char *label, int button);

/* Left clicks, one after another. */
#define CLICK(a, ...) chest_click_all(a, (const char *const[]){__VA_ARGS__, NULL})
void chest_click_all(test_arena *a, const char *const *labels);

/* Right-clicks with the lobby's item that has these words. */
void lobby_use(test_arena *a, const char *label);

/* Joins the lobby of a server that has no countdown and records nothing. */
void lobby_join(test_arena *a, const char *config);

/* Types the line, and says whether the answer has these words. */
bool arena_answers(test_arena *a, const char *line, const char *words);

/* Starts a fresh round against the bot, from anywhere. */
const bout *fresh_round(test_arena *a);

const char *item_name_in(const test_arena *a, const fighter *f, int slot);
