#include "server/chat.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "core/text.h"
#include "wire/player_packets.h"

enum {
    /* A player's longest line, and room for the server's words around it. */
    LINE_CAPACITY = CHAT_MAX_CHARACTERS * BYTES_PER_CHARACTER + 512
};

void chat_tell(session *client, text_color color, const char *format, ...)
{
    char line[LINE_CAPACITY];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    text_make_printable(line);
    send_chat(&client->out, TEXT_OF(color, line));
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
    text_make_printable(said);

    packet_stream shared = {.compression_threshold = speaker->out.compression_threshold};
    send_chat(&shared, TEXT_OF(TEXT_WHITE, said));
    for (session *client = sessions->first; client && !shared.bytes.failed; client = client->next)
        if (client->phase == SESSION_PLAY)
            packet_stream_append(&client->out, &shared);
    bytes_free(&shared.bytes);
}
