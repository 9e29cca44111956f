/* One slow job on a thread of its own, so that no tick waits for it. */
#pragma once

#include <stdatomic.h>
#include <stdbool.h>
#include <uv.h>

/* Put it first in the job's own struct, and zero it. */
typedef struct errand {
    void (*run)(struct errand *self);
    uv_thread_t thread;
    atomic_bool is_done;
    atomic_bool is_called_off; /* a job that can stop early should look at this */
} errand;

/* False if there is no thread to be had. */
bool errand_start(errand *job, void (*run)(errand *self));

/* Calls the job off, and waits for it. Each job that started needs this once, done or not. */
void errand_finish(errand *job);
