#include "nbt/writer.h"

#include <string.h>

#include "nbt/hex.h"

Test(nbt, a_root_compound_has_no_name_and_its_members_do)
{
    byte_buffer out = {0};
    nbt_begin_root(&out);
    nbt_put_string(&out, "name", "Bananrama");
    nbt_end_compound(&out);
    expect_hex(&out, "0a 08 0004 6e616d65 0009 42616e616e72616d61 00");
}

Test(nbt, an_emoji_becomes_two_surrogates_and_other_text_is_unchanged)
{
    byte_buffer out = {0};
    nbt_put_string(&out, "", "\u00e9\U0001F600"); /* in UTF-16: 00E9 D83D DE00 */
    expect_hex(&out, "08 0000 0008 c3a9 eda0bd edb880");
}

Test(nbt, a_string_too_long_for_its_length_field_fails_the_buffer)
{
    static char text[UINT16_MAX + 2];
    memset(text, 'a', UINT16_MAX + 1);
    byte_buffer out = {0};
    nbt_put_string(&out, "", text + 1);
    cr_expect_not(out.failed);
    nbt_put_string(&out, "", text);
    cr_expect(out.failed);
    bytes_free(&out);
}
