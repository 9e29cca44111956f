#include "term/tactics/board_view.h"

#include "campaign/tactics/words/scene.h"
#include "tactics/board.h"
#include "tactics/creatures/turn.h"
#include "term/tactics/tags.h"
#include "term/tactics/wrap.h"

#include <string.h>

board_layout board_layout_in(rect room, const board *ground)
{
    static const int sizes[][2] = {{12, 5}, {10, 4}, {8, 4}, {8, 3}, {6, 3},
                                   {6, 2},  {5, 2},  {4, 2}, {4, 1}, {3, 1}};
    size_t i = 0;
    while (i + 1 < sizeof sizes / sizeof *sizes &&
           (sizes[i][0] * ground->width > room.width || sizes[i][1] * ground->height > room.height))
        i++;
    int width = sizes[i][0] * ground->width;
    return (board_layout){
        {room.x + (room.width - width) / 2, room.y, width, sizes[i][1] * ground->height},
        sizes[i][0],
        sizes[i][1]};
}

bool board_layout_tile(const board_layout *layout, int x, int y, tile *at)
{
    if (!rect_has(layout->area, x, y))
        return false;
    *at = tile_at((x - layout->area.x) / layout->tile_columns,
                  (y - layout->area.y) / layout->tile_rows);
    return true;
}

static rect rect_of(const board_layout *layout, tile at, int size)
{
    return (rect){layout->area.x + at.x * layout->tile_columns,
                  layout->area.y + at.y * layout->tile_rows, size * layout->tile_columns,
                  size * layout->tile_rows};
}

/* ---- Ground ---- */

typedef struct ground_look {
    const char *name;
    const char *symbol; /* two columns; in ASCII it is the tile's own glyph */
    uint8_t fore;
    uint8_t back; /* 0 for the floor's */
    bool fills;
} ground_look;

static const ground_look ground_looks[] = {
    {"wall", "▓▓", 240, 235, true},        {"debris", "▚▞", 180, 238, true},
    {"water", "~ ", 117, 26, true},        {"deep_water", "≈≈", 33, 17, true},
    {"void", "· ", 239, 16, true},         {"lava", "≈ ", 226, 166, true},
    {"fire", "^^", 226, 130, true},        {"powder_snow", "* ", 74, 253, true},
    {"tall_grass", "\"\"", 155, 0, true},  {"web", "╳╳", 255, 0, true},
    {"campfire", "▲▲", 208, 0, false},     {"honey", "░░", 220, 136, true},
    {"banner", "|►", 231, 0, false},       {"scaffolding", "╫╫", 222, 0, false},
    {"brambles", "x×", 211, 0, true},      {"grave", "††", 255, 239, false},
    {"blasting_cap", "☼ ", 226, 0, false}, {"lantern", "◊ ", 229, 0, false},
};

typedef struct scenery {
    uint8_t floor[2], reachable[2];
    uint8_t speck_colour;
    const char *speck;
    ground_look obstacle;
} scenery;

/* Meadow, desert, ice, furnace and the edge of the world. */
static const scenery sceneries[] = {
    {{22, 28}, {65, 71}, 71, ",", {"", "♣♣", 77, 234, true}},
    {{94, 58}, {137, 101}, 180, "˜", {"", "▙▟", 223, 236, true}},
    {{60, 66}, {109, 73}, 152, "*", {"", "▞▚", 195, 30, true}},
    {{236, 238}, {242, 244}, 166, "'", {"", "▒▒", 173, 52, true}},
    {{53, 54}, {241, 243}, 141, "°", {"", "║║", 219, 236, true}},
};

typedef struct drawing {
    screen *s;
    const board_layout *layout;
    const battle *b;
    const board_overlay *over;
    const scenery *land;
    tile_set danger, sheltered;
} drawing;

static ground_look look_of(const drawing *d, const terrain_type *terrain)
{
    for (size_t i = 0; i < sizeof ground_looks / sizeof *ground_looks; i++)
        if (strcmp(ground_looks[i].name, terrain->name) == 0)
            return ground_looks[i];
    if (strcmp(terrain->name, "obstacle") == 0)
        return d->land->obstacle;
    return (ground_look){.fore = 231, .fills = terrain->traits & FLAG(TILE_OBSTACLE)};
}

/* What lies over the tile, in two shades for the chequer. 0 for nothing. */
static uint8_t tint_of(const drawing *d, tile at)
{
    const board_overlay *over = d->over;
    bool odd = (at.x + at.y) % 2;
    if (over->playing && set_has(&over->playing->tiles, at))
        return 229;
    if (set_has(&over->guide.affected, at))
        return odd ? 178 : 172;
    if (set_has(&d->danger, at))
        return odd ? 160 : 124;
    if (look_of(d, terrain_at(d->b, at)).back || !screen_has_shades(d->s))
        return 0;
    if (set_has(&over->guide.in_range, at))
        return odd ? 104 : 61;
    if (set_has(&over->guide.reachable, at))
        return d->land->reachable[odd];
    return 0;
}

static ink ink_of_ground(const drawing *d, tile at)
{
    ground_look look = look_of(d, terrain_at(d->b, at));
    uint8_t back = look.back ? look.back : d->land->floor[(at.x + at.y) % 2];
    if (!screen_has_shades(d->s))
        back = BACKDROP;
    uint8_t tint = tint_of(d, at);
    return (ink){look.fore, tint ? tint : back, STYLE_PLAIN};
}

static void write_centred(screen *s, rect area, int row, ink pen, const char *text)
{
    int margin = most(0, (area.width - wrap_columns(text) + 1) / 2);
    screen_write(s, area.x + margin, area.y + row, area.width - margin, pen, text);
}

static int middle_row(rect area)
{
    return (area.height - 1) / 2;
}

static void draw_sides(screen *s, rect area, int row, ink pen, const char *left, const char *right)
{
    screen_write(s, area.x, area.y + row, 1, pen, left);
    if (area.width > 3)
        screen_write(s, area.x + area.width - 1, area.y + row, 1, pen, right);
}

static void draw_terrain(const drawing *d, tile at, rect area, ink pen)
{
    const terrain_type *terrain = terrain_at(d->b, at);
    ground_look look = look_of(d, terrain);
    const char glyphs[] = {terrain->glyph, terrain->glyph, '\0'};
    bool drawn = look.symbol && screen_has_shades(d->s);
    const char *symbol = drawn ? screen_symbol(d->s, look.symbol, glyphs) : glyphs;
    int speck = (at.x * 7 + at.y * 13 + at.x * at.y) % 5;
    if (!board_has(d->b, at, TILE_BARE) && look.fills && (drawn || area.width > 4))
        screen_fill(d->s, (rect){area.x + !drawn, area.y, area.width - 2 * !drawn, area.height},
                    pen, symbol);
    else if (!board_has(d->b, at, TILE_BARE))
        write_centred(d->s, area, middle_row(area), pen, symbol);
    else if (!screen_has_shades(d->s))
        write_centred(d->s, area, middle_row(area), (ink){245, pen.back, STYLE_FAINT}, ". ");
    else if (speck < 2 && area.height > 1 && !tint_of(d, at))
        screen_write(d->s, area.x + 1 + speck * (area.width - 3), area.y + area.height - 1, 1,
                     (ink){d->land->speck_colour, pen.back, STYLE_PLAIN},
                     screen_symbol(d->s, d->land->speck, "'"));
}

static void draw_tile(const drawing *d, tile at)
{
    const board_overlay *over = d->over;
    rect area = rect_of(d->layout, at, 1);
    ink pen = ink_of_ground(d, at);
    screen_fill(d->s, area, pen, " ");
    draw_terrain(d, at, area, pen);
    pen = (ink){screen_has_shades(d->s) ? 231 : 51, pen.back, STYLE_BOLD};
    int row = middle_row(area);
    const char *step = set_has(&over->guide.trail, at) ? screen_symbol(d->s, "●", "O")
                                                       : screen_symbol(d->s, "•", "o");
    if (set_has(&over->guide.reachable, at))
        screen_write(d->s, area.x + (area.width - 1) / 2, area.y + row, 1, pen, step);
    bool struck = over->playing && set_has(&over->playing->tiles, at);
    if (set_has(&d->danger, at))
        draw_sides(d->s, area, row, (ink){226, pen.back, STYLE_BOLD}, "!", "!");
    else if (!screen_has_shades(d->s) && (struck || set_has(&over->guide.affected, at)))
        draw_sides(d->s, area, row, pen, "*", "*");
    else if (!screen_has_shades(d->s) && set_has(&over->guide.in_range, at))
        draw_sides(d->s, area, row, (ink){221, pen.back, STYLE_PLAIN}, ":", " ");
    else if (set_has(&d->sheltered, at))
        draw_sides(d->s, area, area.height - 1, (ink){195, pen.back, STYLE_PLAIN}, "`", " ");
}

/* Where a banner's bonus reaches. */
static tile_set auras_of(const battle *b)
{
    tile_set sheltered = {{0}};
    tile_set rest = b->state->board.auras;
    for (tile at; set_take(&rest, &at);)
        sheltered = set_or(sheltered, intent_aura(b, at));
    return sheltered;
}

/* ---- Units ---- */

ink board_ink_of_unit(const battle *b, const unit *u)
{
    if (unit_is_hero(u))
        return (ink){16, 231, STYLE_STANDOUT};
    if (!u->enemy)
        return (ink){16, 86, STYLE_BOLD};
    if (unit_is_boss(u))
        return (ink){231, 91, STYLE_BOLD};
    return creature_idleness(b, u) ? (ink){229, 240, STYLE_BOLD} : (ink){231, 88, STYLE_BOLD};
}

static void draw_unit(const drawing *d, const unit *u)
{
    const beat *playing = d->over->playing;
    rect area = rect_of(d->layout, u->at, u->size);
    int inset = d->layout->tile_columns > 3;
    rect body = {area.x + 1, area.y, area.width - 1 - inset, area.height};
    ink pen = board_ink_of_unit(d->b, u);
    if (!screen_has_shades(d->s) && !unit_is_hero(u))
        pen = (ink){231, u->enemy ? 160 : 34, STYLE_STANDOUT};
    phrase label = phrase_of("%s", tag_of_unit(d->b, u).text);
    if (playing && playing->kind == BEAT_ACTION && playing->actor == u->slot)
        pen = (ink){16, 220, STYLE_BOLD};
    if (playing && playing->target == u->slot && playing->health_change) {
        pen = (ink){231, playing->health_change < 0 ? 196 : 34, STYLE_BOLD};
        label = phrase_of("%+d", playing->health_change);
        body = wrap_columns(label.text) > body.width ? area : body;
    }
    screen_fill(d->s, body, pen, " ");
    int row = most(0, (body.height - 2) / 2);
    write_centred(d->s, body, row, pen, label.text);
    phrase health = phrase_of("%d", u->health);
    if (body.height > 1 && wrap_columns(health.text) <= body.width)
        write_centred(d->s, body, row + 1, pen, health.text);
    if (sets_meet(unit_tiles(u), d->over->guide.targets) && u->enemy)
        draw_sides(d->s, area, area.height - 1,
                   (ink){226, ink_of_ground(d, u->at).back, STYLE_BOLD}, ">", "<");
}

static void draw_cursor(const drawing *d, tile at)
{
    const unit *u = words_unit_in_view(d->b, at);
    rect area = u && u->size > 1 && !d->over->aiming ? rect_of(d->layout, u->at, u->size)
                                                     : rect_of(d->layout, at, 1);
    const ink pen = {16, 226, STYLE_BOLD};
    for (int row = 0; row < area.height; row++)
        draw_sides(d->s, area, row, pen, "[", "]");
}

void board_draw(screen *s, const board_layout *layout, const battle *b, const board_overlay *over)
{
    const scenery *land = &sceneries[over->scenery % (sizeof sceneries / sizeof *sceneries)];
    drawing d = {s, layout, b, over, land, words_danger(b), auras_of(b)};
    tile_set rest = b->state->board.inside;
    for (tile at; set_take(&rest, &at);)
        draw_tile(&d, at);
    for (int i = 0; i < b->state->charge_count; i++) {
        rect area = rect_of(layout, b->state->charges[i].at, 1);
        write_centred(s, area, middle_row(area), (ink){16, 226, STYLE_STANDOUT}, "TNT");
    }
    FOR_EACH_UNIT(u, b)
        if (unit_lives(u) && hero_sees(b, u))
            draw_unit(&d, u);
    if (over->cursor)
        draw_cursor(&d, *over->cursor);
}
