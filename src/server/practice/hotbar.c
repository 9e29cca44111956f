#include "server/practice/hotbar.h"

#include "wire/names.h"

static const struct hotbar_item {
    const char *item;
    const char *message;
    const char *line;
} hotbar_items[HOTBAR_SLOTS] = {
    {"diamond_sword", "lobby.fight-item", "bot spawn"},
    {"compass", "lobby.realm-item", "play realm"},
    {"clock", "lobby.tactics-item", "play tactics"},
};

void hotbar_show(member *m)
{
    wire_item window[WINDOW_SLOTS] = {0};
    wire_text names[HOTBAR_SLOTS];
    for (int slot = 0; slot < HOTBAR_SLOTS; slot++) {
        const struct hotbar_item *held = &hotbar_items[slot];
        if (!held->item)
            continue;
        names[slot] = message_text(m->client->words, held->message, NULL);
        window[WINDOW_HOTBAR + slot] =
            (wire_item){wire_item_id(held->item), 1, .name = &names[slot]};
    }
    send_inventory(&m->client->out, 0, window, &(wire_item){0});
}

void hotbar_receive(member *m, const client_packet *packet)
{
    const char *line = hotbar_items[m->view.said.hotbar_slot].line;
    if (packet->type == CLIENT_USE && !packet->use.offhand && line)
        command_run(m->hall->host, m->client, line);
    else if (packet->type == CLIENT_CLICK || packet->type == CLIENT_CLOSE_WINDOW ||
             packet->type == CLIENT_ACTION)
        hotbar_show(m);
}
