#include "wire/command_packets.h"

#include <string.h>

#include "wire/generated/ids.h"
#include "wire/writer.h"

enum {
    NODE_ROOT = 0x00,
    NODE_LITERAL = 0x01,
    NODE_ARGUMENT = 0x02,
    NODE_EXECUTABLE = 0x04,
    NODE_HAS_SUGGESTIONS = 0x10,
};

enum { PARSER_STRING = 5, GREEDY_PHRASE = 2 };

/* On the wire a node's index is one more, since the root is node 0. */
static void put_children(byte_buffer *out, const command_node *nodes, int count, int parent)
{
    int children = 0;
    for (int i = 0; i < count; i++)
        children += nodes[i].parent == parent;
    put_varint(out, children);
    for (int i = 0; i < count; i++)
        if (nodes[i].parent == parent)
            put_varint(out, i + 1);
}

void send_commands(packet_stream *stream, const command_node *nodes, int count)
{
    byte_buffer *out = packet_begin(stream, PLAY_OUT_DECLARE_COMMANDS);
    put_varint(out, count + 1);
    put_u8(out, NODE_ROOT);
    put_children(out, nodes, count, COMMAND_ROOT);
    for (int i = 0; i < count; i++) {
        int kind = nodes[i].is_argument ? NODE_ARGUMENT | NODE_HAS_SUGGESTIONS : NODE_LITERAL;
        put_u8(out, (uint8_t)(kind | (nodes[i].completes_command ? NODE_EXECUTABLE : 0)));
        put_children(out, nodes, count, i);
        put_string(out, nodes[i].word);
        if (nodes[i].is_argument) {
            put_varint(out, PARSER_STRING);
            put_varint(out, GREEDY_PHRASE);
            put_string(out, "minecraft:ask_server");
        }
    }
    put_varint(out, 0); /* the root's index */
    packet_end(stream);
}

/* The client counts in UTF-16 units. */
static int32_t count_units(const char *from, const char *to)
{
    int32_t units = 0;
    for (; from < to; from++)
        units += ((*from & 0xC0) != 0x80) + ((uint8_t)*from >= 0xF0);
    return units;
}

void send_completions(packet_stream *stream, const client_question *question, const char *last,
                      const byte_buffer *words)
{
    byte_buffer *out = packet_begin(stream, PLAY_OUT_TAB_COMPLETE);
    put_varint(out, question->id);
    put_varint(out, count_units(question->typed, last));
    put_varint(out, count_units(last, last + strlen(last)));
    int count = 0;
    for (size_t at = 0; at < words->length; at++)
        count += words->data[at] == '\0';
    put_varint(out, count);
    for (const char *word = (const char *)words->data; count-- > 0; word += strlen(word) + 1) {
        put_string(out, word);
        put_bool(out, false); /* has a tooltip */
    }
    packet_end(stream);
}
