/* The abilities and combos, from a client's keys to its action bar. A stone sword deals 5. */
#include "nbt/hex.h"
#include "server/realm/realm_fixture.h"

enum { SIDEBAR = PLAY_OUT_SCOREBOARD_SCORE };

static const char sturdy[] = "mobs: {default: {health: 100}}";

static void double_tap_sneak(test_realm *t, virtual_client *client)
{
    for (int step = 0; step < 4; step++) {
        press_sneak(client, step % 2 == 0);
        vale_run(t, 1);
    }
}

static float health_lost(const test_realm *t, int seat)
{
    const fighter *f = realm_fighter(t->game->realm, seat);
    return f->max_health - f->health;
}

Test(realm_abilities, the_swap_key_primes_a_heavy_strike_and_leaves_the_hands_alone)
{
    test_realm t;
    vale_open(&t, (realm_files){.combat = sturdy});
    stand_at(&t, &t.alex, FIELD_X, FIELD_Z);
    int dummy = meet(&t, &t.alex, "dummy", 1);
    press_action(&t.alex, ACTION_SWAP_HANDS);
    vale_run(&t, 1);
    cr_expect(reads_above_hotbar(&t.alex, "Heavy Strike primed"));
    cr_expect(reads(&t.alex, SIDEBAR, "Heavy Strike active"));
    cr_expect_eq(client_count(&t.alex, PLAY_OUT_SET_SLOT), 0);

    strike(&t, &t.alex, dummy);
    cr_expect(reads_above_hotbar(&t.alex, "Heavy Strike!"));
    cr_expect_float_eq(health_lost(&t, dummy), 5 * 1.75, 1e-4);
    cr_expect(reads(&t.alex, SIDEBAR, "Heavy Strike 8s"));
    press_action(&t.alex, ACTION_SWAP_HANDS);
    vale_run(&t, 1);
    cr_expect(reads_above_hotbar(&t.alex, "Heavy Strike is ready in 7.9 s"));
    vale_close(&t);
}

Test(realm_abilities, a_double_tap_of_sneak_dashes_and_a_heavy_strike_after_it_is_a_combo)
{
    test_realm t;
    vale_open(&t, (realm_files){.combat = sturdy});
    stand_at(&t, &t.alex, FIELD_X, FIELD_Z);
    int dummy = meet(&t, &t.alex, "dummy", 1);
    double_tap_sneak(&t, &t.alex);
    cr_expect(reads_above_hotbar(&t.alex, "Dash!"));
    cr_expect(client_heard(&t.alex, PLAY_OUT_ENTITY_VELOCITY, "01"));

    press_action(&t.alex, ACTION_SWAP_HANDS);
    strike(&t, &t.alex, dummy);
    cr_expect(reads_above_hotbar(&t.alex, "Combo: Dash to Heavy!"));
    cr_expect_float_eq(health_lost(&t, dummy), 5 * 1.75 * 1.25, 1e-4);
    vale_close(&t);
}

Test(realm_abilities, sneak_and_use_guards_and_a_hit_after_a_guarded_one_is_a_combo)
{
    test_realm t;
    vale_open(&t, (realm_files){0});
    stand_at(&t, &t.alex, FIELD_X, FIELD_Z);
    int zombie = meet(&t, &t.alex, "zombie", 1);
    press_sneak(&t.alex, true);
    press_use(&t.alex);
    for (int i = 0; i < 40 && !reads_above_hotbar(&t.alex, "Guarded"); i++)
        vale_run(&t, 1);
    cr_expect(reads_above_hotbar(&t.alex, "Guard up"));
    cr_assert(reads_above_hotbar(&t.alex, "Guarded"));
    strike(&t, &t.alex, zombie);
    cr_expect(reads_above_hotbar(&t.alex, "Combo: Guard Counter!"));
    vale_close(&t);
}

Test(realm_abilities, word_that_one_has_worn_off_does_not_wipe_what_is_still_being_read)
{
    test_realm t;
    vale_open(&t, (realm_files){0});
    client_command(&t.alex, "ability guard");
    vale_run(&t, 30);
    double_tap_sneak(&t, &t.alex);
    vale_run(&t, 10);
    cr_expect(reads_above_hotbar(&t.alex, "Dash!  Guard has worn off"));
    vale_close(&t);
}

Test(realm_abilities, an_empty_hand_guards_by_a_click_on_the_enemy)
{
    test_realm t;
    vale_open(&t, (realm_files){0});
    stand_at(&t, &t.alex, FIELD_X, FIELD_Z);
    int dummy = meet(&t, &t.alex, "dummy", 1);
    client_send_hex(&t.alex, PLAY_IN_HELD_ITEM_SLOT, "0008");
    press_sneak(&t.alex, true);
    vale_run(&t, 1);
    byte_buffer *out = client_begin(&t.alex, PLAY_IN_USE_ENTITY);
    put_varint(out, viewer_number_of(&visitor_of(&t.alex)->view, dummy));
    put_hex(out, "00 00 01");
    client_send(&t.alex);
    vale_run(&t, 1);
    cr_expect(reads_above_hotbar(&t.alex, "Guard up"));
    vale_close(&t);
}

Test(realm_abilities, the_command_does_what_the_keys_do)
{
    test_realm t;
    vale_open(&t, (realm_files){0});
    client_command(&t.alex, "ability Heavy-Strike");
    vale_run(&t, 1);
    cr_expect(reads_above_hotbar(&t.alex, "Heavy Strike primed"));
    cr_expect(is_answered(&t.alex, "ability gaurd", "Did you mean 'guard'"));
    vale_close(&t);
}

Test(realm_abilities, none_works_under_vanilla_rules_where_the_swap_key_swaps)
{
    test_realm t;
    vale_open(&t, (realm_files){0});
    stand_at(&t, &t.alex, YARD_X, YARD_Z);
    double_tap_sneak(&t, &t.alex);
    press_action(&t.alex, ACTION_SWAP_HANDS);
    vale_run(&t, 20);
    cr_expect_not(reads_above_hotbar(&t.alex, ""));
    cr_expect_eq(client_count(&t.alex, PLAY_OUT_SET_SLOT), 2);
    cr_expect(reads(&t.alex, SIDEBAR, "Vanilla rules"));
    cr_expect(is_answered(&t.alex, "ability dash", "cannot use that ability"));
    vale_close(&t);
}

Test(realm_abilities, one_that_needs_a_permission_works_once_it_is_granted)
{
    test_realm t;
    vale_open(&t, (realm_files){.combat = "abilities: {dash: {require_permission: true}}"});
    virtual_client sam = vale_join(&t, "sam");
    double_tap_sneak(&t, &sam);
    cr_expect_not(reads_above_hotbar(&sam, "Dash!"));
    cr_expect(reads(&sam, SIDEBAR, "Dash off"));

    host_write(&t.host, "permissions.yml", "grants: {sam: [runestone.ability.dash]}");
    vale_type(&t, "reload");
    vale_run(&t, 10);
    double_tap_sneak(&t, &sam);
    cr_expect(reads_above_hotbar(&sam, "Dash!"));
    client_free(&sam);
    vale_close(&t);
}

Test(realm_abilities, feedback_can_be_switched_off)
{
    test_realm t;
    vale_open(&t, (realm_files){.combat = "abilities: {feedback: {enabled: false}}"});
    double_tap_sneak(&t, &t.alex);
    cr_expect(client_heard(&t.alex, PLAY_OUT_ENTITY_VELOCITY, "01"));
    cr_expect_not(reads_above_hotbar(&t.alex, ""));
    vale_close(&t);
}
