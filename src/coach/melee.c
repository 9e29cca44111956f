/* Swings, sprint resets and combos. */
#include "coach/watch.h"

#include <string.h>

enum {
    COMBO_HITS = 3,
    COMBO_GAP_TICKS = 40,  /* the longest between two of its hits: a mace charges in 34 */
    GUARD_SEEN_TICKS = 10, /* a slow reaction */
    RESET_LEAST_TICKS = 4, /* after a shield or a meal, before a sprint is expected */
};

/* Further off than this, a swing at the air is a wave, and not a miss. */
static const double earnest_gap_blocks = 6;
static const double close_blocks = 1.5;
static const double critical_factor = 1.5;

/* Estimates, in plain hits at full charge. docs/coach.md gives the reasons. */
static const double miss_cost_hits = 0.5;
static const double blocked_cost_hits = 0.5;
static const double no_reset_cost_hits = 0.3;
static const double close_cost_hits = 0.3;

/* What a swing brought about. */
typedef struct upshot {
    double damage;
    bool is_fresh, is_smash, broke_guard;
} upshot;

static upshot upshot_of(const watch *w, const fray_event *swing)
{
    upshot result = {0};
    for (const fray_event *e = swing; (e = watch_next_effect(w, e));) {
        if (e->source != swing->source || e->target != swing->target)
            continue;
        result.is_smash |= e->type == FRAY_EVENT_SMASH;
        result.broke_guard |= e->type == FRAY_EVENT_GUARD_BREAK;
        if (e->type == FRAY_EVENT_DAMAGE && strcmp(e->damage.cause, "melee") == 0) {
            result.damage = e->damage.amount;
            result.is_fresh = e->damage.fresh;
        }
    }
    return result;
}

static void end_combo(notebook *notes, combo *run, coach_moment_kind kind)
{
    if (run->hits >= COMBO_HITS) {
        run->count++;
        note_moment(notes, kind, (weighed_moment){run->first_tick, run->hits, run->hits});
    }
    run->hits = 0;
}

static void extend_combo(const watch *w, combo *run, coach_moment_kind kind)
{
    if (w->tick - run->last_tick > COMBO_GAP_TICKS)
        end_combo(w->notes, run, kind);
    if (run->hits++ == 0)
        run->first_tick = w->tick;
    run->last_tick = w->tick;
    run->longest = (int)greater(run->longest, run->hits);
}

void melee_close(notebook *notes)
{
    end_combo(notes, &notes->melee.given, MOMENT_COMBO_GIVEN);
    end_combo(notes, &notes->melee.taken, MOMENT_COMBO_TAKEN);
}

/* The game's share of a hit's damage at that charge. */
static double strength_at(double charge)
{
    return 0.2 + 0.8 * charge * charge;
}

/* An axe disables a shield at any charge, and the shield may drop as the axe falls. */
static bool is_aimed_at_shield(const watch *w)
{
    return w->notes->melee.guard_seen_ticks > 0 &&
           type_of(w->world->content, held_stack(w->self))->guard_break_ticks > 0;
}

/* Nor does charge matter to a smash, or where hits are only counted. */
static void judge_charge(const watch *w, const fray_swing_event *swing, upshot result)
{
    if (w->notes->is_harmless || result.is_smash || swing->outcome == FRAY_SWING_BLOCKED ||
        is_aimed_at_shield(w))
        return;
    bool early = swing->kind == FRAY_SWING_WEAK;
    double lost = 1 - strength_at(swing->charge);
    note_chance(w->notes, HABIT_EARLY_SWINGS, early,
                (lapse){100 * swing->charge, .cost_hits = lost});
    if (early)
        note_moment(w->notes, MOMENT_EARLY_SWING,
                    (weighed_moment){w->tick, 100 * swing->charge, lost});
}

/* A sprinting hit ends the sprint, and each later hit shows whether it has come back. One from the
 * air has given it up for a crit. An item in between may have stopped it, or started it by luck. */
static void judge_reset(const watch *w, const fray_swing_event *swing, upshot result)
{
    melee_notes *m = &w->notes->melee;
    bool is_sprinting = swing->kind == FRAY_SWING_SPRINT;
    bool lapsed = !m->has_sprinted && !is_sprinting;
    bool is_aerial = swing->kind == FRAY_SWING_CRITICAL || result.is_smash;
    bool is_telling = lapsed ? w->tick - m->last_busy_tick >= RESET_LEAST_TICKS
                             : m->last_busy_tick < m->last_hit_tick &&
                                   w->tick - m->last_hit_tick <= COMBO_GAP_TICKS;
    if (m->owes_reset && is_telling && !is_aerial) {
        note_chance(w->notes, HABIT_NO_SPRINT_RESET, lapsed,
                    (lapse){.cost_hits = no_reset_cost_hits});
        if (lapsed)
            note_moment(w->notes, MOMENT_NO_SPRINT_RESET, (weighed_moment){w->tick, .weight = 1});
    }
    m->owes_reset = is_sprinting || (m->owes_reset && lapsed);
    m->has_sprinted = false;
    m->last_hit_tick = w->tick;
}

static void note_hit(const watch *w, const fray_swing_event *swing, upshot result)
{
    melee_notes *m = &w->notes->melee;
    bool critical = swing->kind == FRAY_SWING_CRITICAL;
    m->hits++;
    m->crits += critical;
    if (!result.is_smash) {
        m->hit_damage += result.damage;
        m->hit_strength += strength_at(swing->charge) * (critical ? critical_factor : 1);
    }
    if (w->notes->is_harmless)
        note_chance(w->notes, HABIT_CLOSE_HITS, swing->distance_blocks < close_blocks,
                    (lapse){swing->distance_blocks, .cost_hits = close_cost_hits});
    judge_reset(w, swing, result);
    end_combo(w->notes, &m->taken, MOMENT_COMBO_TAKEN);
    extend_combo(w, &m->given, MOMENT_COMBO_GIVEN);
}

static void note_contact(const watch *w, const fray_event *event)
{
    const fray_swing_event *swing = &event->swing;
    upshot result = upshot_of(w, event);
    bool is_wasted = swing->outcome == FRAY_SWING_BLOCKED && !result.broke_guard;
    tally_add(&w->notes->melee.reach, swing->distance_blocks);
    w->notes->melee.guard_breaks += result.broke_guard;
    note_chance(w->notes, HABIT_HITS_SHIELD, is_wasted, (lapse){.cost_hits = blocked_cost_hits});
    if (is_wasted)
        note_moment(w->notes, MOMENT_HIT_SHIELD, (weighed_moment){w->tick, .weight = 1});
    judge_charge(w, swing, result);
    if (result.is_fresh)
        note_hit(w, swing, result);
}

static void note_swing(const watch *w, const fray_event *event)
{
    bool is_miss = event->swing.outcome == FRAY_SWING_MISSED;
    if (is_miss ? watch_gap_blocks(w) > earnest_gap_blocks : !watch_is_opponent(w, event->target))
        return;
    tally_add(&w->notes->melee.charge, 100 * event->swing.charge);
    /* A miss costs what was in the attack bar: nothing in boxing, and little to a spam-clicker. */
    if (!w->notes->is_harmless && event->swing.kind != FRAY_SWING_WEAK)
        note_chance(w->notes, HABIT_MISSES, is_miss, (lapse){.cost_hits = miss_cost_hits});
    if (!is_miss)
        note_contact(w, event);
}

void melee_notice(const watch *w, const fray_event *event)
{
    melee_notes *m = &w->notes->melee;
    if (event->type == FRAY_EVENT_USE && event->source == w->notes->seat)
        m->last_busy_tick = w->tick;
    if (event->type != FRAY_EVENT_SWING)
        return;
    if (event->source == w->notes->seat) {
        note_swing(w, event);
    } else if (event->target == w->notes->seat && watch_is_opponent(w, event->source) &&
               upshot_of(w, event).is_fresh) {
        m->hits_taken++;
        end_combo(w->notes, &m->given, MOMENT_COMBO_GIVEN);
        extend_combo(w, &m->taken, MOMENT_COMBO_TAKEN);
    }
}

void melee_follow(const watch *w)
{
    melee_notes *m = &w->notes->melee;
    m->has_sprinted |= w->self->body.sprinting && w->tick > m->last_hit_tick;
    run_down(&m->guard_seen_ticks);
    for (int seat = 0; seat < w->world->state->seats_used; seat++) {
        const item_type *used = item_in_use(w->world->content, &w->world->state->fighters[seat]);
        if (used && used->kind == ITEM_SHIELD && watch_is_opponent(w, seat))
            m->guard_seen_ticks = GUARD_SEEN_TICKS;
    }
    if (w->self->use.hand != NO_HAND)
        m->last_busy_tick = w->tick;
}
