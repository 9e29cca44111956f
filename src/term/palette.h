/* The escape sequences that colour the program's output, or empty strings where none belong. */
#pragma once

#include <stdio.h>

enum { PALETTE_TEAM_COLOURS = 6 };

typedef struct palette {
    const char *bold;
    const char *dim;
    const char *teams[PALETTE_TEAM_COLOURS];
    const char *reset;
} palette;

extern const palette plain_palette, ansi_palette;

/* Colours if `out` is a terminal that can show them and NO_COLOR is unset or empty. */
const palette *palette_for(FILE *out);

const char *palette_team(const palette *colours, int team);
