#define DEFINING_ERRORS
#include "core/error.h"

#include "core/text.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

PRINTF_LIKE(3, 0)
static void describe(fray_error *error, fray_status status, const char *format, va_list arguments)
{
    if (!error)
        return;
    *error = (fray_error){.status = status};
    vsnprintf(error->message, sizeof error->message, format, arguments);
    text_make_printable(error->message);
}

bool error_set(fray_error *error, fray_status status, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    describe(error, status, format, arguments);
    va_end(arguments);
    return false;
}

bool error_at(fray_error *error, place where, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    describe(error, FRAY_BAD_INPUT, format, arguments);
    va_end(arguments);
    return error_locate(error, where);
}

bool error_locate(fray_error *error, place where)
{
    if (!error)
        return false;
    snprintf(error->file, sizeof error->file, "%s", where.file ? where.file : "");
    text_make_printable(error->file);
    error->line = where.line;
    error->column = where.column;
    return false;
}

bool error_out_of_memory(fray_error *error)
{
    return error_set(error, FRAY_OUT_OF_MEMORY, "out of memory");
}

bool error_unreadable(fray_error *error, const char *what, const char *path)
{
    if (errno == ENOMEM)
        return error_out_of_memory(error);
    return error_at(error, (place){.file = path}, "cannot read the %s: %s", what, strerror(errno));
}

error_line error_line_of(const fray_error *error)
{
    error_line line;
    if (error->line > 0)
        snprintf(line.text, sizeof line.text, "%s:%d:%d: %s", error->file[0] ? error->file : "fray",
                 error->line, error->column, error->message);
    else
        snprintf(line.text, sizeof line.text, "%s%s%s", error->file, error->file[0] ? ": " : "",
                 error->message);
    return line;
}
