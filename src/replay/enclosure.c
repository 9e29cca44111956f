#include "replay/enclosure.h"

#include "content/document.h"
#include "replay/format.h"

#include <errno.h>
#include <openssl/evp.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <uv.h>

const char *const enclosure_keys[ENCLOSURE_KEYS] = {
    [ENCLOSED_ARENA] = "arena", [ENCLOSED_COMBAT] = "combat"};

bool names_a_file(int key, const node *value)
{
    return value && value->kind == NODE_SCALAR &&
           (key != ENCLOSED_ARENA || strpbrk(value->text, "./"));
}

/* Loaders tell a file's kind by this. It becomes part of a path, so it is letters or nothing. */
static const char *safe_ending(const char *ending)
{
    static const char letters[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    return ending && strlen(ending) < 16 && !ending[strspn(ending, letters)] ? ending : "";
}

static json_t *read_as_json(region *memory, const char *path, fray_error *error)
{
    FILE *file = fopen(path, "rb");
    if (!file) {
        error_at(error, (place){.file = path}, "cannot read the file: %s", strerror(errno));
        return NULL;
    }
    unsigned char *bytes = region_take(memory, MAX_REPLAY_FILE_BYTES + 1, 1);
    size_t length = bytes ? fread(bytes, 1, MAX_REPLAY_FILE_BYTES + 1, file) : 0;
    fclose(file);
    unsigned char *text = bytes ? region_take(memory, length / 3 + 2, 4) : NULL;
    if (text)
        EVP_EncodeBlock(text, bytes, (int)length);
    const char *dot = strrchr(path, '.');
    json_t *json = text ? json_pack("{ss ss*}", "ending", safe_ending(dot ? dot + 1 : NULL),
                                    "base64", length > MAX_REPLAY_FILE_BYTES ? NULL : (char *)text)
                        : NULL;
    if (!json)
        error_out_of_memory(error);
    return json;
}

json_t *enclosure_json(const node *name, fray_error *error)
{
    region memory = {0};
    const char *path = document_path_named(&memory, name, error);
    json_t *json = path ? read_as_json(&memory, path, error) : NULL;
    region_free(&memory);
    return json;
}

static bool write_temporary(const unsigned char *bytes, size_t length, const char *ending,
                            unpacked_file *out)
{
    size_t used = sizeof out->folder - sizeof "/fray-XXXXXX";
    if (uv_os_tmpdir(out->folder, &used) != 0)
        return false;
    snprintf(out->folder + used, sizeof out->folder - used, "/fray-XXXXXX");
    if (!mkdtemp(out->folder))
        return false;
    snprintf(out->path, sizeof out->path, "%s/file.%.15s", out->folder, ending);
    FILE *file = fopen(out->path, "wb");
    bool written = file && fwrite(bytes, 1, length, file) == length;
    return file && fclose(file) == 0 && written;
}

bool enclosure_unpack(const json_t *file, unpacked_file *out, fray_error *error)
{
    const char *text = json_string_value(json_object_get(file, "base64"));
    if (!text)
        return error_set(error, FRAY_BAD_INPUT,
                         "it lacks a file that its scenario names, as when that is over %d MiB",
                         MAX_REPLAY_FILE_BYTES >> 20);
    size_t letters = strlen(text);
    unsigned char *bytes = malloc(letters + 1);
    if (!bytes)
        return error_out_of_memory(error);
    int padded = EVP_DecodeBlock(bytes, (const unsigned char *)text, (int)letters);
    int length = padded - (int)(letters - strcspn(text, "="));
    const char *ending = safe_ending(json_string_value(json_object_get(file, "ending")));
    bool unpacked = length < 0
                        ? error_set(error, FRAY_BAD_INPUT, "a file in it is damaged")
                        : write_temporary(bytes, (size_t)length, ending, out) ||
                              error_set(error, FRAY_FAILED, "cannot unpack a file into %s: %s",
                                        out->folder, strerror(errno));
    free(bytes);
    return unpacked;
}

void enclosure_remove(const unpacked_file *unpacked)
{
    if (!unpacked->path[0])
        return;
    unlink(unpacked->path);
    rmdir(unpacked->folder);
}
