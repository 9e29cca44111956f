/* One target for each parser that Fray has of its own. A target may refuse its input, and must not
 * crash, leak, hang or break a promise of the parser's header. */
#pragma once

#include "core/error.h"

typedef struct fuzz_input {
    const uint8_t *bytes;
    size_t length;
} fuzz_input;

typedef void fuzz_function(fuzz_input input);

typedef struct fuzz_target {
    const char *name; /* also that of its folder in cases/ */
    fuzz_function *run;
} fuzz_target;

/* Ends with an entry that has no name. */
extern const fuzz_target fuzz_targets[];

fuzz_function fuzz_packets, fuzz_nbt, fuzz_schematic, fuzz_replay, fuzz_yaml, fuzz_commands,
    fuzz_server;

/* The rest is for targets. What they share is made on first use, and lasts until fuzz_finish. */

void fuzz_finish(void);
void fuzz_stop_server(void);
void fuzz_forget_settings(void);

#define FUZZ_REQUIRE(condition) ((condition) ? (void)0 : fuzz_fail(#condition))
_Noreturn void fuzz_fail(const char *promise);

const fray_content *fuzz_content(void);

/* One of a few small scenarios. The first is of PvP. */
const fray_scenario *fuzz_setting(unsigned number);

const char *fuzz_folder(void);

/* Writes a file in that folder. The path lasts until the next call. */
const char *fuzz_file(const char *name, fuzz_input input);

/* Takes the first line off the input, and gives as much of it as fits. */
void fuzz_take_line(fuzz_input *input, char *line, size_t size);

/* An error has words, and they are safe to print. */
void fuzz_check_error(const fray_error *error);
