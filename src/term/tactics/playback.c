#include "term/tactics/playback.h"

#include <stdio.h>

void playback_log(battle_screen *bs, tone voice, const char *text)
{
    /* A round in which nothing happened gives up its heading. */
    if (voice == TONE_TITLE && bs->logged > 0 &&
        bs->log[(bs->logged - 1) % LOG_LINES].tone == TONE_TITLE)
        bs->logged--;
    log_line *line = &bs->log[bs->logged++ % LOG_LINES];
    line->tone = voice;
    snprintf(line->text, sizeof line->text, "%.159s", text);
}

/* The hero's own beats are brief, since the player knows what is coming. */
static int duration_ms(const beat *told, bool own_turn)
{
    static const int durations[BEAT_ROUND + 1] = {
        [BEAT_STEP] = 60, [BEAT_ACTION] = 160, [BEAT_IMPACT] = 280, [BEAT_DODGE] = 600};
    if (told->kind == BEAT_IMPACT && !told->health_change)
        return own_turn ? 0 : 80;
    if (told->kind == BEAT_ACTION && told->tone == TONE_WARN)
        return 400;
    return durations[told->kind] / (own_turn ? 2 : 1);
}

static void announce_dodge(battle_screen *bs, const beat *told)
{
    bs->banner = phrase_of("%s DODGED!", screen_symbol(bs->s, "✦", "*"));
    if (*told->dodged_by)
        phrase_add(&bs->banner, " Thanks to %s.", told->dodged_by);
}

/* Whether the key acts at once, or leaves a battle that is over. */
static bool commits(int key)
{
    static const int keys[] = {INPUT_ENTER, INPUT_CLICK, INPUT_ESCAPE, 'r', 'f',
                               'w',         'a',         's',          'd'};
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++)
        if (keys[i] == key)
            return true;
    return false;
}

void playback_show(battle_screen *bs)
{
    input pressed = {.key = INPUT_NONE};
    bool own_turn = true;
    beat told;
    bs->playing = &told;
    while (retelling_next(&bs->game->story, &told)) {
        own_turn &= told.kind != BEAT_TURN_END;
        if (*told.sentence.text && !told.evident)
            playback_log(bs, told.tone, told.sentence.text);
        if (told.kind == BEAT_DODGE)
            announce_dodge(bs, &told);
        if (pressed.key == INPUT_NONE && duration_ms(&told, own_turn) > 0)
            pressed = screen_show(bs->s, battle_view(bs), duration_ms(&told, own_turn));
    }
    bs->playing = NULL;
    /* A quick player's next key counts, unless it would act on a board that they have not seen. */
    if (!commits(pressed.key) || (own_turn && session_in_battle(bs->game)))
        screen_put_back(bs->s, pressed);
}
