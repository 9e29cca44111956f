#include "replay/recorder.h"

#include "core/error.h"
#include "core/match.h"
#include "replay/format.h"
#include "replay/origin.h"
#include "json/writing.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <string.h>
#include <unistd.h>
#include <zlib.h>

struct recorder {
    rerun *game;
    gzFile file; /* NULL at rest */
    size_t written_bytes;
    fray_error fault;
    char path[];
};

static bool is_sound(const recorder *rec)
{
    return rec->fault.status == FRAY_OK;
}

static void note_write_failure(recorder *rec)
{
    if (is_sound(rec))
        error_set(&rec->fault, FRAY_FAILED, "cannot write the replay: %s", strerror(errno));
}

/* A file that was removed while at rest is not made again without its header. */
static bool open_file(recorder *rec)
{
    size_t length = strlen(rec->path);
    bool compressed = length > 3 && strcmp(rec->path + length - 3, ".gz") == 0;
    int manner = rec->written_bytes > 0 ? O_APPEND : O_CREAT | O_TRUNC;
    int descriptor = open(rec->path, O_WRONLY | O_CLOEXEC | manner, 0666);
    rec->file = descriptor < 0 ? NULL : gzdopen(descriptor, compressed ? "w1" : "wT");
    if (descriptor >= 0 && !rec->file)
        close(descriptor);
    return rec->file != NULL;
}

static void write_text(recorder *rec, const char *text, size_t length)
{
    if (length > MAX_REPLAY_LINE_BYTES || replay_line_values(text, length) > MAX_REPLAY_LINE_VALUES)
        error_set(&rec->fault, FRAY_FAILED,
                  "too much to record: a line of a replay holds at most %d MiB and %d values",
                  MAX_REPLAY_LINE_BYTES >> 20, MAX_REPLAY_LINE_VALUES);
    else if (rec->written_bytes + length > MAX_REPLAY_BYTES)
        error_set(&rec->fault, FRAY_FAILED, "the replay stops at tick %d, at its limit of %d MiB",
                  rerun_ticks(rec->game), MAX_REPLAY_BYTES >> 20);
    else if ((!rec->file && !open_file(rec)) || gzfwrite(text, length, 1, rec->file) != 1)
        note_write_failure(rec);
    rec->written_bytes += length;
}

/* Takes over `line`. */
static void write_line(recorder *rec, json_t *line)
{
    char *text = NULL;
    size_t length = 0;
    FILE *stream = open_memstream(&text, &length);
    bool whole = stream && write_json_line(stream, line);
    if (stream && fclose(stream) == 0 && whole)
        write_text(rec, text, length);
    else
        error_out_of_memory(&rec->fault);
    free(text);
    json_decref(line);
}

recorder *recorder_open(const char *path, json_t *header, rerun_origin origin,
                        const replay_narrator *narrator, fray_error *error)
{
    rerun *game = header ? rerun_begin(header, origin, narrator, error) : NULL;
    recorder *rec = game ? calloc(1, sizeof *rec + strlen(path) + 1) : NULL;
    if (!rec) {
        if (game)
            error_out_of_memory(error);
        rerun_free(game);
        json_decref(header);
        return NULL;
    }
    rec->game = game;
    memcpy(rec->path, path, strlen(path) + 1);
    write_line(rec, header);
    if (is_sound(rec))
        write_line(rec, rerun_take_line(game));
    recorder_flush(rec);
    if (is_sound(rec))
        return rec;
    recorder_close(rec, NULL, error);
    return NULL;
}

void recorder_obey(recorder *rec, json_t *order)
{
    if (is_sound(rec) && !order)
        error_out_of_memory(&rec->fault);
    else if (is_sound(rec))
        rerun_obey(rec->game, order, &rec->fault);
    json_decref(order);
}

void recorder_run_to(recorder *rec, int ticks)
{
    while (is_sound(rec) && rerun_ticks(rec->game) < ticks && rerun_step(rec->game))
        write_line(rec, rerun_take_line(rec->game));
}

void recorder_run_on(recorder *rec)
{
    recorder_run_to(rec, INT_MAX);
}

void recorder_check(recorder *rec, uint64_t hash)
{
    if (is_sound(rec) && rerun_hash(rec->game) != hash)
        error_set(&rec->fault, FRAY_FAILED,
                  "the replay stops at tick %d, by when it no longer matched the game",
                  rerun_ticks(rec->game));
}

void recorder_flush(recorder *rec)
{
    if (rec->file && gzflush(rec->file, Z_SYNC_FLUSH) != Z_OK)
        note_write_failure(rec);
}

void recorder_rest(recorder *rec)
{
    if (rec->file && gzclose(rec->file) != Z_OK)
        note_write_failure(rec);
    rec->file = NULL;
}

bool recorder_close(recorder *rec, const replay_ending *ending, fray_error *error)
{
    if (ending && is_sound(rec)) {
        rerun_end(rec->game, *ending);
        write_line(rec, rerun_take_line(rec->game));
    }
    recorder_rest(rec);
    bool sound = is_sound(rec);
    if (!sound && error) {
        *error = rec->fault;
        error_locate(error, (place){.file = rec->path});
    }
    rerun_free(rec->game);
    free(rec);
    return sound;
}

bool record_fight(const char *path, const fray_scenario *scenario, uint64_t seed,
                  const replay_narrator *narrator, fray_error *error)
{
    const rerun_origin origin = {scenario->content, scenario};
    recorder *rec =
        recorder_open(path, origin_header(origin, seed, error), origin, narrator, error);
    if (!rec)
        return false;
    recorder_run_on(rec);
    const replay_ending ending = rerun_own_ending(rec->game);
    return recorder_close(rec, &ending, error);
}
