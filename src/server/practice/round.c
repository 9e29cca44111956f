#include "server/practice/round.h"

#include "server/chat.h"
#include "server/practice/effects.h"
#include "server/practice/input.h"
#include "server/practice/mirror.h"
#include "server/practice/stage.h"
#include "wire/player_packets.h"
#include "wire/world_packets.h"

static void seat(bout *b, int number, const char *name, double skill)
{
    pvp_join(b->match, &(pvp_guest){.name = name,
                                    .team = number,
                                    .spawn = number,
                                    .mode = b->hall->options.mode,
                                    .skill = skill});
}

static void remove_bot(bout *b)
{
    if (!bot_of(b))
        return;
    pvp_leave(b->match, BOT_SEAT);
    mirror_remove_bot(b);
}

/* Puts the player at their spawn, alone, whole and newly equipped. */
static void start_afresh(bout *b, int pause_ticks)
{
    remove_bot(b);
    fray_match_reset(b->match, random_bits(&b->random));
    seat(b, PLAYER_SEAT, b->client->profile.name, NO_BOT);
    b->phase = ROUND_WAITING;
    b->pause_ticks = pause_ticks;
    session_teleport(b->client, place_of_body(&player_of(b)->body));
    input_start_afresh(b);
    mirror_new_player(b);
}

void round_enter_world(bout *b)
{
    b->said = (controls){0};
    b->loading_ticks = LOADING_PATIENCE_TICKS;
    send_abilities(b->out);
    send_skin(b->out, PLAYER_ENTITY, b->client->skin);
    start_afresh(b, PAUSE_BEFORE_FIGHT_TICKS);
    send_world_settings(b->out, cell_holding(player_of(b)->body.position));
    send_chunks_coming(b->out);
    packet_stream_append(b->out, &b->hall->chunks);
}

void round_respawn(bout *b)
{
    if (b->phase != ROUND_LOST)
        return;
    remove_bot(b);
    send_respawn(b->out);
    round_enter_world(b);
}

void round_call_bot(bout *b)
{
    b->wants_bot = true;
    if (b->phase != ROUND_LOST)
        start_afresh(b, 0);
}

void round_dismiss_bot(bout *b)
{
    b->wants_bot = false;
    remove_bot(b);
    if (b->phase == ROUND_FIGHTING)
        b->phase = ROUND_WAITING;
}

void round_set_level(bout *b, difficulty level)
{
    b->level = level;
    pvp_set_skill(b->match, BOT_SEAT, b->content->bots.skills[level]);
}

/* The pause runs only while the player can see the arena. */
static void wait_for_bot(bout *b)
{
    if (!b->wants_bot || b->loading_ticks > 0 || b->client->teleport_pending)
        return;
    if (b->pause_ticks == PAUSE_BEFORE_FIGHT_TICKS)
        send_action_bar(b->out, TEXT_GOLD, "Get ready");
    if (b->pause_ticks-- > 0)
        return;
    seat(b, BOT_SEAT, b->hall->bot_identity.name, b->content->bots.skills[b->level]);
    mirror_new_bot(b);
    send_action_bar(b->out, TEXT_GOLD, "Fight!");
    b->phase = ROUND_FIGHTING;
}

static void tell_score(bout *b, text_color color, const char *verdict, const fighter *winner)
{
    chat_tell(b->client, color, "%s with %.1f hearts left. You %d, %s %d.", verdict,
              winner->health / 2, b->wins, b->hall->bot_identity.name, b->losses);
}

static void win(bout *b)
{
    b->wins++;
    tell_score(b, TEXT_GREEN, "You won", player_of(b));
    b->phase = ROUND_WON;
    b->pause_ticks = PAUSE_AFTER_WIN_TICKS;
}

static void lose(bout *b)
{
    bool fighting = b->phase == ROUND_FIGHTING;
    if (fighting && !is_alive(bot_of(b))) {
        chat_tell(b->client, TEXT_GOLD, "A draw: you both fell.");
    } else if (fighting) {
        b->losses++;
        tell_score(b, TEXT_RED, "The bot won", bot_of(b));
    }
    send_death_screen(b->out, PLAYER_ENTITY, fighting ? "Respawn for the next round." : "");
    b->phase = ROUND_LOST;
}

static void advance(bout *b)
{
    if (b->phase == ROUND_LOST)
        return;
    if (!is_alive(player_of(b)))
        lose(b);
    else if (b->phase == ROUND_WAITING)
        wait_for_bot(b);
    else if (b->phase == ROUND_FIGHTING && !is_alive(bot_of(b)))
        win(b);
    else if (b->phase == ROUND_WON && --b->pause_ticks == 0)
        start_afresh(b, PAUSE_BEFORE_FIGHT_TICKS);
}

void round_tick(bout *b)
{
    b->loading_ticks -= b->loading_ticks > 0;
    input_catch_up(b);
    fray_match_step(b->match);
    effects_show(b);
    input_settle(b);
    mirror_changes(b);
    advance(b);
}
