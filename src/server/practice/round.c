#include "server/practice/round.h"

#include "server/chat.h"
#include "server/practice/score.h"
#include "server/practice/stage.h"
#include "wire/player_packets.h"
#include "wire/world_packets.h"

static pvp_guest guest_for(const bout *b, int seat)
{
    bool is_bot = seat == BOT_SEAT;
    return (pvp_guest){.name = is_bot ? b->hall->bot_identity.name : b->client->profile.name,
                       .team = seat,
                       .spawn = seat,
                       .mode = b->mode,
                       .gear = &b->gear->kit,
                       .skill = is_bot ? b->content->bots.skills[b->level] : NO_BOT};
}

static void take_seat(bout *b, int seat)
{
    pvp_guest guest = guest_for(b, seat);
    pvp_join(b->match, &guest);
}

static void remove_bot(bout *b)
{
    if (!bot_of(b))
        return;
    scene_see_off(&b->scene, BOT_SEAT);
    pvp_leave(b->match, BOT_SEAT);
    scene_refresh(&b->scene);
}

/* Puts the player at their spawn, alone and newly equipped, and makes them and the arena whole. */
static void start_afresh(bout *b, int pause_ticks)
{
    remove_bot(b);
    scene_rewind(&b->scene);
    fray_match_reset(b->match, random_bits(&b->random));
    take_seat(b, PLAYER_SEAT);
    b->phase = ROUND_WAITING;
    b->pause_ticks = pause_ticks;
    viewer_seat(&b->view, PLAYER_SEAT);
}

static bool submit(void *game, int seat, const command *order)
{
    return pvp_submit(((bout *)game)->match, seat, order);
}

static likeness identify(void *game, const fighter *f)
{
    (void)f;
    return (likeness){&((bout *)game)->hall->bot_identity, .skin.layers = ALL_SKIN_LAYERS};
}

bool round_open(bout *b)
{
    static const scene_hooks hooks = {.submit = submit, .identify = identify};
    scene_plan plan = {&hooks,
                       b,
                       stage_bounds(&b->hall->stage),
                       INFINITY,
                       b->out->compression_threshold,
                       random_bits(&b->random)};
    return scene_open(&b->scene, pvp_world(b->match), plan) &&
           scene_admit(&b->scene, &b->view, b->client, b);
}

void round_close(bout *b)
{
    scene_dismiss(&b->view);
    scene_close(&b->scene);
    fray_match_free(b->match);
}

void round_enter_world(bout *b)
{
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
    viewer_reborn(&b->view);
    send_respawn(b->out);
    round_enter_world(b);
}

void round_call_bot(bout *b)
{
    b->wants_bot = true;
    b->gear_is_settled = true;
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

void round_set_mode(bout *b, const bot_mode *mode)
{
    const bot_mode *old = b->mode;
    if (mode == old)
        return;
    b->mode = mode;
    if (!b->gear_is_settled) {
        round_reset(b);
        return;
    }
    if (bot_of(b))
        scene_see_off(&b->scene, BOT_SEAT);
    pvp_set_house_rules(b->match, &mode->house);
    for (int seat = 0; seat < PRACTICE_SEATS; seat++) {
        pvp_guest guest = guest_for(b, seat);
        pvp_change_mode(b->match, seat, old, &guest);
    }
}

void round_reset(bout *b)
{
    b->gear = b->mode;
    b->gear_is_settled = b->wants_bot;
    b->wins = b->losses = 0;
    if (b->phase != ROUND_LOST)
        start_afresh(b, PAUSE_BEFORE_FIGHT_TICKS);
}

/* The pause runs only while the player can see the arena. */
static void wait_for_bot(bout *b)
{
    if (!b->wants_bot || b->loading_ticks > 0 || b->client->teleport_pending)
        return;
    if (b->pause_ticks == PAUSE_BEFORE_FIGHT_TICKS)
        send_action_bar(b->out, TEXT_OF(TEXT_GOLD, "Get ready"));
    if (b->pause_ticks-- > 0)
        return;
    take_seat(b, BOT_SEAT);
    scene_refresh(&b->scene);
    send_action_bar(b->out, TEXT_OF(TEXT_GOLD, "Fight!"));
    b->score_age_ticks = 0;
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
    b->phase = ROUND_OVER;
    b->pause_ticks = PAUSE_AFTER_WIN_TICKS;
}

static void end_on_hits(bout *b, bool won)
{
    int own = player_of(b)->ledger.hits;
    int other = bot_of(b)->ledger.hits;
    ++*(won ? &b->wins : &b->losses);
    chat_tell(b->client, won ? TEXT_GREEN : TEXT_RED, "%s on hits, %d to %d. You %d, %s %d.",
              won ? "You won" : "The bot won", won ? own : other, won ? other : own, b->wins,
              b->hall->bot_identity.name, b->losses);
    remove_bot(b);
    b->phase = ROUND_OVER;
    b->pause_ticks = PAUSE_AFTER_WIN_TICKS;
}

static void judge_fight(bout *b)
{
    score_show(b);
    int on_hits = score_winner(b);
    if (!is_alive(bot_of(b)))
        win(b);
    else if (on_hits != FRAY_NOBODY)
        end_on_hits(b, on_hits == PLAYER_SEAT);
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
    send_death_screen(b->out, PLAYER_ENTITY,
                      TEXT_OF(TEXT_WHITE, fighting ? "Respawn for the next round." : ""));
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
    else if (b->phase == ROUND_FIGHTING)
        judge_fight(b);
    else if (--b->pause_ticks == 0)
        start_afresh(b, PAUSE_BEFORE_FIGHT_TICKS);
}

void round_tick(bout *b)
{
    b->loading_ticks = b->view.said.has_walked ? 0 : b->loading_ticks - (b->loading_ticks > 0);
    scene_before_step(&b->scene);
    fray_match_step(b->match);
    scene_after_step(&b->scene);
    advance(b);
}
