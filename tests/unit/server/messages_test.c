/* messages.yml and its markup, and the text that they make. */
#include "nbt/hex.h"
#include "server/home.h"
#include "server/virtual_client.h"

typedef struct loaded_book {
    messages book;
    fray_error error;
    bool is_valid;
} loaded_book;

static loaded_book book_of(const char *file)
{
    test_server host;
    server_settings settings = test_settings();
    host_open(&host, &settings);
    host_write(&host, "messages.yml", file);
    loaded_book loaded = {0};
    loaded.is_valid =
        messages_load(&loaded.book, home_path(host.folder, "messages.yml").path, &loaded.error);
    host_close(&host);
    return loaded;
}

static wire_text chat_line(const char *file, const char *words)
{
    loaded_book loaded = book_of(file);
    cr_assert(loaded.is_valid, "%s", loaded.error.message);
    wire_text text =
        message_text(&loaded.book, "chat.line",
                     BLANKS(blank_words("player", "Alex"), blank_words("words", words)));
    messages_free(&loaded.book);
    return text;
}

static text_style style_at(const wire_text *text, const char *words)
{
    const char *found = strstr(text->words, words);
    cr_assert_not_null(found, "no '%s' in '%s'", words, text->words);
    int span = text->span_count - 1;
    while (text->spans[span].start > found - text->words)
        span--;
    return text->spans[span].style;
}

Test(messages, colours_come_from_the_palette_the_games_names_hex_and_codes)
{
    wire_text text = chat_line("palette: {success: '#010203', mine: dark-red}\n"
                               "chat: {line: '{SUCCESS}a{mine}b{aqua}c{#0A0B0C}d&6e{reset}f'}",
                               "");
    cr_expect_str_eq(text.words, "abcdef");
    const text_color colors[] = {0x010203, 0xAA0000, 0x55FFFF, 0x0A0B0C, 0xFFAA00, 0xFFFFFF};
    for (int i = 0; i < 6; i++)
        cr_expect_eq(style_at(&text, (char[]){(char)('a' + i), 0}).color, colors[i]);
}

Test(messages, a_decoration_lasts_until_the_next_colour_and_the_prefix_keeps_its_own)
{
    wire_text text = chat_line("prefix: '{red}{bold}P'\n"
                               "chat: {line: '{green}%prefix%a&ob{gold}c'}",
                               "");
    cr_expect_eq(style_at(&text, "P").decorations, 2);
    cr_expect_eq(style_at(&text, "a").color, TEXT_GREEN);
    cr_expect_eq(style_at(&text, "a").decorations, 0);
    cr_expect_eq(style_at(&text, "b").decorations, 16);
    cr_expect_eq(style_at(&text, "c").decorations, 0);
}

Test(messages, what_fills_a_placeholder_is_never_markup)
{
    wire_text text = chat_line("chat: {line: '{green}%words%'}", "{red}&c%player%%prefix%\u00a7c");
    cr_expect_str_eq(text.words, "{red}&c%player%%prefix%c");
    cr_expect_eq(text.span_count, 1);
}

Test(messages, signs_that_start_nothing_stay_and_doubled_ones_are_single)
{
    wire_text text = chat_line("chat: {line: '50% & {a b} {{red} &&c 5%'}", "");
    cr_expect_str_eq(text.words, "50% & {a b} {red} &c 5%");
}

Test(messages, a_list_is_lines)
{
    cr_expect_str_eq(chat_line("chat:\n  line: [one, '', '%player%']", "").words, "one\n\nAlex");
}

Test(messages, a_heading_that_is_pasted_in_again_is_laid_over_the_first)
{
    wire_text text = chat_line("chat: {line: first}\nprefix: P\nchat: {too-fast: x}\n"
                               "chat: {line: '%prefix% last'}",
                               "");
    cr_expect_str_eq(text.words, "P last");
}

Test(messages, a_mistake_gets_its_line_and_the_nearest_name)
{
    static const struct {
        const char *file, *fault;
    } cases[] = {
        {"\nchat: {lnie: x}", "did you mean 'line'"},
        {"\nchat: {line: '{eror}'}", "did you mean 'error'"},
        {"\nchat: {line: '%plyer%'}", "did you mean 'player'"},
        {"chat:\n  line: {error}", "needs quotes"},
        {"\nchat: hello", "messages below this heading"},
        {"\npalette: {error: '#12'}", "expected a colour"},
        {"palette:\n  error: #FF0000", "# starts a comment"},
        {"\nversion: 2", "reads version 1"},
        {"\nprefix: [a]", "one line"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        loaded_book loaded = book_of(cases[i].file);
        cr_expect_not(loaded.is_valid, "%s", cases[i].file);
        cr_expect_eq(loaded.error.line, 2, "%s", cases[i].file);
        cr_expect(strstr(loaded.error.message, cases[i].fault), "%s", loaded.error.message);
    }
}

Test(wire_text, is_cut_at_a_whole_character)
{
    wire_text text = text_of(TEXT_WHITE, "a");
    for (int i = 0; i < TEXT_MAX_BYTES; i++)
        text_extend(&text, TEXT_OF(i % 2 ? TEXT_RED : TEXT_GOLD, "\u5263"));
    cr_expect_eq(text.length, 1 + (TEXT_MAX_BYTES - 1) / 3 * 3);
    cr_expect_eq(text.span_count, TEXT_MAX_SPANS);
}

Test(wire_text, spans_are_siblings_and_keep_their_clicks_when_joined)
{
    wire_text button = text_of(0x010203, "b");
    text_make_clickable(&button, "/x");
    wire_text text = text_of(TEXT_RED, "a");
    text_extend(&text, &button);
    byte_buffer out = {0};
    put_text(&out, &text);
    expect_hex(&out, "0a 08 0004 74657874 0000 09 0005 6578747261 0a 00000002"
                     "08 0004 74657874 0001 61 08 0005 636f6c6f72 0003 726564 00"
                     "08 0004 74657874 0001 62 08 0005 636f6c6f72 0007 23303130323033"
                     "0a 000b 636c69636b5f6576656e74 08 0006 616374696f6e"
                     "000b 72756e5f636f6d6d616e64 08 0007 636f6d6d616e64 0002 2f78 00 00 00");
}
