/* Argument parsing that the subcommands share. Bad usage ends the program with a message and
 * STATUS_BAD_INPUT, and --help ends it with STATUS_DONE. */
#pragma once

#include <argp.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* An option with no short form needs a key that is not a character. Number them from here. */
enum { FIRST_LONG_OPTION = 256 };

/* The key of an option that only sets a flag or keeps its text, in a member of the parser's input.
 * It says where, so a parser leaves all such options to keep_option. */
#define KEPT_IN(type, member)                                                                      \
    (_Generic(((type *)0)->member, bool: KEPT_FLAG, const char *: KEPT_TEXT) + (int)offsetof(type, member))
enum { KEPT_FLAG = 1 << 20, KEPT_TEXT = 2 * KEPT_FLAG };

/* Returns ARGP_ERR_UNKNOWN for any other key. */
error_t keep_option(int key, const char *text, const struct argp_state *state);

enum { MAX_THREADS = 1024 };

typedef struct common_options {
    const char *content_folder; /* for fray_content_load; NULL without --content */
} common_options;

/* Runs a subcommand's parser, which gets `input` as state->input, and adds --content and --help. */
common_options parse_arguments(const struct argp *parser, int argc, char **argv, void *input);

/* The value of `option` ("--port"), which must be decimal digits, from `min` to `max`. */
uint64_t parse_number(const struct argp_state *state, const char *option, const char *text,
                      uint64_t min, uint64_t max);

/* For ARGP_KEY_ARG: `text` if it is the first operand, and bad usage if it is not. */
const char *parse_sole_operand(const struct argp_state *state, const char *text);

/* Bad usage if the file that `option` would write is the one being read. Either may be NULL. */
void check_output_path(const struct argp_state *state, const char *option, const char *output,
                       const char *input);
