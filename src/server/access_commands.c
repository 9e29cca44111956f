/* The commands that say who may come in, and who is an operator. */
#include <stdio.h>
#include <string.h>

#include "server/admission.h"
#include "server/command_table.h"
#include "server/hub.h"

/* A command's `detail` is its list, with this bit if it takes someone off it. */
enum { UNLISTS = 1 << 8 };

static access_list list_of(const command_call *call)
{
    return call->command->detail & ~UNLISTS;
}

typedef struct given_reason {
    char text[MAX_CLOSE_DETAIL_BYTES + 1];
} given_reason;

/* All that follows the first argument. */
static given_reason reason_of(const command_call *call)
{
    const char *rest = call->rest;
    text_next_word(&rest, (char[WORD_SIZE]){0});
    given_reason reason;
    snprintf(reason.text, sizeof reason.text, "%s", text_skip_blanks(rest));
    text_make_printable(reason.text);
    return reason;
}

void hub_apply_access(server *host)
{
    FOR_EACH_SESSION(client, &host->sessions)
        if (session_is_logged_in(client) && admission_check_lists(client) &&
            client->phase == SESSION_PLAY)
            command_declare(client);
}

static void change(const command_call *call, access_entry entry)
{
    server *host = call->host;
    given_reason reason = reason_of(call);
    entry.reason = *reason.text ? reason.text : NULL;
    fray_error error;
    if (!access_change(&host->lists, host->folder, list_of(call), entry,
                       !(call->command->detail & UNLISTS), &error)) {
        command_reply_fault(call, "command.failed", &error);
        return;
    }
    bool stays_operator = call->command->detail == (LIST_OPERATORS | UNLISTS) &&
                          permissions_name_operator(&host->rights, entry.name);
    command_reply(call,
                  stays_operator ? "access.still-op"
                                 : blank_format(NULL, "access.%s", call->command->words).formatted,
                  BLANKS(blank_words("who", entry.name)));
    hub_apply_access(host);
}

static void run_for_player(const command_call *call)
{
    const char *name = call->arguments[0];
    if (!is_player_name(name)) {
        command_reply(call, "kick.bad-name", NULL);
        return;
    }
    const session *player = server_find_player(call->host, name);
    bool is_vouched_for = player && call->host->settings.login != LOGIN_OFFLINE;
    uuid_text uuid = uuid_text_of(player ? player->profile.uuid : (wire_uuid){0});
    change(call, (access_entry){.name = player ? player->profile.name : name,
                                .uuid = is_vouched_for ? uuid.text : NULL});
}

/* Takes an address, or the name of someone who is online. */
static void run_for_address(const command_call *call)
{
    net_address address;
    if (!address_from_text(call->arguments[0], &address)) {
        const session *player = command_player(call, 0);
        if (!player)
            return;
        address = player->address;
    }
    change(call, (access_entry){.name = address_text_of(address).text});
}

static void run_kick(const command_call *call)
{
    session *player = command_player(call, 0);
    if (!player)
        return;
    command_reply(call, "access.kick", BLANKS(blank_words("who", player->profile.name)));
    session_close_for(player, "kick.kicked", reason_of(call).text);
}

static void offer_online(const command_call *call, int argument, offers *out)
{
    if (argument == 0)
        offer_players(call, argument, out);
}

static void offer_listed(const command_call *call, int argument, offers *out)
{
    access_entries listed = call->host->lists.lists[list_of(call)];
    for (size_t i = 0; argument == 0 && i < listed.count; i++)
        offer_word(out, listed.items[i].name);
}

#define LISTS(words, usage, run, node, list)                                                       \
    {                                                                                              \
        words, usage, run, offer_online, FOR_ANYONE, list, node                                    \
    }
#define UNLIST(words, usage, run, node, list)                                                      \
    {                                                                                              \
        words, usage, run, offer_listed, FOR_ANYONE, (list) | UNLISTS, node                        \
    }

const server_command access_commands[] = {
    LISTS("op", "<player>", run_for_player, "fray.op", LIST_OPERATORS),
    UNLIST("deop", "<player>", run_for_player, "fray.op", LIST_OPERATORS),
    LISTS("allow", "<player>", run_for_player, "fray.allow", LIST_ALLOWED),
    UNLIST("disallow", "<player>", run_for_player, "fray.allow", LIST_ALLOWED),
    LISTS("ban", "<player> [reason...]", run_for_player, "fray.ban", LIST_BANNED),
    UNLIST("pardon", "<player>", run_for_player, "fray.ban", LIST_BANNED),
    LISTS("ban-ip", "<address|player> [reason...]", run_for_address, "fray.ban",
          LIST_BANNED_ADDRESSES),
    UNLIST("pardon-ip", "<address>", run_for_address, "fray.ban", LIST_BANNED_ADDRESSES),
    {"kick", "<player> [reason...]", run_kick, offer_online, FOR_ANYONE, .permission = "fray.kick"},
    {0},
};
