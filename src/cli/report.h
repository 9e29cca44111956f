/* How the program says that something went wrong: a line on standard error, and an exit status. */
#pragma once

#include "fray/fray.h"

enum {
    STATUS_DONE = 0,
    STATUS_FAILED = 1,    /* something went wrong while running */
    STATUS_BAD_INPUT = 2, /* the arguments or a file are at fault */
};

/* Prints "file:line:column: message", or as much of the place as is known, and returns the exit
 * status that the error calls for. */
int report_error(const fray_error *error);

/* Prints a warning in the same way. */
fray_warning_handler report_warning;

/* Says so, and returns STATUS_FAILED. */
int report_out_of_memory(void);
