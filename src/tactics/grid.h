/* Tiles, and sets of them as 256 bits, so that a flood or an area is a few shifts. */
#pragma once

#include "core/integers.h"
#include "fray/fray.h"

#include <stdlib.h>

enum { BOARD_SIDE = 16, BOARD_TILES = BOARD_SIDE * BOARD_SIDE, SET_WORDS = 4 };

typedef fray_tile tile;

static inline int within(int value, int low, int high)
{
    return least(most(value, low), high);
}

static inline tile tile_at(int x, int y)
{
    return (tile){(int8_t)x, (int8_t)y};
}

static inline bool same_tile(tile a, tile b)
{
    return a.x == b.x && a.y == b.y;
}

static inline tile tile_plus(tile at, tile step)
{
    return tile_at(at.x + step.x, at.y + step.y);
}

static inline int tile_index(tile at)
{
    return at.y * BOARD_SIDE + at.x;
}

/* Counted in the four directions of a walk. */
static inline int steps_between(tile a, tile b)
{
    return abs(a.x - b.x) + abs(a.y - b.y);
}

/* Counted with diagonals. */
static inline int gap_between(tile a, tile b)
{
    return most(abs(a.x - b.x), abs(a.y - b.y));
}

/* The nearest of the eight directions, or no step for the same tile. */
static inline tile direction_of(tile from, tile to)
{
    int dx = to.x - from.x;
    int dy = to.y - from.y;
    return tile_at(2 * abs(dx) > abs(dy) ? (dx > 0) - (dx < 0) : 0,
                   2 * abs(dy) > abs(dx) ? (dy > 0) - (dy < 0) : 0);
}

/* East, south, west and north, for 0 to 3. */
static inline tile compass_step(int index)
{
    return tile_at((index == 0) - (index == 2), (index == 1) - (index == 3));
}

/* Half of a set, which the compiler can keep in one register. */
typedef uint64_t word_pair __attribute__((vector_size(16), aligned(8)));

/* Four rows to a word. Whole sets are combined by halves, and single tiles read from the words. */
typedef union tile_set {
    uint64_t words[SET_WORDS];
    word_pair halves[2];
} tile_set;

static inline tile_set set_of_halves(word_pair top, word_pair bottom)
{
    return (tile_set){.halves = {top, bottom}};
}

#define FIRST_COLUMN UINT64_C(0x0001000100010001)

static inline bool set_has(const tile_set *set, tile at)
{
    return (unsigned)(at.x | at.y) < BOARD_SIDE &&
           (set->words[at.y / 4] >> (tile_index(at) % 64) & 1);
}

/* The tile must be on the grid. */
static inline void set_put(tile_set *set, tile at, bool present)
{
    uint64_t bit = UINT64_C(1) << (tile_index(at) % 64);
    set->words[at.y / 4] = (set->words[at.y / 4] & ~bit) | (present ? bit : 0);
}

static inline bool set_is_empty(tile_set set)
{
    word_pair either = set.halves[0] | set.halves[1];
    return !(either[0] | either[1]);
}

static inline int set_count(tile_set set)
{
    int count = 0;
    for (int i = 0; i < SET_WORDS; i++)
        count += __builtin_popcountll(set.words[i]);
    return count;
}

static inline tile_set set_or(tile_set a, tile_set b)
{
    return set_of_halves(a.halves[0] | b.halves[0], a.halves[1] | b.halves[1]);
}

static inline tile_set set_and(tile_set a, tile_set b)
{
    return set_of_halves(a.halves[0] & b.halves[0], a.halves[1] & b.halves[1]);
}

static inline tile_set set_minus(tile_set a, tile_set b)
{
    return set_of_halves(a.halves[0] & ~b.halves[0], a.halves[1] & ~b.halves[1]);
}

static inline bool sets_meet(tile_set a, tile_set b)
{
    return !set_is_empty(set_and(a, b));
}

/* Removes the first tile in reading order: for (tile at; set_take(&set, &at);) */
static inline bool set_take(tile_set *set, tile *at)
{
    for (int i = 0; i < SET_WORDS; i++) {
        if (set->words[i]) {
            int index = i * 64 + __builtin_ctzll(set->words[i]);
            set->words[i] &= set->words[i] - 1;
            *at = tile_at(index % BOARD_SIDE, index / BOARD_SIDE);
            return true;
        }
    }
    return false;
}

/* The rows above `y`, which is from 0 to BOARD_SIDE. */
static inline const tile_set *rows_above(int y)
{
#define ROWS(count)                                                                                \
    ((count) >= 4 ? UINT64_MAX : (count) > 0 ? (UINT64_C(1) << ((count)&3) * 16) - 1 : 0)
#define ABOVE(y)                                                                                   \
    {                                                                                              \
        {                                                                                          \
            ROWS(y), ROWS((y)-4), ROWS((y)-8), ROWS((y)-12)                                        \
        }                                                                                          \
    }
#define FOUR_FROM(y) ABOVE(y), ABOVE((y) + 1), ABOVE((y) + 2), ABOVE((y) + 3)
    static const tile_set table[] = {FOUR_FROM(0), FOUR_FROM(4), FOUR_FROM(8), FOUR_FROM(12),
                                     ABOVE(16)};
#undef FOUR_FROM
#undef ABOVE
#undef ROWS
    return &table[y];
}

/* The box must be on the grid. All the words are made alike, since to write one and then read them
 * together stalls the processor. */
static inline tile_set set_of_whole_box(int left, int top, int width, int height)
{
    uint64_t columns = ((FIRST_COLUMN << width) - FIRST_COLUMN) << left;
    tile_set rows = set_minus(*rows_above(top + height), *rows_above(top));
    return set_of_halves(rows.halves[0] & columns, rows.halves[1] & columns);
}

/* From corner to corner, both included, and cut to the grid. */
static inline tile_set set_of_box(int left, int top, int right, int bottom)
{
    left = most(left, 0);
    top = most(top, 0);
    int width = least(right + 1, BOARD_SIDE) - left;
    int height = least(bottom + 1, BOARD_SIDE) - top;
    return width > 0 && height > 0 ? set_of_whole_box(left, top, width, height) : (tile_set){{0}};
}

static inline tile_set set_of_square(tile centre, int radius)
{
    return set_of_box(centre.x - radius, centre.y - radius, centre.x + radius, centre.y + radius);
}

static inline tile_set set_of_tile(tile at)
{
    bool on_grid = (unsigned)(at.x | at.y) < BOARD_SIDE;
    return on_grid ? set_of_whole_box(at.x, at.y, 1, 1) : (tile_set){{0}};
}

static inline tile_set set_moved_east(tile_set set)
{
    return set_of_halves(set.halves[0] << 1 & ~FIRST_COLUMN, set.halves[1] << 1 & ~FIRST_COLUMN);
}

static inline tile_set set_moved_west(tile_set set)
{
    return set_of_halves((set.halves[0] & ~FIRST_COLUMN) >> 1,
                         (set.halves[1] & ~FIRST_COLUMN) >> 1);
}

static inline tile_set set_moved_south(tile_set set)
{
    word_pair top = set.halves[0];
    word_pair bottom = set.halves[1];
    return set_of_halves(top << 16 | (word_pair){0, top[0]} >> 48,
                         bottom << 16 | (word_pair){top[1], bottom[0]} >> 48);
}

static inline tile_set set_moved_north(tile_set set)
{
    word_pair top = set.halves[0];
    word_pair bottom = set.halves[1];
    return set_of_halves(top >> 16 | (word_pair){top[1], bottom[0]} << 48,
                         bottom >> 16 | (word_pair){bottom[1], 0} << 48);
}

/* `before` and `after` are the words that come one sooner and one later in the set. A row is 16
 * bits, so shifting it as such drops what would spill into the next. */
static inline word_pair pair_spread(word_pair pair, word_pair before, word_pair after)
{
    typedef uint16_t eight_rows __attribute__((vector_size(16)));
    word_pair sideways = (word_pair)((eight_rows)pair << 1 | (eight_rows)pair >> 1);
    return pair | sideways | pair << 16 | pair >> 16 | before >> 48 | after << 48;
}

/* With every tile that is at most `steps` away. */
static inline tile_set set_spread(tile_set set, int steps)
{
    word_pair top = set.halves[0];
    word_pair bottom = set.halves[1];
    for (int i = 0; i < least(steps, 2 * BOARD_SIDE); i++) {
        word_pair middle = {top[1], bottom[0]};
        top = pair_spread(top, (word_pair){0, top[0]}, middle);
        bottom = pair_spread(bottom, middle, (word_pair){bottom[1], 0});
    }
    return set_of_halves(top, bottom);
}

/* A body `size` tiles wide, 1 or 2, is placed by its top left tile. These are the places at which
 * it would cover some of `set`. */
static inline tile_set places_touching(tile_set set, int size)
{
    if (size == 1)
        return set;
    set = set_or(set, set_moved_west(set));
    return set_or(set, set_moved_north(set));
}

/* The places at which it would lie wholly in `set`. */
static inline tile_set places_inside(tile_set set, int size)
{
    if (size == 1)
        return set;
    set = set_and(set, set_moved_west(set));
    return set_and(set, set_moved_north(set));
}
