#include "campaign/tactics/save.h"

#include "campaign/state_json.h"
#include "campaign/tactics/camp.h"
#include "campaign/tactics/save_checks.h"
#include "core/text.h"
#include "json/building.h"

#include <stdio.h>
#include <string.h>

enum { SAVE_VERSION = 1 };

/* The campaign's own tables of names, after the battle's. */
enum { WORDS_BIOME = 100, WORDS_TRAINING, WORDS_TRADER, WORDS_NEWS, WORDS_OFFER };

static const char *word_of(const void *context, int table, int value)
{
    static const char *const news_names[] = {"start", "victory", "biome-cleared", "campaign-won",
                                             "defeat"};
    static const char *const offer_names[] = {"item", "enchantment", "trim"};
    const tactics_content *content = context;
    const campaign_content *tables = content->campaign;
    size_t index = (size_t)value;
    switch (table) {
    case WORDS_BIOME:
        return index < tables->biomes.count ? tables->biomes.items[index].name : NULL;
    case WORDS_TRAINING:
        return index < tables->trainings.count ? tables->trainings.items[index].name : NULL;
    case WORDS_TRADER:
        return index - 1 < tables->traders.count ? tables->traders.items[index - 1].name : NULL;
    case WORDS_NEWS:
        return index <= NEWS_DEFEAT ? news_names[index] : NULL;
    case WORDS_OFFER:
        return index <= OFFER_TRIM ? offer_names[index] : NULL;
    default:
        return battle_word(content, table, value);
    }
}

static const state_field belongings_fields[] = {
    STATE_RECORDS(belongings, slots, stack_fields),
    STATE_VALUE(belongings, held),
    STATE_VALUE(belongings, emeralds),
    STATE_VALUE(belongings, party_size),
    STATE_WORDS(belongings, party, WORDS_CREATURE),
    {0},
};

static const state_field prize_fields[] = {STATE_RECORDS(prize, items, stack_fields), {0}};

static const state_field offer_fields[] = {
    STATE_WORD(offer, kind, WORDS_OFFER),
    STATE_VALUE(offer, stock),
    STATE_VALUE(offer, price),
    STATE_RECORD(offer, goods, stack_fields),
    {0},
};

static const state_field camp_fields[] = {
    STATE_WORD(camp, news, WORDS_NEWS),
    STATE_VALUE(camp, emeralds_won),
    STATE_VALUE(camp, health_rested),
    STATE_VALUE(camp, levelled_up),
    STATE_RECORDS(camp, spoils, stack_fields),
    STATE_RECORDS(camp, left_over, stack_fields),
    STATE_RECORDS(camp, prizes, prize_fields),
    STATE_WORD(camp, trader, WORDS_TRADER),
    STATE_VALUE(camp, offer_count),
    STATE_RECORDS(camp, offers, offer_fields),
    {0},
};

static const state_field progress_fields[] = {
    STATE_VALUE(progress, seed),
    STATE_VALUE(progress, cycle),
    STATE_WORD(progress, biome, WORDS_BIOME),
    STATE_VALUE(progress, battle),
    STATE_VALUE(progress, in_battle),
    STATE_VALUE(progress, wins),
    STATE_VALUE(progress, defeats),
    STATE_VALUE(progress, health),
    STATE_VALUE(progress, level),
    STATE_VALUE(progress, stat_points),
    STATE_VALUE(progress, affinity_points),
    STATE_BY_WORD(progress, trained, WORDS_TRAINING, NULL),
    STATE_BY_WORD(progress, affinity, WORDS_DAMAGE_TYPE, NULL),
    STATE_RECORD(progress, owned, belongings_fields),
    STATE_RECORD(progress, at_biome_start, belongings_fields),
    STATE_RECORD(progress, camp, camp_fields),
    {0},
};

static json_t *units_json(const state_lexicon *words, const skirmish *fight)
{
    json_t *units = json_array();
    for (int slot = 0; slot < fight->state.unit_count; slot++) {
        const char *name = slot < fight->names.count ? fight->names.names[slot] : NULL;
        json_t *state = state_to_json(words, unit_fields, &fight->state.units[slot]);
        units = array_with(units, json_pack("{ss* so}", "name", name, "state", state));
    }
    return units;
}

json_t *skirmish_save(const skirmish *fight)
{
    const state_lexicon words = {word_of, fight->battle.content};
    return json_pack("{so so}", "battle", state_to_json(&words, battle_fields, &fight->state),
                     "units", units_json(&words, fight));
}

json_t *campaign_save(const campaign *c)
{
    const state_lexicon words = {word_of, c->content};
    json_t *saved = json_pack("{si so}", "version", SAVE_VERSION, "progress",
                              state_to_json(&words, progress_fields, &c->progress));
    if (!c->progress.in_battle || json_object_update_new(saved, skirmish_save(&c->fight)) == 0)
        return saved;
    json_decref(saved);
    return NULL;
}

static bool refuse(const char *fault, fray_error *error)
{
    return !fault || error_set(error, FRAY_BAD_INPUT, "%s", fault);
}

static bool load_unit(const state_lexicon *words, const json_t *saved, skirmish *fight, int slot,
                      fray_error *error)
{
    const char *name = json_string_value(json_object_get(saved, "name"));
    unit *u = &fight->state.units[slot];
    if (!state_from_json(words, unit_fields, json_object_get(saved, "state"), u, error))
        return false;
    if (!u->summons && (!name || strlen(name) > MAX_NAME_BYTES || !text_is_printable(name)))
        return refuse("a unit's name is damaged", error);
    snprintf(fight->name_text[slot].text, sizeof fight->name_text[slot].text, "%s",
             name ? name : "");
    return true;
}

bool skirmish_load(skirmish *fight, const tactics_content *content, const json_t *document,
                   fray_error *error)
{
    const state_lexicon words = {word_of, content};
    const json_t *units = json_object_get(document, "units");
    memset(&fight->state, 0, sizeof fight->state);
    if (!state_from_json(&words, battle_fields, json_object_get(document, "battle"), &fight->state,
                         error))
        return false;
    if (fight->state.unit_count > MAX_UNITS || fight->state.unit_count != json_array_size(units))
        return refuse("its list of units is damaged", error);
    for (int slot = 0; slot < fight->state.unit_count; slot++)
        if (!load_unit(&words, json_array_get(units, slot), fight, slot, error))
            return false;
    if (!refuse(saved_battle_fault(content, &fight->state), error))
        return false;
    skirmish_resume(fight, content);
    battle_derive(&fight->battle);
    return refuse(battle_fault(&fight->battle), error);
}

static bool load(campaign *c, const json_t *document, fray_error *error)
{
    const state_lexicon words = {word_of, c->content};
    json_int_t version = json_integer_value(json_object_get(document, "version"));
    if (version != SAVE_VERSION)
        return refuse(version > SAVE_VERSION ? "it is from a later version of Fray"
                                             : "it has no version",
                      error);
    progress *p = &c->progress;
    memset(p, 0, sizeof *p);
    if (!state_from_json(&words, progress_fields, json_object_get(document, "progress"), p,
                         error) ||
        !refuse(saved_progress_fault(c->content, p), error))
        return false;
    battle_state scratch;
    battle view = camp_hero_view(c, &scratch);
    p->health = hero_of(&view)->health;
    return !p->in_battle || skirmish_load(&c->fight, c->content, document, error);
}

bool campaign_load(campaign *c, const json_t *document, fray_error *error)
{
    fray_error cause = {0};
    return load(c, document, &cause) ||
           error_set(error, FRAY_BAD_INPUT, "the saved campaign cannot be opened: %.400s",
                     cause.message);
}
