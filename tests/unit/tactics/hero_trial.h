/* Battles played by the hero's controller. A refused action or a broken state fails the test. */
#pragma once

#include "tactics/gear.h"
#include "tactics/hero/controller.h"
#include "tactics/setup.h"

#include <criterion/criterion.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { TRIAL_ROUNDS = 120, TRIAL_ITEMS = 512, DIFFICULTY_COUNT = 4 };

static const char *const difficulty_names[DIFFICULTY_COUNT] = {"easy", "normal", "hard", "expert"};

typedef struct trial {
    fray_scenario *scenario;
    const hero_tuning *tuning;
    hero_mind mind;
    battle b;
    battle_state state;

    /* Over all the battles since trial_play. */
    int wins, draws, rounds;
    int health;            /* left after the wins */
    int uses[TRIAL_ITEMS]; /* and attacks */
} trial;

/* From a scenario's keys, less `rules`. */
__attribute__((format(printf, 1, 2))) static inline trial *trial_of(const char *format, ...)
{
    static fray_content *content;
    content = content ? content : fray_content_load(NULL, NULL);
    char yaml[4096] = "rules: tactics\n";
    size_t head = strlen(yaml);
    va_list arguments;
    va_start(arguments, format);
    cr_assert_lt(vsnprintf(yaml + head, sizeof yaml - head, format, arguments),
                 (int)(sizeof yaml - head));
    va_end(arguments);
    fray_error error = {0};
    trial *t = calloc(1, sizeof *t);
    t->scenario = fray_scenario_parse(content, "test.yml", yaml, strlen(yaml), &error);
    cr_assert_not_null(t->scenario, "line %d: %s\n%s", error.line, error.message, yaml);
    t->b = (battle){.content = tactics_setup_of(t->scenario)->content, .state = &t->state};
    cr_assert_leq(t->b.content->items.count, TRIAL_ITEMS);
    return t;
}

static inline void trial_free(trial *t)
{
    fray_scenario_free(t->scenario);
    free(t);
}

static inline void trial_begin(trial *t, const char *difficulty, uint64_t seed)
{
    const tactics_content *content = t->b.content;
    t->tuning = &content->difficulties.items[TABLE_FIND(content->difficulties, difficulty)];
    battle_copy(&t->state, &tactics_setup_of(t->scenario)->start);
    battle_begin(&t->b, seed);
    hero_mind_wake(&t->mind, seed);
}

static inline void trial_act(trial *t)
{
    action next = hero_decide(&t->b, t->tuning, &t->mind);
    const char *refusal = action_refusal(&t->b, next);
    if (next.verb == VERB_USE && !refusal)
        t->uses[t->state.hero.slots[next.slot].item]++;
    t->uses[t->state.hero.weapon] += next.verb == VERB_ATTACK;
    action_play(&t->b, next);
    const char *fault = refusal ? refusal : battle_fault(&t->b);
    /* Each of Criterion's assertions is a message to another process, even one that passes. */
    if (fault)
        cr_assert_fail("%s, verb %d, round %d: %s", t->tuning->name, next.verb, t->state.round,
                       fault);
}

static inline void trial_play_round(trial *t)
{
    for (int round = t->state.round; t->state.round == round && t->state.outcome == BATTLE_ON;)
        trial_act(t);
}

/* With the seeds from 1 to `battles`. */
static inline void trial_play(trial *t, const char *difficulty, int battles)
{
    t->wins = t->draws = t->rounds = t->health = 0;
    memset(t->uses, 0, sizeof t->uses);
    for (int seed = 1; seed <= battles; seed++) {
        trial_begin(t, difficulty, (uint64_t)seed);
        while (t->state.outcome == BATTLE_ON && t->state.round < TRIAL_ROUNDS)
            trial_act(t);
        t->wins += t->state.outcome == BATTLE_WON;
        t->draws += t->state.outcome == BATTLE_ON;
        t->health += t->state.outcome == BATTLE_WON ? hero_of(&t->b)->health : 0;
        t->rounds += t->state.round + 1;
    }
}

static inline int trial_uses(const trial *t, const char *item)
{
    int index = TABLE_FIND(t->b.content->items, item);
    cr_assert_neq(index, NONE, "no item is called %s", item);
    return t->uses[index];
}
