#include "term/tactics/battle_input.h"

#include "campaign/tactics/hotbar.h"
#include "campaign/tactics/words/forecast.h"
#include "campaign/tactics/words/items.h"
#include "campaign/tactics/words/scene.h"
#include "tactics/attack.h"
#include "tactics/gear.h"
#include "tactics/use.h"
#include "term/tactics/help.h"
#include "term/tactics/pack_menu.h"
#include "term/tactics/playback.h"

#include <limits.h>

static const battle *battle_of(const battle_screen *bs)
{
    return &bs->game->fight->battle;
}

static void complain(battle_screen *bs, const char *refusal)
{
    if (refusal)
        bs->notice = phrase_sentence(refusal);
}

/* ---- The cursor ---- */

static void point_at(battle_screen *bs, tile at)
{
    const board *ground = &battle_of(bs)->state->board;
    bs->cursor = tile_at(within(at.x, 0, ground->width - 1), within(at.y, 0, ground->height - 1));
    const unit *u = words_unit_in_view(battle_of(bs), bs->cursor);
    bs->followed = u ? u->slot : NONE;
}

/* The order in which Tab takes enemies: those that mean harm before those that do not, those in
 * reach before the rest, and then the nearest. */
static int rank_of(const battle_screen *bs, const unit *u)
{
    const battle *b = battle_of(bs);
    action wanted = {bs->aiming == NONE ? VERB_ATTACK : VERB_USE, HERO, (int8_t)bs->aiming, u->at};
    bool peaceful = unit_is(u, STAT_NEUTRAL) && !u->provoked;
    int group = 2 * peaceful + (action_refusal(b, wanted) != NULL);
    return (group * 2 * BOARD_SIDE + units_steps_apart(hero_of(b), u)) * MAX_UNITS + u->slot;
}

static bool is_in_sight(const battle *b, const unit *u)
{
    return unit_lives(u) && hero_sees(b, u);
}

/* The enemy after `from` in that order, or before it, going round. NULL starts at the first. */
static void point_at_enemy(battle_screen *bs, const unit *from, int direction)
{
    const battle *b = battle_of(bs);
    const unit *best = NULL;
    unsigned nearest = UINT_MAX;
    int start = from && from->enemy ? rank_of(bs, from) : 0;
    FOR_EACH_UNIT(u, b) {
        if (!u->enemy || !is_in_sight(b, u))
            continue;
        unsigned onward = (unsigned)(direction * (rank_of(bs, u) - start) - 1);
        if (onward <= nearest) {
            nearest = onward;
            best = u;
        }
    }
    point_at(bs, best ? unit_tile_nearest(best, hero_of(b)->at) : hero_of(b)->at);
}

/* After an action the cursor stays with its enemy, or passes to the next. It goes home when no
 * blow is left, or only peaceful targets are, so that one Enter too many does no harm. */
static void follow(battle_screen *bs, bool new_round)
{
    const battle *b = battle_of(bs);
    const unit *u = &b->state->units[bs->followed == NONE ? HERO : bs->followed];
    bool on_enemy = u->enemy && is_in_sight(b, u);
    bool keeps =
        on_enemy && (!new_round || !action_refusal(b, (action){VERB_ATTACK, HERO, NONE, u->at}));
    bool can_strike = hero_ap_left(b) >= attack_ap(b, hero_weapon(b)->ap);
    if (keeps && can_strike) {
        point_at(bs, unit_tile_nearest(u, hero_of(b)->at));
        return;
    }
    if (can_strike && (new_round || u->enemy))
        point_at_enemy(bs, NULL, 1);
    else
        point_at(bs, hero_of(b)->at);
    u = words_unit_in_view(b, bs->cursor);
    if (u && unit_is(u, STAT_NEUTRAL) && !u->provoked)
        point_at(bs, hero_of(b)->at);
}

/* ---- Acting ---- */

static void act(battle_screen *bs, action wanted)
{
    static const deed deeds[VERB_COUNT] = {[VERB_MOVE] = DEED_MOVE,
                                           [VERB_ATTACK] = DEED_ATTACK,
                                           [VERB_USE] = DEED_ITEM,
                                           [VERB_EQUIP] = DEED_ITEM,
                                           [VERB_END] = DEED_END_TURN};
    int round = battle_of(bs)->state->round;
    const char *refusal = session_act(bs->game, wanted);
    complain(bs, refusal);
    if (refusal)
        return;
    bs->deeds |= FLAG(deeds[wanted.verb]);
    bs->aiming = NONE;
    playback_show(bs);
    if (wanted.verb != VERB_EQUIP)
        follow(bs, battle_of(bs)->state->round != round);
}

static void start_aiming(battle_screen *bs, int slot)
{
    const battle *b = battle_of(bs);
    const stack *used = &b->state->hero.slots[slot];
    const item_type *item = item_of(b->content, used);
    const unit *pointed_at = words_unit_in_view(b, bs->cursor);
    bool thrown =
        used->splash || item->target == TARGET_ENEMY || (item->perk.triggers & FLAG(ON_EXPIRE));
    bool suits = !action_refusal(b, (action){VERB_USE, HERO, (int8_t)slot, bs->cursor});
    tile at;
    bs->aiming = slot;
    if (suits && (!thrown || (pointed_at && pointed_at->enemy)))
        return;
    if (thrown)
        point_at_enemy(bs, NULL, 1);
    else if (use_default_target(b, slot, &at))
        point_at(bs, at);
}

static void take_up(battle_screen *bs, int slot)
{
    const battle *b = battle_of(bs);
    bool usable = slot != NONE && is_usable(item_of(b->content, &b->state->hero.slots[slot]));
    if (usable && bs->aiming == slot)
        act(bs, bs->meant.wanted);
    else if (usable)
        start_aiming(bs, slot);
    else if (slot != b->state->hero.held)
        act(bs, (action){VERB_EQUIP, HERO, (int8_t)slot, hero_of(b)->at});
    else
        bs->aiming = NONE;
}

static void press_number(battle_screen *bs, int number)
{
    int slots[PACK_SLOTS];
    if (number == 0)
        take_up(bs, NONE);
    else if (number <= hotbar_slots(battle_of(bs), slots))
        take_up(bs, slots[number - 1]);
}

static void open_pack(battle_screen *bs)
{
    const battle *b = battle_of(bs);
    pack_pick picked = pack_menu_run(bs->s, b, bs->title);
    bs->aiming = NONE;
    if (picked.to_equip)
        act(bs, (action){VERB_EQUIP, HERO, (int8_t)picked.slot, hero_of(b)->at});
    else if (picked.slot != NONE)
        take_up(bs, picked.slot);
}

/* ---- Reading ---- */

static void write_inspection(page *out, const void *context)
{
    const battle_screen *bs = context;
    const battle *b = battle_of(bs);
    const cast *names = &bs->game->fight->names;
    if (!bs->meant.outlook.refusal && bs->meant.wanted.verb != VERB_MOVE) {
        words_forecast(out, names, b, bs->meant.wanted, &bs->meant.outlook);
        page_gap(out);
    }
    if (bs->aiming != NONE)
        words_item_page(out, b->content, &b->state->hero.slots[bs->aiming]);
    else
        words_tile_page(out, names, b, bs->cursor);
}

static void write_hero(page *out, const void *b)
{
    words_hero_page(out, b);
}

static void inspect(battle_screen *bs)
{
    intent_find(battle_of(bs), bs->cursor, bs->aiming, &bs->meant);
    bs->deeds |= FLAG(DEED_INSPECT);
    popup_read(bs->s, battle_view(bs), "Inspect", (writing){write_inspection, bs}, false);
}

/* Returns whether the key was one of those that work even once the battle is over. */
static bool read_about(battle_screen *bs, int key)
{
    if (key == '?')
        popup_read(bs->s, battle_view(bs), "Help", help_for_screen(battle_of(bs)->content), false);
    else if (key == 'c')
        popup_read(bs->s, battle_view(bs), "You", (writing){write_hero, battle_of(bs)}, false);
    else if (key == 'm' || key == INPUT_PAGE_UP || key == INPUT_WHEEL_UP)
        popup_read(bs->s, battle_view(bs), "Log", battle_log(bs), true);
    else
        return false;
    return true;
}

/* ---- Keys and the mouse ---- */

/* Enemies and items need a second click if the pointer's first news was the click itself, so that
 * their preview is always seen. */
static void use_mouse(battle_screen *bs, input got)
{
    tile at;
    if (!board_layout_tile(&bs->layout, got.x, got.y, &at))
        return;
    const unit *u = words_unit_in_view(battle_of(bs), at);
    bool previewed =
        same_tile(at, bs->cursor) || (bs->aiming == NONE && (!u || u->slot == bs->followed));
    point_at(bs, at);
    intent_find(battle_of(bs), at, bs->aiming, &bs->meant);
    if (got.key == INPUT_RIGHT_CLICK)
        inspect(bs);
    else if (got.key == INPUT_CLICK && previewed)
        act(bs, bs->meant.wanted);
}

static bool steer(battle_screen *bs, int key)
{
    /* In the order of compass_step. */
    static const int ways[][3] = {{INPUT_RIGHT, 'l', 'd'},
                                  {INPUT_DOWN, 'j', 's'},
                                  {INPUT_LEFT, 'h', 'a'},
                                  {INPUT_UP, 'k', 'w'}};
    for (int i = 0; i < 4; i++) {
        bool steps = key == ways[i][2];
        if (steps && bs->aiming == NONE)
            act(bs, (action){VERB_MOVE, HERO, NONE,
                             tile_plus(hero_of(battle_of(bs))->at, compass_step(i))});
        else if (steps || key == ways[i][0] || key == ways[i][1])
            point_at(bs, tile_plus(bs->cursor, compass_step(i)));
        else
            continue;
        return true;
    }
    return false;
}

static void undo(battle_screen *bs)
{
    const char *refusal = session_undo(bs->game);
    complain(bs, refusal ? refusal : "you take the move back");
    follow(bs, false);
}

/* Once is not enough on a marked tile that could still be left. */
static void end_turn(battle_screen *bs)
{
    bs->warned = intent_end_is_rash(battle_of(bs)) && !bs->warned;
    if (bs->warned)
        complain(bs, "stay on the marked tile? R again does");
    else
        act(bs, (action){.verb = VERB_END});
}

static void obey(battle_screen *bs, input got)
{
    const battle *b = battle_of(bs);
    switch (got.key) {
    case INPUT_HOVER:
    case INPUT_CLICK:
    case INPUT_RIGHT_CLICK:
        use_mouse(bs, got);
        break;
    case INPUT_ENTER:
        act(bs, bs->meant.wanted);
        break;
    case 'f':
        act(bs, (action){VERB_ATTACK, HERO, NONE, bs->cursor});
        break;
    case 'r':
        end_turn(bs);
        break;
    case '\t':
    case INPUT_BACK_TAB:
        point_at_enemy(bs, words_unit_in_view(b, bs->cursor), got.key == '\t' ? 1 : -1);
        break;
    case INPUT_ESCAPE:
        if (bs->aiming == NONE)
            point_at(bs, hero_of(b)->at);
        bs->aiming = NONE;
        break;
    case 'u':
        undo(bs);
        break;
    case 'i':
        open_pack(bs);
        break;
    case 'x':
        inspect(bs);
        break;
    case 'g':
        if (popup_ask(bs->s, battle_view(bs), "Retreat?",
                      writing_of_text(session_retreat_warning(bs->game)), false))
            session_retreat(bs->game);
        break;
    default:
        if (got.key >= INPUT_FIRST_UNIT)
            point_at(bs, b->state->units[got.key - INPUT_FIRST_UNIT].at);
        else if (got.key >= '0' && got.key <= '9')
            press_number(bs, got.key - '0');
    }
}

static bool wants_to_leave(battle_screen *bs, int key)
{
    bool loses_nothing = bs->game->campaign || !session_in_battle(bs->game);
    return key == INPUT_CLOSE ||
           (key == 'q' &&
            (loses_nothing ||
             popup_ask(bs->s, battle_view(bs), "Quit?",
                       writing_of_text("A battle from a file is not saved."), false)));
}

static void run(battle_screen *bs)
{
    game_session *game = bs->game;
    while (!game->leaving) {
        bool on = session_in_battle(game);
        if (on)
            intent_find(battle_of(bs), bs->cursor, bs->aiming, &bs->meant);
        input got = screen_show(bs->s, battle_view(bs), UNTIL_INPUT);
        if (got.key != INPUT_HOVER)
            bs->banner = bs->notice = (phrase){""};
        bs->warned &= got.key == 'r' || got.key == INPUT_HOVER;
        if (wants_to_leave(bs, got.key))
            game->leaving = true;
        else if (!on &&
                 (got.key == INPUT_ENTER || got.key == INPUT_CLICK || got.key == INPUT_ESCAPE))
            return;
        else if (!read_about(bs, got.key) && on && !steer(bs, got.key))
            obey(bs, got);
    }
}

/* A file's battle takes the look of its boss's biome. */
static int scenery_of(const game_session *game)
{
    if (game->campaign)
        return game->campaign->progress.biome;
    const battle *b = &game->fight->battle;
    for (size_t i = 0; i < b->content->campaign->biomes.count; i++)
        FOR_EACH_UNIT(u, b)
            if (u->kind == b->content->campaign->biomes.items[i].boss)
                return (int)i;
    return 0;
}

void battle_play_on_screen(screen *s, game_session *game)
{
    const progress *p = game->campaign ? &game->campaign->progress : NULL;
    battle_screen bs = {s,
                        game,
                        session_title(game),
                        scenery_of(game),
                        .teaching = p && p->wins == 0,
                        .aiming = NONE,
                        .notice = phrase_of("%s", game->notice)};
    game->notice = "";
    playback_log(&bs, TONE_TITLE, phrase_of("Round %d", game->fight->state.round + 1).text);
    point_at(&bs, hero_of(battle_of(&bs))->at);
    run(&bs);
}
