#include "server/practice/knobs.h"

#include <assert.h>
#include <stdio.h>

#include "core/text.h"
#include "json/node_json.h"

/* attack.speed-multiplier is left out: it is the owner's alone. */
const knob knob_table[KNOB_COUNT] = {
    [KNOB_DUMMY] = {"dummy", "armor_stand", 0},
    [KNOB_PING] = {"ping-ms", "sculk_sensor", 50},
    {"attack.reaction-ms", "clock", 25},
    {"attack.turn-degrees", "compass", 5},
    {"attack.aim-error-degrees", "target", 0.5},
    {"attack.range-error-blocks", "spyglass", 0.05},
    {"attack.click-delay-ms", "stone_button", 20},
    {"attack.patience", "turtle_scute", 0.05},
    {"attack.swap-ms", "hopper", 50},
    {"attack.fumble-chance", "poisonous_potato", 0.05},
    {"attack.swing-charge", "iron_sword", 0.1},
    {"movement.spacing-blocks", "lead", 0.2},
    {"movement.strafe-chance", "feather", 0.1},
    {"movement.w-tap-chance", "sugar", 0.1},
    {"movement.s-tap-chance", "gunpowder", 0.1},
    {"movement.jump-reset-chance", "rabbit_foot", 0.1},
    {"movement.sprint-resets", "leather_boots", 0},
    {"defense.shield-chance", "shield", 0.1},
    {"defense.shield-hold-ms", "iron_door", 100},
    {"health.safe-distance-blocks", "oak_fence", 1},
    {"health.retreat-ms", "chainmail_boots", 250},
    {"health.double-pot-health", "glistering_melon_slice", 1},
    {"health.eat-below-food", "cooked_beef", 1},
    {"pot-pvp.potion-percent", "brewing_stand", 5},
    {"pot-pvp.apple-percent", "golden_apple", 5},
    {"pot-pvp.enchanted-apples", "enchanted_golden_apple", 0},
    {"uhc.apple-percent", "golden_apple", 5},
    {"uhc.cobweb", "cobweb", 0},
    {"uhc.lava", "lava_bucket", 0},
    {"uhc.water", "water_bucket", 0},
    {"crystal-pvp.range", "end_crystal", 0.5},
    {"crystal-pvp.self-preservation-percent", "totem_of_undying", 5},
    {"crystal-pvp.anchor", "respawn_anchor", 0},
    {"crystal-pvp.trap", "obsidian", 0},
    {"crystal-pvp.ender-pearls", "ender_pearl", 0},
    {"crystal-pvp.break-blocks", "netherite_pickaxe", 0},
};

knob_path knob_path_of(int which)
{
    const char *key = knob_table[which].key;
    const char *dot = strchr(key, '.');
    knob_path path = {.name = dot ? dot + 1 : key};
    snprintf(path.heading, sizeof path.heading, "%.*s", dot ? (int)(dot - key) : 0, key);
    return path;
}

static const field *field_named(const schema *record, const char *key)
{
    const field *f = record->fields;
    while (f->key && strcmp(f->key, key) != 0)
        f++;
    assert(f->key);
    return f;
}

const field *knob_field(int which)
{
    knob_path path = knob_path_of(which);
    const schema *top = &bot_tuning_schema;
    return field_named(*path.heading ? field_named(top, path.heading)->record : top, path.name);
}

const char *const *knob_choices(int which)
{
    static const char *const off_and_on[] = {"off", "on", NULL};
    const field *f = knob_field(which);
    return f->read == read_bool ? off_and_on : f->names;
}

bool knob_is_whole(int which)
{
    return knob_field(which)->read == read_int;
}

static double usual_value(int which, const pvp_content *content, double skill)
{
    const field *f = knob_field(which);
    const void *at = (const char *)&content->bots.advanced + f->offset;
    if (f->read == read_bool)
        return *(const bool *)at;
    if (f->read == read_choice || f->read == read_int)
        return *(const int *)at;
    if (f->size == sizeof(trait_range))
        return trait_at(*(const trait_range *)at, skill);
    return f->size == sizeof(float) ? *(const float *)at : *(const double *)at;
}

double knob_value(const knob_settings *own, int which, const pvp_content *content, double skill)
{
    return own->is_turned[which] ? own->values[which] : usual_value(which, content, skill);
}

void knob_turn(knob_settings *own, int which, const pvp_content *content, double value)
{
    own->values[which] = value;
    own->is_turned[which] = (float)value != (float)usual_value(which, content, 0) ||
                            (float)value != (float)usual_value(which, content, 1);
}

bool knobs_are_turned(const knob_settings *own)
{
    return memchr(own->is_turned, true, sizeof own->is_turned) != NULL;
}

static json_t *value_to_json(int which, double value)
{
    const char *const *choices = knob_choices(which);
    if (choices)
        return json_string(choices[(int)value]);
    return knob_is_whole(which) ? json_integer((int)value) : json_real(value);
}

json_t *knobs_to_json(const knob_settings *own)
{
    json_t *all = json_object();
    for (int which = 0; which < KNOB_COUNT; which++) {
        if (!own->is_turned[which])
            continue;
        knob_path path = knob_path_of(which);
        if (*path.heading && !json_object_get(all, path.heading))
            json_object_set_new(all, path.heading, json_object());
        json_t *parent = *path.heading ? json_object_get(all, path.heading) : all;
        if (json_object_set_new(parent, path.name, value_to_json(which, own->values[which]))) {
            json_decref(all);
            return NULL;
        }
    }
    return all;
}

static bool value_from_json(int which, const json_t *json, double *out)
{
    const char *const *choices = knob_choices(which);
    if (choices) {
        *out = json_is_string(json) ? name_index(json_string_value(json), choices) : -1;
        return *out >= 0;
    }
    const field *f = knob_field(which);
    *out = json_number_value(json);
    return json_is_number(json) && *out >= f->min && *out <= f->max;
}

knob_settings knobs_from_json(const json_t *json)
{
    knob_settings own = {0};
    for (int which = 0; json && which < KNOB_COUNT; which++) {
        knob_path path = knob_path_of(which);
        const json_t *parent = *path.heading ? json_object_get(json, path.heading) : json;
        own.is_turned[which] =
            value_from_json(which, json_object_get(parent, path.name), &own.values[which]);
    }
    return own;
}

const node *knobs_to_node(const knob_settings *own, region *memory)
{
    json_t *json = knobs_are_turned(own) ? knobs_to_json(own) : NULL;
    const node *tree = json ? node_from_json(memory, "tuning", json, NULL) : NULL;
    json_decref(json);
    return tree;
}
