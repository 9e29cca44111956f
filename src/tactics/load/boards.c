/* Reads a board: rows of glyphs, or just a size. */
#include "tactics/load/reading.h"

#include <string.h>

typedef struct written_board {
    const node *rows;
    int width, height;
} written_board;

static const field board_keys[] = {
    FIELD("rows", written_board, rows, read_node),
    FIELD("width", written_board, width, read_int, .min = 2, .max = BOARD_SIDE),
    FIELD("height", written_board, height, read_int, .min = 1, .max = BOARD_SIDE),
    {0},
};
const schema board_plan_schema = {.fields = board_keys, .version = 1};

static bool read_glyph(reader *r, const node *row, const char *glyph, uint8_t *out)
{
    const tactics_content *content = reading_of(r)->content;
    char known[MAX_TABLE_ENTRIES + 1] = {0};
    for (size_t i = 0; i < content->terrain.count; i++)
        known[i] = content->terrain.items[i].glyph;
    const char *found = strchr(known, *glyph);
    *out = found ? (uint8_t)(found - known) : FLOOR;
    return found ||
           error_at(r->error, row->at, "character %d of this row is no tile; expected one of %s",
                    (int)(glyph - row->text) + 1, known);
}

/* Spaces are left out, so that a board can be drawn square. */
static bool read_row(reader *r, const node *row, int y, board_plan *out)
{
    if (row->kind != NODE_SCALAR)
        return reader_expected(r, row, "a row of tiles in quotes, such as \"..#..\"");
    int x = 0;
    for (const char *glyph = row->text; *glyph; glyph++) {
        if (*glyph == ' ')
            continue;
        if (x == BOARD_SIDE)
            return error_at(r->error, row->at, "a board is at most %d tiles wide", BOARD_SIDE);
        if (!read_glyph(r, row, glyph, &out->terrain[tile_index(tile_at(x++, y))]))
            return false;
    }
    if (y == 0)
        out->width = x;
    if (x == 0)
        return reader_expected(r, row, "a row of tiles");
    return x == out->width ||
           error_at(r->error, row->at, "this row has %d tiles, and the first has %d", x,
                    out->width);
}

bool read_board_plan(reader *r, const field *f, const node *value, void *out)
{
    (void)f;
    board_plan *plan = out;
    written_board written = {0};
    if (!schema_read(r, &board_plan_schema, value, &written))
        return false;
    const node *rows = written.rows;
    if (rows ? written.width || written.height : !written.width || !written.height)
        return error_at(r->error, value->at, "an arena has either 'rows', or 'width' and 'height'");
    *plan = (board_plan){.width = written.width, .height = written.height};
    if (!rows)
        return true;
    if (rows->kind != NODE_LIST || rows->count == 0 || rows->count > BOARD_SIDE)
        return error_at(r->error, rows->at, "expected a list of 1 to %d rows", BOARD_SIDE);
    for (plan->height = 0; plan->height < (int)rows->count; plan->height++)
        if (!read_row(r, rows->values[plan->height], plan->height, plan))
            return false;
    return true;
}

bool read_tile(reader *r, const field *f, const node *value, void *out)
{
    (void)f;
    static const field axis = ELEMENT(int8_t, read_int, .max = BOARD_SIDE - 1);
    tile *at = out;
    if (value->kind == NODE_LIST && value->count != 2)
        return error_at(r->error, value->at, "expected [x, y], found a list of %zu", value->count);
    if (value->kind != NODE_LIST)
        return reader_expected(r, value, "[x, y]");
    return read_int(r, &axis, value->values[0], &at->x) &&
           read_int(r, &axis, value->values[1], &at->y);
}
