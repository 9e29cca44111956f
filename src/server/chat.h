/* What players say to each other, and what the server says to one of them. */
#pragma once

#include "core/error.h"
#include "server/roster.h"
#include "wire/writer.h"

enum {
    CHAT_BURST_LINES = 10,
    CHAT_LINE_COST_MS = 1000,
};

/* Shows `line` to everyone in play, unless the speaker is over their allowance: a burst of
 * CHAT_BURST_LINES, refilled by one every CHAT_LINE_COST_MS. */
void chat_relay(const roster *sessions, session *speaker, const char *line);

/* Sends one line. Nothing in it is markup, so the arguments may be a player's own words. */
void chat_tell(session *client, text_color color, const char *format, ...) PRINTF_LIKE(3, 4);
