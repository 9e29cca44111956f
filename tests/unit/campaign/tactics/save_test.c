#include "campaign/tactics/journey.h"

#include "campaign/tactics/save.h"
#include "campaign/tactics/steward.h"
#include "tactics/hero/controller.h"

#include <string.h>

TestSuite(tactics_save, .fini = journeys_end);

static void assert_loads(campaign *c, json_t *document)
{
    fray_error error = {0};
    cr_assert(campaign_load(c, document, &error), "%s", error.message);
    json_decref(document);
}

static void assert_not_opened(json_t *document, const char *wanted)
{
    fray_error error = {0};
    cr_assert_not(campaign_load(journey(0), document, &error));
    cr_assert_not_null(strstr(error.message, wanted), "%s", error.message);
    json_decref(document);
}

static action greedy_action(campaign *c, hero_mind *mind)
{
    const hero_tuning *easy =
        &c->content->difficulties.items[TABLE_FIND(c->content->difficulties, "easy")];
    return hero_decide(&c->fight.battle, easy, mind);
}

Test(tactics_save, a_campaign_that_is_reloaded_after_every_action_goes_as_one_that_is_not)
{
    campaign *played = journey(11);
    campaign *reloaded = journey(0);
    hero_mind mind;
    hero_mind_wake(&mind, 1);
    for (int step = 0; step < 500; step++) {
        if (step % 100 == 99 && played->progress.in_battle) {
            campaign_retreat(played);
            played->progress.biome = step / 100;
            played->progress.battle = 4;
        }
        assert_loads(reloaded, campaign_save(played));
        if (played->progress.in_battle) {
            action next = greedy_action(played, &mind);
            cr_assert(campaign_act(played, next) && campaign_act(reloaded, next));
        } else {
            steward_keep_camp(played);
            steward_keep_camp(reloaded);
            march(played);
            march(reloaded);
        }
        cr_assert_eq(battle_hash(&played->fight.state), battle_hash(&reloaded->fight.state),
                     "step %d", step);
        cr_assert_eq(played->progress.owned.emeralds, reloaded->progress.owned.emeralds);
        cr_assert_str_eq(played->fight.names.names[1], reloaded->fight.names.names[1]);
    }
    cr_assert_gt(played->progress.wins, 2);
}

Test(tactics_save, a_save_of_version_1_opens_whole)
{
    campaign *c = journey(0);
    assert_loads(
        c, json_load_file(SOURCE_ROOT "/tests/unit/campaign/tactics/save_version_1.json", 0, NULL));
    const progress *p = &c->progress;
    cr_assert(p->seed == 0xfedcba9876543210 && p->biome == 1 && p->battle == 2 &&
              p->owned.emeralds == 12);
    cr_assert(p->level == 4 && p->trained[TABLE_FIND(c->content->campaign->trainings, "ap")] == 1);
    const battle *b = &c->fight.battle;
    cr_assert(hero_of(b)->health == 13 && hero_ap_left(b) == 3 && b->state->round == 2);
    cr_assert_eq(
        b->state->hero.slots[0].enchantments[TABLE_FIND(c->content->enchantments, "sharpness")], 2);
    cr_assert_eq(b->state->units[1].effects[TABLE_FIND(c->content->effects, "poison")].turns, 2);
    cr_assert(command_hero(c, "attack husk"));
    /* Iron sword 6, Sharpness 2 and a point of Slashing 3, less 5% for one point of defence. */
    cr_assert_eq(b->state->units[1].health, 15 - 10);
}

Test(tactics_save, a_save_from_a_later_version_is_refused)
{
    json_t *document = campaign_save(journey(1));
    json_object_set_new(document, "version", json_integer(2));
    assert_not_opened(document, "later version");
}

Test(tactics_save, an_item_that_the_content_lacks_is_named)
{
    json_t *document = campaign_save(journey(1));
    json_t *owned = json_object_get(json_object_get(document, "progress"), "owned");
    json_object_set_new(json_object_get(json_object_get(owned, "slots"), "0"), "item",
                        json_string("ruby_sword"));
    assert_not_opened(document, "'ruby_sword', which the content in effect lacks");
}

/* Whatever still loads must be safe to play, which the sanitizers check. */
// NOLINTNEXTLINE(misc-no-recursion): as deep as the document
static int damage_each_value(campaign *c, json_t *document, json_t *part)
{
    static const json_int_t numbers[] = {-1, 127, 255, 2000000000};
    int refusals = 0;
    for (size_t i = 0; i < json_array_size(part); i++)
        refusals += damage_each_value(c, document, json_array_get(part, i));
    for (void *at = json_object_iter(part); at; at = json_object_iter_next(part, at)) {
        json_t *original = json_incref(json_object_iter_value(at));
        refusals += damage_each_value(c, document, original);
        for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
            json_object_iter_set_new(part, at, json_integer(numbers[i]));
            if (!campaign_load(c, document, NULL)) {
                refusals++;
            } else if (c->progress.in_battle) {
                campaign_act(c, (action){VERB_ATTACK, HERO, .at = c->fight.state.units[1].at});
                campaign_act(c, (action){.verb = VERB_END});
            }
        }
        json_object_iter_set_new(part, at, original);
    }
    return refusals;
}

Test(tactics_save, no_damaged_value_does_worse_than_be_refused)
{
    json_t *document =
        json_load_file(SOURCE_ROOT "/tests/unit/campaign/tactics/save_version_1.json", 0, NULL);
    cr_assert_gt(damage_each_value(journey(0), document, document), 100);
    json_decref(document);
}
