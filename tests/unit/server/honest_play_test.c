/* The referee never corrects an honest player at 200 ms, nor takes a hit from them. */
#include <criterion/criterion.h>
#include <stdlib.h>

#include "server/far_client.h"

#define STRAIGHT_IN "rounds: {lobby: false, countdown-seconds: 0, first-to: 0}\n"
#define UNRECORDED "replays: {enabled: false}\n"

static const line_quality poor_line = {.round_trip_ms = 200, .jitter_ms = 60, .stall_ms = 400};

/* Longer trials set FRAY_HONEST_SEEDS. */
static int seed_count(void)
{
    const char *asked = getenv("FRAY_HONEST_SEEDS");
    return asked ? (int)strtol(asked, NULL, 10) : 1;
}

static const char *foul_in(const test_arena *a)
{
    const char *line = host_logged(&a->host, "(fetched back)");
    return line ? line : host_logged(&a->host, "(counted as a miss)");
}

static void play_a_minute(test_arena *a, far_client *players, int count, uint64_t seed)
{
    for (int tick = 0; tick < 60 * FRAY_TICKS_PER_SECOND; tick++) {
        for (int i = 0; i < count; i++)
            far_tick(&players[i]);
        run_ticks(&a->host, 1);
    }
    cr_expect_null(foul_in(a), "seed %d: %s", (int)seed, foul_in(a));
    for (int i = 0; i < count; i++) {
        cr_expect(session_is_open(players[i].near_end->link));
        far_free(&players[i]);
    }
}

/* Returns the tally of the first seed. */
static far_tally fight_bot(const char *config, const char *overrides)
{
    far_client far = {0};
    for (uint64_t seed = (uint64_t)seed_count(); seed > 0; seed--) {
        test_arena a;
        hall_join(&a, config, overrides);
        far_open(&far, &a.client, poor_line, seed);
        arena_command(&a, "bot spawn expert");
        play_a_minute(&a, &far, 1, seed);
        arena_close(&a);
    }
    return far.tally;
}

#define IN_MODE(mode) STRAIGHT_IN UNRECORDED "bot: {mode: " mode "}"

Test(honest_play, through_knockback_and_trading_hits)
{
    far_tally felt = fight_bot(IN_MODE("BOXING"), "");
    cr_expect_geq(felt.knockbacks, 10);
    cr_expect_geq(felt.attacks, 5);
}

Test(honest_play, through_water_lava_and_webs)
{
    far_tally felt = fight_bot(IN_MODE("UHC"), "");
    cr_expect_gt(felt.ticks_in_water, 0);
    cr_expect_gt(felt.ticks_in_webs, 0);
}

Test(honest_play, through_blasts_craters_and_pearls)
{
    /* The usual kit's Blast Protection would stop every push. */
    far_tally felt =
        fight_bot(IN_MODE("CRYSTAL_PVP"),
                  "pvp: {modes: {crystal_pvp: {kit: {armor: [netherite_chestplate]}}}}");
    cr_expect_geq(felt.blasts, 3);
    cr_expect_geq(felt.teleports, 5);
}

Test(honest_play, through_wind_charges_and_smashes)
{
    cr_expect_geq(fight_bot(IN_MODE("MACE_PVP"), "").blasts, 5);
}

#define EVERYTHING                                                                                 \
    "modes: {sword: {house-rules: {harmless: true}, kit: {"                                        \
    "hand: {item: diamond_sword, enchantments: {knockback: 2}}, inventory: ["                      \
    "{item: wind_charge, count: 64}, {item: ender_pearl, count: 16}, water_bucket,"                \
    "{item: obsidian, count: 64}, {item: cobweb, count: 4},"                                       \
    "{item: splash_potion, potion: strong_swiftness}, {item: splash_potion, potion: slowness},"    \
    "{item: wind_charge, count: 64}]}}}"

#define RINK                                                                                       \
    "arenas: {rink: {ground: air, spawns: [[0.5, 0, -3.5], [0.5, 0, 4.5]], blocks: ["              \
    "{at: [-12, -2, -12], to: [12, 12, 12], block: bedrock},"                                      \
    "{at: [-11, 0, -11], to: [11, 11, 11], block: air},"                                           \
    "{at: [-11, -1, -11], to: [-1, -1, 11], block: blue_ice},"                                     \
    "{at: [1, -1, -11], to: [4, -1, 11], block: slime_block},"                                     \
    "{at: [5, -1, -11], to: [6, -1, 11], block: soul_sand},"                                       \
    "{at: [-6, 0, 0], to: [6, 0, 0], block: oak_stairs},"                                          \
    "{at: [-6, 0, 7], to: [6, 0, 7], block: oak_fence},"                                           \
    "{at: [-9, 2, -9], to: [-4, 2, -4], block: stone},"                                            \
    "{at: [-11, 0, 11], to: [11, 8, 11], block: ladder}]}}"

Test(honest_play, on_ice_slime_stairs_and_ladders_with_speed_and_slowness)
{
    far_tally felt = fight_bot(STRAIGHT_IN UNRECORDED "server: {arena: rink}",
                               "pvp: {" EVERYTHING ", " RINK "}");
    cr_expect_geq(felt.speed_changes, 2);
}

Test(honest_play, in_a_duel_with_both_far_off)
{
    for (uint64_t seed = (uint64_t)seed_count(); seed > 0; seed--) {
        test_arena a;
        hall_join(&a, STRAIGHT_IN UNRECORDED, "pvp: {" EVERYTHING "}");
        virtual_client sam = client_join(&a.host, "sam");
        far_client players[2];
        far_open(&players[0], &a.client, poor_line, seed);
        far_open(&players[1], &sam, poor_line, ~seed);
        arena_command(&a, "duel sam");
        client_command(&sam, "duel accept");
        cr_assert(arena_bout(&a)->is_duel);
        play_a_minute(&a, players, 2, seed);
        cr_expect_gt(players[0].tally.attacks + players[1].tally.attacks, 0);
        client_free(&sam);
        arena_close(&a);
    }
}
