/* blast.h's two jobs, written to be plainly right: every ray is followed step by step, and every
 * line of sight cell by cell. The tests and the benchmark hold the engine's version against it. */
#pragma once

#include "realtime/blast.h"

void reference_crater(const terrain *t, const blast_rays *blast, crater *out);
float reference_exposure(const terrain *t, vec3 centre, box target);
