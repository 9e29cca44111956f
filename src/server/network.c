#include "server/network.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <uv.h>

#include "core/integers.h"
#include "server/address.h"

enum {
    ACCEPT_BACKLOG = 1024,
    READ_BYTES = 16 * 1024,
    /* With this much uncollected it reads no more, and a flood backs up in the kernel. */
    MAX_WAITING_BYTES = 256 * 1024,
    LINES_PER_NAP_MS = 200,
    MAX_NAP_MS = 5,
    NS_PER_MS = 1000000,
    NICENESS = 5, /* between the tick and the replays */
};

enum { READING_END, WRITING_END };

struct network {
    uv_loop_t loop;
    uv_tcp_t socket;
    uv_async_t own_bell;
    uv_file bell[2]; /* a pipe, with a byte in it while there is news */
    uv_thread_t thread;
    byte_buffer lines; /* a pointer to each connection, at its descriptor */
    int line_count;
    byte_buffer orders, news;
    char read_space[READ_BYTES];

    uv_mutex_t lock; /* over all that follows */
    uv_cond_t changed;
    byte_buffer posted_orders, posted_news;
    bool is_closing;
};

/* A connection's socket has the connection as its `data`. No other handle has any. */
typedef struct connection {
    uv_tcp_t socket;
    uv_shutdown_t shutdown;
    int line;
} connection;

static network *network_of(const void *handle)
{
    return ((const uv_handle_t *)handle)->loop->data;
}

static connection **place_of(const network *self, int line)
{
    return (connection **)self->lines.data + line;
}

static void on_closed(uv_handle_t *handle)
{
    free(handle->data);
}

static void close_handle(uv_handle_t *handle, void *unused)
{
    (void)unused;
    if (!uv_is_closing(handle))
        uv_close(handle, on_closed);
}

/* ---- News ---- */

static void post_news(network *self)
{
    if (self->news.length == 0)
        return;
    uv_mutex_lock(&self->lock);
    while (self->posted_news.length > MAX_WAITING_BYTES && !self->is_closing)
        uv_cond_wait(&self->changed, &self->lock);
    bool has_rung = self->posted_news.length > 0;
    mail_move(&self->posted_news, &self->news);
    uv_mutex_unlock(&self->lock);
    /* If it fails, the next tick collects the news. */
    if (!has_rung)
        (void)!write(self->bell[WRITING_END], "", 1);
}

static void report_end(connection *link)
{
    uv_read_stop((uv_stream_t *)&link->socket);
    mail_add(&network_of(&link->socket)->news, (letter){LETTER_ENDED, .line = link->line});
}

static void on_read_space(uv_handle_t *handle, size_t wanted, uv_buf_t *space)
{
    (void)wanted;
    *space = uv_buf_init(network_of(handle)->read_space, READ_BYTES);
}

static void on_read(uv_stream_t *stream, ssize_t length, const uv_buf_t *space)
{
    network *self = network_of(stream);
    connection *link = stream->data;
    if (length < 0)
        report_end(link);
    else if (length > 0)
        mail_add(&self->news, (letter){LETTER_RECEIVED, link->line, length, space->base});
    if (self->news.length > MAX_WAITING_BYTES)
        post_news(self);
}

static bool find_peer(const uv_tcp_t *socket, net_address *address)
{
    struct sockaddr_storage peer;
    address_text written;
    return uv_tcp_getpeername(socket, (struct sockaddr *)&peer, &(int){sizeof peer}) == 0 &&
           uv_ip_name((struct sockaddr *)&peer, written.text, sizeof written.text) == 0 &&
           address_from_text(written.text, address);
}

static void on_connection(uv_stream_t *socket, int status)
{
    if (status < 0)
        return;
    network *self = network_of(socket);
    connection *link = calloc(1, sizeof *link);
    if (!link)
        abort(); /* libuv accepts nobody else until this connection has a handle */
    uv_stream_t *stream = (uv_stream_t *)&link->socket;
    uv_tcp_init(socket->loop, &link->socket);
    link->socket.data = link;
    net_address peer;
    if (uv_accept(socket, stream) < 0 || !find_peer(&link->socket, &peer) ||
        uv_fileno((uv_handle_t *)stream, &link->line) < 0 ||
        !bytes_reach(&self->lines, (link->line + 1) * sizeof(connection *)) ||
        uv_tcp_nodelay(&link->socket, true) < 0 ||
        uv_read_start(stream, on_read_space, on_read) < 0) {
        close_handle((uv_handle_t *)stream, NULL);
        return;
    }
    *place_of(self, link->line) = link;
    self->line_count++;
    mail_add(&self->news, (letter){LETTER_OPENED, link->line, sizeof peer, &peer});
}

/* ---- Orders ---- */

static void send_bytes(network *self, connection *link, const letter *order)
{
    uv_buf_t bytes = uv_buf_init((char *)order->contents, (unsigned)order->length);
    int written = uv_try_write((uv_stream_t *)&link->socket, &bytes, 1);
    if (written == UV_EAGAIN)
        written = 0;
    if (written < 0)
        report_end(link);
    else
        mail_add(&self->news, (letter){LETTER_SENT, link->line, sizeof written, &written});
}

static void obey(network *self, const letter *order)
{
    connection *link = order->line == NO_LINE ? NULL : *place_of(self, order->line);
    if (order->kind == LETTER_TIME) {
        uint64_t since_ns = uv_hrtime() - *(const uint64_t *)order->contents;
        mail_add(&self->news, (letter){LETTER_TIMED, NO_LINE, sizeof since_ns, &since_ns});
    } else if (!link) {
        close_handle((uv_handle_t *)&self->socket, NULL);
    } else if (order->kind == LETTER_SEND) {
        send_bytes(self, link, order);
    } else if (order->kind == LETTER_SHUT_DOWN) {
        uv_shutdown(&link->shutdown, (uv_stream_t *)&link->socket, NULL);
    } else {
        self->line_count--;
        close_handle((uv_handle_t *)&link->socket, NULL);
    }
}

/* To wake for each packet of a crowd costs more than to read it, so it first lets them gather,
 * unless orders come. False once the network is closing. */
static bool take_orders(network *self)
{
    int nap_ms = least(self->line_count / LINES_PER_NAP_MS, MAX_NAP_MS);
    uv_mutex_lock(&self->lock);
    if (nap_ms > 0 && self->posted_orders.length == 0)
        uv_cond_timedwait(&self->changed, &self->lock, (uint64_t)nap_ms * NS_PER_MS);
    mail_move(&self->orders, &self->posted_orders);
    bool is_closing = self->is_closing;
    uv_mutex_unlock(&self->lock);
    return !is_closing;
}

static void work(void *context)
{
    network *self = context;
    uv_os_setpriority(0, NICENESS); /* on Linux, of this thread alone */
    for (bool is_open = true; is_open;) {
        uv_run(&self->loop, UV_RUN_ONCE);
        post_news(self);
        is_open = take_orders(self);
        letter order;
        for (size_t at = 0; mail_next(&self->orders, &at, &order);)
            obey(self, &order);
        mail_clear(&self->orders);
        post_news(self);
    }
}

/* ---- The owner's calls ---- */

static int start_listening(network *self, const char *written, int *port)
{
    struct sockaddr_in6 address; /* either kind, which have their ports in one place */
    int length = sizeof address;
    uv_tcp_init(&self->loop, &self->socket);
    int status = strchr(written, ':') ? uv_ip6_addr(written, *port, &address)
                                      : uv_ip4_addr(written, *port, (struct sockaddr_in *)&address);
    if (status == 0)
        status = uv_tcp_bind(&self->socket, (struct sockaddr *)&address, 0);
    if (status == 0)
        status = uv_listen((uv_stream_t *)&self->socket, ACCEPT_BACKLOG, on_connection);
    if (status == 0)
        status = uv_tcp_getsockname(&self->socket, (struct sockaddr *)&address, &length);
    if (status == 0)
        *port = ntohs(address.sin6_port);
    return status;
}

static void free_network(network *self)
{
    uv_walk(&self->loop, close_handle, NULL);
    uv_run(&self->loop, UV_RUN_DEFAULT);
    uv_loop_close(&self->loop);
    close(self->bell[READING_END]);
    close(self->bell[WRITING_END]);
    uv_cond_destroy(&self->changed);
    uv_mutex_destroy(&self->lock);
    bytes_free(&self->lines);
    bytes_free(&self->orders);
    bytes_free(&self->news);
    bytes_free(&self->posted_orders);
    bytes_free(&self->posted_news);
    free(self);
}

int network_open(network **opened, const char *address, int *port)
{
    network *self = malloc(sizeof *self);
    if (!self)
        return UV_ENOMEM;
    *self = (network){.loop.data = self, .bell = {-1, -1}, .lock = PTHREAD_MUTEX_INITIALIZER};
    int status = uv_cond_init(&self->changed);
    if (status < 0 || (status = uv_loop_init(&self->loop)) < 0) {
        free(self);
        return status;
    }
    status = uv_async_init(&self->loop, &self->own_bell, NULL);
    if (status == 0)
        status = uv_pipe(self->bell, UV_NONBLOCK_PIPE, UV_NONBLOCK_PIPE);
    if (status == 0)
        status = start_listening(self, address, port);
    if (status == 0)
        status = uv_thread_create(&self->thread, work, self);
    if (status == 0)
        *opened = self;
    else
        free_network(self);
    return status;
}

int network_bell(const network *self)
{
    return self->bell[READING_END];
}

void network_post(network *self, byte_buffer *mail)
{
    if (mail->length == 0)
        return;
    uv_mutex_lock(&self->lock);
    mail_move(&self->posted_orders, mail);
    uv_mutex_unlock(&self->lock);
    uv_cond_signal(&self->changed);
    uv_async_send(&self->own_bell);
}

void network_collect(network *self, byte_buffer *mail)
{
    (void)!read(self->bell[READING_END], &(char){0}, 1);
    uv_mutex_lock(&self->lock);
    bool was_full = self->posted_news.length > MAX_WAITING_BYTES;
    mail_move(mail, &self->posted_news);
    uv_mutex_unlock(&self->lock);
    if (was_full)
        uv_cond_signal(&self->changed);
}

void network_close(network *self)
{
    uv_mutex_lock(&self->lock);
    self->is_closing = true;
    uv_mutex_unlock(&self->lock);
    uv_cond_signal(&self->changed);
    uv_async_send(&self->own_bell);
    uv_thread_join(&self->thread);
    free_network(self);
}
