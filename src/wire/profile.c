#include "wire/profile.h"

#include <openssl/crypto.h>
#include <openssl/evp.h>
#include <stdio.h>
#include <string.h>

#include "wire/writer.h"

#define LETTERS_AND_DIGITS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789"
#define OFFLINE_PREFIX "OfflinePlayer:"

bool is_player_name(const char *name)
{
    size_t length = strspn(name, LETTERS_AND_DIGITS "_");
    return length >= 1 && length <= PLAYER_NAME_MAX && name[length] == '\0';
}

bool offline_profile(const char *name, wire_profile *profile)
{
    char seed[sizeof OFFLINE_PREFIX + PLAYER_NAME_MAX];
    profile->textures = (wire_textures){0};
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

bool uuid_from_text(const char *text, wire_uuid *uuid)
{
    size_t length = 0;
    return OPENSSL_hexstr2buf_ex(uuid->bytes, sizeof uuid->bytes, &length, text, '-') &&
           length == sizeof uuid->bytes;
}

bool uuids_match(wire_uuid a, wire_uuid b)
{
    return memcmp(a.bytes, b.bytes, sizeof a.bytes) == 0;
}

static bool fits_as_base64(const char *text, size_t size)
{
    size_t length = strspn(text, LETTERS_AND_DIGITS "+/=");
    return text[length] == '\0' && length < size;
}

void profile_set_textures(wire_profile *profile, const char *value, const char *signature)
{
    wire_textures *textures = &profile->textures;
    if (fits_as_base64(value, sizeof textures->value) &&
        fits_as_base64(signature, sizeof textures->signature)) {
        memcpy(textures->value, value, strlen(value) + 1);
        memcpy(textures->signature, signature, strlen(signature) + 1);
    }
}

void put_profile_properties(byte_buffer *out, const wire_profile *profile)
{
    const wire_textures *textures = &profile->textures;
    put_varint(out, *textures->value ? 1 : 0);
    if (!*textures->value)
        return;
    put_string(out, "textures");
    put_string(out, textures->value);
    put_bool(out, *textures->signature);
    if (*textures->signature)
        put_string(out, textures->signature);
}
