#include "server/practice/item_effects.h"

#include "core/text.h"
#include "server/practice/input.h"
#include "server/practice/items.h"
#include "server/practice/sounds.h"
#include "server/practice/stage.h"
#include "wire/world_packets.h"

static const item_type *item_named(const bout *b, const char *name)
{
    const realtime_content *content = &b->content->realtime;
    return &content->items.items[TABLE_FIND(content->items, name)];
}

static sound_cue throwing_cue(sound_id id)
{
    return (sound_cue){id, 0.5F, 0.33F, 0.5F};
}

/* ---- Items ---- */

static void show_click(bout *b, size_t index, const item_type *type)
{
    static const sound_id throws[] = {
        [ITEM_SPLASH_POTION] = SOUND_ENTITY_SPLASH_POTION_THROW,
        [ITEM_EXPERIENCE_BOTTLE] = SOUND_ENTITY_EXPERIENCE_BOTTLE_THROW,
        [ITEM_PEARL] = SOUND_ENTITY_ENDER_PEARL_THROW,
        [ITEM_WIND_CHARGE] = SOUND_ENTITY_WIND_CHARGE_THROW,
    };
    const fray_event *event = fray_match_event(b->match, index);
    if (event->source != PLAYER_SEAT && type->kind != ITEM_CROSSBOW)
        send_animation(b->out, entity_in_seat(b, event->source),
                       event->use.offhand ? ANIMATION_SWING_OFFHAND : ANIMATION_SWING);

    /* A click on an anchor is reported with whatever was in the hand. */
    const fray_event *next = fray_match_event(b->match, index + 1);
    if (next && next->type == FRAY_EVENT_BLOCK_CHANGE)
        return;
    if (type->kind < sizeof throws / sizeof *throws && throws[type->kind])
        play_by(b, throwing_cue(throws[type->kind]), event->source);
    else if (type->kind == ITEM_CROSSBOW)
        play_by(b, plain_cue(SOUND_ITEM_CROSSBOW_SHOOT), event->source);
    else if (armor_slot_of(type) >= 0)
        play_by(b, plain_cue(SOUND_ITEM_ARMOR_EQUIP_GENERIC), event->source);
}

static void show_finish(bout *b, int seat, item_kind kind)
{
    if (seat == PLAYER_SEAT && (kind == ITEM_FOOD || kind == ITEM_POTION))
        send_entity_event(b->out, PLAYER_ENTITY, ENTITY_SWALLOWS);
    if (kind == ITEM_FOOD)
        play_by(b, (sound_cue){SOUND_ENTITY_PLAYER_BURP, 0.5F, 0.9F, 1}, seat);
    else if (kind == ITEM_BOW)
        play_by(b, (sound_cue){SOUND_ENTITY_ARROW_SHOOT, 1, 1.1F, 1.3F}, seat);
    else if (kind == ITEM_CROSSBOW)
        play_by(b, plain_cue(SOUND_ITEM_CROSSBOW_LOADING_END), seat);
}

static void show_use(bout *b, size_t index)
{
    const fray_event *event = fray_match_event(b->match, index);
    const item_type *type = item_named(b, event->use.item);
    if (event->use.stage == FRAY_USE_CLICKED)
        show_click(b, index, type);
    else if (event->use.stage == FRAY_USE_FINISHED)
        show_finish(b, event->source, type->kind);
    else if (event->use.stage == FRAY_USE_BEGUN && type->kind == ITEM_CROSSBOW)
        play_by(b, (sound_cue){SOUND_ITEM_CROSSBOW_LOADING_START, 0.5F, 1, 1}, event->source);
}

/* ---- Projectiles and blasts ---- */

static void show_splash(bout *b, const fray_splash_event *splash)
{
    const realtime_content *content = &b->content->realtime;
    const potion_type *potion =
        &content->potions.items[TABLE_FIND(content->potions, splash->potion)];
    bool instant = potion->doses[EFFECT_INSTANT_HEALTH].level > 0 ||
                   potion->doses[EFFECT_INSTANT_DAMAGE].level > 0;
    send_world_event(b->out, instant ? WORLD_INSTANT_POTION_BREAKS : WORLD_POTION_BREAKS,
                     cell_holding(splash->at), (int32_t)color_of_potion(potion));
}

static void show_landing(bout *b, const fray_entity_event *gone)
{
    const potion_type water = {0};
    if (names_match(gone->kind, entity_name(ENTITY_ARROW)))
        play_at(b, (sound_cue){SOUND_ENTITY_ARROW_HIT, 1, 1.1F, 1.3F}, gone->at);
    else if (names_match(gone->kind, entity_name(ENTITY_EXPERIENCE_BOTTLE)))
        send_world_event(b->out, WORLD_POTION_BREAKS, cell_holding(gone->at),
                         (int32_t)color_of_potion(&water));
}

static void show_teleport(bout *b, const fray_event *event)
{
    if (event->target == PLAYER_SEAT)
        input_follow_teleport(b);
    send_particles(b->out, (wire_particles){.id = PARTICLE_PORTAL,
                                            .at = vec3_add(event->destination, (vec3){0, 1, 0}),
                                            .spread = {0, 0.5, 0},
                                            .speed = 1,
                                            .count = 32});
    play_at(b, plain_cue(SOUND_ENTITY_PLAYER_TELEPORT), event->destination);
}

/* The client takes a blast's push from the same packet, so this reads on through its effects. */
static void show_blast(bout *b, size_t index)
{
    const fray_blast_event *blast = &fray_match_event(b->match, index)->blast;
    blast_kind kind = name_index(blast->kind, blast_names);
    wire_explosion shown = {blast->at, blast->power, PARTICLE_EXPLOSION_EMITTER,
                            .sound = SOUND_ENTITY_GENERIC_EXPLODE};
    if (kind == BLAST_WIND_CHARGE || kind == BLAST_WIND_BURST) {
        shown.particle =
            kind == BLAST_WIND_CHARGE ? PARTICLE_GUST_EMITTER_SMALL : PARTICLE_GUST_EMITTER_LARGE;
        shown.sound = SOUND_ENTITY_WIND_CHARGE_WIND_BURST;
    }
    const fray_event *event;
    while ((event = fray_match_event(b->match, ++index)) && event->type != FRAY_EVENT_BLAST) {
        if (event->type == FRAY_EVENT_PUSH && event->target == PLAYER_SEAT)
            shown.push = event->velocity;
        shown.debris += event->type == FRAY_EVENT_BLOCK_CHANGE &&
                        shown.particle == PARTICLE_EXPLOSION_EMITTER &&
                        names_match(event->block_change.cause, "blast");
    }
    send_explosion(b->out, shown);
}

/* ---- Blocks ---- */

static sound_id placing_sound(const block_kind *block)
{
    if (block->medium == MEDIUM_WATER || block->medium == MEDIUM_LAVA)
        return block->medium == MEDIUM_LAVA ? SOUND_ITEM_BUCKET_EMPTY_LAVA
                                            : SOUND_ITEM_BUCKET_EMPTY;
    if (block->medium == MEDIUM_WEB)
        return SOUND_BLOCK_COBWEB_PLACE;
    if (block->traits->charges_anchor)
        return SOUND_BLOCK_GLASS_PLACE;
    if (block->type->tool == TOOL_AXE)
        return SOUND_BLOCK_WOOD_PLACE;
    return block->type->tool == TOOL_PICKAXE ? SOUND_BLOCK_STONE_PLACE : SOUND_BLOCK_GRAVEL_PLACE;
}

static void show_block_change(bout *b, const fray_event *event)
{
    enum { CHARGE, FLOW, PLACE, SCOOP, DIG, TAKE_BACK };
    static const char *const causes[] = {"charge", "flow",      "place", "scoop",
                                         "dig",    "take-back", NULL};
    const fray_block_change_event *change = &event->block_change;
    const terrain *t = terrain_of(b);
    vec3 centre = cell_centre(change->at);
    bool was_lava = change->old_state == t->kinds[LAVA_KIND].state;
    bool was_fluid = was_lava || change->old_state == t->kinds[WATER_KIND].state;
    int cause = name_index(change->cause, causes);
    if (cause == CHARGE)
        play_at(b, plain_cue(SOUND_BLOCK_RESPAWN_ANCHOR_CHARGE), centre);
    else if (cause == FLOW && block_shape_of(change->state).count > 0)
        send_world_event(b->out, WORLD_LAVA_HISSES, wire_cell_of(change->at), 0);

    /* A client shows the rest by itself when they are its own doing. */
    if (cause < PLACE || event->source == PLAYER_SEAT)
        return;
    if (cause == PLACE)
        play_at(b, (sound_cue){placing_sound(terrain_kind_of(t, change->state)), 1, 0.8F, 1},
                centre);
    else if (was_fluid)
        play_at(b, plain_cue(was_lava ? SOUND_ITEM_BUCKET_FILL_LAVA : SOUND_ITEM_BUCKET_FILL),
                centre);
    else
        send_world_event(b->out, WORLD_BLOCK_BREAKS, wire_cell_of(change->at), change->old_state);
}

void item_effects_show(bout *b, size_t index)
{
    const fray_event *event = fray_match_event(b->match, index);
    switch (event->type) {
    case FRAY_EVENT_USE:
        show_use(b, index);
        break;
    case FRAY_EVENT_COOLDOWN:
        if (event->target == PLAYER_SEAT)
            show_cooldown(b->out, event->cooldown.item, event->cooldown.ticks);
        break;
    case FRAY_EVENT_SPLASH:
        show_splash(b, &event->splash);
        break;
    case FRAY_EVENT_DESPAWN:
        show_landing(b, &event->entity);
        break;
    case FRAY_EVENT_TELEPORT:
        show_teleport(b, event);
        break;
    case FRAY_EVENT_BLAST:
        show_blast(b, index);
        break;
    case FRAY_EVENT_BLOCK_CHANGE:
        show_block_change(b, event);
        break;
    case FRAY_EVENT_DIG:
        if (event->source != PLAYER_SEAT)
            send_cracks(b->out, b->bot_entity, wire_cell_of(event->dig.at), event->dig.stage);
        break;
    default:
        break;
    }
}
