#include "server/tactics/goods.h"

#include <assert.h>

#include "campaign/tactics/words/items.h"
#include "server/tactics/prose.h"
#include "tactics/gear.h"

static_assert((int)MAX_ENCHANTMENTS <= (int)WIRE_ENCHANTMENTS_MAX, "a stack may have them all");

static int id_of(const tabletop *t, const stack *of)
{
    const item_type *type = item_of(t->content, of);
    const char *name = type->name;
    phrase colored = phrase_of("%s_%s", color_names[of->color], name);
    if (type->class == CLASS_POTION)
        name = of->splash ? "splash_potion" : "potion";
    else if (type->class == CLASS_HORN)
        name = "goat_horn";
    else if (type->dyed)
        name = colored.text;
    int id = decor_number(t->looks->items, type->name, wire_item_id(name));
    return id > 0 ? id : wire_item_id("paper");
}

static uint32_t color_of_brew(const tabletop *t, const item_type *potion)
{
    for (int i = 0; i < potion->perk.ability_count; i++) {
        int effect = t->content->abilities[potion->perk.first_ability + i].effect;
        if (effect != NONE)
            return decor_effect_color(t->looks, &t->content->effects.items[effect]);
    }
    return (uint32_t)decor_number(t->looks->colors, potion->name, TEXT_WHITE);
}

static void add_extras(const tactics_content *content, const stack *of, wire_item *item)
{
    for (size_t i = 0; i < content->enchantments.count; i++) {
        if (of->enchantments[i] == 0)
            continue;
        int id = wire_enchantment_id(content->enchantments.items[i].name);
        item->glints |= id == NO_SUCH_ID;
        if (id != NO_SUCH_ID)
            item->enchantments[item->enchantment_count++] =
                (wire_enchantment){id, of->enchantments[i]};
    }
    if (!of->trim)
        return;
    item->trim_pattern = wire_trim_pattern_id(content->trims.items[of->trim - 1].name);
    item->trim_material = wire_trim_material_id(
        of->trim_material ? content->materials.items[of->trim_material - 1].name : "iron");
    item->has_trim = item->trim_pattern != NO_SUCH_ID && item->trim_material != NO_SUCH_ID;
}

wire_item goods_item(const tabletop *t, const stack *of)
{
    if (of->count == 0)
        return (wire_item){0};
    const item_type *type = item_of(t->content, of);
    wire_item item = {id_of(t, of),
                      of->count,
                      .damage = of->wear,
                      .max_damage = type->durability,
                      .has_potion = type->class == CLASS_POTION,
                      .potion = NO_SUCH_ID,
                      .tooltip = TOOLTIP_WITHOUT_STATS,
                      .instrument = wire_instrument_id(type->name)};
    item.has_instrument = item.instrument != NO_SUCH_ID;
    if (item.has_potion)
        item.potion_color = color_of_brew(t, type);
    add_extras(t->content, of, &item);
    return item;
}

void goods_label_as(labelled_item *out, wire_item item, const wire_text *words)
{
    size_t at = 0;
    out->item = item;
    if (text_next_line(words, &at, &out->name))
        out->item.name = &out->name;
    if (at < words->length) {
        out->lore = text_from(words, at);
        out->item.lore = &out->lore;
    }
}

void goods_label(labelled_item *out, const tabletop *t, const stack *of)
{
    prose words = prose_of(t->client->words, TOOLTIP_COLUMNS);
    stack one = *of;
    one.count = 1;
    if (of->count > 0)
        words_item_page(&words.page, t->content, &one);
    goods_label_as(out, goods_item(t, of), &words.text);
}

wire_item goods_icon(const tabletop *t, const char *name)
{
    int id = decor_number(t->looks->icons, name, 0);
    return (wire_item){id > 0 ? id : wire_item_id("paper"), 1, .tooltip = TOOLTIP_WORDS_ONLY};
}
