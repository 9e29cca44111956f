/* No content that loads may crash, overflow or hang the rules. */
#include "random_battle.h"
#include "sortie.h"

#include <stdio.h>
#include <string.h>

enum { NEW_ENTRIES = 4, MAX_ACTIONS = 30, BATTLES = 6 };

typedef struct author {
    dealer *d;
    FILE *yaml;
} author;

static const char *any_of(author *a, const char *const *names)
{
    int count = 0;
    while (names[count])
        count++;
    return names[dealer_below(a->d, count)];
}

#define ANY_OF(a, ...) any_of(a, (const char *const[]){__VA_ARGS__, NULL})

static bool sometimes(author *a)
{
    return dealer_below(a->d, 4) == 0;
}

static const char *any_value(author *a, const char *key)
{
    static const struct {
        const char *keys;
        const char *values[7];
    } choices[] = {
        {" amount percent collision ", {"0", "1", "3", "100", "10000"}},
        {" threshold ", {"0", "50", "100"}},
        {" distance radius ", {"0", "1", "2", "16"}},
        {" level max-level ", {"1", "2", "20"}},
        {" turns max-turns ", {"1", "2", "99"}},
        {" by-distance to-owner ", {"[1, 2, 3]", "[10000, 0, 10000]"}},
        {" fire ", {"true", "false"}},
        {" effect against ", {"new_0", "new_1", "new_2", "new_3", "stun", "confusion"}},
        {" tile ", {"new_0", "new_1", "new_2", "obstacle", "void", "deep_water"}},
        {" creature item ", {"new_0", "new_1", "new_2", "new_3"}},
        {" loot ", {"fishing", "horns"}},
    };
    FOR_EACH_ROW(row, choices)
        if (strstr(row->keys, sortie_text(" %s ", key)))
            return any_of(a, row->values);
    return any_of(a, strcmp(key, "onto") == 0 ? tile_trait_names : family_names);
}

static const ability_kind *any_kind(author *a, bool has_blows)
{
    /* The last list is of those that change a blow. */
    const ability_kind *const lists[] = {damage_kinds, status_kinds, motion_kinds,
                                         ground_kinds, reward_kinds, modifier_kinds};
    const ability_kind *list = lists[dealer_below(a->d, has_blows ? 6 : 5)];
    int count = 0;
    while (list[count].name)
        count++;
    return &list[dealer_below(a->d, count)];
}

static void write_ability(author *a, uint32_t triggers)
{
    const uint32_t of_power = FLAG(ON_AIM) | FLAG(ON_MULTIPLY);
    const ability_kind *kind = any_kind(a, triggers & of_power);
    triggers &= FLAG(kind->usual_trigger) & of_power ? of_power : ~of_power;
    fprintf(a->yaml, "{does: %s, on: [%s", kind->name, trigger_names[__builtin_ctz(triggers)]);
    for (trigger when = __builtin_ctz(triggers) + 1; when < TRIGGER_COUNT; when++)
        if ((triggers & FLAG(when)) && dealer_below(a->d, 2))
            fprintf(a->yaml, ", %s", trigger_names[when]);
    fputs("]", a->yaml);
    for (int i = 0; i < MAX_KIND_KEYS && kind->keys[i]; i++)
        if (strcmp(kind->keys[i], "radius") != 0 || i == 0)
            fprintf(a->yaml, ", %s: %s", kind->keys[i], any_value(a, kind->keys[i]));
    if (kind->each || kind->takes_area) {
        fprintf(a->yaml, ", area: %s", any_of(a, area_names));
        fprintf(a->yaml, ", radius: %s", ANY_OF(a, "0", "1", "2", "32"));
        fprintf(a->yaml, ", side: %s", ANY_OF(a, "foes", "friends", "everyone"));
        fputs(ANY_OF(a, "", "", ", count: 2", ", count: 256", ", others: true"), a->yaml);
    }
    fputs(ANY_OF(a, "}", "}", "}", ", chance: 50}", ", once: new_0}", ", with-previous: true}"),
          a->yaml);
}

static void write_abilities(author *a, trigger first, trigger last)
{
    uint32_t triggers = 2 * FLAG(last) - FLAG(first);
    fputs("abilities: {", a->yaml);
    for (int i = dealer_below(a->d, MAX_PERK_ABILITIES); i >= 0; i--) {
        fprintf(a->yaml, "a%d: ", i);
        write_ability(a, first == ON_HIT ? triggers | FLAG(ON_EXPIRE) : triggers);
        fputs(", ", a->yaml);
    }
    fputs("}},\n", a->yaml);
}

static void write_perk(author *a)
{
    fputs("stats: {", a->yaml);
    for (stat_id stat = 0; stat < STAT_COUNT; stat++)
        if (dealer_below(a->d, stat <= STAT_RANGE ? 3 : 12) == 0)
            fprintf(a->yaml, "%s: %s, ", stat_names[stat],
                    ANY_OF(a, "1", "3", "3", "-1", "10000", "-10000"));
    fputs("}, ", a->yaml);
    write_abilities(a, ON_AIM, ON_ROUND);
}

static void write_effect(author *a, int index)
{
    (void)index;
    fprintf(a->yaml, "harmful: true, %s, ",
            ANY_OF(a, "turns: 1", "turns: 99", "fades: true", "permanent: true"));
    write_perk(a);
}

static void write_tile(author *a, int index)
{
    fprintf(a->yaml, "glyph: '%d', traits: [%s", index, any_of(a, tile_trait_names));
    fprintf(a->yaml, ", %s], ", any_of(a, tile_trait_names));
    write_abilities(a, ON_ROUND, ON_EXPIRE);
}

static void write_enchantment(author *a, int index)
{
    (void)index;
    fputs("classes: [weapon, sword, helmet, boots, shield], max-level: 1, ", a->yaml);
    write_perk(a);
}

static void write_item(author *a, int index)
{
    if (index == 0)
        fprintf(a->yaml, "class: weapon, type: water, attack: 10000, ap: 1, range: 32, %s, ",
                ANY_OF(a, "reach: rook", "reach: melee", "ammo: new_0", "ammo: new_2"));
    if (index == 1)
        fputs(ANY_OF(a, "class: shield, durability: 1, ", "class: boots, set: turtle, "), a->yaml);
    if (index < 2) {
        write_perk(a);
        return;
    }
    fprintf(a->yaml, "class: %s, ",
            ANY_OF(a, "food", "potion", "utility", "utility, saves-life: true"));
    fprintf(a->yaml, "target: %s, ", ANY_OF(a, "self", "enemy", "tile", "spot"));
    write_abilities(a, ON_HIT, ON_SETTLE);
}

static void write_move(author *a, int index)
{
    (void)index;
    fprintf(a->yaml, "range: 32, count: 256, shape: %s, ", any_of(a, move_shape_names));
    fprintf(a->yaml, "windup: %s, ", ANY_OF(a, "none", "charged", "marked"));
    fprintf(a->yaml, "approach: %s, ", ANY_OF(a, "none", "dash", "leap", "teleport"));
    fprintf(a->yaml, "radius: %s, ", ANY_OF(a, "0", "1", "16"));
    fprintf(a->yaml, "attack-percent: %s, ", ANY_OF(a, "0", "100", "10000"));
    fputs(sometimes(a) ? "hits: 10, hurts-friends: true, " : "", a->yaml);
    write_abilities(a, ON_AIM, ON_SETTLE);
}

static void write_creature(author *a, int index)
{
    fprintf(a->yaml, "health: %s, size: %d, moves: [new_%d], ", ANY_OF(a, "1", "30", "1000000"),
            1 + index % 2, index);
    fprintf(a->yaml, "family: %s, ", any_of(a, family_names));
    fprintf(a->yaml, "stance: %s, ", any_of(a, stance_names));
    write_perk(a);
}

/* The caller frees it. */
static char *wild_scenario(dealer *d)
{
    static const struct {
        const char *name;
        void (*write)(author *a, int index);
    } tables[] = {
        {"effects", write_effect}, {"tiles", write_tile}, {"enchantments", write_enchantment},
        {"items", write_item},     {"moves", write_move}, {"creatures", write_creature}};
    char *text = NULL;
    size_t length = 0;
    author a = {d, open_memstream(&text, &length)};
    fputs("{rules: tactics, script: [], fighters: [{name: hero}], content: {\n", a.yaml);
    FOR_EACH_ROW(table, tables) {
        fprintf(a.yaml, "%s: {\n", table->name);
        for (int i = 0; i < NEW_ENTRIES; i++) {
            fprintf(a.yaml, "new_%d: {", i);
            table->write(&a, i);
        }
        fputs("},\n", a.yaml);
    }
    fputs("}}", a.yaml);
    fclose(a.yaml);
    return text;
}

static void play_in(dealer *d, uint64_t seed)
{
    static heard_battle heard;
    static battle_state start;
    dealer_battle(d, NONE, &start);
    /* Most would otherwise be over at the first blow. */
    if (dealer_below(d, 2))
        start.units[HERO].health = start.units[HERO].base_max_health = MAX_HEALTH;
    heard_begin(&heard, d->content, &start, seed);
    for (int i = 0; i < MAX_ACTIONS && heard.state.outcome == BATTLE_ON; i++)
        heard_play(&heard, dealer_action(d, &heard.b), seed);
}

Test(tactics_wild_content, any_ability_on_any_trigger_with_any_figures_keeps_the_invariants)
{
    for (uint64_t seed = 0; seed < (uint64_t)24 * dealer_soak(); seed++) {
        dealer d = {.dice = random_stream_of(seed, 2), .newest = NEW_ENTRIES};
        char *yaml = wild_scenario(&d);
        fray_error error;
        fray_scenario *scenario = sortie_compile(yaml, &error);
        cr_assert_not_null(scenario, "line %d: %s\n%s", error.line, error.message, yaml);
        free(yaml);
        d.content = tactics_setup_of(scenario)->content;
        for (int i = 0; i < BATTLES; i++)
            play_in(&d, seed);
        fray_scenario_free(scenario);
    }
}

Test(tactics_wild_content, two_abilities_that_set_each_other_off_stop_at_a_depth_of_8)
{
    sortie *s =
        SORTIE(.foe = "kind: echo",
               .content =
                   "creatures: {echo: {health: 9, abilities: {wound: {amount: 1, on: hurt}}}}");
    sortie_play(s, "attack foe");
    EXPECT(s, "foe lost = 9");
}

Test(tactics_wild_content, a_weapon_that_refunds_its_cost_does_not_make_a_turn_endless)
{
    sortie *s =
        SORTIE(.hero = "hand: stick", .content = "items: {stick: {abilities: {refund: 1}}}");
    for (int i = 0; i < 3 + 20; i++)
        sortie_play(s, "attack foe");
    EXPECT_REFUSAL(s, "attack foe", "not enough AP");
}

Test(tactics_wild_content, summoning_stops_when_the_32_places_are_taken)
{
    sortie *s =
        SORTIE(.foe = "kind: swarm",
               .content = "creatures: {swarm: {health: 1, abilities: {summon: {creature: swarm, "
                          "count: 256, area: board, on: start}}}}");
    EXPECT(s, "units = 32");
}

Test(tactics_wild_content, one_summoned_at_the_start_has_its_own_start_once)
{
    sortie *s = SORTIE(
            .foe = "kind: caller",
            .content =
                "creatures: {caller: {health: 1, abilities: {summon: {creature: imp, on: start}}}, "
                "imp: {health: 9, abilities: {wound: {amount: 1, on: start}}}}");
    EXPECT(s, "imp#1 health = 8");
}

Test(tactics_wild_content, an_enchantment_on_both_weapon_and_armour_fires_once)
{
    sortie *s = SORTIE(.hero = "hand: {item: stick, enchantments: {zeal: 1}}, "
                               "armor: [{item: iron_boots, enchantments: {zeal: 1}}]",
                       .content = "enchantments: {zeal: {classes: [weapon, boots], max-level: 1, "
                                  "abilities: {bonus: 5}}}");
    sortie_play(s, "attack foe");
    EXPECT(s, "foe lost = 7");
}

Test(tactics_wild_content, a_swimmer_whose_potion_runs_out_treads_water_and_can_only_leave)
{
    sortie *s = SORTIE(.hero = "effects: {water_breathing: {turns: 1}}",
                       .tiles = "deep_water 3 4; deep_water 3 3",
                       .content = "effects: {water_breathing: {stats: {swims: true}}}");
    sortie_play(s, "move 3 4; end");
    EXPECT_REFUSAL(s, "move 3 3", "that tile is blocked");
    sortie_play(s, "move 3 5");
}

Test(tactics_wild_content, a_tile_that_opens_a_pit_ahead_ends_the_walk)
{
    sortie *s =
        SORTIE(.tiles = "trap 3 4; web 3 2",
               .content = "tiles: {trap: {glyph: t, abilities: {place: {tile: void, on: enter, "
                          "onto: sticky, area: board}}}}");
    sortie_play(s, "move 3 2");
    EXPECT(s, "hero at = 3 4; tile 3 2 = void");
}
