/* Everything in the content is used in random legal play, and changes what happens: the same
 * actions are played with it and without it until some outcome differs. */
#include "random_battle.h"
#include "sortie.h"

#include "tactics/gear.h"

#include <string.h>

enum { MAX_SEEDS = 20000, MAX_ACTIONS = 40 };

typedef struct trial {
    dealer d;
    int index;
    battle_state with, without;
    tactics_content *lessened; /* the content of the battle without it */
    perk *blanked;             /* in that, or NULL */
} trial;

/* Deals a battle that has it, and the same one that has not. */
typedef void staging(trial *t);

static const tactics_content *fresh_content(void)
{
    return SORTIE(.dodges = true)->b.content;
}

/* What a player would see come of it. That an effect is merely shown does not count. */
static uint64_t outcome_of(const event_log *log)
{
    const uint32_t seen = FLAG(FRAY_TACTICS_MOVE) | FLAG(FRAY_TACTICS_TILE) |
                          FLAG(FRAY_TACTICS_SPAWN) | FLAG(FRAY_TACTICS_TAME) |
                          FLAG(FRAY_TACTICS_GAIN);
    uint64_t hash = 0;
    for (const fray_event *e = log->events; e < log->events + log->count; e++) {
        int detail = 0;
        if (e->type == FRAY_EVENT_DAMAGE)
            detail = (int)e->damage.amount * 1000 + (int)e->damage.health;
        else if (e->type == FRAY_EVENT_HEAL)
            detail = (int)e->heal.amount;
        else if (e->type == FRAY_EVENT_TACTICS && (seen & FLAG(e->tactics.kind)))
            detail = tile_index(e->tactics.to) + BOARD_TILES * e->tactics.amount;
        else
            continue;
        hash = hash_word(hash_word(hash, (uint64_t)e->target), (uint64_t)detail);
    }
    return hash;
}

static bool plays_differently(trial *t, uint64_t seed)
{
    static heard_battle with;
    static heard_battle without;
    heard_begin(&with, t->d.content, &t->with, seed);
    heard_begin(&without, t->lessened, &t->without, seed);
    for (int i = 0; i < MAX_ACTIONS && with.state.outcome == BATTLE_ON; i++) {
        action wanted = dealer_action(&t->d, &with.b);
        /* So that a roll that came to nothing does not shift all those after it. */
        without.state.dice = with.state.dice;
        if (!heard_play(&with, wanted, seed))
            cr_assert_fail("an action among the targets was refused");
        heard_play(&without, wanted, seed);
        if (outcome_of(&with.log) != outcome_of(&without.log))
            return true;
    }
    return false;
}

static bool matters(trial *t, staging *stage)
{
    bool differs = false;
    for (uint64_t seed = 0; !differs && seed < MAX_SEEDS; seed++) {
        t->d.dice = random_stream_of(seed, t->index);
        t->blanked = NULL;
        stage(t);
        perk kept = t->blanked ? *t->blanked : (perk){0};
        if (t->blanked)
            *t->blanked = (perk){0};
        differs = plays_differently(t, seed);
        if (t->blanked)
            *t->blanked = kept;
    }
    return differs;
}

static trial *new_trial(void)
{
    static trial t;
    t.d.content = fresh_content();
    t.lessened = (tactics_content *)fresh_content();
    return &t;
}

#define EXPECT_EACH_TO_MATTER(table, first, stage)                                                 \
    for (trial *t = new_trial(); t; t = NULL)                                                      \
        for (t->index = (first); (size_t)t->index < t->d.content->table.count; t->index++)         \
    cr_expect(matters(t, stage), "%s was never used, or never changed anything",                   \
              t->d.content->table.items[t->index].name)

static void deal(trial *t, int lead)
{
    dealer_battle(&t->d, lead, &t->with);
}

static void copy_over(trial *t)
{
    battle_copy(&t->without, &t->with);
}

/* It loses its abilities and stats. One that has none, and so works by being there, is gone. */
static void stage_item(trial *t)
{
    perk *own = (perk *)&t->lessened->items.items[t->index].perk;
    static const stat_block no_stats;
    deal(t, NONE);
    dealer_equip(&t->d, &t->with, dealer_stack(&t->d, t->index));
    copy_over(t);
    if (own->ability_count > 0 || memcmp(&own->stats, &no_stats, sizeof no_stats) != 0) {
        t->blanked = own;
        return;
    }
    for (int slot = 0; slot < SLOT_COUNT; slot++)
        if (t->without.hero.slots[slot].item == t->index)
            t->without.hero.slots[slot] = (stack){0};
    t->without.hero.held = t->without.hero.slots[0].count ? 0 : NONE;
}

Test(tactics_coverage, every_item_is_used_and_changes_something)
{
    EXPECT_EACH_TO_MATTER(items, FIST + 1, stage_item);
}

static void stage_effect(trial *t)
{
    const effect_type *type = &t->lessened->effects.items[t->index];
    deal(t, NONE);
    copy_over(t);
    for (int slot = 0; slot < t->with.unit_count; slot++) {
        t->with.units[slot].effects[t->index] =
            (effect_state){.level = 1, .turns = type->permanent || type->fades ? 0 : 5};
        t->without.units[slot].effects[t->index] = (effect_state){0};
    }
    t->blanked = (perk *)&type->per_level;
}

Test(tactics_coverage, every_effect_is_borne_and_changes_something)
{
    EXPECT_EACH_TO_MATTER(effects, 0, stage_effect);
}

static void stage_enchantment(trial *t)
{
    const levelled_perk *enchantment = &t->d.content->enchantments.items[t->index];
    deal(t, NONE);
    stack bearer = dealer_stack(&t->d, dealer_item(&t->d, enchantment->classes));
    bearer.enchantments[t->index] = (uint8_t)(1 + dealer_below(&t->d, enchantment->max_level));
    dealer_equip(&t->d, &t->with, bearer);
    copy_over(t);
    for (int slot = 0; slot < SLOT_COUNT; slot++)
        t->without.hero.slots[slot].enchantments[t->index] = 0;
}

Test(tactics_coverage, every_enchantment_is_used_and_changes_something)
{
    EXPECT_EACH_TO_MATTER(enchantments, 0, stage_enchantment);
}

static stack *deal_in_armor(trial *t)
{
    deal(t, NONE);
    for (int i = 0; i < ARMOR_PIECES; i++)
        dealer_equip(
            &t->d, &t->with,
            (stack){.item = (uint16_t)dealer_item(&t->d, FLAG(CLASS_HELMET + i)), .count = 1});
    return &t->with.hero.slots[SLOT_HEAD];
}

static void stage_trim_piece(trial *t)
{
    stack *worn = deal_in_armor(t);
    copy_over(t);
    worn->trim = (uint8_t)(t->index + 1);
}

static void stage_full_trim(trial *t)
{
    stack *worn = deal_in_armor(t);
    for (int i = 0; i < ARMOR_PIECES; i++)
        worn[i].trim = (uint8_t)(t->index + 1);
    copy_over(t);
    t->blanked = (perk *)&t->lessened->trims.items[t->index].full_set;
}

static void stage_material(trial *t)
{
    stack *worn = deal_in_armor(t);
    copy_over(t);
    worn->trim_material = (uint8_t)(t->index + 1);
}

static void stage_set(trial *t)
{
    deal(t, NONE);
    for (size_t item = 0; item < t->d.content->items.count; item++)
        if (t->d.content->items.items[item].set == t->index)
            dealer_equip(&t->d, &t->with, (stack){.item = (uint16_t)item, .count = 1});
    copy_over(t);
    t->blanked = (perk *)&t->lessened->sets.items[t->index].bonus;
}

Test(tactics_coverage, every_trim_material_and_set_is_worn_and_changes_something)
{
    EXPECT_EACH_TO_MATTER(trims, 0, stage_trim_piece);
    EXPECT_EACH_TO_MATTER(trims, 0, stage_full_trim);
    EXPECT_EACH_TO_MATTER(materials, 0, stage_material);
    EXPECT_EACH_TO_MATTER(sets, 0, stage_set);
}

static void stage_tile(trial *t)
{
    deal(t, NONE);
    copy_over(t);
    for (int i = 0; i < BOARD_TILES; i++)
        if (t->without.board.cells[i].terrain == t->index)
            t->without.board.cells[i].terrain = FLOOR;
}

Test(tactics_coverage, every_tile_is_met_and_changes_something)
{
    EXPECT_EACH_TO_MATTER(terrain, FLOOR + 1, stage_tile);
}

static void stage_creature(trial *t)
{
    deal(t, t->index);
    copy_over(t);
    t->without.units[1].self_driven = false;
}

static void stage_move(trial *t)
{
    int owner = NONE;
    for (size_t kind = 0; kind < t->d.content->creatures.count; kind++)
        for (size_t i = 0; i < t->d.content->creatures.items[kind].moves.count; i++)
            owner =
                t->d.content->creatures.items[kind].moves.items[i] == t->index ? (int)kind : owner;
    deal(t, owner);
    copy_over(t);
    for (int i = 0; i < MAX_CREATURE_MOVES; i++)
        if (t->without.units[1].moves[i].move == t->index + 1)
            t->without.units[1].moves[i].wait_turns = UINT8_MAX;
}

Test(tactics_coverage, every_creature_and_move_acts_and_changes_something)
{
    EXPECT_EACH_TO_MATTER(creatures, 0, stage_creature);
    EXPECT_EACH_TO_MATTER(moves, 0, stage_move);
}

Test(tactics_coverage, an_effect_that_is_shown_but_never_read_would_be_caught)
{
    const char *idle = "effects: {glow: {harmful: false}}";
    trial *t = new_trial();
    t->d.content = SORTIE(.content = idle)->b.content;
    t->lessened = (tactics_content *)SORTIE(.content = idle)->b.content;
    t->index = TABLE_FIND(t->d.content->effects, "glow");
    for (uint64_t seed = 0; seed < 200; seed++) {
        stage_effect(t);
        cr_assert_not(plays_differently(t, seed));
    }
}
