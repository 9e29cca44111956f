/* Only the choice of kernel belongs here: bench/blast.c links in this file's place, to record. */
#include "realtime/blast_kernels.h"

void blast_crater(const terrain *t, const blast_rays *blast, crater *out)
{
    blast_crater_by(best_blast_kernel(), t, blast, out);
}

float blast_exposure(const terrain *t, vec3 centre, box target)
{
    return blast_exposure_by(best_blast_kernel(), t, centre, target);
}
