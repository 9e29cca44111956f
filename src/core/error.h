/* Filling in a fray_error. Each function accepts a NULL error, and returns false so that a caller
 * can report and fail in one statement. */
#pragma once

#include "fray/fray.h"

#include <stdarg.h>

#define PRINTF_LIKE(format_index, first_argument)                                                  \
    __attribute__((format(printf, format_index, first_argument)))

/* A spot in a file. Lines and columns count from 1; 0 means the file as a whole. */
typedef struct place {
    const char *file;
    int line;
    int column;
} place;

bool error_set(fray_error *error, fray_status status, const char *format, ...) PRINTF_LIKE(3, 4);

/* Bad input at a known place. */
bool error_at(fray_error *error, place where, const char *format, ...) PRINTF_LIKE(3, 4);

/* Gives a place to an error that was reported without one. */
bool error_locate(fray_error *error, place where);

bool error_out_of_memory(fray_error *error);

/* From errno, after a failure to read `what` ("file") at `path`. */
bool error_unreadable(fray_error *error, const char *what, const char *path);

/* "file:line:column: message", with as much of the place as is known. */
typedef struct error_line {
    char text[sizeof(fray_error) + 32];
} error_line;

error_line error_line_of(const fray_error *error);

/* Where warnings go. With no handler they are dropped. */
typedef struct warning_sink {
    fray_warning_handler *handle;
    void *context;
} warning_sink;

/* The static analyzer reads one file at a time, so it must be told that these return false. */
#if defined __clang_analyzer__ && !defined DEFINING_ERRORS
static inline bool always_false(bool result)
{
    (void)result;
    return false;
}
#define error_set(...) always_false(error_set(__VA_ARGS__))
#define error_at(...) always_false(error_at(__VA_ARGS__))
#define error_locate(...) always_false(error_locate(__VA_ARGS__))
#define error_out_of_memory(...) always_false(error_out_of_memory(__VA_ARGS__))
#define error_unreadable(...) always_false(error_unreadable(__VA_ARGS__))
#endif
