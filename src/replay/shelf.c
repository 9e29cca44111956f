#include "replay/shelf.h"

#include "core/error.h"
#include "nbt/bytes.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <uv.h>

/* Tidying reads the whole folder, so it makes room for more than the next round. */
enum { TIDIED_TENTHS = 9 };

typedef struct shelved {
    struct timespec written;
    uint64_t bytes;
    char name[sizeof(round_name) + sizeof ROUND_ENDING];
} shelved;

static bool refuse_folder(const char *folder, int code, fray_error *error)
{
    error_set(error, FRAY_FAILED, "cannot keep replays here: %s", strerror(code));
    return error_locate(error, (place){.file = folder});
}

bool shelf_open(shelf *s, const archive_settings *settings, fray_error *error)
{
    *s = (shelf){.max_bytes = settings->max_bytes, .max_age_seconds = settings->max_age_seconds};
    if (mkdir(settings->folder, 0777) != 0 && errno != EEXIST)
        return refuse_folder(settings->folder, errno, error);
    /* A player is told where a page is, and does not know the server's working folder. */
    uv_fs_t request;
    int code = -uv_fs_realpath(NULL, &request, settings->folder, NULL);
    if (code == 0 && snprintf(s->folder, sizeof s->folder, "%s", (const char *)request.ptr) >=
                         (int)sizeof s->folder)
        code = ENAMETOOLONG;
    uv_fs_req_cleanup(&request);
    if (code == 0 && access(shelf_path_of(s, ".", "").text, W_OK) != 0)
        code = errno;
    return code == 0 || refuse_folder(settings->folder, code, error);
}

shelf_path shelf_path_of(const shelf *s, const char *name, const char *ending)
{
    shelf_path path;
    snprintf(path.text, sizeof path.text, "%s/%.255s%.16s", s->folder, name, ending);
    return path;
}

static bool is_own(const char *name)
{
    const char *ending = strchr(name, '.');
    return strncmp(name, ROUND_PREFIX, strlen(ROUND_PREFIX)) == 0 && ending &&
           (size_t)(ending - name) < sizeof(round_name) &&
           (strcmp(ending, ROUND_ENDING) == 0 || strcmp(ending, PAGE_ENDING) == 0);
}

static int oldest_first(const void *one, const void *other)
{
    const shelved *a = one;
    const shelved *b = other;
    if (a->written.tv_sec != b->written.tv_sec)
        return a->written.tv_sec < b->written.tv_sec ? -1 : 1;
    if (a->written.tv_nsec != b->written.tv_nsec)
        return a->written.tv_nsec < b->written.tv_nsec ? -1 : 1;
    return strcmp(a->name, b->name);
}

/* Fills `list` with a `shelved` for each file, and counts their bytes afresh. */
static void take_stock(shelf *s, byte_buffer *list)
{
    s->bytes = 0;
    DIR *folder = opendir(s->folder);
    for (const struct dirent *entry; folder && (entry = readdir(folder));) {
        struct stat status;
        if (!is_own(entry->d_name) || lstat(shelf_path_of(s, entry->d_name, "").text, &status) ||
            !S_ISREG(status.st_mode))
            continue;
        shelved file = {status.st_mtim, (uint64_t)status.st_size, ""};
        memcpy(file.name, entry->d_name, strlen(entry->d_name));
        put_bytes(list, &file, sizeof file);
        s->bytes += file.bytes;
    }
    if (folder)
        closedir(folder);
}

void shelf_tidy(shelf *s, time_t now, const shelf_path *spared)
{
    byte_buffer list = {0};
    take_stock(s, &list);
    shelved *files = (shelved *)list.data;
    size_t count = list.length / sizeof *files;
    if (count > 0)
        qsort(files, count, sizeof *files, oldest_first);
    uint64_t allowed = s->bytes > s->max_bytes ? s->max_bytes / 10 * TIDIED_TENTHS : s->max_bytes;
    for (size_t i = 0; i < count; i++) {
        if (s->bytes <= allowed && now - files[i].written.tv_sec <= s->max_age_seconds)
            break;
        shelf_path path = shelf_path_of(s, files[i].name, "");
        if ((!spared || strcmp(spared->text, path.text) != 0) && unlink(path.text) == 0)
            s->bytes -= files[i].bytes;
    }
    bytes_free(&list);
}

void shelf_note_growth(shelf *s, const shelf_path *file, uint64_t *known_bytes)
{
    struct stat status;
    uint64_t bytes = stat(file->text, &status) == 0 ? (uint64_t)status.st_size : 0;
    s->bytes += bytes > *known_bytes ? bytes - *known_bytes : 0;
    *known_bytes = bytes;
    if (s->bytes > s->max_bytes)
        shelf_tidy(s, time(NULL), bytes <= s->max_bytes ? file : NULL);
}
