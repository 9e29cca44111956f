/* Who a player is, and what they look like. */
#pragma once

#include "nbt/bytes.h"
#include "wire/types.h"

/* A skin and a cape, signed by the session service. Both are base64, and empty for none. */
typedef struct wire_textures {
    char value[1280];
    char signature[768];
} wire_textures;

typedef struct wire_profile {
    wire_uuid uuid;
    char name[PLAYER_NAME_MAX + 1];
    wire_textures textures;
} wire_profile;

/* Leaves the profile without any if they are too long, or not base64. */
void profile_set_textures(wire_profile *profile, const char *value, const char *signature);
void put_profile_properties(byte_buffer *out, const wire_profile *profile);

/* From 1 to 16 ASCII letters, digits and underscores. */
bool is_player_name(const char *name);

/* The profile that an offline server gives to `name`, which has at most PLAYER_NAME_MAX bytes.
 * False if OpenSSL will not do MD5. */
bool offline_profile(const char *name, wire_profile *profile);

/* In the usual form, with dashes. */
typedef struct uuid_text {
    char text[37];
} uuid_text;

uuid_text uuid_text_of(wire_uuid uuid);

/* With or without its dashes. */
bool uuid_from_text(const char *text, wire_uuid *uuid);
bool uuids_match(wire_uuid a, wire_uuid b);
