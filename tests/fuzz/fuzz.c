#include "fuzz/fuzz.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "arena/arena.h"
#include "core/text.h"
#include "server/home.h"
#include "simulator/folder.h"

const fuzz_target fuzz_targets[] = {
    {"packets", fuzz_packets},     {"nbt", fuzz_nbt},
    {"schematic", fuzz_schematic}, {"yaml", fuzz_yaml},
    {"commands", fuzz_commands},   {"replay", fuzz_replay},
    {"server", fuzz_server},       {0},
};

static fray_content *content;
static scratch_folder folder;

void fuzz_finish(void)
{
    fuzz_stop_server();
    fuzz_forget_settings();
    fray_content_free(content);
    content = NULL;
    scratch_folder_remove(&folder);
}

void fuzz_fail(const char *promise)
{
    fprintf(stderr, "broken: %s\n", promise);
    abort();
}

const fray_content *fuzz_content(void)
{
    if (!content)
        content = arena_content_load(NULL, NULL);
    FUZZ_REQUIRE(content);
    return content;
}

const char *fuzz_folder(void)
{
    if (!*folder.path)
        folder = scratch_folder_make();
    return folder.path;
}

const char *fuzz_file(const char *name, fuzz_input input)
{
    static home_file file;
    file = home_path(fuzz_folder(), name);
    FILE *out = fopen(file.path, "wb");
    FUZZ_REQUIRE(out);
    FUZZ_REQUIRE(fwrite(input.bytes, 1, input.length, out) == input.length && fclose(out) == 0);
    return file.path;
}

void fuzz_take_line(fuzz_input *input, char *line, size_t size)
{
    const uint8_t *end = memchr(input->bytes, '\n', input->length);
    size_t length = end ? (size_t)(end - input->bytes) : input->length;
    size_t kept = length < size ? length : size - 1;
    memcpy(line, input->bytes, kept);
    line[kept] = '\0';
    length += end != NULL;
    *input = (fuzz_input){input->bytes + length, input->length - length};
}

void fuzz_check_error(const fray_error *error)
{
    fray_error cleaned = *error;
    text_make_printable(cleaned.message);
    FUZZ_REQUIRE(error->status != FRAY_OK && *error->message);
    FUZZ_REQUIRE(strcmp(cleaned.message, error->message) == 0);
}
