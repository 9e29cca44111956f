#include "campaign/tactics/journey.h"

#include "campaign/tactics/encounter.h"
#include "tactics/board.h"
#include "tactics/damage.h"
#include "tactics/paths.h"

#include <string.h>

TestSuite(tactics_campaign, .fini = journeys_end);

static int count_units(const campaign *c, bool enemy, uint32_t families)
{
    int count = 0;
    FOR_EACH_UNIT(u, &c->fight.battle)
        count += !unit_is_hero(u) && u->enemy == enemy && (u->families & families) == families;
    return count;
}

static void lose(campaign *c)
{
    unit_perish(&c->fight.battle, hero_of(&c->fight.battle), "test");
    battle_goes_on(&c->fight.battle);
    campaign_retreat(c);
}

Test(tactics_campaign, has_five_biomes_of_five_battles_each_ending_in_its_own_boss)
{
    campaign *c = journey(1);
    uint64_t bosses_met = 0;
    for (int stage = 0; stage < 25; stage++) {
        cr_assert_eq(c->progress.biome, stage / 5);
        cr_assert_eq(c->progress.cycle, 0);
        camp_choose(c, (camp_choice){CAMP_PICK, .index = 0});
        march(c);
        cr_assert_eq(count_units(c, true, FLAG(FAMILY_BOSS)), stage % 5 == 4, "battle %d", stage);
        FOR_EACH_UNIT(u, &c->fight.battle)
            bosses_met |= unit_is_boss(u) ? UINT64_C(1) << (unsigned)u->kind % 64 : 0;
        if (stage % 5 == 4)
            cr_assert_eq(count_units(c, true, 0), 1 + 3, "a boss has three escorts");
        win_by_default(c);
    }
    cr_assert_eq(__builtin_popcountll(bosses_met), 5);
    cr_assert_eq(c->progress.camp.news, NEWS_CAMPAIGN_WON);
    cr_assert(c->progress.cycle == 1 && c->progress.biome == 0 && c->progress.battle == 0);
}

Test(tactics_campaign, boards_start_at_8_by_8_and_12_by_12_late_and_widen_with_each_battle)
{
    campaign *c = journey(1);
    const int cases[][4] = {
        {0, 0, 8, 8}, {0, 1, 9, 8}, {0, 4, 12, 10}, {4, 0, 12, 12}, {4, 4, 16, 14}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        c->progress.biome = cases[i][0];
        c->progress.battle = cases[i][1];
        encounter met = encounter_next(c);
        cr_assert_eq(met.ground.plan.width, cases[i][2]);
        cr_assert_eq(met.ground.plan.height, cases[i][3]);
    }
}

static bool can_walk_to_hero(const battle *b, const unit *u)
{
    tile_set open = places_inside(
        set_minus(board_footing(b, NULL), b->state->board.with[TILE_HARMFUL]), u->size);
    tile_set reached = set_of_tile(u->at);
    for (int step = 0; step < BOARD_TILES; step++)
        reached = set_and(set_spread(reached, 1), open);
    return sets_meet(reached, places_touching(unit_tiles(hero_of(b)), u->size));
}

Test(tactics_campaign, the_hero_starts_mid_edge_with_enemies_over_two_tiles_off_and_none_walled_in)
{
    campaign *c = journey(1);
    for (int run = 0; run < 300; run++) {
        campaign_start(c, run);
        c->progress.biome = run % 5;
        c->progress.battle = run / 5 % 5;
        march(c);
        const battle *b = &c->fight.battle;
        cr_assert(same_tile(hero_of(b)->at, tile_at(0, b->state->board.height / 2)));
        cr_assert_leq(count_units(c, true, 0), 7);
        FOR_EACH_UNIT(u, b) {
            cr_assert(!u->enemy || units_steps_apart(u, hero_of(b)) > 2, "run %d", run);
            cr_assert(can_walk_to_hero(b, u), "run %d", run);
        }
    }
}

Test(tactics_campaign, a_seed_gives_the_same_battle_and_another_seed_or_a_defeat_another)
{
    campaign *c = journey(5);
    uint64_t hashes[4];
    for (int i = 0; i < 4; i++) {
        campaign_start(c, i == 2 ? 6 : 5);
        c->progress.defeats = i == 3;
        march(c);
        c->fight.state.dice.state = 0;
        hashes[i] = battle_hash(&c->fight.state);
    }
    cr_assert(hashes[0] == hashes[1] && hashes[0] != hashes[2] && hashes[0] != hashes[3]);
}

Test(tactics_campaign, a_scenario_expresses_the_start_of_any_battle)
{
    campaign *c = journey(3);
    fray_content *content = fray_content_load(NULL, NULL);
    int slot = give(c, "diamond_helmet");
    c->progress.owned.slots[slot].trim = c->progress.owned.slots[slot].trim_material = 2;
    c->progress.owned.slots[0].enchantments[TABLE_FIND(c->content->enchantments, "smite")] = 3;
    c->progress.owned.slots[0].wear = 17;
    give(c, "splash_extended_strong_poison_potion");
    give(c, "light_blue_banner");
    for (int stage = 0; stage < 25; stage++) {
        camp_choose(c, (camp_choice){CAMP_PICK, .index = 0});
        uint64_t seed = 0;
        char *text = campaign_scenario(c, &seed);
        fray_scenario *scenario =
            fray_scenario_parse(content, "test.yml", text, strlen(text), NULL);
        cr_assert_not_null(scenario, "%s", text);
        const battle_state *start = &tactics_setup_of(scenario)->start;
        cr_assert_eq(start->units[HERO].health, c->progress.health);
        for (const stack *own = c->progress.owned.slots; own < c->progress.owned.slots + SLOT_COUNT;
             own++) {
            int twins = 0;
            for (int i = 0; i < SLOT_COUNT; i++)
                twins += memcmp(own, &start->hero.slots[i], sizeof *own) == 0;
            cr_assert(twins > 0 || own->count == 0, "%s", text);
        }
        fray_scenario_free(scenario);
        free(text);
        win_battles(c, 1);
    }
    fray_content_free(content);
}

Test(tactics_campaign, health_carries_over_with_a_short_rest_and_a_new_biome_restores_it)
{
    campaign *c = journey(1);
    march(c);
    hero_of(&c->fight.battle)->health = 4;
    win_by_default(c);
    cr_assert_eq(c->progress.health, 4 + 20 * c->content->campaign->rest_percent / 100);
    c->progress.battle = 4;
    assert_chosen(c, (camp_choice){CAMP_PICK, .index = 0});
    march(c);
    cr_assert_lt(hero_of(&c->fight.battle)->health, 20);
    win_by_default(c);
    cr_assert_eq(c->progress.health, 20 + 1, "with one more for the second level");
}

Test(tactics_campaign, every_second_win_is_a_level_with_a_stat_point_if_even_and_affinity_if_odd)
{
    campaign *c = journey(1);
    const int after_wins[][3] = {{1, 0, 0}, {2, 1, 0}, {2, 1, 0}, {3, 1, 1}, {3, 1, 1}, {4, 2, 1}};
    for (int i = 0; i < 6; i++) {
        win_battles(c, 1);
        cr_assert_eq(c->progress.level, after_wins[i][0]);
        cr_assert_eq(c->progress.stat_points, after_wins[i][1]);
        cr_assert_eq(c->progress.affinity_points, after_wins[i][2]);
    }
}

Test(tactics_campaign, a_win_pays_emeralds_once_and_more_for_a_boss_and_brings_loot)
{
    campaign *c = journey(1);
    const campaign_content *tables = c->content->campaign;
    win_battles(c, 1);
    cr_assert_eq(c->progress.owned.emeralds, tables->biomes.items[0].emeralds);
    const stack *found = &c->progress.camp.spoils[0];
    cr_assert_gt(found->count, 0);
    cr_assert_geq(count_owned(c, c->content->items.items[found->item].name), found->count);
    cr_assert_not(campaign_act(c, (action){.verb = VERB_END}));
    win_battles(c, 4);
    cr_assert_eq(c->progress.owned.emeralds,
                 5 * tables->biomes.items[0].emeralds + tables->boss_emeralds);
}

Test(tactics_campaign, death_restarts_the_biome_with_what_the_hero_had_then_and_keeps_stats)
{
    campaign *c = journey(1);
    win_battles(c, 5);
    assert_chosen(c, (camp_choice){CAMP_PICK, .index = 0});
    belongings at_start = c->progress.owned;
    win_battles(c, 2);
    assert_chosen(c, (camp_choice){CAMP_ATTUNE, .index = TYPE_BLUNT});
    assert_chosen(c, (camp_choice){CAMP_PICK, .index = 0});
    march(c);
    lose(c);
    const progress *p = &c->progress;
    cr_assert(p->biome == 1 && p->battle == 0 && p->camp.news == NEWS_DEFEAT &&
              p->health == 20 + 3);
    cr_assert_eq(p->owned.emeralds, at_start.emeralds);
    cr_assert_arr_eq(p->owned.slots, at_start.slots, sizeof at_start.slots);
    cr_assert(p->level == 4 && p->affinity[TYPE_BLUNT] == 1 && p->stat_points == 2);
}

Test(tactics_campaign, a_hero_who_never_fights_back_is_defeated)
{
    campaign *c = journey(1);
    march(c);
    for (int round = 0; round < 100 && c->progress.in_battle; round++)
        cr_assert(command_hero(c, "end"));
    cr_assert(c->progress.defeats == 1 && c->progress.camp.news == NEWS_DEFEAT);
}

Test(tactics_campaign, new_game_plus_adds_a_quarter_each_cycle)
{
    campaign *c = journey(1);
    c->progress.biome = c->progress.battle = 4;
    int health = encounter_next(c).creatures[0].health;
    c->progress.cycle = 2;
    cr_assert_eq(encounter_next(c).creatures[0].health, health * 150 / 100);
    toughening extra = campaign_biome(c)->extra;
    reinforcement summoned = encounter_next(c).summoned;
    cr_assert_eq(100 + summoned.extra_health_percent, extra.health_percent * 150 / 100);
    cr_assert_eq(summoned.extra_attack, extra.attack * 150 / 100);
}

Test(tactics_campaign, what_is_summoned_is_toughened_as_the_biomes_enemies_are)
{
    campaign *c = journey(1);
    c->progress.biome = 3;
    march(c);
    toughening extra = campaign_biome(c)->extra;
    const unit *husk = unit_summon(&c->fight.battle, NULL,
                                   TABLE_FIND(c->content->creatures, "husk"), true, tile_at(0, 4));
    cr_assert_eq(husk->health, 10 * extra.health_percent / 100);
    cr_assert_eq(husk->stats.of[STAT_ATTACK], 3 + extra.attack);
}

Test(tactics_campaign, a_tamed_animal_joins_the_next_battle_and_one_that_dies_does_not)
{
    campaign *c = journey(1);
    for (uint64_t seed = 0; seed == 0 || count_units(c, true, FLAG(FAMILY_ANIMAL)) == 0; seed++) {
        cr_assert_lt(seed, 50);
        campaign_start(c, seed);
        c->progress.wins = 2;
        march(c);
    }
    battle *b = &c->fight.battle;
    unit *animal = &b->state->units[b->state->unit_count - 1];
    int kind = animal->kind;
    animal->at = tile_plus(hero_of(b)->at, tile_at(1, 0));
    battle_derive(b);
    cr_assert(command_hero(c, "use bone"));
    win_by_default(c);
    assert_chosen(c, (camp_choice){CAMP_PICK, .index = 0});
    march(c);
    cr_assert(count_units(c, false, 0) == 1 && b->state->units[1].kind == kind);
    cr_assert_leq(units_gap(hero_of(b), &b->state->units[1]), 1);
    unit_perish(b, &b->state->units[1], "test");
    win_by_default(c);
    cr_assert_eq(c->progress.owned.party_size, 0);
}

Test(tactics_campaign, marching_waits_for_the_prize_to_be_picked)
{
    campaign *c = journey(1);
    win_battles(c, 1);
    fray_error error;
    cr_assert_not(campaign_march(c, &error));
    cr_assert_eq(error.status, FRAY_REFUSED);
}

/* ---- Undo ---- */

static skirmish *skirmish_of(const char *yaml)
{
    campaign *c = journey(1);
    fray_content *content = fray_content_load(NULL, NULL);
    fray_scenario *scenario = fray_scenario_parse(content, "test.yml", yaml, strlen(yaml), NULL);
    cr_assert_not_null(scenario);
    tactics_setup setup = *tactics_setup_of(scenario);
    setup.content = c->content;
    skirmish_begin(&c->fight, &setup, 1);
    fray_scenario_free(scenario);
    fray_content_free(content);
    return &c->fight;
}

#define BY_A_DUMMY(tiles)                                                                          \
    "rules: tactics\ntiles: [" tiles "]\nfighters:\n"                                              \
    "- {name: hero, at: [0, 0], hand: stick, inventory: [bamboo]}\n- {name: d, kind: dummy, at: "  \
    "[3, 0]}"

static bool walk(skirmish *s, int x, int y)
{
    return skirmish_act(s, (action){VERB_MOVE, HERO, .at = tile_at(x, y)});
}

Test(tactics_campaign, undo_takes_moves_back_one_by_one_and_keeps_the_item_in_hand)
{
    skirmish *s = skirmish_of(BY_A_DUMMY(""));
    uint64_t before = battle_hash(&s->state);
    cr_assert(walk(s, 1, 0) && walk(s, 1, 2) && !walk(s, 9, 9));
    cr_assert(skirmish_act(s, (action){VERB_EQUIP, HERO, .slot = 1}));
    cr_assert(skirmish_undo(s) && same_tile(s->state.units[HERO].at, tile_at(1, 0)));
    cr_assert(skirmish_undo(s) && !skirmish_undo(s));
    cr_assert_eq(s->state.hero.held, 1);
    cr_assert(skirmish_act(s, (action){VERB_EQUIP, HERO, .slot = 0}));
    cr_assert_eq(battle_hash(&s->state), before);
}

Test(tactics_campaign, undo_is_over_after_an_attack_or_the_end_of_the_turn)
{
    skirmish *s = skirmish_of(BY_A_DUMMY(""));
    cr_assert(walk(s, 2, 0) && skirmish_act(s, (action){VERB_ATTACK, HERO, .at = tile_at(3, 0)}));
    cr_assert_not(skirmish_undo(s));
    cr_assert(walk(s, 2, 1) && skirmish_act(s, (action){.verb = VERB_END}));
    cr_assert_not(skirmish_undo(s));
}

Test(tactics_campaign, a_move_that_reveals_an_enemy_cannot_be_undone)
{
    skirmish *s = skirmish_of(BY_A_DUMMY("{at: [3, 0], tile: tall_grass}"));
    cr_assert(walk(s, 1, 0) && walk(s, 2, 0));
    cr_assert_not(skirmish_undo(s));
}

Test(tactics_campaign, a_move_that_rolls_cannot_be_undone)
{
    /* Earthshatter kills the zombie, whose drop is a roll. */
    skirmish *s = skirmish_of(
        "rules: tactics\nfighters:\n- name: hero\n  at: [0, 0]\n  armor: [{item: iron_helmet, "
        "trim: shaper},"
        " {item: iron_chestplate, trim: shaper}, {item: iron_leggings, trim: shaper},"
        " {item: iron_boots, trim: shaper}]\n- {name: z, kind: zombie, at: [4, 0], health: 1}\n"
        "- {name: d, kind: dummy, at: [9, 9]}");
    cr_assert(walk(s, 3, 0) && !unit_lives(&s->state.units[1]));
    cr_assert_not(skirmish_undo(s));
}
