#include "server/listener.h"

#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>
#include <uv.h>

#include "core/prefetch.h"
#include "server/console.h"
#include "server/network.h"

enum {
    /* After a longer stall the lost ticks are dropped, and not run at a speed nobody can play. */
    MAX_CATCH_UP_MS = 5 * TICK_MS,
    /* A slow reader's is copied again in every tick. */
    MAX_PARCEL_BYTES = 64 * 1024,
    USUAL_PARCEL_BYTES = 128,
    LETTERS_AT_ONCE = 16,
};

typedef struct line {
    session *client;  /* NULL unless it is open */
    int parcel_bytes; /* of the LETTER_SEND that is yet to be answered, or 0 */
    bool has_shut_down;
} line;

typedef struct listener {
    server *logic;
    network *sockets;
    byte_buffer news, orders;
    byte_buffer lines; /* by number */
    int open_lines;

    uv_loop_t loop;
    uv_poll_t bell;
    uv_timer_t timer;
    uv_signal_t interrupt, terminate, hang_up;
    console keyboard;
    uint64_t next_tick_ms;
    uint64_t tick_ended_ns, idle_ns, sending_ns; /* as of the latest tick */
} listener;

static listener *listener_of(const void *handle)
{
    return ((const uv_handle_t *)handle)->loop->data;
}

static int line_count(const listener *self)
{
    return (int)(self->lines.length / sizeof(line));
}

/* NULL unless it is open. News of a line may follow the order to close it. */
static line *find_line(const listener *self, int number)
{
    line *found =
        number >= 0 && number < line_count(self) ? (line *)self->lines.data + number : NULL;
    return found && found->client ? found : NULL;
}

static void order(listener *self, letter_kind kind, int number)
{
    mail_add(&self->orders, (letter){kind, .line = number});
}

static void open_line(listener *self, int number, net_address peer)
{
    bool has_room = bytes_reach(&self->lines, (number + 1) * sizeof(line));
    session *client = has_room ? server_connect(self->logic, uv_now(&self->loop), peer) : NULL;
    if (!client) {
        order(self, LETTER_CLOSE, number);
        return;
    }
    ((line *)self->lines.data)[number] = (line){.client = client};
    self->open_lines++;
}

static void drop(listener *self, line *link, int number)
{
    server_disconnect(self->logic, link->client);
    link->client = NULL;
    self->open_lines--;
    order(self, LETTER_CLOSE, number);
}

/* Bytes stay in the session until the kernel has taken them, so the logic can see how far behind
 * the client is. */
static void flush(listener *self, line *link, int number)
{
    if (link->client->phase == SESSION_CLOSED) {
        drop(self, link, number);
        return;
    }
    if (link->parcel_bytes > 0 || link->has_shut_down)
        return;
    const byte_buffer *out = session_outgoing(link->client);
    link->parcel_bytes = out->length < MAX_PARCEL_BYTES ? (int)out->length : MAX_PARCEL_BYTES;
    if (link->parcel_bytes > 0) {
        mail_add(&self->orders, (letter){LETTER_SEND, number, link->parcel_bytes, out->data});
    } else if (link->client->phase == SESSION_CLOSING) {
        /* Closing outright, with input unread, would reset the connection and lose the reason. */
        link->has_shut_down = true;
        order(self, LETTER_SHUT_DOWN, number);
    }
}

/* What the kernel had no room for is tried again on the next tick. */
static void note_sent(listener *self, line *link, int number, int bytes)
{
    bool took_all = bytes == link->parcel_bytes;
    link->parcel_bytes = 0;
    session_note_sent(link->client, bytes);
    if (took_all)
        flush(self, link, number);
}

static void read_letter(listener *self, const letter *news)
{
    line *link = find_line(self, news->line);
    if (news->kind == LETTER_TIMED) {
        self->sending_ns = *(const uint64_t *)news->contents;
    } else if (news->kind == LETTER_OPENED) {
        open_line(self, news->line, *(const net_address *)news->contents);
    } else if (link && news->kind == LETTER_RECEIVED) {
        server_receive(self->logic, link->client, news->contents, news->length,
                       uv_now(&self->loop));
        flush(self, link, news->line);
    } else if (link && news->kind == LETTER_SENT) {
        note_sent(self, link, news->line, *(const int *)news->contents);
    } else if (link) {
        drop(self, link, news->line);
    }
}

static void expect_letters(const listener *self, const letter *news, int count)
{
    session *senders[LETTERS_AT_ONCE];
    int sender_count = 0;
    for (const letter *end = news + count; news < end; news++) {
        const line *link = find_line(self, news->line);
        if (link)
            session_prefetch(link->client);
        if (link && news->kind == LETTER_RECEIVED)
            senders[sender_count++] = link->client;
    }
    server_expect(senders, sender_count);
}

static void read_news(listener *self)
{
    network_collect(self->sockets, &self->news);
    for (size_t at = 0; at < self->news.length;) {
        letter news[LETTERS_AT_ONCE];
        int count = 0;
        while (count < LETTERS_AT_ONCE && mail_next(&self->news, &at, &news[count]))
            count++;
        expect_letters(self, news, count);
        for (int i = 0; i < count; i++)
            read_letter(self, &news[i]);
    }
    mail_clear(&self->news);
}

static void on_bell(uv_poll_t *bell, int status, int events)
{
    (void)status;
    (void)events;
    listener *self = listener_of(bell);
    read_news(self);
    network_post(self->sockets, &self->orders);
}

static void send_packets(listener *self)
{
    for (int number = 0; number < line_count(self); number++) {
        line *link = find_line(self, number);
        const line *ahead = find_line(self, number + SESSIONS_AHEAD);
        const line *further = find_line(self, number + 2 * SESSIONS_AHEAD);
        if (further)
            __builtin_prefetch(&further->client->out);
        if (ahead)
            prefetch_bytes(ahead->client->out.bytes.data, USUAL_PARCEL_BYTES);
        if (link)
            flush(self, link, number);
    }
    mail_add(&self->orders,
             (letter){LETTER_TIME, NO_LINE, sizeof(uint64_t), &(uint64_t){uv_hrtime()}});
    network_post(self->sockets, &self->orders);
}

/* A tick's time is all that this thread has done since the last one, with what clients sent too. */
static void time_tick(listener *self)
{
    uint64_t now_ns = uv_hrtime();
    uint64_t idle_ns = uv_metrics_idle_time(&self->loop);
    uint64_t busy_ns = (now_ns - self->tick_ended_ns) - (idle_ns - self->idle_ns);
    server_note_tick(self->logic, (uint32_t)(busy_ns / 1000), (uint32_t)(self->sending_ns / 1000));
    self->tick_ended_ns = now_ns;
    self->idle_ns = idle_ns;
}

static void close_handle(uv_handle_t *handle, void *unused)
{
    (void)unused;
    uv_close(handle, NULL);
}

static void on_tick(uv_timer_t *timer)
{
    listener *self = listener_of(timer);
    uint64_t now_ms = uv_now(&self->loop);
    read_news(self);
    console_poll(&self->keyboard, STDIN_FILENO, self->logic);
    if (server_is_stopping(self->logic))
        order(self, LETTER_STOP_ACCEPTING, NO_LINE);
    server_tick(self->logic, now_ms);
    send_packets(self);
    if (self->open_lines == 0 && server_is_stopping(self->logic)) {
        uv_walk(&self->loop, close_handle, NULL);
        return;
    }

    time_tick(self);
    self->next_tick_ms += TICK_MS;
    if (now_ms > self->next_tick_ms + MAX_CATCH_UP_MS)
        self->next_tick_ms = now_ms;
    /* Never 0 ms, which libuv may run again before it has looked for signals. */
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
    listener self = {.logic = logic};
    int status = uv_loop_init(&self.loop);
    if (status < 0)
        return uv_strerror(status);
    self.loop.data = &self;

    allow_many_sockets();
    status = network_open(&self.sockets, address, &port);
    if (status == 0)
        status = uv_poll_init(&self.loop, &self.bell, network_bell(self.sockets));
    if (status == 0)
        status = uv_poll_start(&self.bell, UV_READABLE, on_bell);
    if (status < 0) {
        uv_walk(&self.loop, close_handle, NULL);
    } else {
        start_clock_and_signals(&self);
        on_ready(address, port);
    }
    uv_run(&self.loop, UV_RUN_DEFAULT);
    uv_loop_close(&self.loop);
    if (self.sockets)
        network_close(self.sockets);
    bytes_free(&self.news);
    bytes_free(&self.orders);
    bytes_free(&self.lines);
    return status < 0 ? uv_strerror(status) : NULL;
}
