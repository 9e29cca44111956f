#include "server/practice/layout.h"

#include "server/practice/dossier.h"
#include "server/practice/kit_json.h"

/* A mode's is a list of {slot, item, potion, from}, with slots counted from 1. */
#define SECTION "layouts"

enum { UNFILLED = UINT8_MAX };

typedef struct arranging {
    const realtime_content *content;
    const item_stack *slots;
    kit_layout order;
    bool is_used[CARRY_SLOTS];
} arranging;

kit_layout layout_plain(void)
{
    kit_layout order;
    for (int slot = 0; slot < CARRY_SLOTS; slot++)
        order.source[slot] = (uint8_t)slot;
    return order;
}

bool layout_is_plain(const kit_layout *order)
{
    kit_layout plain = layout_plain();
    return memcmp(order->source, plain.source, sizeof plain.source) == 0;
}

/* Does nothing if either slot is spoken for. */
static void assign(arranging *a, int to, int from)
{
    if (a->order.source[to] != UNFILLED || a->is_used[from])
        return;
    a->order.source[to] = (uint8_t)from;
    a->is_used[from] = true;
}

static bool is_named(const char *name, const json_t *wish, const char *key)
{
    const char *wanted = json_string_value(json_object_get(wish, key));
    return name && wanted ? names_match(name, wanted) : name == wanted;
}

static void grant(arranging *a, const json_t *wish, bool from_same_slot)
{
    json_int_t to = json_integer_value(json_object_get(wish, "slot"));
    json_int_t was = json_integer_value(json_object_get(wish, "from"));
    if (to < 1 || to > CARRY_SLOTS)
        return;
    for (int from = 0; from < CARRY_SLOTS && a->order.source[to - 1] == UNFILLED; from++) {
        const item_stack *stack = &a->slots[from];
        if ((!from_same_slot || from + 1 == was) &&
            is_named(type_of(a->content, stack)->name, wish, "item") &&
            is_named(potion_name_of(a->content, stack), wish, "potion"))
            assign(a, (int)to - 1, from);
    }
}

/* Each stays where it is if it can, and else takes the first free slot. */
static void place_the_rest(arranging *a, bool empty_ones)
{
    for (int from = 0; from < CARRY_SLOTS; from++)
        if ((a->slots[from].item == NO_ITEM) == empty_ones)
            assign(a, from, from);
    for (int from = 0; from < CARRY_SLOTS; from++)
        for (int to = 0; (a->slots[from].item == NO_ITEM) == empty_ones && to < CARRY_SLOTS; to++)
            assign(a, to, from);
}

kit_layout layout_find(const member *m, int mode, const item_stack *slots)
{
    const json_t *wishes = dossier_get(m, SECTION, member_mode_name(m, mode));
    arranging a = {&member_content(m)->realtime, .slots = slots};
    memset(a.order.source, UNFILLED, sizeof a.order.source);
    for (size_t i = 0; i < json_array_size(wishes); i++)
        grant(&a, json_array_get(wishes, i), true);
    for (size_t i = 0; i < json_array_size(wishes); i++)
        grant(&a, json_array_get(wishes, i), false);
    place_the_rest(&a, false);
    place_the_rest(&a, true);
    return a.order;
}

void layout_keep(member *m, int mode, const item_stack *slots, const kit_layout *order)
{
    const realtime_content *content = &member_content(m)->realtime;
    json_t *wishes = json_array();
    for (int slot = 0; slot < CARRY_SLOTS; slot++) {
        const item_stack *stack = &slots[slot];
        if (stack->item != NO_ITEM)
            json_array_append_new(wishes,
                                  json_pack("{si ss ss* so*}", "slot", slot + 1, "item",
                                            type_of(content, stack)->name, "potion",
                                            potion_name_of(content, stack), "from",
                                            order ? json_integer(order->source[slot] + 1) : NULL));
    }
    dossier_put(m, SECTION, member_mode_name(m, mode), wishes);
}

bool layout_is_kept(const member *m, int mode)
{
    return dossier_get(m, SECTION, member_mode_name(m, mode)) != NULL;
}

void layout_forget(member *m, int mode)
{
    dossier_remove(m, SECTION, member_mode_name(m, mode));
}
