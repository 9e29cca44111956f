/* Usage: simulator FIRST_SEED SECONDS
 * Runs seed after seed for that long, and stops at the first that breaks an invariant. With 0
 * seconds it runs the one seed, and shows the server's log. */
#include <inttypes.h>
#include <stdlib.h>
#include <time.h>

#include "arena/arena.h"
#include "simulator/simulator.h"

enum { TICKS_PER_SEED = 10 * 60 * FRAY_TICKS_PER_SECOND };

static void add(simulation_report *sum, const simulation_report *part)
{
    sum->logins += part->logins;
    sum->drops += part->drops;
    sum->restarts += part->restarts;
    sum->profiles_compared += part->profiles_compared;
    sum->xp_gains += part->xp_gains;
    for (int game = 0; game < SIMULATED_GAMES; game++)
        sum->player_ticks[game] += part->player_ticks[game];
}

int main(int argc, char **argv)
{
    if (argc != 3) {
        fputs("usage: simulator FIRST_SEED SECONDS\n", stderr);
        return 2;
    }
    uint64_t first = strtoull(argv[1], NULL, 10);
    long seconds = strtol(argv[2], NULL, 10);
    time_t end = time(NULL) + seconds;
    fray_content *content = arena_content_load(NULL, NULL);
    simulation_report sum = {0};
    simulation_report latest;
    uint64_t seed = first;
    do {
        /* First, so that a crash leaves its seed on the screen. */
        printf("seed %" PRIu64 ": ", seed);
        fflush(stdout);
        latest = simulate(content, seed++, TICKS_PER_SEED, seconds == 0 ? stdout : NULL);
        printf("%016" PRIx64 " %s\n", latest.digest, latest.broken);
        add(&sum, &latest);
    } while (!*latest.broken && time(NULL) < end);
    fray_content_free(content);

    printf("%" PRIu64 " seeds: %ld logins, %ld drops, %ld restarts, %ld profiles compared, "
           "%ld gains of XP\nplayer-ticks: %ld in practice, %ld in the realm, %ld in tactics\n",
           seed - first, sum.logins, sum.drops, sum.restarts, sum.profiles_compared, sum.xp_gains,
           sum.player_ticks[0], sum.player_ticks[1], sum.player_ticks[2]);
    return *latest.broken ? 1 : 0;
}
