#include "server/practice/lobby.h"

#include <stdlib.h>

#include "realtime/house.h"
#include "server/practice/hotbar.h"
#include "server/practice/manners.h"
#include "server/practice/travel.h"

/* One who falls this far below the lobby is put back. */
static const double fall_blocks = 16;

typedef struct lobby_room {
    struct lobby_room *next;
    grounds *grounds;
    world_setup setup;
    void *state;
    event_log log;
    scene scene;
    int count;
} lobby_room;

static bool submit(void *game, int seat, const command *order)
{
    const lobby_room *room = game;
    command tame = *order;
    return !tame_command(&tame) || inbox_add(room->scene.world.inbox, seat, &tame);
}

static likeness identify(void *game, const fighter *f)
{
    return likeness_of_player(&((const lobby_room *)game)->scene, f);
}

static void close_room(practice *hall, lobby_room *room)
{
    lobby_room **link = &hall->rooms;
    while (*link != room)
        link = &(*link)->next;
    *link = room->next;
    scene_close(&room->scene);
    grounds_release(room->grounds, hall->recordings);
    free(room->log.events);
    free(room->state);
    free(room);
}

static bool furnish(practice *hall, lobby_room *room)
{
    static const scene_hooks hooks = {submit, .identify = identify};
    room->setup = pvp_setup_of(room->grounds->lobby.scenario)->world;
    room->setup.seats = LOBBY_ROOM_SEATS;
    room->setup.fixed_blocks = true;
    room->state = malloc(world_bytes(LOBBY_ROOM_SEATS));
    room->log.capacity = world_event_capacity(LOBBY_ROOM_SEATS);
    room->log.events = malloc(room->log.capacity * sizeof(fray_event));
    if (!room->state || !room->log.events)
        return false;
    world w = world_open(&room->setup, room->state, &room->log);
    world_reset(&w, 0);
    house_adopt(&w, &(house_rules){.harmless = true});
    return scene_open(&room->scene, w,
                      (scene_plan){&hooks, room, ground_bounds(&room->grounds->lobby), INFINITY,
                                   hall->compression_threshold, random_bits(&hall->seeds)});
}

/* NULL when out of memory. */
static lobby_room *find_room(practice *hall)
{
    for (lobby_room *room = hall->rooms; room; room = room->next)
        if (room->count < LOBBY_ROOM_SEATS && room->grounds == hall->options.grounds)
            return room;
    lobby_room *room = malloc(sizeof *room);
    if (!room)
        return NULL;
    *room = (lobby_room){hall->rooms, .grounds = grounds_hold(hall->options.grounds)};
    hall->rooms = room;
    if (furnish(hall, room))
        return room;
    close_room(hall, room);
    return NULL;
}

static void take_seat(member *m)
{
    const lobby_room *room = m->room;
    const pvp_setup *lobby = pvp_setup_of(room->grounds->lobby.scenario);
    entrant who = plain_entrant;
    who.head.name = member_name(m);
    who.yaw = lobby->stage.yaw;
    fighter newcomer = entrant_to_fighter(&room->setup, &who, NULL, lobby->spawns[0]);
    newcomer.driver = DRIVEN_BY_REPORTS;
    viewer_seat(&m->view, seat_of(world_join(&room->scene.world, &newcomer)));
}

static void leave_seat(member *m)
{
    const world *w = &m->room->scene.world;
    world_leave(w, &w->state->fighters[m->view.seat]);
    viewer_unseat(&m->view);
}

void lobby_enter(member *m)
{
    lobby_room *room = find_room(m->hall);
    if (!room) {
        session_close(m->client, "kick.out-of-memory");
        return;
    }
    travel_set_out(m, &room->grounds->lobby);
    if (!scene_admit(&room->scene, &m->view, m->client, m)) {
        session_close(m->client, "kick.out-of-memory");
        if (room->count == 0)
            close_room(m->hall, room);
        return;
    }
    room->count++;
    m->room = room;
    m->view.game_shows_inventory = true;
    send_game_mode(&m->client->out, m->client->profile.uuid, GAME_MODE_ADVENTURE);
    take_seat(m);
    hotbar_show(m);
    travel_arrive(m, &room->grounds->lobby, m->view.said.position);
}

void lobby_leave(member *m)
{
    lobby_room *room = m->room;
    leave_seat(m);
    scene_dismiss(&m->view);
    m->room = NULL;

    scene_refresh(&room->scene);
    if (--room->count == 0)
        close_room(m->hall, room);
}

static void look_after(member *m)
{
    const lobby_room *room = m->room;
    fighter *f = &room->scene.world.state->fighters[m->view.seat];
    f->hunger.food = MAX_FOOD;
    f->health = f->max_health;
    if (f->body.position.y < room->grounds->lobby.stage.min.y - fall_blocks) {
        leave_seat(m);
        take_seat(m);
    }
}

void lobby_tick(practice *hall)
{
    for (lobby_room *room = hall->rooms; room; room = room->next) {
        scene_before_step(&room->scene);
        room->log.count = 0;
        world_tick(&room->scene.world);
        room->log.tick++;
        for (viewer *v = room->scene.viewers; v; v = v->next)
            look_after(v->owner);
        scene_after_step(&room->scene);
    }
}
