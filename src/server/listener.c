#include "server/listener.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>
#include <uv.h>

#include "server/console.h"
#include "server/sender.h"

enum {
    ACCEPT_BACKLOG = 1024,
    READ_BYTES = 16 * 1024,
    /* After a longer stall the lost ticks are dropped, and not run at a speed nobody can play. */
    MAX_CATCH_UP_MS = 5 * TICK_MS,
};

typedef struct listener {
    server *logic;
    uv_loop_t loop;
    uv_tcp_t socket;
    uv_timer_t timer;
    uv_signal_t interrupt, terminate, hang_up;
    console keyboard;
    sender writes;
    bool is_sending_due; /* a tick has ended whose packets the sender has not been given */
    int connections;
    uint64_t next_tick_ms;
    uint64_t tick_ended_ns, idle_ns; /* as of the latest tick */
    char read_space[READ_BYTES];     /* shared: the logic has taken each read before the next */
} listener;

/* A connection's socket has the connection as its `data`. No other handle has any. */
typedef struct connection {
    uv_tcp_t socket;
    session *client; /* NULL if the server had no room, or once it is dropped */
    bool is_with_sender;
    bool has_shut_down;
    uv_shutdown_t shutdown;
} connection;

static listener *listener_of(const void *handle)
{
    return ((const uv_handle_t *)handle)->loop->data;
}

static void on_closed(uv_handle_t *handle)
{
    listener_of(handle)->connections--;
    free(handle->data);
}

static void drop(connection *link)
{
    if (link->client)
        server_disconnect(listener_of(&link->socket)->logic, link->client);
    link->client = NULL;
    /* Closed now, its descriptor could go to a newcomer, who would be sent its bytes. */
    if (link->is_with_sender)
        uv_read_stop((uv_stream_t *)&link->socket);
    else
        uv_close((uv_handle_t *)&link->socket, on_closed);
}

/* Writes what the kernel will take. The rest stays in the session, where the logic can see how
 * far behind the client is, and is tried again on the next tick. */
static void flush(connection *link)
{
    if (link->is_with_sender)
        return;
    uv_stream_t *stream = (uv_stream_t *)&link->socket;
    const byte_buffer *out = session_outgoing(link->client);
    int written = 0;
    if (out->length > 0 && !link->has_shut_down) {
        uv_buf_t pending = uv_buf_init((char *)out->data, (unsigned)out->length);
        written = uv_try_write(stream, &pending, 1);
    }
    if (written > 0)
        session_note_sent(link->client, written);

    if ((written < 0 && written != UV_EAGAIN) || link->client->phase == SESSION_CLOSED) {
        drop(link);
    } else if (link->client->phase == SESSION_CLOSING && out->length == 0 && !link->has_shut_down) {
        /* Closing outright, with input unread, would reset the connection and lose the reason. */
        link->has_shut_down = true;
        uv_shutdown(&link->shutdown, stream, NULL);
    }
}

static void on_read_space(uv_handle_t *handle, size_t wanted, uv_buf_t *space)
{
    (void)wanted;
    *space = uv_buf_init(listener_of(handle)->read_space, READ_BYTES);
}

static void on_read(uv_stream_t *stream, ssize_t length, const uv_buf_t *space)
{
    connection *link = stream->data;
    if (length < 0) {
        drop(link);
        return;
    }
    server_receive(listener_of(stream)->logic, link->client, (const uint8_t *)space->base, length,
                   uv_now(stream->loop));
    flush(link);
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
    connection *link = calloc(1, sizeof *link);
    if (!link)
        abort(); /* libuv accepts nobody else until this connection has a handle */
    uv_stream_t *stream = (uv_stream_t *)&link->socket;
    uv_tcp_init(socket->loop, &link->socket);
    link->socket.data = link;
    listener_of(socket)->connections++;
    net_address peer;
    if (uv_accept(socket, stream) == 0 && find_peer(&link->socket, &peer))
        link->client = server_connect(listener_of(socket)->logic, uv_now(socket->loop), peer);
    if (!link->client || uv_tcp_nodelay(&link->socket, true) < 0 ||
        uv_read_start(stream, on_read_space, on_read) < 0)
        drop(link);
}

static void close_own_handle(uv_handle_t *handle, void *unused)
{
    (void)unused;
    if (!uv_is_closing(handle))
        uv_close(handle, NULL);
}

static void send_or_flush(uv_handle_t *handle, void *writes)
{
    connection *link = handle->data;
    if (!link || !link->client)
        return;
    const byte_buffer *out = session_outgoing(link->client);
    link->is_with_sender = out->length > 0 && session_is_open(link->client) &&
                           sender_add(writes, link, &link->socket, out);
    flush(link);
}

/* A sender that is still busy holds up no tick. It is given the packets of both when it is free. */
static void send_if_due(uv_loop_t *loop)
{
    listener *self = loop->data;
    if (!self->is_sending_due || self->writes.is_busy)
        return;
    self->is_sending_due = false;
    uv_walk(loop, send_or_flush, &self->writes);
    sender_start(&self->writes, loop);
}

static void on_sent(const parcel *sent)
{
    connection *link = sent->owner;
    link->is_with_sender = false;
    if (!link->client || link->client->phase == SESSION_CLOSED || sent->written < 0) {
        drop(link);
        return;
    }
    session_note_sent(link->client, sent->written);
    /* Answers to what was read meanwhile. */
    if (sent->written == sent->length && !listener_of(&link->socket)->is_sending_due)
        flush(link);
}

/* A tick's time is all that this thread has done since the last one, reading too. */
static void time_tick(listener *self)
{
    uint64_t now_ns = uv_hrtime();
    uint64_t idle_ns = uv_metrics_idle_time(&self->loop);
    uint64_t busy_ns = (now_ns - self->tick_ended_ns) - (idle_ns - self->idle_ns);
    server_note_tick(self->logic, (uint32_t)(busy_ns / 1000),
                     (uint32_t)(self->writes.latest_ns / 1000));
    self->tick_ended_ns = now_ns;
    self->idle_ns = idle_ns;
}

static void on_tick(uv_timer_t *timer)
{
    listener *self = listener_of(timer);
    uint64_t now_ms = uv_now(&self->loop);
    console_poll(&self->keyboard, STDIN_FILENO, self->logic);
    if (server_is_stopping(self->logic))
        close_own_handle((uv_handle_t *)&self->socket, NULL);
    server_tick(self->logic, now_ms);
    self->is_sending_due = true;
    send_if_due(&self->loop);
    if (self->connections == 0 && uv_is_closing((uv_handle_t *)&self->socket)) {
        uv_walk(&self->loop, close_own_handle, NULL);
        return;
    }

    time_tick(self);
    self->next_tick_ms += TICK_MS;
    if (now_ms > self->next_tick_ms + MAX_CATCH_UP_MS)
        self->next_tick_ms = now_ms;
    /* Never 0 ms, which libuv may run again before it has polled the sockets. */
    uv_timer_start(timer, on_tick, self->next_tick_ms > now_ms ? self->next_tick_ms - now_ms : 1,
                   0);
}

static void on_stop_signal(uv_signal_t *handle, int number)
{
    (void)number;
    server_stop(listener_of(handle)->logic);
}

/* The usual soft limit of 1,024 descriptors is below what a full server needs. */
static void allow_many_sockets(void)
{
    struct rlimit limit;
    if (getrlimit(RLIMIT_NOFILE, &limit) == 0) {
        limit.rlim_cur = limit.rlim_max;
        setrlimit(RLIMIT_NOFILE, &limit);
    }
}

/* Returns the port, or a libuv error. */
static int start_listening(listener *self, const char *written, int port)
{
    struct sockaddr_in6 address; /* either kind, which have their ports in one place */
    int length = sizeof address;
    uv_tcp_init(&self->loop, &self->socket);
    int status = strchr(written, ':') ? uv_ip6_addr(written, port, &address)
                                      : uv_ip4_addr(written, port, (struct sockaddr_in *)&address);
    if (status == 0)
        status = uv_tcp_bind(&self->socket, (struct sockaddr *)&address, 0);
    if (status == 0)
        status = uv_listen((uv_stream_t *)&self->socket, ACCEPT_BACKLOG, on_connection);
    if (status == 0)
        status = uv_tcp_getsockname(&self->socket, (struct sockaddr *)&address, &length);
    return status < 0 ? status : ntohs(address.sin6_port);
}

static void start_clock_and_signals(listener *self)
{
    signal(SIGPIPE, SIG_IGN);
    /* Or a server in the background would be stopped when its console is read. */
    signal(SIGTTIN, SIG_IGN);
    /* Or a limit on the size of files would end it, in place of failing a write. */
    signal(SIGXFSZ, SIG_IGN);
    uv_signal_init(&self->loop, &self->interrupt);
    uv_signal_start(&self->interrupt, on_stop_signal, SIGINT);
    uv_signal_init(&self->loop, &self->terminate);
    uv_signal_start(&self->terminate, on_stop_signal, SIGTERM);
    /* The terminal has closed. Under nohup that is ignored, and stays so. */
    if (signal(SIGHUP, SIG_IGN) != SIG_IGN) {
        uv_signal_init(&self->loop, &self->hang_up);
        uv_signal_start(&self->hang_up, on_stop_signal, SIGHUP);
    }
    uv_loop_configure(&self->loop, UV_METRICS_IDLE_TIME);
    self->tick_ended_ns = uv_hrtime();
    self->next_tick_ms = uv_now(&self->loop);
    uv_timer_init(&self->loop, &self->timer);
    uv_timer_start(&self->timer, on_tick, 0, 0);
}

const char *listener_run(server *logic, const char *address, int port,
                         void (*on_ready)(const char *address, int port))
{
    listener self = {.logic = logic, .writes = {on_sent, send_if_due}};
    int status = uv_loop_init(&self.loop);
    if (status < 0)
        return uv_strerror(status);
    self.loop.data = &self;

    allow_many_sockets();
    int bound_port = start_listening(&self, address, port);
    if (bound_port < 0) {
        uv_walk(&self.loop, close_own_handle, NULL);
    } else {
        start_clock_and_signals(&self);
        on_ready(address, bound_port);
    }
    uv_run(&self.loop, UV_RUN_DEFAULT);
    uv_loop_close(&self.loop);
    sender_free(&self.writes);
    return bound_port < 0 ? uv_strerror(bound_port) : NULL;
}
