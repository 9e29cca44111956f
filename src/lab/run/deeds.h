/* What each fighter did, summed over many fights: a line for each kind of damage, each supply and
 * each technique. It grows with the number of different names, and not with the fights. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum deed_kind {
    DEED_DAMAGE, /* dealt to the other side */
    DEED_MISHAP, /* damage taken from one's own side, or from nobody */
    DEED_RESOURCE,
    DEED_TECHNIQUE,
} deed_kind;

enum {
    DEED_NAME_SIZE = 96,
    DEED_UNIT = 1000, /* amounts are summed as whole thousandths, which add in any order */
    DEED_HINTS = 256,
    SUMMONED = -1, /* in place of a fighter, for all who joined during a fight */
};

typedef struct deed_line {
    deed_kind kind;
    int fighter;
    uint64_t times;
    uint64_t amount;
    uint64_t fights; /* in which it happened at all */
    uint64_t latest_fight;
    const char *known_as; /* the name's address, when this thread last saw it */
    char name[DEED_NAME_SIZE];
} deed_line;

/* Zero it to start. */
typedef struct deed_book {
    deed_line *lines;
    size_t count, capacity;
    uint32_t hints[DEED_HINTS]; /* by a hash of a name's address, the line where it was last */
} deed_book;

/* These two return false if memory runs out. `name` must keep its text while the book is in use,
 * and one fight's deeds must all be noted before the next's. */
bool deeds_note(deed_book *book, uint64_t fight, deed_kind kind, int fighter, const char *name,
                double amount);
bool deeds_merge(deed_book *book, const deed_line *line);

/* By kind, then fighter, then greatest first: the same order, however the lines were gathered. */
void deeds_sort(deed_book *book);

void deeds_free(deed_book *book);
