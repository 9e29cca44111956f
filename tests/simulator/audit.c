#include <stdarg.h>
#include <string.h>

#include "server/hub.h"
#include "server/practice/dossier.h"
#include "server/realm/visitor.h"
#include "simulator/run.h"

void audit_require(run *r, bool holds, const char *format, ...)
{
    char *broken = r->report.broken;
    if (holds || *broken)
        return;
    int length = snprintf(broken, sizeof r->report.broken, "tick %lld: ", (long long)r->tick);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(broken + length, sizeof r->report.broken - length, format, arguments);
    va_end(arguments);
}

/* A copy, with the records that practice holds apart. */
static json_t *documents_of(const session *client)
{
    json_t *documents = json_deep_copy(client->documents);
    if (client->player && strcmp(client->game->name, "practice") == 0)
        json_object_set_new(documents, "practice", dossier_whole(client->player));
    return documents;
}

void audit_note_departure(visit *v)
{
    entitlement *owed = &v->run->entitlements[v->name];
    if (!v->was_audited)
        return;
    json_decref(owed->documents);
    owed->documents = documents_of(v->link);
    v->was_audited = false;
}

static void audit_arrival(visit *v)
{
    run *r = v->run;
    v->was_audited = true;
    const char *game;
    json_t *left;
    json_t *found = documents_of(v->link);
    json_object_foreach(r->entitlements[v->name].documents, game, left) {
        r->report.profiles_compared++;
        audit_require(r, json_equal(left, json_object_get(found, game)),
                      "p%d's %s profile is not as they left it", v->name, game);
    }
    json_decref(found);
}

static void audit_progress(visit *v)
{
    run *r = v->run;
    entitlement *owed = &r->entitlements[v->name];
    json_int_t xp =
        json_integer_value(json_object_get(json_object_get(v->link->documents, "realm"), "xp"));
    audit_require(r, xp >= owed->xp, "p%d's XP fell", v->name);
    r->report.xp_gains += xp > owed->xp;
    owed->xp = xp;
}

static bool is_fair_reason(const visit *v, const char *reason)
{
    bool is_for_silence = strcmp(reason, "kick.timed-out") == 0 ||
                          strcmp(reason, "kick.slow-login") == 0 ||
                          strcmp(reason, "kick.not-reading") == 0;
    return (is_for_silence && v->has_stalled) || strcmp(reason, "kick.replaced") == 0 ||
           strcmp(reason, "kick.stopping") == 0;
}

void audit_visit(visit *v)
{
    const session *link = v->link;
    audit_require(v->run, !v->client.fault, "for p%d, %s", v->name, v->client.fault);
    audit_require(v->run, !link->close_reason || is_fair_reason(v, link->close_reason),
                  "p%d, who did nothing wrong, was closed for %s", v->name, link->close_reason);
    if (!link->game) {
        audit_note_departure(v);
        return;
    }
    if (!v->was_audited)
        audit_arrival(v);
    audit_progress(v);
}

static int count_members(const practice *hall)
{
    int count = 0;
    for (const member *m = LIST_FIRST(&hall->members); m; m = LIST_NEXT(m, in_hall))
        count++;
    return count;
}

static int count_visitors(const realm_game *game)
{
    int count = 0;
    for (const visitor *v = first_visitor(game); v; v = next_visitor(v))
        count++;
    return count;
}

void audit_server(run *r)
{
    const server *host = r->whole.logic;
    int sessions_of[NAMES] = {0};
    int players_in[SIMULATED_GAMES] = {0};
    for (visit *v = r->visits; v < r->visits + VISITS; v++) {
        if (!v->link || !v->link->player)
            continue;
        audit_require(r, ++sessions_of[v->name] == 1, "p%d is playing twice", v->name);
        players_in[v->link->game - host->games]++;
        r->report.player_ticks[v->link->game - host->games]++;
    }
    audit_require(r, count_members(&r->whole.hall) == players_in[0], "practice has a ghost");
    audit_require(r, count_visitors(r->whole.vale) == players_in[1], "the realm has a ghost");
}

void audit_empty_server(run *r)
{
    audit_server(r);
    audit_require(r, LIST_EMPTY(&r->whole.hall.bouts), "an arena outlasted its players");
}
