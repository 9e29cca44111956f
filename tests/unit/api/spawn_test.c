#include "api/embedding.h"

static bout *with_seats(int seats, const char *more)
{
    return fight_of("seats: %d\nfighters: [{name: host, bot: none}]\n%s", seats, more);
}

static int spawn(bout *b, const char *mode, const char *yaml)
{
    fray_error error;
    int number = fray_match_spawn(b->match, mode, yaml, &error);
    cr_assert_neq(number, FRAY_NOBODY, "%s", error.message);
    return number;
}

/* The spawn must fail, and leave the match as it was. */
static fray_error refusal_of(bout *b, const char *mode, const char *yaml)
{
    fray_error error = {0};
    uint64_t before = fray_match_hash(b->match);
    cr_assert_eq(fray_match_spawn(b->match, mode, yaml, &error), FRAY_NOBODY);
    cr_assert_eq(fray_match_hash(b->match), before);
    return error;
}

Test(api_spawn, a_bot_of_each_playable_mode_wears_its_kit_and_wins_against_an_idler)
{
    const char *weapons[] = {"diamond_sword",   "diamond_sword", "diamond_axe",
                             "netherite_sword", "mace",          "diamond_sword"};
    const char *mode;
    for (size_t i = 0; (mode = fray_content_playable_mode(builtin_content(), i)); i++) {
        bout *b = with_seats(2, "");
        cr_assert_eq(spawn(b, mode, "{name: rival, bot: HARD}"), 1);
        cr_assert_str_eq(described(b->match, 1).name, "rival");
        cr_assert_str_eq(observed(b->match, 1).hand, weapons[i]);
        run_for(b->match, INT32_MAX);
        cr_assert_eq(fray_match_result(b->match).winner, described(b->match, 1).team, "%s", mode);
    }
}

Test(api_spawn, a_mode_brings_its_effects_and_supplies)
{
    bout *b = with_seats(3, "mode: UHC");
    int potter = spawn(b, "pot_pvp", "name: potter");
    cr_assert_eq(fray_match_effect(b->match, potter, "strength"), 2);
    cr_assert_str_eq(item_called(b->match, potter, "splash_potion").potion, "strong_healing");
    cr_assert_eq(item_called(b->match, spawn(b, NULL, "name: local"), "cobweb").count, 4);
}

Test(api_spawn, a_kit_of_its_own_replaces_the_modes)
{
    bout *b = with_seats(2, "");
    int number =
        spawn(b, "SWORD", "{\"name\": \"rival\", \"hand\": \"iron_axe\", \"at\": [4, 0, 7]}");
    cr_assert_str_eq(observed(b->match, number).hand, "iron_axe");
    cr_assert_null(item_called(b->match, number, "diamond_helmet").name);
    cr_assert_eq(described(b->match, number).at.z, 7);
}

Test(api_spawn, it_sides_with_a_team_or_a_fighter_or_stands_alone)
{
    bout *b = with_seats(4, "");
    cr_assert_eq(described(b->match, spawn(b, NULL, "{name: friend, team: host}")).team, 0);
    cr_assert_eq(described(b->match, spawn(b, NULL, "{name: rival}")).team, 1);
    cr_assert_eq(described(b->match, spawn(b, NULL, "{name: second, team: rival}")).team, 1);
}

Test(api_spawn, a_newcomer_can_be_named_in_commands_and_controlled)
{
    bout *b = with_seats(2, "");
    take_control(b->match, spawn(b, "SWORD", "name: rival"), NULL, NULL);
    fray_vec3 start = described(b->match, 1).at;
    cr_assert(is_listed(b->match, 0, "attack rival"));
    tell(b->match, 0, "look rival");
    run_for(b->match, 40);
    cr_assert(described(b->match, 1).at.x == start.x && described(b->match, 1).at.z == start.z);
}

Test(api_spawn, a_clone_keeps_a_newcomer_and_a_reset_does_not)
{
    bout *b = with_seats(2, "");
    spawn(b, "SWORD", "name: rival");
    fray_match *clone = fray_match_clone(b->match, NULL);
    uint64_t ending = final_hash(b->match);
    cr_assert_eq(final_hash(clone), ending);
    fray_match_free(clone);

    take_control(b->match, 1, NULL, NULL);
    fray_match_reset(b->match, 1);
    cr_assert_not(fray_match_fighter(b->match, 1, &(fray_fighter){0}));
    spawn(b, "SWORD", "name: rival");
    cr_assert_eq(final_hash(b->match), ending);
}

Test(api_spawn, a_mistake_is_named_and_changes_nothing)
{
    bout *b = with_seats(2, "");
    cr_assert_not_null(strstr(refusal_of(b, "SWROD", "name: a").message, "'sword'"));
    cr_assert_not_null(strstr(refusal_of(b, NULL, "{name: a, hand: mcae}").message, "'mace'"));
    cr_assert_not_null(strstr(refusal_of(b, NULL, "{name: a, team: hots}").message, "'host'"));
    cr_assert_eq(refusal_of(b, "BOXING", "name: host").status, FRAY_BAD_INPUT);
    cr_assert_eq(refusal_of(b, "BOXING", "").status, FRAY_BAD_INPUT);
}

Test(api_spawn, it_needs_a_spare_seat_in_a_pvp_match_that_goes_on)
{
    bout *b;
    UNDER_EACH_RULE_SET(b)
        cr_assert_eq(refusal_of(b, NULL, "name: late").status,
                     rule_set == 0 ? FRAY_REFUSED : FRAY_BAD_INPUT);
    b = with_seats(2, "");
    run_for(b->match, INT32_MAX);
    cr_assert_eq(refusal_of(b, NULL, "name: late").status, FRAY_REFUSED);
}
