#include "content/syntax.h"

#include <string.h>

enum { EXCERPT_SIZE = 512 };

const char no_break_space_fault[] =
    "this line has a no-break space, as text pasted from a page can; type a plain one";

/* libyaml gives only a byte offset for text that it cannot decode. */
static place place_of_offset(const char *file, const char *bytes, size_t offset)
{
    place at = {file, 1, 1};
    for (size_t i = 0; i < offset; i++) {
        at.line += bytes[i] == '\n';
        at.column = bytes[i] == '\n' ? 1 : at.column + 1;
    }
    return at;
}

/* The start of a line, counted from 1. */
static void copy_line(const char *bytes, size_t length, int wanted, char out[EXCERPT_SIZE])
{
    size_t used = 0;
    int line = 1;
    for (size_t i = 0; i < length && line <= wanted; i++) {
        if (bytes[i] == '\n')
            line++;
        else if (line == wanted && used < EXCERPT_SIZE - 1)
            out[used++] = bytes[i];
    }
    out[used] = '\0';
}

/* These are invisible, or look right to anyone who does not know YAML well. */
static const char *likely_slip(const char *line)
{
    const char *bracket = strchr(line, '=') && strchr(line, '{') ? strrchr(line, '[') : NULL;
    if (line[strspn(line, " ")] == '\t')
        return "found a tab; YAML is indented with spaces";
    if (strstr(line, "\xc2\xa0"))
        return no_break_space_fault;
    if (strncmp(line, "```", 3) == 0)
        return "this is a Markdown fence; remove it, and the one that closes it";
    if (bracket && strchr(bracket, '=') && !strpbrk(line, "'\""))
        return "put quotes round a block that has properties, as in 'oak_slab[type=top]'";
    return NULL;
}

bool report_syntax(const yaml_parser_t *yaml, const char *file, const char *bytes, size_t length,
                   fray_error *error)
{
    if (yaml->error == YAML_MEMORY_ERROR)
        return error_out_of_memory(error);
    if (yaml->error == YAML_READER_ERROR)
        return error_at(error, place_of_offset(file, bytes, yaml->problem_offset),
                        "%s; save the file as UTF-8 text", yaml->problem);

    /* The parser often notices one line after the slip. */
    place at = place_of_mark(file, yaml->problem_mark);
    for (place near = at; near.line > 0 && near.line >= at.line - 1; near.line--) {
        char line[EXCERPT_SIZE];
        copy_line(bytes, length, near.line, line);
        const char *slip = likely_slip(line);
        if (slip)
            return error_at(error, near, "%s", slip);
        near.column = 1;
    }
    if (!yaml->context)
        return error_at(error, at, "%s; check the indent, and quote any text that has ': ' in it",
                        yaml->problem);
    return error_at(error, at, "%s, %s from line %d", yaml->problem, yaml->context,
                    place_of_mark(file, yaml->context_mark).line);
}
