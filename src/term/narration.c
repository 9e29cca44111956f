#include "term/narration.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "content/scenario.h"
#include "core/match.h"
#include "mmo/words.h"
#include "term/blow.h"
#include "term/happening.h"
#include "term/mmo_telling.h"
#include "term/scorecard.h"
#include "term/ticks.h"

/* In blocks a tick, along the ground: between a standing hit's 0.4 and a sprint hit's 0.7. */
static const double hard_knockback_speed = 0.6;

typedef struct fight_narrator {
    FILE *out;
    const palette *colours;
    const fray_scenario *scenario;
    const fray_match *match;
    scorecard scores[MAX_FIGHTERS];
} narrator;

/* ---- Pieces of a sentence ---- */

static fray_fighter fighter_at(const narrator *n, int index)
{
    fray_fighter fighter = {.name = "nobody"};
    fray_match_fighter(n->match, index, &fighter);
    return fighter;
}

/* Two decimal places, for "%.10g" to print without trailing zeros. */
static double rounded(double value)
{
    double hundredths = round(value * 100);
    /* A fighter on a sliver of health must not read as dead. */
    return (value > 0 ? fmax(hundredths, 1) : hundredths) / 100;
}

static void say_name(const narrator *n, int index)
{
    fray_fighter fighter = fighter_at(n, index);
    fprintf(n->out, "%s%s%s", palette_team(n->colours, fighter.team), fighter.name,
            n->colours->reset);
}

/* Prints `phrase` with the event's source in place of each '@' and its target for each '#'. */
static void say(const narrator *n, const char *phrase, const fray_event *event)
{
    for (; *phrase; phrase++) {
        if (*phrase == '@' || *phrase == '#')
            say_name(n, *phrase == '@' ? event->source : event->target);
        else
            fputc(*phrase, n->out);
    }
}

static void say_clock(const narrator *n, int tick)
{
    double seconds = seconds_of(tick);
    fprintf(n->out, "%s%d:%05.2f%s  ", n->colours->dim, (int)seconds / 60, fmod(seconds, 60),
            n->colours->reset);
}

static void say_amount(const narrator *n, const fray_event *damage)
{
    fprintf(n->out, " for %s%.10g%s", n->colours->bold, rounded(damage->damage.amount),
            n->colours->reset);
}

static void say_health_left(const narrator *n, const fray_event *damage)
{
    fprintf(n->out, " (%.10g left)", rounded(damage->damage.health));
}

/* ---- Sentences ---- */

/* Under the MMO rules a crit is a roll, whatever the swing. */
static const char *hit_phrase(const told_blow *hit)
{
    if (hit->damage->damage.critical)
        return "@ lands a critical hit on #";
    switch (hit->swing->swing.kind) {
    case FRAY_SWING_WEAK:
        return "@ jabs #";
    case FRAY_SWING_SPRINT:
        return "@ charges into #";
    case FRAY_SWING_SWEEP:
        return "@ slashes #";
    default:
        return "@ hits #";
    }
}

static void say_hit(const narrator *n, const told_blow *hit)
{
    say(n, hit_phrase(hit), hit->swing);
    say_amount(n, hit->damage);
    if (hit->block)
        fputs(" through a shield", n->out);
    if (hit->knockback) {
        fray_vec3 push = hit->knockback->velocity;
        bool hard = hypot(push.x, push.z) >= hard_knockback_speed;
        fputs(hard ? " and sends them flying" : " and knocks them back", n->out);
    }
    say_health_left(n, hit->damage);
}

static void tell_blow(const narrator *n, const told_blow *told)
{
    say_clock(n, told->swing->tick);
    if (told->damage)
        say_hit(n, told);
    else if (told->dodge)
        say(n, "# dodges @'s blow", told->swing);
    else
        say(n, told->block ? "# blocks @'s blow" : "@ strikes # to no effect", told->swing);
    if (told->guard_break)
        fprintf(n->out, ", and the shield is knocked aside for %.10g s",
                seconds_of(told->guard_break->disabled_ticks));
    fputs(".\n", n->out);
}

static void tell_happening(const narrator *n, const fray_event *event)
{
    happening told = happening_of(event);
    if (!told.phrase)
        return;
    say_clock(n, event->tick);
    for (const char *letter = told.phrase; *letter; letter++) {
        if (*letter == '%')
            for (const char *name = told.name; *name; name++)
                fputc(*name == '_' ? ' ' : *name, n->out);
        else if (*letter == '*')
            fprintf(n->out, "%.10g", rounded(told.number));
        else
            say(n, (char[]){*letter, 0}, event);
    }
    fputs(".\n", n->out);
}

/* A line that can be skipped without losing the thread, so it is indented and faint. */
static void tell_aside(const narrator *n, const fray_event *event)
{
    int subject = event->type == FRAY_EVENT_HEAL ? event->target : event->source;
    say_clock(n, event->tick);
    fprintf(n->out, "  %s%s ", n->colours->dim, fighter_at(n, subject).name);
    if (event->type == FRAY_EVENT_HEAL)
        fprintf(n->out, "recovers to %.10g", rounded(event->heal.health));
    else if (event->type == FRAY_EVENT_TECHNIQUE)
        fprintf(n->out, "uses %s", event->technique);
    else
        fputs("misses", n->out);
    fprintf(n->out, "%s\n", n->colours->reset);
}

/* An event that is no part of a blow. */
static void tell_event(const narrator *n, const fray_event *event)
{
    switch (event->type) {
    case FRAY_EVENT_HEAL:
    case FRAY_EVENT_TECHNIQUE:
        tell_aside(n, event);
        return;
    case FRAY_EVENT_DAMAGE:
        say_clock(n, event->tick);
        say(n, harm_phrase(event), event);
        say_amount(n, event);
        say_health_left(n, event);
        break;
    case FRAY_EVENT_BLOCK:
        say_clock(n, event->tick);
        say(n,
            event->source == event->target ? "# shields against their own blast"
                                           : "# blocks @'s blow",
            event);
        break;
    case FRAY_EVENT_ITEM_BREAK:
        say_clock(n, event->tick);
        say(n, "#'s ", event);
        fprintf(n->out, "%s breaks", event->item_break.item);
        break;
    case FRAY_EVENT_DEATH:
        say_clock(n, event->tick);
        say(n,
            event->source == FRAY_NOBODY || event->source == event->target ? "# dies"
                                                                           : "# is slain by @",
            event);
        break;
    case FRAY_EVENT_REFUSED:
        say_clock(n, event->tick);
        say(n, "@'s command is refused: ", event);
        fputs(event->reason, n->out);
        break;
    default:
        tell_happening(n, event);
        return;
    }
    fputs(".\n", n->out);
}

/* ---- The fight ---- */

static void tell_line_up(const narrator *n)
{
    const char *separator = "";
    for (int team = 0; team < MAX_FIGHTERS; team++) {
        /* A hosted match's teams have no names. */
        const char *team_name = fray_scenario_team_name(n->scenario, team);
        separator = *separator ? " against " : "";
        for (int i = 0; i < MAX_FIGHTERS; i++) {
            fray_fighter fighter;
            if (!fray_match_fighter(n->match, i, &fighter) || fighter.team != team)
                continue;
            fputs(separator, n->out);
            say_name(n, i);
            if (team_name && strcmp(fighter.name, team_name) != 0)
                fprintf(n->out, " of %s", team_name);
            fprintf(n->out, " (%.10g health)", rounded(fighter.health));
            separator = " and ";
        }
    }
    fputs("\n\n", n->out);
}

static void tell_working(const narrator *n, mmo_line line)
{
    if (*line.text)
        fprintf(n->out, "%11s%s%s%s\n", "", n->colours->dim, line.text, n->colours->reset);
}

/* What an explained hit starts from. */
static void tell_profiles(const narrator *n)
{
    mmo_sheet profile;
    for (int i = 0; n->scenario->explains && mmo_sheet_of(n->match, i, &profile); i++) {
        say_name(n, i);
        fprintf(n->out, ": %s\n", mmo_profile_heading(&profile).text);
        for (fray_stat stat = 0; stat < MMO_STATS; stat++)
            tell_working(n, mmo_stat_line(&profile, stat));
        fputc('\n', n->out);
    }
}

/* Tells the run of events before `end` that went into a hit. */
static void tell_qualifiers(const narrator *n, size_t end)
{
    size_t first = end;
    while (first > 0 && mmo_qualifies_a_hit(fray_match_event(n->match, first - 1)))
        first--;
    for (size_t i = first; i < end; i++) {
        tell_working(n, mmo_step_line(&fray_match_event(n->match, i)->mmo));
        /* The steps have said it already. */
        if (!n->scenario->explains)
            tell_happening(n, fray_match_event(n->match, i));
    }
}

void narrate_step(narrator *n)
{
    told_blow latest = {0};
    size_t i = 0;
    const fray_event *event;
    for (; (event = fray_match_event(n->match, i)); i++) {
        if (mmo_qualifies_a_hit(event))
            continue;
        bool ends_a_hit = event->type == FRAY_EVENT_DAMAGE || event->type == FRAY_EVENT_DODGE;
        if (!ends_a_hit)
            tell_qualifiers(n, i);
        /* Bots miss and strafe all the time. After the first, the closing count says it better. */
        if (event->source != FRAY_NOBODY && scorecard_count(&n->scores[event->source], event))
            continue;
        if (event->type == FRAY_EVENT_SWING && event->swing.outcome == FRAY_SWING_MISSED) {
            tell_aside(n, event);
        } else if (event->type == FRAY_EVENT_SWING && event->target != FRAY_NOBODY) {
            latest = blow_gather(n->match, i);
            tell_blow(n, &latest);
        } else if (!blow_includes(&latest, event)) {
            tell_event(n, event);
        }
        if (ends_a_hit)
            tell_qualifiers(n, i);
    }
    tell_qualifiers(n, i);
}

static void tell_techniques(const narrator *n, const scorecard *score)
{
    if (score->technique_count == 0)
        return;
    fputs(n->colours->dim, n->out);
    for (int i = 0; i < score->technique_count; i++)
        fprintf(n->out, "%s%s x%d", i > 0 ? ", " : "  ", score->techniques[i].name,
                score->techniques[i].uses);
    fprintf(n->out, "%s\n", n->colours->reset);
}

static void tell_score(const narrator *n, int fighter)
{
    const scorecard *score = &n->scores[fighter];
    say_name(n, fighter);
    if (score->swings > 0)
        fprintf(n->out, " landed %d of %d %s for %.10g damage, and", score->hits, score->swings,
                score->swings == 1 ? "swing" : "swings", rounded(score->damage_dealt));
    double health = fighter_at(n, fighter).health;
    if (health > 0)
        fprintf(n->out, " has %.10g health left.\n", rounded(health));
    else
        fputs(" died.\n", n->out);
    tell_techniques(n, score);
}

void narrate_ending(const narrator *n, const char *winner, uint64_t seed)
{
    fputc('\n', n->out);
    for (int i = 0; i < MAX_FIGHTERS; i++)
        if (fray_match_fighter(n->match, i, &(fray_fighter){0}))
            tell_score(n, i);

    int ticks = fray_match_result(n->match).ticks;
    fprintf(n->out, "%s%s%s%s after %.10g s (%d %s, seed %" PRIu64 ").\n", n->colours->bold,
            winner ? winner : "A draw", winner ? " wins" : "", n->colours->reset, seconds_of(ticks),
            ticks, ticks == 1 ? "tick" : "ticks", seed);
}

narrator *narrate_opening(FILE *out, const palette *colours, const fray_match *match)
{
    narrator *n = calloc(1, sizeof *n);
    if (!n)
        return NULL;
    n->out = out;
    n->colours = colours;
    n->scenario = match->scenario;
    n->match = match;
    tell_line_up(n);
    tell_profiles(n);
    return n;
}

bool narrate_fight(FILE *out, const palette *colours, const fray_scenario *scenario, uint64_t seed)
{
    fray_match *match = fray_match_create(scenario, seed, NULL);
    narrator *n = match ? narrate_opening(out, colours, match) : NULL;
    bool ready = n != NULL;
    if (ready) {
        while (fray_match_step(match))
            narrate_step(n);
        narrate_ending(n, fray_scenario_team_name(scenario, fray_match_result(match).winner), seed);
    }
    free(n);
    fray_match_free(match);
    return ready;
}
