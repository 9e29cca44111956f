/* Nothing in the data is for show: change any one value, and a match that uses it goes otherwise.
 */
#include "scenes.h"

#include "content/content.h"
#include "core/state.h"

#include <stdio.h>
#include <string.h>

/* Plays a match that leans on one entry, under a `content` override, and returns a digest of it. */
typedef uint64_t probe(const char *content, const char *entry);

static uint64_t digest_of(bout *b)
{
    uint64_t digest = 0;
    const fray_event *event;
    while (fray_match_step(b->match))
        for (size_t i = 0; (event = fray_match_event(b->match, i)); i++)
            digest = hash_word(hash_word(digest, event->type), (uint64_t)event->tick);
    return hash_word(digest, fray_match_hash(b->match));
}

/* Alex swings the item early, at full charge and at a shield. Steve wears it, and the guard holds
 * it up. A move to the wrong place is refused, so the one that fits is made. */
static uint64_t probe_item(const char *content, const char *item)
{
    return digest_of(fight_of(
        "content: %s\n"
        "fighters:\n"
        "- {name: alex, at: [0, 0, 0], hand: &it {item: %s}, inventory: [{<<: *it, count: 20}]}\n"
        "- {name: dummy, at: [0, 0, 1]}\n"
        "- {name: bystander, at: [1, 0, 2]}\n"
        "- {name: blocker, at: [0, 0, -2], yaw: 0, offhand: shield}\n"
        "- {name: steve, at: [20, 0, 0], hand: *it}\n"
        "- {name: boxer, at: [20, 0, 2]}\n"
        "- {name: guard, at: [40, 0, 0], hand: *it}\n"
        "- {name: fencer, at: [40, 0, 2], hand: iron_sword}\n"
        "- {name: hungry, at: [60, 0, 0], hand: *it, food: 5, inventory: [arrow]}\n"
        "- {name: hasty, at: [70, 0, 0], hand: *it, inventory: [arrow]}\n"
        "- {name: full, at: [80, 0, 0], hand: *it}\n"
        "- {name: doomed, at: [100, 30, 0], hand: *it}\n"
        "- {name: wader, at: [4.5, 0, 20.5], hand: *it, health: 500}\n"
        "- {name: cutter, at: [0.5, 0, 30.5], hand: *it}\n"
        "- {name: logger, at: [0.5, 0, 32.5], hand: *it}\n"
        "- {name: miner, at: [0.5, 0, 34.5], hand: *it}\n"
        "- {name: quarrier, at: [0.5, 0, 36.5], hand: *it}\n"
        "- {name: gardener, at: [0.5, 0, 38.5], hand: *it}\n"
        "blocks: [{at: [4, 0, 20], block: lava}, {at: [2, 0, 30], block: cobweb},"
        " {at: [2, 0, 32], block: oak_log}, {at: [2, 0, 34], block: iron_ore},"
        " {at: [2, 0, 36], block: obsidian}]\n"
        "script: [hungry look 0 45, hungry hold use, full hold use, wader move-item 1 head,"
        " wader move-item 1 chest, wader move-item 1 legs, wader move-item 1 feet,"
        " cutter mine 2 0 30, logger mine 2 0 32, miner mine 2 0 34, quarrier mine 2 0 36,"
        " gardener mine 2 -1 38, blocker hold use, alex attack dummy, wait 2, alex attack "
        "bystander, wait 10,"
        " alex attack blocker, steve move-item 1 head, steve move-item 1 chest,"
        " steve move-item 1 legs, steve move-item 1 feet, wait 1, boxer attack steve,"
        " guard hold use, wait 3, fencer attack guard, fencer hold forward, wait 13,"
        " fencer attack guard, hasty hold use, wait 6, hasty release use, wait 4, hungry release "
        "use, hungry use]",
        content, formatted(strstr(item, "potion") ? "%s, potion: strength" : "%s", item)));
}

static uint64_t probe_levels(const char *content, const char *gear, const char *effects)
{
    return digest_of(fight_of(
        "content: %s\n"
        "fighters:\n"
        "- {name: alex, at: [0, 0, 0], effects: &effects {%s},"
        "   hand: {item: iron_sword, enchantments: &enchantments {%s}}}\n"
        "- {name: steve, at: [0, 0, 2], effects: *effects, health: 1000,"
        "   armor: &boots [{item: iron_boots, enchantments: *enchantments}]}\n"
        "- {name: bystander, at: [1, 0, 2]}\n"
        "- {name: faller, at: [20, 300, 0], health: 1000, armor: *boots}\n"
        "- {name: giant, at: [40, 0, 0], effects: {strength: 100}}\n"
        "- {name: anvil, at: [40, 0, 2], health: 1000, armor: *boots}\n"
        "- {name: smasher, at: [60, 6, 0], hand: {item: mace, enchantments: *enchantments}}\n"
        "- {name: nail, at: [60, 0, 1], health: 1000, armor: [netherite_chestplate, "
        "netherite_leggings, netherite_boots]}\n"
        "- {name: archer, at: [80, 0, 0], hand: {item: crossbow, enchantments: *enchantments}, "
        "inventory: [arrow]}\n"
        "- {name: butt, at: [80, 0, 3], health: 1000, armor: *boots}\n"
        "- {name: behind, at: [80, 0, 6]}\n"
        "- {name: bomber, at: [0.5, 0, 20.5], health: 1000, armor: *boots, hand: end_crystal}\n"
        "- {name: wader, at: [0.5, 0, 40.5], health: 1000, armor: *boots}\n"
        "- {name: miner, at: [0.5, 0, 60.5], hand: {item: iron_pickaxe, enchantments: "
        "*enchantments}}\n"
        "- {name: tinker, at: [100, 0, 0], hand: experience_bottle, offhand: {item: shield, "
        "durability: 1, enchantments: *enchantments}}\n"
        "- {name: chemist, at: [120, 0, 0], health: 50, max-health: 100, hand: {item: "
        "splash_potion, potion: healing}, inventory: [{item: splash_potion, potion: harming}]}\n"
        "blocks: [{at: [2, -1, 20], block: obsidian}, {at: [0, 0, 40], block: lava}, {at: [2, 0, "
        "60], block: obsidian}]\n"
        "script: [alex attack steve, giant attack anvil, alex hold forward, archer hold use,"
        " bomber use on 2 -1 20, bomber attack end_crystal, miner mine 2 0 60,"
        " tinker look 0 90, tinker use, chemist look 0 90, chemist use, chemist slot 2, chemist "
        "use,"
        " wait 11, smasher attack nail, wait 15, archer release use, archer use, wait 124]",
        content, effects, gear));
}

static uint64_t probe_enchantment(const char *content, const char *name)
{
    return probe_levels(content, formatted("%s: 1", name), "");
}

static uint64_t probe_effect(const char *content, const char *name)
{
    return probe_levels(content, "", strstr(name, "instant") ? "" : formatted("%s: 1", name));
}

/* The block is laid in the ground, so Alex walks on it or sinks into it. Steve puts a crystal on
 * it, and pours or places it, against an anchor. */
static uint64_t probe_block(const char *content, const char *block)
{
    bool carried = strcmp(block, "glowstone") == 0;
    bool poured = strcmp(block, "water") == 0 || strcmp(block, "lava") == 0;
    return digest_of(fight_of(
        "content: %s\n"
        "blocks: [{at: [0, -3, 0], to: [0, -1, 9], block: %s}, {at: [22, -1, 0], block: %s},"
        " {at: [20, 0, 2], block: respawn_anchor}]\n"
        "fighters: [{name: alex, at: [0.5, 0, 0.5], yaw: 0, health: 500},"
        " {name: steve, at: [20.5, 0, 0.5], hand: end_crystal, inventory: [%s]}]\n"
        "script: [steve use on 22 -1 0, steve slot 2, steve use on 20 0 2, wait 10,"
        " alex hold forward, wait 70]",
        content, block, block,
        poured    ? formatted("%s_bucket", block)
        : carried ? block
                  : "stick"));
}

static const char *another_value(const char *key, const char *value)
{
    static const char *const others[][2] = {
        {"medium", "none"},
        {"tool", "none"},
        {"durability", "1"},
        {"stack-size", "15"},
        {"block", "sand"},
        {"flow-drop", "3"},
        {"effects", "{regeneration: {level: 9}}"},
    };
    for (size_t i = 0; i < sizeof others / sizeof *others; i++)
        if (strcmp(key, others[i][0]) == 0)
            return others[i][1];
    if (strcmp(key, "kind") == 0)
        return strcmp(value, "sword") == 0 ? "plain" : "sword";
    if (strcmp(value, "true") == 0)
        return "false";
    double half = strtod(value, NULL) / 2;
    bool whole = strstr(key, "ticks") || strstr("wear-per-hit wear-per-block food tier", key);
    return formatted("%g", whole ? floor(half) : half);
}

/* As another kind it would no longer load. Its own tests depend on its kind. */
static bool is_tied_to_its_kind(const node *keys)
{
    static const char *const ties[] = {"armor",        "raise-ticks", "use-ticks",
                                       "launch-speed", "block",       "effects"};
    bool tied = false;
    for (size_t i = 0; i < sizeof ties / sizeof *ties; i++)
        tied |= node_get(keys, ties[i]) != NULL;
    return tied;
}

static void check_table(const char *name, probe *play_with)
{
    fray_content *content = fray_content_load(NULL, NULL);
    const node *table = node_get(node_get(content->tree, "pvp"), name);
    cr_assert_gt(table->count, 0);
    for (size_t i = 0; i < table->count; i++) {
        const char *entry = table->keys[i]->text;
        const node *keys = table->values[i];
        uint64_t usual = play_with("{}", entry);
        cr_expect_gt(keys->count, 0, "%s has no keys", entry);
        for (size_t k = 0; k < keys->count; k++) {
            const char *key = keys->keys[k]->text;
            if (strcmp(key, "kind") == 0 && is_tied_to_its_kind(keys))
                continue;
            char change[256];
            snprintf(change, sizeof change, "{%s: {%s: {%s: %s}}}", name, entry, key,
                     another_value(key, keys->values[k]->text));
            cr_expect_neq(play_with(change, entry), usual, "%s changes nothing", change);
        }
    }
    fray_content_free(content);
}

Test(data, every_key_of_every_item_changes_a_match)
{
    check_table("items", probe_item);
}

Test(data, every_key_of_every_enchantment_changes_a_match)
{
    check_table("enchantments", probe_enchantment);
}

Test(data, every_key_of_every_effect_changes_a_match)
{
    check_table("effects", probe_effect);
}

Test(data, every_key_of_every_block_changes_a_match)
{
    check_table("blocks", probe_block);
}

/* Without this, the tests above could pass on an override's mere presence. */
Test(data, a_value_that_a_match_does_not_use_changes_nothing)
{
    cr_assert_eq(probe_item("{items: {trident: {damage: 1}}}", "iron_axe"),
                 probe_item("{}", "iron_axe"));
}
