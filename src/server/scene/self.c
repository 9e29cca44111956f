#include "server/scene/self.h"

#include "server/scene/inventory.h"
#include "server/scene/items.h"
#include "wire/player_packets.h"

static const float usual_max_health = 20;

static self_readings readings_of(const viewer *v)
{
    const scene_plan *plan = &v->scene->plan;
    const realtime_content *content = viewer_content(v);
    const fighter *player = viewer_fighter(v);
    armor_totals armor = armor_of(content, player);
    float efficiency = enchantment_value(content, held_stack(player), ENCHANT_EFFICIENCY);
    self_readings now = {
        .health = player->health,
        .max_health = player->max_health,
        .attack_speed = content->items.items[player->wielded].attack_speed * player->charge_rate,
        .armor = armor.points,
        .toughness = armor.toughness,
        .walking_speed = walking_speed_of(content, player),
        .mining_bonus = efficiency > 0 ? efficiency * efficiency + 1 : 0,
    };
    if (plan->hooks->adjust_readings)
        plan->hooks->adjust_readings(plan->game, v, &now);
    return now;
}

/* Its sneaking and sprinting are the client's own word, which is echoed and never corrected. */
static shown_self look_at_player(const viewer *v)
{
    const fighter *player = viewer_fighter(v);
    shown_self now = {
        .looks = looks_of(player, v->said.sneaking, v->said.sprinting),
        .readings = readings_of(v),
        .food = player->hunger.food,
        .saturation = player->hunger.saturation,
    };
    memcpy(now.effects, player->effects, sizeof now.effects);
    return now;
}

static void mirror_attribute(viewer *v, attribute_id which, double was, double now)
{
    if (now != was)
        send_attribute(v->out, PLAYER_ENTITY, which, now);
}

/* The client works none of these out from its equipment or effects: without them its attack bar
 * would fill at the speed of a fist, and neither Speed nor Efficiency would do anything. */
static void mirror_attributes(viewer *v, const shown_self *was, const shown_self *now)
{
    mirror_attribute(v, ATTRIBUTE_ATTACK_SPEED, was->readings.attack_speed,
                     now->readings.attack_speed);
    mirror_attribute(v, ATTRIBUTE_ARMOR, was->readings.armor, now->readings.armor);
    mirror_attribute(v, ATTRIBUTE_ARMOR_TOUGHNESS, was->readings.toughness,
                     now->readings.toughness);
    mirror_attribute(v, ATTRIBUTE_MINING_EFFICIENCY, was->readings.mining_bonus,
                     now->readings.mining_bonus);
    mirror_attribute(v, ATTRIBUTE_MAX_HEALTH, was->readings.max_health, now->readings.max_health);
    /* A sprint may have begun or ended while the last of these was on its way. */
    bool sprinting = now->looks.stance.sprinting;
    if (now->readings.walking_speed != was->readings.walking_speed ||
        sprinting != was->looks.stance.sprinting)
        send_movement_speed(v->out, PLAYER_ENTITY, now->readings.walking_speed, sprinting);
}

/* The client counts an effect down by itself. */
static void mirror_effects(viewer *v, const dose *was, const dose *now)
{
    for (effect which = 0; which < EFFECT_COUNT; which++) {
        int ticks = now[which].ticks;
        bool runs_on =
            ticks == was[which].ticks || (ticks != FOREVER && ticks == was[which].ticks - 1);
        if (now[which].level != was[which].level || (now[which].level > 0 && !runs_on))
            send_effect(v->out, PLAYER_ENTITY, wire_effect_id(effect_names[which]),
                        now[which].level, ticks == FOREVER ? ENDLESS_TICKS : ticks);
    }
}

void self_mirror(viewer *v)
{
    shown_self was = v->shown;
    shown_self now = look_at_player(v);
    v->shown = now;
    mirror_attributes(v, &was, &now);
    mirror_effects(v, was.effects, now.effects);
    looks_send_changes(v->out, PLAYER_ENTITY, was.looks, now.looks);
    if (was.doubts_hand_use && now.looks.hand_use == was.looks.hand_use)
        send_hand_use(v->out, PLAYER_ENTITY, now.looks.hand_use);
    if (!v->game_shows_inventory)
        inventory_mirror(v);
    if (now.readings.health != was.readings.health || now.food != was.food ||
        now.saturation != was.saturation)
        send_health(v->out, now.readings.health, now.food, now.saturation);
}

void self_forget(viewer *v)
{
    v->shown = (shown_self){
        .readings = {
            .max_health = usual_max_health, .attack_speed = NAN, .armor = NAN, .toughness = NAN}};
}

void viewer_show_empty_handed(viewer *v)
{
    const wire_item nothing[WINDOW_SLOTS] = {0};
    send_inventory(v->out, v->inventory.revision, nothing, nothing);
    send_health(v->out, usual_max_health, MAX_FOOD, 0);
}

void self_introduce(viewer *v)
{
    const realtime_content *content = viewer_content(v);
    v->inventory.stale = true;
    v->shown.doubts_hand_use = true;
    v->shown.readings.health = NAN;
    send_held_slot(v->out, viewer_fighter(v)->selected_slot);
    for (const item_type *type = content->items.items;
         type < content->items.items + content->items.count; type++)
        if (type->kind == ITEM_SHIELD || type->cooldown_ticks > 0)
            show_cooldown(v->out, type->name, 0);
    self_mirror(v);
}
