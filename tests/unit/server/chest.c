#include "server/chest.h"

#include <criterion/criterion.h>

const chest *chest_seen(test_arena *a)
{
    static chest seen;
    wire_reader in = client_latest(&a->client, PLAY_OUT_WINDOW_ITEMS);
    seen.window = take_varint(&in);
    take_varint(&in);
    seen.count = take_varint(&in);
    for (struct chest_slot *slot = seen.slots; slot < seen.slots + seen.count; slot++) {
        wire_reader whole = in;
        slot->item = take_item(&in);
        whole.left -= in.left;
        byte_buffer words = {0};
        put_words(&words, whole);
        put_u8(&words, 0);
        snprintf(slot->words, sizeof slot->words, "%s", (const char *)words.data);
        bytes_free(&words);
    }
    cr_assert_eq(take_item(&in).count, 0, "the cursor is never given an item");
    cr_assert(reader_finished(&in));
    return &seen;
}

int chest_find(test_arena *a, const char *label)
{
    const chest *seen = chest_seen(a);
    for (int slot = 0; slot < seen->count; slot++)
        if (strstr(seen->slots[slot].words, label))
            return slot;
    int id = wire_item_id(label);
    for (int slot = 0; slot < seen->count; slot++)
        if (seen->slots[slot].item.id == id)
            return slot;
    return -1;
}

void chest_click(test_arena *a, const char *label, int button)
{
    int slot = chest_find(a, label);
    cr_assert_geq(slot, 0, "no button is '%s'", label);
    int shown = chest_seen(a)->window;
    client_forget(&a->client);
    client_click_in(&a->client, shown, CLICK_PICK_UP, slot, button);
}

void chest_click_all(test_arena *a, const char *const *labels)
{
    for (; *labels; labels++)
        chest_click(a, *labels, LEFT_CLICK);
}

void lobby_use(test_arena *a, const char *label)
{
    int slot = chest_find(a, label);
    cr_assert_geq(slot, HAND_AT, "the hotbar has no '%s'", label);
    arena_select(a, slot - HAND_AT);
    arena_use(a, MAIN_HAND, 0, 0);
}

void lobby_join(test_arena *a, const char *config)
{
    char whole[2048];
    snprintf(whole, sizeof whole, "rounds: {countdown-seconds: 0}\nreplays: {enabled: no}\n%s",
             config);
    hall_join(a, whole, "");
    arena_load(a);
}

bool arena_answers(test_arena *a, const char *line, const char *words)
{
    client_forget(&a->client);
    arena_command(a, line);
    return client_heard_text(&a->client, words);
}

const bout *fresh_round(test_arena *a)
{
    arena_call_bot(a);
    return arena_bout(a);
}

const char *item_name_in(const test_arena *a, const fighter *f, int slot)
{
    return type_of(&member_content(arena_member(a))->realtime, &f->slots[slot])->name;
}
