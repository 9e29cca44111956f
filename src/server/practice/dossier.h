/* What is stored for a player of this game: one JSON document of sections, each a map. */
#pragma once

#include "coach/record.h"
#include "server/practice/member.h"

/* As they enter the game, and as they leave it. */
void dossier_open(member *m);
void dossier_close(member *m);

/* All of it, as it is written, for the caller to own. NULL if there is none. */
json_t *dossier_whole(const member *m);

/* NULL if there is nothing there. The session keeps it. */
const json_t *dossier_section(const member *m, const char *section);
const json_t *dossier_get(const member *m, const char *section, const char *key);

/* Takes `value` over, and has the whole written. A document of a later version is left as it is. */
void dossier_put(member *m, const char *section, const char *key, json_t *value);
void dossier_remove(member *m, const char *section, const char *key);

/* False, with a fresh record, if the stored one cannot be read. Do not write over that. */
bool dossier_read_record(const member *m, int mode, mode_record *record);
void dossier_write_record(member *m, int mode, const mode_record *record);

/* Of the bots that these settings call: their difficulty's, or where ADAPTIVE stands. */
double dossier_bot_skill(const member *m, const round_settings *settings);
