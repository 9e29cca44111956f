#include "server/practice/mirror.h"

#include "server/practice/blocks.h"
#include "server/practice/inventory.h"
#include "server/practice/items.h"
#include "server/practice/things.h"
#include "wire/player_packets.h"

wire_place place_of_body(const body *of)
{
    return (wire_place){of->position, of->yaw, of->pitch, of->on_ground};
}

/* ---- Either fighter ---- */

static shown_looks looks_of(const fighter *f, bool sneaking, bool sprinting)
{
    static const wire_hand_use uses[] = {
        [NO_HAND] = USING_NOTHING, [MAIN_HAND] = USING_MAIN_HAND, [OFF_HAND] = USING_OFFHAND};
    bool swimming = f->body.prone && body_is_in(&f->body, MEDIUM_WATER);
    shown_looks looks = {.stance = {sneaking, sprinting, swimming, f->burn_ticks > 0},
                         .hand_use = uses[f->use.hand],
                         .absorption = f->absorption};
    for (effect which = 0; which < EFFECT_COUNT; which++)
        looks.swirls |= (unsigned)(f->effects[which].level > 0) << which;
    return looks;
}

static void show_swirls(bout *b, int32_t number, unsigned effects)
{
    uint32_t colors[EFFECT_COUNT];
    int count = 0;
    for (effect which = 0; which < EFFECT_COUNT; which++)
        if (effects >> which & 1)
            colors[count++] = color_of_effect(which);
    send_swirls(b->out, number, colors, count);
}

static void mirror_looks(bout *b, int32_t number, shown_looks was, shown_looks now)
{
    if (now.stance.burning != was.stance.burning)
        send_stance(b->out, number, now.stance);
    if (now.hand_use != was.hand_use)
        send_hand_use(b->out, number, now.hand_use);
    if (now.absorption != was.absorption)
        send_absorption(b->out, number, now.absorption);
    if (now.swirls != was.swirls)
        show_swirls(b, number, now.swirls);
}

/* ---- The player ---- */

/* Its sneaking and sprinting are the client's own word, which is echoed and never corrected. */
static shown_player look_at_player(const bout *b)
{
    const realtime_content *content = &b->content->realtime;
    const fighter *player = player_of(b);
    armor_totals armor = armor_of(content, player);
    float efficiency = enchantment_value(content, held_stack(player), ENCHANT_EFFICIENCY);
    shown_player now = {
        .looks = looks_of(player, b->said.sneaking, b->said.sprinting),
        .health = player->health,
        .food = player->hunger.food,
        .saturation = player->hunger.saturation,
        .attack_speed = content->items.items[player->wielded].attack_speed,
        .armor = armor.points,
        .toughness = armor.toughness,
        .walking_speed = walking_speed_of(content, player),
        .mining_bonus = efficiency > 0 ? efficiency * efficiency + 1 : 0,
    };
    memcpy(now.effects, player->effects, sizeof now.effects);
    return now;
}

static void mirror_attribute(bout *b, attribute_id which, double was, double now)
{
    if (now != was)
        send_attribute(b->out, PLAYER_ENTITY, which, now);
}

/* The client works none of these out from its equipment or effects: without them its attack bar
 * would fill at the speed of a fist, and neither Speed nor Efficiency would do anything. */
static void mirror_attributes(bout *b, const shown_player *was, const shown_player *now)
{
    mirror_attribute(b, ATTRIBUTE_ATTACK_SPEED, was->attack_speed, now->attack_speed);
    mirror_attribute(b, ATTRIBUTE_ARMOR, was->armor, now->armor);
    mirror_attribute(b, ATTRIBUTE_ARMOR_TOUGHNESS, was->toughness, now->toughness);
    mirror_attribute(b, ATTRIBUTE_MINING_EFFICIENCY, was->mining_bonus, now->mining_bonus);
    /* A sprint may have begun or ended while the last of these was on its way. */
    bool sprinting = now->looks.stance.sprinting;
    if (now->walking_speed != was->walking_speed || sprinting != was->looks.stance.sprinting)
        send_movement_speed(b->out, PLAYER_ENTITY, now->walking_speed, sprinting);
}

/* The client counts an effect down by itself. */
static void mirror_effects(bout *b, const dose *was, const dose *now)
{
    for (effect which = 0; which < EFFECT_COUNT; which++) {
        int ticks = now[which].ticks;
        bool runs_on =
            ticks == was[which].ticks || (ticks != FOREVER && ticks == was[which].ticks - 1);
        if (now[which].level != was[which].level || (now[which].level > 0 && !runs_on))
            send_effect(b->out, PLAYER_ENTITY, wire_effect_id(effect_names[which]),
                        now[which].level, ticks == FOREVER ? ENDLESS_TICKS : ticks);
    }
}

static void mirror_player(bout *b)
{
    shown_player was = b->shown;
    shown_player now = look_at_player(b);
    b->shown = now;
    mirror_attributes(b, &was, &now);
    mirror_effects(b, was.effects, now.effects);
    mirror_looks(b, PLAYER_ENTITY, was.looks, now.looks);
    if (was.doubts_hand_use && now.looks.hand_use == was.looks.hand_use)
        send_hand_use(b->out, PLAYER_ENTITY, now.looks.hand_use);
    inventory_mirror(b);
    if (now.health != was.health || now.food != was.food || now.saturation != was.saturation)
        send_health(b->out, now.health, now.food, now.saturation);
}

void mirror_forget_player(bout *b)
{
    b->shown = (shown_player){.attack_speed = NAN, .armor = NAN, .toughness = NAN};
}

void mirror_new_player(bout *b)
{
    const realtime_content *content = &b->content->realtime;
    b->inventory.stale = true;
    b->shown.doubts_hand_use = true;
    b->shown.health = NAN;
    send_held_slot(b->out, player_of(b)->selected_slot);
    for (const item_type *type = content->items.items;
         type < content->items.items + content->items.count; type++)
        if (type->kind == ITEM_SHIELD || type->cooldown_ticks > 0)
            show_cooldown(b->out, type->name, 0);
    mirror_player(b);
}

/* ---- The bot ---- */

static shown_bot look_at_bot(const bout *b)
{
    const fighter *bot = bot_of(b);
    return (shown_bot){
        .looks = looks_of(bot, bot->body.sneaking, bot->body.sprinting),
        .where = place_of_body(&bot->body),
        .pose = posture_of(&bot->body),
        .use_ticks = bot->use.ticks,
        .health = bot->health,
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

static void mirror_bearing(bout *b, const shown_bot *was, const shown_bot *now)
{
    static const wire_pose poses[] = {
        [POSTURE_STANDING] = POSE_STANDING,
        [POSTURE_SNEAKING] = POSE_CROUCHING,
        [POSTURE_PRONE] = POSE_PRONE,
    };
    wire_stance before = was->looks.stance;
    wire_stance stance = now->looks.stance;
    if (now->pose != was->pose)
        send_pose(b->out, b->bot_entity, poses[now->pose]);
    if (stance.sneaking != before.sneaking || stance.sprinting != before.sprinting ||
        stance.swimming != before.swimming)
        send_stance(b->out, b->bot_entity, stance);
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
    mirror_bearing(b, &was, &now);
    /* A client takes up another item, or the same one afresh, only as the hand is raised. */
    if (was.looks.hand_use && now.looks.hand_use && now.use_ticks <= was.use_ticks) {
        was.looks.hand_use = USING_NOTHING;
        send_hand_use(b->out, bot_id, USING_NOTHING);
    }
    mirror_looks(b, bot_id, was.looks, now.looks);
    if (now.health != was.health)
        send_entity_health(b->out, bot_id, now.health);
}

void mirror_new_bot(bout *b)
{
    const wire_profile *profile = &b->hall->bot_identity;
    b->bot_entity = b->bot_entity < LAST_BOT_ENTITY ? b->bot_entity + 1 : PLAYER_ENTITY + 1;
    b->bot_shown = (shown_bot){.where = place_of_body(&bot_of(b)->body)};
    send_profile(b->out, profile);
    send_spawn(b->out, (wire_spawn){b->bot_entity, profile->uuid, ENTITY_TYPE_PLAYER,
                                    .place = b->bot_shown.where});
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
    blocks_mirror(b);
    things_mirror(b);
    mirror_player(b);
    if (bot_of(b))
        mirror_bot(b);
}
