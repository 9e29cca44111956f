#include "server/realm/game.h"

#include <stdlib.h>

#include "server/errand.h"
#include "server/home.h"
#include "server/realm/commands.h"
#include "server/realm/drops.h"
#include "server/realm/explain.h"
#include "server/realm/hud.h"
#include "server/realm/land.h"
#include "server/realm/mobs.h"
#include "server/realm/tooltips.h"
#include "server/realm/visit.h"

enum { GREETING_BYTES = 1024 * 1024 };

static const double sight_blocks = 40;

/* ---- The world ---- */

static bool submit(void *game, int seat, const command *order)
{
    return realm_submit(((realm_game *)game)->realm, seat, order);
}

static bool holds_cell(void *game, const viewer *view, cell at)
{
    (void)game;
    return chunk_view_holds(&((const visitor *)view->owner)->chunks, chunk_of(at.x),
                            chunk_of(at.z));
}

static void close_world(realm_game *game)
{
    land_close(game);
    scene_close(&game->scene);
    free(game->portraits);
    realm_free(game->realm);
    game->portraits = NULL;
    game->realm = NULL;
}

static void hold(realm_game *game, realm_settings *settings)
{
    realm_settings_free(game->settings);
    game->settings = settings;
}

/* Takes over `made`, which is NULL if making it failed. */
static bool open_world(realm_game *game, realm *made, fray_error *error)
{
    static const scene_hooks hooks = {.submit = submit,
                                      .identify = mobs_identify,
                                      .adorn = mobs_adorn,
                                      .dress_item = tooltips_dress,
                                      .adjust_readings = hud_adjust_readings,
                                      .holds_cell = holds_cell};
    game->realm = made;
    if (!made)
        return false;
    const world *w = game_world(game);
    scene_plan plan = {.hooks = &hooks,
                       .game = game,
                       .bounds = land_bounds(game),
                       .sight_blocks = sight_blocks,
                       .compression_threshold =
                           server_settings_of(game->host)->compression_threshold,
                       .seed = game->seed};
    game->portraits = calloc((size_t)w->setup->seats, sizeof *game->portraits);
    if (game->portraits && scene_open(&game->scene, *w, plan) && land_open(game)) {
        hold(game, NULL);
        return true;
    }
    close_world(game);
    return error_out_of_memory(error);
}

/* Making the island takes several ticks, so it is done on another thread. */
typedef struct creation {
    errand job;
    realm_settings *settings;
    uint64_t seed;
    realm *made;
} creation;

static void create(errand *job)
{
    creation *self = (creation *)job;
    self->made = realm_create(self->settings, self->seed, NULL);
}

static void begin_creation(realm_game *game)
{
    creation *begun = malloc(sizeof *begun);
    if (!begun)
        return;
    *begun = (creation){.settings = game->settings, .seed = game->seed};
    if (!errand_start(&begun->job, create)) {
        free(begun);
        return;
    }
    game->settings = NULL;
    game->creation = begun;
}

/* Waits for it. NULL if none was under way, or if it failed. */
static realm *collect_creation(realm_game *game)
{
    if (!game->creation)
        return NULL;
    errand_finish(&game->creation->job);
    realm *made = game->creation->made;
    free(game->creation);
    game->creation = NULL;
    return made;
}

/* A failure is met again, and reported, by whoever next wakes the realm. */
static void finish_creation(realm_game *game)
{
    if (game->creation)
        open_world(game, collect_creation(game), NULL);
}

static bool is_ready(void *shared, bool waits)
{
    realm_game *game = shared;
    if (game->settings)
        begin_creation(game);
    if (game->creation && !game->creation->job.is_done && !waits)
        return false;
    finish_creation(game);
    return true;
}

/* ---- The files ---- */

static bool provide_files(const char *folder, fray_error *error)
{
    for (realm_file which = 0; which < REALM_FILES; which++) {
        home_file file = home_path(folder, realm_file_names[which]);
        char *text = realm_default_file(which);
        bool provided =
            text ? home_provide(&file, text, strlen(text), error) : error_out_of_memory(error);
        free(text);
        if (!provided)
            return false;
    }
    return true;
}

static void log_warning(const void *game, const fray_error *warning)
{
    server_log_at(((const realm_game *)game)->host, LEVEL_WARNING, "%s",
                  error_line_of(warning).text);
}

static void follow_reload(realm_game *game)
{
    game->scene.world = *game_world(game);
    game->scene.plan.bounds = land_bounds(game);
    bool is_new_land = game->land.land_version != realm_land_version(game->realm);
    if (is_new_land)
        land_open(game);
    mobs_retitle(game);
    for (visitor *v = first_visitor(game); v; v = next_visitor(v)) {
        v->view.inventory.stale = true;
        hud_doubt(v);
        if (is_new_land && session_is_open(v->client)) {
            viewer_follow_teleport(&v->view);
            land_resend(v);
            drops_clear(v);
        }
    }
}

static realm_settings *read_files(realm_game *game, warning_taker *warn, const void *context,
                                  fray_error *error)
{
    realm_settings *fresh = realm_settings_load(game->content, server_folder(game->host), error);
    const fray_error *warning;
    for (size_t i = 0; fresh && (warning = realm_settings_warning(fresh, i)); i++)
        warn(context, warning);
    return fresh;
}

/* Some mistakes show only as the land is made, so new land is made even if nobody needs it. */
bool realm_game_reload(realm_game *game, warning_taker *warn, const void *context,
                       fray_error *error)
{
    realm_settings *fresh = read_files(game, warn, context, error);
    if (!fresh)
        return false;
    finish_creation(game);
    if (game->settings && realm_settings_share_land(game->settings, fresh)) {
        hold(game, fresh);
        return true;
    }
    if (!game->realm)
        return open_world(game, realm_create(fresh, game->seed, error), error);
    if (!realm_reload(game->realm, fresh, error))
        return false;
    follow_reload(game);
    return true;
}

static bool reload(void *game, fray_error *error)
{
    return realm_game_reload(game, log_warning, game, error);
}

bool realm_game_wake(realm_game *game, fray_error *error)
{
    is_ready(game, true);
    if (game->realm)
        return true;
    hold(game, NULL);
    return reload(game, error);
}

realm_game *realm_game_open(server *host, const fray_content *content, uint64_t seed,
                            fray_error *error)
{
    realm_game *game = calloc(1, sizeof *game);
    if (!game) {
        error_out_of_memory(error);
        return NULL;
    }
    *game = (realm_game){host, content, .seed = seed};
    if (provide_files(server_folder(host), error))
        game->settings = read_files(game, log_warning, game, error);
    if (game->settings)
        return game;
    free(game);
    return NULL;
}

void realm_game_close(realm_game *game)
{
    if (!game)
        return;
    realm_free(collect_creation(game));
    close_world(game);
    realm_settings_free(game->settings);
    free(game);
}

/* ---- Ticks ---- */

/* With nobody in it, the world stands still. */
static void tick(void *shared)
{
    realm_game *game = shared;
    if (!first_visitor(game))
        return;
    game->land.made_this_tick = 0;
    for (visitor *v = first_visitor(game); v; v = next_visitor(v))
        visit_before_step(v);
    scene_before_step(&game->scene);
    realm_step(game->realm);
    for (visitor *v = first_visitor(game); v; v = next_visitor(v))
        visit_toss(v);
    scene_after_step(&game->scene);
    explain_hits(game);
    realm_boss boss = realm_boss_status(game->realm);
    for (visitor *v = first_visitor(game); v; v = next_visitor(v))
        if (session_is_open(v->client))
            visit_after_step(v, &boss);
}

server_game realm_game_entry(realm_game *game)
{
    return (server_game){.name = "realm",
                         .shared = game,
                         .greeting_bytes = GREETING_BYTES,
                         .commands = realm_commands,
                         .is_ready = is_ready,
                         .enter = visit_enter,
                         .leave = visit_leave,
                         .receive = visit_receive,
                         .tick_shared = tick,
                         .reload = reload};
}
