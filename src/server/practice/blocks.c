#include "server/practice/blocks.h"

#include "server/practice/stage.h"
#include "wire/world_packets.h"

enum { BATCH_BLOCKS = 1024, NO_CRACKS = -1 };

typedef struct block_batch {
    packet_stream *out;
    const terrain *ground;
    int count;
    wire_block blocks[BATCH_BLOCKS];
} block_batch;

static void open_batch(block_batch *batch, const bout *b)
{
    batch->out = b->out;
    batch->ground = terrain_of(b);
    batch->count = 0;
}

static void send_batch(block_batch *batch)
{
    send_blocks(batch->out, batch->blocks, batch->count);
    batch->count = 0;
}

static void add_to_batch(block_batch *batch, cell at, block_state state)
{
    if (batch->count == BATCH_BLOCKS)
        send_batch(batch);
    batch->blocks[batch->count++] = (wire_block){wire_cell_of(at), state};
}

static void settle_doubts(bout *b)
{
    block_doubts *doubts = &b->doubts;
    for (const cell *at = doubts->cells; at < doubts->cells + doubts->count; at++)
        send_block(b->out, wire_cell_of(*at), terrain_in(terrain_of(b), *at)->state);
    doubts->count = 0;
}

void blocks_doubt(bout *b, cell at)
{
    /* The truth can be told early, since whatever the step changes follows it. */
    if (b->doubts.count == MAX_DOUBTED_CELLS)
        settle_doubts(b);
    b->doubts.cells[b->doubts.count++] = at;
}

void blocks_owe_ack(bout *b, int32_t sequence)
{
    if (!b->doubts.owes_ack || sequence > b->doubts.sequence)
        b->doubts.sequence = sequence;
    b->doubts.owes_ack = true;
}

void blocks_mirror(bout *b)
{
    block_batch batch;
    open_batch(&batch, b);
    const fray_event *event;
    for (size_t i = 0; (event = fray_match_event(b->match, i)); i++)
        if (event->type == FRAY_EVENT_BLOCK_CHANGE)
            add_to_batch(&batch, event->block_change.at, event->block_change.state);
    send_batch(&batch);
    settle_doubts(b);
    if (b->doubts.owes_ack)
        send_block_ack(b->out, b->doubts.sequence);
    b->doubts.owes_ack = false;
}

void blocks_see_off_bot(bout *b)
{
    const surroundings *around = pvp_surroundings(b->match);
    settle_doubts(b);
    for (int i = 0; i < around->loan_count; i++)
        blocks_doubt(b, around->loans[i].at);
    if (bot_of(b)->dig.active)
        send_cracks(b->out, b->bot_entity, wire_cell_of(bot_of(b)->dig.at), NO_CRACKS);
}

static void restore_one(void *context, cell at, const block_kind *kind, block_mark mark)
{
    (void)mark;
    block_batch *batch = context;
    block_state built = terrain_built_at(batch->ground, at.x, at.y, at.z)->state;
    if (kind->state != built)
        add_to_batch(batch, at, built);
}

void blocks_restore(bout *b)
{
    block_batch batch;
    open_batch(&batch, b);
    terrain_each_change(batch.ground, restore_one, &batch);
    send_batch(&batch);
}
