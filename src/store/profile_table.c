#include "store/profile_table.h"

profile_table *profile_table_open(const profile_source *source, fray_error *error)
{
    bool is_shared = source->postgres && *source->postgres;
    return is_shared ? postgres_table_open(source, error) : sqlite_table_open(source, error);
}

typedef struct copying {
    profile_table *to;
    profile_tally *tally;
} copying;

static bool copy_row(void *context, profile_row row, fray_error *error)
{
    const copying *job = context;
    job->tally->found++;
    return job->to->adopt(job->to, row, &job->tally->added, error);
}

bool profile_table_copy(const profile_source *from, const profile_source *to, profile_tally *tally,
                        fray_error *error)
{
    *tally = (profile_tally){0};
    profile_table *source = profile_table_open(from, error);
    profile_table *target = source ? profile_table_open(to, error) : NULL;
    bool copied = target && target->execute(target, "BEGIN", error) &&
                  source->each(source, copy_row, &(copying){target, tally}, error) &&
                  target->execute(target, "COMMIT", error);
    if (target)
        target->close(target);
    if (source)
        source->close(source);
    return copied;
}
