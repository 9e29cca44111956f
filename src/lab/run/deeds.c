#include "lab/run/deeds.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static deed_line *find_or_add(deed_book *book, deed_kind kind, int fighter, const char *name)
{
    for (size_t i = 0; i < book->count; i++) {
        deed_line *line = &book->lines[i];
        if (line->kind == kind && line->fighter == fighter &&
            strncmp(line->name, name, DEED_NAME_SIZE - 1) == 0)
            return line;
    }
    if (book->count == book->capacity) {
        size_t capacity = 2 * book->capacity + 16;
        deed_line *lines = realloc(book->lines, capacity * sizeof *lines);
        if (!lines)
            return NULL;
        book->lines = lines;
        book->capacity = capacity;
    }
    deed_line *line = &book->lines[book->count++];
    *line = (deed_line){kind, fighter, .latest_fight = UINT64_MAX};
    snprintf(line->name, sizeof line->name, "%s", name);
    return line;
}

static deed_line *line_for(deed_book *book, deed_kind kind, int fighter, const char *name)
{
    uint64_t mixed = ((uintptr_t)name + ((uint64_t)fighter << 40) + ((uint64_t)kind << 32)) *
                     0x9e3779b97f4a7c15U;
    uint32_t *hint = &book->hints[(mixed >> 56) % DEED_HINTS];
    deed_line *line = *hint < book->count ? &book->lines[*hint] : NULL;
    if (line && line->known_as == name && line->kind == kind && line->fighter == fighter)
        return line;
    line = find_or_add(book, kind, fighter, name);
    if (line) {
        line->known_as = name;
        *hint = (uint32_t)(line - book->lines);
    }
    return line;
}

bool deeds_note(deed_book *book, uint64_t fight, deed_kind kind, int fighter, const char *name,
                double amount)
{
    deed_line *line = line_for(book, kind, fighter, name);
    if (!line)
        return false;
    line->times++;
    line->amount += amount > 0 && amount < 1e12 ? (uint64_t)llrint(amount * DEED_UNIT) : 0;
    line->fights += line->latest_fight != fight;
    line->latest_fight = fight;
    return true;
}

bool deeds_merge(deed_book *book, const deed_line *line)
{
    deed_line *sum = find_or_add(book, line->kind, line->fighter, line->name);
    if (!sum)
        return false;
    sum->times += line->times;
    sum->amount += line->amount;
    sum->fights += line->fights;
    return true;
}

static int compare_lines(const void *first, const void *second)
{
    const deed_line *a = first;
    const deed_line *b = second;
    if (a->kind != b->kind)
        return a->kind < b->kind ? -1 : 1;
    if (a->fighter != b->fighter)
        return (unsigned)a->fighter < (unsigned)b->fighter ? -1 : 1; /* the summoned come last */
    if (a->amount != b->amount)
        return a->amount > b->amount ? -1 : 1;
    if (a->times != b->times)
        return a->times > b->times ? -1 : 1;
    return strcmp(a->name, b->name);
}

void deeds_sort(deed_book *book)
{
    if (book->count > 0)
        qsort(book->lines, book->count, sizeof *book->lines, compare_lines);
}

void deeds_free(deed_book *book)
{
    free(book->lines);
    *book = (deed_book){0};
}
