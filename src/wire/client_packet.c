#include "wire/client_packet.h"

#include <math.h>

#include "wire/generated/ids.h"

enum {
    HOST_MAX_CHARACTERS = 255,
    LOCALE_MAX_CHARACTERS = 16,
    STRING_MAX_CHARACTERS = 32767,
    KNOWN_PACKS_MAX = 64,
    SIGNATURE_BYTES = 256,
    SIGNED_ARGUMENTS_MAX = 8,
    CHANGED_SLOTS_MAX = 128,
    COMPONENTS_MAX = 256,
    FACE_COUNT = 6,
};

static const double WORLD_BORDER_BLOCKS = 3e7;

static void read_handshake(wire_reader *in, client_packet *packet)
{
    enum { INTENT_STATUS = 1, INTENT_LOGIN, INTENT_TRANSFER };
    packet->handshake.protocol_version = take_varint(in);
    skip_string(in, HOST_MAX_CHARACTERS);
    take_u16(in); /* port */
    int32_t intent = take_up_to(in, INTENT_TRANSFER);
    reader_require(in, intent >= INTENT_STATUS);
    packet->handshake.wants_status = intent == INTENT_STATUS;
}

static void read_token(wire_reader *in, client_packet *packet)
{
    packet->token = take_u64(in);
}

static void read_login_start(wire_reader *in, client_packet *packet)
{
    /* Longer than a name may be, so that the server can say what is wrong with it. */
    take_string(in, packet->text, CHAT_MAX_CHARACTERS);
    take_bytes(in, sizeof(wire_uuid));
}

static void read_secret(wire_reader *in, client_packet *packet)
{
    packet->sealed.secret = take_sized(in);
    packet->sealed.token = take_sized(in);
}

static void read_plugin_answer(wire_reader *in, client_packet *packet)
{
    take_varint(in); /* which question; only one is asked */
    size_t length = take_bool(in) ? in->left : 0;
    packet->answer = (wire_reader){.at = take_bytes(in, length), .left = length};
}

static void read_known_packs(wire_reader *in, client_packet *packet)
{
    (void)packet; /* registries go out in full, whatever the client already has */
    for (int packs = take_up_to(in, KNOWN_PACKS_MAX); packs > 0; packs--) {
        skip_string(in, STRING_MAX_CHARACTERS); /* namespace */
        skip_string(in, STRING_MAX_CHARACTERS); /* name */
        skip_string(in, STRING_MAX_CHARACTERS); /* version */
    }
}

static void read_settings(wire_reader *in, client_packet *packet)
{
    skip_string(in, LOCALE_MAX_CHARACTERS);
    packet->view_distance = take_u8(in);
    take_varint(in); /* chat visibility */
    take_bool(in);   /* chat colours */
    packet->skin.layers = take_u8(in) & ALL_SKIN_LAYERS;
    packet->skin.left_handed = take_up_to(in, 1) == 0;
    take_bool(in);   /* text filtering */
    take_bool(in);   /* server listing */
    take_varint(in); /* particles */
}

static void read_command(wire_reader *in, client_packet *packet)
{
    take_string(in, packet->text, CHAT_MAX_CHARACTERS);
}

static void read_question(wire_reader *in, client_packet *packet)
{
    packet->question.id = take_varint(in);
    take_string(in, packet->question.typed, CHAT_MAX_CHARACTERS);
}

static void skip_seen_messages(wire_reader *in)
{
    take_varint(in);   /* offset */
    take_bytes(in, 3); /* a bit for each of 20 messages */
    take_u8(in);       /* checksum */
}

static void read_signed_command(wire_reader *in, client_packet *packet)
{
    take_string(in, packet->text, CHAT_MAX_CHARACTERS);
    take_u64(in); /* time */
    take_u64(in); /* salt */
    for (int arguments = take_up_to(in, SIGNED_ARGUMENTS_MAX); arguments > 0; arguments--) {
        skip_string(in, STRING_MAX_CHARACTERS);
        take_bytes(in, SIGNATURE_BYTES);
    }
    skip_seen_messages(in);
}

static void read_chat(wire_reader *in, client_packet *packet)
{
    take_string(in, packet->text, CHAT_MAX_CHARACTERS);
    take_u64(in); /* time */
    take_u64(in); /* salt */
    if (take_bool(in))
        take_bytes(in, SIGNATURE_BYTES);
    skip_seen_messages(in);
}

static void read_teleport_ack(wire_reader *in, client_packet *packet)
{
    packet->teleport_id = take_varint(in);
}

static void read_respawn(wire_reader *in, client_packet *packet)
{
    enum { RESPAWN, REQUEST_STATISTICS };
    if (take_up_to(in, REQUEST_STATISTICS) != RESPAWN)
        packet->type = CLIENT_STATISTICS;
}

static double take_coordinate(wire_reader *in)
{
    double value = take_f64(in);
    reader_require(in, fabs(value) <= WORLD_BORDER_BLOCKS);
    return value;
}

/* A client's yaw grows by 360 with every turn that it makes. */
static float take_yaw(wire_reader *in)
{
    return remainderf(take_f32(in), 360);
}

static float take_pitch(wire_reader *in)
{
    return fminf(fmaxf(take_f32(in), -90), 90);
}

static void read_move(wire_reader *in, client_move *move, bool has_position, bool has_look)
{
    enum { ON_GROUND = 0x01, AGAINST_WALL = 0x02 };
    *move = (client_move){.has_position = has_position, .has_look = has_look};
    if (has_position) {
        move->place.at.x = take_coordinate(in);
        move->place.at.y = take_coordinate(in);
        move->place.at.z = take_coordinate(in);
    }
    if (has_look) {
        move->place.yaw = take_yaw(in);
        move->place.pitch = take_pitch(in);
    }
    uint8_t flags = take_u8(in);
    move->place.on_ground = flags & ON_GROUND;
    move->against_wall = flags & AGAINST_WALL;
}

static void read_position(wire_reader *in, client_packet *packet)
{
    read_move(in, &packet->move, true, false);
}

static void read_position_and_look(wire_reader *in, client_packet *packet)
{
    read_move(in, &packet->move, true, true);
}

static void read_look(wire_reader *in, client_packet *packet)
{
    read_move(in, &packet->move, false, true);
}

static void read_footing(wire_reader *in, client_packet *packet)
{
    read_move(in, &packet->move, false, false);
}

static void read_keys(wire_reader *in, client_packet *packet)
{
    enum { SNEAK_KEY = 0x20 };
    packet->active = take_u8(in) & SNEAK_KEY;
}

static void read_sprint(wire_reader *in, client_packet *packet)
{
    enum { START_SPRINTING = 1, STOP_SPRINTING = 2, LAST_ACTION = 6 };
    take_varint(in); /* the player's own entity */
    int32_t action = take_up_to(in, LAST_ACTION);
    take_varint(in); /* a horse's jump */
    packet->active = action == START_SPRINTING;
    if (action != START_SPRINTING && action != STOP_SPRINTING)
        packet->type = CLIENT_IGNORED;
}

static bool take_is_offhand(wire_reader *in)
{
    return take_up_to(in, 1) == 1;
}

static void skip_point(wire_reader *in)
{
    take_bytes(in, 3 * sizeof(float));
}

static void read_attack(wire_reader *in, client_packet *packet)
{
    enum { INTERACT, ATTACK, INTERACT_AT };
    packet->target_entity = take_varint(in);
    int32_t kind = take_up_to(in, INTERACT_AT);
    if (kind == INTERACT_AT)
        skip_point(in);
    if (kind != ATTACK) {
        bool offhand = take_is_offhand(in);
        packet->type = kind == INTERACT && !offhand ? CLIENT_INTERACT : CLIENT_IGNORED;
    }
    take_bool(in); /* sneaking */
}

static void read_swing(wire_reader *in, client_packet *packet)
{
    packet->offhand = take_is_offhand(in);
}

static void read_select_slot(wire_reader *in, client_packet *packet)
{
    packet->hotbar_slot = take_u16(in);
    reader_require(in, packet->hotbar_slot < WINDOW_HOTBAR_SLOTS);
}

static void read_action(wire_reader *in, client_packet *packet)
{
    packet->action.kind = take_up_to(in, ACTION_STAB);
    packet->action.cell = take_cell(in);
    take_u8(in); /* face */
    packet->action.sequence = take_up_to(in, INT32_MAX);
}

static void read_use_on_block(wire_reader *in, client_packet *packet)
{
    packet->use = (client_use){.offhand = take_is_offhand(in)};
    packet->use.cell = take_cell(in);
    packet->use.face = take_up_to(in, FACE_COUNT - 1);
    skip_point(in);
    take_bool(in); /* from inside the block */
    take_bool(in); /* on the world border */
    packet->use.sequence = take_up_to(in, INT32_MAX);
}

static void read_use(wire_reader *in, client_packet *packet)
{
    packet->use = (client_use){.offhand = take_is_offhand(in)};
    packet->use.sequence = take_up_to(in, INT32_MAX);
    packet->use.yaw = take_yaw(in);
    packet->use.pitch = take_pitch(in);
}

static void skip_hashed_item(wire_reader *in)
{
    if (!take_bool(in))
        return;
    take_varint(in); /* item */
    take_varint(in); /* count */
    for (int added = take_up_to(in, COMPONENTS_MAX); added > 0; added--) {
        take_varint(in);
        take_u32(in);
    }
    for (int removed = take_up_to(in, COMPONENTS_MAX); removed > 0; removed--)
        take_varint(in);
}

/* The client's own account of the outcome is skipped: the server works it out. */
static void read_click(wire_reader *in, client_packet *packet)
{
    packet->click.window = take_varint(in);
    take_varint(in); /* state id */
    packet->click.slot = (int16_t)take_u16(in);
    packet->click.button = take_u8(in);
    packet->click.mode = take_up_to(in, CLICK_GATHER);
    for (int changed = take_up_to(in, CHANGED_SLOTS_MAX); changed > 0; changed--) {
        take_u16(in);
        skip_hashed_item(in);
    }
    skip_hashed_item(in); /* the cursor */
}

static void read_close_window(wire_reader *in, client_packet *packet)
{
    packet->window = take_varint(in);
}

typedef struct decoder {
    client_packet_type type;
    void (*read)(wire_reader *in, client_packet *packet); /* NULL for a packet with no fields */
} decoder;

static const decoder handshaking_decoders[] = {
    [HANDSHAKING_IN_SET_PROTOCOL] = {CLIENT_HANDSHAKE, read_handshake},
};

static const decoder status_decoders[] = {
    [STATUS_IN_PING_START] = {CLIENT_STATUS_REQUEST, NULL},
    [STATUS_IN_PING] = {CLIENT_PING, read_token},
};

static const decoder login_decoders[] = {
    [LOGIN_IN_LOGIN_START] = {CLIENT_LOGIN_START, read_login_start},
    [LOGIN_IN_ENCRYPTION_BEGIN] = {CLIENT_SECRET, read_secret},
    [LOGIN_IN_LOGIN_PLUGIN_RESPONSE] = {CLIENT_PLUGIN_ANSWER, read_plugin_answer},
    [LOGIN_IN_LOGIN_ACKNOWLEDGED] = {CLIENT_LOGIN_ACK, NULL},
};

static const decoder configuration_decoders[] = {
    [CONFIGURATION_IN_SETTINGS] = {CLIENT_SETTINGS, read_settings},
    [CONFIGURATION_IN_FINISH_CONFIGURATION] = {CLIENT_CONFIGURATION_ACK, NULL},
    [CONFIGURATION_IN_KEEP_ALIVE] = {CLIENT_KEEP_ALIVE, read_token},
    [CONFIGURATION_IN_SELECT_KNOWN_PACKS] = {CLIENT_KNOWN_PACKS, read_known_packs},
};

static const decoder play_decoders[] = {
    [PLAY_IN_TELEPORT_CONFIRM] = {CLIENT_TELEPORT_ACK, read_teleport_ack},
    [PLAY_IN_CHAT_COMMAND] = {CLIENT_COMMAND, read_command},
    [PLAY_IN_CHAT_COMMAND_SIGNED] = {CLIENT_COMMAND, read_signed_command},
    [PLAY_IN_CHAT_MESSAGE] = {CLIENT_CHAT, read_chat},
    [PLAY_IN_CLIENT_COMMAND] = {CLIENT_RESPAWN, read_respawn},
    [PLAY_IN_CONFIGURATION_ACKNOWLEDGED] = {CLIENT_PLAY_END, NULL},
    [PLAY_IN_TICK_END] = {CLIENT_TICK_END, NULL},
    [PLAY_IN_SETTINGS] = {CLIENT_SETTINGS, read_settings},
    [PLAY_IN_TAB_COMPLETE] = {CLIENT_COMPLETE, read_question},
    [PLAY_IN_WINDOW_CLICK] = {CLIENT_CLICK, read_click},
    [PLAY_IN_CLOSE_WINDOW] = {CLIENT_CLOSE_WINDOW, read_close_window},
    [PLAY_IN_USE_ENTITY] = {CLIENT_ATTACK, read_attack},
    [PLAY_IN_KEEP_ALIVE] = {CLIENT_KEEP_ALIVE, read_token},
    [PLAY_IN_POSITION] = {CLIENT_MOVE, read_position},
    [PLAY_IN_POSITION_LOOK] = {CLIENT_MOVE, read_position_and_look},
    [PLAY_IN_LOOK] = {CLIENT_MOVE, read_look},
    [PLAY_IN_FLYING] = {CLIENT_MOVE, read_footing},
    [PLAY_IN_PING_REQUEST] = {CLIENT_PING, read_token},
    [PLAY_IN_BLOCK_DIG] = {CLIENT_ACTION, read_action},
    [PLAY_IN_ENTITY_ACTION] = {CLIENT_SPRINT, read_sprint},
    [PLAY_IN_PLAYER_INPUT] = {CLIENT_SNEAK, read_keys},
    [PLAY_IN_PLAYER_LOADED] = {CLIENT_LOADED, NULL},
    [PLAY_IN_HELD_ITEM_SLOT] = {CLIENT_SELECT_SLOT, read_select_slot},
    [PLAY_IN_ARM_ANIMATION] = {CLIENT_SWING, read_swing},
    [PLAY_IN_BLOCK_PLACE] = {CLIENT_USE_ON_BLOCK, read_use_on_block},
    [PLAY_IN_USE_ITEM] = {CLIENT_USE, read_use},
};

#define DECODERS(table) table, sizeof(table) / sizeof(decoder)

static const struct {
    const decoder *by_id;
    size_t count;
    bool skips_others;
} states[] = {
    [PROTOCOL_HANDSHAKING] = {DECODERS(handshaking_decoders), false},
    [PROTOCOL_STATUS] = {DECODERS(status_decoders), false},
    [PROTOCOL_LOGIN] = {DECODERS(login_decoders), false},
    [PROTOCOL_CONFIGURATION] = {DECODERS(configuration_decoders), true},
    [PROTOCOL_PLAY] = {DECODERS(play_decoders), true},
};

bool decode_client_packet(protocol_state state, wire_reader in, client_packet *packet)
{
    size_t id = take_up_to(&in, INT32_MAX);
    if (in.failed)
        return false;
    decoder found = id < states[state].count ? states[state].by_id[id] : (decoder){0};
    packet->type = found.type;
    if (found.type == CLIENT_IGNORED)
        return states[state].skips_others;
    if (found.read)
        found.read(&in, packet);
    return reader_finished(&in);
}
