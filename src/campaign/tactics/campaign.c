#include "campaign/tactics/campaign.h"

#include "campaign/tactics/camp.h"
#include "campaign/tactics/encounter.h"
#include "campaign/tactics/market.h"
#include "campaign/tactics/spoils.h"
#include "content/content.h"
#include "content/document.h"
#include "tactics/damage.h"
#include "tactics/gear.h"
#include "tactics/load/reading.h"
#include "tactics/pack.h"
#include "tactics/rules.h"

#include <string.h>

campaign *campaign_new(const fray_content *content, fray_error *error)
{
    campaign *c = calloc(1, sizeof *c);
    if (!c) {
        error_out_of_memory(error);
        return NULL;
    }
    c->reader = (reader){.memory = &c->memory, .error = error};
    c->content = tactics_content_read(&c->reader, node_get(content->tree, tactics_rules.name));
    if (c->content)
        return c;
    campaign_free(c);
    return NULL;
}

campaign *campaign_new_like(const campaign *model)
{
    campaign *c = calloc(1, sizeof *c);
    if (c) {
        c->content = model->content;
        c->reader.context = model->reader.context;
    }
    return c;
}

void campaign_free(campaign *c)
{
    if (c)
        region_free(&c->memory);
    free(c);
}

static void rest(campaign *c, int percent)
{
    battle_state scratch;
    battle view = camp_hero_view(c, &scratch);
    int max_health = hero_of(&view)->max_health;
    int health = least(max_health, c->progress.health + percent_of(max_health, percent));
    c->progress.camp.health_rested = most(0, health - c->progress.health);
    c->progress.health = health;
}

void campaign_start(campaign *c, uint64_t seed)
{
    const campaign_content *tables = c->content->campaign;
    progress *p = &c->progress;
    *p = (progress){.seed = seed, .level = 1, .owned.held = NONE};
    for (size_t i = 0; i < tables->starting_kit.count; i++) {
        const stack *given = &tables->starting_kit.items[i];
        int slot = gear_slot_for(item_of(c->content, given));
        if (slot != NONE && given->count == 1 && p->owned.slots[slot].count == 0)
            p->owned.slots[slot] = *given;
        else
            spoils_stow(c->content, p, *given);
    }
    p->owned.held = p->owned.slots[0].count > 0 ? 0 : NONE;
    p->at_biome_start = p->owned;
    rest(c, 100);
    p->camp.health_rested = 0;
}

static bool begin_battle(campaign *c, const char *text, uint64_t seed, fray_error *error)
{
    region memory = {0};
    reader r = {&memory, error, .context = c->reader.context};
    tactics_setup *setup = reader_take(&r, 1, sizeof *setup);
    const node *document =
        document_parse(&memory, "the campaign's battle", text, strlen(text), error);
    bool read = setup && document && tactics_read_setup(&r, document, setup);
    if (read)
        skirmish_begin(&c->fight, setup, seed);
    region_free(&memory);
    return read;
}

/* ---- After a battle ---- */

static void keep_what_is_left(campaign *c)
{
    const battle *b = &c->fight.battle;
    belongings *owned = &c->progress.owned;
    *owned =
        (belongings){.held = b->state->hero.held,
                     .emeralds = least(owned->emeralds + b->state->hero.emeralds, MAX_EMERALDS)};
    memcpy(owned->slots, b->state->hero.slots, sizeof owned->slots);
    FOR_EACH_UNIT(u, b)
        if (!u->enemy && !unit_is_hero(u) && unit_lives(u) && owned->party_size < MAX_PARTY)
            owned->party[owned->party_size++] = u->kind;
    c->progress.health = hero_of(b)->health;
}

static void count_up(int *tally)
{
    *tally = least(*tally + 1, MAX_TALLY);
}

/* An even level brings a stat point, and an odd one an affinity point. */
static void gain_experience(campaign *c)
{
    progress *p = &c->progress;
    count_up(&p->wins);
    p->camp.levelled_up = p->wins % c->content->campaign->wins_per_level == 0;
    if (!p->camp.levelled_up)
        return;
    count_up(&p->level);
    count_up(p->level % 2 == 0 ? &p->stat_points : &p->affinity_points);
}

static news move_on(campaign *c)
{
    progress *p = &c->progress;
    if (!campaign_is_at_boss(c)) {
        p->battle++;
        return NEWS_VICTORY;
    }
    p->battle = 0;
    if (++p->biome < (int)c->content->campaign->biomes.count)
        return NEWS_BIOME_CLEARED;
    p->biome = 0;
    count_up(&p->cycle);
    return NEWS_CAMPAIGN_WON;
}

static void win(campaign *c)
{
    progress *p = &c->progress;
    random_stream luck = random_stream_of(encounter_seed(p), STREAM_SPOILS);
    random_stream trade = random_stream_of(encounter_seed(p), STREAM_MARKET);
    p->in_battle = false;
    p->camp = (camp){.emeralds_won = c->fight.state.hero.emeralds};
    keep_what_is_left(c);
    spoils_gather(c, &luck);
    gain_experience(c);
    p->camp.news = (uint8_t)move_on(c);
    rest(c, p->battle == 0 ? 100 : c->content->campaign->rest_percent);
    spoils_lay_out_prizes(c, &luck);
    market_open(c, &trade);
}

/* Levels and points are kept, so the hero comes back stronger. */
void campaign_retreat(campaign *c)
{
    progress *p = &c->progress;
    if (!p->in_battle)
        return;
    p->in_battle = false;
    p->camp = (camp){.news = NEWS_DEFEAT};
    p->battle = 0;
    p->owned = p->at_biome_start;
    count_up(&p->defeats);
    rest(c, 100);
    p->camp.health_rested = 0;
}

static void settle(campaign *c)
{
    if (c->fight.state.outcome == BATTLE_WON)
        win(c);
    else if (c->fight.state.outcome == BATTLE_LOST)
        campaign_retreat(c);
}

bool campaign_march(campaign *c, fray_error *error)
{
    progress *p = &c->progress;
    if (p->in_battle || camp_has_prizes(&p->camp))
        return error_set(error, FRAY_REFUSED,
                         p->in_battle ? "the battle is on" : "pick a prize first");
    uint64_t seed = 0;
    char *text = campaign_scenario(c, &seed);
    bool begun = text ? begin_battle(c, text, seed, error) : error_out_of_memory(error);
    free(text);
    if (!begun)
        return false;
    if (p->battle == 0)
        p->at_biome_start = p->owned;
    p->in_battle = true;
    p->camp = (camp){0};
    settle(c);
    return true;
}

bool campaign_act(campaign *c, action wanted)
{
    if (!c->progress.in_battle || !skirmish_act(&c->fight, wanted))
        return false;
    settle(c);
    return true;
}
