/* CRYSTAL_PVP: the habits round the sequence, in the order that they matter. */
#include "bots/aim.h"
#include "bots/chase.h"
#include "bots/siege.h"
#include "bots/styles/crystal/sequence.h"
#include "bots/styles/crystal/spots.h"
#include "bots/styles/style.h"
#include "realtime/building.h"
#include "realtime/damage.h"
#include "realtime/entities.h"

enum {
    ANSWER_TICKS = 30,
    ERRAND_TICKS = 16,
    AIRBORNE_TICKS = 8, /* for which a sprinting hit keeps feet above the block that they were in */
    LIFT_TICKS = 22,
    DOUBLE_TAP_TICKS = 20,
    QUICK_SUCCESSION_TICKS = 40,
    TRAP_REST_TICKS = 100,
    FRUITLESS_TICKS = 15,
    HOLE_SIDES = 4,
};

static const double pearl_beyond_blocks = 14;
static const double totem_over_shield_percent = 70;

/* A blast from behind full cover does a little, which is not what the technique is for. */
static const double felt_health = 0.5;

/* ---- The totem ---- */

/* A shield is worth its place until the next blast could be the last. Nothing else is. */
static bool wants_totem(const observation *o)
{
    item_kind held = type_of(o->content, &o->self->slots[SLOT_OFFHAND])->kind;
    return held == ITEM_SHIELD ? health_percent_of(o->self) < totem_over_shield_percent
                               : held != ITEM_TOTEM;
}

/* A fumble is one more reaction before it notices. The key that swaps hands does it from the
 * hotbar, and from the pack it takes the inventory. */
static bool replace_totem(mind *m, thought *t)
{
    crystal_memory *c = &m->style.crystal;
    int slot = m->pack.slots[ROLE_TOTEM];
    if (slot == NO_SLOT || !wants_totem(&t->seen) || c->totem_delay_left > 0)
        return false;
    if (slot >= HOTBAR_SLOTS)
        c->retotems = rummage(m, t, slot, SLOT_OFFHAND);
    else if ((c->retotems = take_in_hand(m, t, slot) && can_click(m, t)))
        click(m, t, COMMAND_SWAP);
    return true;
}

/* ---- Their crystals ---- */

static const entity *crystal_to_answer(const mind *m, const thought *t)
{
    const observation *o = &t->seen;
    const surroundings *around = t->world->around;
    for (const entity *e = around->entities; e < around->entities + around->entity_count; e++) {
        const fighter *owner = world_find(t->world, e->owner);
        bool is_theirs = !owner || owner->team != o->self->team;
        if (is_crystal(e) && is_theirs && e->id <= o->foe->last_entity_id &&
            e->id != m->style.crystal.given_up_on &&
            box_distance(entity_box(e), o->eye) < REACH_BLOCKS)
            return e;
    }
    return NULL;
}

static bool answer_crystal(mind *m, thought *t)
{
    crystal_memory *c = &m->style.crystal;
    const entity *crystal = c->phase == CRYSTAL_POP ? NULL : crystal_to_answer(m, t);
    c->answer_ticks = crystal && crystal->id == c->answering ? c->answer_ticks + 1 : 0;
    c->answering = crystal ? crystal->id : 0;
    if (!crystal)
        return false;
    if (c->answer_ticks > ANSWER_TICKS)
        c->given_up_on = crystal->id;
    else if (pop_crystal(m, t, crystal, c->answer_ticks, false) != ATTEMPT_HOPELESS)
        return true;
    c->answering = 0;
    return false;
}

/* ---- Single blocks ---- */

static void begin_errand(crystal_memory *c, errand what, cell at, int ticks)
{
    c->errand = what;
    c->errand_at = at;
    c->errand_left = ticks;
}

static bool can_wall(const thought *t, cell at)
{
    vec3 point;
    return !why_not_block(t->world, at, &t->seen.terrain->kinds[OBSIDIAN_KIND]) &&
           find_placing_point(t, at, false, &point);
}

/* The cell that the blast came out of, or else one on the line from there to the bot's legs. */
static bool find_plug(const thought *t, cell hole, cell *plug)
{
    vec3 legs = vec3_add(t->seen.self->body.position, (vec3){.y = 0.5});
    vec3 line = vec3_sub(legs, cell_centre(hole));
    int steps = 1 + 2 * (int)lesser(vec3_distance(line, (vec3){0}), BLOCK_REACH_BLOCKS + 2);
    for (int i = 0; i < steps; i++) {
        *plug = cell_at(vec3_add(cell_centre(hole), vec3_scale(line, (double)i / steps)));
        if (can_wall(t, *plug))
            return true;
    }
    return false;
}

static int closed_sides(const terrain *land, cell at)
{
    const block_kind *beside[FACE_COUNT];
    terrain_beside(land, at, beside);
    int closed = 0;
    for (block_face face = FACE_NORTH; face < FACE_COUNT; face++)
        closed += is_solid(beside[face]);
    return closed;
}

static cell cell_of_feet(vec3 feet)
{
    return cell_at(vec3_add(feet, (vec3){.y = 0.3}));
}

/* Someone in a corner has two ways out. It shuts the one that leads away from it. */
static void consider_trap(mind *m, const thought *t)
{
    crystal_memory *c = &m->style.crystal;
    const observation *o = &t->seen;
    cell theirs = cell_of_feet(o->foe_position);
    if (!m->settings.crystal.trap || c->trap_rest_left > 0 || !o->foe->on_ground ||
        o->gap_blocks > m->settings.crystal.range_blocks || closed_sides(o->terrain, theirs) != 2)
        return;
    double furthest = -0.5 * o->apart_blocks;
    for (block_face face = FACE_NORTH; face < FACE_COUNT; face++) {
        double away = flat_dot(cell_corner(cell_beside((cell){0}, face)), o->to_foe);
        if (away > furthest && can_wall(t, cell_beside(theirs, face))) {
            furthest = away;
            begin_errand(c, ERRAND_TRAP, cell_beside(theirs, face), ERRAND_TICKS);
            c->trap_rest_left = TRAP_REST_TICKS;
        }
    }
}

/* Once it has seen them fly, that is a better guide to where they will land than practice is. */
static void correct_pedestal(crystal_memory *c, const observation *o)
{
    if (o->foe->on_ground || o->foe->ticks_since_hurt < 2 ||
        o->foe->ticks_since_hurt > AIRBORNE_TICKS)
        return;
    vec3 down_at = foe_position_in(o, c->errand_left);
    c->lifted_to = (vec3){down_at.x, c->lifted_to.y, down_at.z};
    c->errand_at = cell_beside(cell_of_feet(c->lifted_to), FACE_DOWN);
}

static bool run_errand(mind *m, thought *t)
{
    crystal_memory *c = &m->style.crystal;
    if (c->errand == ERRAND_PEDESTAL)
        correct_pedestal(c, &t->seen);
    cell at = c->errand_at;
    if (c->errand_left == 0 || !carries(m, ROLE_OBSIDIAN) ||
        (c->errand == ERRAND_BLOCK_OFF && !find_plug(t, c->errand_at, &at))) {
        c->errand = ERRAND_NONE;
        return false;
    }
    int slot = m->pack.slots[ROLE_OBSIDIAN];
    attempt tried = place_in(m, t, slot, at);
    /* Their legs hide the floor until they have risen. */
    if (c->errand == ERRAND_PEDESTAL && tried == ATTEMPT_HOPELESS) {
        look_at(m, t, vec3_add(cell_centre(at), (vec3){.y = -0.5}));
        take_in_hand(m, t, slot);
        if (t->seen.apart_blocks > REACH_BLOCKS)
            t->heading = t->seen.to_foe;
        return true;
    }
    if (tried == ATTEMPT_HOPELESS)
        c->errand = ERRAND_NONE;
    return tried != ATTEMPT_HOPELESS;
}

/* ---- Getting at them ---- */

/* Walls at the feet take a blast for whoever stands between them, so one is dug out. */
static bool open_their_hole(mind *m, thought *t)
{
    const observation *o = &t->seen;
    cell theirs = cell_of_feet(o->foe->position);
    if (!m->settings.crystal.break_blocks || closed_sides(o->terrain, theirs) < HOLE_SIDES ||
        cells_match(theirs, cell_of_feet(o->self->body.position)) || !carries(m, ROLE_CRYSTAL))
        return false;
    const digging *dig = &o->self->dig;
    if (dig->active && dig_out(m, t, dig->at) != ATTEMPT_HOPELESS)
        return true;
    for (block_face face = FACE_NORTH; face < FACE_COUNT; face++) {
        bool is_near_side = flat_dot(cell_corner(cell_beside((cell){0}, face)), o->to_foe) < 0;
        if (is_near_side && dig_out(m, t, cell_beside(theirs, face)) != ATTEMPT_HOPELESS)
            return true;
    }
    return false;
}

/* Softer cover goes in a few ticks, which is quicker than the way round it. */
static bool strip_their_cover(mind *m, thought *t)
{
    const float blastproof_resistance = 100;
    const observation *o = &t->seen;
    if (!m->settings.crystal.break_blocks || !carries(m, ROLE_CRYSTAL) ||
        m->style.crystal.fruitless_ticks < FRUITLESS_TICKS || t->course.kind == COURSE_DIRECT ||
        !o->self->body.on_ground || !o->foe->on_ground)
        return false;
    vec3 eye = o->eye;
    vec3 shins = vec3_add(o->foe->position, (vec3){.y = 0.5});
    block_hit cover = pick_block(o->terrain, eye, vec3_sub(shins, eye), PICK_SOLID);
    return cover.found && terrain_in(o->terrain, cover.at)->resistance < blastproof_resistance &&
           vec3_distance(cell_centre(cover.at), shins) < 2 &&
           dig_out(m, t, cover.at) != ATTEMPT_HOPELESS;
}

/* A pearl costs health, so it is for one who is leaving, or whom no walk would get to. */
static bool close_by_pearl(mind *m, thought *t)
{
    const observation *o = &t->seen;
    bool is_leaving = faces_a_runner(m) ? is_left_behind(m)
                                        : o->gap_blocks > pearl_beyond_blocks &&
                                              flat_dot(o->foe->motion, o->to_foe) >= 0;
    bool is_cut_off = t->course.kind != COURSE_DIRECT && !m->navigator.route.arrives &&
                      o->gap_blocks > REACH_BLOCKS && o->self->body.on_ground;
    return m->settings.crystal.ender_pearls && (is_leaving || is_cut_off) && pearl_to_foe(m, t);
}

/* ---- The style ---- */

static bool work_with_blasts(mind *m, thought *t)
{
    crystal_memory *c = &m->style.crystal;
    if (answer_crystal(m, t))
        return true;
    if (c->errand == ERRAND_NONE && c->phase == CRYSTAL_IDLE && c->search_left == 0)
        consider_trap(m, t);
    bool is_armed = c->phase >= CRYSTAL_ARM && c->phase <= CRYSTAL_POP;
    return (c->errand != ERRAND_NONE && !is_armed && run_errand(m, t)) || run_sequence(m, t);
}

static void decide(mind *m, thought *t)
{
    crystal_memory *c = &m->style.crystal;
    int *const timers[] = {&c->search_left, &c->sword_first_left, &c->window_left,
                           &c->lift_left,   &c->double_tap_left,  &c->trap_rest_left,
                           &c->errand_left, &c->undermined_left,  &c->totem_delay_left,
                           &c->shunned_left};
    for (size_t i = 0; i < sizeof timers / sizeof *timers; i++)
        run_down(timers[i]);
    t->stance = STANCE_PRESS;
    c->retotems = false;
    c->fruitless_ticks = count_up(c->fruitless_ticks);
    c->foe_was_at = t->seen.foe_position;
    if (replace_totem(m, t) || (!t->is_restless && work_with_blasts(m, t)))
        return;
    if (!open_their_hole(m, t) && !close_by_pearl(m, t))
        strip_their_cover(m, t);
}

/* A sprinting hit lifts them a block, and it knows from practice where they will come down. */
static void follow_up_lift(mind *m, const world *w, vec3 knockback)
{
    const double lifts_a_block = 0.39;
    const double ticks_of_travel = 3.7;
    crystal_memory *c = &m->style.crystal;
    vec3 down_at = vec3_add(c->foe_was_at, vec3_scale(knockback, ticks_of_travel));
    down_at.y = c->foe_was_at.y;
    cell vacated = cell_of_feet(down_at);
    if (knockback.y < lifts_a_block || !carries(m, ROLE_CRYSTAL) || faces_a_runner(m) ||
        !pulls_off(m, 1) || !is_replaceable(terrain_in(w->terrain, vacated)) ||
        !is_solid(terrain_in(w->terrain, cell_beside(vacated, FACE_DOWN))))
        return;
    enter_phase(c, CRYSTAL_IDLE);
    begin_errand(c, ERRAND_PEDESTAL, vacated, AIRBORNE_TICKS);
    c->lifted_to = (vec3){down_at.x, vacated.y + 1, down_at.z};
}

static void notice_obsidian(mind *m, const world *w, const fighter *self, cell at)
{
    crystal_memory *c = &m->style.crystal;
    const fighter *foe = world_find(w, m->eyes.opponent);
    if (c->errand == ERRAND_NONE ||
        (c->errand != ERRAND_BLOCK_OFF && !cells_match(at, c->errand_at)))
        return;
    if (c->errand == ERRAND_BLOCK_OFF)
        report_technique(w, self, "block-off");
    if (c->errand == ERRAND_TRAP && foe &&
        closed_sides(w->terrain, cell_of_feet(foe->body.position)) > 2)
        report_technique(w, self, "trap");
    if (c->errand == ERRAND_PEDESTAL) {
        c->lift_left = LIFT_TICKS;
        c->search_left = 0;
    }
    c->errand = ERRAND_NONE;
}

static void notice_crystal_hit(mind *m, const world *w, const fighter *self, const fray_event *hit)
{
    crystal_memory *c = &m->style.crystal;
    if (c->answering)
        return;
    report_technique(w, self, "crystal");
    if (c->double_tap_left > 0 && hit->damage.fresh && c->phase != CRYSTAL_DTAP)
        report_technique(w, self, "dtap");
    if (c->lift_left > 0 && w->state->fighters[hit->target].body.position.y > c->lifted_to.y - 0.01)
        report_technique(w, self, "hit-crystal");
    c->lift_left = 0;
    c->double_tap_left = c->phase == CRYSTAL_DTAP ? DOUBLE_TAP_TICKS : 0;
}

static void notice_harm_done(mind *m, const world *w, const fighter *self, const fray_event *hit)
{
    crystal_memory *c = &m->style.crystal;
    bool by_crystal = is_harm_done(w, self, hit, "crystal");
    bool by_anchor = is_harm_done(w, self, hit, "anchor");
    /* The red flash shows how much of the window is left. */
    c->window_left =
        (int)greater(w->state->fighters[hit->target].window_ticks + 1 - WINDOW_OPEN_TICKS, 0);
    c->window_stops_blasts = by_crystal || by_anchor;
    if (hit->damage.amount < felt_health)
        return;
    c->fruitless_ticks = 0;
    if (by_crystal)
        notice_crystal_hit(m, w, self, hit);
    if (by_anchor)
        report_technique(w, self, "anchor");
}

/* The blast is the last one in the log before the damage that it did. */
static void notice_being_blasted(mind *m, const world *w, const fighter *self,
                                 const fray_event *hit)
{
    crystal_memory *c = &m->style.crystal;
    const fray_event *blast = hit;
    while (blast > w->log->events && blast->type != FRAY_EVENT_BLAST)
        blast--;
    if (hit->damage.amount < felt_health || blast->blast.at.y > self->body.position.y + 0.1)
        return;
    if (c->undermined_left > 0 && pulls_off(m, 1))
        begin_errand(c, ERRAND_BLOCK_OFF, cell_at(blast->blast.at), 2 * ERRAND_TICKS);
    c->undermined_left = QUICK_SUCCESSION_TICKS;
}

static void notice_damage(mind *m, const world *w, const fighter *self, const fray_event *hit)
{
    bool by_blast =
        strcmp(hit->damage.cause, "crystal") == 0 || strcmp(hit->damage.cause, "anchor") == 0;
    if (hit->target != seat_of(self))
        notice_harm_done(m, w, self, hit);
    else if (hit->source != hit->target && by_blast)
        notice_being_blasted(m, w, self, hit);
}

static void notice(mind *m, const world *w, const fighter *self, const fray_event *event)
{
    crystal_memory *c = &m->style.crystal;
    bool to_me = event->target == seat_of(self);
    if (event->type == FRAY_EVENT_DAMAGE)
        notice_damage(m, w, self, event);
    else if (event->type == FRAY_EVENT_KNOCKBACK && !to_me)
        follow_up_lift(m, w, event->velocity);
    else if (event->type == FRAY_EVENT_BLAST && c->answering)
        report_technique(w, self, "answer-crystal");
    else if (event->type == FRAY_EVENT_TOTEM && to_me)
        c->totem_delay_left = 1 + m->plan.reaction_ticks * (pulls_off(m, 1) ? 1 : 3);
    else if (event->type == FRAY_EVENT_TELEPORT)
        report_technique(w, self, "pearl");
    else if (is_own_work(self, event, "place"))
        notice_obsidian(m, w, self, event->block_change.at);
    else if (is_own_work(self, event, "dig"))
        report_technique(w, self, "break-block");
}

static void review(mind *m, const world *w, const fighter *self)
{
    if (m->style.crystal.retotems && is_alive(self) &&
        type_of(w->content, &self->slots[SLOT_OFFHAND])->kind == ITEM_TOTEM)
        report_technique(w, self, "retotem");
    m->style.crystal.retotems = false;
}

const style_hooks crystal_style = {decide, notice, review};
