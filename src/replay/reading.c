#include "replay/reading.h"

#include "nbt/bytes.h"
#include "replay/format.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <zlib.h>

struct replay_file {
    gzFile stream;
    place at;
    size_t read_bytes;
    byte_buffer text;   /* of the latest line, which may hold zeros after a crash */
    bool text_is_whole; /* it ended in a line break */
    json_t *header, *line;
    int tick;
    bool ended;
};

static bool refuse_size(const replay_file *file, fray_error *error)
{
    return error_at(error, (place){.file = file->at.file}, "a replay may be at most %d MiB",
                    MAX_REPLAY_BYTES >> 20);
}

/* Compressed data that stops early is no fault: that is what a crash leaves. */
static bool check_stream(const replay_file *file, fray_error *error)
{
    int code = Z_OK;
    gzerror(file->stream, &code);
    if (code == Z_MEM_ERROR)
        return error_out_of_memory(error);
    return code == Z_OK || code == Z_BUF_ERROR ||
           error_at(error, (place){.file = file->at.file}, "cannot read the file: %s",
                    code == Z_ERRNO ? strerror(errno) : "its compressed data is damaged");
}

/* The next line that is not blank. It is empty at the end of the file. */
static bool read_text(replay_file *file, fray_error *error)
{
    file->text.length = 0;
    file->text_is_whole = false;
    file->at.line++;
    for (int byte; !file->text_is_whole && (byte = gzgetc(file->stream)) >= 0;) {
        if (++file->read_bytes > MAX_REPLAY_BYTES)
            return refuse_size(file, error);
        if (file->text.length == MAX_REPLAY_LINE_BYTES)
            return error_at(error, file->at, "a line of a replay may be at most %d MiB",
                            MAX_REPLAY_LINE_BYTES >> 20);
        if (byte == '\n' && file->text.length == 0)
            file->at.line++;
        else if (byte == '\n')
            file->text_is_whole = true;
        else if (file->text.length > 0 || (byte != ' ' && byte != '\t' && byte != '\r'))
            put_u8(&file->text, (uint8_t)byte);
    }
    return file->text.failed ? error_out_of_memory(error) : check_stream(file, error);
}

/* Leaves `out` NULL for a last line that breaks off. */
static bool parse_text(const replay_file *file, json_t **out, fray_error *error)
{
    const char *text = (const char *)file->text.data;
    if (replay_line_values(text, file->text.length) > MAX_REPLAY_LINE_VALUES)
        return error_at(error, file->at, "a line of a replay may hold at most %d values",
                        MAX_REPLAY_LINE_VALUES);
    json_error_t fault;
    *out = json_loadb(text, file->text.length, 0, &fault);
    if (*out || !file->text_is_whole)
        return true;
    return error_at(error,
                    (place){file->at.file, file->at.line, fault.column > 0 ? fault.column : 1},
                    "the replay is damaged: %s", fault.text);
}

static bool read_header(replay_file *file, fray_error *error)
{
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    if (!read_text(file, error))
        return false;
    if (file->text.length > 3 && memcmp(file->text.data, byte_order_mark, 3) == 0)
        bytes_drop(&file->text, 3);
    bool may_be_one = file->text.length > 0 && file->text.data[0] == '{';
    if (may_be_one && !parse_text(file, &file->header, error))
        return false;
    if (may_be_one && !file->header)
        return error_at(error, file->at, "the replay breaks off in its first line");
    json_int_t version = json_integer_value(json_object_get(file->header, REPLAY_MARK));
    if (version < 1)
        return error_at(error, (place){.file = file->at.file},
                        "this is not a replay, as --record writes them: JSON lines in UTF-8");
    if (version > REPLAY_VERSION)
        return error_at(error, file->at,
                        "this replay is of version %" JSON_INTEGER_FORMAT
                        ", from a later Fray; this one reads version %d",
                        version, REPLAY_VERSION);
    return true;
}

static bool open_stream(replay_file *file, fray_error *error)
{
    struct stat status;
    if (stat(file->at.file, &status) == 0 && status.st_size > MAX_REPLAY_BYTES)
        return refuse_size(file, error);
    file->stream = gzopen(file->at.file, "rbe");
    return file->stream || error_at(error, (place){.file = file->at.file},
                                    "cannot read the file: %s", strerror(errno));
}

replay_file *replay_open(const char *path, fray_error *error)
{
    replay_file *file = calloc(1, sizeof *file);
    if (!file) {
        error_out_of_memory(error);
        return NULL;
    }
    file->at = (place){.file = path, .column = 1};
    if (open_stream(file, error) && read_header(file, error))
        return file;
    replay_close(file);
    return NULL;
}

void replay_close(replay_file *file)
{
    if (!file)
        return;
    if (file->stream)
        gzclose(file->stream);
    bytes_free(&file->text);
    json_decref(file->header);
    json_decref(file->line);
    free(file);
}

static bool is_list_or_absent(const json_t *value)
{
    return !value || json_is_array(value);
}

static bool follow_frames(replay_file *file, const json_t *frames)
{
    for (size_t i = 0; i < json_array_size(frames); i++) {
        const json_t *frame = json_array_get(frames, i);
        const json_t *tick = json_object_get(frame, "tick");
        const json_t *scene = json_object_get(frame, "scene");
        if (!json_is_integer(tick) || json_integer_value(tick) < 0 ||
            json_integer_value(tick) > INT_MAX || (scene && !json_is_object(scene)) ||
            !is_list_or_absent(json_object_get(frame, "events")) ||
            !is_list_or_absent(json_object_get(frame, "log")))
            return false;
        file->tick = (int)json_integer_value(tick);
    }
    return json_array_size(frames) > 0;
}

bool replay_next(replay_file *file, json_t **line, fray_error *error)
{
    json_decref(file->line);
    *line = file->line = NULL;
    if (!read_text(file, error))
        return false;
    if (file->ended && file->text.length > 0)
        return error_at(error, file->at, "the replay is damaged: there is more after its end");
    if (file->text.length > 0 && !parse_text(file, &file->line, error))
        return false;
    if (file->line && !follow_frames(file, json_object_get(file->line, "frames")))
        return error_at(error, file->at, "the replay is damaged: expected a step and its frames");
    file->ended |= json_object_get(file->line, "end") != NULL;
    *line = file->line;
    return true;
}

json_t *replay_header(const replay_file *file)
{
    return file->header;
}

bool replay_has_ended(const replay_file *file)
{
    return file->ended;
}

int replay_latest_tick(const replay_file *file)
{
    return file->tick;
}

place replay_place(const replay_file *file)
{
    return file->at;
}
