/* What the coach notes down during a round. Only this folder reads it. */
#pragma once

typedef struct notebook {
    int seat;
} notebook;
