/* What is stored of a player, and when. */
#include <sqlite3.h>
#include <time.h>

#include "realtime/inventory.h"
#include "server/home.h"
#include "server/realm/realm_fixture.h"

enum { SIDEBAR = PLAY_OUT_SCOREBOARD_SCORE };

static sqlite3 *open_database(const test_realm *t)
{
    sqlite3 *database;
    cr_assert_eq(sqlite3_open(home_path(t->host.folder, "players.sqlite").path, &database), 0);
    sqlite3_busy_timeout(database, 10000);
    return database;
}

/* What a start after a crash would find at that path in the document. */
static double on_disk(const test_realm *t, const char *path)
{
    sqlite3 *database = open_database(t);
    sqlite3_stmt *query;
    sqlite3_prepare_v2(database, "SELECT json_extract(document, ?1) FROM profiles", -1, &query,
                       NULL);
    sqlite3_bind_text(query, 1, path, -1, SQLITE_STATIC);
    cr_assert_eq(sqlite3_step(query), SQLITE_ROW);
    double value = sqlite3_column_double(query, 0);
    sqlite3_finalize(query);
    sqlite3_close(database);
    return value;
}

/* With alex out of the realm. `expression` may use `document`. */
static void rewrite_document(test_realm *t, const char *expression)
{
    client_free(&t->alex);
    server_await_store(t->host.logic);
    sqlite3 *database = open_database(t);
    char *update = sqlite3_mprintf("UPDATE profiles SET document = %s", expression);
    cr_assert_eq(sqlite3_exec(database, update, NULL, NULL, NULL), SQLITE_OK);
    sqlite3_free(update);
    sqlite3_close(database);
    t->alex = client_join(&t->host, "alex");
}

Test(realm_keeping, xp_skills_items_and_place_are_there_after_a_restart)
{
    test_realm t;
    vale_open(&t, (realm_files){.combat = "xp: {rewards: {PIG: 65}}\n"
                                          "progression: {strength: {xp_per_damage: 7}}"});
    stand_at(&t, &t.alex, FIELD_X, FIELD_Z);
    slay(&t, &t.alex, meet(&t, &t.alex, "sack", 1));
    stand_at(&t, &t.alex, FIELD_X, FIELD_Z + 2);
    vale_run(&t, 15);
    cr_assert_eq(count_carried(&t.alex, "iron_axe"), 1);
    fighter before = *visitor_fighter(visitor_of(&t.alex));
    mmo_progress earned = visitor_seat(visitor_of(&t.alex))->who.progress;

    vale_restart(&t);
    const visitor *after = visitor_of(&t.alex);
    cr_expect(reads_in_chat(&t.alex, "Welcome back"));
    cr_expect(reads(&t.alex, SIDEBAR, "XP 15/80"));
    cr_expect(reads(&t.alex, SIDEBAR, "Strength 2"));
    cr_expect_eq(latest_xp_bar(&t.alex).level, 2);
    cr_expect_arr_eq(&visitor_seat(after)->who.progress, &earned, sizeof earned);
    for (int slot = 0; slot < SLOT_COUNT; slot++)
        cr_expect(item_stacks_alike(&visitor_fighter(after)->slots[slot], &before.slots[slot]) &&
                  visitor_fighter(after)->slots[slot].count == before.slots[slot].count);
    cr_expect_eq(vec3_distance(visitor_fighter(after)->body.position, before.body.position), 0);
    vale_run(&t, 3);
    cr_expect_not(reads_in_chat(&t.alex, "You reached"), "it is announced once");
    vale_close(&t);
}

Test(realm_keeping, progress_is_on_the_disk_within_half_a_second_under_named_fields)
{
    test_realm t;
    vale_open(&t, (realm_files){0});
    stand_at(&t, &t.alex, FIELD_X, FIELD_Z);
    slay(&t, &t.alex, meet(&t, &t.alex, "dummy", 1));
    vale_run(&t, 10);
    cr_expect_eq(on_disk(&t, "$.version"), 1);
    cr_expect_eq(on_disk(&t, "$.xp"), 3);
    cr_expect_eq(on_disk(&t, "$.skill-xp.strength"), 10);
    cr_expect_eq(on_disk(&t, "$.items[0].wear"), 2);
    vale_close(&t);
}

Test(realm_keeping, a_player_who_does_nothing_is_not_written_again)
{
    test_realm t;
    vale_open(&t, (realm_files){0});
    vale_run(&t, 10);
    const json_t *stored = json_incref((json_t *)player_document(t.alex.link));
    vale_run(&t, 200);
    cr_expect_eq(player_document(t.alex.link), stored);
    json_decref((json_t *)stored);
    vale_close(&t);
}

Test(realm_keeping, a_level_up_waits_for_a_locked_store_which_is_reported_and_tried_again)
{
    test_realm t;
    vale_open(&t, (realm_files){.combat = "xp: {rewards: {COW: 65}}"});
    stand_at(&t, &t.alex, FIELD_X, FIELD_Z);
    int dummy = meet(&t, &t.alex, "dummy", 1);
    strike(&t, &t.alex, dummy);
    vale_run(&t, 13);
    sqlite3 *lock = open_database(&t);
    cr_assert_eq(sqlite3_exec(lock, "BEGIN IMMEDIATE", NULL, NULL, NULL), SQLITE_OK);
    strike(&t, &t.alex, dummy);
    run_ticks(&t.host, 40);
    cr_expect(vale_printed(&t, "locked"));
    cr_expect_not(reads(&t.alex, SIDEBAR, "Level 2"));
    cr_expect_not(reads(&t.alex, SIDEBAR, "/21"), "nor is the health that it brings shown");
    cr_expect_not(reads_in_chat(&t.alex, "level 2"));
    cr_expect_eq(latest_xp_bar(&t.alex).level, 1);
    cr_expect_eq(latest_xp_bar(&t.alex).progress, 1);
    cr_expect(is_answered(&t.alex, "combat profile", "alex level 1"));

    sqlite3_close(lock);
    for (int i = 0; i < 5000 && !reads_in_chat(&t.alex, "You reached level 2"); i++) {
        vale_run(&t, 1);
        nanosleep(&(struct timespec){.tv_nsec = 2000000}, NULL);
    }
    cr_expect_eq(on_disk(&t, "$.xp"), 65);
    cr_expect(reads(&t.alex, PLAY_OUT_SET_TITLE_TEXT, "Level 2"));
    cr_expect_eq(latest_xp_bar(&t.alex).level, 2);
    vale_close(&t);
}

Test(realm_keeping, a_skills_new_level_is_announced_once_it_is_stored)
{
    test_realm t;
    vale_open(&t, (realm_files){.combat = "progression: {strength: {xp_per_damage: 12}}"});
    stand_at(&t, &t.alex, FIELD_X, FIELD_Z);
    strike(&t, &t.alex, meet(&t, &t.alex, "dummy", 1));
    cr_expect_eq(on_disk(&t, "$.skill-xp.strength"), 60);
    vale_run(&t, 1);
    cr_expect(reads_in_chat(&t.alex, "Strength rose to 2"));
    vale_close(&t);
}

Test(realm_keeping, a_reload_of_the_curve_moves_levels_and_keeps_the_xp)
{
    test_realm t;
    vale_open(&t, (realm_files){.combat = "xp: {rewards: {COW: 65}}"});
    stand_at(&t, &t.alex, FIELD_X, FIELD_Z);
    slay(&t, &t.alex, meet(&t, &t.alex, "dummy", 1));
    vale_run(&t, 2);
    vale_write(&t, (realm_files){.combat = "xp: {curve: {base: 100}}"});
    cr_expect(is_answered(&t.alex, "combat reload", "Reloaded"));
    vale_run(&t, 2);
    cr_expect_eq(latest_xp_bar(&t.alex).level, 1);
    cr_expect(reads(&t.alex, SIDEBAR, "XP 65/100"));
    vale_close(&t);
}

Test(realm_keeping, an_item_that_is_no_longer_known_is_set_aside_and_comes_back_with_its_name)
{
    test_realm t;
    vale_open(&t, (realm_files){0});
    rewrite_document(&t, "replace(document, 'bread', 'lembas')");
    vale_enter(&t.alex);
    cr_expect(reads_in_chat(&t.alex, "1 of your stacks"));
    cr_expect_eq(count_carried(&t.alex, "bread"), 0);

    rewrite_document(&t, "replace(document, 'lembas', 'cooked_beef')");
    vale_enter(&t.alex);
    cr_expect_eq(count_carried(&t.alex, "cooked_beef"), 12);
    vale_close(&t);
}

Test(realm_keeping, a_document_of_version_1_opens_whole)
{
    test_realm t;
    vale_open(&t, (realm_files){0});
    rewrite_document(
        &t, "'{\"version\": 1, \"xp\": 65, \"skill-xp\": {\"strength\": 3.5},"
            "\"levels-shown\": {\"combat\": 2}, \"explored\": {\"5\": \"0000000000000f00\"},"
            "\"items\": [{\"slot\": \"hotbar.4\", \"item\": \"iron_axe\", \"count\": 1,"
            "\"wear\": 7, \"enchantments\": {\"sharpness\": 2}}]}'");
    vale_enter(&t.alex);
    vale_run(&t, 5);
    const mmo_progress *earned = &visitor_seat(visitor_of(&t.alex))->who.progress;
    const item_stack *axe = &visitor_fighter(visitor_of(&t.alex))->slots[4];
    cr_expect(reads(&t.alex, SIDEBAR, "XP 15/80"));
    cr_expect(earned->skill_xp[MMO_STRENGTH] == 3.5 && (earned->explored[5] & 0xf00) == 0xf00);
    cr_expect(count_carried(&t.alex, "iron_axe") == 1 && axe->wear == 7 &&
              axe->enchantments[ENCHANT_SHARPNESS] == 2);
    vale_close(&t);
}

Test(realm_keeping, a_document_of_a_later_version_or_with_bad_xp_is_refused_and_left_alone)
{
    static const struct {
        const char *expression, *path, *reason;
        double value;
    } cases[] = {
        {"json_set(document, '$.version', 2)", "$.version", "version 2", 2},
        {"json_set(document, '$.version', 1, '$.xp', -5)", "$.xp", "'xp' should be", -5},
    };
    test_realm t;
    vale_open(&t, (realm_files){0});
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        rewrite_document(&t, cases[i].expression);
        client_command(&t.alex, "play realm");
        client_send_hex(&t.alex, PLAY_IN_CONFIGURATION_ACKNOWLEDGED, "");
        client_send_hex(&t.alex, CONFIGURATION_IN_SELECT_KNOWN_PACKS, "00");
        client_send_hex(&t.alex, CONFIGURATION_IN_FINISH_CONFIGURATION, "");
        vale_run(&t, 1);
        cr_expect(client_heard_text(&t.alex, "cannot be read"));
        cr_expect(vale_printed(&t, cases[i].reason));
        cr_expect_eq(on_disk(&t, cases[i].path), cases[i].value);
    }
    vale_close(&t);
}

Test(realm_keeping, a_second_login_under_one_name_has_all_that_the_first_had)
{
    test_realm t;
    vale_open(&t, (realm_files){0});
    stand_at(&t, &t.alex, FIELD_X, FIELD_Z);
    slay(&t, &t.alex, meet(&t, &t.alex, "dummy", 1));
    virtual_client again = vale_join(&t, "alex");
    cr_expect(reads(&again, SIDEBAR, "XP 3/50"));
    cr_expect_eq(count_spawned(&again, ENTITY_TYPE_PLAYER), 0);
    client_free(&again);
    vale_close(&t);
}
