#include "server/practice/effects.h"

#include "core/text.h"
#include "server/practice/items.h"
#include "wire/player_packets.h"
#include "wire/world_packets.h"

static int32_t entity_of(const bout *b, int seat)
{
    if (seat == FRAY_NOBODY)
        return NO_ENTITY;
    return seat == PLAYER_SEAT ? PLAYER_ENTITY : b->bot_entity;
}

static const body *body_of(const bout *b, int seat)
{
    return &pvp_fighter(b->match, seat)->body;
}

static vec3 waist_of(const body *of)
{
    return vec3_add(of->position, (vec3){0, STANDING_HEIGHT / 2, 0});
}

static void play(bout *b, sound_id id, int seat, float volume, float pitch)
{
    vec3 at = body_of(b, seat)->position;
    send_sound(b->out, (wire_sound){id, at, volume, pitch, random_bits(&b->random)});
}

static float pitch_between(bout *b, double low, double high)
{
    return (float)random_between(&b->random, low, high);
}

/* A client makes its own player's cries, and nobody else's. */
static void cry_out(bout *b, sound_id id, int seat)
{
    if (seat != PLAYER_SEAT)
        play(b, id, seat, 1, pitch_between(b, 0.8, 1.2));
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
        play(b, SOUND_ENTITY_PLAYER_ATTACK_KNOCKBACK, event->source, 1, 1);
    play(b, sounds[kind], event->source, 1, 1);
    if (kind == FRAY_SWING_SWEEP)
        show_sweep(b, &attacker->body);
    if (kind == FRAY_SWING_CRITICAL)
        send_animation(b->out, entity_of(b, event->target), ANIMATION_CRITICAL_HIT);
    if (held_stack(attacker)->enchantments[ENCHANT_SHARPNESS] > 0)
        send_animation(b->out, entity_of(b, event->target), ANIMATION_ENCHANTED_HIT);
}

static void show_swing(bout *b, const fray_event *event)
{
    if (event->source != PLAYER_SEAT)
        send_animation(b->out, entity_of(b, event->source), ANIMATION_SWING);
    if (event->swing.outcome == FRAY_SWING_LANDED)
        show_landed_swing(b, event);
    else if (event->swing.outcome != FRAY_SWING_MISSED)
        play(b, SOUND_ENTITY_PLAYER_ATTACK_NODAMAGE, event->source, 1, 1);
}

static damage_type_id damage_type_of(const char *cause)
{
    static const char *const causes[] = {"melee", "sweep", "fall", "void", "starvation", NULL};
    static const damage_type_id types[] = {DAMAGE_TYPE_PLAYER_ATTACK, DAMAGE_TYPE_PLAYER_ATTACK,
                                           DAMAGE_TYPE_FALL, DAMAGE_TYPE_OUT_OF_WORLD,
                                           DAMAGE_TYPE_STARVE};
    int index = name_index(cause, causes);
    return index < 0 ? DAMAGE_TYPE_GENERIC : types[index];
}

/* One dark heart for each heart lost, when that is more than one. */
static void show_hearts_lost(bout *b, const fray_event *event)
{
    const int most = 100;
    if (event->damage.amount > 2)
        send_particles(b->out,
                       (wire_particles){.id = PARTICLE_DAMAGE_INDICATOR,
                                        .at = waist_of(body_of(b, event->target)),
                                        .spread = {0.1, 0, 0.1},
                                        .speed = 0.2F,
                                        .count = (int)lesser(event->damage.amount / 2, most)});
}

static void tilt_camera(bout *b, const body *attacker)
{
    const body *victim = body_of(b, PLAYER_SEAT);
    vec3 from = vec3_sub(attacker->position, victim->position);
    send_hurt_direction(b->out, PLAYER_ENTITY, (float)atan2_degrees(from.z, from.x) - victim->yaw);
}

static void show_damage(bout *b, const fray_event *event)
{
    damage_type_id type = damage_type_of(event->damage.cause);
    bool struck = type == DAMAGE_TYPE_PLAYER_ATTACK;
    if (struck)
        show_hearts_lost(b, event);
    if (!event->damage.fresh)
        return;
    send_hurt(b->out, entity_of(b, event->target), type,
              struck ? entity_of(b, event->source) : NO_ENTITY);
    if (struck && event->target == PLAYER_SEAT)
        tilt_camera(b, body_of(b, event->source));
    if (event->damage.health > 0)
        cry_out(b, SOUND_ENTITY_PLAYER_HURT, event->target);
}

static void show_item_break(bout *b, const fray_event *event)
{
    /* In the order of the entity events. */
    static const char *const slots[] = {"hand", "offhand", "head", "chest", "legs", "feet", NULL};
    send_entity_event(b->out, entity_of(b, event->target),
                      ENTITY_BREAKS_MAIN_HAND + name_index(event->item_break.slot, slots));
}

static void show(bout *b, const fray_event *event)
{
    switch (event->type) {
    case FRAY_EVENT_SWING:
        show_swing(b, event);
        break;
    case FRAY_EVENT_DAMAGE:
        show_damage(b, event);
        break;
    case FRAY_EVENT_BLOCK:
        play(b, SOUND_ITEM_SHIELD_BLOCK, event->target, 1, pitch_between(b, 0.8, 1.2));
        break;
    case FRAY_EVENT_GUARD_BREAK:
        play(b, SOUND_ITEM_SHIELD_BREAK, event->target, 0.8F, pitch_between(b, 0.8, 1.2));
        if (event->target == PLAYER_SEAT)
            send_cooldown(b->out, SHIELD_COOLDOWN_GROUP, event->disabled_ticks);
        break;
    case FRAY_EVENT_KNOCKBACK:
        send_velocity(b->out, entity_of(b, event->target), event->velocity);
        break;
    case FRAY_EVENT_ITEM_BREAK:
        show_item_break(b, event);
        break;
    case FRAY_EVENT_DEATH:
        send_entity_event(b->out, entity_of(b, event->target), ENTITY_DIES);
        cry_out(b, SOUND_ENTITY_PLAYER_DEATH, event->target);
        break;
    default:
        break; /* the mirror shows all that there is to see of the rest */
    }
}

void effects_show(bout *b)
{
    const fray_event *event;
    for (size_t i = 0; (event = fray_match_event(b->match, i)); i++)
        show(b, event);
}
