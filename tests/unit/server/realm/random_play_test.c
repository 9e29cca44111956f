/* Three players do everything in any order, and no client is ever told what it could not take. */
#include <stdlib.h>

#include "nbt/hex.h"
#include "server/realm/realm_fixture.h"

enum { PLAYERS = 3, TICKS = 600, MOST_KNOWN = 1024 };

typedef struct watcher {
    virtual_client *client;
    int32_t known[MOST_KNOWN];
    int count;
} watcher;

static int index_of(const watcher *w, int32_t number)
{
    int index = w->count - 1;
    while (index >= 0 && w->known[index] != number)
        index--;
    return index;
}

static void judge(watcher *w, int id, wire_reader *packet)
{
    if (id == PLAY_OUT_SPAWN_ENTITY) {
        int32_t number = take_varint(packet);
        cr_assert(index_of(w, number) < 0 && w->count < MOST_KNOWN, "%d came twice", number);
        w->known[w->count++] = number;
    } else if (id == PLAY_OUT_ENTITY_DESTROY) {
        take_varint(packet);
        int index = index_of(w, take_varint(packet));
        cr_assert_geq(index, 0, "an unknown entity was removed");
        w->known[index] = w->known[--w->count];
    } else if (id == PLAY_OUT_ENTITY_METADATA || id == PLAY_OUT_SYNC_ENTITY_POSITION ||
               id == PLAY_OUT_COLLECT || id == PLAY_OUT_DAMAGE_EVENT) {
        int32_t number = take_varint(packet);
        if (number != PLAYER_ENTITY && index_of(w, number) < 0)
            cr_assert_fail("packet 0x%02x names the unknown entity %d", id, number);
    }
}

static void catch_up(watcher *w)
{
    for (wire_reader all = client_packets(w->client); all.left > 0;) {
        size_t length = take_u32(&all);
        wire_reader packet = {.at = take_bytes(&all, length), .left = length};
        judge(w, take_varint(&packet), &packet);
    }
    if (client_count(w->client, PLAY_OUT_POSITION) > 0)
        confirm_teleport(w->client);
    client_forget(w->client);
}

static void go_out_and_back(watcher *w)
{
    client_play(w->client, "porch");
    client_play(w->client, "realm");
    w->count = 0;
}

static void attack_any(watcher *w, random_stream *dice)
{
    byte_buffer *out = client_begin(w->client, PLAY_IN_USE_ENTITY);
    put_varint(out, w->count > 0 ? w->known[random_below(dice, w->count)] : 0);
    put_hex(out, "01 00");
    client_send(w->client);
}

static void act(watcher *w, random_stream *dice)
{
    static const char *const lines[] = {
        "realm goto 0 15",   "realm goto 1 17",        "realm goto 0 -22",
        "realm goto 20 20",  "realm summon zombie 30", "realm summon skeleton",
        "realm summon sack", "realm summon witch",     "ability dash",
        "combat debug",      "combat profile zombie",
    };
    int roll = random_below(dice, 100);
    if (roll == 0)
        go_out_and_back(w);
    else if (roll < 10)
        client_command(w->client, lines[random_below(dice, sizeof lines / sizeof *lines)]);
    else if (roll < 15)
        client_send_hex(w->client, PLAY_IN_CLIENT_COMMAND, "00");
    else if (roll < 20)
        press_action(w->client, ACTION_DROP_STACK + random_below(dice, 4));
    else if (roll < 25)
        client_send_hex(w->client, PLAY_IN_HELD_ITEM_SLOT, roll % 2 ? "0000" : "0001");
    else if (roll < 35)
        press_sneak(w->client, roll % 2);
    else if (roll < 40)
        press_use(w->client);
    else
        attack_any(w, dice);
}

static void play(uint64_t seed)
{
    const realm_files files = {
        .spawns = "{rules: [{in: The Lea, levels: 1, density: 2, mobs: {zombie: 1, cow: 1}}], "
                  "boss: {at: Pit, level: 1, blocks: 10}}"};
    test_realm t;
    vale_open(&t, files);
    vale_type(&t, "op sam");
    vale_type(&t, "op kim");
    virtual_client sam = vale_join(&t, "sam");
    virtual_client kim = vale_join(&t, "kim");
    watcher watchers[PLAYERS] = {{.client = &t.alex}, {.client = &sam}, {.client = &kim}};
    random_stream dice = {seed};
    for (int tick = 1; tick <= TICKS; tick++) {
        for (watcher *w = watchers; w < watchers + PLAYERS; w++) {
            catch_up(w);
            act(w, &dice);
        }
        if (tick == TICKS / 2) {
            realm_files changed = files;
            changed.land =
                "  {seed: 2, radius: 64, start: [0, 30], roads: [], biomes: [{name: The Lea, "
                "biome: plains, at: [[0, 0]], height: 24, surface: stone}], landmarks: "
                "[{name: Pit, structure: boulder, at: [0, -25], blocks: 10}]}";
            vale_write(&t, changed);
            vale_type(&t, "combat reload");
            cr_assert(vale_printed(&t, "Reloaded"));
        }
        run_ticks(&t.host, 1);
    }
    for (watcher *w = watchers; w < watchers + PLAYERS; w++)
        cr_expect_eq(w->client->link->phase, SESSION_PLAY);
    client_free(&sam);
    client_free(&kim);
    vale_close(&t);
}

/* FRAY_SOAK says how many seeds. */
Test(realm_random_play, never_names_an_entity_that_a_client_lacks)
{
    const char *soak = getenv("FRAY_SOAK"); // NOLINT(concurrency-mt-unsafe)
    for (long seed = 1; seed <= (soak ? strtol(soak, NULL, 10) : 1); seed++)
        play((uint64_t)seed);
}
