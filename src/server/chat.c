#include "server/chat.h"

#include <stdio.h>

#include "core/text.h"
#include "server/server.h"
#include "wire/player_packets.h"

void chat_show(session *client, const wire_text *text)
{
    if (client->phase == SESSION_PLAY && text->length > 0)
        send_chat(&client->out, text);
}

void chat_say(session *client, const char *key, const blank *blanks)
{
    wire_text text = message_text(client->words, key, blanks);
    chat_show(client, &text);
}

void chat_say_above_hotbar(session *client, const char *key, const blank *blanks)
{
    wire_text text = message_text(client->words, key, blanks);
    if (client->phase == SESSION_PLAY && text.length > 0)
        send_action_bar(&client->out, &text);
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
        chat_say(speaker, "chat.too-fast", NULL);
        return;
    }
    /* A line feed would let a player forge a second line. */
    char words[CHAT_MAX_CHARACTERS * BYTES_PER_CHARACTER + 1];
    snprintf(words, sizeof words, "%s", line);
    text_make_printable(words);
    server_log(speaker->host, "<%s> %s", speaker->profile.name, words);
    wire_text said = message_text(
        speaker->words, "chat.line",
        BLANKS(blank_words("player", speaker->profile.name), blank_words("words", words)));

    packet_stream shared = {.compression_threshold = speaker->out.compression_threshold};
    send_chat(&shared, &said);
    FOR_EACH_SESSION(client, sessions)
        if (client->phase == SESSION_PLAY && !shared.bytes.failed)
            packet_stream_append(&client->out, &shared);
    bytes_free(&shared.bytes);
}
