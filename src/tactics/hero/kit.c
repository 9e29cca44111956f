#include "tactics/hero/kit.h"

#include "tactics/attack.h"
#include "tactics/damage.h"
#include "tactics/gear.h"
#include "tactics/pack.h"

#include <string.h>

enum {
    MAIN_ARMS = 3,
    SIDE_EFFECT_PERCENT = 10, /* a guess at what a sweep, a burn or a bleed adds to a blow */
};

/* ---- One item ---- */

static bool is_kind(const ability *self, const char *name)
{
    return self->kind->name[0] == name[0] && strcmp(self->kind->name, name) == 0;
}

static uint32_t purposes_of_effect(const effect_type *effect)
{
    if (!effect->harmful)
        return FLAG(FOR_BOOSTING);
    return FLAG(FOR_HURTING) | (effect->per_level.stats.of[STAT_STUNNED] ? FLAG(FOR_STUNNING) : 0);
}

static uint32_t purposes_of_tile(const tactics_content *content, const terrain_type *type)
{
    bool helps = type->defense > 0 || type->range > 0;
    for (int i = 0; i < type->behaviour.ability_count; i++)
        helps |= is_kind(&content->abilities[type->behaviour.first_ability + i], "heal");
    return FLAG(helps ? FOR_FORTIFYING : FOR_TRAPPING);
}

static uint32_t purposes_of(const tactics_content *content, const ability *self)
{
    static const struct {
        const char *kind;
        purpose serves;
    } plain[] = {
        {"heal", FOR_HEALING},     {"restore", FOR_HEALING},     {"cleanse", FOR_CURING},
        {"damage", FOR_HURTING},   {"wound", FOR_HURTING},       {"lightning", FOR_HURTING},
        {"push", FOR_SHOVING},     {"pull", FOR_SHOVING},        {"explode", FOR_BLASTING},
        {"summon", FOR_SUMMONING}, {"clear", FOR_DIGGING},       {"teleport", FOR_LEAPING},
        {"fish", FOR_FISHING},     {"break-armor", FOR_HURTING},
    };
    if (is_kind(self, "afflict"))
        return purposes_of_effect(&content->effects.items[self->effect]);
    if (is_kind(self, "place"))
        return purposes_of_tile(content, &content->terrain.items[self->terrain]);
    for (size_t i = 0; i < sizeof plain / sizeof *plain; i++)
        if (is_kind(self, plain[i].kind))
            return FLAG(plain[i].serves);
    return 0;
}

static void note_use(const tactics_content *content, const stack *of, item_note *note)
{
    const item_type *item = item_of(content, of);
    note->purposes = FLAG(FOR_USING) | (item->class <= CLASS_FOOD ? FLAG(FOR_TAMING) : 0);
    for (int i = 0; i < item->perk.ability_count; i++) {
        const ability *self = &content->abilities[item->perk.first_ability + i];
        uint32_t purposes = purposes_of(content, self);
        bool on_user = self->area == AREA_SELF ||
                       (self->area == AREA_TARGET && item->target == TARGET_SELF && !of->splash);
        note->purposes |= on_user ? purposes & ~(FLAG(FOR_HURTING) | FLAG(FOR_STUNNING)) : purposes;
        if (purposes & FLAG(FOR_HEALING)) {
            note->heal += self->amount * (1 + of->extra_levels);
            note->heal_percent += is_kind(self, "restore") ? self->percent : 0;
        }
        if (note->effect == NONE && is_kind(self, "afflict"))
            note->effect = self->effect;
        note->radius = most(note->radius, self->area == AREA_BOARD ? BOARD_TILES : self->radius);
    }
}

static void note_weapon_perk(const tactics_content *content, const perk *from, item_note *note)
{
    const int16_t *stats = from->stats.of;
    note->bonus += stats[STAT_ATTACK] + stats[STAT_ARMOR_PENETRATION] / 3;
    note->range_bonus += stats[STAT_RANGE];
    note->cost_bonus += stats[STAT_ATTACK_COST];
    note->percent += stats[STAT_DAMAGE_PERCENT] +
                     stats[STAT_CRITICAL_PERCENT] * (content->rules.critical_multiplier - 1);
    for (int i = 0; i < from->ability_count; i++) {
        const ability *self = &content->abilities[from->first_ability + i];
        if (self->families || self->against != NONE || self->chance_percent < 100)
            continue;
        if (is_kind(self, "bonus")) {
            note->bonus += self->amount;
            continue;
        }
        note->percent += SIDE_EFFECT_PERCENT;
        note->purposes |= purposes_of(content, self) & (FLAG(FOR_STUNNING) | FLAG(FOR_SHOVING));
    }
}

static void note_weapon(const tactics_content *content, const stack *of, item_note *note)
{
    note->purposes = FLAG(FOR_FIGHTING);
    note_weapon_perk(content, &item_of(content, of)->perk, note);
    if (!is_enchanted(of))
        return;
    for (size_t i = 0; i < content->enchantments.count; i++)
        if (of->enchantments[i])
            note_weapon_perk(content,
                             &content->enchantments.items[i].levels[of->enchantments[i] - 1], note);
}

static item_note note_of(const tactics_content *content, const stack *of)
{
    const item_type *item = item_of(content, of);
    item_note note = {stack_identity(of), .effect = NONE, .percent = 100, .ammo_slot = NONE};
    if (of->count == 0)
        return note;
    if (is_weapon(item))
        note_weapon(content, of, &note);
    else if (is_usable(item))
        note_use(content, of, &note);
    note.purposes |= (item->class == CLASS_SHIELD ? FLAG(FOR_BLOCKING) : 0) |
                     (item->saves_life ? FLAG(FOR_SURVIVING) : 0) |
                     (is_armor(item) ? FLAG(FOR_WEARING) : 0);
    return note;
}

/* ---- The whole pack ---- */

static int damage_per_ap(const kit *k, const battle *b, int slot)
{
    const item_type *weapon = item_in_slot(b, slot);
    const item_note *note = &k->notes[slot];
    int power =
        weapon->attack + note->bonus + hero_of(b)->stats.of[STAT_TYPE_DAMAGE + weapon->type];
    return percent_of(power, 10 * note->percent) / attack_ap(b, weapon->ap + note->cost_bonus);
}

static slot_set strongest(const kit *k, const battle *b, slot_set among)
{
    slot_set best = 0;
    int best_damage = 0;
    for (int slot; kit_take(k, b, &among, &slot);) {
        int damage = damage_per_ap(k, b, slot);
        if (damage > best_damage) {
            best = slot_bit(slot);
            best_damage = damage;
        }
    }
    return best;
}

/* The strongest few, and the strongest for each thing that those may not do. */
static void choose_arms(kit *k, const battle *b)
{
    slot_set loaded = 0;
    slot_set by_pattern[REACH_ROOK + 1] = {0};
    slot_set thrown = 0;
    slot_set rest = k->with[FOR_FIGHTING];
    for (int slot; kit_take(k, b, &rest, &slot);) {
        const item_type *weapon = item_in_slot(b, slot);
        k->notes[slot].ammo_slot = weapon->ammo == NONE ? NONE : pack_find(b, weapon->ammo);
        if (weapon->ammo != NONE && k->notes[slot].ammo_slot == NONE)
            continue;
        loaded |= slot_bit(slot);
        by_pattern[weapon->pattern] |= slot_bit(slot);
        thrown |= weapon->throw_range ? slot_bit(slot) : 0;
    }
    k->arms = loaded;
    if (__builtin_popcountll(loaded) <= MAIN_ARMS)
        return;
    k->arms = 0;
    for (int i = 0; i < MAIN_ARMS; i++)
        k->arms |= strongest(k, b, loaded & ~k->arms);
    for (reach_pattern pattern = REACH_MELEE; pattern <= REACH_ROOK; pattern++)
        k->arms |= strongest(k, b, by_pattern[pattern]);
    k->arms |= strongest(k, b, thrown) | strongest(k, b, loaded & k->with[FOR_STUNNING]);
}

static void index_note(kit *k, int slot)
{
    for (uint32_t rest = k->notes[slot].purposes; rest; rest &= rest - 1)
        k->with[__builtin_ctz(rest)] ^= slot_bit(slot);
}

void kit_survey(kit *k, const battle *b)
{
    bool changed = !k->surveyed;
    if (!k->surveyed)
        k->fist = note_of(b->content, &(stack){.item = FIST, .count = 1});
    k->surveyed = true;
    for (int slot = 0; slot < b->state->hero.pack_extent; slot++) {
        const stack *held = &b->state->hero.slots[slot];
        if (stack_identity(held) == k->notes[slot].identity)
            continue;
        index_note(k, slot);
        k->notes[slot] = note_of(b->content, held);
        index_note(k, slot);
        changed = true;
    }
    if (changed)
        choose_arms(k, b);
}
