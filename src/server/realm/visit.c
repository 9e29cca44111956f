#include "server/realm/visit.h"

#include <stdlib.h>

#include "server/realm/boss.h"
#include "server/realm/drops.h"
#include "server/realm/feedback.h"
#include "server/realm/hud.h"
#include "server/realm/keeping.h"
#include "server/realm/land.h"
#include "server/realm/popups.h"
#include "server/realm/words.h"
#include "server/scene/inventory.h"
#include "server/scene/places.h"
#include "server/scene/sounds.h"
#include "wire/world_packets.h"

enum { DROPS_PERIOD_TICKS = 4, PERMISSIONS_PERIOD_TICKS = 10, OUTSIDE_WINDOW = -999 };

static uint32_t permissions_of(const session *client)
{
    uint32_t bits = 0;
    for (int i = 0; mmo_permission_nodes[i]; i++)
        bits |= (uint32_t)player_may(client, mmo_permission_nodes[i]) << i;
    return bits;
}

/* ---- Arriving and leaving ---- */

/* All that a client forgets when it makes its player afresh. */
static void show_world(visitor *v, int seat)
{
    send_game_mode(v->out, v->client->profile.uuid, GAME_MODE_ADVENTURE);
    send_abilities(v->out);
    send_skin(v->out, PLAYER_ENTITY, v->client->skin);
    send_world_settings(v->out, cell_holding(realm_camp(v->game->realm)));
    hud_doubt(v);
    viewer_seat(&v->view, seat);
    send_chunks_coming(v->out);
    land_stream(v);
}

static void introduce(visitor *v)
{
    for (visitor *other = first_visitor(v->game); other; other = next_visitor(other)) {
        send_profile(v->out, &other->client->profile);
        if (other == v || !session_is_open(other->client))
            continue;
        send_profile(other->out, &v->client->profile);
        chat_say(other->client, "realm.joined",
                 BLANKS(blank_words("player", v->client->profile.name)));
    }
}

static void greet(visitor *v, bool is_new)
{
    const blank *blanks = BLANKS(blank_words("player", v->client->profile.name));
    chat_say(v->client, is_new ? "realm.welcome" : "realm.welcome-back", blanks);
    if (is_new)
        chat_say(v->client, "realm.guide", NULL);
    size_t set_aside = json_array_size(v->keeping.record.set_aside);
    if (set_aside > 0)
        chat_say(v->client, "realm.set-aside", BLANKS(blank_int("count", (long long)set_aside)));
}

static int take_seat(const visitor *v, bool is_new)
{
    const realm_record *record = &v->keeping.record;
    bool has_body = record->health > 0;
    return realm_join(v->game->realm, &(realm_guest){.name = v->client->profile.name,
                                                     .driver = DRIVEN_BY_REPORTS,
                                                     .permissions = permissions_of(v->client),
                                                     .progress = is_new ? NULL : &record->progress,
                                                     .slots = is_new ? NULL : record->slots,
                                                     .at = has_body ? &record->at : NULL,
                                                     .health = record->health,
                                                     .hunger = has_body ? &record->hunger : NULL});
}

/* Closes the session, with the reason, if it cannot. */
static bool prepare(visitor *v, const json_t *document)
{
    fray_error error;
    const char *refusal = NULL;
    if (!realm_game_wake(v->game, &error))
        refusal = "realm.kick.broken";
    else if (document &&
             !realm_record_read(&v->keeping.record, document, game_world(v->game)->content, &error))
        refusal = "kick.unreadable-profile";
    if (refusal) {
        server_log_at(v->game->host, LEVEL_ERROR, "%s cannot enter the realm: %s",
                      v->client->profile.name, error_line_of(&error).text);
        session_close(v->client, refusal);
    }
    return !refusal;
}

static bool admit(visitor *v)
{
    const json_t *document = player_document(v->client);
    if (!prepare(v, document))
        return false;
    int seat = take_seat(v, !document);
    if (seat == FRAY_NOBODY) {
        session_close(v->client, "realm.kick.full");
        return false;
    }
    if (!scene_admit(&v->game->scene, &v->view, v->client, v)) {
        realm_leave(v->game->realm, seat);
        return false;
    }
    send_join(v->out, (wire_join){PLAYER_ENTITY, MAX_REALM_PLAYERS, land_view_distance(v->client)});
    introduce(v);
    send_no_pushing(v->out, v->client->profile.name);
    show_world(v, seat);
    keeping_begin(v);
    greet(v, !document);
    return true;
}

static void free_visitor(visitor *v)
{
    realm_record_free(&v->keeping.record);
    free(v);
}

void *visit_enter(void *shared, session *client)
{
    visitor *v = calloc(1, sizeof *v);
    if (!v)
        return NULL;
    v->game = shared;
    v->client = client;
    v->out = &client->out;
    if (admit(v))
        return v;
    free_visitor(v);
    return NULL;
}

void visit_leave(void *player)
{
    visitor *v = player;
    realm_game *game = v->game;
    int seat = v->view.seat;
    keeping_store(v);
    viewer_unseat(&v->view);
    scene_dismiss(&v->view);
    realm_leave(game->realm, seat);
    scene_refresh(&game->scene);
    for (visitor *other = first_visitor(game); other; other = next_visitor(other)) {
        if (session_is_open(other->client))
            send_profile_removal(other->out, v->client->profile.uuid);
        chat_say(other->client, "realm.left",
                 BLANKS(blank_words("player", v->client->profile.name)));
    }
    free_visitor(v);
}

/* ---- What the client asks for ---- */

static void respawn(visitor *v)
{
    int seat = v->view.seat;
    if (is_alive(visitor_fighter(v)))
        return;
    realm_respawn(v->game->realm, seat);
    scene_renew(&v->game->scene, seat);
    viewer_reborn(&v->view);
    send_respawn(v->out);
    show_world(v, seat);
    v->keeping.is_due = true;
}

/* The realm takes it between steps, so it waits for the clicks before it to have their effect. */
static void ask_to_toss(visitor *v, int slot, bool whole_stack)
{
    v->view.inventory.stale = true;
    if (slot != NO_SLOT && v->toss_count < MAX_TOSSES)
        v->tosses[v->toss_count++] = (toss){slot, whole_stack ? UINT8_MAX : 1};
}

/* Whether it was one that the scene would take otherwise than the realm does. */
static bool take_action(visitor *v, client_action_kind kind)
{
    if (kind == ACTION_SWAP_HANDS) /* the rules may keep the hands as they are */
        viewer_submit(&v->view, (command){.type = COMMAND_SWAP});
    else if (kind == ACTION_DROP_ONE || kind == ACTION_DROP_STACK)
        ask_to_toss(v, v->view.said.hotbar_slot, kind == ACTION_DROP_STACK);
    else
        return false;
    return true;
}

static void take_click(visitor *v, client_click click)
{
    if (click.window != PLAYER_WINDOW)
        return;
    if (click.mode == CLICK_THROW)
        ask_to_toss(v, slot_in_window(click.slot), click.button == 1);
    else if (click.mode == CLICK_PICK_UP && click.slot == OUTSIDE_WINDOW)
        ask_to_toss(v, SLOT_CURSOR, click.button == 0);
}

void visit_receive(void *player, const client_packet *packet)
{
    visitor *v = player;
    if (packet->type == CLIENT_RESPAWN)
        respawn(v);
    else if (packet->type == CLIENT_CLICK)
        take_click(v, packet->click);
    /* With an item in the hand, the client goes on to say that it uses that. */
    else if (packet->type == CLIENT_INTERACT && held_stack(visitor_fighter(v))->item == NO_ITEM)
        viewer_submit(&v->view, (command){COMMAND_USE_ITEM, .block.hand = MAIN_HAND});
    if (packet->type != CLIENT_ACTION || !take_action(v, packet->action.kind))
        viewer_receive(&v->view, packet);
}

/* ---- Each tick ---- */

void visit_before_step(visitor *v)
{
    if (is_turn_of(v, PERMISSIONS_PERIOD_TICKS))
        visitor_seat(v)->who.permissions = permissions_of(v->client);
}

void visit_toss(visitor *v)
{
    for (const toss *each = v->tosses; each < v->tosses + v->toss_count; each++)
        realm_toss(v->game->realm, v->view.seat, each->slot, each->count);
    /* At once, or a crash could leave the item with both its giver and its taker. */
    v->keeping.is_due |= v->toss_count > 0;
    v->toss_count = 0;
}

/* Returns whether anything was picked up. */
static bool show_news(visitor *v, const realm_boss *boss)
{
    int count;
    const realm_news *all = realm_last_news(v->game->realm, &count);
    bool any_pickup = false;
    for (const realm_news *news = all; news < all + count; news++) {
        if (news->kind == REALM_PICKUP) {
            drops_show_pickup(v, news);
            any_pickup |= viewer_sees(&v->view, news->seat);
        } else if (news->kind != REALM_RESUPPLY) {
            boss_show_news(v, boss, news);
        } else if (viewer_owns(&v->view, news->seat)) {
            chat_say_above_hotbar(v->client, "realm.bar.resupplied", NULL);
            play_by(&v->view, plain_cue(SOUND_BLOCK_SMITHING_TABLE_USE), news->seat);
        }
    }
    return any_pickup;
}

void visit_after_step(visitor *v, const realm_boss *boss)
{
    land_stream(v);
    popups_tick(v);
    feedback_show(v, boss);
    if (show_news(v, boss) || is_turn_of(v, DROPS_PERIOD_TICKS))
        drops_mirror(v);
    boss_tick(v, boss);
    keeping_tick(v);
    hud_tick(v);
}
