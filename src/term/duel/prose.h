/* Names, verbs and wrapped paragraphs, in the second person for the player. */
#pragma once

#include "duel/choice.h"
#include "duel/setup.h"
#include "term/palette.h"

enum { DUEL_LINE_COLUMNS = 79 };

typedef struct duel_voice {
    FILE *out;
    const palette *colours;
    const duel_setup *setup;
    int player; /* who is "you", or FRAY_NOBODY */
} duel_voice;

typedef enum duel_ink {
    DUEL_PLAIN,
    DUEL_FAINT,
    DUEL_STRONG,
    DUEL_GOOD,
    DUEL_WARY,
    DUEL_BAD,
} duel_ink;

const char *duel_ink_code(const palette *colours, duel_ink ink);

/* A value, so that it can be used in passing: printf("%s", duel_who(voice, 0).text). */
typedef struct duel_text {
    char text[640];
} duel_text;

/* Adds to the end, and cuts what does not fit. */
void duel_append(duel_text *to, const char *format, ...) PRINTF_LIKE(2, 3);

/* Adds an entry to a list, after a comma if it is not the first. */
void duel_list(duel_text *to, const char *format, ...) PRINTF_LIKE(2, 3);

/* "war hammer", for war_hammer. */
duel_text duel_spaced(const char *name);

/* "you", "the goblin" or "Aldric"; "your" or "the goblin's"; "you duck left" or "Aldric ducks
 * left", from "duck left". */
duel_text duel_who(const duel_voice *v, int seat);
duel_text duel_whose(const duel_voice *v, int seat);
duel_text duel_does(const duel_voice *v, int seat, const char *verb);

/* The noun for an action: "shot" for shoot, and any other as it is. */
const char *duel_noun(const char *action);

/* "1 tick", "2 ticks". */
duel_text duel_ticks(int ticks);

/* Prints `margin` and then the text, which is wrapped to stay clear of the margin. */
void duel_print_wrapped(const duel_voice *v, duel_ink ink, const char *margin, const char *text);

/* A paragraph, given a capital letter. */
void duel_say(const duel_voice *v, duel_ink ink, const char *format, ...) PRINTF_LIKE(3, 4);

/* As duel_say, after a margin. */
void duel_say_after(const duel_voice *v, duel_ink ink, const char *margin, duel_text sentence);

/* Tells the player what was wrong with a line. */
void duel_complain(const duel_voice *v, const char *reason);

/* Returns whether a choice of command is made, and complains if not. */
bool duel_settle_command(const duel_voice *v, duel_choice *command);

/* A label in a column of its own, and what is said of it. */
void duel_print_entry(const duel_voice *v, const char *label, const char *text);
