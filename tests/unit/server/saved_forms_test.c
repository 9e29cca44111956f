/* The owner's files, as editors save them and as people type them. */
#include <criterion/criterion.h>

#include "pvp/stage.h"
#include "server/home.h"
#include "server/practice_fixture.h"

typedef enum saved_form { PLAIN, WITH_BOM, CRLF, UTF16_LITTLE, UTF16_BIG, FORM_COUNT } saved_form;

static void put_letter(byte_buffer *out, char letter, saved_form form)
{
    if (form == UTF16_BIG)
        put_u8(out, 0);
    put_u8(out, (uint8_t)letter);
    if (form == UTF16_LITTLE)
        put_u8(out, 0);
}

/* `text` is ASCII. Windows ends its lines in CRLF under UTF-16 too. */
static scratch_file save_as(const char *text, saved_form form)
{
    static const char *const marks[FORM_COUNT] = {"", "\xEF\xBB\xBF", "", "\xFF\xFE", "\xFE\xFF"};
    byte_buffer bytes = {0};
    put_bytes(&bytes, marks[form], strlen(marks[form]));
    for (; *text; text++) {
        if (*text == '\n' && form >= CRLF)
            put_letter(&bytes, '\r', form);
        put_letter(&bytes, *text, form);
    }
    scratch_file made = scratch_write("");
    home_file file = home_path(made.folder, "file.yml");
    cr_assert(home_replace(&file, bytes.data, bytes.length, NULL));
    bytes_free(&bytes);
    return made;
}

static void expect_config(const fray_content *content, const char *text, saved_form form)
{
    scratch_file file = save_as(text, form);
    server_config config;
    fray_error error;
    cr_assert(server_config_load(&config, content, file.path, stderr, &error), "form %d: %s", form,
              error.message);
    const practice_options *options = &config.practice;
    const pvp_content *tuned = grounds_content(options->grounds);
    cr_expect_str_eq(tuned->bots.modes.items[options->defaults.mode].name, "pot_pvp");
    cr_expect_eq(options->defaults.first_to, 5);
    cr_expect_not(options->has_lobby);
    cr_expect_eq(config.settings.limits.schematics.nbt_depth, 64);
    cr_expect(config.settings.has_allow_list);
    cr_expect_eq(tuned->bots.advanced.speed_multiplier, 1.5);
    const item_stack *pearls = &options->kits.items[0].kit.slots[1];
    cr_expect_str_eq(type_of(&tuned->realtime, pearls)->name, "ender_pearl");
    cr_expect_eq(pearls->count, 7);
    server_config_free(&config);
    scratch_remove(&file);
}

Test(saved_forms, config_with_a_bom_crlf_utf16_other_spellings_quoted_numbers_or_on_is_the_same)
{
    static const char clean[] = "bot:\n  mode: POT_PVP\nrounds:\n  first-to: 5\n  lobby: false\n"
                                "limits:\n  nbt-depth: 64\nlogin:\n  allow-list: true\n"
                                "advanced:\n  attack:\n    speed-multiplier: 1.5\n"
                                "kits:\n  a:\n    inventory: [{item: ender_pearl, count: 7}]\n";
    fray_content *content = arena_content_load(NULL, NULL);
    for (saved_form form = 0; form < FORM_COUNT; form++)
        expect_config(content, clean, form);
    static const char *const switches[][2] = {{"no", "yes"}, {"Off", "ON"}, {"'false'", "'True'"}};
    for (size_t i = 0; i < sizeof switches / sizeof *switches; i++) {
        char typed[512];
        snprintf(typed, sizeof typed,
                 "Bot: {MODE: pot-pvp}\nrounds: {first_to: '5', lobby: %s}\n"
                 "limits: {NBT_DEPTH: \"64\"}\nlogin: {allow_list: %s}\n"
                 "advanced: {attack: {speed_multiplier: '1.5'}}\n"
                 "kits: {a: {inventory: [{item: 'minecraft:ENDER_PEARL', count: '7'}]}}",
                 switches[i][0], switches[i][1]);
        expect_config(content, typed, PLAIN);
    }
    fray_content_free(content);
}

Test(saved_forms, messages_with_a_bom_crlf_utf16_or_other_spellings_are_the_same)
{
    static const char *const spellings[] = {
        "version: 1\npalette:\n  letters_black: '#010203'\n"
        "placeholders:\n  mode:\n    pot-pvp: '{letters_black}Pots'\n",
        "Version: '1'\nPALETTE:\n  letters-black: \"#010203\"\n"
        "Placeholders:\n  Mode:\n    POT_PVP: \"{LETTERS_BLACK}Pots\"\n"};
    for (int i = 0; i < 2 * FORM_COUNT; i++) {
        scratch_file file = save_as(spellings[i / FORM_COUNT], i % FORM_COUNT);
        messages book = {0};
        fray_error error;
        cr_assert(messages_load(&book, file.path, &error), "case %d: %s", i, error.message);
        wire_text name = message_name(&book, "placeholders.mode", "pot_pvp");
        cr_expect_str_eq(name.words, "Pots");
        cr_expect_eq(name.spans[0].style.color, 0x010203);
        messages_free(&book);
        scratch_remove(&file);
    }
}

Test(saved_forms, an_arena_with_a_bom_crlf_utf16_or_other_spellings_is_the_same)
{
    static const char *const spellings[] = {
        "ground: stone\nmodes: [POT_PVP]\nspawns:\n  - [2.5, 0, -6]\n  - [0, 0, 6]\n",
        "Ground: minecraft:STONE\nMODES: pot-pvp\nspawns:\n  - ['2.5', '0', '-6']\n  - [0, 0, 6]"};
    fray_content *content = arena_content_load(NULL, NULL);
    for (int i = 0; i < 2 * FORM_COUNT; i++) {
        scratch_file file = save_as(spellings[i / FORM_COUNT], i % FORM_COUNT);
        fray_error error;
        fray_scenario *scenario = arena_try(content, file.path, 2, (warning_sink){0}, &error);
        cr_assert_not_null(scenario, "case %d: %s", i, error.message);
        const pvp_setup *setup = pvp_setup_of(scenario);
        cr_expect_eq(setup->spawns[0].x, 2.5);
        for (size_t mode = 0; mode < setup->content.bots.modes.count; mode++) {
            const bot_mode *each = &setup->content.bots.modes.items[mode];
            cr_expect_eq(stage_allows(setup->stage.modes, each), !strcmp(each->name, "pot_pvp"));
        }
        fray_scenario_free(scenario);
        scratch_remove(&file);
    }
    fray_content_free(content);
}
