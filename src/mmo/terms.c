#include "mmo/terms.h"

const char *const mmo_damage_type_names[] = {"PHYSICAL", "SHARP",  "BLUNT",
                                             "PIERCE",   "ARCANE", NULL};
const char *const mmo_identity_names[] = {"NEUTRAL", "SWORD", "AXE", "MACE", "TRIDENT", NULL};
const char *const mmo_status_names[] = {"bleed", "weaken", "slow", NULL};
const char *const mmo_ability_names[] = {"heavy_strike", "dash", "guard", NULL};
const char *const mmo_combo_names[] = {"dash_to_heavy", "guard_counter", NULL};
const char *const mmo_skill_names[] = {"strength", "defense", "exploration", NULL};

const char *const mmo_permission_nodes[] = {
    "runestone.combat.xp",    "runestone.ability.heavystrike", "runestone.ability.dash",
    "runestone.combat.admin", "runestone.combat.debug",        NULL};

const char *const mmo_world_rule_names[] = {"SAFE_ZONE", "NO_PVP", "NO_PVE",
                                            "DISABLE_CUSTOM_COMBAT", NULL};

const char *const mmo_stat_names[] = {
    "health",       "attack-damage", "defense",       "toughness",     "crit-chance",
    "crit-damage",  "dodge-chance",  "parry-chance",  "penetration",   "resist-physical",
    "resist-sharp", "resist-blunt",  "resist-pierce", "resist-arcane", NULL};

const char *const mmo_source_names[] = {"base",    "gear",  "level",    "skills",
                                        "effects", "biome", "scenario", NULL};

const char *const mmo_step_names[] = {"vanilla", "window",     "dodge", "raw",   "unarmed", "bonus",
                                      "excess",  "critical",   "heavy", "combo", "weaken",  "type",
                                      "armor",   "resistance", "parry", "guard", "minimum", NULL};
