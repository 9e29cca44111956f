#include "server/realm/commands.h"

#include "mmo/abilities.h"
#include "mmo/profile.h"
#include "mmo/words.h"
#include "server/realm/hud.h"
#include "server/realm/land.h"
#include "server/realm/places.h"
#include "server/realm/words.h"

#define ADMIN "runestone.combat.admin"
#define DEBUG "runestone.combat.debug"

enum { MOST_SUMMONED_LEVEL = 1000 };

static bool wake(const command_call *call)
{
    fray_error error;
    bool is_awake = realm_game_wake(call->shared, &error);
    if (!is_awake)
        command_reply_fault(call, "command.failed", &error);
    return is_awake;
}

/* ---- /combat ---- */

static void pass_warning_on(const void *call, const fray_error *warning)
{
    command_reply_fault(call, "realm.reload.warning", warning);
}

static void run_reload(const command_call *call)
{
    fray_error error;
    if (realm_game_reload(call->shared, pass_warning_on, call, &error))
        command_reply(call, "realm.reload.done", NULL);
    else
        command_reply_fault(call, "realm.reload.failed", &error);
}

static void run_debug(const command_call *call)
{
    if (!wake(call))
        return;
    bool *explains = &mmo_layer_of(game_world(call->shared))->explains;
    *explains = !*explains;
    command_reply(call, *explains ? "realm.debug.on" : "realm.debug.off", NULL);
    if (*explains && call->client && !player_may(call->client, DEBUG))
        command_reply(call, "realm.debug.console-only", BLANKS(blank_words("permission", DEBUG)));
}

static void offer_fighters(const command_call *call, int argument, offers *out)
{
    const realm_game *game = call->shared;
    if (argument > 0)
        return;
    for (const visitor *v = first_visitor(game); v; v = next_visitor(v))
        offer_word(out, v->client->profile.name);
    for (size_t i = 0; game->realm && realm_kind_name(game->realm, i); i++)
        offer_word(out, realm_kind_name(game->realm, i));
}

static const visitor *visitor_named(const realm_game *game, const char *name)
{
    const visitor *v = first_visitor(game);
    while (v && !names_match(v->client->profile.name, name))
        v = next_visitor(v);
    return v;
}

static const fighter *nearest_of_kind(const realm_game *game, const char *kind, vec3 from)
{
    const fighter *nearest = NULL;
    double least = INFINITY;
    for (int seat = 0; seat < game_world(game)->state->seats_used; seat++) {
        realm_mob mob;
        if (!realm_mob_in(game->realm, seat, &mob) || !names_match(mob.kind, kind))
            continue;
        const fighter *f = realm_fighter(game->realm, seat);
        double distance = vec3_distance(f->body.position, from);
        if (is_alive(f) && distance < least) {
            nearest = f;
            least = distance;
        }
    }
    return nearest;
}

/* `player` is NULL for a mob. */
static void list_profile(const command_call *call, const fighter *f, const visitor *player)
{
    const world *w = game_world(call->shared);
    mmo_sheet profile = mmo_sheet_for(w, f);
    if (player)
        profile.level = player->keeping.record.shown.of[COMBAT_LEVEL];
    command_reply(call, "realm.profile.heading",
                  BLANKS(blank_words("name", realm_name_of(call->shared, f)),
                         blank_int("level", profile.level),
                         blank_words("type", profile.damage_type),
                         blank_words("identity", profile.identity)));
    if (player)
        command_reply(call, "realm.profile.xp",
                      BLANKS(blank_int("xp", mmo_seat_of(w, f)->who.progress.xp)));
    for (fray_stat stat = 0; stat < MMO_STATS; stat++) {
        mmo_line line = mmo_stat_line(&profile, stat);
        if (line.text[0])
            command_reply(call, "realm.profile.stat", BLANKS(blank_words("stat", line.text)));
    }
}

static void run_profile(const command_call *call)
{
    const realm_game *game = call->shared;
    const visitor *caller = call->player;
    const char *name = call->arguments[0];
    const visitor *subject = call->count > 0 ? visitor_named(game, name) : caller;
    if (call->count == 0 && !caller) {
        command_reply(call, "realm.profile.whose", NULL);
        return;
    }
    if (call->client && (!subject || subject != caller) && !player_may(call->client, DEBUG)) {
        command_reply(call, "command.forbidden", BLANKS(blank_words("permission", DEBUG)));
        return;
    }
    const fighter *f = subject ? visitor_fighter(subject) : NULL;
    if (!f && game->realm)
        f = nearest_of_kind(
            game, name, caller ? visitor_fighter(caller)->body.position : realm_camp(game->realm));
    if (f)
        list_profile(call, f, subject);
    else
        command_reply(call, "realm.profile.nobody", BLANKS(blank_words("name", name)));
}

/* ---- /ability ---- */

static void offer_abilities(const command_call *call, int argument, offers *out)
{
    (void)call;
    if (argument == 0)
        offer_words(out, mmo_ability_names);
}

static void run_ability(const command_call *call)
{
    visitor *v = call->player;
    int which = command_choice(call, 0);
    if (which < 0)
        return;
    if (mmo_ability_barred(game_world(v->game), visitor_fighter(v), (mmo_ability)which))
        command_reply(call, "realm.ability-barred", NULL);
    else
        viewer_submit(&v->view, (command){COMMAND_ABILITY, .ability = which});
}

/* ---- /realm ---- */

static void run_guide(const command_call *call)
{
    command_reply(call, "realm.guide", NULL);
}

static void run_places(const command_call *call)
{
    places_list(call->player, player_may(call->client, ADMIN));
}

static void offer_kinds(const command_call *call, int argument, offers *out)
{
    const realm_game *game = call->shared;
    for (size_t i = 0; argument == 0 && game->realm && realm_kind_name(game->realm, i); i++)
        offer_word(out, realm_kind_name(game->realm, i));
}

static void run_summon(const command_call *call)
{
    const double ahead_blocks = 2;
    const visitor *v = call->player;
    int kind = command_choice(call, 0);
    int level = 1;
    if (kind < 0 || (call->count > 1 && !command_integer(call, 1, 1, MOST_SUMMONED_LEVEL, &level)))
        return;
    const body *caller = &visitor_fighter(v)->body;
    vec3 at = vec3_add(caller->position, vec3_scale(yaw_direction(caller->yaw), ahead_blocks));
    at.y = realm_ground_at(v->game->realm, cell_at(at).x, cell_at(at).z).y;
    int seat =
        realm_summon(v->game->realm, realm_kind_name(v->game->realm, (size_t)kind), level, at);
    if (seat == FRAY_NOBODY)
        command_reply(call, "realm.no-room", NULL);
    else
        command_reply(
            call, "realm.summoned",
            BLANKS(blank_words("name", realm_name_of(v->game, realm_fighter(v->game->realm, seat))),
                   blank_int("level", level)));
}

static void run_goto(const command_call *call)
{
    visitor *v = call->player;
    box bounds = land_bounds(v->game);
    int x;
    int z;
    /* The wall is the outermost row of blocks. */
    if (!command_integer(call, 0, (int)bounds.min.x + 1, (int)bounds.max.x - 2, &x) ||
        !command_integer(call, 1, (int)bounds.min.z + 1, (int)bounds.max.z - 2, &z) ||
        !is_alive(visitor_fighter(v)))
        return;
    vec3 to = realm_ground_at(v->game->realm, x, z);
    realm_move(v->game->realm, v->view.seat, to);
    viewer_follow_teleport(&v->view);
    land_stream(v);
    hud_doubt(v);
    command_reply(call, "realm.moved",
                  BLANKS(blank_words("place", realm_place_at(v->game->realm, to).title)));
}

const server_command realm_commands[] = {
    {"combat reload", .run = run_reload, .audience = FOR_ANYONE, .permission = ADMIN},
    {"combat debug", .run = run_debug, .audience = FOR_ANYONE, .permission = ADMIN},
    {"combat profile", "[name]", run_profile, offer_fighters, .audience = FOR_ANYONE},
    {"ability", "<ability>", run_ability, offer_abilities, .audience = FOR_GAME_PLAYERS},
    {"realm guide", .run = run_guide, .audience = FOR_GAME_PLAYERS},
    {"realm places", .run = run_places, .audience = FOR_GAME_PLAYERS},
    {"realm summon", "<mob> [level]", run_summon, offer_kinds, .permission = ADMIN},
    {"realm goto", "<x> <z>", run_goto, .permission = ADMIN},
    {0},
};
