#include "arena/schematic.h"

#include "arena/old_blocks.h"
#include "core/text.h"
#include "nbt/bytes.h"
#include "nbt/reader.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <zlib.h>

typedef struct palette_entry {
    nbt_span text; /* its bytes are NULL if the palette skips this number */
    bool resolved;
    block_state state;
} palette_entry;

typedef struct loading {
    reader *r;
    place file;
    schematic_limits limits;
    int32_t data_version;
    palette_entry *palette;            /* MAX_PALETTE_ENTRIES long */
    uint32_t warned[MAX_NAMED_BLOCKS]; /* each warning's hash */
    int warning_count;
    int unnamed_count; /* of faulty entries past MAX_NAMED_BLOCKS */
} loading;

static bool damaged(const loading *l, const char *fault)
{
    return error_at(l->r->error, l->file, "not a schematic, or a damaged one: %s", fault);
}

static bool too_many_bytes(const loading *l)
{
    return error_at(
        l->r->error, l->file,
        "a schematic may be at most %d bytes, packed or unpacked (limits.schematic-bytes)",
        l->limits.bytes);
}

static bool unpack_from(const loading *l, gzFile file, byte_buffer *out)
{
    uint8_t chunk[16384];
    int length = 0;
    while ((length = gzread(file, chunk, sizeof chunk)) > 0) {
        if (out->length + length > (size_t)l->limits.bytes)
            return too_many_bytes(l);
        put_bytes(out, chunk, length);
    }
    int status = Z_OK;
    gzerror(file, &status);
    if (out->failed || status == Z_MEM_ERROR)
        return error_out_of_memory(l->r->error);
    return status == Z_OK ||
           damaged(l, status == Z_BUF_ERROR ? "it ends too soon" : "it cannot be unpacked");
}

static bool cannot_read(const loading *l, const char *reason)
{
    return error_at(l->r->error, l->file, "cannot read the file: %s", reason);
}

static bool unpack(const loading *l, byte_buffer *out)
{
    struct stat facts;
    if (stat(l->file.file, &facts) != 0)
        return cannot_read(l, strerror(errno));
    if (!S_ISREG(facts.st_mode))
        return cannot_read(l, "it is a folder, a pipe or a device");
    if (facts.st_size > l->limits.bytes)
        return too_many_bytes(l);
    gzFile file = gzopen(l->file.file, "rb");
    if (!file)
        return cannot_read(l, strerror(errno));
    bool unpacked = unpack_from(l, file, out);
    gzclose(file);
    return unpacked;
}

static bool check_format(const loading *l, nbt_value root, int32_t *version)
{
    static const char convert[] = "//schem load it in WorldEdit 7, and //schem save it as a .schem";
    if (nbt_get(root, "Blocks").type == NBT_BYTE_ARRAY)
        return error_at(l->r->error, l->file,
                        "this is the legacy MCEdit format, from before Minecraft 1.13: %s",
                        convert);
    if (nbt_get(root, "Regions").type != NBT_END || nbt_get(root, "size").type != NBT_END)
        return error_at(l->r->error, l->file,
                        "this is a Litematica or structure-block file: place it in a world, and "
                        "save it from there with WorldEdit's //copy and //schem save");
    if (!nbt_to_int(nbt_get(root, "Version"), version))
        return damaged(l, "it has no Version");
    if (*version == 2 || *version == 3)
        return true;
    return error_at(l->r->error, l->file, "this is a schematic of version %d, and not 2 or 3: %s",
                    *version, convert);
}

static bool read_size(const loading *l, nbt_value root, cell *size)
{
    const char *const keys[] = {"Width", "Height", "Length"};
    int32_t sides[3];
    for (int i = 0; i < 3; i++) {
        nbt_value side = nbt_get(root, keys[i]);
        if (side.type != NBT_SHORT || !nbt_to_int(side, &sides[i]) || sides[i] == 0)
            return damaged(l, "it lacks a Width, a Height or a Length");
        sides[i] = (uint16_t)sides[i];
    }
    *size = (cell){sides[0], sides[1], sides[2]};
    if (size->x <= MAX_SCHEMATIC_SIDE && size->z <= MAX_SCHEMATIC_SIDE &&
        size->y <= MAX_SCHEMATIC_HEIGHT && size->x * size->y * size->z <= l->limits.blocks)
        return true;
    return error_at(l->r->error, l->file,
                    "it is %d x %d x %d blocks; a schematic may be %d x %d x %d, and %d in all "
                    "(limits.schematic-blocks)",
                    size->x, size->y, size->z, MAX_SCHEMATIC_SIDE, MAX_SCHEMATIC_HEIGHT,
                    MAX_SCHEMATIC_SIDE, l->limits.blocks);
}

static bool read_palette(loading *l, nbt_value palette)
{
    if (palette.type != NBT_COMPOUND)
        return damaged(l, "it has no palette of blocks");
    nbt_span text;
    nbt_value value;
    while (nbt_take_entry(&palette, &text, &value)) {
        int32_t number = 0;
        if (!nbt_to_int(value, &number) || number < 0)
            return damaged(l, "its palette gives a block no number");
        if (number >= MAX_PALETTE_ENTRIES)
            return error_at(l->r->error, l->file, "a palette may have at most %d entries",
                            MAX_PALETTE_ENTRIES);
        if (l->palette[number].text.bytes)
            return damaged(l, "its palette gives two blocks one number");
        l->palette[number].text = text;
    }
    return true;
}

static void pass_on(const loading *l, const fray_error *warning)
{
    if (l->r->warnings.handle)
        l->r->warnings.handle(warning, l->r->warnings.context);
}

/* Once for each block, however many of its states the palette has. */
static void warn_of(loading *l, block_match match, const char *text)
{
    fray_error warning;
    if (match == MATCH_NONE)
        error_at(&warning, l->file, "there is no block '%.*s', so stone takes its place",
                 (int)strcspn(text, "["), text);
    else
        error_at(&warning, l->file,
                 "'%.*s' was saved with properties that it does not have, and loses them",
                 (int)strcspn(text, "["), text);
    uint32_t hash = name_hash(warning.message);
    for (int i = 0; i < l->warning_count; i++)
        if (l->warned[i] == hash)
            return;
    if (l->warning_count == MAX_NAMED_BLOCKS) {
        l->unnamed_count++;
        return;
    }
    l->warned[l->warning_count++] = hash;
    pass_on(l, &warning);
}

static block_state state_of(loading *l, palette_entry *entry)
{
    if (entry->resolved)
        return entry->state;
    char text[256];
    snprintf(text, sizeof text, "%.*s", (int)entry->text.length, (const char *)entry->text.bytes);
    block_match match = match_old_block(text, l->data_version, &entry->state);
    if (match != MATCH_EXACT)
        warn_of(l, match, text);
    entry->resolved = true;
    return entry->state;
}

/* Returns false at the end of the data, or past the three bytes that any palette's numbers need. */
static bool take_varint(nbt_span *data, uint32_t *number)
{
    *number = 0;
    for (int shift = 0; shift < 21 && data->length > 0; shift += 7) {
        uint8_t byte = *data->bytes++;
        data->length--;
        *number |= (uint32_t)(byte & 0x7f) << shift;
        if (byte < 0x80)
            return true;
    }
    return false;
}

static bool read_states(loading *l, nbt_span data, block_grid *grid)
{
    static const char miscounted[] = "its blocks do not match its size";
    size_t count = grid_volume(grid);
    if (data.length < count)
        return damaged(l, miscounted);
    block_state *states = reader_take(l->r, count, sizeof *states);
    if (!states)
        return false;
    grid->states = states;
    for (size_t i = 0; i < count; i++) {
        uint32_t number = 0;
        if (!take_varint(&data, &number))
            return damaged(l, miscounted);
        if (number >= MAX_PALETTE_ENTRIES || !l->palette[number].text.bytes)
            return damaged(l, "it uses a block that is not in its palette");
        states[i] = state_of(l, &l->palette[number]);
    }
    return data.length == 0 || damaged(l, miscounted);
}

/* Both ways of writing it give the lowest corner as seen from the builder. */
static void read_origin(nbt_value root, int32_t version, schematic *out)
{
    nbt_value metadata = nbt_get(root, "Metadata");
    int32_t offset[3];
    out->has_origin = (nbt_to_int(nbt_get(metadata, "WEOffsetX"), &offset[0]) &&
                       nbt_to_int(nbt_get(metadata, "WEOffsetY"), &offset[1]) &&
                       nbt_to_int(nbt_get(metadata, "WEOffsetZ"), &offset[2])) ||
                      (version == 3 && nbt_to_ints(nbt_get(root, "Offset"), offset, 3));
    for (int i = 0; out->has_origin && i < 3; i++)
        out->has_origin = offset[i] <= 0 && offset[i] >= -MAX_SCHEMATIC_SIDE;
    if (out->has_origin)
        out->origin = (cell){-offset[0], -offset[1], -offset[2]};
}

static bool read_tree(loading *l, nbt_span bytes, schematic *out)
{
    nbt_value root;
    const char *fault = nbt_open(bytes, l->limits.nbt_depth, &root);
    if (fault == nbt_too_deep)
        return error_at(l->r->error, l->file, "it is nested more than %d deep (limits.nbt-depth)",
                        l->limits.nbt_depth);
    if (fault)
        return damaged(l, fault);
    nbt_value inner = nbt_get(root, "Schematic");
    root = inner.type == NBT_COMPOUND ? inner : root;
    int32_t version = 0;
    if (!check_format(l, root, &version) || !read_size(l, root, &out->grid.size))
        return false;
    nbt_to_int(nbt_get(root, "DataVersion"), &l->data_version);
    read_origin(root, version, out);
    nbt_value blocks = version == 3 ? nbt_get(root, "Blocks") : root;
    return read_palette(l, nbt_get(blocks, "Palette")) &&
           read_states(l, nbt_bytes(nbt_get(blocks, version == 3 ? "Data" : "BlockData")),
                       &out->grid);
}

bool schematic_load(reader *r, const char *path, schematic_limits limits, schematic *out)
{
    *out = (schematic){0};
    region scratch = {0};
    loading l = {r, {.file = path}, limits, .data_version = INT_MAX};
    l.palette =
        reader_take(&(reader){&scratch, .error = r->error}, MAX_PALETTE_ENTRIES, sizeof *l.palette);
    byte_buffer bytes = {0};
    bool loaded =
        l.palette && unpack(&l, &bytes) && read_tree(&l, (nbt_span){bytes.data, bytes.length}, out);
    if (l.unnamed_count > 0) {
        fray_error rest;
        error_at(&rest, l.file,
                 "and %d more entries of its palette are unknown, in whole or in part",
                 l.unnamed_count);
        pass_on(&l, &rest);
    }
    bytes_free(&bytes);
    region_free(&scratch);
    return loaded;
}
