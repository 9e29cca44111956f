#include "nbt/reader.h"

#include "core/random.h"
#include "nbt/hex.h"

#include <string.h>

/* A root called "r" with one tag of each type, named "a" to "l". */
static const char every_type[] = "0a 0001 72"
                                 "01 0001 61 ff"
                                 "02 0001 62 8000"
                                 "03 0001 63 7fffffff"
                                 "04 0001 64 0000000000000001"
                                 "05 0001 65 3f800000"
                                 "06 0001 66 3ff0000000000000"
                                 "07 0001 67 00000002 0102"
                                 "08 0001 68 0002 6869"
                                 "09 0001 69 0a 00000002 00 01 0001 78 05 00"
                                 "0a 0001 6a 01 0001 78 07 00"
                                 "0b 0001 6b 00000002 00000001 fffffffe"
                                 "0c 0001 6c 00000001 0000000000000001"
                                 "00";

/* Also frees the bytes. */
static const char *fault_in(byte_buffer *bytes)
{
    nbt_value root;
    const char *fault = nbt_open((nbt_span){bytes->data, bytes->length}, USUAL_NBT_DEPTH, &root);
    bytes_free(bytes);
    return fault ? fault : "none";
}

static const char *fault_in_hex(const char *hex)
{
    byte_buffer bytes = {0};
    put_hex(&bytes, hex);
    return fault_in(&bytes);
}

static int32_t int_in(nbt_value compound, const char *name)
{
    int32_t number = 0;
    cr_assert(nbt_to_int(nbt_get(compound, name), &number));
    return number;
}

Test(nbt_reader, finds_values_by_name_past_tags_of_every_type)
{
    byte_buffer bytes = {0};
    put_hex(&bytes, every_type);
    nbt_value root;
    cr_assert_null(nbt_open((nbt_span){bytes.data, bytes.length}, USUAL_NBT_DEPTH, &root));
    cr_expect_eq(int_in(root, "a"), -1);
    cr_expect_eq(int_in(root, "b"), INT16_MIN);
    cr_expect_eq(int_in(root, "c"), INT32_MAX);
    cr_expect_eq(int_in(nbt_get(root, "j"), "x"), 7);
    cr_expect_eq(nbt_bytes(nbt_get(root, "g")).length, 2);
    int32_t pair[2];
    cr_assert(nbt_to_ints(nbt_get(root, "k"), pair, 2));
    cr_expect(pair[0] == 1 && pair[1] == -2);
    cr_expect_eq(nbt_get(root, "l").type, NBT_LONG_ARRAY);

    cr_expect_eq(nbt_get(root, "x").type, NBT_END);
    cr_expect_eq(nbt_get(nbt_get(root, "i"), "x").type, NBT_END);
    cr_expect_not(nbt_to_int(nbt_get(root, "e"), pair));
    cr_expect_not(nbt_to_ints(nbt_get(root, "k"), pair, 1));
    cr_expect_eq(nbt_bytes(nbt_get(root, "h")).length, 0);
    bytes_free(&bytes);
}

Test(nbt_reader, refuses_a_tree_cut_short_anywhere)
{
    for (size_t length = 1;; length++) {
        byte_buffer bytes = {0};
        put_hex(&bytes, every_type);
        if (length == bytes.length) {
            cr_expect_str_eq(fault_in(&bytes), "none");
            break;
        }
        bytes.length = length;
        cr_expect_str_eq(fault_in(&bytes), "it ends too soon");
    }
}

Test(nbt_reader, refuses_lengths_that_the_bytes_cannot_hold)
{
    cr_expect_str_eq(fault_in_hex("0a 0000 0c 0000 ffffffff 00"), "it ends too soon");
    cr_expect_str_eq(fault_in_hex("0a 0000 09 0000 0a 7fffffff 00"), "it ends too soon");
    cr_expect_str_eq(fault_in_hex("0a 0000 09 0000 00 7fffffff 00"), "it has a list of nothing");
    cr_expect_str_eq(fault_in_hex("0a 0000 09 0000 00 00000000 00"), "none");
    cr_expect_str_eq(fault_in_hex("0a 0000 0d 0000 00"), "it has a tag of no known type");
    cr_expect_str_eq(fault_in_hex(""), "it does not start as NBT does");
}

static const char *fault_at_depth(int depth)
{
    byte_buffer bytes = {0};
    for (int i = 0; i < depth; i++)
        put_hex(&bytes, "0a 0000");
    for (int i = 0; i < depth; i++)
        put_u8(&bytes, NBT_END);
    return fault_in(&bytes);
}

Test(nbt_reader, takes_512_levels_and_no_more)
{
    cr_expect_str_eq(fault_at_depth(512), "none");
    cr_expect_str_eq(fault_at_depth(513), nbt_too_deep);
}

Test(nbt_reader, keeps_every_value_inside_damaged_bytes_that_it_accepts)
{
    random_stream random = {1};
    for (int trial = 0; trial < 2000; trial++) {
        byte_buffer bytes = {0};
        put_hex(&bytes, every_type);
        int at = random_below(&random, (int)bytes.length);
        bytes.data[at] = (uint8_t)random_below(&random, 16);
        nbt_value root;
        nbt_open((nbt_span){bytes.data, bytes.length}, USUAL_NBT_DEPTH, &root);
        nbt_span name;
        for (nbt_value value; nbt_take_entry(&root, &name, &value);)
            if (value.payload.bytes + value.payload.length >= bytes.data + bytes.length)
                cr_assert_fail("trial %d", trial);
        bytes_free(&bytes);
    }
}
