#include "realm/outing.h"

#define LOOT "zombie: {pace: 0, sight: 0, drops: [{item: iron_axe, enchantments: {sharpness: 2}}]}"

static void step_onto_the_drop(outing *o, const fighter *player)
{
    int count = 0;
    vec3 at = realm_drops(o->realm, &count)->at;
    cr_assert_eq(count, 1);
    cr_assert_eq(at.y, FIELD_Y);
    outing_move(o, player, at.x, at.z);
    outing_run(o, 20);
}

static outing *after_a_kill(const char *keys, fighter **killer)
{
    outing *o = ON_FIELD(.mobs = LOOT, .realm = keys);
    *killer = hero_at(o, 0.5, 2.5);
    outing_slay(o, *killer, mob_at(o, "zombie", 0.5, 0.5));
    outing_move(o, *killer, 10, 10);
    return o;
}

Test(drops, of_gear_fall_to_the_ground_and_are_picked_up)
{
    fighter *killer = NULL;
    outing *o = after_a_kill(NULL, &killer);
    step_onto_the_drop(o, killer);
    cr_assert_eq(items_carried(o, killer, "iron_axe"), 1);
    cr_assert_eq(killer->slots[3].enchantments[ENCHANT_SHARPNESS], 2);
    cr_assert_eq(o->news_counts[REALM_PICKUP], 1);
    cr_assert_eq(drops_lying(o), 0);
}

Test(drops, are_the_killers_alone_until_the_claim_runs_out)
{
    fighter *killer = NULL;
    outing *o = after_a_kill("claim-ticks: 50", &killer);
    const fighter *thief = player_at(o, 5, 5);
    step_onto_the_drop(o, thief);
    outing_run(o, 25);
    cr_assert_eq(items_carried(o, thief, "iron_axe"), 0);
    outing_run(o, 10);
    cr_assert_eq(items_carried(o, thief, "iron_axe"), 1);
}

Test(drops, lie_for_drop_ticks_and_stay_if_the_pack_is_full)
{
    fighter *killer = NULL;
    outing *o = after_a_kill("drop-ticks: 60", &killer);
    for (int slot = 1; slot < CARRY_SLOTS; slot++)
        killer->slots[slot] = killer->slots[0];
    step_onto_the_drop(o, killer);
    outing_run(o, 38);
    cr_assert_eq(drops_lying(o), 1);
    outing_run(o, 3);
    cr_assert_eq(drops_lying(o), 0);
    cr_assert_eq(items_carried(o, killer, "iron_axe"), 0);
}

Test(drops, come_at_their_chance_and_from_one_to_their_count)
{
    outing *o = ON_FIELD(.mobs = "zombie: {drops: [{item: arrow, count: 3, chance: 0.25}]}");
    const fighter *hero = hero_at(o, 0.5, 2.5);
    for (int kills = 0; kills < 200; kills++) {
        outing_slay(o, hero,
                    mob_at(o, "zombie", kills % 20 * 4 - 40, floor(kills / 20.0) * 6 - 40));
        outing_forget(o);
    }
    int count = 0;
    const realm_drop *drops = realm_drops(o->realm, &count);
    cr_assert_float_eq(count, 50, 18);
    unsigned sizes = 0;
    for (int i = 0; i < count; i++)
        sizes |= 1U << drops[i].stack.count;
    cr_assert_eq(sizes, 1 << 1 | 1 << 2 | 1 << 3);
}

Test(drops, need_a_player_to_have_made_the_kill)
{
    outing *o = ON_FIELD(.mobs = LOOT, .parts = "{block: lava, at: [-2, 0, -2], to: [2, 0, 2]}");
    int seat = realm_summon(o->realm, "zombie", 1, (vec3){0.5, FIELD_Y, 0.5});
    outing_run(o, 100);
    cr_assert_null(realm_fighter(o->realm, seat));
    cr_assert_eq(outing_count(o, FRAY_EVENT_DEATH, NULL, NULL, NULL), 1);
    cr_assert_eq(drops_lying(o), 0);
}

Test(drops, that_a_player_throws_are_for_anyone)
{
    outing *o = ON_FIELD(0);
    const fighter *giver = player_at(o, 0.5, 0.5);
    const fighter *taker = player_at(o, 9.5, 0.5);
    realm_toss(o->realm, seat_of(giver), 1, 5);
    outing_run(o, 40);
    step_onto_the_drop(o, taker);
    cr_assert_eq(items_carried(o, giver, "bread"), 12 - 5);
    cr_assert_eq(items_carried(o, taker, "bread"), 12 + 5);
}
