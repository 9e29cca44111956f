/* The store's thread. It works in rounds, and holds the lock except while it waits for the table.
 */
#include "store/profile_worker.h"

#include <stdlib.h>
#include <string.h>

#include "core/error.h"
#include "store/unsaved.h"

/* Between tries, and between renewals of a lease. */
#define ROUND_NS UINT64_C(200000000)
/* After so long, a store that is closing and failing tries no more. */
#define CLOSING_NS UINT64_C(2000000000)

void profile_request_free(profile_request *request)
{
    json_decref(request->documents);
    free(request);
}

static bool renew_claims(profile_store *store, fray_error *error)
{
    json_t *wanted = json_object();
    uv_mutex_unlock(&store->lock);
    bool renewed = store->table->renew(store->table, wanted, error);
    uv_mutex_lock(&store->lock);
    json_object_update(store->wanted, wanted);
    json_decref(wanted);
    return renewed;
}

/* Removes from `set` what is still as it was in `done`. */
static void strike_off(json_t *set, json_t *done)
{
    const char *player;
    json_t *entry;
    json_object_foreach(done, player, entry)
        if (json_object_get(set, player) == entry)
            json_object_del(set, player);
}

/* An entry stays in `unwritten` until it is on the disk, so a failure has nothing to put back. */
static bool write_unwritten(profile_store *store, fray_error *error)
{
    json_t *batch = json_copy(store->unwritten);
    json_t *lost = json_object();
    uint64_t ticket = store->issued;
    bool is_whole = json_object_size(batch) == json_object_size(store->unwritten);
    uv_mutex_unlock(&store->lock);
    bool written = is_whole ? store->table->write(store->table, batch, lost, error)
                            : error_out_of_memory(error);
    /* Before the batch counts as written, since the next start would put the file over it. */
    written = written && (!store->is_failing || unsaved_remove(store->unsaved_file, error));
    uv_mutex_lock(&store->lock);
    written = written && ((json_object_update(store->lost, lost) == 0 &&
                           json_object_update(store->wanted, lost) == 0) ||
                          error_out_of_memory(error));
    if (written) {
        strike_off(store->unwritten, batch);
        store->written = ticket;
    }
    json_decref(batch);
    json_decref(lost);
    return written;
}

/* So that a server that is killed in an outage loses no more than at any other time. */
static void set_unwritten_aside(profile_store *store)
{
    json_t *batch = json_copy(store->unwritten);
    uint64_t ticket = store->issued;
    uv_mutex_unlock(&store->lock);
    bool is_aside = unsaved_keep(store->unsaved_file, batch, &(fray_error){0});
    uv_mutex_lock(&store->lock);
    json_decref(batch);
    store->has_news |= store->cannot_set_aside == is_aside;
    store->cannot_set_aside = !is_aside;
    if (is_aside)
        store->set_aside = ticket;
}

static bool release_claims(profile_store *store, fray_error *error)
{
    json_t *ready = json_object();
    const char *player;
    json_t *mark;
    json_object_foreach(store->released, player, mark)
        if (!json_object_get(store->unwritten, player))
            json_object_set(ready, player, mark);
    uv_mutex_unlock(&store->lock);
    bool released = store->table->release(store->table, ready, error);
    uv_mutex_lock(&store->lock);
    if (released)
        strike_off(store->released, ready);
    json_decref(ready);
    return released;
}

/* Takes `texts` over, and turns each into its document. */
static void answer_with(profile_request *request, json_t *texts)
{
    for (void *at = json_object_iter(texts); at; at = json_object_iter_next(texts, at)) {
        json_error_t syntax;
        json_t *document = json_loads(json_string_value(json_object_iter_value(at)), 0, &syntax);
        if (!document) {
            error_set(&request->error, FRAY_FAILED, "the stored %s profile of %s is damaged: %s",
                      json_object_iter_key(at), request->player, syntax.text);
            json_decref(texts);
            return;
        }
        json_object_iter_set_new(texts, at, document);
    }
    request->documents = texts;
}

/* Leaves the request unanswered while another server has the player. */
static bool try_request(profile_store *store, profile_request *request, fray_error *error)
{
    json_t *unwritten = json_object_get(store->unwritten, request->player);
    /* In a shared table, only writing it shows whether it is still the latest. */
    if (unwritten && store->table->release)
        return true;
    json_incref(unwritten);
    uv_mutex_unlock(&store->lock);
    json_t *texts = NULL;
    bool worked = store->table->claim(store->table, request->player, &texts, error);
    if (texts && unwritten && json_object_update(texts, unwritten) != 0) {
        worked = error_out_of_memory(error);
        json_decref(texts);
    } else if (texts) {
        answer_with(request, texts);
    }
    json_decref(unwritten);
    uv_mutex_lock(&store->lock);
    request->is_answered = worked && texts;
    if (request->is_answered) {
        json_object_del(store->lost, request->player);
        json_object_del(store->wanted, request->player);
    }
    return worked;
}

/* New requests go on the front of the list meanwhile, so this takes it whole, and puts back the
 * rest. Unless it `may_claim`, it only frees those that have been given up, and returns false. */
static bool try_requests(profile_store *store, bool may_claim, fray_error *error)
{
    profile_request *next = store->requests;
    store->requests = NULL;
    bool worked = may_claim;
    for (profile_request *request; (request = next);) {
        next = request->next;
        if (worked && !request->is_given_up)
            worked = try_request(store, request, error);
        if (request->is_given_up) {
            profile_request_free(request);
        } else if (!request->is_answered) {
            request->next = store->requests;
            store->requests = request;
        }
    }
    return worked;
}

static void note_outcome(profile_store *store, bool worked, const fray_error *error)
{
    store->has_news |=
        worked ? store->is_failing
               : !store->is_failing || strcmp(error->message, store->fault.message) != 0;
    store->is_failing = !worked;
    if (worked)
        store->cannot_set_aside = false;
    else
        store->fault = *error;
}

static void run_round(profile_store *store, bool renews)
{
    store->has_work = false;
    store->rounds_begun++;
    fray_error error;
    bool worked = !renews || renew_claims(store, &error);
    if (worked && store->written < store->issued)
        worked = write_unwritten(store, &error);
    if (!worked && store->written < store->issued && store->set_aside < store->issued)
        set_unwritten_aside(store);
    if (worked && json_object_size(store->released) > 0)
        worked = release_claims(store, &error);
    /* A file that cannot be written may still be read. In a shared table, a claim is a write. */
    bool may_claim = worked || !store->table->release;
    worked &= try_requests(store, may_claim, worked ? &error : &(fray_error){0});
    note_outcome(store, worked, &error);
    store->rounds_ended++;
    uv_cond_broadcast(&store->changed);
}

static bool has_unsaved(const profile_store *store)
{
    return store->written < store->issued || json_object_size(store->released) > 0;
}

static bool is_done(const profile_store *store)
{
    return !has_unsaved(store) && !store->requests;
}

/* New work is taken up at once, unless the database is failing. */
static void await_round(profile_store *store, uint64_t due_ns)
{
    while (store->is_paced && !store->is_closing && store->rounds_begun >= store->awaited_round)
        uv_cond_wait(&store->changed, &store->lock);
    while (store->rounds_begun >= store->awaited_round && (!store->has_work || store->is_failing)) {
        uint64_t now_ns = uv_hrtime();
        if (is_done(store) && store->is_closing)
            return;
        if (is_done(store) && !store->table->renew)
            uv_cond_wait(&store->changed, &store->lock);
        else if (now_ns < due_ns)
            uv_cond_timedwait(&store->changed, &store->lock, due_ns - now_ns);
        else
            return;
    }
}

static bool goes_on(const profile_store *store)
{
    return !store->is_closing ||
           (has_unsaved(store) &&
            (!store->is_failing || uv_hrtime() - store->closing_ns < CLOSING_NS));
}

void profile_worker_run(void *argument)
{
    profile_store *store = argument;
    uint64_t renewed_ns = 0;
    uv_mutex_lock(&store->lock);
    while (goes_on(store)) {
        uint64_t now_ns = uv_hrtime();
        bool is_due = now_ns - renewed_ns >= ROUND_NS || store->rounds_begun < store->awaited_round;
        renewed_ns = is_due ? now_ns : renewed_ns;
        run_round(store, is_due && store->table->renew);
        await_round(store, renewed_ns + ROUND_NS);
    }
    uv_mutex_unlock(&store->lock);
}
