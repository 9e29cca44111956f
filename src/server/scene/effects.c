#include "server/scene/effects.h"

#include "core/text.h"
#include "server/scene/figures.h"
#include "server/scene/item_effects.h"
#include "server/scene/items.h"
#include "server/scene/places.h"
#include "server/scene/sounds.h"
#include "wire/world_packets.h"

static vec3 waist_of(const body *of)
{
    box space = body_box(of);
    return (vec3){of->position.x, (space.min.y + space.max.y) / 2, of->position.z};
}

static void show_sweep(viewer *v, const body *attacker)
{
    vec3 ahead = yaw_direction(attacker->yaw);
    send_particles(v->out, (wire_particles){.id = PARTICLE_SWEEP_ATTACK,
                                            .at = vec3_add(waist_of(attacker), ahead),
                                            .spread = ahead});
}

static void show_landed_swing(viewer *v, const fray_event *event)
{
    static const sound_id sounds[] = {
        [FRAY_SWING_WEAK] = SOUND_ENTITY_PLAYER_ATTACK_WEAK,
        [FRAY_SWING_STRONG] = SOUND_ENTITY_PLAYER_ATTACK_STRONG,
        [FRAY_SWING_CRITICAL] = SOUND_ENTITY_PLAYER_ATTACK_CRIT,
        [FRAY_SWING_SPRINT] = SOUND_ENTITY_PLAYER_ATTACK_STRONG,
        [FRAY_SWING_SWEEP] = SOUND_ENTITY_PLAYER_ATTACK_SWEEP,
    };
    const fighter *attacker = scene_fighter(v->scene, event->source);
    fray_swing_kind kind = event->swing.kind;
    if (kind == FRAY_SWING_SPRINT)
        play_by(v, plain_cue(SOUND_ENTITY_PLAYER_ATTACK_KNOCKBACK), event->source);
    play_by(v, plain_cue(sounds[kind]), event->source);
    if (kind == FRAY_SWING_SWEEP)
        show_sweep(v, &attacker->body);
    if (!viewer_sees(v, event->target))
        return;
    if (kind == FRAY_SWING_CRITICAL)
        send_animation(v->out, viewer_number_of(v, event->target), ANIMATION_CRITICAL_HIT);
    if (held_stack(attacker)->enchantments[ENCHANT_SHARPNESS] > 0)
        send_animation(v->out, viewer_number_of(v, event->target), ANIMATION_ENCHANTED_HIT);
}

static void show_swing(viewer *v, const fray_event *event)
{
    int32_t number = viewer_number_of(v, event->source);
    if (!figure_is_player(v->scene, event->source)) {
        send_mob_strike(v->out, number, v->scene->figures[event->source].like.mob.type);
        return;
    }
    if (!viewer_owns(v, event->source))
        send_animation(v->out, number, ANIMATION_SWING);
    if (event->target == FRAY_NOBODY)
        return;
    if (event->swing.outcome == FRAY_SWING_LANDED)
        show_landed_swing(v, event);
    else
        play_by(v, plain_cue(SOUND_ENTITY_PLAYER_ATTACK_NODAMAGE), event->source);
}

static void show_smash(viewer *v, const fray_event *event)
{
    const double heavy_fall_blocks = 5;
    const int dust_particles = 750;
    const body *victim = &scene_fighter(v->scene, event->target)->body;
    sound_id sound = SOUND_ITEM_MACE_SMASH_AIR;
    if (victim->on_ground) {
        sound = event->smash.fall_blocks > heavy_fall_blocks ? SOUND_ITEM_MACE_SMASH_GROUND_HEAVY
                                                             : SOUND_ITEM_MACE_SMASH_GROUND;
        send_world_event(v->out, WORLD_SMASH_RAISES_DUST,
                         cell_holding(vec3_add(victim->position, (vec3){0, -0.2, 0})),
                         dust_particles);
    }
    play_by(v, plain_cue(sound), event->source);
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
static void show_hearts_lost(viewer *v, const fray_event *event)
{
    const int most = 100;
    if (event->damage.amount > 2)
        send_particles(
            v->out, (wire_particles){.id = PARTICLE_DAMAGE_INDICATOR,
                                     .at = waist_of(&scene_fighter(v->scene, event->target)->body),
                                     .spread = {0.1, 0, 0.1},
                                     .speed = 0.2F,
                                     .count = (int)lesser(event->damage.amount / 2, most)});
}

static void tilt_camera(viewer *v, const body *attacker)
{
    const body *victim = &scene_fighter(v->scene, v->seat)->body;
    vec3 from = vec3_sub(attacker->position, victim->position);
    send_hurt_direction(v->out, PLAYER_ENTITY, (float)atan2_degrees(from.z, from.x) - victim->yaw);
}

static void cry_out(viewer *v, const fray_event *event, damage_type_id type)
{
    const double small_fall_damage = 4;
    bool burns =
        type == DAMAGE_TYPE_LAVA || type == DAMAGE_TYPE_IN_FIRE || type == DAMAGE_TYPE_ON_FIRE;
    sound_id thud = event->damage.amount > small_fall_damage ? SOUND_ENTITY_PLAYER_BIG_FALL
                                                             : SOUND_ENTITY_PLAYER_SMALL_FALL;
    sound_id cry = burns ? SOUND_ENTITY_PLAYER_HURT_ON_FIRE : SOUND_ENTITY_PLAYER_HURT;
    if (!figure_is_player(v->scene, event->target))
        cry = v->scene->figures[event->target].like.hurt_sound;
    if (type == DAMAGE_TYPE_FALL)
        play_unless_own(v, plain_cue(thud), event->target);
    if (event->damage.health > 0)
        play_unless_own(v, varied_cue(cry, 1), event->target);
}

static void show_damage(viewer *v, const fray_event *event)
{
    damage_look look = look_of_damage(event->damage.cause);
    bool by_other =
        look.is_aimed && viewer_sees(v, event->source) && event->source != event->target;
    if (look.type == DAMAGE_TYPE_PLAYER_ATTACK && figure_is_player(v->scene, event->source))
        show_hearts_lost(v, event);
    if (look.type == DAMAGE_TYPE_ARROW && by_other && viewer_owns(v, event->source))
        send_arrow_ding(v->out);
    if (!event->damage.fresh)
        return;
    send_hurt(v->out, viewer_number_of(v, event->target), look.type,
              by_other ? viewer_number_of(v, event->source) : NO_ENTITY);
    if (by_other && viewer_owns(v, event->target))
        tilt_camera(v, &scene_fighter(v->scene, event->source)->body);
    cry_out(v, event, look.type);
}

static void show_item_break(viewer *v, const fray_event *event)
{
    /* In the order of the entity events. */
    static const char *const slots[] = {"hand", "offhand", "head", "chest", "legs", "feet", NULL};
    send_entity_event(v->out, viewer_number_of(v, event->target),
                      ENTITY_BREAKS_MAIN_HAND + name_index(event->item_break.slot, slots));
}

static void show_death(viewer *v, int seat)
{
    sound_id cry = figure_is_player(v->scene, seat) ? SOUND_ENTITY_PLAYER_DEATH
                                                    : v->scene->figures[seat].like.death_sound;
    send_entity_event(v->out, viewer_number_of(v, seat), ENTITY_DIES);
    play_unless_own(v, varied_cue(cry, 1), seat);
}

/* For a target that the viewer sees. */
static void show_befalling(viewer *v, const fray_event *event)
{
    switch (event->type) {
    case FRAY_EVENT_SMASH:
        show_smash(v, event);
        break;
    case FRAY_EVENT_DAMAGE:
        show_damage(v, event);
        break;
    case FRAY_EVENT_BLOCK:
        play_by(v, varied_cue(SOUND_ITEM_SHIELD_BLOCK, 1), event->target);
        break;
    case FRAY_EVENT_GUARD_BREAK:
        play_by(v, varied_cue(SOUND_ITEM_SHIELD_BREAK, 0.8F), event->target);
        if (viewer_owns(v, event->target))
            show_cooldown(v->out, "shield", event->disabled_ticks);
        break;
    case FRAY_EVENT_KNOCKBACK:
        send_velocity(v->out, viewer_number_of(v, event->target), event->velocity);
        break;
    case FRAY_EVENT_ITEM_BREAK:
        show_item_break(v, event);
        break;
    case FRAY_EVENT_TOTEM:
        send_entity_event(v->out, viewer_number_of(v, event->target), ENTITY_POPS_TOTEM);
        break;
    case FRAY_EVENT_BURN:
        if (event->burn_ticks == 0 &&
            body_is_in(&scene_fighter(v->scene, event->target)->body, MEDIUM_WATER))
            play_by(v, (sound_cue){SOUND_ENTITY_GENERIC_EXTINGUISH_FIRE, 0.7F, 1.2F, 2},
                    event->target);
        break;
    case FRAY_EVENT_DEATH:
        show_death(v, event->target);
        break;
    default:
        break;
    }
}

static bool is_hidden(const viewer *v, const fray_event *event)
{
    const scene_plan *plan = &v->scene->plan;
    return plan->hooks->hides_event && plan->hooks->hides_event(plan->game, v, event);
}

void effects_show(viewer *v)
{
    bool in_blast = false; /* which has carried the pushes that follow it */
    const fray_event *event;
    for (size_t i = 0; (event = scene_event(v->scene, i)); i++) {
        bool hidden = is_hidden(v, event);
        if (event->type == FRAY_EVENT_BLAST)
            in_blast = !hidden && viewer_is_near(v, event->blast.at);
        if (hidden)
            continue;
        if (event->type == FRAY_EVENT_SWING && viewer_sees(v, event->source))
            show_swing(v, event);
        else if (event->type == FRAY_EVENT_PUSH && !in_blast && viewer_owns(v, event->target))
            send_velocity(v->out, PLAYER_ENTITY, viewer_fighter(v)->body.server_velocity);
        else if (viewer_sees(v, event->target))
            show_befalling(v, event);
        item_effects_show(v, i);
    }
}
