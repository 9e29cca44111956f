#include "server/practice/preferences.h"

#include <stdio.h>

#include "server/practice/dossier.h"
#include "server/practice/kit_json.h"

#define SECTION "settings"

static const char *const keys[PREFERENCE_COUNT] = {
    [PREFERRED_MODE] = "mode",         [PREFERRED_LEVEL] = "difficulty", [PREFERRED_BOTS] = "bots",
    [PREFERRED_FIRST_TO] = "first-to", [PREFERRED_ARENA] = "arena",      [PREFERRED_KIT] = "kit",
    [PREFERRED_BOT_KIT] = "bot-kit",   [PREFERRED_TUNING] = "advanced",
};

static const json_t *stored(const member *m, preference which)
{
    return dossier_get(m, SECTION, keys[which]);
}

static const char *stored_name(const member *m, preference which)
{
    const char *name = json_string_value(stored(m, which));
    return name ? name : "";
}

static int index_or(int index, int fallback)
{
    return index >= 0 ? index : fallback;
}

static int number_or(const json_t *json, int least, int most, int fallback)
{
    json_int_t number = json_integer_value(json);
    return json_is_integer(json) && number >= least && number <= most ? (int)number : fallback;
}

void preferences_load(member *m)
{
    const pvp_content *content = member_content(m);
    round_settings *own = &m->settings;
    *own = m->hall->options.defaults;
    own->mode =
        index_or(TABLE_FIND(content->bots.modes, stored_name(m, PREFERRED_MODE)), own->mode);
    own->level = index_or(name_index(stored_name(m, PREFERRED_LEVEL), level_names), own->level);
    own->bots = number_or(stored(m, PREFERRED_BOTS), 1, MAX_BOTS, own->bots);
    own->first_to = number_or(stored(m, PREFERRED_FIRST_TO), 0, MAX_FIRST_TO, own->first_to);
    const ground *named = grounds_find(m->hall->options.grounds, stored_name(m, PREFERRED_ARENA));
    if (named)
        snprintf(own->arena, sizeof own->arena, "%s", named->listing.name);
    kit_from_json(&content->realtime, stored(m, PREFERRED_KIT), &own->player_kit);
    kit_from_json(&content->realtime, stored(m, PREFERRED_BOT_KIT), &own->bot_kit);
    own->tuning = knobs_from_json(stored(m, PREFERRED_TUNING));
}

static json_t *value_of(const member *m, preference which)
{
    const pvp_content *content = member_content(m);
    const round_settings *own = &m->settings;
    switch (which) {
    case PREFERRED_MODE:
        return json_string(content->bots.modes.items[own->mode].name);
    case PREFERRED_LEVEL:
        return json_string(level_names[own->level]);
    case PREFERRED_BOTS:
        return json_integer(own->bots);
    case PREFERRED_FIRST_TO:
        return json_integer(own->first_to);
    case PREFERRED_ARENA:
        return json_string(own->arena);
    case PREFERRED_KIT:
        return kit_to_json(&content->realtime, &own->player_kit);
    case PREFERRED_BOT_KIT:
        return kit_to_json(&content->realtime, &own->bot_kit);
    default:
        return knobs_to_json(&own->tuning);
    }
}

void preference_keep(member *m, preference which)
{
    dossier_put(m, SECTION, keys[which], value_of(m, which));
}

void preferences_reset(member *m)
{
    m->settings.player_kit = m->settings.bot_kit = (kit){0};
    m->settings.tuning = (knob_settings){0};
    dossier_remove(m, SECTION, keys[PREFERRED_KIT]);
    dossier_remove(m, SECTION, keys[PREFERRED_BOT_KIT]);
    dossier_remove(m, SECTION, keys[PREFERRED_TUNING]);
}

void preferences_settle_gear(member *m)
{
    settings_settle_gear(&m->settings, member_content(m));
    /* A stored kit that could not be read is not written over by one that nobody chose. */
    if (!stored(m, PREFERRED_KIT))
        preference_keep(m, PREFERRED_KIT);
    if (!stored(m, PREFERRED_BOT_KIT))
        preference_keep(m, PREFERRED_BOT_KIT);
}
