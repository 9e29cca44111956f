/* Fighters as others see them, coming into and out of sight. What changes in one is put into
 * packets once, in the scene's news, and copied to each viewer who sees it. */
#pragma once

#include "server/scene/viewer.h"

typedef struct shown_figure {
    shown_looks looks;
    wire_place where;
    posture pose;
    int use_ticks;
    float health;
    item_stack equipment[EQUIPMENT_SLOTS];
} shown_figure;

typedef struct figure {
    uint16_t generation; /* of the fighter; 0 while the seat is empty */
    int32_t number;      /* new for each fighter, so that a late attack cannot land on the next */
    int watchers;        /* while there are none, the rest is not kept up */
    bool is_identified;
    bool is_player;
    likeness like;
    wire_uuid uuid; /* a player's, which outlasts the profile */
    shown_figure shown;
    double stride_blocks; /* walked since its last footstep */
    size_t news_start, news_end;
    trail trail;
} figure;

/* The little that every viewer reads of every seat, kept close together. */
typedef struct figure_mark {
    float x, z; /* NaN while the seat is empty */
} figure_mark;

/* Notes who has come, gone and changed. `stepped` is whether time has passed. */
void figures_update(scene *s, bool stepped);

/* Shows those who have come into the viewer's sight, and takes away those who have left it. */
void figures_sight(viewer *v);

/* Passes on the news of those who were in sight already. */
void figures_tell(viewer *v);

void figures_clear(viewer *v);

/* Before the world is reset, after which its generations start again. */
void figures_retire_all(scene *s);

/* For a fighter that someone sees, or owns. */
static inline bool figure_is_player(const scene *s, int seat)
{
    return seat != FRAY_NOBODY && (!s->figures[seat].is_identified || s->figures[seat].is_player);
}
