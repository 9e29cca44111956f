#include "term/tactics/pack_menu.h"

#include "campaign/tactics/hotbar.h"
#include "campaign/tactics/words/items.h"
#include "campaign/tactics/words/scene.h"
#include "tactics/gear.h"

typedef struct pack_listing {
    const battle *b;
    int slots[SLOT_COUNT];
} pack_listing;

static void describe_slot(page *out, const void *context, int row)
{
    const pack_listing *pack = context;
    const stack *of = &pack->b->state->hero.slots[pack->slots[row]];
    words_item_page(out, pack->b->content, of);
    words_gear_comparison(out, pack->b, of);
    if (is_armor(item_of(pack->b->content, of)) && pack->slots[row] < PACK_SLOTS)
        page_say(out, TONE_FAINT, "Putting it on costs %d AP.",
                 pack->b->content->rules.armor_change_ap);
}

pack_pick pack_menu_run(screen *s, const battle *b, phrase title)
{
    static const key_label keys[] = {{INPUT_ENTER, "Enter", "use or equip"},
                                     {'e', "e", "equip (a totem goes in the off hand)"},
                                     {INPUT_ESCAPE, "Esc", "back"},
                                     {0}};
    const hero_state *hero = &b->state->hero;
    pack_listing pack = {.b = b};
    menu m = {title,
              phrase_of("%d/%d HP, %d AP left", hero_of(b)->health, hero_of(b)->max_health,
                        hero_ap_left(b)),
              phrase_of("Pack"),
              .keys = keys,
              .describe = describe_slot,
              .context = &pack};
    int ready = hotbar_slots(b, pack.slots);
    int count = ready;
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        const item_type *item = item_of(b->content, &hero->slots[slot]);
        if (hero->slots[slot].count > 0 &&
            (slot >= PACK_SLOTS || !(is_usable(item) || is_weapon(item))))
            pack.slots[count++] = slot;
    }
    for (int i = 0; i < count; i++)
        menu_add(&m, words_stack(b->content, &hero->slots[pack.slots[i]]).text,
                 words_slot_place(hero->held, pack.slots[i]), i < ready ? TONE_PLAIN : TONE_FAINT)
            ->key = (char)(i < least(ready, HOTBAR_KEYS) ? '1' + i : 0);
    int key = menu_run(s, &m);
    bool picked = count > 0 && (key == INPUT_ENTER || key == 'e');
    return (pack_pick){picked ? pack.slots[m.selected] : NONE, picked && key == 'e'};
}
