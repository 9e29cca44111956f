#include "lab/stats/crossing.h"

#include <math.h>

typedef struct sample {
    double x, rate;
} sample;

typedef struct span {
    double low, high;
} span;

typedef struct bracket {
    const crossing_search *search;
    span outer;   /* its ends are ruled out, unless they are in doubt too */
    span doubted; /* the outermost values that may be on target */
    bool has_doubted;
    int rising; /* 1, or -1 if the rate falls */
    int count;
    sample samples[MAX_PROBES];
} bracket;

/* Values are tried on a decimal grid, so that they can be typed again. */
static double to_grid(const crossing_search *search, double x)
{
    double per_unit = search->whole ? 1 : pow(10, 3 - floor(log10(search->to - search->from)));
    return round(x * per_unit) / per_unit;
}

/* `side` becomes 1 if the rate at x is surely above the target, -1 if below, and otherwise 0. */
static bool take_sample(bracket *b, double x, int *side)
{
    estimate rate;
    if (b->count == MAX_PROBES - 1 || !b->search->probe(b->search->context, x, &rate))
        return false;
    b->samples[b->count++] = (sample){x, rate.value};
    *side = (rate.low > b->search->target) - (rate.high < b->search->target);
    return true;
}

static void doubt(bracket *b, double x)
{
    b->doubted =
        b->has_doubted ? (span){fmin(b->doubted.low, x), fmax(b->doubted.high, x)} : (span){x, x};
    b->has_doubted = true;
}

/* The widest stretch of which nothing is known. */
static span widest_gap(const bracket *b)
{
    if (!b->has_doubted)
        return b->outer;
    span below = {b->outer.low, b->doubted.low};
    span above = {b->doubted.high, b->outer.high};
    return below.high - below.low >= above.high - above.low ? below : above;
}

/* Halves the gaps until they are small beside the interval. Returns false if it was cut short. A
 * sure result on the wrong side of a doubtful one is taken for luck, and widens the doubt. */
static bool narrow(bracket *b)
{
    for (;;) {
        span gap = widest_gap(b);
        double x = to_grid(b->search, (gap.low + gap.high) / 2);
        if (x <= gap.low || x >= gap.high ||
            gap.high - gap.low <= (b->outer.high - b->outer.low) / 8)
            return true;
        int side = 0;
        if (!take_sample(b, x, &side))
            return false;
        if (side == -b->rising && gap.low == b->outer.low)
            b->outer.low = x;
        else if (side == b->rising && gap.high == b->outer.high)
            b->outer.high = x;
        else
            doubt(b, x);
    }
}

/* Where the least-squares line through the samples in the interval meets the target. */
static double best_guess(const bracket *b)
{
    double count = 0;
    double sum_x = 0;
    double sum_y = 0;
    double sum_xx = 0;
    double sum_xy = 0;
    double middle = (b->outer.low + b->outer.high) / 2;
    for (const sample *s = b->samples; s < b->samples + b->count; s++) {
        if (s->x < b->outer.low || s->x > b->outer.high)
            continue;
        double x = s->x - middle;
        double y = s->rate - b->search->target;
        count++;
        sum_x += x;
        sum_y += y;
        sum_xx += x * x;
        sum_xy += x * y;
    }
    double slope = (count * sum_xy - sum_x * sum_y) / (count * sum_xx - sum_x * sum_x);
    double guess = slope * b->rising > 0 ? middle + (sum_x - sum_y / slope) / count : middle;
    return fmin(fmax(to_grid(b->search, guess), b->outer.low), b->outer.high);
}

crossing crossing_find(const crossing_search *search)
{
    bracket b = {search, .outer = {search->from, search->to}};
    int first = 0;
    int last = 0;
    if (!take_sample(&b, search->from, &first) || !take_sample(&b, search->to, &last))
        return (crossing){.kind = CROSSING_UNKNOWN};
    if (first == last && first == 0)
        return (crossing){.kind = CROSSING_LEVEL};
    if (first == last)
        return (crossing){.kind = first > 0 ? CROSSING_ABOVE : CROSSING_BELOW};

    b.rising = last > first ? 1 : -1;
    bool open = first == 0 || last == 0;
    if (open)
        doubt(&b, first == 0 ? search->from : search->to);
    bool finished = narrow(&b);
    return (crossing){finished && !b.has_doubted ? CROSSING_JUMPS : CROSSING_FOUND,
                      {best_guess(&b), b.outer.low, b.outer.high},
                      open};
}

int crossing_probes_expected(const crossing_search *search)
{
    return 3 + (int)ceil(log2(search->whole ? search->to - search->from : 1000));
}
