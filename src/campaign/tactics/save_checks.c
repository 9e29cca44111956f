#include "campaign/tactics/save_checks.h"

#include "campaign/state_json.h"
#include "content/scenario.h"
#include "tactics/gear.h"
#include "tactics/pack.h"

static bool check_stack(const tactics_content *content, stack *of)
{
    for (size_t i = 0; i < content->enchantments.count; i++)
        of->enchantments[i] =
            (uint8_t)least(of->enchantments[i], content->enchantments.items[i].max_level);
    of->wear = (uint16_t)least(of->wear, most(0, item_of(content, of)->durability - 1));
    return of->count <= MAX_COUNT && of->extra_levels < MAX_LEVEL;
}

static bool check_stacks(const tactics_content *content, stack *stacks, int count)
{
    for (int i = 0; i < count; i++)
        if (!check_stack(content, &stacks[i]))
            return false;
    return true;
}

static bool check_slots(const tactics_content *content, stack slots[SLOT_COUNT], int held)
{
    if (!check_stacks(content, slots, SLOT_COUNT) || !is_between(held, NONE, PACK_SLOTS - 1))
        return false;
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        const item_type *item = item_of(content, &slots[slot]);
        if (slots[slot].count == 0 ? slot == held || !stacks_alike(&slots[slot], &(stack){0})
                                   : slot >= PACK_SLOTS && gear_slot_for(item) != slot)
            return false;
    }
    return true;
}

static void limit_affinities(const tactics_content *content, uint8_t affinity[TYPE_COUNT])
{
    for (damage_type type = 0; type < TYPE_COUNT; type++)
        affinity[type] = (uint8_t)least(affinity[type], content->affinities[type].max_level);
}

static bool check_belongings(const tactics_content *content, belongings *owned)
{
    for (int i = 0; i < MAX_PARTY; i++)
        if (owned->party[i] == NONE)
            return false;
    return owned->party_size <= MAX_PARTY && is_between(owned->emeralds, 0, MAX_EMERALDS) &&
           check_slots(content, owned->slots, owned->held);
}

static bool check_camp(const tactics_content *content, camp *here)
{
    for (int i = 0; i < PRIZE_CHOICES; i++)
        if (!check_stacks(content, here->prizes[i].items, PRIZE_STACKS))
            return false;
    for (int i = 0; i < MAX_OFFERS; i++)
        if (here->offers[i].price < 0 || !check_stack(content, &here->offers[i].goods))
            return false;
    return here->offer_count <= MAX_OFFERS && check_stacks(content, here->spoils, MAX_SPOILS) &&
           check_stacks(content, here->left_over, MAX_SPOILS);
}

const char *saved_progress_fault(const tactics_content *content, progress *p)
{
    const int tallies[] = {p->cycle,   p->biome, p->battle,      p->wins,
                           p->defeats, p->level, p->stat_points, p->affinity_points};
    for (size_t i = 0; i < sizeof tallies / sizeof *tallies; i++)
        if (!is_between(tallies[i], 0, MAX_TALLY))
            return "a count in it is out of bounds";
    if (!is_between(p->health, 1, MAX_HEALTH))
        return "the hero's health is out of bounds";
    p->battle = least(p->battle, content->campaign->battles_per_biome - 1);
    limit_affinities(content, p->affinity);
    if (!check_belongings(content, &p->owned) || !check_belongings(content, &p->at_biome_start))
        return "the hero's belongings are damaged";
    return check_camp(content, &p->camp) ? NULL : "the camp is damaged";
}

static bool is_on_board(const board *ground, tile at)
{
    return is_between(at.x, 0, ground->width - 1) && is_between(at.y, 0, ground->height - 1);
}

static bool check_unit(const battle_state *state, const unit *u)
{
    for (stat_id stat = 0; stat < STAT_COUNT; stat++)
        if (!is_between(u->base.of[stat], -MAX_STAT, MAX_STAT))
            return false;
    return unit_is_hero(u) == (u == &state->units[HERO]) &&
           !(unit_is_hero(u) && (u->enemy || u->summons)) &&
           (u->summons || u == state->units || !u[-1].summons) &&
           is_on_board(&state->board, u->at) && is_on_board(&state->board, u->aim) &&
           is_between(u->base_max_health, 1, MAX_HEALTH) &&
           is_between(u->absorption, 0, MAX_HEALTH) && u->frozen_turns <= 16;
}

const char *saved_battle_fault(const tactics_content *content, battle_state *state)
{
    hero_state *hero = &state->hero;
    if (!is_between(state->board.width, 1, BOARD_SIDE) ||
        !is_between(state->board.height, 1, BOARD_SIDE))
        return "its board is damaged";
    if (state->unit_count == 0 || state->charge_count > MAX_CHARGES ||
        state->outcome != BATTLE_ON || !is_between(state->round, 0, MAX_MATCH_TICKS) ||
        !is_between(state->prize, 0, MAX_STAT) ||
        !is_between(hero->ap_spent, -MAX_HEALTH, MAX_HEALTH) ||
        !is_between(hero->streak, 0, MAX_COUNT) ||
        !is_between(hero->emeralds, 0, 10 * MAX_EMERALDS))
        return "a count in its battle is out of bounds";
    if (!is_between(state->summoned.extra_health_percent, -100, MAX_STAT))
        return "the health of what is summoned is out of bounds";
    for (int i = 0; i < state->charge_count; i++)
        if (!is_on_board(&state->board, state->charges[i].at))
            return "something lit is off the board";
    for (int slot = 0; slot < state->unit_count; slot++)
        if (!check_unit(state, &state->units[slot]))
            return "one of its units is damaged";
    limit_affinities(content, hero->affinity);
    return check_slots(content, hero->slots, hero->held) ? NULL : "the hero's pack is damaged";
}
