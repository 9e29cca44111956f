#include "realm/outing.h"

#define EVERYWHERE(rule) "all: {at: [-48, 0, -48], to: [47, 99, 47], rules: [" rule "]}"

static const fighter *join(outing *o, realm_guest guest)
{
    guest.name = "alex";
    return realm_fighter(o->realm, realm_join(o->realm, &guest));
}

Test(realm_players, start_in_the_camp_with_the_kit)
{
    outing *o = ON_FIELD(0);
    const fighter *player = join(o, (realm_guest){0});
    cr_assert_eq(blocks_from(player, 0.5, 42.5), 0);
    cr_assert_eq(items_carried(o, player, "stone_sword"), 1);
    cr_assert_eq(player->health, 20);
}

Test(realm_players, come_back_with_their_place_health_items_and_xp)
{
    outing *o = ON_FIELD(0);
    const item_stack nothing[SLOT_COUNT] = {0};
    const fighter *player = join(o, (realm_guest){.progress = &(mmo_progress){.xp = 50 + 80},
                                                  .slots = nothing,
                                                  .at = &(vec3){7, FIELD_Y, 8},
                                                  .health = 5});
    cr_assert_eq(blocks_from(player, 7, 8), 0);
    cr_assert_eq(items_carried(o, player, "stone_sword"), 0);
    cr_assert_eq(mmo_seat_of(realm_world(o->realm), player)->level, 3);
    cr_assert(player->health == 5 && player->max_health == 22);
}

Test(realm_players, whose_stored_place_is_unfit_arrive_in_the_camp)
{
    outing *o = ON_FIELD(0);
    const vec3 places[] = {{0, 3, 0}, {0, 60, 0}, {500, FIELD_Y, 0}, {NAN, FIELD_Y, 0}};
    for (size_t i = 0; i < sizeof places / sizeof *places; i++)
        cr_assert_eq(blocks_from(join(o, (realm_guest){.at = &places[i]}), 0.5, 42.5), 0);
}

Test(realm_players, return_to_the_camp_after_death_and_lose_nothing)
{
    outing *o = ON_FIELD(0);
    fighter *player = player_at(o, 0.5, 2.5);
    outing_slay(o, player, mob_at(o, "zombie", 0.5, 0.5));
    player->health = 1;
    const fighter *killer = mob_at(o, "husk", 0.5, 4.5);
    outing_run(o, 100);
    cr_assert_eq(outing_count(o, FRAY_EVENT_DEATH, killer, player, NULL), 1);
    realm_respawn(o->realm, seat_of(player));
    outing_run(o, 1);
    cr_assert_eq(blocks_from(player, 0.5, 42.5), 0);
    cr_assert_eq(player->health, player->max_health);
    cr_assert_eq(xp_of(o, player), 10);
    cr_assert_eq(items_carried(o, player, "stone_sword"), 1);
    cr_assert_not(look_at_mob(o, killer).angry);
}

Test(realm_players, level_up_on_their_fifth_zombie)
{
    outing *o = ON_FIELD(0);
    const fighter *player = hero_at(o, 0.5, 2.5);
    for (int kills = 0; kills < 5; kills++) {
        cr_assert_eq(mmo_seat_of(realm_world(o->realm), player)->level, 1);
        outing_slay(o, player, mob_at(o, "zombie", 4 * kills, 0.5));
    }
    cr_assert_eq(mmo_seat_of(realm_world(o->realm), player)->level, 2);
}

Test(realm_players, are_healed_mended_and_resupplied_in_the_camp_alone)
{
    outing *o = ON_FIELD(0);
    fighter *player = player_at(o, 0.5, 30.5);
    player->health = 2;
    player->hunger.food = 10;
    player->slots[0] = player->slots[1] = (item_stack){0};
    player->slots[SLOT_CHEST].wear = 30;
    outing_run(o, 40);
    cr_assert(player->health == 2 && o->news_counts[REALM_RESUPPLY] == 0);
    outing_move(o, player, 0.5, 40.5);
    outing_run(o, 60);
    cr_assert_float_eq(player->health, 2 + 3 * 2, 1e-4);
    cr_assert_eq(player->slots[SLOT_CHEST].wear, 0);
    cr_assert(items_carried(o, player, "stone_sword") == 1 &&
              items_carried(o, player, "bread") == 12);
    cr_assert_eq(o->news_counts[REALM_RESUPPLY], 1);
}

Test(realm_players, past_the_most_are_turned_away_until_one_leaves)
{
    outing *o = ON_FIELD(0);
    for (int i = 0; i < MAX_REALM_PLAYERS; i++)
        join(o, (realm_guest){0});
    cr_assert_null(join(o, (realm_guest){0}));
    realm_leave(o->realm, 17);
    cr_assert_not_null(join(o, (realm_guest){0}));
}

Test(realm_players, and_mobs_are_listed_by_their_distance)
{
    outing *o = ON_FIELD(0);
    const fighter *player = player_at(o, 0, 0);
    const fighter *near = mob_at(o, "cow", 12, 16);
    mob_at(o, "cow", 15, 15);
    int seats[4];
    cr_assert_eq(realm_fighters_near(o->realm, player->body.position, 20, seats, 4), 2);
    cr_assert(seats[0] == seat_of(player) && seats[1] == seat_of(near));
}

/* ---- Areas ---- */

enum { HURTS_PLAYER = 1, HURTS_MOB = 2, IS_HUNTED = 4 };

static int what_is_allowed(const char *areas)
{
    outing *o = ON_FIELD(.areas = areas);
    const fighter *attacker = hero_at(o, 0.5, 0.5);
    const fighter *victims[] = {hero_at(o, 0.5, 2.5), mob_at(o, "zombie", 2.5, 0.5)};
    for (int i = 0; i < 2; i++) {
        outing_order(o, attacker, (command){COMMAND_ATTACK_AT, .target = victims[i]->id});
        outing_run(o, 1);
    }
    outing_run(o, 100);
    return HURTS_PLAYER * outing_count(o, FRAY_EVENT_DAMAGE, attacker, victims[0], "melee") +
           HURTS_MOB * outing_count(o, FRAY_EVENT_DAMAGE, attacker, victims[1], "melee") +
           IS_HUNTED * (outing_count(o, FRAY_EVENT_SWING, victims[1], NULL, NULL) > 0);
}

Test(realm_areas, forbid_all_fights_or_those_of_players_or_those_with_mobs)
{
    cr_assert_eq(what_is_allowed("{}"), HURTS_PLAYER | HURTS_MOB | IS_HUNTED);
    cr_assert_eq(what_is_allowed(EVERYWHERE("SAFE_ZONE")), 0);
    cr_assert_eq(what_is_allowed(EVERYWHERE("NO_PVP")), HURTS_MOB | IS_HUNTED);
    cr_assert_eq(what_is_allowed(EVERYWHERE("NO_PVE")), HURTS_PLAYER);
}

Test(realm_areas, with_custom_combat_off_have_vanilla_damage_and_no_xp)
{
    outing *o = ON_FIELD(.areas = EVERYWHERE("DISABLE_CUSTOM_COMBAT"));
    const fighter *player = player_at(o, 0.5, 2.5);
    fighter *cow = mob_at(o, "cow", 0.5, 0.5);
    outing_strike(o, player, cow);
    const float stone_sword_damage = 5;
    cr_assert_eq(cow->max_health - cow->health, stone_sword_damage);
    outing_slay(o, player, cow);
    cr_assert_eq(xp_of(o, player), 0);
}

Test(realm_areas, that_are_safe_end_a_chase)
{
    outing *o = ON_FIELD(.areas = "home: {at: [10, 0, -9], to: [30, 99, 9], rules: [SAFE_ZONE]}");
    const fighter *zombie = mob_at(o, "zombie", 0.5, 0.5);
    const fighter *player = player_at(o, 8.5, 0.5);
    outing_run(o, 10);
    cr_assert(look_at_mob(o, zombie).angry);
    outing_move(o, player, 10.5, 0.5);
    outing_run(o, 10);
    cr_assert_not(look_at_mob(o, zombie).angry);
}
