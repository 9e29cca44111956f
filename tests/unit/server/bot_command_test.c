#include <criterion/criterion.h>

#include "server/chest.h"

Test(bot_command, takes_its_words_in_any_letter_case)
{
    test_arena a;
    arena_enter(&a, "");
    cr_expect(arena_answers(&a, "bot difficulty", "Normal"));
    cr_expect(arena_answers(&a, "BOT  Difficulty eXpErT ", "Expert"));
    cr_expect(arena_answers(&a, "bot spawn EASY", "Easy"));
    cr_expect_eq(arena_member(&a)->settings.level, DIFFICULTY_EASY);
    arena_close(&a);
}

Test(bot_command, answers_a_typo_with_the_nearest_name_and_changes_nothing)
{
    test_arena a;
    arena_enter(&a, "");
    cr_expect(arena_answers(&a, "bto spawn", "bot"));
    cr_expect(arena_answers(&a, "bot spwan", "Did you mean 'spawn'"));
    cr_expect(arena_answers(&a, "bot spawn expret", "Did you mean 'expert'"));
    cr_expect_not(arena_bout(&a)->has_bots);
    arena_close(&a);
}

Test(bot_command, with_too_few_or_too_many_words_shows_how_to_use_it)
{
    test_arena a;
    arena_enter(&a, "");
    cr_expect(arena_answers(&a, "bot equip head", "/bot equip <slot> <item>"));
    cr_expect(arena_answers(&a, "bot remove hard", "/bot remove"));
    cr_expect(arena_answers(&a, "bot spawn hard now", "/bot spawn [difficulty]"));
    cr_expect(arena_answers(&a, "", "/help"));
    arena_close(&a);
}

Test(bot_command, quotes_a_word_that_it_cut_short_without_half_a_character)
{
    char line[256] = "";
    for (size_t i = 0; i < 40; i++)
        memcpy(line + 4 * i, "\U0001F600", 5);
    test_arena a;
    arena_enter(&a, "");
    cr_expect(arena_answers(&a, line, "\xed\xb8\x80?"));
    arena_close(&a);
}

Test(bot_command, remove_takes_the_bot_away_for_good)
{
    test_arena a;
    arena_enter(&a, "");
    arena_call_bot(&a);
    cr_expect(arena_answers(&a, "bot remove", "removed"));
    run_ticks(&a.host, 100);
    cr_expect(client_heard(&a.client, PLAY_OUT_ENTITY_DESTROY, "01 02"));
    cr_expect_eq(client_count(&a.client, PLAY_OUT_PLAYER_REMOVE), 1);
    cr_expect_eq(client_count(&a.client, PLAY_OUT_SPAWN_ENTITY), 0);
    cr_expect(arena_answers(&a, "bot remove", "no bot"));
    arena_close(&a);
}

Test(bot_command, spawn_during_a_fight_replaces_the_bot)
{
    test_arena a;
    arena_enter(&a, "");
    arena_call_bot(&a);
    arena_call_bot(&a);
    cr_expect_eq(client_count(&a.client, PLAY_OUT_SPAWN_ENTITY), 2);
    cr_expect_eq(client_count(&a.client, PLAY_OUT_ENTITY_DESTROY), 1);
    arena_close(&a);
}
