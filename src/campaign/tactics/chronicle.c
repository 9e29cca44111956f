#include "campaign/tactics/chronicle.h"

#include "campaign/tactics/words/phrase.h"
#include "core/state.h"
#include "tactics/gear.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

void chronicle_free(chronicle *story)
{
    free(story->opening);
    story->opening = NULL;
    story->length = 0;
    story->orders[0] = '\0';
}

static void append(chronicle *story, const char *lines)
{
    size_t length = strlen(lines);
    if (!story->opening || story->length + length >= sizeof story->orders) {
        chronicle_free(story);
        return;
    }
    memcpy(story->orders + story->length, lines, length + 1);
    story->length += length;
}

void chronicle_begin(chronicle *story, const campaign *c, const char *orders)
{
    chronicle_free(story);
    if (!orders)
        return;
    story->opening = campaign_scenario(c, &story->seed);
    append(story, orders);
}

static phrase line_of(const battle *b, action done)
{
    switch (done.verb) {
    case VERB_MOVE:
        return phrase_of("move %d %d\n", done.at.x, done.at.y);
    case VERB_ATTACK:
        return phrase_of("attack %d %d\n", done.at.x, done.at.y);
    case VERB_USE:
        if (done.slot >= PACK_SLOTS) /* the off hand has no number */
            return phrase_of("use %s\n",
                             item_of(b->content, &b->state->hero.slots[done.slot])->name);
        return phrase_of("use %d %d %d\n", done.slot + 1, done.at.x, done.at.y);
    case VERB_EQUIP:
        return done.slot == NONE ? phrase_of("equip fist\n")
                                 : phrase_of("equip %d\n", done.slot + 1);
    default:
        return phrase_of("end\n");
    }
}

void chronicle_add(chronicle *story, const battle *b, action wanted)
{
    append(story, line_of(b, wanted).text);
}

/* Changes of hand since the move are kept, as the battle keeps them. */
void chronicle_undo(chronicle *story)
{
    char *move = NULL;
    for (char *found = story->orders; (found = strstr(found, "move ")); found++)
        move = found;
    if (!move)
        return;
    const char *rest = move + strcspn(move, "\n") + 1;
    story->length -= (size_t)(rest - move);
    memmove(move, rest, strlen(rest) + 1);
}

/* A match's hash takes in its ticks, which in tactics are rounds. */
uint64_t chronicle_hash(const battle_state *now)
{
    return hash_word(battle_hash(now), (uint64_t)now->round);
}

char *chronicle_text(const chronicle *story, const battle_state *now)
{
    char *text = NULL;
    size_t length = 0;
    FILE *out = story->opening ? open_memstream(&text, &length) : NULL;
    if (!out)
        return NULL;
    fprintf(out, "%s# This leads to the hash %016" PRIx64 ".\nscript:%s\n", story->opening,
            chronicle_hash(now), story->length > 0 ? "" : " []");
    for (const char *line = story->orders; *(line += strspn(line, "\n"));) {
        int bytes = (int)strcspn(line, "\n");
        fprintf(out, "  - hero %.*s\n", bytes, line);
        line += bytes;
    }
    bool failed = ferror(out);
    if (fclose(out) == 0 && !failed)
        return text;
    free(text);
    return NULL;
}
