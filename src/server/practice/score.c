#include "server/practice/score.h"

#include <stdio.h>

#include "wire/player_packets.h"

/* A line above the hotbar starts to fade after two seconds. */
enum { REPEAT_TICKS = 30 };

static bool skip_prefix(const char **text, const char *prefix)
{
    bool found = strncmp(*text, prefix, strlen(prefix)) == 0;
    *text += found ? strlen(prefix) : 0;
    return found;
}

static void send_score(bout *b)
{
    char line[MAX_SCORE_BYTES + 1]; /* no count is longer than its placeholder */
    size_t length = 0;
    for (const char *rest = b->hall->options.boxing_score; *rest;) {
        const fighter *scorer = skip_prefix(&rest, "%player_hits%") ? player_of(b) : NULL;
        if (scorer || skip_prefix(&rest, "%bot_hits%"))
            length += (size_t)snprintf(line + length, sizeof line - length, "%d",
                                       (scorer ? scorer : bot_of(b))->ledger.hits);
        else
            line[length++] = *rest++;
    }
    line[length] = '\0';
    send_action_bar(b->out, TEXT_OF(TEXT_GOLD, line));
}

static bool keeps_count(const bout *b)
{
    return b->mode->house.harmless || b->mode->house.hits_to_win > 0;
}

void score_show(bout *b)
{
    if (!keeps_count(b))
        return;
    bool due = ++b->score_age_ticks >= REPEAT_TICKS;
    const fray_event *event;
    for (size_t i = 0; (event = fray_match_event(b->match, i)); i++)
        due |= event->type == FRAY_EVENT_SCORE;
    if (!due)
        return;
    b->score_age_ticks = 0;
    send_score(b);
}

int score_winner(const bout *b)
{
    int goal = b->hall->options.boxing_hits;
    int own = player_of(b)->ledger.hits;
    int other = bot_of(b)->ledger.hits;
    if (goal == 0 || own == other || (own < goal && other < goal))
        return FRAY_NOBODY;
    return own > other ? PLAYER_SEAT : BOT_SEAT;
}
