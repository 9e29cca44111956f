#include <criterion/criterion.h>

#include "server/practice_fixture.h"

typedef struct attempt {
    fray_content *content;
    server_config config;
    bool loaded;
    fray_error error;
    char warnings[512];
} attempt;

static void load(attempt *result, const char *yaml)
{
    *result = (attempt){.content = arena_content_load(NULL, NULL)};
    scratch_file file = scratch_write(yaml);
    FILE *warnings = fmemopen(result->warnings, sizeof result->warnings, "w");
    result->loaded =
        server_config_load(&result->config, result->content, file.path, warnings, &result->error);
    fclose(warnings);
    scratch_remove(&file);
}

static const char *default_mode(const attempt *result)
{
    const practice_options *options = &result->config.practice;
    return grounds_content(options->grounds)->bots.modes.items[options->defaults.mode].name;
}

static void discard(attempt *result)
{
    server_config_free(&result->config);
    fray_content_free(result->content);
}

static void expect_fault(const char *yaml, int at_line, int at_column, const char *words)
{
    attempt bad;
    load(&bad, yaml);
    cr_expect_not(bad.loaded, "%s", yaml);
    cr_expect_eq(bad.error.line, at_line, "%s", yaml);
    cr_expect_eq(bad.error.column, at_column, "%s", yaml);
    cr_expect_not_null(strstr(bad.error.message, words), "%s", bad.error.message);
    discard(&bad);
}

static bool is_recognised(const char *yaml)
{
    scratch_file file = scratch_write(yaml);
    bool recognised = server_config_recognises(file.path);
    scratch_remove(&file);
    return recognised;
}

Test(server_config, keys_that_are_missing_or_blank_have_their_defaults)
{
    attempt empty;
    load(&empty, "server:\n  port:\nbot:\n");
    cr_assert(empty.loaded, "%s", empty.error.message);
    cr_expect_eq(empty.config.settings.port, 25565);
    cr_expect_str_eq(default_mode(&empty), "sword");
    cr_expect_eq(empty.config.practice.defaults.level, DIFFICULTY_NORMAL);
    cr_expect_str_empty(empty.warnings);
    discard(&empty);
}

Test(server_config, every_key_arrives_where_it_is_used)
{
    attempt full;
    load(&full,
         "version: 1\n"
         "bot: {mode: NONE, difficulty: HARD}\n"
         "server: {port: 1, motd: hi, max-players: 2, login-timeout-seconds: 3, arena: flat,\n"
         "  keep-alive-seconds: 4, idle-timeout-seconds: 5, compression-threshold: -1}\n"
         "rounds: {first-to: 6, countdown-seconds: 7, challenge-seconds: 8, lobby: no}\n"
         "replays: {enabled: off, max-megabytes: 9, max-days: 10}\n"
         "advanced: {attack: {speed-multiplier: 2}}\n");
    cr_assert(full.loaded, "%s", full.error.message);
    server_settings settings = full.config.settings;
    cr_expect_eq(full.config.settings.port, 1);
    cr_expect_str_eq(settings.motd, "hi");
    cr_expect_eq(settings.max_players, 2);
    cr_expect_eq(settings.login_timeout_seconds, 3);
    cr_expect_eq(settings.keep_alive_seconds, 4);
    cr_expect_eq(settings.idle_timeout_seconds, 5);
    cr_expect_eq(settings.compression_threshold, NO_COMPRESSION);
    cr_expect_str_eq(default_mode(&full), "none");
    cr_expect_eq(full.config.practice.defaults.level, DIFFICULTY_HARD);
    const practice_options *rounds = &full.config.practice;
    cr_expect_eq(rounds->defaults.first_to, 6);
    cr_expect_eq(rounds->countdown_seconds, 7);
    cr_expect_eq(rounds->challenge_seconds, 8);
    cr_expect_not(rounds->has_lobby || rounds->replays.enabled);
    cr_expect_eq(rounds->replays.max_megabytes, 9);
    cr_expect_eq(rounds->replays.max_days, 10);
    const pvp_setup *setup = pvp_setup_of(full.config.practice.grounds->usual->scenario);
    cr_expect_str_eq(setup->stage.name, "flat");
    cr_expect_eq(setup->content.bots.advanced.speed_multiplier, 2);
    discard(&full);
}

Test(server_config, the_examples_in_the_template_work_once_uncommented)
{
    char *yaml = strdup(server_config_template());
    for (char *at = strstr(yaml, "\n#  "); at; at = strstr(at, "\n#  "))
        memmove(at + 1, at + 2, strlen(at + 2) + 1);
    cr_assert_not_null(strstr(yaml, "\n  attack:"));
    attempt edited;
    load(&edited, yaml);
    cr_expect(edited.loaded, "%s", edited.error.message);
    discard(&edited);
    free(yaml);
}

Test(server_config, takes_every_advanced_key_and_switch_that_the_content_has)
{
    fray_content *content = arena_content_load(NULL, NULL);
    static const char *const keys[] = {"advanced", "switches"};
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++) {
        char *yaml = fray_content_yaml(content, keys[i], NULL);
        const char *branch = strstr(yaml, "\n  ");
        cr_assert_not_null(strstr(branch, keys[i]));
        attempt copied;
        load(&copied, branch);
        cr_expect(copied.loaded, "%s", copied.error.message);
        discard(&copied);
        free(yaml);
    }
    fray_content_free(content);
}

Test(server_config, an_unknown_mode_falls_back_to_none_with_a_warning_that_lists_the_names)
{
    attempt typo;
    load(&typo, "bot:\n  mode: SWROD\n");
    cr_assert(typo.loaded);
    cr_expect_str_eq(default_mode(&typo), "none");
    cr_expect_not_null(strstr(typo.warnings, ":2:9: warning: unknown mode 'SWROD'"));
    cr_expect_not_null(strstr(typo.warnings, "NONE, SWORD"));
    discard(&typo);
}

Test(server_config, other_mistakes_are_errors_at_their_line_and_column)
{
    expect_fault("server:\n  prot: 1\n", 2, 3, "'port'");
    expect_fault("server:\n  port: 70000\n", 2, 9, "65535");
    expect_fault("server:\n  arena: rign\n", 2, 10, "'ring'");
    expect_fault("bot:\n  difficulty: HRAD\n", 2, 15, "'hard'");
    expect_fault("advanced:\n  atack: {}\n", 2, 3, "'attack'");
    expect_fault("switches:\n  shield-stnu: true\n", 2, 3, "'shield-stun'");
    expect_fault("switches: true\n", 1, 11, "expected");
    expect_fault("version: 2\n", 1, 10, "1");
}

Test(server_config, an_arena_too_wide_to_show_is_refused)
{
    scratch_file wide =
        scratch_write("ground: air\nblocks: [{at: [0, -1, -9], to: [600, -1, 9], block: stone}]");
    char yaml[256];
    snprintf(yaml, sizeof yaml, "server:\n  arena: %s\n", wide.path);
    expect_fault(yaml, 2, 10, "wider");
    scratch_remove(&wide);
}

Test(server_config, an_arena_whose_spawns_have_no_floor_is_refused)
{
    scratch_file bare = scratch_write("ground: air\nspawns: [[0, 0, 0], [0, 0, 9]]");
    char yaml[256];
    snprintf(yaml, sizeof yaml, "server:\n  arena: %s\n", bare.path);
    expect_fault(yaml, 2, 10, "each with a floor under it");
    scratch_remove(&bare);
}

Test(server_config, a_key_outside_its_heading_is_told_where_it_belongs)
{
    expect_fault("motd: hi\n", 1, 1, "'motd' belongs under 'server:'");
}

Test(server_config, a_file_called_config_yml_is_one_whatever_it_holds)
{
    cr_expect(server_config_recognises("anywhere/config.yml"));
}

Test(server_config, is_told_from_scenarios_content_and_arenas_by_its_keys)
{
    cr_expect(is_recognised(server_config_template()));
    cr_expect(is_recognised("advanced: {}"));
    cr_expect_not(is_recognised("{rules: pvp, advanced: {}}"));
    cr_expect_not(is_recognised("pvp: {}"));
    cr_expect_not(is_recognised("ground: stone"));
}
