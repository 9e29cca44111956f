/* Usage: realm_bench [SEED [TICKS]]
 *
 * Times realm_step on the default island, in CPU time, and prints the figures as JSON. Ten
 * districts each have 10 players, who fight with the `normal` controller, and 200 hostile mobs of
 * every kind round them. Whoever dies is replaced. All ten are run in one realm, and then each in a
 * realm of its own, so the two sizes have the same density and the same ground. */
#include "mmo/champion.h"
#include "mmo/progress.h"
#include "mmo/realm/host.h"
#include "timing.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    DISTRICTS = 10,
    PLAYERS_EACH = 10,
    MOBS_A_PLAYER = 20,
    WARM_UP_TICKS = 100,
    MOST_TICKS = 10000
};
enum {
    COUNT_EVERY_TICKS = 20,
    PLAYERS = DISTRICTS * PLAYERS_EACH,
    PLAYER_LEVEL = 30,
    MOB_LEVEL = 10,
    SCATTER_BLOCKS = 12
};

static const char *const kinds[] = {"zombie", "skeleton",    "spider",          "drowned",
                                    "husk",   "slime",       "witch",           "vindicator",
                                    "stray",  "cave_spider", "wither_skeleton", "breeze"};

typedef struct party {
    int seat;
    champion mind;
    vec3 post;
    fighter_id mobs[MOBS_A_PLAYER];
} party;

typedef struct figures {
    double mean_ms, p99_ms, mobs, fighting;
} figures;

static void fail(const fray_error *error)
{
    fprintf(stderr, "%s:%d: %s\n", error->file, error->line, error->message);
    exit(1); // NOLINT(concurrency-mt-unsafe)
}

/* The districts are 5 by 2, and a district's posts 2 by 5, over five biomes. */
static party join(realm *r, int number, random_stream *random)
{
    int district = number / PLAYERS_EACH;
    int x = -126 + district % 5 * 56 + number % 2 * 28;
    int z = -85 + district / 5 * 90 + number % PLAYERS_EACH / 2 * 18;
    const mmo_content *content = (const mmo_content *)realm_world(r)->content;
    mmo_progress progress = {
        .xp = mmo_xp_at_level(&mmo_settings_of(realm_world(r))->xp.curve, PLAYER_LEVEL)};
    party p = {.post = realm_ground_at(r, x, z)};
    p.seat = realm_join(r, &(realm_guest){"player", DRIVEN_BY_KEYS, MMO_USUAL_PERMISSIONS,
                                          &progress, .at = &p.post});
    p.mind = champion_wake(&content->players.items[TABLE_FIND(content->players, "normal")],
                           (random_stream){random_bits(random)});
    return p;
}

static void keep_up(realm *r, party *p, random_stream *random)
{
    if (!is_alive(realm_fighter(r, p->seat))) {
        realm_respawn(r, p->seat);
        realm_move(r, p->seat, p->post);
    }
    cell near = cell_at(realm_fighter(r, p->seat)->body.position);
    for (int i = 0; i < MOBS_A_PLAYER; i++) {
        const fighter *mob = world_find(realm_world(r), p->mobs[i]);
        for (int tries = 0; (!mob || !is_alive(mob)) && tries < 20; tries++) {
            int x = near.x - SCATTER_BLOCKS + random_below(random, 2 * SCATTER_BLOCKS);
            int z = near.z - SCATTER_BLOCKS + random_below(random, 2 * SCATTER_BLOCKS);
            const char *kind = kinds[random_below(random, sizeof kinds / sizeof *kinds)];
            mob = realm_fighter(r, realm_summon(r, kind, MOB_LEVEL, realm_ground_at(r, x, z)));
        }
        p->mobs[i] = mob ? mob->id : (fighter_id){0};
    }
    champion_decide(&p->mind, realm_world(r), realm_fighter(r, p->seat));
}

static void count_mobs(const realm *r, figures *sum)
{
    realm_mob mob;
    for (int seat = 0; seat < realm_world(r)->state->seats_used; seat++) {
        if (realm_mob_in(r, seat, &mob) && is_alive(realm_fighter(r, seat))) {
            sum->mobs++;
            sum->fighting += mob.angry;
        }
    }
}

static figures run(const fray_content *content, uint64_t seed, int ticks, int first, int count)
{
    char island[40];
    snprintf(island, sizeof island, "land: {seed: %llu}", (unsigned long long)seed);
    const char *texts[REALM_FILES] = {
        [REALM_LAND_FILE] = island, [REALM_SPAWNS_FILE] = "{rules: [], boss: {kind: none}}"};
    fray_error error;
    realm_settings *settings = realm_settings_parse(content, texts, &error);
    realm *r = settings ? realm_create(settings, seed, &error) : NULL;
    if (!r)
        fail(&error);
    random_stream random = random_stream_of(seed, (uint64_t)first);
    party parties[PLAYERS];
    for (int i = 0; i < count; i++)
        parties[i] = join(r, first + i, &random);
    double times[MOST_TICKS];
    figures sum = {0};
    for (int tick = -WARM_UP_TICKS; tick < ticks; tick++) {
        for (int i = 0; i < count; i++)
            keep_up(r, &parties[i], &random);
        double start = cpu_ms();
        realm_step(r);
        if (tick < 0)
            continue;
        sum.mean_ms += times[tick] = cpu_ms() - start;
        if (tick % COUNT_EVERY_TICKS == 0)
            count_mobs(r, &sum);
    }
    realm_free(r);
    qsort(times, (size_t)ticks, sizeof *times, by_size);
    int counts = (ticks + COUNT_EVERY_TICKS - 1) / COUNT_EVERY_TICKS;
    return (figures){sum.mean_ms / ticks, times[ticks * 99 / 100], sum.mobs / counts,
                     sum.fighting / counts};
}

int main(int argc, char **argv)
{
    uint64_t seed = argc > 1 ? strtoull(argv[1], NULL, 10) : 1;
    int ticks = (int)clamp(argc > 2 ? (double)strtol(argv[2], NULL, 10) : 600, 1, MOST_TICKS);
    fray_error error;
    fray_content *content = fray_content_load(NULL, &error);
    if (!content)
        fail(&error);
    figures large = run(content, seed, ticks, 0, PLAYERS);
    figures small = {0};
    for (int district = 0; district < DISTRICTS; district++) {
        figures one = run(content, seed, ticks, district * PLAYERS_EACH, PLAYERS_EACH);
        small.mean_ms += one.mean_ms / DISTRICTS;
        small.fighting += one.fighting / DISTRICTS;
    }
    printf("{\"mobs\": %.0f, \"fighting\": %.0f, \"ms\": %.4f, \"p99_ms\": %.4f, "
           "\"small_fighting\": %.1f, \"small_ms\": %.4f}\n",
           large.mobs, large.fighting, large.mean_ms, large.p99_ms, small.fighting, small.mean_ms);
    fray_content_free(content);
}
