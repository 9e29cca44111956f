#include "wire/names.h"

#include <string.h>

#include "wire/tables.h"

static int index_of(const char *const *names, const char *name)
{
    for (int i = 0; names[i]; i++)
        if (strcmp(names[i], name) == 0)
            return i;
    return NO_SUCH_ID;
}

static int search(const char *const *names, name_order order, const char *name)
{
    for (int low = 0, high = order.count; low < high;) {
        int middle = (low + high) / 2;
        int side = strcmp(name, names[order.indices[middle]]);
        if (side == 0)
            return order.indices[middle];
        if (side < 0)
            high = middle;
        else
            low = middle + 1;
    }
    return NO_SUCH_ID;
}

int wire_item_id(const char *name)
{
    return search(wire_item_names, wire_item_order, name);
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

int wire_trim_material_id(const char *name)
{
    return index_of(wire_trim_material_names, name);
}

int wire_trim_pattern_id(const char *name)
{
    return index_of(wire_trim_pattern_names, name);
}

int wire_instrument_id(const char *name)
{
    return index_of(wire_instrument_names, name);
}

int wire_biome_id(const char *name)
{
    return index_of(wire_biome_names, name);
}

int wire_entity_id(const char *name)
{
    return index_of(wire_entity_names, name);
}

int wire_sound_id(const char *name)
{
    int index = search(wire_sound_names, wire_sound_order, name);
    return index == NO_SUCH_ID ? NO_SUCH_ID : index + 1;
}
