#include "store/profiles.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <uv.h>

#include "core/error.h"
#include "store/database.h"
#include "store/profile_table.h"

#define RETRY_NS UINT64_C(250000000)
enum { TRIES_AT_CLOSE = 12 };

struct profile_request {
    profile_request *next;
    bool is_answered;
    bool is_forgotten;
    json_t *documents;
    fray_error error;
    char player[];
};

/* The worker alone uses `database`. All else is shared, under `lock`. */
struct profile_store {
    sqlite3 *database;
    uv_thread_t worker;
    uv_mutex_t lock;
    uv_cond_t changed;

    json_t *waiting; /* texts, by player and game */
    profile_request *first, *last;
    uint64_t issued, tried, written; /* tickets */
    uint64_t retry_ns;               /* no write before this time */
    int tries_left;                  /* once closing */
    bool is_closing;

    bool is_failing;
    bool has_news;
    fray_error news;
};

static void note_outcome(profile_store *store, bool written, const fray_error *error)
{
    if (written && store->is_failing) {
        store->news = (fray_error){.message = "Players are being saved again. Nothing was lost."};
        store->has_news = true;
    } else if (!written) {
        fray_error news;
        error_set(&news, FRAY_FAILED, "%s; their progress is kept in memory, and tried again",
                  error->message);
        error_locate(&news, (place){.file = error->file});
        store->has_news |= !store->is_failing || strcmp(news.message, store->news.message) != 0;
        store->news = news;
    }
    store->is_failing = !written;
    store->retry_ns = written ? 0 : uv_hrtime() + RETRY_NS;
}

/* An entry stays in `waiting` until it is on the disk, so a failure has nothing to put back. A
 * player's entry is replaced and never changed, so this can read it without the lock. */
static void write_waiting(profile_store *store)
{
    json_t *batch = json_copy(store->waiting);
    uint64_t ticket = store->issued;
    bool is_whole = json_object_size(batch) == json_object_size(store->waiting);
    uv_mutex_unlock(&store->lock);
    fray_error error;
    bool written = is_whole ? profile_table_write(store->database, batch, &error)
                            : error_out_of_memory(&error);
    uv_mutex_lock(&store->lock);

    const char *player;
    json_t *texts;
    json_object_foreach(batch, player, texts) {
        if (written && json_object_get(store->waiting, player) == texts)
            json_object_del(store->waiting, player);
    }
    json_decref(batch);
    store->tried = ticket;
    store->written = written ? ticket : store->written;
    store->tries_left -= store->is_closing;
    note_outcome(store, written, &error);
}

/* Turns each text into its document. */
static bool parse_texts(profile_store *store, json_t *texts, fray_error *error)
{
    for (void *at = json_object_iter(texts); at; at = json_object_iter_next(texts, at)) {
        json_error_t syntax;
        json_t *document = json_loads(json_string_value(json_object_iter_value(at)), 0, &syntax);
        if (!document)
            return database_fail(store->database, "read a profile", syntax.text, error);
        json_object_iter_set_new(texts, at, document);
    }
    return true;
}

static void free_request(profile_request *request)
{
    json_decref(request->documents);
    free(request);
}

static void answer_first(profile_store *store)
{
    profile_request *request = store->first;
    json_t *unwritten = json_incref(json_object_get(store->waiting, request->player));
    uv_mutex_unlock(&store->lock);
    json_t *texts = profile_table_read(store->database, request->player, &request->error);
    bool is_whole = texts && (!unwritten || json_object_update(texts, unwritten) == 0 ||
                              error_out_of_memory(&request->error));
    if (is_whole && parse_texts(store, texts, &request->error))
        request->documents = texts;
    else
        json_decref(texts);
    json_decref(unwritten);
    uv_mutex_lock(&store->lock);

    store->first = request->next;
    request->is_answered = true;
    if (request->is_forgotten)
        free_request(request);
}

static bool has_unwritten(const profile_store *store)
{
    return store->written < store->issued;
}

static void work(void *argument)
{
    profile_store *store = argument;
    uv_mutex_lock(&store->lock);
    while (!store->is_closing || store->first || (has_unwritten(store) && store->tries_left > 0)) {
        uint64_t now_ns = uv_hrtime();
        bool is_due = has_unwritten(store) && now_ns >= store->retry_ns;
        if (is_due)
            write_waiting(store);
        if (store->first)
            answer_first(store);
        else if (!is_due && has_unwritten(store))
            uv_cond_timedwait(&store->changed, &store->lock, store->retry_ns - now_ns);
        else if (!is_due)
            uv_cond_wait(&store->changed, &store->lock);
        uv_cond_broadcast(&store->changed);
    }
    uv_mutex_unlock(&store->lock);
}

static void free_store(profile_store *store)
{
    sqlite3_close(store->database);
    json_decref(store->waiting);
    uv_cond_destroy(&store->changed);
    uv_mutex_destroy(&store->lock);
    free(store);
}

profile_store *profiles_open(const char *path, fray_error *error)
{
    profile_store *store = calloc(1, sizeof *store);
    if (!store || uv_mutex_init(&store->lock) != 0 || uv_cond_init(&store->changed) != 0) {
        free(store);
        error_out_of_memory(error);
        return NULL;
    }
    store->tries_left = TRIES_AT_CLOSE;
    store->waiting = json_object();
    store->database = profile_table_open(path, error);
    if (store->database && store->waiting && uv_thread_create(&store->worker, work, store) == 0)
        return store;
    if (store->database)
        error_out_of_memory(error);
    free_store(store);
    return NULL;
}

static void wake_and_unlock(profile_store *store)
{
    uv_cond_broadcast(&store->changed);
    uv_mutex_unlock(&store->lock);
}

bool profiles_close(profile_store *store, fray_error *error)
{
    if (!store)
        return true;
    uv_mutex_lock(&store->lock);
    store->is_closing = true;
    wake_and_unlock(store);
    uv_thread_join(&store->worker);
    bool saved = !has_unwritten(store);
    if (!saved) {
        char why[sizeof store->news.message];
        snprintf(why, sizeof why, "%.*s", (int)strcspn(store->news.message, ";"),
                 store->news.message);
        error_set(error, FRAY_FAILED, "%s; the latest progress of %zu is lost", why,
                  json_object_size(store->waiting));
        error_locate(error, (place){.file = store->news.file});
    }
    free_store(store);
    return saved;
}

uint64_t profiles_write(profile_store *store, const char *player, const char *game,
                        const json_t *document)
{
    char *text = json_dumps(document, JSON_COMPACT);
    json_t *texts = json_pack("{ss}", game, text);
    free(text);
    uv_mutex_lock(&store->lock);
    json_t *earlier = json_object_get(store->waiting, player);
    bool queued = texts && (!earlier || json_object_update_missing(texts, earlier) == 0) &&
                  json_object_set(store->waiting, player, texts) == 0;
    uint64_t ticket = queued ? ++store->issued : PROFILE_NEVER_STORED;
    json_decref(texts);
    wake_and_unlock(store);
    return ticket;
}

bool profiles_have_written(profile_store *store, uint64_t ticket)
{
    uv_mutex_lock(&store->lock);
    bool written = ticket <= store->written;
    uv_mutex_unlock(&store->lock);
    return written;
}

profile_request *profiles_ask(profile_store *store, const char *player)
{
    size_t size = strlen(player) + 1;
    profile_request *request = calloc(1, sizeof *request + size);
    if (!request)
        return NULL;
    memcpy(request->player, player, size);
    uv_mutex_lock(&store->lock);
    *(store->first ? &store->last->next : &store->first) = request;
    store->last = request;
    wake_and_unlock(store);
    return request;
}

bool profiles_answer(profile_store *store, profile_request *request, json_t **documents,
                     fray_error *error)
{
    uv_mutex_lock(&store->lock);
    bool is_answered = request->is_answered;
    uv_mutex_unlock(&store->lock);
    if (!is_answered)
        return false;
    *documents = request->documents;
    *error = request->error;
    free(request);
    return true;
}

void profiles_forget(profile_store *store, profile_request *request)
{
    if (!request)
        return;
    uv_mutex_lock(&store->lock);
    request->is_forgotten = true;
    if (request->is_answered)
        free_request(request);
    uv_mutex_unlock(&store->lock);
}

bool profiles_take_news(profile_store *store, fray_error *news)
{
    uv_mutex_lock(&store->lock);
    bool has_news = store->has_news;
    if (has_news)
        *news = store->news;
    store->has_news = false;
    uv_mutex_unlock(&store->lock);
    return has_news;
}

void profiles_await(profile_store *store)
{
    uv_mutex_lock(&store->lock);
    if (has_unwritten(store)) {
        store->tried = store->written;
        store->retry_ns = 0;
        uv_cond_broadcast(&store->changed);
    }
    while (store->first || store->tried < store->issued)
        uv_cond_wait(&store->changed, &store->lock);
    uv_mutex_unlock(&store->lock);
}
