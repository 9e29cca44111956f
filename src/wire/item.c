#include "wire/item.h"

#include <string.h>

#include "wire/generated/ids.h"
#include "wire/tables.h"
#include "wire/writer.h"

static int index_of(const char *const *names, const char *name)
{
    for (int i = 0; names[i]; i++)
        if (strcmp(names[i], name) == 0)
            return i;
    return NO_SUCH_ID;
}

int wire_item_id(const char *name)
{
    return index_of(wire_item_names, name);
}

int wire_enchantment_id(const char *name)
{
    return index_of(wire_enchantment_names, name);
}

int wire_effect_id(const char *name)
{
    return index_of(wire_effect_names, name);
}

int wire_potion_id(const char *name)
{
    return index_of(wire_potion_names, name);
}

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

void put_item(byte_buffer *out, const wire_item *item)
{
    put_varint(out, item->count);
    if (item->count == 0)
        return;
    put_varint(out, item->id);
    put_varint(out, (item->max_damage > 0) + (item->damage > 0) + (item->enchantment_count > 0) +
                        item->has_potion + item->loaded);
    put_varint(out, 0); /* components removed */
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
}
