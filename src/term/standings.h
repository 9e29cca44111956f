/* A batch's tally as a table for people. */
#pragma once

#include <stdio.h>

#include "lab/batch.h"
#include "term/palette.h"

void print_standings(FILE *out, const palette *colours, const batch_plan *plan,
                     const batch_tally *tally);
