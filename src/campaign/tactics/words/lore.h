/* The content's tables in English, apart from any battle. Items are in items.h. */
#pragma once

#include "campaign/tactics/words/perks.h"

phrase words_effect(const tactics_content *content, const effect_type *effect);
phrase words_terrain(const tactics_content *content, const terrain_type *terrain);
phrase words_move(const tactics_content *content, const special_move *move);

/* What points in a damage type give. */
phrase words_affinity(const tactics_content *content, damage_type type, int points);

/* How it fights, apart from its figures, its moves and what it is weak to. */
phrase words_creature_ways(const tactics_content *content, const creature_type *kind);

/* Its weaknesses, ways and moves. */
void words_creature_page(page *out, const tactics_content *content, const creature_type *kind);

void words_set_page(page *out, const tactics_content *content, const armor_set *set);
void words_trim_page(page *out, const tactics_content *content, const trim_pattern *trim);

/* Explains each effect and tile that the perk brings about. */
void words_glossary(page *out, const tactics_content *content, const perk *of);

/* Writes up everything in the content that has that name. If nothing has, reports the nearest. */
bool words_look_up(page *out, const tactics_content *content, const char *name, fray_error *error);
