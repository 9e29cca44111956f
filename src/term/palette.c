#include "term/palette.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

const palette plain_palette = {
    .bold = "",
    .dim = "",
    .teams = {"", "", "", "", "", ""},
    .reset = "",
};

const palette ansi_palette = {
    .bold = "\033[1m",
    .dim = "\033[2m",
    .teams = {"\033[36m", "\033[33m", "\033[35m", "\033[32m", "\033[34m", "\033[31m"},
    .reset = "\033[0m",
};

const palette *palette_for(FILE *out)
{
    const char *no_colour = getenv("NO_COLOR");
    const char *terminal = getenv("TERM");
    bool declined = (no_colour && *no_colour) || (terminal && strcmp(terminal, "dumb") == 0);
    return !declined && isatty(fileno(out)) ? &ansi_palette : &plain_palette;
}

const char *palette_team(const palette *colours, int team)
{
    return colours->teams[team % PALETTE_TEAM_COLOURS];
}
