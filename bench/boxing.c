/* Prints the table of docs/bots.md on boxers who react to the fight. The rounds are seeded. */
#include "arena/arena.h"
#include "bots/clickers.h"

#include <stdio.h>

enum { ROUNDS = 100 };

static const char *const arenas[] = {"flat",  "ring",  "courtyard", "colosseum",
                                     "grove", "dunes", NULL};

static void print_row(const fray_content *content, const char *name, clicker habits)
{
    printf("| %s |", name);
    for (const char *const *venue = arenas; *venue; venue++) {
        boxing_score score = box_with_clicker(content, *venue, habits, ROUNDS);
        printf(" %.0f%% (%.0f:%.0f) |", 100.0 * score.bot_wins / ROUNDS,
               (double)score.bot_hits / ROUNDS, (double)score.clicker_hits / ROUNDS);
    }
    puts("");
}

int main(void)
{
    fray_content *content = arena_content_load(NULL, NULL);
    if (!content)
        return 1;
    printf("\nHARD in BOXING against one who reacts: wins and mean count, of %d rounds each\n\n",
           ROUNDS);
    printf("| Opponent |");
    for (const char *const *venue = arenas; *venue; venue++)
        printf(" %s |", *venue);
    printf("\n|---|");
    for (const char *const *venue = arenas; *venue; venue++)
        printf("---|");
    puts("");
    print_row(content, "Stands, aims at the nearest point", (clicker){.aims_near = true});
    print_row(content, "Runs in, jumps what stops them", (clicker){.runs_in = true, .jumps = true});
    print_row(content, "Runs in, aims at the nearest point",
              (clicker){.runs_in = true, .aims_near = true});
    fray_content_free(content);
    return 0;
}
