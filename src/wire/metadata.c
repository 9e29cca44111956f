#include "wire/metadata.h"

enum { METADATA_END = 0xFF };

void put_metadata_key(byte_buffer *out, uint8_t key, metadata_type_id type)
{
    put_u8(out, key);
    put_varint(out, type);
}

byte_buffer *begin_metadata(packet_stream *stream, int32_t entity, uint8_t key,
                            metadata_type_id type)
{
    byte_buffer *out = packet_begin(stream, PLAY_OUT_ENTITY_METADATA);
    put_varint(out, entity);
    put_metadata_key(out, key, type);
    return out;
}

void end_metadata(packet_stream *stream)
{
    put_u8(&stream->bytes, METADATA_END);
    packet_end(stream);
}

void send_metadata_byte(packet_stream *stream, int32_t entity, uint8_t key, uint8_t value)
{
    put_u8(begin_metadata(stream, entity, key, METADATA_TYPE_BYTE), value);
    end_metadata(stream);
}

void send_metadata_float(packet_stream *stream, int32_t entity, uint8_t key, float value)
{
    put_f32(begin_metadata(stream, entity, key, METADATA_TYPE_FLOAT), value);
    end_metadata(stream);
}

void send_metadata_bool(packet_stream *stream, int32_t entity, uint8_t key, bool value)
{
    put_bool(begin_metadata(stream, entity, key, METADATA_TYPE_BOOLEAN), value);
    end_metadata(stream);
}

void send_metadata_int(packet_stream *stream, int32_t entity, uint8_t key, int32_t value)
{
    put_varint(begin_metadata(stream, entity, key, METADATA_TYPE_INT), value);
    end_metadata(stream);
}
