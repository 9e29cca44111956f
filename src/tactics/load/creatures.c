/* Reads creatures and their special moves. */
#include "tactics/load/reading.h"

static const char *const windup_names[] = {
    [WINDUP_NONE] = "none", [WINDUP_CHARGED] = "charged", [WINDUP_MARKED] = "marked", NULL};
static const char *const approach_names[] = {[APPROACH_NONE] = "none",
                                             [APPROACH_DASH] = "dash",
                                             [APPROACH_LEAP] = "leap",
                                             [APPROACH_TELEPORT] = "teleport",
                                             NULL};
static const char *const prey_names[] = {[PREY_NEAREST] = "nearest",
                                         [PREY_WEAKEST] = "weakest",
                                         [PREY_NEAREST_TO_HERO] = "nearest-to-hero",
                                         NULL};

static const field move_keys[] = {
    FIELD("shape", special_move, shape, read_choice, .required = true, .names = move_shape_names),
    FIELD("radius", special_move, radius, read_int, .max = BOARD_SIDE),
    FIELD("count", special_move, count, read_int, .min = 1, .max = BOARD_TILES),
    FIELD("min-range", special_move, min_range, read_int, .max = 2 * BOARD_SIDE),
    FIELD("range", special_move, range, read_int, .min = 1, .max = 2 * BOARD_SIDE),
    FIELD("windup", special_move, windup, read_choice, .names = windup_names),
    FIELD("approach", special_move, approach, read_choice, .names = approach_names),
    FIELD("cooldown", special_move, cooldown_turns, read_int, .max = MAX_TURNS),
    FIELD("uses", special_move, uses, read_int, .max = MAX_TURNS),
    FIELD("chance", special_move, chance_percent, read_int, .max = 100),
    FIELD("below", special_move, below_percent, read_int, .max = 100),
    FIELD("needs", special_move, needs, read_choice, .names = stat_names),
    FIELD("attack-percent", special_move, attack_percent, read_int, .max = MAX_STAT),
    FIELD("bonus", special_move, bonus, read_int, .max = MAX_STAT),
    FIELD("hits", special_move, hits, read_int, .min = 1, .max = 10),
    FIELD("hurts-friends", special_move, hurts_friends, read_bool),
    FIELD("abilities", special_move, perk, read_move_abilities),
    {0},
};
static const special_move plain_move = {
    .chance_percent = 100, .needs = NO_STAT, .range = 1, .attack_percent = 100, .hits = 1};
static const schema move_schema = {move_keys, sizeof plain_move, .defaults = &plain_move};
const field move_element = ELEMENT(special_move, read_record, .record = &move_schema);

static const field move_name_element = ELEMENT(int, read_move_name);

static const field creature_keys[] = {
    FIELD("health", creature_type, health, read_int, .required = true, .min = 1, .max = MAX_HEALTH),
    FIELD("size", creature_type, size, read_int, .min = 1, .max = 2),
    FIELD("family", creature_type, families, read_name_set, .names = family_names),
    FIELD("weak-to", creature_type, weak_to, read_name_set, .names = damage_type_names),
    FIELD("resists", creature_type, resists, read_name_set, .names = damage_type_names),
    FIELD("stance", creature_type, stance, read_choice, .names = stance_names),
    FIELD("keep-away", creature_type, keep_away, read_int, .max = BOARD_SIDE),
    FIELD("prey", creature_type, prey, read_choice, .names = prey_names),
    FIELD("moves", creature_type, moves, read_list, .element = &move_name_element,
          .max = MAX_CREATURE_MOVES),
    INCLUDE(creature_type, perk, &perk_schema),
    {0},
};
static const creature_type plain_creature = {.size = 1, .keep_away = 2};
static const schema creature_schema = {creature_keys, sizeof plain_creature,
                                       .defaults = &plain_creature};
const field creature_element = ELEMENT(creature_type, read_record, .record = &creature_schema);
