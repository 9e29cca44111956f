/* What players say to each other, and what the server says to one of them. */
#pragma once

#include "server/roster.h"

enum {
    CHAT_BURST_LINES = 10,
    CHAT_LINE_COST_MS = 1000,
};

/* Logs `line` and shows it to everyone in play, unless the speaker is over their allowance: a burst
 * of CHAT_BURST_LINES, refilled by one every CHAT_LINE_COST_MS. */
void chat_relay(const roster *sessions, session *speaker, const char *line);

/* These send nothing if the text is empty, or if the client is not in play. `key` is one of
 * messages.yml, and `blanks` may be NULL. */
void chat_show(session *client, const wire_text *text);
void chat_say(session *client, const char *key, const blank *blanks);
void chat_say_above_hotbar(session *client, const char *key, const blank *blanks);
