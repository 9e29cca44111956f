/* Records one round of a hosted match. A tape keeps only what the host does to the match, and hands
 * that to its archive every few seconds, so a tick pays for little more than a copy of each
 * command.
 *
 * From tape_begin to tape_end, change the match only through these calls. Each does what its
 * namesake in pvp/host.h does, and takes NULL for a match that is not being recorded. */
#pragma once

#include "pvp/host.h"
#include "replay/archive.h"

typedef struct tape tape;

/* Straight after fray_match_create or fray_match_reset. `label`, a player's name say, goes into the
 * file's. NULL if `a` is, or if it cannot take another round now. */
tape *tape_begin(archive *a, const fray_match *match, const char *label);

/* A guest's mode must be one of the scenario's own. Its gear may be any kit. */
int tape_join(tape *t, fray_match *match, const pvp_guest *guest);
void tape_leave(tape *t, fray_match *match, int seat);
void tape_set_skill(tape *t, fray_match *match, int seat, double skill);
void tape_hold_bots(tape *t, fray_match *match, bool held);
void tape_give_kit(tape *t, fray_match *match, int seat, const kit *given);
void tape_set_house_rules(tape *t, fray_match *match, const house_rules *rules);
void tape_change_mode(tape *t, fray_match *match, int seat, const bot_mode *old,
                      const pvp_guest *guest);
bool tape_submit(tape *t, fray_match *match, int seat, const command *order);
void tape_step(tape *t, fray_match *match);

/* Everyone is seated, and the fight is on. A round that never gets this far leaves no file. */
void tape_start_fight(tape *t);

/* Before the match is reset or freed. `winner` is a team or FRAY_NOBODY, and a round that was given
 * up is not `decided`. Releases the tape, and returns what to ask the archive for. */
round_name tape_end(tape *t, const fray_match *match, bool decided, int winner);
