#include "campaign/tactics/words/choices.h"

#include "campaign/tactics/encounter.h"
#include "campaign/tactics/words/items.h"
#include "campaign/tactics/words/lore.h"
#include "campaign/tactics/words/scene.h"
#include "tactics/gear.h"

#include <string.h>

static size_t index_count(const campaign *c, camp_verb doing)
{
    const progress *p = &c->progress;
    switch (doing) {
    case CAMP_PICK:
        return camp_has_prizes(&p->camp) ? PRIZE_CHOICES : 0;
    case CAMP_TRAIN:
        return c->content->campaign->trainings.count;
    case CAMP_ATTUNE:
        return TYPE_COUNT;
    case CAMP_DISMISS:
        return p->owned.party_size;
    case CAMP_BUY:
        return p->camp.offer_count;
    default:
        return 0;
    }
}

bool words_choice_takes_slot(camp_verb doing)
{
    return doing != CAMP_PICK && doing != CAMP_TRAIN && doing != CAMP_ATTUNE &&
           doing != CAMP_DISMISS && doing != CAMP_BUY;
}

static bool allowed_at_any_price(const campaign *c, camp_choice choice)
{
    progress rich = c->progress;
    rich.owned.emeralds = MAX_EMERALDS;
    return !camp_try(c, &rich, choice);
}

static choice_list over_slots(const campaign *c, camp_verb doing, int index)
{
    choice_list list = {0};
    for (int i = 0; i < SLOT_COUNT; i++) {
        camp_choice choice = {doing, index, (i + PACK_SLOTS) % SLOT_COUNT};
        if (c->progress.owned.slots[choice.slot].count > 0 &&
            (doing == CAMP_EQUIP || allowed_at_any_price(c, choice)))
            list.choices[list.count++] = choice;
    }
    return list;
}

choice_list words_choices(const campaign *c, camp_verb doing)
{
    if (words_choice_takes_slot(doing))
        return over_slots(c, doing, 0);
    choice_list list = {.count = (int)index_count(c, doing)};
    for (int i = 0; i < list.count; i++)
        list.choices[i] = (camp_choice){doing, i, NONE};
    return list;
}

choice_list words_service_choices(const campaign *c, int index)
{
    return over_slots(c, CAMP_BUY, index);
}

static phrase name_of_offer(const campaign *c, int index)
{
    const offer *sold = &c->progress.camp.offers[index];
    return (sold->kind == OFFER_ITEM ? words_stack : words_item_extras)(c->content, &sold->goods);
}

/* "Iron Leggings and Helmet". */
static phrase name_of_prize(const campaign *c, const prize *offered)
{
    phrase name = {""};
    for (const stack *of = offered->items; of < offered->items + PRIZE_STACKS && of->count; of++) {
        phrase next = words_stack(c->content, of);
        size_t material = strcspn(next.text, " ") + 1;
        bool matches = is_armor(item_of(c->content, of)) && material < strlen(next.text) &&
                       strncmp(next.text, name.text, material) == 0;
        phrase_join(&name, " and ", "%s", next.text + (matches ? material : 0));
    }
    return name;
}

phrase words_choice_name(const campaign *c, camp_choice choice)
{
    const progress *p = &c->progress;
    if (choice.slot != NONE)
        return words_stack(c->content, &p->owned.slots[choice.slot]);
    switch (choice.verb) {
    case CAMP_PICK:
        return name_of_prize(c, &p->camp.prizes[choice.index]);
    case CAMP_TRAIN:
        return phrase_titled(c->content->campaign->trainings.items[choice.index].name);
    case CAMP_ATTUNE:
        return phrase_titled(damage_type_names[choice.index]);
    case CAMP_DISMISS:
        return phrase_titled(c->content->creatures.items[p->owned.party[choice.index]].name);
    case CAMP_BUY:
        return name_of_offer(c, choice.index);
    default:
        return phrase_of("Fist");
    }
}

phrase words_choice_note(const campaign *c, camp_choice choice)
{
    const progress *p = &c->progress;
    if (choice.verb == CAMP_TRAIN)
        return phrase_of("%d/%d", p->trained[choice.index],
                         c->content->campaign->trainings.items[choice.index].max_points);
    if (choice.verb == CAMP_ATTUNE)
        return phrase_of("%d", p->affinity[choice.index]);
    if (choice.verb == CAMP_BUY && p->camp.offers[choice.index].stock == 0)
        return phrase_of("sold out");
    if (choice.verb >= CAMP_BUY)
        return phrase_count(camp_price(c, choice), "emerald");
    return phrase_of("%s", choice.slot == NONE ? "" : words_slot_place(p->owned.held, choice.slot));
}

static void goods_page(page *out, const campaign *c, const stack *goods)
{
    battle_state scratch;
    battle view = camp_hero_view(c, &scratch);
    words_item_page(out, c->content, goods);
    words_gear_comparison(out, &view, goods);
}

static void prize_page(page *out, const campaign *c, const prize *offered)
{
    for (const stack *of = offered->items; of < offered->items + PRIZE_STACKS && of->count; of++) {
        if (of > offered->items)
            page_gap(out);
        goods_page(out, c, of);
    }
}

static void affinity_page(page *out, const campaign *c, damage_type type)
{
    const tactics_content *content = c->content;
    int points = c->progress.affinity[type];
    if (points > 0)
        page_entry(out, TONE_PLAIN, "Now", words_affinity(content, type, points).text);
    if (points < content->affinities[type].max_level)
        page_entry(out, TONE_GOOD, "With this point",
                   words_affinity(content, type, points + 1).text);
    phrase owned = {""};
    const stack *slots = c->progress.owned.slots;
    for (const stack *of = slots; of < slots + PACK_SLOTS; of++)
        if (of->count && is_weapon(item_of(content, of)) && item_of(content, of)->type == type)
            phrase_join(&owned, ", ", "%s", words_item_name(content, of).text);
    if (content->items.items[FIST].type == type)
        phrase_join(&owned, ", ", "your fists");
    page_entry(out, TONE_PLAIN, "Your weapons of this type", *owned.text ? owned.text : "none");
}

static void offer_page(page *out, const campaign *c, camp_choice choice)
{
    const offer *sold = &c->progress.camp.offers[choice.index];
    if (sold->kind == OFFER_ITEM) {
        goods_page(out, c, &sold->goods);
    } else {
        page_say(out, TONE_TITLE, "%s", name_of_offer(c, choice.index).text);
        words_extras_page(out, c->content, &sold->goods);
        if (choice.slot != NONE)
            page_entry(out, TONE_PLAIN, phrase_of("%s has", words_choice_name(c, choice).text).text,
                       words_item_extras(c->content, &c->progress.owned.slots[choice.slot]).text);
    }
    if (sold->stock > 1)
        page_say(out, TONE_FAINT, "%d in stock.", sold->stock);
}

static void ally_page(page *out, const campaign *c, camp_choice choice)
{
    attendee ally = encounter_ally(c, choice.index);
    const creature_type *kind = &c->content->creatures.items[ally.kind];
    page_say(out, TONE_TITLE, "%s", words_choice_name(c, choice).text);
    page_entry(out, TONE_PLAIN, "Before your bonuses",
               phrase_of("%d HP, attack %d, defence %d, range %d, Speed %d", ally.health,
                         ally.attack, ally.defense, kind->perk.stats.of[STAT_RANGE],
                         kind->perk.stats.of[STAT_SPEED])
                   .text);
    words_creature_page(out, c->content, kind);
}

void words_choice_page(page *out, const campaign *c, camp_choice choice)
{
    const tactics_content *content = c->content;
    const progress *p = &c->progress;
    if (choice.verb == CAMP_PICK) {
        prize_page(out, c, &p->camp.prizes[choice.index]);
    } else if (choice.verb == CAMP_BUY) {
        offer_page(out, c, choice);
    } else if (choice.verb == CAMP_DISMISS) {
        ally_page(out, c, choice);
    } else if (choice.slot != NONE) {
        goods_page(out, c, &p->owned.slots[choice.slot]);
    } else {
        page_say(out, TONE_TITLE, "%s", words_choice_name(c, choice).text);
        if (choice.verb == CAMP_ATTUNE)
            affinity_page(out, c, choice.index);
        else if (choice.verb == CAMP_TRAIN)
            page_entry(
                out, TONE_GOOD, "Each point",
                words_stats(content, &content->campaign->trainings.items[choice.index].stats).text);
    }
}

static bool overfills_the_pack(const campaign *c, camp_choice choice)
{
    progress after = c->progress;
    camp_try(c, &after, choice);
    for (int i = 0; i < MAX_SPOILS; i++)
        if (after.camp.left_over[i].count > c->progress.camp.left_over[i].count)
            return true;
    return false;
}

phrase words_choice_made(const campaign *c, camp_choice choice)
{
    static const char *const deeds[CAMP_VERB_COUNT] = {
        [CAMP_PICK] = "take",
        [CAMP_TRAIN] = "put a point in",
        [CAMP_ATTUNE] = "put a point in",
        [CAMP_EQUIP] = "equip",
        [CAMP_EAT] = "have some",
        [CAMP_DISCARD] = "leave behind",
        [CAMP_DISMISS] = "part with",
        [CAMP_BUY] = "buy",
        [CAMP_SELL] = "sell",
        [CAMP_REPAIR] = "repair",
    };
    if (choice.verb == CAMP_PICK && overfills_the_pack(c, choice))
        return phrase_of("Your pack is full. Make room for the prize, or it stays behind.");
    phrase what = words_choice_name(c, choice);
    if (choice.verb == CAMP_EAT)
        what = words_item_name(c->content, &c->progress.owned.slots[choice.slot]);
    if (choice.verb == CAMP_BUY && choice.slot != NONE)
        what = phrase_of("%s on %s", name_of_offer(c, choice.index).text, what.text);
    if (choice.verb >= CAMP_BUY)
        phrase_add(&what, " for %s", phrase_count(camp_price(c, choice), "emerald").text);
    bool takes_off = choice.verb == CAMP_EQUIP && choice.slot >= PACK_SLOTS;
    return phrase_of("You %s %s.", takes_off ? "take off" : deeds[choice.verb], what.text);
}
