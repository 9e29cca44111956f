#include "tactics/hero/gambits.h"

#include "tactics/board.h"
#include "tactics/hero/footwork.h"
#include "tactics/hero/habits.h"
#include "tactics/use.h"

static void add(candidates *list, gambit opening, worth score)
{
    if (list->count < MAX_CANDIDATES && score > WORTHLESS)
        list->all[list->count++] = (candidate){opening, score};
}

static void add_glanced(const council *c, candidates *list, errand task)
{
    add(list, (gambit){task, c->o->rooted}, playout_glance(c->o, c->s, c->picks, &task));
}

void candidates_sort(candidates *list, int from)
{
    for (int i = from + 1; i < list->count; i++) {
        candidate next = list->all[i];
        int k = i;
        for (; k > from && list->all[k - 1].score < next.score; k--)
            list->all[k] = list->all[k - 1];
        list->all[k] = next;
    }
}

static void keep_best(candidates *list, int from, int count)
{
    candidates_sort(list, from);
    list->count = least(list->count, from + count);
}

/* Whether a shove could send it into something, so that the side that it comes from matters. */
static bool is_near_a_drop(const battle *b, const unit *u)
{
    const tile_set *with = b->state->board.with;
    return !unit_is_boss(u) &&
           sets_meet(set_of_square(u->at, 3), set_or(with[TILE_PIT], with[TILE_HARMFUL]));
}

/* ---- Blows ---- */

static void add_blow(const council *c, const reach *walk, const arm *weapon, const unit *target,
                     candidates *list)
{
    const battle *b = c->o->b;
    tile_set places = set_and(arm_places(b, weapon, target), walk->stops);
    int first = list->count;
    tile from;
    if (!nearest_place_in_sight(b, walk, places, target, &from))
        return;
    add_glanced(c, list, errand_to_attack(from, weapon, target));
    set_put(&places, from, false);
    if (note_is(weapon->note, FOR_SHOVING) && is_near_a_drop(b, target))
        while (set_take(&places, &from))
            add_glanced(c, list, errand_to_attack(from, weapon, target));
    keep_best(list, first, 1);
    if (list->count == first)
        return;
    /* Ranked by what each AP gains. A stun gains the blow that the target would have struck. */
    worth *score = &list->all[first].score;
    *score -= scales_weigh(c->s, b);
    if (note_is(weapon->note, FOR_STUNNING) && !unit_is(target, STAT_STUNNED))
        *score += (worth)target->stats.of[STAT_ATTACK] * landing_percent(b, target);
    *score /= weapon->ap;
}

static void add_smashes(const council *c, const reach *walk, candidates *list)
{
    const battle *b = c->o->b;
    const board *ground = &b->state->board;
    tile_set rest =
        set_minus(set_and(ground->with[TILE_FRAGILE], ground->lively), ground->occupied);
    int first = list->count;
    for (tile at; set_take(&rest, &at);) {
        tile_set places = set_minus(set_and(set_of_square(at, 1), walk->stops), set_of_tile(at));
        if (terrain_at(b, at)->behaviour.triggers && !set_is_empty(places))
            add_glanced(c, list,
                        (errand){tile_nearest_in(places, hero_of(b)->at),
                                 (int8_t)slot_wielded(b),
                                 {VERB_ATTACK, HERO, NONE, at}});
    }
    keep_best(list, first, 2);
}

void gambits_of_blows(const council *c, candidates *list)
{
    const outlook *o = c->o;
    arsenal all;
    reach walk;
    slot_set shovers = o->kit->with[FOR_SHOVING] & o->kit->with[FOR_FIGHTING];
    arsenal_gather(o, o->kit->arms | shovers, &all);
    reach_flood(o->b, hero_of(o->b), moves_to_spend(o), AVOID_HAZARDS, &walk);
    int first = list->count;
    FOR_EACH_ENEMY(target, o->b)
        for (const arm *weapon = all.arms; weapon < all.arms + all.count; weapon++)
            if (weapon->ap <= hero_ap_left(o->b))
                add_blow(c, &walk, weapon, target, list);
    keep_best(list, first, o->tuning->blows);
    add_smashes(c, &walk, list);
}

/* ---- Walks ---- */

void gambits_of_walks(const council *c, candidates *list)
{
    const battle *b = c->o->b;
    reach walk;
    reach_flood(b, hero_of(b), moves_to_spend(c->o), ACCEPT_HAZARDS, &walk);
    tile_set places = set_minus(walk.stops, board_hazards(b, hero_of(b)));
    tile_set safe = set_minus(places, tiles_doomed(b));
    places = set_is_empty(safe) ? places : safe;
    /* A fast hero has too many to try, and they differ little, so it tries a sample. */
    int wanted = c->o->tuning->places;
    int left = set_count(places);
    random_stream picks = c->picks;
    for (tile at; set_take(&places, &at); left--) {
        if (random_below(&picks, left) >= wanted || same_tile(at, hero_of(b)->at))
            continue;
        add(list, (gambit){errand_here(b, VERB_MOVE, NONE, at), .rooted = true}, 0);
        wanted--;
    }
}

/* ---- Items ---- */

static void add_uses(const council *c, int slot, tile_set targets, candidates *list)
{
    for (tile at; set_take(&targets, &at);)
        if (!use_check(c->o->b, slot, at))
            add_glanced(c, list, errand_here(c->o->b, VERB_USE, slot, at));
}

static void add_throws(const council *c, int slot, candidates *list)
{
    const battle *b = c->o->b;
    int range = item_in_slot(b, slot)->range;
    reach walk;
    reach_flood(b, hero_of(b), moves_to_spend(c->o), AVOID_HAZARDS, &walk);
    FOR_EACH_ENEMY(u, b) {
        errand task = errand_here(b, VERB_USE, slot, u->at);
        tile_set places = set_and(set_spread(unit_tiles(u), range), walk.stops);
        if (nearest_place_in_sight(b, &walk, places, u, &task.from))
            add_glanced(c, list, task);
        if (!note_is(&c->o->kit->notes[slot], FOR_SHOVING) || !is_near_a_drop(b, u))
            continue;
        /* One place for each way that it can be pushed. */
        for (uint32_t tried = 0; set_take(&places, &task.from);) {
            tile way = direction_of(task.from, unit_tile_nearest(u, task.from));
            uint32_t flag = FLAG(3 * way.y + way.x + 4);
            if (!(tried & flag) && has_sight_of(b, task.from, u)) {
                add_glanced(c, list, task);
                tried |= flag;
            }
        }
    }
}

/* On the hero, on each enemy, and just in front of the nearest on either side. */
static tile_set likely_tiles(const battle *b, const item_note *note)
{
    const unit *hero = hero_of(b);
    tile front = unit_tile_nearest(nearest_enemy(b), hero->at);
    tile_set tiles = set_of_tile(tile_plus(hero->at, direction_of(hero->at, front)));
    if (note_is(note, FOR_FORTIFYING))
        return set_or(set_of_tile(hero->at),
                      board_has(b, hero->at, TILE_BARE) ? (tile_set){{0}} : tiles);
    if (note_is(note, FOR_DIGGING) || note_is(note, FOR_FISHING) || note_is(note, FOR_SUMMONING))
        return set_of_square(hero->at, 1);
    tiles = set_or(tiles, set_of_tile(tile_plus(front, direction_of(front, hero->at))));
    FOR_EACH_ENEMY(u, b)
        set_put(&tiles, unit_tile_nearest(u, hero->at), true);
    return tiles;
}

/* To the enemy, or as far from it as can be. */
static void add_leaps(const council *c, int slot, candidates *list)
{
    const battle *b = c->o->b;
    tile_set allowed = set_minus(action_targets(b, VERB_USE, slot), tiles_doomed(b));
    tile enemy = nearest_enemy(b)->at;
    tile away = direction_of(enemy, hero_of(b)->at);
    tile far = tile_at(enemy.x + away.x * BOARD_SIDE, enemy.y + away.y * BOARD_SIDE);
    if (!set_is_empty(allowed))
        add_uses(c, slot,
                 set_or(set_of_tile(tile_nearest_in(allowed, enemy)),
                        set_of_tile(tile_nearest_in(allowed, far))),
                 list);
}

static void add_item(const council *c, int slot, candidates *list)
{
    const battle *b = c->o->b;
    const item_note *note = &c->o->kit->notes[slot];
    item_target target = item_in_slot(b, slot)->target;
    bool splash = b->state->hero.slots[slot].splash;
    int first = list->count;
    tile at = hero_of(b)->at;
    if (note_is(note, FOR_LEAPING)) {
        add_leaps(c, slot, list);
    } else if (splash || target == TARGET_SELF) {
        if (!splash || !note_is(note, FOR_HURTING) || habits_best_splash(b, slot, &at) > 0)
            add_uses(c, slot, set_of_tile(at), list);
    } else if (target == TARGET_ENEMY) {
        add_throws(c, slot, list);
    } else {
        tile_set tiles = likely_tiles(b, note);
        if (note_is(note, FOR_BLASTING) && habits_best_splash(b, slot, &at) > 0)
            set_put(&tiles, at, true);
        add_uses(c, slot, tiles, list);
    }
    keep_best(list, first, note_is(note, FOR_BLASTING) ? 3 : 2);
}

void gambits_of_items(const council *c, slot_set slots, candidates *list)
{
    const outlook *o = c->o;
    int meal = habits_best_meal(o);
    reach walk;
    errand task;
    reach_flood(o->b, hero_of(o->b), moves_to_spend(o), AVOID_HAZARDS, &walk);
    if (habits_tame(o, &walk, &task))
        add_glanced(c, list, task);
    slot_set savers = slots & o->kit->with[FOR_SURVIVING];
    int saver = NONE;
    if (!item_in_slot(o->b, SLOT_OFFHAND)->saves_life && kit_take(o->kit, o->b, &savers, &saver))
        add_glanced(c, list, errand_here(o->b, VERB_EQUIP, saver, hero_of(o->b)->at));
    slots &= o->kit->with[FOR_USING];
    for (int slot; kit_take(o->kit, o->b, &slots, &slot);) {
        bool is_spare_meal = is_plain_food(&o->kit->notes[slot]) && slot != meal;
        if (!is_spare_meal && item_in_slot(o->b, slot)->ap <= hero_ap_left(o->b))
            add_item(c, slot, list);
    }
}
