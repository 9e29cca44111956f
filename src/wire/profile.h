/* Who a player is, on a server that asks nobody to vouch for them. */
#pragma once

#include "wire/types.h"

typedef struct wire_profile {
    wire_uuid uuid;
    char name[PLAYER_NAME_MAX + 1];
} wire_profile;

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
