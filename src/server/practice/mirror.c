#include "server/practice/mirror.h"

#include "realtime/shield.h"
#include "server/practice/inventory.h"
#include "server/practice/items.h"
#include "wire/player_packets.h"

enum {
    LAST_BOT_ENTITY = 126 /* the most that every packet can name in one byte */
};

wire_place place_of_body(const body *of)
{
    return (wire_place){of->position, of->yaw, of->pitch, of->on_ground};
}

static wire_hand_use hand_use_of(const bout *b, const fighter *f)
{
    if (!shield_is_up(&b->content->realtime, f))
        return USING_NOTHING;
    return shield_slot(&b->content->realtime, f) == SLOT_OFFHAND ? USING_OFFHAND : USING_MAIN_HAND;
}

static shown_player look_at_player(const bout *b)
{
    const fighter *player = player_of(b);
    armor_totals armor = armor_of(&b->content->realtime, player);
    return (shown_player){
        .health = player->health,
        .food = player->hunger.food,
        .saturation = player->hunger.saturation,
        .attack_speed = b->content->realtime.items.items[player->wielded].attack_speed,
        .armor = armor.points,
        .toughness = armor.toughness,
        .hand_use = hand_use_of(b, player),
    };
}

/* The client does not work attributes out from its equipment: without these its attack bar would
 * fill at the speed of a fist, and it would show no armour. */
static void mirror_player(bout *b, bool everything)
{
    shown_player was = b->shown;
    shown_player now = look_at_player(b);
    b->shown = now;
    if (everything || now.attack_speed != was.attack_speed)
        send_attribute(b->out, PLAYER_ENTITY, ATTRIBUTE_ATTACK_SPEED, now.attack_speed);
    if (everything || now.armor != was.armor)
        send_attribute(b->out, PLAYER_ENTITY, ATTRIBUTE_ARMOR, now.armor);
    if (everything || now.toughness != was.toughness)
        send_attribute(b->out, PLAYER_ENTITY, ATTRIBUTE_ARMOR_TOUGHNESS, now.toughness);
    if (everything || now.hand_use != was.hand_use)
        send_hand_use(b->out, PLAYER_ENTITY, now.hand_use);
    inventory_mirror(b);
    if (everything || now.health != was.health || now.food != was.food ||
        now.saturation != was.saturation)
        send_health(b->out, now.health, now.food, now.saturation);
}

void mirror_new_player(bout *b)
{
    b->inventory.lifted = NO_SLOT;
    b->inventory.stale = true;
    send_held_slot(b->out, player_of(b)->selected_slot);
    send_cooldown(b->out, SHIELD_COOLDOWN_GROUP, 0);
    mirror_player(b, true);
}

static shown_bot look_at_bot(const bout *b)
{
    const fighter *bot = bot_of(b);
    return (shown_bot){
        .where = place_of_body(&bot->body),
        .health = bot->health,
        .sneaking = bot->body.sneaking,
        .sprinting = bot->body.sprinting,
        .hand_use = hand_use_of(b, bot),
        .equipment = {[EQUIPMENT_MAIN_HAND] = *held_stack(bot),
                      [EQUIPMENT_OFFHAND] = bot->slots[SLOT_OFFHAND],
                      [EQUIPMENT_FEET] = bot->slots[SLOT_FEET],
                      [EQUIPMENT_LEGS] = bot->slots[SLOT_LEGS],
                      [EQUIPMENT_CHEST] = bot->slots[SLOT_CHEST],
                      [EQUIPMENT_HEAD] = bot->slots[SLOT_HEAD]},
    };
}

static bool places_match(wire_place a, wire_place b)
{
    return a.at.x == b.at.x && a.at.y == b.at.y && a.at.z == b.at.z && a.yaw == b.yaw &&
           a.pitch == b.pitch && a.on_ground == b.on_ground;
}

static void mirror_bot(bout *b)
{
    int32_t bot_id = b->bot_entity;
    shown_bot was = b->bot_shown;
    shown_bot now = look_at_bot(b);
    b->bot_shown = now;
    if (!places_match(now.where, was.where))
        send_entity_place(b->out, bot_id, now.where);
    if (now.where.yaw != was.where.yaw)
        send_head_yaw(b->out, bot_id, now.where.yaw);
    for (int slot = 0; slot < EQUIPMENT_SLOTS; slot++) {
        if (stacks_match(&now.equipment[slot], &was.equipment[slot]))
            continue;
        wire_item item = wire_item_of(&b->content->realtime, &now.equipment[slot]);
        send_equipment(b->out, bot_id, slot, &item);
    }
    if (now.sneaking != was.sneaking || now.sprinting != was.sprinting)
        send_stance(b->out, bot_id, now.sneaking, now.sprinting);
    if (now.hand_use != was.hand_use)
        send_hand_use(b->out, bot_id, now.hand_use);
    if (now.health != was.health)
        send_entity_health(b->out, bot_id, now.health);
}

void mirror_new_bot(bout *b)
{
    const wire_profile *profile = &b->hall->bot_identity;
    b->bot_entity = b->bot_entity < LAST_BOT_ENTITY ? b->bot_entity + 1 : PLAYER_ENTITY + 1;
    b->bot_shown = (shown_bot){.where = place_of_body(&bot_of(b)->body)};
    send_profile(b->out, profile);
    send_player_spawn(b->out, b->bot_entity, profile->uuid, b->bot_shown.where);
    send_skin(b->out, b->bot_entity, (wire_skin){.layers = ALL_SKIN_LAYERS});
    mirror_bot(b);
}

void mirror_remove_bot(bout *b)
{
    send_entity_removal(b->out, b->bot_entity);
    send_profile_removal(b->out, b->hall->bot_identity.uuid);
}

void mirror_changes(bout *b)
{
    mirror_player(b, false);
    if (bot_of(b))
        mirror_bot(b);
}
