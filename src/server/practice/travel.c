#include "server/practice/travel.h"

#include "server/menu.h"
#include "server/scene/places.h"
#include "wire/world_packets.h"

static void make_new_player(member *m)
{
    packet_stream *out = &m->client->out;
    m->is_dead = m->wants_respawn = false;
    m->loading_ticks = LOADING_PATIENCE_TICKS;
    send_abilities(out);
    send_skin(out, PLAYER_ENTITY, m->client->skin);
}

static void join(member *m, int view_distance)
{
    packet_stream *out = &m->client->out;
    m->has_joined = true;
    send_join(out, (wire_join){PLAYER_ENTITY, m->hall->max_players, view_distance});
    send_profile(out, &m->client->profile);
    /* The engine's bodies pass through each other, so a client must not be the only one shoved. */
    send_no_pushing(out, member_name(m));
}

void travel_set_out(member *m, const ground *to)
{
    int view_distance = terrain_view_distance(&to->stage);
    menu_close(m->client);
    if (m->has_joined) {
        m->in_other_world = !m->in_other_world;
        send_respawn_in(&m->client->out, m->in_other_world);
        send_view_distance(&m->client->out, view_distance);
    } else {
        join(m, view_distance);
    }
    make_new_player(m);
}

void travel_revive(member *m)
{
    menu_close(m->client);
    viewer_reborn(&m->view);
    send_respawn_in(&m->client->out, m->in_other_world);
    make_new_player(m);
}

void travel_arrive(member *m, ground *to, vec3 at)
{
    session *client = m->client;
    const packet_stream *chunks = ground_chunks(to, m->hall->compression_threshold);
    send_world_settings(&client->out, cell_holding(at));
    send_chunks_coming(&client->out);
    packet_stream_append(&client->out, chunks);
    client->out.bytes.failed |= chunks->bytes.failed;
    if (chunks->bytes.length > client->greeting_bytes)
        client->greeting_bytes = chunks->bytes.length;
}

bool travel_is_done(const member *m)
{
    return m->loading_ticks == 0;
}

void travel_tick(member *m)
{
    if (m->loading_ticks > 0)
        m->loading_ticks = m->view.said.has_walked ? 0 : m->loading_ticks - 1;
}
