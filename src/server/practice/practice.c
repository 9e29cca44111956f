#include "server/practice/practice.h"

#include <stdlib.h>

#include "server/chat.h"
#include "server/practice/bot_command.h"
#include "server/practice/round.h"
#include "server/practice/stage.h"
#include "wire/entity_packets.h"
#include "wire/player_packets.h"
#include "wire/world_packets.h"

/* Of version 4, so it is no offline player's, not even one who takes the bot's name. */
static const wire_profile fray_bot = {
    .uuid = {{0x46, 0x72, 0x61, 0x79, 0x42, 0x6F, 0x47, 0x74, 0x80, 0, 0, 0, 0, 0, 0, 1}},
    .name = "FrayBot",
};

bool practice_open(practice *hall, practice_options options, const server_settings *settings,
                   uint64_t seed)
{
    *hall = (practice){
        .options = options,
        .max_players = settings->max_players,
        .seeds = {seed},
        .bot_identity = fray_bot,
        .stage = stage_of(pvp_setup_of(options.scenario)),
        .chunks.compression_threshold = settings->compression_threshold,
    };
    send_terrain(&hall->chunks, &hall->stage);
    return !hall->chunks.bytes.failed;
}

void practice_close(practice *hall)
{
    bytes_free(&hall->chunks.bytes);
}

static void greet(bout *b)
{
    send_join(b->out, (wire_join){.entity = PLAYER_ENTITY,
                                  .max_players = b->hall->max_players,
                                  .view_distance = terrain_view_distance(&b->hall->stage)});
    send_profile(b->out, &b->client->profile);
    /* The engine's bodies pass through each other, so a client must not be the only one shoved. */
    send_no_pushing(b->out, b->client->profile.name);
    round_enter_world(b);
    chat_tell(
        b->client, TEXT_GOLD,
        "Welcome to Fray. Pick a /bot mode and a /bot difficulty, then type /bot spawn to fight.");
}

static void *enter(void *shared, session *client)
{
    practice *hall = shared;
    bout *b = malloc(sizeof *b);
    fray_match *match = fray_match_create(hall->options.scenario, 0, NULL);
    if (!b || !match) {
        free(b);
        fray_match_free(match);
        return NULL;
    }
    *b = (bout){
        .hall = hall,
        .content = &pvp_setup_of(hall->options.scenario)->content,
        .client = client,
        .out = &client->out,
        .match = match,
        .random = {random_bits(&hall->seeds)},
        .mode = hall->options.mode,
        .gear = hall->options.mode,
        .level = hall->options.level,
    };
    if (!round_open(b)) {
        round_close(b);
        free(b);
        return NULL;
    }
    greet(b);
    return b;
}

static void leave(void *player)
{
    bout *b = player;
    round_close(b);
    free(b);
}

static void receive(void *player, const client_packet *packet)
{
    bout *b = player;
    switch (packet->type) {
    case CLIENT_SETTINGS:
        send_skin(b->out, PLAYER_ENTITY, packet->skin);
        break;
    case CLIENT_LOADED:
        b->loading_ticks = 0;
        break;
    case CLIENT_RESPAWN:
        round_respawn(b);
        break;
    default:
        viewer_receive(&b->view, packet);
    }
}

static void tick(void *player)
{
    round_tick(player);
}

server_game practice_game(practice *hall)
{
    return (server_game){
        .name = "practice",
        .shared = hall,
        .commands = bot_commands,
        .greeting_bytes = hall->chunks.bytes.length,
        .enter = enter,
        .leave = leave,
        .receive = receive,
        .tick = tick,
    };
}
