#include "wire/frame.h"

#include <assert.h>
#include <string.h>
#include <zlib.h>

#include "wire/writer.h"

enum {
    LENGTH_MAX_BYTES = 3,
    FRAME_MAX_BYTES = (1 << 7 * LENGTH_MAX_BYTES) - 1,
};

byte_buffer *packet_begin(packet_stream *stream, int id)
{
    stream->packet_start = stream->bytes.length;
    put_varint(&stream->bytes, id);
    return &stream->bytes;
}

static void insert_varint(byte_buffer *bytes, size_t offset, size_t value)
{
    uint8_t varint[VARINT_MAX_BYTES];
    size_t width = encode_varint(varint, (int32_t)value);
    size_t moved = bytes->length - offset;
    if (!bytes_extend(bytes, width))
        return;
    memmove(bytes->data + offset + width, bytes->data + offset, moved);
    memcpy(bytes->data + offset, varint, width);
}

static void deflate_from(byte_buffer *bytes, size_t offset)
{
    size_t length = bytes->length - offset;
    uLongf deflated_length = compressBound(length);
    uint8_t *deflated = bytes_extend(bytes, deflated_length);
    if (!deflated || compress(deflated, &deflated_length, bytes->data + offset, length) != Z_OK) {
        bytes->failed = true;
        return;
    }
    memmove(bytes->data + offset, deflated, deflated_length);
    bytes->length = offset + deflated_length;
}

void packet_end(packet_stream *stream)
{
    byte_buffer *bytes = &stream->bytes;
    size_t start = stream->packet_start;
    if (stream->has_ended) {
        bytes->length = start;
        return;
    }
    if (stream->compression_threshold != NO_COMPRESSION) {
        size_t length = bytes->length - start;
        bool deflated = length >= (size_t)stream->compression_threshold;
        if (deflated)
            deflate_from(bytes, start);
        insert_varint(bytes, start, deflated ? length : 0);
    }
    if (bytes->length - start > FRAME_MAX_BYTES)
        bytes->failed = true;
    insert_varint(bytes, start, bytes->length - start);
}

void packet_stream_append(packet_stream *stream, const packet_stream *shared)
{
    assert(stream->compression_threshold == shared->compression_threshold);
    if (!stream->has_ended)
        put_bytes(&stream->bytes, shared->bytes.data, shared->bytes.length);
}

static frame_status inflate_packet(wire_reader *packet, frame_format format, byte_buffer *scratch)
{
    int32_t length = take_up_to(packet, INT32_MAX);
    if (packet->failed)
        return FRAME_MALFORMED;
    if (length == 0)
        return FRAME_READY;
    if (length > format.max_inflated_bytes)
        return FRAME_OVERSIZED;
    if (length < format.compression_threshold)
        return FRAME_MALFORMED;

    scratch->length = 0;
    uint8_t *inflated = bytes_extend(scratch, length);
    uLongf written = length;
    uLong consumed = packet->left;
    if (!inflated || uncompress2(inflated, &written, packet->at, &consumed) != Z_OK ||
        written != (uLongf)length || consumed != packet->left)
        return FRAME_MALFORMED;
    *packet = (wire_reader){.at = inflated, .left = written};
    return FRAME_READY;
}

frame_status take_frame(wire_reader *in, frame_format format, byte_buffer *scratch,
                        wire_reader *packet)
{
    size_t header_bytes = in->left < LENGTH_MAX_BYTES ? in->left : LENGTH_MAX_BYTES;
    wire_reader header = {.at = in->at, .left = header_bytes};
    int32_t length = take_varint(&header);
    if (header.failed)
        return header_bytes < LENGTH_MAX_BYTES ? FRAME_INCOMPLETE : FRAME_OVERSIZED;
    if (length == 0)
        return FRAME_MALFORMED;
    if (length > format.max_bytes)
        return FRAME_OVERSIZED;
    header_bytes -= header.left;
    if (in->left < header_bytes + length)
        return FRAME_INCOMPLETE;

    take_bytes(in, header_bytes);
    *packet = (wire_reader){.at = take_bytes(in, length), .left = length};
    if (format.compression_threshold == NO_COMPRESSION)
        return FRAME_READY;
    return inflate_packet(packet, format, scratch);
}
