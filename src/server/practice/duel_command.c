/* /duel: challenges, and their answers. */
#include "server/chat.h"
#include "server/practice/commands.h"
#include "server/practice/round.h"
#include "server/practice/words.h"

/* So that nobody's chat can be filled with them. */
enum { CHALLENGE_GAP_TICKS = 3 * FRAY_TICKS_PER_SECOND };

static void tell_of(member *m, const char *key, const member *other)
{
    chat_say(m->client, key, BLANKS(blank_words("player", member_name(other))));
}

/* It leaves `next_challenger`, so a loop over the challengers can go on. */
static void close_challenge(member *challenger)
{
    member **link = &challenger->hall->challengers;
    while (*link != challenger)
        link = &(*link)->challenge.next_challenger;
    *link = challenger->challenge.next_challenger;
    challenger->challenge.to = NULL;
}

static void withdraw(member *challenger)
{
    if (!challenger->challenge.to)
        return;
    tell_of(challenger->challenge.to, "duel.withdrawn", challenger);
    close_challenge(challenger);
}

static void enlist(member *m, const member *rival, const round_settings *settings)
{
    withdraw(m);
    m->has_fought = true;
    m->last_duel = *settings;
    memcpy(m->last_rival, member_name(rival), sizeof m->last_rival);
    tell_of(m, "duel.starting", rival);
}

/* Leaving a finished duel sends the other to rest, so both leave before either is moved in. */
static void start_duel(member *challenger, member *m)
{
    round_settings settings = challenger->challenge.settings;
    ground *where = bout_find_ground(m, &settings, TEAMS);
    bout *b = where ? bout_open(m, where) : NULL;
    if (!b)
        return;
    close_challenge(challenger);
    b->is_duel = true;
    b->settings = settings;
    enlist(challenger, m, &settings);
    enlist(m, challenger, &settings);
    member_depart(challenger);
    member_depart(m);
    if (bout_add_fighter(b, challenger) && bout_add_fighter(b, m))
        round_start_series(b);
    else
        bout_close(b);
}

static void take_up(member *m, member *challenger)
{
    if (member_is_duelling(challenger))
        tell_of(m, "duel.busy", challenger);
    else if (member_is_free(m))
        start_duel(challenger, m);
}

static void deliver(member *m, member *rival)
{
    const round_settings *settings = &m->challenge.settings;
    wire_text mode = mode_title(rival, settings->mode);
    wire_text length = series_length_text(rival, settings->first_to);
    blank accept_line = blank_format(NULL, "/duel accept %s", member_name(m));
    blank decline_line = blank_format(NULL, "/duel decline %s", member_name(m));
    wire_text accept = button_text(rival, "duel.accept-button", accept_line.formatted);
    wire_text decline = button_text(rival, "duel.decline-button", decline_line.formatted);
    const blank seconds = blank_int("seconds", m->hall->options.challenge_seconds);
    chat_say(rival->client, "duel.received",
             BLANKS(blank_words("player", member_name(m)), blank_styled("mode", &mode),
                    blank_styled("length", &length), seconds, blank_styled("accept", &accept),
                    blank_styled("decline", &decline)));
    if (settings->player_kit.lists_supplies)
        tell_of(rival, "duel.own-kit", m);
    chat_say(m->client, "duel.sent",
             BLANKS(blank_words("player", member_name(rival)), blank_styled("mode", &mode),
                    blank_styled("length", &length), seconds));
}

/* The message that says why not, or NULL. */
static const char *objection_to(const member *m, const member *rival)
{
    if (rival == m)
        return "duel.self";
    if (member_is_duelling(rival))
        return "duel.busy";
    if (m->challenge.to == rival)
        return "duel.already-sent";
    return m->hall->ticks < m->challenge.next_tick ? "duel.too-soon" : NULL;
}

void duel_challenge(member *m, member *rival, const round_settings *settings)
{
    if (rival->challenge.to == m) {
        take_up(m, rival);
        return;
    }
    if (!member_is_free(m))
        return;
    const char *objection = objection_to(m, rival);
    if (objection) {
        tell_of(m, objection, rival);
        return;
    }
    if (!bout_find_ground(m, settings, TEAMS))
        return;
    withdraw(m);
    int64_t now = m->hall->ticks;
    int64_t life_ticks = (int64_t)m->hall->options.challenge_seconds * FRAY_TICKS_PER_SECOND;
    m->challenge = (challenge){rival, m->hall->challengers, now + life_ticks,
                               now + CHALLENGE_GAP_TICKS, *settings};
    m->hall->challengers = m;
    deliver(m, rival);
}

void duel_tick(practice *hall)
{
    for (member *m = hall->challengers; m; m = m->challenge.next_challenger) {
        if (hall->ticks < m->challenge.lapse_tick)
            continue;
        tell_of(m, "duel.unanswered", m->challenge.to);
        tell_of(m->challenge.to, "duel.lapsed", m);
        close_challenge(m);
    }
}

void duel_forget(member *m)
{
    withdraw(m);
    for (member *other = m->hall->challengers; other; other = other->challenge.next_challenger) {
        if (other->challenge.to != m)
            continue;
        close_challenge(other);
        tell_of(other, "duel.gone", m);
    }
}

/* ---- The commands ---- */

member *command_member(const command_call *call, int argument)
{
    const session *client = command_player(call, argument);
    member *found = member_of(call->shared, client);
    if (client && !found)
        command_reply(call, "duel.elsewhere", BLANKS(blank_words("player", client->profile.name)));
    return found;
}

static void offer_rivals(const command_call *call, int argument, offers *out)
{
    const practice *hall = call->shared;
    for (const member *m = LIST_FIRST(&hall->members); m && argument == 0;
         m = LIST_NEXT(m, in_hall))
        if (m != call->player)
            offer_word(out, member_name(m));
    if (argument == 1)
        offer_modes(call, 0, out);
}

static void offer_challengers(const command_call *call, int argument, offers *out)
{
    const practice *hall = call->shared;
    for (const member *m = hall->challengers; m && argument == 0; m = m->challenge.next_challenger)
        if (m->challenge.to == call->player)
            offer_word(out, member_name(m));
}

/* A mode that is named is fought in its own kit. */
static void run_duel(const command_call *call)
{
    member *m = call->player;
    member *rival = command_member(call, 0);
    round_settings settings = m->settings;
    if (rival && call->count > 1) {
        settings.mode = command_mode(call, 1);
        settings.player_kit = (kit){0};
    }
    if (rival && settings.mode >= 0)
        duel_challenge(m, rival, &settings);
}

/* The one who is named, or else the latest. NULL after saying that there is none. */
static member *challenger_of(const command_call *call)
{
    const member *m = call->player;
    const member *named = call->count > 0 ? command_member(call, 0) : NULL;
    if (call->count > 0 && !named)
        return NULL;
    for (member *other = m->hall->challengers; other; other = other->challenge.next_challenger)
        if (other->challenge.to == m && (!named || other == named))
            return other;
    command_reply(call, "duel.none", NULL);
    return NULL;
}

static void run_accept(const command_call *call)
{
    member *challenger = challenger_of(call);
    if (challenger)
        take_up(call->player, challenger);
}

static void run_decline(const command_call *call)
{
    member *challenger = challenger_of(call);
    if (!challenger)
        return;
    close_challenge(challenger);
    tell_of(challenger, "duel.declined", call->player);
    tell_of(call->player, "duel.you-declined", challenger);
}

const server_command duel_commands[] = {
    {"duel", "<player> [mode]", run_duel, .offer = offer_rivals},
    {"duel accept", "[player]", run_accept, .offer = offer_challengers},
    {"duel decline", "[player]", run_decline, .offer = offer_challengers},
    {0},
};
