#include "server/picture.h"

#include <criterion/criterion.h>

#include "nbt/reader.h"
#include "server/scene/inventory.h"

static void skip_text(wire_reader *in)
{
    cr_assert_eq(take_u8(in), NBT_COMPOUND);
    nbt_value rest = {NBT_COMPOUND, {in->at, in->left}};
    while (rest.payload.bytes[0] != NBT_END)
        cr_assert(nbt_take_entry(&rest, &(nbt_span){0}, &(nbt_value){0}));
    take_bytes(in, (size_t)(rest.payload.bytes - in->at) + 1);
}

/* NOLINTNEXTLINE(misc-no-recursion): a crossbow holds an item */
static void take_component(wire_reader *in, wire_item *item)
{
    int type = take_varint(in);
    if (type == COMPONENT_POTION_CONTENTS) {
        item->potion = take_bool(in) ? take_varint(in) : NO_SUCH_ID;
        item->potion_color = take_bool(in) ? take_u32(in) : 0;
        take_u16(in);
        return;
    }
    if (type == COMPONENT_CUSTOM_NAME) {
        skip_text(in);
        return;
    }
    if (type == COMPONENT_TOOLTIP_DISPLAY)
        take_bool(in);
    int number = take_varint(in);
    item->glints |= type == COMPONENT_ENCHANTMENT_GLINT_OVERRIDE;
    for (int i = 0; type == COMPONENT_LORE && i < number; i++)
        skip_text(in);
    for (int i = 0; type == COMPONENT_TOOLTIP_DISPLAY && i < number; i++)
        take_varint(in);
    if (type == COMPONENT_DAMAGE)
        item->damage = number;
    if (type == COMPONENT_CHARGED_PROJECTILES)
        item->loaded = take_item(in).count > 0;
    for (int i = 0; type == COMPONENT_ENCHANTMENTS && i < 2 * number; i++)
        take_varint(in);
}

/* NOLINTNEXTLINE(misc-no-recursion) */
wire_item take_item(wire_reader *in)
{
    wire_item item = {.count = take_varint(in)};
    if (item.count == 0)
        return item;
    item.id = take_varint(in);
    int components = take_varint(in);
    take_varint(in);
    while (components-- > 0)
        take_component(in, &item);
    return item;
}

window take_window(wire_reader *in)
{
    take_varint(in);
    take_varint(in);
    cr_assert_eq(take_varint(in), CURSOR_AT);
    window shown;
    for (int i = 0; i < PLACES; i++)
        shown.places[i] = take_item(in);
    cr_assert(reader_finished(in));
    return shown;
}

int count_in_window(window shown, const char *item)
{
    int id = wire_item_id(item);
    int count = 0;
    for (int i = 0; i < PLACES; i++)
        count += shown.places[i].id == id ? shown.places[i].count : 0;
    return count;
}

static bool is_pictured(cell at)
{
    return abs(at.x) < PICTURE_RADIUS && abs(at.y) < PICTURE_RADIUS && abs(at.z) < PICTURE_RADIUS;
}

static void note_block(void *context, cell at, int state)
{
    picture *shown = context;
    if (is_pictured(at))
        shown->blocks[at.x + PICTURE_RADIUS][at.y + PICTURE_RADIUS][at.z + PICTURE_RADIUS] =
            (uint16_t)(state + 1);
}

static int signed_bits(uint64_t word, int from, int count)
{
    int value = (int)(word >> from & ((1U << count) - 1));
    return value >> (count - 1) ? value - (1 << count) : value;
}

static void take_section(wire_reader *in, block_taker *take, void *context)
{
    uint64_t section = take_u64(in);
    for (int count = take_varint(in); count > 0; count--) {
        int record = take_varint(in);
        take(context,
             (cell){signed_bits(section, 42, 22) * 16 + (record >> 8 & 15),
                    signed_bits(section, 0, 20) * 16 + (record & 15),
                    signed_bits(section, 20, 22) * 16 + (record >> 4 & 15)},
             record >> 12);
    }
}

bool take_block_changes(int id, wire_reader *in, block_taker *take, void *context)
{
    if (id == PLAY_OUT_BLOCK_CHANGE) {
        wire_cell at = take_cell(in);
        take(context, (cell){at.x, at.y, at.z}, take_varint(in));
    } else if (id == PLAY_OUT_MULTI_BLOCK_CHANGE) {
        take_section(in, take, context);
    }
    return id == PLAY_OUT_BLOCK_CHANGE || id == PLAY_OUT_MULTI_BLOCK_CHANGE;
}

static int index_of_entity(const picture *shown, int32_t number)
{
    for (int i = 0; i < shown->entity_count; i++)
        if (shown->entities[i] == number)
            return i;
    return -1;
}

static void take_spawn(picture *shown, int32_t number)
{
    cr_assert_lt(index_of_entity(shown, number), 0, "entity %d was spawned twice", number);
    shown->entities[shown->entity_count++] = number;
}

static void take_removal(picture *shown, wire_reader *in)
{
    take_varint(in);
    int index = index_of_entity(shown, take_varint(in));
    cr_assert_geq(index, 0, "an unknown entity was removed");
    shown->entities[index] = shown->entities[--shown->entity_count];
}

static void take_packet(picture *shown, int id, wire_reader *in)
{
    if (id == PLAY_OUT_WINDOW_ITEMS) {
        shown->slots = take_window(in);
    } else if (id == PLAY_OUT_SET_SLOT) {
        take_varint(in);
        take_varint(in);
        int slot = take_u16(in);
        shown->slots.places[slot] = take_item(in);
    } else if (id == PLAY_OUT_SPAWN_ENTITY) {
        take_spawn(shown, take_varint(in));
    } else if (id == PLAY_OUT_ENTITY_DESTROY) {
        take_removal(shown, in);
    } else if (id == PLAY_OUT_ENTITY_EFFECT || id == PLAY_OUT_REMOVE_ENTITY_EFFECT) {
        take_varint(in);
        int which = take_varint(in);
        shown->effect_levels[which] = id == PLAY_OUT_ENTITY_EFFECT ? take_varint(in) + 1 : 0;
    } else if (id == PLAY_OUT_RESPAWN) {
        memset(shown->effect_levels, 0, sizeof shown->effect_levels);
    } else {
        take_block_changes(id, in, note_block, shown);
    }
}

void picture_update(picture *shown, test_arena *a)
{
    for (wire_reader in = client_packets(&a->client); in.left > 0;) {
        size_t length = take_u32(&in);
        wire_reader packet = {.at = take_bytes(&in, length), .left = length};
        take_packet(shown, take_varint(&packet), &packet);
    }
    if (client_count(&a->client, PLAY_OUT_POSITION) > 0)
        arena_load(a);
    client_forget(&a->client);
}

int picture_block(const picture *shown, const test_arena *a, cell at)
{
    int told = shown->blocks[at.x + PICTURE_RADIUS][at.y + PICTURE_RADIUS][at.z + PICTURE_RADIUS];
    return told ? told - 1 : terrain_built_at(terrain_of(arena_bout(a)), at.x, at.y, at.z)->state;
}

void picture_check(const picture *shown, const test_arena *a)
{
    const bout *b = arena_bout(a);
    const fighter *player = player_of(b);
    for (int i = HELMET_AT; i < PLACES; i++) {
        const item_stack *real = &player->slots[i == CURSOR_AT ? SLOT_CURSOR : slot_in_window(i)];
        const wire_item *drawn = &shown->slots.places[i];
        if (drawn->count != real->count || drawn->damage != real->wear ||
            drawn->loaded != real->loaded)
            cr_assert_fail("place %d of the window is wrong", i);
    }
    for (effect which = 0; which < EFFECT_COUNT; which++)
        if (shown->effect_levels[wire_effect_id(effect_names[which])] !=
            player->effects[which].level)
            cr_assert_fail("%s is wrong", effect_names[which]);
    if (shown->entity_count != pvp_surroundings(b->match)->entity_count + (bot_of(b) != NULL))
        cr_assert_fail("%d entities are shown", shown->entity_count);
}

void picture_check_blocks(const picture *shown, const test_arena *a)
{
    for (int i = 0; i < PICTURE_SIDE * PICTURE_SIDE * PICTURE_SIDE; i++) {
        cell at = {i % PICTURE_SIDE - PICTURE_RADIUS,
                   i / PICTURE_SIDE % PICTURE_SIDE - PICTURE_RADIUS,
                   i / PICTURE_SIDE / PICTURE_SIDE - PICTURE_RADIUS};
        if (is_pictured(at) &&
            picture_block(shown, a, at) != terrain_in(terrain_of(arena_bout(a)), at)->state)
            cr_assert_fail("the block at %d %d %d is wrong", at.x, at.y, at.z);
    }
}
