/* A little of the long trials: `make simulate` and `make fuzz` run them at length. */
#include "arena/arena.h"
#include "fuzz/fuzz.h"
#include "server/home.h"
#include "simulator/simulator.h"

#include <criterion/criterion.h>
#include <dirent.h>

Test(simulator, keeps_every_invariant_in_all_three_games_and_a_seed_gives_the_same_run_again)
{
    enum { SEED = 1, TICKS = 1500 };
    fray_content *content = arena_content_load(NULL, NULL);
    simulation_report first = simulate(content, SEED, TICKS, NULL);
    cr_expect_str_empty(first.broken, "%s", first.broken);
    cr_expect(first.drops > 0 && first.profiles_compared > 0);
    for (int game = 0; game < SIMULATED_GAMES; game++)
        cr_expect_gt(first.player_ticks[game], 0);
    cr_expect_eq(simulate(content, SEED, TICKS, NULL).digest, first.digest);
    fray_content_free(content);
}

static void run_case(const fuzz_target *target, const char *path)
{
    static uint8_t bytes[1 << 16];
    FILE *file = fopen(path, "rb");
    cr_assert_not_null(file);
    size_t length = fread(bytes, 1, sizeof bytes, file);
    fclose(file);
    target->run((fuzz_input){bytes, length});
}

Test(fuzzing, every_case_that_was_kept_passes)
{
    for (const fuzz_target *target = fuzz_targets; target->name; target++) {
        home_file folder = home_path(SOURCE_ROOT "/tests/fuzz/cases", target->name);
        DIR *cases = opendir(folder.path);
        cr_assert_not_null(cases, "%s has no cases", target->name);
        for (const struct dirent *entry; (entry = readdir(cases));)
            if (*entry->d_name != '.')
                run_case(target, home_path(folder.path, entry->d_name).path);
        closedir(cases);
        fuzz_finish();
    }
}
