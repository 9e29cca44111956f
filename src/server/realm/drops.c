#include "server/realm/drops.h"

#include "server/scene/items.h"

static const double sight_blocks = 32;

static int32_t entity_of(int drop)
{
    return game_entity((uint32_t)drop, false);
}

void drops_show_pickup(visitor *v, const realm_news *pickup)
{
    if (!viewer_sees(&v->view, pickup->seat))
        return;
    for (shown_drop *shown = v->drops; shown < v->drops + v->drop_count; shown++) {
        if (shown->id != pickup->drop)
            continue;
        send_pickup(v->out, entity_of(shown->id), viewer_number_of(&v->view, pickup->seat),
                    pickup->stack.count);
        shown->count -= pickup->stack.count; /* as the client does */
    }
}

static bool is_in_sight(const visitor *v, const realm_drop *drop)
{
    const fighter *own = visitor_fighter(v);
    vec3 away = vec3_sub(drop->at, own->body.position);
    if (flat_dot(away, away) > sight_blocks * sight_blocks)
        return false;
    const fighter *owner = world_find(game_world(v->game), drop->owner);
    return !owner || owner == own || world_now(game_world(v->game)) >= drop->free_tick;
}

static void show_drop(visitor *v, const realm_drop *drop, bool is_new)
{
    int32_t number = entity_of(drop->id);
    const realtime_content *content = viewer_content(&v->view);
    wire_item item = wire_item_of(content, &drop->stack);
    if (is_new)
        send_spawn(v->out, (wire_spawn){number, numbered_uuid(number), ENTITY_TYPE_ITEM,
                                        .place.at = drop->at, .velocity = {0, 0.2, 0}});
    send_thrown_item(v->out, number, &item);
    /* Gear is easily missed in long grass. */
    if (is_new && type_of(content, &drop->stack)->stack_size == 1)
        send_stance(v->out, number, (wire_stance){.glowing = true});
}

/* Both lists are in order of id. */
void drops_mirror(visitor *v)
{
    int count;
    const realm_drop *drops = realm_drops(v->game->realm, &count);
    shown_drop now[MAX_SHOWN_DROPS];
    int now_count = 0;
    const shown_drop *old = v->drops;
    const shown_drop *old_end = old + v->drop_count;
    for (const realm_drop *drop = drops; drop < drops + count; drop++) {
        if (now_count == MAX_SHOWN_DROPS || !is_in_sight(v, drop))
            continue;
        for (; old < old_end && old->id < drop->id; old++)
            send_entity_removal(v->out, entity_of(old->id));
        bool is_new = old == old_end || old->id != drop->id;
        if (is_new || old->count != drop->stack.count)
            show_drop(v, drop, is_new);
        old += !is_new;
        now[now_count++] = (shown_drop){drop->id, drop->stack.count};
    }
    for (; old < old_end; old++)
        send_entity_removal(v->out, entity_of(old->id));
    memcpy(v->drops, now, (size_t)now_count * sizeof *now);
    v->drop_count = now_count;
}

void drops_clear(visitor *v)
{
    while (v->drop_count > 0)
        send_entity_removal(v->out, entity_of(v->drops[--v->drop_count].id));
}
