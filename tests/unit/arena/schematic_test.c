#include "arena/files.h"
#include "arena/old_blocks.h"
#include "arena/schematic.h"
#include "content/loading.h"
#include "nbt/hex.h"
#include "pvp/host.h"

#include <unistd.h>

#define PALETTE(...) .palette = ((const char *[]){__VA_ARGS__, NULL})

static fray_scenario *loaded;
static char warnings[8192];
static int warning_count;

static void finish(void)
{
    fray_scenario_free(loaded);
    yard_close();
}

TestSuite(schematic, .init = yard_open, .fini = finish);

static void keep(const fray_error *warning, void *context)
{
    (void)context;
    size_t used = strlen(warnings);
    snprintf(warnings + used, sizeof warnings - used, "%s\n", warning->message);
    warning_count++;
}

static const pvp_setup *load(const char *file, int seats)
{
    fray_error error;
    fray_scenario_free(loaded);
    loaded = arena_try(yard_content, yard_path(file), seats, (warning_sink){keep, NULL}, &error);
    cr_assert_not_null(loaded, "%s", error.message);
    return pvp_setup_of(loaded);
}

static void expect_refused(const char *file, const char *wanted)
{
    fray_error error;
    cr_assert_null(arena_try(yard_content, yard_path(file), 1, (warning_sink){0}, &error), "%s",
                   wanted);
    assert_error(&error, wanted);
}

static block_state state_of(const char *text)
{
    block_state state = AIR;
    cr_assert(read_block_state(&(reader){0}, NULL, &(node){NODE_SCALAR, .text = text}, &state));
    return state;
}

static void expect_block(const pvp_setup *setup, cell at, const char *text)
{
    cr_expect_eq(terrain_in(&setup->world.terrain, at)->state, state_of(text), "%s", text);
}

static void expect_spawn(const pvp_setup *setup, int seat, vec3 feet)
{
    vec3 found = setup->spawns[seat];
    cr_expect_lt(vec3_distance(found, feet), 1e-6, "seat %d is at %g %g %g", seat, found.x, found.y,
                 found.z);
}

/* ---- Blocks ---- */

static int floor_with_one_stair(cell at)
{
    return cells_match(at, (cell){3, 1, 2}) ? 2 : at.y == 0;
}

Test(schematic, versions_2_and_3_give_each_block_its_place_and_properties)
{
    for (int version = 2; version <= 3; version++) {
        yard_draw("a.schem",
                  (drawing){version, .size = {5, 2, 7}, .number_at = floor_with_one_stair,
                            PALETTE("minecraft:air", "minecraft:stone",
                                    "minecraft:oak_stairs[facing=east,half=top]")});
        const pvp_setup *setup = load("a.schem", 2);
        expect_block(setup, (cell){3, 1, 2}, "oak_stairs[facing=east,half=top]");
        expect_block(setup, (cell){2, 1, 3}, "air");
        expect_block(setup, (cell){4, 0, 6}, "stone");
        expect_block(setup, (cell){6, 0, 4}, "air");
    }
    cr_expect_eq(warning_count, 0);
}

static int own_number(cell at)
{
    return at.z * 20 + at.x;
}

Test(schematic, a_palette_of_over_127_entries_takes_two_bytes_a_block)
{
    const char *palette[301] = {0};
    for (int i = 0; i < 300; i++)
        palette[i] = block_types[i].name;
    yard_draw("a.schem",
              (drawing){.size = {20, 1, 15}, .palette = palette, .number_at = own_number});
    expect_block(load("a.schem", 1), (cell){19, 0, 14}, block_types[299].name);
}

Test(schematic, renamed_blocks_are_mapped)
{
    static const struct {
        int data_version;
        const char *was, *is;
    } cases[] = {
        {3465, "minecraft:grass", "short_grass"},
        {2586, "minecraft:grass_path", "dirt_path"},
        {4189, "minecraft:chain[axis=x,waterlogged=false]", "iron_chain[axis=x]"},
        {1631, "minecraft:sign[rotation=3]", "oak_sign[rotation=3]"},
        {1631, "minecraft:wall_sign[facing=east]", "oak_wall_sign[facing=east]"},
        {1631, "minecraft:stone_slab[type=top]", "smooth_stone_slab[type=top]"},
        {1976, "minecraft:stone_slab[type=top]", "stone_slab[type=top]"},
        {2230, "minecraft:cobblestone_wall[east=true,up=false,west=false]",
         "cobblestone_wall[east=low,up=false]"},
        {2586, "minecraft:cauldron[level=2]", "water_cauldron[level=2]"},
        {2586, "minecraft:cauldron[level=0]", "cauldron"},
        {3465, "minecraft:cave_air", "air"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        block_state state = AIR;
        cr_expect_eq(match_old_block(cases[i].was, cases[i].data_version, &state), MATCH_EXACT,
                     "%s", cases[i].was);
        cr_expect_eq(state, state_of(cases[i].is), "%s", cases[i].was);
    }
}

Test(schematic, unknown_blocks_and_properties_are_named_in_one_warning_each)
{
    yard_draw("a.schem", (drawing){.size = {4, 1, 1},
                                   .number_at = own_number,
                                   PALETTE("mod:marble[a=1]", "mod:marble[a=2]",
                                           "oak_log[mossy=true,axis=x]", "\x1b[2J", "mod:unused")});
    const pvp_setup *setup = load("a.schem", 1);
    expect_block(setup, (cell){0, 0, 0}, "stone");
    expect_block(setup, (cell){2, 0, 0}, "oak_log[axis=x]");
    cr_expect_str_eq(warnings,
                     "there is no block 'mod:marble', so stone takes its place\n"
                     "'oak_log' was saved with properties that it does not have, and loses them\n"
                     "there is no block '?', so stone takes its place\n");
}

Test(schematic, past_twenty_unknown_blocks_the_rest_are_counted)
{
    char names[25][24];
    const char *palette[26] = {0};
    for (int i = 0; i < 25; i++) {
        snprintf(names[i], sizeof names[i], "mod:b%d", i);
        palette[i] = names[i];
    }
    yard_draw("a.schem",
              (drawing){.size = {25, 1, 1}, .palette = palette, .number_at = own_number});
    load("a.schem", 1);
    cr_expect_eq(warning_count, 21);
    cr_expect_not_null(strstr(warnings, "and 5 more"));
}

/* ---- Refusals ---- */

static void pack_hex(const char *file, const char *hex)
{
    byte_buffer bytes = {0};
    put_hex(&bytes, hex);
    yard_pack(file, bytes.data, bytes.length);
    bytes_free(&bytes);
}

Test(schematic, other_formats_are_refused_with_how_to_convert_them)
{
    pack_hex("old.schematic", "0a 0000 07 0006 426c6f636b73 00000001 01 00"); /* Blocks */
    expect_refused("old.schematic",
                   "legacy MCEdit format, from before Minecraft 1.13: //schem load");
    pack_hex("b.litematic", "0a 0000 0a 0007 526567696f6e73 00 00"); /* Regions */
    expect_refused("b.litematic", "Litematica");
    yard_draw("v1.schem", (drawing){1, .size = {1, 1, 1}, PALETTE("stone")});
    expect_refused("v1.schem", "version 1, and not 2 or 3");
}

Test(schematic, damaged_files_are_refused_with_the_cause)
{
    expect_refused("absent.schem", "cannot read the file");
    yard_write("a.schem", "spawns: []");
    expect_refused("a.schem", "it does not start as NBT does");
    yard_draw_floor("a.schem", 9);
    cr_assert_eq(truncate(yard_path("a.schem"), 60), 0);
    expect_refused("a.schem", "it ends too soon");
    for (int spare = -1; spare <= 1; spare += 2) {
        yard_draw("a.schem", (drawing){.size = {3, 1, 3}, PALETTE("stone"), .spare_bytes = spare});
        expect_refused("a.schem", "its blocks do not match its size");
    }
    yard_draw("a.schem", (drawing){.size = {3, 1, 1}, PALETTE("stone"), .number_at = own_number});
    expect_refused("a.schem", "a block that is not in its palette");
    yard_draw("a.schem", (drawing){.size = {3, 3, 3}, PALETTE("air")});
    expect_refused("a.schem", "nowhere to stand");
}

Test(schematic, sizes_past_the_limits_are_refused)
{
    const cell sizes[] = {{513, 1, 1}, {1, 385, 1}, {512, 33, 512}, {65535, 65535, 65535}};
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        yard_draw("a.schem", (drawing){.size = sizes[i], PALETTE("stone")});
        expect_refused("a.schem", "a schematic may be 512 x 384 x 512, and 8388608 in all");
    }
    void *zeros = calloc(1, usual_schematic_limits.bytes + 1);
    yard_pack("a.schem", zeros, usual_schematic_limits.bytes + 1);
    free(zeros);
    expect_refused("a.schem", "at most 33554432 bytes");
}

Test(schematic, an_owner_can_move_the_limits_on_bytes_blocks_and_nesting)
{
    /* 1,600 blocks of a byte each. In version 3, a palette's numbers lie five levels down. */
    yard_draw_floor("a.schem", 40);
    const struct {
        schematic_limits limits;
        const char *refusal;
    } cases[] = {
        {{2000, 1600, 5}, NULL},
        {{1600, 1600, 5}, "at most 1600 bytes, packed or unpacked (limits.schematic-bytes)"},
        {{2000, 1599, 5}, "1599 in all (limits.schematic-blocks)"},
        {{2000, 1600, 4}, "nested more than 4 deep (limits.nbt-depth)"},
    };
    region memory = {0};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        fray_error error;
        const fray_content *within =
            arena_content_within(&(reader){.memory = &memory}, yard_content, cases[i].limits);
        fray_scenario *made = arena_try(within, yard_path("a.schem"), 1, (warning_sink){0}, &error);
        cr_assert_eq(made == NULL, cases[i].refusal != NULL, "case %zu", i);
        if (!made)
            assert_error(&error, cases[i].refusal);
        fray_scenario_free(made);
    }
    region_free(&memory);
}

/* ---- The file beside it ---- */

Test(schematic, the_yaml_beside_it_gives_its_place_spawns_ground_and_more_blocks)
{
    yard_draw_floor("a.schem", 9);
    yard_write("a.yml", "at: [100, 63, -20]\nspawns: [[101.5, 64, -18.5], [107.5, 64, -12.5]]\n"
                        "yaw: 90\nground: sand\nblocks: [{at: [104, 64, -16], block: glass}]\n");
    for (int named = 0; named < 2; named++) {
        const pvp_setup *setup = load(named ? "a.yml" : "a.schem", 2);
        expect_spawn(setup, 0, (vec3){101.5, 64, -18.5});
        expect_spawn(setup, 1, (vec3){107.5, 64, -12.5});
        expect_block(setup, (cell){108, 63, -12}, "stone");
        expect_block(setup, (cell){104, 64, -16}, "glass");
        expect_block(setup, (cell){104, -1, -16}, "sand");
        cr_expect_eq(setup->stage.yaw, 90);
    }
}

Test(schematic, faults_in_the_yaml_are_named_at_their_line)
{
    static const char *const cases[][2] = {
        {"spawns:\n- [1, 1, 1]\n- [4.5, 0, 4.5]", "3:3: this spawn is inside a block"},
        {"spawns: [[40, 1, 1]]", "the blocks run from [0, 0, 0] to [8, 0, 8]"},
        {"modes: [sword, pot]", "1:16: unknown mode 'pot'"},
        {"modes: []", "list a mode"},
        {"spawn: [1, 1, 1]", "did you mean 'spawns'?"},
        {"at: [0.5, 0, 0]", "whole numbers"},
        {"at: [999999, 0, 0]", "outside the world"},
    };
    yard_draw_floor("a.schem", 9);
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        yard_write("a.yml", cases[i][0]);
        expect_refused("a.schem", cases[i][1]);
    }
}

/* ---- Finding spawns ---- */

static int hall(cell at)
{
    return at.y == 0 || at.y == 6 || at.x == 0 || at.x == 20 || at.z == 0 || at.z == 20;
}

Test(schematic, without_spawns_fighters_start_twelve_apart_in_a_hall_and_not_on_its_roof)
{
    yard_draw("a.schem",
              (drawing){.size = {21, 7, 21}, PALETTE("air", "stone"), .number_at = hall});
    const pvp_setup *setup = load("a.schem", ARENA_SEATS);
    expect_spawn(setup, 0, (vec3){10.5, 1, 4.5});
    expect_spawn(setup, 1, (vec3){10.5, 1, 16.5});
    expect_spawn(setup, 2, (vec3){6.5, 1, 15.5});
    expect_spawn(setup, 3, (vec3){14.5, 1, 15.5});
}

Test(schematic, the_floor_that_the_builder_stood_on_is_preferred)
{
    for (int version = 2; version <= 3; version++) {
        yard_draw("a.schem", (drawing){version, .size = {21, 7, 21}, PALETTE("air", "stone"),
                                       .number_at = hall, .origin = &(cell){3, 7, 3}});
        expect_spawn(load("a.schem", 2), 0, (vec3){10.5, 7, 4.5});
    }
}

static int pit_in_a_lawn(cell at)
{
    return at.y == 0 || (int)greater(abs(at.x - 20), abs(at.z - 20)) == 11;
}

Test(schematic, a_walled_pit_is_preferred_to_the_wider_lawn_round_it)
{
    yard_draw("a.schem",
              (drawing){.size = {41, 4, 41}, PALETTE("air", "stone"), .number_at = pit_in_a_lawn});
    expect_spawn(load("a.schem", 2), 0, (vec3){20.5, 1, 14.5});
}

static int bridge_with_lava(cell at)
{
    return at.y == 0 ? 1 : 2 * (abs(at.x - 15) == 6);
}

Test(schematic, spawns_follow_a_long_floor_and_keep_out_of_lava)
{
    yard_draw("a.schem", (drawing){.size = {31, 2, 5},
                                   PALETTE("air", "stone_slab", "lava"),
                                   .number_at = bridge_with_lava});
    const pvp_setup *setup = load("a.schem", ARENA_SEATS);
    for (int seat = 0; seat < ARENA_SEATS; seat++) {
        cr_expect_eq(setup->spawns[seat].y, 0.5);
        cr_expect_lt(fabs(setup->spawns[seat].x - 15.5), 5);
    }
    cr_expect_geq(setup->spawns[1].x - setup->spawns[0].x, 6);
}

/* ---- The catalogue ---- */

static const bot_mode *mode_named(const char *name)
{
    if (!loaded)
        loaded = arena_try(yard_content, "flat", 1, (warning_sink){0}, NULL);
    const bot_content *bots = &pvp_setup_of(loaded)->content.bots;
    return &bots->modes.items[TABLE_FIND(bots->modes, name)];
}

static void expect_names(const arena_catalogue *catalogue, const char *wanted)
{
    char names[1024] = "";
    for (size_t i = 0; i < catalogue->arenas.count; i++)
        snprintf(names + strlen(names), sizeof names - strlen(names), " %s",
                 catalogue->arenas.items[i].name);
    cr_expect_str_eq(names + 1, wanted);
}

Test(schematic, with_no_folder_the_catalogue_has_the_built_in_arenas_and_one_for_each_mode)
{
    arena_catalogue all;
    cr_assert(arena_catalogue_load(&all, yard_content, yard_path("absent"), NULL));
    expect_names(&all, "colosseum grove dunes flat ring courtyard");
    cr_expect_eq(all.warnings.count, 0);
    cr_expect_str_eq(all.lobby->text, "lobby");
    cr_expect_str_eq(arena_catalogue_choice(&all, mode_named("sword"))->name, "colosseum");
    cr_expect_str_eq(arena_catalogue_choice(&all, mode_named("uhc"))->name, "grove");
    cr_expect_str_eq(arena_catalogue_choice(&all, mode_named("crystal_pvp"))->name, "dunes");
    arena_catalogue_free(&all);
}

Test(schematic, an_owner_drops_files_in_as_arenas_and_the_lobby_with_their_allowed_modes)
{
    yard_draw_floor("Sky Ring.SCHEM", 15);
    yard_write("Sky Ring.yaml", "modes: [Pot-PvP, UHC]");
    yard_draw_floor("lobby.schem", 1);
    yard_draw_floor("grove.schem", 15);
    yard_write("plain.yml", "{ground: sand, modes: boxing}");
    yard_write("notes.txt", "not an arena");
    arena_catalogue all;
    cr_assert(arena_catalogue_load(&all, yard_content, yard_folder, NULL));
    expect_names(&all, "colosseum grove dunes flat ring courtyard sky_ring plain");
    cr_expect_eq(all.warnings.count, 0);
    cr_expect_str_eq(all.lobby->text, yard_path("lobby.schem"));
    cr_expect_str_eq(all.arenas.items[1].source->text, yard_path("grove.schem"));
    const arena_listing *sky = &all.arenas.items[6];
    cr_expect(arena_listing_allows(sky, mode_named("pot_pvp")));
    cr_expect_not(arena_listing_allows(sky, mode_named("sword")));
    cr_expect_eq(arena_catalogue_choice(&all, mode_named("uhc")), sky);
    cr_expect_str_eq(arena_catalogue_choice(&all, mode_named("boxing"))->name, "plain");
    fray_scenario *hosted =
        pvp_host_scenario(yard_content, &(pvp_venue){sky->source, .seats = ARENA_SEATS}, NULL);
    cr_expect_not_null(hosted);
    fray_scenario_free(hosted);
    arena_catalogue_free(&all);
}

Test(schematic, a_bad_file_is_left_out_of_the_catalogue_with_a_warning)
{
    yard_write("a.schem", "broken");
    yard_draw_floor("b.schem", 1);
    yard_draw("c d.schem", (drawing){.size = {9, 1, 9}, PALETTE("mod:marble")});
    yard_draw_floor("c-d.schem", 9);
    yard_draw_floor("~.schem", 9);
    arena_catalogue all;
    cr_assert(arena_catalogue_load(&all, yard_content, yard_folder, NULL));
    expect_names(&all, "colosseum grove dunes flat ring courtyard c_d");
    cr_assert_eq(all.warnings.count, 5);
    cr_expect_str_eq(all.warnings.items[1].file, yard_path("b.schem"));
    const char *const wanted[] = {"left out: not a schematic", "needs 4 'spawns'", "'mod:marble'",
                                  "already the arena 'c_d'", "name the file"};
    for (int i = 0; i < 5; i++)
        assert_error(&all.warnings.items[i], wanted[i]);
    arena_catalogue_free(&all);
}
