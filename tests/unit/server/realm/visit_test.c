/* Coming to the realm, what there is to see in it, dying, and leaving. */
#include "server/realm/realm_fixture.h"
#include "wire/tables.h"

enum { SIDEBAR = PLAY_OUT_SCOREBOARD_SCORE, TAG = PLAY_OUT_ENTITY_METADATA };

static const char with_boss[] = "{rules: [], boss: {at: Pit, level: 1, blocks: 10}}";

Test(realm_visit, a_newcomer_gets_the_camp_the_kit_the_controls_a_sidebar_and_an_xp_bar)
{
    test_realm t;
    vale_open(&t, (realm_files){0});
    cr_expect(reads_in_chat(&t.alex, "Welcome to the realm, alex"));
    cr_expect(reads_in_chat(&t.alex, "tap sneak twice"));
    cr_expect_eq(count_carried(&t.alex, "stone_sword"), 1);
    static const char *const lines[] = {"Level 1",   "XP 0/50",    "Health 20/20", "Camp",
                                        "Safe zone", "Dash ready", "Strength 1"};
    for (size_t i = 0; i < sizeof lines / sizeof *lines; i++)
        cr_expect(reads(&t.alex, SIDEBAR, lines[i]), "%s", lines[i]);
    cr_expect_eq(latest_xp_bar(&t.alex).level, 1);
    cr_expect_eq(latest_xp_bar(&t.alex).progress, 0);
    vale_close(&t);
}

Test(realm_visit, the_land_streams_around_the_player_as_far_as_their_client_draws)
{
    test_realm t;
    vale_open(&t, (realm_files){0});
    vale_run(&t, 20);
    cr_expect_eq(client_count(&t.alex, PLAY_OUT_MAP_CHUNK), 7 * 7, "two out, and a ring more");

    /* From chunk row 1 to row -1. Rows -2 to 3 are kept, row 4 goes, and -3 and -4 come. */
    client_forget(&t.alex);
    client_command(&t.alex, "realm goto 0 -10");
    vale_run(&t, 20);
    cr_expect_eq(client_count(&t.alex, PLAY_OUT_UNLOAD_CHUNK), 7);
    cr_expect_eq(client_count(&t.alex, PLAY_OUT_MAP_CHUNK), 2 * 7);

    set_view_distance(&t.alex, 3);
    vale_run(&t, 20);
    cr_expect(client_heard(&t.alex, PLAY_OUT_UPDATE_VIEW_DISTANCE, "03"));
    cr_expect_eq(client_count(&t.alex, PLAY_OUT_MAP_CHUNK), 2 * 7 + 9 * 9 - 7 * 8);
    vale_close(&t);
}

Test(realm_visit, a_new_place_is_announced_with_the_levels_of_its_mobs)
{
    test_realm t;
    vale_open(&t, (realm_files){.spawns = "{boss: {kind: none}, rules: [{in: The Dunes, "
                                          "levels: [7, 9], density: 0, mobs: {dummy: 1}}]}"});
    stand_at(&t, &t.alex, 30, -10);
    vale_run(&t, 20);
    cr_expect(reads(&t.alex, PLAY_OUT_SET_TITLE_SUBTITLE, "The Dunes  Levels 7-9, PvP"));
    cr_expect(reads(&t.alex, SIDEBAR, "Levels 7-9, PvP"));

    host_write(&t.host, "areas.yml", "all: {at: [-64, 0, -64], to: [64, 99, 64], rules: [NO_PVP]}");
    vale_type(&t, "combat reload");
    client_forget(&t.alex);
    vale_run(&t, 20);
    cr_expect(reads(&t.alex, SIDEBAR, "Levels 7-9"));
    cr_expect_not(reads(&t.alex, SIDEBAR, "PvP"));
    vale_close(&t);
}

Test(realm_visit, places_gives_the_way_to_each_landmark_and_an_operator_a_link)
{
    test_realm t;
    vale_open(&t, (realm_files){0});
    virtual_client sam = vale_join(&t, "sam");
    stand_at(&t, &sam, -30, -10);
    cr_expect(is_answered(&sam, "realm places", "Camp 50 blocks south-east: Safe zone"));
    cr_expect_not(client_heard_text(&sam, "/realm goto"));
    cr_expect(is_answered(&t.alex, "realm places", "Pit 55 blocks north: No mobs, PvP"));
    cr_expect(client_heard_text(&t.alex, "/realm goto 0 -25"));
    client_free(&sam);
    vale_close(&t);
}

Test(realm_visit, players_see_each_other_come_move_out_of_sight_and_go)
{
    test_realm t;
    vale_open(&t, (realm_files){0});
    client_forget(&t.alex);
    virtual_client sam = vale_join(&t, "sam");
    cr_expect(reads_in_chat(&t.alex, "sam entered the realm"));
    cr_expect_eq(count_spawned(&t.alex, ENTITY_TYPE_PLAYER), 1);
    cr_expect_eq(count_spawned(&sam, ENTITY_TYPE_PLAYER), 1);
    cr_expect_lt(client_order_of(&t.alex, PLAY_OUT_PLAYER_INFO),
                 client_order_of(&t.alex, PLAY_OUT_SPAWN_ENTITY));

    stand_at(&t, &sam, 0, -30);
    cr_expect_eq(client_count(&t.alex, PLAY_OUT_ENTITY_DESTROY), 1);
    client_play(&sam, "porch");
    cr_expect(reads_in_chat(&t.alex, "sam left the realm"));
    cr_expect_eq(client_count(&t.alex, PLAY_OUT_PLAYER_REMOVE), 1);
    client_free(&sam);
    vale_close(&t);
}

Test(realm_visit, one_who_has_gone_to_another_game_hears_nothing_of_it_and_lacks_its_commands)
{
    test_realm t;
    vale_open(&t, (realm_files){.combat = "xp: {rewards: {COW: 50}}"});
    virtual_client sam = vale_join(&t, "sam");
    client_play(&sam, "porch");
    client_forget(&sam);
    stand_at(&t, &t.alex, FIELD_X, FIELD_Z);
    slay(&t, &t.alex, meet(&t, &t.alex, "dummy", 1));
    vale_run(&t, 5);
    cr_expect(reads_in_chat(&t.alex, "You reached level 2"));
    cr_expect_eq(client_packets(&sam).left, 0);
    cr_expect(is_answered(&sam, "ability dash", "realm"));
    cr_expect(is_answered(&t.alex, "combat profile sam", "No player or living mob"));
    client_free(&sam);
    vale_close(&t);
}

Test(realm_visit, a_mob_has_its_level_and_health_overhead_and_each_hit_floats_a_number)
{
    test_realm t;
    vale_open(&t, (realm_files){.combat = "scaling: {mob_per_level: {health: 0.5}}"});
    virtual_client sam = vale_join(&t, "sam");
    stand_at(&t, &t.alex, FIELD_X, FIELD_Z);
    int dummy = meet(&t, &t.alex, "dummy", 3);
    cr_expect_eq(count_spawned(&t.alex, ENTITY_TYPE_COW), 1);
    cr_expect(reads(&t.alex, TAG, "Lv 3 Dummy 20/20"));
    client_forget(&t.alex);
    strike(&t, &t.alex, dummy);
    for (virtual_client **each = (virtual_client *[]){&t.alex, &sam, NULL}; *each; each++) {
        cr_expect(reads(*each, TAG, "Lv 3 Dummy 15/20"), "a stone sword deals 5");
        cr_expect_eq(count_spawned(*each, ENTITY_TYPE_TEXT_DISPLAY), 1);
        cr_expect(reads(*each, TAG, "5.0"));
    }
    vale_run(&t, 20);
    cr_expect_eq(client_count(&t.alex, PLAY_OUT_ENTITY_DESTROY), 1, "the number fades");
    client_free(&sam);
    vale_close(&t);
}

Test(realm_visit, each_shipped_kind_is_drawn_as_its_own_entity)
{
    test_realm t;
    vale_open(&t, (realm_files){0});
    const char *kind;
    for (size_t i = 0; (kind = realm_kind_name(t.game->realm, i)); i++) {
        client_forget(&t.alex);
        realm_mob mob;
        cr_assert(realm_mob_in(t.game->realm, meet(&t, &t.alex, kind, 1), &mob));
        cr_expect_eq(count_spawned(&t.alex, (entity_type_id)wire_entity_id(mob.entity)), 1, "%s",
                     kind);
    }
    vale_close(&t);
}

Test(realm_visit, an_arrow_from_a_drawn_bow_earns_the_kill)
{
    test_realm t;
    vale_open(&t, (realm_files){.combat = "mobs: {default: {health: 2}}",
                                .kit = "{hand: bow, inventory: [arrow]}"});
    stand_at(&t, &t.alex, FIELD_X, FIELD_Z);
    meet(&t, &t.alex, "dummy", 1);
    client_send_hex(&t.alex, PLAY_IN_USE_ITEM, "00 01 00000000 41a00000"); /* south, 20 down */
    vale_run(&t, 20);
    press_action(&t.alex, ACTION_RELEASE_USE);
    vale_run(&t, 3);
    cr_expect(reads_above_hotbar(&t.alex, "+3 XP"));
    vale_close(&t);
}

Test(realm_visit, a_status_shows_on_the_tag_until_it_ends)
{
    test_realm t;
    vale_open(&t, (realm_files){.combat = "weapon_identity: {sword: {bleed_chance: 1}}\n"
                                          "status_effects: {bleed: {duration_ticks: 20}}"});
    stand_at(&t, &t.alex, FIELD_X, FIELD_Z);
    strike(&t, &t.alex, meet(&t, &t.alex, "dummy", 1));
    cr_expect(reads(&t.alex, TAG, "5/10❤ Bleeding"));
    vale_run(&t, 10);
    client_forget(&t.alex);
    vale_run(&t, 15);
    cr_expect(reads(&t.alex, TAG, "Dummy 5/10"));
    cr_expect(reads(&t.alex, TAG, "0.5"), "the pulse has a number too");
    vale_close(&t);
}

Test(realm_visit, a_kill_fills_the_xp_bar_and_the_sidebar)
{
    test_realm t;
    vale_open(&t, (realm_files){.combat = "xp: {rewards: {COW: 10}}"});
    stand_at(&t, &t.alex, FIELD_X, FIELD_Z);
    slay(&t, &t.alex, meet(&t, &t.alex, "dummy", 1));
    cr_expect(reads_above_hotbar(&t.alex, "+10 XP"));
    cr_expect(reads(&t.alex, TAG, "+10 XP"));
    cr_expect(reads(&t.alex, SIDEBAR, "XP 10/50"));
    cr_expect_float_eq(latest_xp_bar(&t.alex).progress, 0.2, 1e-6);
    vale_close(&t);
}

Test(realm_visit, loot_is_the_killers_at_first_and_is_picked_up_by_walking_onto_it)
{
    test_realm t;
    vale_open(&t, (realm_files){.combat = "weapon_identity: {sword: {enabled: false}}"});
    virtual_client sam = vale_join(&t, "sam");
    stand_at(&t, &t.alex, FIELD_X, FIELD_Z);
    int sack = meet(&t, &t.alex, "sack", 1);
    stand_at(&t, &t.alex, FIELD_X, FIELD_Z - 1);
    slay(&t, &t.alex, sack);
    vale_run(&t, 15);
    cr_expect_eq(count_spawned(&t.alex, ENTITY_TYPE_ITEM), 1);
    cr_expect_eq(count_spawned(&sam, ENTITY_TYPE_ITEM), 0);

    client_command(&t.alex, "realm goto 0 17");
    vale_run(&t, 3);
    cr_expect_eq(client_count(&t.alex, PLAY_OUT_COLLECT), 1);
    cr_expect_eq(count_carried(&t.alex, "iron_axe"), 1);
    cr_expect(reads(&t.alex, PLAY_OUT_SET_SLOT, "attack damage"), "its tooltip has MMO stats");
    cr_expect(reads(&t.alex, PLAY_OUT_SET_SLOT, "Axe: cuts through parries"));
    client_free(&sam);
    vale_close(&t);
}

Test(realm_visit, what_one_player_drops_another_can_take)
{
    test_realm t;
    vale_open(&t, (realm_files){0});
    virtual_client sam = vale_join(&t, "sam");
    stand_at(&t, &t.alex, FIELD_X, FIELD_Z);
    stand_at(&t, &sam, FIELD_X, FIELD_Z - 3);
    press_action(&t.alex, ACTION_DROP_ONE);
    vale_run(&t, 45);
    cr_expect_eq(count_spawned(&sam, ENTITY_TYPE_ITEM), 1);
    cr_expect_eq(count_carried(&t.alex, "stone_sword"), 0);
    cr_expect_eq(count_carried(&sam, "stone_sword"), 2);
    client_free(&sam);
    vale_close(&t);
}

Test(realm_visit, a_blow_that_a_world_rule_stops_says_which)
{
    test_realm t;
    vale_open(&t, (realm_files){0});
    strike(&t, &t.alex, meet(&t, &t.alex, "dummy", 1));
    cr_expect(reads_above_hotbar(&t.alex, "You cannot attack that here: Safe zone"));
    vale_close(&t);
}

Test(realm_visit, a_sweep_that_passes_through_a_friend_draws_no_complaint)
{
    test_realm t;
    vale_open(&t, (realm_files){0});
    host_write(&t.host, "areas.yml", "all: {at: [-64, 0, -64], to: [64, 99, 64], rules: [NO_PVP]}");
    vale_type(&t, "combat reload");
    virtual_client sam = vale_join(&t, "sam");
    stand_at(&t, &t.alex, FIELD_X, FIELD_Z);
    stand_at(&t, &sam, FIELD_X + 1, FIELD_Z + 2);
    strike(&t, &t.alex, meet(&t, &t.alex, "dummy", 1));
    cr_expect_not(reads_above_hotbar(&t.alex, "No PvP"));
    strike(&t, &t.alex, visitor_of(&sam)->view.seat);
    cr_expect(reads_above_hotbar(&t.alex, "No PvP"));
    client_free(&sam);
    vale_close(&t);
}

static void die_to_a_zombie(test_realm *t)
{
    stand_at(t, &t->alex, FIELD_X, FIELD_Z);
    vale_run(t, 5);
    meet(t, &t->alex, "zombie", 1000);
    for (int i = 0; i < 100 && is_alive(visitor_fighter(visitor_of(&t->alex))); i++)
        vale_run(t, 1);
    cr_assert_eq(latest_health(&t->alex), 0);
}

static void expect_whole_in_camp(test_realm *t)
{
    wire_reader teleport = client_latest(&t->alex, PLAY_OUT_POSITION);
    take_varint(&teleport);
    cr_expect_eq(take_f64(&teleport), 0.5);
    take_f64(&teleport);
    cr_expect_eq(take_f64(&teleport), 30.5);
    cr_expect_eq(latest_health(&t->alex), 20);
    cr_expect_eq(count_carried(&t->alex, "bread"), 12);
    cr_expect(reads(&t->alex, SIDEBAR, "Safe zone"));
}

Test(realm_visit, death_returns_a_player_to_camp_with_all_that_they_had)
{
    test_realm t;
    vale_open(&t, (realm_files){0});
    virtual_client sam = vale_join(&t, "sam");
    die_to_a_zombie(&t);
    cr_expect(reads(&t.alex, PLAY_OUT_DEATH_COMBAT_EVENT, "alex was slain by Zombie"));
    cr_expect(reads_in_chat(&sam, "alex was slain by Zombie"));

    client_forget(&t.alex);
    client_forget(&sam);
    client_send_hex(&t.alex, PLAY_IN_CLIENT_COMMAND, "00");
    vale_run(&t, 1);
    cr_expect_eq(client_count(&t.alex, PLAY_OUT_RESPAWN), 1);
    expect_whole_in_camp(&t);
    cr_expect_eq(latest_xp_bar(&t.alex).level, 1, "a client forgets its bar when it respawns");
    cr_expect_eq(count_spawned(&sam, ENTITY_TYPE_PLAYER), 1);
    client_free(&sam);
    vale_close(&t);
}

Test(realm_visit, a_death_with_no_killer_names_its_cause)
{
    test_realm t;
    vale_open(&t, (realm_files){0});
    stand_at(&t, &t.alex, FIELD_X, FIELD_Z);
    vec3 ground = visitor_fighter(visitor_of(&t.alex))->body.position;
    for (int height = 30; height >= 0; height -= 2) {
        byte_buffer *out = client_begin(&t.alex, PLAY_IN_POSITION);
        put_vec3(out, vec3_add(ground, (vec3){0, height, 0}));
        put_bool(out, height == 0);
        client_send(&t.alex);
        vale_run(&t, 1);
    }
    cr_expect(reads(&t.alex, PLAY_OUT_DEATH_COMBAT_EVENT, "alex fell too far"));
    vale_close(&t);
}

Test(realm_visit, one_who_leaves_dead_comes_back_in_camp)
{
    test_realm t;
    vale_open(&t, (realm_files){0});
    die_to_a_zombie(&t);
    vale_restart(&t);
    expect_whole_in_camp(&t);
    vale_close(&t);
}

Test(realm_visit, the_living_cannot_respawn_their_way_home)
{
    test_realm t;
    vale_open(&t, (realm_files){0});
    stand_at(&t, &t.alex, FIELD_X, FIELD_Z);
    client_send_hex(&t.alex, PLAY_IN_CLIENT_COMMAND, "00");
    vale_run(&t, 1);
    cr_expect_eq(client_count(&t.alex, PLAY_OUT_POSITION), 0);
    vale_close(&t);
}

Test(realm_visit, health_beyond_two_rows_of_hearts_is_drawn_to_scale)
{
    test_realm t;
    vale_open(&t, (realm_files){.combat = "attributes: {player: {health: 100}}"});
    cr_expect_eq(latest_health(&t.alex), 40);
    cr_expect(reads(&t.alex, SIDEBAR, "Health 100/100"));
    vale_close(&t);
}

Test(realm_visit, the_boss_bar_shows_at_the_arena_through_its_phases_and_its_absence)
{
    test_realm t;
    vale_open(&t, (realm_files){.spawns = with_boss,
                                .combat = "biome-difficulty: {enabled: false}\n"
                                          "attributes: {player: {health: 1000}}\n"
                                          "mobs: {hostile: {WARDEN: {health: 12, defense: 0, "
                                          "toughness: 0}}}"});
    cr_expect_eq(client_count(&t.alex, PLAY_OUT_BOSS_BAR), 0);
    cr_expect(is_answered(&t.alex, "realm places", "Pit 55 blocks north: The Hollow King"));
    client_command(&t.alex, "realm goto 0 -23");
    vale_run(&t, 15);
    cr_expect(reads(&t.alex, PLAY_OUT_BOSS_BAR, "The Hollow King Awakened"));
    cr_expect(reads_in_chat(&t.alex, "The Hollow King: Who walks in my hall?"));

    for (int i = 0; i < 400 && realm_boss_status(t.game->realm).slam_ticks == 0; i++)
        vale_run(&t, 1);
    vale_run(&t, 4);
    cr_expect(reads(&t.alex, PLAY_OUT_SET_TITLE_SUBTITLE, "Get out of the ring!"));
    cr_expect_geq(client_count(&t.alex, PLAY_OUT_WORLD_PARTICLES), 32, "which is drawn");

    int boss = realm_boss_status(t.game->realm).seat;
    strike(&t, &t.alex, boss);
    vale_run(&t, 5);
    cr_expect(reads(&t.alex, PLAY_OUT_BOSS_BAR, "The Court Rises"), "7 of 12 is under 66%%");
    slay(&t, &t.alex, boss);
    cr_expect(reads_in_chat(&t.alex, "The Hollow King has fallen"));
    cr_expect(reads(&t.alex, PLAY_OUT_BOSS_BAR, "The Hollow King returns in 5:00"));

    stand_at(&t, &t.alex, 0, 30);
    cr_expect_eq(visitor_of(&t.alex)->hud.boss_bar, 0);
    vale_close(&t);
}

Test(realm_visit, with_no_boss_there_is_no_bar_anywhere)
{
    test_realm t;
    vale_open(&t, (realm_files){0});
    client_command(&t.alex, "realm goto 0 0");
    vale_run(&t, 2);
    cr_expect_eq(client_count(&t.alex, PLAY_OUT_BOSS_BAR), 0);
    vale_close(&t);
}
