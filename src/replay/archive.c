#include "replay/worker.h"

#include "replay/page.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <uv.h>

enum {
    MAX_BACKLOG_WEIGHT = 1000000, /* about ten seconds of a thousand rounds */
    PAGE_WEIGHT = 20000,
    MAX_WAITING_FAULTS = 8,
    TIDYING_SECONDS = 600,
    /* Jobs come early in a tick. A thread that set to work then would get turns of milliseconds on
     * the tick's core, however low its priority. */
    TICK_CLEARANCE_MS = 20,
};

typedef struct bulletin {
    archive_job job; /* a page is asked for and answered in one piece of memory */
    round_name round;
    archive_news news;
} bulletin;

typedef struct job_queue {
    archive_job *first, *last;
} job_queue;

struct archive {
    const struct replay_narrator *narrator;
    unsigned serial;
    int spare_tapes;
    shelf shelf; /* the thread's own */
    uv_thread_t thread;

    uv_mutex_t lock; /* over all that follows */
    uv_cond_t changed;
    job_queue jobs, news;
    size_t backlog_weight; /* with the job that is running */
    int waiting_faults;
    bool closing;
};

static void enqueue(job_queue *queue, archive_job *job)
{
    job->next = NULL;
    *(queue->first ? &queue->last->next : &queue->first) = job;
    queue->last = job;
}

static archive_job *dequeue(job_queue *queue)
{
    archive_job *job = queue->first;
    if (job)
        queue->first = job->next;
    return job;
}

/* ---- The thread ---- */

/* Waits for a job, but not past the time for tidying. */
static archive_job *next_job(archive *a, size_t done_weight, bool *closing)
{
    uv_mutex_lock(&a->lock);
    a->backlog_weight -= done_weight;
    uv_cond_broadcast(&a->changed);
    bool is_idle = !a->jobs.first && !a->closing;
    if (is_idle)
        uv_cond_timedwait(&a->changed, &a->lock, TIDYING_SECONDS * UINT64_C(1000000000));
    if (is_idle && !a->closing) {
        uv_mutex_unlock(&a->lock);
        uv_sleep(TICK_CLEARANCE_MS);
        uv_mutex_lock(&a->lock);
    }
    archive_job *job = dequeue(&a->jobs);
    *closing = a->closing && !job;
    uv_mutex_unlock(&a->lock);
    return job;
}

static void work(void *context)
{
    archive *a = context;
    /* Ticks come first. On Linux this is the thread's priority, and not the process's. */
    uv_os_setpriority(0, UV_PRIORITY_LOW);
    time_t tidied = time(NULL);
    size_t weight = 0;
    for (bool closing = false; !closing;) {
        archive_job *job = next_job(a, weight, &closing);
        weight = job ? job->weight : 0;
        if (job)
            job->run(job, a);
        if (time(NULL) - tidied >= TIDYING_SECONDS)
            shelf_tidy(&a->shelf, tidied = time(NULL), NULL);
    }
}

static void describe_fault(archive_news *news, const fray_error *fault)
{
    snprintf(news->text, sizeof news->text, "%s%s%s", fault->file, fault->file[0] ? ": " : "",
             fault->message);
}

/* A full disk fails every round, and a few lines say so as well as a thousand. */
void archive_report_fault(archive *a, const fray_error *fault)
{
    uv_mutex_lock(&a->lock);
    bulletin *told = a->waiting_faults < MAX_WAITING_FAULTS ? calloc(1, sizeof *told) : NULL;
    if (told) {
        describe_fault(&told->news, fault);
        enqueue(&a->news, &told->job);
        a->waiting_faults++;
    }
    uv_mutex_unlock(&a->lock);
}

static void write_page(archive_job *job, archive *a)
{
    bulletin *asked = (bulletin *)job;
    const shelf_path source = shelf_path_of(&a->shelf, asked->round.text, ROUND_ENDING);
    const shelf_path page = shelf_path_of(&a->shelf, asked->round.text, PAGE_ENDING);
    fray_error fault = {.message = "that round's recording is no longer kept"};
    replay_file *file = access(source.text, F_OK) == 0 ? replay_open(source.text, &fault) : NULL;
    asked->news.written = file && replay_write_page(file, page.text, &fault);
    replay_close(file);
    shelf_note_growth(&a->shelf, &page, &(uint64_t){0});
    if (asked->news.written && access(page.text, F_OK) != 0)
        asked->news.written =
            error_set(&fault, FRAY_FAILED, "the page is larger than the folder of replays may be");
    if (asked->news.written)
        memcpy(asked->news.text, page.text, sizeof page.text);
    else
        describe_fault(&asked->news, &fault);
    uv_mutex_lock(&a->lock);
    enqueue(&a->news, job);
    uv_mutex_unlock(&a->lock);
}

shelf *archive_shelf(archive *a)
{
    return &a->shelf;
}

const struct replay_narrator *archive_narrator(const archive *a)
{
    return a->narrator;
}

/* ---- The owner's calls ---- */

static bool start_thread(archive *a)
{
    /* Jansson seeds its hash tables on first use, which two threads must not race to. */
    json_object_seed(0);
    if (uv_mutex_init(&a->lock) != 0)
        return false;
    if (uv_cond_init(&a->changed) == 0) {
        if (uv_thread_create(&a->thread, work, a) == 0)
            return true;
        uv_cond_destroy(&a->changed);
    }
    uv_mutex_destroy(&a->lock);
    return false;
}

archive *archive_open(const archive_settings *settings, fray_error *error)
{
    archive *a = calloc(1, sizeof *a);
    if (!a) {
        error_out_of_memory(error);
        return NULL;
    }
    a->narrator = settings->narrator;
    a->spare_tapes = settings->max_tapes;
    if (shelf_open(&a->shelf, settings, error)) {
        shelf_tidy(&a->shelf, time(NULL), NULL);
        if (start_thread(a))
            return a;
        error_set(error, FRAY_FAILED, "cannot start the thread that writes replays");
    }
    free(a);
    return NULL;
}

void archive_drain(archive *a)
{
    if (!a)
        return;
    uv_mutex_lock(&a->lock);
    while (a->backlog_weight > 0)
        uv_cond_wait(&a->changed, &a->lock);
    uv_mutex_unlock(&a->lock);
}

typedef struct errand {
    archive_job job;
    void (*release)(void *);
    void *what;
} errand;

static void run_errand(archive_job *job, archive *a)
{
    (void)a;
    errand *asked = (errand *)job;
    asked->release(asked->what);
    free(asked);
}

void archive_then(archive *a, void (*release)(void *), void *what)
{
    errand *asked = a ? malloc(sizeof *asked) : NULL;
    if (asked) {
        *asked = (errand){{run_errand, .weight = 1}, release, what};
        archive_post(a, &asked->job);
    } else {
        archive_drain(a);
        release(what);
    }
}

void archive_close(archive *a)
{
    if (!a)
        return;
    uv_mutex_lock(&a->lock);
    a->closing = true;
    uv_cond_broadcast(&a->changed);
    uv_mutex_unlock(&a->lock);
    uv_thread_join(&a->thread);
    for (archive_job *unread; (unread = dequeue(&a->news));)
        free(unread);
    uv_cond_destroy(&a->changed);
    uv_mutex_destroy(&a->lock);
    free(a);
}

bool archive_is_behind(archive *a)
{
    uv_mutex_lock(&a->lock);
    bool behind = a->backlog_weight > MAX_BACKLOG_WEIGHT;
    uv_mutex_unlock(&a->lock);
    return behind;
}

void archive_post(archive *a, archive_job *job)
{
    uv_mutex_lock(&a->lock);
    enqueue(&a->jobs, job);
    a->backlog_weight += job->weight;
    uv_cond_broadcast(&a->changed);
    uv_mutex_unlock(&a->lock);
}

bool archive_admit_tape(archive *a, unsigned *serial)
{
    if (a->spare_tapes == 0 || archive_is_behind(a))
        return false;
    a->spare_tapes--;
    *serial = ++a->serial;
    return true;
}

void archive_dismiss_tape(archive *a)
{
    a->spare_tapes++;
}

bool archive_ask_for_page(archive *a, const round_name *round, uint64_t ticket)
{
    bulletin *asked = archive_is_behind(a) ? NULL : calloc(1, sizeof *asked);
    if (!asked)
        return false;
    asked->job = (archive_job){write_page, .weight = PAGE_WEIGHT};
    asked->round = *round;
    asked->news.ticket = ticket;
    archive_post(a, &asked->job);
    return true;
}

bool archive_take_news(archive *a, archive_news *out)
{
    if (!a)
        return false;
    uv_mutex_lock(&a->lock);
    bulletin *oldest = (bulletin *)dequeue(&a->news);
    a->waiting_faults -= oldest && oldest->news.ticket == 0;
    uv_mutex_unlock(&a->lock);
    if (!oldest)
        return false;
    *out = oldest->news;
    free(oldest);
    return true;
}
