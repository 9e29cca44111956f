#include "lab/stats/ratings.h"

#include <math.h>

enum { MAX_NEWTON_STEPS = 200 };

typedef struct square {
    double at[MAX_ENTRIES][MAX_ENTRIES];
} square;

typedef struct pairing {
    double games;
    double score;    /* of the row */
    double variance; /* of that score, as observed */
} pairing;

static pairing pairing_of(const crosstable *table, int row, int column)
{
    double wins = (double)table->wins[row][column] + 0.5;
    double losses = (double)table->wins[column][row] + 0.5;
    double draws = (double)table->draws[row][column];
    double games = wins + losses + draws;
    return (pairing){games, wins + draws / 2,
                     (wins * losses + draws * (wins + losses) / 4) / games};
}

/* Gauss-Jordan, in place. The matrix is positive definite, so it needs no pivoting. */
static void invert(square *m, int size)
{
    for (int pivot = 0; pivot < size; pivot++) {
        double scale = 1 / m->at[pivot][pivot];
        m->at[pivot][pivot] = 1;
        for (int column = 0; column < size; column++)
            m->at[pivot][column] *= scale;
        for (int row = 0; row < size; row++) {
            if (row == pivot)
                continue;
            double factor = m->at[row][pivot];
            m->at[row][pivot] = 0;
            for (int column = 0; column < size; column++)
                m->at[row][column] -= factor * m->at[pivot][column];
        }
    }
}

/* The slope of the log-likelihood, and the inverse of its curvature. Only differences of strength
 * matter, so a constant in every cell pins their sum to zero. */
static void measure(const crosstable *table, const double *strengths, double *slope,
                    square *inverse)
{
    for (int row = 0; row < table->count; row++) {
        slope[row] = 0;
        inverse->at[row][row] = 1;
        for (int column = 0; column < table->count; column++) {
            if (column == row)
                continue;
            pairing pair = pairing_of(table, row, column);
            double chance = 1 / (1 + exp(strengths[column] - strengths[row]));
            double weight = pair.games * chance * (1 - chance);
            slope[row] += pair.score - pair.games * chance;
            inverse->at[row][row] += weight;
            inverse->at[row][column] = 1 - weight;
        }
    }
    invert(inverse, table->count);
}

/* Returns the longest move that was called for. None is made longer than 1, lest it overshoot. */
static double newton_step(const crosstable *table, double *strengths, square *inverse)
{
    double slope[MAX_ENTRIES];
    double moves[MAX_ENTRIES] = {0};
    double longest = 0;
    measure(table, strengths, slope, inverse);
    for (int row = 0; row < table->count; row++) {
        for (int column = 0; column < table->count; column++)
            moves[row] += inverse->at[row][column] * slope[column];
        longest = fmax(longest, fabs(moves[row]));
    }
    for (int row = 0; row < table->count; row++)
        strengths[row] += moves[row] / fmax(1, longest);
    return longest;
}

/* The sandwich estimate, which holds with draws, and where A beats B beats C beats A. */
static double variance_of(const crosstable *table, const square *inverse, int entry)
{
    double variance = 0;
    for (int row = 0; row < table->count; row++) {
        for (int column = 0; column < row; column++) {
            double sway = inverse->at[entry][row] - inverse->at[entry][column];
            variance += sway * sway * pairing_of(table, row, column).variance;
        }
    }
    return variance;
}

void ratings_fit(const crosstable *table, estimate ratings[MAX_ENTRIES])
{
    double strengths[MAX_ENTRIES] = {0};
    square inverse;
    for (int step = 0; step < MAX_NEWTON_STEPS; step++)
        if (newton_step(table, strengths, &inverse) < 1e-9)
            break;
    const double points = 400 / log(10);
    for (int entry = 0; entry < table->count; entry++) {
        double rating = AVERAGE_RATING + points * strengths[entry];
        double reach = points * Z_95 * sqrt(variance_of(table, &inverse, entry));
        ratings[entry] = (estimate){rating, rating - reach, rating + reach};
    }
}
