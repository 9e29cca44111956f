#include "lab/run/ranks.h"

#include "core/error.h"

#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <uv.h>

static const char module_name[] = "fray_mpi.so";

bool ranks_were_launched(void)
{
    const char *size = getenv("OMPI_COMM_WORLD_SIZE");
    return size && strcmp(size, "1") != 0;
}

bool ranks_join(rank_team *team, fray_error *error)
{
    char path[4096];
    size_t length = sizeof path - sizeof module_name;
    char *slash = uv_exepath(path, &length) == 0 ? strrchr(path, '/') : NULL;
    memcpy(slash ? slash + 1 : path, module_name, sizeof module_name);
    /* Global, since Open MPI's own plug-ins look for its symbols. */
    void *module = dlopen(path, RTLD_NOW | RTLD_GLOBAL);
    void *symbol = module ? dlsym(module, "fray_mpi_join") : NULL;
    if (!symbol)
        return error_set(error, FRAY_FAILED,
                         "to run under mpirun, install libopenmpi-dev and build again (%s)",
                         dlerror());
    rank_joiner *join;
    memcpy(&join, &symbol, sizeof join);
    join(team);
    return true;
}
