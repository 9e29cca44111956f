#include "server/practice/member.h"

#include "server/chat.h"
#include "server/practice/lineup.h"
#include "server/practice/lobby.h"
#include "server/practice/preferences.h"
#include "server/practice/round.h"
#include "server/practice/score.h"

member *member_of(const practice *hall, const session *client)
{
    return client && client->game && client->game->shared == hall ? client->player : NULL;
}

void member_depart(member *m)
{
    if (m->room)
        lobby_leave(m);
    else if (m->bout && bout_has_fighter(m->bout, m))
        round_abandon(m->bout, m);
    else if (m->bout)
        bout_dismiss(m);
}

void member_rest(member *m)
{
    bool is_here = session_is_open(m->client);
    if (is_here && !m->hall->options.has_lobby && member_warm_up(m))
        return;
    member_depart(m);
    if (is_here)
        lobby_enter(m);
}

static bool is_on_own(const member *m)
{
    return m->bout && !m->bout->is_duel && bout_has_fighter(m->bout, m);
}

/* Those who were watching them in the old arena go along. */
static void move_in(member *m, bout *fresh)
{
    bout *old = is_on_own(m) ? m->bout : NULL;
    if (old)
        bout_dismiss(m);
    else
        member_depart(m);
    bool is_in = bout_add_fighter(fresh, m);
    if (is_in)
        round_start_series(fresh);
    else
        bout_close(fresh);
    while (is_in && old && old->scene.viewers) {
        member *watcher = old->scene.viewers->owner;
        bout_dismiss(watcher);
        bout_add_watcher(fresh, watcher, m);
    }
    if (old)
        bout_close(old);
}

static bool enter_arena(member *m, bool has_bots)
{
    ground *wanted = bout_find_ground(m, &m->settings, has_bots ? 1 + m->settings.bots : 1);
    if (!wanted)
        return false;
    bool stays = is_on_own(m) && m->bout->ground == wanted;
    bout *b = stays ? m->bout : bout_open(m, wanted);
    if (!b)
        return false;
    if (has_bots) {
        preferences_settle_gear(m);
        m->has_fought = true;
        m->last_rival[0] = '\0';
    }
    b->has_bots = has_bots;
    if (stays)
        round_start_series(b);
    else
        move_in(m, b);
    return true;
}

bool member_fight_bots(member *m)
{
    return enter_arena(m, true);
}

bool member_warm_up(member *m)
{
    return enter_arena(m, false);
}

bool member_is_duelling(const member *m)
{
    return m->bout && m->bout->is_duel && bout_has_fighter(m->bout, m) &&
           !round_series_is_over(m->bout);
}

bool member_is_free(member *m)
{
    if (member_is_duelling(m))
        chat_say(m->client, "duel.leave-first", NULL);
    return !member_is_duelling(m);
}

void member_start_over(member *m)
{
    if (is_on_own(m) && !enter_arena(m, m->bout->has_bots))
        member_rest(m);
}

void member_apply_settings(member *m)
{
    if (!is_on_own(m))
        return;
    bout *b = m->bout;
    const round_settings *now = &m->settings;
    bool must_move = !ground_allows(b->grounds, b->ground, now->mode) ||
                     strcmp(now->arena, b->settings.arena) != 0;
    bool gear_follows = now->mode != b->settings.mode && !now->player_kit.lists_gear;
    if (must_move || gear_follows) {
        member_start_over(m);
        return;
    }
    lineup_change(b, now);
    score_show_series_to_all(b);
}
