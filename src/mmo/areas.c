#include "mmo/areas.h"

#include "core/maths.h"

typedef struct written_area {
    vec3 at, to;
    uint32_t rules;
} written_area;

static const field area_fields[] = {
    FIELD("at", written_area, at, read_position, .required = true),
    FIELD("to", written_area, to, read_position, .required = true),
    FIELD("rules", written_area, rules, read_name_set, .required = true,
          .names = mmo_world_rule_names),
    {0},
};
static const schema area_schema = {.fields = area_fields};

static vec3 block_corner(double (*pick)(double, double), vec3 a, vec3 b)
{
    return (vec3){floor(pick(a.x, b.x)), floor(pick(a.y, b.y)), floor(pick(a.z, b.z))};
}

static bool read_area(reader *r, const field *f, const node *value, void *out)
{
    written_area written = {0};
    if (!read_record(r, f, value, &written))
        return false;
    *(mmo_area *)out = (mmo_area){
        .bounds = {block_corner(lesser, written.at, written.to),
                   vec3_add(block_corner(greater, written.at, written.to), (vec3){1, 1, 1})},
        .rules = written.rules,
    };
    return true;
}

const field mmo_area_element = ELEMENT(mmo_area, read_area, .record = &area_schema);

unsigned mmo_rules_in(mmo_areas areas, vec3 at)
{
    unsigned rules = 0;
    for (size_t i = 0; i < areas.count; i++) {
        const box *b = &areas.items[i].bounds;
        if (at.x >= b->min.x && at.x < b->max.x && at.z >= b->min.z && at.z < b->max.z &&
            at.y >= b->min.y && at.y < b->max.y)
            rules |= areas.items[i].rules;
    }
    return rules;
}
