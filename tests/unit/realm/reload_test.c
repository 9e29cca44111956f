#include "realm/outing.h"

#include <stdio.h>
#include <unistd.h>

#define ONLY(kind) "rules: [{in: Field, levels: 1, density: 1, mobs: {" kind ": 1}}]"
#define FIELD_OF(biome, height)                                                                    \
    "biomes: [{name: Field, biome: " biome ", at: [[0, 0]], height: " height ", surface: sand}]"
#define SAFE "home: {at: [-9, 0, -9], to: [9, 99, 9], rules: [SAFE_ZONE]}"

static unsigned rules_in_the_middle(const outing *o)
{
    return realm_place_at(o->realm, (vec3){0, FIELD_Y, 0}).rules;
}

Test(realm_reload, adds_and_deletes_areas_and_leaves_the_land_be)
{
    outing *o = ON_FIELD(0);
    const fighter *hero = hero_at(o, 0.5, 0.5);
    mob_at(o, "zombie", 2.5, 0.5);
    outing_reload(o, (field_plan){.areas = SAFE});
    outing_run(o, 40);
    cr_assert(rules_in_the_middle(o) == MMO_SAFE_ZONE && times_hurt(o, hero, NULL) == 0);
    outing_reload(o, (field_plan){0});
    outing_run(o, 100);
    cr_assert(rules_in_the_middle(o) == 0 && times_hurt(o, hero, NULL) > 0);
    cr_assert_eq(realm_land_version(o->realm), 0);
}

Test(realm_reload, takes_an_areas_file_with_every_area_deleted_to_mean_none)
{
    const char *const emptied[] = {"areas:\n", "# none\n", "{}"};
    for (int i = 0; i < 3; i++)
        cr_expect_eq(rules_in_the_middle(ON_FIELD(.areas = emptied[i])), 0, "%s", emptied[i]);
}

Test(realm_reload, changes_what_spawns)
{
    outing *o = ON_FIELD(.spawns = ONLY("cow"));
    player_at(o, 0.5, 0.5);
    outing_run(o, 60);
    cr_assert_gt(count_mobs(o, "cow"), 0);
    outing_reload(o, (field_plan){.spawns = ONLY("pig")});
    outing_run(o, 500);
    cr_assert(count_mobs(o, "cow") == 0 && count_mobs(o, "pig") > 0);
}

Test(realm_reload, remakes_changed_biomes_and_lifts_players_onto_the_new_ground)
{
    outing *o = ON_FIELD(0);
    const fighter *player = player_at(o, 0.5, 0.5);
    realm_toss(o->realm, seat_of(player), 1, 1);
    outing_reload(o, (field_plan){.land = FIELD_OF("desert", "14")});
    outing_run(o, 5);
    cr_assert_eq(realm_land_version(o->realm), 1);
    cr_assert_str_eq(realm_biome_at(o->realm, 0, 0), "desert");
    int count = 0;
    cr_assert(player->body.position.y == 15 && realm_drops(o->realm, &count)->at.y == 15);
    cr_assert_float_eq(mob_at(o, "zombie", 3.5, 0.5)->max_health, 20 * 1.4, 1e-4);
}

Test(realm_reload, neither_multiplies_nor_heals_a_scaled_mob)
{
    const field_plan plan = {.land = FIELD_OF("desert", "8")};
    outing *o = outing_of(field_settings(plan, NULL), 1);
    fighter *zombie = mob_at(o, "zombie", 0.5, 0.5);
    cr_assert_float_eq(zombie->health, 28, 1e-4);
    zombie->health = 9;
    for (int i = 0; i < 2; i++) {
        outing_reload(o, plan);
        outing_run(o, 1);
    }
    cr_assert_float_eq(zombie->max_health, 28, 1e-4);
    cr_assert_eq(zombie->health, 9);
}

Test(realm_reload, keeps_a_mob_by_the_name_of_its_kind_and_sends_off_one_whose_kind_is_gone)
{
    outing *o =
        ON_FIELD(.mobs = "{ghoul: {title: Ghoul, entity: zombie}, imp: {title: Imp, entity: vex}}");
    mob_at(o, "ghoul", 0.5, 0.5);
    const fighter *imp = mob_at(o, "imp", 5.5, 0.5);
    outing_reload(o, (field_plan){.mobs = "imp: {title: Great Imp, entity: vex}"});
    cr_assert_eq(count_mobs(o, NULL), 1);
    cr_assert_str_eq(look_at_mob(o, imp).title, "Great Imp");
}

Test(realm_reload, replaces_a_boss_whose_level_has_changed)
{
    outing *o = ON_FIELD(.spawns = "boss: {at: Ring}");
    outing_run(o, 5);
    outing_reload(o, (field_plan){.spawns = "boss: {at: Ring, level: 12}"});
    outing_run(o, 40);
    cr_assert_eq(count_mobs(o, NULL), 1);
    cr_assert_eq(look_at_mob(o, first_mob(o, NULL)).level, 12);
}

Test(realm_reload, says_where_a_mistake_is)
{
    const struct {
        field_plan plan;
        const char *file;
        int line;
        const char *words;
    } cases[] = {
        {{.areas = "\na: {at: [0, 0, 0], to: [1, 1, 1], rules: [SAFE_ZOEN]}"},
         "areas.yml",
         2,
         "SAFE_ZONE"},
        {{.areas = "\n\na: {at: [0, 0, 0], rules: [NO_PVP]}"}, "areas.yml", 3, "'to'"},
        {{.spawns = ONLY("zombi")}, "spawns.yml", 2, "zombie"},
        {{.spawns = ONLY("hollow_king")}, "spawns.yml", 2, "is a boss"},
        {{.spawns = "rules: [{in: Feild, levels: 1, density: 1, mobs: {cow: 1}}]"},
         "spawns.yml",
         2,
         "Field"},
        {{.spawns = "boss: {kind: cow, at: Ring}"}, "spawns.yml", 2, "no phases"},
        {{.spawns = "boss: {at: Rign}"}, "spawns.yml", 2, "Ring"},
        {{.land = FIELD_OF("dessert", "8")}, "realm.yml", 2, "DESERT"},
        {{.land = FIELD_OF("desert", ".nan")}, "realm.yml", 2, "number"},
        {{.land = "biomes: []"}, "realm.yml", 2, "at least one biome"},
        {{.mobs = "zombie:\n  pase: 1"}, "mobs.yml", 2, "pace"},
        {{.mobs = "hollow_king: {boss: {minion: hollow_king}}"}, "mobs.yml", 1, "cannot itself"},
        {{.combat = "xp:\n  min: lots"}, "combat.yml", 2, "number"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        fray_error error = {0};
        cr_assert_null(field_settings(cases[i].plan, &error), "case %zu", i);
        cr_expect(strcmp(error.file, cases[i].file) == 0 && error.line == cases[i].line &&
                      strstr(error.message, cases[i].words),
                  "case %zu: %s:%d: %s", i, error.file, error.line, error.message);
    }
}

Test(realm_reload, that_fails_keeps_the_old_settings_and_land)
{
    outing *o = ON_FIELD(.areas = SAFE, .spawns = ONLY("cow"));
    player_at(o, 0.5, 0.5);
    outing_run(o, 60);
    uint64_t before = realm_hash(o->realm);
    const field_plan too_big = {
        .parts = "{block: stone, at: [-48, -48, -48], to: [48, 48, 48], around: 64, chance: 0}"};
    fray_error error = {0};
    cr_assert_not(realm_reload(o->realm, field_settings(too_big, NULL), &error));
    cr_assert_str_eq(error.file, "realm.yml");
    cr_assert(realm_hash(o->realm) == before && realm_land_version(o->realm) == 0);
    outing_run(o, 60);
    cr_assert(rules_in_the_middle(o) == MMO_SAFE_ZONE && count_mobs(o, "cow") > 0);
}

/* As Notepad would save it. */
static void save_with_bom_and_crlf(const char *path, const char *text)
{
    FILE *file = fopen(path, "wb");
    cr_assert_not_null(file);
    fputs("\xEF\xBB\xBF", file);
    for (; *text; text++)
        fprintf(file, "%s%c", *text == '\n' ? "\r" : "", *text);
    fclose(file);
}

Test(realm_reload, of_the_files_that_a_server_first_writes_changes_nothing)
{
    char folder[] = "/tmp/fray-realm-XXXXXX";
    cr_assert_not_null(mkdtemp(folder));
    char paths[REALM_FILES][64];
    for (realm_file which = 0; which < REALM_FILES; which++) {
        char *text = realm_default_file(which);
        snprintf(paths[which], sizeof paths[which], "%s/%s", folder, realm_file_names[which]);
        save_with_bom_and_crlf(paths[which], text);
        free(text);
    }
    fray_error error = {0};
    realm_settings *settings = realm_settings_load(outing_content(), folder, &error);
    for (realm_file which = 0; which < REALM_FILES; which++)
        remove(paths[which]);
    rmdir(folder);
    cr_assert_not_null(settings, "%s:%d: %s", error.file, error.line, error.message);
    cr_assert_null(realm_settings_warning(settings, 0));
    outing *o = on_island("1");
    cr_assert(realm_reload(o->realm, settings, &error));
    cr_assert_eq(realm_land_version(o->realm), 0);
}
