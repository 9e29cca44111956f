#include "cli/options.h"

#include <errno.h>
#include <inttypes.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "cli/report.h"
#include "core/text.h"
#include "term/printable.h"

enum {
    OPTION_CONTENT = FIRST_LONG_OPTION,
    OPTION_USAGE,
};

static const struct argp_option common_option_table[] = {
    {"content", OPTION_CONTENT, "DIR", 0, "A folder of overrides for the built-in content", 0},
    {"help", 'h', NULL, 0, "Show this help", -1},
    /* argp's error messages recommend it. */
    {"usage", OPTION_USAGE, NULL, OPTION_HIDDEN, NULL, 0},
    {0},
};

typedef struct parse_inputs {
    common_options common;
    void *subcommand;
} parse_inputs;

/* NOLINTNEXTLINE(readability-non-const-parameter): argp fixes the signature */
static error_t parse_common_option(int key, char *text, struct argp_state *state)
{
    parse_inputs *inputs = state->input;
    switch (key) {
    case ARGP_KEY_INIT:
        state->child_inputs[0] = inputs->subcommand;
        return 0;
    case OPTION_CONTENT:
        if (inputs->common.content_folder)
            argp_error(state, "--content takes one folder, so give it once");
        inputs->common.content_folder = text;
        return 0;
    case 'h':
        argp_state_help(state, stdout, ARGP_HELP_STD_HELP);
        return 0;
    case OPTION_USAGE:
        argp_state_help(state, stdout, ARGP_HELP_USAGE | ARGP_HELP_EXIT_OK);
        return 0;
    default:
        return ARGP_ERR_UNKNOWN;
    }
}

/* Drops argp's paragraph on how short options take the same arguments as long ones. */
static char *filter_help(int key, const char *text, void *input)
{
    (void)input;
    return key == ARGP_KEY_HELP_DUP_ARGS_NOTE ? NULL : (char *)text;
}

/* argp quotes an unknown option as it stands, so one that is unsafe to print must not reach it. */
static void refuse_unprintable_options(int argc, char **argv)
{
    for (int i = 1; i < argc; i++) {
        if (argv[i][0] == '-' && !text_is_printable(argv[i])) {
            fprintf(stderr, "%s: unreadable option '%s'\n", argv[0], printable(argv[i]).text);
            exit(STATUS_BAD_INPUT);
        }
    }
}

common_options parse_arguments(const struct argp *parser, int argc, char **argv, void *input)
{
    const struct argp_child children[] = {{.argp = parser}, {0}};
    const struct argp root = {.options = common_option_table,
                              .parser = parse_common_option,
                              .children = children,
                              .help_filter = filter_help};
    parse_inputs inputs = {.subcommand = input};

    refuse_unprintable_options(argc, argv);
    argp_err_exit_status = STATUS_BAD_INPUT;
    error_t failure = argp_parse(&root, argc, argv, ARGP_NO_HELP, NULL, &inputs);
    if (failure) {
        fprintf(stderr, "%s: %s\n", argv[0], strerror(failure));
        exit(STATUS_FAILED);
    }
    return inputs.common;
}

error_t keep_option(int key, const char *text, const struct argp_state *state)
{
    int offset = key % KEPT_FLAG;
    if (key - offset == KEPT_FLAG)
        memcpy((char *)state->input + offset, &(bool){true}, sizeof(bool));
    else if (key - offset == KEPT_TEXT)
        memcpy((char *)state->input + offset, &text, sizeof text);
    else
        return ARGP_ERR_UNKNOWN;
    return 0;
}

uint64_t parse_number(const struct argp_state *state, const char *option, const char *text,
                      uint64_t min, uint64_t max)
{
    /* Left alone, strtoumax would skip spaces and wrap a negative number round. */
    bool all_digits = *text && strspn(text, "0123456789") == strlen(text);
    errno = 0;
    uintmax_t value = strtoumax(text, NULL, 10);
    if (!all_digits || errno == ERANGE || value < min || value > max)
        argp_error(state,
                   "%s takes a number from %" PRIu64 " to %" PRIu64 " in plain digits, not '%s'",
                   option, min, max, printable(text).text);
    return value;
}

const char *parse_sole_operand(const struct argp_state *state, const char *text)
{
    if (state->arg_num > 0)
        argp_error(state, "unexpected argument '%s'", printable(text).text);
    return text;
}

void check_output_path(const struct argp_state *state, const char *option, const char *output,
                       const char *input)
{
    struct stat written;
    struct stat read;
    if (output && !*output)
        argp_error(state, "%s takes the path of a file to write", option);
    if (output && input && stat(output, &written) == 0 && stat(input, &read) == 0 &&
        S_ISREG(read.st_mode) && written.st_dev == read.st_dev && written.st_ino == read.st_ino)
        argp_error(state, "%s would write over %s", option, printable(input).text);
}
