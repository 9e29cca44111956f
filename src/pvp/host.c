#include "pvp/host.h"

#include "content/content.h"
#include "pvp/rules.h"

fray_scenario *pvp_host_scenario(const fray_content *content, const pvp_venue *venue,
                                 fray_error *error)
{
    if (venue->seats < 1 || venue->seats > MAX_FIGHTERS) {
        error_set(error, FRAY_BAD_INPUT, "a match has from 1 to %d seats", MAX_FIGHTERS);
        return NULL;
    }
    fray_scenario *scenario = scenario_new(error);
    if (!scenario)
        return NULL;
    scenario->rules = &pvp_rules;
    reader r = {.memory = &scenario->memory, .error = error};
    if (pvp_compile_hosted(&r, node_get(content->tree, pvp_rules.name), venue->arena,
                           venue->advanced, venue->seats, scenario))
        return scenario;
    fray_scenario_free(scenario);
    return NULL;
}

int pvp_join(fray_match *match, const pvp_guest *guest)
{
    pvp_match m = pvp_open(match);
    const pvp_setup *setup = m.setup;
    int seats = setup->world.seats;
    vec3 spawn = start_position(&setup->world, &setup->stage, guest->spawn % seats, seats);
    vec3 next = start_position(&setup->world, &setup->stage, (guest->spawn + 1) % seats, seats);
    entrant who = plain_entrant;
    who.head.name = guest->name;
    who.yaw = yaw_of(vec3_sub(next, spawn));
    fighter newcomer = entrant_to_fighter(&setup->world, &who, &guest->mode->kit, spawn);
    newcomer.team = guest->team;
    newcomer.driver = guest->skill == NO_BOT ? DRIVEN_BY_REPORTS : DRIVEN_BY_KEYS;
    bot_profile bot = {guest->skill, setup->content.bots.advanced};
    return seat_of(pvp_seat(&m, &newcomer, guest->mode, &bot));
}

void pvp_leave(fray_match *match, int seat)
{
    pvp_match m = pvp_open(match);
    if (pvp_fighter(match, seat))
        world_leave(&m.world, &m.world.state->fighters[seat]);
}

void pvp_set_skill(fray_match *match, int seat, double skill)
{
    pvp_match m = pvp_open(match);
    if (pvp_fighter(match, seat))
        brain_set_skill(&m.minds[seat], &m.setup->content.bots.advanced, skill);
}

bool pvp_submit(fray_match *match, int seat, const command *order)
{
    return pvp_fighter(match, seat) && inbox_add(pvp_open(match).world.inbox, seat, order);
}

const fighter *pvp_fighter(const fray_match *match, int seat)
{
    const world_state *state = pvp_open(match).world.state;
    bool taken = seat >= 0 && seat < state->seats_used && state->fighters[seat].present;
    return taken ? &state->fighters[seat] : NULL;
}
