#include "api/embedding.h"

static fray_scenario *parsed(const fray_content *content, const char *yaml, fray_error *error)
{
    return fray_scenario_parse(content, "memory.yml", yaml, strlen(yaml), error);
}

Test(api_loading, the_version_is_that_of_the_header_in_both_its_forms)
{
    cr_assert_str_eq(fray_version(), FRAY_VERSION);
    cr_assert_str_eq(FRAY_VERSION, formatted("%d.%d.%d", FRAY_VERSION_MAJOR, FRAY_VERSION_MINOR,
                                             FRAY_VERSION_PATCH));
}

Test(api_loading, the_playable_modes_are_all_but_none)
{
    const char *modes[] = {"sword", "pot_pvp", "uhc", "crystal_pvp", "mace_pvp", "boxing"};
    for (size_t i = 0; i < 6; i++)
        cr_assert_str_eq(fray_content_playable_mode(builtin_content(), i), modes[i]);
    cr_assert_null(fray_content_playable_mode(builtin_content(), 6));
    cr_assert_null(fray_content_playable_mode(builtin_content(), SIZE_MAX));
}

Test(api_loading, a_scenario_knows_its_rules_and_teams)
{
    const char *rules[] = {"pvp", "mmo", "tactics", "duel"};
    const char *rivals[] = {"rookie", "mobs", "raiders", "Berengar"};
    bout *b;
    UNDER_EACH_RULE_SET(b) {
        cr_assert_str_eq(fray_scenario_rules(b->scenario), rules[rule_set]);
        cr_assert_eq(fray_scenario_team_count(b->scenario), 2);
        cr_assert_str_eq(fray_scenario_team_name(b->scenario, 1), rivals[rule_set]);
        cr_assert_null(fray_scenario_team_name(b->scenario, 2));
        cr_assert_null(fray_scenario_team_name(b->scenario, FRAY_NOBODY));
    }
}

Test(api_loading, a_file_and_its_text_give_the_same_match)
{
    fray_scenario *scenario =
        fray_scenario_load(builtin_content(), SOURCE_ROOT "/examples/duel_knights.yml", NULL);
    fray_match *match = fray_match_create(scenario, 1, NULL);
    cr_assert_eq(final_hash(match), final_hash(example_named("duel_knights")->match));
    fray_match_free(match);
    fray_scenario_free(scenario);
}

Test(api_loading, text_is_read_to_its_length_and_is_not_kept)
{
    char yaml[] = "rules: duel\nfighters: [{name: ann}, {name: bo}]\n] not YAML";
    size_t length = strlen(yaml) - strlen("] not YAML");
    fray_scenario *scenario = fray_scenario_parse(builtin_content(), "", yaml, length, NULL);
    memset(yaml, 'x', sizeof yaml);
    cr_assert_str_eq(fray_scenario_team_name(scenario, 1), "bo");
    fray_scenario_free(scenario);
}

/* As an empty std::vector or std::string_view gives it. */
Test(api_loading, text_of_no_length_may_be_null_and_is_bad_input)
{
    fray_error error;
    cr_assert_null(fray_scenario_parse(builtin_content(), "empty", NULL, 0, &error));
    cr_assert_eq(error.status, FRAY_BAD_INPUT);
}

Test(api_loading, a_mistake_comes_back_with_its_place)
{
    fray_error error;
    cr_assert_null(parsed(builtin_content(), "# a slip\nrules: duell", &error));
    cr_assert_eq(error.status, FRAY_BAD_INPUT);
    cr_assert_str_eq(error.file, "memory.yml");
    cr_assert(error.line == 2 && error.column == 8);
    cr_assert_not_null(strstr(error.message, "did you mean 'duel'"));
}

Test(api_loading, the_error_may_be_null_and_so_may_what_is_freed)
{
    cr_assert_null(fray_content_load(SOURCE_ROOT "/absent", NULL));
    cr_assert_null(fray_content_yaml(builtin_content(), "absent", NULL));
    cr_assert_null(fray_check_file(builtin_content(), SOURCE_ROOT "/absent", NULL));
    cr_assert_null(fray_scenario_load(builtin_content(), SOURCE_ROOT "/absent", NULL));
    cr_assert_null(parsed(builtin_content(), "rules: [", NULL));
    fray_match_free(NULL);
    fray_scenario_free(NULL);
    fray_content_free(NULL);
}

Test(api_loading, the_content_can_be_read_back_as_yaml)
{
    char *yaml = fray_content_yaml(builtin_content(), "min-damage", NULL);
    cr_assert_not_null(strstr(yaml, "combat:\n  min-damage: "), "%s", yaml);
    free(yaml);
}

Test(api_loading, a_checked_file_is_told_by_its_kind)
{
    const fray_content *content = builtin_content();
    cr_assert_str_eq(fray_check_file(content, SOURCE_ROOT "/examples/mmo_hunt.yml", NULL),
                     "scenario");
    cr_assert_str_eq(fray_check_file(content, SOURCE_ROOT "/data/mmo/combat.yml", NULL),
                     "combat settings");
}

static void note_line(const fray_error *warning, void *line)
{
    *(int *)line = warning->line;
}

Test(api_loading, a_warning_goes_to_the_handler_of_that_content_alone)
{
    const char *yaml = "rules: mmo\nfighters: [{name: a}, {name: b}]\n"
                       "combat: {abilities: {dash: {vertical_strength: 9}}}";
    int line = 0;
    fray_content *content = fray_content_load(NULL, NULL);
    fray_content_on_warning(content, note_line, &line);
    fray_scenario_free(parsed(builtin_content(), yaml, NULL));
    cr_assert_eq(line, 0);
    fray_scenario_free(parsed(content, yaml, NULL));
    cr_assert_eq(line, 3);
    fray_content_free(content);
}

Test(api_loading, a_schematic_is_refused_as_one_that_only_the_program_reads)
{
    fray_content *content = fray_content_load(NULL, NULL);
    fray_error error;
    cr_assert_null(
        parsed(content, "rules: pvp\narena: Pit.SCHEM\nfighters: [{name: a}, {name: b}]", &error));
    cr_assert_eq(error.line, 2);
    cr_assert(strstr(error.message, "'Pit.SCHEM' is a schematic"), "%s", error.message);
    fray_content_free(content);
}
