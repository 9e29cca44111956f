#include "content/document.h"

#include "content/loading.h"

#include <stdlib.h>

static const char clean[] = "rules: pvp\n"
                            "fighters:\n"
                            "  - {name: a, hand: iron_sword, health: 8}\n"
                            "  - {name: b, hand: iron_sword, health: 8}\n";

/* `head`, then `count` pieces, each printed with its number where it has a '#'. */
static char *repeated(const char *head, const char *piece, int count)
{
    char *text = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&text, &length);
    fputs(head, out);
    for (int i = 0; i < count; i++)
        for (const char *at = piece; *at; at++)
            *at == '#' ? fprintf(out, "%d", i) : fputc(*at, out);
    fclose(out);
    return text;
}

static void assert_repeats_refused(const char *head, const char *piece, int count,
                                   const char *wanted)
{
    char *text = repeated(head, piece, count);
    assert_refused(text, wanted);
    free(text);
}

Test(document, a_bom_crlf_blank_lines_and_markers_change_nothing)
{
    cr_assert_eq(final_hash("\xef\xbb\xbf---\r\nrules: pvp  \r\n\r\nfighters: # two\r\n"
                            "- {name: a, hand: iron_sword, health: 8}\r\n"
                            "- {name: b, hand: iron_sword, health: 8}\r\n---\r\n"),
                 final_hash(clean));
}

Test(document, utf16_reads_as_utf8_does)
{
    char wide[2 * sizeof clean] = {'\xff', '\xfe'};
    for (size_t i = 0; clean[i]; i++)
        wide[2 + 2 * i] = clean[i];
    cr_assert_eq(final_hash_of_bytes(wide, sizeof wide), final_hash(clean));
}

Test(document, case_hyphens_prefixes_and_quoted_numbers_change_nothing)
{
    cr_assert_eq(final_hash("Rules: PvP\nFIGHTERS:\n"
                            "  - {Name: a, hand: 'minecraft:IRON-SWORD', health: '8'}\n"
                            "  - {name: b, hand: Iron_Sword, health: 08.0, Max_Health: 8}\n"),
                 final_hash(clean));
}

Test(document, a_merge_key_lends_only_the_keys_that_are_missing)
{
    cr_assert_eq(final_hash("rules: pvp\nfighters:\n"
                            "  - &first {name: a, hand: iron_sword, health: 8}\n"
                            "  - {<<: [*first, {health: 3}], name: b}\n"),
                 final_hash(clean));
}

Test(document, a_key_given_twice_is_refused_even_in_another_spelling)
{
    assert_refused(TWO_FIGHTERS "time-limit: 5\nTime_Limit: 6\n",
                   "4:1: 'Time_Limit' is given twice; the first is on line 3");
}

Test(document, a_latin1_byte_is_refused_at_its_line)
{
    assert_refused(TWO_FIGHTERS "# caf\xe9 \nmode: sword\n", "3:7: invalid");
    assert_refused(TWO_FIGHTERS "# caf\xe9 \nmode: sword\n", "save the file as UTF-8");
}

Test(document, a_tab_indent_is_named_as_the_cause)
{
    assert_refused("rules: pvp\nfighters:\n\t- name: a\n", "3:1: found a tab");
}

Test(document, slips_from_pasting_are_named_as_the_cause)
{
    assert_refused("rules:\xc2\xa0pvp\nfighters: []\n", "1:1: this line has a no-break space");
    assert_refused("bot:\n  mode:\xc2\xa0uhc\nrounds: {}\n", "2:3: this line has a no-break space");
    assert_refused("```yaml\n" TWO_FIGHTERS "```\n", "1:1: this is a Markdown fence");
    assert_refused(TWO_FIGHTERS "blocks: [{at: [0, 0, 0], block: oak_slab[type=top]}]\n",
                   "3:41: put quotes round a block that has properties");
}

Test(document, an_unclosed_bracket_says_where_it_opened)
{
    assert_refused("rules: pvp\nfighters: [{name: a}\nmode: sword\n", "from line 2");
}

Test(document, a_second_document_is_refused_and_not_dropped)
{
    assert_refused(TWO_FIGHTERS "---\nmode: sword\n", "4:1: a file holds one document");
}

Test(document, an_alias_cannot_point_into_itself)
{
    assert_refused("a: &loop [*loop]\n", "1:11: no anchor '&loop' is complete");
}

Test(document, a_file_past_the_size_limit_is_refused)
{
    assert_repeats_refused(TWO_FIGHTERS, "\n", MAX_DOCUMENT_BYTES, "at most 4 MiB");
}

Test(document, nesting_past_the_limit_is_refused)
{
    assert_repeats_refused("a: ", "[", 100000, "nested at most 32 deep");
}

Test(document, aliases_cannot_nest_past_the_limit_either)
{
    assert_refused("a: &a [[[[[[[[[[[[[[[[[[[[1]]]]]]]]]]]]]]]]]]]]\n"
                   "b: [[[[[[[[[[[[[[[[[[[[*a]]]]]]]]]]]]]]]]]]]]\n",
                   "2:24: values may be nested at most 32 deep");
}

Test(document, aliases_that_multiply_are_refused)
{
    assert_refused("a: &a [x, x, x, x, x, x, x, x, x, x]\n"
                   "b: &b [*a, *a, *a, *a, *a, *a, *a, *a, *a, *a]\n"
                   "c: &c [*b, *b, *b, *b, *b, *b, *b, *b, *b, *b]\n"
                   "d: &d [*c, *c, *c, *c, *c, *c, *c, *c, *c, *c]\n"
                   "e: &e [*d, *d, *d, *d, *d, *d, *d, *d, *d, *d]\n"
                   "f: &f [*e, *e, *e, *e, *e, *e, *e, *e, *e, *e]\n",
                   "at most 1000000 values, with aliases expanded");
}

Test(document, too_many_keys_or_anchors_are_refused)
{
    assert_repeats_refused("", "key#: 1\n", MAX_MAP_KEYS + 1,
                           "2001:1: a map may have at most 2000");
    assert_repeats_refused("", "- &a# 1\n", MAX_DOCUMENT_ANCHORS + 1, "at most 1000 anchors");
}
