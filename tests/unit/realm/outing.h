/* A realm for a test. Anything that goes wrong in here fails the test, and everything is freed when
 * the test ends. */
#pragma once

#include "mmo/realm/host.h"
#include "support/bout.h"

/* The field is flat from -48 to 47 each way, and one stands on it at this height. Its camp is at
 * (0, 42), and the landmark "Ring" at (0, 0). */
enum { FIELD_Y = 9 };

/* Each text may be left out. With none, the field has no areas, no spawns and no boss. */
typedef struct field_plan {
    const char *combat, *mobs, *areas; /* whole files */
    const char *realm, *land, *spawns; /* keys to lay over the field's own */
    const char *parts;                 /* of a structure that stands on the Ring */
} field_plan;

typedef struct outing {
    realm *realm;
    fray_event *events; /* of every tick since the start, or since outing_forget */
    size_t event_count;
    int news_counts[REALM_BOSS_FALLS + 1]; /* likewise */
    const char *last_cry;
    struct outing *older;
} outing;

#define ON_FIELD(...) outing_of(field_settings((field_plan){__VA_ARGS__}, NULL), 1)

/* With `error`, it may return NULL. */
realm_settings *field_settings(field_plan plan, fray_error *error);
const fray_content *outing_content(void);

outing *outing_of(realm_settings *settings, uint64_t seed);
outing *on_island(const char *seed);
void outing_reload(outing *o, field_plan plan);

/* A player with the starter kit. Tests set up its state through the pointer. */
fighter *player_at(outing *o, double x, double z);

/* One who has too much absorption to die. */
fighter *hero_at(outing *o, double x, double z);

fighter *mob_at(outing *o, const char *kind, double x, double z);
realm_mob look_at_mob(const outing *o, const fighter *mob);

/* The first living mob of a kind, or NULL; and how many there are. A NULL kind is any. */
fighter *first_mob(const outing *o, const char *kind);
int count_mobs(const outing *o, const char *kind);

void outing_run(outing *o, int ticks);
void outing_order(outing *o, const fighter *player, command order);
void outing_move(outing *o, const fighter *player, double x, double z);

/* Steps beside the victim and swings, until one blow has hurt it. */
void outing_strike(outing *o, const fighter *player, const fighter *victim);
void outing_slay(outing *o, const fighter *player, fighter *victim);

/* NULL matches anything. The label is a cause, a technique or a kind of entity. */
int outing_count(const outing *o, fray_event_type type, const fighter *source,
                 const fighter *target, const char *label);
void outing_forget(outing *o);

int items_carried(const outing *o, const fighter *player, const char *item);
int drops_lying(const outing *o);

static inline int times_hurt(const outing *o, const fighter *victim, const char *cause)
{
    return outing_count(o, FRAY_EVENT_DAMAGE, NULL, victim, cause);
}

static inline double blocks_from(const fighter *f, double x, double z)
{
    return flat_length(vec3_sub(f->body.position, (vec3){x, 0, z}));
}

static inline int64_t xp_of(const outing *o, const fighter *player)
{
    return mmo_seat_of(realm_world(o->realm), player)->who.progress.xp;
}
