/* Everything in the content can be come by in a campaign. This goes by what many seeded campaigns
 * really offer, drop and bring on, and not by what the tables list. */
#include "campaign/tactics/journey.h"

#include "campaign/tactics/encounter.h"
#include "campaign/tactics/market.h"
#include "campaign/tactics/spoils.h"
#include "tactics/gear.h"
#include "tactics/pack.h"

enum { RUNS = 4000 };

typedef struct seen {
    bool items[MAX_MAP_KEYS];
    bool creatures[MAX_MAP_KEYS];
    bool tiles[MAX_TABLE_ENTRIES];
    bool trims[MAX_TABLE_ENTRIES + 1], materials[MAX_TABLE_ENTRIES + 1];
    int enchantment_levels[MAX_ENCHANTMENTS];
    bool splash, extended, strong;
    bool effects[MAX_EFFECTS];
} seen;

static seen found;
static const tactics_content *content;

static void note_stack(const stack *one)
{
    found.items[one->item] = true;
    found.splash |= one->splash;
    found.extended |= one->extended;
    found.strong |= one->extra_levels > 0;
    found.trims[one->trim] = found.materials[one->trim_material] = true;
    for (int i = 0; i < MAX_ENCHANTMENTS; i++)
        found.enchantment_levels[i] = most(found.enchantment_levels[i], one->enchantments[i]);
}

static void note_camp(campaign *c, random_stream *dice)
{
    camp *here = &c->progress.camp;
    market_open(c, dice);
    spoils_lay_out_prizes(c, dice);
    spoils_gather(c, dice);
    for (int i = 0; i < here->offer_count; i++)
        note_stack(&here->offers[i].goods);
    for (int i = 0; i < PRIZE_CHOICES; i++)
        note_stack(&here->prizes[i].items[0]);
    for (int i = 0; i < MAX_SPOILS; i++)
        note_stack(&here->spoils[i]);
}

static void note_battle(const campaign *c)
{
    encounter met = encounter_next(c);
    for (int i = 0; i < met.count; i++)
        found.creatures[met.creatures[i].kind] = true;
    for (int i = 0; i < BOARD_TILES; i++)
        found.tiles[met.ground.plan.terrain[i]] = true;
}

static void note_abilities(const perk *of, random_stream *dice)
{
    for (int i = 0; i < of->ability_count; i++) {
        const ability *one = &content->abilities[of->first_ability + i];
        if (one->effect != NONE)
            found.effects[one->effect] = true;
        if (one->item != NONE)
            found.items[one->item] = true;
        if (one->creature != NONE)
            found.creatures[one->creature] = true;
        if (one->terrain != NONE)
            found.tiles[one->terrain] = true;
        for (int draw = 0; one->loot != NONE && draw < 500; draw++)
            found.items[loot_draw(content, one->loot, dice).item] = true;
    }
}

static void note_what_enemies_bring(random_stream *dice)
{
    for (size_t i = 0; i < content->creatures.count; i++) {
        const creature_type *type = &content->creatures.items[i];
        if (found.creatures[i])
            note_abilities(&type->perk, dice);
        for (size_t k = 0; found.creatures[i] && k < type->moves.count; k++)
            note_abilities(&content->moves.items[type->moves.items[k]].perk, dice);
    }
    for (size_t i = 0; i < content->terrain.count; i++)
        if (found.tiles[i])
            note_abilities(&content->terrain.items[i].behaviour, dice);
}

static void note_what_items_bring(void)
{
    random_stream dice = {1};
    for (size_t i = 0; i < content->items.count; i++)
        if (found.items[i])
            note_abilities(&content->items.items[i].perk, &dice);
}

static void travel(void)
{
    campaign *c = journey(1);
    content = c->content;
    const char *const enchantable[] = {"bow", "crossbow", "mace", "trident"};
    for (int run = 0; run < RUNS; run++) {
        random_stream dice = random_stream_of(run, 0);
        campaign_start(c, run);
        give(c, enchantable[run % 4]);
        c->progress.wins = 1;
        c->progress.biome = run % 5;
        c->progress.battle = run / 5 % 5;
        if (run < RUNS / 10)
            note_battle(c);
        note_camp(c, &dice);
    }
    for (int pass = 0; pass < 3; pass++)
        note_what_enemies_bring(&(random_stream){1});
}

TestSuite(tactics_sources, .init = travel, .fini = journeys_end);

Test(tactics_sources, every_item_potion_variety_enchantment_trim_and_material_can_be_obtained)
{
    note_what_items_bring();
    for (size_t i = 0; i < content->items.count; i++)
        cr_expect(found.items[i], "%s", content->items.items[i].name);
    cr_expect(found.splash && found.extended && found.strong);
    for (size_t i = 0; i < content->enchantments.count; i++)
        cr_expect_eq(found.enchantment_levels[i], content->enchantments.items[i].max_level, "%s",
                     content->enchantments.items[i].name);
    for (size_t i = 0; i < content->trims.count; i++)
        cr_expect(found.trims[i + 1], "%s", content->trims.items[i].name);
    for (size_t i = 0; i < content->materials.count; i++)
        cr_expect(found.materials[i + 1], "%s", content->materials.items[i].name);
}

Test(tactics_sources, every_debuff_comes_from_an_enemy_or_the_ground_and_every_buff_from_an_item)
{
    const char *const debuffs[] = {"poison",   "slowness",  "weakness",       "wither",
                                   "burning",  "blindness", "mining_fatigue", "levitation",
                                   "darkness", "soaked",    "confusion"};
    const char *const buffs[] = {
        "speed",      "strength", "resistance",   "regeneration", "fire_resistance", "invisibility",
        "absorption", "luck",     "slow_falling", "haste",        "water_breathing"};
    for (size_t i = 0; i < sizeof debuffs / sizeof *debuffs; i++)
        cr_expect(found.effects[TABLE_FIND(content->effects, debuffs[i])], "%s", debuffs[i]);
    note_what_items_bring();
    for (size_t i = 0; i < sizeof buffs / sizeof *buffs; i++)
        cr_expect(found.effects[TABLE_FIND(content->effects, buffs[i])], "%s", buffs[i]);
}

Test(tactics_sources, every_creature_but_the_dummy_and_every_tile_appears)
{
    note_what_items_bring();
    for (size_t i = 0; i < content->creatures.count; i++)
        cr_expect(found.creatures[i] == ((int)i != TABLE_FIND(content->creatures, "dummy")), "%s",
                  content->creatures.items[i].name);
    for (size_t i = 0; i < content->terrain.count; i++)
        cr_expect(found.tiles[i], "%s", content->terrain.items[i].name);
}
