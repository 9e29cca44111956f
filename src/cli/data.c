/* fray data: prints the content in effect. */
#include <stdlib.h>

#include "cli/commands.h"
#include "cli/options.h"
#include "cli/report.h"

static error_t parse_option(int key, char *text, struct argp_state *state)
{
    if (key != ARGP_KEY_ARG)
        return ARGP_ERR_UNKNOWN;
    const char **content_key = state->input;
    *content_key = parse_sole_operand(state, text);
    return 0;
}

static const struct argp parser = {
    .parser = parse_option,
    .args_doc = "[KEY]",
    .doc = "Print the content in effect, as YAML to start an override from.\v"
           "KEY keeps the entries whose dotted path ends in it: shield, items.shield, items. Save "
           "the output in a folder, edit it, and give the folder to any command as --content.",
};

int data_main(int argc, char **argv)
{
    const char *key = NULL;
    common_options common = parse_arguments(&parser, argc, argv, &key);
    fray_error error;
    fray_content *content = fray_content_load(common.content_folder, &error);
    char *yaml = content ? fray_content_yaml(content, key, &error) : NULL;
    fray_content_free(content);
    if (!yaml)
        return report_error(&error);

    fputs(yaml, stdout);
    free(yaml);
    return STATUS_DONE;
}
