#include "server/tactics/sitting.h"

#include <math.h>
#include <string.h>

#include "campaign/tactics/save.h"
#include "server/tactics/gaze.h"
#include "tactics/item_names.h"

static sitting *current;

/* ---- The server ---- */

static void *enter_lobby(void *shared, session *client)
{
    (void)shared;
    return client;
}

static void leave_lobby(void *player)
{
    (void)player;
}

static void ignore(void *player, const client_packet *packet)
{
    (void)player;
    (void)packet;
}

static void add_games(sitting *s)
{
    fray_error error;
    server_add_game(s->host.logic, (server_game){"hall", .enter = enter_lobby, .leave = leave_lobby,
                                                 .receive = ignore});
    s->game = tactics_game_open(s->host.logic, s->content, 1, &error);
    cr_assert_not_null(s->game, "%s", error_line_of(&error).text);
    server_add_game(s->host.logic, tactics_game_entry(s->game));
    s->client = client_join(&s->host, "Alex");
}

static server_settings uncompressed(void)
{
    server_settings settings = test_settings();
    settings.compression_threshold = NO_COMPRESSION;
    settings.keep_alive_seconds = settings.idle_timeout_seconds = 100000;
    return settings;
}

sitting *lobby_sitting(void)
{
    stand_up();
    sitting *s = current = calloc(1, sizeof *s);
    s->content = fray_content_load(NULL, NULL);
    host_open(&s->host, (server_settings[]){uncompressed()});
    host_write(&s->host, DECOR_FILE, "seed: 7");
    add_games(s);
    return s;
}

void stand_up(void)
{
    if (!current)
        return;
    client_free(&current->client);
    host_close(&current->host);
    tactics_game_close(current->game);
    fray_content_free(current->content);
    free(current);
    current = NULL;
}

void sit_down(sitting *s)
{
    client_play(&s->client, "tactics");
    s->bytes_read = 0;
    s->entity_count = 0;
    pass_ticks(s, 1);
    if (table_of(s)->phase != TABLE_LOCKED)
        wait_for_turn(s);
}

sitting *first_battle(void)
{
    sitting *s = lobby_sitting();
    sit_down(s);
    return s;
}

static sitting *sit_down_to(sitting *s, campaign *c)
{
    json_object_set_new(s->client.link->documents, "tactics",
                        json_pack("{si so}", "version", 1, "campaign", campaign_save(c)));
    campaign_free(c);
    sit_down(s);
    cr_assert_neq(table_of(s)->phase, TABLE_LOCKED);
    return s;
}

static campaign *started(const sitting *s)
{
    campaign *c = campaign_new_like(s->game->model);
    campaign_start(c, 7);
    return c;
}

sitting *battle_sitting(const char *scenario)
{
    sitting *s = lobby_sitting();
    char text[4096];
    snprintf(text, sizeof text, "rules: tactics\n%s", scenario);
    fray_error error;
    fray_scenario *parsed = fray_scenario_parse(s->content, "test", text, strlen(text), &error);
    cr_assert_not_null(parsed, "%s", error_line_of(&error).text);
    campaign *c = started(s);
    cr_assert(campaign_march(c, NULL));
    skirmish_begin(&c->fight, tactics_setup_of(parsed), 1);
    sit_down_to(s, c);
    fray_scenario_free(parsed);
    return s;
}

sitting *skirmish_sitting(const char *hero, const char *others, const char *tiles)
{
    char text[3072];
    snprintf(text, sizeof text,
             "arena: {rows: [&row '. . . . . . . .', *row, *row, *row, *row, *row, *row, *row]}\n"
             "tiles: [%s]\nfighters: [{name: hero, at: [2, 2], %s}, %s]\n",
             tiles, hero, others);
    return battle_sitting(text);
}

sitting *prepared_sitting(void (*prepare)(campaign *c))
{
    sitting *s = lobby_sitting();
    campaign *c = started(s);
    prepare(c);
    return sit_down_to(s, c);
}

void rejoin(sitting *s)
{
    client_free(&s->client);
    s->client = client_join(&s->host, "Alex");
    sit_down(s);
}

void restart_server(sitting *s)
{
    client_free(&s->client);
    host_restart(&s->host, (server_settings[]){uncompressed()});
    tactics_game_close(s->game);
    add_games(s);
    sit_down(s);
}

tabletop *table_of(const sitting *s)
{
    return s->client.link->player;
}

const battle *real_battle(const sitting *s)
{
    return &table_of(s)->campaign->fight.battle;
}

/* ---- Reading ---- */

static seen_entity *find_entity(sitting *s, int32_t id)
{
    for (seen_entity *each = s->entities; each < s->entities + s->entity_count; each++)
        if (each->id == id)
            return each;
    return NULL;
}

static seen_entity *take_entity(sitting *s, wire_reader *in)
{
    static seen_entity watcher;
    int32_t id = take_varint(in);
    seen_entity *found = id == WATCHER_ENTITY ? &watcher : find_entity(s, id);
    if (!found)
        cr_assert_fail("entity %d is named, and is not there", id);
    return found;
}

static void take_spawn(sitting *s, wire_reader *in)
{
    seen_entity made = {.id = take_varint(in)};
    take_bytes(in, sizeof(wire_uuid));
    made.type = take_varint(in);
    made.at = take_vec3(in);
    if (find_entity(s, made.id) || s->entity_count == sizeof s->entities / sizeof *s->entities)
        cr_assert_fail("entity %d is spawned twice, or is one too many", made.id);
    s->entities[s->entity_count++] = made;
}

static void take_blocks(sitting *s, wire_reader *in)
{
    int section_y = (int)(take_u64(in) & 0xFFFFF);
    for (int count = take_varint(in); count > 0; count--) {
        int record = take_varint(in);
        s->blocks[FLOOR_TOP - section_y * 16 - (record & 15)]
                 [tile_index(tile_at(record >> 8 & 15, record >> 4 & 15))] =
            (block_state)((record >> 12) + 1);
    }
}

static void take_block(sitting *s, wire_reader *in)
{
    wire_cell at = take_cell(in);
    s->blocks[FLOOR_TOP - at.y][tile_index(tile_at(at.x, at.z))] =
        (block_state)(take_varint(in) + 1);
}

static void take_packet(sitting *s, int id, wire_reader *in)
{
    if (id == PLAY_OUT_SPAWN_ENTITY) {
        take_spawn(s, in);
    } else if (id == PLAY_OUT_ENTITY_DESTROY) {
        take_varint(in);
        seen_entity *gone = take_entity(s, in);
        *gone = s->entities[--s->entity_count];
    } else if (id == PLAY_OUT_SYNC_ENTITY_POSITION) {
        seen_entity *moved = take_entity(s, in);
        moved->at = take_vec3(in);
    } else if (id == PLAY_OUT_ENTITY_METADATA) {
        seen_entity *told = take_entity(s, in);
        if (take_u8(in) == BLOCK_DISPLAY_KEY_BLOCK_STATE &&
            take_varint(in) == METADATA_TYPE_BLOCK_STATE)
            told->block = (block_state)take_varint(in);
    } else if (id == PLAY_OUT_MAP_CHUNK) {
        memset(s->blocks, 0, sizeof s->blocks);
    } else if (id == PLAY_OUT_MULTI_BLOCK_CHANGE) {
        take_blocks(s, in);
    } else if (id == PLAY_OUT_BLOCK_CHANGE) {
        take_block(s, in);
    } else if (id == PLAY_OUT_OPEN_WINDOW) {
        s->window = take_varint(in);
    } else if (id == PLAY_OUT_POSITION) {
        put_varint(client_begin(&s->client, PLAY_IN_TELEPORT_CONFIRM), take_varint(in));
        s->feet = take_vec3(in);
        client_send(&s->client);
    }
}

static bool next_packet(wire_reader *in, int *id, wire_reader *fields)
{
    if (in->left == 0)
        return false;
    size_t length = take_u32(in);
    *fields = (wire_reader){.at = take_bytes(in, length), .left = length};
    *id = take_varint(fields);
    return true;
}

static void read_news(sitting *s)
{
    wire_reader in = client_packets(&s->client);
    size_t length = in.left;
    if (s->bytes_read > 0)
        take_bytes(&in, s->bytes_read);
    s->bytes_read = length;
    wire_reader fields;
    for (int id; next_packet(&in, &id, &fields);)
        take_packet(s, id, &fields);
}

void forget_packets(sitting *s)
{
    read_news(s);
    client_forget(&s->client);
    s->bytes_read = 0;
}

void pass_ticks(sitting *s, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        run_ticks(&s->host, 1);
        read_news(s);
    }
}

int wait_for_turn(sitting *s)
{
    const tabletop *t = table_of(s);
    int ticks = 0;
    do {
        if (t->phase == TABLE_SAVING)
            server_await_store(s->host.logic);
        pass_ticks(s, 1);
        if (++ticks > 2000)
            cr_assert_fail("the turn never came");
    } while ((t->phase != TABLE_TURN && t->phase != TABLE_CAMP) || t->ticks < t->ready_tick);
    return ticks;
}

/* ---- Hands and eyes ---- */

static wire_place place_facing(const sitting *s, vec3 point)
{
    vec3 line = {point.x - s->feet.x, point.y - s->feet.y - 1.62, point.z - s->feet.z};
    const double degrees = 180 / 3.14159265358979;
    return (wire_place){s->feet, (float)(atan2(-line.x, line.z) * degrees),
                        (float)(atan2(-line.y, hypot(line.x, line.z)) * degrees), false};
}

void look_towards(sitting *s, vec3 point)
{
    wire_place facing = place_facing(s, point);
    byte_buffer *out = client_begin(&s->client, PLAY_IN_LOOK);
    put_f32(out, facing.yaw);
    put_f32(out, facing.pitch);
    put_u8(out, 0);
    client_send(&s->client);
}

void look_at_tile(sitting *s, tile at)
{
    static const double spots[] = {0.5, 0.06, 0.94};
    const unit *wanted = unit_on(real_battle(s), at);
    for (int i = 0; i < 9; i++) {
        vec3 point = {at.x + spots[i % 3], FLOOR_TOP, at.y + spots[i / 3]};
        tile found;
        if (gaze_tile(table_of(s), place_facing(s, point), &found) &&
            (same_tile(found, at) || (wanted && unit_on(real_battle(s), found) == wanted))) {
            look_towards(s, point);
            return;
        }
    }
    cr_assert_fail("%d %d is hidden", at.x, at.y);
}

void end_client_tick(sitting *s)
{
    client_send_hex(&s->client, PLAY_IN_TICK_END, "");
}

void press_left(sitting *s)
{
    client_send_hex(&s->client, PLAY_IN_ARM_ANIMATION, "00");
}

void press_right(sitting *s)
{
    byte_buffer *out = client_begin(&s->client, PLAY_IN_USE_ITEM);
    put_varint(out, 0);
    put_varint(out, 1);
    put_f32(out, table_of(s)->watcher.yaw);
    put_f32(out, table_of(s)->watcher.pitch);
    client_send(&s->client);
}

void press_key(sitting *s, client_action_kind kind)
{
    client_send_hex(&s->client, PLAY_IN_BLOCK_DIG,
                    phrase_of("%02x 0000000000000000 00 00", kind).text);
}

void select_key(sitting *s, int key)
{
    client_send_hex(&s->client, PLAY_IN_HELD_ITEM_SLOT, phrase_of("00%02x", key).text);
    pass_ticks(s, 1);
}

void select_item(sitting *s, const char *name)
{
    const tabletop *t = table_of(s);
    for (int key = 0; key < BELT_HOTBAR; key++) {
        const stack *shown = &t->belt.sent[WINDOW_HOTBAR + key];
        if (shown->count > 0 && strcmp(stack_name(t->content, shown).text, name) == 0) {
            select_key(s, key);
            return;
        }
    }
    cr_assert_fail("%s is not on the hotbar", name);
}

void click_tile(sitting *s, int x, int y)
{
    look_at_tile(s, tile_at(x, y));
    press_left(s);
    end_client_tick(s);
    wait_for_turn(s);
}

void end_turn(sitting *s)
{
    press_key(s, ACTION_SWAP_HANDS);
    end_client_tick(s);
    wait_for_turn(s);
}

void type_line(sitting *s, const char *line)
{
    client_command(&s->client, line);
    pass_ticks(s, 1);
}

void click_window(sitting *s, int32_t window, click_mode mode, int slot, int button)
{
    client_send_hex(&s->client, PLAY_IN_WINDOW_CLICK,
                    phrase_of("%02x 00 %04x %02x %02x 00 00", window, slot, button, mode).text);
    end_client_tick(s);
    pass_ticks(s, 1);
}

void click_button(sitting *s, int slot)
{
    click_window(s, s->window, CLICK_PICK_UP, slot, 0);
}

/* ---- What the client has ---- */

int count_entities(const sitting *s, entity_type_id type)
{
    int count = 0;
    for (int i = 0; i < s->entity_count; i++)
        count += s->entities[i].type == type;
    return count;
}

const seen_entity *entity_on(const sitting *s, entity_type_id type, int x, int y)
{
    for (const seen_entity *each = s->entities; each < s->entities + s->entity_count; each++)
        if (each->type == type && fabs(each->at.x - x - 0.5) < 0.01 &&
            fabs(each->at.z - y - 0.5) < 0.01)
            return each;
    return NULL;
}

tile_set tiles_plated_with(const sitting *s, const char *block)
{
    tile_set plated = {{0}};
    for (const seen_entity *each = s->entities; each < s->entities + s->entity_count; each++)
        if (each->type == ENTITY_TYPE_BLOCK_DISPLAY &&
            strcmp(block_type_of(each->block)->name, block) == 0)
            set_put(&plated, tile_at((int)each->at.x, (int)each->at.z), true);
    return plated;
}

const char *block_changed_to(const sitting *s, int x, int y, int down)
{
    block_state told = s->blocks[down][tile_index(tile_at(x, y))];
    return told ? block_type_of(told - 1)->name : NULL;
}

bool heard_words(sitting *s, int packet, const char *words)
{
    bool found = false;
    wire_reader in = client_packets(&s->client);
    wire_reader fields;
    for (int id; !found && next_packet(&in, &id, &fields);) {
        byte_buffer text = {0};
        bool is_bar = id == PLAY_OUT_SYSTEM_CHAT && fields.at[fields.left - 1];
        if ((is_bar ? ACTION_BAR : id) == packet)
            put_words(&text, fields);
        put_u8(&text, 0);
        found = strstr((const char *)text.data, words) != NULL;
        bytes_free(&text);
    }
    return found;
}

bool heard_sound(sitting *s, const char *name)
{
    wire_reader in = client_packets(&s->client);
    wire_reader fields;
    for (int id; next_packet(&in, &id, &fields);)
        if (id == PLAY_OUT_SOUND_EFFECT && take_varint(&fields) == wire_sound_id(name))
            return true;
    return false;
}

int count_particles(sitting *s, particle_id particle, uint32_t color)
{
    enum { BYTES_BEFORE_THE_KIND = 2 + 3 * 8 + 4 * 4 + 4 };
    int count = 0;
    wire_reader in = client_packets(&s->client);
    wire_reader fields;
    for (int id; next_packet(&in, &id, &fields);)
        count += id == PLAY_OUT_WORLD_PARTICLES && take_bytes(&fields, BYTES_BEFORE_THE_KIND) &&
                 take_varint(&fields) == (int)particle &&
                 (!color || (take_u32(&fields) & 0xFFFFFF) == color);
    return count;
}

bool saw_spawn(sitting *s, entity_type_id type)
{
    wire_reader in = client_packets(&s->client);
    wire_reader fields;
    for (int id; next_packet(&in, &id, &fields);)
        if (id == PLAY_OUT_SPAWN_ENTITY && take_varint(&fields) &&
            take_bytes(&fields, sizeof(wire_uuid)) && take_varint(&fields) == (int)type)
            return true;
    return false;
}

void check_pieces(const sitting *s)
{
    const battle *b = real_battle(s);
    FOR_EACH_UNIT(u, b) {
        if (!unit_lives(u))
            continue;
        bool is_there = false;
        for (const seen_entity *each = s->entities; each < s->entities + s->entity_count; each++)
            is_there |= (each->type == ENTITY_TYPE_PLAYER || is_mob_type((int)each->type)) &&
                        fabs(each->at.x - u->at.x - u->size / 2.0) < 0.01 &&
                        fabs(each->at.z - u->at.y - u->size / 2.0) < 0.01;
        if (is_there != hero_sees(b, u))
            cr_assert_fail("unit %d at %d %d is wrongly %s", u->slot, u->at.x, u->at.y,
                           is_there ? "shown" : "missing");
    }
}
