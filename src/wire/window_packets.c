#include "wire/window_packets.h"

#include "wire/generated/ids.h"
#include "wire/writer.h"

static byte_buffer *begin_window(packet_stream *stream, play_out_id id, int32_t window)
{
    byte_buffer *out = packet_begin(stream, id);
    put_varint(out, window);
    return out;
}

void send_chest_opening(packet_stream *stream, int32_t window, int rows, const wire_text *title)
{
    byte_buffer *out = begin_window(stream, PLAY_OUT_OPEN_WINDOW, window);
    put_varint(out, rows - 1); /* the first six kinds of window */
    put_text(out, title);
    packet_end(stream);
}

void send_window_contents(packet_stream *stream, int32_t window, int32_t revision,
                          const wire_item *slots, int count, const wire_item *cursor)
{
    byte_buffer *out = begin_window(stream, PLAY_OUT_WINDOW_ITEMS, window);
    put_varint(out, revision);
    put_varint(out, count);
    for (int i = 0; i < count; i++)
        put_item(out, &slots[i]);
    put_item(out, cursor);
    packet_end(stream);
}

void send_window_slot(packet_stream *stream, int32_t window, int32_t revision, int slot,
                      const wire_item *item)
{
    byte_buffer *out = begin_window(stream, PLAY_OUT_SET_SLOT, window);
    put_varint(out, revision);
    put_u16(out, (uint16_t)slot);
    put_item(out, item);
    packet_end(stream);
}

void send_window_closing(packet_stream *stream, int32_t window)
{
    begin_window(stream, PLAY_OUT_CLOSE_WINDOW, window);
    packet_end(stream);
}
