#include "tactics/hero/scales.h"

#include "tactics/board.h"
#include "tactics/damage.h"
#include "tactics/effects.h"
#include "tactics/gear.h"
#include "tactics/hero/footwork.h"

enum {
    ARMOR_PERCENT = 80,     /* of the hero's blows that gets past defence and is not overkill */
    EFFECT_TURN_WORTH = 30, /* of one level of an effect on the hero, for a turn */
    ALLY_HEALTH_WORTH = 20,
    EMERALD_WORTH = 20,
    FIND_PERCENT = 30, /* of an item's worth, for one that nobody chose */
};

scales scales_for(const outlook *o)
{
    arsenal all;
    arsenal_gather(o, o->kit->arms, &all);
    scales s = {o->tuning,
                o->kit,
                o->b,
                100,
                o->impatience_percent,
                most(1, percent_of(arsenal_pace(o, &all), ARMOR_PERCENT))};
    FOR_EACH_ENEMY(u, o->b)
        if (unit_is_boss(u))
            s.thrift_percent = o->tuning->boss_thrift_percent;
    return s;
}

int landing_percent(const battle *b, const unit *attacker)
{
    const int16_t *stats = hero_of(b)->stats.of;
    int percent = 100 - dodge_percent(&b->content->rules, hero_armor_class(b),
                                      attacker->stats.of[STAT_ATTACK]);
    percent = percent_of(percent, 100 - stats[STAT_EVASION_PERCENT]);
    return percent_of(percent, 100 - stats[STAT_BLOCK_PERCENT]);
}

/* ---- What the hero has ---- */

/* Each point under half health counts for more than the one above it, and the last for three. */
static worth worth_of_health(const unit *hero)
{
    worth half = most(1, hero->max_health / 2);
    worth lack = most(0, (int)half - hero->health - hero->absorption);
    return HEALTH_POINT * ((worth)hero->health + hero->absorption / 2) -
           HEALTH_POINT * lack * lack / half;
}

static worth worth_of_effects(const battle *b, const unit *hero)
{
    worth sum = 0;
    uint64_t active = hero->active_effects;
    for (int effect; effects_take(&active, &effect);) {
        const effect_type *type = &b->content->effects.items[effect];
        int amount = hero->effects[effect].level * least(hero->effects[effect].turns, 3);
        int each = type->per_level.triggers ? HEALTH_POINT : EFFECT_TURN_WORTH;
        sum += (worth)amount * (type->harmful ? -each : each);
    }
    return sum;
}

static worth worth_of_life_saver(const scales *s)
{
    return (worth)hero_of(s->start)->max_health * HEALTH_POINT + s->tuning->item_worth;
}

/* Of one use of what was in the slot at the start. */
static worth price_of_use(const scales *s, int slot)
{
    const hero_tuning *tuning = s->tuning;
    const item_type *item = item_in_slot(s->start, slot);
    if (item->saves_life)
        return worth_of_life_saver(s);
    if (item->reusable || gear_slot_for(item) != NONE || (is_weapon(item) && !item->durability))
        return 0;
    if (item->durability || item->class == CLASS_AMMO || item->class == CLASS_FEED)
        return tuning->wear_worth;
    const item_note *note = &s->kit->notes[slot];
    worth price = (worth)note_healing(note, hero_of(s->start)) * tuning->food_percent;
    return price + (is_plain_food(note) ? 0 : tuning->item_worth * s->thrift_percent / 100);
}

/* Of what has come into a slot: a find, or a piece of gear from another slot. */
static worth worth_of_newcomer(const scales *s, const item_type *item)
{
    if (item->saves_life)
        return worth_of_life_saver(s);
    return gear_slot_for(item) == NONE ? s->tuning->item_worth * FIND_PERCENT / 100 : 0;
}

/* Only what has changed since the start. */
static worth worth_of_pack(const scales *s, const battle *b)
{
    const hero_state *was = &s->start->state->hero;
    const hero_state *is = &b->state->hero;
    int wear_per_use = most(1, b->content->rules.wear_per_use);
    worth sum = (worth)(is->emeralds - was->emeralds) * EMERALD_WORTH;
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        const stack *before = &was->slots[slot];
        const stack *after = &is->slots[slot];
        if (after->item == before->item && after->count == before->count &&
            after->wear == before->wear)
            continue;
        bool same = after->item == before->item;
        int uses = before->count - (same ? after->count : 0);
        uses += same ? (after->wear - before->wear) / wear_per_use : 0;
        sum -= before->count ? uses * price_of_use(s, slot) : 0;
        sum += !same && after->count ? worth_of_newcomer(s, item_of(b->content, after)) : 0;
    }
    return sum;
}

worth scales_life(const scales *s, const battle *b)
{
    bool insured = item_in_slot(b, SLOT_OFFHAND)->saves_life;
    return insured ? s->tuning->item_worth + worth_of_life_saver(s) / 2 : s->tuning->life_worth;
}

/* ---- What is left to fight ---- */

typedef struct foe {
    worth health;  /* in hundredths */
    worth threat;  /* the damage that it would do in a round */
    bool must_die; /* a summoner would replace any other */
} foe;

static foe foe_of(const battle *b, const unit *u)
{
    int health = u->health;
    uint64_t active = u->active_effects;
    for (int effect; effects_take(&active, &effect);) {
        const effect_type *type = &b->content->effects.items[effect];
        if (type->harmful && (type->per_level.triggers & FLAG(ON_ROUND)))
            health -= u->effects[effect].level * u->effects[effect].turns;
    }
    int stopped = damage_after_defense(&b->content->rules, 100, u->stats.of[STAT_DEFENSE]);
    int attack = is_calm(u) ? 0 : most(1, u->base.of[STAT_ATTACK]);
    /* The hero is that much more exposed to one who cannot be outrun, and to a boss's moves. */
    int exposure = 1 + (unit_speed(u) + u->stats.of[STAT_RANGE] > unit_speed(hero_of(b)) + 1) +
                   unit_is_boss(u);
    return (foe){(worth)most(1, health) * HEALTH_POINT * 100 / stopped,
                 (worth)attack * exposure * landing_percent(b, u), .must_die = !u->summons};
}

/* What a tile will summon when its time runs out. */
static int gather_unborn(const battle *b, foe *foes, int count)
{
    tile_set rest = set_and(b->state->board.lively, b->state->board.with[TILE_FRAGILE]);
    for (tile at; set_take(&rest, &at);) {
        const perk *behaviour = &terrain_at(b, at)->behaviour;
        for (int i = 0; i < behaviour->ability_count && count < MAX_UNITS; i++) {
            int kind = b->content->abilities[behaviour->first_ability + i].creature;
            const creature_type *type = kind == NONE ? NULL : &b->content->creatures.items[kind];
            if (type)
                foes[count++] =
                    (foe){(worth)type->health * HEALTH_POINT,
                          (worth)type->perk.stats.of[STAT_ATTACK] * HEALTH_POINT / 2, false};
        }
    }
    return count;
}

/* Each foe does its damage until it dies, and they die in the best order: that of the most threat
 * for the least health. */
static worth cost_of_foes(const scales *s, const foe *foes, int count, int pace)
{
    worth toll = 0;
    worth health = 0;
    worth threat = 0;
    for (const foe *one = foes; one < foes + count; one++) {
        health += one->health * (100 + (one->must_die ? s->impatience_percent : 0)) / 100;
        threat += one->threat;
        toll += one->threat * one->health;
        for (const foe *other = foes; other < one; other++) {
            worth if_first = other->threat * one->health;
            worth if_second = one->threat * other->health;
            toll += if_first < if_second ? if_first : if_second;
        }
    }
    toll = toll / HEALTH_POINT / pace + threat / 2;
    return toll * s->tuning->exposure_percent / 100 +
           health * s->tuning->round_worth / HEALTH_POINT / pace;
}

static worth cost_of_fight(const scales *s, const battle *b)
{
    foe foes[MAX_UNITS];
    int count = 0;
    int pace = s->pace;
    int nearest = BOARD_TILES;
    FOR_EACH_UNIT(u, b) {
        if (u->enemy && unit_lives(u)) {
            foes[count++] = foe_of(b, u);
            nearest = least(nearest, units_steps_apart(hero_of(b), u));
        } else if (unit_lives(u) && !unit_is_hero(u)) {
            pace += most(0, u->stats.of[STAT_ATTACK] / 2);
        }
    }
    int speed = most(1, unit_speed(hero_of(b)));
    worth walk = (worth)most(0, nearest - speed - 1) * s->tuning->round_worth / speed;
    return walk * (100 + s->impatience_percent) / 100 +
           cost_of_foes(s, foes, gather_unborn(b, foes, count), pace);
}

worth scales_weigh(const scales *s, const battle *b)
{
    const unit *hero = hero_of(b);
    worth sum = worth_of_health(hero) + worth_of_pack(s, b);
    sum -= (worth)(b->state->round - s->start->state->round) * s->tuning->round_worth;
    FOR_EACH_UNIT(u, b)
        if (!u->enemy && !unit_is_hero(u) && unit_lives(u))
            sum += s->tuning->ally_worth + (worth)u->health * ALLY_HEALTH_WORTH;
    if (b->state->outcome == BATTLE_WON)
        return sum;
    return sum + worth_of_effects(b, hero) - cost_of_fight(s, b);
}
