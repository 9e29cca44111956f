#include "server/upkeep.h"

#include <stdlib.h>
#include <string.h>

#include "core/integers.h"
#include "server/command_table.h"
#include "server/errand.h"
#include "server/hub.h"
#include "server/storage.h"

void server_note_tick(server *self, uint32_t microseconds, uint32_t sending_microseconds)
{
    upkeep *times = &self->upkeep;
    size_t at = times->ticks++ % TIMED_TICKS;
    times->tick_microseconds[at] = microseconds;
    times->sending_microseconds[at] = sending_microseconds;
}

static int compare_times(const void *a, const void *b)
{
    uint32_t first = *(const uint32_t *)a;
    uint32_t second = *(const uint32_t *)b;
    return (first > second) - (first < second);
}

static blank milliseconds(const char *name, uint32_t microseconds)
{
    return blank_format(name, "%.2f", microseconds / 1000.0);
}

static void tell_times(const command_call *call, const char *key, const uint32_t *ring)
{
    const upkeep *times = &call->host->upkeep;
    int count = times->ticks < TIMED_TICKS ? (int)times->ticks : TIMED_TICKS;
    uint32_t sorted[TIMED_TICKS];
    memcpy(sorted, ring, sizeof sorted);
    qsort(sorted, count, sizeof *sorted, compare_times);
    int last = most(count - 1, 0);
    command_reply(call, key,
                  BLANKS(blank_int("seconds", count / FRAY_TICKS_PER_SECOND),
                         milliseconds("median", sorted[last / 2]),
                         milliseconds("p99", sorted[last - count / 100]),
                         milliseconds("worst", sorted[last])));
}

static void run_status(const command_call *call)
{
    server *host = call->host;
    size_t memory_bytes = 0;
    uv_resident_set_memory(&memory_bytes);
    command_reply(call, "status.summary",
                  BLANKS(blank_int("players", roster_count_players(&host->sessions)),
                         blank_int("max", host->settings.max_players),
                         blank_int("minutes", (long long)(host->upkeep.ticks / TIMED_TICKS)),
                         blank_format("memory", "%.1f", (double)memory_bytes / (1024 * 1024))));
    for (const server_game *game = host->games; game < host->games + host->game_count; game++) {
        int players = 0;
        FOR_EACH_SESSION(client, &host->sessions)
            players += client->phase == SESSION_PLAY && client->game == game;
        command_reply(call, "status.game",
                      BLANKS(blank_words("game", game->name), blank_int("players", players)));
    }
    tell_times(call, "status.ticks", host->upkeep.tick_microseconds);
    tell_times(call, "status.sending", host->upkeep.sending_microseconds);
    command_reply(call,
                  profiles_are_failing(host->profiles) ? "status.not-saving" : "status.saving",
                  BLANKS(blank_words("store", *host->settings.postgres ? "PostgreSQL" : "SQLite")));
}

typedef struct backup {
    errand job;
    const server *host; /* for what a reload does not change */
    home_file file;
    char asker[PLAYER_NAME_MAX + 1];
    bool is_made;
    profile_tally tally;
    fray_error error;
} backup;

static void make_backup(errand *job)
{
    backup *self = (backup *)job;
    self->is_made = storage_back_up(self->host->folder, self->host->settings.postgres,
                                    self->file.path, &self->tally, &self->error);
}

static void run_backup(const command_call *call)
{
    server *host = call->host;
    backup *started = host->upkeep.backup ? NULL : calloc(1, sizeof *started);
    if (started) {
        started->host = host;
        started->file = storage_backup_name(host->folder);
        if (call->client)
            memcpy(started->asker, call->client->profile.name, sizeof started->asker);
    }
    if (started && errand_start(&started->job, make_backup)) {
        host->upkeep.backup = started;
    } else {
        free(started);
        command_reply(call, "backup.busy", NULL);
    }
}

void upkeep_collect_backup(server *host, bool waits)
{
    backup *made = host->upkeep.backup;
    if (!made || (!made->job.is_done && !waits))
        return;
    errand_finish(&made->job);
    command_call call = {.host = host, .client = roster_find_player(&host->sessions, made->asker)};
    if (made->is_made)
        command_reply(
            &call, "backup.done",
            BLANKS(blank_int("count", made->tally.added), blank_words("file", made->file.path)));
    else
        command_reply_fault(&call, "command.failed", &made->error);
    free(made);
    host->upkeep.backup = NULL;
}

static void run_stop(const command_call *call)
{
    server_stop(call->host);
}

const server_command upkeep_commands[] = {
    {"status", .run = run_status, .audience = FOR_ANYONE, .permission = "fray.status"},
    {"backup", .run = run_backup, .audience = FOR_ANYONE, .permission = "fray.backup"},
    {"stop", .run = run_stop, .audience = FOR_CONSOLE},
    {0},
};
