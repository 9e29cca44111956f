/* The modes on the server: choosing one, what it gives, and whole fights in each. */
#include <criterion/criterion.h>
#include <criterion/parameterized.h>

#include "server/picture.h"
#include "server/practice/round.h"

static const char *item_in(const test_arena *a, int seat, int slot)
{
    const bout *b = arena_bout(a);
    return type_of(b->scene.world.content, &pvp_fighter(b->match, seat)->slots[slot])->name;
}

static int count_of(const test_arena *a, int seat, const char *item)
{
    int count = 0;
    for (int slot = 0; slot < SLOT_COUNT; slot++)
        if (strcmp(item_in(a, seat, slot), item) == 0)
            count += pvp_fighter(arena_bout(a)->match, seat)->slots[slot].count;
    return count;
}

static void hit_bot(test_arena *a)
{
    const bout *b = arena_bout(a);
    arena_move_to(a, vec3_add(bot_of(b)->body.position, (vec3){0, 0, -2}), true);
    arena_attack(a, viewer_number_of(&arena_member(a)->view, BOT_SEAT));
    run_ticks(&a->host, 1);
}

static void start_fight(test_arena *a, const char *config, const char *overrides)
{
    arena_join(a, config, overrides);
    arena_call_bot(a);
    client_forget(&a->client);
}

Test(bot_mode, before_the_first_bot_gives_the_whole_kit)
{
    test_arena a;
    arena_enter(&a, "");
    arena_command(&a, "bot mode Crystal-PvP");
    arena_call_bot(&a);
    for (int seat = PLAYER_SEAT; seat <= BOT_SEAT; seat++) {
        cr_expect_str_eq(item_in(&a, seat, SLOT_CHEST), "netherite_chestplate");
        cr_expect_str_eq(item_in(&a, seat, SLOT_OFFHAND), "totem_of_undying");
        cr_expect_gt(count_of(&a, seat, "end_crystal"), 0);
    }
    arena_close(&a);
}

Test(bot_mode, in_a_fight_changes_supplies_and_effects_at_once_but_never_the_gear)
{
    test_arena a;
    start_fight(&a, "", "");
    hit_bot(&a);
    float bot_health = bot_of(arena_bout(&a))->health;
    arena_command(&a, "bot mode pot");
    cr_expect(client_heard_text(&a.client, "techniques and supplies only"));
    run_ticks(&a.host, 1);
    for (int seat = PLAYER_SEAT; seat <= BOT_SEAT; seat++) {
        const fighter *f = pvp_fighter(arena_bout(&a)->match, seat);
        cr_expect_eq(count_of(&a, seat, "splash_potion"), 18);
        cr_expect_eq(f->effects[EFFECT_STRENGTH].level, 2);
        cr_expect_eq(f->slots[0].enchantments[ENCHANT_SHARPNESS], 0);
    }
    cr_expect_eq(player_of(arena_bout(&a))->slots[0].wear, 1);
    cr_expect_eq(bot_of(arena_bout(&a))->health, bot_health);
    cr_expect_eq(client_count(&a.client, PLAY_OUT_ENTITY_DESTROY), 0, "it is the same bot");

    arena_command(&a, "bot mode sword");
    run_ticks(&a.host, 1);
    cr_expect_eq(
        count_of(&a, PLAYER_SEAT, "splash_potion") + count_of(&a, BOT_SEAT, "golden_apple"), 0);
    cr_expect(client_heard(&a.client, PLAY_OUT_REMOVE_ENTITY_EFFECT, "01 04"), "Strength");
    arena_close(&a);
}

Test(bot_mode, leaves_gear_that_the_player_has_moved_where_it_is)
{
    test_arena a;
    start_fight(&a, "", "");
    arena_click(&a, CLICK_SWAP, HAND_AT, 2);
    arena_click(&a, CLICK_QUICK_MOVE, HELMET_AT, 0);
    run_ticks(&a.host, 1);
    arena_command(&a, "bot mode uhc");
    cr_expect_str_eq(item_in(&a, PLAYER_SEAT, 2), "diamond_sword");
    cr_expect_str_eq(item_in(&a, PLAYER_SEAT, HOTBAR_SLOTS), "diamond_helmet");
    cr_expect_eq(count_of(&a, PLAYER_SEAT, "golden_apple"), 6, "which the sword has displaced");
    arena_close(&a);
}

Test(bot_mode, takes_back_supplies_from_the_off_hand_too)
{
    test_arena a;
    start_fight(&a, "bot: {mode: POT_PVP}", "");
    const int off_hand_key = 40;
    arena_click(&a, CLICK_SWAP, HAND_AT + 1, off_hand_key);
    run_ticks(&a.host, 1);
    cr_assert_str_eq(item_in(&a, PLAYER_SEAT, SLOT_OFFHAND), "golden_apple");
    arena_command(&a, "bot mode sword");
    cr_expect_eq(count_of(&a, PLAYER_SEAT, "golden_apple"), 0);
    cr_expect_eq(count_of(&a, PLAYER_SEAT, "shield"), 1);
    arena_close(&a);
}

static bool await_technique(test_arena *a, const char *name)
{
    for (int tick = 0; tick < 400; tick++) {
        run_ticks(&a->host, 1);
        const fray_event *event;
        for (size_t i = 0; (event = fray_match_event(arena_bout(a)->match, i)); i++)
            if (event->type == FRAY_EVENT_TECHNIQUE && strcmp(event->technique, name) == 0)
                return true;
    }
    return false;
}

Test(bot_mode, from_swords_to_maces_supplies_the_mace_so_that_the_bot_smashes_at_once)
{
    test_arena a;
    start_fight(&a, "bot: {difficulty: EXPERT}", "");
    arena_command(&a, "bot mode mace");
    cr_expect_str_eq(item_in(&a, PLAYER_SEAT, 0), "diamond_sword");
    cr_expect_eq(count_of(&a, PLAYER_SEAT, "mace"), 1);
    cr_expect(await_technique(&a, "smash"));
    arena_command(&a, "bot mode sword");
    cr_expect_eq(count_of(&a, PLAYER_SEAT, "mace") + count_of(&a, BOT_SEAT, "mace"), 0);
    arena_close(&a);
}

Test(bot_mode, from_swords_to_crystals_the_bot_uses_its_totems_and_gets_its_shield_back_after)
{
    test_arena a;
    start_fight(&a, "bot: {difficulty: EXPERT}",
                "pvp: {modes: {sword: {kit: {armor: [], hand: {item: netherite_axe}}}}}");
    arena_command(&a, "bot mode crystal");
    hit_bot(&a);
    cr_expect(await_technique(&a, "retotem"));
    arena_command(&a, "bot mode sword");
    cr_expect_str_eq(item_in(&a, BOT_SEAT, SLOT_OFFHAND), "shield");
    cr_expect_eq(count_of(&a, BOT_SEAT, "totem_of_undying"), 0);
    arena_close(&a);
}

Test(bot_mode, keeps_the_gear_through_new_rounds_until_a_reset)
{
    test_arena a;
    start_fight(&a, "", "");
    arena_command(&a, "bot mode mace_pvp");
    arena_call_bot(&a);
    cr_expect_str_eq(item_in(&a, BOT_SEAT, SLOT_HEAD), "diamond_helmet");
    cr_expect_gt(count_of(&a, BOT_SEAT, "wind_charge"), 0);

    arena_command(&a, "bot reset");
    arena_load(&a);
    for (int seat = PLAYER_SEAT; seat <= BOT_SEAT; seat++) {
        cr_expect_str_eq(item_in(&a, seat, SLOT_HEAD), "netherite_helmet");
        cr_expect_str_eq(item_in(&a, seat, 0), "mace");
    }
    arena_close(&a);
}

Test(bot_mode, after_a_reset_with_no_bot_gives_the_whole_kit_again)
{
    test_arena a;
    start_fight(&a, "", "");
    arena_command(&a, "bot remove");
    arena_command(&a, "bot mode uhc");
    cr_expect_str_eq(item_in(&a, PLAYER_SEAT, 0), "diamond_sword");
    arena_command(&a, "bot reset");
    arena_command(&a, "bot mode mace");
    cr_expect_str_eq(item_in(&a, PLAYER_SEAT, 0), "mace");
    arena_close(&a);
}

Test(bot_mode, with_a_slip_names_the_nearest_and_alone_names_the_current_one)
{
    test_arena a;
    arena_enter(&a, "");
    arena_command(&a, "bot mode boxnig");
    cr_expect(client_heard_text(&a.client, "Did you mean 'boxing'"));
    arena_command(&a, "bot mode");
    cr_expect(client_heard_text(&a.client, "The mode is Sword"));
    cr_expect(client_heard_text(&a.client, "strafing"), "and what it is about");
    arena_close(&a);
}

Test(bot_mode, brings_its_house_rules_and_takes_them_away)
{
    test_arena a;
    start_fight(&a, "", "");
    arena_command(&a, "bot mode boxing");
    hit_bot(&a);
    cr_expect_eq(bot_of(arena_bout(&a))->health, 20);
    cr_expect(client_heard(&a.client, PLAY_OUT_ENTITY_EFFECT, "01 00 01 ffffffff0f"), "endless");
    arena_command(&a, "bot mode sword");
    run_ticks(&a.host, 1);
    cr_expect(client_heard(&a.client, PLAY_OUT_REMOVE_ENTITY_EFFECT, "01 00"));
    arena_close(&a);
}

/* Runs until the bot, fighting a player who stands still, has put down a web. */
static bool await_web(test_arena *a, cell *web)
{
    const surroundings *around = pvp_surroundings(arena_bout(a)->match);
    for (int tick = 0; tick < 400; tick++) {
        run_ticks(&a->host, 1);
        for (int i = 0; i < around->loan_count; i++) {
            *web = around->loans[i].at;
            if (terrain_in(&around->view, *web)->medium == MEDIUM_WEB)
                return true;
        }
    }
    return false;
}

Test(bot_mode, brings_its_techniques_and_the_bots_web_goes_with_the_mode_or_the_bot)
{
    static const char *const endings[] = {"bot remove", "bot mode sword", "bot reset"};
    for (size_t i = 0; i < sizeof endings / sizeof *endings; i++) {
        static picture shown;
        shown = (picture){0};
        test_arena a;
        arena_join(&a, "bot: {difficulty: EXPERT}", "");
        arena_call_bot(&a);
        arena_command(&a, "bot mode uhc");
        cell web;
        cr_assert(await_web(&a, &web));
        picture_update(&shown, &a);
        cr_expect_neq(picture_block(&shown, &a, web), AIR);
        arena_command(&a, endings[i]);
        run_ticks(&a.host, 1);
        picture_update(&shown, &a);
        cr_expect_eq(picture_block(&shown, &a, web), AIR, "%s", endings[i]);
        arena_close(&a);
    }
}

Test(served_tuning, a_modes_own_advanced_keys_reach_the_fight)
{
    test_arena a;
    cell web;
    start_fight(&a, "bot: {mode: UHC, difficulty: EXPERT}\nadvanced: {uhc: {cobweb: false}}", "");
    cr_expect_not(await_web(&a, &web));
    arena_close(&a);

    start_fight(&a, "bot: {mode: POT_PVP}\nadvanced: {pot-pvp: {enchanted-apples: true}}", "");
    for (int seat = PLAYER_SEAT; seat <= BOT_SEAT; seat++)
        cr_expect_eq(count_of(&a, seat, "enchanted_golden_apple"), 8);
    arena_close(&a);
}

Test(served_boxing, shows_the_count_at_each_hit_and_keeps_it_up)
{
    test_arena a;
    start_fight(&a, "bot: {mode: BOXING, boxing-score: '%bot_hits% to %player_hits%, 100%'}", "");
    hit_bot(&a);
    cr_expect(client_heard_text(&a.client, "0 to 1, 100%"));
    cr_expect(client_heard(&a.client, PLAY_OUT_DAMAGE_EVENT, "02"), "it still flashes");
    client_forget(&a.client);
    arena_move_to(&a, (vec3){0, 30, 0}, false);
    run_ticks(&a.host, 2 * FRAY_TICKS_PER_SECOND);
    cr_expect(client_heard_text(&a.client, "0 to 1"));
    arena_close(&a);
}

Test(served_boxing, goes_on_past_the_hits_that_end_it_offline)
{
    test_arena a;
    start_fight(&a, "bot: {mode: BOXING}",
                "pvp: {modes: {boxing: {house-rules: {hits-to-win: 1}}}}");
    hit_bot(&a);
    cr_expect(client_heard_text(&a.client, "You 1 | Bot 0"));
    cr_expect_eq(arena_bout(&a)->phase, ROUND_FIGHTING);
    arena_close(&a);
}

Test(served_boxing, ends_at_a_count_if_one_is_set_whoever_reaches_it)
{
    test_arena a;
    start_fight(&a, "bot: {mode: BOXING, boxing-hits: 1}", "");
    hit_bot(&a);
    cr_expect(client_heard_text(&a.client, "alex won round 1 on hits, 1 to 0"));
    arena_await(&a, PLAY_OUT_POSITION, PAUSE_AFTER_ROUND_TICKS);
    arena_load(&a);
    arena_await(&a, PLAY_OUT_ENTITY_DESTROY, 400);
    cr_expect(client_heard_text(&a.client, "alex 1, FrayBot 1"));
    cr_expect_eq(client_count(&a.client, PLAY_OUT_DEATH_COMBAT_EVENT), 0);
    arena_close(&a);
}

static float damage_of_a_swapped_hit(const char *config)
{
    test_arena a;
    start_fight(&a, config, "pvp: {modes: {sword: {kit: {armor: [], offhand: air}}}}");
    arena_select(&a, 1);
    hit_bot(&a);
    float damage = 20 - bot_of(arena_bout(&a))->health;
    arena_close(&a);
    return damage;
}

Test(served_switches, attribute_swapping_lends_a_fist_the_damage_of_the_sword_just_put_away)
{
    cr_expect_eq(damage_of_a_swapped_hit(""), 7);
    cr_expect_leq(damage_of_a_swapped_hit("switches: {attribute-swapping: false}"), 1);
}

static int window_after_a_block(const char *config)
{
    test_arena a;
    start_fight(&a, config, "pvp: {advanced: {attack: {patience: 0}}}");
    arena_use(&a, OFF_HAND, 0, 0);
    const fighter *player = player_of(arena_bout(&a));
    int window_before = 0;
    for (int tick = 0; tick < 400 && player->slots[SLOT_OFFHAND].wear == 0; tick++) {
        vec3 to_bot = vec3_sub(bot_of(arena_bout(&a))->body.position, player->body.position);
        arena_use(&a, OFF_HAND, (float)yaw_of(to_bot), 0);
        window_before = player->window_ticks;
        run_ticks(&a.host, 1);
    }
    cr_assert_gt(player->slots[SLOT_OFFHAND].wear, 0);
    int opened = player->window_ticks - window_before;
    arena_close(&a);
    return opened;
}

Test(served_switches, shield_stun_keeps_a_blocked_hit_from_opening_a_window)
{
    cr_expect_gt(window_after_a_block(""), 0);
    cr_expect_leq(window_after_a_block("switches: {shield-stun: true}"), 0);
}

/* ---- Whole fights ---- */

static void act_at_random(test_arena *a, const picture *shown, random_stream *dice)
{
    cell near = cell_at(player_of(arena_bout(a))->body.position);
    near = (cell){near.x + random_below(dice, 5) - 2, near.y - random_below(dice, 2),
                  near.z + random_below(dice, 5) - 2};
    hand which = random_chance(dice, 0.8) ? MAIN_HAND : OFF_HAND;
    int roll = random_below(dice, 16);
    if (roll < 2)
        arena_select(a, random_below(dice, HOTBAR_SLOTS));
    else if (roll < 4)
        arena_use(a, which, (float)random_between(dice, -180, 180),
                  (float)random_between(dice, 0, 90));
    else if (roll < 9)
        arena_use_on(a, which, near, FACE_UP, 1);
    else if (roll == 9)
        arena_act(a, random_below(dice, ACTION_STAB + 1), near, 1);
    else if (roll == 10)
        arena_click(a, random_below(dice, CLICK_GATHER + 1), random_below(dice, PLACES),
                    random_below(dice, 3));
    else if (roll == 11 && shown->entity_count > 0)
        arena_attack(a, shown->entities[random_below(dice, shown->entity_count)]);
    else if (roll == 12)
        client_send_hex(&a->client, PLAY_IN_CLIENT_COMMAND, "00");
}

static void command_at_random(test_arena *a, random_stream *dice)
{
    static const char *const lines[] = {"bot spawn", "bot reset", "bot mode uhc",
                                        "bot mode crystal", "bot remove"};
    arena_command(a, lines[random_below(dice, sizeof lines / sizeof *lines)]);
}

typedef struct fight_case {
    char mode[16];
} fight_case;

ParameterizedTestParameters(served_fights, the_client_is_shown_what_the_engine_has_whatever_it_does)
{
    static fight_case cases[] = {{"NONE"},        {"SWORD"},    {"POT_PVP"}, {"UHC"},
                                 {"CRYSTAL_PVP"}, {"MACE_PVP"}, {"BOXING"}};
    return cr_make_param_array(fight_case, cases, sizeof cases / sizeof *cases);
}

ParameterizedTest(fight_case *c, served_fights,
                  the_client_is_shown_what_the_engine_has_whatever_it_does)
{
    enum { TICKS = 3000, UNDISTURBED_TICKS = 2000, BLOCK_CHECK_TICKS = 100 };
    static picture shown;
    char config[128];
    snprintf(config, sizeof config,
             "bot: {mode: %s, difficulty: HARD}\nserver: {idle-timeout-seconds: 999}", c->mode);
    test_arena a;
    arena_join(&a, config, "");
    arena_command(&a, "bot spawn");
    random_stream dice = {5};
    for (int tick = 1; tick <= TICKS; tick++) {
        if (tick > UNDISTURBED_TICKS && tick % BLOCK_CHECK_TICKS == 0)
            command_at_random(&a, &dice);
        act_at_random(&a, &shown, &dice);
        run_ticks(&a.host, 1);
        picture_update(&shown, &a);
        picture_check(&shown, &a);
        if (tick % BLOCK_CHECK_TICKS == 0)
            picture_check_blocks(&shown, &a);
    }
    cr_expect_eq(a.client.link->phase, SESSION_PLAY);
    arena_close(&a);
}
