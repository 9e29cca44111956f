#include "server/realm/popups.h"

#include "server/realm/words.h"
#include "wire/display_packets.h"

enum { LIFE_TICKS = 20 };

static const double legible_blocks = 24;
static const double rise_blocks = 0.8;

static void remove_popup(visitor *v, popup *each)
{
    if (each->entity)
        send_entity_removal(v->out, each->entity);
    each->entity = 0;
}

/* On the viewer's side of the body, and by turns to its left and right, clear of the name tag and
 * of the popup before. */
static vec3 place_beside(const visitor *v, const body *subject)
{
    static const double sides[] = {-0.55, 0.55, -0.25, 0.25};
    vec3 line = vec3_sub(visitor_fighter(v)->body.position, subject->position);
    double apart = greater(flat_length(line), 1);
    vec3 toward = {line.x / apart, 0, line.z / apart};
    double aside = sides[v->popup_count % (sizeof sides / sizeof *sides)];
    box space = body_box(subject);
    vec3 at = vec3_add(subject->position, vec3_scale(toward, half_width_of(subject) + 0.2));
    return vec3_add(at, (vec3){toward.z * aside, lesser(space.max.y - space.min.y, 3) * 0.6,
                               -toward.x * aside});
}

void popup_show(visitor *v, int seat, const char *key, const blank *blanks)
{
    if (viewer_owns(&v->view, seat) || !viewer_sees(&v->view, seat))
        return;
    vec3 at = place_beside(v, &realm_fighter(v->game->realm, seat)->body);
    double distance = vec3_distance(at, visitor_fighter(v)->body.position);
    if (distance > legible_blocks)
        return;
    wire_text text = realm_text(v->game, key, blanks);
    if (text.length == 0)
        return;
    popup *next = &v->popups[v->popup_count % MAX_POPUPS];
    remove_popup(v, next);
    *next = (popup){game_entity(v->popup_count++, true), .at = at};
    double size = greater(1, distance / 6); /* so that an archer can read it */
    send_display(v->out, next->entity, ENTITY_TYPE_TEXT_DISPLAY, (wire_place){.at = at},
                 (wire_display){
                     .scale = {size, size, size}, .faces_viewer = true, .glide_ticks = LIFE_TICKS});
    send_display_text(v->out, next->entity, &text, BACKDROP_NONE);
}

void popups_tick(visitor *v)
{
    for (popup *each = v->popups; each < v->popups + MAX_POPUPS; each++) {
        if (!each->entity)
            continue;
        if (++each->age_ticks == 1)
            send_entity_place(v->out, each->entity,
                              (wire_place){.at = vec3_add(each->at, (vec3){0, rise_blocks, 0})});
        else if (each->age_ticks >= LIFE_TICKS)
            remove_popup(v, each);
    }
}
