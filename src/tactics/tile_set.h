/* Sets of tiles as 256 bits, so that a flood or an area is a few shifts. */
#pragma once

#include "tactics/grid.h"

#ifdef __AVX2__
#include <immintrin.h>
#endif

enum { SET_WORDS = 4 };

typedef uint64_t four_words __attribute__((vector_size(32), aligned(8)));
typedef uint16_t sixteen_rows __attribute__((vector_size(32), aligned(8)));

/* Four rows to a word. */
typedef struct tile_set {
    four_words words;
} tile_set;

#define FIRST_COLUMN UINT64_C(0x0001000100010001)

/* By tile_index, and by a number of rows from 0 to BOARD_SIDE. To write one word of a set and then
 * read it whole stalls the processor, so sets are made from these. */
extern const tile_set sets_of_one_tile[BOARD_TILES], sets_of_top_rows[BOARD_SIDE + 1];

/* ---- What a compiler cannot find the best instructions for ---- */

#ifdef __AVX2__

static inline bool set_is_empty(tile_set set)
{
    return _mm256_testz_si256((__m256i)set.words, (__m256i)set.words);
}

/* SET_WORDS if there is none. */
static inline int first_word_in_use(const tile_set *set)
{
    return __builtin_ctz(~_mm256_movemask_pd((__m256d)(set->words == 0)));
}

static inline tile_set set_moved_south(tile_set set)
{
    __m256i rows = (__m256i)set.words;
    __m256i half_before = _mm256_permute2x128_si256(rows, rows, 0x08);
    return (tile_set){(four_words)_mm256_alignr_epi8(rows, half_before, 14)};
}

static inline tile_set set_moved_north(tile_set set)
{
    __m256i rows = (__m256i)set.words;
    __m256i half_after = _mm256_permute2x128_si256(rows, rows, 0x81);
    return (tile_set){(four_words)_mm256_alignr_epi8(half_after, rows, 2)};
}

#else

static inline bool set_is_empty(tile_set set)
{
    return !(set.words[0] | set.words[1] | set.words[2] | set.words[3]);
}

static inline int first_word_in_use(const tile_set *set)
{
    int word = 0;
    while (word < SET_WORDS && !set->words[word])
        word++;
    return word;
}

static inline tile_set set_moved_south(tile_set set)
{
    four_words before = {0, set.words[0], set.words[1], set.words[2]};
    return (tile_set){set.words << 16 | before >> 48};
}

static inline tile_set set_moved_north(tile_set set)
{
    four_words after = {set.words[1], set.words[2], set.words[3], 0};
    return (tile_set){set.words >> 16 | after << 48};
}

#endif

/* ---- The rest ---- */

static inline bool set_has(const tile_set *set, tile at)
{
    unsigned index = (unsigned)tile_index(at);
    return is_on_grid(at) && (set->words[index / 64] >> index % 64 & 1);
}

/* The tile must be on the grid. */
static inline void set_put(tile_set *set, tile at, bool present)
{
    const tile_set *one = &sets_of_one_tile[tile_index(at)];
    set->words = present ? set->words | one->words : set->words & ~one->words;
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
    return (tile_set){a.words | b.words};
}

static inline tile_set set_and(tile_set a, tile_set b)
{
    return (tile_set){a.words & b.words};
}

static inline tile_set set_minus(tile_set a, tile_set b)
{
    return (tile_set){a.words & ~b.words};
}

static inline bool sets_meet(tile_set a, tile_set b)
{
    return !set_is_empty(set_and(a, b));
}

/* The first tile in reading order. Returns false if there is none. */
static inline bool set_first(tile_set set, tile *at)
{
    int word = first_word_in_use(&set);
    if (word == SET_WORDS)
        return false;
    unsigned index = (unsigned)(word * 64 + __builtin_ctzll(set.words[word]));
    *at = tile_at((int)(index % BOARD_SIDE), (int)(index / BOARD_SIDE));
    return true;
}

/* Likewise, and removes it: for (tile at; set_take(&set, &at);) */
static inline bool set_take(tile_set *set, tile *at)
{
    if (!set_first(*set, at))
        return false;
    set_put(set, *at, false);
    return true;
}

/* From corner to corner, both included, and cut to the grid. */
static inline tile_set set_of_box(int left, int top, int right, int bottom)
{
    left = most(left, 0);
    top = most(top, 0);
    right = least(right + 1, BOARD_SIDE);
    bottom = least(bottom + 1, BOARD_SIDE);
    if (left >= right || top >= bottom)
        return (tile_set){{0}};
    uint64_t columns = (FIRST_COLUMN << right) - (FIRST_COLUMN << left);
    return (tile_set){(sets_of_top_rows[bottom].words ^ sets_of_top_rows[top].words) & columns};
}

/* Those that come later in reading order. */
static inline tile_set set_after(tile_set set, tile at)
{
    return set_minus(set, set_or(sets_of_top_rows[at.y], set_of_box(0, at.y, at.x, at.y)));
}

static inline tile_set set_of_square(tile centre, int radius)
{
    return set_of_box(centre.x - radius, centre.y - radius, centre.x + radius, centre.y + radius);
}

static inline tile_set set_of_tile(tile at)
{
    return is_on_grid(at) ? sets_of_one_tile[tile_index(at)] : (tile_set){{0}};
}

/* A row is 16 bits, so shifting it as such drops what would spill into the next. */
static inline tile_set set_moved_east(tile_set set)
{
    return (tile_set){(four_words)((sixteen_rows)set.words << 1)};
}

static inline tile_set set_moved_west(tile_set set)
{
    return (tile_set){(four_words)((sixteen_rows)set.words >> 1)};
}

/* With every tile that is at most `steps` away. */
static inline tile_set set_spread(tile_set set, int steps)
{
    for (int i = 0; i < least(steps, 2 * BOARD_SIDE); i++)
        set = set_or(set_or(set, set_or(set_moved_east(set), set_moved_west(set))),
                     set_or(set_moved_south(set), set_moved_north(set)));
    return set;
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
