#include "server/chat.h"

#include <stdarg.h>
#include <stdio.h>

#include "wire/player_packets.h"

enum {
    /* A player's longest line, and room for the server's words around it. */
    LINE_CAPACITY = CHAT_MAX_CHARACTERS * BYTES_PER_CHARACTER + 512
};

/* Removes control characters, and the section sign, which the client reads as the start of a
 * formatting code even in literal text. */
static void make_plain(char *text)
{
    char *kept = text;
    for (const unsigned char *at = (const unsigned char *)text; *at; at++) {
        bool two_byte_unwanted = at[0] == 0xC2 && at[1] >= 0x80 && (at[1] < 0xA0 || at[1] == 0xA7);
        if (two_byte_unwanted)
            at++;
        else if (*at >= ' ' && *at != 0x7F)
            *kept++ = (char)*at;
    }
    *kept = '\0';
}

void chat_tell(session *client, text_color color, const char *format, ...)
{
    char line[LINE_CAPACITY];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    make_plain(line);
    send_chat(&client->out, color, line);
}

static bool pay_for_line(session *speaker)
{
    uint64_t owed_ms = 0;
    if (speaker->chat_debt_ms > speaker->now_ms)
        owed_ms = speaker->chat_debt_ms - speaker->now_ms;
    if (owed_ms > (uint64_t)(CHAT_BURST_LINES - 1) * CHAT_LINE_COST_MS)
        return false;
    speaker->chat_debt_ms = speaker->now_ms + owed_ms + CHAT_LINE_COST_MS;
    return true;
}

void chat_relay(const roster *sessions, session *speaker, const char *line)
{
    if (!pay_for_line(speaker)) {
        chat_tell(speaker, TEXT_RED, "You are chatting too fast. That line was not sent.");
        return;
    }
    char said[LINE_CAPACITY];
    snprintf(said, sizeof said, "<%s> %s", speaker->profile.name, line);
    make_plain(said);

    packet_stream shared = {.compression_threshold = speaker->out.compression_threshold};
    send_chat(&shared, TEXT_WHITE, said);
    for (session *client = sessions->first; client && !shared.bytes.failed; client = client->next)
        if (client->phase == SESSION_PLAY)
            packet_stream_append(&client->out, &shared);
    bytes_free(&shared.bytes);
}
