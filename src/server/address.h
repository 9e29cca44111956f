/* Where a connection comes from. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* IPv6, or IPv4 in its mapped form. */
typedef struct net_address {
    uint8_t bytes[16];
} net_address;

bool address_from_text(const char *text, net_address *address);

typedef struct address_text {
    char text[46];
} address_text;

address_text address_text_of(net_address address);

bool address_is_loopback(net_address address);

/* One IPv4 address, or one IPv6 /64, since each customer is given a whole one. */
bool addresses_match(net_address a, net_address b);
