#include "server/tactics/tiles.h"

#include <string.h>

#include "server/tactics/island.h"
#include "tactics/board.h"
#include "wire/display_packets.h"
#include "wire/world_packets.h"

enum { COLUMN_BLOCKS = 1 + GROUND_DEPTH };

/* ---- Blocks ---- */

/* From what stands on the tile, downward. */
typedef struct column {
    block_state blocks[COLUMN_BLOCKS];
} column;

static const tile_look *look_of(const tabletop *t, cell contents)
{
    return decor_tile(t->looks, table_land(t), &t->content->terrain.items[contents.terrain]);
}

static cell cell_shown(const tabletop *t, tile at)
{
    const battle *b = table_shown(t);
    return board_contains(b, at) ? b->state->board.cells[tile_index(at)] : (cell){FLOOR};
}

/* A white block takes the tile's colour, if the game has it in that colour. */
static block_state dyed(block_state white, int color)
{
    static const char prefix[] = "white_";
    const block_type *type = block_type_of(white);
    if (strncmp(type->name, prefix, sizeof prefix - 1) != 0)
        return white;
    int found =
        table_find(block_types, block_type_count, sizeof *block_types,
                   phrase_of("%s_%s", color_names[color], type->name + sizeof prefix - 1).text);
    return found < 0 ? white : block_types[found].default_state;
}

static column column_of(const tabletop *t, cell contents, tile at)
{
    const biome_look *land = table_land(t);
    const tile_look *look = look_of(t, contents);
    column made = {{AIR, island_floor(land, at)}};
    if (look->above.count > 0)
        made.blocks[0] = look->above.items[scramble((uint64_t)tile_index(at)) % look->above.count];
    if (contents.color)
        made.blocks[0] = dyed(made.blocks[0], contents.color);
    for (size_t down = 0; down < GROUND_DEPTH; down++)
        if (down < look->ground.count)
            made.blocks[1 + down] = look->ground.items[down];
        else if (down > 0)
            made.blocks[1 + down] = land->soil;
    return made;
}

vec3 tiles_footing(const tabletop *t, tile at)
{
    return (vec3){at.x + 0.5, FLOOR_TOP + look_of(t, cell_shown(t, at))->stand, at.y + 0.5};
}

vec3 tiles_surface(const tabletop *t, tile at)
{
    vec3 middle = tiles_footing(t, at);
    middle.y = greater(middle.y, FLOOR_TOP);
    return middle;
}

block_state tiles_top_block(const tabletop *t, tile at)
{
    column laid = column_of(t, cell_shown(t, at), at);
    return laid.blocks[laid.blocks[0] == AIR];
}

tile_set tiles_changed(const tabletop *t)
{
    tile_set changed = table_shown(t)->state->board.inside;
    tile_set rest = changed;
    for (tile at; set_take(&rest, &at);) {
        cell was = t->laid[tile_index(at)];
        cell now = table_shown(t)->state->board.cells[tile_index(at)];
        set_put(&changed, at, was.terrain != now.terrain || was.color != now.color);
    }
    return changed;
}

static void lift_plates(tabletop *t, plate_kind kind, tile_set which);

/* A banner or a campfire must come this way and not in a chunk, or the client would not make the
 * block entity that draws it. */
void tiles_follow(tabletop *t)
{
    tile_set changed = tiles_changed(t);
    for (plate_kind kind = 0; kind < PLATE_KINDS; kind++)
        lift_plates(t, kind, changed);
    wire_block changes[BOARD_TILES * COLUMN_BLOCKS];
    int count = 0;
    for (tile at; set_take(&changed, &at);) {
        t->laid[tile_index(at)] = cell_shown(t, at);
        column now = column_of(t, cell_shown(t, at), at);
        for (int down = 0; down < COLUMN_BLOCKS; down++)
            changes[count++] = (wire_block){{at.x, FLOOR_TOP - down, at.y}, now.blocks[down]};
    }
    if (count > 0)
        send_blocks(t->out, changes, count);
}

/* ---- Plates ---- */

static int32_t plate_entity(plate_kind kind, tile at)
{
    return FIRST_PLATE_ENTITY + (int)kind * BOARD_TILES + tile_index(at);
}

static void lift_plates(tabletop *t, plate_kind kind, tile_set which)
{
    which = set_and(which, t->plates[kind]);
    t->plates[kind] = set_minus(t->plates[kind], which);
    for (tile at; set_take(&which, &at);)
        send_entity_removal(t->out, plate_entity(kind, at));
}

static void lay_plate(tabletop *t, plate_kind kind, tile at)
{
    /* Those that can share a tile are narrower the higher they stand, so that each still shows. */
    static const struct {
        double side, thickness;
        uint32_t outline;
    } shapes[PLATE_KINDS] = {
        [PLATE_REACHABLE] = {0.9, 0.02, 0},     [PLATE_AIMED] = {0.9, 0.02, 0},
        [PLATE_TARGET] = {0.9, 0.02, 0},        [PLATE_AFFECTED] = {0.9, 0.02, 0},
        [PLATE_MARKED] = {0.68, 0.04, 0},       [PLATE_IN_RANGE] = {0.2, 0.06, 0},
        [PLATE_TRAIL] = {0.34, 0.08, 0},        [PLATE_CURSOR] = {1, 0.01, TEXT_WHITE},
        [PLATE_REFUSED] = {1, 0.01, TEXT_GOLD}, [PLATE_FUSE] = {0.6, 0.6, TEXT_RED}};
    double side = shapes[kind].side;
    send_display(t->out, plate_entity(kind, at), ENTITY_TYPE_BLOCK_DISPLAY,
                 (wire_place){.at = tiles_surface(t, at)},
                 (wire_display){.offset = {-side / 2, 0, -side / 2},
                                .scale = {side, shapes[kind].thickness, side},
                                .outline = shapes[kind].outline});
    block_state own = table_land(t)->plates[kind];
    send_display_block(t->out, plate_entity(kind, at), own != AIR ? own : t->looks->plates[kind]);
}

void tiles_plate(tabletop *t, const tile_set wanted[PLATE_KINDS])
{
    for (plate_kind kind = 0; kind < PLATE_KINDS; kind++) {
        tile_set now = set_and(wanted[kind], table_shown(t)->state->board.inside);
        tile_set added = set_minus(now, t->plates[kind]);
        lift_plates(t, kind, set_minus(t->plates[kind], now));
        for (tile at; set_take(&added, &at);)
            lay_plate(t, kind, at);
        t->plates[kind] = now;
    }
}

/* ---- Auras ---- */

static void outline(tabletop *t, tile_set area, uint32_t color)
{
    tile_set rest = area;
    for (tile at; set_take(&rest, &at);) {
        for (int side = 0; side < 4; side++) {
            tile out = compass_step(side);
            if (set_has(&area, tile_plus(at, out)))
                continue;
            vec3 edge = {at.x + 0.5 + out.x / 2.0, FLOOR_TOP + 0.15, at.y + 0.5 + out.y / 2.0};
            vec3 along = {abs(out.y) * 0.25, 0, abs(out.x) * 0.25};
            send_particles(t->out, (wire_particles){PARTICLE_DUST, edge, along, .count = 5,
                                                    .color = color, .size = 1.3F});
        }
    }
}

void tiles_outline_auras(tabletop *t)
{
    const battle *b = table_shown(t);
    tile_set rest = b->state->board.auras;
    for (tile at; set_take(&rest, &at);)
        outline(t, intent_aura(b, at),
                (uint32_t)decor_number(t->looks->colors, color_names[cell_shown(t, at).color],
                                       TEXT_WHITE));
}
