#include "server/practice_fixture.h"

#include <criterion/criterion.h>
#include <stdlib.h>

#include "nbt/hex.h"
#include "server/scene/places.h"

scratch_file scratch_write(const char *text)
{
    scratch_file made = {.folder = "/tmp/fray-server-test-XXXXXX"};
    cr_assert_not_null(mkdtemp(made.folder));
    snprintf(made.path, sizeof made.path, "%s/file.yml", made.folder);
    FILE *file = fopen(made.path, "w");
    cr_assert_not_null(file);
    fputs(text, file);
    cr_assert_eq(fclose(file), 0);
    return made;
}

void scratch_remove(const scratch_file *file)
{
    remove(file->path);
    remove(file->folder);
}

static void read_files(test_arena *a, const char *config, const char *overrides)
{
    *a = (test_arena){0};
    fray_error error;
    scratch_file file = scratch_write(overrides);
    a->content = arena_content_load(file.folder, &error);
    scratch_remove(&file);
    cr_assert_not_null(a->content, "%s", error.message);

    file = scratch_write(config);
    bool loaded = server_config_load(&a->config, a->content, file.path, stderr, &error);
    scratch_remove(&file);
    cr_assert(loaded, "%s", error.message);
}

static void open_game(test_arena *a)
{
    fray_error error;
    bool opened =
        practice_open(&a->hall, a->host.logic, &a->config.practice, &a->config.settings, 1, &error);
    cr_assert(opened, "%s", error.message);
    server_add_game(a->host.logic, practice_game(&a->hall));
    a->client = client_join(&a->host, "alex");
}

void hall_join(test_arena *a, const char *config, const char *overrides)
{
    read_files(a, config, overrides);
    host_open(&a->host, &a->config.settings);
    open_game(a);
}

void hall_restart(test_arena *a)
{
    client_free(&a->client);
    host_restart(&a->host, &a->config.settings);
    practice_close(&a->hall);
    open_game(a);
}

void arena_join(test_arena *a, const char *config, const char *overrides)
{
    read_files(a, config, overrides);
    practice_options *options = &a->config.practice;
    options->has_lobby = options->replays.enabled = false;
    options->countdown_seconds = options->defaults.first_to = 0;
    if (!options->grounds->usual)
        strcpy(options->defaults.arena, "ring");
    host_open(&a->host, &a->config.settings);
    open_game(a);
}

void client_confirm_teleport(virtual_client *client)
{
    put_varint(client_begin(client, PLAY_IN_TELEPORT_CONFIRM), client->link->teleport_id);
    client_send(client);
}

void client_load(virtual_client *client)
{
    client_confirm_teleport(client);
    client_send_hex(client, PLAY_IN_PLAYER_LOADED, "");
}

void arena_load(test_arena *a)
{
    client_load(&a->client);
}

void arena_enter(test_arena *a, const char *overrides)
{
    arena_join(a, "", overrides);
    arena_load(a);
    client_forget(&a->client);
}

void arena_close(test_arena *a)
{
    client_free(&a->client);
    host_stop(&a->host);
    practice_close(&a->hall);
    host_close(&a->host);
    server_config_free(&a->config);
    fray_content_free(a->content);
}

const bout *arena_bout(const test_arena *a)
{
    return arena_member(a)->bout;
}

void arena_command(test_arena *a, const char *line)
{
    client_command(&a->client, line);
}

void client_move_to(virtual_client *client, vec3 position, bool on_ground)
{
    byte_buffer *out = client_begin(client, PLAY_IN_POSITION);
    put_vec3(out, position);
    put_bool(out, on_ground);
    client_send(client);
}

void arena_move_to(test_arena *a, vec3 position, bool on_ground)
{
    client_move_to(&a->client, position, on_ground);
}

void arena_select(test_arena *a, int hotbar_slot)
{
    put_u16(client_begin(&a->client, PLAY_IN_HELD_ITEM_SLOT), (uint16_t)hotbar_slot);
    client_send(&a->client);
}

void arena_use(test_arena *a, hand which, float yaw, float pitch)
{
    byte_buffer *out = client_begin(&a->client, PLAY_IN_USE_ITEM);
    put_bool(out, which == OFF_HAND);
    put_varint(out, 1);
    put_f32(out, yaw);
    put_f32(out, pitch);
    client_send(&a->client);
}

void arena_use_on(test_arena *a, hand which, cell at, block_face face, int sequence)
{
    byte_buffer *out = client_begin(&a->client, PLAY_IN_BLOCK_PLACE);
    put_bool(out, which == OFF_HAND);
    put_cell(out, wire_cell_of(at));
    put_varint(out, face);
    put_hex(out, "00000000 00000000 00000000 00 00");
    put_varint(out, sequence);
    client_send(&a->client);
}

void arena_act(test_arena *a, client_action_kind kind, cell at, int sequence)
{
    byte_buffer *out = client_begin(&a->client, PLAY_IN_BLOCK_DIG);
    put_varint(out, kind);
    put_cell(out, wire_cell_of(at));
    put_u8(out, FACE_UP);
    put_varint(out, sequence);
    client_send(&a->client);
}

void client_attack(virtual_client *client, int32_t entity_number)
{
    byte_buffer *out = client_begin(client, PLAY_IN_USE_ENTITY);
    put_varint(out, entity_number);
    put_hex(out, "01 00");
    client_send(client);
}

void arena_attack(test_arena *a, int32_t entity_number)
{
    client_attack(&a->client, entity_number);
}

void arena_click(test_arena *a, click_mode mode, int slot, int button)
{
    client_click_in(&a->client, PLAYER_WINDOW, mode, slot, button);
}

void arena_call_bot(test_arena *a)
{
    arena_command(a, "bot spawn");
    arena_load(a);
    run_ticks(&a->host, 1);
    cr_assert_eq(arena_bout(a)->phase, ROUND_FIGHTING);
}

wire_reader arena_await(test_arena *a, int id, int max_ticks)
{
    int before = client_count(&a->client, id);
    for (int i = 0; i < max_ticks && client_count(&a->client, id) == before; i++)
        run_ticks(&a->host, 1);
    cr_assert_gt(client_count(&a->client, id), before, "no packet 0x%02x came", id);
    return client_latest(&a->client, id);
}
