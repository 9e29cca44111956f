#include "server/practice/lineup.h"

#include "server/practice/dossier.h"
#include "server/practice/outfit.h"

static int seats_taken(const bout *b)
{
    return b->is_duel ? TEAMS : 1 + (b->has_bots ? b->settings.bots : 0);
}

static bool is_bot_seat(const bout *b, int seat)
{
    return !b->is_duel && seat != PLAYER_SEAT;
}

static const kit *kit_in(const bout *b, int seat)
{
    return is_bot_seat(b, seat) ? &b->settings.bot_kit : &b->settings.player_kit;
}

/* Its tuning lies in `memory`. */
static pvp_guest guest_in(const bout *b, int seat, region *memory)
{
    bool is_bot = is_bot_seat(b, seat);
    const kit *own = kit_in(b, seat);
    return (pvp_guest){
        .name = is_bot ? bot_profile_in(seat)->name : member_name(b->people[seat]),
        .team = team_of_seat(seat),
        .spawn = seat,
        .mode = bout_mode(b),
        .skill = is_bot ? b->skill : NO_BOT,
        .gear = own->lists_gear ? own : NULL,
        .advanced = is_bot ? knobs_to_node(&b->settings.tuning, memory) : NULL,
    };
}

/* The engine has handed over the mode's supplies, in the mode's order. */
static void give_own_outfit(bout *b, int seat)
{
    bool is_bot = is_bot_seat(b, seat);
    outfit own = outfit_under(b->people[is_bot ? PLAYER_SEAT : seat], &b->settings,
                              is_bot ? WEARER_BOT : WEARER_PLAYER);
    kit whole = outfit_as_shown(&own);
    if (kit_in(b, seat)->lists_supplies || !layout_is_plain(&own.order))
        tape_give_kit(b->tape, b->match, seat, &whole);
}

static void end_tape(bout *b, bool decided, int winner)
{
    round_name name = tape_end(b->tape, b->match, decided, winner);
    b->tape = NULL;
    for (viewer *v = b->scene.viewers; v && name.text[0]; v = v->next)
        ((member *)v->owner)->last_round = name;
}

void lineup_reset(bout *b)
{
    end_tape(b, false, FRAY_NOBODY);
    scene_rewind(&b->scene);
    fray_match_reset(b->match, random_bits(&b->hall->seeds));
    if (seats_taken(b) > 1)
        b->tape = tape_begin(b->hall->recordings, b->match, bout_team_name(b, 0));
    b->skill = dossier_bot_skill(b->people[PLAYER_SEAT], &b->settings);
    b->was_changed = b->is_outdated = false;
    for (int seat = 0; seat < seats_taken(b); seat++) {
        region memory = {0};
        pvp_guest guest = guest_in(b, seat, &memory);
        tape_join(b->tape, b->match, &guest);
        region_free(&memory);
        give_own_outfit(b, seat);
    }
    tape_hold_bots(b->tape, b->match, true);
}

void lineup_start_fight(bout *b)
{
    tape_hold_bots(b->tape, b->match, false);
    tape_start_fight(b->tape);
    for (viewer *v = b->scene.viewers; v; v = v->next)
        ((member *)v->owner)->last_round_was_skipped = !b->tape;
}

void lineup_step(bout *b)
{
    scene_before_step(&b->scene);
    tape_step(b->tape, b->match);
    scene_after_step(&b->scene);
}

void lineup_end_fight(bout *b, bool decided, int winner)
{
    end_tape(b, decided, winner);
    pvp_hold_bots(b->match, true);
    for (int seat = RIVAL_SEAT; seat < seats_taken(b) && !b->is_duel; seat++)
        pvp_submit(b->match, seat, &(command){COMMAND_RELEASE, .keys = UINT8_MAX});
}

void lineup_remove_bots(bout *b)
{
    end_tape(b, false, FRAY_NOBODY);
    for (int seat = RIVAL_SEAT; seat < seats_taken(b); seat++) {
        scene_see_off(&b->scene, seat);
        pvp_leave(b->match, seat);
    }
    b->has_bots = false;
    scene_refresh(&b->scene);
}

static void change_mode(bout *b, int mode)
{
    const bot_mode *old = bout_mode(b);
    b->settings.mode = mode;
    tape_set_house_rules(b->tape, b->match, &bout_mode(b)->house);
    for (int seat = 0; seat < seats_taken(b); seat++) {
        region memory = {0};
        pvp_guest guest = guest_in(b, seat, &memory);
        if (is_bot_seat(b, seat))
            scene_see_off(&b->scene, seat);
        tape_change_mode(b->tape, b->match, seat, old, &guest);
        region_free(&memory);
        give_own_outfit(b, seat);
    }
}

void lineup_change(bout *b, const round_settings *now)
{
    if (now->mode == b->settings.mode && now->level == b->settings.level)
        return;
    b->was_changed |= b->phase == ROUND_FIGHTING;
    if (now->mode != b->settings.mode)
        change_mode(b, now->mode);
    b->settings.level = now->level;
    b->skill = dossier_bot_skill(b->people[PLAYER_SEAT], &b->settings);
    for (int seat = RIVAL_SEAT; seat < seats_taken(b); seat++)
        tape_set_skill(b->tape, b->match, seat, b->skill);
}
