/* Loading scenario text that is expected to be good, or bad. */
#pragma once

#include "fray/fray.h"

#include <criterion/criterion.h>
#include <stdio.h>
#include <string.h>

/* Plays the scenario to its end. */
static inline uint64_t final_hash_with(const fray_content *content, const char *yaml, size_t length)
{
    fray_error error = {0};
    fray_scenario *scenario = fray_scenario_parse(content, "test.yml", yaml, length, &error);
    cr_assert_not_null(scenario, "%d:%d: %s", error.line, error.column, error.message);
    fray_match *match = fray_match_create(scenario, 1, NULL);
    while (fray_match_step(match))
        continue;
    uint64_t hash = fray_match_hash(match);
    fray_match_free(match);
    fray_scenario_free(scenario);
    return hash;
}

static inline uint64_t final_hash_of_bytes(const char *yaml, size_t length)
{
    fray_content *content = fray_content_load(NULL, NULL);
    uint64_t hash = final_hash_with(content, yaml, length);
    fray_content_free(content);
    return hash;
}

static inline uint64_t final_hash(const char *yaml)
{
    return final_hash_of_bytes(yaml, strlen(yaml));
}

/* `wanted` is a part of "line:column: message". */
static inline void assert_error(const fray_error *error, const char *wanted)
{
    char got[sizeof error->message + 32];
    snprintf(got, sizeof got, "%d:%d: %s", error->line, error->column, error->message);
    cr_assert_eq(error->status, FRAY_BAD_INPUT);
    cr_assert_not_null(strstr(got, wanted), "wanted \"%s\" in \"%s\"", wanted, got);
}

static inline void assert_refused(const char *yaml, const char *wanted)
{
    fray_error error = {0};
    fray_content *content = fray_content_load(NULL, NULL);
    cr_assert_null(fray_scenario_parse(content, "test.yml", yaml, strlen(yaml), &error),
                   "not refused with \"%s\"", wanted);
    fray_content_free(content);
    cr_assert_str_eq(error.file, "test.yml");
    assert_error(&error, wanted);
}

#define TWO_FIGHTERS "rules: pvp\nfighters: [{name: a}, {name: b}]\n"
