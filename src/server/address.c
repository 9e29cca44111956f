#include "server/address.h"

#include <string.h>
#include <uv.h>

enum { MAPPED_PREFIX_BYTES = 12, NETWORK_BYTES = 8, LOOPBACK_NETWORK = 127 };

static const net_address mapped_zero = {{[10] = 0xFF, [11] = 0xFF}};

static bool is_version_4(net_address address)
{
    return memcmp(address.bytes, mapped_zero.bytes, MAPPED_PREFIX_BYTES) == 0;
}

bool address_from_text(const char *text, net_address *address)
{
    *address = mapped_zero;
    return uv_inet_pton(AF_INET, text, address->bytes + MAPPED_PREFIX_BYTES) == 0 ||
           uv_inet_pton(AF_INET6, text, address->bytes) == 0;
}

address_text address_text_of(net_address address)
{
    address_text written = {""};
    if (is_version_4(address))
        uv_inet_ntop(AF_INET, address.bytes + MAPPED_PREFIX_BYTES, written.text,
                     sizeof written.text);
    else
        uv_inet_ntop(AF_INET6, address.bytes, written.text, sizeof written.text);
    return written;
}

bool address_is_loopback(net_address address)
{
    static const net_address loopback = {{[15] = 1}};
    return is_version_4(address)
               ? address.bytes[MAPPED_PREFIX_BYTES] == LOOPBACK_NETWORK
               : memcmp(address.bytes, loopback.bytes, sizeof loopback.bytes) == 0;
}

bool addresses_match(net_address a, net_address b)
{
    bool is_whole = is_version_4(a) || is_version_4(b);
    return memcmp(a.bytes, b.bytes, is_whole ? sizeof a.bytes : NETWORK_BYTES) == 0;
}
