#include "server/practice/effects.h"

#include "core/text.h"
#include "server/practice/bustle.h"
#include "server/practice/item_effects.h"
#include "server/practice/items.h"
#include "server/practice/sounds.h"
#include "server/practice/stage.h"
#include "wire/world_packets.h"

static vec3 waist_of(const body *of)
{
    return vec3_add(of->position, (vec3){0, STANDING_HEIGHT / 2, 0});
}

static void show_sweep(bout *b, const body *attacker)
{
    vec3 ahead = yaw_direction(attacker->yaw);
    send_particles(b->out, (wire_particles){.id = PARTICLE_SWEEP_ATTACK,
                                            .at = vec3_add(waist_of(attacker), ahead),
                                            .spread = ahead});
}

static void show_landed_swing(bout *b, const fray_event *event)
{
    static const sound_id sounds[] = {
        [FRAY_SWING_WEAK] = SOUND_ENTITY_PLAYER_ATTACK_WEAK,
        [FRAY_SWING_STRONG] = SOUND_ENTITY_PLAYER_ATTACK_STRONG,
        [FRAY_SWING_CRITICAL] = SOUND_ENTITY_PLAYER_ATTACK_CRIT,
        [FRAY_SWING_SPRINT] = SOUND_ENTITY_PLAYER_ATTACK_STRONG,
        [FRAY_SWING_SWEEP] = SOUND_ENTITY_PLAYER_ATTACK_SWEEP,
    };
    const fighter *attacker = pvp_fighter(b->match, event->source);
    fray_swing_kind kind = event->swing.kind;
    if (kind == FRAY_SWING_SPRINT)
        play_by(b, plain_cue(SOUND_ENTITY_PLAYER_ATTACK_KNOCKBACK), event->source);
    play_by(b, plain_cue(sounds[kind]), event->source);
    if (kind == FRAY_SWING_SWEEP)
        show_sweep(b, &attacker->body);
    if (kind == FRAY_SWING_CRITICAL)
        send_animation(b->out, entity_in_seat(b, event->target), ANIMATION_CRITICAL_HIT);
    if (held_stack(attacker)->enchantments[ENCHANT_SHARPNESS] > 0)
        send_animation(b->out, entity_in_seat(b, event->target), ANIMATION_ENCHANTED_HIT);
}

static void show_swing(bout *b, const fray_event *event)
{
    if (event->source != PLAYER_SEAT)
        send_animation(b->out, entity_in_seat(b, event->source), ANIMATION_SWING);
    if (event->target == FRAY_NOBODY)
        return;
    if (event->swing.outcome == FRAY_SWING_LANDED)
        show_landed_swing(b, event);
    else
        play_by(b, plain_cue(SOUND_ENTITY_PLAYER_ATTACK_NODAMAGE), event->source);
}

static void show_smash(bout *b, const fray_event *event)
{
    const double heavy_fall_blocks = 5;
    const int dust_particles = 750;
    const body *victim = body_in_seat(b, event->target);
    sound_id sound = SOUND_ITEM_MACE_SMASH_AIR;
    if (victim->on_ground) {
        sound = event->smash.fall_blocks > heavy_fall_blocks ? SOUND_ITEM_MACE_SMASH_GROUND_HEAVY
                                                             : SOUND_ITEM_MACE_SMASH_GROUND;
        send_world_event(b->out, WORLD_SMASH_RAISES_DUST,
                         cell_holding(vec3_add(victim->position, (vec3){0, -0.2, 0})),
                         dust_particles);
    }
    play_by(b, plain_cue(sound), event->source);
}

typedef struct damage_look {
    const char *cause;
    damage_type_id type;
    bool is_aimed; /* it comes from the direction of whoever is to blame */
} damage_look;

static damage_look look_of_damage(const char *cause)
{
    static const damage_look looks[] = {
        {"melee", DAMAGE_TYPE_PLAYER_ATTACK, true},
        {"sweep", DAMAGE_TYPE_PLAYER_ATTACK, true},
        {"arrow", DAMAGE_TYPE_ARROW, true},
        {"wind_charge", DAMAGE_TYPE_WIND_CHARGE, true},
        {"magic", DAMAGE_TYPE_INDIRECT_MAGIC, true},
        {"crystal", DAMAGE_TYPE_PLAYER_EXPLOSION, false},
        {"anchor", DAMAGE_TYPE_BAD_RESPAWN_POINT, false},
        {"pearl", DAMAGE_TYPE_ENDER_PEARL, false},
        {"lava", DAMAGE_TYPE_LAVA, false},
        {"fire", DAMAGE_TYPE_IN_FIRE, false},
        {"burning", DAMAGE_TYPE_ON_FIRE, false},
        {"fall", DAMAGE_TYPE_FALL, false},
        {"void", DAMAGE_TYPE_OUT_OF_WORLD, false},
        {"starvation", DAMAGE_TYPE_STARVE, false},
    };
    int index = table_find(looks, sizeof looks / sizeof *looks, sizeof *looks, cause);
    return index < 0 ? (damage_look){cause, DAMAGE_TYPE_GENERIC, false} : looks[index];
}

/* One dark heart for each heart lost, when that is more than one. */
static void show_hearts_lost(bout *b, const fray_event *event)
{
    const int most = 100;
    if (event->damage.amount > 2)
        send_particles(b->out,
                       (wire_particles){.id = PARTICLE_DAMAGE_INDICATOR,
                                        .at = waist_of(body_in_seat(b, event->target)),
                                        .spread = {0.1, 0, 0.1},
                                        .speed = 0.2F,
                                        .count = (int)lesser(event->damage.amount / 2, most)});
}

static void tilt_camera(bout *b, const body *attacker)
{
    const body *victim = body_in_seat(b, PLAYER_SEAT);
    vec3 from = vec3_sub(attacker->position, victim->position);
    send_hurt_direction(b->out, PLAYER_ENTITY, (float)atan2_degrees(from.z, from.x) - victim->yaw);
}

static void cry_out(bout *b, const fray_event *event, damage_type_id type)
{
    const double small_fall_damage = 4;
    bool burns =
        type == DAMAGE_TYPE_LAVA || type == DAMAGE_TYPE_IN_FIRE || type == DAMAGE_TYPE_ON_FIRE;
    sound_id thud = event->damage.amount > small_fall_damage ? SOUND_ENTITY_PLAYER_BIG_FALL
                                                             : SOUND_ENTITY_PLAYER_SMALL_FALL;
    sound_id cry = burns ? SOUND_ENTITY_PLAYER_HURT_ON_FIRE : SOUND_ENTITY_PLAYER_HURT;
    if (type == DAMAGE_TYPE_FALL)
        play_unless_own(b, plain_cue(thud), event->target);
    if (event->damage.health > 0)
        play_unless_own(b, varied_cue(cry, 1), event->target);
}

static void show_damage(bout *b, const fray_event *event)
{
    damage_look look = look_of_damage(event->damage.cause);
    bool by_other = look.is_aimed && event->source != FRAY_NOBODY && event->source != event->target;
    if (look.type == DAMAGE_TYPE_PLAYER_ATTACK)
        show_hearts_lost(b, event);
    if (look.type == DAMAGE_TYPE_ARROW && by_other && event->source == PLAYER_SEAT)
        send_arrow_ding(b->out);
    if (!event->damage.fresh)
        return;
    send_hurt(b->out, entity_in_seat(b, event->target), look.type,
              by_other ? entity_in_seat(b, event->source) : NO_ENTITY);
    if (by_other && event->target == PLAYER_SEAT)
        tilt_camera(b, body_in_seat(b, event->source));
    cry_out(b, event, look.type);
}

static void show_item_break(bout *b, const fray_event *event)
{
    /* In the order of the entity events. */
    static const char *const slots[] = {"hand", "offhand", "head", "chest", "legs", "feet", NULL};
    send_entity_event(b->out, entity_in_seat(b, event->target),
                      ENTITY_BREAKS_MAIN_HAND + name_index(event->item_break.slot, slots));
}

static void show(bout *b, size_t index)
{
    const fray_event *event = fray_match_event(b->match, index);
    switch (event->type) {
    case FRAY_EVENT_SWING:
        show_swing(b, event);
        break;
    case FRAY_EVENT_SMASH:
        show_smash(b, event);
        break;
    case FRAY_EVENT_DAMAGE:
        show_damage(b, event);
        break;
    case FRAY_EVENT_BLOCK:
        play_by(b, varied_cue(SOUND_ITEM_SHIELD_BLOCK, 1), event->target);
        break;
    case FRAY_EVENT_GUARD_BREAK:
        play_by(b, varied_cue(SOUND_ITEM_SHIELD_BREAK, 0.8F), event->target);
        if (event->target == PLAYER_SEAT)
            show_cooldown(b->out, "shield", event->disabled_ticks);
        break;
    case FRAY_EVENT_KNOCKBACK:
        send_velocity(b->out, entity_in_seat(b, event->target), event->velocity);
        break;
    case FRAY_EVENT_ITEM_BREAK:
        show_item_break(b, event);
        break;
    case FRAY_EVENT_TOTEM:
        send_entity_event(b->out, entity_in_seat(b, event->target), ENTITY_POPS_TOTEM);
        break;
    case FRAY_EVENT_BURN:
        if (event->burn_ticks == 0 && body_is_in(body_in_seat(b, event->target), MEDIUM_WATER))
            play_by(b, (sound_cue){SOUND_ENTITY_GENERIC_EXTINGUISH_FIRE, 0.7F, 1.2F, 2},
                    event->target);
        break;
    case FRAY_EVENT_DEATH:
        send_entity_event(b->out, entity_in_seat(b, event->target), ENTITY_DIES);
        play_unless_own(b, varied_cue(SOUND_ENTITY_PLAYER_DEATH, 1), event->target);
        break;
    default:
        item_effects_show(b, index);
    }
}

void effects_show(bout *b)
{
    for (size_t i = 0; fray_match_event(b->match, i); i++)
        show(b, i);
    if (bot_of(b) && is_alive(bot_of(b)))
        bustle_show(b);
}
