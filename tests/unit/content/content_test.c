#include "content/loading.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#define FIGHT "rules: pvp\nmode: sword\ntime-limit: 200\nfighters: [{name: a}, {name: b}]\n"

enum { MOST_FILES = 4 };

static char folder[] = "/tmp/fray-content-XXXXXX";
static char paths[MOST_FILES][64];
static int path_count;

static void make_folder(void)
{
    cr_assert_not_null(mkdtemp(folder));
}

static void remove_folder(void)
{
    while (path_count > 0)
        remove(paths[--path_count]);
    rmdir(folder);
}

TestSuite(content, .init = make_folder, .fini = remove_folder);

/* With no text, it makes a folder. */
static const char *put(const char *name, const char *text)
{
    char *path = paths[path_count++];
    snprintf(path, sizeof *paths, "%s/%s", folder, name);
    FILE *file = text ? fopen(path, "w") : NULL;
    cr_assert(text ? file && fputs(text, file) >= 0 && fclose(file) == 0 : mkdir(path, 0700) == 0);
    return path;
}

static void assert_data(const char *key, const char *wanted)
{
    fray_content *content = fray_content_load(folder, NULL);
    char *yaml = fray_content_yaml(content, key, NULL);
    cr_assert_not_null(strstr(yaml, wanted), "wanted \"%s\" in \"%s\"", wanted, yaml);
    free(yaml);
    fray_content_free(content);
}

static void assert_folder_refused(const char *path, const char *wanted)
{
    fray_error error = {0};
    cr_assert_null(fray_content_load(folder, &error));
    cr_assert_str_eq(error.file, path);
    assert_error(&error, wanted);
}

static uint64_t hash_with_folder(const char *yaml)
{
    fray_content *content = fray_content_load(folder, NULL);
    cr_assert_not_null(content);
    uint64_t hash = final_hash_with(content, yaml, strlen(yaml));
    fray_content_free(content);
    return hash;
}

Test(content, an_override_changes_one_key_and_keeps_the_rest)
{
    put("sword.yml", "pvp: {items: {Diamond-Sword: {damage: 9}}}");
    assert_data("diamond_sword", "damage: 9\n");
    assert_data("diamond_sword", "durability: 1561\n");
}

Test(content, files_apply_in_order_of_name_at_any_depth_and_others_are_skipped)
{
    put("a.yml", "pvp: {items: {shield: {durability: 1, raise-ticks: 2}}}");
    put("b", NULL);
    put("b/later.YAML", "pvp: {items: {shield: {durability: 3}}}");
    put("notes.txt", "not: [yaml");
    assert_data("items.shield", "durability: 3\n      raise-ticks: 2\n");
}

Test(content, a_heading_with_nothing_under_it_overrides_nothing)
{
    put("empty.yml", "pvp:\n  items:\n    # shield: {durability: 1}\n");
    cr_assert_eq(hash_with_folder(FIGHT), final_hash(FIGHT));
}

Test(content, a_key_left_with_no_value_keeps_its_default)
{
    put("blank.yml", "pvp:\n  items:\n    diamond_sword:\n      damage:\n");
    cr_assert_eq(hash_with_folder(FIGHT), final_hash(FIGHT));
}

Test(content, a_scenario_overrides_as_a_folder_does_with_or_without_the_heading)
{
    put("sword.yml", "pvp: {items: {diamond_sword: {damage: 30}}}");
    uint64_t from_folder = hash_with_folder(FIGHT);
    cr_assert_neq(from_folder, final_hash(FIGHT));
    cr_assert_eq(final_hash(FIGHT "content: {items: {diamond_sword: {damage: 30}}}"), from_folder);
    cr_assert_eq(final_hash(FIGHT "content: {pvp: {items: {diamond_sword: {damage: 30}}}}"),
                 from_folder);
}

Test(content, all_the_content_printed_and_read_back_changes_nothing)
{
    fray_content *content = fray_content_load(NULL, NULL);
    char *yaml = fray_content_yaml(content, NULL, NULL);
    put("all.yml", yaml);
    cr_assert_eq(hash_with_folder(FIGHT "arena: courtyard"), final_hash(FIGHT "arena: courtyard"));
    assert_data(NULL, yaml);
    free(yaml);
    fray_content_free(content);
}

Test(content, a_misspelt_entry_is_refused_and_does_not_become_a_new_one)
{
    const char *path = put("typo.yml", "pvp:\n  items:\n    diamond_swrod: {damage: 9}\n");
    assert_folder_refused(path, "3:5: 'diamond_swrod' is new to items, so it needs 'kind'; did you "
                                "mean 'diamond_sword'?");
}

Test(content, a_bad_value_is_reported_in_the_file_that_has_it)
{
    const char *path = put("bad.yml", "pvp:\n  advanced:\n    attack: {patience: 2}\n");
    assert_folder_refused(path, "3:24: expected a number from 0 to 1");
}

Test(content, a_figure_that_an_item_would_never_use_is_refused)
{
    assert_refused(FIGHT "content: {items: {air: {armor: 5}}}", "only armour can have 'armor'");
    assert_refused(FIGHT "content: {items: {stick: {raise-ticks: 1}}}", "only a shield can have");
}

Test(content, an_arena_past_its_limit_is_refused_before_anyone_uses_it)
{
    const char *path = put("vast.yml", "pvp: {arenas: {flat: {blocks: [\n"
                                       "  {at: [0, 0, 0], to: [9000, 0, 9000], block: dirt}]}}}");
    assert_folder_refused(path, "2:3: an arena's blocks must fit");
}

Test(content, a_table_with_no_rule_set_above_it_is_told_where_it_belongs)
{
    assert_folder_refused(put("bare.yml", "items: {obsidian: {}}\n"), "put it under 'pvp:'");
}

Test(content, a_missing_folder_is_an_error)
{
    remove_folder();
    assert_folder_refused(folder, "cannot read the content folder");
}

Test(content, an_arena_file_is_found_beside_the_scenario_that_names_it)
{
    put("ledge.yml", "ground: air\nspawns: [[0.5, 9, 0.5], [2.5, 9, 0.5]]\n");
    const char *path = put("fight.yml", TWO_FIGHTERS "arena: ledge.yml\n");
    fray_content *content = fray_content_load(NULL, NULL);
    fray_scenario *scenario = fray_scenario_load(content, path, NULL);
    fray_match *match = fray_match_create(scenario, 1, NULL);
    fray_fighter second;
    cr_assert(fray_match_fighter(match, 1, &second));
    cr_assert(second.at.x == 2.5 && second.at.y == 9);
    cr_assert_str_eq(fray_check_file(content, paths[0], NULL), "arena");
    fray_match_free(match);
    fray_scenario_free(scenario);
    fray_content_free(content);
}
