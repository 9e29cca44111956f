/* Enemies and allies. */
#include "sortie.h"

#include "tactics/unit.h"

static const char sturdy[] = "health: 200";

Test(tactics_creatures, each_has_its_figures)
{
    /* The spider's defence is 0 and not 1, so that a mace's splash of 7 takes 7. */
    static const struct {
        const char *name;
        int health, attack, defense, range, speed, size;
    } creatures[] = {
        {"zombie", 6, 2, 0, 1, 1, 1},      {"husk", 10, 3, 1, 1, 2, 1},
        {"drowned", 9, 3, 1, 1, 2, 1},     {"skeleton", 6, 2, 0, 3, 2, 1},
        {"stray", 6, 3, 0, 3, 2, 1},       {"pillager", 8, 3, 0, 3, 2, 1},
        {"vindicator", 9, 4, 1, 1, 3, 1},  {"evoker", 7, 3, 0, 4, 2, 1},
        {"witch", 12, 5, 2, 3, 2, 1},      {"ravager", 30, 6, 2, 1, 3, 1},
        {"creeper", 10, 4, 0, 1, 2, 1},    {"spider", 10, 3, 0, 1, 3, 2},
        {"cave_spider", 8, 3, 0, 1, 2, 1}, {"silverfish", 15, 4, 2, 1, 2, 1},
        {"enderman", 18, 6, 2, 1, 5, 1},   {"zombified_piglin", 10, 4, 1, 1, 2, 1},
        {"piglin", 10, 4, 1, 4, 2, 1},     {"hoglin", 14, 5, 2, 1, 3, 2},
        {"magma_cube", 8, 3, 1, 1, 3, 2},  {"blaze", 14, 6, 0, 4, 2, 1},
        {"ghast", 12, 6, 0, 5, 1, 2},      {"wither_skeleton", 16, 7, 1, 2, 3, 1},
        {"phantom", 10, 5, 0, 1, 4, 1},    {"shulker", 14, 6, 2, 4, 1, 1},
        {"wolf", 8, 3, 0, 1, 3, 1},        {"fox", 7, 3, 0, 1, 3, 1},
        {"cat", 6, 2, 0, 1, 4, 1},         {"iron_golem", 20, 5, 3, 1, 2, 1},
        {"goat", 8, 3, 1, 1, 2, 1},        {"llama", 10, 2, 1, 2, 2, 1},
        {"snow_golem", 5, 2, 0, 3, 2, 1},  {"bee", 4, 2, 0, 1, 4, 1},
    };
    FOR_EACH_ROW(row, creatures) {
        sortie *s = SORTIE_FOR(row->name, .kind = row->name);
        EXPECT(s, "foe health = %d; foe stat attack = %d; foe defense = %d; foe speed = %d",
               row->health, row->attack, row->defense, row->speed);
        cr_expect_eq(sortie_unit(s, "foe")->base.of[STAT_RANGE], row->range, "%s", row->name);
        cr_expect_eq(sortie_unit(s, "foe")->size, row->size, "%s", row->name);
    }
}

Test(tactics_creatures, the_undead_and_the_arthropods_are_of_their_families)
{
    static const char *const undead[] = {
        "zombie",          "husk",    "drowned",         "skeleton", "stray",
        "wither_skeleton", "phantom", "zombified_piglin"};
    static const char *const arthropods[] = {"spider", "cave_spider", "silverfish", "endermite",
                                             "bee"};
    FOR_EACH_ROW(kind, undead)
        cr_expect(sortie_unit(SORTIE(.kind = *kind), "foe")->families & FLAG(FAMILY_UNDEAD), "%s",
                  *kind);
    FOR_EACH_ROW(kind, arthropods)
        cr_expect(sortie_unit(SORTIE(.kind = *kind), "foe")->families & FLAG(FAMILY_ARTHROPOD),
                  "%s", *kind);
}

/* The hero is at [3, 5]. */
typedef struct habit {
    const char *name, *kind, *foe, *commands, *result;
} habit;

static void expect_habit(const habit *row)
{
    sortie *s = SORTIE_FOR(row->name, sturdy, row->foe, row->kind);
    sortie_play(s, "%s", row->commands);
    EXPECT(s, "%s", row->result);
}

Test(tactics_enemies, each_fighter_at_close_quarters_has_its_way)
{
    static const habit habits[] = {
        {"a zombie walks up", "zombie", "at: [6, 5]", "end; end", "foe at = 4 5; hero lost = 2"},
        {"a husk weakens and pushes", "husk", "", "end",
         "hero effect weakness = 1 for 2; hero at = 2 5"},
        {"a husk at half health", "husk", "health: 6, max-health: 10", "attack foe",
         "foe speed = 2"},
        {"a husk under half", "husk", "health: 5, max-health: 10", "attack foe", "foe speed = 3"},
        {"a vindicator dashes", "vindicator", "at: [9, 5]", "end",
         "foe at = 4 5; hero lost = 7; hero at = 1 5"},
        {"but only as a rook", "vindicator", "at: [8, 10]", "end", "hero lost = 0"},
        {"a hurt vindicator", "vindicator", "", "attack foe; end", "hero lost = 6"},
        {"a ravager charges 3", "ravager", "at: [7, 5]", "end",
         "foe attacked charge = 1; hero lost = 6; hero at = 1 5"},
        {"and no more", "ravager", "at: [8, 5]", "end", "hero lost = 0"},
        {"a hoglin charges", "hoglin", "at: [7, 4]", "end",
         "foe at = 4 4; hero lost = 5; hero at = 1 5"},
        {"a cave spider pounces", "cave_spider", "at: [5, 4]", "end",
         "foe attacked pounce = 1; hero lost = 4; hero effect poison = 1 for 2"},
        {"an enderman teleports in", "enderman", "at: [11, 5]", "end",
         "foe attacked ambush = 1; hero lost = 6; foe distance = 1"},
        {"an enderman's frenzy", "enderman", "health: 8, max-health: 18", "attack foe; end",
         "hero lost = 8"},
        {"a wither skeleton rushes", "wither_skeleton", "at: [8, 5]", "end",
         "foe at = 5 5; hero lost = 9; hero effect wither = 1 for 2"},
        {"a magma cube leaves fire", "magma_cube", "at: [9, 5]", "end",
         "foe at = 6 5; tiles fire = 4; foe lost = 0"},
        {"a slime splits", "slime", "health: 1", "attack foe",
         "units = 4; outcome = on; small_slime#2 health = 3"},
        {"a pufferfish's spines", "pufferfish", "", "attack foe; end",
         "hero lost poison = 1; hero effect confusion = 1 for 2"},
        {"a guardian's spikes", "guardian", "", "attack foe", "hero lost = 1"},
        {"a warden's darkness", "warden", "", "end", "hero effect darkness = 1 for 2"},
    };
    FOR_EACH_ROW(row, habits)
        expect_habit(row);
}

Test(tactics_enemies, each_fighter_at_range_has_its_way)
{
    static const habit habits[] = {
        {"a skeleton backs off", "skeleton", "", "end", "foe distance = 3; hero lost shot = 2"},
        {"a skeleton at 3 stays", "skeleton", "at: [6, 5]", "end", "foe at = 6 5; hero lost = 2"},
        {"a stray slows", "stray", "", "end", "foe distance = 3; hero effect slowness = 1 for 2"},
        {"a pillager keeps its distance", "pillager", "", "end", "foe distance = 3; hero lost = 3"},
        {"a piglin keeps further", "piglin", "at: [5, 5]", "end",
         "foe distance = 4; hero lost = 4"},
        {"an evoker summons one vex", "evoker", "at: [5, 5]", "end; end; end",
         "foe distance = 4; units = 3; vex#1 attacked = 2; hero lost shot = 6"},
        {"a witch starts with poison", "witch", "at: [6, 5]", "end",
         "hero effect poison = 1 for 2; hero lost poison = 1"},
        {"a witch cycles", "witch", "at: [6, 5]", "end; end; end; end",
         "foe attacked poison_flask = 2; foe attacked slowing_flask = 1; foe attacked "
         "weakening_flask = 1"},
        {"a blaze charges up", "blaze", "at: [7, 5]", "end", "foe readied = 1; hero lost = 0"},
        {"and fires at half strength", "blaze", "at: [7, 5]", "end; end",
         "hero lost fire_volley = 9; hero effect burning = 1 for 1"},
        {"a ghast flees within 3", "ghast", "at: [6, 5]", "end",
         "foe distance = 4; hero lost shot = 6; hero effect burning = 1 for 1"},
        {"a shulker holds its place", "shulker", "at: [9, 5]", "end",
         "foe at = 9 5; hero lost = 0"},
        {"a shulker slows", "shulker", "at: [7, 5]", "end",
         "hero effect slowness = 1 for 2; hero lost = 6"},
        {"a breeze pushes", "breeze", "at: [6, 5]", "end", "hero at = 1 5"},
        {"an illusioner blinds", "illusioner", "at: [6, 5]", "end",
         "hero effect blindness = 1 for 2"},
        {"a guardian's beam", "guardian", "at: [7, 5]", "end; end",
         "hero effect mining_fatigue = 1 for 2"},
        {"a warden's boom", "warden", "at: [9, 5]", "end; end", "hero lost sonic_boom = 9"},
    };
    FOR_EACH_ROW(row, habits)
        expect_habit(row);
}

Test(tactics_enemies, a_zombie_gains_1_attack_for_each_undead_next_to_it)
{
    sortie *s =
        SORTIE(.kind = "zombie", .others = "a 5 5 kind: husk; b 4 4 kind: stray; living 4 6");
    sortie_play(s, "end");
    EXPECT(s, "hero lost = 4");
}

Test(tactics_enemies, half_of_the_drowned_throw_tridents_to_range_3)
{
    EXPECT_RATE(SORTIE(.kind = "drowned", .foe = "at: [8, 5]"), "end", "hero lost shot = 3", 50);
}

Test(tactics_enemies, a_witch_may_heal_when_it_is_low)
{
    EXPECT_RATE(SORTIE(.kind = "witch", .foe = "health: 5, max-health: 12"), "end",
                "foe health = 9", 50);
    EXPECT_RATE(SORTIE(.kind = "witch", .foe = "health: 6, max-health: 12"), "end",
                "foe health = 6", 100);
}

Test(tactics_enemies, a_creeper_primes_when_adjacent_and_next_turn_blows_up_on_all_sides)
{
    sortie *s = SORTIE(.kind = "creeper", .foe = "at: [6, 5]", .others = "near 5 6; far 6 4");
    sortie_play(s, "end");
    EXPECT(s, "foe readied = 1; hero lost = 0; foe marks = 8");
    sortie_play(s, "end");
    EXPECT(s, "foe died = 1; hero lost = 7; hero at = 1 5; near lost = 7; far lost = 0");
}

Test(tactics_enemies, a_primed_creeper_blows_up_even_if_the_hero_has_left)
{
    sortie *s = SORTIE(.kind = "creeper");
    sortie_play(s, "end; move 2 5; end");
    EXPECT(s, "hero lost = 0; outcome = won");
}

Test(tactics_enemies, a_spider_pounces_or_webs_from_2_or_3_tiles)
{
    sortie *s = SORTIE(.kind = "spider", .foe = "at: [6, 5]");
    EXPECT_RATE(s, "end", "foe attacked long_pounce = 1; hero lost = 3", 50);
    EXPECT_RATE(s, "end", "tiles web = 3; hero lost = 0", 50);
}

Test(tactics_enemies, spiders_magma_cubes_phantoms_and_vexes_cross_obstacles)
{
    static const char *const kinds[] = {"spider", "magma_cube", "phantom", "vex"};
    FOR_EACH_ROW(kind, kinds) {
        sortie *s = sortie_of(sortie_text(
            "{rules: tactics, arena: {rows: ['...X..', '...X..']}, script: [wait 1], fighters: "
            "[{name: hero, at: [0, 0]}, {name: foe, kind: %s, at: [4, 0], bot: EASY}]}",
            *kind));
        sortie_run(s);
        cr_expect_eq(sortie_unit(s, "foe")->at.x, 1, "%s", *kind);
    }
}

Test(tactics_enemies, a_phantom_swoops_in_a_line)
{
    sortie *s = SORTIE(.kind = "phantom", .foe = "at: [9, 5]", .tiles = "obstacle 6 5");
    sortie_play(s, "end");
    EXPECT(s, "foe attacked swoop = 1; foe at = 4 5");
}

Test(tactics_enemies, a_silverfish_seeks_the_side_opposite_its_friends)
{
    sortie *s = SORTIE(.kind = "silverfish", .foe = "at: [3, 4]", .others = "friend 4 5");
    sortie_play(s, "end");
    EXPECT(s, "foe at = 2 5; hero lost = 4");
}

Test(tactics_enemies, an_enderman_blinks_off_when_hit)
{
    EXPECT_RATE(SORTIE(.kind = "enderman"), "attack foe", "foe at = 4 5", 0);
}

Test(tactics_enemies, zombified_piglins_are_calm_until_one_is_hit)
{
    sortie *s =
        SORTIE(.kind = "zombified_piglin", .others = "kin 2 5 kind: zombified_piglin, bot: EASY");
    sortie_play(s, "end");
    EXPECT(s, "hero lost = 0; kin skipped calm = 1");
    sortie_play(s, "attack foe; end");
    EXPECT(s, "hero lost = 8");
}

Test(tactics_enemies, one_goes_for_a_pet_that_provoked_it_only_if_that_is_nearer)
{
    sortie *s = SORTIE(.kind = "dummy", .foe = "at: [6, 5]", .others = "pet 7 5 team: hero");
    sortie_play(s, "pet attack foe; end");
    EXPECT(s, "pet lost = 2");
    s = SORTIE(.kind = "dummy", .others = "pet 5 5 team: hero");
    sortie_play(s, "pet attack foe; end");
    EXPECT(s, "hero lost = 2");
    s = SORTIE(.kind = "dummy", .foe = "at: [6, 5]", .others = "pet 7 5 team: hero");
    sortie_play(s, "end");
    EXPECT(s, "hero lost = 2");
}

/* ---- Allies ---- */

Test(tactics_enemies, one_that_can_get_no_nearer_strikes_the_ally_in_its_way)
{
    sortie *s = SORTIE(.hero = "at: [0, 0]", .foe = "at: [2, 0], bot: EASY",
                       .others = "rex 1 0 team: hero", .tiles = "wall 0 1; wall 1 1; wall 2 1");
    sortie_play(s, "end");
    EXPECT(s, "rex lost = 2; hero lost = 0");
}

Test(tactics_enemies, a_lane_is_marked_only_if_its_target_is_in_it)
{
    sortie *s = SORTIE(.kind = "guardian", .foe = "at: [6, 6], stats: {speed: 0}");
    sortie_play(s, "end");
    EXPECT(s, "foe marks = 0");
    sortie_play(s, "move 3 6; end");
    EXPECT(s, "foe marks = 5");
}

Test(tactics_allies, chasers_take_the_nearest_tanks_the_nearest_to_the_hero_and_a_bee_the_weakest)
{
    static const struct {
        const char *kind, *prey;
    } allies[] = {{"wolf", "near"},      {"fox", "near"}, {"cat", "near"},
                  {"iron_golem", "foe"}, {"goat", "foe"}, {"bee", "weak"}};
    FOR_EACH_ROW(row, allies) {
        sortie *s = SORTIE_FOR(
            row->kind, .others = sortie_text("near 8 5; weak 7 2 health: 50; ally 7 5 kind: "
                                             "%s, team: hero, bot: EASY",
                                             row->kind));
        sortie_play(s, "end");
        cr_expect_gt(sortie_number(s, sortie_text("%s lost", row->prey)), 0, "%s", row->kind);
    }
}

Test(tactics_allies, a_llama_and_a_snow_golem_step_back_to_shoot)
{
    sortie *s = SORTIE(.others = "llama 5 5 kind: llama, team: hero, bot: EASY; "
                                 "golem 4 4 kind: snow_golem, team: hero, bot: EASY");
    sortie_play(s, "end");
    EXPECT(s, "foe lost shot = 4");
    cr_expect_eq(units_steps_apart(sortie_unit(s, "llama"), sortie_unit(s, "foe")), 2);
    cr_expect_eq(units_steps_apart(sortie_unit(s, "golem"), sortie_unit(s, "foe")), 3);
}

Test(tactics_allies, an_allys_defence_stops_5_percent_a_point)
{
    sortie *s = SORTIE(.foe = "stats: {attack: 20}",
                       .others = "golem 5 5 kind: iron_golem, team: hero", .tiles = "banner 5 4");
    sortie_play(s, "foe attack golem");
    EXPECT(s, "golem lost = 15");
}

Test(tactics_allies, feeding_a_wild_animal_tames_it_and_it_fights_at_once)
{
    sortie *s = SORTIE(.hero = "inventory: [bone]", .others = "rex 3 4 kind: wolf, bot: EASY");
    EXPECT_REFUSAL(s, "use bone foe", "only animals can be fed");
    sortie_play(s, "use bone rex; end");
    EXPECT(s, "rex enemy = 0; foe lost = 3; item bone = 0");
}

Test(tactics_allies, taming_the_last_enemy_wins)
{
    sortie *s = SORTIE(.hero = "inventory: [bread]", .kind = "goat");
    sortie_play(s, "use bread foe");
    EXPECT(s, "outcome = won");
}

Test(tactics_allies, the_party_holds_1_and_1_more_for_each_point_of_pet_affinity)
{
    sortie *s =
        SORTIE(.hero =
                   "inventory: [{item: wheat, count: 3}, snow_golem_spawn_egg], affinity: {pet: 1}",
               .others = "a 3 4 kind: cat; b 2 5 kind: cat; c 3 6 kind: cat");
    sortie_play(s, "use wheat a; use wheat b");
    EXPECT_REFUSAL(s, "use wheat c", "the party is full");
    EXPECT_REFUSAL(s, "use snow_golem_spawn_egg 2 4", "the party is full");
}

Test(tactics_allies, an_ally_leaves_a_calm_animal_alone)
{
    sortie *s = SORTIE(.others = "wild 8 5 kind: goat; rex 7 5 kind: wolf, team: hero, bot: EASY");
    sortie_play(s, "end");
    EXPECT(s, "wild lost = 0; foe lost = 3");
}

Test(tactics_allies, the_hero_cannot_attack_an_ally_but_can_feed_it)
{
    sortie *s = SORTIE(.hero = "inventory: [bread]",
                       .others = "rex 3 4 kind: wolf, team: hero, health: 1, max-health: 8");
    EXPECT_REFUSAL(s, "attack rex", "that is no enemy");
    sortie_play(s, "use bread rex");
    EXPECT(s, "rex health = 4");
}
