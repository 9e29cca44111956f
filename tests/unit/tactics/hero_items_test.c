#include "hero_trial.h"

enum { BATTLES = 6 };

/* Too fast to run from, and too strong to beat unharmed. */
#define BRUTE "{name: brute, kind: dummy, at: [5, 2], health: 60, stats: {attack: 4, speed: 9}}"
#define GANG                                                                                       \
    "{name: a, kind: dummy, at: [4, 1], health: 36, stats: {attack: 4, speed: 9}}, "               \
    "{name: b, kind: dummy, at: [4, 2], health: 36, stats: {attack: 4, speed: 9}}, "               \
    "{name: c, kind: dummy, at: [4, 3], health: 36, stats: {attack: 4, speed: 9}}"
#define TURRET                                                                                     \
    "{name: turret, kind: dummy, at: [4, 2], health: 8, stats: {attack: 4, speed: 0, range: 6}}"
#define BATTERY                                                                                    \
    TURRET ", {name: other, kind: dummy, at: [4, 3], health: 8, stats: {attack: 4, speed: 0, "     \
           "range: 6}}"
#define OX(attack)                                                                                 \
    "{name: ox, kind: dummy, at: [3, 2], health: 150, stats: {speed: 9, attack: " attack "}}"
#define STATUE "{name: statue, kind: dummy, at: [5, 2], stats: {speed: 0}}"

#define FIELD_OF(row) "{rows: ['" row "', '" row "', '" row "', '" row "', '" row "']}"
#define OPEN FIELD_OF("........")
#define CHASM FIELD_OF("..O.....")

typedef struct need {
    const char *item;
    const char *stack; /* as a scenario writes it */
    const char *arena, *hero, *enemies;
    bool greedy_too;
} need;

#define SOME(item) item, "{item: " item ", count: 4}"
#define ONE(item) item, item

static const need needs[] = {
    /* Weapons of each reach. */
    {ONE("iron_sword"), OPEN, "", BRUTE, true},
    {"bow", "bow, {item: arrow, count: 9}", CHASM, "", TURRET, true},
    {ONE("crossbow"), CHASM, "", TURRET, true},
    {ONE("trident"), CHASM, "", TURRET, true},
    {ONE("iron_axe"), OPEN, "", BRUTE, true},
    {ONE("breeze_rod"), FIELD_OF("......O."), "", BRUTE, true},

    /* Food, feed and potions. */
    {SOME("cooked_beef"), OPEN, "health: 20", BRUTE, true},
    {ONE("golden_apple"), OPEN, "health: 20", BRUTE, true},
    {ONE("bone"), OPEN, "", BRUTE ", {name: wolf, kind: wolf, at: [1, 1], health: 30}", true},
    {ONE("strength_potion"), OPEN, "", BRUTE, true},
    {ONE("resistance_potion"), OPEN, "", GANG, true},
    {"harming_potion", "{item: splash_harming_potion, count: 4}", CHASM, "", BATTERY, true},
    {"poison_potion", "splash_poison_potion", OPEN, "", OX("4"), false},

    /* Horns. */
    {ONE("seek_goat_horn"), OPEN, "stats: {ap: 6}", OX("2"), true},
    {ONE("yearn_goat_horn"), CHASM, "", BATTERY, true},

    /* Throwables. */
    {SOME("anvil"), CHASM, "", TURRET, true},
    {SOME("cobweb"), OPEN, "health: 20", BRUTE, false},
    {SOME("tnt"), CHASM, "", BATTERY, true},
    {ONE("wind_charge"), FIELD_OF("......O."), "", BRUTE, false},
    {ONE("ender_pearl"), CHASM, "", STATUE, true},

    /* Utilities. */
    {ONE("banner"), OPEN, "stats: {armor-class: 12}", OX("5"), false},
    {ONE("campfire"), OPEN, "health: 20", OX("1"), false},
    {ONE("totem_of_undying"), OPEN, "health: 5", BRUTE, true},
    {ONE("milk_bucket"), OPEN, "effects: {wither: {level: 2, turns: 9}}", BRUTE, true},
    {ONE("iron_pickaxe"), FIELD_OF("..##...."), "", STATUE, true},
    {ONE("bell"), OPEN, "stats: {ap: 5}", GANG, true},
    {ONE("iron_golem_spawn_egg"), OPEN, "", OX("2"), true},
    {ONE("lava_bucket"), CHASM, "", TURRET, true},
    {ONE("turtle_helmet"), FIELD_OF("..==...."), "", STATUE, true},
    {ONE("shield"), OPEN, "", BRUTE, true},
};

static trial *trial_of_need(const need *row, const char *inventory)
{
    return trial_of("arena: %s\nfighters: [{name: hero, at: [1, 2], hand: bamboo, "
                    "max-health: 60, inventory: [%s], %s}, %s]",
                    row->arena, inventory, row->hero, row->enemies);
}

/* What is worn shows in the result alone, and so does a totem in the off hand. */
static bool was_used(const trial *t, const char *name)
{
    const item_type *item = &t->b.content->items.items[TABLE_FIND(t->b.content->items, name)];
    return gear_slot_for(item) != NONE || trial_uses(t, name) > 0;
}

static void assert_helps(const need *row, const char *difficulty, int battles)
{
    trial *with = trial_of_need(row, row->stack);
    trial *without = trial_of_need(row, "");
    trial_play(with, difficulty, battles);
    trial_play(without, difficulty, battles);
    cr_expect(was_used(with, row->item), "%s never used %s", difficulty, row->item);
    cr_expect_gt(with->health, without->health, "%s kept %d health with %s, and %d without",
                 difficulty, with->health, row->item, without->health);
    trial_free(with);
    trial_free(without);
}

Test(hero_items, the_look_ahead_ends_healthier_for_each_class_of_item)
{
    for (size_t i = 0; i < sizeof needs / sizeof *needs; i++)
        assert_helps(&needs[i], "expert", BATTLES);
}

Test(hero_items, the_greedy_hero_ends_healthier_for_those_that_need_no_foresight)
{
    for (size_t i = 0; i < sizeof needs / sizeof *needs; i++)
        if (needs[i].greedy_too)
            assert_helps(&needs[i], "easy", 10 * BATTLES);
}

Test(hero_items, fishes_with_ap_that_nothing_else_needs)
{
    trial *t = trial_of("arena: " FIELD_OF(
        "~..............") "\nfighters: [{name: hero, at: [1, 2], "
                           "hand: iron_sword, stats: {speed: 0}, inventory: [fishing_rod]}, "
                           "{name: zombie, kind: zombie, at: [6, 2]}]");
    for (int level = 0; level < DIFFICULTY_COUNT; level++) {
        trial_play(t, difficulty_names[level], 1);
        cr_expect_gt(trial_uses(t, "fishing_rod"), 0, "%s", difficulty_names[level]);
        cr_expect_eq(t->wins, 1);
    }
    trial_free(t);
}

Test(hero_items, a_designers_new_items_are_judged_by_what_they_do)
{
    trial *t =
        trial_of("content: {tactics: {items: {"
                 "pebble: {class: throwable, target: enemy, abilities: {damage: 9}},"
                 "tonic: {class: potion, abilities: {heal: 9}},"
                 "super_healing_elixir: {class: potion, abilities: {wound: 3}}}}}\n"
                 "arena: " CHASM
                 "\nfighters: [{name: hero, at: [1, 2], health: 5, max-health: 20, inventory: "
                 "[super_healing_elixir, tonic, {item: pebble, count: 4}]}, "
                 "{name: turret, kind: dummy, at: [4, 2], health: 36, stats: {attack: 6, speed: 0, "
                 "range: 16}}]");
    for (int level = 0; level < DIFFICULTY_COUNT; level++) {
        trial_play(t, difficulty_names[level], 1);
        cr_expect_eq(t->wins, 1, "%s", difficulty_names[level]);
        cr_expect_eq(trial_uses(t, "tonic"), 1);
        cr_expect_eq(trial_uses(t, "super_healing_elixir"), 0);
    }
    trial_free(t);
}

static int consumables_spent(const char *difficulty, const char *enemy)
{
    static const char *const consumables[] = {
        "golden_apple", "strength_potion", "resistance_potion", "tnt", "anvil", "cobweb"};
    trial *t = trial_of("arena: " OPEN
                        "\nfighters: [{name: hero, at: [1, 2], hand: iron_sword, inventory: "
                        "[golden_apple, strength_potion, resistance_potion, tnt, anvil, cobweb]}, "
                        "{name: enemy, at: [6, 2], %s}]",
                        enemy);
    trial_play(t, difficulty, BATTLES);
    int spent = 0;
    for (size_t i = 0; i < sizeof consumables / sizeof *consumables; i++)
        spent += trial_uses(t, consumables[i]);
    trial_free(t);
    return spent;
}

Test(hero_items, are_saved_in_an_easy_fight_and_spent_on_a_boss)
{
    for (int level = 0; level < DIFFICULTY_COUNT; level++) {
        const char *name = difficulty_names[level];
        cr_expect_eq(consumables_spent(name, "kind: zombie, health: 20"), 0, "%s", name);
        cr_expect_geq(consumables_spent(name, "kind: slag_foreman, health: 200"), BATTLES, "%s",
                      name);
    }
}

Test(hero_items, the_look_ahead_spares_a_weapon_that_wears_when_a_lasting_one_kills_as_well)
{
    trial *t =
        trial_of("fighters: [{name: hero, at: [1, 2], hand: diamond_sword, inventory: [bamboo]}, "
                 "{name: enemy, kind: dummy, at: [2, 2], health: 4}]");
    trial_play(t, "expert", 1);
    cr_expect_eq(trial_uses(t, "bamboo"), 1);
    cr_expect_eq(trial_uses(t, "diamond_sword"), 0);
    trial_free(t);
}
