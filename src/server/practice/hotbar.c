#include "server/practice/hotbar.h"

#include "server/menu.h"
#include "server/practice/words.h"

static const struct hotbar_item {
    const char *item; /* one that a client does nothing with by itself */
    const char *message;
    const char *line;
    const char *game; /* that the server must have; may be NULL */
} hotbar_items[HOTBAR_SLOTS] = {
    [0] = {"diamond_sword", "hotbar.fight", .line = "bot spawn"},
    [1] = {"iron_axe", "hotbar.duel", .line = "bot menu duel"},
    [2] = {"clock", "hotbar.spectate", .line = "spectate"},
    [3] = {"leather", "hotbar.kit", .line = "kit"},
    [4] = {"nether_star", "hotbar.menu", .line = "bot"},
    [5] = {"paper", "hotbar.stats", .line = "stats"},
    [7] = {"emerald", "hotbar.realm", "play realm", "realm"},
    [8] = {"heart_of_the_sea", "hotbar.tactics", "play tactics", "tactics"},
};

/* Empty where there is no item, as there is none for a message that the owner has emptied. */
static wire_text words_in(const member *m, int slot)
{
    const struct hotbar_item *held = &hotbar_items[slot];
    bool is_there = held->item && (!held->game || server_has_game(m->hall->host, held->game));
    return is_there ? fight_text(m, held->message) : (wire_text){0};
}

void hotbar_show(member *m)
{
    if (menu_is_open(m->client))
        return;
    wire_item window[WINDOW_SLOTS] = {0};
    wire_text names[HOTBAR_SLOTS];
    wire_text lores[HOTBAR_SLOTS];
    for (int slot = 0; slot < HOTBAR_SLOTS; slot++) {
        wire_text words = words_in(m, slot);
        size_t at = 0;
        if (!text_next_line(&words, &at, &names[slot]))
            continue;
        lores[slot] = text_from(&words, at < words.length ? at : words.length);
        window[WINDOW_HOTBAR + slot] = (wire_item){
            wire_item_id(hotbar_items[slot].item), 1, .name = &names[slot],
            .lore = lores[slot].length > 0 ? &lores[slot] : NULL, .tooltip = TOOLTIP_WORDS_ONLY};
    }
    send_inventory(&m->client->out, 0, window, &(wire_item){0});
}

void hotbar_receive(member *m, const client_packet *packet)
{
    int slot = m->view.said.hotbar_slot;
    if (packet->type == CLIENT_USE && !packet->use.offhand && words_in(m, slot).length > 0)
        command_run(m->hall->host, m->client, hotbar_items[slot].line);
    else if (packet->type == CLIENT_CLICK || packet->type == CLIENT_CLOSE_WINDOW ||
             packet->type == CLIENT_ACTION)
        hotbar_show(m);
}
