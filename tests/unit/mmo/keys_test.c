/* Changes each key of the default combat.yml in turn, and looks for a scene that then plays out
 * differently. A key that no scene can show fails, and so does one that the file leaves out. */
#include "content/content.h"
#include "content/document.h"
#include "core/text.h"
#include "mmo/realm/host.h"
#include "mmo/trial.h"
#include "mmo/words.h"

#include <stdio.h>

enum { SEEDS = 6, MOST_DEPTH = 8 };

/* The subject, in seat 1, takes the entity that a key names. It hits back whenever it can. */
#define HUNT(hero)                                                                                 \
    "rules: mmo\nscript: [wait 400]\nfighters:\n"                                                  \
    "- {name: hero, bot: expert, at: [15.5, 0, 11], absorption: 500, level: 3, " hero "}\n"        \
    "- {name: subject, kind: mannequin, at: [15.5, 0, 17], level: 4, absorption: 40}"
#define DUEL(hero, rival)                                                                          \
    "rules: mmo\nscript: [wait 400]\nfighters:\n"                                                  \
    "- {name: hero, bot: expert, absorption: 200, level: 3, " hero "}\n"                           \
    "- {name: rival, bot: expert, absorption: 200, " rival "}"
#define SCRIPTED(hero, other, lines)                                                               \
    "rules: mmo\nfighters:\n- {name: hero, at: [0.5, 0, 0.5], " hero "}\n"                         \
    "- {name: other, at: [0.5, 0, 2.5], " other "}\nscript: [" lines "]"

static const char *const scenes[] = {
    HUNT("hand: iron_sword, skills: {strength: 9, defense: 9, exploration: 9},"
         " armor: [diamond_chestplate]"),
    "rules: mmo\nscript: [hero attack subject]\nfighters:\n"
    "- {name: hero, at: [0.5, 0, 0.5], hand: mace}\n"
    "- {name: subject, kind: mannequin, at: [0.5, 0, 2.5], health: 1}",
    "biome: forest\n" SCRIPTED("hand: iron_sword", "kind: husk, level: 5", "hero attack other"),
    HUNT("hand: mace"),
    HUNT("hand: trident"),
    HUNT("hand: blaze_rod"),
    HUNT("hand: air"),
    HUNT("hand: iron_axe"),
    HUNT("hand: iron_sword, stats: {resist-physical: 0.1, resist-sharp: 0.2, resist-blunt: 0.3,"
         " resist-pierce: 0.4, resist-arcane: 0.5}"),
    DUEL("hand: iron_axe, offhand: shield, stats: {parry-chance: 0.5}",
         "hand: mace, offhand: shield, effects: {resistance: 1}"),
    DUEL("hand: trident, armor: [{item: diamond_chestplate, enchantments: {protection: 2}}]",
         "hand: blaze_rod, armor: [{item: iron_boots, enchantments: {projectile_protection: 4}}]"),
    DUEL("hand: iron_sword, skills: {exploration: 50}, stats: {crit-chance: 0.9}",
         "hand: iron_pickaxe, skills: {strength: 50}"),
    SCRIPTED("hand: iron_sword", "kind: mannequin",
             "hero swap, hero ability dash, wait 5, hero ability dash, wait 300, hero swap"),
    SCRIPTED("hand: iron_sword", "offhand: shield",
             "other hold use, hero hold jump, wait 8, hero attack other"),
    SCRIPTED("hand: iron_sword, permissions: []", "kind: allay, health: 1", "hero attack other"),
    SCRIPTED("hand: iron_sword", "kind: allay, baby: true, hand: iron_axe",
             "other attack hero, wait 1, hero attack other"),
    SCRIPTED("hand: iron_sword", "kind: allay, health: 1", "hero attack other"),
};

enum { SCENE_COUNT = sizeof scenes / sizeof *scenes };

typedef struct probe {
    bout *scenes[SCENE_COUNT];
    const node *defaults;
    const node *path[MOST_DEPTH];
    int depth;
    int entity, biome; /* that the key names, or else the scene's own */
    int keys_tried;
} probe;

static uint64_t fold(uint64_t digest, double figure)
{
    return hash_word(digest, (uint64_t)llround(figure * 1000));
}

/* Only what a player would notice: no profile, and no state that is never read. */
static uint64_t fold_event(uint64_t digest, const fray_event *event)
{
    digest = fold(fold(fold(digest, event->type), event->tick), event->source);
    if (event->type == FRAY_EVENT_DAMAGE)
        return fold(fold(digest, event->damage.amount), event->damage.health);
    if (event->type == FRAY_EVENT_KNOCKBACK)
        return fold(fold(digest, event->velocity.y), flat_length(event->velocity));
    if (event->type == FRAY_EVENT_EFFECT)
        return fold(digest, event->effect.level);
    if (event->type != FRAY_EVENT_MMO)
        return digest;
    digest = fold(fold(fold(digest, event->mmo.kind), event->mmo.amount), event->mmo.stacks);
    return hash_word(digest, name_hash(mmo_feedback_line(&event->mmo).text));
}

static uint64_t outcome(const probe *p, int scene, const mmo_settings *settings, uint64_t seed)
{
    fray_scenario scenario = *p->scenes[scene]->scenario;
    mmo_setup setup = *(const mmo_setup *)scenario.setup;
    mmo_role roles[] = {setup.roles[0], setup.roles[1]};
    bool has_subject = names_match(setup.cast.names[1], "subject");
    if (has_subject && p->entity >= 0)
        roles[1].who.entity = p->entity;
    roles[1].style = roles[1].style ? roles[1].style : roles[0].style;
    setup.biome = p->biome >= 0 ? p->biome : setup.biome;
    setup.settings = settings;
    setup.roles = roles;
    scenario.setup = &setup;
    fray_match *match = fray_match_create(&scenario, seed, NULL);
    uint64_t digest = 0;
    for (int tick = 0; fray_match_step(match); tick++) {
        for (size_t i = 0; fray_match_event(match, i); i++)
            digest = fold_event(digest, fray_match_event(match, i));
        if (has_subject && tick % 11 == 0)
            fray_match_command(match, 1, "attack hero", NULL);
    }
    fray_match_free(match);
    return digest;
}

/* NULL if the key cannot take that value. */
static const mmo_settings *with_value(const probe *p, region *memory, const char *text)
{
    const node *own = &(node){NODE_SCALAR, .text = text};
    for (int i = p->depth - 1; i >= 0; i--) {
        node *map = node_new_map(memory, (place){0}, 1);
        node_append(map, p->path[i], own);
        own = map;
    }
    return mmo_settings_read(&(reader){.memory = memory}, p->defaults, own);
}

/* Those over a hard cap come out as the cap. */
static const char *const other_values[] = {"1000000", "0",      "1",     "99",   "0.5",    "false",
                                           "true",    "ARCANE", "SHARP", "keep", "defense"};

enum { VALUE_COUNT = sizeof other_values / sizeof *other_values };

static bool makes_a_difference(const probe *p)
{
    region memory = {0};
    const mmo_settings *usual = ((const mmo_setup *)p->scenes[0]->scenario->setup)->settings;
    const mmo_settings *changed[VALUE_COUNT] = {0};
    bool differs = false;
    for (int run = 0; run < SEEDS * SCENE_COUNT && !differs; run++) {
        int scene = run % SCENE_COUNT;
        uint64_t before = outcome(p, scene, usual, (uint64_t)run);
        for (int i = 0; i < VALUE_COUNT && !differs; i++) {
            if (run == 0)
                changed[i] = with_value(p, &memory, other_values[i]);
            differs = changed[i] && outcome(p, scene, changed[i], (uint64_t)run) != before;
        }
    }
    region_free(&memory);
    return differs;
}

static void try_key(probe *p)
{
    char name[200] = "combat";
    p->entity = p->biome = -1;
    for (int i = 0; i < p->depth; i++) {
        const char *key = p->path[i]->text;
        snprintf(name + strlen(name), sizeof name - strlen(name), ".%s", key);
        bool is_a_name = key[0] >= 'A' && key[0] <= 'Z';
        p->entity = (int)greater(p->entity, is_a_name ? name_index(key, mmo_entity_names) : -1);
        p->biome = (int)greater(p->biome, name_index(key, mmo_biome_names));
    }
    cr_expect(makes_a_difference(p), "no scene shows what %s does", name);
    p->keys_tried++;
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as the file
static void try_keys_under(probe *p, const node *value)
{
    if (value->kind != NODE_MAP) {
        try_key(p);
        return;
    }
    for (size_t i = 0; i < value->count; i++) {
        p->path[p->depth++] = value->keys[i];
        try_keys_under(p, value->values[i]);
        p->depth--;
    }
}

Test(mmo_keys, changing_any_key_of_combat_yml_changes_how_some_scene_plays_out)
{
    probe p = {.defaults = node_get(builtin_content()->tree, "combat")};
    for (int i = 0; i < SCENE_COUNT; i++)
        p.scenes[i] = match_of("%s", scenes[i]);
    try_keys_under(&p, p.defaults);
    cr_assert_gt(p.keys_tried, 300);
}

Test(mmo_keys, a_key_that_is_given_its_own_value_again_changes_no_scene)
{
    probe p = {.defaults = node_get(builtin_content()->tree, "combat"), .entity = -1, .biome = -1};
    p.path[p.depth++] = p.defaults->keys[node_find(p.defaults, "min-damage")];
    region memory = {0};
    const mmo_settings *same = with_value(&p, &memory, node_get(p.defaults, "min-damage")->text);
    for (int i = 0; i < SCENE_COUNT; i++) {
        p.scenes[i] = match_of("%s", scenes[i]);
        const mmo_setup *setup = p.scenes[i]->scenario->setup;
        cr_assert_eq(outcome(&p, i, same, 1), outcome(&p, i, setup->settings, 1));
    }
    region_free(&memory);
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as the schema
static void assert_all_written(const schema *record, const node *map)
{
    for (const field *f = record->fields; f->read; f++) {
        const node *value = node_get(map, f->key);
        cr_assert_not_null(value, "the default combat.yml leaves out '%s'", f->key);
        if (f->record && f->record != &mmo_stats_schema)
            assert_all_written(f->record, value);
    }
}

Test(mmo_keys, the_default_file_has_every_key_that_is_read)
{
    assert_all_written(&mmo_settings_schema, node_get(builtin_content()->tree, "combat"));
}

Test(mmo_keys, the_default_file_has_the_plugins_keys_in_their_exact_spelling)
{
    static const char *const keys[] = {"combat:",
                                       "debug:",
                                       "log-damage:",
                                       "min-damage:",
                                       "unarmed_flat_damage:",
                                       "attack-scaling:",
                                       "defense-scaling:",
                                       "toughness-scaling:",
                                       "critical:",
                                       "typed_damage:",
                                       "typed_resistance:",
                                       "dodge:",
                                       "parry:",
                                       "weapon_identity:",
                                       "status_effects:",
                                       "progression:",
                                       "abilities:",
                                       "global_cooldown_multiplier:",
                                       "feedback:",
                                       "heavy_strike:",
                                       "dash:",
                                       "guard:",
                                       "combos:",
                                       "xp:",
                                       "variants:",
                                       "multipliers:",
                                       "world:",
                                       "biome:",
                                       "rewards:",
                                       "scaling:",
                                       "attributes:",
                                       "player:",
                                       "biome-difficulty:",
                                       "mobs:",
                                       "default:",
                                       "hostile:",
                                       NULL};
    char *text = realm_default_file(REALM_COMBAT_FILE);
    for (const char *const *key = keys; *key; key++)
        cr_assert_not_null(strstr(text, *key), "%s", *key);
    free(text);
}
