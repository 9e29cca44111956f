#include "campaign/tactics/words/tables.h"

#include "campaign/tactics/words/items.h"
#include "campaign/tactics/words/lore.h"
#include "tactics/gear.h"

#include <string.h>

#define FOR_EACH_ENTRY(type, entry, table)                                                         \
    for (const type *(entry) = (table).items; (entry) < (table).items + (table).count; (entry)++)

static void begin_table(FILE *out, const char *title, const char *note, const char *columns)
{
    fprintf(out, "\n## %s\n\n%s%s| %s |\n|---|", title, note, *note ? "\n\n" : "", columns);
    for (const char *bar = columns; (bar = strchr(bar, '|')); bar++)
        fputs("---|", out);
    fputc('\n', out);
}

static void print_row(FILE *out, const phrase *cells, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        fputs("| ", out);
        for (const char *c = cells[i].text; *c; c++)
            fprintf(out, "%s%c", strchr("|<", *c) ? "\\" : "", *c);
        fputc(' ', out);
    }
    fputs("|\n", out);
}

#define ROW(out, ...)                                                                              \
    print_row(out, (const phrase[]){__VA_ARGS__}, sizeof((phrase[]){__VA_ARGS__}) / sizeof(phrase))

static phrase number(int value)
{
    return phrase_of("%d", value);
}

static phrase number_if_any(int value)
{
    return value ? number(value) : (phrase){""};
}

static phrase gear_perk(const tactics_content *content, const perk *of)
{
    return words_perk((perk_voice){content, OWNER_GEAR, NULL}, of);
}

static stack one_of(const tactics_content *content, const item_type *item)
{
    return (stack){.item = (uint16_t)(item - content->items.items), .count = 1};
}

static void print_weapons(FILE *out, const tactics_content *content)
{
    begin_table(out, "Weapons",
                phrase_of("Each attack costs %d durability.", content->rules.wear_per_use).text,
                "Weapon | Attack | Type | AP | Range | Durability | Ability");
    FOR_EACH_ENTRY(item_type, item, content->items)
    {
        stack one = one_of(content, item);
        if (is_weapon(item))
            ROW(out, phrase_titled(item->name), number(item->attack),
                phrase_titled(damage_type_names[item->type]), number(item->ap),
                words_item_reach(content, &one), number_if_any(item->durability),
                words_item_effect(content, &one));
    }
}

static void print_armor(FILE *out, const tactics_content *content)
{
    begin_table(out, "Armour", "", "Piece | Armor Class | Durability | Also");
    FOR_EACH_ENTRY(item_type, item, content->items)
    if (is_armor(item) || item->class == CLASS_SHIELD)
        ROW(out, phrase_titled(item->name),
            number_if_any(is_armor(item) ? gear_armor_class(content, item) : 0),
            number_if_any(item->durability), gear_perk(content, &item->perk));
    begin_table(out, "Armour sets", "", "Set | Class | Pieces | Bonus");
    FOR_EACH_ENTRY(armor_set, set, content->sets)
    ROW(out, phrase_titled(set->name), phrase_of("%s", set->title), number(set->pieces),
        gear_perk(content, &set->bonus));
    begin_table(out, "Trims", "", "Pattern | Each piece | Full set | With all four");
    FOR_EACH_ENTRY(trim_pattern, trim, content->trims)
    ROW(out, phrase_titled(trim->name), words_stats(content, &trim->per_piece),
        phrase_of("%s", trim->title), gear_perk(content, &trim->full_set));
    begin_table(out, "Trim materials", "", "Material | Each piece");
    FOR_EACH_ENTRY(trim_material, material, content->materials)
    ROW(out, phrase_titled(material->name), words_stats(content, &material->per_piece));
}

static void print_usables(FILE *out, const tactics_content *content)
{
    static const struct {
        const char *title, *note;
        uint32_t classes;
    } groups[] = {
        {"Horns", "Special affinity strengthens and lengthens them.", FLAG(CLASS_HORN)},
        {"Food", "Any food also tames a wild animal.", FLAG(CLASS_FOOD)},
        {"Potions",
         "Each may be `splash_`, `extended_` (twice as long) or `strong_` (a level more).",
         FLAG(CLASS_POTION)},
        {"Other items", "",
         FLAG(CLASS_THROWABLE) | FLAG(CLASS_UTILITY) | FLAG(CLASS_FEED) | FLAG(CLASS_AMMO)},
    };
    for (size_t i = 0; i < sizeof groups / sizeof *groups; i++) {
        begin_table(out, groups[i].title, groups[i].note, "Item | AP | Effect");
        FOR_EACH_ENTRY(item_type, item, content->items)
        {
            stack one = one_of(content, item);
            phrase effect = words_item_effect(content, &one);
            if (*words_item_reach(content, &one).text)
                phrase_add(&effect, "; range %s", words_item_reach(content, &one).text);
            if (item->durability)
                phrase_add(&effect, "; %s",
                           phrase_count(words_uses_left(content, &one), "use").text);
            if (groups[i].classes & FLAG(item->class))
                ROW(out, phrase_titled(item->name), number_if_any(is_usable(item) ? item->ap : 0),
                    effect);
        }
    }
}

static void print_perks(FILE *out, const tactics_content *content)
{
    begin_table(out, "Effects", "Figures count once for each level.", "Effect | Kind | Does");
    FOR_EACH_ENTRY(effect_type, effect, content->effects)
    ROW(out, phrase_titled(effect->name),
        phrase_of("%s%s", effect->permanent ? "permanent " : "",
                  effect->harmful ? "debuff" : "buff"),
        words_effect(content, effect));
    begin_table(out, "Enchantments", "", "Enchantment | For | Does");
    FOR_EACH_ENTRY(levelled_perk, enchantment, content->enchantments)
    for (int level = 1; level <= enchantment->max_level; level++)
        ROW(out, phrase_levelled(enchantment->name, level),
            phrase_flags(level == 1 ? enchantment->classes : 0, item_class_names),
            gear_perk(content, &enchantment->levels[level - 1]));
    begin_table(out, "Affinities", "A chance applies only with a weapon of that type in hand.",
                "Type | With 1 point | With 2");
    for (damage_type type = 0; type < TYPE_COUNT; type++)
        ROW(out, phrase_titled(damage_type_names[type]), words_affinity(content, type, 1),
            words_affinity(content, type, least(2, content->affinities[type].max_level)));
}

static void print_creatures(FILE *out, const tactics_content *content, bool bosses)
{
    begin_table(out, bosses ? "Bosses" : "Creatures", "The campaign adds to these figures.",
                "Name | HP | Attack | Defence | Range | Speed | Weak to | Resists | Ways | Moves");
    FOR_EACH_ENTRY(creature_type, kind, content->creatures)
    {
        const int16_t *stats = kind->perk.stats.of;
        phrase moves = {""};
        for (size_t i = 0; i < kind->moves.count; i++)
            phrase_join(&moves, ", ", "%s",
                        phrase_titled(content->moves.items[kind->moves.items[i]].name).text);
        if (bosses == ((kind->families & FLAG(FAMILY_BOSS)) != 0))
            ROW(out, phrase_titled(kind->name), number(kind->health), number(stats[STAT_ATTACK]),
                number(stats[STAT_DEFENSE]), number(stats[STAT_RANGE]), number(stats[STAT_SPEED]),
                phrase_flags(kind->weak_to, damage_type_names),
                phrase_flags(kind->resists, damage_type_names), words_creature_ways(content, kind),
                moves);
    }
}

void words_print_tables(FILE *out, const tactics_content *content)
{
    fputs("# Tactics tables\n\n"
          "Generated from `data/tactics` by `fray data --tables`. Change the data, and not this "
          "page.\n",
          out);
    print_weapons(out, content);
    print_armor(out, content);
    print_usables(out, content);
    print_perks(out, content);
    begin_table(out, "Tiles", "", "Tile | Glyph | Does");
    FOR_EACH_ENTRY(terrain_type, terrain, content->terrain)
    ROW(out, phrase_titled(terrain->name), phrase_of("`%c`", terrain->glyph),
        words_terrain(content, terrain));
    print_creatures(out, content, false);
    print_creatures(out, content, true);
    begin_table(out, "Special moves", "", "Move | Does");
    FOR_EACH_ENTRY(special_move, move, content->moves)
    ROW(out, phrase_titled(move->name), words_move(content, move));
}
