#include "wire/profile.h"

#include <openssl/evp.h>
#include <stdio.h>
#include <string.h>

#define OFFLINE_PREFIX "OfflinePlayer:"

bool is_player_name(const char *name)
{
    size_t length = strspn(name, "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_");
    return length >= 1 && length <= PLAYER_NAME_MAX && name[length] == '\0';
}

bool offline_profile(const char *name, wire_profile *profile)
{
    char seed[sizeof OFFLINE_PREFIX + PLAYER_NAME_MAX];
    snprintf(profile->name, sizeof profile->name, "%s", name);
    snprintf(seed, sizeof seed, OFFLINE_PREFIX "%s", profile->name);

    uint8_t *bytes = profile->uuid.bytes;
    if (!EVP_Digest(seed, strlen(seed), bytes, NULL, EVP_md5(), NULL))
        return false;
    bytes[6] = (bytes[6] & 0x0F) | 0x30; /* version 3 */
    bytes[8] = (bytes[8] & 0x3F) | 0x80; /* the variant of RFC 4122 */
    return true;
}

uuid_text uuid_text_of(wire_uuid uuid)
{
    uuid_text written;
    char *at = written.text;
    for (size_t i = 0; i < sizeof uuid.bytes; i++) {
        bool starts_group = i >= 4 && i <= 10 && i % 2 == 0;
        at += snprintf(at, sizeof "-ff", starts_group ? "-%02x" : "%02x", uuid.bytes[i]);
    }
    return written;
}
