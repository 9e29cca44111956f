/* The public calls that add a bot to a match under way, and list the modes for one. */
#include "content/content.h"
#include "content/document.h"
#include "core/text.h"
#include "pvp/rules.h"
#include "realtime/body.h"
#include "realtime/house.h"
#include "realtime/placement.h"

#include <assert.h>

const char *fray_content_playable_mode(const fray_content *content, size_t index)
{
    static_assert(MODE_NONE == 0, "the rest follow it");
    const node *modes = node_get(node_get(content->tree, pvp_rules.name), "modes");
    return index < modes->count - 1 ? modes->keys[index + 1]->text : NULL;
}

/* A new one, unless `head` names a team or a fighter. Returns -1 if it names neither. */
static int choose_team(reader *r, const cast *present, const fighter_head *head, place where)
{
    int last = -1;
    name_hint hint = name_hint_for(head->team ? head->team : "");
    for (int team = 0; head->team && team < present->team_count; team++) {
        if (names_match(head->team, present->team_names[team]))
            return team;
        name_hint_offer(&hint, present->team_names[team]);
    }
    for (int i = 0; i < present->count; i++) {
        if (head->team && names_match(head->team, present->names[i]))
            return present->teams[i];
        last = (int)greater(last, present->teams[i]);
    }
    if (!head->team)
        return last + 1;
    error_at(r->error, where, "no team or fighter is called '%s'%s", head->team,
             name_hint_text(&hint));
    return -1;
}

static bool find_place(reader *r, const pvp_match *m, entrant *who)
{
    const world_state *state = m->world.state;
    vec3 positions[MAX_FIGHTERS];
    for (int seat = 0; seat < state->seats_used; seat++)
        positions[seat] = state->fighters[seat].body.position;
    positions[state->seats_used] = who->at;
    if (place_fighters(m->world.terrain, &m->setup->stage, positions, state->seats_used + 1) >= 0)
        return error_at(r->error, who->written_at,
                        "found no free floor for '%s' to start on; give it an 'at'",
                        who->head.name);
    who->at = positions[state->seats_used];
    return true;
}

/* `mode` is NULL if neither the caller nor the scenario names one. */
static int seat_newcomer(reader *r, const pvp_match *m, const bot_mode *mode, const node *written)
{
    const pvp_setup *setup = m->setup;
    const world_state *state = m->world.state;
    cast present = pvp_cast_now(m);
    entrant who = plain_entrant;
    bot_profile bot;
    if (!pvp_read_newcomer(r, setup, written, mode != NULL, &who, &bot))
        return FRAY_NOBODY;
    int team = choose_team(r, &present, &who.head, who.written_at);
    if (team < 0 || !cast_add(&present, &who.head, who.written_at, r->error) ||
        !find_place(r, m, &who))
        return FRAY_NOBODY;
    fighter newcomer = entrant_to_fighter(&setup->world, &who, mode ? &mode->kit : NULL, who.at);
    newcomer.team = team;
    body_place(m->world.terrain, &newcomer.body, who.at);
    if (isnan(who.yaw))
        face_nearest_opponent(&newcomer, state->fighters, state->seats_used);
    if (mode && !who.kit.lists_supplies)
        pvp_choose_apples(m->world.content, mode, &bot.tuning, newcomer.slots);
    if (mode && !setup->names_mode && !setup->names_house_rules &&
        state->seats_used == setup->cast.count)
        house_adopt(&m->world, &mode->house);
    return seat_of(pvp_seat(m, &newcomer, mode ? mode : setup->mode, &bot));
}

static bool has_spare_seat(const fray_match *match, fray_error *error)
{
    if (match->scenario->rules != &pvp_rules)
        return error_set(error, FRAY_BAD_INPUT, "bots can be spawned only under the pvp rules");
    if (match->result.over)
        return error_set(error, FRAY_REFUSED, "the match is over");
    world w = pvp_open(match).world;
    return w.state->seats_used < w.setup->seats ||
           error_set(error, FRAY_REFUSED, "no seat is free; give the scenario more than %d 'seats'",
                     w.setup->seats);
}

static bool read_mode(reader *r, const pvp_setup *setup, const char *name, const bot_mode **out)
{
    *out = setup->names_mode ? setup->mode : NULL;
    if (!name)
        return true;
    const node written = {NODE_SCALAR, .text = name};
    int index = TABLE_READ(r, "mode", setup->content.bots.modes, &written);
    *out = index >= 0 ? &setup->content.bots.modes.items[index] : NULL;
    return index >= 0;
}

int fray_match_spawn(fray_match *match, const char *mode_name, const char *yaml, fray_error *error)
{
    if (!has_spare_seat(match, error))
        return FRAY_NOBODY;
    pvp_match m = pvp_open(match);
    region scratch = {0};
    reader r = {.memory = &scratch, .error = error, .context = &m.setup->content};
    const bot_mode *mode = NULL;
    const node *written = read_mode(&r, m.setup, mode_name, &mode)
                              ? document_parse(&scratch, "fighter", yaml, strlen(yaml), error)
                              : NULL;
    int seat = written ? seat_newcomer(&r, &m, mode, written) : FRAY_NOBODY;
    region_free(&scratch);
    return seat;
}
