/* The commands that edit an outfit slot by slot: the player's under /kit, and the bot's under /bot.
 * A command's `detail` is its wearer. */
#include "server/practice/choosing.h"
#include "server/practice/commands.h"
#include "server/practice/kit_json.h"
#include "server/practice/menus/menus.h"
#include "server/practice/smithy.h"
#include "server/practice/words.h"

/* Offered after the slots themselves. */
enum { HAND_CHOICE = SLOT_OFFHAND + 1 };

typedef struct gear_edit {
    member *m;
    const realtime_content *content;
    wearer who;
    outfit outfit;
    int slot;
} gear_edit;

static const realtime_content *items_of(const command_call *call)
{
    return &member_content(call->player)->realtime;
}

static gear_edit begin_edit(const command_call *call)
{
    wearer who = call->command->detail;
    return (gear_edit){call->player, items_of(call), who, .outfit = outfit_of(call->player, who)};
}

/* The slot that an argument names, or -1 after saying so. */
static int take_slot(const command_call *call, int argument, const outfit *o)
{
    int choice = command_choice(call, argument);
    return choice == HAND_CHOICE ? outfit_hand(o) : choice;
}

static bool begin_slot_edit(const command_call *call, gear_edit *e)
{
    *e = begin_edit(call);
    e->slot = take_slot(call, 0, &e->outfit);
    return e->slot >= 0;
}

static void reply_of_slot(const command_call *call, const char *key, int slot, const char *item)
{
    wire_text title = slot_title(call->player, slot);
    command_reply(call, key, BLANKS(blank_styled("slot", &title), blank_words("item", item)));
}

/* False, after saying so, if the slot is empty. */
static bool begin_item_edit(const command_call *call, gear_edit *e)
{
    if (!begin_slot_edit(call, e))
        return false;
    if (e->outfit.slots[e->slot].item == NO_ITEM)
        reply_of_slot(call, "kit.empty-slot", e->slot, "");
    return e->outfit.slots[e->slot].item != NO_ITEM;
}

static void finish_edit(const command_call *call, const gear_edit *e)
{
    outfit_keep(e->m, e->who, &e->outfit);
    choice_of_gear_made(e->m);
    choice_confirm(call, e->who == WEARER_BOT ? "kit.bot-changed" : "kit.changed", NULL);
}

static void offer_slots(const command_call *call, int argument, offers *out)
{
    (void)call;
    for (int slot = 0; argument == 0 && slot <= HAND_CHOICE; slot++)
        offer_word(out, slot == HAND_CHOICE ? "hand" : slot_word_of(slot).text);
}

/* ---- The menus ---- */

static void offer_edit(const command_call *call, int argument, offers *out)
{
    offer_slots(call, argument, out);
    if (argument == 1)
        offer_words(out, item_shelf_names);
}

static void run_edit(const command_call *call)
{
    gear_edit e;
    int page = 0;
    if (call->count == 0) {
        menus_open_outfit(call->player, call->command->detail);
    } else if (begin_slot_edit(call, &e)) {
        int shelf = call->count > 1 ? command_choice(call, 1) : SHELF_OF_SLOT;
        if (shelf >= 0 && choice_of_page(call, 2, &page))
            menus_open_slot(e.m, e.who, e.slot, shelf, page);
    }
}

static void run_move(const command_call *call)
{
    gear_edit e;
    if (begin_item_edit(call, &e))
        menus_open_move(e.m, e.slot);
}

/* ---- Items ---- */

static void offer_equip(const command_call *call, int argument, offers *out)
{
    const realtime_content *content = items_of(call);
    offer_slots(call, argument, out);
    for (size_t item = 0; argument == 1 && item < content->items.count; item++)
        offer_word(out, content->items.items[item].name);
    int item = argument == 2 ? TABLE_FIND(content->items, call->arguments[1]) : -1;
    if (item <= NO_ITEM)
        return;
    if (!potion_name_of(content, &(item_stack){.item = (item_id)item})) {
        offer_numbers(out, 1, content->items.items[item].stack_size);
        return;
    }
    for (size_t potion = 0; potion < content->potions.count; potion++)
        offer_word(out, content->potions.items[potion].name);
}

static bool take_count_or_potion(const command_call *call, item_stack *stack)
{
    const realtime_content *content = items_of(call);
    if (call->count < 3 || stack->item == NO_ITEM)
        return true;
    int number = 0;
    if (potion_name_of(content, stack)) {
        number = command_choice(call, 2);
        stack->potion = (uint16_t)number;
        return number >= 0;
    }
    bool is_sound = command_integer(call, 2, 1, type_of(content, stack)->stack_size, &number);
    stack->count = (uint8_t)number;
    return is_sound;
}

static bool check_fit(const command_call *call, const item_stack *stack, int slot)
{
    bool fits = stack_fits(items_of(call), stack, slot);
    if (!fits)
        reply_of_slot(call, "kit.does-not-fit", slot, type_of(items_of(call), stack)->name);
    return fits;
}

static void run_equip(const command_call *call)
{
    gear_edit e;
    int item = begin_slot_edit(call, &e) ? command_choice(call, 1) : -1;
    if (item < 0)
        return;
    item_stack *stack = &e.outfit.slots[e.slot];
    *stack = smithy_replace(e.content, stack, (item_id)item);
    if (check_fit(call, stack, e.slot) && take_count_or_potion(call, stack))
        finish_edit(call, &e);
}

static void offer_enchant(const command_call *call, int argument, offers *out)
{
    offer_slots(call, argument, out);
    if (argument == 1)
        offer_words(out, enchantment_names);
    int which = argument == 2 ? name_index(call->arguments[1], enchantment_names) : -1;
    if (which >= 0)
        offer_numbers(out, 0, enchantment_usual_limit(which));
}

static void run_enchant(const command_call *call)
{
    gear_edit e;
    int which = begin_item_edit(call, &e) ? command_choice(call, 1) : -1;
    if (which < 0)
        return;
    int level = enchantment_usual_limit(which);
    const node typed = {NODE_SCALAR, .text = call->arguments[2]};
    const field numeral = ELEMENT(int, read_numeral, .max = MOST_TYPED_LEVEL);
    if (call->count > 2 && !read_numeral(&(reader){0}, &numeral, &typed, &level) &&
        !command_integer(call, 2, 0, MOST_TYPED_LEVEL, &level))
        return;
    smithy_enchant(&e.outfit.slots[e.slot], which, level);
    finish_edit(call, &e);
}

/* A piece of armour is matched by the other three. Anything else is copied to each empty slot. */
static void run_fill(const command_call *call)
{
    gear_edit e;
    if (!begin_item_edit(call, &e))
        return;
    item_stack *slots = e.outfit.slots;
    const item_stack model = slots[e.slot];
    bool is_worn = e.slot >= SLOT_HEAD && e.slot <= SLOT_FEET;
    armor_material material = armor_material_of(type_of(e.content, &model));
    for (int slot = SLOT_HEAD; is_worn && slot <= SLOT_FEET; slot++) {
        item_id piece = armor_piece(e.content, material.text, slot);
        if (piece != NO_ITEM)
            slots[slot] = smithy_replace(e.content, &model, piece);
    }
    for (int slot = 0; !is_worn && slot < CARRY_SLOTS; slot++)
        if (slots[slot].item == NO_ITEM)
            slots[slot] = model;
    finish_edit(call, &e);
}

static void offer_materials(const command_call *call, int argument, offers *out)
{
    const realtime_content *content = items_of(call);
    for (size_t item = 0; argument == 0 && item < content->items.count; item++) {
        armor_material material = armor_material_of(&content->items.items[item]);
        if (content->items.items[item].kind == ITEM_CHESTPLATE && material.text[0])
            offer_word(out, material.text);
    }
    if (argument == 0)
        offer_word(out, "none");
}

static void run_armor(const command_call *call)
{
    gear_edit e = begin_edit(call);
    if (command_choice(call, 0) < 0)
        return;
    item_stack *slots = e.outfit.slots;
    for (int slot = SLOT_HEAD; slot <= SLOT_FEET; slot++)
        slots[slot] = smithy_replace(e.content, &slots[slot],
                                     armor_piece(e.content, call->arguments[0], slot));
    finish_edit(call, &e);
}

static void offer_two_slots(const command_call *call, int argument, offers *out)
{
    offer_slots(call, argument == 1 ? 0 : argument, out);
}

static void run_swap(const command_call *call)
{
    gear_edit e;
    int other = begin_slot_edit(call, &e) ? take_slot(call, 1, &e.outfit) : -1;
    if (other < 0 || !check_fit(call, &e.outfit.slots[e.slot], other) ||
        !check_fit(call, &e.outfit.slots[other], e.slot))
        return;
    outfit_swap(&e.outfit, e.slot, other);
    finish_edit(call, &e);
}

#define EDIT_USAGE "[slot] [shelf] [page]"
#define EQUIP_USAGE "<slot> <item> [count|potion]"
#define ENCHANT_USAGE "<slot> <enchantment> [level]"

const server_command gear_commands[] = {
    {"bot edit", EDIT_USAGE, run_edit, offer_edit, .detail = WEARER_BOT},
    {"bot equip", EQUIP_USAGE, run_equip, offer_equip, .detail = WEARER_BOT},
    {"bot enchant", ENCHANT_USAGE, run_enchant, offer_enchant, .detail = WEARER_BOT},
    {"bot armor", "<material>", run_armor, offer_materials, .detail = WEARER_BOT},
    {"bot fill", "<slot>", run_fill, offer_slots, .detail = WEARER_BOT},
    {"kit", .run = run_edit, .detail = WEARER_PLAYER},
    {"kit edit", EDIT_USAGE, run_edit, offer_edit, .detail = WEARER_PLAYER},
    {"kit equip", EQUIP_USAGE, run_equip, offer_equip, .detail = WEARER_PLAYER},
    {"kit enchant", ENCHANT_USAGE, run_enchant, offer_enchant, .detail = WEARER_PLAYER},
    {"kit armor", "<material>", run_armor, offer_materials, .detail = WEARER_PLAYER},
    {"kit fill", "<slot>", run_fill, offer_slots, .detail = WEARER_PLAYER},
    {"kit move", "<slot>", run_move, offer_slots, .detail = WEARER_PLAYER},
    {"kit swap", "<slot> <slot>", run_swap, offer_two_slots, .detail = WEARER_PLAYER},
    {0},
};
