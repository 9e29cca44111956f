/* Answers the facts that a test states about a sortie. */
#include "sortie.h"

#include "core/text.h"
#include "tactics/board.h"
#include "tactics/creatures/blows.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

typedef struct answer {
    char text[WORD_SIZE];
} answer;

typedef struct figure {
    const char *name;
    int value;
} figure;

static answer number(int value)
{
    answer made;
    snprintf(made.text, sizeof made.text, "%d", value);
    return made;
}

static answer pair(int first, const char *between, int second)
{
    answer made;
    snprintf(made.text, sizeof made.text, "%d%s%d", first, between, second);
    return made;
}

static answer word(const char *text)
{
    answer made;
    snprintf(made.text, sizeof made.text, "%s", text);
    return made;
}

static int known(int index, const char *name)
{
    if (index < 0)
        cr_assert_fail("the test has an unknown name: '%s'", name);
    return most(index, 0);
}

static int find_slot(const sortie *s, const char *name)
{
    fray_fighter fighter;
    for (int i = 0; fray_match_fighter(s->match, i, &fighter); i++)
        if (strcmp(fighter.name, name) == 0)
            return i;
    return NONE;
}

unit *sortie_unit(const sortie *s, const char *name)
{
    return &s->b.state->units[known(find_slot(s, name), name)];
}

/* ---- Events ---- */

/* What one event adds to the figure called `measure`, and under which label. */
static figure share_of(const fray_event *e, int slot, const char *measure)
{
    static const char *const deeds[] = {[FRAY_TACTICS_ATTACK] = "attacked",
                                        [FRAY_TACTICS_SKIP] = "skipped",
                                        [FRAY_TACTICS_WIND_UP] = "readied",
                                        [FRAY_TACTICS_GAIN] = NULL};
    bool suffers = e->target == slot;
    if (e->type == FRAY_EVENT_DAMAGE && suffers && strcmp(measure, "lost") == 0)
        return (figure){e->damage.cause, (int)e->damage.amount};
    if (e->type == FRAY_EVENT_DODGE && suffers && strcmp(measure, "dodged") == 0)
        return (figure){e->dodge_cause, 1};
    if (e->type == FRAY_EVENT_DEATH && suffers && strcmp(measure, "died") == 0)
        return (figure){e->death_cause, 1};
    if (e->type == FRAY_EVENT_BLOCK && suffers && strcmp(measure, "blocked") == 0)
        return (figure){"", 1};
    const char *deed = e->type == FRAY_EVENT_TACTICS ? deeds[e->tactics.kind] : NULL;
    if (deed && e->source == slot && strcmp(measure, deed) == 0)
        return (figure){e->tactics.name, 1};
    return (figure){"", 0};
}

static int tally(const sortie *s, const unit *u, const char *measure, const char *label)
{
    static const char *const measures[] = {"lost",     "dodged",  "died",    "blocked",
                                           "attacked", "skipped", "readied", NULL};
    known(name_index(measure, measures), measure);
    int total = 0;
    for (size_t i = 0; i < s->event_count; i++) {
        figure share = share_of(&s->events[i], u->slot, measure);
        total += !*label || names_match(label, share.name) ? share.value : 0;
    }
    return total;
}

/* ---- State ---- */

static answer about_unit(const sortie *s, const unit *u, const char *measure, const char *detail)
{
    const figure figures[] = {
        {"health", u->health},
        {"max-health", u->max_health},
        {"absorption", u->absorption},
        {"moves", unit_moves_left(u)},
        {"speed", unit_speed(u)},
        {"defense", unit_defense(&s->b, u)},
        {"enemy", u->enemy},
        {"distance", units_steps_apart(u, hero_of(&s->b))},
        {"marks", set_count(creature_threat(&s->b, u))},
    };
    FOR_EACH_ROW(row, figures)
        if (strcmp(measure, row->name) == 0)
            return number(row->value);
    if (strcmp(measure, "at") == 0)
        return pair(u->at.x, " ", u->at.y);
    if (strcmp(measure, "stat") == 0)
        return number(u->stats.of[known(name_index(detail, stat_names), detail)]);
    if (strcmp(measure, "effect") != 0)
        return number(tally(s, u, measure, detail));
    effect_state state = u->effects[known(TABLE_FIND(s->b.content->effects, detail), detail)];
    if (state.level == 0)
        return word("none");
    return state.turns ? pair(state.level, " for ", state.turns) : number(state.level);
}

static int sum_over_pack(const sortie *s, const char *name, bool of_wear)
{
    int item = known(TABLE_FIND(s->b.content->items, name), name);
    int total = 0;
    FOR_EACH_ROW(slot, s->b.state->hero.slots)
        if (slot->item == item)
            total += of_wear ? slot->wear : slot->count;
    return total;
}

static int count_stacks(const sortie *s)
{
    int total = 0;
    FOR_EACH_ROW(slot, s->b.state->hero.slots)
        total += slot->count > 0;
    return total;
}

static int count_tiles(const sortie *s, const char *name)
{
    int terrain = known(TABLE_FIND(s->b.content->terrain, name), name);
    int total = 0;
    tile_set rest = s->b.state->board.inside;
    for (tile at; set_take(&rest, &at);)
        total += s->b.state->board.cells[tile_index(at)].terrain == terrain;
    return total;
}

static answer about_battle(const sortie *s, const char *measure, const char *first,
                           const char *second)
{
    static const char *const outcomes[] = {"on", "won", "lost"};
    const battle *b = &s->b;
    const figure figures[] = {{"ap", hero_ap_left(b)},
                              {"ac", hero_armor_class(b)},
                              {"emeralds", b->state->hero.emeralds},
                              {"round", b->state->round},
                              {"items", count_stacks(s)},
                              {"units", b->state->unit_count}};
    FOR_EACH_ROW(row, figures)
        if (strcmp(measure, row->name) == 0)
            return number(row->value);
    if (strcmp(measure, "outcome") == 0)
        return word(outcomes[b->state->outcome]);
    if (strcmp(measure, "item") == 0 || strcmp(measure, "wear") == 0)
        return number(sum_over_pack(s, first, *measure == 'w'));
    if (strcmp(measure, "tiles") == 0)
        return number(count_tiles(s, first));
    known(strcmp(measure, "tile") == 0 ? 0 : NONE, measure);
    tile at = tile_at((int)strtol(first, NULL, 10), (int)strtol(second, NULL, 10));
    return word(terrain_at(b, at)->name);
}

static answer ask(const sortie *s, const char *fact)
{
    char words[3][WORD_SIZE] = {{0}};
    for (size_t i = 0; i < COUNT_OF(words); i++)
        text_next_word(&fact, words[i]);
    if (find_slot(s, words[0]) == NONE)
        return about_battle(s, words[0], words[1], words[2]);
    return about_unit(s, sortie_unit(s, words[0]), words[1], words[2]);
}

int sortie_number(const sortie *s, const char *fact)
{
    return (int)strtol(ask(s, fact).text, NULL, 10);
}

/* ---- Assertions ---- */

/* What is wrong with the first of the facts that is not true, or NULL. */
static const char *first_untrue(const sortie *s, const char *facts)
{
    static char complaint[4 * WORD_SIZE];
    char fact[WORD_SIZE];
    while (sortie_next_clause(&facts, fact, sizeof fact)) {
        char *equals = strstr(fact, " = ");
        if (!equals)
            return "a fact has no ' = '";
        *equals = '\0';
        answer found = ask(s, fact);
        if (strcmp(found.text, equals + 3) != 0) {
            snprintf(complaint, sizeof complaint, "%s is %s, not %s", fact, found.text, equals + 3);
            return complaint;
        }
    }
    return NULL;
}

void sortie_expect(const sortie *s, const char *facts, const char *file, int line)
{
    const char *complaint = first_untrue(s, facts);
    cr_expect_null(complaint, "%s:%d: %s%s%s", file, line, s->row, *s->row ? ": " : "", complaint);
}

void sortie_expect_rate(sortie *s, const char *commands, const char *facts, double percent,
                        const char *file, int line)
{
    const int trials = 2000;
    int held = 0;
    for (int seed = 0; seed < trials; seed++) {
        sortie_restart(s, seed);
        sortie_play(s, "%s", commands);
        held += !first_untrue(s, facts);
    }
    double found = 100.0 * held / trials;
    cr_expect_leq(fabs(found - percent), 3.5 * sqrt(percent * (100 - percent) / trials),
                  "%s:%d: %s '%s' held %.1f%% of the time, not %.1f%%", file, line, s->row, facts,
                  found, percent);
}
