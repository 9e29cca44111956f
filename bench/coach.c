/* Usage: coach_report [MODE...]
 * Prints the tables of docs/coach.md, for all modes or those named. The fights are seeded. */
#include "coach/trials.h"
#include "core/text.h"

#include <stdio.h>

enum { FLAW_ROUNDS = 200, SKILLS = 5, SERIES_FOR_A_SKILL = 40 };

static const char *const all_modes[] = {"none",        "sword",    "pot_pvp", "uhc",
                                        "crystal_pvp", "mace_pvp", "boxing",  NULL};

static void print_flaw(const fray_content *content, const char *mode, flaw given)
{
    static const char *const levels[] = {"normal", "hard", "expert", NULL};
    printf("| `%s` | %s |", mode, given.name);
    for (const char *const *level = levels; *level; level++)
        printf(" %.1f%% |", 100.0 *
                                count_right_verdicts(content, mode, *level, given, FLAW_ROUNDS) /
                                FLAW_ROUNDS);
    puts("");
}

/* Boxing has no attack bar to waste. Mace and crystal fights hardly use it, or a sprint. */
static void print_flaws(const fray_content *content, const char *mode)
{
    bool is_melee = !names_match(mode, "crystal_pvp") && !names_match(mode, "mace_pvp");
    print_flaw(content, mode, no_flaw);
    if (is_melee && !names_match(mode, "boxing"))
        print_flaw(content, mode, swings_early);
    if (is_melee)
        print_flaw(content, mode, never_resets);
    if (names_match(mode, "pot_pvp"))
        print_flaw(content, mode, pots_late);
}

static void print_series(const fray_content *content, const char *mode)
{
    series_score all = {0};
    printf("| `%s` |", mode);
    for (int i = 0; i < SKILLS; i++) {
        series_score score = {0};
        for (int series = 0; series < SERIES_FOR_A_SKILL; series++)
            play_series(content, mode, i / (SKILLS - 1.0), i * SERIES_FOR_A_SKILL + series, &score);
        printf(" %.1f%% (%.0f) |", 100.0 * score.bot_wins / score.decided,
               score.rating_sum / SERIES_FOR_A_SKILL);
        all.bot_wins += score.bot_wins;
        all.decided += score.decided;
    }
    printf(" %.1f%% |\n", 100.0 * all.bot_wins / all.decided);
}

int main(int argc, char **argv)
{
    const char *const *modes = argc > 1 ? (const char *const *)argv + 1 : all_modes;
    for (const char *const *mode = modes; *mode; mode++) {
        if (name_index(*mode, all_modes) < 0) {
            fprintf(stderr, "coach_report: unknown mode '%s'\n", *mode);
            return 2;
        }
    }
    fray_content *content = fray_content_load(NULL, NULL);
    if (!content)
        return 1;
    setvbuf(stdout, NULL, _IOLBF, 0);
    puts("| Mode | Flaw | `NORMAL` | `HARD` | `EXPERT` |\n|---|---|---|---|---|");
    for (const char *const *mode = modes; *mode; mode++)
        print_flaws(content, *mode);
    puts("\n| Mode | Skill 0 | 0.25 | 0.5 | 0.75 | 1 | All |\n|---|---|---|---|---|---|---|");
    for (const char *const *mode = modes; *mode; mode++)
        print_series(content, *mode);
    fray_content_free(content);
    return 0;
}
