/* The table-driven reader: a schema says which keys a record has, and how each fills a C struct.
 * Content, scenarios, arenas and the server's config are all read this way. */
#pragma once

#include "content/node.h"

typedef struct reader {
    region *memory; /* for lists and tables; text is shared with the tree, which must outlive it */
    fray_error *error;
    const void *context; /* for read functions that look a name up in tables read earlier */
    const struct arena_importer *importer; /* the content's; may be NULL */
    warning_sink warnings;
} reader;

typedef struct field field;
typedef struct schema schema;

/* Checks `value` and stores it at `out`. On a fault, reports it and returns false. */
typedef bool read_function(reader *r, const field *f, const node *value, void *out);

struct field {
    const char *key; /* NULL for an INCLUDE */
    size_t offset;
    size_t size;
    read_function *read; /* NULL ends a table */
    bool required;
    double min, max;          /* of a number, or the greatest length of text, a list or a table */
    const char *const *names; /* NULL-terminated */
    const schema *record;
    const field *element;
};

struct schema {
    const field *fields; /* read in this order, whatever the order in the file */
    size_t size;
    const void *defaults;  /* copied in first; without it, the struct is left as it was */
    int version;           /* for a whole file: the newest `version` that it may declare */
    const char *shorthand; /* the key that a lone scalar stands for */
};

// clang-format off
/* FIELD("port", config, port, read_int, .min = 0, .max = 65535) */
#define FIELD(name, type, member, ...) \
    {.key = (name), .offset = offsetof(type, member), \
     .size = sizeof(__typeof__(((type *)0)->member)), .read = __VA_ARGS__}

/* Makes the keys of a member's schema part of this record. */
#define INCLUDE(type, member, included) \
    {.offset = offsetof(type, member), .read = read_record, .record = (included)}

/* Describes each element of a list, a table or a named array. */
#define ELEMENT(type, ...) {.size = sizeof(type), .read = __VA_ARGS__}

/* The type of a member that read_list or read_table fills. */
#define LIST_OF(type) struct { type const *items; size_t count; }
// clang-format on

/* Scalars. The member may be any integer type or enum, or a float or a double, as fits. */
read_function read_bool;     /* true, yes or on; false, no or off */
read_function read_int;      /* from .min to .max */
read_function read_numeral;  /* as read_int, or a Roman numeral up to X */
read_function read_number;   /* from .min to .max */
read_function read_choice;   /* the index of one of .names */
read_function read_name_set; /* uint32_t: a bit for each of .names, from one name or a list */
read_function read_text;     /* const char *: printable, and at most .max bytes if that is set */
read_function read_node;     /* const node *: kept as it is, to be read later */
read_function read_point;    /* vec3, from [x, y, z], each from .min to .max */

/* Collections. */
read_function read_record;      /* by .record */
read_function read_list;        /* LIST_OF .element, at most .max long if that is set */
read_function read_table;       /* name to .element, whose struct starts with `const char *name` */
read_function read_named_array; /* one of .names to .element, into an array in that order */

/* Reads a whole document, or any other record. An absent `value` gives the defaults. */
bool schema_read(reader *r, const schema *record, const node *value, void *out);

/* How many of a map's keys the schema has: a way to tell what kind of file it is. */
size_t schema_count_known(const schema *record, const node *map);

/* The index of the table's entry called `name`, or -1. */
#define TABLE_FIND(table, name)                                                                    \
    table_find((table).items, (table).count, sizeof *(table).items, name)
int table_find(const void *items, size_t count, size_t size, const char *name);

/* As TABLE_FIND, from a node, reporting "unknown `what` 'x'; did you mean...". */
#define TABLE_READ(r, what, table, value)                                                          \
    table_read(r, what, (table).items, (table).count, sizeof *(table).items, value)
int table_read(reader *r, const char *what, const void *items, size_t count, size_t size,
               const node *value);

/* Reports "expected `what`, found ..." and returns false. */
bool reader_expected(reader *r, const node *value, const char *what);

/* Zeroed room from the reader's region. Reports it when there is none. */
void *reader_take(reader *r, size_t count, size_t size);
