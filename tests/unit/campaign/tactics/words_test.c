#include "campaign/tactics/skirmish.h"
#include "campaign/tactics/words/forecast.h"
#include "campaign/tactics/words/items.h"
#include "campaign/tactics/words/lore.h"
#include "campaign/tactics/words/retelling.h"
#include "campaign/tactics/words/scene.h"
#include "tactics/item_names.h"
#include "tactics/sortie.h"

#include <stdio.h>
#include <string.h>

/* A page that keeps what is written on it, a line to a paragraph. */
typedef struct notes {
    page page;
    char text[8192];
} notes;

static void note(page *self, paragraph next)
{
    char *text = ((notes *)self)->text;
    size_t length = strlen(text);
    snprintf(text + length, sizeof((notes){0}).text - length, "%s%s\n", next.label, next.text);
}

static notes blank_notes(void)
{
    return (notes){.page = {note}};
}

static void expect_words(const char *text, const char *wanted)
{
    cr_expect(strstr(text, wanted), "'%s' is not in:\n%s", wanted, text);
}

static const cast *names_of(const sortie *s)
{
    return &tactics_setup_of(s->scenario)->cast;
}

static notes forecast_of(const sortie *s, const char *command)
{
    notes written = blank_notes();
    action wanted = sortie_action(s, command);
    preview outlook;
    action_preview(&s->b, wanted, &outlook);
    words_forecast(&written.page, names_of(s), &s->b, wanted, &outlook);
    return written;
}

/* What the player is told of commands parted by ';'. Each must leave the shown board as the real.
 */
static notes story_of(const sortie *s, const char *commands, uint64_t seed)
{
    notes written = blank_notes();
    skirmish *fight = malloc(sizeof *fight);
    skirmish_begin(fight, tactics_setup_of(s->scenario), seed);
    for (char command[64]; sortie_next_clause(&commands, command, sizeof command);) {
        order given;
        action wanted;
        retelling r;
        cr_assert(order_parse(s->b.content, &fight->names, HERO, command, &given, NULL));
        cr_assert_null(order_resolve(&fight->battle, &given, &wanted));
        retelling_begin(&r, &fight->battle, &fight->names, true);
        skirmish_act(fight, wanted);
        for (beat told; retelling_next(&r, &told);)
            page_say(&written.page, told.tone, "%s", told.sentence.text);
        cr_assert_eq(r.state.unit_count, fight->state.unit_count);
        FOR_EACH_UNIT(real, &fight->battle) {
            const unit *shown = &r.state.units[real->slot];
            cr_assert(shown->health == real->health && same_tile(shown->at, real->at));
        }
    }
    free(fight);
    return written;
}

Test(tactics_words, names_read_as_english)
{
    cr_expect_str_eq(phrase_titled("totem_of_undying").text, "Totem of Undying");
    cr_expect_str_eq(phrase_titled("tnt").text, "TNT");
    cr_expect_str_eq(phrase_levelled("fire_aspect", 2).text, "Fire Aspect II");
    cr_expect_str_eq(phrase_levelled("bleed", 14).text, "Bleed 14");
    cr_expect_str_eq(phrase_sentence("too far").text, "Too far.");
}

Test(tactics_words, things_are_described_with_the_figures_of_the_rules)
{
    static const char *const rows[][2] = {
        {"diamond_sword", "+30% critical chance"},
        {"netherite_sword", "300% damage against a target below 30% HP"},
        {"wooden_sword", "6 more uses (durability 59/59)"},
        {"trident", "5 in a line when thrown for 2 AP"},
        {"iron_chestplate", "+5 Armor Class"},
        {"netherite", "immune to fire, +1 damage of every type"},
        {"shield", "25% chance to block"},
        {"tnt", "8/5/3 damage at the centre/side/corner (6/4/2 to you)"},
        {"fishing_rod", "common catch 50%, useful catch 25%, good catch 15%, rare catch 10%"},
        {"extended_speed_potion", "Speed for 10 turns"},
        {"strong_healing_potion", "Heals 8 HP"},
        {"splash_poison_potion", "Range: 4, splashing 3x3"},
        {"bell", "Stun for 1 turn on every enemy within 2 tiles of you"},
        {"ponder", "Fortified: +2 defence"},
        {"banner", "for your side within 2 tiles"},
        {"thorns", "Thorns III: when struck: returns 35% of the damage"},
        {"tide", "below 25% HP, once a battle"},
        {"lava", "3 fire damage"},
        {"zombie", "Weak to: cleaving, blunt"},
        {"creeper", "its attack +3, friend or foe"},
        {"quartz", "+2 max HP"},
        {"vitality", "for each stat point"},
        {"slashing", "+3 Slashing damage"},
        {"healing_potion", "Special affinity makes it stronger.\n"},
        {"speed_potion", "Special affinity makes it stronger and last longer."},
    };
    const tactics_content *content = SORTIE(0)->b.content;
    FOR_EACH_ROW(row, rows) {
        notes written = blank_notes();
        cr_expect(words_look_up(&written.page, content, (*row)[0], NULL));
        expect_words(written.text, (*row)[1]);
    }
}

Test(tactics_words, every_kind_of_ability_and_every_stat_has_words)
{
    const tactics_content *content = SORTIE(0)->b.content;
    const ability_kind *const lists[] = {modifier_kinds, damage_kinds, status_kinds, motion_kinds,
                                         ground_kinds,   reward_kinds, NULL};
    for (const ability_kind *const *list = lists; *list; list++) {
        for (const ability_kind *kind = *list; kind->name; kind++) {
            ability plain = {kind, .chance_percent = 100, .unless = NO_STAT, .once = NONE,
                             .against = NONE};
            tactics_content alone = *content;
            alone.abilities = &plain;
            phrase text =
                words_perk((perk_voice){&alone, OWNER_GEAR, NULL}, &(perk){.ability_count = 1});
            cr_expect_str_neq(text.text, kind->name);
        }
    }
    for (stat_id id = 0; id < STAT_COUNT; id++) {
        stat_block one = {{0}};
        one.of[id] = 1;
        cr_expect_str_not_empty(words_stats(content, &one).text, "%s", stat_names[id]);
    }
}

Test(tactics_words, a_forecast_gives_the_damage_the_chances_and_everyone_touched)
{
    sortie *s = SORTIE(.hero = "hand: diamond_sword", .others = "a 4 6 health: 4");
    notes written = forecast_of(s, "attack foe");
    expect_words(written.text, "Attack Foe (1 AP)\nFoe: 8 damage, HP 100 -> 92\nA: 4 damage, dies\n"
                               "30% critical: 16 to Foe, 8 to A (dies)\n");
}

Test(tactics_words, a_forecast_warns_of_a_blow_that_breaks_the_weapon_and_of_bad_ground)
{
    sortie *s = SORTIE(.hero = "hand: golden_sword, stats: {ap: 4}", .tiles = "lava 2 5");
    sortie_play(s, "attack foe; attack foe; attack foe");
    expect_words(forecast_of(s, "attack foe").text, "This blow breaks your golden sword.");
    expect_words(forecast_of(s, "move 2 5").text, "You: 3 damage, HP 20 -> 17");
}

Test(tactics_words, a_forecast_calls_an_item_idle_only_if_nothing_would_come_of_it)
{
    static const char *const rows[][2] = {{"use banner", "Armor Class 0 -> 2"},
                                          {"use scaffolding", "Range 3 -> 4"},
                                          {"use fishing_rod", "Draws a catch"},
                                          {"use iron_golem_spawn_egg 3 4", "Summons Iron Golem"},
                                          {"equip iron_helmet", "(1 AP)\nArmor Class 0 -> 2"}};
    sortie *s = SORTIE(.hero = "hand: bow, inventory: [banner, scaffolding, fishing_rod, milk, "
                               "iron_golem_spawn_egg, iron_helmet]",
                       .tiles = "water 2 5");
    FOR_EACH_ROW(row, rows) {
        notes written = forecast_of(s, (*row)[0]);
        expect_words(written.text, (*row)[1]);
        cr_expect_null(strstr(written.text, "nobody"), "%s", (*row)[0]);
    }
    expect_words(forecast_of(s, "use milk").text, "it would change nobody");
}

Test(tactics_words, gear_is_compared_with_a_warning_if_it_would_end_a_full_trim)
{
    sortie *s =
        SORTIE(.hero = "armor: [{item: iron_helmet, trim: &t {pattern: vex, material: gold}}, "
                       "{item: iron_chestplate, trim: *t}, {item: iron_leggings, trim: *t}, "
                       "{item: iron_boots, trim: *t}]");
    stack helmet;
    cr_assert(stack_from_name(s->b.content, "iron_helmet", &helmet, NULL));
    notes written = blank_notes();
    words_gear_comparison(&written.page, &s->b, &helmet);
    cr_expect_str_eq(written.text, "It would end your trims' Ethereal.\n");
}

Test(tactics_words, nothing_is_told_of_an_enemy_in_cover)
{
    sortie *s = SORTIE(.hero = "inventory: [splash_poison_potion]", .others = "lurker 6 5",
                       .tiles = "tall_grass 6 5");
    notes foretold = forecast_of(s, "use splash_poison_potion 5 5");
    notes told = story_of(s, "use splash_poison_potion 5 5", 1);
    expect_words(foretold.text, "Foe: Poison for 3 turns");
    expect_words(told.text, "Foe suffers Poison for 3 turns.");
    cr_expect(!strstr(foretold.text, "Lurker") && !strstr(told.text, "Lurker"));
}

Test(tactics_words, a_walk_is_one_sentence_and_a_blow_is_told_to_the_hero)
{
    sortie *s = SORTIE(.hero = "hand: iron_axe, at: [0, 5]");
    cr_expect_str_eq(
        story_of(s, "move 3 5; attack foe", 1).text,
        "You move to 3,5.\nYou hit Foe for 8 (92 left).\nFoe suffers Stun for 1 turn.\n");
}

Test(tactics_words, a_dodge_says_when_it_is_owed_to_a_banner_or_a_shield)
{
    sortie *s = SORTIE(.hero = "inventory: [banner], offhand: shield, stats: {armor-class: 6}",
                       .kind = "dummy", .dodges = true);
    const char *const endings[] = {"You dodge Foe's attack.",
                                   "You dodge Foe's attack, thanks to the banner.",
                                   "You block Foe's attack, thanks to the shield."};
    FOR_EACH_ROW(ending, endings) {
        uint64_t seed = 0;
        while (seed < 100 && !strstr(story_of(s, "use banner; end; end; end", seed).text, *ending))
            seed++;
        cr_expect_lt(seed, 100, "%s", *ending);
    }
}

Test(tactics_words, a_dodged_shot_from_hiding_names_no_archer)
{
    sortie *s =
        SORTIE(.hero = "health: 200, stats: {armor-class: 30}", .kind = "skeleton",
               .foe = "at: [6, 5], stats: {speed: 0}", .tiles = "tall_grass 6 5", .dodges = true);
    expect_words(story_of(s, "end; end; end; end; end; end; end; end", 1).text,
                 "You dodge an unseen enemy's attack.");
}

Test(tactics_words, the_shown_board_keeps_up_with_every_creature)
{
    const tactics_content *content = SORTIE(0)->b.content;
    for (size_t kind = 0; kind < content->creatures.count; kind++) {
        sortie *s =
            SORTIE(.hero = "health: 500, at: [0, 5]", .kind = content->creatures.items[kind].name);
        cr_expect_str_not_empty(story_of(s, "end; end; end; end; end; end", 1).text);
    }
}
