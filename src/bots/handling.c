#include "bots/handling.h"

#include "bots/aim.h"
#include "realtime/aim_points.h"
#include "realtime/block_updates.h"
#include "realtime/building.h"
#include "realtime/collision.h"
#include "realtime/digging.h"
#include "realtime/entities.h"
#include "realtime/item_use.h"
#include "realtime/melee.h"
#include "realtime/shield.h"

/* Nobody spends longer than this on one block in a fight. */
enum { LONGEST_DIG_TICKS = 320 };

static const item_type *in_slot(const thought *t, int slot)
{
    return type_of(t->seen.content, &t->seen.self->slots[slot]);
}

/* ---- The hotbar and the pack ---- */

/* Opening the screen and finding the item takes a reaction and a swap. Each further item is quick.
 */
bool rummage(mind *m, thought *t, int from, int to)
{
    double swap_ms = m->traits[TRAIT_SWAP_MS];
    double ms = m->hand.screen_left > 0 ? swap_ms / 2 : m->traits[TRAIT_REACTION_MS] + swap_ms;
    t->hands_taken = t->rummaging = true;
    if (++m->hand.rummage_ticks * MS_PER_TICK <= ms) {
        m->hand.screen_left += m->hand.screen_left > 0;
        return false;
    }
    m->hand.rummage_ticks = 0;
    m->hand.screen_left = 2;
    t->click = (command){COMMAND_MOVE_ITEM, .slots = {from, to, 0}};
    t->clicks = true;
    return true;
}

/* A key that is part of a drill is found in half the time of one that takes a decision. A fumble is
 * the wrong key first. */
bool take_in_hand(mind *m, thought *t, int slot)
{
    t->hands_taken = true;
    if (slot >= HOTBAR_SLOTS) {
        rummage(m, t, slot, m->pack.spare_slot);
        return false;
    }
    if (slot != t->slot && (slot != m->hand.reaching_for || m->hand.swap_ticks == 0))
        m->hand.slipped = !pulls_off(m, 1);
    return reach_for(m, t, slot, m->traits[TRAIT_SWAP_MS] * (m->hand.slipped ? 1.5 : 0.5));
}

/* ---- Clicks ---- */

bool can_click(const mind *m, const thought *t)
{
    return m->hand.pause_left == 0 && !t->seen.self->use.hand && !t->rummaging;
}

void click(mind *m, thought *t, command_type button)
{
    t->click = (command){.type = button};
    t->clicks = true;
    m->hand.pause_left = 1 + ticks_for(m, m->traits[TRAIT_CLICK_DELAY_MS]);
}

bool throw_from(mind *m, thought *t, int slot)
{
    if (!take_in_hand(m, t, slot) || !can_click(m, t) || !has_room_for_entity(t->world) ||
        cooldown_left(t->world, t->seen.self, in_slot(t, slot)) > 0)
        return false;
    click(m, t, COMMAND_USE);
    return true;
}

/* ---- Blocks ---- */

block_hit block_aimed_at(const thought *t, pick_mode mode, bool past_bodies)
{
    body turned = body_as_aimed(t);
    block_hit hit = block_in_view(t->seen.terrain, &turned, mode);
    bool screened =
        hit.found && !past_bodies &&
        is_contact(first_on_look(t->world, t->seen.self, &turned, hit.time * BLOCK_REACH_BLOCKS));
    return screened ? (block_hit){0} : hit;
}

/* A whole block's face that is covered, or seen edge on, is not worth a ray. */
static bool face_is_in_view(const thought *t, cell block, block_face face, bool past_bodies,
                            vec3 *point)
{
    const double edge_on_blocks = 0.55;
    const terrain *land = t->seen.terrain;
    vec3 eye = t->seen.eye;
    vec3 outward = cell_corner(cell_beside((cell){0}, face));
    vec3 line = vec3_sub(eye, cell_centre(block));
    double clearance = flat_dot(outward, line) + outward.y * line.y;
    if (clearance <= 0 || box_distance(cell_box(block), eye) >= BLOCK_REACH_BLOCKS)
        return false;
    if (fills_its_cell(terrain_in(land, block)) &&
        (clearance < edge_on_blocks || fills_its_cell(terrain_in(land, cell_beside(block, face)))))
        return false;
    return find_aim_point(t->world, t->seen.self, block, face, past_bodies, point);
}

/* A click on an anchor would charge it or set it off. */
static bool can_build_against(const terrain *land, cell block)
{
    const block_kind *kind = terrain_in(land, block);
    return kind->shape.count > 0 && anchor_charges(land, kind) < 0;
}

bool find_placing_point(const thought *t, cell at, bool past_bodies, vec3 *point)
{
    const terrain *land = t->seen.terrain;
    if (terrain_in(land, at)->medium == MEDIUM_FIRE)
        return find_aim_point(t->world, t->seen.self, at, FACE_UP, past_bodies, point);
    for (block_face face = 0; face < FACE_COUNT; face++) {
        cell support = cell_beside(at, face);
        if (can_build_against(land, support) &&
            face_is_in_view(t, support, (block_face)(face ^ 1), past_bodies, point))
            return true;
    }
    return false;
}

/* The face that is turned most toward the eye is the easiest to hit, so it is tried first. */
bool find_clicking_point(const thought *t, cell block, vec3 *point)
{
    vec3 line = vec3_sub(t->seen.eye, cell_centre(block));
    block_face along_x = line.x > 0 ? FACE_EAST : FACE_WEST;
    block_face along_z = line.z > 0 ? FACE_SOUTH : FACE_NORTH;
    bool x_first = fabs(line.x) > fabs(line.z);
    const block_face faces[] = {x_first ? along_x : along_z, line.y > 0 ? FACE_UP : FACE_DOWN,
                                x_first ? along_z : along_x};
    for (size_t i = 0; i < sizeof faces / sizeof *faces; i++)
        if (face_is_in_view(t, block, faces[i], false, point))
            return true;
    return false;
}

static bool would_place_in(const thought *t, cell at, bool pours)
{
    const terrain *land = t->seen.terrain;
    block_hit hit = block_aimed_at(t, PICK_OUTLINE, pours);
    if (!hit.found)
        return false;
    if (is_replaceable(terrain_in(land, hit.at)))
        return cells_match(hit.at, at);
    return anchor_charges(land, terrain_in(land, hit.at)) < 0 &&
           cells_match(cell_beside(hit.at, hit.face), at);
}

attempt place_in(mind *m, thought *t, int slot, cell at)
{
    const terrain *land = t->seen.terrain;
    const item_type *type = in_slot(t, slot);
    bool pours = type->kind == ITEM_BUCKET;
    vec3 point;
    if (!is_replaceable(terrain_in(land, at)) || !find_placing_point(t, at, pours, &point))
        return ATTEMPT_HOPELESS;
    look_at(m, t, point);
    if (!take_in_hand(m, t, slot) || !can_click(m, t) || !would_place_in(t, at, pours) ||
        why_not_block(t->world, at, terrain_kind_of(land, type->block)))
        return ATTEMPT_UNDER_WAY;
    click(m, t, COMMAND_USE);
    return ATTEMPT_DONE;
}

static bool crosshair_is_on(const thought *t, cell block)
{
    block_hit hit = block_aimed_at(t, PICK_OUTLINE, false);
    return hit.found && cells_match(hit.at, block);
}

attempt use_on(mind *m, thought *t, int slot, cell block)
{
    vec3 point;
    if (!find_clicking_point(t, block, &point))
        return ATTEMPT_HOPELESS;
    look_at(m, t, point);
    if (!take_in_hand(m, t, slot) || !can_click(m, t) || !crosshair_is_on(t, block))
        return ATTEMPT_UNDER_WAY;
    /* Only a crystal can be kept off a block, and only an anchor minds who is sneaking. */
    if (in_slot(t, slot)->kind == ITEM_CRYSTAL ? why_not_crystal(t->world, block) != NULL
                                               : t->seen.self->body.sneaking)
        return ATTEMPT_UNDER_WAY;
    click(m, t, COMMAND_USE);
    return ATTEMPT_DONE;
}

/* What is in hand, unless something else is quicker. The ticks are for one who stands on the
 * ground. */
static int best_tool(const thought *t, const block_kind *block, double *ticks)
{
    const fighter *self = t->seen.self;
    int best = self->selected_slot;
    float fastest = dig_rate(t->world, self, held_stack(self), block);
    for (int slot = 0; slot < CARRY_SLOTS; slot++) {
        if (!tool_suits(in_slot(t, slot), block))
            continue;
        float rate = dig_rate(t->world, self, &self->slots[slot], block);
        if (rate > fastest) {
            fastest = rate;
            best = slot;
        }
    }
    const double airborne_slowdown = 5;
    *ticks =
        fastest > 0 ? 1 / (fastest * (self->body.on_ground ? 1 : airborne_slowdown)) : INFINITY;
    return best;
}

attempt dig_toward(mind *m, thought *t, cell block, vec3 point)
{
    const digging *dig = &t->seen.self->dig;
    double ticks = 0;
    int tool = best_tool(t, terrain_in(t->seen.terrain, block), &ticks);
    if (ticks > LONGEST_DIG_TICKS)
        return ATTEMPT_HOPELESS;
    /* To slip off the block would be to start again, so the mouse is left where it is. */
    if (dig->active && cells_match(dig->at, block) && tool == t->slot) {
        hold_the_look(t);
        t->hands_taken = true;
        return ATTEMPT_UNDER_WAY;
    }
    look_at(m, t, point);
    if (take_in_hand(m, t, tool) && can_click(m, t) && crosshair_is_on(t, block) &&
        can_set_block(t->world, block))
        click(m, t, COMMAND_DIG);
    return ATTEMPT_UNDER_WAY;
}

attempt dig_out(mind *m, thought *t, cell block)
{
    vec3 point;
    return find_clicking_point(t, block, &point) ? dig_toward(m, t, block, point)
                                                 : ATTEMPT_HOPELESS;
}

/* ---- Crystals and shields ---- */

static bool would_strike(const thought *t, const body *eyes, const entity *crystal)
{
    contact met = first_on_look(t->world, t->seen.self, eyes, REACH_BLOCKS);
    vec3 line = vec3_scale(look_direction(eyes->yaw, eyes->pitch), met.distance_blocks);
    return met.crystal == crystal &&
           line_is_clear(t->seen.terrain, body_eye(eyes), vec3_add(body_eye(eyes), line));
}

/* The nearest part, which is where the crosshair already is; or else the middle, or a top corner.
 */
static bool find_striking_point(const thought *t, const entity *crystal, vec3 *point)
{
    const vec3 inset = {-0.3, -0.3, -0.3};
    body turned = t->seen.self->body;
    box inner = box_grown(entity_box(crystal), inset);
    const vec3 points[] = {
        box_nearest_point(inner, vec3_add(body_eye(&turned), (vec3){.y = -0.5})),
        vec3_scale(vec3_add(inner.min, inner.max), 0.5),
        inner.max,
        {inner.min.x, inner.max.y, inner.min.z},
        {inner.min.x, inner.max.y, inner.max.z},
        {inner.max.x, inner.max.y, inner.min.z},
    };
    for (size_t i = 0; i < sizeof points / sizeof *points; i++) {
        *point = points[i];
        look_at_point(&turned, *point);
        if (would_strike(t, &turned, crystal))
            return true;
    }
    return false;
}

attempt strike_at(mind *m, thought *t, const entity *crystal, bool now)
{
    vec3 point;
    if (!find_striking_point(t, crystal, &point))
        return ATTEMPT_HOPELESS;
    look_at(m, t, point);
    t->hands_taken = true;
    body turned = body_as_aimed(t);
    if (!now || !can_click(m, t) || !would_strike(t, &turned, crystal))
        return ATTEMPT_UNDER_WAY;
    click(m, t, COMMAND_ATTACK);
    return ATTEMPT_DONE;
}

/* The use key goes to the main hand first, so that must hold the shield, a weapon or nothing. */
bool raise_shield(mind *m, thought *t)
{
    const fighter *self = t->seen.self;
    bool in_off_hand = in_slot(t, SLOT_OFFHAND)->kind == ITEM_SHIELD;
    int slot = in_off_hand ? m->pack.weapon_slot : m->pack.slots[ROLE_SHIELD];
    if (in_off_hand && slot == NO_SLOT && m->pack.has_free_slot)
        slot = m->pack.spare_slot;
    if (self->shield_disabled_ticks > 0 || slot == NO_SLOT || slot >= HOTBAR_SLOTS)
        return false;
    if (take_in_hand(m, t, slot) && !would_work_an_anchor(t))
        t->keys |= KEY_USE;
    return true;
}

bool would_work_an_anchor(const thought *t)
{
    const terrain *land = t->seen.terrain;
    if (!land->has_anchors || t->seen.self->use.hand)
        return false;
    block_hit hit = block_aimed_at(t, PICK_OUTLINE, false);
    return hit.found && anchor_charges(land, terrain_in(land, hit.at)) > 0;
}
