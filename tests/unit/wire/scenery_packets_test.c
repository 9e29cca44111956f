/* Windows, bars, mobs and displays. After each frame's length, the expected bytes are those that
 * the npm package minecraft-protocol gives for the same values. */
#include "nbt/hex.h"
#include "wire/chunk.h"
#include "wire/display_packets.h"
#include "wire/hud_packets.h"
#include "wire/mob_packets.h"
#include "wire/player_packets.h"
#include "wire/tables.h"
#include "wire/window_packets.h"
#include "wire/world_packets.h"

#define RED(words) TEXT_OF(TEXT_RED, words)
#define PLAIN_STREAM                                                                               \
    {                                                                                              \
        .compression_threshold = NO_COMPRESSION                                                    \
    }

/* Its length fits in one byte. */
static void drop_spawn(packet_stream *stream)
{
    bytes_drop(&stream->bytes, 1 + (size_t)stream->bytes.data[0]);
}

Test(scenery_packet, a_chest_opens_by_its_rows_and_closes)
{
    packet_stream stream = PLAIN_STREAM;
    send_chest_opening(&stream, 3, 6, RED("a"));
    send_window_closing(&stream, 3);
    expect_hex(&stream.bytes, "1c 3903050a08000474657874000161080005636f6c6f72000372656400"
                              "02 1103");
}

Test(scenery_packet, an_item_has_an_upright_name_lines_of_lore_and_a_glint)
{
    packet_stream stream = PLAIN_STREAM;
    wire_item stone = {wire_item_id("stone"), 1, .name = RED("a"), .lore = RED("b\nc"),
                       .glints = true};
    send_window_slot(&stream, 3, 1, 4, &stone);
    expect_hex(&stream.bytes,
               "77 140301000401010300060a08000474657874000161080005636f6c6f720003726564"
               "0100066974616c696300000b020a08000474657874000162080005636f6c6f72000372"
               "65640100066974616c696300000a08000474657874000163080005636f6c6f72000372"
               "65640100066974616c696300001501");
}

Test(scenery_packet, armour_can_be_stacked_trimmed_and_stripped_of_its_figures)
{
    packet_stream stream = PLAIN_STREAM;
    wire_item helmets = {wire_item_id("iron_helmet"),
                         2,
                         .tooltip = TOOLTIP_WITHOUT_STATS,
                         .has_trim = true,
                         .trim_material = wire_trim_material_id("gold"),
                         .trim_pattern = wire_trim_pattern_id("vex")};
    send_window_slot(&stream, 3, 1, 4, &helmets);
    expect_hex(&stream.bytes, "14 140301000402c60703000102120002103136050f");
}

Test(scenery_packet, a_horn_names_its_instrument)
{
    packet_stream stream = PLAIN_STREAM;
    wire_item horn = {wire_item_id("goat_horn"), 1, .has_instrument = true,
                      .instrument = wire_instrument_id("sing_goat_horn")};
    send_window_slot(&stream, 3, 1, 4, &horn);
    expect_hex(&stream.bytes, "0d 140301000401c80a01003b0107");
}

Test(scenery_packet, a_title_comes_after_its_times_and_clears_the_last_subtitle)
{
    packet_stream stream = PLAIN_STREAM;
    send_title(&stream, (wire_title){RED("a"), NULL, 1, 2, 3});
    expect_hex(&stream.bytes, "0d 71000000010000000200000003"
                              "0c 6e0a08000474657874000000"
                              "1a 700a08000474657874000161080005636f6c6f72000372656400");
}

Test(scenery_packet, bars_are_never_overfull_or_below_empty)
{
    packet_stream stream = PLAIN_STREAM;
    send_experience(&stream, 7, 1.5F);
    send_boss_bar(&stream, 2, RED("a"), BAR_PURPLE, 0.5F);
    send_boss_bar_progress(&stream, 2, -1);
    expect_hex(&stream.bytes,
               "07 653f8000000700"
               "32 0900000000000080008000000000000002000a08000474657874000161080005636f"
               "6c6f720003726564003f000000050000"
               "16 09000000000000800080000000000000020200000000");
}

Test(scenery_packet, a_sidebar_sends_only_the_lines_that_change)
{
    packet_stream stream = PLAIN_STREAM;
    wire_sidebar sidebar = {0};
    sidebar_show(&sidebar, &stream, RED("a"), RED("b"));
    expect_hex(&stream.bytes,
               "26 680773696465626172000a08000474657874000161080005636f6c6f720003726564"
               "00000100"
               "0a 60010773696465626172"
               "27 6c016107736964656261720f010a08000474657874000162080005636f6c6f720003"
               "7265640000");
    sidebar_show(&sidebar, &stream, RED("a"), RED("b\nc"));
    expect_hex(&stream.bytes,
               "27 6c016207736964656261720e010a08000474657874000163080005636f6c6f720003"
               "7265640000");
    sidebar_show(&sidebar, &stream, RED("a"), RED("b"));
    sidebar_show(&sidebar, &stream, RED("a"), RED("b"));
    expect_hex(&stream.bytes, "0c 4d0162010773696465626172");
}

Test(scenery_packet, a_spectator_is_listed_as_one_and_can_be_held_in_the_air)
{
    packet_stream stream = PLAIN_STREAM;
    send_game_mode(&stream, numbered_uuid(2), GAME_MODE_SPECTATOR);
    send_flight(&stream, (wire_flight){0});
    expect_hex(&stream.bytes, "14 4404010000000000008000800000000000000203"
                              "06 260340400000"
                              "0a 3e03000000003dcccccd");
}

Test(scenery_packet, each_kind_of_mob_gets_the_fields_that_it_has_at_its_own_indices)
{
    packet_stream stream = PLAIN_STREAM;
    send_mob(&stream, 2, (wire_mob){ENTITY_TYPE_ZOMBIE, .baby = true, .size = 3}, (wire_place){0});
    drop_spawn(&stream);
    expect_hex(&stream.bytes, "06 6102100801ff");
    send_mob(&stream, 2, (wire_mob){ENTITY_TYPE_PIGLIN, .baby = true}, (wire_place){0});
    drop_spawn(&stream);
    expect_hex(&stream.bytes, "06 6102110801ff"
                              "06 6102100801ff");
    send_mob(&stream, 2, (wire_mob){ENTITY_TYPE_SLIME, .size = 3}, (wire_place){0});
    drop_spawn(&stream);
    expect_hex(&stream.bytes, "06 6102100103ff");
}

Test(scenery_packet, a_name_tag_shows_from_afar_until_it_is_taken_away)
{
    packet_stream stream = PLAIN_STREAM;
    send_name_tag(&stream, 2, RED("a"));
    send_name_tag(&stream, 2, NULL);
    expect_hex(&stream.bytes,
               "22 61020206010a08000474657874000161080005636f6c6f72000372656400030801ff"
               "09 6102020600030800ff");
}

Test(scenery_packet, a_display_is_placed_lit_and_filled)
{
    packet_stream stream = PLAIN_STREAM;
    send_display(&stream, 2, ENTITY_TYPE_TEXT_DISPLAY, (wire_place){0},
                 (wire_display){.offset = {0, 1, 0}, .faces_viewer = true, .glide_ticks = 5});
    drop_spawn(&stream);
    expect_hex(&stream.bytes,
               "2b 61020b23000000003f800000000000000c233f8000003f8000003f8000000f00030a"
               "01051001f081c007ff");
    send_display_text(&stream, 2, RED("a"), BACKDROP_NONE);
    send_display_block(&stream, 2, 1);
    expect_hex(&stream.bytes,
               "28 610217050a08000474657874000161080005636f6c6f720003726564001801904e19"
               "01001b0001ff"
               "06 6102170e01ff");
}

Test(scenery_packet, dust_has_a_colour_and_a_size)
{
    packet_stream stream = PLAIN_STREAM;
    send_particles(&stream, (wire_particles){PARTICLE_DUST, .count = 1, .color = 0x123456});
    expect_hex(&stream.bytes,
               "38 2e000000000000000000000000000000000000000000000000000000000000000000"
               "000000000000000000000000010eff1234563f800000");
}

Test(scenery_packet, a_chunk_is_unloaded_by_z_and_then_x)
{
    packet_stream stream = PLAIN_STREAM;
    send_chunk_removal(&stream, 1, -2);
    expect_hex(&stream.bytes, "09 25fffffffe00000001");
}

Test(scenery_packet, a_pickup_names_the_item_before_its_collector)
{
    packet_stream stream = PLAIN_STREAM;
    send_pickup(&stream, 2, 1, 3);
    expect_hex(&stream.bytes, "04 7a020103");
}

Test(scenery_packet, every_item_and_sound_is_found_by_its_name)
{
    int misses = 0;
    for (int i = 0; wire_item_names[i]; i++)
        misses += wire_item_id(wire_item_names[i]) != i;
    for (int i = 0; wire_sound_names[i]; i++)
        misses += wire_sound_id(wire_sound_names[i]) != i + 1;
    cr_expect_eq(misses, 0);
    cr_expect(wire_item_id("") == NO_SUCH_ID && wire_item_id("zzz") == NO_SUCH_ID);
}

Test(scenery_packet, names_give_the_ids_that_are_sent)
{
    cr_expect_eq(wire_sound_id("entity.player.hurt"), SOUND_ENTITY_PLAYER_HURT);
    cr_expect(is_mob_type(wire_entity_id("zombie")));
    cr_expect_not(is_mob_type(wire_entity_id("arrow")));
    cr_expect_not(is_mob_type(wire_entity_id("unicorn")));
}
