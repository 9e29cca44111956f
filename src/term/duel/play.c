#include "term/play.h"

#include "core/error.h"

bool play_duel(const play_options *options, fray_error *error)
{
    (void)options;
    return error_set(error, FRAY_FAILED, "duels cannot be played yet");
}
