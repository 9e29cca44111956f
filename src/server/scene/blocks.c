#include "server/scene/blocks.h"

#include "server/scene/places.h"
#include "wire/world_packets.h"

enum { BATCH_BLOCKS = 1024, NO_CRACKS = -1 };

typedef struct block_batch {
    viewer *to;
    int count;
    wire_block blocks[BATCH_BLOCKS];
} block_batch;

static bool holds_cell(const viewer *v, cell at)
{
    const scene_plan *plan = &v->scene->plan;
    return !plan->hooks->holds_cell || plan->hooks->holds_cell(plan->game, v, at);
}

/* Not by an initialiser, which would clear every block. */
static void open_batch(block_batch *batch, viewer *v)
{
    batch->to = v;
    batch->count = 0;
}

static void send_batch(block_batch *batch)
{
    send_blocks(batch->to->out, batch->blocks, batch->count);
    batch->count = 0;
}

static void add_to_batch(block_batch *batch, cell at, block_state state)
{
    if (!holds_cell(batch->to, at))
        return;
    if (batch->count == BATCH_BLOCKS)
        send_batch(batch);
    batch->blocks[batch->count++] = (wire_block){wire_cell_of(at), state};
}

static void settle_doubts(viewer *v)
{
    block_doubts *doubts = &v->doubts;
    for (const cell *at = doubts->cells; at < doubts->cells + doubts->count; at++)
        if (holds_cell(v, *at))
            send_block(v->out, wire_cell_of(*at), terrain_in(viewer_terrain(v), *at)->state);
    doubts->count = 0;
}

void blocks_doubt(viewer *v, cell at)
{
    /* The truth can be told early, since whatever the step changes follows it. */
    if (v->doubts.count == MAX_DOUBTED_CELLS)
        settle_doubts(v);
    v->doubts.cells[v->doubts.count++] = at;
}

void blocks_owe_ack(viewer *v, int32_t sequence)
{
    if (!v->doubts.owes_ack || sequence > v->doubts.sequence)
        v->doubts.sequence = sequence;
    v->doubts.owes_ack = true;
}

void blocks_settle(viewer *v)
{
    settle_doubts(v);
    if (v->doubts.owes_ack)
        send_block_ack(v->out, v->doubts.sequence);
    v->doubts.owes_ack = false;
}

void blocks_mirror(viewer *v)
{
    block_batch batch;
    open_batch(&batch, v);
    const fray_event *event;
    for (size_t i = 0; (event = scene_event(v->scene, i)); i++)
        if (event->type == FRAY_EVENT_BLOCK_CHANGE)
            add_to_batch(&batch, event->block_change.at, event->block_change.state);
    send_batch(&batch);
    blocks_settle(v);
}

void blocks_see_off(viewer *v, int seat)
{
    const surroundings *around = v->scene->world.around;
    const digging *dig = &scene_fighter(v->scene, seat)->dig;
    /* To make room, since a doubt that is settled before the fighter has gone would be wrong. */
    if (v->doubts.count + around->loan_count > MAX_DOUBTED_CELLS)
        settle_doubts(v);
    for (const loan *lent = around->loans; lent < around->loans + around->loan_count; lent++) {
        if (lent->seat != seat)
            continue;
        blocks_doubt(v, lent->at);
        referee_note_change(v, lent->at);
    }
    if (dig->active && viewer_sees(v, seat))
        send_cracks(v->out, viewer_number_of(v, seat), wire_cell_of(dig->at), NO_CRACKS);
}

static block_state built_at(const block_batch *batch, cell at)
{
    return terrain_built_at(viewer_terrain(batch->to), at.x, at.y, at.z)->state;
}

static void restore_one(void *batch, cell at, const block_kind *kind, block_mark mark)
{
    (void)mark;
    if (kind->state != built_at(batch, at))
        add_to_batch(batch, at, built_at(batch, at));
}

static void change_one(void *batch, cell at, const block_kind *kind, block_mark mark)
{
    (void)mark;
    if (kind->state != built_at(batch, at))
        add_to_batch(batch, at, kind->state);
}

static void send_each_change(viewer *v, change_visitor *add)
{
    block_batch batch;
    open_batch(&batch, v);
    terrain_each_change(viewer_terrain(v), add, &batch);
    send_batch(&batch);
}

void blocks_restore(viewer *v)
{
    send_each_change(v, restore_one);
}

void viewer_show_changed_blocks(viewer *v)
{
    send_each_change(v, change_one);
}
