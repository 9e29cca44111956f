#include "server/realm/tooltips.h"

#include "mmo/profile.h"
#include "server/realm/words.h"

/* The rules are asked what they make of the player with this and nothing else. */
static mmo_profile profile_with_only(const visitor *v, const item_stack *stack, bool is_weapon)
{
    const world *w = game_world(v->game);
    const item_type *type = type_of(w->content, stack);
    fighter bare = *visitor_fighter(v);
    memset(bare.slots, 0, sizeof bare.slots);
    bare.shield_disabled_ticks = 0;
    int worn = type->kind == ITEM_SHIELD ? SLOT_OFFHAND : armor_slot_of(type);
    bare.slots[is_weapon ? bare.selected_slot : worn] = *stack;
    return *mmo_profile_of(w, &bare);
}

static void add_line(wire_text *lore, const wire_text *line)
{
    if (line->length > 0 && lore->length > 0)
        text_extend(lore, TEXT_OF(TEXT_GRAY, "\n"));
    text_extend(lore, line);
}

static void add_stat(const realm_game *game, wire_text *lore, fray_stat stat, double value)
{
    bool is_share = stat == FRAY_STAT_CRIT_CHANCE || stat >= FRAY_STAT_DODGE_CHANCE;
    wire_text name = realm_name(game, "realm.stats", fray_stat_name(stat));
    blank amount =
        blank_format("amount", "%+.4g%s", is_share ? value * 100 : value, is_share ? "%" : "");
    wire_text line =
        realm_text(game, "realm.tooltip.stat", BLANKS(amount, blank_words("stat", name.words)));
    add_line(lore, &line);
}

static void add_weapon(const realm_game *game, wire_text *lore, const item_type *type,
                       const mmo_profile *profile)
{
    wire_text kind = realm_name(game, "realm.damage-types", mmo_damage_type_names[profile->type]);
    add_line(lore, &kind);
    wire_text identity =
        realm_name(game, "realm.identities", mmo_identity_names[profile->identity]);
    add_line(lore, &identity);
    if (!mmo_is_melee_weapon(type))
        return;
    wire_text speed = realm_text(game, "realm.tooltip.speed",
                                 BLANKS(blank_format("speed", "%.2g", type->attack_speed)));
    add_line(lore, &speed);
}

void tooltips_dress(void *game, const viewer *view, int slot, wire_item *item)
{
    visitor *v = view->owner;
    const item_stack *stack = &visitor_fighter(v)->slots[slot];
    const item_type *type = type_of(viewer_content(view), stack);
    bool is_weapon =
        mmo_is_melee_weapon(type) || type->kind == ITEM_BOW || type->kind == ITEM_CROSSBOW;
    if (!is_weapon && type->kind != ITEM_SHIELD && armor_slot_of(type) < 0)
        return;
    mmo_profile profile = profile_with_only(v, stack, is_weapon);
    wire_text *lore = &v->tooltips[slot];
    *lore = (wire_text){0};
    for (fray_stat stat = 0; stat < MMO_STATS; stat++)
        if (profile.stats[stat].from[FRAY_FROM_GEAR] != 0)
            add_stat(game, lore, stat, profile.stats[stat].from[FRAY_FROM_GEAR]);
    if (is_weapon)
        add_weapon(game, lore, type, &profile);
    item->lore = lore;
    item->tooltip = TOOLTIP_WITHOUT_STATS;
}
