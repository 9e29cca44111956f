#include "server/session_check.h"

#include <curl/curl.h>
#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/error.h"

enum { MOST_REPLY_BYTES = 64 * 1024, HTTP_OK = 200, HTTP_NO_CONTENT = 204 };

bool session_reply_read(const char *json, size_t length, wire_profile *profile)
{
    *profile = (wire_profile){0};
    json_t *reply = json_loadb(json, length, 0, NULL);
    const char *id = NULL;
    const char *name = NULL;
    bool is_whole = json_unpack(reply, "{ss ss}", "id", &id, "name", &name) == 0 &&
                    uuid_from_text(id, &profile->uuid) && is_player_name(name);
    if (is_whole)
        snprintf(profile->name, sizeof profile->name, "%s", name);
    const json_t *properties = json_object_get(reply, "properties");
    for (size_t i = 0; i < json_array_size(properties); i++) {
        const char *value = NULL;
        const char *signature = "";
        if (json_unpack(json_array_get(properties, i), "{ss ss s?s}", "name", &name, "value",
                        &value, "signature", &signature) == 0 &&
            strcmp(name, "textures") == 0)
            profile_set_textures(profile, value, signature);
    }
    json_decref(reply);
    return is_whole;
}

/* NOLINTNEXTLINE(readability-non-const-parameter): libcurl fixes the signature */
static size_t keep_reply(char *bytes, size_t size, size_t count, void *context)
{
    byte_buffer *reply = context;
    put_bytes(reply, bytes, size * count);
    return reply->failed || reply->length > MOST_REPLY_BYTES ? 0 : size * count;
}

static int is_called_off(void *job, curl_off_t a, curl_off_t b, curl_off_t c, curl_off_t d)
{
    (void)a, (void)b, (void)c, (void)d;
    return ((errand *)job)->is_called_off;
}

static CURLcode fetch(session_check *check, byte_buffer *reply, long *status)
{
    CURL *curl = curl_easy_init();
    if (!curl)
        return CURLE_OUT_OF_MEMORY;
    curl_easy_setopt(curl, CURLOPT_URL, check->url);
    curl_easy_setopt(curl, CURLOPT_TIMEOUT, check->timeout_seconds);
    curl_easy_setopt(curl, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(curl, CURLOPT_USERAGENT, "Fray");
    curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, keep_reply);
    curl_easy_setopt(curl, CURLOPT_WRITEDATA, reply);
    curl_easy_setopt(curl, CURLOPT_NOPROGRESS, 0L);
    curl_easy_setopt(curl, CURLOPT_XFERINFOFUNCTION, is_called_off);
    curl_easy_setopt(curl, CURLOPT_XFERINFODATA, &check->job);
    CURLcode outcome = curl_easy_perform(curl);
    curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, status);
    curl_easy_cleanup(curl);
    return outcome;
}

static void ask(errand *job)
{
    session_check *check = (session_check *)job;
    byte_buffer reply = {0};
    long status = 0;
    CURLcode outcome = fetch(check, &reply, &status);
    if (outcome != CURLE_OK)
        error_set(&check->fault, FRAY_FAILED, "%s", curl_easy_strerror(outcome));
    else if (status == HTTP_NO_CONTENT)
        check->verdict = CHECK_REFUSED;
    else if (status != HTTP_OK)
        error_set(&check->fault, FRAY_FAILED, "it answered with status %ld", status);
    else if (session_reply_read((const char *)reply.data, reply.length, &check->profile))
        check->verdict = CHECK_PASSED;
    else
        error_set(&check->fault, FRAY_FAILED, "its answer is not a profile");
    bytes_free(&reply);
}

session_check *session_check_start(const server_settings *settings, const char *name,
                                   const session_digest *digest)
{
    session_check *check = calloc(1, sizeof *check);
    if (!check)
        return NULL;
    const char *service = settings->session_service;
    size_t length = strlen(service);
    snprintf(check->url, sizeof check->url,
             "%.*s/session/minecraft/hasJoined?username=%s&serverId=%s",
             (int)length - (service[length - 1] == '/'), service, name, digest->text);
    check->timeout_seconds = settings->session_timeout_seconds;
    if (errand_start(&check->job, ask))
        return check;
    free(check);
    return NULL;
}

void session_check_free(session_check *check)
{
    errand_finish(&check->job);
    free(check);
}
