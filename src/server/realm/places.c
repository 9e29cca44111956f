#include "server/realm/places.h"

#include <stdio.h>

#include "server/realm/words.h"

/* In a new place, before it is announced: borders are ragged. */
enum { SETTLING_TICKS = 15 };

static place_danger danger_of(realm_place here)
{
    return (place_danger){here.level_min, here.level_max, here.rules};
}

/* The rule that most changes a fight there, or else the levels of its mobs. */
static wire_text describe_mobs(const realm_game *game, place_danger danger)
{
    const char *rule = danger.rules & MMO_SAFE_ZONE               ? "SAFE_ZONE"
                       : danger.rules & MMO_DISABLE_CUSTOM_COMBAT ? "DISABLE_CUSTOM_COMBAT"
                       : danger.rules & MMO_NO_PVE                ? "NO_PVE"
                                                                  : NULL;
    if (rule)
        return realm_name(game, "realm.world-rules", rule);
    return realm_text(
        game, danger.level_max > 0 ? "realm.place.levels" : "realm.place.empty",
        BLANKS(blank_int("least", danger.level_min), blank_int("most", danger.level_max)));
}

wire_text places_describe(const realm_game *game, place_danger danger)
{
    wire_text mobs = describe_mobs(game, danger);
    if (danger.rules & (MMO_SAFE_ZONE | MMO_NO_PVP))
        return mobs;
    return realm_text(game, "realm.place.pvp", BLANKS(blank_styled("detail", &mobs)));
}

static bool is_announced(const whereabouts *where, realm_place here)
{
    place_danger danger = danger_of(here);
    return strncmp(here.title, where->title, sizeof where->title - 1) == 0 &&
           memcmp(&danger, &where->danger, sizeof danger) == 0;
}

void places_tick(visitor *v)
{
    whereabouts *where = &v->hud.where;
    realm_place here = realm_place_at(v->game->realm, visitor_fighter(v)->body.position);
    where->ticks_elsewhere = is_announced(where, here) ? 0 : where->ticks_elsewhere + 1;
    int patience_ticks = where->has_leapt ? 1 : SETTLING_TICKS;
    where->has_leapt = false;
    if (where->ticks_elsewhere < patience_ticks)
        return;
    *where = (whereabouts){.danger = danger_of(here), .changes = where->changes + 1};
    snprintf(where->title, sizeof where->title, "%s", here.title);
    wire_text detail = places_describe(v->game, where->danger);
    wire_text notice =
        realm_text(v->game, "realm.place.notice",
                   BLANKS(blank_words("place", here.title), blank_styled("detail", &detail)));
    /* There is one title at a time, and this is the least of them. */
    if (notice.length > 0 && v->game->scene.ticks >= v->hud.title_end_tick)
        send_title(v->out, (wire_title){NULL, &notice, 10, 40, 15});
}

static const char *direction_of(vec3 way)
{
    static const char *const names[3][3] = {{"north-west", "north", "north-east"},
                                            {"west", "here", "east"},
                                            {"south-west", "south", "south-east"}};
    const double sine_of_half_a_point = 0.3827;
    double least = flat_length(way) * sine_of_half_a_point;
    return names[1 + (way.z > least) - (way.z < -least)][1 + (way.x > least) - (way.x < -least)];
}

void places_list(const visitor *v, bool offers_travel)
{
    realm_boss boss = realm_boss_status(v->game->realm);
    vec3 at;
    for (size_t i = 0; realm_landmark_at(v->game->realm, i, &at); i++) {
        realm_place there = realm_place_at(v->game->realm, at);
        vec3 way = vec3_sub(at, visitor_fighter(v)->body.position);
        wire_text detail =
            vec3_distance(at, boss.arena) < boss.arena_blocks
                ? realm_text(v->game, "realm.place.boss", BLANKS(blank_words("boss", boss.title)))
                : places_describe(v->game, danger_of(there));
        wire_text direction = realm_name(v->game, "realm.directions", direction_of(way));
        wire_text line =
            realm_text(v->game, "realm.place.listed",
                       BLANKS(blank_words("place", there.title), blank_styled("detail", &detail),
                              blank_int("blocks", llround(flat_length(way))),
                              blank_words("direction", direction.words)));
        if (offers_travel)
            text_make_clickable(
                &line,
                blank_format(NULL, "/realm goto %d %d", cell_at(at).x, cell_at(at).z).formatted);
        chat_show(v->client, &line);
    }
}
