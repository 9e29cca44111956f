#include "term/happening.h"

#include <string.h>

#include "term/mmo_telling.h"
#include "term/ticks.h"

typedef struct wording {
    const char *key, *phrase;
} wording;

/* The table ends with a NULL key, whose phrase is for all the rest. */
static const char *phrase_for(const wording *table, const char *key)
{
    while (table->key && strcmp(table->key, key) != 0)
        table++;
    return table->phrase;
}

const char *harm_phrase(const fray_event *damage)
{
    static const wording harms[] = {
        {"sweep", "@'s sweep catches #"},
        {"fall", "# hits the ground"},
        {"void", "The void tears at #"},
        {"starvation", "Hunger gnaws at #"},
        {"crystal", "The blast catches #"},
        {"anchor", "The blast catches #"},
        {"arrow", "@'s arrow hits #"},
        {"wind_charge", "@'s wind charge hits #"},
        {"pearl", "The landing jars #"},
        {"magic", "The potion harms #"},
        {"lava", "Lava sears #"},
        {"fire", "Fire scorches #"},
        {"burning", "# burns"},
        {"bleed", "# bleeds"},
        {"melee", "@ strikes #"},
        {NULL, "# is hurt"},
    };
    return phrase_for(harms, damage->damage.cause);
}

static happening of_use(const fray_use_event *use)
{
    static const wording finishes[] = {{"bow", NULL},
                                       {"crossbow", "@ loads the %"},
                                       {"potion", "@ drinks a %"},
                                       {NULL, "@ eats the %"}};
    return (happening){use->stage == FRAY_USE_FINISHED ? phrase_for(finishes, use->item) : NULL,
                       .name = use->item};
}

static happening of_effect(const fray_effect_event *effect)
{
    return (happening){effect->level > 0 ? "# gains % *" : "#'s % ends", effect->name,
                       effect->level};
}

happening happening_of(const fray_event *event)
{
    static const wording spawns[] = {
        {"arrow", "@ shoots an %"},       {"end_crystal", "@ places an %"},
        {"ender_pearl", "@ throws an %"}, {"experience_bottle", "@ throws an %"},
        {NULL, "@ throws a %"},
    };
    static const wording blasts[] = {{"crystal", "@ sets off a %"},
                                     {"anchor", "@ sets off an %"},
                                     {"wind_burst", "Wind bursts from @'s mace"},
                                     {NULL, "@'s % bursts"}};
    /* A crater or a flood would take hundreds of lines. */
    static const wording changes[] = {{"place", "@ puts down %"},
                                      {"scoop", "@ fills a bucket"},
                                      {"charge", "@ charges the %"},
                                      {"dig", "@ breaks a block"},
                                      {NULL, NULL}};
    switch (event->type) {
    case FRAY_EVENT_USE:
        return of_use(&event->use);
    case FRAY_EVENT_EFFECT:
        return of_effect(&event->effect);
    case FRAY_EVENT_TOTEM:
        return (happening){.phrase = "A totem saves #"};
    case FRAY_EVENT_BURN:
        return (happening){event->burn_ticks > 0 ? "# catches fire, for * s" : "# stops burning",
                           .number = seconds_of(event->burn_ticks)};
    case FRAY_EVENT_SPAWN:
        return (happening){phrase_for(spawns, event->entity.kind), .name = event->entity.kind};
    case FRAY_EVENT_SPLASH:
        return (happening){"@'s potion of % breaks", .name = event->splash.potion};
    case FRAY_EVENT_TELEPORT:
        return (happening){.phrase = "# arrives where the pearl was"};
    case FRAY_EVENT_SMASH:
        return (happening){"It is a smash, from * blocks up", .number = event->smash.fall_blocks};
    case FRAY_EVENT_BLAST:
        return (happening){phrase_for(blasts, event->blast.kind), .name = event->blast.kind};
    case FRAY_EVENT_BLOCK_CHANGE:
        return (happening){phrase_for(changes, event->block_change.cause),
                           .name = event->block_change.block};
    case FRAY_EVENT_DODGE:
        return (happening){.phrase = "# dodges @'s attack"};
    case FRAY_EVENT_MMO:
        return mmo_happening_of(&event->mmo);
    case FRAY_EVENT_RESTOCK:
        return (happening){.phrase = "# restocks"};
    case FRAY_EVENT_SCORE:
        return (happening){"@'s count is *", .number = event->hits};
    default:
        return (happening){0};
    }
}
