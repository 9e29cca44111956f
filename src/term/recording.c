#include "term/recording.h"

#include "term/printable.h"

#include <string.h>
#include <unistd.h>

const char *recording_next_path(recording *r)
{
    if (!r->first_path)
        return NULL;
    if (r->count++ == 0) {
        r->number = 1;
        return r->first_path;
    }
    const char *slash = strrchr(r->first_path, '/');
    const char *name = slash ? slash + 1 : r->first_path;
    const char *ending = name + (*name == '.');
    ending += strcspn(ending, ".");
    do
        snprintf(r->path, sizeof r->path, "%.*s-%d%s", (int)(ending - r->first_path), r->first_path,
                 ++r->number, ending);
    while (access(r->path, F_OK) == 0);
    return r->path;
}

bool recording_end_fight(recording *r, uint64_t hash, replay_ending ending, fray_error *error)
{
    recorder *rec = r->current;
    r->current = NULL;
    if (!rec)
        return true;
    recorder_run_on(rec);
    recorder_check(rec, hash);
    return recorder_close(rec, &ending, error);
}

void recording_report(const recording *r)
{
    if (r->count == 1)
        printf("Recorded in %s.\n", printable(r->first_path).text);
    else if (r->count > 1)
        printf("Recorded %d fights, from %s to %s.\n", r->count, printable(r->first_path).text,
               printable(r->path).text);
}
