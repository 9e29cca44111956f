#include "wire/hud_packets.h"

#include <math.h>
#include <string.h>

#include "wire/generated/ids.h"
#include "wire/writer.h"

#define OBJECTIVE "sidebar"

enum { BAR_ADD, BAR_REMOVE, BAR_PROGRESS };
enum { OBJECTIVE_ADD, OBJECTIVE_REMOVE, OBJECTIVE_CHANGE };

static void send_text_packet(packet_stream *stream, play_out_id id, const wire_text *text)
{
    put_text(packet_begin(stream, id), text ? text : &(wire_text){0});
    packet_end(stream);
}

void send_title(packet_stream *stream, wire_title title)
{
    byte_buffer *out = packet_begin(stream, PLAY_OUT_SET_TITLE_TIME);
    put_u32(out, title.fade_in_ticks);
    put_u32(out, title.stay_ticks);
    put_u32(out, title.fade_out_ticks);
    packet_end(stream);
    send_text_packet(stream, PLAY_OUT_SET_TITLE_SUBTITLE, title.subtitle);
    send_text_packet(stream, PLAY_OUT_SET_TITLE_TEXT, title.title); /* which shows both */
}

static void put_progress(byte_buffer *out, float progress)
{
    put_f32(out, fminf(fmaxf(progress, 0), 1));
}

void send_experience(packet_stream *stream, int level, float progress)
{
    byte_buffer *out = packet_begin(stream, PLAY_OUT_EXPERIENCE);
    put_progress(out, progress);
    put_varint(out, level);
    put_varint(out, 0); /* the total, which the client does not show */
    packet_end(stream);
}

static byte_buffer *begin_bar(packet_stream *stream, int32_t bar, int action)
{
    byte_buffer *out = packet_begin(stream, PLAY_OUT_BOSS_BAR);
    put_uuid(out, numbered_uuid(bar));
    put_varint(out, action);
    return out;
}

void send_boss_bar(packet_stream *stream, int32_t bar, const wire_text *title, bar_color color,
                   float progress)
{
    byte_buffer *out = begin_bar(stream, bar, BAR_ADD);
    put_text(out, title);
    put_progress(out, progress);
    put_varint(out, color);
    put_varint(out, 0); /* notches */
    put_u8(out, 0);     /* a dark sky, music and fog */
    packet_end(stream);
}

void send_boss_bar_progress(packet_stream *stream, int32_t bar, float progress)
{
    put_progress(begin_bar(stream, bar, BAR_PROGRESS), progress);
    packet_end(stream);
}

void send_boss_bar_removal(packet_stream *stream, int32_t bar)
{
    begin_bar(stream, bar, BAR_REMOVE);
    packet_end(stream);
}

static void send_objective(packet_stream *stream, uint8_t action, const wire_text *title)
{
    enum { AS_NUMBERS = 0, NUMBERS_BLANK = 0 };
    byte_buffer *out = packet_begin(stream, PLAY_OUT_SCOREBOARD_OBJECTIVE);
    put_string(out, OBJECTIVE);
    put_u8(out, action);
    if (action != OBJECTIVE_REMOVE) {
        put_text(out, title);
        put_varint(out, AS_NUMBERS);
        put_bool(out, true);
        put_varint(out, NUMBERS_BLANK);
    }
    packet_end(stream);
}

static void send_sidebar_opening(packet_stream *stream, const wire_text *title)
{
    enum { AT_THE_SIDE = 1 };
    send_objective(stream, OBJECTIVE_ADD, title);
    byte_buffer *out = packet_begin(stream, PLAY_OUT_SCOREBOARD_DISPLAY_OBJECTIVE);
    put_varint(out, AT_THE_SIDE);
    put_string(out, OBJECTIVE);
    packet_end(stream);
}

/* A line is a score, under a holder's name that is never shown. The highest comes first. */
static byte_buffer *begin_line(packet_stream *stream, play_out_id id, int index)
{
    byte_buffer *out = packet_begin(stream, id);
    put_string(out, (char[]){(char)('a' + index), '\0'});
    return out;
}

static void send_line(packet_stream *stream, int index, const wire_text *line)
{
    byte_buffer *out = begin_line(stream, PLAY_OUT_SCOREBOARD_SCORE, index);
    put_string(out, OBJECTIVE);
    put_varint(out, SIDEBAR_MAX_LINES - index);
    put_bool(out, true);
    put_text(out, line);
    put_bool(out, false); /* has a number format of its own */
    packet_end(stream);
}

static void send_line_removal(packet_stream *stream, int index)
{
    byte_buffer *out = begin_line(stream, PLAY_OUT_RESET_SCORE, index);
    put_bool(out, true);
    put_string(out, OBJECTIVE);
    packet_end(stream);
}

static bool looks_alike(const wire_text *a, const wire_text *b)
{
    if (a->span_count != b->span_count || strcmp(a->words, b->words) != 0)
        return false;
    for (int i = 0; i < a->span_count; i++) {
        text_span x = a->spans[i];
        text_span y = b->spans[i];
        if (x.start != y.start || x.style.color != y.style.color ||
            x.style.decorations != y.style.decorations)
            return false;
    }
    return true;
}

static void send_changed_lines(packet_stream *stream, const wire_text *before, const wire_text *now)
{
    size_t old_at = 0;
    size_t new_at = 0;
    for (int i = 0; i < SIDEBAR_MAX_LINES; i++) {
        wire_text old_line;
        wire_text line;
        bool was_there = text_next_line(before, &old_at, &old_line);
        bool is_there = text_next_line(now, &new_at, &line);
        if (is_there && !(was_there && looks_alike(&old_line, &line)))
            send_line(stream, i, &line);
        if (was_there && !is_there)
            send_line_removal(stream, i);
    }
}

void sidebar_show(wire_sidebar *sidebar, packet_stream *stream, const wire_text *title,
                  const wire_text *lines)
{
    if (!sidebar->shown)
        send_sidebar_opening(stream, title);
    else if (!looks_alike(&sidebar->title, title))
        send_objective(stream, OBJECTIVE_CHANGE, title);
    if (!looks_alike(&sidebar->lines, lines))
        send_changed_lines(stream, &sidebar->lines, lines);
    *sidebar = (wire_sidebar){true, *title, *lines};
}

void sidebar_hide(wire_sidebar *sidebar, packet_stream *stream)
{
    if (sidebar->shown)
        send_objective(stream, OBJECTIVE_REMOVE, NULL);
    *sidebar = (wire_sidebar){0};
}
