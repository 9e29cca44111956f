#include "server/scene/item_effects.h"

#include "core/text.h"
#include "server/scene/items.h"
#include "server/scene/places.h"
#include "server/scene/sounds.h"
#include "wire/world_packets.h"

static const item_type *item_named(const viewer *v, const char *name)
{
    const realtime_content *content = viewer_content(v);
    return &content->items.items[TABLE_FIND(content->items, name)];
}

static sound_cue throwing_cue(sound_id id)
{
    return (sound_cue){id, 0.5F, 0.33F, 0.5F};
}

/* ---- Items ---- */

static void show_click(viewer *v, size_t index, const item_type *type)
{
    static const sound_id throws[] = {
        [ITEM_SPLASH_POTION] = SOUND_ENTITY_SPLASH_POTION_THROW,
        [ITEM_EXPERIENCE_BOTTLE] = SOUND_ENTITY_EXPERIENCE_BOTTLE_THROW,
        [ITEM_PEARL] = SOUND_ENTITY_ENDER_PEARL_THROW,
        [ITEM_WIND_CHARGE] = SOUND_ENTITY_WIND_CHARGE_THROW,
    };
    const fray_event *event = scene_event(v->scene, index);
    if (!viewer_owns(v, event->source) && type->kind != ITEM_CROSSBOW)
        send_animation(v->out, viewer_number_of(v, event->source),
                       event->use.offhand ? ANIMATION_SWING_OFFHAND : ANIMATION_SWING);

    /* A click on an anchor is reported with whatever was in the hand. */
    const fray_event *next = scene_event(v->scene, index + 1);
    if (next && next->type == FRAY_EVENT_BLOCK_CHANGE)
        return;
    if (type->kind < sizeof throws / sizeof *throws && throws[type->kind])
        play_by(v, throwing_cue(throws[type->kind]), event->source);
    else if (type->kind == ITEM_CROSSBOW)
        play_by(v, plain_cue(SOUND_ITEM_CROSSBOW_SHOOT), event->source);
    else if (armor_slot_of(type) >= 0)
        play_by(v, plain_cue(SOUND_ITEM_ARMOR_EQUIP_GENERIC), event->source);
}

static void show_finish(viewer *v, int seat, item_kind kind)
{
    if (viewer_owns(v, seat) && (kind == ITEM_FOOD || kind == ITEM_POTION))
        send_entity_event(v->out, PLAYER_ENTITY, ENTITY_SWALLOWS);
    if (kind == ITEM_FOOD)
        play_by(v, (sound_cue){SOUND_ENTITY_PLAYER_BURP, 0.5F, 0.9F, 1}, seat);
    else if (kind == ITEM_BOW)
        play_by(v, (sound_cue){SOUND_ENTITY_ARROW_SHOOT, 1, 1.1F, 1.3F}, seat);
    else if (kind == ITEM_CROSSBOW)
        play_by(v, plain_cue(SOUND_ITEM_CROSSBOW_LOADING_END), seat);
}

static void show_use(viewer *v, size_t index)
{
    const fray_event *event = scene_event(v->scene, index);
    const item_type *type = item_named(v, event->use.item);
    if (event->use.stage == FRAY_USE_CLICKED)
        show_click(v, index, type);
    else if (event->use.stage == FRAY_USE_FINISHED)
        show_finish(v, event->source, type->kind);
    else if (event->use.stage == FRAY_USE_BEGUN && type->kind == ITEM_CROSSBOW)
        play_by(v, (sound_cue){SOUND_ITEM_CROSSBOW_LOADING_START, 0.5F, 1, 1}, event->source);
}

/* ---- Projectiles and blasts ---- */

static void show_splash(viewer *v, const fray_splash_event *splash)
{
    const realtime_content *content = viewer_content(v);
    const potion_type *potion =
        &content->potions.items[TABLE_FIND(content->potions, splash->potion)];
    bool instant = potion->doses[EFFECT_INSTANT_HEALTH].level > 0 ||
                   potion->doses[EFFECT_INSTANT_DAMAGE].level > 0;
    send_world_event(v->out, instant ? WORLD_INSTANT_POTION_BREAKS : WORLD_POTION_BREAKS,
                     cell_holding(splash->at), (int32_t)color_of_potion(potion));
}

static void show_landing(viewer *v, const fray_entity_event *gone)
{
    const potion_type water = {0};
    if (names_match(gone->kind, entity_name(ENTITY_ARROW)))
        play_at(v, (sound_cue){SOUND_ENTITY_ARROW_HIT, 1, 1.1F, 1.3F}, gone->at);
    else if (names_match(gone->kind, entity_name(ENTITY_EXPERIENCE_BOTTLE)))
        send_world_event(v->out, WORLD_POTION_BREAKS, cell_holding(gone->at),
                         (int32_t)color_of_potion(&water));
}

static void show_teleport(viewer *v, const fray_event *event)
{
    if (viewer_owns(v, event->target))
        viewer_follow_teleport(v);
    if (!viewer_is_near(v, event->destination))
        return;
    send_particles(v->out, (wire_particles){.id = PARTICLE_PORTAL,
                                            .at = vec3_add(event->destination, (vec3){0, 1, 0}),
                                            .spread = {0, 0.5, 0},
                                            .speed = 1,
                                            .count = 32});
    play_at(v, plain_cue(SOUND_ENTITY_PLAYER_TELEPORT), event->destination);
}

/* The client takes a blast's push from the same packet, so this reads on through its effects. */
static void show_blast(viewer *v, size_t index)
{
    const fray_blast_event *blast = &scene_event(v->scene, index)->blast;
    blast_kind kind = name_index(blast->kind, blast_names);
    wire_explosion shown = {blast->at, blast->power, PARTICLE_EXPLOSION_EMITTER,
                            .sound = SOUND_ENTITY_GENERIC_EXPLODE};
    if (kind == BLAST_WIND_CHARGE || kind == BLAST_WIND_BURST) {
        shown.particle =
            kind == BLAST_WIND_CHARGE ? PARTICLE_GUST_EMITTER_SMALL : PARTICLE_GUST_EMITTER_LARGE;
        shown.sound = SOUND_ENTITY_WIND_CHARGE_WIND_BURST;
    }
    const fray_event *event;
    while ((event = scene_event(v->scene, ++index)) && event->type != FRAY_EVENT_BLAST) {
        if (event->type == FRAY_EVENT_PUSH && viewer_owns(v, event->target))
            shown.push = vec3_add(shown.push, event->velocity);
        shown.debris += event->type == FRAY_EVENT_BLOCK_CHANGE &&
                        shown.particle == PARTICLE_EXPLOSION_EMITTER &&
                        names_match(event->block_change.cause, "blast");
    }
    send_explosion(v->out, shown);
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

static void show_block_change(viewer *v, const fray_event *event)
{
    enum { CHARGE, FLOW, PLACE, SCOOP, DIG, TAKE_BACK };
    static const char *const causes[] = {"charge", "flow",      "place", "scoop",
                                         "dig",    "take-back", NULL};
    const fray_block_change_event *change = &event->block_change;
    const terrain *t = viewer_terrain(v);
    vec3 centre = cell_centre(change->at);
    bool was_lava = change->old_state == t->kinds[LAVA_KIND].state;
    bool was_fluid = was_lava || change->old_state == t->kinds[WATER_KIND].state;
    int cause = name_index(change->cause, causes);
    if (cause == CHARGE)
        play_at(v, plain_cue(SOUND_BLOCK_RESPAWN_ANCHOR_CHARGE), centre);
    else if (cause == FLOW && block_shape_of(change->state).count > 0)
        send_world_event(v->out, WORLD_LAVA_HISSES, wire_cell_of(change->at), 0);

    /* A client shows the rest by itself when they are its own doing. */
    if (cause < PLACE || viewer_owns(v, event->source))
        return;
    if (cause == PLACE)
        play_at(v, (sound_cue){placing_sound(terrain_kind_of(t, change->state)), 1, 0.8F, 1},
                centre);
    else if (was_fluid)
        play_at(v, plain_cue(was_lava ? SOUND_ITEM_BUCKET_FILL_LAVA : SOUND_ITEM_BUCKET_FILL),
                centre);
    else
        send_world_event(v->out, WORLD_BLOCK_BREAKS, wire_cell_of(change->at), change->old_state);
}

void item_effects_show(viewer *v, size_t index)
{
    const fray_event *event = scene_event(v->scene, index);
    switch (event->type) {
    case FRAY_EVENT_USE:
        if (viewer_sees(v, event->source))
            show_use(v, index);
        break;
    case FRAY_EVENT_COOLDOWN:
        if (viewer_owns(v, event->target))
            show_cooldown(v->out, event->cooldown.item, event->cooldown.ticks);
        break;
    case FRAY_EVENT_SPLASH:
        if (viewer_is_near(v, event->splash.at))
            show_splash(v, &event->splash);
        break;
    case FRAY_EVENT_DESPAWN:
        if (viewer_is_near(v, event->entity.at))
            show_landing(v, &event->entity);
        break;
    case FRAY_EVENT_TELEPORT:
        show_teleport(v, event);
        break;
    case FRAY_EVENT_BLAST:
        if (viewer_is_near(v, event->blast.at))
            show_blast(v, index);
        break;
    case FRAY_EVENT_BLOCK_CHANGE:
        if (viewer_is_near(v, cell_centre(event->block_change.at)))
            show_block_change(v, event);
        break;
    case FRAY_EVENT_DIG:
        if (viewer_sees(v, event->source) && !viewer_owns(v, event->source))
            send_cracks(v->out, viewer_number_of(v, event->source), wire_cell_of(event->dig.at),
                        event->dig.stage);
        break;
    default:
        break;
    }
}
