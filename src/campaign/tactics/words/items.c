#include "campaign/tactics/words/items.h"

#include "campaign/tactics/words/lore.h"
#include "tactics/gear.h"
#include "tactics/item_names.h"

phrase words_item_name(const tactics_content *content, const stack *of)
{
    return phrase_titled(stack_name(content, of).text);
}

phrase words_stack(const tactics_content *content, const stack *of)
{
    phrase name = words_item_name(content, of);
    if (of->count > 1)
        phrase_add(&name, " x%d", of->count);
    return name;
}

phrase words_stacks(const tactics_content *content, const stack *stacks, int count)
{
    phrase list = {""};
    for (const stack *of = stacks; of < stacks + count; of++)
        if (of->count > 0)
            phrase_join(&list, ", ", "%s", words_stack(content, of).text);
    return list;
}

phrase words_item_reach(const tactics_content *content, const stack *of)
{
    const item_type *item = item_of(content, of);
    int side = 2 * content->rules.splash_radius + 1;
    if (of->splash)
        return phrase_of("%d, splashing %dx%d", content->rules.splash_range, side, side);
    if (!is_weapon(item))
        return is_usable(item) && item->target != TARGET_SELF ? phrase_of("%d", item->range)
                                                              : (phrase){""};
    phrase text = phrase_of("%d", item->range);
    if (item->pattern == REACH_ROOK)
        text = item->range >= BOARD_SIDE ? phrase_of("any, along a row or column")
                                         : phrase_of("%d along a row or column", item->range);
    if (item->throw_range)
        phrase_add(&text, ", or %d in a line when thrown for %d AP", item->throw_range,
                   item->throw_ap);
    return text;
}

phrase words_item_effect(const tactics_content *content, const stack *of)
{
    const item_type *item = item_of(content, of);
    bool aimed = item->target != TARGET_SELF || of->splash;
    perk_owner user = aimed ? OWNER_AIMED_USE : OWNER_OWN_USE;
    phrase text =
        words_perk((perk_voice){content, is_usable(item) ? user : OWNER_GEAR, of}, &item->perk);
    if (is_weapon(item) && item->ammo != NONE)
        phrase_join(&text, "; ", "spends one %s a shot",
                    phrase_spaced(content->items.items[item->ammo].name).text);
    if (item->class == CLASS_AMMO)
        phrase_join(&text, "; ", "ammunition");
    if (item->class == CLASS_FEED)
        phrase_join(&text, "; ", "tames a wild animal next to you");
    if (item->saves_life)
        phrase_join(&text, "; ", "in the off hand, it also saves you from death");
    if (item->reusable)
        phrase_join(&text, "; ", "never used up");
    return text;
}

phrase words_item_extras(const tactics_content *content, const stack *of)
{
    phrase list = {""};
    for (size_t i = 0; i < content->enchantments.count; i++)
        if (of->enchantments[i])
            phrase_join(
                &list, ", ", "%s",
                phrase_levelled(content->enchantments.items[i].name, of->enchantments[i]).text);
    if (of->trim)
        phrase_join(&list, ", ", "%s trim",
                    phrase_titled(content->trims.items[of->trim - 1].name).text);
    if (of->trim_material)
        phrase_add(&list, " in %s",
                   phrase_spaced(content->materials.items[of->trim_material - 1].name).text);
    return list;
}

int words_uses_left(const tactics_content *content, const stack *of)
{
    const item_type *item = item_of(content, of);
    int wear =
        item->class == CLASS_SHIELD ? content->rules.wear_per_block : content->rules.wear_per_use;
    return item->durability && wear ? (item->durability - of->wear + wear - 1) / wear : 0;
}

static phrase figures_of(const tactics_content *content, const item_type *item)
{
    if (is_weapon(item))
        return phrase_of("%d %s damage, %d AP", item->attack,
                         phrase_titled(damage_type_names[item->type]).text, item->ap);
    if (is_armor(item))
        return phrase_of("%+d Armor Class", gear_armor_class(content, item));
    return is_usable(item) ? phrase_of("%d AP", item->ap) : (phrase){""};
}

phrase words_item_brief(const tactics_content *content, const stack *of)
{
    const item_type *item = item_of(content, of);
    phrase text = figures_of(content, item);
    int uses = words_uses_left(content, of);
    if (uses)
        phrase_join(&text, ", ", "%s left", phrase_count(uses, "use").text);
    phrase_join(&text, "; ", "%s", words_item_extras(content, of).text);
    if (!is_weapon(item))
        phrase_join(&text, "; ", "%s", words_item_effect(content, of).text);
    return text;
}

void words_extras_page(page *out, const tactics_content *content, const stack *of)
{
    perk_voice gear = {content, OWNER_GEAR, NULL};
    for (size_t i = 0; i < content->enchantments.count; i++) {
        const levelled_perk *enchantment = &content->enchantments.items[i];
        int level = of->enchantments[i];
        if (level == 0)
            continue;
        page_entry(out, TONE_GOOD, phrase_levelled(enchantment->name, level).text,
                   words_perk(gear, &enchantment->levels[level - 1]).text);
        words_glossary(out, content, &enchantment->levels[level - 1]);
    }
    if (of->trim)
        words_trim_page(out, content, &content->trims.items[of->trim - 1]);
    if (of->trim_material) {
        const trim_material *material = &content->materials.items[of->trim_material - 1];
        page_entry(out, TONE_GOOD, phrase_titled(material->name).text,
                   words_stats(content, &material->per_piece).text);
    }
}

static bool gives_an_effect(const tactics_content *content, const item_type *item)
{
    for (int i = 0; i < item->perk.ability_count; i++)
        if (content->abilities[item->perk.first_ability + i].effect != NONE)
            return true;
    return false;
}

void words_item_page(page *out, const tactics_content *content, const stack *of)
{
    const item_type *item = item_of(content, of);
    page_say(out, TONE_TITLE, "%s", words_stack(content, of).text);
    page_say(out, TONE_PLAIN, "%s", figures_of(content, item).text);
    page_say(out, TONE_PLAIN, "%s", phrase_sentence(words_item_effect(content, of).text).text);
    page_entry(out, TONE_PLAIN, "Range", words_item_reach(content, of).text);
    int uses = words_uses_left(content, of);
    if (uses)
        page_entry(out, uses <= 2 ? TONE_WARN : TONE_PLAIN, "Lasts",
                   phrase_of("%s (durability %d/%d)", phrase_count(uses, "more use").text,
                             item->durability - of->wear, item->durability)
                       .text);
    if (is_armor(item))
        words_set_page(out, content, &content->sets.items[item->set]);
    words_glossary(out, content, &item->perk);
    words_extras_page(out, content, of);
    if (item->class == CLASS_FOOD)
        page_say(out, TONE_FAINT, "Food also heals a pet, or tames a wild animal, next to you.");
    if (item->special)
        page_say(out, TONE_FAINT, "Special affinity makes it stronger%s.",
                 gives_an_effect(content, item) ? " and last longer" : "");
}
