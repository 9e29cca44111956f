#include "term/narration.h"

#include <criterion/criterion.h>
#include <string.h>

/* Ann faces Bob, two blocks away. Each of `ann` and `bob` adds keys to that fighter. */
typedef struct scene {
    const char *ann, *bob, *others, *script;
} scene;

typedef struct story {
    char text[4096];
} story;

static const char *or_empty(const char *text)
{
    return text ? text : "";
}

static story narrate(scene s)
{
    char yaml[1024];
    snprintf(yaml, sizeof yaml,
             "rules: pvp\n"
             "fighters:\n"
             "  - {name: ann, at: [0.5, 0, 0.5], %s}\n"
             "  - {name: bob, at: [0.5, 0, 2.5], %s}\n"
             "%s\n"
             "script: [%s]\n",
             or_empty(s.ann), or_empty(s.bob), or_empty(s.others), s.script);
    fray_error error;
    fray_content *content = fray_content_load(NULL, &error);
    fray_scenario *scenario = fray_scenario_parse(content, "scene", yaml, strlen(yaml), &error);
    cr_assert_not_null(scenario, "%s", error.message);

    story told = {0};
    FILE *out = fmemopen(told.text, sizeof told.text, "w");
    cr_assert(narrate_fight(out, &plain_palette, scenario, 5));
    fclose(out);
    fray_scenario_free(scenario);
    fray_content_free(content);
    return told;
}

static void expect_passage(const story *told, const char *passage)
{
    cr_expect_not_null(strstr(told->text, passage), "no \"%s\" in:\n%s", passage, told->text);
}

Test(narration, tells_who_fights_then_one_sentence_for_a_blow_then_the_outcome)
{
    story told = narrate((scene){.ann = "hand: diamond_axe", .script = "ann attack bob, wait 30"});
    cr_assert_str_eq(told.text, "ann (20 health) against bob (20 health)\n"
                                "\n"
                                "0:00.00  ann hits bob for 9 and knocks them back (11 left).\n"
                                "\n"
                                "ann landed 1 of 1 swing for 9 damage, and has 20 health left.\n"
                                "bob has 11 health left.\n"
                                "A draw after 1.5 s (30 ticks, seed 5).\n");
}

Test(narration, names_teams_and_the_winner)
{
    story told = narrate((scene){.ann = "team: red",
                                 .bob = "health: 1",
                                 .others = "  - {name: cy, team: red, at: [9, 0, 9]}",
                                 .script = "ann attack bob, wait 1"});
    expect_passage(&told,
                   "ann of red (20 health) and cy of red (20 health) against bob (1 health)");
    expect_passage(&told, "0:00.00  bob is slain by ann.\n");
    expect_passage(&told, "bob died.\n");
    expect_passage(&told, "red wins after 0.05 s (1 tick, seed 5).\n");
}

Test(narration, counts_minutes_on_the_clock)
{
    story told = narrate((scene){.script = "wait 1203, ann attack bob, wait 1"});
    expect_passage(&told, "\n1:00.15  ann hits bob for 1 ");
}

Test(narration, tells_a_sprint_hit_by_its_harder_push)
{
    story told =
        narrate((scene){.script = "ann hold forward sprint, wait 2, ann attack bob, wait 1"});
    expect_passage(&told, "ann charges into bob for 1 and sends them flying (19 left).\n");
}

Test(narration, tells_a_critical_hit)
{
    story told = narrate((scene){.script = "ann hold jump, wait 8, ann attack bob, wait 1"});
    expect_passage(&told, "ann lands a critical hit on bob for 1.5 ");
}

Test(narration, gives_a_bystander_of_a_sweep_a_sentence_of_their_own)
{
    story told = narrate((scene){.ann = "hand: diamond_sword",
                                 .others = "  - {name: cy, at: [1.5, 0, 2.5]}",
                                 .script = "ann attack bob, wait 1"});
    expect_passage(&told, "ann slashes bob for 7 and knocks them back (13 left).\n");
    expect_passage(&told, "ann's sweep catches cy for 1 (19 left).\n");
}

Test(narration, merges_a_block_and_a_guard_break)
{
    story told = narrate((scene){.ann = "hand: diamond_axe",
                                 .bob = "offhand: shield",
                                 .script = "bob hold use, wait 10, ann attack bob, wait 1"});
    expect_passage(
        &told, "\n\n0:00.50  bob blocks ann's blow, and the shield is knocked aside for 5 s.\n\n");
}

Test(narration, says_when_a_blow_falls_inside_the_invulnerability_window)
{
    story told = narrate((scene){.script = "ann attack bob, wait 1, ann attack bob, wait 1"});
    expect_passage(&told, "0:00.05  ann strikes bob to no effect.\n");
    expect_passage(&told, "ann landed 1 of 2 swings for 1 damage");
}

Test(narration, tells_a_death_that_nobody_caused)
{
    story told = narrate((scene){.others = "  - {name: cy, at: [9, 30, 9]}", .script = "wait 60"});
    expect_passage(&told, "cy hits the ground for 27 (0 left).\n");
    expect_passage(&told, "cy dies.\n");
}

Test(narration, gives_the_reason_for_a_refusal)
{
    story told = narrate((scene){.script = "ann use, wait 1"});
    expect_passage(&told, "ann's command is refused: nothing in either hand");
}

Test(narration, tells_of_healing_and_of_a_weapon_that_breaks)
{
    story told =
        narrate((scene){.ann = "hand: diamond_axe",
                        .others = "content: {pvp: {items: {diamond_axe: {durability: 1}}}}",
                        .script = "ann attack bob, wait 90"});
    expect_passage(&told, "0:00.00  ann's diamond_axe breaks.\n");
    expect_passage(&told, "    bob recovers to 12\n");
}

Test(narration, mentions_the_first_miss_and_counts_the_rest)
{
    story told =
        narrate((scene){.script = "ann look 180 0, ann attack, wait 20, ann attack, wait 1"});
    expect_passage(&told, "\n\n0:00.00    ann misses\n\nann landed 0 of 2 swings");
}

Test(narration, never_rounds_a_living_fighter_down_to_nothing)
{
    story told = narrate((scene){.bob = "health: 1.001", .script = "ann attack bob, wait 1"});
    expect_passage(&told, "(0.01 left)");
}

Test(narration, tells_of_a_crystal_and_a_totem_but_not_of_each_block_in_the_crater)
{
    story told = narrate((scene){.ann = "hand: end_crystal, health: 500",
                                 .bob = "offhand: totem_of_undying",
                                 .others = "blocks: [{at: [2, -1, 1], block: obsidian}]",
                                 .script = "ann use on 2 -1 1, ann attack end_crystal"});
    expect_passage(&told, "ann places an end crystal.\n0:00.00  ann sets off a crystal.\n");
    expect_passage(&told, "(1 left).\n0:00.00  A totem saves bob.\n");
    expect_passage(&told, "bob gains fire resistance 1.");
    cr_assert_null(strstr(told.text, "air"));
}

Test(narration, tells_of_meals_throws_and_blocks)
{
    story told = narrate((scene){
        .ann = "hand: golden_apple",
        .bob = "hand: ender_pearl, inventory: [cobweb]",
        .script = "ann hold use, bob look 0 45, bob use, bob slot 2, bob use on 2 -1 2, wait 32"});
    expect_passage(&told, "bob throws an ender pearl.");
    expect_passage(&told, "bob puts down cobweb.");
    expect_passage(&told, "The landing jars bob for 5 (15 left).");
    expect_passage(&told, "ann eats the golden apple.");
}
