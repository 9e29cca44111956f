#include "server/tactics/animation.h"

#include <assert.h>
#include <string.h>

#include "server/tactics/goods.h"
#include "server/tactics/panel.h"
#include "server/tactics/pieces.h"
#include "server/tactics/props.h"
#include "server/tactics/tiles.h"
#include "tactics/board.h"
#include "tactics/gear.h"
#include "wire/world_packets.h"

/* At the normal pace. */
enum {
    GLANCE_TICKS = 2,
    STEP_TICKS = 4,
    SHOVE_TICKS = 2,
    BLOW_TICKS = 5,
    IMPACT_TICKS = 4,
    DEED_TICKS = 8,
    NEWS_TICKS = 14,
};

int animation_ticks(const tabletop *t, int at_normal_pace)
{
    static const int percents[PACES] = {160, 100, 50, 0};
    int percent = t->playback.is_hurried ? percents[t->pace] / 5 : percents[t->pace];
    return (at_normal_pace * percent + 50) / 100;
}

/* ---- Places ---- */

static vec3 over_tile(const tabletop *t, tile at)
{
    return vec3_add(tiles_surface(t, at), (vec3){0, 0.5, 0});
}

/* What befalls someone unseen is heard at the hero, so as not to give them away. */
static vec3 middle_of(tabletop *t, int slot)
{
    const piece *shown = piece_of(t, slot);
    return shown ? piece_middle(shown) : over_tile(t, hero_of(table_shown(t))->at);
}

static void say_over(tabletop *t, int slot, const char *key, const blank *blanks)
{
    if (piece_of(t, slot))
        props_words(t, middle_of(t, slot), key, blanks);
}

static void name_over(tabletop *t, int slot, const char *key, const char *name)
{
    say_over(t, slot, key, BLANKS(blank_words("name", phrase_titled(name).text)));
}

/* `sound` and `particle` are for a name that tactics.yml gives none. */
static void play_cue(tabletop *t, const char *name, vec3 at, sound_id sound, int particle)
{
    cue_look cue = decor_cue(t->looks, name);
    props_sound(t, cue.sound ? (sound_id)cue.sound : sound, at, 1);
    props_puff(t, cue.particle == NO_SUCH_ID ? particle : cue.particle, at, 10);
    if (cue.summons != NO_SUCH_ID)
        props_entity(t, cue.summons, at);
}

static int throw_item(tabletop *t, wire_item item, vec3 from, vec3 to)
{
    int ticks = BLOW_TICKS + (int)vec3_distance(from, to);
    item.count = 1;
    props_throw(t, &item, from, to, animation_ticks(t, ticks));
    return ticks;
}

/* ---- Moves ---- */

static int show_move(tabletop *t, const fray_event *e)
{
    const fray_tactics_event *move = &e->tactics;
    piece *mover = piece_of(t, e->target);
    if (!mover)
        return STEP_TICKS;
    bool walks = strcmp(move->name, "walk") == 0;
    bool leaps = strcmp(move->name, "leap") == 0;
    bool blinks = strcmp(move->name, "teleport") == 0;
    int tiles = gap_between(move->from, move->to);
    int ticks = walks ? STEP_TICKS : leaps || blinks ? DEED_TICKS : SHOVE_TICKS * tiles;
    piece_travel(t, e->target, blinks ? 1 : animation_ticks(t, ticks), leaps ? 1.2 : 0);
    if (e->source == e->target)
        piece_face(t, mover, mover->goal);
    if (walks)
        props_sound(t, piece_sound(mover, "step", SOUND_BLOCK_GRAVEL_STEP), mover->at, 1);
    else
        play_cue(t, move->name, piece_middle(mover), 0, PARTICLE_POOF);
    if (blinks)
        play_cue(t, move->name, over_tile(t, move->to), 0, PARTICLE_POOF);
    if (board_has(table_shown(t), move->to, TILE_WATER) && mover->hover == 0)
        play_cue(t, "wading", over_tile(t, move->to), 0, NO_SUCH_ID);
    return ticks;
}

/* ---- Blows ---- */

static void strike_towards(tabletop *t, piece *striker, vec3 aim)
{
    piece_face(t, striker, aim);
    send_mob_strike(t->out, striker->entity, striker->type);
}

/* For a blow that names none: what this unit shoots, or 0. */
static int usual_missile(const tabletop *t, const fray_event *e)
{
    const battle *b = table_shown(t);
    const unit *u = &b->state->units[e->source];
    if (unit_is_hero(u))
        return hero_weapon(b)->pattern == REACH_MELEE ? 0 : wire_item_id("arrow");
    int own = decor_creature(t->looks, creature_of(b, u)->name).missile;
    return !unit_is(u, STAT_SHOOTS) ? 0 : own ? own : wire_item_id("arrow");
}

static int show_area_blow(tabletop *t, const beat *told)
{
    const char *name = told->event->tactics.name;
    cue_look cue = decor_cue(t->looks, name);
    tile_set rest = t->playback.flash = told->tiles;
    for (tile at; set_take(&rest, &at);)
        props_puff(t, cue.particle == NO_SUCH_ID ? PARTICLE_CRIT : cue.particle, over_tile(t, at),
                   6);
    props_sound(t, cue.sound ? (sound_id)cue.sound : SOUND_ITEM_MACE_SMASH_GROUND,
                over_tile(t, told->event->tactics.to), 1);
    return NEWS_TICKS;
}

static int show_attack(tabletop *t, const beat *told)
{
    const fray_event *e = told->event;
    const fray_tactics_event *blow = &e->tactics;
    piece *striker = piece_of(t, e->source);
    vec3 aim = piece_of(t, e->target) ? middle_of(t, e->target) : over_tile(t, blow->to);
    if (striker)
        strike_towards(t, striker, aim);
    if (told->tone == TONE_WARN)
        name_over(t, e->source, "tactics.popup.move", blow->name);
    if (set_count(told->tiles) > 1)
        return show_area_blow(t, told);
    cue_look cue = decor_cue(t->looks, blow->name);
    bool is_far = gap_between(blow->from, blow->to) > 1;
    int missile = cue.missile && is_far ? cue.missile : usual_missile(t, e);
    if (striker && cue.beam)
        props_beam(t, cue.particle, piece_middle(striker), aim);
    if (!striker || !missile || cue.beam || e->source == e->target) {
        play_cue(t, blow->name, aim, SOUND_ENTITY_PLAYER_ATTACK_STRONG, NO_SUCH_ID);
        return BLOW_TICKS;
    }
    sound_id release = piece_sound(striker, "shoot", SOUND_ENTITY_ARROW_SHOOT);
    props_sound(t, cue.sound ? (sound_id)cue.sound : release, striker->at, 1);
    return throw_item(t, (wire_item){missile, .count = 1}, piece_middle(striker), aim);
}

static int show_damage(tabletop *t, const fray_event *e)
{
    const piece *victim = piece_of(t, e->target);
    if (!victim)
        return 0;
    send_hurt(t->out, victim->entity, DAMAGE_TYPE_GENERIC, NO_ENTITY);
    if (e->damage.health > 0)
        props_sound(t, piece_sound(victim, "hurt", SOUND_ENTITY_GENERIC_HURT), victim->at, 1);
    if (e->damage.critical) {
        send_animation(t->out, victim->entity, ANIMATION_CRITICAL_HIT);
        props_sound(t, SOUND_ENTITY_PLAYER_ATTACK_CRIT, victim->at, 1);
    }
    const fray_event *blow = t->playback.story.blow;
    if (!blow || blow->tactics.name != e->damage.cause)
        play_cue(t, e->damage.cause, piece_middle(victim), 0, NO_SUCH_ID);
    const char *key = e->damage.critical                              ? "tactics.popup.critical"
                      : table_shown(t)->state->units[e->target].enemy ? "tactics.popup.damage"
                                                                      : "tactics.popup.harm";
    say_over(t, e->target, key, BLANKS(blank_int("amount", (long long)e->damage.amount)));
    return IMPACT_TICKS;
}

static int show_escape(tabletop *t, const beat *told)
{
    bool blocks = told->event->type == FRAY_EVENT_BLOCK;
    vec3 at = middle_of(t, told->target);
    say_over(t, told->target, blocks ? "tactics.popup.block" : "tactics.popup.dodge", NULL);
    props_puff(t, PARTICLE_SWEEP_ATTACK, at, 2);
    props_puff(t, PARTICLE_CLOUD, at, 14);
    props_sound(t, SOUND_ENTITY_PLAYER_ATTACK_SWEEP, at, 1.4F);
    if (blocks)
        props_sound(t, SOUND_ITEM_SHIELD_BLOCK, at, 1);
    if (told->kind != BEAT_DODGE)
        return IMPACT_TICKS;
    props_chime(t, SOUND_BLOCK_NOTE_BLOCK_CHIME, 1.6F);
    panel_notice(t, *told->dodged_by ? "tactics.dodged-by" : "tactics.dodged",
                 BLANKS(blank_words("cause", told->dodged_by)));
    return NEWS_TICKS;
}

static int show_death(tabletop *t, const fray_event *e)
{
    const piece *fallen = piece_of(t, e->target);
    props_sound(t,
                fallen ? piece_sound(fallen, "death", SOUND_ENTITY_GENERIC_DEATH)
                       : SOUND_ENTITY_GENERIC_DEATH,
                middle_of(t, e->target), 1);
    return DEED_TICKS;
}

static int show_blast(tabletop *t, const beat *told)
{
    const fray_tactics_event *blast = &told->event->tactics;
    t->playback.flash = told->tiles;
    send_explosion(t->out,
                   (wire_explosion){over_tile(t, blast->to), (float)blast->amount + 1,
                                    PARTICLE_EXPLOSION_EMITTER, SOUND_ENTITY_GENERIC_EXPLODE,
                                    .debris = set_count(told->tiles)});
    return NEWS_TICKS;
}

static int show_wind_up(tabletop *t, const fray_event *e)
{
    const piece *threat = piece_of(t, e->source);
    vec3 at = middle_of(t, e->source);
    bool hisses = threat && threat->type == ENTITY_TYPE_CREEPER;
    props_sound(t, hisses ? SOUND_ENTITY_CREEPER_PRIMED : SOUND_ENTITY_EVOKER_PREPARE_ATTACK, at,
                1);
    if (threat)
        props_puff(t, PARTICLE_ANGRY_VILLAGER, at, 4);
    return NEWS_TICKS;
}

/* ---- Items ---- */

static int show_use(tabletop *t, const fray_event *e)
{
    const fray_tactics_event *use = &e->tactics;
    /* A totem in the off hand is used by itself, in the middle of something else. */
    bool is_chosen = strcmp(item_of(t->content, &t->playback.used)->name, use->name) == 0;
    stack used = is_chosen
                     ? t->playback.used
                     : (stack){(uint16_t)TABLE_FIND(t->content->items, use->name), .count = 1};
    const item_type *item = item_of(t->content, &used);
    piece *user = piece_of(t, e->source);
    vec3 aim = over_tile(t, use->to);
    if (!user)
        return 0;
    strike_towards(t, user, aim);
    if (item->saves_life)
        send_entity_event(t->out, user->entity, ENTITY_POPS_TOTEM);
    if (used.splash || item->class == CLASS_THROWABLE) {
        wire_item thrown = goods_item(t, &used);
        play_cue(t, use->name, user->at, SOUND_ENTITY_SNOWBALL_THROW, NO_SUCH_ID);
        t->playback.splash = (splash){used.splash, use->to, thrown.potion_color};
        return throw_item(t, thrown, piece_middle(user), aim);
    }
    if (item->class == CLASS_FOOD || item->class == CLASS_FEED)
        play_cue(t, use->name, aim, SOUND_ENTITY_GENERIC_EAT, NO_SUCH_ID);
    else if (item->class == CLASS_POTION)
        play_cue(t, use->name, aim, SOUND_ENTITY_GENERIC_DRINK, PARTICLE_WITCH);
    else
        play_cue(t, use->name, aim, SOUND_ITEM_BUNDLE_REMOVE_ONE,
                 item->class == CLASS_HORN ? PARTICLE_NOTE : NO_SUCH_ID);
    return item->class == CLASS_HORN ? NEWS_TICKS : DEED_TICKS;
}

static int show_item_break(tabletop *t, const fray_event *e)
{
    const piece *owner = piece_of(t, e->target);
    bool is_offhand = strcmp(e->item_break.slot, "offhand") == 0;
    if (owner)
        send_entity_event(t->out, owner->entity,
                          is_offhand ? ENTITY_BREAKS_OFFHAND : ENTITY_BREAKS_MAIN_HAND);
    props_chime(t, SOUND_ENTITY_ITEM_BREAK, 1);
    panel_notice(t, "tactics.broke",
                 BLANKS(blank_words("item", phrase_titled(e->item_break.item).text)));
    return DEED_TICKS;
}

static int show_gain(tabletop *t, const fray_event *e)
{
    props_chime(t, SOUND_ENTITY_ITEM_PICKUP, 1.4F);
    say_over(t, e->target, "tactics.popup.gain",
             BLANKS(blank_int("amount", e->tactics.amount),
                    blank_words("item", phrase_titled(e->tactics.name).text)));
    return IMPACT_TICKS;
}

/* ---- The ground ---- */

static int show_tiles(tabletop *t, const fray_event *e)
{
    const battle *b = table_shown(t);
    const fray_event *blow = t->playback.story.blow;
    bool flies = blow && decor_tile(t->looks, table_land(t), terrain_at(b, e->tactics.to))->flies;
    int ticks = GLANCE_TICKS;
    tile_set changed = tiles_changed(t);
    for (tile at; set_take(&changed, &at);) {
        block_state laid = tiles_top_block(t, at);
        int item = wire_item_id(block_type_of(laid)->name);
        if (flies && item > 0)
            ticks = most(ticks, throw_item(t, (wire_item){item, .count = 1},
                                           over_tile(t, blow->tactics.to), over_tile(t, at)));
        send_particles(
            t->out,
            (wire_particles){
                PARTICLE_BLOCK, over_tile(t, at), {0.3, 0.2, 0.3}, .count = 12, .state = laid});
    }
    play_cue(t, e->tactics.name, over_tile(t, e->tactics.to), SOUND_BLOCK_GRAVEL_PLACE, NO_SUCH_ID);
    t->playback.is_in_flight = flies;
    tiles_outline_auras(t);
    return ticks;
}

/* ---- The rest ---- */

static int show_effect(tabletop *t, const fray_event *e)
{
    const effect_type *type =
        &t->content->effects.items[TABLE_FIND(t->content->effects, e->tactics.name)];
    if (piece_of(t, e->target))
        send_particles(t->out, (wire_particles){PARTICLE_ENTITY_EFFECT,
                                                middle_of(t, e->target),
                                                {0.3, 0.4, 0.3},
                                                0.5F,
                                                .count = 12,
                                                .color = decor_effect_color(t->looks, type)});
    return GLANCE_TICKS;
}

static int show_puff(tabletop *t, int slot, sound_id sound, particle_id particle, int ticks)
{
    props_sound(t, sound, middle_of(t, slot), 1);
    if (piece_of(t, slot))
        props_puff(t, particle, middle_of(t, slot), 8);
    return ticks;
}

static int show_skip(tabletop *t, const beat *told)
{
    if (told->evident)
        return 0;
    name_over(t, told->actor, "tactics.popup.skip", told->event->tactics.name);
    return told->kind == BEAT_QUIET ? GLANCE_TICKS : DEED_TICKS;
}

static int show_round(tabletop *t, const fray_event *e)
{
    props_chime(t, SOUND_BLOCK_NOTE_BLOCK_BELL, 1.2F);
    tiles_outline_auras(t);
    say_over(t, HERO, "tactics.popup.round", BLANKS(blank_int("round", e->tactics.amount)));
    return 0;
}

/* There is no default, so that a new kind does not compile until it is given a form. */
static int show_tactics(tabletop *t, const beat *told)
{
    const fray_event *e = told->event;
    switch (e->tactics.kind) {
    case FRAY_TACTICS_TURN_END:
        props_chime(t, SOUND_ITEM_BOOK_PAGE_TURN, 1);
        return IMPACT_TICKS;
    case FRAY_TACTICS_ROUND:
        return show_round(t, e);
    case FRAY_TACTICS_MOVE:
        return show_move(t, e);
    case FRAY_TACTICS_ATTACK:
        return show_attack(t, told);
    case FRAY_TACTICS_USE:
        return show_use(t, e);
    case FRAY_TACTICS_EQUIP:
        props_sound(t, SOUND_ITEM_ARMOR_EQUIP_GENERIC, middle_of(t, e->source), 1);
        return GLANCE_TICKS;
    case FRAY_TACTICS_ABILITY:
        name_over(t, e->source, "tactics.popup.ability", e->tactics.name);
        return show_puff(t, e->source, SOUND_BLOCK_AMETHYST_BLOCK_CHIME, PARTICLE_ENCHANTED_HIT,
                         IMPACT_TICKS);
    case FRAY_TACTICS_EFFECT:
        return show_effect(t, e);
    case FRAY_TACTICS_EFFECT_END:
        return show_puff(t, e->target, 0, PARTICLE_WHITE_SMOKE, 0);
    case FRAY_TACTICS_SKIP:
        return show_skip(t, told);
    case FRAY_TACTICS_TILE:
        return show_tiles(t, e);
    case FRAY_TACTICS_BLAST:
        return show_blast(t, told);
    case FRAY_TACTICS_WIND_UP:
        return show_wind_up(t, e);
    case FRAY_TACTICS_MARK: /* the shown battle has it, so a plate is laid there */
        return 0;
    case FRAY_TACTICS_SPAWN:
        pieces_follow(t);
        return show_puff(t, e->target, SOUND_ENTITY_EVOKER_CAST_SPELL, PARTICLE_POOF, DEED_TICKS);
    case FRAY_TACTICS_TAME:
        return show_puff(t, e->target, SOUND_ENTITY_PLAYER_LEVELUP, PARTICLE_HEART, DEED_TICKS);
    case FRAY_TACTICS_GAIN:
        return show_gain(t, e);
    }
    return 0;
}

static int show(tabletop *t, const beat *told)
{
    const fray_event *e = told->event;
    switch (e->type) {
    case FRAY_EVENT_DAMAGE:
        return show_damage(t, e);
    case FRAY_EVENT_DODGE:
    case FRAY_EVENT_BLOCK:
        return show_escape(t, told);
    case FRAY_EVENT_HEAL:
        say_over(t, e->target, "tactics.popup.heal",
                 BLANKS(blank_int("amount", (long long)e->heal.amount)));
        return show_puff(t, e->target, 0, PARTICLE_HAPPY_VILLAGER, IMPACT_TICKS);
    case FRAY_EVENT_DEATH:
        return show_death(t, e);
    case FRAY_EVENT_ITEM_BREAK:
        return show_item_break(t, e);
    case FRAY_EVENT_TACTICS:
        return show_tactics(t, told);
    default:
        assert(e->type == FRAY_EVENT_REFUSED && "any other event of a battle needs a form");
        return 0;
    }
}

int animation_start(tabletop *t, const beat *told)
{
    return told->event ? animation_ticks(t, show(t, told)) : 0;
}
