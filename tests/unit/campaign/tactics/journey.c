#include "campaign/tactics/journey.h"

#include "campaign/tactics/save.h"
#include "tactics/damage.h"
#include "tactics/item_names.h"

enum { MAX_JOURNEYS = 4 };

static fray_content *content;
static campaign *journeys[MAX_JOURNEYS];
static int journey_count;

campaign *journey(uint64_t seed)
{
    content = content ? content : fray_content_load(NULL, NULL);
    cr_assert_lt(journey_count, MAX_JOURNEYS);
    campaign *c = journeys[journey_count++] = campaign_new(content, NULL);
    cr_assert_not_null(c);
    campaign_start(c, seed);
    return c;
}

void journeys_end(void)
{
    while (journey_count > 0)
        campaign_free(journeys[--journey_count]);
    fray_content_free(content);
    content = NULL;
}

void march(campaign *c)
{
    fray_error error = {0};
    cr_assert(campaign_march(c, &error), "%d: %s", error.line, error.message);
}

void win_by_default(campaign *c)
{
    /* Twice over, since a slime leaves others behind. */
    for (int pass = 0; pass < 2; pass++)
        FOR_EACH_UNIT(u, &c->fight.battle)
            if (u->enemy)
                unit_perish(&c->fight.battle, u, "test");
    cr_assert(campaign_act(c, (action){.verb = VERB_END}));
    cr_assert_not(c->progress.in_battle);
}

void win_battles(campaign *c, int count)
{
    for (int i = 0; i < count; i++) {
        camp_choose(c, (camp_choice){CAMP_PICK, .index = 0});
        march(c);
        win_by_default(c);
    }
}

bool command_hero(campaign *c, const char *words)
{
    order given;
    action wanted;
    cr_assert(order_parse(c->content, &c->fight.names, HERO, words, &given, NULL), "%s", words);
    return !order_resolve(&c->fight.battle, &given, &wanted) && campaign_act(c, wanted);
}

stack stack_named(const campaign *c, const char *name)
{
    stack one;
    cr_assert(stack_from_name(c->content, name, &one, NULL), "no item is called %s", name);
    return one;
}

int give(campaign *c, const char *name)
{
    int slot = 0;
    while (c->progress.owned.slots[slot].count > 0)
        slot++;
    c->progress.owned.slots[slot] = stack_named(c, name);
    return slot;
}

int count_owned(const campaign *c, const char *name)
{
    int item = stack_named(c, name).item;
    int count = 0;
    for (int slot = 0; slot < SLOT_COUNT; slot++)
        count +=
            c->progress.owned.slots[slot].item == item ? c->progress.owned.slots[slot].count : 0;
    return count;
}

void assert_chosen(campaign *c, camp_choice choice)
{
    const char *refusal = camp_choose(c, choice);
    cr_assert_null(refusal, "refused: %s", refusal);
}

void assert_turned_down(campaign *c, camp_choice choice, const char *refusal)
{
    json_t *before = campaign_save(c);
    cr_assert_str_eq(camp_refusal(c, choice), refusal);
    cr_assert_str_eq(camp_choose(c, choice), refusal);
    json_t *after = campaign_save(c);
    cr_assert(json_equal(before, after));
    json_decref(before);
    json_decref(after);
}
