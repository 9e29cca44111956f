#include "server/sender.h"

#include <errno.h>
#include <sys/socket.h>

/* More is a new world, or a slow reader's backlog, which would be copied again in every tick. */
enum { MAX_PARCEL_BYTES = 16 * 1024 };

static size_t parcel_count(const sender *self)
{
    return self->parcels.length / sizeof(parcel);
}

bool sender_add(sender *self, void *owner, const uv_tcp_t *socket, const byte_buffer *bytes)
{
    parcel added = {owner, .length = (int)bytes->length};
    if (bytes->length > MAX_PARCEL_BYTES ||
        uv_fileno((const uv_handle_t *)socket, &added.descriptor) < 0)
        return false;
    put_bytes(&self->bytes, bytes->data, bytes->length);
    if (!self->bytes.failed)
        put_bytes(&self->parcels, &added, sizeof added);
    return !self->bytes.failed && !self->parcels.failed;
}

/* On the other thread. The sockets never block. */
static void write_batch(uv_work_t *work)
{
    sender *self = work->data;
    parcel *parcels = (parcel *)self->parcels.data;
    const uint8_t *bytes = self->bytes.data;
    for (parcel *p = parcels; p < parcels + parcel_count(self); bytes += p++->length) {
        p->written = (int)send(p->descriptor, bytes, p->length, MSG_NOSIGNAL);
        if (p->written < 0 && (errno == EAGAIN || errno == ENOBUFS || errno == EINTR))
            p->written = 0;
    }
    self->ended_ns = uv_hrtime();
}

static void empty_batch(sender *self)
{
    self->parcels.length = self->bytes.length = 0;
    self->parcels.failed = self->bytes.failed = false;
}

static void finish_batch(uv_work_t *work, int status)
{
    (void)status;
    sender *self = work->data;
    self->latest_ns = self->ended_ns - self->began_ns;
    for (size_t i = 0; i < parcel_count(self); i++)
        self->on_sent((const parcel *)self->parcels.data + i);
    empty_batch(self);
    self->is_busy = false;
    self->on_idle(work->loop);
}

void sender_start(sender *self, uv_loop_t *loop)
{
    if (parcel_count(self) == 0) {
        self->latest_ns = 0;
        empty_batch(self);
        return;
    }
    self->is_busy = true;
    self->began_ns = uv_hrtime();
    self->work.data = self;
    uv_queue_work(loop, &self->work, write_batch, finish_batch);
}

void sender_free(sender *self)
{
    bytes_free(&self->parcels);
    bytes_free(&self->bytes);
}
