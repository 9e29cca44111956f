/* Usage: realm_report
 *
 * Plays the default realm with the `normal` controller, and prints the tables of docs/realm.md: how
 * long a new player takes to level, and how large a group the boss needs. */
#include "mmo/champion.h"
#include "mmo/profile.h"
#include "mmo/realm/realm.h"

#include <stdio.h>

enum {
    TICKS_A_MINUTE = 1200,
    CAREERS = 3,
    TOP_LEVEL = 30,
    LEVELS_A_ROW = 5,
    RAIDS = 20,
    LARGEST_GROUP = 5
};
enum { LONGEST_CAREER_TICKS = 600 * TICKS_A_MINUTE, LONGEST_RAID_TICKS = 10 * TICKS_A_MINUTE };
enum { RESTLESS_TICKS = 400, MEAL_SLOT = 8 };

/* The controller only fights. This also loots, dresses, eats and travels. */
typedef struct adventurer {
    realm *realm;
    const world *world;
    const fighter *self;
    champion mind;
    random_stream random;
    int64_t xp;
    int restless_tick; /* at which it looks for better hunting, unless it gains XP first */
    int deaths;
} adventurer;

/* What a career has made of a player. */
typedef struct veteran {
    mmo_progress progress;
    item_stack slots[SLOT_COUNT];
} veteran;

static realm *open_realm(const fray_content *content, uint64_t seed)
{
    fray_error error;
    char text[32];
    snprintf(text, sizeof text, "land: {seed: %d}", (int)seed);
    const char *texts[REALM_FILES] = {[REALM_LAND_FILE] = text};
    realm_settings *settings = realm_settings_parse(content, texts, &error);
    realm *r = settings ? realm_create(settings, seed, &error) : NULL;
    if (!r) {
        fprintf(stderr, "%s:%d: %s\n", error.file, error.line, error.message);
        exit(1); // NOLINT(concurrency-mt-unsafe)
    }
    return r;
}

/* `past` is NULL for a new player. */
static adventurer set_out(realm *r, const veteran *past, uint64_t seed)
{
    const mmo_content *content = &r->content;
    int seat = realm_join(r, &(realm_guest){"player", DRIVEN_BY_KEYS, MMO_USUAL_PERMISSIONS,
                                            past ? &past->progress : NULL,
                                            .slots = past ? past->slots : NULL});
    const mmo_player_style *style = &content->players.items[TABLE_FIND(content->players, "normal")];
    return (adventurer){r, &r->world, realm_fighter(r, seat),
                        champion_wake(style, random_stream_of(seed, 2 * (uint64_t)seat)),
                        .random = random_stream_of(seed, 2 * (uint64_t)seat + 1)};
}

static void give_order(const adventurer *a, command order)
{
    realm_submit(a->realm, seat_of(a->self), &order);
}

static int level_of(const adventurer *a)
{
    return mmo_seat_of(a->world, a->self)->level;
}

/* ---- A career ---- */

/* To somewhere in the hardest biome whose mobs are at most two levels above it. It takes no time.
 */
static void travel(adventurer *a)
{
    const realm_plan *plan = a->realm->plan;
    size_t biome = plan->land.biomes.count - 1;
    while (biome > 0 && plan->spawns.of_biome[biome]->levels.max > level_of(a) + 2)
        biome--;
    int radius = plan->land.radius;
    for (;;) {
        int x = random_below(&a->random, 2 * radius) - radius;
        int z = random_below(&a->random, 2 * radius) - radius;
        const plot *p = plot_at(&a->realm->land, x, z);
        if (p->biome == biome && p->use == PLOT_ROAD) {
            realm_move(a->realm, seat_of(a->self), realm_ground_at(a->realm, x, z));
            a->restless_tick = world_now(a->world) + RESTLESS_TICKS;
            return;
        }
    }
}

/* Wears and wields the best that it has, and throws away the rest but for food. */
static void sort_out_pack(const adventurer *a)
{
    const realtime_content *content = a->world->content;
    for (int slot = 1; slot < CARRY_SLOTS; slot++) {
        const item_type *found = type_of(content, &a->self->slots[slot]);
        int to = found->kind == ITEM_FOOD     ? MEAL_SLOT
                 : mmo_is_melee_weapon(found) ? 0
                                              : armor_slot_of(found);
        const item_type *had = type_of(content, &a->self->slots[to < 0 ? slot : to]);
        bool is_better =
            to == MEAL_SLOT ? had->kind != ITEM_FOOD
            : to == 0 ? found->damage * found->attack_speed > had->damage * had->attack_speed ||
                            !mmo_is_melee_weapon(had)
                      : found->armor > had->armor;
        if (is_better) {
            give_order(a, (command){COMMAND_MOVE_ITEM, .slots = {.from = slot, .to = to}});
            return;
        }
        if (found->kind != ITEM_FOOD)
            realm_toss(a->realm, seat_of(a->self), slot, UINT8_MAX);
    }
}

static bool is_hunted(const adventurer *a)
{
    int seats[64];
    int count = realm_fighters_near(a->realm, a->self->body.position, 16, seats, 64);
    realm_mob mob;
    for (int i = 0; i < count; i++)
        if (realm_mob_in(a->realm, seats[i], &mob) && mob.angry &&
            is_alive(realm_fighter(a->realm, seats[i])))
            return true;
    return false;
}

static bool fetch_loot(const adventurer *a)
{
    int count = 0;
    const realm_drop *drops = realm_drops(a->realm, &count);
    for (int i = 0; i < count; i++) {
        vec3 line = vec3_sub(drops[i].at, a->self->body.position);
        if (world_find(a->world, drops[i].owner) == a->self && flat_length(line) < 10 &&
            fabs(line.y) < 3) {
            give_order(a, (command){COMMAND_STEER,
                                    KEY_FORWARD | (a->self->body.against_wall ? KEY_JUMP : 0),
                                    .look = {(float)yaw_of(line), 0}});
            return true;
        }
    }
    return false;
}

static void live_a_tick(adventurer *a)
{
    const fighter *self = a->self;
    int64_t xp = mmo_seat_of(a->world, self)->who.progress.xp;
    if (!is_alive(self)) {
        a->deaths++;
        realm_respawn(a->realm, seat_of(self));
        a->restless_tick = world_now(a->world) + ROUND_TICKS + 1;
    } else if (xp > a->xp) {
        a->xp = xp;
        a->restless_tick = world_now(a->world) + RESTLESS_TICKS;
    } else if (world_now(a->world) >= a->restless_tick) {
        travel(a);
    }
    sort_out_pack(a);
    bool is_safe = !is_hunted(a);
    bool is_hurt = self->health < 0.8F * self->max_health;
    bool eats =
        is_safe && self->hunger.food < (is_hurt ? 18 : 10) && self->slots[MEAL_SLOT].count > 0;
    if (self->selected_slot != (eats ? MEAL_SLOT : 0))
        give_order(a, (command){COMMAND_SELECT, .slots.to = eats ? MEAL_SLOT : 0});
    if (eats || (is_safe && is_hurt && self->hunger.food >= 18))
        give_order(a, (command){COMMAND_STEER, eats ? KEY_USE : 0, .look = {0, -90}});
    else if (!is_safe || !fetch_loot(a))
        champion_decide(&a->mind, a->world, self);
}

static void report_careers(const fray_content *content, veteran *veterans)
{
    double minutes[TOP_LEVEL + 1] = {0};
    double deaths[TOP_LEVEL + 1] = {0};
    int reached[TOP_LEVEL + 1] = {0};
    for (uint64_t seed = 1; seed <= CAREERS; seed++) {
        realm *r = open_realm(content, seed);
        adventurer a = set_out(r, NULL, seed);
        for (int level = 2; level <= TOP_LEVEL && realm_now(r) < LONGEST_CAREER_TICKS;) {
            live_a_tick(&a);
            realm_step(r);
            if (level_of(&a) < level)
                continue;
            minutes[level] += (double)realm_now(r) / TICKS_A_MINUTE;
            deaths[level] += a.deaths;
            reached[level++]++;
        }
        veterans[seed - 1].progress = mmo_seat_of(a.world, a.self)->who.progress;
        memcpy(veterans[seed - 1].slots, a.self->slots, sizeof a.self->slots);
        realm_free(r);
    }
    printf(
        "| Level | Players of %d who reached it | Minutes | Deaths so far |\n|---|---|---|---|\n",
        CAREERS);
    for (int level = 2; level <= TOP_LEVEL; level += LEVELS_A_ROW - level % LEVELS_A_ROW)
        printf("| %d | %d | %.0f | %.1f |\n", level, reached[level],
               minutes[level] / reached[level], deaths[level] / reached[level]);
}

/* ---- The boss ---- */

/* Returns the ticks that it took, or 0 if the group was beaten. Nobody heals, or comes back. */
static int raid(realm *r, const veteran *veterans, int size, uint64_t seed)
{
    adventurer group[LARGEST_GROUP];
    realm_step(r);
    cell middle = cell_at(realm_boss_status(r).arena);
    for (int i = 0; i < size; i++) {
        group[i] = set_out(r, &veterans[(seed + (uint64_t)i) % CAREERS], seed);
        realm_move(r, seat_of(group[i].self),
                   realm_ground_at(r, middle.x + i - size / 2, middle.z + 12));
    }
    for (int alive = size; alive > 0 && realm_now(r) < LONGEST_RAID_TICKS;) {
        alive = 0;
        for (int i = 0; i < size; i++) {
            if (is_alive(group[i].self))
                champion_decide(&group[i].mind, group[i].world, group[i].self);
            alive += is_alive(group[i].self);
        }
        realm_step(r);
        if (realm_boss_status(r).seat == FRAY_NOBODY)
            return realm_now(r);
    }
    return 0;
}

static void report_raids(const fray_content *content, const veteran *veterans)
{
    printf("\n| Players | Wins of %d | Seconds to win |\n|---|---|---|\n", RAIDS);
    for (int size = 1; size <= LARGEST_GROUP; size++) {
        int wins = 0;
        double seconds = 0;
        for (uint64_t seed = 1; seed <= RAIDS; seed++) {
            realm *r = open_realm(content, seed);
            int ticks = raid(r, veterans, size, seed);
            wins += ticks > 0;
            seconds += ticks / 20.0;
            realm_free(r);
        }
        printf(wins > 0 ? "| %d | %d | %.0f |\n" : "| %d | %d | |\n", size, wins,
               seconds / greater(wins, 1));
    }
}

int main(void)
{
    fray_content *content = fray_content_load(NULL, NULL);
    if (!content)
        return 1;
    veteran veterans[CAREERS];
    report_careers(content, veterans);
    report_raids(content, veterans);
    fray_content_free(content);
}
