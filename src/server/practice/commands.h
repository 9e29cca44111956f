/* The game's commands, a table for each file. Each ends with an entry that has no words. */
#pragma once

#include "server/practice/member.h"

extern const server_command bot_commands[], tune_commands[], gear_commands[], kit_commands[],
    round_commands[], duel_commands[], stats_commands[], replay_commands[];

/* An `offer` of the modes, and the mode that an argument names, or -1 after saying so. */
void offer_modes(const command_call *call, int argument, offers *out);
int command_mode(const command_call *call, int argument);

/* The player that an argument names, if they are in this game. NULL after saying why not. */
member *command_member(const command_call *call, int argument);

/* Challenges them, or takes up their own challenge. */
void duel_challenge(member *m, member *rival, const round_settings *settings);

/* Once a tick: lets challenges lapse. */
void duel_tick(practice *hall);

/* For one who is leaving the game: ends the challenges from and to them. */
void duel_forget(member *m);

/* Once a tick: tells those whose pages are ready. */
void replay_tick(practice *hall);
