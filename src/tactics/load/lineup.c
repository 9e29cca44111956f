#include "tactics/load/lineup.h"

#include "core/text.h"
#include "tactics/board.h"
#include "tactics/gear.h"
#include "tactics/paths.h"

enum { OPENING_DISTANCE = 6 };

/* The fighters in the order of the units. */
typedef struct lineup {
    int count;
    const combatant *written[MAX_UNITS];
    place places[MAX_UNITS];
} lineup;

static bool put_hero_first(reader *r, const node *list, const combatant *written, lineup *out)
{
    *out = (lineup){.count = 1};
    for (size_t i = 0; i < list->count; i++) {
        bool is_hero = written[i].kind == NONE;
        if (is_hero && out->written[HERO])
            return error_at(r->error, list->values[i]->at,
                            "'%s' is the hero, so this one needs a 'kind', such as zombie",
                            out->written[HERO]->head.name);
        int slot = is_hero ? HERO : out->count++;
        if (slot < MAX_UNITS) {
            out->written[slot] = &written[i];
            out->places[slot] = list->values[i]->at;
        }
    }
    if (!out->written[HERO])
        error_at(r->error, list->at, "a battle needs a hero: one fighter with no 'kind'");
    return out->written[HERO] != NULL;
}

static bool is_team_named_before(const lineup *all, int slot, const tactics_setup *setup)
{
    for (int earlier = 0; earlier < slot; earlier++)
        if (setup->start.units[earlier].enemy && all->written[earlier]->head.team)
            return true;
    return false;
}

/* The hero's team is one side. Everyone else is the other, which is called after the team that one
 * of them names, or else after the first of them. */
static bool take_side(reader *r, const lineup *all, int slot, tactics_setup *setup)
{
    const fighter_head *head = &all->written[slot]->head;
    if (!cast_add(&setup->cast, head, all->places[slot], r->error))
        return false;
    bool enemy = setup->cast.teams[slot] != setup->cast.teams[HERO];
    const char **side_name = &setup->side_names[enemy ? ENEMY_SIDE : HERO_SIDE];
    if (!*side_name || (enemy && head->team && !is_team_named_before(all, slot, setup)))
        *side_name = setup->cast.team_names[setup->cast.teams[slot]];
    if (head->team && !names_match(head->team, *side_name))
        return error_at(r->error, all->places[slot],
                        "a battle has two sides, and they are already '%s' and '%s'",
                        setup->side_names[HERO_SIDE], *side_name);
    setup->start.units[slot].enemy = enemy;
    setup->start.contested |= enemy;
    return true;
}

/* A creature has one way to play, so for it any difficulty just means that it acts. */
static bool choose_controller(reader *r, const node *bot, int slot, tactics_setup *setup)
{
    const tactics_content *content = setup->content;
    if (bot_is_none(bot)) {
        setup->start.units[slot].self_driven = false;
        return true;
    }
    if (!bot && setup->scripted) {
        setup->scripted_units |= FLAG(slot);
        return true;
    }
    static const char *const any_bot[] = {"true", "yes", "on", NULL};
    bool named = bot && (bot->kind != NODE_SCALAR || name_index(bot->text, any_bot) < 0);
    int level = named ? TABLE_READ(r, "difficulty", content->difficulties, bot)
                      : TABLE_FIND(content->difficulties, "normal");
    if (level >= 0 && slot == HERO)
        setup->hero_bot = &content->difficulties.items[level];
    return level >= 0;
}

static tile_set open_places(const battle *b, const unit *u)
{
    return places_inside(set_minus(board_footing(b, u), b->state->board.occupied), u->size);
}

static bool stand_as_written(reader *r, battle *b, unit *u, place where)
{
    const board *ground = &b->state->board;
    tile_set open = open_places(b, u);
    if (u->at.x + u->size > ground->width || u->at.y + u->size > ground->height)
        return error_at(r->error, where, "this fighter is off the board, which is %d by %d",
                        ground->width, ground->height);
    if (!set_has(&open, u->at))
        return error_at(r->error, where, "this fighter would stand on %s",
                        sets_meet(unit_tiles(u), ground->occupied) ? "another"
                                                                   : "an obstacle or a pit");
    unit_occupy(b, u, true);
    return true;
}

/* The hero at the middle of the west edge, allies near by, and enemies some way to the east. */
static bool stand_anywhere(reader *r, battle *b, unit *u, place where)
{
    const board *ground = &b->state->board;
    tile wanted = unit_is_hero(u) ? tile_at(0, ground->height / 2) : hero_of(b)->at;
    tile_set open = open_places(b, u);
    tile_set unwanted = board_hazards(b, u);
    if (u->enemy) {
        unwanted = set_or(unwanted, set_spread(set_of_tile(wanted), 2));
        int across = wanted.x < ground->width / 2 ? OPENING_DISTANCE : -OPENING_DISTANCE;
        wanted = tile_plus(wanted, tile_at(across, 0));
    }
    tile_set good = set_minus(open, places_touching(unwanted, u->size));
    open = set_is_empty(good) ? open : good;
    if (!set_take(&open, &u->at))
        return error_at(r->error, where, "there is no room on the board for this fighter");
    for (tile at; set_take(&open, &at);)
        if (steps_between(at, wanted) < steps_between(u->at, wanted))
            u->at = at;
    unit_occupy(b, u, true);
    return true;
}

static bool place_units(reader *r, const lineup *all, battle *b)
{
    FOR_EACH_UNIT(u, b)
        if (u->at.x != UNPLACED && !stand_as_written(r, b, u, all->places[u->slot]))
            return false;
    FOR_EACH_UNIT(u, b)
        if (u->at.x == UNPLACED && !stand_anywhere(r, b, u, all->places[u->slot]))
            return false;
    return true;
}

/* Gear can raise the maximum, so health comes after everything is summed. */
static bool give_health(reader *r, const lineup *all, battle *b)
{
    FOR_EACH_UNIT(u, b) {
        int health = all->written[u->slot]->health;
        if (health > u->max_health)
            return error_at(r->error, all->places[u->slot], "health is %d, above the maximum of %d",
                            health, u->max_health);
        u->health = health ? health : u->max_health;
    }
    return true;
}

bool lineup_fill(reader *r, const node *list, const combatant *written, tactics_setup *setup)
{
    battle b = {.content = setup->content, .state = &setup->start};
    lineup all;
    if (!put_hero_first(r, list, written, &all) ||
        !combatant_read_belongings(r, all.written[HERO], &b.state->hero))
        return false;
    for (int slot = 0; slot < all.count; slot++) {
        unit *u = &b.state->units[slot];
        if (!combatant_read_unit(r, all.written[slot], u) || !take_side(r, &all, slot, setup) ||
            !choose_controller(r, all.written[slot]->head.bot, slot, setup))
            return false;
        /* Nobody is on the board until it is placed. */
        u->health = 0;
    }
    if (!setup->side_names[ENEMY_SIDE])
        setup->side_names[ENEMY_SIDE] = "enemies";
    b.state->unit_count = (uint8_t)all.count;
    battle_derive(&b);
    return place_units(r, &all, &b) && give_health(r, &all, &b);
}
