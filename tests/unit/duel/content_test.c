/* The built-in content, and what is said of content that is wrong. */
#include "duel/spar.h"

#include "core/state.h"

static const duel_content *built_in(void)
{
    return &duel_setup_of(spar_load("fighters: [{name: a}, {name: b}]")->match)->content;
}

Test(duel_content, has_12_weapons_and_15_pieces_of_armour_at_least)
{
    const duel_catalogue *catalogue = &built_in()->catalogue;
    int weapons = 0;
    int pieces = 0;
    for (size_t i = 0; i < catalogue->count; i++) {
        weapons += catalogue->items[i].kind == DUEL_WEAPON && !catalogue->items[i].natural;
        pieces += catalogue->items[i].kind == DUEL_ARMOR;
    }
    cr_assert(weapons >= 12 && pieces >= 15);
}

Test(duel_content, swords_and_daggers_are_balanced_and_maces_axes_and_hammers_weighted)
{
    static const char *const names[] = {"sword", "dagger", "mace", "battle_axe", "war_hammer"};
    const duel_content *content = built_in();
    for (int i = 0; i < 5; i++)
        cr_assert_eq(duel_item_of(content, duel_item_named(&content->catalogue, names[i]))->balance,
                     i < 2 ? DUEL_BALANCED : DUEL_WEIGHTED);
}

Test(duel_content, a_slash_is_every_weapons_weakest_attack)
{
    const duel_catalogue *catalogue = &built_in()->catalogue;
    for (const duel_item *w = catalogue->items; w < catalogue->items + catalogue->count; w++)
        for (int attack = DUEL_STAB; attack < DUEL_ATTACKS; attack++)
            cr_assert(w->damage[attack] == 0 || w->damage[attack] >= w->damage[DUEL_SLASH], "%s",
                      w->name);
}

Test(duel_content, a_parts_cell_may_be_spelt_as_in_a_command)
{
    spar *s = spar_script_in("bodies: {blob: {parts: {eye: {cell: Top centre, share: 99}}}}", "",
                             "body: blob", "ann chop high");
    cr_assert_eq(spar_hit(s, 0).amount, 20);
}

static uint64_t hash_of_a_fight(const char *content, const char *gear)
{
    spar *s = spar_load("content: {%s}\nfighters: [{name: a, %s}, {name: b}]\nscript: [a wait]",
                        content, gear);
    return fray_match_hash(spar_run(s, 1)->match);
}

/* A saved fight is checked against it. */
Test(duel_content, the_hash_goes_by_names_and_not_by_places_in_the_content)
{
    static const char gear[] = "body: x, hand: p, armor: [helm], inventory: [q, potion]";
#define TWIG "{damage: {chop: 1}}"
#define BLOB "{grips: true, parts: {head: {cell: mid, share: 9}}, limbs: {right: {parts: [head]}}}"
    static const char one[] = "weapons: {p: " TWIG ", q: " TWIG "}, bodies: {x: " BLOB "}";
    static const char other[] =
        "weapons: {r: " TWIG ", q: " TWIG ", p: " TWIG "}, bodies: {y: " BLOB ", x: " BLOB "}";
    uint64_t hash = hash_of_a_fight(one, gear);
    cr_assert_eq(hash_of_a_fight(other, gear), hash);
    cr_assert_neq(hash_of_a_fight(one, "body: x, hand: q, armor: [helm], inventory: [p, potion]"),
                  hash);
    cr_assert_neq(hash_of_a_fight(one, "body: x, hand: p, inventory: [q, potion]"), hash);
}

/* A digest of many fights. Figures for wounds, the debt clock and the ladder have their own tests.
 */
static uint64_t digest_with(const char *content)
{
    spar *s =
        spar_load("content: {%s}\ntime-limit: 900\nfighters:\n"
                  "- {name: a, team: us, kind: knight, offhand: buckler, bot: hard, health: 200,\n"
                  "   inventory: [potion], skills: {large-balanced: 9}}\n"
                  "- {name: b, team: us, kind: archer, bot: hard, at: [-14, 0, 0]}\n"
                  "- {name: c, team: them, kind: giant, bot: hard, health: 60, at: [25, 0, 0]}\n"
                  "- {name: d, team: them, kind: bandit, bot: hard, at: [9, 0, 0]}",
                  content);
    uint64_t digest = 0;
    for (uint64_t seed = 0; seed < 60; seed++)
        digest = hash_word(digest, fray_match_hash(spar_run(s, seed)->match));
    return digest;
}

Test(duel_content, the_figures_of_the_tuning_and_of_a_difficulty_each_change_some_fight)
{
    static const char *const changes[] = {
        "tuning: {distances: {sword: 7}}",
        "tuning: {attack-time: {chop: 50}}",
        "tuning: {strength-damage: {balanced: 0}}",
        "tuning: {strength-damage: {weighted: 0}}",
        "tuning: {strength-damage: {bow: 0}}",
        "tuning: {carry-per-strength: 99}",
        "tuning: {large-size: 30}",
        "tuning: {one-handed-time: 100}",
        "tuning: {attack-stamina: 9}",
        "tuning: {stamina-per-weight: 5}",
        "tuning: {item-stamina: 9}",
        "tuning: {grip-stamina: 9}",
        "tuning: {step: {ticks: 9}}",
        "tuning: {dodge: {stamina: 1}}",
        "tuning: {block: {ticks: 9}}",
        "tuning: {climb: {ticks: 2}}",
        "tuning: {shake: {ticks: 2}}",
        "tuning: {rest: {stamina: 9}}",
        "tuning: {skill-power: 50}",
        "tuning: {skill-speed: 0}",
        "difficulties: {hard: {defend: 5}}",
        "difficulties: {hard: {timing: 5}}",
        "difficulties: {hard: {aim: 5}}",
        "difficulties: {hard: {spacing: 5}}",
        "difficulties: {hard: {patience: 100}}",
        "difficulties: {hard: {rest-below: 80}}",
        "difficulties: {hard: {hesitation: 20}}",
        "difficulties: {hard: {climbs: false}}",
    };
    uint64_t plain = digest_with("");
    cr_assert_eq(digest_with(""), plain);
    for (size_t i = 0; i < sizeof changes / sizeof *changes; i++)
        cr_expect_neq(digest_with(changes[i]), plain, "%s", changes[i]);
}

Test(duel_content, a_mistake_is_reported_with_its_place_and_the_nearest_name)
{
    static const char *const cases[][3] = {
        {"hand: swrod", "", "did you mean 'sword'"},
        {"kind: goblim", "", "did you mean 'goblin'"},
        {"body: humna", "", "did you mean 'human'"},
        {"bot: hrad", "", "did you mean 'hard'"},
        {"stats: {strenght: 3}", "", "did you mean 'strength'"},
        {"armor: [helm, leather_cap]", "", "both need the outer layer"},
        {"armor: [sword]", "", "is not armour"},
        {"hand: potion", "", "cannot be held"},
        {"kind: rat, hand: sword", "", "no hand free"},
        {"health: 9, max-health: 5", "", "above max-health"},
        {"hand: {item: sword, count: 2}", "", "only one can be held"},
        {"armor: [{item: helm, count: 2}]", "", "only one can be held or worn"},
        {"alive: false, bot: hard", "", "cannot have a bot"},
        {"", "weapons: {sword: {draw: 3}}", "'draw' would do nothing"},
        {"", "armor: {buckler: {covers: [head]}}", "'covers' would do nothing"},
        {"", "armor: {buckler: {layer: inner}}", "'layer' would do nothing"},
        {"", "bodies: {blob: {parts: {eye: {cell: hgih, share: 5}}}}", "did you mean 'high'"},
        {"", "armor: {hat: {covers: [haed], defense: 1}}", "did you mean 'head'"},
        {"", "armor: {sword: {covers: [head], defense: 1}}", "already an item"},
        {"", "weapons: {twig: {damage: {}}}", "needs some damage"},
        {"", "weapons: {swrod: {weight: 1}}", "did you mean 'sword'"},
        {"", "tuning: {distances: {sword: 1}}", "must be further"},
        {"", "bodies: {blob: {parts: {}}}", "from 1 to 16 parts"},
        {"", "ladder: {rat: {prizes: [[]]}}", "at least one item"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        ASSERT_HAS(spar_fault("fighters: [{name: a, %s}, {name: b}]\ncontent: {%s}", cases[i][0],
                              cases[i][1]),
                   cases[i][2]);
    ASSERT_HAS(spar_fault("fighters: [{name: a}]"), "two teams");
    ASSERT_HAS(spar_fault("fighters: [{name: a}]\nscript: [wait 9000000, wait 9000000]"), "in all");
}
