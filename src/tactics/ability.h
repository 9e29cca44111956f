/* An ability is a line of data: on a trigger, if its conditions hold, do one small thing to
 * everyone in an area. Weapons, enchantments, items, effects, tiles and creatures are all made of
 * them. The small things are the kinds, in abilities/. */
#pragma once

#include "tactics/stats.h"
#include "tactics/tile_set.h"

struct battle;
struct strike;
struct unit;

/* In place of an index into the content. */
enum { NONE = -1 };

#define FLAG(index) (UINT32_C(1) << (index))

/* Those of an attack run in this order. */
typedef enum trigger {
    ON_AIM,      /* the damage is being added up */
    ON_MULTIPLY, /* and then multiplied */
    ON_HIT,      /* the blow has landed, or the item is used */
    ON_SHOVE,    /* after that, so that areas find everyone where they stood */
    ON_SETTLE,   /* last, and even if the blow was dodged */
    ON_STRUCK,   /* a blow has landed on the owner; the target is the attacker */
    ON_KILL,
    ON_HURT, /* from here to ON_ROUND, the target is the owner */
    ON_DEATH,
    ON_START,
    ON_MOVE,
    ON_TURN_END,
    ON_ROUND,
    ON_ENTER, /* a tile's, with whoever is on it as the target */
    ON_STAND,
    ON_EXPIRE, /* a tile's time, or a lit item's fuse, has run out */
    TRIGGER_COUNT,
} trigger;

/* What can be true of the occasion. An ability needs all those that it lists. */
typedef enum circumstance {
    WHEN_MELEE,
    WHEN_RANGED, /* shot or thrown */
    WHEN_THROWN,
    WHEN_DASHING,
    WHEN_CRITICAL,
    WHEN_PUSHED,
    WHEN_IN_WATER,
    CIRCUMSTANCE_COUNT,
} circumstance;

typedef enum area_shape {
    AREA_TARGET,
    AREA_SELF,
    AREA_AROUND_TARGET, /* a square */
    AREA_AROUND_SELF,
    AREA_NEAR_TARGET, /* within so many steps */
    AREA_NEAR_SELF,
    AREA_BESIDE, /* next to the target or to the owner */
    AREA_LINE,   /* onwards from the target, up to an obstacle */
    AREA_PATH,   /* from the owner to the target */
    AREA_FAN,    /* the first foe on each side, at 45 degrees to the shot */
    AREA_CONE,
    AREA_CHAIN, /* from each victim to the nearest next */
    AREA_MARKED,
    AREA_BOARD,
    AREA_COUNT,
} area_shape;

typedef enum victim_side { VICTIMS_FOES, VICTIMS_FRIENDS, VICTIMS_EVERYONE } victim_side;

typedef struct ability {
    const struct ability_kind *kind;
    const char *name;
    bool labelled; /* the name is the designer's own, and not the kind's */
    uint32_t triggers;

    /* Conditions on the occasion and the owner. */
    uint32_t when;
    int chance_percent;
    bool with_previous;  /* only if the ability written before it has just fired */
    int below_percent;   /* of the owner's health; 0 for any */
    int down_to_percent; /* likewise, but that share itself counts */
    int after_tiles;
    stat_id unless; /* the owner has it, or for a tile the target has */
    int once;       /* an effect that records its use */

    /* Who it reaches. */
    area_shape area;
    int radius;
    int count; /* at most this many besides the target; 0 for all */
    victim_side side;
    bool others; /* not the target itself */
    uint32_t families;
    int against;    /* an effect that a victim must have */
    stat_id prefer; /* those with it come first in a chain */

    /* Figures, of which each kind reads a few. */
    int amount;
    int percent;
    int threshold_percent;
    int distance;
    int collision; /* NONE for the general rule */
    int level, turns;
    int max_level, max_turns; /* if set, a repeat adds up as far as this */
    int by_distance[3], to_owner[3];
    bool fire;
    int effect, terrain, onto, creature, item, loot;
} ability;

enum { MAX_KIND_KEYS = 6 };

typedef struct ability_kind {
    const char *name;
    trigger usual_trigger;
    bool takes_area;                 /* even though it is run just once */
    const char *keys[MAX_KIND_KEYS]; /* its figures; it needs the first, and a lone value is that */

    /* One of these two: for each victim in the area, or just once. */
    void (*each)(struct battle *b, const ability *self, struct strike *s, struct unit *victim);
    void (*run)(struct battle *b, const ability *self, struct strike *s);

    /* Why an item with this ability cannot be aimed at a tile, or NULL. Optional. */
    const char *(*refusal)(const struct battle *b, const ability *self, tile at);
} ability_kind;

/* Each ends at a kind with no name. */
extern const ability_kind modifier_kinds[], damage_kinds[], status_kinds[], motion_kinds[],
    ground_kinds[], reward_kinds[];

/* What a piece of gear, an effect or a creature brings: stats, and a run of the content's
 * abilities. */
typedef struct perk {
    stat_block stats;
    uint16_t first_ability, ability_count;
    uint32_t triggers; /* of all its abilities */
} perk;
