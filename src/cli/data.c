/* fray data: prints the content in effect. */
#include <stdlib.h>

#include "campaign/tactics/campaign.h"
#include "campaign/tactics/words/tables.h"
#include "cli/commands.h"
#include "cli/options.h"
#include "cli/report.h"

enum { OPTION_TABLES = FIRST_LONG_OPTION };

typedef struct data_arguments {
    const char *key;
    bool tables;
} data_arguments;

static const struct argp_option option_table[] = {
    {"tables", OPTION_TABLES, NULL, 0, "Describe the tactics content, as Markdown tables", 0},
    {0},
};

static error_t parse_option(int key, char *text, struct argp_state *state)
{
    data_arguments *arguments = state->input;
    if (key == OPTION_TABLES)
        arguments->tables = true;
    else if (key == ARGP_KEY_ARG)
        arguments->key = parse_sole_operand(state, text);
    else
        return ARGP_ERR_UNKNOWN;
    if (arguments->tables && arguments->key)
        argp_error(state, "--tables takes no KEY");
    return 0;
}

static const struct argp parser = {
    .options = option_table,
    .parser = parse_option,
    .args_doc = "[KEY]",
    .doc = "Print the content in effect, as YAML to start an override from.\v"
           "KEY keeps the entries whose dotted path ends in it: shield, items.shield, items. Save "
           "the output in a folder, edit it, and give the folder to any command as --content.",
};

static bool print_yaml(const fray_content *content, const char *key, fray_error *error)
{
    char *yaml = fray_content_yaml(content, key, error);
    if (!yaml)
        return false;
    fputs(yaml, stdout);
    free(yaml);
    return true;
}

static bool print_tables(const fray_content *content, fray_error *error)
{
    campaign *c = campaign_new(content, error);
    if (!c)
        return false;
    words_print_tables(stdout, c->content);
    campaign_free(c);
    return true;
}

int data_main(int argc, char **argv)
{
    data_arguments arguments = {0};
    common_options common = parse_arguments(&parser, argc, argv, &arguments);
    fray_error error;
    fray_content *content = fray_content_load(common.content_folder, &error);
    bool printed = content && (arguments.tables ? print_tables(content, &error)
                                                : print_yaml(content, arguments.key, &error));
    fray_content_free(content);
    return printed ? STATUS_DONE : report_error(&error);
}
