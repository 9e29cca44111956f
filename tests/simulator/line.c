#include "simulator/line.h"

enum { SLOTS = MAX_DELAY_TICKS + 1 };

poor_line line_open(random_stream *dice)
{
    poor_line line = {0};
    line.delays.state = random_bits(dice);
    line.cuts.state = random_bits(dice);
    line.usual_delay_ticks = random_below(dice, 5);
    return line;
}

void line_close(poor_line *line)
{
    bytes_free(&line->bytes);
}

static int draw_delay(poor_line *line)
{
    if (random_chance(&line->delays, 0.002))
        return random_below(&line->delays, SLOTS);
    return line->usual_delay_ticks + random_below(&line->delays, 3);
}

/* At times the last byte comes a tick later than the rest, so that a frame straddles a tick. */
static void schedule(poor_line *line, int64_t tick, size_t length)
{
    int64_t due = tick + draw_delay(line);
    due = due > line->last_due ? due : line->last_due;
    size_t late = random_chance(&line->delays, 0.1) && due < tick + MAX_DELAY_TICKS;
    line->last_due = due + (int64_t)late;
    late = length > 0 ? late : 0;
    line->due_bytes[due % SLOTS] += length - late;
    line->due_bytes[line->last_due % SLOTS] += late;
}

void line_carry(poor_line *line, int64_t tick, const byte_buffer *sent, line_receiver *receive,
                void *context)
{
    put_bytes(&line->bytes, sent->data, sent->length);
    schedule(line, tick, sent->length);
    size_t due = line->due_bytes[tick % SLOTS];
    line->due_bytes[tick % SLOTS] = 0;
    for (size_t given = 0, piece; given < due; given += piece) {
        piece = 1 + random_below(&line->cuts, 1 << random_below(&line->cuts, 17));
        piece = piece < due - given ? piece : due - given;
        receive(context, line->bytes.data + given, piece);
    }
    bytes_drop(&line->bytes, due);
}
