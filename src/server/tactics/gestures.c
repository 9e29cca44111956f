#include "server/tactics/gestures.h"

#include "campaign/tactics/words/scene.h"
#include "server/tactics/belt.h"
#include "server/tactics/gaze.h"
#include "server/tactics/hand.h"
#include "server/tactics/menus.h"
#include "server/tactics/play.h"
#include "server/tactics/prose.h"
#include "server/tactics/view.h"
#include "wire/world_packets.h"

enum {
    PATIENCE_TICKS = 2,
    /* A client repeats a right click every 4 ticks while the button is down. */
    REPEAT_TICKS = 6,
};

void gestures_inspect(tabletop *t)
{
    prose about = prose_of(t->client->words, CHAT_COLUMNS);
    const battle *b = table_shown(t);
    if (t->phase == TABLE_TURN && t->is_pointing)
        words_tile_page(&about.page, table_names(t), b, t->pointed);
    else
        words_hero_page(&about.page, b);
    chat_show(t->client, &about.text);
}

static void act_in_battle(tabletop *t, gesture_kind made)
{
    if (made == GESTURE_SWAP || t->belt.selected == ONWARD_KEY)
        play_end_turn(t);
    else if (t->belt.selected == MENU_KEY)
        menus_open(t, PAGE_FRONT);
    else if (made == GESTURE_RIGHT_CLICK && hand_could_cut(t))
        play_act(t, (action){VERB_ATTACK, HERO, NONE, t->pointed});
    else if (t->has_intent)
        play_act(t, t->meant.wanted);
}

static void act_in_camp(tabletop *t, gesture_kind made)
{
    bool marches = made != GESTURE_SWAP && t->belt.selected == ONWARD_KEY;
    if (marches && !camp_has_prizes(&t->campaign->progress.camp))
        play_march(t);
    else
        menus_go_on(t);
}

static void resolve(tabletop *t, wire_place from)
{
    gesture_kind made = t->gestures.pending;
    t->gestures.pending = GESTURE_NONE;
    if (made == GESTURE_NONE || made == GESTURE_IDLE || menu_is_open(t->client) ||
        !session_afford_commands(t->client, 1))
        return;
    if (t->phase == TABLE_TURN) {
        view_refresh(t);
        hand_point(t, from);
        t->is_changed = true;
    }
    if (made == GESTURE_DROP)
        gestures_inspect(t);
    else if (t->phase == TABLE_TURN)
        act_in_battle(t, made);
    else if (t->phase == TABLE_CAMP)
        act_in_camp(t, made);
}

static bool is_busy(const tabletop *t)
{
    return t->ticks < t->ready_tick || t->phase == TABLE_PLAYBACK || t->phase == TABLE_AFTERMATH ||
           t->phase == TABLE_SAVING;
}

/* A press that comes too soon is dropped as it comes, and never kept for later. */
static void note(tabletop *t, gesture_kind made)
{
    if (is_busy(t) && made == GESTURE_SWAP) {
        /* Someone who keeps pressing it to hurry must not end the next turn too. */
        t->playback.is_hurried = t->phase == TABLE_PLAYBACK;
        if (t->ready_tick < t->ticks + REPEAT_TICKS)
            t->ready_tick = t->ticks + REPEAT_TICKS;
    }
    if (is_busy(t) && made != GESTURE_DROP)
        made = GESTURE_IDLE;
    gestures *g = &t->gestures;
    if (g->pending == GESTURE_NONE) {
        g->made_from = t->watcher;
        g->made_tick = t->ticks;
    }
    g->pending = made > g->pending ? made : g->pending;
}

/* The client has guessed at the item's use, and may have spent it or put it on. */
static void right_click(tabletop *t)
{
    bool repeats = t->ticks < t->gestures.repeats_until_tick;
    t->gestures.repeats_until_tick = t->ticks + REPEAT_TICKS;
    t->belt.is_stale = true;
    note(t, repeats ? GESTURE_IDLE : GESTURE_RIGHT_CLICK);
}

static void take_use(tabletop *t, const client_packet *packet)
{
    if (packet->type == CLIENT_USE) {
        t->watcher.yaw = packet->use.yaw;
        t->watcher.pitch = packet->use.pitch;
    }
    /* A client tries the off hand after a main hand that did nothing, in the same click. */
    if (t->gestures.pending != GESTURE_RIGHT_CLICK)
        right_click(t);
    send_block_ack(t->out, packet->use.sequence);
}

static void take_action(tabletop *t, client_action done)
{
    if (done.kind == ACTION_SWAP_HANDS) {
        note(t, GESTURE_SWAP);
    } else if (done.kind == ACTION_DROP_ONE || done.kind == ACTION_DROP_STACK) {
        t->belt.is_stale = true;
        note(t, GESTURE_DROP);
    } else if (done.kind <= ACTION_FINISH_DIGGING) {
        send_block_ack(t->out, done.sequence);
    }
}

static void take_click(tabletop *t, client_click click)
{
    note(t, GESTURE_IDLE);
    t->belt.is_stale = true;
    if (is_busy(t) || t->phase == TABLE_LOCKED)
        return;
    int slot = belt_click(t, click);
    if (slot != NONE && session_afford_commands(t->client, 1))
        play_equip(t, slot);
}

static void take_move(tabletop *t, const client_move *move)
{
    gaze_move(t, move);
    tile at;
    if (t->phase != TABLE_TURN)
        return;
    bool is_pointing = gaze_tile(t, t->watcher, &at);
    t->is_changed |= is_pointing != t->is_pointing || (is_pointing && !same_tile(at, t->pointed));
}

void gestures_receive(tabletop *t, const client_packet *packet)
{
    switch (packet->type) {
    case CLIENT_MOVE:
        take_move(t, &packet->move);
        break;
    case CLIENT_SWING:
    case CLIENT_ATTACK:
        note(t, GESTURE_LEFT_CLICK);
        break;
    case CLIENT_USE:
    case CLIENT_USE_ON_BLOCK:
        take_use(t, packet);
        break;
    case CLIENT_ACTION:
        take_action(t, packet->action);
        break;
    case CLIENT_TICK_END:
        resolve(t, t->watcher);
        break;
    case CLIENT_SELECT_SLOT:
        resolve(t, t->gestures.made_from);
        t->belt.selected = packet->hotbar_slot;
        t->is_changed = true;
        break;
    case CLIENT_CLICK:
        take_click(t, packet->click);
        break;
    case CLIENT_CLOSE_WINDOW:
        belt_close(t);
        break;
    default:
        break;
    }
}

void gestures_tick(tabletop *t)
{
    if (t->ticks >= t->gestures.made_tick + PATIENCE_TICKS)
        resolve(t, t->gestures.made_from);
}
