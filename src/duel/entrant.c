#include "duel/entrant.h"

#include "core/maths.h"
#include "core/text.h"
#include "duel/gear.h"

#include <string.h>

enum { USUAL_HEALTH = 100, USUAL_STAMINA = 100, MAX_HEALTH = 1000000, MAX_COORDINATE = 10000 };

/* What a creature may say, and a fighter may say over again. */
typedef struct written_build {
    const node *body;
    bool alive;
    int health, max_health, stamina;
    int stats[DUEL_STATS];
    int levels[DUEL_SKILLS];
    duel_stack held[DUEL_HANDS];
    duel_stacks armor, inventory;
} written_build;

/* Not a record, so that a hand may be left out although a stack has a required key. */
static bool read_held(reader *r, const field *f, const node *value, void *out)
{
    (void)f;
    if (value->kind == NODE_SCALAR && names_match(value->text, "none"))
        return true;
    return schema_read(r, &duel_stack_schema, value, out);
}

static const field stat_element = ELEMENT(int, read_int, .min = 1, .max = 1000);
static const field level_element = ELEMENT(int, read_int, .max = DUEL_MAX_LEVEL);

static const field build_fields[] = {
    FIELD("body", written_build, body, read_node),
    FIELD("alive", written_build, alive, read_bool),
    FIELD("health", written_build, health, read_int, .min = 1, .max = MAX_HEALTH),
    FIELD("max-health", written_build, max_health, read_int, .min = 1, .max = MAX_HEALTH),
    FIELD("stamina", written_build, stamina, read_int, .min = 1, .max = MAX_HEALTH),
    FIELD("stats", written_build, stats, read_named_array, .names = duel_stat_names,
          .element = &stat_element),
    FIELD("skills", written_build, levels, read_named_array, .names = duel_skill_names,
          .element = &level_element),
    FIELD("hand", written_build, held[DUEL_RIGHT], read_held),
    FIELD("offhand", written_build, held[DUEL_LEFT], read_held),
    FIELD("armor", written_build, armor, read_list, .max = DUEL_MAX_WORN,
          .element = &duel_stack_element),
    FIELD("inventory", written_build, inventory, read_list, .max = DUEL_MAX_INVENTORY,
          .element = &duel_stack_element),
    {0},
};
static const written_build plain_build = {
    .alive = true,
    .stamina = USUAL_STAMINA,
    .stats = {DUEL_AVERAGE_STAT, DUEL_AVERAGE_STAT, DUEL_AVERAGE_STAT, DUEL_AVERAGE_STAT},
};
static const schema build_schema = {build_fields, sizeof(written_build), .defaults = &plain_build};

typedef struct written_entrant {
    fighter_head head;
    const node *kind;
    vec3 at;
    written_build build;
} written_entrant;

static const field entrant_fields[] = {
    INCLUDE(written_entrant, head, &fighter_head_schema),
    FIELD("kind", written_entrant, kind, read_node),
    FIELD("at", written_entrant, at, read_point, .min = -MAX_COORDINATE, .max = MAX_COORDINATE),
    INCLUDE(written_entrant, build, &build_schema),
    {0},
};
static const schema entrant_schema = {.fields = entrant_fields};

static bool hold_at_start(reader *r, duel_fighter *f, duel_item_id id, int hand, place where)
{
    const duel_content *content = r->context;
    const duel_item *item = duel_item_of(content, id);
    if (item->kind == DUEL_SUPPLY)
        return error_at(r->error, where, "'%s' cannot be held; put it in the inventory",
                        item->name);
    if (!duel_body_of(content, f)->grips || !duel_limb_works(content, f, hand) ||
        f->held[hand] != DUEL_NO_ITEM)
        return error_at(r->error, where, "there is no hand free to hold '%s'", item->name);
    f->held[hand] = id;
    return true;
}

static bool wear_at_start(reader *r, duel_fighter *f, duel_item_id id, place where)
{
    const duel_content *content = r->context;
    const duel_body *body = duel_body_of(content, f);
    const duel_item *piece = duel_item_of(content, id);
    if (piece->kind != DUEL_ARMOR)
        return error_at(r->error, where, "'%s' is not armour", piece->name);
    if (piece->shield)
        return hold_at_start(r, f, id, DUEL_LEFT, where);
    if (!duel_parts_under(body, piece))
        return error_at(r->error, where, "'%s' covers no part of the %s body", piece->name,
                        body->name);
    duel_item_id rival = duel_in_the_way(content, f, id);
    if (rival != DUEL_NO_ITEM)
        return error_at(r->error, where, "'%s' and '%s' both need the %s layer of one part",
                        duel_item_of(content, rival)->name, piece->name,
                        duel_layer_names[piece->layer]);
    duel_wear(content, f, id);
    return true;
}

static bool is_single(reader *r, duel_stack stack, place where)
{
    return stack.count == 1 ||
           error_at(r->error, where, "only one can be held or worn; spares go in the inventory");
}

static bool dress(reader *r, const node *value, const written_build *build, duel_fighter *f)
{
    static const char *const hand_keys[DUEL_HANDS] = {"hand", "offhand"};
    for (int hand = 0; hand < DUEL_HANDS; hand++) {
        duel_stack held = build->held[hand];
        const node *entry = node_get(value, hand_keys[hand]);
        if (held.item != DUEL_NO_ITEM &&
            !(is_single(r, held, entry->at) && hold_at_start(r, f, held.item, hand, entry->at)))
            return false;
    }
    for (size_t i = 0; i < build->armor.count; i++) {
        duel_stack piece = build->armor.items[i];
        place where = node_get(value, "armor")->values[i]->at;
        if (!is_single(r, piece, where) || !wear_at_start(r, f, piece.item, where))
            return false;
    }
    for (size_t i = 0; i < build->inventory.count; i++)
        duel_pack_add(f, build->inventory.items[i].item, build->inventory.items[i].count);
    duel_refit(r->context, f);
    return true;
}

static bool assemble(reader *r, const node *value, const written_build *build, duel_fighter *f)
{
    const duel_content *content = r->context;
    int given_health = build->max_health ? build->max_health : build->health;
    *f = (duel_fighter){
        .body = build->body ? TABLE_READ(r, "body", content->bodies, build->body)
                            : TABLE_FIND(content->bodies, build->alive ? "human" : "object"),
        .animate = build->alive,
        .max_health = given_health ? given_health : USUAL_HEALTH,
        .stamina = build->stamina,
        .max_stamina = build->stamina,
        .mount = DUEL_NONE,
        .stance = DUEL_STANDING,
        .last_target = DUEL_NONE,
    };
    if (f->body < 0)
        return false;
    f->health = build->health ? build->health : f->max_health;
    if (f->health > f->max_health)
        return error_at(r->error, node_get(value, "max-health")->at,
                        "health cannot be above max-health");
    memcpy(f->stats, build->stats, sizeof f->stats);
    memcpy(f->levels, build->levels, sizeof f->levels);
    memset(f->last_aims, DUEL_NONE, sizeof f->last_aims);
    for (int part = 0; part < (int)duel_body_of(content, f)->parts.count; part++)
        f->part_health[part] = duel_part_max_health(content, f, part);
    return dress(r, value, build, f);
}

static bool read_difficulty(reader *r, const field *f, const node *value, void *out)
{
    const duel_content *content = r->context;
    int level = 0;
    const field choice = {f->key, .size = sizeof level, .names = duel_difficulty_names};
    if (!read_choice(r, &choice, value, &level))
        return false;
    *(duel_wits *)out = content->difficulties[level];
    return true;
}

/* The difficulty fills in all of the wits, and the other keys then change them. */
static const field bot_fields[] = {
    FIELD("difficulty", duel_entrant, wits, read_difficulty, .required = true),
    INCLUDE(duel_entrant, wits, &duel_wits_schema),
    {0},
};
static const schema bot_schema = {.fields = bot_fields, .shorthand = "difficulty"};

static bool read_bot(reader *r, const node *bot, duel_entrant *out)
{
    const duel_content *content = r->context;
    out->wits = content->difficulties[DUEL_NORMAL];
    out->has_bot = bot && !bot_is_none(bot);
    if (out->has_bot && !out->fighter.animate)
        return error_at(r->error, bot->at, "an object takes no turns, so it cannot have a bot");
    return !out->has_bot || schema_read(r, &bot_schema, bot, out);
}

/* The creature's keys with the fighter's laid over them, or NULL. */
static const node *with_kind(reader *r, const node *value, const char **kind_name)
{
    const node *creatures = ((const duel_content *)r->context)->creatures;
    const node *kind = node_get(value, "kind");
    if (node_is_absent(kind))
        return value;
    if (kind->kind != NODE_SCALAR) {
        reader_expected(r, kind, "a name");
        return NULL;
    }
    int index = node_find(creatures, kind->text);
    if (index >= 0) {
        *kind_name = creatures->keys[index]->text;
        return node_merge(r->memory, creatures->values[index], value, r->error);
    }
    name_hint hint = name_hint_for(kind->text);
    for (size_t i = 0; i < creatures->count; i++)
        name_hint_offer(&hint, creatures->keys[i]->text);
    error_at(r->error, kind->at, "unknown kind '%.80s'%s", kind->text, name_hint_text(&hint));
    return NULL;
}

static int hundredths(double coordinate)
{
    return floor_to_int(coordinate * DUEL_UNIT + 0.5);
}

bool duel_entrant_read(reader *r, const node *value, duel_entrant *out)
{
    *out = (duel_entrant){0};
    written_entrant written = {0};
    const node *whole = with_kind(r, value, &out->kind);
    if (!whole || !schema_read(r, &entrant_schema, whole, &written))
        return false;
    /* A fighter's own max-health also stands for the health that its kind would have had. */
    if (written.build.max_health && node_is_absent(node_get(value, "health")))
        written.build.health = 0;
    if (!assemble(r, whole, &written.build, &out->fighter))
        return false;
    out->head = written.head;
    out->placed = !node_is_absent(node_get(value, "at"));
    out->fighter.at =
        (duel_point){hundredths(written.at.x), hundredths(written.at.y), hundredths(written.at.z)};
    return read_bot(r, written.head.bot, out);
}

bool duel_check_creatures(reader *r)
{
    const node *creatures = ((const duel_content *)r->context)->creatures;
    for (size_t i = 0; i < creatures->count; i++) {
        written_build build;
        duel_fighter fighter;
        if (!schema_read(r, &build_schema, creatures->values[i], &build) ||
            !assemble(r, creatures->values[i], &build, &fighter))
            return false;
    }
    return true;
}
