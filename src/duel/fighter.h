/* One fighter's state, and the world in which fighters meet. */
#pragma once

#include "core/events.h"
#include "core/random.h"
#include "duel/command.h"
#include "duel/content.h"

enum {
    DUEL_MAX_FIGHTERS = 16,
    DUEL_MAX_WORN = 16,
    DUEL_MAX_INVENTORY = 14,
    DUEL_PACK_STACKS = DUEL_MAX_WORN + DUEL_MAX_INVENTORY + DUEL_HANDS, /* so it never fills */
    DUEL_UNIT = 100, /* positions are kept in hundredths */
};

typedef struct duel_point {
    int x, y, z;
} duel_point;

/* A command with nothing left open, and what it costs. */
typedef struct duel_action {
    duel_verb verb; /* DUEL_NO_VERB when none is under way */
    int attack;
    int target;
    int cell;
    int hand;
    int ticks;
    int stamina;
    int lands_at;
    duel_item_id item;
} duel_action;

/* "chop", "duck left", "approach"... */
const char *duel_action_name(const duel_action *action);

static inline bool duel_is_guard(duel_verb verb)
{
    return verb == DUEL_DODGE || verb == DUEL_BLOCK;
}

typedef struct duel_stance {
    int dodge;      /* DUEL_CENTRE for none */
    int block;      /* a cell, or DUEL_NONE */
    int block_hand; /* with a block */
} duel_stance;

#define DUEL_STANDING ((duel_stance){DUEL_CENTRE, DUEL_NONE, DUEL_RIGHT})

typedef struct duel_fighter {
    int seat, team;
    int body;
    bool animate; /* false for an object */
    int stats[DUEL_STATS];
    int levels[DUEL_SKILLS];
    int uses[DUEL_SKILLS]; /* in this fight */

    int health, max_health;
    int stamina, max_stamina;
    int part_health[DUEL_MAX_PARTS];
    duel_parts crippled;

    duel_point at;
    int mount; /* whom it has climbed, or DUEL_NONE */

    duel_action action;
    int turn_at;        /* the tick of its next turn */
    int points;         /* on the debt clock: the AP that it will then have */
    bool waiting;       /* it holds its turn, and takes it early if anyone else does something */
    duel_stance stance; /* lapses after turn_at */
    int last_target;
    int8_t last_aims[DUEL_MAX_FIGHTERS];

    duel_item_id held[DUEL_HANDS];
    duel_item_id dropped[DUEL_HANDS]; /* at its feet, until it moves */
    duel_item_id worn[DUEL_MAX_PARTS][DUEL_LAYERS];
    duel_stack pack[DUEL_PACK_STACKS];
    int encumbrance_percent;
    int refits; /* how often its gear or the use of its parts has changed */
} duel_fighter;

typedef enum duel_clock { DUEL_WISDOM_CLOCK, DUEL_DEBT_CLOCK } duel_clock;

/* A view of a match. Functions that only read take it as const. */
typedef struct duel_world {
    const duel_content *content;
    duel_clock clock;
    int count;
    duel_fighter *fighters;
    random_stream *dice;
    event_log *log; /* its tick is the present */
} duel_world;

static inline bool duel_stands(const duel_fighter *f)
{
    return f->health > 0;
}

static inline bool duel_can_act(const duel_fighter *f)
{
    return f->animate && duel_stands(f);
}

static inline const duel_body *duel_body_of(const duel_content *content, const duel_fighter *f)
{
    return &content->bodies.items[f->body];
}

static inline const duel_item *duel_item_of(const duel_content *content, duel_item_id id)
{
    return &content->catalogue.items[id];
}

static inline bool duel_limb_works(const duel_content *content, const duel_fighter *f, int hand)
{
    duel_parts needed = duel_body_of(content, f)->limbs[hand].parts;
    return needed != 0 && !(f->crippled & needed);
}

static inline bool duel_has_a_good_hand(const duel_content *content, const duel_fighter *f)
{
    return duel_limb_works(content, f, DUEL_RIGHT) || duel_limb_works(content, f, DUEL_LEFT);
}

/* What a hand fights with: what it holds, else the body's own weapon, else nothing. */
static inline duel_item_id duel_wielded(const duel_content *content, const duel_fighter *f,
                                        int hand)
{
    if (f->held[hand] != DUEL_NO_ITEM || !duel_limb_works(content, f, hand))
        return f->held[hand];
    return duel_body_of(content, f)->limbs[hand].weapon;
}

static inline bool duel_is_lame(const duel_content *content, const duel_fighter *f)
{
    return f->crippled & duel_body_of(content, f)->legs;
}

static inline bool duel_is_dazed(const duel_content *content, const duel_fighter *f)
{
    return f->crippled & duel_body_of(content, f)->heads;
}

/* The stance that a blow landing at `tick` would meet. */
static inline duel_stance duel_stance_at(const duel_fighter *f, int tick)
{
    return tick <= f->turn_at ? f->stance : DUEL_STANDING;
}

int duel_part_max_health(const duel_content *content, const duel_fighter *f, int part);

/* The skill for using a weapon in that hand, or DUEL_NONE for a natural one. */
int duel_skill_for(const duel_tuning *tuning, const duel_item *weapon, int hand);

/* Adds an event of the duel's own, for the caller to finish. */
static inline fray_duel_event *duel_report(duel_world *w, fray_duel_kind kind, int source,
                                           int target)
{
    fray_event *event = event_add(w->log, FRAY_EVENT_DUEL, source, target);
    event->duel = (fray_duel_event){.kind = kind};
    return &event->duel;
}
