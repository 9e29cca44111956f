#include "lab/survey.h"

#include "campaign/tactics/encounter.h"
#include "campaign/tactics/steward.h"
#include "tactics/hero/controller.h"

#include <omp.h>

static const hero_tuning *find_difficulty(const campaign *c, const char *name, fray_error *error)
{
    const node typed = {NODE_SCALAR, .text = name};
    int index =
        TABLE_READ(&(reader){.error = error}, "difficulty", c->content->difficulties, &typed);
    return index < 0 ? NULL : &c->content->difficulties.items[index];
}

static void fight(campaign *c, const hero_tuning *tuning, survey_tally *tally)
{
    hero_mind mind;
    hero_mind_wake(&mind, encounter_seed(&c->progress));
    while (c->progress.in_battle && c->fight.state.round < SURVEY_MAX_ROUNDS)
        if (!campaign_act(c, hero_decide(&c->fight.battle, tuning, &mind)))
            break;
    tally->retreats += c->progress.in_battle;
    campaign_retreat(c);
}

static bool play_campaign(campaign *c, const hero_tuning *tuning, survey_tally *tally,
                          fray_error *error)
{
    const progress *p = &c->progress;
    for (int furthest = -1; p->cycle == 0 && p->defeats < SURVEY_MAX_DEFEATS;) {
        battle_tally *counts = &tally->battles[p->biome][p->battle];
        int stage = p->biome * MAX_BATTLES + p->battle;
        int wins = p->wins;
        steward_keep_camp(c);
        if (!campaign_march(c, error))
            return false;
        fight(c, tuning, tally);
        counts->fights++;
        counts->wins += p->wins > wins;
        counts->first_fights += stage > furthest;
        counts->first_wins += stage > furthest && p->wins > wins;
        counts->rounds += c->fight.state.round + 1;
        furthest = most(furthest, stage);
    }
    tally->finished += p->cycle > 0;
    tally->defeats += p->defeats;
    return true;
}

static void add_tally(survey_tally *sum, const survey_tally *more)
{
    sum->finished += more->finished;
    sum->defeats += more->defeats;
    sum->retreats += more->retreats;
    for (int land = 0; land < MAX_BIOMES; land++) {
        for (int index = 0; index < MAX_BATTLES; index++) {
            battle_tally *to = &sum->battles[land][index];
            const battle_tally *from = &more->battles[land][index];
            *to = (battle_tally){to->fights + from->fights, to->wins + from->wins,
                                 to->first_fights + from->first_fights,
                                 to->first_wins + from->first_wins, to->rounds + from->rounds};
        }
    }
}

bool survey_run(const survey_plan *plan, survey_tally *tally, fray_error *error)
{
    bool all_went_well = true;
    *tally = (survey_tally){0};
#pragma omp parallel num_threads(plan->threads ? plan->threads : omp_get_max_threads())
    {
        fray_error own_error;
        survey_tally own = {0};
        campaign *c = campaign_new(plan->content, &own_error);
        const hero_tuning *tuning = c ? find_difficulty(c, plan->difficulty, &own_error) : NULL;
        bool going_well = tuning != NULL;
#pragma omp for schedule(dynamic)
        for (uint64_t i = 0; i < plan->campaigns; i++) {
            if (going_well) {
                campaign_start(c, fray_derive_seed(plan->seed, i));
                going_well = play_campaign(c, tuning, &own, &own_error);
            }
        }
#pragma omp critical
        {
            add_tally(tally, &own);
            all_went_well &= going_well;
            if (!going_well && error)
                *error = own_error;
        }
        campaign_free(c);
    }
    return all_went_well;
}
