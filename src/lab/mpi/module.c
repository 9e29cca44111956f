/* Built by itself, as fray_mpi.so. See lab/run/ranks.h. MPI ends the job if a call fails. */
#include "lab/run/ranks.h"

#include <mpi.h>

static void agree_on_greatest(double *values, int count)
{
    MPI_Allreduce(MPI_IN_PLACE, values, count, MPI_DOUBLE, MPI_MAX, MPI_COMM_WORLD);
}

static void broadcast(void *bytes, size_t size, int from)
{
    MPI_Bcast(bytes, (int)size, MPI_BYTE, from, MPI_COMM_WORLD);
}

static void leave(void)
{
    MPI_Finalize();
}

void fray_mpi_join(rank_team *team)
{
    int provided = 0;
    MPI_Init_thread(NULL, NULL, MPI_THREAD_FUNNELED, &provided);
    *team =
        (rank_team){.agree_on_greatest = agree_on_greatest, .broadcast = broadcast, .leave = leave};
    MPI_Comm_rank(MPI_COMM_WORLD, &team->rank);
    MPI_Comm_size(MPI_COMM_WORLD, &team->count);
}
