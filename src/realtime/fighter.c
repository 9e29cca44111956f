#include "realtime/fighter.h"

const state_field fighter_id_state[] = {
    STATE_VALUE(fighter_id, seat),
    STATE_VALUE(fighter_id, generation),
    {0},
};

static const state_field build_state[] = {
    STATE_VALUE(build, width),      STATE_VALUE(build, height), STATE_VALUE(build, pace),
    STATE_VALUE(build, steadiness), STATE_VALUE(build, damage), {0},
};

static const state_field no_state[] = {{0}};

static const state_field body_state[] = {
    STATE_RECORD(body, position, vec3_state),
    STATE_RECORD(body, velocity, vec3_state),
    STATE_RECORD(body, server_velocity, vec3_state),
    STATE_RECORD(body, knockback, vec3_state),
    STATE_RECORD(body, late_knockback, vec3_state),
    STATE_RECORD(body, last_move, vec3_state),
    STATE_VALUE(body, fall_blocks),
    STATE_VALUE(body, launch_y),
    STATE_VALUE(body, launch_end_tick),
    STATE_VALUE(body, yaw),
    STATE_VALUE(body, pitch),
    STATE_VALUE(body, jump_delay_ticks),
    STATE_VALUE(body, late_knockback_ticks),
    STATE_VALUE(body, media),
    STATE_VALUE(body, knocked_back),
    STATE_VALUE(body, on_ground),
    STATE_VALUE(body, against_wall),
    STATE_VALUE(body, sneaking),
    STATE_VALUE(body, prone),
    STATE_VALUE(body, sprinting),
    STATE_VALUE(body, sprint_spent),
    STATE_RECORD(body, build, build_state),
    STATE_RECORD(body, has_headroom, no_state),
    STATE_RECORD(body, facing, no_state),
    {0},
};

const state_field stack_state[] = {
    STATE_VALUE(item_stack, item),
    STATE_VALUE(item_stack, wear),
    STATE_VALUE(item_stack, potion),
    STATE_VALUE(item_stack, count),
    STATE_VALUE(item_stack, loaded),
    STATE_VALUES(item_stack, enchantments),
    {0},
};

static const state_field hunger_state[] = {
    STATE_VALUE(hunger, food),        STATE_VALUE(hunger, timer_ticks),
    STATE_VALUE(hunger, saturation),  STATE_VALUE(hunger, exhaustion),
    STATE_VALUE(hunger, lowest_food), {0},
};

const state_field cell_state[] = {
    STATE_VALUE(cell, x),
    STATE_VALUE(cell, y),
    STATE_VALUE(cell, z),
    {0},
};

const state_field dose_state[] = {STATE_VALUE(dose, level), STATE_VALUE(dose, ticks), {0}};

static const state_field use_state[] = {
    STATE_VALUE(item_use, hand),
    STATE_VALUE(item_use, item),
    STATE_VALUE(item_use, ticks),
    STATE_VALUE(item_use, latched),
    {0},
};

static const state_field digging_state[] = {
    STATE_RECORD(digging, at, cell_state),
    STATE_VALUE(digging, active),
    STATE_VALUE(digging, progress),
    {0},
};

static const state_field stock_state[] = {
    STATE_RECORD(struct stock, sample, stack_state),
    STATE_VALUE(struct stock, count),
    {0},
};

static const state_field ledger_state[] = {
    STATE_RECORDS(ledger, stock, stock_state),
    STATE_RECORD(ledger, owed, stack_state),
    STATE_VALUE(ledger, owed_tick),
    STATE_VALUE(ledger, hits),
    {0},
};

const state_field fighter_state[] = {
    STATE_RECORD(fighter, body, body_state),
    STATE_RECORD(fighter, id, fighter_id_state),
    STATE_VALUE(fighter, team),
    STATE_VALUE(fighter, driver),
    STATE_VALUE(fighter, present),
    STATE_VALUE(fighter, keys),
    STATE_VALUE(fighter, selected_slot),
    STATE_VALUE(fighter, is_bot),
    STATE_VALUE(fighter, lag_ticks),
    STATE_VALUE(fighter, health),
    STATE_VALUE(fighter, max_health),
    STATE_VALUE(fighter, absorption),
    STATE_RECORD(fighter, hunger, hunger_state),
    STATE_VALUE(fighter, charge_ticks),
    STATE_VALUE(fighter, charge_rate),
    STATE_VALUE(fighter, wielded),
    STATE_VALUE(fighter, ticking_effects),
    STATE_VALUE(fighter, burn_ticks),
    STATE_RECORD(fighter, burner, fighter_id_state),
    STATE_VALUE(fighter, window_ticks),
    STATE_VALUE(fighter, window_damage),
    STATE_RECORD(fighter, last_attacker, fighter_id_state),
    STATE_VALUE(fighter, credit_ticks),
    STATE_RECORD(fighter, use, use_state),
    STATE_VALUE(fighter, next_repeat_tick),
    STATE_VALUES(fighter, ready_ticks),
    STATE_VALUE(fighter, shield_disabled_ticks),
    STATE_RECORD(fighter, dig, digging_state),
    STATE_VALUE(fighter, next_dig_tick),
    STATE_RECORDS(fighter, effects, dose_state),
    STATE_RECORDS(fighter, dormant_effects, dose_state),
    STATE_RECORDS(fighter, slots, stack_state),
    STATE_RECORD(fighter, ledger, ledger_state),
    STATE_VALUES(fighter, name),
    {0},
};

armor_totals armor_of(const realtime_content *content, const fighter *f)
{
    armor_totals totals = {.knockback_resistance = f->body.build.steadiness * 0.01};
    for (int slot = SLOT_HEAD; slot <= SLOT_FEET; slot++) {
        const item_type *piece = type_of(content, &f->slots[slot]);
        totals.points += piece->armor;
        totals.toughness += piece->toughness;
        totals.knockback_resistance += piece->knockback_resistance;
    }
    totals.knockback_resistance = lesser(totals.knockback_resistance, 1);
    return totals;
}

float relief_of(const realtime_content *content, const fighter *f, enchantment which)
{
    int levels = 0;
    for (int slot = SLOT_HEAD; slot <= SLOT_FEET; slot++)
        levels += f->slots[slot].enchantments[which];
    return clamp_float((float)levels * content->enchantments[which].relief_per_level, 0, 1);
}

float attack_damage_of(const realtime_content *content, const fighter *f)
{
    float damage = content->items.items[f->wielded].damage +
                   effect_value(content, f, EFFECT_STRENGTH) -
                   effect_value(content, f, EFFECT_WEAKNESS);
    if (is_creature(f))
        damage += (float)f->body.build.damage - content->items.items[NO_ITEM].damage;
    return damage > 0 ? damage : 0;
}

double walking_speed_of(const realtime_content *content, const fighter *f)
{
    const double fastest = 10; /* keeps a tick's move, and so its collision work, bounded */
    double speed = is_creature(f) ? f->body.build.pace * 0.001 : 0.1F;
    if (f->effects[EFFECT_SPEED].level | f->effects[EFFECT_SLOWNESS].level) {
        speed *= 1.0 + effect_value(content, f, EFFECT_SPEED);
        speed *= 1.0 - effect_value(content, f, EFFECT_SLOWNESS);
        speed = clamp(speed, 0, fastest);
    }
    return speed;
}

float movement_speed_of(const realtime_content *content, const fighter *f)
{
    static const double factors[] = {1, 1.0 + 0.3F};
    return (float)(walking_speed_of(content, f) * factors[f->body.sprinting]);
}

/* The game stores a weapon's speed as a float to add to the fist's 4. That rounding is why a sword
 * takes 12.500001 ticks, and is not quite full after 12. */
float charge_period_of(const item_type *weapon, float charge_rate)
{
    double speed = 4.0 + (float)(weapon->attack_speed - 4.0);
    return (float)(1.0 / (speed * charge_rate) * 20.0);
}

float charge_of(const realtime_content *content, const fighter *f)
{
    float period = charge_period_of(&content->items.items[f->wielded], f->charge_rate);
    return clamp_float(((float)f->charge_ticks + 0.5F) / period, 0, 1);
}
