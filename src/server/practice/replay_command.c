/* /replay: the page of a player's latest round, which the archive writes on its own thread. */
#include "server/chat.h"
#include "server/practice/commands.h"

static const char *ask_for_page(member *m)
{
    practice *hall = m->hall;
    if (!hall->recordings)
        return "replay.off";
    if (m->last_round_was_skipped)
        return "replay.skipped";
    if (!m->last_round.text[0])
        return "replay.none";
    if (m->replay_ticket)
        return "replay.writing";
    if (!archive_ask_for_page(hall->recordings, &m->last_round, ++hall->last_replay_ticket))
        return "replay.busy";
    m->replay_ticket = hall->last_replay_ticket;
    return "replay.writing";
}

static void run_replay(const command_call *call)
{
    command_reply(call, ask_for_page(call->player), NULL);
}

static void pass_on(practice *hall, const archive_news *news)
{
    for (member *m = LIST_FIRST(&hall->members); m; m = LIST_NEXT(m, in_hall)) {
        if (m->replay_ticket != news->ticket)
            continue;
        m->replay_ticket = 0;
        chat_say(m->client, news->written ? "replay.written" : "replay.failed",
                 BLANKS(blank_words("path", news->text)));
    }
}

void replay_tick(practice *hall)
{
    for (archive_news news; archive_take_news(hall->recordings, &news);) {
        if (!news.written)
            server_log_at(hall->host, LEVEL_WARNING, "%s", news.text);
        if (news.ticket)
            pass_on(hall, &news);
    }
}

const server_command replay_commands[] = {
    {"replay", .run = run_replay},
    {0},
};
