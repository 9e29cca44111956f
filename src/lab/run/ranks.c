#include "lab/run/ranks.h"

#include "assets/installed.h"
#include "core/error.h"

#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>

bool ranks_were_launched(void)
{
    const char *size = getenv("OMPI_COMM_WORLD_SIZE");
    return size && strcmp(size, "1") != 0;
}

bool ranks_join(rank_team *team, fray_error *error)
{
    char path[PATH_MAX];
    if (!installed_find("fray_mpi.so", path) && !installed_find("../lib/fray/fray_mpi.so", path))
        return error_set(error, FRAY_FAILED,
                         "to run under mpirun, install libopenmpi-dev and build again, or install "
                         "the package fray-mpi");
    /* Global, since Open MPI's own plug-ins look for its symbols. */
    void *module = dlopen(path, RTLD_NOW | RTLD_GLOBAL);
    void *symbol = module ? dlsym(module, "fray_mpi_join") : NULL;
    if (!symbol)
        return error_set(error, FRAY_FAILED, "cannot load Open MPI: %s", dlerror());
    rank_joiner *join;
    memcpy(&join, &symbol, sizeof join);
    join(team);
    return true;
}
