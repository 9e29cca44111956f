#include "bots/styles/crystal/spots.h"

#include "bots/handling.h"
#include "core/integers.h"
#include "realtime/building.h"
#include "realtime/entities.h"
#include "realtime/explosion.h"

/* Exposure is costly, so spots are ranked by a rule of thumb, and only the first few are worked
 * out. A person does much the same. */
enum { SPREAD_BLOCKS = 2, SHORTLIST = 5, MOST_JUDGED = 2 };

static const double own_share_weight = 0.8;
static const double working_blocks = BLOCK_REACH_BLOCKS - 0.3;
static const double striking_blocks = REACH_BLOCKS - 0.2;

/* Of a blast's worth, for each click that is still to be made before it. */
static const double click_discount = 0.12;

/* As a share of a swing of its weapon. Less than all of one, since the blast needs no reach. */
static const double least_worth = 0.6;

toll toll_of(const thought *t, spot where, vec3 feet)
{
    const observation *o = &t->seen;
    blast_effect (*foresee)(const world *, cell, const fighter *, vec3) =
        where.anchor ? foresee_anchor : foresee_crystal;
    toll cost = {.foe = foresee(t->world, where.at, o->gear, feet).damage};
    const world_state *state = t->world->state;
    for (const fighter *f = state->fighters; f < state->fighters + state->seats_used; f++)
        if (is_alive(f) && f->team == o->self->team)
            *(f == o->self ? &cost.own : &cost.allies) +=
                foresee(t->world, where.at, f, f->body.position).damage;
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
    int clicks; /* before the one that sets it off */
    double promise;
} candidate;

typedef struct shortlist {
    int count;
    candidate best_first[SHORTLIST];
} shortlist;

static void offer(shortlist *list, candidate next)
{
    int rank = list->count < SHORTLIST ? list->count++ : SHORTLIST;
    for (; rank > 0 && list->best_first[rank - 1].promise < next.promise; rank--)
        if (rank < SHORTLIST)
            list->best_first[rank] = list->best_first[rank - 1];
    if (rank < SHORTLIST)
        list->best_first[rank] = next;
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
    for (block_face face = 0; face < FACE_COUNT; face++)
        if (terrain_in(land, cell_beside(at, face))->shape.count > 0)
            return true;
    return false;
}

static bool can_fill(const thought *t, cell at, vec3 feet)
{
    const terrain *land = t->seen.terrain;
    return is_replaceable(terrain_in(land, at)) && is_vacant(t, cell_box(at), feet) &&
           has_support(land, at);
}

/* On a base that is not buried. Or -1 if no crystal can go there, within reach of a swing. */
static int clicks_for_crystal(const mind *m, const thought *t, cell base, vec3 feet)
{
    const terrain *land = t->seen.terrain;
    cell above = cell_beside(base, FACE_UP);
    box space = cell_box(above);
    space.max.y++;
    box target = box_grown(space, (vec3){0.5, 0, 0.5});
    if (!carries(m, ROLE_CRYSTAL) || !is_vacant(t, space, feet) ||
        box_distance(target, body_eye(&t->seen.self->body)) > striking_blocks)
        return -1;
    bool is_laid = terrain_in(land, base)->traits->holds_crystal;
    if (!is_laid && !(carries(m, ROLE_OBSIDIAN) && can_fill(t, base, feet)))
        return -1;
    return is_laid ? crystal_on(t->world, base) == NULL : 2;
}

static int clicks_for_anchor(const mind *m, const thought *t, cell at, vec3 feet)
{
    const terrain *land = t->seen.terrain;
    int charges = anchor_charges(land, terrain_in(land, at));
    if (charges > 0)
        return 0;
    if (!carries(m, ROLE_GLOWSTONE))
        return -1;
    if (charges == 0)
        return 1;
    return carries(m, ROLE_ANCHOR) && can_fill(t, at, feet) ? 2 : -1;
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

/* One look-up, which rules out about half of all spots. */
static inline bool is_buried(const terrain *land, spot where)
{
    if (!where.anchor)
        return terrain_in(land, cell_beside(where.at, FACE_UP))->state != AIR;
    const block_kind *block = terrain_in(land, where.at);
    return !is_replaceable(block) && anchor_charges(land, block) < 0;
}

/* The cheap tests come first. Its own share is never negative, so can only lower a spot's worth.
 * Forced inline, which makes a version for each kind of spot. */
__attribute__((always_inline)) static inline void consider(const mind *m, const thought *t,
                                                           shortlist *list, spot where, vec3 feet)
{
    const body *b = &t->seen.self->body;
    if (is_buried(t->seen.terrain, where))
        return;
    double to_beat = list->count < SHORTLIST ? 0 : list->best_first[SHORTLIST - 1].promise;
    double gross = rough_impact(where, feet);
    if (gross <= to_beat)
        return;
    double net = gross - own_share_weight * rough_impact(where, b->position);
    if (net <= to_beat || box_distance(cell_box(where.at), body_eye(b)) > working_blocks)
        return;
    int clicks = (where.anchor ? clicks_for_anchor : clicks_for_crystal)(m, t, where.at, feet);
    if (clicks >= 0)
        offer(list, (candidate){where, clicks, net * (1 - click_discount * clicks)});
}

static bool can_work(const thought *t, candidate c)
{
    const terrain *land = t->seen.terrain;
    vec3 point;
    if (c.clicks == 2)
        return !why_not_block(t->world, c.where.at, &land->kinds[OBSIDIAN_KIND]) &&
               find_placing_point(t, c.where.at, false, &point);
    return (c.clicks == 0 && !c.where.anchor) || find_clicking_point(t, c.where.at, &point);
}

static void judge(const mind *m, const thought *t, const shortlist *list, vec3 feet,
                  candidate *best)
{
    for (int i = 0, judged = 0; i < list->count && judged < MOST_JUDGED; i++) {
        candidate c = list->best_first[i];
        const crystal_memory *memory = &m->style.crystal;
        bool is_shunned = memory->shunned_left > 0 && cells_match(memory->shunned.at, c.where.at);
        if (is_shunned || !can_work(t, c))
            continue;
        judged++;
        toll cost = toll_of(t, c.where, feet);
        c.promise = (cost.foe - own_share_weight * (cost.own + cost.allies)) *
                    (1 - click_discount * c.clicks);
        if (c.promise > best->promise && is_worthwhile(m, t, cost))
            *best = c;
    }
}

/* From the eye to a cell's side along one axis, squared. */
static double gap_squared(double eye, int at, double overhang)
{
    double gap = greater(fabs(at + 0.5 - eye) - 0.5 - overhang, 0);
    return gap * gap;
}

/* Rows and cells that are plainly out of reach are left out, which is most of them for a crystal.
 */
__attribute__((always_inline)) static inline void
list_spots(const mind *m, const thought *t, shortlist *list, bool anchor, vec3 feet)
{
    vec3 eye = body_eye(&t->seen.self->body);
    cell middle = cell_at(vec3_add(feet, (vec3){.y = 0.3}));
    double reach = (anchor ? working_blocks : striking_blocks) + 1e-6;
    double overhang = anchor ? 0 : 0.5; /* a crystal is two blocks wide and high */
    for (int y = middle.y - SPREAD_BLOCKS + anchor; y <= middle.y + anchor; y++) {
        double in_layer = reach * reach - gap_squared(eye.y - 3 * overhang, y, overhang);
        for (int z = middle.z - SPREAD_BLOCKS; z <= middle.z + SPREAD_BLOCKS; z++) {
            double in_row = in_layer - gap_squared(eye.z, z, overhang);
            if (in_row < 0)
                continue;
            double half_row = sqrt(in_row) + overhang;
            int last = least(middle.x + SPREAD_BLOCKS, floor_to_int(eye.x + half_row));
            for (int x = most(middle.x - SPREAD_BLOCKS, floor_to_int(eye.x - half_row)); x <= last;
                 x++)
                consider(m, t, list, (spot){{x, y, z}, anchor}, feet);
        }
    }
}

bool find_spot(const mind *m, const thought *t, vec3 feet, bool crystals_only, spot *best)
{
    if (!is_bearable(m, t, (toll){0}))
        return false;
    shortlist crystals = {0};
    shortlist anchors = {0};
    list_spots(m, t, &crystals, false, feet);
    if (m->settings.crystal.anchor && !crystals_only)
        list_spots(m, t, &anchors, true, feet);
    candidate found = {0};
    judge(m, t, &crystals, feet, &found);
    judge(m, t, &anchors, feet, &found);
    *best = found.where;
    return found.promise > 0;
}
