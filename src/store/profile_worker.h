/* What the store's thread and its caller share. */
#pragma once

#include <uv.h>

#include "store/profiles.h"

struct profile_request {
    profile_request *next;
    bool is_answered;
    bool is_given_up;
    json_t *documents;
    fray_error error;
    char player[];
};

/* The worker alone uses `table`. All else is under `lock`. The objects are by player. */
struct profile_store {
    profile_table *table;
    char *unsaved_file;
    uv_thread_t worker;
    uv_mutex_t lock;
    uv_cond_t changed;

    json_t *unwritten; /* texts by game. An entry is replaced, and never changed */
    json_t *released;
    json_t *wanted;
    json_t *lost; /* to another server, so that no write of theirs counts */
    profile_request *requests;
    uint64_t issued, written, set_aside; /* tickets; the last is of `unsaved_file` */

    bool has_work; /* that is new since the latest round began */
    uint64_t rounds_begun, rounds_ended;
    uint64_t awaited_round;
    bool is_paced;
    bool is_closing;
    uint64_t closing_ns; /* when that began */

    bool is_failing;
    bool cannot_set_aside;
    bool has_news;
    fray_error fault;
    fray_error opening_news;
};

void profile_worker_run(void *argument);
void profile_request_free(profile_request *request);
