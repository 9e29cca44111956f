/* One column of an arena that is being built, and the tools that blueprints share. */
#pragma once

#include "realtime/content.h"

enum { REMEMBERED_BLOCKS = 128 };

typedef struct building_site {
    reader *r;
    const block_grid *grid;
    block_state *states;
    bool failed; /* a block's name was wrong, and the reader's error says which */
    int remembered_count;
    struct remembered_block {
        const char *text;
        block_state state;
    } remembered[REMEMBERED_BLOCKS];
} building_site;

typedef struct plot {
    building_site *site;
    int x, z;
    int major, minor; /* the greater and the lesser of |x| and |z|, for patterns of eight sides */
    double distance;  /* from the middle */
    int ring;         /* the same, rounded */
} plot;

plot plot_at(building_site *site, int x, int z);

/* `block` is a string constant, such as "oak_stairs[facing=east]". Both ends are filled. */
void plot_fill(plot *p, int from_y, int to_y, const char *block);
void plot_put(plot *p, int y, const char *block);

/* Each block is one of a NULL-terminated list, by chance. List one twice to have more of it. */
void plot_speckle(plot *p, int from_y, int to_y, const char *const *blocks);

/* Stairs that rise away from the middle. */
void plot_put_stairs(plot *p, int y, const char *block);

/* From 0 to 1, and the same every time. Another `salt` gives another pattern. */
double plot_chance(const plot *p, int salt);

/* Likewise, but rolling smoothly, with about `span` blocks from crest to crest. */
double plot_swell(const plot *p, double span, int salt);

/* How far round its ring it is from the nearest of `count` even spokes, one of which is +z. */
double plot_off_spoke(const plot *p, int count);

double plot_distance_to(const plot *p, double x, double z);

/* Whether it is within a block of a spawn. */
bool plot_is_spawn(const plot *p);

typedef struct tree {
    int x, z;
    int root_y, crown_y; /* the foot of the trunk, and the middle of the leaves */
    double spread;
    const char *log, *leaves;
} tree;

/* Lays this column's part of it. */
void plot_plant(plot *p, const tree *t);
