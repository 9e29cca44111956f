#include "wire/cipher.h"

#include <openssl/crypto.h>
#include <openssl/hmac.h>
#include <openssl/rand.h>
#include <openssl/rsa.h>
#include <openssl/sha.h>
#include <openssl/x509.h>
#include <stdio.h>
#include <string.h>

/* The size that the game's own server uses, and that every client is known to take. */
enum { KEY_BITS = 1024 };

bool login_key_generate(login_key *key)
{
    *key = (login_key){.pair = EVP_RSA_gen(KEY_BITS)};
    int length = key->pair ? i2d_PUBKEY(key->pair, &key->public_der) : 0;
    key->public_length = length > 0 ? length : 0;
    return length > 0;
}

void login_key_free(login_key *key)
{
    EVP_PKEY_free(key->pair);
    OPENSSL_free(key->public_der);
}

void login_key_open(const login_key *key, wire_reader sealed, uint8_t *out, size_t length)
{
    uint8_t plain[KEY_BITS / 8] = {0};
    size_t plain_length = sizeof plain;
    RAND_bytes(out, (int)length);
    EVP_PKEY_CTX *context = EVP_PKEY_CTX_new(key->pair, NULL);
    if (context && EVP_PKEY_decrypt_init(context) > 0 &&
        EVP_PKEY_decrypt(context, plain, &plain_length, sealed.at, sealed.left) > 0 &&
        plain_length == length)
        memcpy(out, plain, length);
    EVP_PKEY_CTX_free(context);
}

bool session_digest_of(wire_reader secret, wire_reader public_der, session_digest *digest)
{
    byte_buffer both = {0};
    put_bytes(&both, secret.at, secret.left);
    put_bytes(&both, public_der.at, public_der.left);
    uint8_t sum[SHA_DIGEST_LENGTH];
    bool summed = !both.failed && EVP_Digest(both.data, both.length, sum, NULL, EVP_sha1(), NULL);
    bytes_free(&both);
    if (!summed)
        return false;

    bool is_negative = sum[0] >= 0x80;
    char hex[2 * sizeof sum + 1] = "";
    for (int i = sizeof sum - 1, carry = 1; i >= 0; i--) {
        int byte = is_negative ? (uint8_t)~sum[i] + carry : sum[i];
        carry = byte >> 8;
        hex[(size_t)2 * i] = "0123456789abcdef"[byte >> 4 & 15];
        hex[(size_t)2 * i + 1] = "0123456789abcdef"[byte & 15];
    }
    snprintf(digest->text, sizeof digest->text, "%s%s", is_negative ? "-" : "",
             hex + strspn(hex, "0"));
    return true;
}

bool cipher_start(stream_cipher *cipher, const uint8_t secret[SHARED_SECRET_BYTES])
{
    *cipher = (stream_cipher){EVP_CIPHER_CTX_new(), EVP_CIPHER_CTX_new()};
    return cipher->sealing && cipher->opening &&
           EVP_EncryptInit(cipher->sealing, EVP_aes_128_cfb8(), secret, secret) &&
           EVP_DecryptInit(cipher->opening, EVP_aes_128_cfb8(), secret, secret);
}

void cipher_free(stream_cipher *cipher)
{
    EVP_CIPHER_CTX_free(cipher->sealing);
    EVP_CIPHER_CTX_free(cipher->opening);
    *cipher = (stream_cipher){0};
}

void cipher_apply(EVP_CIPHER_CTX *direction, byte_buffer *buffer, size_t start)
{
    if (!direction || start >= buffer->length)
        return;
    uint8_t *bytes = buffer->data + start;
    int changed = 0;
    if (!EVP_CipherUpdate(direction, bytes, &changed, bytes, (int)(buffer->length - start)))
        buffer->failed = true;
}

bool take_signature(wire_reader *in, const char *secret)
{
    uint8_t expected[SHA256_DIGEST_LENGTH];
    const uint8_t *given = take_bytes(in, sizeof expected);
    return given &&
           HMAC(EVP_sha256(), secret, (int)strlen(secret), in->at, in->left, expected, NULL) &&
           CRYPTO_memcmp(given, expected, sizeof expected) == 0;
}
