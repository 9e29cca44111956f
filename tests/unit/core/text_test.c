#include "core/text.h"

#include <criterion/criterion.h>

static const char *const modes[] = {"none", "sword", "pot_pvp", NULL};

Test(text, case_hyphens_and_the_minecraft_prefix_make_no_difference_to_a_name)
{
    cr_assert(names_match("Minecraft:Diamond-Sword", "diamond_sword"));
    cr_assert_eq(name_hash("Minecraft:Diamond-Sword"), name_hash("diamond_sword"));
    cr_assert_not(names_match("diamond_sword", "diamond_swords"));
    cr_assert_not(names_match("diamond_sword", "diamondsword"));
}

Test(text, a_slip_finds_its_name_and_a_stranger_finds_none)
{
    cr_assert_str_eq(nearest_name("swrod", modes), "sword");
    cr_assert_str_eq(nearest_name("POTPVP", modes), "pot_pvp");
    cr_assert_null(nearest_name("crystal", modes));
}

Test(text, a_hint_lists_the_choices_when_none_is_close)
{
    name_hint hint = name_hint_for("crystal");
    name_hint_offer_all(&hint, modes);
    cr_assert_str_eq(name_hint_text(&hint), "; expected none, sword or pot_pvp");
}

Test(text, control_characters_and_broken_utf8_are_not_printable)
{
    char text[] = "a\x1b[2J \xc2\x9b \xff \xc0\x80 \xed\xa0\x80 caf\xc3\xa9 \xe2\x82";
    cr_assert_not(text_is_printable(text));
    text_make_printable(text);
    cr_assert_str_eq(text, "a?[2J ?? ? ?? ??? caf\xc3\xa9 ??");
    cr_assert(text_is_printable(text));
}

Test(text, numbers_are_decimal_and_finite)
{
    double number = 0;
    cr_assert(text_to_number("010", &number) && number == 10);
    cr_assert(text_to_number("-2.5e1", &number) && number == -25);
    const char *const refused[] = {"", "nan", ".inf", "1e999", "0x10", "1,5", "1 2", "-"};
    for (size_t i = 0; i < sizeof refused / sizeof *refused; i++)
        cr_assert_not(text_to_number(refused[i], &number), "%s", refused[i]);
}
