/* Chunks are read back here as the protocol describes them, sharing no code with the encoder. */
#include "wire/chunk_view.h"

#include <criterion/criterion.h>

#include "wire/generated/ids.h"

enum {
    SECTIONS = 24,
    BLOCKS = 4096,
    SECTION_AT_ZERO = 4,
};

typedef struct section {
    int block_count;
    int bits;
    int states[BLOCKS];
} section;

typedef struct column {
    int x, z;
    int heights[256];
    section at_zero; /* y from 0 to 15 */
    int block_count;
    int lit_sections;
} column;

static void take_packed(wire_reader *in, int *values, int count, int bits)
{
    uint64_t word = 0;
    for (int i = 0; i < count; i++, word >>= bits) {
        if (i % (64 / bits) == 0)
            word = take_u64(in);
        values[i] = (int)(word & ((1U << bits) - 1));
    }
}

static void take_section(wire_reader *in, section *result)
{
    *result = (section){.block_count = take_u16(in)};
    result->bits = take_u8(in);
    int palette[256] = {0};
    if (result->bits <= 8) {
        int length = result->bits == 0 ? 1 : take_up_to(in, 256);
        for (int i = 0; i < length; i++)
            palette[i] = take_varint(in);
    }
    if (result->bits > 0)
        take_packed(in, result->states, BLOCKS, result->bits);
    for (int i = 0; result->bits <= 8 && i < BLOCKS; i++)
        result->states[i] = palette[result->states[i]];
    cr_assert_eq(take_u8(in), 0, "one biome throughout");
    take_varint(in);
}

static int take_lit_sections(wire_reader *in)
{
    for (int mask = 0; mask < 4; mask++)
        take_bytes(in, sizeof(uint64_t) * take_varint(in));
    int lit = 0;
    for (int arrays = take_varint(in); arrays > 0; arrays--) {
        cr_assert_eq(take_varint(in), 2048);
        const uint8_t *levels = take_bytes(in, 2048);
        lit += levels[0] == 0xFF && levels[2047] == 0xFF;
    }
    cr_assert_eq(take_varint(in), 0, "no block light");
    return lit;
}

static void take_column(wire_reader in, column *result)
{
    cr_assert_eq(take_varint(&in), PLAY_OUT_MAP_CHUNK);
    *result = (column){.x = (int32_t)take_u32(&in)};
    result->z = (int32_t)take_u32(&in);
    for (int maps = take_varint(&in); maps > 0; maps--) {
        take_varint(&in);
        cr_assert_eq(take_varint(&in), 37, "256 heights of 9 bits, 7 to a word");
        take_packed(&in, result->heights, 256, 9);
    }
    size_t section_bytes = take_varint(&in);
    wire_reader sections = {.at = take_bytes(&in, section_bytes), .left = section_bytes};
    for (int i = 0; i < SECTIONS; i++) {
        section next;
        take_section(&sections, &next);
        result->block_count += next.block_count;
        if (i == SECTION_AT_ZERO)
            result->at_zero = next;
    }
    cr_assert(reader_finished(&sections));
    cr_assert_eq(take_varint(&in), 0, "no block entities");
    result->lit_sections = take_lit_sections(&in);
    cr_assert(reader_finished(&in));
}

static wire_reader next_packet(wire_reader *in)
{
    size_t length = take_varint(in);
    return (wire_reader){.at = take_bytes(in, length), .left = length};
}

static void send_and_read_back(const wire_terrain *terrain, int x, int z, column *result)
{
    packet_stream stream = {.compression_threshold = NO_COMPRESSION};
    send_chunk(&stream, terrain, x, z);
    wire_reader in = {.at = stream.bytes.data, .left = stream.bytes.length};
    take_column(next_packet(&in), result);
    bytes_free(&stream.bytes);
}

/* States from 1 to *kinds, repeating in the order y, z, x. */
static uint16_t stripes(const void *kinds, wire_cell cell)
{
    unsigned index = (cell.y & 15U) << 8 | (cell.z & 15U) << 4 | (cell.x & 15U);
    return (uint16_t)(1 + index % *(const int *)kinds);
}

Test(chunk, a_section_uses_the_narrowest_palette_that_the_client_allows)
{
    static const struct {
        int kinds, bits;
    } cases[] = {{1, 0}, {2, 4}, {16, 4}, {17, 5}, {256, 8}, {257, 15}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        wire_terrain cube = {{0, 0, 0}, {15, 15, 15}, stripes, &cases[i].kinds, NULL};
        column read;
        send_and_read_back(&cube, 0, 0, &read);
        cr_expect_eq(read.at_zero.bits, cases[i].bits);
        cr_expect_eq(read.at_zero.block_count, BLOCKS);
        for (int block = 0; block < BLOCKS; block++)
            cr_assert_eq(read.at_zero.states[block], 1 + block % cases[i].kinds);
    }
}

Test(chunk, a_lone_block_at_negative_coordinates_lands_in_its_cell_and_the_heightmap)
{
    wire_terrain lone = {{-1, 2, -14}, {-1, 2, -14}, stripes, &(int){1}, NULL};
    column read;
    send_and_read_back(&lone, -1, -1, &read);
    cr_expect_eq(read.block_count, 1);
    cr_expect_eq(read.at_zero.states[2 * 256 + 2 * 16 + 15], 1);
    cr_expect_eq(read.heights[2 * 16 + 15], 64 + 2 + 1);
    cr_expect_eq(read.heights[0], 0);
}

Test(chunk, terrain_is_ringed_by_empty_columns_and_all_of_it_is_lit)
{
    wire_terrain floor = {{-16, -1, 0}, {15, -1, 15}, stripes, &(int){1}, NULL};
    packet_stream stream = {.compression_threshold = NO_COMPRESSION};
    send_terrain(&stream, &floor);
    wire_reader in = {.at = stream.bytes.data, .left = stream.bytes.length};
    cr_assert_eq(*next_packet(&in).at, PLAY_OUT_UPDATE_VIEW_POSITION);

    int columns = 0;
    for (column read; in.left > 0; columns++) {
        take_column(next_packet(&in), &read);
        bool on_floor = read.z == 0 && (read.x == -1 || read.x == 0);
        cr_expect_eq(read.block_count, on_floor ? 256 : 0);
        cr_expect_eq(read.lit_sections, SECTIONS + 2);
    }
    cr_expect_eq(columns, 4 * 3);
    bytes_free(&stream.bytes);
}

static int take_all_chunks(chunk_view *view)
{
    int count = 0;
    for (int x, z; chunk_view_next(view, &x, &z);)
        count++;
    return count;
}

Test(chunk, a_view_fills_from_its_middle_and_keeps_a_row_behind_a_player_who_moves)
{
    packet_stream stream = {.compression_threshold = NO_COMPRESSION};
    chunk_view view = {0};
    int x;
    int z;
    chunk_view_follow(&view, &stream, (fray_vec3){-0.5, 0, 40}, 2);
    cr_assert(chunk_view_next(&view, &x, &z));
    cr_expect(x == -1 && z == 2);
    cr_expect_eq(take_all_chunks(&view), 5 * 5 - 1);

    chunk_view_follow(&view, &stream, (fray_vec3){0.5, 0, 40}, 2);
    cr_expect_eq(take_all_chunks(&view), 5);
    chunk_view_follow(&view, &stream, (fray_vec3){-0.5, 0, 40}, 2);
    cr_expect_eq(take_all_chunks(&view), 0);

    bytes_free(&stream.bytes);
    chunk_view_follow(&view, &stream, (fray_vec3){CHUNK_VIEW_SIDE * CHUNK_WIDTH, 0, 40}, 2);
    cr_expect_not(chunk_view_holds(&view, 0, 2));
    cr_expect_eq(take_all_chunks(&view), 5 * 5);
    int unloaded = 0;
    for (wire_reader in = {.at = stream.bytes.data, .left = stream.bytes.length}; in.left > 0;)
        unloaded += *next_packet(&in).at == PLAY_OUT_UNLOAD_CHUNK;
    cr_expect_eq(unloaded, 6 * 5);

    chunk_view_clear(&view, &stream);
    cr_expect_eq(take_all_chunks(&view), 5 * 5);
    bytes_free(&stream.bytes);
}
