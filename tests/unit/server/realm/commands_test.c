/* What an owner does: the files, /combat, and the permissions for it. */
#include <stdlib.h>
#include <uv.h>

#include "server/home.h"
#include "server/realm/realm_fixture.h"

enum { TAG = PLAY_OUT_ENTITY_METADATA };

Test(realm_owner, the_first_start_writes_each_file_with_comments_and_the_next_leaves_them)
{
    test_server host;
    server_settings settings = test_settings();
    fray_content *content = fray_content_load(NULL, NULL);
    host_open(&host, &settings);
    host_write(&host, "mobs.yml", "{}");
    realm_game *game = realm_game_open(host.logic, content, 1, NULL);
    cr_assert_not_null(game);
    for (realm_file which = 0; which < REALM_FILES; which++) {
        FILE *file = fopen(home_path(host.folder, realm_file_names[which]).path, "r");
        cr_assert_not_null(file, "%s", realm_file_names[which]);
        cr_expect_eq(fgetc(file), which == REALM_MOBS_FILE ? '{' : '#');
        fclose(file);
    }

    fray_error error;
    host_write(&host, "combat.yml", "min-damage: .nan");
    cr_expect_null(realm_game_open(host.logic, content, 1, &error));
    cr_expect_not_null(strstr(error_line_of(&error).text, "combat.yml:1:13"));
    host_close(&host);
    realm_game_close(game);
    fray_content_free(content);
}

Test(realm_owner, a_reload_changes_the_next_hit_and_neither_multiplies_nor_heals_a_mob)
{
    test_realm t;
    vale_open(&t, (realm_files){.combat = "mobs: {default: {health: 28}}"});
    stand_at(&t, &t.alex, FIELD_X, FIELD_Z);
    int dummy = meet(&t, &t.alex, "dummy", 1);
    cr_expect(reads(&t.alex, TAG, "28/28"));
    strike(&t, &t.alex, dummy);

    vale_write(&t, (realm_files){.combat = "mobs: {default: {health: 28}}\nattack-scaling: 2"});
    cr_expect(is_answered(&t.alex, "combat reload", "Reloaded combat.yml"));
    vale_run(&t, 13);
    cr_expect(reads(&t.alex, TAG, "23/28"));
    strike(&t, &t.alex, dummy);
    cr_expect(reads(&t.alex, TAG, "13/28"));
    vale_close(&t);
}

Test(realm_owner, a_reload_with_a_mistake_in_any_file_keeps_the_old_settings_and_says_where)
{
    static const char *const cases[][3] = {
        {"combat.yml", "attack-scaling: 2\nmin-damge: 1", "combat.yml:2:1"},
        {"realm.yml", "land: {radius: 1}", "realm.yml:1:16"},
        {"mobs.yml", "cow: {temper: cross}", "mobs.yml:1:15"},
        {"areas.yml", "camp: [", "areas.yml:"},
        {"spawns.yml", "rules: []\nboss: {kind: cow}", "spawns.yml:2:14"},
    };
    test_realm t;
    vale_open(&t, (realm_files){0});
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        vale_write(&t, (realm_files){.combat = "attack-scaling: 2"});
        host_write(&t.host, cases[i][0], cases[i][1]);
        cr_expect(is_answered(&t.alex, "combat reload", cases[i][2]), "%s", cases[i][2]);
        cr_expect(reads_in_chat(&t.alex, "Kept the old settings"));
        vale_type(&t, "combat reload");
        cr_expect(vale_printed(&t, cases[i][2]));
    }
    stand_at(&t, &t.alex, FIELD_X, FIELD_Z);
    strike(&t, &t.alex, meet(&t, &t.alex, "dummy", 1));
    cr_expect(reads(&t.alex, TAG, "5/10"));
    vale_close(&t);
}

Test(realm_owner, a_value_over_its_hard_cap_reloads_with_a_warning)
{
    test_realm t;
    vale_open(&t, (realm_files){0});
    host_write(&t.host, "combat.yml", "abilities: {guard: {damage_reduction: 0.99}}");
    cr_expect(is_answered(&t.alex, "combat reload", "combat.yml:1:39"));
    cr_expect(reads_in_chat(&t.alex, "Reloaded"));
    vale_close(&t);
}

Test(realm_owner, areas_and_spawns_reload_under_a_player)
{
    test_realm t;
    vale_open(&t, (realm_files){0});
    stand_at(&t, &t.alex, FIELD_X, FIELD_Z);
    vale_write(&t, (realm_files){.spawns = "{boss: {kind: none}, rules: [{in: The Lea, levels: 4, "
                                           "density: 2, mobs: {sack: 1}}]}"});
    host_write(&t.host, "areas.yml", "all: {at: [-64, 0, -64], to: [64, 99, 64], rules: [NO_PVE]}");
    vale_type(&t, "reload");
    vale_run(&t, 40);
    cr_expect(reads(&t.alex, PLAY_OUT_SCOREBOARD_SCORE, "No PvE"));
    cr_expect(reads(&t.alex, TAG, "Lv 4 Sack"));
    vale_close(&t);
}

Test(realm_owner, new_land_is_sent_afresh_and_players_are_put_on_top_of_it)
{
    test_realm t;
    vale_open(&t, (realm_files){0});
    vale_write(&t, (realm_files){.land = "  {radius: 64, start: [0, 0], roads: [], landmarks: "
                                         "[], biomes: [{name: Tor, biome: plains, at: [[0, 0]], "
                                         "height: 40, surface: stone}]}"});
    cr_expect(is_answered(&t.alex, "combat reload", "Reloaded"));
    cr_expect_geq(client_count(&t.alex, PLAY_OUT_MAP_CHUNK), 9);
    wire_reader teleport = client_latest(&t.alex, PLAY_OUT_POSITION);
    take_varint(&teleport);
    take_f64(&teleport);
    cr_expect_gt(take_f64(&teleport), 30);
    vale_close(&t);
}

Test(realm_owner, reload_debug_summon_and_goto_need_the_admin_permission)
{
    static const char *const lines[] = {"combat reload", "combat debug", "realm summon cow",
                                        "realm goto 0 0"};
    test_realm t;
    vale_open(&t, (realm_files){0});
    virtual_client sam = vale_join(&t, "sam");
    for (size_t i = 0; i < sizeof lines / sizeof *lines; i++)
        cr_expect(is_answered(&sam, lines[i], "runestone.combat.admin"), "%s", lines[i]);
    host_write(&t.host, "permissions.yml", "grants: {sam: [runestone.combat]}");
    vale_type(&t, "reload");
    cr_expect(is_answered(&sam, "combat reload", "Reloaded"));
    cr_expect(is_answered(&sam, "realm summon cow 7", "Summoned Cow at level 7"));
    cr_expect(is_answered(&sam, "realm goto 0 -25", "You are in Pit"));
    cr_expect(is_answered(&sam, "realm goto 0 999", "from -63 to 62"));
    client_free(&sam);
    vale_close(&t);
}

Test(realm_owner, goto_is_not_undone_by_a_move_that_came_before_it_in_the_tick)
{
    test_realm t;
    vale_open(&t, (realm_files){0});
    stand_at(&t, &t.alex, FIELD_X, FIELD_Z);
    client_send_hex(&t.alex, PLAY_IN_TICK_END, "");
    client_command(&t.alex, "realm goto 20 20");
    vale_run(&t, 1);
    vec3 at = visitor_fighter(visitor_of(&t.alex))->body.position;
    cr_expect(at.x == 20.5 && at.z == 20.5, "%g %g", at.x, at.z);
    vale_close(&t);
}

Test(realm_owner, a_player_who_is_denied_the_xp_permission_earns_none)
{
    test_realm t;
    vale_open(&t, (realm_files){0});
    host_write(&t.host, "permissions.yml", "grants: {alex: [-runestone.combat.xp]}");
    vale_type(&t, "reload");
    stand_at(&t, &t.alex, FIELD_X, FIELD_Z);
    slay(&t, &t.alex, meet(&t, &t.alex, "dummy", 1));
    cr_expect(is_answered(&t.alex, "combat profile", " 0 XP in all"));
    vale_close(&t);
}

Test(realm_owner, debug_shows_each_step_on_the_console_and_to_fighters_who_may_see_it)
{
    static const char step[] = "5 attack x 1 scaling x 1 force = 5";
    test_realm t;
    vale_open(&t, (realm_files){.combat = "mobs: {default: {health: 100}}"});
    virtual_client sam = vale_join(&t, "sam");
    stand_at(&t, &t.alex, FIELD_X, FIELD_Z);
    stand_at(&t, &sam, FIELD_X + 1, FIELD_Z);
    int dummy = meet(&t, &t.alex, "dummy", 1);
    vale_type(&t, "combat debug");
    cr_expect(vale_printed(&t, "Combat debug is on"));
    strike(&t, &t.alex, dummy);
    cr_expect(reads_in_chat(&t.alex, "alex > Dummy"));
    cr_expect(reads_in_chat(&t.alex, step));
    cr_expect(reads_in_chat(&t.alex, "dealt 5.00, which leaves 95.00"));
    cr_expect(vale_printed(&t, step));

    vale_run(&t, 13);
    strike(&t, &sam, dummy);
    cr_expect(vale_printed(&t, "sam > Dummy"));
    cr_expect_not(reads_in_chat(&sam, "> Dummy"));

    cr_expect(is_answered(&t.alex, "combat debug", "Combat debug is off"));
    vale_run(&t, 13);
    strike(&t, &t.alex, dummy);
    cr_expect_not(reads_in_chat(&t.alex, step));
    client_free(&sam);
    vale_close(&t);
}

Test(realm_owner, log_damage_prints_one_line_for_a_hit)
{
    test_realm t;
    vale_open(&t, (realm_files){.combat = "log-damage: true"});
    stand_at(&t, &t.alex, FIELD_X, FIELD_Z);
    strike(&t, &t.alex, meet(&t, &t.alex, "dummy", 1));
    cr_expect(vale_printed(&t, "alex > Dummy: SHARP, raw 5, final 5"));
    vale_close(&t);
}

Test(realm_owner, profile_gives_each_stat_by_source_for_oneself_another_or_a_mob)
{
    test_realm t;
    vale_open(&t, (realm_files){0});
    virtual_client sam = vale_join(&t, "sam");
    meet(&t, &t.alex, "cow", 11);
    cr_expect(is_answered(&sam, "combat profile", "attack-damage 5 = 1 base + 4 gear"));
    cr_expect(is_answered(&sam, "combat profile alex", "runestone.combat.debug"));
    cr_expect(is_answered(&t.alex, "combat profile SAM", "sam level 1"));
    cr_expect(is_answered(&t.alex, "combat profile cow", "Cow level 11"));

    vale_type(&t, "combat profile sam");
    cr_expect(vale_printed(&t, "attack-damage 5 = 1 base + 4 gear"));
    vale_type(&t, "combat profile");
    cr_expect(vale_printed(&t, "Name a player"));
    client_free(&sam);
    vale_close(&t);
}

/* The shipped realm, on a server of its own. Nobody has entered it. */
static realm_game *open_unvisited(test_server *host, const fray_content *content)
{
    server_settings settings = test_settings();
    host_open(host, &settings);
    return realm_game_open(host->logic, content, 1, NULL);
}

Test(realm_owner, the_island_is_made_off_the_tick_and_only_when_it_is_asked_for)
{
    test_server host;
    fray_content *content = fray_content_load(NULL, NULL);
    realm_game *game = open_unvisited(&host, content);
    server_game entry = realm_game_entry(game);
    host_write(&host, "combat.yml", "min-damage: 3");
    cr_expect(entry.reload(game, NULL));
    cr_expect(!game->realm && !game->creation);

    while (!entry.is_ready(game, false))
        uv_sleep(1);
    cr_assert_not_null(game->realm);
    cr_expect_eq(mmo_layer_of(game_world(game))->settings->min_damage, 3);
    host_close(&host);
    realm_game_close(game);
    fray_content_free(content);
}

Test(realm_owner, a_reload_or_a_stop_may_come_while_the_island_is_being_made)
{
    fray_content *content = fray_content_load(NULL, NULL);
    for (int reloads = 0; reloads < 2; reloads++) {
        test_server host;
        realm_game *game = open_unvisited(&host, content);
        realm_game_entry(game).is_ready(game, false);
        host_write(&host, "combat.yml", "min-damage: 3");
        if (reloads && realm_game_entry(game).reload(game, NULL))
            cr_expect_eq(mmo_layer_of(game_world(game))->settings->min_damage, 3);
        else
            cr_expect_eq(reloads, 0);
        host_close(&host);
        realm_game_close(game);
    }
    fray_content_free(content);
}
