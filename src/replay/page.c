#include "replay/page.h"

#include "assets/assets.h"
#include "json/writing.h"

#include <errno.h>
#include <string.h>

#define VIEWER_FOLDER "web/replay/"

/* The page has no use for what the game was made from. */
static bool copy_replay(replay_file *file, FILE *out, fray_error *error)
{
    const json_t *header = replay_header(file);
    json_t *brief =
        json_pack("{sO? sO? sO?}", "rules", json_object_get(header, "rules"), "play",
                  json_object_get(header, "play"), "seed", json_object_get(header, "seed"));
    bool copied = write_json_line(out, brief);
    json_decref(brief);
    for (json_t *line; copied;) {
        if (!replay_next(file, &line, error))
            return false;
        if (!line)
            return true;
        json_object_del(line, "commands");
        json_object_del(line, "hash");
        copied = write_json_line(out, line);
    }
    return error_out_of_memory(error);
}

/* In JSON a '<' can only be inside a string, where this means the same. So no name ends the script
 * element that holds it. */
static void write_data(FILE *out, FILE *data)
{
    for (int byte; (byte = getc_unlocked(data)) != EOF;) {
        if (byte == '<')
            fputs("\\u003c", out);
        else
            putc_unlocked(byte, out);
    }
}

/* The viewer's modules become one, so they import nothing, and main.js, which starts it, is last.
 */
static void write_module(FILE *out, const char *text)
{
    for (size_t length; *text; text += length) {
        length = strcspn(text, "\n");
        length += text[length] == '\n';
        if (strncmp(text, "import ", strlen("import ")) != 0)
            fwrite(text, 1, length, out);
    }
}

static void write_script(FILE *out)
{
    const builtin_file *last = asset_named(VIEWER_FOLDER "main.js");
    for (const builtin_file *part = asset_files; part->path; part++)
        if (strncmp(part->path, VIEWER_FOLDER, strlen(VIEWER_FOLDER)) == 0 &&
            strcmp(strrchr(part->path, '.'), ".js") == 0 && part != last)
            write_module(out, part->bytes);
    write_module(out, last->bytes);
}

/* The template has three slots, each a word in double braces. */
static void fill_template(FILE *out, FILE *data)
{
    const char *text = asset_named(VIEWER_FOLDER "page.html")->bytes;
    for (const char *slot; (slot = strstr(text, "{{")); text = strstr(slot, "}}") + 2) {
        fwrite(text, 1, (size_t)(slot - text), out);
        if (strncmp(slot, "{{style}}", strlen("{{style}}")) == 0)
            fprintf(out, "%s%s", asset_named("web/page.css")->bytes,
                    asset_named(VIEWER_FOLDER "viewer.css")->bytes);
        else if (strncmp(slot, "{{script}}", strlen("{{script}}")) == 0)
            write_script(out);
        else
            write_data(out, data);
    }
    fputs(text, out);
}

static bool write_page(const char *path, FILE *data)
{
    FILE *out = fflush(data) == 0 && !ferror(data) && fseek(data, 0, SEEK_SET) == 0
                    ? fopen(path, "w")
                    : NULL;
    if (!out)
        return false;
    fill_template(out, data);
    bool whole = !ferror(out) && !ferror(data);
    return fclose(out) == 0 && whole;
}

bool replay_write_page(replay_file *file, const char *path, fray_error *error)
{
    FILE *data = tmpfile();
    bool read = !data || copy_replay(file, data, error);
    bool written = data && read && write_page(path, data);
    if (read && !written) {
        error_set(error, FRAY_FAILED, "cannot write the page: %s", strerror(errno));
        error_locate(error, (place){.file = path});
    }
    if (data)
        fclose(data);
    return written;
}
