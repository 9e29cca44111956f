#include "wire/forwarding.h"

#include <stdio.h>
#include <string.h>

#include "wire/cipher.h"
#include "wire/generated/ids.h"
#include "wire/writer.h"

enum { FORWARDING_VERSION = 1, MOST_PROPERTIES = 16 };

void send_forwarding_request(packet_stream *stream)
{
    byte_buffer *out = packet_begin(stream, LOGIN_OUT_LOGIN_PLUGIN_REQUEST);
    put_varint(out, 0); /* the message's id */
    put_string(out, "velocity:player_info");
    put_u8(out, FORWARDING_VERSION);
    packet_end(stream);
}

/* Returns whether it fits. One that does not is skipped. */
static bool take_text(wire_reader *in, char *out, size_t size)
{
    wire_reader text = take_sized(in);
    bool fits = text.left < size;
    snprintf(out, size, "%.*s", fits ? (int)text.left : 0, text.at ? (const char *)text.at : "");
    return fits;
}

static void take_property(wire_reader *in, wire_profile *profile)
{
    char name[sizeof "textures"];
    wire_textures found = {0};
    take_text(in, name, sizeof name);
    take_text(in, found.value, sizeof found.value);
    if (take_bool(in))
        take_text(in, found.signature, sizeof found.signature);
    if (strcmp(name, "textures") == 0)
        profile_set_textures(profile, found.value, found.signature);
}

bool read_forwarded_fields(wire_reader in, forwarded_player *out)
{
    *out = (forwarded_player){0};
    reader_require(&in, take_varint(&in) == FORWARDING_VERSION);
    reader_require(&in, take_text(&in, out->address, sizeof out->address));
    const uint8_t *uuid = take_bytes(&in, sizeof out->profile.uuid.bytes);
    if (uuid)
        memcpy(out->profile.uuid.bytes, uuid, sizeof out->profile.uuid.bytes);
    take_text(&in, out->profile.name, sizeof out->profile.name);
    for (int count = take_up_to(&in, MOST_PROPERTIES); count > 0; count--)
        take_property(&in, &out->profile);
    return reader_finished(&in);
}

bool read_forwarded_player(wire_reader answer, const char *secret, forwarded_player *out)
{
    return take_signature(&answer, secret) && read_forwarded_fields(answer, out);
}
