/* Nothing in the data is for show: change any one value, and a match that uses it goes otherwise.
 */
#include "scenes.h"

#include "content/content.h"
#include "core/state.h"

#include <string.h>

/* Plays a match that leans on one entry, under a `content` override, and returns a digest of it. */
typedef uint64_t probe(const char *content, const char *entry);

static uint64_t digest_of(bout *b)
{
    uint64_t digest = 0;
    while (fray_match_step(b->match))
        digest = hash_word(digest, fray_match_hash(b->match));
    return digest;
}

/* Alex swings the item early, at full charge and at a shield. Steve wears it, and the guard holds
 * it up. A move to the wrong place is refused, so the one that fits is made. */
static uint64_t probe_item(const char *content, const char *item)
{
    return digest_of(fight_of(
        "content: %s\n"
        "fighters:\n"
        "- {name: alex, at: [0, 0, 0], hand: &it %s, inventory: [{item: *it, count: 2}]}\n"
        "- {name: dummy, at: [0, 0, 1]}\n"
        "- {name: bystander, at: [1, 0, 2]}\n"
        "- {name: blocker, at: [0, 0, -2], yaw: 0, offhand: shield}\n"
        "- {name: steve, at: [20, 0, 0], hand: *it}\n"
        "- {name: boxer, at: [20, 0, 2]}\n"
        "- {name: guard, at: [40, 0, 0], hand: *it}\n"
        "- {name: fencer, at: [40, 0, 2], hand: iron_sword}\n"
        "script: [blocker hold use, alex attack dummy, wait 2, alex attack bystander, wait 10,"
        " alex attack blocker, steve move-item 1 head, steve move-item 1 chest,"
        " steve move-item 1 legs, steve move-item 1 feet, wait 1, boxer attack steve,"
        " guard hold use, wait 3, fencer attack guard, fencer hold forward, wait 13,"
        " fencer attack guard]",
        content, item));
}

static uint64_t probe_levels(const char *content, const char *gear, const char *effects)
{
    return digest_of(
        fight_of("content: %s\n"
                 "fighters:\n"
                 "- {name: alex, at: [0, 0, 0], effects: &effects {%s},"
                 "   hand: {item: iron_sword, enchantments: &enchantments {%s}}}\n"
                 "- {name: steve, at: [0, 0, 2], effects: *effects, health: 1000,"
                 "   armor: &boots [{item: iron_boots, enchantments: *enchantments}]}\n"
                 "- {name: bystander, at: [1, 0, 2]}\n"
                 "- {name: faller, at: [20, 300, 0], health: 1000, armor: *boots}\n"
                 "- {name: giant, at: [40, 0, 0], effects: {strength: 100}}\n"
                 "- {name: anvil, at: [40, 0, 2], health: 1000, armor: *boots}\n"
                 "script: [alex attack steve, giant attack anvil, alex hold forward, wait 150]",
                 content, effects, gear));
}

static uint64_t probe_enchantment(const char *content, const char *name)
{
    return probe_levels(content, formatted("%s: 1", name), "");
}

static uint64_t probe_effect(const char *content, const char *name)
{
    return probe_levels(content, "", formatted("%s: 1", name));
}

/* The block is laid in the ground, so Alex walks on it or sinks into it. */
static uint64_t probe_block(const char *content, const char *block)
{
    return digest_of(fight_of("content: %s\n"
                              "blocks: [{at: [0, -3, 0], to: [0, -1, 9], block: %s}]\n"
                              "fighters: [{name: alex, at: [0.5, 0, 0.5], yaw: 0}]\n"
                              "script: [wait 10, alex hold forward, wait 20]",
                              content, block));
}

static const char *another_value(const char *key, const char *value)
{
    if (strcmp(key, "kind") == 0)
        return strcmp(value, "sword") == 0 ? "plain" : "sword";
    if (strcmp(key, "medium") == 0)
        return "none";
    if (strcmp(key, "durability") == 0 || strcmp(key, "stack-size") == 0)
        return "1";
    double half = strtod(value, NULL) / 2;
    bool whole = strstr(key, "ticks") || strcmp(key, "wear-per-hit") == 0;
    return formatted("%g", whole ? floor(half) : half);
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
            /* Armour and shields would no longer load. Their own tests depend on their kind. */
            if (strcmp(key, "kind") == 0 &&
                (node_get(keys, "armor") || node_get(keys, "raise-ticks")))
                continue;
            const char *change = formatted("{%s: {%s: {%s: %s}}}", name, entry, key,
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
