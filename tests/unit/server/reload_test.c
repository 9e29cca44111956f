#include <criterion/criterion.h>
#include <criterion/redirect.h>
#include <sys/stat.h>

#include "arena/files.h"
#include "server/chest.h"
#include "server/home.h"

static test_arena a;

static void join(void)
{
    cr_redirect_stderr();
    lobby_join(&a, "");
    command_run(a.host.logic, NULL, "op alex");
    host_write(&a.host, "config.yml", "");
}

static void part(void)
{
    arena_close(&a);
}

TestSuite(reload, .init = join, .fini = part);

static bool reloads_with(const char *config, const char *words)
{
    char whole[1024];
    snprintf(whole, sizeof whole, "%s\nrounds: {countdown-seconds: 0}\nreplays: {enabled: no}\n",
             config);
    host_write(&a.host, "config.yml", whole);
    bool answered = arena_answers(&a, "reload", words);
    arena_load(&a);
    return answered;
}

static void reload_with(const char *config)
{
    cr_assert(reloads_with(config, "Reloaded"), "%s", config);
}

static const bot_tuning *tuning_in(const bout *b)
{
    return &pvp_setup_of(b->match->scenario)->content.bots.advanced;
}

Test(reload, new_defaults_reach_a_player_except_where_they_have_chosen)
{
    arena_command(&a, "bot difficulty easy");
    reload_with("bot: {mode: UHC, difficulty: EXPERT}\nserver: {motd: Anew, max-players: 5}");
    cr_expect_geq(chest_find(&a, "UHC on Easy"), HAND_AT);
    cr_expect_str_eq(server_settings_of(a.host.logic)->motd, "Anew");
    cr_expect_eq(server_settings_of(a.host.logic)->max_players, 5);
}

Test(reload, a_series_keeps_its_mode_and_tuning_and_the_next_has_the_new_tuning)
{
    const bout *b = fresh_round(&a);
    reload_with("bot: {mode: UHC}\nadvanced: {attack: {speed-multiplier: 2}}");
    reload_with("bot: {mode: UHC}\nadvanced: {attack: {speed-multiplier: 3}}");
    run_ticks(&a.host, 20);
    cr_assert_eq(arena_bout(&a), b);
    cr_expect_eq(b->phase, ROUND_FIGHTING);
    cr_expect_eq(tuning_in(b)->speed_multiplier, 1);
    cr_expect(arena_answers(&a, "bot mode", "The mode is Sword"));
    cr_expect_eq(tuning_in(fresh_round(&a))->speed_multiplier, 3);
}

Test(reload, a_mistake_in_the_config_keeps_the_old_one_and_says_where)
{
    reload_with("bot: {mode: UHC}");
    cr_expect(reloads_with("bot:\n  mode: BOXING\n  difficulty: HRAD", "config.yml:3:15"));
    cr_expect(client_heard_text(&a.client, "Kept the old settings"));
    cr_expect(reloads_with("kits:\n  a: {hand: iron_swrod}", "config.yml:2:13"));
    cr_expect(reloads_with("bot:\n  boxing-score: '{succes}'", "'success'"));
    cr_expect(arena_answers(&a, "bot mode", "The mode is UHC"));
}

Test(reload, new_words_and_colours_are_used_at_once_and_a_mistake_keeps_them)
{
    host_write(&a.host, "messages.yml",
               "palette: {primary: '#123456'}\nhotbar: {fight: '{primary}Kampf', stats: ''}");
    reload_with("");
    cr_expect_eq(chest_find(&a, "Kampf"), HAND_AT);
    cr_expect(client_heard_text(&a.client, "#123456"));
    cr_expect_eq(chest_find(&a, "paper"), -1);

    host_write(&a.host, "messages.yml", "hotbar:\n  fight: 'Combat in %arnea%'");
    cr_expect(reloads_with("", "messages.yml:2:10"));
    cr_expect_eq(chest_find(&a, "Kampf"), HAND_AT);
}

Test(reload, a_key_that_needs_a_restart_is_named)
{
    cr_expect(reloads_with("server: {port: 1234}", "server.port waits for the next start"));
    cr_expect_not(reloads_with("", "next start"));
}

Test(reload, warnings_go_to_the_log_since_an_unread_standard_error_would_hang_the_server)
{
    reload_with("server: {port: 1234}\nbot: {mode: swrod}");
    cr_expect(host_logged(&a.host, "warning the change to server.port waits"));
    cr_expect(host_logged(&a.host, "so using NONE"));
    fflush(stderr);
    cr_expect_stderr_eq_str("");
}

Test(reload, turning_the_lobby_off_and_on_moves_those_who_are_resting)
{
    reload_with("rounds: {lobby: no}");
    cr_expect_eq(arena_bout(&a)->phase, ROUND_WARM_UP);
    reload_with("");
    cr_expect_not_null(arena_member(&a)->room);
}

static void drop_in_a_floor(void)
{
    yard_open();
    yard_draw_floor("pit.schem", 40);
    cr_assert_eq(mkdir(home_path(a.host.folder, "arenas").path, S_IRWXU), 0);
    cr_assert_eq(rename(yard_path("pit.schem"), home_path(a.host.folder, "arenas/pit.schem").path),
                 0);
    yard_close();
}

Test(reload, a_schematic_that_is_dropped_in_is_offered_and_outlasts_its_file_for_a_series)
{
    drop_in_a_floor();
    reload_with("");
    arena_command(&a, "bot arena pit");
    cr_assert_str_eq(fresh_round(&a)->ground->listing.name, "pit");
    remove(home_path(a.host.folder, "arenas/pit.schem").path);
    reload_with("");
    run_ticks(&a.host, 20);
    cr_expect_str_eq(arena_bout(&a)->ground->listing.name, "pit");
    cr_expect_str_eq(fresh_round(&a)->ground->listing.name, "colosseum");
}

Test(reload, the_limits_on_schematics_leave_a_file_out_and_the_owner_is_told)
{
    drop_in_a_floor();
    cr_expect(reloads_with("limits: {schematic-blocks: 1599}", "left out"));
    cr_expect(arena_answers(&a, "bot arena pit", "Unknown choice"));
    cr_expect(reloads_with("limits: {schematic-bytes: 1024}", "at most 1024 bytes"));
    cr_expect_not(reloads_with("limits: {schematic-blocks: 1600}", "left out"));
    cr_expect(arena_answers(&a, "bot arena pit", "The arena is pit"));
}

Test(reload, snippets_pasted_under_the_files_own_headings_take_effect)
{
    host_write(&a.host, "messages.yml",
               "bot:\n  removed: Gone\n"
               "placeholders:\n  mode:\n    pot-pvp: '{success}Pots'\n"
               "    pot-pvp-summary: 'Throw them.'\n"
               "bot:\n  mode-changed: '%prefix% {letters}Now %mode% {letters_black}» no gear.'\n");
    reload_with("bot:\n  mode: BOXING\n  difficulty: NORMAL\n"
                "advanced:\n  pot-pvp:\n    potion-percent: 55.0\n"
                "advanced:\n  uhc:\n    cobweb: false\n"
                "bot:\n  boxing-score: '{secondary}Me {success}%player_hits% ▎ It %bot_hits%'");
    fresh_round(&a);
    run_ticks(&a.host, 30);
    cr_expect(client_heard_text(&a.client, "Me 0 ▎ It "));
    cr_expect(arena_answers(&a, "bot mode pot", "Fray » Now Pots » no gear."));
    cr_expect(client_heard_text(&a.client, "Throw them."));
    cr_expect(arena_answers(&a, "bot tune pot-pvp.potion-percent", "is 55, as usual"));
    cr_expect(arena_answers(&a, "bot tune uhc.cobweb", "is off, as usual"));
    cr_expect(arena_answers(&a, "bot remove", "Gone"));
}

Test(reload, messages_pasted_into_the_config_are_told_where_they_belong)
{
    cr_expect(reloads_with("bot:\n  mode-changed: hi", "belongs in messages.yml"));
    cr_expect(reloads_with("placeholders: {mode: {uhc: U}}", "belongs in messages.yml"));
}
