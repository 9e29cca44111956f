/* Asks the session service whether a player is who they say, as Mojang's `hasJoined` does. */
#pragma once

#include "server/errand.h"
#include "server/settings.h"
#include "wire/cipher.h"
#include "wire/profile.h"

typedef enum check_verdict { CHECK_FAILED, CHECK_REFUSED, CHECK_PASSED } check_verdict;

typedef struct session_check {
    errand job;
    struct session_check *next;
    struct session *client; /* NULL once it has left */
    char url[MAX_URL_BYTES + 256];
    long timeout_seconds;

    /* Once the job is done. */
    check_verdict verdict;
    wire_profile profile;
    fray_error fault;
} session_check;

/* NULL if it cannot be started. `name` is a valid one. */
session_check *session_check_start(const server_settings *settings, const char *name,
                                   const session_digest *digest);
void session_check_free(session_check *check);

/* The profile in a reply of the service. */
bool session_reply_read(const char *json, size_t length, wire_profile *profile);
