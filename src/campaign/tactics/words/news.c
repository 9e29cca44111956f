#include "campaign/tactics/words/news.h"

#include "campaign/tactics/encounter.h"
#include "campaign/tactics/words/items.h"

phrase words_place(const campaign *c)
{
    phrase text = phrase_of("%s, ", campaign_biome(c)->title);
    if (campaign_is_at_boss(c))
        phrase_add(&text, "the boss");
    else
        phrase_add(&text, "battle %d of %d", c->progress.battle + 1,
                   c->content->campaign->battles_per_biome);
    if (c->progress.cycle)
        phrase_add(&text, " (New Game+%d)", c->progress.cycle);
    return text;
}

phrase words_standing(const campaign *c)
{
    battle_state scratch;
    battle view = camp_hero_view(c, &scratch);
    return phrase_of("Level %d, %d/%d HP, Armor Class %d, %s", c->progress.level,
                     c->progress.health, hero_of(&view)->max_health, hero_armor_class(&view),
                     phrase_count(c->progress.owned.emeralds, "emerald").text);
}

phrase words_trader(const campaign *c)
{
    return phrase_titled(c->content->campaign->traders.items[c->progress.camp.trader - 1].name);
}

static void headline(page *out, const campaign *c)
{
    const campaign_content *tables = c->content->campaign;
    const progress *p = &c->progress;
    if (p->camp.news == NEWS_VICTORY) {
        page_say(out, TONE_GOOD, "Victory!");
    } else if (p->camp.news == NEWS_BIOME_CLEARED) {
        const biome *behind = &tables->biomes.items[most(0, p->biome - 1)];
        page_say(out, TONE_GOOD, "%s has fallen, and the road goes on.",
                 phrase_titled(c->content->creatures.items[behind->boss].name).text);
    } else if (p->camp.news == NEWS_CAMPAIGN_WON) {
        page_say(out, TONE_GOOD, "You have won the campaign, after %s and %s!",
                 phrase_count(p->wins, "win").text, phrase_count(p->defeats, "defeat").text);
        page_say(out, TONE_PLAIN,
                 "New Game+ begins. You keep everything, and enemies are %d%% stronger than "
                 "those of the last biome.",
                 p->cycle * tables->percent_per_cycle);
    } else if (p->camp.news == NEWS_DEFEAT) {
        page_say(out, TONE_BAD, "Defeat.");
        page_say(out, TONE_PLAIN,
                 "You wake at the edge of the biome, with what you carried into it. Your levels "
                 "and points are still yours.");
    }
}

void words_news(page *out, const campaign *c)
{
    const camp *here = &c->progress.camp;
    headline(out, c);
    phrase spoils = here->emeralds_won ? phrase_count(here->emeralds_won, "emerald") : (phrase){""};
    phrase_join(&spoils, ", ", "%s", words_stacks(c->content, here->spoils, MAX_SPOILS).text);
    page_entry(out, TONE_PLAIN, "Spoils", spoils.text);
    page_entry(out, TONE_WARN, "Lost unless you make room",
               words_stacks(c->content, here->left_over, MAX_SPOILS).text);
    if (here->health_rested)
        page_say(out, TONE_PLAIN, "A night's rest heals %d HP.", here->health_rested);
    if (here->levelled_up)
        page_say(out, TONE_GOOD, "You reach level %d!", c->progress.level);
    if (here->news != NEWS_START)
        page_gap(out);
}

static phrase company(const campaign *c, const encounter *next)
{
    phrase list = {""};
    for (const attendee *one = next->creatures; one < next->creatures + next->count; one++) {
        int earlier = 0;
        int alike = 0;
        for (const attendee *other = next->creatures; other < next->creatures + next->count;
             other++) {
            alike += other->enemy && other->kind == one->kind;
            earlier = other < one ? alike : earlier;
        }
        if (!one->enemy || earlier)
            continue;
        phrase_join(&list, ", ", "%s",
                    phrase_titled(c->content->creatures.items[one->kind].name).text);
        if (alike > 1)
            phrase_add(&list, " x%d", alike);
    }
    return list;
}

static void warn_of_wear(page *out, const campaign *c)
{
    enum { BLOWS_IN_A_BATTLE = 10 };
    const belongings *owned = &c->progress.owned;
    const stack *held = owned->held == NONE ? NULL : &owned->slots[owned->held];
    int blows = held ? words_uses_left(c->content, held) : 0;
    if (!held)
        page_say(out, TONE_WARN, "You have nothing in your hand.");
    else if (blows > 0 && blows < BLOWS_IN_A_BATTLE)
        page_say(out, TONE_WARN, "Your %s breaks in %s.", words_item_name(c->content, held).text,
                 phrase_count(blows, "blow").text);
}

void words_road_ahead(page *out, const campaign *c)
{
    page_say(out, TONE_TITLE, "Next: %s", words_place(c).text);
    if (c->progress.battle == 0)
        page_say(out, TONE_PLAIN, "%s", campaign_biome(c)->story);
    encounter next = encounter_next(c);
    page_entry(out, campaign_is_at_boss(c) ? TONE_WARN : TONE_PLAIN, "Ahead",
               company(c, &next).text);
    warn_of_wear(out, c);
}
