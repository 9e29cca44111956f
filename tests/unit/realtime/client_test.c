/* A body that a client moves by reports lives under the same rules as one driven by keys. */
#include "scenes.h"

#include "pvp/rules.h"

static const char *const names[] = {"alex", "steve"};

/* Joins with the first mode's kit, and a diamond axe in the second slot. */
static void join(bout *b, const char *name, int spawn)
{
    const pvp_content *content = &pvp_setup_of(b->scenario)->content;
    bot_mode mode = content->bots.modes.items[MODE_NONE];
    mode.kit.lists_supplies = true;
    mode.kit.slots[1] =
        (item_stack){(item_id)TABLE_FIND(content->realtime.items, "diamond_axe"), .count = 1};
    const pvp_guest guest = {name, .team = spawn, .spawn = spawn, .mode = &mode, .skill = NO_BOT};
    cr_assert_neq(pvp_join(b->match, &guest), FRAY_NOBODY);
}

static void report(bout *b, const char *name, vec3 position, bool on_ground)
{
    submit(b, name, (command){COMMAND_REPORT, .report = {position, .on_ground = on_ground}});
}

static void claim_hit(bout *b, const char *name, const char *target)
{
    submit(b, name, (command){COMMAND_HIT, .target = fighter_named(b, target)->id});
}

/* Two clients, where `duel` would put them. */
static bout *two_clients(void)
{
    bout *b = hosted_bout(NULL, 2);
    for (int i = 0; i < 2; i++) {
        join(b, names[i], i);
        report(b, names[i], (vec3){0.5, 0, 0.5 + 2 * i}, true);
    }
    play_ticks(b, 1);
    return b;
}

/* The same duel twice. The clients report whatever the keys made the other bodies do. */
typedef struct twins {
    bout *keys;
    bout *clients;
} twins;

static twins twins_in(const char *blocks, const char *steve)
{
    twins t = {duel_in(formatted("mode: none\nblocks: [%s]", blocks), "", steve), two_clients()};
    report(t.clients, "steve", position_of(t.keys, "steve"), true);
    play_ticks(t.clients, 1);
    return t;
}

static void mirror_tick(twins t)
{
    for (int i = 0; i < 2; i++) {
        const body *original = body_of(t.keys, names[i]);
        submit(t.clients, names[i], (command){COMMAND_LOOK, .look = {original->yaw, 0}});
        submit(t.clients, names[i], (command){COMMAND_SPRINT, .sprinting = original->sprinting});
        report(t.clients, names[i], original->position, original->on_ground);
    }
    play_ticks(t.clients, 1);
}

static void play_both(twins t, const char *lines, int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        play(t.keys, "%s", tick == 0 ? lines : "wait 1");
        mirror_tick(t);
    }
}

/* A client learns of the push before it moves, so its report comes a tick later. */
static void hit_both(twins t)
{
    play(t.keys, "alex attack steve");
    claim_hit(t.clients, "alex", "steve");
    play_ticks(t.clients, 1);
    mirror_tick(t);
}

static void assert_same_knockback(twins t)
{
    vec3 apart = vec3_sub(last_knockback(t.keys), last_knockback(t.clients));
    ASSERT_NEAR(sqrt(vec3_length_squared(apart)), 0, 1e-4);
    cr_assert_eq(damage_to(t.keys, "steve"), damage_to(t.clients, "steve"));
}

Test(client, takes_the_same_knockback_standing_walking_and_at_each_tick_of_a_jump)
{
    static const char *const moves[] = {"steve look 180 0", "steve hold forward", "steve hold jump",
                                        "steve hold forward sprint jump"};
    for (size_t move = 0; move < sizeof moves / sizeof *moves; move++) {
        for (int ticks = 1; ticks <= 13; ticks++) {
            twins t = twins_in("", "at: [0.9, 0, 2.5], yaw: 180");
            play_both(t, moves[move], ticks);
            hit_both(t);
            assert_same_knockback(t);
        }
    }
}

Test(client, gives_the_same_sprint_hit_and_the_same_crit)
{
    twins sprint = twins_in("", "");
    play_both(sprint, "alex hold forward sprint", 2);
    hit_both(sprint);
    cr_assert_eq(last_swing(sprint.clients).kind, FRAY_SWING_SPRINT);
    assert_same_knockback(sprint);

    twins crit = twins_in("", "");
    play_both(crit, "alex hold jump", 7);
    hit_both(crit);
    cr_assert_eq(last_swing(crit.clients).kind, FRAY_SWING_CRITICAL);
    assert_same_knockback(crit);
}

Test(client, takes_the_same_fall_damage)
{
    twins t = twins_in("", "at: [0.5, 13, 2.5]");
    play_both(t, "steve hold forward", 40);
    ASSERT_ABOUT(damage_to(t.keys, "steve"), 10 * 0.36);
    ASSERT_ABOUT(damage_to(t.clients, "steve"), 10 * 0.36);
}

static void assert_exhaustion(twins t, double expected)
{
    ASSERT_ABOUT(hunger_of(t.keys, "steve").exhaustion, expected);
    ASSERT_ABOUT(hunger_of(t.clients, "steve").exhaustion, expected);
}

Test(client, tires_the_same_from_sprinting_and_jumping)
{
    twins t = twins_in("", "");
    play_both(t, "steve hold forward sprint", 20);
    double sprinted = 2.5 - position_of(t.keys, "steve").z;
    play_both(t, "steve hold jump", 5);
    assert_exhaustion(t, 0.1 * sprinted + 0.2);
}

Test(client, tires_the_same_from_a_jump_that_a_ceiling_cuts_short)
{
    twins t = twins_in("{at: [0, 2, 2], block: stone}", "");
    play_both(t, "steve hold jump", 5);
    assert_exhaustion(t, 0.05);
}

Test(client, tires_the_same_from_a_hit_and_from_a_jump_out_of_it)
{
    twins thrown = twins_in("", "");
    hit_both(thrown);
    assert_exhaustion(thrown, 0.1);

    twins jumping = twins_in("", "");
    cr_assert(fray_match_command(jumping.keys->match, 1, "hold jump", NULL));
    hit_both(jumping);
    assert_exhaustion(jumping, 0.1 + 0.05);
}

Test(client, is_moved_by_its_reports_alone)
{
    bout *b = two_clients();
    claim_hit(b, "alex", "steve");
    play(b, "steve hold forward jump; wait 10");
    cr_assert_eq(COUNT_EVENTS(b, FRAY_EVENT_KNOCKBACK), 1);
    cr_assert_eq(position_of(b, "steve").z, 2.5);
}

Test(client, a_reported_rise_clears_the_fall_distance)
{
    bout *b = two_clients();
    report(b, "steve", (vec3){0.5, 20, 2.5}, false);
    report(b, "steve", (vec3){0.5, 3, 2.5}, false);
    report(b, "steve", (vec3){0.5, 3.5, 2.5}, false);
    report(b, "steve", (vec3){0.5, 0, 2.5}, true);
    play_ticks(b, 1);
    cr_assert_eq(damage_to(b, "steve"), 0);
}

/* A guest who is driven by keys has a brain, which would not stand still for this. So it joins as a
 * client, and is then handed to the keys. */
static void set_driver(bout *b, const char *name, driver kind)
{
    pvp_open(b->match).world.state->fighters[seat_named(b, name)].driver = kind;
}

Test(client, a_guard_breaks_in_every_pairing_of_keys_and_clients)
{
    for (int pairing = 0; pairing < 4; pairing++) {
        bout *b = two_clients();
        set_driver(b, "alex", pairing & 1 ? DRIVEN_BY_KEYS : DRIVEN_BY_REPORTS);
        set_driver(b, "steve", pairing & 2 ? DRIVEN_BY_KEYS : DRIVEN_BY_REPORTS);
        play(b, "alex slot 2; steve hold use; wait 5");
        submit(b, "alex",
               (command){pairing & 1 ? COMMAND_ATTACK : COMMAND_HIT,
                         .target = fighter_named(b, "steve")->id});
        play(b, "wait 99; steve use");
        cr_assert_eq(LAST_EVENT(b, FRAY_EVENT_GUARD_BREAK).disabled_ticks, 100);
        cr_assert_eq(COUNT_EVENTS(b, FRAY_EVENT_REFUSED, .label = "the shield is disabled"), 1);
        cr_assert_eq(damage_to(b, "steve"), 0);
    }
}

static bool claim_lands_from(double gap)
{
    bout *b = two_clients();
    report(b, "steve", (vec3){0.5, 0, 0.8 + gap}, true);
    play(b, "alex look 180 0");
    claim_hit(b, "alex", "steve");
    play_ticks(b, 1);
    return damage_to(b, "steve") > 0;
}

Test(client, is_believed_about_a_hit_within_6_whichever_way_it_faces)
{
    cr_assert(claim_lands_from(5.99));
    cr_assert_not(claim_lands_from(6.01));
}

Test(client, a_claimed_swing_at_the_air_empties_the_bar)
{
    bout *b = two_clients();
    submit(b, "alex", (command){.type = COMMAND_HIT});
    claim_hit(b, "alex", "steve");
    play_ticks(b, 1);
    ASSERT_ABOUT(last_swing(b).charge, 0.04);
}

static void check_refusal(bout *with, bout *without, command order, const char *reason)
{
    submit(with, "alex", order);
    play_ticks(with, 1);
    play_ticks(without, 1);
    cr_assert_str_eq(LAST_EVENT(with, FRAY_EVENT_REFUSED).reason, reason);
    cr_assert_eq(fray_match_hash(with->match), fray_match_hash(without->match), "%s", reason);
}

Test(client, a_command_that_makes_no_sense_is_refused_and_changes_nothing)
{
    static const struct {
        command order;
        const char *reason;
    } cases[] = {
        {{COMMAND_LOOK, .look = {NAN, 0}}, "that is not a direction"},
        {{COMMAND_STEER, KEY_JUMP, .look = {0, 91}}, "that is not a direction"},
        {{COMMAND_REPORT, .report = {.position = {0, NAN, 0}}}, "that is outside the world"},
        {{COMMAND_REPORT, .report = {.position = {1e7, 0, 0}}}, "that is outside the world"},
        {{COMMAND_SELECT, .slots = {.to = 9}}, "there is no such hotbar slot"},
        {{COMMAND_MOVE_ITEM, .slots = {-1, 0, 0}}, "there is no such slot"},
        {{COMMAND_HIT, .target = {0, 1}}, "cannot target oneself"},
        {{COMMAND_HIT, .target = {1, 2}}, "the target has left"},
        {{COMMAND_HIT, .target = {999, 1}}, "the target has left"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        check_refusal(two_clients(), two_clients(), cases[i].order, cases[i].reason);
}

Test(client, a_body_driven_by_keys_cannot_report_or_claim)
{
    for (command_type type = COMMAND_REPORT; type <= COMMAND_HIT; type++)
        check_refusal(duel("", ""), duel("", ""), (command){.type = type},
                      "only a client can report what it did");
}
