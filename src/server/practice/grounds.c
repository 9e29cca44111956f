#include "server/practice/grounds.h"

#include <stdlib.h>

#include "core/text.h"
#include "server/scene/places.h"

enum { DUEL_SEATS = 2 };

grounds *grounds_create(const fray_content *content)
{
    grounds *g = malloc(sizeof *g);
    if (g)
        *g = (grounds){.users = 1, .content = content};
    return g;
}

grounds *grounds_hold(grounds *g)
{
    g->users++;
    return g;
}

static void pull_down(ground *built)
{
    fray_scenario_free(built->scenario);
    bytes_free(&built->chunks.bytes);
}

static void pull_down_all(void *set)
{
    grounds *g = set;
    pull_down(&g->lobby);
    for (size_t i = 0; i < g->count; i++)
        pull_down(&g->arenas[i]);
    arena_catalogue_free(&g->catalogue);
    region_free(&g->memory);
    free(g);
}

void grounds_release(grounds *g, archive *recordings)
{
    if (g && --g->users == 0)
        archive_then(recordings, pull_down_all, g);
}

/* ---- Building ---- */

static uint16_t state_at(const void *blocks, wire_cell at)
{
    return terrain_at(blocks, at.x, at.y, at.z)->state;
}

static wire_terrain stage_of(const pvp_setup *setup)
{
    const terrain *blocks = &setup->world.terrain;
    cell min = blocks->min;
    if (setup->stage.ground != AIR)
        min.y = WORLD_MIN_Y;
    return (wire_terrain){wire_cell_of(min), wire_cell_of(terrain_max(blocks)), state_at, blocks,
                          NULL};
}

static fray_scenario *compile(const grounds *g, const ground *wanted, int seats, fray_error *error)
{
    pvp_venue venue = {wanted->listing.source, g->advanced, seats, g->switches};
    return pvp_host_scenario(g->content, &venue, error);
}

bool ground_build(grounds *g, ground *wanted, fray_error *error)
{
    if (wanted->scenario)
        return true;
    bool is_lobby = wanted == &g->lobby;
    fray_scenario *scenario = compile(g, wanted, is_lobby ? 1 : ARENA_SEATS, error);
    /* An owner may name an arena that is too small for the catalogue. */
    if (!scenario && wanted == g->usual)
        scenario = compile(g, wanted, DUEL_SEATS, error);
    if (!scenario)
        return false;
    wanted->stage = stage_of(pvp_setup_of(scenario));
    if (terrain_view_distance(&wanted->stage) > MAX_VIEW_DISTANCE) {
        fray_scenario_free(scenario);
        return error_at(error, wanted->listing.source->at,
                        "this arena is wider than the %d chunks that a client can be shown",
                        MAX_VIEW_DISTANCE - 1);
    }
    wanted->scenario = scenario;
    return true;
}

const packet_stream *ground_chunks(ground *shown, int compression_threshold)
{
    if (shown->chunks.bytes.failed)
        bytes_free(&shown->chunks.bytes);
    if (shown->chunks.bytes.length == 0) {
        shown->chunks = (packet_stream){.compression_threshold = compression_threshold};
        send_terrain(&shown->chunks, &shown->stage);
    }
    return &shown->chunks;
}

box ground_bounds(const ground *shown)
{
    const wire_terrain *stage = &shown->stage;
    return (box){{stage->min.x, CHUNK_MIN_Y, stage->min.z},
                 {stage->max.x, stage->max.y, stage->max.z}};
}

/* ---- Listing ---- */

static bool take_usual(grounds *g, const node *source, fray_error *error)
{
    if (node_is_absent(source))
        return true;
    g->usual = source->kind == NODE_SCALAR ? grounds_find(g, source->text) : NULL;
    if (!g->usual) {
        g->usual = &g->arenas[g->count++];
        *g->usual = (ground){.listing = {.name = "default", .source = source}};
    }
    return ground_build(g, g->usual, error);
}

bool grounds_load(grounds *g, grounds_plan plan, fray_error *error)
{
    g->advanced = plan.advanced;
    g->switches = plan.switches;
    if (!arena_catalogue_load(&g->catalogue, g->content, plan.folder, error))
        return false;
    reader r = {.memory = &g->memory, .error = error};
    g->arenas = reader_take(&r, g->catalogue.arenas.count + 1, sizeof *g->arenas);
    if (!g->arenas)
        return false;
    for (; g->count < g->catalogue.arenas.count; g->count++)
        g->arenas[g->count] = (ground){.listing = g->catalogue.arenas.items[g->count]};
    g->lobby.listing = (arena_listing){.name = LOBBY_NAME, .source = g->catalogue.lobby};
    return ground_build(g, &g->lobby, error) && take_usual(g, plan.usual, error);
}

const pvp_content *grounds_content(const grounds *g)
{
    return &pvp_setup_of(g->lobby.scenario)->content;
}

ground *grounds_find(const grounds *g, const char *name)
{
    for (size_t i = 0; i < g->count; i++)
        if (names_match(g->arenas[i].listing.name, name))
            return &g->arenas[i];
    return NULL;
}

bool ground_allows(const grounds *g, const ground *arena_ground, int mode)
{
    return arena_ground && arena_listing_allows(&arena_ground->listing,
                                                &grounds_content(g)->bots.modes.items[mode]);
}

ground *grounds_choose(const grounds *g, const round_settings *settings)
{
    ground *named = grounds_find(g, settings->arena);
    if (ground_allows(g, named, settings->mode))
        return named;
    if (ground_allows(g, g->usual, settings->mode))
        return g->usual;
    const bot_mode *mode = &grounds_content(g)->bots.modes.items[settings->mode];
    const arena_listing *best = arena_catalogue_choice(&g->catalogue, mode);
    return best ? grounds_find(g, best->name) : NULL;
}
