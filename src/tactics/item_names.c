#include "tactics/item_names.h"

#include <stdio.h>
#include <string.h>

static int find_item(const tactics_content *content, const char *name)
{
    int index = TABLE_FIND(content->items, name);
    for (size_t i = 0; index < 0 && i < content->items.count; i++)
        if (TABLE_FIND(content->items.items[i].aliases, name) >= 0)
            index = (int)i;
    return index;
}

/* Moves past `prefix` and the `_` or `-` after it, if the name starts with them. */
static bool take_prefix(const char **name, const char *prefix)
{
    const char *colon = strchr(*name, ':');
    size_t length = (colon ? (size_t)(colon - *name) + 1 : 0) + strlen(prefix);
    char start[WORD_SIZE];
    if (length >= strnlen(*name, sizeof start) || !strchr("_-", (*name)[length]))
        return false;
    snprintf(start, sizeof start, "%.*s", (int)length, *name);
    if (!names_match(start, prefix))
        return false;
    *name += length + 1;
    return true;
}

static bool take_potion_prefix(const char **name, stack *out)
{
    if (!out->splash && take_prefix(name, "splash"))
        return out->splash = true;
    if (!out->extended && (take_prefix(name, "extended") || take_prefix(name, "long")))
        return out->extended = true;
    if (out->extra_levels || !take_prefix(name, "strong"))
        return false;
    out->extra_levels = 1;
    return true;
}

/* "potion_of_healing", as Minecraft shows it. */
static int find_potion_of(const tactics_content *content, const char *name)
{
    char turned[2 * WORD_SIZE];
    if (!take_prefix(&name, "potion_of"))
        return NONE;
    snprintf(turned, sizeof turned, "%.*s_potion", WORD_SIZE, name);
    return find_item(content, turned);
}

static int find_plain(const tactics_content *content, const char *name)
{
    int item = find_item(content, name);
    return item >= 0 ? item : find_potion_of(content, name);
}

static bool find_variety(const tactics_content *content, const char *name, stack *out)
{
    const char *rest = name;
    while (take_potion_prefix(&rest, out)) {
        int item = find_plain(content, rest);
        out->item = (uint16_t)item;
        if (item >= 0)
            return content->items.items[item].class == CLASS_POTION;
    }
    for (uint8_t color = 0; rest == name && color_names[color]; color++) {
        int item = take_prefix(&rest, color_names[color]) ? find_item(content, rest) : -1;
        *out = (stack){(uint16_t)item, 1, .color = color};
        if (item >= 0)
            return content->items.items[item].dyed;
    }
    return false;
}

bool stack_from_name(const tactics_content *content, const char *name, stack *out,
                     fray_error *error)
{
    int item = find_plain(content, name);
    *out = (stack){.item = (uint16_t)item, .count = 1};
    if (item >= 0 || find_variety(content, name, out))
        return true;
    *out = (stack){0};
    const char *rest = name;
    while (take_potion_prefix(&rest, &(stack){0}))
        continue;
    if (rest != name && find_item(content, rest) >= 0)
        return error_set(error, FRAY_BAD_INPUT, "only a potion can be splash, extended or strong");
    name_hint hint = name_hint_for(rest);
    for (size_t i = 0; i < content->items.count; i++) {
        const item_type *type = &content->items.items[i];
        name_hint_offer(&hint, type->name);
        for (size_t k = 0; k < type->aliases.count; k++)
            name_hint_offer(&hint, type->aliases.items[k]);
    }
    return error_set(error, FRAY_BAD_INPUT, "unknown item '%.80s'%s", name, name_hint_text(&hint));
}

bool item_is_a(const item_type *item, const char *noun)
{
    for (const char *part = strchr(item->name, '_'); part; part = strchr(part + 1, '_'))
        if (names_match(part + 1, noun))
            return true;
    return false;
}

stack_label stack_name(const tactics_content *content, const stack *of)
{
    const item_type *item = &content->items.items[of->item];
    stack_label name;
    snprintf(name.text, sizeof name.text, "%s%s%s%s%s%s", of->splash ? "splash_" : "",
             of->extended ? "extended_" : "", of->extra_levels ? "strong_" : "",
             item->dyed ? color_names[of->color] : "", item->dyed ? "_" : "", item->name);
    return name;
}

bool stacks_share_name(const stack *a, const stack *b)
{
    return a->item == b->item && a->splash == b->splash && a->extended == b->extended &&
           !a->extra_levels == !b->extra_levels && a->color == b->color;
}
