/* The caller's side of the store. */
#include "store/profiles.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "core/error.h"
#include "store/profile_worker.h"
#include "store/unsaved.h"

static void free_store(profile_store *store)
{
    if (store->table)
        store->table->close(store->table);
    for (profile_request *request; (request = store->requests); profile_request_free(request))
        store->requests = request->next;
    free(store->unsaved_file);
    json_decref(store->unwritten);
    json_decref(store->released);
    json_decref(store->wanted);
    json_decref(store->lost);
    uv_cond_destroy(&store->changed);
    uv_mutex_destroy(&store->lock);
    free(store);
}

/* Claims under this server's id are those of an earlier run, which was killed or cut off. */
static bool open_table(profile_store *store, const profile_source *source, fray_error *error)
{
    profile_table *table = store->table = profile_table_open(source, error);
    return table && unsaved_restore(source->unsaved_file, table, &store->opening_news, error) &&
           (!table->release_all || table->release_all(table, error));
}

profile_store *profiles_open(const profile_source *source, fray_error *error)
{
    profile_store *store = calloc(1, sizeof *store);
    if (!store || uv_mutex_init(&store->lock) != 0 || uv_cond_init(&store->changed) != 0) {
        free(store);
        error_out_of_memory(error);
        return NULL;
    }
    store->unwritten = json_object();
    store->released = json_object();
    store->wanted = json_object();
    store->lost = json_object();
    bool is_open = open_table(store, source, error);
    store->unsaved_file = is_open ? strdup(source->unsaved_file) : NULL;
    if (store->unsaved_file && store->unwritten && store->released && store->wanted &&
        store->lost && uv_thread_create(&store->worker, profile_worker_run, store) == 0)
        return store;
    if (is_open)
        error_out_of_memory(error);
    free_store(store);
    return NULL;
}

static void hand_over(profile_store *store)
{
    store->has_work = true;
    uv_cond_broadcast(&store->changed);
    uv_mutex_unlock(&store->lock);
}

static bool keep_unwritten(const profile_store *store, fray_error *error)
{
    fray_error fault;
    const char *why = store->fault.message;
    bool is_aside = store->set_aside == store->issued && access(store->unsaved_file, F_OK) == 0;
    if (is_aside || unsaved_keep(store->unsaved_file, store->unwritten, &fault))
        error_set(
            error, FRAY_FAILED,
            "%.200s; the latest progress is kept in this file, and the next start will save it",
            why);
    else
        error_set(error, FRAY_FAILED, "%.200s; and here, %.160s. The latest progress is lost", why,
                  fault.message);
    return error_locate(error, (place){.file = store->unsaved_file});
}

bool profiles_close(profile_store *store, fray_error *error)
{
    if (!store)
        return true;
    uv_mutex_lock(&store->lock);
    store->is_closing = true;
    store->closing_ns = uv_hrtime();
    hand_over(store);
    uv_thread_join(&store->worker);
    bool saved = store->written == store->issued || keep_unwritten(store, error);
    free_store(store);
    return saved;
}

profile_request *profiles_ask(profile_store *store, const char *player)
{
    size_t size = strlen(player) + 1;
    profile_request *request = calloc(1, sizeof *request + size);
    if (!request)
        return NULL;
    memcpy(request->player, player, size);
    uv_mutex_lock(&store->lock);
    json_object_del(store->released, player);
    request->next = store->requests;
    store->requests = request;
    hand_over(store);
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

void profiles_release(profile_store *store, const char *player, profile_request *unspent)
{
    uv_mutex_lock(&store->lock);
    if (unspent && unspent->is_answered)
        profile_request_free(unspent);
    else if (unspent)
        unspent->is_given_up = true;
    /* A new value each time, by which the worker tells this release from an earlier one. */
    if (store->table->release)
        json_object_set_new(store->released, player, json_integer(0));
    hand_over(store);
}

uint64_t profiles_write(profile_store *store, const char *player, const char *game,
                        const json_t *document)
{
    char *text = json_dumps(document, JSON_COMPACT);
    json_t *texts = json_pack("{ss}", game, text);
    free(text);
    uv_mutex_lock(&store->lock);
    json_t *earlier = json_object_get(store->unwritten, player);
    bool queued = texts && (!earlier || json_object_update_missing(texts, earlier) == 0) &&
                  json_object_set(store->unwritten, player, texts) == 0;
    uint64_t ticket = queued ? ++store->issued : PROFILE_NEVER_STORED;
    json_decref(texts);
    hand_over(store);
    return ticket;
}

bool profiles_have_written(profile_store *store, const char *player, uint64_t ticket)
{
    uv_mutex_lock(&store->lock);
    bool written = ticket <= store->written && !json_object_get(store->lost, player);
    uv_mutex_unlock(&store->lock);
    return written;
}

json_t *profiles_take_wanted(profile_store *store)
{
    uv_mutex_lock(&store->lock);
    json_t *wanted = json_object_size(store->wanted) > 0 ? json_copy(store->wanted) : NULL;
    if (wanted)
        json_object_clear(store->wanted);
    uv_mutex_unlock(&store->lock);
    return wanted;
}

bool profiles_take_news(profile_store *store, fray_error *news)
{
    if (*store->opening_news.message) {
        *news = store->opening_news;
        *store->opening_news.message = '\0';
        return true;
    }
    uv_mutex_lock(&store->lock);
    bool has_news = store->has_news;
    store->has_news = false;
    if (has_news && store->is_failing) {
        error_set(
            news, FRAY_FAILED, "%s; progress is kept %s, and tried again", store->fault.message,
            store->cannot_set_aside ? "only in memory, as the server's folder cannot be written"
                                    : "in the server's folder");
        error_locate(news, (place){.file = store->fault.file});
    } else if (has_news) {
        *news = (fray_error){.message = "Players are being saved again."};
    }
    uv_mutex_unlock(&store->lock);
    return has_news;
}

bool profiles_are_failing(profile_store *store)
{
    uv_mutex_lock(&store->lock);
    bool is_failing = store->is_failing;
    uv_mutex_unlock(&store->lock);
    return is_failing;
}

void profiles_await(profile_store *store)
{
    uv_mutex_lock(&store->lock);
    store->awaited_round = store->rounds_begun + 1;
    uv_cond_broadcast(&store->changed);
    while (store->rounds_ended < store->awaited_round)
        uv_cond_wait(&store->changed, &store->lock);
    uv_mutex_unlock(&store->lock);
}

void profiles_pace(profile_store *store)
{
    uv_mutex_lock(&store->lock);
    store->is_paced = true;
    uv_mutex_unlock(&store->lock);
    profiles_await(store);
}
