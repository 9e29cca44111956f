#include "hero_trial.h"

#include "tactics/board.h"
#include "tactics/creatures/blows.h"

/* ---- Battles drawn at random ---- */

typedef struct text {
    char letters[3000];
    int length;
} text;

__attribute__((format(printf, 2, 3))) static void append(text *to, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    to->length +=
        vsnprintf(to->letters + to->length, sizeof to->letters - to->length, format, arguments);
    va_end(arguments);
    cr_assert_lt(to->length, (int)sizeof to->letters);
}

/* Any items and any creatures of the content, on rough ground. */
static trial *random_trial(const tactics_content *content, uint64_t seed)
{
    random_stream dice = random_stream_of(seed, 0);
    text yaml = {0};
    append(&yaml, "arena: %s\nfighters:\n", seed % 2 ? "ford" : "forge");
    append(&yaml, "- {name: hero, hand: iron_sword, stats: {ap: %d, armor-class: 10}, inventory: [",
           3 + (int)(seed % 4));
    for (int i = 0; i < 24; i++)
        append(&yaml, "%s, ",
               content->items.items[1 + random_below(&dice, (int)content->items.count - 1)].name);
    append(&yaml, "splash_poison_potion, {item: arrow, count: 8}]}\n");
    for (int i = 0; i < 5; i++) {
        const creature_type *type =
            &content->creatures.items[random_below(&dice, (int)content->creatures.count)];
        append(&yaml, "- {name: enemy%d, kind: %s, health: %d, stats: {attack: 6}}\n", i,
               type->name, 30 + 8 * (int)(seed % 4));
    }
    return trial_of("%s", yaml.letters);
}

#define ANY_BATTLE "fighters: [{name: hero}, {name: zombie, kind: zombie}]"

/* trial_act checks each action. */
Test(hero, each_difficulty_plays_legally_to_an_end_and_clearly_beats_the_one_below)
{
    enum { SCENARIOS = 30, BATTLES = 2 };
    trial *any = trial_of(ANY_BATTLE);
    int health[DIFFICULTY_COUNT] = {0};
    for (uint64_t seed = 1; seed <= SCENARIOS; seed++) {
        trial *t = random_trial(any->b.content, seed);
        for (int level = 0; level < DIFFICULTY_COUNT; level++) {
            trial_play(t, difficulty_names[level], BATTLES);
            cr_expect_eq(t->draws, 0, "%s stalled in scenario %d", difficulty_names[level],
                         (int)seed);
            health[level] += t->health;
        }
        trial_free(t);
    }
    /* By a point of health a battle, with a defeat counted as none. */
    for (int level = 1; level < DIFFICULTY_COUNT; level++)
        cr_expect_gt(health[level], health[level - 1] + SCENARIOS * BATTLES,
                     "%s kept %d against %d", difficulty_names[level], health[level],
                     health[level - 1]);
    trial_free(any);
}

/* ---- What it may not know ---- */

static bool same_action(action a, action b)
{
    return a.verb == b.verb && a.slot == b.slot && same_tile(a.at, b.at);
}

Test(hero, decides_the_same_whatever_the_dice_hold)
{
    trial *any = trial_of(ANY_BATTLE);
    battle_state *other = malloc(sizeof *other);
    int decisions = 0;
    int differences = 0;
    for (uint64_t seed = 1; seed <= 8; seed++) {
        trial *t = random_trial(any->b.content, seed);
        trial_begin(t, difficulty_names[seed % 2 ? 3 : seed / 2 % 3], seed);
        for (; t->state.outcome == BATTLE_ON && t->state.round < 8; trial_act(t), decisions++) {
            battle twin = battle_fork(&t->b, other);
            other->dice = random_stream_of(seed, (uint64_t)decisions + 7);
            hero_mind one = t->mind;
            hero_mind two = t->mind;
            action with_real_dice = hero_decide(&t->b, t->tuning, &one);
            differences += !same_action(with_real_dice, hero_decide(&twin, t->tuning, &two));
        }
        trial_free(t);
    }
    cr_expect_gt(decisions, 100);
    cr_expect_eq(differences, 0);
    free(other);
    trial_free(any);
}

#define MEADOW                                                                                     \
    "arena: {rows: ['.......;;;', '.......;;;', '..........', '..........', '..........', "        \
    "'.......;;;', '.......;;;']}\n"
#define HIDER(at)                                                                                  \
    MEADOW "fighters: [{name: hero, at: [0, 3], hand: iron_sword, inventory: [crossbow, tnt, "     \
           "splash_harming_potion]}, {name: hider, kind: dummy, stats: {speed: 0}, at: " at "}]"

Test(hero, decides_the_same_wherever_a_concealed_enemy_stands_and_finds_it_in_the_end)
{
    trial *north = trial_of(HIDER("[9, 0]"));
    trial *south = trial_of(HIDER("[9, 6]"));
    for (int level = 0; level < DIFFICULTY_COUNT; level++) {
        trial_begin(north, difficulty_names[level], 1);
        trial_begin(south, difficulty_names[level], 1);
        while (!hero_sees(&north->b, &north->state.units[1]) &&
               !hero_sees(&south->b, &south->state.units[1])) {
            trial_act(north);
            trial_act(south);
            cr_assert(same_tile(hero_of(&north->b)->at, hero_of(&south->b)->at));
            cr_assert_arr_eq(north->uses, south->uses, sizeof north->uses);
            cr_assert_lt(north->state.round, TRIAL_ROUNDS);
        }
        trial_play(north, difficulty_names[level], 1);
        trial_play(south, difficulty_names[level], 1);
        cr_expect_eq(north->wins + south->wins, 2, "%s", difficulty_names[level]);
        memset(north->uses, 0, sizeof north->uses);
        memset(south->uses, 0, sizeof south->uses);
    }
    trial_free(north);
    trial_free(south);
}

/* ---- Footwork ---- */

/* An enemy who does nothing but mark the hero's tile and those round it. */
#define MARKER                                                                                     \
    "content: {tactics: {moves: {smite: {shape: burst, radius: 1, range: 16, windup: marked}}, "   \
    "creatures: {marker: {health: 90, stance: hold, moves: [smite], stats: {attack: 3}}}}}\n"

Test(hero, leaves_marked_tiles_at_every_difficulty_but_easy)
{
    trial *t = trial_of(MARKER "fighters: [{name: hero, at: [4, 5], hand: iron_sword}, "
                               "{name: marker, kind: marker, at: [5, 5]}]");
    for (int level = 0; level < DIFFICULTY_COUNT; level++) {
        trial_play(t, difficulty_names[level], 1);
        cr_expect_eq(t->wins, 1);
        cr_expect_eq(t->health == 20, level > 0, "%s kept %d", difficulty_names[level], t->health);
    }
    trial_free(t);
}

static void assert_unharmed_above_easy(const char *enemy)
{
    trial *t = trial_of(
        "fighters: [{name: hero, at: [5, 5], hand: stone_sword}, {name: enemy, %s}]", enemy);
    for (int level = 0; level < DIFFICULTY_COUNT; level++) {
        trial_play(t, difficulty_names[level], 1);
        cr_expect_eq(t->health == 20, level > 0, "%s kept %d", difficulty_names[level], t->health);
    }
    trial_free(t);
}

Test(hero, steps_out_of_a_creepers_blast)
{
    assert_unharmed_above_easy("kind: creeper, at: [6, 5], health: 60, stats: {speed: 5}");
}

Test(hero, kites_a_slower_enemy)
{
    assert_unharmed_above_easy("kind: zombie, at: [6, 5], health: 50");
}

Test(hero, the_look_ahead_smashes_a_grave_before_it_opens)
{
    trial *t = trial_of("fighters: [{name: hero, at: [5, 5], hand: wooden_sword}, "
                        "{name: enemy, kind: dummy, at: [6, 5], health: 60, stats: {speed: 0}}]");
    for (int level = 2; level < DIFFICULTY_COUNT; level++) {
        trial_begin(t, difficulty_names[level], 1);
        board_set(&t->b, tile_at(4, 4),
                  (cell){(uint8_t)TABLE_FIND(t->b.content->terrain, "grave"), .turns = 2});
        while (t->state.outcome == BATTLE_ON && t->state.round < 3)
            trial_play_round(t);
        cr_expect_eq(t->state.summonses, 0, "%s", difficulty_names[level]);
    }
    trial_free(t);
}

Test(hero, the_look_ahead_walks_round_an_enemy_to_push_it_into_a_pit)
{
    trial *t = trial_of("tiles: [{at: [5, 4], tile: void}]\nfighters: [{name: hero, at: [3, 5], "
                        "hand: iron_sword, inventory: [bubble_coral]}, "
                        "{name: enemy, kind: ravager, at: [5, 5], health: 200}]");
    for (int level = 2; level < DIFFICULTY_COUNT; level++) {
        trial_play(t, difficulty_names[level], 1);
        cr_expect(t->wins == 1 && t->rounds == 1, "%s", difficulty_names[level]);
    }
    trial_free(t);
}

/* ---- Coming to an end ---- */

#define STOUT "{name: hero, at: [0, 0], health: 4000, hand: fire_coral"
#define STILL "kind: dummy, stats: {speed: 0}"

Test(hero, finishes_battles_that_invite_a_stalemate)
{
    static const struct {
        const char *name, *yaml;
    } stalemates[] = {
        {"kiters", "fighters: [" STOUT
                   "}, {name: a, kind: breeze}, {name: b, kind: stray}, {name: c, kind: ghast}]"},
        {"a turret", "fighters: [" STOUT "}, {name: a, kind: shulker, at: [11, 11], health: 60}]"},
        {"neutral creatures",
         "fighters: [" STOUT
         "}, {name: a, kind: zombified_piglin, health: 60}, {name: b, kind: goat}]"},
        {"a ford", "arena: {rows: ['..=~..', '..==..', '..==..', '..~~..']}\nfighters: [" STOUT
                   "}, {name: a, at: [5, 0], " STILL "}]"},
        {"a river of lava", "arena: {rows: ['..&&..', '..&&..']}\nfighters: [" STOUT
                            "}, {name: a, at: [5, 0], " STILL "}]"},
        {"a swimmer out of reach",
         "arena: {rows: ['......====', '......====']}\nfighters: [" STOUT
         "}, {name: a, kind: drowned, at: [9, 0], effects: {trident_bearer: 1}}]"},
        {"a wall in the line of fire",
         "arena: {rows: ['.XO.', '.XO.', '..OO', '..OO']}\nfighters: [" STOUT
         ", inventory: [trident]}, {name: a, at: [3, 1], " STILL "}]"},
        {"an invisible enemy",
         "fighters: [" STOUT "}, {name: a, effects: {invisibility: {turns: 99}}, " STILL "}]"},
        {"a summoner", "fighters: [" STOUT "}, {name: a, kind: dune_sexton, health: 300}]"},
        {"two of everything to equip",
         "fighters: [" STOUT ", inventory: [iron_sword, shield, shield, totem, totem, bow, "
         "iron_helmet, turtle_helmet]}, {name: a, kind: husk, health: 60}]"},
        {"free actions",
         "content: {tactics: {items: {sing_goat_horn: {abilities: {refund: 1}}}}}\nfighters: "
         "[" STOUT ", inventory: [sing_goat_horn]}, {name: a, kind: stray, health: 60}]"},
    };
    for (size_t i = 0; i < sizeof stalemates / sizeof *stalemates; i++) {
        trial *t = trial_of("%s", stalemates[i].yaml);
        for (int level = 0; level < DIFFICULTY_COUNT; level++) {
            trial_play(t, difficulty_names[level], 2);
            cr_expect_eq(t->wins, 2, "%s against %s: %d draws", difficulty_names[level],
                         stalemates[i].name, t->draws);
        }
        trial_free(t);
    }
}
