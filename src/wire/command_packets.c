#include "wire/command_packets.h"

#include <string.h>
#include <strings.h>

#include "wire/generated/ids.h"
#include "wire/writer.h"

enum {
    NODE_ROOT = 0x00,
    NODE_LITERAL = 0x01,
    NODE_EXECUTABLE = 0x04,
};

/* Lists the words at `depth`, from `first` to the next shallower one. A word's node is its index
 * plus one, since the root is node 0. */
static void put_children(byte_buffer *out, const command_word *words, int count, int first,
                         int depth)
{
    int end = first;
    int children = 0;
    for (; end < count && words[end].depth >= depth; end++)
        children += words[end].depth == depth;
    put_varint(out, children);
    for (int i = first; i < end; i++)
        if (words[i].depth == depth)
            put_varint(out, i + 1);
}

void send_commands(packet_stream *stream, const command_word *words, int count)
{
    byte_buffer *out = packet_begin(stream, PLAY_OUT_DECLARE_COMMANDS);
    put_varint(out, count + 1);
    put_u8(out, NODE_ROOT);
    put_children(out, words, count, 0, 0);
    for (int i = 0; i < count; i++) {
        put_u8(out, NODE_LITERAL | (words[i].completes_command ? NODE_EXECUTABLE : 0));
        put_children(out, words, count, i + 1, words[i].depth + 1);
        put_string(out, words[i].word);
    }
    put_varint(out, 0); /* the root's index */
    packet_end(stream);
}

/* The next word at `depth`, from `first` on, that starts with `length` bytes of `typed`; or
 * `count`. */
static int next_match(const command_word *words, int count, int first, int depth, const char *typed,
                      size_t length)
{
    for (int i = first; i < count && words[i].depth >= depth; i++)
        if (words[i].depth == depth && strncasecmp(words[i].word, typed, length) == 0)
            return i;
    return count;
}

void send_completions(packet_stream *stream, const command_word *words, int count,
                      const client_question *question)
{
    const char *typed = question->typed + (question->typed[0] == '/');
    size_t length = strcspn(typed, " ");
    int first = 0;
    int depth = 0;
    for (; typed[length] == ' '; depth++) {
        int match = next_match(words, count, first, depth, typed, length);
        while (match < count && words[match].word[length])
            match = next_match(words, count, match + 1, depth, typed, length);
        first = match + 1;
        typed += length + 1;
        length = strcspn(typed, " ");
    }

    byte_buffer *out = packet_begin(stream, PLAY_OUT_TAB_COMPLETE);
    put_varint(out, question->id);
    put_varint(out, (int32_t)(typed - question->typed));
    put_varint(out, (int32_t)length);
    int matches = 0;
    for (int i = first; (i = next_match(words, count, i, depth, typed, length)) < count; i++)
        matches++;
    put_varint(out, matches);
    for (int i = first; (i = next_match(words, count, i, depth, typed, length)) < count; i++) {
        put_string(out, words[i].word);
        put_bool(out, false); /* has a tooltip */
    }
    packet_end(stream);
}
