/* A replay, as a page and run again. */
#include "fuzz/fuzz.h"
#include "replay/origin.h"
#include "replay/page.h"
#include "replay/verify.h"

static bool write_page(replay_file *file, fray_error *error)
{
    return replay_write_page(file, "/dev/null", error);
}

static bool verify(replay_file *file, fray_error *error)
{
    return replay_verify(file, fuzz_content(), NULL, &(replay_verdict){0}, error);
}

/* Verifying stops at the first difference, which nearly any change makes. This goes on, as it would
 * for a file whose frames and hashes had been forged to match. */
static bool obey_all(replay_file *file, fray_error *error)
{
    const json_t *header = replay_header(file);
    rebuilt_origin origin;
    rerun *game =
        origin_rebuild(header, fuzz_content(), NULL, &origin, error)
            ? rerun_begin(header, (rerun_origin){origin.content, origin.scenario}, NULL, error)
            : NULL;
    bool is_sound = game != NULL;
    for (json_t *line; is_sound && (is_sound = replay_next(file, &line, error)) && line;)
        is_sound = rerun_follow(game, line, error);
    rerun_free(game);
    origin_free(&origin);
    return is_sound;
}

/* The header's `fuzz` chooses the use, so that a run pays for only one. */
void fuzz_replay(fuzz_input input)
{
    static bool (*const uses[])(replay_file *, fray_error *) = {verify, write_page, obey_all};
    fray_error error;
    replay_file *file = replay_open(fuzz_file("replay", input), &error);
    size_t use =
        file ? (size_t)json_integer_value(json_object_get(replay_header(file), "fuzz")) : 0;
    if (!file || !uses[use % (sizeof uses / sizeof *uses)](file, &error))
        fuzz_check_error(&error);
    replay_close(file);
}
