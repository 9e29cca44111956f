/* Abilities that give the hero AP, emeralds or items. */
#include "tactics/board.h"
#include "tactics/pack.h"
#include "tactics/strike.h"

static void refund(battle *b, const ability *self, strike *s)
{
    hero_state *hero = &b->state->hero;
    int amount = least(self->amount, b->content->rules.max_refunded_ap - hero->ap_refunded);
    if (s->source != hero_of(b) || amount <= 0)
        return;
    hero->ap_spent -= amount;
    hero->ap_refunded += amount;
    REPORT(b, s->source, NULL, FRAY_TACTICS_ABILITY, .name = self->name);
}

/* Summoned creatures leave nothing, or a summoner would be an endless purse. */
static bool pays(const unit *dead)
{
    return !dead || (dead->enemy && !dead->summons);
}

static void earn(battle *b, const ability *self, strike *s)
{
    if (pays(s->target))
        pack_earn(b, self->amount);
}

/* Looting adds draws. A part of a draw is its chance of being one. */
static void drop(battle *b, const ability *self, strike *s)
{
    if (!pays(s->source))
        return;
    bool by_hero = s->source && s->source->blamed == HERO;
    int hundredths = 100 + (by_hero ? hero_of(b)->stats.of[STAT_LOOTING_PERCENT] : 0);
    hundredths *= most(1, self->amount);
    int draws = least(hundredths / 100 + battle_roll(b, "looting", hundredths % 100), MAX_COUNT);
    if (self->loot == NONE && draws > 0)
        pack_gain(b, (stack){.item = (uint16_t)self->item, .count = (uint16_t)draws});
    for (int i = 0; self->loot != NONE && i < draws; i++)
        pack_gain(b, loot_draw(b->content, self->loot, &b->state->dice));
}

static const char *fish_refusal(const battle *b, const ability *self, tile at)
{
    (void)self;
    if (!board_has(b, at, TILE_WATER) || same_tile(at, hero_of(b)->at))
        return "there is no water there";
    for (int slot = 0; slot < PACK_SLOTS; slot++)
        if (b->state->hero.slots[slot].count == 0)
            return NULL;
    return "the pack is full";
}

static void fish(battle *b, const ability *self, strike *s)
{
    (void)s;
    pack_gain(b, loot_draw(b->content, self->loot, &b->state->dice));
}

const ability_kind reward_kinds[] = {
    {"refund", ON_HIT, .keys = {"amount"}, .run = refund},
    {"earn", ON_KILL, .keys = {"amount"}, .run = earn},
    {"drop", ON_DEATH, .keys = {"item", "amount"}, .run = drop},
    {"drop-loot", ON_DEATH, .keys = {"loot", "amount"}, .run = drop},
    {"fish", ON_HIT, .keys = {"loot"}, .run = fish, .refusal = fish_refusal},
    {0},
};
