/* The cryptography of a login, all of it OpenSSL's: the exchange of a secret, the stream cipher
 * that follows, and the signature on a proxy's word. */
#pragma once

#include <openssl/types.h>

#include "nbt/bytes.h"
#include "wire/reader.h"

enum { SHARED_SECRET_BYTES = 16, VERIFY_TOKEN_BYTES = 4 };

typedef struct login_key {
    EVP_PKEY *pair;
    uint8_t *public_der;
    size_t public_length;
} login_key;

/* Makes a new one. Free it either way. */
bool login_key_generate(login_key *key);
void login_key_free(login_key *key);

/* Opens what a client sealed with the public key, which must come to exactly `length` bytes. If it
 * does not, `out` is random, and the client learns nothing of why what follows fails. */
void login_key_open(const login_key *key, wire_reader sealed, uint8_t *out, size_t length);

/* What the client and the server both tell the session service: a SHA-1 as a signed number in hex.
 */
typedef struct session_digest {
    char text[42];
} session_digest;

bool session_digest_of(wire_reader secret, wire_reader public_der, session_digest *digest);

/* Zero it for a connection that is in the clear. */
typedef struct stream_cipher {
    EVP_CIPHER_CTX *sealing, *opening;
} stream_cipher;

bool cipher_start(stream_cipher *cipher, const uint8_t secret[SHARED_SECRET_BYTES]);
void cipher_free(stream_cipher *cipher);

/* Changes the buffer's bytes from `start` on, where `direction` is one of a cipher's two. Does
 * nothing in the clear. A failure shows in the buffer. */
void cipher_apply(EVP_CIPHER_CTX *direction, byte_buffer *buffer, size_t start);

/* Takes the HMAC-SHA256 that opens `in`, and says whether it is that of the rest. The comparison
 * takes the same time wherever they differ. */
bool take_signature(wire_reader *in, const char *secret);
