/* The YAML binding, and the text commands of the four rule sets. */
#include <stdio.h>
#include <string.h>

#include "cli/check.h"
#include "content/content.h"
#include "content/document.h"
#include "duel/rules.h"
#include "fuzz/fuzz.h"
#include "mmo/rules.h"
#include "pvp/rules.h"
#include "server/home.h"
#include "tactics/rules.h"

static void run_steps(fray_match *match, int steps)
{
    while (steps-- > 0 && fray_match_step(match))
        continue;
    fray_match_hash(match);
}

static bool start_scenario(const char *path, fray_error *error)
{
    fray_scenario *scenario = fray_scenario_load(fuzz_content(), path, error);
    fray_match *match = scenario ? fray_match_create(scenario, 1, error) : NULL;
    if (match)
        run_steps(match, 3);
    fray_match_free(match);
    fray_scenario_free(scenario);
    return match != NULL;
}

/* As `fray check` does, but only for the rule sets that the file changes. */
static bool check_override(const char *path, fray_error *error)
{
    static const ruleset *const all[] = {&pvp_rules, &mmo_rules, &tactics_rules, &duel_rules, NULL};
    region memory = {0};
    const node *document = document_load(&memory, path, error);
    const node *tree =
        document ? content_override(&memory, fuzz_content()->tree, document, error) : NULL;
    bool is_valid = tree != NULL;
    for (const ruleset *const *rules = all; is_valid && *rules; rules++) {
        if (!node_get(document, (*rules)->name))
            continue;
        const node *branch = (*rules)->gather_content
                                 ? (*rules)->gather_content(&memory, tree, error)
                                 : node_get(tree, (*rules)->name);
        is_valid = branch && (*rules)->check_content(&(reader){&memory, .error = error}, branch);
    }
    region_free(&memory);
    return is_valid;
}

static bool check_as(const char *name, const char *path, fray_error *error)
{
    if (strcmp(name, "scenario.yml") == 0)
        return start_scenario(path, error);
    if (strcmp(name, "content.yml") == 0)
        return check_override(path, error);
    return check_any_file(fuzz_content(), path, error) != NULL;
}

/* The schematic target's file is arena.schem, which takes the YAML beside it. */
static void import_beside(void)
{
    static const char floor[] = "818\n0\nstone";
    fuzz_schematic((fuzz_input){(const uint8_t *)floor, sizeof floor - 1});
}

/* The first line is the file's name, since that is how a server's own files are known. */
void fuzz_yaml(fuzz_input input)
{
    char name[32];
    fuzz_take_line(&input, name, sizeof name);
    size_t letters = strspn(name, "abcdefghijklmnopqrstuvwxyz_");
    if (letters == 0 || strcmp(name + letters, ".yml") != 0)
        return;
    const char *path = fuzz_file(name, input);
    fray_error error;
    if (strcmp(name, "arena.yml") == 0)
        import_beside();
    else if (!check_as(name, path, &error))
        fuzz_check_error(&error);
    remove(home_path(fuzz_folder(), name).path);
}

static const char *const settings[] = {
    "{rules: pvp, mode: uhc, fighters: [{name: a}, {name: b, at: [2, 0, 0]}], script: [wait 99]}",
    "{rules: pvp, mode: crystal_pvp, fighters: [{name: a}, {name: b}], script: [wait 99]}",
    "{rules: mmo, fighters: [{name: a, hand: iron_sword, offhand: shield, at: [0, 0, 0]},"
    " {name: b, kind: zombie, at: [2, 0, 0]}], script: [wait 99]}",
    "{rules: tactics, fighters: [{name: a, at: [1, 2], hand: mace,"
    " inventory: [bow, arrow, bread, ender_pearl]}, {name: b, kind: zombie, at: [2, 2]}]}",
    "{rules: duel, fighters: [{name: a, at: [0, 0, 0]}, {name: b, at: [3, 0, 0]}]}",
};

enum { SETTINGS = sizeof settings / sizeof *settings };

static fray_scenario *scenarios[SETTINGS];

void fuzz_forget_settings(void)
{
    for (int i = 0; i < SETTINGS; i++) {
        fray_scenario_free(scenarios[i]);
        scenarios[i] = NULL;
    }
}

const fray_scenario *fuzz_setting(unsigned number)
{
    unsigned chosen = number % SETTINGS;
    fray_error error = {0};
    if (!scenarios[chosen])
        scenarios[chosen] = fray_scenario_parse(fuzz_content(), "setting", settings[chosen],
                                                strlen(settings[chosen]), &error);
    if (!scenarios[chosen])
        fuzz_fail(error.message);
    return scenarios[chosen];
}

/* The first line chooses one of those. Each of the rest is a command for its first fighter. */
void fuzz_commands(fuzz_input input)
{
    char line[300];
    fuzz_take_line(&input, line, sizeof line);
    fray_match *match = fray_match_create(fuzz_setting((unsigned char)(*line - '0')), 1, NULL);
    fray_error error;
    while (input.length > 0) {
        fuzz_take_line(&input, line, sizeof line);
        if (fray_match_command(match, 0, line, &error))
            run_steps(match, 2);
        else
            fuzz_check_error(&error);
    }
    fray_match_free(match);
}
