#include "server/menu.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "server/command.h"

enum { MOST_SLOTS = CHEST_MAX_ROWS * CHEST_COLUMNS + CHEST_PLAYER_SLOTS };
enum { LEFT_BUTTON, RIGHT_BUTTON, BUTTONS };

typedef struct open_menu {
    menu shown;
    int32_t revision;
    char commands[MOST_SLOTS][BUTTONS][MAX_BUTTON_COMMAND_BYTES];
} open_menu;

struct menu_canvas {
    open_menu *open;
    wire_item items[MOST_SLOTS];
    struct {
        wire_text name, lore;
    } words[MOST_SLOTS];
};

static int count_slots(const open_menu *open)
{
    return open->shown.rows * CHEST_COLUMNS + CHEST_PLAYER_SLOTS;
}

void menu_put(menu_canvas *canvas, int slot, const menu_button *button)
{
    assert(slot >= 0 && slot < count_slots(canvas->open));
    wire_item *item = &canvas->items[slot];
    wire_text *name = &canvas->words[slot].name;
    wire_text *lore = &canvas->words[slot].lore;
    *item = button->item;
    size_t at = 0;
    if (text_next_line(&button->words, &at, name) && name->length > 0)
        item->name = name;
    if (at < button->words.length) {
        *lore = text_from(&button->words, at);
        item->lore = lore;
    }
    const char *on_left = button->on_left ? button->on_left : "";
    char(*commands)[MAX_BUTTON_COMMAND_BYTES] = canvas->open->commands[slot];
    snprintf(commands[LEFT_BUTTON], sizeof *commands, "%s", on_left);
    snprintf(commands[RIGHT_BUTTON], sizeof *commands, "%s",
             button->on_right ? button->on_right : on_left);
}

menu_button menu_button_of(const char *item, wire_text words, const char *on_left)
{
    int id = wire_item_id(item);
    return (menu_button){
        .item = {.id = id == NO_SUCH_ID ? wire_item_id("barrier") : id,
                 .count = 1,
                 .tooltip = words.length > 0 ? TOOLTIP_WORDS_ONLY : TOOLTIP_NONE},
        .words = words,
        .on_left = on_left,
    };
}

void menu_refresh(session *client)
{
    open_menu *open = client->menu;
    if (!open || client->phase != SESSION_PLAY)
        return;
    menu_canvas *canvas = malloc(sizeof *canvas);
    if (!canvas) {
        session_close(client, "kick.out-of-memory");
        return;
    }
    canvas->open = open;
    memset(canvas->items, 0, sizeof canvas->items);
    memset(open->commands, 0, sizeof open->commands);
    open->shown.draw(client->player, open->shown.page, canvas);
    open->revision = (open->revision + 1) % INT16_MAX;
    send_window_contents(&client->out, client->window, open->revision, canvas->items,
                         count_slots(open), &(wire_item){0});
    free(canvas);
}

void menu_open(session *client, const menu *shown)
{
    assert(shown->rows >= 1 && shown->rows <= CHEST_MAX_ROWS);
    if (client->phase != SESSION_PLAY)
        return;
    if (!client->menu)
        client->menu = calloc(1, sizeof *client->menu);
    if (!client->menu) {
        session_close(client, "kick.out-of-memory");
        return;
    }
    client->menu->shown = *shown;
    client->window = client->window % CHEST_MAX_WINDOW + 1;
    send_chest_opening(&client->out, client->window, shown->rows, &shown->title);
    menu_refresh(client);
}

void menu_forget(session *client)
{
    free(client->menu);
    client->menu = NULL;
}

static void hand_back(session *client)
{
    menu_forget(client);
    client->game->receive(client->player, &(client_packet){.type = CLIENT_CLOSE_WINDOW});
}

void menu_close(session *client)
{
    if (!client->menu || client->phase != SESSION_PLAY)
        return;
    send_window_closing(&client->out, client->window);
    hand_back(client);
}

static void press(session *client, client_click click)
{
    const open_menu *open = client->menu;
    bool is_press = click.mode == CLICK_PICK_UP || click.mode == CLICK_QUICK_MOVE;
    if (is_press && click.slot >= 0 && click.slot < count_slots(open) && click.button < BUTTONS) {
        /* A copy, since the command may close the menu. */
        char line[MAX_BUTTON_COMMAND_BYTES];
        memcpy(line, open->commands[click.slot][click.button], sizeof line);
        char *rest = NULL;
        for (char *one = strtok_r(line, ";", &rest); one; one = strtok_r(NULL, ";", &rest))
            command_run(client->host, client, one);
    }
    if (click.window == client->window)
        menu_refresh(client);
}

bool menu_receive(session *client, const client_packet *packet)
{
    if (packet->type != CLIENT_CLICK && packet->type != CLIENT_CLOSE_WINDOW)
        return false;
    int32_t window = packet->type == CLIENT_CLICK ? packet->click.window : packet->window;
    if (window == PLAYER_WINDOW && !client->menu)
        return false;
    if (!client->menu || window != client->window)
        return true;
    if (packet->type == CLIENT_CLOSE_WINDOW)
        hand_back(client);
    else if (session_afford_commands(client, 1))
        press(client, packet->click);
    return true;
}
