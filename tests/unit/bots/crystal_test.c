#include "bots/drill.h"

/* A floor that no blast can change, and on which a crystal cannot stand. */
#define FLOOR "content: {arenas: {flat: {ground: reinforced_deepslate}}}\n"
#define NO_ANCHORS "advanced: {crystal-pvp: {anchor: false}}\n"

/* For one on a ledge at z = 3, a crystal beside it is at the level of the feet. */
#define LEDGE "{at: [-1, 0, 3], to: [1, 0, 5], block: reinforced_deepslate}"
#define ON_LEDGE "at: [0.5, 1, 3.5], " STURDY

static bout *crystal_drill(const char *setting, const char *a, double apart, const char *b)
{
    return drill("CRYSTAL_PVP", formatted(FLOOR "%s", setting), a, apart, b);
}

static bout *under_a_ledge(const char *setting, const char *a)
{
    return crystal_drill(formatted("blocks: [" LEDGE "]\n%s", setting), a, 0, ON_LEDGE);
}

static double last_harm(const bout *b, const char *target, const char *cause)
{
    return LAST_EVENT(b, FRAY_EVENT_DAMAGE, .source = "a", .target = target, .label = cause)
        .damage.amount;
}

/* ---- The sequence ---- */

Test(crystal_style, it_sneaks_lays_obsidian_sets_a_crystal_and_swings_taking_its_share)
{
    bout *b = under_a_ledge(NO_ANCHORS, ROOTED);
    while (!has_clicked(b, "obsidian") && b->event_count < 100 && !comes_off(b, "crystal", 1))
        continue;
    cr_assert(body_of(b, "a")->sneaking);
    cr_assert_not(has_clicked(b, "end_crystal"));
    cr_assert(comes_off(b, "crystal", 20));
    cr_assert_gt(last_harm(b, "b", "crystal"), 7);
    cr_assert_gt(last_harm(b, "a", "crystal"), 0);
    cr_assert_lt(last_harm(b, "a", "crystal"), 3);
}

Test(crystal_style, no_crystal_goes_down_out_of_range_or_with_nothing_to_put_it_on)
{
    bout *far = under_a_ledge("advanced: {crystal-pvp: {range: 2}}", ROOTED);
    cr_assert_eq(COUNT_EVENTS(after(far, 100), FRAY_EVENT_BLOCK_CHANGE), 0);
    bout *bare = under_a_ledge("", ROOTED ", inventory: [end_crystal]");
    cr_assert_not(has_clicked(after(bare, 100), "end_crystal"));
}

static int ticks_to_first_blast(const char *level)
{
    bout *b = under_a_ledge(NO_ANCHORS, formatted(ROOTED ", bot: %s", level));
    int total = 0;
    for (int seed = 0; seed < 20; seed++) {
        restart(b, seed);
        cr_assert(comes_off(b, "crystal", 400), "%s", level);
        total += LAST_EVENT(b, FRAY_EVENT_BLAST).tick;
    }
    return total;
}

Test(crystal_style, the_machine_runs_faster_at_each_difficulty)
{
    for (int i = 1; i < DIFFICULTY_COUNT; i++)
        cr_assert_lt(ticks_to_first_blast(difficulty_names[i]),
                     ticks_to_first_blast(difficulty_names[i - 1]));
}

Test(crystal_style, a_double_tap_is_a_second_crystal_just_past_the_invulnerability_window)
{
    bout *b = under_a_ledge(NO_ANCHORS, ROOTED);
    cr_assert(comes_off(b, "crystal", 40));
    int first = LAST_EVENT(b, FRAY_EVENT_BLAST).tick;
    cr_assert(comes_off(b, "dtap", 20));
    cr_assert_float_eq(LAST_EVENT(b, FRAY_EVENT_BLAST).tick - first, 11, 1);
    cr_assert_gt(last_harm(b, "b", "crystal"), 7);
}

Test(crystal_style, with_one_crystal_there_is_no_double_tap_and_the_sword_comes_back)
{
    bout *b = after(under_a_ledge("", ROOTED ", inventory: [obsidian, end_crystal]"), 60);
    cr_assert_eq(uses_by_a(b, "crystal"), 1);
    cr_assert_eq(uses_by_a(b, "dtap"), 0);
    cr_assert_str_eq(held_by_a(b), "netherite_sword");
}

/* ---- The seven habits ---- */

Test(crystal_style, it_never_leaves_a_level_floor_and_never_stops_to_eat)
{
    bout *b = drill("CRYSTAL_PVP", "content: {modes: {crystal_pvp: {crit-chance: 1}}}",
                    "health: 5, food: 5, inventory: [golden_apple, cooked_beef]", 6, STURDY);
    for (int tick = 0; tick < 300; tick++) {
        play(b, "b look a");
        cr_assert(body_of(b, "a")->on_ground);
    }
    cr_assert_gt(damage_to(b, "b"), 20);
    cr_assert_eq(COUNT_EVENTS(b, FRAY_EVENT_USE, .source = "a"), 0);
}

Test(crystal_style, a_hit_lifts_them_on_to_obsidian_and_the_crystal_sits_at_their_feet)
{
    bout *b = crystal_drill(NO_ANCHORS, "", 7, STURDY);
    cr_assert(comes_off(b, "hit-crystal", 200));
    cr_assert_gt(COUNT_EVENTS(b, FRAY_EVENT_DAMAGE, .target = "b", .label = "melee"), 0);
    cr_assert_geq(position_of(b, "b").y, 1);
    cr_assert_leq(LAST_EVENT(b, FRAY_EVENT_BLAST).blast.at.y, position_of(b, "b").y);
    cr_assert_gt(last_harm(b, "b", "crystal"), 7);
}

Test(crystal_style, there_is_no_hit_crystal_on_someone_whom_a_hit_does_not_lift)
{
    bout *b =
        drill("CRYSTAL_PVP", NO_ANCHORS "content: {items: {iron_boots: {knockback-resistance: 1}}}",
              "", 7, STURDY ", armor: [iron_boots]");
    cr_assert_not(comes_off(b, "hit-crystal", 60));
    cr_assert_gt(damage_to(b, "b"), 0);
}

Test(crystal_style, on_flat_ground_it_takes_the_anchor_and_the_next_crystal_goes_in_the_crater)
{
    bout *b = drill("CRYSTAL_PVP", "", ROOTED ", " STURDY, 4, STURDY);
    cr_assert(comes_off(b, "anchor", 40));
    cr_assert_not(has_clicked(b, "end_crystal"));
    cr_assert_gt(last_harm(b, "b", "anchor"), 6);
    bout *loose = drill("CRYSTAL_PVP", "", STURDY, 4, STURDY);
    int craters_used = 0;
    for (int seed = 0; seed < 5; seed++) {
        restart(loose, seed);
        craters_used += comes_off(loose, "anchor", 100) && comes_off(loose, "crystal", 200) &&
                        LAST_EVENT(loose, FRAY_EVENT_BLAST).blast.at.y < 0.5;
    }
    cr_assert_geq(craters_used, 3);
}

Test(crystal_style, it_works_an_anchor_from_the_very_edge_of_a_drop)
{
    bout *b = crystal_drill("blocks: [{at: [0, -9, 0], to: [0, -1, 0], block: air}]",
                            ROOTED ", at: [0.5, 0, 0.8]", 4, STURDY);
    cr_assert(comes_off(b, "anchor", 60));
}

Test(crystal_style, there_is_no_anchor_without_glowstone_or_with_anchor_off)
{
    bout *dark = crystal_drill("", ROOTED ", inventory: [respawn_anchor]", 4, STURDY);
    cr_assert_not(has_clicked(after(dark, 100), "respawn_anchor"));
    bout *off = crystal_drill(NO_ANCHORS, ROOTED, 4, STURDY);
    cr_assert_not(has_clicked(after(off, 100), "respawn_anchor"));
}

/* The opponent arms a crystal on obsidian at x = 2, and leaves it. */
static bout *facing_a_crystal(int base_y, int base_z, const char *a)
{
    bout *b =
        crystal_drill(formatted("blocks: [{at: [2, %d, %d], block: obsidian}]", base_y, base_z), a,
                      0, "at: [4.5, 0, 4.5], hand: end_crystal, " STURDY);
    play(b, "b use on 2 %d %d", base_y, base_z);
    cr_assert_eq(COUNT_EVENTS(b, FRAY_EVENT_SPAWN), 1);
    return b;
}

#define SHIELD_ONLY ROOTED ", inventory: [shield]"

Test(crystal_style, it_answers_a_crystal_in_reach_after_a_reaction_with_its_shield_up_first)
{
    bout *b = facing_a_crystal(-1, 2, SHIELD_ONLY);
    cr_assert(comes_off(b, "answer-crystal", 30));
    cr_assert(has_begun(b, "shield"));
    cr_assert_gt(use_by_a(b, "shield", FRAY_USE_BEGUN, 0)->tick, 3);
    cr_assert_eq(LAST_EVENT(b, FRAY_EVENT_BLAST).source, 0);
    cr_assert_eq(uses_by_a(b, "crystal"), 0);
}

Test(crystal_style, it_does_not_answer_a_crystal_out_of_reach)
{
    cr_assert_not(comes_off(facing_a_crystal(0, 6, SHIELD_ONLY), "answer-crystal", 60));
}

Test(crystal_style, a_crystal_that_it_cannot_afford_to_answer_is_met_with_the_shield)
{
    bout *b = facing_a_crystal(-1, 2, SHIELD_ONLY ", health: 9");
    cr_assert_not(comes_off(b, "answer-crystal", 20));
    play(b, "b attack end_crystal");
    cr_assert_eq(uses_by_a(b, "shield"), 1);
    cr_assert_eq(damage_to(b, "a"), 0);
}

Test(crystal_style, it_needs_no_weapon_to_raise_the_shield_in_its_off_hand)
{
    bout *b = after(facing_a_crystal(-1, 2, ROOTED ", offhand: shield"), 20);
    play(b, "b attack end_crystal");
    cr_assert_eq(uses_by_a(b, "shield"), 1);
}

/* Blasts at the level of the bot's feet, out of its reach, with so many ticks between them. */
static bout *blasted_from_below(int blasts, int wait)
{
    bout *b = crystal_drill("blocks: [{at: [0, -1, 5], block: obsidian}]",
                            ROOTED ", inventory: [obsidian], " STURDY, 8,
                            "hand: {item: end_crystal, count: 9}, " STURDY
                            ", armor: [{item: iron_boots, enchantments: {blast_protection: 7}}]");
    for (int i = 0; i < blasts; i++)
        play(b, "wait %d; b use on 0 -1 5; wait 1; b attack end_crystal", wait);
    cr_assert_eq(COUNT_EVENTS(b, FRAY_EVENT_DAMAGE, .target = "a"), blasts);
    return b;
}

Test(crystal_style, after_two_quick_blasts_from_below_it_blocks_off_the_line_and_takes_less)
{
    bout *b = blasted_from_below(2, 12);
    double open = LAST_EVENT(b, FRAY_EVENT_DAMAGE, .target = "a").damage.amount;
    cr_assert(comes_off(b, "block-off", 30));
    play(b, "wait 10; b use on 0 -1 5; wait 1; b attack end_crystal");
    cr_assert_eq(COUNT_EVENTS(b, FRAY_EVENT_BLAST), 3);
    cr_assert_lt(LAST_EVENT(b, FRAY_EVENT_DAMAGE, .target = "a").damage.amount, open / 2);
}

Test(crystal_style, one_blast_from_below_or_two_slow_ones_are_not_blocked_off)
{
    cr_assert_not(comes_off(blasted_from_below(1, 12), "block-off", 60));
    cr_assert_not(comes_off(blasted_from_below(2, 80), "block-off", 60));
}

static bool sets_off_anchor(double health, int floor_percent)
{
    const char *setting =
        formatted("advanced: {crystal-pvp: {self-preservation-percent: %d}}", floor_percent);
    bout *b = crystal_drill(setting, formatted(ROOTED ", health: %g", health), 3.6, STURDY);
    bool did = comes_off(b, "anchor", 60);
    cr_assert(!did || health_of(b, "a") >= floor_percent / 5.0);
    return did;
}

Test(crystal_style, its_own_blast_never_takes_it_under_the_self_preservation_floor)
{
    cr_assert(sets_off_anchor(12, 30));
    cr_assert_not(sets_off_anchor(8, 30));
    cr_assert(sets_off_anchor(8, 10));
    cr_assert_not(sets_off_anchor(12, 55));
}

Test(crystal_style, under_the_floor_it_does_not_even_take_a_scratch_and_fights_with_the_sword)
{
    bout *b = drill("CRYSTAL_PVP", "advanced: {crystal-pvp: {self-preservation-percent: 100}}", "",
                    4, STURDY);
    cr_assert_eq(COUNT_EVENTS(after(b, 400), FRAY_EVENT_BLAST), 0);
    cr_assert_gt(damage_to(b, "b"), 20);
}

/* ---- Traps, pearls, digging and totems ---- */

#define CORNER "blocks: [{at: [0, 0, 4], block: bedrock}, {at: [1, 0, 3], block: bedrock}]\n"
#define BUILDER ROOTED ", inventory: [obsidian]"

Test(crystal_style, a_trap_shuts_a_way_out_of_a_corner)
{
    bout *b = crystal_drill(CORNER, BUILDER, 3, STURDY);
    cr_assert(comes_off(b, "trap", 20));
    cr_assert(
        cells_match(LAST_EVENT(b, FRAY_EVENT_BLOCK_CHANGE).block_change.at, (cell){-1, 0, 3}));
}

Test(crystal_style, there_is_no_trap_in_the_open_or_with_trap_off)
{
    cr_assert_not(has_clicked(after(crystal_drill("", BUILDER, 3, STURDY), 60), "obsidian"));
    bout *off = crystal_drill(CORNER "advanced: {crystal-pvp: {trap: false}}", BUILDER, 3, STURDY);
    cr_assert_not(has_clicked(after(off, 60), "obsidian"));
}

Test(crystal_style, a_pearl_closes_on_someone_far_off)
{
    bout *b = crystal_drill("", "", 30, "");
    cr_assert(comes_off(b, "pearl", 60));
    cr_assert_lt(apart_now(b), 6);
}

Test(crystal_style, no_pearl_is_thrown_from_close_by_or_at_low_health_or_with_pearls_off)
{
    cr_assert_not(has_clicked(after(crystal_drill("", "", 12, ""), 40), "ender_pearl"));
    cr_assert_not(has_clicked(after(crystal_drill("", "health: 6", 30, ""), 40), "ender_pearl"));
    bout *off = crystal_drill("advanced: {crystal-pvp: {ender-pearls: false}}", "", 30, "");
    cr_assert_not(has_clicked(after(off, 40), "ender_pearl"));
}

#define BUNKER                                                                                     \
    "blocks: [{at: [-1, 0, 3], to: [1, 2, 5], block: obsidian},"                                   \
    " {at: [0, 0, 4], to: [0, 1, 4], block: air}]\n"

Test(crystal_style, it_breaks_into_a_bunker_with_its_pickaxe)
{
    bout *b = crystal_drill(BUNKER, "", 4, STURDY);
    cr_assert(comes_off(b, "break-block", 100));
    cr_assert_str_eq(held_by_a(b), "netherite_pickaxe");
    cr_assert_gt(damage_to(after(b, 150), "b"), 5);
}

Test(crystal_style, it_breaks_no_block_in_the_open_or_with_break_blocks_off)
{
    cr_assert_eq(COUNT_EVENTS(after(crystal_drill("", "", 4, STURDY), 100), FRAY_EVENT_DIG), 0);
    bout *off =
        crystal_drill(BUNKER "advanced: {crystal-pvp: {break-blocks: false}}", "", 4, STURDY);
    cr_assert_eq(COUNT_EVENTS(after(off, 200), FRAY_EVENT_DIG), 0);
}

static bout *after_a_pop(const char *a)
{
    bout *b = crystal_drill("", formatted("health: 0.5, " ROOTED ", %s", a), 2, STURDY);
    play(b, "b attack a");
    cr_assert_eq(COUNT_EVENTS(b, FRAY_EVENT_TOTEM), 1);
    return b;
}

static int ticks_to_retotem(const char *a)
{
    bout *b = after_a_pop(a);
    cr_assert(comes_off(b, "retotem", 80), "%s", a);
    cr_assert_str_eq(item_of_a(b, SLOT_OFFHAND), "totem_of_undying");
    return LAST_EVENT(b, FRAY_EVENT_TECHNIQUE, .label = "retotem").tick;
}

Test(crystal_style, a_new_totem_takes_a_reaction_and_longer_from_the_pack_or_with_less_skill)
{
    int from_hotbar = ticks_to_retotem("inventory: [totem_of_undying]");
    cr_assert_geq(from_hotbar, 5);
    cr_assert_gt(ticks_to_retotem("inventory: [{item: stick, count: 512}, totem_of_undying]"),
                 from_hotbar);
    cr_assert_gt(ticks_to_retotem("bot: easy, inventory: [totem_of_undying]"), from_hotbar);
}

Test(crystal_style, there_is_no_retotem_without_a_spare_or_while_it_holds_one)
{
    cr_assert_not(comes_off(after_a_pop("inventory: []"), "retotem", 60));
    cr_assert_not(comes_off(crystal_drill("", "", 40, ""), "retotem", 30));
}

Test(crystal_style, a_totem_displaces_junk_at_once_and_a_shield_once_it_is_hurt)
{
    static const char *const cases[][2] = {
        {"offhand: stick", "totem_of_undying"},
        {"offhand: shield", "shield"},
        {"offhand: shield, health: 10", "totem_of_undying"},
    };
    for (int i = 0; i < 3; i++) {
        const char *gear = formatted("%s, inventory: [totem_of_undying]", cases[i][0]);
        cr_expect_str_eq(item_of_a(after(crystal_drill("", gear, 40, ""), 20), SLOT_OFFHAND),
                         cases[i][1]);
    }
}

Test(crystal_style, it_sets_off_no_blast_that_would_cost_its_team_more_than_the_opponent)
{
    bout *b = bout_of("mode: CRYSTAL_PVP\n" FLOOR "fighters:\n"
                      "- {name: a, team: us, bot: " SURE ", at: [0.5, 0, 0.5], " ROOTED "}\n"
                      "- {name: mate, team: us, at: [1.2, 0, 4.5], hand: air}\n"
                      "- {name: b, at: [0.5, 0, 4.5]}");
    cr_assert_eq(damage_to(after(b, 100), "mate"), 0);
}
