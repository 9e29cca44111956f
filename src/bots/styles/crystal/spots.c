#include "bots/styles/crystal/spots.h"

#include "bots/handling.h"
#include "realtime/building.h"
#include "realtime/entities.h"
#include "realtime/explosion.h"

/* Exposure is costly, so spots are ranked by a rule of thumb, and only the first few are worked
 * out. A person does much the same. */
enum { SPREAD_BLOCKS = 2, SHORTLIST = 5, MOST_JUDGED = 2 };
enum { SEARCH_SIDE = 2 * SPREAD_BLOCKS + 1, SEARCH_LAYERS = 3 };

/* The clicks that a spot needs before the one that sets it off. */
enum { CLICKS_TO_ARM = 1, CLICKS_TO_BUILD = 2, CLICKS_NEVER_ENOUGH = 3 };

static const double own_share_weight = 0.8;
static const double working_blocks = BLOCK_REACH_BLOCKS - 0.3;
static const double striking_blocks = REACH_BLOCKS - 0.2;

/* Of a blast's worth, for each click that is still to be made before it. */
static const double click_discount = 0.12;

/* As a share of a swing of its weapon. Less than all of one, since the blast needs no reach. */
static const double least_worth = 0.6;

static double harm_to(const thought *t, spot where, const fighter *victim, vec3 feet)
{
    return (where.anchor ? foresee_anchor : foresee_crystal)(t->world, where.at, victim, feet)
        .damage;
}

toll own_toll_of(const thought *t, spot where)
{
    const fighter *self = t->seen.self;
    return (toll){.own = harm_to(t, where, self, self->body.position)};
}

toll toll_of(const mind *m, const thought *t, spot where, vec3 feet)
{
    const observation *o = &t->seen;
    toll cost = own_toll_of(t, where);
    if (!is_bearable(m, t, cost))
        return cost;
    cost.foe = harm_to(t, where, o->gear, feet);
    const world_state *state = t->world->state;
    for (const fighter *f = state->fighters; f < state->fighters + state->seats_used; f++)
        if (f != o->self && is_alive(f) && f->team == o->self->team)
            cost.allies += harm_to(t, where, f, f->body.position);
    return cost;
}

bool is_bearable(const mind *m, const thought *t, toll cost)
{
    const fighter *self = t->seen.self;
    double left = self->health + self->absorption - cost.own;
    double floor = self->max_health * m->settings.crystal.self_preservation_percent / 100;
    return left > 0 && left >= floor;
}

bool is_worthwhile(const mind *m, const thought *t, toll cost)
{
    return cost.foe > cost.own + cost.allies && is_bearable(m, t, cost) &&
           cost.foe > least_worth * plain_hit_on_foe(t->world, &t->seen, m->pack.weapon_slot);
}

const entity *crystal_on(const world *w, cell base)
{
    const surroundings *around = w->around;
    for (const entity *e = around->entities; e < around->entities + around->entity_count; e++)
        if (is_crystal(e) && cells_match(spot_of(e).at, base))
            return e;
    return NULL;
}

/* ---- The search ---- */

typedef struct candidate {
    spot where;
    int clicks;
    double promise;
} candidate;

typedef struct candidates {
    int count;
    candidate all[SEARCH_LAYERS * SEARCH_SIDE * SEARCH_SIDE];
} candidates;

/* The most that what it carries allows, or -1. */
static int clicks_in_pack(const mind *m, bool anchor)
{
    if (anchor)
        return carries(m, ROLE_GLOWSTONE) ? CLICKS_TO_ARM + carries(m, ROLE_ANCHOR) : 0;
    return carries(m, ROLE_CRYSTAL) ? CLICKS_TO_ARM + carries(m, ROLE_OBSIDIAN) : -1;
}

static inline int clicks_for(const terrain *land, const block_kind *block, bool anchor)
{
    int charges = anchor_charges(land, block);
    if (anchor && charges >= 0)
        return charges == 0 ? CLICKS_TO_ARM : 0;
    if (!anchor && block->traits->holds_crystal)
        return CLICKS_TO_ARM;
    return is_replaceable(block) ? CLICKS_TO_BUILD : CLICKS_NEVER_ENOUGH;
}

/* From the eye to a cell's side along one axis, squared. */
static double gap_squared(double eye, int at, double overhang)
{
    double gap = greater(fabs(at + 0.5 - eye) - 0.5 - overhang, 0);
    return gap * gap;
}

/* Those whose blocks allow it, and that are not plainly out of reach. Which those are cannot be
 * predicted, so every spot is written down, and then counted or not. Forced inline, which makes a
 * version for each kind of spot. */
__attribute__((always_inline)) static inline void
list_spots(const mind *m, const thought *t, bool anchor, vec3 feet, candidates *list)
{
    const terrain *land = t->seen.terrain;
    vec3 eye = t->seen.eye;
    cell middle = cell_at(vec3_add(feet, (vec3){.y = 0.3}));
    cell min = {middle.x - SPREAD_BLOCKS, middle.y - SPREAD_BLOCKS + anchor,
                middle.z - SPREAD_BLOCKS};
    double reach = (anchor ? working_blocks : striking_blocks) + 1e-6;
    double overhang = anchor ? 0 : 0.5; /* a crystal is two blocks wide and high */
    double x_gaps[SEARCH_SIDE];
    for (int i = 0; i < SEARCH_SIDE; i++)
        x_gaps[i] = gap_squared(eye.x, min.x + i, overhang);
    int most_clicks = clicks_in_pack(m, anchor);
    int count = 0;
    for (int y = min.y; y < min.y + SEARCH_LAYERS; y++) {
        double in_layer = reach * reach - gap_squared(eye.y - 3 * overhang, y, overhang);
        for (int z = min.z; z < min.z + SEARCH_SIDE; z++) {
            double in_row = in_layer - gap_squared(eye.z, z, overhang);
            uint16_t spare[2][SEARCH_SIDE];
            const uint16_t *row = terrain_row(land, (cell){min.x, y, z}, SEARCH_SIDE, spare[0]);
            const uint16_t *over =
                anchor ? row : terrain_row(land, (cell){min.x, y + 1, z}, SEARCH_SIDE, spare[1]);
#pragma GCC unroll 5
            for (int i = 0; i < SEARCH_SIDE; i++) {
                int clicks = clicks_for(land, &land->kinds[row[i]], anchor);
                bool has_room = anchor || land->kinds[over[i]].state == AIR;
                list->all[count].where = (spot){{min.x + i, y, z}, anchor};
                list->all[count].clicks = clicks;
                count += has_room & (clicks <= most_clicks) & (x_gaps[i] <= in_row);
            }
        }
    }
    list->count = count;
}

/* A crystal's base hides the legs of anyone who stands lower than its top. */
static inline double rough_impact(spot where, vec3 feet)
{
    const double range_blocks = where.anchor ? 10 : 12;
    vec3 centre = blast_centre_of(where);
    double hidden = where.anchor ? 0 : clamp((centre.y - feet.y) / 1.6, 0, 1);
    double impact = greater(1 - vec3_distance(centre, feet) / range_blocks, 0) * (1 - hidden);
    return impact * impact * impact * range_blocks;
}

/* By the rule of thumb. */
static void rate_spots(const thought *t, vec3 feet, candidates *list)
{
    vec3 own = t->seen.self->body.position;
    bool may_be_armed = t->world->around->crystal_count > 0;
    for (candidate *c = list->all; c < list->all + list->count; c++) {
        if (may_be_armed && !c->where.anchor && c->clicks == CLICKS_TO_ARM &&
            crystal_on(t->world, c->where.at))
            c->clicks = 0;
        double net = rough_impact(c->where, feet) - own_share_weight * rough_impact(c->where, own);
        c->promise = net * (1 - click_discount * c->clicks);
    }
}

/* Of equals, the first. NULL when none is left that promises anything. */
static const candidate *take_most_promising(candidates *list)
{
    double highest = 0;
    int best = -1;
    for (int i = 0; i < list->count; i++) {
        best = list->all[i].promise > highest ? i : best;
        highest = greater(list->all[i].promise, highest);
    }
    if (best < 0)
        return NULL;
    list->all[best].promise = 0;
    return &list->all[best];
}

static bool is_vacant(const thought *t, box space, vec3 feet)
{
    const observation *o = &t->seen;
    return !boxes_overlap(space, body_box(&o->self->body)) &&
           !boxes_overlap(space, body_box_at(feet, POSTURE_STANDING)) &&
           !boxes_overlap(space, o->foe_box);
}

static bool has_support(const terrain *land, cell at)
{
    const block_kind *beside[FACE_COUNT];
    terrain_beside(land, at, beside);
    int parts = 0;
    for (block_face face = 0; face < FACE_COUNT; face++)
        parts += beside[face]->shape.count;
    return parts > 0;
}

/* Within reach of a swing. */
static bool has_room_for_crystal(const thought *t, cell base, vec3 feet)
{
    box space = cell_box(cell_beside(base, FACE_UP));
    space.max.y++;
    box target = box_grown(space, (vec3){0.5, 0, 0.5});
    return is_vacant(t, space, feet) && box_distance(target, t->seen.eye) <= striking_blocks;
}

/* At a glance, without looking for a point to click. */
static bool looks_possible(const thought *t, candidate c, vec3 feet)
{
    cell at = c.where.at;
    if (c.clicks == CLICKS_TO_BUILD &&
        !(is_vacant(t, cell_box(at), feet) && has_support(t->seen.terrain, at)))
        return false;
    return (c.where.anchor || has_room_for_crystal(t, at, feet)) &&
           box_distance(cell_box(at), t->seen.eye) <= working_blocks;
}

static bool can_work(const thought *t, candidate c)
{
    const terrain *land = t->seen.terrain;
    vec3 point;
    if (c.clicks == CLICKS_TO_BUILD)
        return !why_not_block(t->world, c.where.at, &land->kinds[OBSIDIAN_KIND]) &&
               find_placing_point(t, c.where.at, false, &point);
    return (c.clicks == 0 && !c.where.anchor) || find_clicking_point(t, c.where.at, &point);
}

static void judge(const mind *m, const thought *t, candidates *list, vec3 feet, candidate *best)
{
    const crystal_memory *memory = &m->style.crystal;
    rate_spots(t, feet, list);
    int shortlisted = 0;
    int judged = 0;
    while (shortlisted < SHORTLIST && judged < MOST_JUDGED) {
        const candidate *next = take_most_promising(list);
        if (!next)
            return;
        candidate c = *next;
        if (!looks_possible(t, c, feet))
            continue;
        shortlisted++;
        bool is_shunned = memory->shunned_left > 0 && cells_match(memory->shunned.at, c.where.at);
        if (is_shunned || !can_work(t, c))
            continue;
        judged++;
        toll cost = toll_of(m, t, c.where, feet);
        c.promise = (cost.foe - own_share_weight * (cost.own + cost.allies)) *
                    (1 - click_discount * c.clicks);
        if (c.promise > best->promise && is_worthwhile(m, t, cost))
            *best = c;
    }
}

bool find_spot(const mind *m, const thought *t, vec3 feet, bool crystals_only, spot *best)
{
    if (!is_bearable(m, t, (toll){0}))
        return false;
    candidate found = {0};
    candidates list;
    list_spots(m, t, false, feet, &list);
    judge(m, t, &list, feet, &found);
    if (m->settings.crystal.anchor && !crystals_only) {
        list_spots(m, t, true, feet, &list);
        judge(m, t, &list, feet, &found);
    }
    *best = found.where;
    return found.promise > 0;
}
