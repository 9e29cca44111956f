#include "realtime/entrant.h"

#include "realtime/body.h"
#include "realtime/placement.h"

#include <stdio.h>

static const float usual_health = 20;

const entrant plain_entrant = {
    .at = {.x = NAN},
    .yaw = NAN,
    .health = NAN,
    .max_health = NAN,
    .absorption = NAN,
    .food = MAX_FOOD,
};

static const field entrant_fields[] = {
    INCLUDE(entrant, head, &fighter_head_schema),
    INCLUDE(entrant, kit, &kit_schema),
    FIELD("at", entrant, at, read_position),
    FIELD("yaw", entrant, yaw, read_number, .min = -360, .max = 360),
    FIELD("health", entrant, health, read_number, .min = 0.001, .max = 1e6),
    FIELD("max-health", entrant, max_health, read_number, .min = 0.001, .max = 1e6),
    FIELD("absorption", entrant, absorption, read_number, .max = 1e6),
    FIELD("food", entrant, food, read_int, .max = MAX_FOOD),
    FIELD("saturation", entrant, saturation, read_number, .max = MAX_FOOD),
    FIELD("effects", entrant, kit.effects, read_lasting_doses),
    {0},
};
const schema entrant_schema = {entrant_fields, sizeof(entrant), .defaults = &plain_entrant};

bool entrant_finish(reader *r, const node *value, entrant *who)
{
    who->written_at = value->at;
    if (who->health > who->max_health)
        return error_at(r->error, node_get(value, "health")->at,
                        "health cannot be above max-health");
    if (who->saturation > (float)who->food)
        return error_at(r->error, node_get(value, "saturation")->at,
                        "saturation cannot be above food");
    return true;
}

static bool read_entrant(reader *r, const field *f, const node *value, void *out)
{
    (void)f;
    return schema_read(r, &entrant_schema, value, out) && entrant_finish(r, value, out);
}

const field entrant_element = ELEMENT(entrant, read_entrant);

static float given_or(float value, float otherwise)
{
    return isnan(value) ? otherwise : value;
}

fighter entrant_to_fighter(const world_setup *setup, const entrant *who, const kit *standard,
                           vec3 position)
{
    fighter f = {
        .max_health = given_or(who->max_health, given_or(who->health, usual_health)),
        .hunger = {.food = who->food, .saturation = who->saturation},
        .charge_ticks = LONG_AGO_TICKS,
        .charge_rate = 1,
    };
    snprintf(f.name, sizeof f.name, "%s", who->head.name);
    f.health = given_or(who->health, f.max_health);
    if (standard && !who->kit.lists_gear)
        kit_give(setup->content, standard, &f);
    kit_give(setup->content, &who->kit, &f);
    f.absorption = given_or(who->absorption, f.absorption);
    f.body.yaw = isnan(who->yaw) ? 0 : (float)wrap_degrees(who->yaw);
    body_place(&setup->terrain, &f.body, position);
    return f;
}

void face_nearest_opponent(fighter *f, const fighter *fighters, int count)
{
    double nearest = INFINITY;
    for (int i = 0; i < count; i++) {
        vec3 apart = vec3_sub(fighters[i].body.position, f->body.position);
        if (fighters[i].team != f->team && vec3_length_squared(apart) < nearest) {
            nearest = vec3_length_squared(apart);
            f->body.yaw = (float)wrap_degrees(yaw_of(apart));
        }
    }
}

bool line_up(const world_setup *setup, const arena *stage, const entrant *entrants,
             const cast *names, const kit *standard, fighter *fighters, fray_error *error)
{
    vec3 positions[MAX_FIGHTERS];
    for (int i = 0; i < names->count; i++)
        positions[i] = entrants[i].at;
    int homeless = place_fighters(&setup->terrain, stage, positions, names->count);
    if (homeless >= 0)
        return error_at(error, entrants[homeless].written_at,
                        "found no free floor for '%s' to start on; give it an 'at'",
                        names->names[homeless]);
    for (int i = 0; i < names->count; i++) {
        fighters[i] = entrant_to_fighter(setup, &entrants[i], standard, positions[i]);
        fighters[i].team = names->teams[i];
    }
    for (int i = 0; i < names->count; i++)
        if (isnan(entrants[i].yaw))
            face_nearest_opponent(&fighters[i], fighters, names->count);
    return true;
}
