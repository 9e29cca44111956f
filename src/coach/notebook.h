/* What the coach notes down during a round. Only this folder reads it. */
#pragma once

#include "coach/report.h"

typedef struct tally {
    int count;
    double sum;
} tally;

/* The chances that a fighter had to show a habit, and the lapses among them. */
typedef struct habit_notes {
    int chances;
    tally lapses;                  /* of the habit's own measure */
    double cost_hits, cost_health; /* what a hit is worth is known only at the end */
} habit_notes;

typedef struct combo {
    int hits;
    int first_tick, last_tick;
    int count, longest;
} combo;

enum { MOMENTS_OF_A_KIND = 3 };

typedef struct weighed_moment {
    int tick;
    double value;
    double weight; /* 0 for an empty place */
} weighed_moment;

typedef struct melee_notes {
    tally charge; /* of every swing at an opponent */
    tally reach;  /* of those that met one */
    int hits, crits, hits_taken, guard_breaks;
    /* Smashes apart: the hits' damage, and how many plain ones at full charge they come to. */
    double hit_damage, hit_strength;
    combo given, taken;
    int guard_seen_ticks; /* above 0 while an opponent's shield is up, and a little after */
    int last_hit_tick;
    int last_busy_tick; /* with any item's use */
    bool owes_reset;    /* a hit of its own ended its sprint */
    bool has_sprinted;  /* since then */
} melee_notes;

typedef struct supply_notes {
    bool has_pots, has_apples, has_totems; /* at the start */
    double health;                         /* at the end of the last tick */
    int last_pot_tick;
    int pots;
    tally pot_health; /* as each run of pots was begun */
    double pot_waste;
    int apples;
    bool is_eating;
    int meal_tick;
    double meal_gap_blocks, meal_damage;
    int totems;
    bool lacks_totem;
    int pop_tick;
    tally retotem_seconds;
} supply_notes;

typedef struct weapon_notes {
    bool has_blasts, has_mace, has_axe, has_lava; /* at the start */
    double blast_damage, self_damage;
    tally smash_height;
    bool is_launched;
    int launch_tick;
    double flight_fall_blocks;
} weapon_notes;

typedef struct notebook {
    int seat, team;
    int ticks;
    bool is_harmless; /* hits are counted, and do no damage */
    bool is_closed;   /* the fighter has died or left */
    double max_health;
    double damage_given, damage_taken, burn_damage, fall_damage;
    melee_notes melee;
    supply_notes supplies;
    weapon_notes weapons;
    habit_notes habits[HABIT_COUNT];
    weighed_moment moments[MOMENT_KINDS][MOMENTS_OF_A_KIND]; /* the weightiest first */
} notebook;
