#include "tactics/gear.h"

#include "core/text.h"

int gear_slot_for(const item_type *item)
{
    if (is_armor(item))
        return SLOT_HEAD + (int)item->class - CLASS_HELMET;
    return goes_in_offhand(item) ? SLOT_OFFHAND : NONE;
}

int gear_armor_class(const tactics_content *content, const item_type *piece)
{
    int base = content->sets.items[piece->set].base;
    if (piece->class == CLASS_CHESTPLATE)
        return base + 1;
    return piece->class == CLASS_LEGGINGS ? base : (base + 1) / 2;
}

const armor_set *gear_full_set(const tactics_content *content, const stack worn[ARMOR_PIECES])
{
    for (int i = 0; i < ARMOR_PIECES; i++) {
        int set = item_of(content, &worn[i])->set;
        int pieces = 0;
        for (int k = 0; worn[i].count && k < ARMOR_PIECES; k++)
            pieces += worn[k].count && item_of(content, &worn[k])->set == set;
        if (pieces > 0 && pieces >= content->sets.items[set].pieces)
            return &content->sets.items[set];
    }
    return NULL;
}

const trim_pattern *gear_full_trim(const tactics_content *content, const stack worn[ARMOR_PIECES])
{
    for (int i = 0; i < ARMOR_PIECES; i++)
        if (!worn[i].trim || worn[i].trim != worn[0].trim)
            return NULL;
    return &content->trims.items[worn[0].trim - 1];
}

static void add_abilities(hero_state *hero, const perk *from)
{
    for (int i = 0; i < from->ability_count; i++)
        hero->abilities[hero->ability_count++] = (uint16_t)(from->first_ability + i);
    hero->gear_triggers |= from->triggers;
}

static void add_perk(hero_state *hero, const perk *from)
{
    stats_add(&hero->gear_stats, &from->stats);
    add_abilities(hero, from);
}

/* By one of the weapon's enchantments from `first` on. */
static bool is_replaced(const tactics_content *content, const stack *weapon, size_t first,
                        const ability *earlier)
{
    for (size_t i = first; i < content->enchantments.count; i++) {
        const char *replaces = content->enchantments.items[i].replaces;
        if (weapon->enchantments[i] && replaces && names_match(replaces, earlier->name))
            return true;
    }
    return false;
}

static void add_weapon_perk(const tactics_content *content, hero_state *hero, const stack *weapon,
                            const perk *from, size_t next_enchantment)
{
    stats_add(&hero->gear_stats, &from->stats);
    hero->gear_triggers |= from->triggers;
    for (int i = from->first_ability; i < from->first_ability + from->ability_count; i++)
        if (!is_replaced(content, weapon, next_enchantment, &content->abilities[i]))
            hero->abilities[hero->ability_count++] = (uint16_t)i;
}

static const stack *weapon_in_hand(const tactics_content *content, const hero_state *hero)
{
    static const stack bare_hand = {.item = FIST};
    const stack *held = hero->held == NONE ? &bare_hand : &hero->slots[hero->held];
    return is_weapon(item_of(content, held)) ? held : &bare_hand;
}

static void add_weapon(const tactics_content *content, hero_state *hero)
{
    const stack *held = weapon_in_hand(content, hero);
    hero->weapon = held->item;
    if (!is_enchanted(held)) {
        add_perk(hero, &item_of(content, held)->perk);
        return;
    }
    add_weapon_perk(content, hero, held, &item_of(content, held)->perk, 0);
    for (size_t i = 0; i < content->enchantments.count; i++) {
        const perk *levels = content->enchantments.items[i].levels;
        if (held->enchantments[i])
            add_weapon_perk(content, hero, held, &levels[held->enchantments[i] - 1], i + 1);
    }
}

/* Every affinity gives its stats, but only that of the weapon in hand gives its abilities. */
static void add_affinities(const tactics_content *content, hero_state *hero)
{
    for (damage_type type = 0; type < TYPE_COUNT; type++) {
        if (hero->affinity[type] == 0)
            continue;
        const perk *trained = &content->affinities[type].levels[hero->affinity[type] - 1];
        stats_add(&hero->gear_stats, &trained->stats);
        if (type == content->items.items[hero->weapon].type)
            add_abilities(hero, trained);
    }
}

/* The stats of every piece add up. An enchantment gives its abilities once: the weapon's if it is
 * there too, or else those of the best piece. */
static void add_armor_enchantments(const tactics_content *content, hero_state *hero)
{
    const stack *weapon = weapon_in_hand(content, hero);
    for (size_t i = 0; i < content->enchantments.count; i++) {
        const perk *levels = content->enchantments.items[i].levels;
        int best = 0;
        for (int slot = SLOT_HEAD; slot < SLOT_COUNT; slot++) {
            int level = hero->slots[slot].enchantments[i];
            if (level > 0)
                stats_add(&hero->gear_stats, &levels[level - 1].stats);
            best = most(best, level);
        }
        if (best > 0 && !weapon->enchantments[i])
            add_abilities(hero, &levels[best - 1]);
    }
}

static void add_armor(const tactics_content *content, hero_state *hero)
{
    const stack *worn = &hero->slots[SLOT_HEAD];
    for (const stack *piece = worn; piece < worn + ARMOR_PIECES; piece++) {
        if (piece->count == 0)
            continue;
        int armor_class = gear_armor_class(content, item_of(content, piece));
        stats_add(&hero->gear_stats, &(stat_block){{[STAT_ARMOR_CLASS] = (int16_t)armor_class}});
        add_perk(hero, &item_of(content, piece)->perk);
        if (piece->trim)
            stats_add(&hero->gear_stats, &content->trims.items[piece->trim - 1].per_piece);
        if (piece->trim_material)
            stats_add(&hero->gear_stats,
                      &content->materials.items[piece->trim_material - 1].per_piece);
    }
    const armor_set *set = gear_full_set(content, worn);
    if (set)
        add_perk(hero, &set->bonus);
    const trim_pattern *trim = gear_full_trim(content, worn);
    if (trim)
        add_perk(hero, &trim->full_set);
    bool enchanted = false;
    for (int slot = SLOT_HEAD; slot < SLOT_COUNT; slot++)
        enchanted |= is_enchanted(&hero->slots[slot]);
    if (enchanted)
        add_armor_enchantments(content, hero);
}

void gear_refresh(battle *b)
{
    hero_state *hero = &b->state->hero;
    hero->gear_stats = (stat_block){{0}};
    hero->gear_triggers = 0;
    hero->ability_count = 0;
    add_weapon(b->content, hero);
    add_affinities(b->content, hero);
    add_armor(b->content, hero);
    const item_type *offhand = item_of(b->content, &hero->slots[SLOT_OFFHAND]);
    if (offhand->class == CLASS_SHIELD)
        add_perk(hero, &offhand->perk);
    FOR_EACH_UNIT(u, b)
        if (!u->enemy)
            unit_refresh(b, u);
}
