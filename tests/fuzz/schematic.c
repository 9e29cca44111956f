/* NBT, and the schematics that are made of it. The loader takes a file with or without gzip. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "arena/arena.h"
#include "arena/import.h"
#include "fuzz/fuzz.h"
#include "nbt/bytes.h"
#include "nbt/reader.h"
#include "pvp/setup.h"

enum { DEPTH = 64 };

/* NOLINTNEXTLINE(misc-no-recursion): no deeper than nbt_open allowed */
static void visit(nbt_value value, fuzz_input whole)
{
    int32_t numbers[3];
    nbt_to_int(value, numbers);
    nbt_to_ints(value, numbers, 3);
    nbt_span array = nbt_bytes(value);
    FUZZ_REQUIRE(array.length == 0 || (array.bytes > whole.bytes &&
                                       array.bytes + array.length < whole.bytes + whole.length));
    nbt_get(value, "Width");
    nbt_span name;
    for (nbt_value entry; nbt_take_entry(&value, &name, &entry);)
        visit(entry, whole);
}

void fuzz_nbt(fuzz_input input)
{
    nbt_value root;
    if (!nbt_open((nbt_span){input.bytes, input.length}, DEPTH, &root))
        visit(root, input);
}

static void put_tag(byte_buffer *out, nbt_type type, const char *name)
{
    put_u8(out, (uint8_t)type);
    put_u16(out, (uint16_t)strlen(name));
    put_bytes(out, name, strlen(name));
}

/* Most changes to a real file break a length or a count. A recipe has none: it is a line of three
 * sides, a line of blocks, which are repeated to fill the box, and a line for each of the palette.
 */
static void follow_recipe(fuzz_input recipe, byte_buffer *out)
{
    static const char *const sides[] = {"Width", "Height", "Length"};
    char line[300] = "";
    char blocks[300];
    fuzz_take_line(&recipe, line, sizeof line);
    fuzz_take_line(&recipe, blocks, sizeof blocks);
    put_tag(out, NBT_COMPOUND, "");
    put_tag(out, NBT_INT, "Version");
    put_u32(out, 2);
    put_tag(out, NBT_INT, "DataVersion");
    put_u32(out, (uint32_t)strtoul(line + 3, NULL, 10));
    uint32_t volume = 1;
    for (int i = 0; i < 3; i++) {
        uint16_t length = (uint8_t)(line[i] - '1') % 9 + 1;
        put_tag(out, NBT_SHORT, sides[i]);
        put_u16(out, length);
        volume *= length;
    }
    put_tag(out, NBT_COMPOUND, "Palette");
    uint32_t count = 0;
    for (; recipe.length > 0; count++) {
        fuzz_take_line(&recipe, line, sizeof line);
        put_tag(out, NBT_INT, line);
        put_u32(out, count);
    }
    put_u8(out, NBT_END);
    put_tag(out, NBT_BYTE_ARRAY, "BlockData");
    put_u32(out, volume);
    for (size_t i = 0, period = strlen(blocks); count > 0 && period > 0 && i < volume; i++)
        put_u8(out, (uint8_t)((uint8_t)(blocks[i % period] - '0') % count));
    put_u8(out, NBT_END);
}

static void check_warning(const fray_error *warning, void *context)
{
    (void)context;
    fuzz_check_error(warning);
}

static bool import(const char *path, fray_error *error)
{
    region memory = {0};
    reader r = {&memory, error, .warnings = {check_warning, NULL}};
    const realtime_content *content = &pvp_setup_of(fuzz_setting(0))->content.realtime;
    bool is_read = import_arena(&r, content, path, usual_schematic_limits, &(arena){0});
    region_free(&memory);
    return is_read;
}

static bool host(const char *path, fray_error *error)
{
    fray_scenario *hosted = arena_try(fuzz_content(), path, ARENA_SEATS, (warning_sink){0}, error);
    fray_scenario_free(hosted);
    return hosted != NULL;
}

/* Hosting reads all of the content again, so only some go on to it. */
void fuzz_schematic(fuzz_input input)
{
    byte_buffer made = {0};
    if (input.length > 0 && isdigit(*input.bytes)) {
        follow_recipe(input, &made);
        input = (fuzz_input){made.data, made.length};
    }
    const char *path = fuzz_file("arena.schem", input);
    fray_error error;
    if (!import(path, &error) || (input.length % 16 == 0 && !host(path, &error)))
        fuzz_check_error(&error);
    bytes_free(&made);
}
