#include "campaign/duel/snapshot.h"

#include "campaign/state_json.h"
#include "core/text.h"
#include "duel/gear.h"
#include "duel/rules.h"
#include "duel/state_fields.h"
#include "json/building.h"

#include <string.h>

/* Far beyond any real fight, and small enough that the rules' arithmetic cannot overflow. */
enum { MAX_AMOUNT = 100000, MAX_COORDINATE = 100000000 };

typedef struct saved_clock {
    int tick;
    random_stream dice;
} saved_clock;

/* Wounds are kept in place of health, so that a part which a body has since gained is whole. */
typedef struct saved_fighter {
    duel_fighter fighter;
    int wounds[DUEL_MAX_PARTS];
    bool lost[DUEL_MAX_PARTS];
    duel_item_id worn[DUEL_PACK_STACKS];
    duel_mind mind;
} saved_fighter;

typedef struct vocabulary {
    const duel_content *content;
    const duel_body *body;
} vocabulary;

static const char *word_of(const void *context, int table, int value)
{
    static const char *const verb_names[DUEL_VERBS] = {
        NULL,      "attack", "defend", "dodge", "block", "approach", "retreat", "climb",
        "descend", "shake",  "equip",  "use",   "rest",  "wait",     "flee",    "look"};
    const vocabulary *of = context;
    const duel_catalogue *items = &of->content->catalogue;
    size_t index = (size_t)value;
    switch (table) {
    case DUEL_WORDS_ITEM:
        return index != DUEL_NO_ITEM && index < items->count ? items->items[index].name : NULL;
    case DUEL_WORDS_PART:
        return index < of->body->parts.count ? of->body->parts.items[index].name : NULL;
    case DUEL_WORDS_SKILL:
        return index < DUEL_SKILLS ? duel_skill_names[index] : NULL;
    case DUEL_WORDS_VERB:
        return index < DUEL_VERBS ? verb_names[index] : NULL;
    case DUEL_WORDS_ATTACK:
        return index < DUEL_ATTACKS ? duel_attack_names[index] : NULL;
    case DUEL_WORDS_CELL:
        return index < DUEL_CELLS ? duel_cell_names[index] : NULL;
    default:
        return index < DUEL_HANDS ? duel_hand_names[index] : NULL;
    }
}

static const state_field dice_fields[] = {STATE_VALUE(random_stream, state), {0}};

static const state_field clock_fields[] = {
    STATE_VALUE(saved_clock, tick),
    STATE_RECORD(saved_clock, dice, dice_fields),
    {0},
};

/* A bot's repertoire is left out, since it works that out again. */
static const state_field mind_fields[] = {
    STATE_RECORD(duel_mind, dice, dice_fields),
    STATE_VALUE(duel_mind, seen_attacker),
    STATE_VALUE(duel_mind, seen_landing),
    STATE_VALUE(duel_mind, heeds),
    STATE_VALUE(duel_mind, times_well),
    STATE_VALUE(duel_mind, trades_blows),
    STATE_VALUE(duel_mind, hesitated),
    STATE_VALUE(duel_mind, gave_ground),
    {0},
};

static const state_field saved_fields[] = {
    STATE_RECORD(saved_fighter, fighter, duel_saved_fields),
    STATE_BY_WORD(saved_fighter, wounds, DUEL_WORDS_PART, NULL),
    STATE_BY_WORD(saved_fighter, lost, DUEL_WORDS_PART, NULL),
    STATE_WORDS(saved_fighter, worn, DUEL_WORDS_ITEM),
    STATE_RECORD(saved_fighter, mind, mind_fields),
    {0},
};

/* ---- Writing ---- */

static json_t *fighter_json(const fray_match *match, const duel_content *content,
                            const duel_fighter *f)
{
    const vocabulary known = {content, duel_body_of(content, f)};
    saved_fighter saved = {.fighter = *f, .mind = *duel_mind_of(match, f->seat)};
    duel_list_worn(f, saved.worn);
    for (int part = 0; part < (int)known.body->parts.count; part++) {
        saved.wounds[part] = duel_part_max_health(content, f, part) - f->part_health[part];
        saved.lost[part] = f->part_health[part] == 0;
    }
    return json_pack("{ss so}", "name", duel_setup_of(match)->cast.names[f->seat], "state",
                     state_to_json(&(state_lexicon){word_of, &known}, saved_fields, &saved));
}

json_t *duel_snapshot(const fray_match *match)
{
    const duel_world w = duel_world_of(match);
    json_t *fighters = json_array();
    for (int seat = 0; seat < w.count; seat++)
        fighters = array_with(fighters, fighter_json(match, w.content, &w.fighters[seat]));
    const saved_clock now = {w.log->tick, *w.dice};
    return json_pack("{so so}", "clock", state_to_json(NULL, clock_fields, &now), "fighters",
                     fighters);
}

/* ---- Checking ---- */

static bool is_seat_or_none(const duel_world *w, int seat)
{
    return is_between(seat, DUEL_NONE, w->count - 1);
}

static bool has_its_operands(const duel_action *action)
{
    bool aimed = action->cell != DUEL_NONE && action->hand != DUEL_NONE;
    switch (action->verb) {
    case DUEL_ATTACK:
        return aimed && action->attack != DUEL_NONE && action->target != DUEL_NONE;
    case DUEL_BLOCK:
        return aimed;
    case DUEL_DODGE:
        return action->cell != DUEL_NONE;
    case DUEL_REST:
    case DUEL_FLEE:
        return true;
    default:
        return duel_action_name(action) && action->target != DUEL_NONE;
    }
}

static bool is_sound_action(const duel_world *w, const duel_fighter *f)
{
    const duel_action *action = &f->action;
    return is_seat_or_none(w, action->target) && is_between(action->ticks, 0, MAX_AMOUNT) &&
           is_between(action->stamina, -MAX_AMOUNT, MAX_AMOUNT) &&
           is_between(action->lands_at, 0, w->log->tick + MAX_AMOUNT) &&
           (action->verb == DUEL_NO_VERB ||
            (duel_can_act(f) && has_its_operands(action) && action->lands_at >= w->log->tick));
}

static bool is_sound(const duel_world *w, const duel_fighter *f)
{
    const int coordinates[] = {f->at.x, f->at.y, f->at.z};
    for (int axis = 0; axis < 3; axis++)
        if (!is_between(coordinates[axis], -MAX_COORDINATE, MAX_COORDINATE))
            return false;
    for (int skill = 0; skill < DUEL_SKILLS; skill++)
        if (!is_between(f->uses[skill], 0, MAX_MATCH_TICKS))
            return false;
    return f->health >= 0 && f->stamina >= 0 && is_seat_or_none(w, f->mount) &&
           f->mount != f->seat && is_seat_or_none(w, f->last_target) &&
           is_between(f->turn_at, 0, w->log->tick + MAX_AMOUNT) &&
           is_between(f->points, -MAX_AMOUNT, MAX_AMOUNT) && f->stance.dodge != DUEL_NONE &&
           f->stance.block_hand != DUEL_NONE && is_sound_action(w, f);
}

/* The rules count on a pack that has room for all that its owner could put away. */
static bool would_fit_in_pack(const saved_fighter *saved)
{
    const duel_fighter *f = &saved->fighter;
    duel_item_id items[2 * (DUEL_PACK_STACKS + DUEL_HANDS)];
    int count = 0;
    for (int i = 0; i < DUEL_PACK_STACKS; i++) {
        items[count++] = f->pack[i].item;
        items[count++] = saved->worn[i];
    }
    for (int hand = 0; hand < DUEL_HANDS; hand++) {
        items[count++] = f->held[hand];
        items[count++] = f->dropped[hand];
    }
    int kinds = 0;
    for (int i = 0; i < count; i++) {
        int first = 0;
        while (items[first] != items[i])
            first++;
        kinds += first == i && items[i] != DUEL_NO_ITEM;
    }
    return kinds <= DUEL_PACK_STACKS;
}

/* ---- Reading ---- */

/* All that a fight does not change, and zero for the rest. */
static saved_fighter blank_of(const duel_fighter *f, const duel_mind *mind)
{
    saved_fighter blank = {.fighter = {.seat = f->seat,
                                       .team = f->team,
                                       .body = f->body,
                                       .animate = f->animate,
                                       .max_health = f->max_health,
                                       .max_stamina = f->max_stamina,
                                       .refits = f->refits},
                           .mind = {mind->awake, mind->wits, .repertoire = mind->repertoire}};
    memcpy(blank.fighter.stats, f->stats, sizeof f->stats);
    memcpy(blank.fighter.levels, f->levels, sizeof f->levels);
    return blank;
}

static void take_wounds(const duel_content *content, duel_fighter *f, const saved_fighter *saved)
{
    f->health = least(f->health, f->max_health);
    f->stamina = least(f->stamina, f->max_stamina);
    for (int part = 0; part < (int)duel_body_of(content, f)->parts.count; part++) {
        int left = duel_part_max_health(content, f, part) - most(0, saved->wounds[part]);
        f->part_health[part] = saved->lost[part] ? 0 : most(1, left);
        f->crippled |= saved->lost[part] ? duel_only(part) : 0;
    }
}

static void take_gear(const duel_content *content, duel_fighter *f, const saved_fighter *saved)
{
    memset(f->pack, 0, sizeof f->pack);
    for (int i = 0; i < DUEL_PACK_STACKS; i++)
        duel_pack_add(f, saved->fighter.pack[i].item, saved->fighter.pack[i].count);
    for (int i = 0; i < DUEL_PACK_STACKS; i++)
        if (duel_item_of(content, saved->worn[i])->kind == DUEL_ARMOR)
            duel_wear(content, f, saved->worn[i]);
    duel_refit(content, f);
}

static bool restore_fighter(fray_match *match, int seat, const json_t *json, fray_error *error)
{
    const duel_world w = duel_world_of(match);
    duel_fighter *f = &w.fighters[seat];
    const vocabulary known = {w.content, duel_body_of(w.content, f)};
    const char *name = json_string_value(json_object_get(json, "name"));
    if (!name || !names_match(name, duel_setup_of(match)->cast.names[seat]))
        return error_set(error, FRAY_BAD_INPUT, "it is between other fighters");
    saved_fighter saved = blank_of(f, duel_mind_of(match, seat));
    if (!state_from_json(&(state_lexicon){word_of, &known}, saved_fields,
                         json_object_get(json, "state"), &saved, error))
        return false;
    if (!is_sound(&w, &saved.fighter) || !would_fit_in_pack(&saved))
        return error_set(error, FRAY_BAD_INPUT, "one of its fighters is damaged");
    *f = saved.fighter;
    *duel_mind_of(match, seat) = saved.mind;
    take_wounds(w.content, f, &saved);
    take_gear(w.content, f, &saved);
    return true;
}

bool duel_restore(fray_match *match, const json_t *snapshot, fray_error *error)
{
    const duel_world w = duel_world_of(match);
    const json_t *fighters = json_object_get(snapshot, "fighters");
    saved_clock now = {0};
    if (!state_from_json(NULL, clock_fields, json_object_get(snapshot, "clock"), &now, error))
        return false;
    if (!is_between(now.tick, 0, MAX_MATCH_TICKS))
        return error_set(error, FRAY_BAD_INPUT, "its clock is damaged");
    if (json_array_size(fighters) != (size_t)w.count)
        return error_set(error, FRAY_BAD_INPUT, "it is between other fighters");
    match->result.ticks = w.log->tick = now.tick;
    *w.dice = now.dice;
    for (int seat = 0; seat < w.count; seat++)
        if (!restore_fighter(match, seat, json_array_get(fighters, (size_t)seat), error))
            return false;
    duel_reschedule(match);
    return true;
}
