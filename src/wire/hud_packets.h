/* Play packets about what is drawn over the world: titles, bars and the sidebar. */
#pragma once

#include "wire/frame.h"
#include "wire/text.h"

typedef struct wire_title {
    const wire_text *title, *subtitle; /* either may be NULL */
    int fade_in_ticks, stay_ticks, fade_out_ticks;
} wire_title;

void send_title(packet_stream *stream, wire_title title);

/* `progress` is kept from 0 to 1, as is a boss bar's. */
void send_experience(packet_stream *stream, int level, float progress);

typedef enum bar_color {
    BAR_PINK,
    BAR_BLUE,
    BAR_RED,
    BAR_GREEN,
    BAR_YELLOW,
    BAR_PURPLE,
    BAR_WHITE,
} bar_color;

/* Shows the bar numbered `bar`, or replaces it. */
void send_boss_bar(packet_stream *stream, int32_t bar, const wire_text *title, bar_color color,
                   float progress);

/* These two are only for a bar that is showing. */
void send_boss_bar_progress(packet_stream *stream, int32_t bar, float progress);
void send_boss_bar_removal(packet_stream *stream, int32_t bar);

enum { SIDEBAR_MAX_LINES = 15 };

/* What one client's sidebar shows. Zero it to start. */
typedef struct wire_sidebar {
    bool shown;
    wire_text title, lines;
} wire_sidebar;

/* Sends only what differs from the last call. `lines` are parted by line feeds. */
void sidebar_show(wire_sidebar *sidebar, packet_stream *stream, const wire_text *title,
                  const wire_text *lines);
void sidebar_hide(wire_sidebar *sidebar, packet_stream *stream);
