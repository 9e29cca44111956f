#include "server/mail.h"

#include <stdalign.h>
#include <stdlib.h>
#include <string.h>

/* Holds a tick of a full server. A flood's room is given back. */
enum { KEPT_BYTES = 512 * 1024 };

static size_t bytes_for(const letter *l)
{
    return sizeof *l + (l->length + alignof(letter) - 1) / alignof(letter) * alignof(letter);
}

void mail_add(byte_buffer *mail, letter added)
{
    uint8_t *room = bytes_extend(mail, bytes_for(&added));
    if (!room)
        abort();
    memcpy(room, &added, sizeof added);
    if (added.length > 0)
        memcpy(room + sizeof added, added.contents, added.length);
}

void mail_move(byte_buffer *to, byte_buffer *from)
{
    if (to->length == 0) {
        byte_buffer spare = *to;
        *to = *from;
        *from = spare;
        return;
    }
    put_bytes(to, from->data, from->length);
    if (to->failed)
        abort();
    mail_clear(from);
}

bool mail_next(const byte_buffer *mail, size_t *offset, letter *next)
{
    if (*offset == mail->length)
        return false;
    memcpy(next, mail->data + *offset, sizeof *next);
    next->contents = mail->data + *offset + sizeof *next;
    *offset += bytes_for(next);
    return true;
}

void mail_clear(byte_buffer *mail)
{
    mail->length = 0;
    if (mail->capacity > KEPT_BYTES)
        bytes_free(mail);
}
