#include "realtime/crowd.h"

#include "core/integers.h"

_Static_assert(MAX_SEATS <= 64 * 64, "one word says which words of a set are in use");

static int square_along(double blocks)
{
    return floor_to_int(clamp(blocks, -2.0 * WORLD_RADIUS, 2.0 * WORLD_RADIUS) /
                        (1 << SQUARE_BITS));
}

static unsigned square_number(int x, int z)
{
    return (unsigned)z % SQUARES_A_SIDE * SQUARES_A_SIDE + (unsigned)x % SQUARES_A_SIDE;
}

void crowd_remove(crowd *index, int seat)
{
    struct crowd_link link = index->links[seat];
    if (!link.square)
        return;
    if (link.previous)
        index->links[link.previous - 1].next = link.next;
    else
        index->firsts[link.square - 1] = link.next;
    if (link.next)
        index->links[link.next - 1].previous = link.previous;
    index->links[seat] = (struct crowd_link){0};
}

void crowd_refile(crowd *index, const fighter *f)
{
    int seat = seat_of(f);
    vec3 at = f->body.position;
    unsigned square = square_number(square_along(at.x), square_along(at.z));
    index->widest_half_width = greater(index->widest_half_width, half_width_of(&f->body));
    if (index->links[seat].square == square + 1)
        return;
    crowd_remove(index, seat);
    uint16_t first = index->firsts[square];
    index->links[seat] = (struct crowd_link){(uint16_t)(square + 1), .next = first};
    if (first)
        index->links[first - 1].previous = (uint16_t)(seat + 1);
    index->firsts[square] = (uint16_t)(seat + 1);
}

static void add_seat(nearby *found, int seat)
{
    int word = seat / 64;
    uint64_t so_far = found->words_left >> word & 1 ? found->words[word] : 0;
    found->words[word] = so_far | UINT64_C(1) << seat % 64;
    found->words_left |= UINT64_C(1) << word;
}

void crowd_gather(const crowd *index, const box *space, nearby *found)
{
    double margin = index->widest_half_width;
    int west = square_along(space->min.x - margin);
    int north = square_along(space->min.z - margin);
    int east = least(square_along(space->max.x + margin), west + SQUARES_A_SIDE - 1);
    int south = least(square_along(space->max.z + margin), north + SQUARES_A_SIDE - 1);
    for (int z = north; z <= south; z++)
        for (int x = west; x <= east; x++)
            for (int at = index->firsts[square_number(x, z)]; at; at = index->links[at - 1].next)
                add_seat(found, at - 1);
}
