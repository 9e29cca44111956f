/* Changes each key of realm.yml, mobs.yml and spawns.yml in turn, and looks for a difference that
 * a player could see. A key of the default files that is not tried here fails. */
#include "content/content.h"
#include "core/text.h"
#include "mmo/champion.h"
#include "mmo/realm/land_plan.h"
#include "realm/outing.h"

#include <stdio.h>

/* In each text, {{a|b}} marks a value, and another to try in its place. */
enum { LAND_TEXT, REALM_TEXT, MOBS_TEXT, SPAWNS_TEXT, TEXTS };

static const char *const varied_land[TEXTS] = {
    "seed: {{1|2}}, radius: {{48|47}}, sea-level: {{6|7}}, start: [{{0|1}}, 20], bridge: "
    "{{stone|glass}},"
    "roads: [[[-40, {{0|9}}], [40, 0]]],"
    "sea: {name: {{Sea|Deep}}, biome: {{ocean|river}}, height: {{3|2}}, hills: 0},"
    "biomes: [{name: {{Field|Lea}}, biome: {{plains|forest}}, at: [[{{-9|-30}}, 0]], height: "
    "{{10|11}},"
    " hills: {{2|3}}, peaks: {{3|6}}, terraces: {{0|4}}, surface: {{dirt|sand}}, soil: "
    "{{dirt|clay}},"
    " rock: {{stone|tuff}}, shore: {{sand|gravel}}, road: {{gravel|stone}}, cap: "
    "{{snow_block|ice}},"
    " cap-above: {{13|11}}, pools: {{lava|ice}}, pool-share: {{0.3|0.6}}, plants: {fern: "
    "{{0.1|0.2}} },"
    " afloat: {lily_pad: {{0.1|0.2}} }, growth: {own: {{0.004|0.02}} }},"
    " {name: Fen, biome: swamp, at: [[30, 0]], height: 4, surface: mud}],"
    "landmarks: [{name: {{Ring|Hoop}}, structure: {{own|oak}}, at: [{{-9|-8}}, 9], blocks: {{2|6}} "
    "}],"
    "structures: {own: {stretch: {{0|5}}, parts: [{block: {{stone|tuff}}, at: [{{1|2}}, 0, 0],"
    " to: [4, {{3|2}}, 3], shape: {{box|ball}}, wall: {{0|1}}, around: {{1|2}}, chance: {{1|0.5}} "
    "}]}}",
};

static const char *const varied_life[TEXTS] = {
    [REALM_TEXT] =
        "name: {{realm|rich}}, drop-ticks: {{200|20}}, claim-ticks: {{300|0}},"
        "camp: {blocks: {{9|0}}, heal-share: {{0.1|0.2}}, mends: {{true|false}},"
        " resupplies: {{true|false}}, kit: {hand: {{iron_sword|iron_axe}}, offhand: {{shield|air}},"
        " armor: [{{iron_boots|iron_helmet}}], inventory: [{{bread|arrow}}]}}",
    [MOBS_TEXT] =
        "imp: {title: {{Imp|Elf}}, entity: {{zombie|husk}}, temper: {{hostile|neutral}}, width: "
        "{{0.6|1.2}},"
        " height: {{1.9|1.5}}, scale: {{1|1.2}}, pace: {{0.6|0.9}}, knockback-resistance: "
        "{{0|0.5}},"
        " vanilla-damage: {{3|6}}, baby-chance: {{0.5|0}}, baby-pace: {{1|1.4}}, sight: {{16|5}},"
        " reach: {{0.9|2}}, attack-ticks: {{20|45}}, pounces: {{false|true}}, effects: {speed: "
        "{{1|2}} },"
        " drops: [{item: {{arrow|bread}}, count: {{1|9}}, chance: {{1|0}} }]}\n"
        "skeleton: {hand: {{bow|air}}, aim-error: {{1|30}} }\n"
        "hollow_king: {boss: {wind-up-ticks: {{10|20}}, slam-blocks: {{16|1}}, slam-force: {{1|2}},"
        " slam-push: {{0.2|0.5}}, volley-arrows: {{2|3}}, volley-force: {{0.4|0.8}}, minion: "
        "{{husk|stray}},"
        " minion-count: {{2|1}}, most-minions: {{3|2}}, minion-levels-below: {{1|2}},"
        " phases: [{title: {{One|Two}}, cry: {{Ho|Ha}}, rest-ticks: {{25|30}}, effects: {speed: "
        "{{1|3}} },"
        " moves: [summon, volley, {{slam|leap}}]}, {title: Last, below: {{0.01|0.999}} }]}}",
    [SPAWNS_TEXT] = "wake-blocks: {{16|40}}, sleep-ticks: {{0|200}}, respawn-ticks: {{20|900}}, "
                    "clear-blocks: {{1|12}},"
                    "leash-blocks: {{28|8}},"
                    "rules: [{in: {{Field|yard}}, levels: {{1|3}}, density: {{1.5|3}}, mobs: {imp: "
                    "{{3|0.3}}, skeleton: 1}}],"
                    "boss: {kind: {{hollow_king|none}}, at: Ring, level: {{5|6}}, blocks: "
                    "{{20|4}}, return-ticks: {{20|900}} }",
};

/* Copies a text with its first values, but for the mark that brings `countdown` to 0. */
static const char *choose(const char *text, int *countdown, char *out, const char **chosen)
{
    if (!text)
        return NULL;
    char *end = out;
    for (const char *mark; (mark = strstr(text, "{{")); text = strstr(mark, "}}") + 2) {
        const char *bar = strchr(mark, '|');
        bool varies = --*countdown == 0;
        const char *value = varies ? bar + 1 : mark + 2;
        end += sprintf(end, "%.*s%.*s", (int)(mark - text), text,
                       (int)((varies ? strstr(bar, "}}") : bar) - value), value);
        *chosen = varies ? mark : *chosen;
    }
    memcpy(end, text, strlen(text) + 1);
    return out;
}

static uint64_t fold(uint64_t digest, double figure)
{
    return hash_word(digest, (uint64_t)llround(figure * 1000));
}

static uint64_t look_over_the_land(outing *o)
{
    uint64_t digest = fold(0, realm_camp(o->realm).x);
    for (int z = -48; z < 48; z++) {
        for (int x = -48; x < 48; x++) {
            realm_place here = realm_place_at(o->realm, (vec3){x, 0, z});
            digest =
                x % 4 ? digest : hash_word(digest, name_hash(here.title) + name_hash(here.biome));
            for (int y = 0; y < 20; y++)
                digest = digest * 31 + terrain_at(realm_world(o->realm)->terrain, x, y, z)->state;
        }
    }
    return digest;
}

static uint64_t look_over_everyone(const outing *o, uint64_t digest)
{
    const world *w = realm_world(o->realm);
    for (const fighter *f = w->state->fighters; f < w->state->fighters + w->state->seats_used;
         f++) {
        if (!f->present)
            continue;
        digest = fold(fold(fold(digest, f->body.position.x), f->health), f->absorption);
        digest = hash_word(digest, name_hash(f->name));
        for (int slot = 0; !is_creature(f) && slot < SLOT_COUNT; slot++)
            digest = fold(digest, f->slots[slot].item + 1e3 * f->slots[slot].count +
                                      1e6 * f->slots[slot].wear);
        digest = fold(digest, (double)xp_of(o, f));
    }
    digest = fold(digest, w->around->last_entity_id);
    digest = hash_word(digest, name_hash(realm_boss_status(o->realm).phase_title));
    return fold(hash_word(digest, name_hash(o->last_cry ? o->last_cry : "")), drops_lying(o));
}

/* One rests in the camp, one stands in the yard, one covets the loot, and one fights the boss.
 */
static uint64_t live_a_while(outing *o)
{
    fighter *camper = player_at(o, 0.5, 40.5);
    const fighter *yardsman = hero_at(o, -30.5, -30.5);
    fighter *fighter_of_bosses = hero_at(o, 0.5, 7.5);
    camper->health = 3;
    camper->slots[1] = (item_stack){0};
    camper->slots[0].wear = 9;
    mob_at(o, "imp", -28.5, -30.5);
    const fighter *thief = hero_at(o, 30.5, -30.5);
    outing_slay(o, fighter_of_bosses, mob_at(o, "imp", 30.5, -30.5));
    outing_slay(o, fighter_of_bosses, mob_at(o, "imp", 20.5, -30.5));
    outing_move(o, fighter_of_bosses, 0.5, 7.5);
    champion mind = champion_wake(&(mmo_player_style){0}, (random_stream){1});
    uint64_t digest = 0;
    for (int tick = 0; tick < 400; tick++) {
        fighter *boss = first_mob(o, "hollow_king");
        if (tick == 40 && boss)
            boss->health *= 0.9F;
        if (tick == 280 && boss)
            outing_slay(o, fighter_of_bosses, boss);
        if (tick == 200) {
            realm_leave(o->realm, seat_of(yardsman));
            realm_leave(o->realm, seat_of(thief));
        }
        champion_decide(&mind, realm_world(o->realm), fighter_of_bosses);
        outing_run(o, 1);
        digest = tick % 10 ? digest : look_over_everyone(o, digest);
    }
    return digest;
}

static void try_each_mark(const char *const varied[TEXTS], uint64_t (*observe)(outing *))
{
    uint64_t usual = 0;
    for (int number = 0;; number++) {
        char texts[TEXTS][2048];
        const char *chosen = NULL;
        int countdown = number;
        field_plan plan = {
            .combat = "xp: {multipliers: {world: {rich: 3}}}",
            .areas =
                "yard: {at: [-48, 0, -48], to: [-17, 99, -17], rules: [DISABLE_CUSTOM_COMBAT]}"};
        const char **own[TEXTS] = {&plan.land, &plan.realm, &plan.mobs, &plan.spawns};
        for (int i = 0; i < TEXTS; i++)
            *own[i] = choose(varied[i], &countdown, texts[i], &chosen);
        if (number > 0 && !chosen)
            return;
        outing *o = outing_of(field_settings(plan, NULL), 1);
        uint64_t seen = observe(o);
        realm_free(o->realm);
        o->realm = NULL;
        cr_expect(number == 0 || seen != usual, "nothing changes with %.30s", chosen);
        usual = number == 0 ? seen : usual;
    }
}

Test(realm_keys, of_the_land_each_change_it)
{
    try_each_mark(varied_land, look_over_the_land);
}

Test(realm_keys, of_the_camp_mobs_boss_and_spawns_each_change_what_happens)
{
    try_each_mark(varied_life, live_a_while);
}

static bool is_tried(const char *key)
{
    char written[64];
    snprintf(written, sizeof written, "%s: ", key);
    for (int i = 0; i < TEXTS; i++)
        if ((varied_land[i] && strstr(varied_land[i], written)) ||
            (varied_life[i] && strstr(varied_life[i], written)))
            return true;
    return false;
}

/* The keys of these are names, and not settings. */
static bool is_table(const char *key)
{
    return strstr(" mobs structures plants afloat growth effects enchantments ",
                  formatted(" %s ", key));
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as the default files
static void check_keys_under(const char *key, const node *value)
{
    for (size_t i = 0; i < value->count; i++) {
        const char *inner = value->kind == NODE_MAP ? value->keys[i]->text : "-";
        bool is_of_an_item = node_get(value, "item") != NULL;
        cr_expect(value->kind != NODE_MAP || is_table(key) || is_of_an_item || is_tried(inner),
                  "%s", inner);
        check_keys_under(inner, value->values[i]);
    }
}

Test(realm_keys, in_the_default_files_are_all_among_those_tried)
{
    const node *mmo = node_get(outing_content()->tree, "mmo");
    check_keys_under("land", node_get(node_get(mmo, "realm"), "land"));
    check_keys_under("camp", node_get(node_get(mmo, "realm"), "camp"));
    check_keys_under("mobs", node_get(mmo, "mobs"));
    check_keys_under("spawns", node_get(mmo, "spawns"));
}
