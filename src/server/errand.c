#include "server/errand.h"

static void run_and_mark(void *argument)
{
    errand *job = argument;
    job->run(job);
    job->is_done = true;
}

bool errand_start(errand *job, void (*run)(errand *self))
{
    job->run = run;
    return uv_thread_create(&job->thread, run_and_mark, job) == 0;
}

void errand_finish(errand *job)
{
    job->is_called_off = true;
    uv_thread_join(&job->thread);
}
