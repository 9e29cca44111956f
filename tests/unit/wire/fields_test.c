#include <string.h>

#include "nbt/hex.h"
#include "wire/profile.h"
#include "wire/reader.h"
#include "wire/writer.h"

static wire_reader reader_of(const char *bytes)
{
    return (wire_reader){.at = (const uint8_t *)bytes, .left = strlen(bytes)};
}

Test(varint, takes_seven_bits_a_byte_with_the_lowest_first)
{
    static const struct {
        int32_t value;
        const char *hex;
    } cases[] = {
        {0, "00"},
        {127, "7f"},
        {128, "8001"},
        {25565, "ddc701"},
        {-1, "ffffffff0f"},
        {INT32_MAX, "ffffffff07"},
        {INT32_MIN, "8080808008"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        byte_buffer out = {0};
        put_varint(&out, cases[i].value);
        wire_reader in = {.at = out.data, .left = out.length};
        cr_expect_eq(take_varint(&in), cases[i].value);
        cr_expect(reader_finished(&in));
        expect_hex(&out, cases[i].hex);
    }
}

Test(varint, is_refused_when_it_is_cut_short_or_runs_to_a_sixth_byte)
{
    wire_reader cut = reader_of("\x81");
    wire_reader endless = reader_of("\x81\x81\x81\x81\x81\x01");
    cr_expect_eq(take_varint(&cut), 0);
    cr_expect_eq(take_varint(&endless), 0);
    cr_expect(cut.failed && endless.failed);
}

Test(cell, packs_x_then_z_then_y_with_their_signs)
{
    byte_buffer out = {0};
    put_cell(&out, (wire_cell){-3, -1, 5});
    expect_hex(&out, "ffffff4000005fff");
}

Test(angle, is_in_256ths_of_a_turn_however_many_turns_it_has_made)
{
    byte_buffer out = {0};
    put_angle(&out, 90);
    put_angle(&out, -90);
    put_angle(&out, 720 + 45);
    expect_hex(&out, "40 c0 20");
}

Test(velocity, is_one_byte_at_rest_and_six_for_knockback)
{
    byte_buffer out = {0};
    put_velocity(&out, (fray_vec3){0});
    put_velocity(&out, (fray_vec3){0.4, 0.4, 0});
    expect_hex(&out, "00 c1cc7fff6662");
}

Test(velocity, above_three_blocks_a_tick_continues_its_scale_in_a_varint)
{
    byte_buffer out = {0};
    put_velocity(&out, (fray_vec3){-5, -5, -5}); /* each axis is step 0; 5 is 1 + (1 << 2) */
    expect_hex(&out, "05 00 00000000 01");
}

static bool string_is_accepted(const char *bytes, size_t length, int max_characters)
{
    byte_buffer field = {0};
    put_varint(&field, (int32_t)length);
    put_bytes(&field, bytes, length);
    wire_reader in = {.at = field.data, .left = field.length};
    char text[64];
    take_string(&in, text, max_characters);
    bytes_free(&field);
    return reader_finished(&in) && memcmp(text, bytes, length + 1) == 0;
}

Test(string, is_limited_in_utf16_units_and_not_in_bytes)
{
    cr_expect(string_is_accepted("\u20ac\u20ac", 6, 2));
    cr_expect_not(string_is_accepted("abc", 3, 2));
    cr_expect(string_is_accepted("\U0001F600", 4, 2));
    cr_expect_not(string_is_accepted("\U0001F600!", 5, 2));
}

Test(string, must_be_well_formed_utf8_without_nul)
{
    cr_expect_not(string_is_accepted("a\0b", 3, 8));
    cr_expect_not(string_is_accepted("\x80", 1, 8), "a stray continuation");
    cr_expect_not(string_is_accepted("\xc0\xaf", 2, 8), "an overlong form");
    cr_expect_not(string_is_accepted("\xed\xa0\x80", 3, 8), "a surrogate");
    cr_expect_not(string_is_accepted("\xf0\x9f\x98", 3, 8), "cut short");
    cr_expect_not(string_is_accepted("\xf4\x90\x80\x80", 4, 8), "beyond Unicode");
}

Test(profile, has_the_uuid_that_other_offline_servers_give)
{
    wire_profile profile;
    cr_assert(offline_profile("Notch", &profile));
    byte_buffer out = {0};
    put_uuid(&out, profile.uuid);
    expect_hex(&out, "b50ad385 829d 3141 a216 7e7d7539ba7f"); /* from minecraft-protocol */
}

Test(profile, a_name_is_one_to_sixteen_letters_digits_and_underscores)
{
    cr_expect(is_player_name("a"));
    cr_expect(is_player_name("Sixteen_chars_16"));
    cr_expect_not(is_player_name(""));
    cr_expect_not(is_player_name("Seventeen_chars17"));
    cr_expect_not(is_player_name("two words"));
    cr_expect_not(is_player_name("\u00a7cRed"));
}
