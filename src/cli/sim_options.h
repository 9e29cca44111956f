/* The arguments of `fray sim`. */
#pragma once

#include "lab/lab.h"

typedef struct sim_options {
    lab_request request; /* all but its content, and its plan's ranks and watcher */
    bool json;
    const char *csv_path; /* each NULL if not wanted, or "-" for standard output */
    const char *html_path;
    bool has_target;
} sim_options;

/* Bad usage ends the program. */
void parse_sim_options(int argc, char **argv, sim_options *options);
