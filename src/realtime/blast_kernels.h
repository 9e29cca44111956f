/* blast.h's functions with the instruction set named, so that tests can try each. All give the same
 * bits. */
#pragma once

#include "realtime/blast.h"

typedef enum blast_kernel { KERNEL_PORTABLE, KERNEL_AVX2 } blast_kernel;

/* This processor can run it, and those before it. */
static inline blast_kernel best_blast_kernel(void)
{
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2"))
        return KERNEL_AVX2;
#endif
    return KERNEL_PORTABLE;
}

void blast_crater_by(blast_kernel kernel, const terrain *t, const blast_rays *blast, crater *out);
float blast_exposure_by(blast_kernel kernel, const terrain *t, vec3 centre, box target);

/* A kernel is written once, as INLINE functions, and compiled into a caller for each processor. */
#define INLINE __attribute__((always_inline)) static inline
#ifdef __x86_64__
#define WITH_AVX2 __attribute__((target("avx2")))
#else
#define WITH_AVX2
#endif
