#include "campaign/state_json.h"

#include "core/error.h"
#include "core/text.h"
#include "json/building.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool is_blank(const char *bytes, size_t size)
{
    return bytes[0] == 0 && memcmp(bytes, bytes + 1, size - 1) == 0;
}

static const char *word_for(const state_lexicon *words, int table, int64_t value)
{
    return table ? words->word(words->content, table, (int)value) : NULL;
}

static bool find_word(const state_lexicon *words, int table, const char *name, int64_t *value,
                      fray_error *error)
{
    for (*value = 0; *value == 0 || word_for(words, table, *value); ++*value) {
        const char *word = word_for(words, table, *value);
        if (word && names_match(word, name))
            return true;
    }
    return error_set(error, FRAY_BAD_INPUT, "it has '%.80s', which the content in effect lacks",
                     name);
}

/* ---- Writing ---- */

static json_t *number_json(const state_lexicon *words, const state_field *field, const char *bytes)
{
    int64_t value = state_number(field, bytes);
    const char *word = word_for(words, field->value_words, value);
    if (word)
        return json_string(word);
    /* Many readers of JSON would round a number of 64 bits. */
    return field->size == sizeof value ? json_sprintf("%" PRIx64, (uint64_t)value)
                                       : json_integer(value);
}

// NOLINTBEGIN(misc-no-recursion): as deep as the static tables nest

static json_t *element_json(const state_lexicon *words, const state_field *field, const char *bytes)
{
    return field->record ? state_to_json(words, field->record, bytes)
                         : number_json(words, field, bytes);
}

/* The first entry of a table is named too, since another may be first in a later release. */
static bool is_left_out(const state_lexicon *words, const state_field *field, const char *bytes)
{
    return is_blank(bytes, field->size) && !word_for(words, field->value_words, 0);
}

static json_t *array_json(const state_lexicon *words, const state_field *field, const char *bytes)
{
    json_t *object = json_object();
    for (size_t i = 0; i < field->count; i++, bytes += field->size) {
        if (is_left_out(words, field, bytes))
            continue;
        char number[24];
        snprintf(number, sizeof number, "%zu", i);
        const char *word = word_for(words, field->index_words, (int64_t)i);
        object = object_with(object, word ? word : number, element_json(words, field, bytes));
    }
    return object;
}

json_t *state_to_json(const state_lexicon *words, const state_field *fields, const void *record)
{
    json_t *object = json_object();
    for (const state_field *field = fields; field->name; field++) {
        const char *bytes = (const char *)record + field->offset;
        if (is_blank(bytes, field->size * field->count) && is_left_out(words, field, bytes))
            continue;
        json_t *value = (field->count > 1 ? array_json : element_json)(words, field, bytes);
        object = object_with(object, field->name, value);
    }
    return object;
}

/* ---- Reading ---- */

static bool malformed(const state_field *field, fray_error *error)
{
    return error_set(error, FRAY_BAD_INPUT, "its '%s' is damaged", field->name);
}

static bool parse_whole(const char *text, int base, int64_t *value)
{
    char *end = NULL;
    *value = (int64_t)strtoull(text ? text : "", &end, base);
    return text && *text && !*end;
}

static bool read_number(const state_lexicon *words, const state_field *field, const json_t *json,
                        char *bytes, fray_error *error)
{
    const char *text = json_string_value(json);
    int64_t value = json_integer_value(json);
    if (text && field->value_words) {
        if (!find_word(words, field->value_words, text, &value, error))
            return false;
    } else if (field->size == sizeof value ? !parse_whole(text, 16, &value)
                                           : !json_is_integer(json)) {
        return malformed(field, error);
    }
    /* An index with no name can only be the one that stands for nothing. */
    if (field->value_words && !text && value != (word_for(words, field->value_words, 0) ? -1 : 0))
        return malformed(field, error);
    return state_set_number(field, bytes, value) || malformed(field, error);
}

static bool read_element(const state_lexicon *words, const state_field *field, const json_t *json,
                         char *bytes, fray_error *error)
{
    if (!field->record)
        return read_number(words, field, json, bytes, error);
    return json_is_object(json) ? state_from_json(words, field->record, json, bytes, error)
                                : malformed(field, error);
}

static bool read_array(const state_lexicon *words, const state_field *field, const json_t *object,
                       char *bytes, fray_error *error)
{
    const char *key;
    json_t *json;
    json_object_foreach((json_t *)object, key, json) {
        int64_t index = 0;
        if (field->index_words && !find_word(words, field->index_words, key, &index, error))
            return false;
        if ((!field->index_words && !parse_whole(key, 10, &index)) ||
            (uint64_t)index >= field->count)
            return malformed(field, error);
        if (!read_element(words, field, json, bytes + index * field->size, error))
            return false;
    }
    return json_is_object(object) || malformed(field, error);
}

bool state_from_json(const state_lexicon *words, const state_field *fields, const json_t *object,
                     void *record, fray_error *error)
{
    const char *key;
    json_t *json;
    json_object_foreach((json_t *)object, key, json) {
        const state_field *field = fields;
        while (field->name && strcmp(field->name, key) != 0)
            field++;
        if (!field->name)
            return error_set(error, FRAY_BAD_INPUT, "it has a field '%.80s' that is unknown", key);
        if (!(field->count > 1 ? read_array : read_element)(words, field, json,
                                                            (char *)record + field->offset, error))
            return false;
    }
    return json_is_object(object) || error_set(error, FRAY_BAD_INPUT, "a part of it is missing");
}

// NOLINTEND(misc-no-recursion)
