#include "duel/body.h"

#include "duel/phrase.h"

#include <stdlib.h>

static const char *const role_names[] = {"none", "leg", "head", NULL};

/* Not a record, so that a part may leave it out although it has a required key. */
static bool read_hide(reader *r, const field *f, const node *value, void *out)
{
    (void)f;
    return schema_read(r, &duel_protection_schema, value, out);
}

/* In any of the words that a command takes in full, such as "top-centre". */
static bool read_cell(reader *r, const field *f, const node *value, void *out)
{
    duel_words words;
    return (value->kind == NODE_SCALAR && duel_words_split(value->text, &words, NULL) &&
            duel_phrase_cell((duel_phrase){words.list, words.count}, DUEL_MID, out) ==
                DUEL_FIT_EXACT) ||
           read_choice(r, f, value, out);
}

static const field part_fields[] = {
    FIELD("cell", duel_part, cell, read_cell, .required = true, .names = duel_cell_names),
    FIELD("share", duel_part, share_percent, read_int, .required = true, .min = 1, .max = 100),
    FIELD("role", duel_part, role, read_choice, .names = role_names),
    FIELD("aloft", duel_part, aloft, read_bool),
    FIELD("hide", duel_part, hide, read_hide),
    {0},
};
static const schema part_schema = {.fields = part_fields};
static const field part_element = ELEMENT(duel_part, read_record, .record = &part_schema);

static const field name_element = ELEMENT(const node *, read_node);
static const field limb_fields[] = {
    FIELD("parts", duel_limb, part_names, read_list, .required = true, .element = &name_element),
    FIELD("weapon", duel_limb, weapon, duel_read_item),
    {0},
};
static const schema limb_schema = {.fields = limb_fields};
static const field limb_element = ELEMENT(duel_limb, read_record, .record = &limb_schema);

static const field body_fields[] = {
    FIELD("parts", duel_body, parts, read_table, .required = true, .element = &part_element),
    FIELD("limbs", duel_body, limbs, read_named_array, .names = duel_hand_names,
          .element = &limb_element),
    FIELD("grips", duel_body, grips, read_bool),
    FIELD("height", duel_body, height, read_int, .max = 1000),
    {0},
};
static const schema body_schema = {.fields = body_fields};

int duel_part_keyed(const duel_body *body, uint32_t key)
{
    for (size_t i = 0; i < body->parts.count; i++)
        if (body->parts.items[i].key == key)
            return (int)i;
    return DUEL_NONE;
}

duel_parts duel_parts_under(const duel_body *body, const duel_item *piece)
{
    duel_parts parts = 0;
    for (size_t i = 0; i < piece->covers.count; i++) {
        int part = duel_part_keyed(body, duel_name_key(piece->covers.items[i]->text));
        if (part != DUEL_NONE)
            parts |= duel_only(part);
    }
    return parts;
}

static void place_part(duel_body *body, int cell, duel_parts part)
{
    for (int dodge = 0; dodge < DUEL_CELLS; dodge++) {
        int row = duel_row(cell) + duel_row(dodge) - 1;
        int column = duel_column(cell) + duel_column(dodge) - 1;
        for (int aim = 0; aim < DUEL_CELLS; aim++) {
            int cells_away = abs(row - duel_row(aim)) + abs(column - duel_column(aim));
            if (cells_away == 0)
                body->spots[dodge][aim].within |= part;
            else if (cells_away == 1)
                body->spots[dodge][aim].beside |= part;
        }
    }
}

static void index_parts(duel_body *body)
{
    for (int i = 0; i < (int)body->parts.count; i++) {
        duel_part *part = (duel_part *)&body->parts.items[i];
        part->key = duel_name_key(part->name);
        place_part(body, part->cell, duel_only(i));
        body->all |= duel_only(i);
        if (part->role == DUEL_ROLE_LEG)
            body->legs |= duel_only(i);
        if (part->role == DUEL_ROLE_HEAD)
            body->heads |= duel_only(i);
        if (part->aloft)
            body->aloft |= duel_only(i);
    }
}

static bool join_limb(reader *r, const duel_body *body, duel_limb *limb, place where)
{
    const duel_catalogue *catalogue = r->context;
    const duel_item *weapon = &catalogue->items[limb->weapon];
    if (limb->weapon != DUEL_NO_ITEM && weapon->kind != DUEL_WEAPON)
        return error_at(r->error, where, "'%s' is not a weapon", weapon->name);
    for (size_t i = 0; i < limb->part_names.count; i++) {
        const node *name = limb->part_names.items[i];
        int part = name->text ? duel_part_keyed(body, duel_name_key(name->text)) : DUEL_NONE;
        if (part == DUEL_NONE)
            part = TABLE_READ(r, "part", body->parts, name);
        if (part == DUEL_NONE)
            return false;
        limb->parts |= duel_only(part);
    }
    return true;
}

static bool read_body(reader *r, const field *f, const node *value, void *out)
{
    duel_body *body = out;
    if (!read_record(r, f, value, out))
        return false;
    if (body->parts.count == 0 || body->parts.count > DUEL_MAX_PARTS)
        return error_at(r->error, value->at, "a body has from 1 to %d parts", DUEL_MAX_PARTS);
    index_parts(body);
    return join_limb(r, body, &body->limbs[DUEL_RIGHT], value->at) &&
           join_limb(r, body, &body->limbs[DUEL_LEFT], value->at);
}

const field duel_body_element = ELEMENT(duel_body, read_body, .record = &body_schema);
