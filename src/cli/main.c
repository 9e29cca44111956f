/* The program's entry: finds the subcommand and runs it. */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "assets/installed.h"
#include "cli/commands.h"
#include "cli/report.h"
#include "core/text.h"
#include "term/printable.h"

typedef struct command {
    const char *name;
    const char *operands;
    const char *summary;
    int (*run)(int argc, char **argv);
} command;

static int help_main(int argc, char **argv);

static const command commands[] = {
    {"fight", "FILE", "Run one match and narrate it", fight_main},
    {"sim", "FILE", "Run many matches, to answer a question of balance", sim_main},
    {"campaign", "", "Simulate whole tactics campaigns", campaign_main},
    {"play", "GAME", "Play tactics or duel in the terminal", play_main},
    {"replay", "FILE", "Narrate a recording, check it, or make its page", replay_main},
    {"serve", "", "Host a Minecraft server with bots to fight", serve_main},
    {"backup", "[FILE]", "Copy a server's players, even while it runs", backup_main},
    {"import", "[FILE]", "Move players into a server's database", import_main},
    {"check", "FILE...", "Validate scenarios, content, arenas and config", check_main},
    {"data", "[KEY]", "Print the content in effect, as YAML", data_main},
    {"help", "[COMMAND]", "Show a command's options", help_main},
};

enum { COMMAND_COUNT = sizeof commands / sizeof *commands };

static void print_overview(FILE *out)
{
    fputs("Usage: fray COMMAND [OPTION...]\n"
          "Fray is a deterministic combat engine.\n\n",
          out);
    for (int i = 0; i < COMMAND_COUNT; i++)
        fprintf(out, "  %-9s%-11s%s\n", commands[i].name, commands[i].operands,
                commands[i].summary);
    char examples[PATH_MAX];
    fprintf(out,
            "\n  --version           Print the version\n\n"
            "To see a first fight: fray fight %s/pvp_sword.yml\n",
            installed_find("../share/fray/examples", examples) ? examples : "examples");
}

static int report_unknown_command(const char *name)
{
    const char *names[COMMAND_COUNT + 1] = {0};
    for (int i = 0; i < COMMAND_COUNT; i++)
        names[i] = commands[i].name;
    const char *nearest = nearest_name(name, names);

    fprintf(stderr, "fray: unknown command '%s'", printable(name).text);
    if (name[0] == '-')
        fputs("; options go after the command", stderr);
    else if (nearest)
        fprintf(stderr, "; did you mean '%s'?", nearest);
    fputs("\nTry 'fray --help' for the list of commands.\n", stderr);
    return STATUS_BAD_INPUT;
}

/* argv[0] is the command's name. */
static int run_command(int argc, char **argv)
{
    for (int i = 0; i < COMMAND_COUNT; i++) {
        if (strcmp(argv[0], commands[i].name) == 0) {
            char full_name[32];
            snprintf(full_name, sizeof full_name, "fray %s", commands[i].name);
            argv[0] = full_name;
            return commands[i].run(argc, argv);
        }
    }
    return report_unknown_command(argv[0]);
}

static bool asks_for_help(const char *argument)
{
    return strcmp(argument, "--help") == 0 || strcmp(argument, "-h") == 0;
}

static int help_main(int argc, char **argv)
{
    if (argc > 1 && !asks_for_help(argv[1]))
        return run_command(2, (char *[]){argv[1], "--help", NULL});
    print_overview(stdout);
    return STATUS_DONE;
}

/* Output is checked once, here, and not at each printf. It runs at exit because argp exits too. */
static void fail_if_output_was_lost(void)
{
    errno = 0;
    if (fflush(stdout) == 0 && !ferror(stdout))
        return;
    fprintf(stderr, "fray: cannot write to standard output: %s\n", strerror(errno ? errno : EIO));
    _Exit(STATUS_FAILED);
}

int main(int argc, char **argv)
{
    atexit(fail_if_output_was_lost);
    if (argc < 2) {
        print_overview(stderr);
        return STATUS_BAD_INPUT;
    }
    if (asks_for_help(argv[1]))
        return help_main(argc - 1, argv + 1);
    if (strcmp(argv[1], "--version") == 0) {
        puts("fray " FRAY_VERSION);
        return STATUS_DONE;
    }
    return run_command(argc - 1, argv + 1);
}
