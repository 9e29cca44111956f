#include <stdlib.h>
#include <string.h>

#include "server/command.h"
#include "server/home.h"
#include "server/passage.h"
#include "simulator/run.h"

/* Chances in each tick. */
static const double CONNECTS = 0.03, DROPS = 0.0004, STALLS = 0.0002;
static const double RELOADS = 0.0005, RESTARTS = 0.0001, STORE_WORKS = 0.2;

enum { LONGEST_STALL_TICKS = 45 * FRAY_TICKS_PER_SECOND };

static uint64_t now_ms(const run *r)
{
    return (uint64_t)r->tick * TICK_MS;
}

static bool is_connected(const run *r, int name)
{
    for (const visit *v = r->visits; v < r->visits + VISITS; v++)
        if (v->link && v->name == name)
            return true;
    return false;
}

static void connect_visit(run *r, visit *v)
{
    *v = (visit){.run = r, .name = random_below(&r->dice, NAMES)};
    if (is_connected(r, v->name) && random_chance(&r->dice, 0.95))
        return;
    /* From elsewhere than loopback, moves are corrected and not only logged. */
    net_address address;
    address_from_text(random_chance(&r->dice, 0.5) ? "127.0.0.1" : "192.0.2.1", &address);
    v->link = server_connect(r->whole.logic, now_ms(r), address);
    audit_require(r, v->link, "there was no room for a connection");
    if (!v->link)
        return;
    puppet_start(&v->client, blank_format(NULL, "p%d", v->name).formatted);
    v->mind = whims_from(random_bits(&r->dice));
    v->up = line_open(&r->dice);
    v->down = line_open(&r->dice);
    r->report.logins++;
}

static void disconnect_visit(run *r, visit *v)
{
    passage_end(v->link);
    audit_visit(v);
    server_disconnect(r->whole.logic, v->link);
    v->link = NULL;
    r->report.digest = scramble(r->report.digest + v->client.digest);
    puppet_free(&v->client);
    line_close(&v->up);
    line_close(&v->down);
}

static void audit_all(run *r)
{
    for (visit *v = r->visits; v < r->visits + VISITS; v++)
        if (v->link)
            audit_visit(v);
}

static void reach_server(void *context, const uint8_t *bytes, size_t length)
{
    visit *v = context;
    server_receive(v->run->whole.logic, v->link, bytes, length, now_ms(v->run));
}

static void reach_client(void *context, const uint8_t *bytes, size_t length)
{
    puppet_hear(&((visit *)context)->client, bytes, length);
}

/* A stalled line's own clock stands still, and its bytes wait in the session. */
static void exchange(visit *v)
{
    const byte_buffer *sent = session_outgoing(v->link);
    line_carry(&v->down, v->line_tick, sent, reach_client, v);
    session_note_sent(v->link, sent->length);

    if (puppet_can_act(&v->client))
        whims_act(&v->mind, &v->client);
    byte_buffer *said = &v->client.out.bytes;
    line_carry(&v->up, v->line_tick++, said, reach_server, v);
    bytes_drop(said, said->length);
}

static void run_visit(run *r, visit *v)
{
    if (!v->link) {
        if (random_chance(&r->dice, CONNECTS))
            connect_visit(r, v);
    } else if (v->link->phase == SESSION_CLOSED) {
        disconnect_visit(r, v);
    } else if (random_chance(&r->dice, v->link->phase < SESSION_PLAY ? 20 * DROPS : DROPS)) {
        r->report.drops++;
        disconnect_visit(r, v);
    } else if (random_chance(&r->dice, STALLS)) {
        v->stalled_until = r->tick + random_below(&r->dice, LONGEST_STALL_TICKS);
        v->has_stalled = true;
    } else if (r->tick >= v->stalled_until) {
        exchange(v);
    }
}

static void start_server(run *r)
{
    fray_error error;
    r->parts.seed = random_bits(&r->dice);
    if (!assembly_open(&r->whole, r->parts, &error)) {
        fprintf(stderr, "%s\n", error_line_of(&error).text);
        abort();
    }
    server_pace_store(r->whole.logic);
}

static void stop_server(run *r)
{
    server_stop(r->whole.logic);
    for (visit *v = r->visits; v < r->visits + VISITS; v++)
        if (v->link)
            disconnect_visit(r, v);
    audit_empty_server(r);
    fray_error error = {0};
    bool saved = assembly_close(&r->whole, &error);
    audit_require(r, saved, "%s", error.message);
}

static void run_tick(run *r)
{
    for (visit *v = r->visits; v < r->visits + VISITS; v++) {
        run_visit(r, v);
        audit_all(r);
    }
    server_tick(r->whole.logic, now_ms(r));
    if (random_chance(&r->dice, STORE_WORKS))
        server_await_store(r->whole.logic);
    audit_all(r);
    audit_server(r);

    if (random_chance(&r->dice, RELOADS))
        command_run(r->whole.logic, NULL, "reload");
    if (random_chance(&r->dice, RESTARTS)) {
        stop_server(r);
        start_server(r);
        r->report.restarts++;
    }
}

static void provide(const run *r, const char *name, const char *text)
{
    home_file file = home_path(r->folder.path, name);
    if (!home_replace(&file, text, strlen(text), NULL))
        abort();
}

simulation_report simulate(const fray_content *content, uint64_t seed, int ticks, FILE *log)
{
    run *r = calloc(1, sizeof *r);
    if (!r)
        abort();
    r->folder = scratch_folder_make();
    r->parts = (assembly_parts){content, r->folder.path, log, .warnings = stderr};
    r->dice = random_stream_of(seed, 0);
    provide(r, "config.yml", "rounds: {countdown-seconds: 1, first-to: 2}");
    provide(r, "permissions.yml", "everyone: [runestone]");

    start_server(r);
    for (; r->tick < ticks && !*r->report.broken; r->tick++)
        run_tick(r);
    stop_server(r);

    simulation_report report = r->report;
    for (int name = 0; name < NAMES; name++)
        json_decref(r->entitlements[name].documents);
    scratch_folder_remove(&r->folder);
    free(r);
    return report;
}
