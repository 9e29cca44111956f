/* Crystals and anchors: damage, exposure, push, craters, and placing them. */
#include "scenes.h"

#include "realtime/blast.h"
#include "realtime/explosion.h"

#define PEDESTALS "blocks: [{at: [0, 0, 0], block: obsidian}, {at: [2, 0, 0], block: obsidian}]\n"
#define BOMBER "at: [-1.5, 0, 0.5], health: 500, hand: {item: end_crystal, count: 2}"
#define ANCHORER                                                                                   \
    "at: [-2.5, 0, 0.5], health: 500, hand: respawn_anchor, inventory: [{item: glowstone, count: " \
    "9}]"
#define HARD "game-difficulty: hard\n"
#define BLAST_SET                                                                                  \
    "armor: [{item: netherite_helmet, enchantments: &p {protection: 4}}, {item: "                  \
    "netherite_chestplate, enchantments: *p}, {item: netherite_leggings, enchantments: &b "        \
    "{blast_protection: 4}}, {item: netherite_boots, enchantments: *b}]"

static const char *const pop = "alex use on 0 0 0; wait 2; alex attack end_crystal";
static const char *const set_off =
    "alex use on 0 -1 0; alex slot 2; alex use on 0 0 0; alex slot 3; alex use on 0 0 0";

/* Steve is level with the crystal, and two blocks from it. */
static bout *popped(const char *setting, const char *steve)
{
    bout *b = duel_in(formatted(PEDESTALS "%s", setting), BOMBER,
                      formatted("at: [2.5, 1, 0.5], health: 500, %s", steve));
    play(b, "%s", pop);
    return b;
}

static bout *anchored(const char *setting, const char *steve)
{
    bout *b = duel_in(setting, ANCHORER, formatted("at: [2.5, 0, 0.5], health: 500, %s", steve));
    play(b, "%s", set_off);
    return b;
}

static void assert_push(const bout *b, double x, double y)
{
    vec3 push = LAST_EVENT(b, FRAY_EVENT_PUSH, .target = "steve").velocity;
    ASSERT_ABOUT(push.x, x);
    ASSERT_ABOUT(push.y, y);
    ASSERT_ABOUT(push.z, 0);
}

Test(explosion, does_at_most_85_for_a_crystal_and_71_for_an_anchor_scaled_by_difficulty)
{
    static const struct {
        const char *difficulty;
        double crystal, anchor;
    } most[] = {
        {"easy", 43.5, 36.5}, {"normal", 85, 71}, {"hard", 127.5, 106.5}, {"peaceful", 0, 0}};
    for (size_t i = 0; i < sizeof most / sizeof *most; i++) {
        bout *b = duel_in(formatted("game-difficulty: %s", most[i].difficulty), "", "");
        world w = pvp_open(b->match).world;
        const fighter *steve = fighter_named(b, "steve");
        const cell at = {0};
        ASSERT_ABOUT(foresee_crystal(&w, at, steve, crystal_position(at)).damage, most[i].crystal);
        ASSERT_ABOUT(foresee_anchor(&w, at, steve, cell_centre(at)).damage, most[i].anchor);
    }
}

Test(explosion, difficulty_leaves_melee_alone)
{
    bout *b = duel_in(HARD, SWORD, "");
    play(b, "alex attack steve");
    cr_assert_eq(damage_to(b, "steve"), 7);
}

Test(crystal, level_with_the_feet_and_two_blocks_off_does_65_17_credited_to_its_striker)
{
    bout *b = popped("", "");
    ASSERT_NEAR(LAST_EVENT(b, FRAY_EVENT_DAMAGE, .source = "alex", .target = "steve").damage.amount,
                65.1666641, 1e-4);
    assert_push(b, 0.6475532, 0.5245181);
    cr_assert(damage_to(b, "alex") > 1 && damage_to(b, "alex") < 50);
    cr_assert_eq(COUNT_EVENTS(b, FRAY_EVENT_KNOCKBACK), 0);
}

Test(crystal, meets_armour_protection_and_blast_protection)
{
    ASSERT_NEAR(damage_to(popped("", suit_of("netherite", "protection: 4")), "steve"), 16.9224796,
                1e-4);
    ASSERT_NEAR(damage_to(popped("", BLAST_SET), "steve"), 9.4013767, 1e-4);
    ASSERT_NEAR(damage_to(popped(HARD, BLAST_SET), "steve"), 16.421999, 1e-4);
}

Test(crystal, one_piece_of_blast_protection_4_cuts_the_push_by_60_percent_and_two_cancel_it)
{
    assert_push(popped("", suit_of("netherite", "")), 0.6475532, 0.5245181);
    assert_push(popped("", "armor: [{item: iron_boots, enchantments: {blast_protection: 4}}]"),
                0.2590213, 0.2098072);
    cr_assert_eq(COUNT_EVENTS(popped("", BLAST_SET), FRAY_EVENT_PUSH, .target = "steve"), 0);
}

Test(crystal, behind_a_wall_does_1_and_does_not_push_and_beyond_12_does_nothing)
{
    bout *b = duel_in("blocks: [{at: [0, 0, 0], block: obsidian}, {at: [2, 0, -3], to: [2, 5, 3], "
                      "block: obsidian}]",
                      BOMBER, "at: [3.5, 0, 0.5]");
    play(b, "%s", pop);
    cr_assert_eq(damage_to(b, "steve"), 1);
    cr_assert_eq(COUNT_EVENTS(b, FRAY_EVENT_PUSH, .target = "steve"), 0);
    bout *far = duel_in(PEDESTALS, BOMBER, "at: [0.5, 0, 12.5]");
    play(far, "%s", pop);
    cr_assert_eq(damage_to(far, "steve"), 0);
}

Test(crystal, a_shield_stops_the_damage_and_not_the_push)
{
    bout *b = duel_in(PEDESTALS, BOMBER, "at: [2.5, 1, 0.5], " SHIELD);
    play(b, "steve hold use; wait 5; %s", pop);
    cr_assert_eq(damage_to(b, "steve"), 0);
    assert_push(b, 0.6475532, 0.5245181);
    ASSERT_ABOUT(position_of(b, "steve").x, 2.5 + 0.6475532);
}

Test(crystal, needs_obsidian_or_bedrock_with_air_and_nobody_above)
{
    const char *blocks = "blocks: [{at: [0, -1, 2], to: [2, -1, 2], block: obsidian}, {at: [1, 0, "
                         "2], block: cobweb}, {at: [2, -1, 0], block: bedrock}]";
    bout *b = duel_in(blocks, "hand: {item: end_crystal, count: 9}", "");
    assert_refused(b, "use on -1 -1 0", "a crystal needs obsidian or bedrock");
    assert_refused(b, "use on 0 -1 2", "something is in the way");
    assert_refused(b, "attack end_crystal", "there is no such crystal");
    play(b, "alex use on 2 -1 0");
    vec3 at = LAST_EVENT(b, FRAY_EVENT_SPAWN).entity.at;
    cr_assert(at.x == 2.5 && at.y == 0 && at.z == 0.5);
    assert_refused(b, "use on 2 -1 0", "something is in the way");
    bout *lit = alone("hand: end_crystal",
                      "{at: [2, 0, 0], block: obsidian}, {at: [2, 1, 0], block: fire}");
    assert_refused(lit, "use on 2 0 0", "there is a block there already");
}

Test(crystal, another_blast_removes_it_and_an_arrow_sets_it_off)
{
    bout *two = duel_in(PEDESTALS, BOMBER, "at: [50, 0, 0]");
    play(two, "alex use on 2 0 0; %s", pop);
    cr_assert_eq(COUNT_EVENTS(two, FRAY_EVENT_DESPAWN), 2);
    cr_assert_eq(COUNT_EVENTS(two, FRAY_EVENT_BLAST), 1);
    bout *shot = duel_in(PEDESTALS, BOMBER, "at: [0.5, 0, 5.5], hand: bow, inventory: [arrow]");
    play(shot, "alex use on 0 0 0; wait 1; steve look end_crystal; steve hold use; wait 20; steve "
               "release use; wait 3");
    cr_assert_eq(COUNT_EVENTS(shot, FRAY_EVENT_BLAST, .source = "steve"), 1);
}

Test(anchor, on_flat_ground_two_blocks_off_does_50_84)
{
    bout *b = anchored("", "");
    ASSERT_NEAR(damage_by(b, "steve", "anchor"), 50.8411942, 1e-4);
    assert_push(b, 0.6926343, 0.3878752);
    ASSERT_NEAR(damage_by(anchored("", BLAST_SET), "steve", "anchor"), 6.1693702, 1e-4);
    ASSERT_NEAR(damage_by(anchored(HARD, BLAST_SET), "steve", "anchor"), 12.3558493, 1e-4);
}

Test(anchor, takes_4_glowstone_and_the_fifth_click_sets_it_off)
{
    bout *b = duel(ANCHORER, "");
    play(b, "alex use on 0 -1 0");
    assert_refused(b, "use on 0 0 0", "nothing in either hand can be used");
    play(b, "alex slot 2");
    for (int click = 1; click <= 5; click++) {
        play(b, "alex use on 0 0 0");
        cr_assert_eq(COUNT_EVENTS(b, FRAY_EVENT_BLAST), click == 5);
    }
    cr_assert_eq(stack_of(b, "alex", 1)->count, 9 - 4);
}

Test(anchor, glowstone_in_the_off_hand_charges_first_and_sneaking_builds_instead)
{
    bout *b = alone(SWORD ", offhand: {item: glowstone, count: 2}",
                    "{at: [2, 0, 0], block: 'respawn_anchor[charges=1]'}");
    play(b, "alex use on 2 0 0");
    cr_assert_eq(COUNT_EVENTS(b, FRAY_EVENT_BLOCK_CHANGE, .label = "charge"), 1);
    play(b, "alex hold sneak; wait 1; alex use on 2 0 0");
    cr_assert_str_eq(block_at(b, 2, 1, 0), "glowstone");
    cr_assert_eq(COUNT_EVENTS(b, FRAY_EVENT_BLAST), 0);
}

Test(anchor, beside_water_hurts_but_breaks_nothing)
{
    bout *b = anchored("blocks: [{at: [0, 0, 1], block: water}]", "");
    ASSERT_NEAR(damage_to(b, "steve"), 50.8411942, 1e-4);
    cr_assert_eq(COUNT_EVENTS(b, FRAY_EVENT_BLOCK_CHANGE, .label = "blast"), 1);
}

Test(anchor, lights_a_third_of_the_bare_floor_and_a_crystal_lights_none)
{
    bout *b = anchored("blocks: [{at: [-9, -1, -9], to: [9, -1, 9], block: bedrock}]", "");
    int fires = 0;
    for (int seed = 0; seed < 20; seed++) {
        restart(b, seed);
        play(b, "%s", set_off);
        for (int i = 0; i < 25; i++)
            fires += strcmp(block_at(b, i % 5 - 2, 0, i / 5 - 2), "fire") == 0;
    }
    ASSERT_NEAR(fires / 500.0, 1.0 / 3, 0.06);
    cr_assert_not(pvp_surroundings(popped("", "")->match)->view.has_media);
}

static float exposure_among(const char *blocks)
{
    bout *b = alone("", blocks);
    return blast_exposure(&pvp_surroundings(b->match)->view, (vec3){0.5, 1, 0.5},
                          body_box_at((vec3){4.5, 0, 0.5}, POSTURE_STANDING));
}

Test(blast, exposure_counts_45_points_against_collision_shapes)
{
    cr_assert_eq(exposure_among("{at: [2, 0, 0], to: [2, 3, 0], block: cobweb}, {at: [3, 0, 0], "
                                "to: [3, 3, 0], block: water}"),
                 1);
    /* Of the rows at 0, 0.39, 0.78, 1.17 and 1.57, the lower three are below the centre. */
    cr_assert_eq(exposure_among("{at: [3, 0, -1], to: [3, 0, 1], block: stone}"), 18.0F / 45);
}

Test(blast, each_ray_starts_with_from_0_7_to_1_3_of_the_power)
{
    const blast_rays rays = {.power = 6, .draw = 7};
    double least = INFINITY;
    double most = 0;
    for (int ray = 0; ray < BLAST_RAYS; ray++) {
        least = lesser(least, blast_ray_strength(&rays, ray));
        most = greater(most, blast_ray_strength(&rays, ray));
    }
    ASSERT_NEAR(least, 4.21, 0.0101);
    ASSERT_NEAR(most, 7.79, 0.0101);
}

Test(blast, breaks_a_block_by_its_resistance)
{
    static const struct {
        const char *block;
        bool breaks;
    } blocks[] = {{"glowstone", true}, {"dirt", true},           {"oak_planks", true},
                  {"cobweb", true},    {"stone", true},          {"water", false},
                  {"obsidian", false}, {"respawn_anchor", false}};
    for (size_t i = 0; i < sizeof blocks / sizeof *blocks; i++) {
        bout *b = duel_in(formatted("blocks: [{at: [0, 0, 0], block: obsidian}, {at: [2, 1, 0], "
                                    "block: %s}, {at: [12, 1, 0], block: glass}]",
                                    blocks[i].block),
                          BOMBER, "at: [50, 0, 0]");
        play(b, "%s", pop);
        cr_assert_str_eq(block_at(b, 2, 1, 0), blocks[i].breaks ? "air" : blocks[i].block);
        cr_assert_str_eq(block_at(b, 12, 1, 0), "glass");
    }
}

Test(blast, hurts_before_the_blocks_go_and_takes_one_random_draw)
{
    bout *b = duel_in(
        "blocks: [{at: [0, 0, 0], block: obsidian}, {at: [2, 0, -3], to: [2, 5, 3], block: glass}]",
        BOMBER, "at: [3.5, 0, 0.5]");
    const world_state *state = pvp_open(b->match).world.state;
    random_stream expected = state->random;
    random_bits(&expected);
    play(b, "%s", pop);
    cr_assert_eq(damage_to(b, "steve"), 1);
    cr_assert_str_eq(block_at(b, 2, 1, 0), "air");
    cr_assert_eq(state->random.state, expected.state);
}

Test(blast, a_crater_is_one_matchs_own_and_a_reset_fills_it)
{
    bout *b = duel(ANCHORER, "at: [0.5, 0, 1.5], health: 500, " BLAST_SET);
    fray_match *before = fray_match_clone(b->match, NULL);
    const char *ground = block_at(b, 0, -1, 0);
    play(b, "%s; wait 20", set_off);
    cr_assert_lt(position_of(b, "steve").y, 0);
    cr_assert_str_eq(terrain_at(&pvp_surroundings(before)->view, 0, -1, 0)->type->name, ground);
    restart(b, 1);
    cr_assert_eq(fray_match_hash(b->match), fray_match_hash(before));
    fray_match_free(before);
}
