#include "wire/item.h"

#include "wire/generated/ids.h"
#include "wire/tables.h"
#include "wire/writer.h"

static void put_number_component(byte_buffer *out, component_id id, int value)
{
    put_varint(out, id);
    put_varint(out, value);
}

static void put_enchantments(byte_buffer *out, const wire_item *item)
{
    put_varint(out, COMPONENT_ENCHANTMENTS);
    put_varint(out, item->enchantment_count);
    for (int i = 0; i < item->enchantment_count; i++) {
        put_varint(out, item->enchantments[i].id);
        put_varint(out, item->enchantments[i].level);
    }
}

static void put_potion(byte_buffer *out, const wire_item *item)
{
    bool known = item->potion != NO_SUCH_ID;
    put_varint(out, COMPONENT_POTION_CONTENTS);
    put_bool(out, known);
    if (known)
        put_varint(out, item->potion);
    put_bool(out, !known);
    if (!known)
        put_u32(out, item->potion_color);
    put_varint(out, 0);   /* effects beyond the potion's own */
    put_bool(out, false); /* has a name */
}

static void put_loaded_arrow(byte_buffer *out)
{
    put_number_component(out, COMPONENT_CHARGED_PROJECTILES, 1);
    put_varint(out, 1);
    put_varint(out, wire_item_id("arrow"));
    put_varint(out, 0); /* components added */
    put_varint(out, 0); /* and removed */
}

static void put_lore(byte_buffer *out, const wire_text *lore)
{
    enum { MAX_LINES = 256 };
    wire_text line;
    int lines = 0;
    for (size_t at = 0; lines < MAX_LINES && text_next_line(lore, &at, &line);)
        lines++;
    put_number_component(out, COMPONENT_LORE, lines);
    for (size_t at = 0; lines-- > 0 && text_next_line(lore, &at, &line);)
        put_upright_text(out, &line);
}

static void put_tooltip(byte_buffer *out, wire_tooltip tooltip)
{
    enum { STATS = 2, DETAILS = 9 };
    static const component_id details[DETAILS] = {
        COMPONENT_ATTRIBUTE_MODIFIERS, COMPONENT_POTION_CONTENTS,     COMPONENT_ENCHANTMENTS,
        COMPONENT_STORED_ENCHANTMENTS, COMPONENT_CHARGED_PROJECTILES, COMPONENT_TRIM,
        COMPONENT_INSTRUMENT,          COMPONENT_FIREWORKS,           COMPONENT_JUKEBOX_PLAYABLE,
    };
    static const int hidden[TOOLTIP_NONE + 1] = {
        [TOOLTIP_WITHOUT_STATS] = STATS, [TOOLTIP_WORDS_ONLY] = DETAILS};
    put_varint(out, COMPONENT_TOOLTIP_DISPLAY);
    put_bool(out, tooltip == TOOLTIP_NONE);
    put_varint(out, hidden[tooltip]);
    for (int i = 0; i < hidden[tooltip]; i++)
        put_varint(out, details[i]);
}

static int count_of_looks(const wire_item *item)
{
    return (item->name != NULL) + (item->lore != NULL) + item->glints +
           (item->tooltip != TOOLTIP_FULL) + item->has_trim + item->has_instrument;
}

static void put_looks(byte_buffer *out, const wire_item *item)
{
    if (item->name) {
        put_varint(out, COMPONENT_CUSTOM_NAME);
        put_upright_text(out, item->name);
    }
    if (item->lore)
        put_lore(out, item->lore);
    if (item->glints) {
        put_varint(out, COMPONENT_ENCHANTMENT_GLINT_OVERRIDE);
        put_bool(out, true);
    }
    if (item->tooltip != TOOLTIP_FULL)
        put_tooltip(out, item->tooltip);
    if (item->has_trim) { /* one higher, since 0 would announce a definition */
        put_number_component(out, COMPONENT_TRIM, item->trim_material + 1);
        put_varint(out, item->trim_pattern + 1);
    }
    if (item->has_instrument) {
        put_varint(out, COMPONENT_INSTRUMENT);
        put_bool(out, true); /* by its id, likewise, and not by its name */
        put_varint(out, item->instrument + 1);
    }
}

void put_item(byte_buffer *out, const wire_item *item)
{
    int count = item->count < WIRE_COUNT_MAX ? item->count : WIRE_COUNT_MAX;
    put_varint(out, count);
    if (count == 0)
        return;
    bool overfull = count > wire_stack_sizes[item->id];
    put_varint(out, item->id);
    put_varint(out, overfull + (item->max_damage > 0) + (item->damage > 0) +
                        (item->enchantment_count > 0) + item->has_potion + item->loaded +
                        count_of_looks(item));
    put_varint(out, 0); /* components removed */
    if (overfull)
        put_number_component(out, COMPONENT_MAX_STACK_SIZE, count);
    if (item->max_damage > 0)
        put_number_component(out, COMPONENT_MAX_DAMAGE, item->max_damage);
    if (item->damage > 0)
        put_number_component(out, COMPONENT_DAMAGE, item->damage);
    if (item->enchantment_count > 0)
        put_enchantments(out, item);
    if (item->has_potion)
        put_potion(out, item);
    if (item->loaded)
        put_loaded_arrow(out);
    put_looks(out, item);
}
