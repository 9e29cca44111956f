/* The packet that sets an entity's numbered fields, for the files of wire/ that fill it in. */
#pragma once

#include "wire/frame.h"
#include "wire/generated/ids.h"
#include "wire/writer.h"

/* Write the first field's value, then any further keys with theirs, then end it. */
byte_buffer *begin_metadata(packet_stream *stream, int32_t entity, uint8_t key,
                            metadata_type_id type);
void put_metadata_key(byte_buffer *out, uint8_t key, metadata_type_id type);
void end_metadata(packet_stream *stream);

/* Whole packets of one field. */
void send_metadata_byte(packet_stream *stream, int32_t entity, uint8_t key, uint8_t value);
void send_metadata_bool(packet_stream *stream, int32_t entity, uint8_t key, bool value);
void send_metadata_int(packet_stream *stream, int32_t entity, uint8_t key, int32_t value);
void send_metadata_float(packet_stream *stream, int32_t entity, uint8_t key, float value);
