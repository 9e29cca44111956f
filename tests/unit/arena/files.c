#include "arena/files.h"

#include "nbt/bytes.h"
#include "nbt/reader.h"

#include <criterion/criterion.h>
#include <dirent.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>
#include <zlib.h>

fray_content *yard_content;
char yard_folder[] = "/tmp/fray-arenas-XXXXXX";

void yard_open(void)
{
    cr_assert_not_null(mkdtemp(yard_folder));
    yard_content = arena_content_load(NULL, NULL);
}

void yard_close(void)
{
    DIR *folder = opendir(yard_folder);
    for (const struct dirent *entry; folder && (entry = readdir(folder));)
        unlink(yard_path(entry->d_name));
    if (folder)
        closedir(folder);
    rmdir(yard_folder);
    fray_content_free(yard_content);
}

const char *yard_path(const char *file)
{
    static char path[512];
    snprintf(path, sizeof path, "%s/%s", yard_folder, file);
    return path;
}

void yard_write(const char *file, const char *text)
{
    FILE *out = fopen(yard_path(file), "w");
    cr_assert_not_null(out);
    fputs(text, out);
    fclose(out);
}

void yard_pack(const char *file, const void *bytes, size_t length)
{
    gzFile out = gzopen(yard_path(file), "wb1");
    cr_assert_not_null(out);
    gzwrite(out, bytes, (unsigned)length);
    gzclose(out);
}

static void put_tag(byte_buffer *out, nbt_type type, const char *name)
{
    put_u8(out, (uint8_t)type);
    put_u16(out, (uint16_t)strlen(name));
    put_bytes(out, name, strlen(name));
}

static void put_int(byte_buffer *out, const char *name, int value)
{
    put_tag(out, NBT_INT, name);
    put_u32(out, (uint32_t)value);
}

static void put_short(byte_buffer *out, const char *name, int value)
{
    put_tag(out, NBT_SHORT, name);
    put_u16(out, (uint16_t)value);
}

static void put_origin(byte_buffer *out, cell origin, bool is_v3)
{
    if (is_v3) {
        put_tag(out, NBT_INT_ARRAY, "Offset");
        const int numbers[] = {3, -origin.x, -origin.y, -origin.z};
        for (int i = 0; i < 4; i++)
            put_u32(out, (uint32_t)numbers[i]);
        return;
    }
    put_tag(out, NBT_COMPOUND, "Metadata");
    put_int(out, "WEOffsetX", -origin.x);
    put_int(out, "WEOffsetY", -origin.y);
    put_int(out, "WEOffsetZ", -origin.z);
    put_u8(out, NBT_END);
}

static void put_blocks(byte_buffer *out, const drawing *what, const char *key)
{
    put_tag(out, NBT_COMPOUND, "Palette");
    for (int i = 0; what->palette[i]; i++)
        put_int(out, what->palette[i], i);
    put_u8(out, NBT_END);
    byte_buffer data = {0};
    cell size = what->size;
    int64_t count = (int64_t)size.x * size.y * size.z + what->spare_bytes;
    for (int i = 0; i < count && count < 100000; i++) {
        cell at = {i % size.x, i / size.x / size.z, i / size.x % size.z};
        int number = what->number_at ? what->number_at(at) : 0;
        for (; number >= 128; number >>= 7)
            put_u8(&data, (uint8_t)(number | 128));
        put_u8(&data, (uint8_t)number);
    }
    put_tag(out, NBT_BYTE_ARRAY, key);
    put_u32(out, (uint32_t)data.length);
    if (data.length > 0)
        put_bytes(out, data.data, data.length);
    bytes_free(&data);
}

void yard_draw(const char *file, drawing what)
{
    bool is_v3 = what.version == 0 || what.version == 3;
    byte_buffer out = {0};
    if (is_v3)
        put_tag(&out, NBT_COMPOUND, "");
    put_tag(&out, NBT_COMPOUND, "Schematic");
    put_int(&out, "Version", is_v3 ? 3 : what.version);
    put_int(&out, "DataVersion", what.data_version ? what.data_version : 3465);
    put_short(&out, "Width", what.size.x);
    put_short(&out, "Height", what.size.y);
    put_short(&out, "Length", what.size.z);
    if (what.origin)
        put_origin(&out, *what.origin, is_v3);
    if (is_v3)
        put_tag(&out, NBT_COMPOUND, "Blocks");
    put_blocks(&out, &what, is_v3 ? "Data" : "BlockData");
    for (int open = is_v3 ? 3 : 1; open > 0; open--)
        put_u8(&out, NBT_END);
    yard_pack(file, out.data, out.length);
    bytes_free(&out);
}

void yard_draw_floor(const char *file, int width)
{
    yard_draw(file, (drawing){.size = {width, 1, width},
                              .palette = (const char *[]){"minecraft:stone", NULL}});
}
