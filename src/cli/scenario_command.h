/* For a command that runs one scenario: FILE, --set, --seed and --json, and loading the scenario.
 */
#pragma once

#include <argp.h>
#include <stdbool.h>
#include <stdint.h>

#include "lab/lab.h"

typedef struct scenario_options {
    const char *path;
    text_list settings;
    uint64_t seed;
    bool json;
} scenario_options;

/* Its input is a scenario_options, which it fills in whole. */
extern const struct argp scenario_parser;

typedef struct loaded_scenario {
    fray_content *content;
    region memory; /* holds the document */
    fray_scenario *scenario;
} loaded_scenario;

/* Returns STATUS_DONE, or reports the fault and returns its status with nothing left to unload. */
int load_scenario(const char *content_folder, const scenario_options *options,
                  loaded_scenario *loaded);
void unload_scenario(loaded_scenario *loaded);
