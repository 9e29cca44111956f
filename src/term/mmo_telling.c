#include "term/mmo_telling.h"

#include "core/text.h"
#include "mmo/terms.h"

static happening of_status(const fray_mmo_event *e)
{
    static const char *const gains[] = {
        [MMO_BLEED] = "# is bleeding (stacks: *)",
        [MMO_WEAKEN] = "# is weakened (stacks: *)",
        [MMO_SLOW] = "# is slowed (stacks: *)",
    };
    static const char *const ends[] = {
        [MMO_BLEED] = "# stops bleeding",
        [MMO_WEAKEN] = "# is no longer weakened",
        [MMO_SLOW] = NULL, /* the effect's own end says it */
    };
    int which = name_index(e->name, mmo_status_names);
    return (happening){(e->stacks > 0 ? gains : ends)[which], .number = e->stacks};
}

static happening of_ability(const fray_mmo_event *e)
{
    static const char *const uses[] = {
        [MMO_HEAVY_STRIKE] = "@ readies a heavy strike",
        [MMO_DASH] = "@ dashes",
        [MMO_GUARD] = "@ raises a guard",
    };
    return (happening){.phrase = uses[name_index(e->name, mmo_ability_names)]};
}

happening mmo_happening_of(const fray_mmo_event *event)
{
    const char *name = event->name;
    switch (event->kind) {
    case FRAY_MMO_FORBIDDEN:
        return (happening){"The area's % rule keeps @ from hurting #", .name = name};
    case FRAY_MMO_PARRY:
        return (happening){"#'s parry took * off it", .number = event->amount};
    case FRAY_MMO_GUARDED:
        return (happening){"#'s guard took * off it", .number = event->amount};
    case FRAY_MMO_ABILITY:
        return of_ability(event);
    case FRAY_MMO_NOT_READY:
        return (happening){"@'s % is not ready for * s", name,
                           (double)event->ticks / FRAY_TICKS_PER_SECOND};
    case FRAY_MMO_LAPSED:
        return (happening){"@'s % wears off", .name = name};
    case FRAY_MMO_HEAVY_HIT:
        return (happening){"It is a heavy strike, x *", .number = event->amount};
    case FRAY_MMO_COMBO:
        return (happening){"It is the % combo, x *", name, event->amount};
    case FRAY_MMO_STATUS:
        return of_status(event);
    case FRAY_MMO_XP:
        return (happening){"@ gains * XP", .number = event->amount};
    case FRAY_MMO_LEVEL_UP:
        return (happening){"@ reaches % level *", name, event->level};
    default:
        return (happening){0};
    }
}

bool mmo_qualifies_a_hit(const fray_event *event)
{
    const unsigned kinds = 1 << FRAY_MMO_STEP | 1 << FRAY_MMO_LOG | 1 << FRAY_MMO_PARRY |
                           1 << FRAY_MMO_GUARDED | 1 << FRAY_MMO_HEAVY_HIT | 1 << FRAY_MMO_COMBO;
    return event->type == FRAY_EVENT_MMO && kinds >> event->mmo.kind & 1;
}
