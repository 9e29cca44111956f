#include "sortie.h"

#include "core/text.h"

static const struct boss_row {
    const char *name;
    const char *moves[3];
    const char *second_phase_move;
} bosses[] = {
    {"old_bramblehorn", {"stamp", "goring_run"}, "shed_brambles"},
    {"dune_sexton", {"open_graves", "sand_sink"}, "burial"},
    {"brine_abbess", {"drowned_bell", "flood", "undertow"}, "vespers"},
    {"slag_foreman", {"sledge", "rockfall", "lay_charges"}, "tap_the_furnace"},
    {"last_lamplighter", {"hang_lanterns", "searchlight", "falling_stars"}, "lights_out"},
};

/* A boss that knows only that move, stands still, and has just marked it. */
static sortie *marked_with(const char *boss, const char *move)
{
    static const char *const short_ranged[] = {"stamp", "sledge", "drowned_bell", NULL};
    bool close = name_index(move, short_ranged) >= 0;
    sortie *s =
        SORTIE_FOR(move, "health: 200, stats: {steady: true}",
                   sortie_text("at: [%d, 5], stats: {enraged: true, speed: 0}", close ? 4 : 6),
                   boss, .content = sortie_text("creatures: {%s: {moves: [%s]}}", boss, move));
    sortie_play(s, "end");
    EXPECT(s, "foe readied %s = 1; hero lost %s = 0", move, move);
    return s;
}

static void expect_marks_to_be_honest(const char *boss, const char *move)
{
    sortie *s = marked_with(boss, move);
    const tile_set marked = sortie_unit(s, "foe")->marked;
    tile_set places = action_targets(&s->b, VERB_MOVE, NONE);
    cr_expect(set_has(&marked, hero_of(&s->b)->at), "%s is not aimed at the hero", move);
    cr_expect(!set_is_empty(set_minus(places, marked)), "there is no way out of %s", move);
    set_put(&places, hero_of(&s->b)->at, true);
    for (tile at; set_take(&places, &at);) {
        sortie_restart(s, 1);
        sortie_play(s, "end");
        if (!same_tile(at, hero_of(&s->b)->at))
            sortie_play(s, "move %d %d", at.x, at.y);
        sortie_play(s, "end");
        bool hit = sortie_number(s, sortie_text("hero lost %s", move)) > 0;
        cr_expect_eq(hit, set_has(&marked, at), "%s at %d %d", move, at.x, at.y);
    }
}

Test(tactics_bosses, each_move_lands_a_turn_later_on_just_its_marks_and_leaves_a_way_out)
{
    FOR_EACH_ROW(boss, bosses) {
        FOR_EACH_ROW(move, boss->moves)
            if (*move)
                expect_marks_to_be_honest(boss->name, *move);
        expect_marks_to_be_honest(boss->name, boss->second_phase_move);
    }
}

Test(tactics_bosses, the_second_phase_begins_at_half_health_and_opens_a_move)
{
    FOR_EACH_ROW(boss, bosses) {
        sortie *s = SORTIE_FOR(boss->name, "health: 900, stats: {range: 15, steady: true}",
                               "health: 52, max-health: 100", boss->name);
        sortie_play(s, "attack foe; end; end; end; end");
        EXPECT(s, "foe effect second_phase = none; foe readied %s = 0", boss->second_phase_move);
        sortie_restart(s, 1);
        sortie_play(s, "attack foe; attack foe; end");
        EXPECT(s, "foe effect second_phase = 1; foe readied %s = 1", boss->second_phase_move);
    }
}

Test(tactics_bosses, one_that_starts_at_half_health_starts_in_its_second_phase)
{
    EXPECT(SORTIE(.kind = "dune_sexton", .foe = "health: 18, max-health: 36"),
           "foe effect second_phase = 1");
}

Test(tactics_bosses, each_move_leaves_its_mark)
{
    static const struct {
        const char *boss, *move, *result;
    } moves[] = {
        {"old_bramblehorn", "goring_run", "foe at = 4 5"},
        {"old_bramblehorn", "stamp", "hero effect slowness = 1 for 1"},
        {"old_bramblehorn", "shed_brambles", "tiles brambles = 7"},
        {"dune_sexton", "open_graves", "tiles grave = 2"},
        {"dune_sexton", "sand_sink", "hero effect blindness = 1 for 2"},
        {"brine_abbess", "flood", "tile 0 4 = water; tile 11 6 = water; tile 3 3 = floor"},
        {"brine_abbess", "drowned_bell", "ap = 2"},
        {"brine_abbess", "vespers", "hero effect confusion = 1 for 2; drowned#1 enemy = 1"},
        {"slag_foreman", "rockfall", "tiles debris = 3"},
        {"slag_foreman", "lay_charges", "tiles blasting_cap = 4"},
        {"slag_foreman", "tap_the_furnace", "tile 3 5 = lava; hero lost burning = 1"},
        {"last_lamplighter", "hang_lanterns", "tiles lantern = 2"},
        {"last_lamplighter", "searchlight", "hero lost burning = 1"},
        {"last_lamplighter", "falling_stars", "hero effect levitation = 1 for 1"},
        {"last_lamplighter", "lights_out", "hero effect darkness = 1 for 2"},
    };
    FOR_EACH_ROW(row, moves) {
        sortie *s = marked_with(row->boss, row->move);
        sortie_play(s, "end");
        EXPECT(s, "%s", row->result);
    }
}

Test(tactics_bosses, an_undertow_pulls_the_hero_in)
{
    sortie *s = SORTIE(.kind = "brine_abbess", .foe = "at: [8, 5], stats: {speed: 0}",
                       .content = "creatures: {brine_abbess: {moves: [undertow]}}");
    sortie_play(s, "end; end");
    EXPECT(s, "hero at = 6 5");
}

Test(tactics_bosses, a_marker_summons_when_its_time_is_up_unless_it_is_smashed)
{
    sortie *s = marked_with("dune_sexton", "open_graves");
    sortie_play(s, "end");
    tile_set graves = s->b.state->board.with[TILE_FRAGILE];
    tile grave = {0};
    set_take(&graves, &grave);
    tile_set beside = set_and(set_of_square(grave, 1), action_targets(&s->b, VERB_MOVE, NONE));
    tile stand = {0};
    cr_assert(set_take(&beside, &stand));
    sortie_play(s, "move %d %d; attack %d %d; end", stand.x, stand.y, grave.x, grave.y);
    EXPECT(s, "tiles grave = 1; units = 2");
    sortie_play(s, "end");
    EXPECT(s, "tiles grave = 0; units = 3; husk#1 enemy = 1");
}

Test(tactics_bosses, a_move_waits_for_its_cooldown_and_another_may_be_marked_as_one_lands)
{
    sortie *s = SORTIE(.hero = "health: 200", .kind = "dune_sexton", .foe = "at: [6, 5]");
    sortie_play(s, "end; end");
    EXPECT(s,
           "foe attacked open_graves = 1; foe readied open_graves = 1; foe readied sand_sink = 1");
}

Test(tactics_bosses, one_is_immune_for_a_turn_after_a_stun)
{
    sortie *s = SORTIE(.hero = "hand: iron_axe, health: 200, stats: {range: 20}",
                       .kind = "slag_foreman", .foe = "health: 500");
    sortie_play(s, "attack foe; end; attack foe");
    EXPECT(s, "foe skipped stunned = 1; foe effect stun = none");
    sortie_play(s, "end; attack foe");
    EXPECT(s, "foe readied = 1; foe effect stun = 1 for 1");
}

Test(tactics_bosses, the_marks_of_a_dead_one_never_land)
{
    sortie *s = SORTIE(.hero = "hand: crossbow", .kind = "old_bramblehorn",
                       .foe = "at: [7, 5], health: 5, stats: {speed: 0}", .others = "far 11 11");
    sortie_play(s, "end; attack foe; end");
    EXPECT(s, "foe readied = 1; foe marks = 0; hero lost goring_run = 0");
}

Test(tactics_bosses, one_makes_its_plain_attack_as_well_as_marking_and_no_pet_draws_it_off)
{
    sortie *s = SORTIE(.hero = "health: 200", .kind = "dune_sexton", .foe = "at: [6, 5]",
                       .others = "pet 7 5 team: hero");
    sortie_play(s, "pet attack foe; end");
    EXPECT(s, "foe readied = 1; foe attacked shot = 1; pet lost = 0");
}
