/* The well-formed packets here were encoded by the npm package minecraft-protocol. */
#include "wire/client_packet.h"

#include "nbt/hex.h"

#define POSITION_AND_LOOK                                                                          \
    "1e 3ff8000000000000 c000000000000000 4008000000000000 43e10000 42f00000 01"
#define ATTACK "19 02 01 00"
#define INTERACT_AT "19 02 02 00000000 3f800000 00000000 00 00"
#define USE_ON_BLOCK "3f 01 ffffff4000005fff 01 3f000000 3f800000 3f000000 00 00 07"
#define CLICK "11 00 03 0024 00 00 01 0024 00 01 a807 01 01 03 00000005 00"
#define CHAT "08 02 6869 0000000000000001 0000000000000002 00 00 000000 01"
#define SETTINGS "0d 05 656e5f7573 08 00 01 41 00 00 01 00"
#define START_SPRINTING "29 01 01 00"

static bool decodes(protocol_state state, const char *hex, client_packet *packet)
{
    byte_buffer bytes = {0};
    put_hex(&bytes, hex);
    bool valid =
        decode_client_packet(state, (wire_reader){.at = bytes.data, .left = bytes.length}, packet);
    bytes_free(&bytes);
    return valid;
}

static client_packet decoded(const char *hex)
{
    client_packet packet = {0};
    cr_assert(decodes(PROTOCOL_PLAY, hex, &packet), "%s", hex);
    return packet;
}

static bool is_refused(const char *hex)
{
    return !decodes(PROTOCOL_PLAY, hex, &(client_packet){0});
}

Test(client_packet, a_move_has_its_yaw_wrapped_and_its_pitch_clamped)
{
    client_move move = decoded(POSITION_AND_LOOK).move; /* yaw 450, pitch 120 */
    cr_expect(move.has_position && move.has_look && move.place.on_ground);
    cr_expect(move.place.at.x == 1.5 && move.place.at.y == -2 && move.place.at.z == 3);
    cr_expect_eq(move.place.yaw, 90);
    cr_expect_eq(move.place.pitch, 90);
}

Test(client_packet, a_move_to_nan_or_beyond_the_world_border_is_refused)
{
    cr_expect(is_refused("1d 7ff8000000000000 0000000000000000 0000000000000000 00"), "NaN");
    cr_expect(is_refused("1d 0000000000000000 fff0000000000000 0000000000000000 00"), "-inf");
    cr_expect(is_refused("1d 0000000000000000 0000000000000000 4197d78400000000 00"), "1e8");
    cr_expect(is_refused("1f 7fc00000 00000000 00"), "a yaw of NaN");
}

Test(client_packet, a_left_click_on_an_entity_is_an_attack_and_a_right_click_is_not)
{
    cr_expect_eq(decoded(ATTACK).type, CLIENT_ATTACK);
    cr_expect_eq(decoded(ATTACK).target_entity, 2);
    cr_expect_eq(decoded(INTERACT_AT).type, CLIENT_IGNORED);
    cr_expect_eq(decoded("19 02 00 00 00").type, CLIENT_INTERACT);
    cr_expect_eq(decoded("19 02 00 01 00").type, CLIENT_IGNORED, "the same click, in the off hand");
}

Test(client_packet, a_closed_window_is_named)
{
    cr_expect_eq(decoded("12 07").type, CLIENT_CLOSE_WINDOW);
    cr_expect_eq(decoded("12 07").window, 7);
}

Test(client_packet, a_use_on_a_block_names_its_cell_and_face)
{
    client_use use = decoded(USE_ON_BLOCK).use;
    cr_expect(use.cell.x == -3 && use.cell.y == -1 && use.cell.z == 5);
    cr_expect_eq(use.face, 1, "the top");
    cr_expect(use.offhand);
    cr_expect_eq(use.sequence, 7);
}

Test(client_packet, clicks_chat_settings_and_sprinting_keep_what_the_server_needs)
{
    cr_expect_eq(decoded(CLICK).click.slot, 36);
    client_packet chat = decoded(CHAT);
    cr_expect_str_eq(chat.text, "hi");
    cr_expect_eq(decoded(SETTINGS).skin.layers, 0x41);
    cr_expect(decoded(SETTINGS).skin.left_handed);
    cr_expect(decoded(START_SPRINTING).active);
}

Test(client_packet, with_any_byte_missing_or_one_to_spare_is_refused)
{
    const char *packets[] = {POSITION_AND_LOOK, ATTACK,         INTERACT_AT,
                             USE_ON_BLOCK,      CLICK,          CHAT,
                             SETTINGS,          START_SPRINTING};
    for (size_t i = 0; i < sizeof packets / sizeof *packets; i++) {
        byte_buffer bytes = {0};
        put_hex(&bytes, packets[i]);
        size_t whole = bytes.length;
        put_u8(&bytes, 0);
        for (size_t length = 0; length <= whole + 1; length++) {
            wire_reader in = {.at = bytes.data, .left = length};
            bool valid = decode_client_packet(PROTOCOL_PLAY, in, &(client_packet){0});
            cr_expect_eq(valid, length == whole, "%zu bytes of %s", length, packets[i]);
        }
        bytes_free(&bytes);
    }
}

Test(client_packet, a_hotbar_slot_outside_the_hotbar_is_refused)
{
    cr_expect_eq(decoded("34 0008").hotbar_slot, 8);
    cr_expect(is_refused("34 0009"));
    cr_expect(is_refused("34 ffff"));
}

Test(client_packet, an_unknown_id_is_skipped_in_play_but_not_before_login)
{
    cr_expect_eq(decoded("7f 010203").type, CLIENT_IGNORED);
    cr_expect_not(decodes(PROTOCOL_LOGIN, "7f", &(client_packet){0}));
    cr_expect_not(decodes(PROTOCOL_HANDSHAKING, "01", &(client_packet){0}));
}
