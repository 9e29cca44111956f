#include "server/realm/realm_fixture.h"

#include <stdlib.h>

#include "nbt/hex.h"
#include "server/command.h"
#include "server/home.h"
#include "server/hub.h"

enum { CHARGE_TICKS = 13 };

static const char land[] =
    "  radius: 64\n"
    "  start: [0, 30]\n"
    "  structures: {mark: {parts: [{block: stone, at: [0, -1, 0]}]}}\n"
    "  biomes:\n"
    "    - {name: The Lea, biome: plains, at: [[0, 20]], height: 17, surface: grass_block}\n"
    "    - {name: The Dunes, biome: desert, at: [[0, -20]], height: 17, surface: sand}\n"
    "  landmarks:\n"
    "    - {name: Camp, structure: mark, at: [0, 30], blocks: 4}\n"
    "    - {name: Pit, structure: mark, at: [0, -25], blocks: 10}\n"
    "  roads: []\n";

static const char areas[] =
    "camp: {at: [-4, -64, 26], to: [4, 319, 34], rules: [SAFE_ZONE]}\n"
    "yard: {at: [15, -64, 15], to: [25, 319, 25], rules: [DISABLE_CUSTOM_COMBAT]}\n";

static const char no_chance[] = "critical: {enabled: false}\n"
                                "dodge: {enabled: false}\n"
                                "parry: {enabled: false}\n"
                                "typed_damage: {enabled: false}\n"
                                "typed_resistance: {enabled: false}\n";

/* A dummy has the 10 health of mobs.default, no defence, and is worth the 3 XP of a cow. */
static const char dummies[] =
    "dummy: {title: Dummy, entity: cow, temper: inert, knockback-resistance: 1}\n"
    "sack: {title: Sack, entity: pig, temper: inert, knockback-resistance: 1,\n"
    "       drops: [{item: iron_axe, enchantments: {sharpness: 2}}]}\n";

void vale_write(const test_realm *t, realm_files files)
{
    const char *combat = files.combat ? files.combat : "";
    char text[4096];
    snprintf(text, sizeof text, "%s%s%s", no_chance,
             strstr(combat, "weapon_identity") ? "" : "weapon_identity: {enabled: false}\n",
             combat);
    host_write(&t->host, "combat.yml", text);
    snprintf(text, sizeof text, "camp: {blocks: 4, kit: %s}\nland:\n%s",
             files.kit ? files.kit : "{}", files.land ? files.land : land);
    host_write(&t->host, "realm.yml", text);
    host_write(&t->host, "mobs.yml", dummies);
    host_write(&t->host, "areas.yml", areas);
    host_write(&t->host, "spawns.yml",
               files.spawns ? files.spawns : "{rules: [], boss: {kind: none}}");
}

static void *enter_porch(void *shared, session *client)
{
    (void)shared;
    return client;
}

static void leave_porch(void *player)
{
    (void)player;
}

static void receive_in_porch(void *player, const client_packet *packet)
{
    (void)player;
    (void)packet;
}

static server_settings roomy_settings(void)
{
    server_settings settings = test_settings();
    settings.max_players = 8;
    settings.keep_alive_seconds = settings.idle_timeout_seconds = 3600;
    return settings;
}

static void add_games(test_realm *t)
{
    fray_error error;
    t->host.logic->log = tmpfile();
    server_add_game(t->host.logic,
                    (server_game){"porch", .enter = enter_porch, .leave = leave_porch,
                                  .receive = receive_in_porch});
    t->game = realm_game_open(t->host.logic, t->content, 1, &error);
    cr_assert_not_null(t->game, "%s", error_line_of(&error).text);
    server_add_game(t->host.logic, realm_game_entry(t->game));
    vale_type(t, "op alex");
    t->alex = vale_join(t, "alex");
}

void vale_open(test_realm *t, realm_files files)
{
    server_settings settings = roomy_settings();
    t->content = fray_content_load(NULL, NULL);
    host_open(&t->host, &settings);
    vale_write(t, files);
    add_games(t);
}

static void see_alex_off(test_realm *t)
{
    client_free(&t->alex);
    fclose(t->host.logic->log);
    t->host.logic->log = NULL;
}

void vale_restart(test_realm *t)
{
    server_settings settings = roomy_settings();
    see_alex_off(t);
    host_restart(&t->host, &settings);
    realm_game_close(t->game);
    add_games(t);
}

void vale_close(test_realm *t)
{
    see_alex_off(t);
    host_close(&t->host);
    realm_game_close(t->game);
    fray_content_free(t->content);
}

void set_view_distance(virtual_client *client, uint8_t chunks)
{
    byte_buffer *out = client_begin(client, PLAY_IN_SETTINGS);
    put_string(out, "en_us");
    put_u8(out, chunks);
    put_hex(out, "00 01 7f 01 00 01 00");
    client_send(client);
}

void vale_enter(virtual_client *client)
{
    set_view_distance(client, 2);
    client_play(client, "realm");
    confirm_teleport(client);
}

virtual_client vale_join(test_realm *t, const char *name)
{
    virtual_client client = client_join(&t->host, name);
    vale_enter(&client);
    vale_run(t, 1);
    return client;
}

void vale_run(test_realm *t, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        run_ticks(&t->host, 1);
        server_await_store(t->host.logic);
    }
}

void vale_type(test_realm *t, const char *line)
{
    fclose(t->host.logic->log);
    t->host.logic->log = tmpfile();
    command_run(t->host.logic, NULL, line);
}

bool vale_printed(const test_realm *t, const char *words)
{
    char line[TEXT_MAX_BYTES];
    bool found = false;
    rewind(t->host.logic->log);
    while (fgets(line, sizeof line, t->host.logic->log))
        found |= strstr(line, words) != NULL;
    return found;
}

const visitor *visitor_of(const virtual_client *client)
{
    return client->link->player;
}

/* ---- What a player does ---- */

void confirm_teleport(virtual_client *client)
{
    wire_reader teleport = client_latest(client, PLAY_OUT_POSITION);
    put_varint(client_begin(client, PLAY_IN_TELEPORT_CONFIRM), take_varint(&teleport));
    client_send(client);
}

void stand_at(test_realm *t, virtual_client *client, int x, int z)
{
    visitor *v = client->link->player;
    realm_move(t->game->realm, v->view.seat, realm_ground_at(t->game->realm, x, z));
    viewer_follow_teleport(&v->view);
    confirm_teleport(client);
    vale_run(t, 1);
    client_forget(client);
}

int meet(test_realm *t, virtual_client *client, const char *kind, int level)
{
    vale_run(t, CHARGE_TICKS);
    cell at = cell_at(visitor_fighter(visitor_of(client))->body.position);
    int seat =
        realm_summon(t->game->realm, kind, level, realm_ground_at(t->game->realm, at.x, at.z + 2));
    cr_assert_neq(seat, FRAY_NOBODY);
    vale_run(t, 1);
    return seat;
}

void strike(test_realm *t, virtual_client *client, int seat)
{
    byte_buffer *out = client_begin(client, PLAY_IN_USE_ENTITY);
    put_varint(out, viewer_number_of(&visitor_of(client)->view, seat));
    put_hex(out, "01 00");
    client_send(client);
    vale_run(t, 1);
}

void slay(test_realm *t, virtual_client *client, int seat)
{
    for (int swings = 0; is_alive(realm_fighter(t->game->realm, seat)); swings++) {
        cr_assert_lt(swings, 20);
        vale_run(t, CHARGE_TICKS);
        strike(t, client, seat);
    }
}

void press_sneak(virtual_client *client, bool is_down)
{
    client_send_hex(client, PLAY_IN_PLAYER_INPUT, is_down ? "20" : "00");
}

void press_use(virtual_client *client)
{
    client_send_hex(client, PLAY_IN_USE_ITEM, "00 01 00000000 00000000");
}

void press_action(virtual_client *client, client_action_kind kind)
{
    byte_buffer *out = client_begin(client, PLAY_IN_BLOCK_DIG);
    put_varint(out, kind);
    put_hex(out, "0000000000000000 00 00");
    client_send(client);
}

/* ---- What a player sees ---- */

static bool next_packet(wire_reader *all, int id, wire_reader *packet)
{
    while (all->left > 0) {
        size_t length = take_u32(all);
        *packet = (wire_reader){.at = take_bytes(all, length), .left = length};
        if (take_varint(packet) == id)
            return true;
    }
    return false;
}

static bool has_words(wire_reader packet, const char *words)
{
    byte_buffer plain = {0};
    put_words(&plain, packet);
    put_u8(&plain, 0);
    bool found = strstr((const char *)plain.data, words) != NULL;
    bytes_free(&plain);
    return found;
}

bool reads(virtual_client *client, int id, const char *words)
{
    wire_reader all = client_packets(client);
    for (wire_reader packet; next_packet(&all, id, &packet);)
        if (has_words(packet, words))
            return true;
    return false;
}

static bool reads_line(virtual_client *client, bool is_above_hotbar, const char *words)
{
    wire_reader all = client_packets(client);
    for (wire_reader packet; next_packet(&all, PLAY_OUT_SYSTEM_CHAT, &packet);)
        if (packet.at[packet.left - 1] == is_above_hotbar && has_words(packet, words))
            return true;
    return false;
}

bool reads_in_chat(virtual_client *client, const char *words)
{
    return reads_line(client, false, words);
}

bool reads_above_hotbar(virtual_client *client, const char *words)
{
    return reads_line(client, true, words);
}

bool is_answered(virtual_client *client, const char *line, const char *words)
{
    client_forget(client);
    client_command(client, line);
    return reads_in_chat(client, words);
}

int count_spawned(virtual_client *client, entity_type_id type)
{
    int count = 0;
    wire_reader all = client_packets(client);
    for (wire_reader packet; next_packet(&all, PLAY_OUT_SPAWN_ENTITY, &packet);) {
        take_varint(&packet);
        take_bytes(&packet, sizeof(wire_uuid));
        count += take_varint(&packet) == (int)type;
    }
    return count;
}

xp_bar latest_xp_bar(virtual_client *client)
{
    wire_reader fields = client_latest(client, PLAY_OUT_EXPERIENCE);
    float progress = take_f32(&fields);
    return (xp_bar){take_varint(&fields), progress};
}

float latest_health(virtual_client *client)
{
    wire_reader fields = client_latest(client, PLAY_OUT_UPDATE_HEALTH);
    return take_f32(&fields);
}

int count_carried(const virtual_client *client, const char *item)
{
    const visitor *v = visitor_of(client);
    int count = 0;
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        const item_stack *stack = &visitor_fighter(v)->slots[slot];
        if (strcmp(type_of(viewer_content(&v->view), stack)->name, item) == 0)
            count += stack->count;
    }
    return count;
}
