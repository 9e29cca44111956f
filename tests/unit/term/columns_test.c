#include "term/columns.h"

#include <criterion/criterion.h>

Test(columns, a_wide_character_takes_two_and_a_combining_mark_none)
{
    cr_expect_eq(width_of("Maud"), 4);
    cr_expect_eq(width_of("Zo\xc3\xab"), 3);
    cr_expect_eq(width_of("Zoe\xcc\x88"), 3);
    cr_expect_eq(width_of("\xe4\xbe\x8d"), 2);
    cr_expect_eq(columns_of("Zo\xc3\xab of Ys", 5), 4);
}
