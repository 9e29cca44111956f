#include "campaign/duel/challenge.h"

#include "campaign/duel/snapshot.h"
#include "duel/rules.h"
#include "json/node_json.h"

#include <string.h>

static bool add_belonging(json_t *fighter, const duel_kit *kit, const duel_belonging *thing)
{
    static const char *const keys[DUEL_PLACES] = {"hand", "offhand", "armor", "inventory"};
    if (thing->place == DUEL_IN_CHEST)
        return true;
    json_t *stack = json_pack("{ss si}", "item", duel_item_of(kit->content, thing->item)->name,
                              "count", thing->count);
    json_t *list = json_object_get(fighter, keys[thing->place]);
    return (json_is_array(list) ? json_array_append_new(list, stack)
                                : json_object_set_new(fighter, keys[thing->place], stack)) == 0;
}

static json_t *challenger_json(const duel_ladder *ladder)
{
    json_t *fighter =
        json_pack("{ss ss s[iii] ss ss s[] s[] s{}}", "name", "you", "kind", "challenger", "at", 0,
                  0, 0, "hand", "none", "offhand", "none", "armor", "inventory", "skills");
    bool whole = fighter != NULL;
    for (int i = 0; whole && i < ladder->kit.count; i++)
        whole = add_belonging(fighter, &ladder->kit, &ladder->kit.things[i]);
    for (int skill = 0; whole && skill < DUEL_SKILLS; skill++)
        whole = json_object_set_new(json_object_get(fighter, "skills"), duel_skill_names[skill],
                                    json_integer(duel_ladder_level(ladder, skill))) == 0;
    if (!whole)
        json_decref(fighter);
    return whole ? fighter : NULL;
}

/* Opponents are on one side, unless one names a team of its own. */
static bool add_opponents(json_t *fighters, const node *opponents)
{
    for (size_t i = 0; i < opponents->count; i++) {
        json_t *opponent = node_json(opponents->values[i]);
        if (json_array_append_new(fighters, opponent) != 0 ||
            (!node_get(opponents->values[i], "team") &&
             json_object_set_new(opponent, "team", json_string("opponents")) != 0))
            return false;
    }
    return true;
}

/* JSON is YAML, so this is a scenario file like any other. */
static char *scenario_text(const duel_ladder *ladder, int rung)
{
    json_t *scenario = json_pack("{ss s[o]}", "rules", "duel", "fighters", challenger_json(ladder));
    bool whole = rung == DUEL_NONE ? json_object_set_new(scenario, "script", json_array()) == 0
                                   : add_opponents(json_object_get(scenario, "fighters"),
                                                   duel_rung_at(ladder, rung)->opponents);
    char *text = whole ? json_dumps(scenario, 0) : NULL;
    json_decref(scenario);
    return text;
}

uint64_t duel_challenge_seed(const duel_ladder *ladder)
{
    return fray_derive_seed(ladder->seed, (uint64_t)ladder->fights);
}

static void start(const duel_ladder *ladder, fray_match *match)
{
    fray_match_reset(match, duel_challenge_seed(ladder));
    duel_take_over(match, DUEL_CHALLENGER);
}

bool duel_challenge_make(const duel_ladder *ladder, int rung, duel_challenge *out,
                         fray_error *error)
{
    *out = (duel_challenge){0};
    char *text = scenario_text(ladder, rung);
    if (!text)
        return error_out_of_memory(error);
    out->scenario = fray_scenario_parse(ladder->source, "the ladder", text, strlen(text), error);
    free(text);
    out->match = out->scenario ? fray_match_create(out->scenario, 0, error) : NULL;
    if (out->match)
        start(ladder, out->match);
    return out->match != NULL;
}

void duel_challenge_free(duel_challenge *challenge)
{
    fray_match_free(challenge->match);
    fray_scenario_free(challenge->scenario);
}

bool duel_challenge_note(duel_ladder *ladder, const fray_match *match, fray_error *error)
{
    json_decref(ladder->fight);
    ladder->fight = duel_snapshot(match);
    return ladder->fight || error_out_of_memory(error);
}

bool duel_challenge_resume(duel_ladder *ladder, fray_match *match, fray_error *error)
{
    if (!ladder->fight || duel_restore(match, ladder->fight, error))
        return true;
    duel_ladder_forget_fight(ladder);
    start(ladder, match);
    return false;
}
