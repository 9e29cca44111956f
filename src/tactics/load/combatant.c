#include "tactics/load/combatant.h"

#include "tactics/gear.h"
#include "tactics/load/reading.h"
#include "tactics/pack.h"

static const field combatant_keys[] = {
    INCLUDE(combatant, head, &fighter_head_schema),
    FIELD("kind", combatant, kind, read_creature_name),
    FIELD("at", combatant, at, read_tile),
    FIELD("health", combatant, health, read_int, .min = 1, .max = MAX_HEALTH),
    FIELD("max-health", combatant, max_health, read_int, .min = 1, .max = MAX_HEALTH),
    FIELD("stats", combatant, stats, read_node),
    FIELD("effects", combatant, effects, read_node),
    FIELD("hand", combatant, hand, read_node),
    FIELD("offhand", combatant, offhand, read_node),
    FIELD("armor", combatant, armor, read_node),
    FIELD("inventory", combatant, inventory, read_node),
    FIELD("affinity", combatant, affinity, read_node),
    FIELD("affinities", combatant, affinity, read_node),
    {0},
};
static const combatant plain_combatant = {.kind = NONE, .at = {UNPLACED, 0}};
static const schema combatant_schema = {combatant_keys, sizeof plain_combatant,
                                        .defaults = &plain_combatant};
const field combatant_element = ELEMENT(combatant, read_record, .record = &combatant_schema);

static bool read_effects(reader *r, const node *map, unit *u)
{
    const tactics_content *content = reading_of(r)->content;
    int longest = unit_is_hero(u) ? content->rules.max_hero_effect_turns : MAX_TURNS;
    const field keys[] = {
        FIELD("level", effect_state, level, read_numeral, .max = MAX_LEVEL),
        FIELD("turns", effect_state, turns, read_int, .min = 1, .max = longest),
        {0},
    };
    if (map->kind != NODE_MAP)
        return reader_expected(r, map, "'effect: level' pairs");
    for (size_t i = 0; i < map->count; i++) {
        int effect = 0;
        if (!read_effect_name(r, NULL, map->keys[i], &effect))
            return false;
        const effect_type *type = &content->effects.items[effect];
        effect_state *state = &u->effects[effect];
        *state = (effect_state){.level = 1, .turns = (uint8_t)least(type->turns, longest)};
        if (!schema_read(r, &(schema){.fields = keys, .shorthand = "level"}, map->values[i], state))
            return false;
        if (state->level == 0 || type->permanent || type->fades)
            state->turns = 0;
    }
    return true;
}

bool combatant_read_unit(reader *r, const combatant *written, unit *out)
{
    const tactics_content *content = reading_of(r)->content;
    const node *belongings[] = {written->hand, written->offhand, written->armor, written->inventory,
                                written->affinity};
    for (size_t i = 0; i < sizeof belongings / sizeof(const node *); i++)
        if (belongings[i] && written->kind != NONE)
            return error_at(r->error, belongings[i]->at,
                            "only the hero has items and affinities; give a creature 'stats'");
    *out = written->kind != NONE ? unit_of_kind(content, written->kind)
                                 : (unit){.kind = NONE,
                                          .base_max_health = content->rules.hero_health,
                                          .blamed = NONE,
                                          .base = content->rules.hero_stats};
    if (written->max_health || written->health)
        out->base_max_health = written->max_health ? written->max_health : written->health;
    out->at = written->at;
    return (!written->stats || read_stats(r, NULL, written->stats, &out->base)) &&
           (!written->effects || read_effects(r, written->effects, out));
}

static bool read_worn(reader *r, const node *value, bool in_offhand, hero_state *out)
{
    stack piece;
    if (!read_stack(r, NULL, value, &piece))
        return false;
    const tactics_content *content = reading_of(r)->content;
    const item_type *item = item_of(content, &piece);
    int slot = gear_slot_for(item);
    if (slot == NONE || (slot == SLOT_OFFHAND) != in_offhand)
        return error_at(r->error, value->at,
                        in_offhand
                            ? "%s does nothing in the off hand, which takes a shield or a totem"
                            : "%s cannot be worn",
                        item->name);
    if (piece.count > 1)
        return error_at(r->error, value->at, "only one %s can be worn", item->name);
    if (out->slots[slot].count > 0)
        return error_at(r->error, value->at, "%s is worn in the same place as %s", item->name,
                        item_of(content, &out->slots[slot])->name);
    out->slots[slot] = piece;
    return true;
}

static bool read_carried(reader *r, const node *value, hero_state *out)
{
    stack more;
    if (!read_stack(r, NULL, value, &more))
        return false;
    return stacks_add(reading_of(r)->content, out->slots, PACK_SLOTS, more) == 0 ||
           error_at(r->error, value->at, "this does not fit: the pack has %d slots", PACK_SLOTS);
}

static bool read_affinities(reader *r, const node *map, hero_state *out)
{
    static const field points = ELEMENT(uint8_t, read_int, .max = MAX_LEVEL);
    static const field by_type = {"affinity", .names = damage_type_names, .element = &points};
    if (!read_named_array(r, &by_type, map, out->affinity))
        return false;
    for (damage_type type = 0; type < TYPE_COUNT; type++) {
        const levelled_perk *affinity = &reading_of(r)->content->affinities[type];
        if (out->affinity[type] > affinity->max_level)
            return error_at(r->error, map->at, "%s affinity goes up to %d", affinity->name,
                            affinity->max_level);
    }
    return true;
}

bool combatant_read_belongings(reader *r, const combatant *written, hero_state *out)
{
    const node *armor = written->armor;
    const node *inventory = written->inventory;
    if (armor && armor->kind != NODE_LIST)
        return reader_expected(r, armor, "a list of armour, such as [iron_helmet, iron_boots]");
    if (inventory && inventory->kind != NODE_LIST)
        return reader_expected(r, inventory, "a list of items");
    if (written->hand && !read_carried(r, written->hand, out))
        return false;
    out->held = out->slots[0].count > 0 ? 0 : NONE;
    for (size_t i = 0; armor && i < armor->count; i++)
        if (!read_worn(r, armor->values[i], false, out))
            return false;
    for (size_t i = 0; inventory && i < inventory->count; i++)
        if (!read_carried(r, inventory->values[i], out))
            return false;
    return (!written->offhand || read_worn(r, written->offhand, true, out)) &&
           (!written->affinity || read_affinities(r, written->affinity, out));
}
