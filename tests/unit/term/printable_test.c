#include "term/printable.h"

#include <criterion/criterion.h>
#include <string.h>

Test(printable, keeps_any_script_and_replaces_control_characters)
{
    printable_text shown = printable("zoë \033[2J剣\n");
    cr_assert_str_eq(shown.text, "zoë ?[2J剣?");
}

Test(printable, leaves_no_half_of_a_character_where_it_cuts)
{
    char text[2001] = "";
    for (size_t i = 0; i < 2000; i += 2) {
        text[i] = '\xc3';
        text[i + 1] = '\xa9';
    }
    printable_text shown = printable(text);
    cr_assert_str_eq(shown.text + sizeof shown.text - 4, "é?");
}
