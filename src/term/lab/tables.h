/* The lab's findings for a terminal: the answer, and then the tables behind it. */
#pragma once

#include "lab/findings.h"
#include "term/palette.h"

/* Prose is wrapped at `width` columns, if that is above 0. */
void print_findings(FILE *out, const palette *colours, int width, const lab_findings *findings);
