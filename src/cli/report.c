#include "cli/report.h"

#include <stdio.h>

int report_error(const fray_error *error)
{
    /* Keeps the two streams in order where they share a pipe. */
    fflush(stdout);
    const char *place = error->file[0] ? error->file : "fray";
    if (error->line > 0)
        fprintf(stderr, "%s:%d:%d: %s\n", place, error->line, error->column, error->message);
    else
        fprintf(stderr, "%s: %s\n", place, error->message);
    return error->status == FRAY_BAD_INPUT ? STATUS_BAD_INPUT : STATUS_FAILED;
}

int report_out_of_memory(void)
{
    return report_error(&(fray_error){.status = FRAY_OUT_OF_MEMORY, .message = "out of memory"});
}
