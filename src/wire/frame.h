/* Framing: how packets are delimited, and compressed, in a stream of bytes. */
#pragma once

#include "nbt/bytes.h"
#include "wire/reader.h"

/* In place of a compression threshold. */
enum { NO_COMPRESSION = -1 };

/* Framed packets, ready for a socket. Failures show in `bytes.failed`. */
typedef struct packet_stream {
    byte_buffer bytes;
    int compression_threshold; /* packets of this many bytes or more are deflated */
    size_t packet_start;
    bool has_ended; /* its last packet has been written, and any more are dropped */
} packet_stream;

/* Write the packet's fields to the buffer that this returns, then call packet_end. */
byte_buffer *packet_begin(packet_stream *stream, int id);
void packet_end(packet_stream *stream);

/* Copies packets that were framed once, for many clients, under the same threshold. */
void packet_stream_append(packet_stream *stream, const packet_stream *shared);

typedef enum frame_status {
    FRAME_READY,
    FRAME_INCOMPLETE,
    FRAME_OVERSIZED,
    FRAME_MALFORMED,
} frame_status;

typedef struct frame_format {
    int compression_threshold;
    int max_bytes; /* of a packet as it is sent */
    int max_inflated_bytes;
} frame_format;

/* On FRAME_READY, moves `in` past its first frame and points `packet` at the id and fields, which
 * lie either in the input or in `scratch`. An oversized frame is known by its header alone. */
frame_status take_frame(wire_reader *in, frame_format format, byte_buffer *scratch,
                        wire_reader *packet);
