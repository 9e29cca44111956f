#include "nbt/hex.h"

Test(bytes, numbers_are_big_endian)
{
    byte_buffer out = {0};
    put_u16(&out, 0x0102);
    put_u32(&out, 0x03040506);
    put_f32(&out, 1);
    put_f64(&out, -2);
    expect_hex(&out, "0102 03040506 3f800000 c000000000000000");
}

Test(bytes, dropping_from_the_front_keeps_the_rest)
{
    byte_buffer out = {0};
    put_hex(&out, "01 02 03");
    bytes_drop(&out, 2);
    expect_hex(&out, "03");
}

Test(bytes, a_large_buffer_gives_its_memory_back_when_it_empties)
{
    byte_buffer out = {0};
    bytes_extend(&out, 100000);
    bytes_drop(&out, 100000);
    cr_assert_eq(out.capacity, 0);
}

Test(bytes, a_size_that_would_overflow_fails_this_write_and_later_ones)
{
    byte_buffer out = {0};
    put_u8(&out, 1);
    cr_expect_null(bytes_extend(&out, SIZE_MAX));
    put_u8(&out, 2);
    cr_expect(out.failed);
    cr_expect_eq(out.length, 1);
    bytes_free(&out);
}
