/* The processes that mpirun started, as a team. All that touches Open MPI is in a module beside the
 * program, which is loaded only under mpirun: otherwise the program neither needs nor waits for it.
 */
#pragma once

#include "fray/fray.h"

/* Every rank must make the same calls in the same order. A failure ends the whole job. */
typedef struct rank_team {
    int rank; /* from 0 */
    int count;
    /* Replaces each value with the greatest that any rank has in its place. */
    void (*agree_on_greatest)(double *values, int count);
    /* Replaces the bytes with those of rank `from`. */
    void (*broadcast)(void *bytes, size_t size, int from);
    void (*leave)(void);
} rank_team;

/* Whether this process is one of several that mpirun started. */
bool ranks_were_launched(void);

bool ranks_join(rank_team *team, fray_error *error);

/* What the module offers. */
typedef void rank_joiner(rank_team *team);
rank_joiner fray_mpi_join;
