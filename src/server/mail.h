/* What the tick's thread and the network's say to each other: letters, end to end in a buffer. */
#pragma once

#include "nbt/bytes.h"

typedef enum letter_kind {
    /* From the network. */
    LETTER_OPENED,   /* holds the peer's net_address */
    LETTER_RECEIVED, /* holds the bytes */
    LETTER_SENT,     /* answers LETTER_SEND with an int: how many the kernel took */
    LETTER_ENDED,    /* by the peer, or by a fault. The line still needs LETTER_CLOSE */
    LETTER_TIMED,    /* answers LETTER_TIME with a uint64_t: the nanoseconds since */

    /* To it. */
    LETTER_SEND, /* holds the bytes */
    LETTER_SHUT_DOWN,
    LETTER_CLOSE, /* the last for a line, after which its number may be opened again */
    LETTER_TIME,  /* holds a uv_hrtime */
    LETTER_STOP_ACCEPTING,
} letter_kind;

enum { NO_LINE = -1 };

typedef struct letter {
    letter_kind kind;
    int line; /* a connection's number, which is small */
    size_t length;
    const void *contents; /* aligned for any integer */
} letter;

/* Both abort when memory runs out, since no connection could be trusted after a lost letter. */
void mail_add(byte_buffer *mail, letter added);
void mail_move(byte_buffer *to, byte_buffer *from);

/* Gives the letter at `*offset`, which starts at 0, and moves past it. False after the last. */
bool mail_next(const byte_buffer *mail, size_t *offset, letter *next);

void mail_clear(byte_buffer *mail);
