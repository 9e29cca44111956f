/* Reads `abilities`: a map whose keys are kinds, effects, or the designer's own labels. */
#include "core/text.h"
#include "tactics/load/reading.h"

#include <string.h>

static const char *const side_names[] = {
    [VICTIMS_FOES] = "foes", [VICTIMS_FRIENDS] = "friends", [VICTIMS_EVERYONE] = "everyone", NULL};

static bool read_tiers(reader *r, const field *f, const node *value, void *out)
{
    (void)f;
    static const field tier = ELEMENT(int, read_int, .max = MAX_STAT);
    if (value->kind != NODE_LIST || value->count != 3)
        return reader_expected(r, value, "[centre, side, corner]");
    for (size_t i = 0; i < value->count; i++)
        if (!read_int(r, &tier, value->values[i], (int *)out + i))
            return false;
    return true;
}

static bool read_nothing(reader *r, const field *f, const node *value, void *out)
{
    (void)r, (void)f, (void)value, (void)out;
    return true;
}

/* Every ability takes these. */
static const field condition_fields[] = {
    {.key = "does", .read = read_nothing},
    FIELD("on", ability, triggers, read_name_set, .names = trigger_names),
    FIELD("when", ability, when, read_name_set, .names = circumstance_names),
    FIELD("chance", ability, chance_percent, read_figure, .max = 1000),
    FIELD("with-previous", ability, with_previous, read_bool),
    FIELD("below", ability, below_percent, read_figure, .min = 1, .max = 100),
    FIELD("down-to", ability, down_to_percent, read_figure, .min = 1, .max = 100),
    FIELD("after-tiles", ability, after_tiles, read_figure, .max = BOARD_TILES),
    FIELD("unless", ability, unless, read_choice, .names = stat_names),
    FIELD("once", ability, once, read_effect_name),
    {0},
};

/* Those that reach an area take these. */
static const field area_fields[] = {
    FIELD("area", ability, area, read_choice, .names = area_names),
    FIELD("radius", ability, radius, read_figure, .max = 2 * BOARD_SIDE),
    FIELD("count", ability, count, read_figure, .min = 1, .max = BOARD_TILES),
    FIELD("side", ability, side, read_choice, .names = side_names),
    FIELD("others", ability, others, read_bool),
    FIELD("family", ability, families, read_name_set, .names = family_names),
    FIELD("against", ability, against, read_effect_name),
    FIELD("prefer", ability, prefer, read_choice, .names = stat_names),
    {0},
};

/* Each kind names those of these that it reads. */
static const field figure_fields[] = {
    FIELD("amount", ability, amount, read_figure, .max = MAX_STAT),
    FIELD("percent", ability, percent, read_figure, .max = MAX_STAT),
    FIELD("threshold", ability, threshold_percent, read_figure, .max = 100),
    FIELD("distance", ability, distance, read_figure, .max = BOARD_SIDE),
    FIELD("collision", ability, collision, read_figure, .max = MAX_STAT),
    FIELD("level", ability, level, read_figure, .min = 1, .max = MAX_LEVEL),
    FIELD("turns", ability, turns, read_figure, .min = 1, .max = MAX_TURNS),
    FIELD("max-level", ability, max_level, read_figure, .min = 1, .max = MAX_LEVEL),
    FIELD("max-turns", ability, max_turns, read_figure, .min = 1, .max = MAX_TURNS),
    FIELD("by-distance", ability, by_distance, read_tiers),
    FIELD("to-owner", ability, to_owner, read_tiers),
    FIELD("fire", ability, fire, read_bool),
    FIELD("effect", ability, effect, read_effect_name),
    FIELD("tile", ability, terrain, read_tile_name),
    FIELD("onto", ability, onto, read_choice, .names = tile_trait_names),
    FIELD("creature", ability, creature, read_creature_name),
    FIELD("item", ability, item, read_item_name),
    FIELD("loot", ability, loot, read_loot_name),
    {0},
};

enum { MAX_ABILITY_FIELDS = 32 };

static const ability plain_ability = {
    .chance_percent = 100,
    .unless = NO_STAT,
    .once = NONE,
    .radius = 1,
    .against = NONE,
    .prefer = NO_STAT,
    .percent = 100,
    .collision = NONE,
    .level = 1,
    .effect = NONE,
    .terrain = NONE,
    .onto = TILE_BARE,
    .creature = NONE,
    .item = NONE,
    .loot = NONE,
};

static const ability_kind *const kind_lists[] = {
    modifier_kinds, damage_kinds, status_kinds, motion_kinds, ground_kinds, reward_kinds, NULL};

static const ability_kind *find_kind(const char *name, name_hint *hint)
{
    for (const ability_kind *const *list = kind_lists; *list; list++) {
        for (const ability_kind *kind = *list; kind->name; kind++) {
            if (names_match(kind->name, name))
                return kind;
            if (hint)
                name_hint_offer(hint, kind->name);
        }
    }
    return NULL;
}

/* The name of an effect stands for `afflict` with that effect. */
static bool choose_kind(reader *r, const node *name, ability *out)
{
    if (name->kind != NODE_SCALAR)
        return reader_expected(r, name, "a kind of ability, or an effect");
    const node *effects = node_get(reading_of(r)->branch, "effects");
    out->effect = node_find(effects, name->text);
    out->kind = find_kind(out->effect == NONE ? name->text : "afflict", NULL);
    if (out->kind)
        return true;
    name_hint hint = name_hint_for(name->text);
    find_kind(name->text, &hint);
    for (size_t i = 0; effects && effects->kind == NODE_MAP && i < effects->count; i++)
        name_hint_offer(&hint, effects->keys[i]->text);
    return error_at(r->error, name->at, "unknown ability '%.80s'%s", name->text,
                    name_hint_text(&hint));
}

static const field *find_field(const field *fields, const char *key)
{
    while (fields->read && strcmp(fields->key, key) != 0)
        fields++;
    return fields->read ? fields : NULL;
}

/* Gives the keys that this ability reads, so that any other is reported and not ignored. Returns
 * the one that a lone value stands for, or NULL. */
static const char *gather_fields(const ability *self, field out[MAX_ABILITY_FIELDS])
{
    const ability_kind *kind = self->kind;
    bool names_effect = self->effect != NONE;
    for (int i = names_effect; i < MAX_KIND_KEYS && kind->keys[i]; i++) {
        const field *figure = find_field(figure_fields, kind->keys[i]);
        *out = figure ? *figure : *find_field(area_fields, kind->keys[i]);
        out++->required = i == 0;
    }
    for (const field *f = condition_fields; f->read; f++)
        *out++ = *f;
    for (const field *f = area_fields; f->read && (kind->each || kind->takes_area); f++)
        *out++ = *f;
    *out = (field){0};
    return names_effect ? "turns" : kind->keys[0];
}

static bool is_switch(const node *value, bool on)
{
    static const field switch_field = ELEMENT(bool, read_bool);
    bool found = !on;
    return read_bool(&(reader){0}, &switch_field, value, &found) && found == on;
}

static bool read_figures(reader *r, const node *value, ability *out)
{
    field fields[MAX_ABILITY_FIELDS];
    const char *lone_key = gather_fields(out, fields);
    const schema keys = {.fields = fields};
    if (value->kind == NODE_MAP)
        return schema_read(r, &keys, value, out);
    if (is_switch(value, true))
        return schema_read(r, &keys, &(node){NODE_NULL, .at = value->at}, out);
    const field *lone = lone_key ? find_field(fields, lone_key) : NULL;
    if (lone)
        return lone->read(r, lone, value, (char *)out + lone->offset);
    return reader_expected(r, value, "true, false or 'key: value' pairs");
}

static bool check_triggers(reader *r, const node *key, const ability *self, uint32_t fired)
{
    uint32_t of_power = FLAG(ON_AIM) | FLAG(ON_MULTIPLY);
    uint32_t possible = fired & (FLAG(self->kind->usual_trigger) & of_power ? of_power : ~of_power);
    if (!possible)
        return error_at(r->error, key->at, "'%s' changes a blow, and there is none here",
                        self->kind->name);
    if (self->triggers && !(self->triggers & ~possible))
        return true;
    name_hint hint = name_hint_for("");
    for (trigger when = 0; when < TRIGGER_COUNT; when++)
        if (possible & FLAG(when))
            name_hint_offer(&hint, trigger_names[when]);
    return error_at(r->error, key->at, "'%.80s' would never fire here: set 'on' to one of %s",
                    key->text, hint.choices);
}

static bool read_ability(reader *r, const node *key, const node *value, uint32_t fired,
                         ability *out)
{
    const node *does = node_get(value, "does");
    *out = plain_ability;
    out->name = key->text;
    out->labelled = does != NULL;
    if (!text_is_printable(key->text))
        return reader_expected(r, key, "a name with no control characters");
    if (!choose_kind(r, does ? does : key, out))
        return false;
    out->triggers = FLAG(out->kind->usual_trigger);
    return read_figures(r, value, out) && check_triggers(r, key, out, fired);
}

/* `false` takes away an ability that an override would otherwise inherit. */
static bool read_abilities(reader *r, const node *map, uint32_t fired, perk *out)
{
    tactics_content *content = reading_of(r)->content;
    if (map->kind != NODE_MAP)
        return reader_expected(r, map, "'ability: figures' pairs");
    out->first_ability = (uint16_t)content->ability_count;
    for (size_t i = 0; i < map->count; i++) {
        if (is_switch(map->values[i], false))
            continue;
        if (out->ability_count == MAX_PERK_ABILITIES || content->ability_count == MAX_ABILITIES)
            return error_at(r->error, map->keys[i]->at,
                            "there may be at most %d abilities on one thing, and %d in all",
                            MAX_PERK_ABILITIES, MAX_ABILITIES);
        ability *self = &content->abilities[content->ability_count];
        if (!read_ability(r, map->keys[i], map->values[i], fired, self))
            return false;
        if (self->chance_percent == 0)
            continue;
        content->ability_count++;
        out->ability_count++;
        out->triggers |= self->triggers;
    }
    return true;
}

#define TRIGGERS_BETWEEN(first, last) (2 * FLAG(last) - FLAG(first))

static bool read_unit_abilities(reader *r, const field *f, const node *value, void *out)
{
    (void)f;
    return read_abilities(r, value, TRIGGERS_BETWEEN(ON_AIM, ON_ROUND), out);
}

bool read_use_abilities(reader *r, const field *f, const node *value, void *out)
{
    (void)f;
    return read_abilities(r, value, TRIGGERS_BETWEEN(ON_HIT, ON_SETTLE) | FLAG(ON_EXPIRE), out);
}

bool read_tile_abilities(reader *r, const field *f, const node *value, void *out)
{
    (void)f;
    return read_abilities(r, value, TRIGGERS_BETWEEN(ON_ROUND, ON_EXPIRE), out);
}

bool read_move_abilities(reader *r, const field *f, const node *value, void *out)
{
    (void)f;
    return read_abilities(r, value, TRIGGERS_BETWEEN(ON_AIM, ON_SETTLE), out);
}

static const field perk_fields[] = {
    FIELD("stats", perk, stats, read_stats),
    {.key = "abilities", .read = read_unit_abilities},
    {0},
};
const schema perk_schema = {.fields = perk_fields};
