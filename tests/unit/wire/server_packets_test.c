/* After each frame's length, the expected bytes are those that the npm package minecraft-protocol
 * gives for the same values. */
#include "nbt/hex.h"
#include "wire/command_packets.h"
#include "wire/entity_packets.h"
#include "wire/player_packets.h"
#include "wire/world_packets.h"

static packet_stream new_stream(void)
{
    return (packet_stream){.compression_threshold = NO_COMPRESSION};
}

Test(server_packet, equipment_carries_wear_and_enchantments)
{
    packet_stream stream = new_stream();
    wire_item sword = {.id = wire_item_id("diamond_sword"),
                       .count = 1,
                       .damage = 7,
                       .enchantment_count = 1,
                       .enchantments = {{wire_enchantment_id("sharpness"), 5}}};
    send_equipment(&stream, 2, EQUIPMENT_MAIN_HAND, &sword);
    expect_hex(&stream.bytes, "0e 64 02 00 01 a807 02 00 03 07 0d 01 21 05");
}

Test(server_packet, an_item_that_the_game_lacks_has_no_id)
{
    cr_assert_eq(wire_item_id("excalibur"), NO_SUCH_ID);
}

Test(server_packet, sneaking_sets_both_the_flag_and_the_pose)
{
    packet_stream stream = new_stream();
    send_stance(&stream, 2, (wire_stance){.sneaking = true});
    send_pose(&stream, 2, POSE_CROUCHING);
    expect_hex(&stream.bytes, "06 61 02 000002 ff 06 61 02 061405 ff");
}

Test(server_packet, a_hurt_names_its_source_one_higher)
{
    packet_stream stream = new_stream();
    send_hurt(&stream, 1, DAMAGE_TYPE_PLAYER_ATTACK, 2);
    expect_hex(&stream.bytes, "06 19 01 22 03 03 00");
}

Test(server_packet, a_sound_is_placed_in_eighths_of_a_block)
{
    packet_stream stream = new_stream();
    send_sound(&stream, (wire_sound){SOUND_ENTITY_PLAYER_ATTACK_CRIT, {1.5, 0, -2}, 1, 1, 9});
    expect_hex(&stream.bytes,
               "20 73 da09 07 0000000c 00000000 fffffff0 3f800000 3f800000 0000000000000009");
}

Test(server_packet, a_spawn_has_its_velocity_before_pitch_and_yaw)
{
    packet_stream stream = new_stream();
    wire_profile notch;
    cr_assert(offline_profile("Notch", &notch));
    send_spawn(&stream, (wire_spawn){2, notch.uuid, ENTITY_TYPE_PLAYER,
                                     .place = {{1.5, 0, -2}, .yaw = 90, .pitch = 45}});
    expect_hex(&stream.bytes, "31 01 02 b50ad385829d3141a2167e7d7539ba7f 9b01"
                              "3ff8000000000000 0000000000000000 c000000000000000 00 204040 00");
}

Test(server_packet, commands_are_a_tree_of_words_and_of_arguments_that_the_server_completes)
{
    packet_stream stream = new_stream();
    command_node nodes[] = {{"a", COMMAND_ROOT, false, false},
                            {"b", 0, false, true},
                            {"c", 1, true, true},
                            {"d", 0, false, true}};
    send_commands(&stream, nodes, 4);
    expect_hex(&stream.bytes, "30 10 05 000101 010202040161 0501030162"
                              "16000163 05 02 14 6d696e6563726166743a61736b5f736572766572"
                              "05000164 00");
}

Test(server_packet, a_potion_goes_by_its_id_or_else_by_its_colour)
{
    packet_stream stream = new_stream();
    wire_item bottle = {wire_item_id("splash_potion"), 1, .has_potion = true,
                        .potion = wire_potion_id("strong_healing"), .potion_color = 0x123456};
    send_thrown_item(&stream, 2, &bottle);
    expect_hex(&stream.bytes, "10 61 02 0807 01 8b0a 0100 31 0119 00 00 00 ff");
    bottle.potion = wire_potion_id("elixir");
    send_thrown_item(&stream, 2, &bottle);
    expect_hex(&stream.bytes, "13 61 02 0807 01 8b0a 0100 31 00 0100123456 00 00 ff");
}

Test(server_packet, a_loaded_crossbow_holds_an_arrow)
{
    packet_stream stream = new_stream();
    send_equipment(&stream, 2, EQUIPMENT_MAIN_HAND,
                   &(wire_item){wire_item_id("crossbow"), 1, .loaded = true});
    expect_hex(&stream.bytes, "0f 64 02 00 01 bb0a 0100 2f 01 01 ff06 0000");
}

Test(server_packet, an_explosion_carries_its_push_and_two_kinds_of_debris)
{
    packet_stream stream = new_stream();
    send_explosion(&stream, (wire_explosion){{1.5, 0, -2},
                                             6,
                                             PARTICLE_EXPLOSION_EMITTER,
                                             SOUND_ENTITY_GENERIC_EXPLODE,
                                             9,
                                             {0, 1, 0}});
    expect_hex(&stream.bytes, "52 24 3ff8000000000000 0000000000000000 c000000000000000 40c00000"
                              "00000009 01 0000000000000000 3ff0000000000000 0000000000000000"
                              "16 9d05 02 39 3f000000 3f800000 01 3c 3f800000 3f800000 01");
}

Test(server_packet, blocks_are_grouped_by_section_and_one_cell_keeps_its_order)
{
    packet_stream stream = new_stream();
    send_blocks(&stream, (wire_block[]){{{-1, -2, 33}, 1}, {{0, 0, 0}, 9}, {{-1, -2, 33}, 0}}, 3);
    expect_hex(&stream.bytes, "0e 52 fffffc00002fffff 02 9e3e 9e1e 0a 08 0000000000000000 09");
}

Test(server_packet, a_sprint_is_a_modifier_of_the_walking_speed)
{
    packet_stream stream = new_stream();
    send_movement_speed(&stream, 1, 0.125, true);
    expect_hex(&stream.bytes, "2b 8101 01 01 16 3fc0000000000000 01"
                              "13 6d696e6563726166743a737072696e74696e67 3fd3333340000000 02");
}
