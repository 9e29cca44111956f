#include "lab/run/lengths.h"

#include "core/integers.h"

enum { PER_DOUBLING = 32 };

static int bucket_of(int ticks)
{
    int shift = 0;
    while (ticks >> shift >= 2 * PER_DOUBLING)
        shift++;
    return least(shift * PER_DOUBLING + (ticks >> shift), LENGTH_BUCKETS - 1);
}

static int start_of(int bucket)
{
    int shift = most(bucket / PER_DOUBLING - 1, 0);
    return (bucket - shift * PER_DOUBLING) << shift;
}

static void stretch(length_histogram *lengths, int shortest, int longest)
{
    lengths->shortest = lengths->count ? least(lengths->shortest, shortest) : shortest;
    lengths->longest = most(lengths->longest, longest);
}

void lengths_add(length_histogram *lengths, int ticks)
{
    stretch(lengths, ticks, ticks);
    lengths->count++;
    lengths->buckets[bucket_of(ticks)]++;
}

void lengths_merge(length_histogram *sum, const length_histogram *more)
{
    if (more->count == 0)
        return;
    stretch(sum, more->shortest, more->longest);
    sum->count += more->count;
    for (int bucket = 0; bucket < LENGTH_BUCKETS; bucket++)
        sum->buckets[bucket] += more->buckets[bucket];
}

double lengths_below(const length_histogram *lengths, int ticks)
{
    if (ticks <= lengths->shortest)
        return 0;
    if (ticks > lengths->longest)
        return (double)lengths->count;
    int last = bucket_of(ticks);
    uint64_t whole = 0;
    for (int bucket = 0; bucket < last; bucket++)
        whole += lengths->buckets[bucket];
    int start = most(start_of(last), lengths->shortest);
    int end = least(start_of(last + 1), lengths->longest + 1);
    return (double)whole + (double)lengths->buckets[last] * (ticks - start) / (end - start);
}

int lengths_quantile(const length_histogram *lengths, double share)
{
    int low = lengths->shortest;
    int high = lengths->longest;
    while (low < high) {
        int middle = low + (high - low) / 2;
        if (lengths_below(lengths, middle + 1) >= share * (double)lengths->count)
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}
