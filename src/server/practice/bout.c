#include "server/practice/bout.h"

#include <stdlib.h>

#include "server/chat.h"
#include "server/practice/manners.h"
#include "server/practice/score.h"
#include "server/practice/travel.h"
#include "server/practice/words.h"
#include "server/scene/places.h"

/* Of version 4, so it is no offline player's, not even one who takes the bot's name. */
#define BOT_UUID(number)                                                                           \
    {                                                                                              \
        {                                                                                          \
            0x46, 0x72, 0x61, 0x79, 0x42, 0x6F, 0x47, 0x74, 0x80, 0, 0, 0, 0, 0, 0, number         \
        }                                                                                          \
    }

const wire_profile *bot_profile_in(int seat)
{
    static const wire_profile bots[MAX_BOTS] = {
        {.uuid = BOT_UUID(1), .name = "FrayBot"},
        {.uuid = BOT_UUID(2), .name = "FrayBot2"},
        {.uuid = BOT_UUID(3), .name = "FrayBot3"},
    };
    return &bots[seat - RIVAL_SEAT];
}

const char *bout_team_name(const bout *b, int team)
{
    return b->people[team] ? member_name(b->people[team]) : bot_profile_in(RIVAL_SEAT)->name;
}

/* ---- The scene's hooks ---- */

/* By the client's own picture, since the engine has yet to hear of this tick's change of slot. */
static bool is_harmless_use(const bout *b, int seat, const command *order)
{
    if (order->type != COMMAND_USE_ITEM)
        return false;
    const viewer *v = &b->people[seat]->view;
    int slot = order->block.hand == OFF_HAND ? SLOT_OFFHAND : v->said.hotbar_slot;
    const item_type *type = type_of(viewer_content(v), &v->inventory.slots[slot]);
    return type->kind == ITEM_FOOD || type->kind == ITEM_POTION || type->kind == ITEM_SHIELD ||
           armor_slot_of(type) >= 0;
}

static bool submit(void *game, int seat, const command *order)
{
    bout *b = game;
    command taken = *order;
    bool is_truce = b->phase == ROUND_COUNTDOWN || b->phase == ROUND_OVER;
    if (is_truce && !is_harmless_use(b, seat, order) && !tame_command(&taken))
        return true;
    return tape_submit(b->tape, b->match, seat, &taken);
}

static likeness identify(void *game, const fighter *f)
{
    const bout *b = game;
    int seat = seat_of(f);
    if (seat < TEAMS && b->people[seat])
        return likeness_of_player(&b->scene, f);
    return (likeness){bot_profile_in(seat), .skin.layers = ALL_SKIN_LAYERS};
}

/* ---- Opening and closing ---- */

ground *bout_find_ground(member *m, const round_settings *settings, int seats)
{
    grounds *all = m->hall->options.grounds;
    ground *chosen = grounds_choose(all, settings);
    fray_error error;
    if (!chosen) {
        wire_text mode = mode_title(m, settings->mode);
        chat_say(m->client, "round.no-arena", BLANKS(blank_styled("mode", &mode)));
        return NULL;
    }
    const blank name = blank_words("arena", chosen->listing.name);
    if (!ground_build(all, chosen, &error)) {
        server_log_at(m->hall->host, LEVEL_ERROR, "%s", error_line_of(&error).text);
        chat_say(m->client, "round.broken-arena", BLANKS(name));
        return NULL;
    }
    if (pvp_setup_of(chosen->scenario)->world.seats < seats) {
        chat_say(m->client, "round.small-arena", BLANKS(name));
        return NULL;
    }
    return chosen;
}

static bool furnish(bout *b)
{
    static const scene_hooks hooks = {submit, .identify = identify};
    practice *hall = b->hall;
    b->match = fray_match_create(b->ground->scenario, 0, NULL);
    return b->match &&
           scene_open(&b->scene, pvp_world(b->match),
                      (scene_plan){&hooks, b, ground_bounds(b->ground), INFINITY,
                                   hall->compression_threshold, random_bits(&hall->seeds)});
}

bout *bout_open(member *m, ground *where)
{
    practice *hall = m->hall;
    bout *b = malloc(sizeof *b);
    if (b) {
        *b = (bout){hall, .grounds = grounds_hold(hall->options.grounds), .ground = where};
        LIST_INSERT_HEAD(&hall->bouts, b, in_hall);
        if (furnish(b))
            return b;
        bout_close(b);
    }
    chat_say(m->client, "kick.out-of-memory", NULL);
    return NULL;
}

void bout_close(bout *b)
{
    tape_end(b->tape, b->match, false, FRAY_NOBODY);
    b->tape = NULL;
    while (b->scene.viewers) {
        member *m = b->scene.viewers->owner;
        bout_dismiss(m);
        member_rest(m);
    }
    LIST_REMOVE(b, in_hall);
    scene_close(&b->scene);
    fray_match_free(b->match);
    grounds_release(b->grounds, b->hall->recordings);
    free(b);
}

/* ---- Coming and going ---- */

static bool admit(bout *b, member *m)
{
    travel_set_out(m, b->ground);
    if (!scene_admit(&b->scene, &m->view, m->client, m)) {
        session_close(m->client, "kick.out-of-memory");
        return false;
    }
    m->bout = b;
    return true;
}

bool bout_add_fighter(bout *b, member *m)
{
    if (!admit(b, m))
        return false;
    b->people[b->people[0] != NULL] = m;
    session_charge_commands(m->client, COMMANDS_PER_ARENA);
    return true;
}

/* Above and behind the fighter, looking where they do. */
static wire_place vantage_over(const member *watched)
{
    const float downward_degrees = 25;
    const controls *said = &watched->view.said;
    vec3 behind = vec3_scale(yaw_direction(said->yaw), -3);
    return (wire_place){vec3_add(said->position, (vec3){behind.x, 2, behind.z}), said->yaw,
                        downward_degrees, false};
}

void bout_add_watcher(bout *b, member *m, const member *watched)
{
    if (!admit(b, m))
        return;
    packet_stream *out = &m->client->out;
    send_game_mode(out, m->client->profile.uuid, GAME_MODE_SPECTATOR);
    send_flight(out, (wire_flight){.speed = USUAL_FLYING_SPEED});
    viewer_place(&m->view, vantage_over(watched));
    viewer_show_empty_handed(&m->view);
    travel_arrive(m, b->ground, m->view.said.position);
    viewer_show_changed_blocks(&m->view);
    score_show_series(b, m);
}

void bout_dismiss(member *m)
{
    bout *b = m->bout;
    for (int team = 0; team < TEAMS; team++)
        if (b->people[team] == m)
            b->people[team] = NULL;
    scene_dismiss(&m->view);
    sidebar_hide(&m->sidebar, &m->client->out);
    m->bout = NULL;
}
