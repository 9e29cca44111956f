#include "mmo/realm/bestiary.h"

#include "mmo/settings.h"

enum { MAX_KINDS = 500, LONGEST_TICKS = 72000 };

static const char *const temper_names[] = {"hostile", "neutral", "passive", "inert", NULL};
static const char *const move_names[] = {"slam", "leap", "volley", "summon", NULL};

/* An item as a kit has it, with a `chance` among its keys. */
static bool read_loot(reader *r, const field *f, const node *value, void *out)
{
    (void)f;
    mob_loot *drop = out;
    drop->chance = 1;
    int at = node_find(value, "chance");
    if (at < 0)
        return read_one_slot(r, value, &drop->stack);
    node *item = node_new_map(r->memory, value->at, value->count);
    if (!item)
        return error_out_of_memory(r->error);
    for (size_t i = 0; i < value->count; i++)
        if (i != (size_t)at)
            node_append(item, value->keys[i], value->values[i]);
    const field chance = ELEMENT(double, read_number, .max = 1);
    return read_number(r, &chance, value->values[at], &drop->chance) &&
           read_one_slot(r, item, &drop->stack);
}

static const field loot_element = ELEMENT(mob_loot, read_loot);
static const field move_element = ELEMENT(boss_move, read_choice, .names = move_names);

static const field phase_fields[] = {
    FIELD("title", boss_phase, title, read_text, .required = true, .max = 40),
    FIELD("cry", boss_phase, cry, read_text, .max = 200),
    FIELD("below", boss_phase, below, read_number, .max = 1),
    FIELD("moves", boss_phase, moves, read_list, .max = 16, .element = &move_element),
    FIELD("rest-ticks", boss_phase, rest_ticks, read_int, .min = 10, .max = LONGEST_TICKS),
    FIELD("effects", boss_phase, effects, read_lasting_doses),
    {0},
};
static const boss_phase plain_phase = {.cry = "", .below = 1, .rest_ticks = 160};
static const schema phase_schema = {phase_fields, sizeof plain_phase, .defaults = &plain_phase};
static const field phase_element = ELEMENT(boss_phase, read_record, .record = &phase_schema);

static const field boss_fields[] = {
    FIELD("phases", boss_plan, phases, read_list, .max = MAX_BOSS_PHASES,
          .element = &phase_element),
    FIELD("wind-up-ticks", boss_plan, wind_up_ticks, read_int, .min = 1, .max = 200),
    FIELD("slam-blocks", boss_plan, slam_blocks, read_number, .min = 1, .max = 16),
    FIELD("slam-force", boss_plan, slam_force, read_number, .max = 10),
    FIELD("slam-push", boss_plan, slam_push, read_number, .max = 3),
    FIELD("volley-arrows", boss_plan, volley_arrows, read_int, .min = 1, .max = 32),
    FIELD("volley-force", boss_plan, volley_force, read_number, .max = 10),
    FIELD("minion", boss_plan, minion_name, read_node),
    FIELD("minion-count", boss_plan, minion_count, read_int, .min = 1, .max = 8),
    FIELD("most-minions", boss_plan, most_minions, read_int, .min = 1, .max = 32),
    FIELD("minion-levels-below", boss_plan, minion_levels_below, read_int, .max = MMO_MAX_LEVEL),
    {0},
};
static const schema boss_schema = {.fields = boss_fields};

static const field kind_fields[] = {
    FIELD("title", mob_kind, title, read_text, .required = true, .max = 40),
    FIELD("entity", mob_kind, entity, read_game_name, .required = true, .names = mmo_entity_names),
    FIELD("temper", mob_kind, temper, read_choice, .names = temper_names),
    FIELD("width", mob_kind, width, read_number, .min = 0.2, .max = 2),
    FIELD("height", mob_kind, height, read_number, .min = 0.2, .max = 3),
    FIELD("scale", mob_kind, scale, read_number, .min = 0.5, .max = 2),
    FIELD("pace", mob_kind, pace, read_number, .max = 1.6),
    FIELD("knockback-resistance", mob_kind, knockback_resistance, read_number, .max = 1),
    FIELD("vanilla-damage", mob_kind, vanilla_damage, read_int, .max = UINT8_MAX),
    FIELD("baby-chance", mob_kind, baby_chance, read_number, .max = 1),
    FIELD("baby-pace", mob_kind, baby_pace, read_number, .max = 1.5),
    FIELD("sight", mob_kind, sight_blocks, read_number, .max = 24),
    FIELD("reach", mob_kind, reach_blocks, read_number, .min = 0.1, .max = 24),
    FIELD("attack-ticks", mob_kind, attack_ticks, read_int, .min = 1, .max = LONGEST_TICKS),
    FIELD("aim-error", mob_kind, aim_error_degrees, read_number, .max = 45),
    FIELD("pounces", mob_kind, pounces, read_bool),
    INCLUDE(mob_kind, gear, &kit_schema),
    FIELD("effects", mob_kind, gear.effects, read_lasting_doses),
    FIELD("drops", mob_kind, drops, read_list, .max = MAX_MOB_DROPS, .element = &loot_element),
    FIELD("boss", mob_kind, boss, read_record, .record = &boss_schema),
    {0},
};

const mob_kind plain_mob_kind = {
    .width = 0.6,
    .height = 1.95,
    .scale = 1,
    .pace = 0.65,
    .vanilla_damage = 3,
    .baby_pace = 1,
    .sight_blocks = 12,
    .reach_blocks = 0.9,
    .attack_ticks = 20,
    .aim_error_degrees = 3,
    .boss = {.wind_up_ticks = 30,
             .slam_blocks = 5,
             .slam_force = 2,
             .slam_push = 1,
             .volley_arrows = 5,
             .volley_force = 0.5,
             .minion = -1,
             .minion_count = 2,
             .most_minions = 6},
};
static const schema kind_schema = {kind_fields, sizeof(mob_kind), .defaults = &plain_mob_kind};
static const field kind_element = ELEMENT(mob_kind, read_record, .record = &kind_schema);

static bool check_phases(reader *r, const boss_plan *boss, const node *written)
{
    for (size_t i = 0; i < boss->phases.count; i++) {
        const boss_phase *phase = &boss->phases.items[i];
        place at = node_get(written, "phases")->values[i]->at;
        if (i > 0 && phase->below >= phase[-1].below)
            return error_at(r->error, at, "'below' must be less than in the phase before");
        for (size_t j = 0; j < phase->moves.count; j++)
            if (phase->moves.items[j] == MOVE_SUMMON && !boss->minion_name)
                return error_at(r->error, at, "a boss that summons needs a 'minion'");
    }
    return true;
}

static bool settle_kind(reader *r, bestiary kinds, mob_kind *kind, const node *written)
{
    boss_plan *boss = &kind->boss;
    if (kind->entity.number == MMO_ENTITY_PLAYER)
        return error_at(r->error, node_get(written, "entity")->at, "a mob cannot be a player");
    if (boss->minion_name) {
        boss->minion = TABLE_READ(r, "mob", kinds, boss->minion_name);
        if (boss->minion < 0)
            return false;
        if (kind_is_boss(&kinds.items[boss->minion]))
            return error_at(r->error, boss->minion_name->at, "a minion cannot itself be a boss");
    }
    return check_phases(r, boss, node_get(written, "boss"));
}

bool read_bestiary(reader *r, const field *f, const node *value, void *out)
{
    (void)f;
    bestiary *kinds = out;
    if (!read_table(r, &(field){"mobs", .max = MAX_KINDS, .element = &kind_element}, value, kinds))
        return false;
    for (size_t i = 0; i < kinds->count; i++)
        if (!settle_kind(r, *kinds, (mob_kind *)&kinds->items[i], value->values[i]))
            return false;
    return true;
}
