#include "replay/command_json.h"

#include <float.h>
#include <limits.h>
#include <string.h>

typedef enum member_sort { MEMBER_WHOLE, MEMBER_REAL, MEMBER_FLAG } member_sort;

typedef struct member {
    const char *key; /* NULL ends a list */
    member_sort sort;
    size_t offset, size;
    double min, max;
} member;

#define MEMBER(key, sort, path, min, max)                                                          \
    {                                                                                              \
        key, sort, offsetof(command, path), sizeof MEMBER_OF(command, path), min, max              \
    }
#define WHOLE(key, path, min, max) MEMBER(key, MEMBER_WHOLE, path, min, max)
#define REAL(key, path, limit) MEMBER(key, MEMBER_REAL, path, -(limit), limit)
#define FLAG(key, path) MEMBER(key, MEMBER_FLAG, path, 0, 1)

/* As far as a client can name a block. */
enum { FARTHEST_CELL = 1 << 25 };

static const member no_members[] = {{0}};
static const member steering[] = {WHOLE("keys", keys, 0, UINT8_MAX),
                                  REAL("yaw", look.yaw, FLT_MAX),
                                  REAL("pitch", look.pitch, FLT_MAX),
                                  {0}};
static const member targeting[] = {WHOLE("target", target.seat, 0, UINT16_MAX),
                                   WHOLE("generation", target.generation, 0, UINT16_MAX),
                                   {0}};
static const member of_entity[] = {WHOLE("entity", entity, INT_MIN, INT_MAX), {0}};
static const member of_ability[] = {WHOLE("ability", ability, 0, UINT8_MAX), {0}};
static const member of_slots[] = {WHOLE("from", slots.from, INT16_MIN, INT16_MAX),
                                  WHOLE("to", slots.to, INT16_MIN, INT16_MAX),
                                  WHOLE("count", slots.count, INT16_MIN, INT16_MAX),
                                  {0}};
static const member of_block[] = {WHOLE("x", block.at.x, -FARTHEST_CELL, FARTHEST_CELL),
                                  WHOLE("y", block.at.y, -FARTHEST_CELL, FARTHEST_CELL),
                                  WHOLE("z", block.at.z, -FARTHEST_CELL, FARTHEST_CELL),
                                  WHOLE("face", block.face, 0, FACE_COUNT - 1),
                                  WHOLE("hand", block.hand, NO_HAND, OFF_HAND),
                                  {0}};
static const member reporting[] = {
    REAL("x", report.position.x, DBL_MAX),     REAL("y", report.position.y, DBL_MAX),
    REAL("z", report.position.z, DBL_MAX),     FLAG("on-ground", report.on_ground),
    FLAG("against-wall", report.against_wall), {0}};
static const member of_sprint[] = {FLAG("sprinting", sprinting), {0}};

static const struct command_form {
    const char *verb;
    const member *members;
} forms[] = {
    [COMMAND_HOLD] = {"hold", steering},
    [COMMAND_RELEASE] = {"release", steering},
    [COMMAND_LOOK] = {"look", steering},
    [COMMAND_STEER] = {"steer", steering},
    [COMMAND_ATTACK] = {"attack", no_members},
    [COMMAND_USE] = {"use", no_members},
    [COMMAND_DIG] = {"dig", no_members},
    [COMMAND_SELECT] = {"select", of_slots},
    [COMMAND_SWAP] = {"swap", no_members},
    [COMMAND_MOVE_ITEM] = {"move-item", of_slots},
    [COMMAND_FACE] = {"face", targeting},
    [COMMAND_ATTACK_AT] = {"attack-at", targeting},
    [COMMAND_FACE_CRYSTAL] = {"face-crystal", no_members},
    [COMMAND_ATTACK_CRYSTAL] = {"attack-crystal", no_members},
    [COMMAND_USE_ON] = {"use-on", of_block},
    [COMMAND_MINE] = {"mine", of_block},
    [COMMAND_REPORT] = {"report", reporting},
    [COMMAND_SPRINT] = {"sprint", of_sprint},
    [COMMAND_HIT] = {"hit", targeting},
    [COMMAND_HIT_ENTITY] = {"hit-entity", of_entity},
    [COMMAND_USE_ITEM] = {"use-item", of_block},
    [COMMAND_CLICK_BLOCK] = {"click-block", of_block},
    [COMMAND_LET_GO] = {"let-go", no_members},
    [COMMAND_DIG_START] = {"dig-start", of_block},
    [COMMAND_DIG_ABORT] = {"dig-abort", no_members},
    [COMMAND_DIG_FINISH] = {"dig-finish", of_block},
    [COMMAND_ABILITY] = {"ability", of_ability},
};
enum { FORM_COUNT = sizeof forms / sizeof *forms };

static json_t *member_json(const member *m, const void *bytes)
{
    if (m->sort == MEMBER_FLAG)
        return json_true();
    if (m->sort == MEMBER_REAL)
        return json_real(m->size == sizeof(float) ? *(const float *)bytes : *(const double *)bytes);
    const state_field whole = {.size = m->size, .sort = m->min < 0 ? SORT_SIGNED : SORT_BITS};
    return json_integer(state_number(&whole, bytes));
}

json_t *command_json(int seat, const command *order)
{
    static const char zeros[sizeof(double)];
    if ((size_t)order->type >= FORM_COUNT)
        return NULL;
    json_t *json = json_pack("{ss si}", "do", forms[order->type].verb, "seat", seat);
    for (const member *m = forms[order->type].members; json && m->key; m++) {
        const char *bytes = (const char *)order + m->offset;
        if (memcmp(bytes, zeros, m->size) != 0 &&
            json_object_set_new(json, m->key, member_json(m, bytes)) != 0) {
            json_decref(json);
            return NULL;
        }
    }
    return json;
}

static bool read_member(const member *m, const json_t *json, void *out)
{
    double value = json_is_true(json) ? 1 : json_number_value(json);
    bool is_of_sort = m->sort == MEMBER_FLAG    ? json_is_boolean(json)
                      : m->sort == MEMBER_WHOLE ? json_is_integer(json)
                                                : json_is_number(json);
    if (!is_of_sort || value < m->min || value > m->max)
        return false;
    if (m->sort != MEMBER_REAL)
        store_integer(out, m->size, (int64_t)value);
    else if (m->size == sizeof(float))
        *(float *)out = (float)value;
    else
        *(double *)out = value;
    return true;
}

bool command_from_json(const char *verb, const json_t *json, command *out)
{
    memset(out, 0, sizeof *out);
    while ((size_t)out->type < FORM_COUNT && strcmp(forms[out->type].verb, verb) != 0)
        out->type++;
    if ((size_t)out->type == FORM_COUNT)
        return false;
    for (const member *m = forms[out->type].members; m->key; m++) {
        const json_t *value = json_object_get(json, m->key);
        if (value && !read_member(m, value, (char *)out + m->offset))
            return false;
    }
    return true;
}
