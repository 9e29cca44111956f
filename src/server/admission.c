#include "server/admission.h"

#include <string.h>

#include "server/hub.h"
#include "server/passage.h"
#include "wire/connection_packets.h"

bool admission_check_lists(session *client)
{
    const server *host = client->host;
    const access_entry *ban = access_find_player(&host->lists, LIST_BANNED, &client->profile);
    if (!ban)
        ban = access_find_address(&host->lists, client->address);
    if (ban)
        session_close_for(client, "kick.banned", ban->reason);
    else if (host->settings.has_allow_list && !hub_is_operator(host, &client->profile) &&
             !access_find_player(&host->lists, LIST_ALLOWED, &client->profile))
        session_close(client, "kick.not-allowed");
    return session_is_open(client);
}

bool admission_is_crowded(const server *host, net_address address, const session *newcomer,
                          int allowed)
{
    if (address_is_loopback(address))
        return false;
    /* Only players count against a login, so that a browser's pings keep nobody out. */
    FOR_EACH_SESSION(other, &host->sessions)
        allowed -= addresses_match(other->address, address) &&
                   (!newcomer || (session_is_logged_in(other) &&
                                  !uuids_match(other->profile.uuid, newcomer->profile.uuid)));
    return allowed <= 0;
}

static bool is_same_player(const session *a, const session *b)
{
    return uuids_match(a->profile.uuid, b->profile.uuid) ||
           strcmp(a->profile.name, b->profile.name) == 0;
}

static const char *refusal_of(const session *client)
{
    const server *host = client->host;
    if (admission_is_crowded(host, client->address, client,
                             host->settings.limits.connections_per_address))
        return "kick.too-many-connections";
    int others = 0;
    FOR_EACH_SESSION(other, &host->sessions)
        others += session_is_logged_in(other) && !is_same_player(other, client);
    return others >= host->settings.max_players ? "kick.full" : NULL;
}

/* The newer login wins, or a player whose connection died would be locked out by it. The older one
 * stores its last here, before the newer one's profile is asked for. */
static void replace_earlier(const session *client)
{
    FOR_EACH_SESSION(other, &client->host->sessions) {
        if (other->phase >= SESSION_LOGIN_ACK && is_same_player(other, client)) {
            session_close(other, "kick.replaced");
            passage_end(other);
        }
    }
}

void admission_decide(session *client)
{
    const char *refusal = admission_check_lists(client) ? refusal_of(client) : NULL;
    if (refusal)
        session_close(client, refusal);
    if (!session_is_open(client)) {
        server_log(client->host, "%s (%s) was refused: %s", client->profile.name,
                   address_text_of(client->address).text, session_close_text(client).words);
        return;
    }
    replace_earlier(client);
    int threshold = client->host->settings.compression_threshold;
    if (threshold != NO_COMPRESSION)
        send_compression(&client->out, threshold);
    send_login_success(&client->out, &client->profile);
    client->phase = SESSION_LOGIN_ACK;
}
