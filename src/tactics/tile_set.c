#include "tactics/tile_set.h"

#define FOUR(entry, n) entry(n), entry((n) + 1), entry((n) + 2), entry((n) + 3)
#define SIXTEEN(entry, n)                                                                          \
    FOUR(entry, n), FOUR(entry, (n) + 4), FOUR(entry, (n) + 8), FOUR(entry, (n) + 12)
#define FOUR_ROWS(entry, n)                                                                        \
    SIXTEEN(entry, n), SIXTEEN(entry, (n) + 16), SIXTEEN(entry, (n) + 32), SIXTEEN(entry, (n) + 48)

#define BIT(index, word) ((uint64_t)((index) / 64 == (word)) << (index) % 64)
#define ONE_TILE(index) [index].words = {BIT(index, 0), BIT(index, 1), BIT(index, 2), BIT(index, 3)}

const tile_set sets_of_one_tile[BOARD_TILES] = {FOUR_ROWS(ONE_TILE, 0), FOUR_ROWS(ONE_TILE, 64),
                                                FOUR_ROWS(ONE_TILE, 128), FOUR_ROWS(ONE_TILE, 192)};

#define ROWS(count)                                                                                \
    ((count) >= 4 ? UINT64_MAX : (count) > 0 ? (UINT64_C(1) << ((count)&3) * 16) - 1 : 0)
#define TOP_ROWS(count)                                                                            \
    [count].words = {ROWS(count), ROWS((count)-4), ROWS((count)-8), ROWS((count)-12)}

const tile_set sets_of_top_rows[BOARD_SIDE + 1] = {SIXTEEN(TOP_ROWS, 0), TOP_ROWS(16)};
