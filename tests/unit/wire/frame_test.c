#include "wire/frame.h"

#include "nbt/hex.h"

/* Packet 5 holding nine letters a, as Node's zlib deflates it. */
#define DEFLATED_PACKET "789c634d8401001149036f"

static const frame_format plain = {.compression_threshold = NO_COMPRESSION, .max_bytes = 100};
static const frame_format compressed = {8, .max_bytes = 100, .max_inflated_bytes = 100};

/* The status of the first frame in `hex`, whose packet is appended to `body` if that is given. */
static frame_status read_frame(frame_format format, const char *hex, byte_buffer *body)
{
    byte_buffer bytes = {0};
    byte_buffer scratch = {0};
    put_hex(&bytes, hex);
    wire_reader in = {.at = bytes.data, .left = bytes.length};
    wire_reader packet;
    frame_status status = take_frame(&in, format, &scratch, &packet);
    if (body && status == FRAME_READY)
        put_bytes(body, packet.at, packet.left);
    bytes_free(&bytes);
    bytes_free(&scratch);
    return status;
}

Test(frame, is_a_length_then_an_id_then_the_fields)
{
    packet_stream stream = {.compression_threshold = NO_COMPRESSION};
    put_u16(packet_begin(&stream, 0x81), 0xABCD);
    packet_end(&stream);
    expect_hex(&stream.bytes, "04 8101 abcd");
}

Test(frame, below_the_threshold_is_marked_with_a_zero)
{
    packet_stream stream = {.compression_threshold = 4};
    put_u16(packet_begin(&stream, 5), 0xABCD);
    packet_end(&stream);
    expect_hex(&stream.bytes, "04 00 05 abcd");
}

Test(frame, at_the_threshold_gives_its_length_and_is_deflated)
{
    packet_stream stream = {.compression_threshold = 10};
    put_bytes(packet_begin(&stream, 5), "aaaaaaaaa", 9);
    packet_end(&stream);
    cr_expect_eq(stream.bytes.data[1], 10);

    byte_buffer scratch = {0};
    wire_reader in = {.at = stream.bytes.data, .left = stream.bytes.length};
    wire_reader packet;
    cr_assert_eq(take_frame(&in, compressed, &scratch, &packet), FRAME_READY);
    expect_hex(&scratch, "05 616161616161616161");
    bytes_free(&stream.bytes);
}

Test(frame, deflated_by_another_zlib_is_inflated)
{
    byte_buffer body = {0};
    cr_assert_eq(read_frame(compressed, "0c 0a" DEFLATED_PACKET, &body), FRAME_READY);
    expect_hex(&body, "05 616161616161616161");
}

Test(frame, is_waited_for_until_its_last_byte)
{
    cr_expect_eq(read_frame(plain, "", NULL), FRAME_INCOMPLETE);
    cr_expect_eq(read_frame(plain, "80", NULL), FRAME_INCOMPLETE);
    cr_expect_eq(read_frame(plain, "03 0102", NULL), FRAME_INCOMPLETE);
    cr_expect_eq(read_frame(plain, "03 010203", NULL), FRAME_READY);
}

Test(frame, that_is_too_large_is_refused_from_its_header_alone)
{
    cr_expect_eq(read_frame(plain, "64", NULL), FRAME_INCOMPLETE);
    cr_expect_eq(read_frame(plain, "65", NULL), FRAME_OVERSIZED);
    cr_expect_eq(read_frame(plain, "ffffff", NULL), FRAME_OVERSIZED);
    cr_expect_eq(read_frame(compressed, "0c 65" DEFLATED_PACKET, NULL), FRAME_OVERSIZED);
}

Test(frame, that_is_empty_or_lies_about_its_compression_is_malformed)
{
    frame_format high_threshold = {11, .max_bytes = 100, .max_inflated_bytes = 100};
    cr_expect_eq(read_frame(plain, "00", NULL), FRAME_MALFORMED);
    cr_expect_eq(read_frame(compressed, "0c 09" DEFLATED_PACKET, NULL), FRAME_MALFORMED);
    cr_expect_eq(read_frame(compressed, "0c 0b" DEFLATED_PACKET, NULL), FRAME_MALFORMED);
    cr_expect_eq(read_frame(compressed, "0d 0a" DEFLATED_PACKET "00", NULL), FRAME_MALFORMED);
    cr_expect_eq(read_frame(compressed, "04 0a 010203", NULL), FRAME_MALFORMED);
    cr_expect_eq(read_frame(high_threshold, "0c 0a" DEFLATED_PACKET, NULL), FRAME_MALFORMED);
}
