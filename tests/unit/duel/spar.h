/* A duel for a test: set it up from YAML, play it out, and ask what happened. Anything that goes
 * wrong in here fails the test. A spar lasts until the fourth one after it is made. */
#pragma once

#include "duel/rules.h"

#include <criterion/criterion.h>
#include <stdio.h>
#include <string.h>

enum { SPAR_ANN, SPAR_BOB, SPAR_MAX_EVENTS = 4096 };

typedef struct spar {
    fray_scenario *scenario;
    fray_match *match;
    int event_count;
    fray_event events[SPAR_MAX_EVENTS];
} spar;

const fray_content *spar_content(void);

/* From a scenario's keys, less `rules`. It is not yet played. */
spar *spar_load(const char *format, ...) PRINTF_LIKE(1, 2);

/* The message for a scenario that must be turned down. */
const char *spar_fault(const char *format, ...) PRINTF_LIKE(1, 2);

/* Plays it from the start to the end. */
spar *spar_run(spar *s, uint64_t seed);

/* Ann at [0, 0, 0] with a `blade`, and Bob 4 away, each with 1000 health unless their keys say
 * otherwise. The script's lines are parted by commas. It has been played, with seed 1.
 *
 * A blade does 20 with every attack, and takes 10 ticks over a chop. `setting` is more of the
 * scenario's keys; content in it goes beside the blade's. */
spar *spar_script(const char *ann, const char *bob, const char *script);
spar *spar_script_in(const char *setting, const char *ann, const char *bob, const char *script);

const duel_fighter *spar_fighter(const spar *s, int seat);

/* The nth, from 0, or NULL. */
const fray_event *spar_event(const spar *s, fray_event_type type, int nth);
const fray_event *spar_own(const spar *s, fray_duel_kind kind, int nth);

/* Each is of the nth such event, which must exist. */
fray_damage_event spar_hit(const spar *s, int nth);
fray_duel_event spar_wind_up(const spar *s, int nth);
int spar_begun_at(const spar *s, int nth);

/* The reason for the first, or "" if there is none. */
const char *spar_miss(const spar *s);
const char *spar_refusal(const spar *s);

/* Of the 100 that it began with. */
int spar_stamina_spent(const spar *s, int seat);

#define ASSERT_HAS(text, part)                                                                     \
    do {                                                                                           \
        const char *whole_text = (text);                                                           \
        cr_assert_not_null(strstr(whole_text, part), "no '%s' in: %s", part, whole_text);          \
    } while (0)
