#include "cli/report.h"

#include <stdio.h>

#include "core/error.h"

int report_error(const fray_error *error)
{
    /* Keeps the two streams in order where they share a pipe. */
    fflush(stdout);
    bool has_place = error->file[0] || error->line > 0;
    fprintf(stderr, "%s%s\n", has_place ? "" : "fray: ", error_line_of(error).text);
    return error->status == FRAY_BAD_INPUT ? STATUS_BAD_INPUT : STATUS_FAILED;
}

void report_warning(const fray_error *warning, void *context)
{
    (void)context;
    fray_error labelled;
    error_at(&labelled, (place){warning->file, warning->line, warning->column}, "warning: %.500s",
             warning->message);
    report_error(&labelled);
}

int report_out_of_memory(void)
{
    return report_error(&(fray_error){.status = FRAY_OUT_OF_MEMORY, .message = "out of memory"});
}
