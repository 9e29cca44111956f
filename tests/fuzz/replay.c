/* A replay, as a page and run again. */
#include "fuzz/fuzz.h"
#include "replay/page.h"
#include "replay/verify.h"
#include "server/home.h"

static bool write_page(replay_file *file, fray_error *error)
{
    return replay_write_page(file, home_path(fuzz_folder(), "replay.html").path, error);
}

static bool verify(replay_file *file, fray_error *error)
{
    return replay_verify(file, NULL, &(replay_verdict){0}, error);
}

void fuzz_replay(fuzz_input input)
{
    const char *path = fuzz_file("replay", input);
    bool (*const uses[])(replay_file *, fray_error *) = {write_page, verify};
    for (size_t i = 0; i < sizeof uses / sizeof *uses; i++) {
        fray_error error;
        replay_file *file = replay_open(path, &error);
        if (!file || !uses[i](file, &error))
            fuzz_check_error(&error);
        replay_close(file);
    }
}
