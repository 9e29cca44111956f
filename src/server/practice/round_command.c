/* The commands that take a player into and out of an arena. */
#include "server/chat.h"
#include "server/practice/commands.h"
#include "server/practice/round.h"
#include "server/practice/words.h"

static bool is_resting(const member *m)
{
    const bout *b = m->bout;
    bool warms_up = b && !b->is_duel && !b->has_bots && bout_has_fighter(b, m);
    return m->room || (warms_up && !m->hall->options.has_lobby);
}

static void run_leave(const command_call *call)
{
    member *m = call->player;
    if (is_resting(m)) {
        command_reply(call, "lobby.already", NULL);
        return;
    }
    command_reply(call, "lobby.back", NULL);
    member_rest(m);
}

static void run_warm_up(const command_call *call)
{
    if (member_is_free(call->player) && member_warm_up(call->player))
        command_reply(call, "round.warm-up", NULL);
}

static void run_rematch(const command_call *call)
{
    member *m = call->player;
    if (!m->has_fought) {
        command_reply(call, "series.no-rematch", NULL);
        return;
    }
    if (!m->last_rival[0]) {
        command_run(call->host, call->client, "bot spawn");
        return;
    }
    member *rival = member_of(m->hall, server_find_player(call->host, m->last_rival));
    if (rival)
        duel_challenge(m, rival, &m->last_duel);
    else
        command_reply(call, "duel.gone", BLANKS(blank_words("player", m->last_rival)));
}

static void offer_fighters(const command_call *call, int argument, offers *out)
{
    const practice *hall = call->shared;
    for (const member *m = LIST_FIRST(&hall->members); m && argument == 0;
         m = LIST_NEXT(m, in_hall))
        if (m->bout && m != call->player && bout_has_fighter(m->bout, m))
            offer_word(out, member_name(m));
}

static void list_fights(const command_call *call)
{
    enum { MOST_LISTED = 10 };
    const member *m = call->player;
    int listed = 0;
    for (const bout *b = LIST_FIRST(&m->hall->bouts); b && listed < MOST_LISTED;
         b = LIST_NEXT(b, in_hall)) {
        if (bout_has_fighter(b, m) || !(b->is_duel || b->has_bots))
            continue;
        wire_text mode = mode_title(m, b->settings.mode);
        wire_text line = message_text(m->client->words, "spectate.fight",
                                      BLANKS(blank_words("first", bout_team_name(b, 0)),
                                             blank_words("second", bout_team_name(b, 1)),
                                             blank_styled("mode", &mode)));
        text_make_clickable(&line,
                            blank_format(NULL, "/spectate %s", bout_team_name(b, 0)).formatted);
        command_reply_text(call, &line);
        listed++;
    }
    if (listed == 0)
        command_reply(call, "spectate.no-fights", NULL);
}

static void run_spectate(const command_call *call)
{
    if (call->count == 0) {
        list_fights(call);
        return;
    }
    member *m = call->player;
    const member *watched = command_member(call, 0);
    if (!watched || !member_is_free(m))
        return;
    const blank *name = BLANKS(blank_words("player", member_name(watched)));
    bout *b = watched->bout;
    if (!b || !bout_has_fighter(b, watched)) {
        command_reply(call, "spectate.not-fighting", name);
    } else if (b == m->bout) {
        command_reply(call, "spectate.already", NULL);
    } else {
        member_depart(m);
        command_reply(call, "spectate.watching", name);
        bout_add_watcher(b, m, watched);
        session_charge_commands(m->client, COMMANDS_PER_ARENA);
    }
}

const server_command round_commands[] = {
    {"leave", .run = run_leave},
    {"warmup", .run = run_warm_up},
    {"rematch", .run = run_rematch},
    {"spectate", "[player]", run_spectate, .offer = offer_fighters},
    {0},
};
