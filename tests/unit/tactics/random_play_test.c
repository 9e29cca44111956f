/* What must hold throughout random legal play. FRAY_SOAK=100 makes each run 100 times as long. */
#include "random_battle.h"
#include "sortie.h"

#include "tactics/board.h"
#include "tactics/preview.h"

#include <string.h>

enum { MAX_ACTIONS = 60 };

/* Called before each action. It may draw from the dealer, and must leave the battle as it was. */
typedef void inspection(dealer *d, battle *b, action next);

static void play_randomly(int battles, inspection *inspect)
{
    static heard_battle heard;
    static battle_state start;
    dealer d = {.content = SORTIE(.dodges = true)->b.content};
    for (uint64_t seed = 0; seed < (uint64_t)battles * dealer_soak(); seed++) {
        d.dice = random_stream_of(seed, 1);
        dealer_battle(&d, NONE, &start);
        heard_begin(&heard, d.content, &start, seed);
        for (int i = 0; i < MAX_ACTIONS && heard.state.outcome == BATTLE_ON; i++) {
            action next = dealer_action(&d, &heard.b);
            inspect(&d, &heard.b, next);
            heard_play(&heard, next, seed);
        }
    }
}

/* Criterion's own assertions are too slow to pass a million times. */
#define HOLDS(condition) ((condition) ? (void)0 : fail_on(#condition))

static void fail_on(const char *condition)
{
    cr_assert_fail("%s", condition);
}

static void check_footing(dealer *d, battle *b, action next)
{
    (void)d, (void)next;
    FOR_EACH_UNIT(u, b)
        HOLDS(!unit_lives(u) || set_is_empty(set_minus(unit_tiles(u), board_footing(b, u))));
}

Test(tactics_random_play, no_two_units_and_no_unit_and_obstacle_or_pit_ever_share_a_tile)
{
    play_randomly(1500, check_footing);
}

static void try_anything(dealer *d, battle *b, action next)
{
    (void)next;
    action wild = {.verb = (uint8_t)dealer_below(d, VERB_END)};
    wild.actor = (uint8_t)(dealer_below(d, 4) ? HERO : dealer_below(d, b->state->unit_count));
    wild.slot = (int8_t)(dealer_below(d, 2) ? dealer_below(d, 6) : dealer_below(d, 64) - 4);
    wild.at.x = (int8_t)(dealer_below(d, 12) - 1);
    wild.at.y = (int8_t)(dealer_below(d, 12) - 1);
    uint64_t hash = battle_hash(b->state);
    bool refused = action_refusal(b, wild) != NULL;
    if (refused)
        HOLDS(!action_play(b, wild) && battle_hash(b->state) == hash);
    if (wild.actor == HERO && wild.verb != VERB_EQUIP && !refused && !unit_on(b, wild.at)) {
        tile_set targets = action_targets(b, wild.verb, wild.slot);
        HOLDS(set_has(&targets, wild.at));
    }
}

Test(tactics_random_play, a_refused_action_changes_nothing_and_an_allowed_one_is_among_the_targets)
{
    play_randomly(200, try_anything);
}

static bool dealt_as_shown(const event_log *log, const int shown[MAX_UNITS])
{
    int dealt[MAX_UNITS] = {0};
    for (const fray_event *e = log->events; e < log->events + log->count; e++)
        if (e->type == FRAY_EVENT_DAMAGE)
            dealt[e->target] += (int)e->damage.amount;
    return memcmp(dealt, shown, sizeof dealt) == 0;
}

static void compare_with_preview(dealer *d, battle *b, action next)
{
    (void)d;
    static preview shown;
    static heard_battle real;
    uint64_t hash = battle_hash(b->state);
    action_preview(b, next, &shown);
    HOLDS(!shown.refusal && battle_hash(b->state) == hash);
    real.b = battle_fork(b, &real.state);
    real.log = (event_log){.events = real.events, .capacity = STEP_EVENT_CAPACITY};
    real.b.log = &real.log;
    action_apply(&real.b, next);
    /* A preview sets a fuse off at once, and cannot know where a slime's halves will land or whom a
     * confused hero will pick. */
    if (real.state.charge_count > b->state->charge_count ||
        real.state.summonses > b->state->summonses || unit_is(hero_of(b), STAT_CONFUSED) ||
        shown.chance_count > 1)
        return;
    HOLDS(dealt_as_shown(&real.log, shown.damage) ||
          (shown.chance_count == 1 && dealt_as_shown(&real.log, shown.chances[0].damage)));
    bool rolled = real.state.dice.state != b->state->dice.state;
    for (int slot = 0; !rolled && slot < real.state.unit_count; slot++)
        HOLDS(real.state.units[slot].health == shown.after.units[slot].health &&
              same_tile(real.state.units[slot].at, shown.after.units[slot].at));
}

Test(tactics_random_play, a_preview_agrees_with_what_then_happens_and_draws_no_roll)
{
    play_randomly(200, compare_with_preview);
}

static void compare_with_other_dice(dealer *d, battle *b, action next)
{
    static preview first;
    static preview second;
    static battle_state scratch;
    battle other = battle_fork(b, &scratch);
    scratch.dice.state = random_bits(&d->dice);
    action_preview(b, next, &first);
    action_preview(&other, next, &second);
    HOLDS(battle_hash(&first.after) == battle_hash(&second.after) &&
          first.touched == second.touched);
}

Test(tactics_random_play, a_preview_gives_away_nothing_of_the_rolls_to_come)
{
    play_randomly(60, compare_with_other_dice);
}

static void derive_again(dealer *d, battle *b, action next)
{
    (void)d;
    static battle_state kept_state;
    static battle_state derived_state;
    battle kept = battle_fork(b, &kept_state);
    battle derived = battle_fork(b, &derived_state);
    battle_derive(&derived);
    FOR_EACH_UNIT(u, b)
        HOLDS(memcmp(&u->stats, &derived_state.units[u->slot].stats, sizeof u->stats) == 0);
    action_play(&kept, next);
    action_play(&derived, next);
    HOLDS(battle_hash(&kept_state) == battle_hash(&derived_state));
}

Test(tactics_random_play, what_is_derived_can_always_be_worked_out_again_as_a_save_needs)
{
    play_randomly(200, derive_again);
}

/* ---- Whole matches ---- */

static const char melee[] =
    "rules: tactics\n"
    "arena: {rows: ['..;;.~...', '.#..&~...', '.....~.#.', '.O.......', '.........', "
    "'.........']}\n"
    "content: {creatures: {sexton: {health: 50, family: boss, stats: {attack: 4, speed: 2},\n"
    "  moves: [graves]}}, moves: {graves: {shape: scatter, radius: 2, count: 4, range: 9,\n"
    "  windup: marked, cooldown: 1, abilities: {place: {tile: grave, turns: 2, area: marked}}}}}\n"
    "script: [hero use tnt 3 2, hero end, hero attack spider, hero end, wait 6]\n"
    "fighters:\n"
    "- {name: hero, at: [0, 2], health: 300, hand: diamond_sword, offhand: shield, inventory: "
    "[tnt]}\n"
    "- {name: rex, kind: wolf, team: hero, bot: EASY, at: [0, 1], health: 60}\n"
    "- {name: spider, kind: spider, bot: EASY, at: [3, 3], health: 60}\n"
    "- {name: witch, kind: witch, bot: EASY, at: [8, 0]}\n"
    "- {name: sexton, kind: sexton, bot: EASY, at: [8, 5]}\n";

static uint64_t hash_at_end(fray_match *match)
{
    while (fray_match_step(match))
        continue;
    return fray_match_hash(match);
}

Test(tactics_determinism, a_clone_from_any_step_and_a_reset_replay_exactly)
{
    fray_match *match = sortie_of(melee)->match;
    uint64_t end = hash_at_end(match);
    fray_match_reset(match, 2);
    cr_expect_neq(hash_at_end(match), end);
    fray_match_reset(match, 1);
    do {
        fray_match *clone = fray_match_clone(match, NULL);
        cr_expect_eq(hash_at_end(clone), end);
        fray_match_free(clone);
    } while (fray_match_step(match));
}

/* A change to the rules or to these creatures may change it. A compiler or a platform may not. */
Test(tactics_determinism, a_known_match_ends_on_its_pinned_hash)
{
    uint64_t hash = hash_at_end(sortie_of(melee)->match);
    cr_expect_eq(hash, UINT64_C(0xc9525fa11f8a22c7), "the hash is 0x%llx",
                 (unsigned long long)hash);
}
