#include "server/practice/owner_kits.h"

#include <string.h>

#include "wire/tables.h"

bool kit_name_is_sound(const char *name)
{
    size_t length =
        strspn(name, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-");
    return length > 0 && length <= MAX_KIT_NAME_BYTES && name[length] == '\0';
}

static const field kit_fields[] = {
    FIELD("icon", owner_kit, icon, read_choice, .names = wire_item_names),
    INCLUDE(owner_kit, kit, &kit_schema),
    {0},
};
static const schema owner_kit_schema = {.fields = kit_fields};
static const field kit_element = ELEMENT(owner_kit, read_record, .record = &owner_kit_schema);

bool owner_kits_read(reader *r, const realtime_content *content, const node *section,
                     owner_kit_list *out)
{
    *out = (owner_kit_list){0};
    if (node_is_absent(section))
        return true;
    reader with_items = *r;
    with_items.context = content;
    const field table = {"kits", .max = MAX_OWNER_KITS, .element = &kit_element};
    if (!read_table(&with_items, &table, section, out))
        return false;
    for (size_t i = 0; i < out->count; i++)
        if (!kit_name_is_sound(out->items[i].name))
            return error_at(r->error, section->keys[i]->at,
                            "name a kit with 1 to %d letters, digits, '_' and '-'",
                            MAX_KIT_NAME_BYTES);
    return true;
}
