#include "server/scene/figures.h"

#include "server/scene/bustle.h"
#include "server/scene/items.h"
#include "server/scene/places.h"

/* A viewer's sighting of a seat. */
enum { UNSEEN, JUST_SEEN, SEEN };

/* One who is seen stays so a little further out, and does not flicker at the edge. */
static const double lingering_blocks = 4;

/* ---- What there is to see ---- */

static shown_figure look_at(const figure *seen, const fighter *f)
{
    shown_figure now = {
        .looks = looks_of(f, f->body.sneaking, f->body.sprinting),
        .where = place_of_body(&f->body),
        .pose = posture_of(&f->body),
        .use_ticks = f->use.ticks,
        .health = f->health,
        .equipment = {[EQUIPMENT_MAIN_HAND] = *held_stack(f),
                      [EQUIPMENT_OFFHAND] = f->slots[SLOT_OFFHAND],
                      [EQUIPMENT_FEET] = f->slots[SLOT_FEET],
                      [EQUIPMENT_LEGS] = f->slots[SLOT_LEGS],
                      [EQUIPMENT_CHEST] = f->slots[SLOT_CHEST],
                      [EQUIPMENT_HEAD] = f->slots[SLOT_HEAD]},
    };
    /* A mob has no such field. */
    if (!seen->is_player)
        now.looks.absorption = 0;
    return now;
}

static bool places_match(wire_place a, wire_place b)
{
    return a.at.x == b.at.x && a.at.y == b.at.y && a.at.z == b.at.z && a.yaw == b.yaw &&
           a.pitch == b.pitch && a.on_ground == b.on_ground;
}

static void send_bearing(packet_stream *out, const figure *seen, const shown_figure *was)
{
    static const wire_pose poses[] = {
        [POSTURE_STANDING] = POSE_STANDING,
        [POSTURE_SNEAKING] = POSE_CROUCHING,
        [POSTURE_PRONE] = POSE_PRONE,
    };
    wire_stance before = was->looks.stance;
    wire_stance stance = seen->shown.looks.stance;
    if (seen->shown.pose != was->pose)
        send_pose(out, seen->number, poses[seen->shown.pose]);
    if (stance.sneaking != before.sneaking || stance.sprinting != before.sprinting ||
        stance.swimming != before.swimming)
        send_stance(out, seen->number, stance);
}

/* Brings a client from `was` to what the figure now shows. */
static void send_changes(const scene *s, packet_stream *out, const figure *seen,
                         const shown_figure *was)
{
    const shown_figure *now = &seen->shown;
    if (!places_match(now->where, was->where))
        send_entity_place(out, seen->number, now->where);
    if (now->where.yaw != was->where.yaw)
        send_head_yaw(out, seen->number, now->where.yaw);
    for (int slot = 0; slot < EQUIPMENT_SLOTS; slot++) {
        if (stacks_match(&now->equipment[slot], &was->equipment[slot]))
            continue;
        wire_item item = wire_item_of(s->world.content, &now->equipment[slot]);
        send_equipment(out, seen->number, slot, &item);
    }
    send_bearing(out, seen, was);
    shown_looks looks = was->looks;
    /* A client takes up another item, or the same one afresh, only as the hand is raised. */
    if (looks.hand_use && now->looks.hand_use && now->use_ticks <= was->use_ticks) {
        looks.hand_use = USING_NOTHING;
        send_hand_use(out, seen->number, USING_NOTHING);
    }
    looks_send_changes(out, seen->number, looks, now->looks);
    if (now->health != was->health)
        send_entity_health(out, seen->number, now->health);
}

/* ---- Coming and going ---- */

static void identify(scene *s, figure *seen, const fighter *f)
{
    seen->like = s->plan.hooks->identify(s->plan.game, f);
    seen->is_identified = true;
    seen->is_player = seen->like.profile != NULL;
    if (seen->is_player)
        seen->uuid = seen->like.profile->uuid;
}

static void spawn_player(packet_stream *out, const figure *seen)
{
    if (!seen->like.is_listed)
        send_profile(out, seen->like.profile);
    send_spawn(out, (wire_spawn){seen->number, seen->uuid, ENTITY_TYPE_PLAYER,
                                 .place = seen->shown.where});
    send_skin(out, seen->number, seen->like.skin);
}

static void introduce(viewer *v, int seat)
{
    scene *s = v->scene;
    figure *seen = &s->figures[seat];
    const fighter *f = scene_fighter(s, seat);
    if (!seen->is_identified)
        identify(s, seen, f);
    if (seen->watchers++ == 0) {
        seen->shown = look_at(seen, f);
        trail_start(&seen->trail, f->body.position);
    }
    v->sightings[seat] = JUST_SEEN;
    if (seen->is_player)
        spawn_player(v->out, seen);
    else
        send_mob(v->out, seen->number, seen->like.mob, seen->shown.where);
    send_changes(s, v->out, seen, &(shown_figure){.where = seen->shown.where});
    if (s->plan.hooks->adorn)
        s->plan.hooks->adorn(s->plan.game, f, seen->number, true, v->out);
}

static void forget(viewer *v, int seat)
{
    figure *seen = &v->scene->figures[seat];
    if (v->sightings[seat] == UNSEEN)
        return;
    v->sightings[seat] = UNSEEN;
    seen->watchers--;
    send_entity_removal(v->out, seen->number);
    if (seen->is_player && !seen->like.is_listed)
        send_profile_removal(v->out, seen->uuid);
}

static void retire(scene *s, int seat)
{
    figure *seen = &s->figures[seat];
    for (viewer *v = s->viewers; v && seen->watchers > 0; v = v->next)
        forget(v, seat);
    *seen = (figure){.number = seen->number};
    s->marks[seat] = (figure_mark){NAN, NAN};
}

/* A number tells its seat. */
static int32_t next_number(const scene *s, int seat)
{
    int32_t last = s->figures[seat].number;
    int seats = s->world.setup->seats;
    if (last > 0 && last + seats < FIRST_THING_ENTITY)
        return last + seats;
    return PLAYER_ENTITY + (seat > 0 ? seat : seats);
}

static void write_news(scene *s, figure *seen, const fighter *f, bool stepped)
{
    shown_figure was = seen->shown;
    seen->shown = look_at(seen, f);
    was.use_ticks -= !stepped;
    trail_extend(&seen->trail, f->body.position);
    send_changes(s, &s->news, seen, &was);
    if (stepped && is_alive(f))
        bustle_show(s, seen, f);
    if (s->plan.hooks->adorn)
        s->plan.hooks->adorn(s->plan.game, f, seen->number, false, &s->news);
}

void figures_update(scene *s, bool stepped)
{
    s->news.bytes.length = 0;
    for (int seat = 0; seat < s->world.state->seats_used; seat++) {
        const fighter *f = scene_fighter(s, seat);
        figure *seen = &s->figures[seat];
        if (seen->generation != (f ? f->id.generation : 0)) {
            retire(s, seat);
            seen->generation = f ? f->id.generation : 0;
            seen->number = f ? next_number(s, seat) : seen->number;
        }
        if (!f)
            continue;
        s->marks[seat] = (figure_mark){(float)f->body.position.x, (float)f->body.position.z};
        seen->news_start = s->news.bytes.length;
        if (seen->watchers > 0)
            write_news(s, seen, f, stepped);
        seen->news_end = s->news.bytes.length;
    }
}

void scene_renew(scene *s, int seat)
{
    retire(s, seat);
}

void figures_retire_all(scene *s)
{
    for (int seat = 0; seat < s->world.setup->seats; seat++)
        retire(s, seat);
}

/* ---- One viewer ---- */

static vec3 viewpoint_of(const viewer *v)
{
    const fighter *own = viewer_fighter(v);
    return own ? own->body.position : v->said.position;
}

bool viewer_is_near(const viewer *v, vec3 point)
{
    vec3 away = vec3_sub(point, viewpoint_of(v));
    double sight = v->scene->plan.sight_blocks;
    return flat_dot(away, away) <= sight * sight;
}

void figures_sight(viewer *v)
{
    const scene *s = v->scene;
    vec3 from = viewpoint_of(v);
    double near = s->plan.sight_blocks;
    double far = near + lingering_blocks;
    for (int seat = 0; seat < s->world.state->seats_used; seat++) {
        double dx = s->marks[seat].x - from.x;
        double dz = s->marks[seat].z - from.z;
        bool was_seen = v->sightings[seat] != UNSEEN;
        double limit = was_seen ? far : near;
        bool is_seen = dx * dx + dz * dz <= limit * limit && seat != v->seat;
        if (is_seen && !was_seen)
            introduce(v, seat);
        else if (was_seen && !is_seen)
            forget(v, seat);
    }
}

void figures_tell(viewer *v)
{
    const scene *s = v->scene;
    v->out->bytes.failed |= s->news.bytes.failed;
    for (int seat = 0; seat < s->world.state->seats_used; seat++) {
        const figure *seen = &s->figures[seat];
        if (v->sightings[seat] == JUST_SEEN)
            v->sightings[seat] = SEEN;
        else if (v->sightings[seat] == SEEN && seen->news_end > seen->news_start)
            put_bytes(&v->out->bytes, s->news.bytes.data + seen->news_start,
                      seen->news_end - seen->news_start);
    }
}

void figures_clear(viewer *v)
{
    for (int seat = 0; seat < v->scene->world.setup->seats; seat++)
        forget(v, seat);
}

int32_t viewer_number_of(const viewer *v, int seat)
{
    const fighter *f = scene_fighter(v->scene, seat);
    if (!f)
        return NO_ENTITY;
    if (seat == v->seat)
        return PLAYER_ENTITY;
    const figure *seen = &v->scene->figures[seat];
    return v->sightings[seat] != UNSEEN && seen->generation == f->id.generation ? seen->number
                                                                                : NO_ENTITY;
}

const fighter *viewer_find_fighter(const viewer *v, int32_t number)
{
    if (number <= PLAYER_ENTITY)
        return NULL;
    int seat = (number - PLAYER_ENTITY) % v->scene->world.setup->seats;
    return viewer_number_of(v, seat) == number ? scene_fighter(v->scene, seat) : NULL;
}
