#include "campaign/tactics/spoils.h"

#include "tactics/gear.h"
#include "tactics/pack.h"

enum { MOST_DRAWS = 3, TRIES_PER_PRIZE = 20 };

void spoils_stow(const tactics_content *content, progress *p, stack found)
{
    found.count = (uint16_t)stacks_add(content, p->owned.slots, PACK_SLOTS, found);
    stacks_add(content, p->camp.left_over, MAX_SPOILS, found);
}

void spoils_stow_left_over(const tactics_content *content, progress *p)
{
    for (stack *waiting = p->camp.left_over; waiting < p->camp.left_over + MAX_SPOILS; waiting++) {
        waiting->count = (uint16_t)stacks_add(content, p->owned.slots, PACK_SLOTS, *waiting);
        if (waiting->count == 0)
            *waiting = (stack){0};
    }
}

void spoils_gather(campaign *c, random_stream *dice)
{
    for (int draws = 1 + random_below(dice, MOST_DRAWS); draws > 0; draws--) {
        stack found = loot_draw(c->content, campaign_biome(c)->supplies, dice);
        stacks_add(c->content, c->progress.camp.spoils, MAX_SPOILS, found);
        spoils_stow(c->content, &c->progress, found);
    }
}

/* Gear that the hero has, with at least half its life left. */
static bool is_owned(const campaign *c, int item)
{
    const item_type *type = &c->content->items.items[item];
    const stack *slots = c->progress.owned.slots;
    for (const stack *own = slots; stack_limit(type) == 1 && own < slots + SLOT_COUNT; own++)
        if (own->count > 0 && own->item == item && 2 * own->wear <= type->durability)
            return true;
    return false;
}

static bool is_laid_out(const camp *here, int item)
{
    for (int i = 0; i < PRIZE_CHOICES; i++)
        for (int k = 0; k < PRIZE_STACKS; k++)
            if (here->prizes[i].items[k].count > 0 && here->prizes[i].items[k].item == item)
                return true;
    return false;
}

/* Another piece of the set that the hero lacks, so that two prizes make a full one. */
static stack matching_piece(const campaign *c, const stack *piece)
{
    const item_type *type = item_of(c->content, piece);
    for (size_t i = 0; is_armor(type) && i < c->content->items.count; i++) {
        const item_type *other = &c->content->items.items[i];
        if (is_armor(other) && other->set == type->set && other->class != type->class &&
            !is_owned(c, (int)i))
            return (stack){.item = (uint16_t)i, .count = 1};
    }
    return (stack){0};
}

void spoils_lay_out_prizes(campaign *c, random_stream *dice)
{
    const biome *land = campaign_tier(c);
    camp *here = &c->progress.camp;
    for (int i = 0; i < PRIZE_CHOICES; i++) {
        stack drawn = loot_draw(c->content, land->prizes, dice);
        for (int tries = TRIES_PER_PRIZE;
             tries > 0 && (is_owned(c, drawn.item) || is_laid_out(here, drawn.item)); tries--)
            drawn = loot_draw(c->content, land->prizes, dice);
        here->prizes[i] = (prize){{drawn, matching_piece(c, &drawn)}};
    }
}
