/* A progress bar with the time left, on one line that is written over. */
#pragma once

#include <stdbool.h>
#include <stdio.h>

typedef struct progress_bar {
    FILE *out;
    int width;          /* of the terminal */
    double shown_after; /* seconds into the work at which it was last drawn; 0 if never */
} progress_bar;

/* Draws it, unless the work is young or it was drawn a moment ago. `done` is from 0 to 1. */
void progress_bar_show(progress_bar *bar, double done, double seconds);

/* Leaves the line empty. */
void progress_bar_clear(progress_bar *bar);
