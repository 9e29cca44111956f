/* Bytes written as hexadecimal, for tests. Spaces are for the reader, and are skipped. */
#pragma once

#include <criterion/criterion.h>
#include <stdio.h>
#include <stdlib.h>

#include "nbt/bytes.h"

static inline void put_hex(byte_buffer *out, const char *hex)
{
    while (*hex) {
        if (*hex == ' ') {
            hex++;
            continue;
        }
        put_u8(out, (uint8_t)strtoul((char[]){hex[0], hex[1], '\0'}, NULL, 16));
        hex += 2;
    }
}

/* Also frees `actual`, which can then be written to afresh. */
static inline void expect_hex(byte_buffer *actual, const char *hex)
{
    byte_buffer expected = {0};
    put_hex(&expected, hex);
    char shown[256] = "";
    for (size_t i = 0; i < actual->length && 2 * i + 2 < sizeof shown; i++)
        snprintf(shown + 2 * i, 3, "%02x", actual->data[i]);

    bool same = !actual->failed && actual->length == expected.length;
    for (size_t i = 0; same && i < expected.length; i++)
        same = actual->data[i] == expected.data[i];
    cr_expect(same, "expected %s but got %s", hex, shown);
    bytes_free(&expected);
    bytes_free(actual);
}
