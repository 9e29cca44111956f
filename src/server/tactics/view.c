#include "server/tactics/view.h"

#include <string.h>

#include "campaign/tactics/encounter.h"
#include "campaign/tactics/words/scene.h"
#include "server/tactics/belt.h"
#include "server/tactics/gaze.h"
#include "server/tactics/hand.h"
#include "server/tactics/island.h"
#include "server/tactics/panel.h"
#include "server/tactics/pieces.h"
#include "server/tactics/props.h"
#include "server/tactics/tiles.h"
#include "tactics/board.h"

enum { CAMP_SIDE = 7 };

static const tile camp_fire = {3, 3}, camp_hero = {2, 2}, camp_trader = {5, 2};
static const tile camp_party[MAX_PARTY] = {{1, 3}, {2, 5}, {4, 5}, {3, 1},
                                           {5, 4}, {0, 1}, {0, 5}, {6, 6}};

/* ---- Staging ---- */

static void stage_camp(tabletop *t)
{
    const belongings *owned = &t->campaign->progress.owned;
    battle_state *state = &t->staged_state;
    /* A level that is not on the disk yet must not show in the hero's health. */
    progress shown = t->campaign->progress;
    shown.level -= t->phase == TABLE_SAVING;
    t->staged = progress_hero_view(t->content, &shown, state);
    state->board.width = state->board.height = CAMP_SIDE;
    state->board.cells[tile_index(camp_fire)].terrain =
        (uint8_t)most(FLOOR, TABLE_FIND(t->content->terrain, "campfire"));
    state->units[HERO].at = camp_hero;
    for (int i = 0; i < owned->party_size; i++) {
        unit *ally = &state->units[state->unit_count++];
        *ally = unit_of_kind(t->content, owned->party[i]);
        ally->enemy = false;
        ally->at = camp_party[i];
        ally->base_max_health = encounter_ally(t->campaign, i).health;
    }
    battle_derive(&t->staged);
    FOR_EACH_UNIT(u, &t->staged)
        if (!unit_is_hero(u))
            u->health = u->max_health;
}

static void stage(tabletop *t)
{
    if (table_is_camp(t))
        stage_camp(t);
    else
        t->staged = battle_fork(&t->campaign->fight.battle, &t->staged_state);
    belt_tidy(t);
    action change;
    if (t->phase == TABLE_TURN && hand_change(t, &t->staged, &change))
        action_apply(&t->staged, change);
}

/* ---- Showing ---- */

static void point_out(const tabletop *t, tile_set wanted[PLATE_KINDS])
{
    const guidance *guide = &t->guide;
    bool aims = hand_aimed_slot(t) != NONE;
    wanted[PLATE_AFFECTED] = guide->affected;
    wanted[PLATE_TARGET] =
        set_minus(set_and(guide->targets, t->staged_state.board.occupied), guide->affected);
    tile_set covered = set_or(wanted[PLATE_AFFECTED], wanted[PLATE_TARGET]);
    wanted[PLATE_REACHABLE] = set_minus(guide->reachable, covered);
    wanted[aims ? PLATE_AIMED : PLATE_IN_RANGE] = set_minus(guide->in_range, covered);
    wanted[PLATE_TRAIL] = guide->trail;
    if (!t->is_pointing)
        return;
    const unit *u = words_unit_in_view(&t->staged, t->pointed);
    wanted[t->has_intent && !t->meant.outlook.refusal ? PLATE_CURSOR : PLATE_REFUSED] =
        u ? unit_tiles(u) : set_of_tile(t->pointed);
}

static void lay_plates(tabletop *t)
{
    const battle *b = table_shown(t);
    tile_set wanted[PLATE_KINDS] = {0};
    wanted[PLATE_MARKED] = words_danger(b);
    for (int i = 0; i < b->state->charge_count; i++)
        set_put(&wanted[PLATE_FUSE], b->state->charges[i].at, true);
    if (t->phase == TABLE_TURN)
        point_out(t, wanted);
    else if (t->phase == TABLE_PLAYBACK)
        wanted[PLATE_AFFECTED] = t->playback.flash;
    tiles_plate(t, wanted);
}

void view_follow(tabletop *t)
{
    tiles_follow(t);
    pieces_follow(t);
    lay_plates(t);
    panel_follow(t);
}

void view_refresh(tabletop *t)
{
    stage(t);
    tiles_follow(t);
    pieces_follow(t); /* before the look is cast at them */
    if (t->phase == TABLE_TURN)
        hand_point(t, t->watcher);
    lay_plates(t);
    panel_follow(t);
    belt_send(t);
    t->is_changed = false;
}

void view_set_scene(tabletop *t)
{
    const progress *p = &t->campaign->progress;
    pieces_clear(t);
    props_clear(t);
    stage(t);
    tiles_plate(t, (tile_set[PLATE_KINDS]){0});
    t->biome = p->biome;
    t->battle_number = p->battle;
    t->looks_version = t->game->looks_version;
    t->belt.is_stale = true;
    t->panel.boss_health *= -1; /* so that it is sent again, or removed */
    gaze_perch(t);
    if (!island_send(t->out, table_land(t), &t->staged_state.board, encounter_seed(p)))
        session_close(t->client, "kick.out-of-memory");
    memset(t->laid, 0, sizeof t->laid);
    view_refresh(t);
    if (table_is_camp(t) && p->camp.trader)
        pieces_bring_trader(t, camp_trader);
}
