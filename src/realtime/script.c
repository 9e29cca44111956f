#include "realtime/script.h"

#include <string.h>

bool script_compile(reader *r, const cast *fighters, const node *lines, command_parser *parse,
                    script *out)
{
    if (lines->kind != NODE_LIST)
        return reader_expected(r, lines, "a list of lines");
    cue *cues = reader_take(r, lines->count, sizeof *cues);
    if (!cues)
        return false;
    *out = (script){.cues = cues};
    int in_this_tick[MAX_FIGHTERS] = {0};
    for (size_t i = 0; i < lines->count; i++) {
        place at = lines->values[i]->at;
        script_line line = {0};
        if (!script_line_read(r, fighters, lines->values[i], &line))
            return false;
        if (line.fighter == FRAY_NOBODY) {
            out->ticks += line.wait_ticks;
            if (out->ticks > MAX_MATCH_TICKS)
                return error_at(r->error, at, "a script may run at most %d ticks", MAX_MATCH_TICKS);
            if (line.wait_ticks > 0)
                memset(in_this_tick, 0, sizeof in_this_tick);
            continue;
        }
        if (++in_this_tick[line.fighter] > MAX_COMMANDS_PER_TICK)
            return error_at(r->error, at, "a fighter may be given at most %d commands in one tick",
                            MAX_COMMANDS_PER_TICK);
        cue *next = &cues[out->count++];
        *next = (cue){.tick = out->ticks, .seat = line.fighter};
        if (!parse(fighters, line.command, &next->command, r->error))
            return error_locate(r->error, at);
    }
    /* Lines after the last wait still get their tick. */
    if (out->ticks == 0 || (out->count > 0 && cues[out->count - 1].tick == out->ticks))
        out->ticks++;
    return true;
}

/* Searching, and not keeping a cursor, leaves a match with nothing to store. */
static int first_cue_from(const script *s, int tick)
{
    int low = 0;
    int high = s->count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (s->cues[middle].tick < tick)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

void script_feed(const script *s, const world *w)
{
    int tick = w->log->tick;
    for (int i = first_cue_from(s, tick); i < s->count && s->cues[i].tick == tick; i++)
        if (!inbox_add(w->inbox, s->cues[i].seat, &s->cues[i].command))
            event_add(w->log, FRAY_EVENT_REFUSED, s->cues[i].seat, FRAY_NOBODY)->reason =
                "too many commands in one tick";
}
