#include "server/tactics/props.h"

#include <math.h>

#include "server/tactics/gaze.h"
#include "wire/display_packets.h"
#include "wire/world_packets.h"

enum { WORDS_TICKS = 24, PASSING_TICKS = 10 };

void props_sound(tabletop *t, sound_id sound, vec3 at, float pitch)
{
    const double heard_from_blocks = 3;
    vec3 ear = gaze_eye(t->watcher);
    vec3 line = vec3_sub(at, ear);
    double share = heard_from_blocks / greater(vec3_distance(at, ear), heard_from_blocks);
    if (sound)
        send_sound(t->out, (wire_sound){sound, vec3_add(ear, vec3_scale(line, share)), 1, pitch,
                                        random_bits(&t->random)});
}

void props_chime(tabletop *t, sound_id sound, float pitch)
{
    props_sound(t, sound, gaze_eye(t->watcher), pitch);
}

void props_puff(tabletop *t, int particle, vec3 at, int count)
{
    if (particle != NO_SUCH_ID)
        send_particles(t->out,
                       (wire_particles){particle, at, {0.25, 0.25, 0.25}, 0.03F, .count = count});
}

void props_beam(tabletop *t, int particle, vec3 from, vec3 to)
{
    int steps = 1 + (int)(2 * vec3_distance(from, to));
    for (int i = 1; particle != NO_SUCH_ID && i <= steps; i++) {
        vec3 at = vec3_add(from, vec3_scale(vec3_sub(to, from), (double)i / steps));
        send_particles(t->out, (wire_particles){particle, at, .count = 1});
    }
}

static void remove_prop(tabletop *t, prop *each)
{
    if (each->entity)
        send_entity_removal(t->out, each->entity);
    each->entity = 0;
}

/* When all are in use, the oldest gives way. */
static prop *new_prop(tabletop *t, vec3 at, int life_ticks)
{
    t->props_made = (t->props_made + 1) % MAX_PROPS;
    prop *next = &t->props[t->props_made];
    remove_prop(t, next);
    *next = (prop){table_new_entity(t), .life_ticks = life_ticks, .at = at};
    return next;
}

/* The client flies a missile by itself, with the game's drag and gravity. */
static vec3 launch_velocity(vec3 line, int ticks, double gravity)
{
    const double drag = 0.99;
    double carried = 0;
    double fallen = 0;
    for (int tick = 1; tick <= ticks; tick++) {
        carried += pow(drag, tick);
        fallen += gravity * carried;
    }
    line.y += fallen;
    return vec3_scale(line, 1 / carried);
}

void props_throw(tabletop *t, const wire_item *item, vec3 from, vec3 to, int ticks)
{
    const double thrown_gravity = 0.03;
    entity_type_id type = item->id == wire_item_id("arrow")     ? ENTITY_TYPE_ARROW
                          : item->id == wire_item_id("trident") ? ENTITY_TYPE_TRIDENT
                                                                : ENTITY_TYPE_SNOWBALL;
    bool is_lobbed = type == ENTITY_TYPE_SNOWBALL; /* which is drawn as any item that it is given */
    ticks = most(ticks, 1);
    vec3 velocity = launch_velocity(vec3_sub(to, from), ticks, is_lobbed ? thrown_gravity : 0);
    int32_t entity = new_prop(t, from, ticks)->entity;
    /* A missile's angles run the other way from a mob's. */
    look_angles course = angles_of(velocity);
    wire_place start = {from, (float)-course.yaw, (float)-course.pitch, false};
    send_spawn(t->out,
               (wire_spawn){entity, numbered_uuid(entity), type, start, .velocity = velocity});
    if (is_lobbed)
        send_thrown_item(t->out, entity, item);
    else
        send_weightlessness(t->out, entity);
}

void props_words(tabletop *t, vec3 at, const char *key, const blank *blanks)
{
    wire_text words = table_text(t, key, blanks);
    if (words.length == 0)
        return;
    /* In front of the label, and by turns to either side, clear of the words before. */
    vec3 line = vec3_sub(gaze_eye(t->watcher), at);
    at = vec3_add(at, vec3_scale(vec3_unit(line), 1.5));
    at.x += (t->props_made % 3 - 1) * 0.35;
    prop *made = new_prop(t, at, WORDS_TICKS);
    made->rises = true;
    double size = greater(1, vec3_distance(line, (vec3){0}) / 7);
    send_display(t->out, made->entity, ENTITY_TYPE_TEXT_DISPLAY, (wire_place){.at = at},
                 (wire_display){.scale = {size, size, size},
                                .faces_viewer = true,
                                .glide_ticks = WORDS_TICKS});
    send_display_text(t->out, made->entity, &words, BACKDROP_NONE);
}

void props_entity(tabletop *t, entity_type_id type, vec3 at)
{
    int32_t entity = new_prop(t, at, PASSING_TICKS)->entity;
    send_spawn(t->out, (wire_spawn){entity, numbered_uuid(entity), type, .place.at = at});
}

void props_tick(tabletop *t)
{
    const vec3 rise = {0, 0.8, -0.6};
    for (prop *each = t->props; each < t->props + MAX_PROPS; each++) {
        if (!each->entity)
            continue;
        if (++each->age_ticks >= each->life_ticks)
            remove_prop(t, each);
        else if (each->rises && each->age_ticks == 1)
            send_entity_place(t->out, each->entity, (wire_place){.at = vec3_add(each->at, rise)});
    }
}

void props_clear(tabletop *t)
{
    for (prop *each = t->props; each < t->props + MAX_PROPS; each++)
        remove_prop(t, each);
}
