#include "server/realm/hud.h"

#include <limits.h>

#include "mmo/abilities.h"
#include "mmo/progress.h"
#include "server/realm/keeping.h"
#include "server/realm/places.h"
#include "server/realm/words.h"

enum { REWORDING_TICKS = 5 * FRAY_TICKS_PER_SECOND };

typedef enum ability_state {
    ABILITY_READY = 0,
    ABILITY_ACTIVE = -1,
    ABILITY_BARRED = -2
} ability_state;

/* Two rows. More would climb up the screen, so beyond this a heart stands for more. */
static const float most_health_drawn = 40;

void hud_adjust_readings(void *game, const viewer *view, self_readings *readings)
{
    (void)game;
    visitor *v = view->owner;
    if (!keeping_holds_level_back(v) || v->hud.max_health == 0)
        v->hud.max_health = readings->max_health;
    float most = v->hud.max_health;
    readings->max_health = fminf(most, most_health_drawn);
    readings->health = fminf(readings->health, most) * (readings->max_health / most);
}

/* ---- The sidebar ---- */

static int state_of(const visitor *v, mmo_ability which)
{
    const world *w = game_world(v->game);
    const fighter *f = visitor_fighter(v);
    if (mmo_ability_barred(w, f, which))
        return ABILITY_BARRED;
    if (mmo_ability_is_active(w, f, which))
        return ABILITY_ACTIVE;
    return (mmo_cooldown_left(w, f, which) + FRAY_TICKS_PER_SECOND - 1) / FRAY_TICKS_PER_SECOND;
}

/* Until a new level is on the disk, the old one's bar stays full. */
static mmo_standing standing_of(const visitor *v)
{
    const mmo_curve *curve = &mmo_settings_of(game_world(v->game))->xp.curve;
    if (!keeping_holds_level_back(v))
        return mmo_standing_on(curve, visitor_seat(v)->who.progress.xp);
    int shown = v->keeping.record.shown.of[COMBAT_LEVEL];
    mmo_standing standing = mmo_standing_on(curve, mmo_xp_at_level(curve, shown));
    standing.into = standing.needed;
    return standing;
}

static void read_figures(const visitor *v, sidebar_figures *now)
{
    mmo_standing standing = standing_of(v);
    memset(now, 0, sizeof *now);
    now->xp_into = standing.into;
    now->xp_needed = standing.needed;
    now->levels = v->keeping.record.shown;
    now->max_health = whole_health(v->hud.max_health);
    now->health = whole_health(fminf(visitor_fighter(v)->health, v->hud.max_health));
    for (mmo_ability which = 0; which < MMO_ABILITIES; which++)
        now->ability_states[which] = state_of(v, which);
    now->place_changes = v->hud.where.changes;
}

static wire_text describe_ability(const realm_game *game, int state)
{
    const char *key = state == ABILITY_READY    ? "realm.sidebar.ready"
                      : state == ABILITY_ACTIVE ? "realm.sidebar.active"
                      : state == ABILITY_BARRED ? "realm.sidebar.barred"
                                                : "realm.sidebar.cooling";
    return realm_text(game, key, BLANKS(blank_int("seconds", state)));
}

static void show_sidebar(visitor *v, const sidebar_figures *now)
{
    wire_text states[MMO_ABILITIES];
    wire_text detail = places_describe(v->game, v->hud.where.danger);
    wire_text xp =
        realm_text(v->game, now->xp_needed > 0 ? "realm.sidebar.xp" : "realm.sidebar.xp-at-top",
                   BLANKS(blank_int("xp", now->xp_into), blank_int("needed", now->xp_needed)));
    enum { FIXED = 6 };
    blank blanks[FIXED + MMO_SKILLS + MMO_ABILITIES + 1] = {
        blank_int("level", now->levels.of[COMBAT_LEVEL]),
        blank_styled("xp", &xp),
        blank_int("health", now->health),
        blank_int("max_health", now->max_health),
        blank_words("place", v->hud.where.title),
        blank_styled("detail", &detail),
    };
    blank *next = blanks + FIXED;
    for (mmo_skill skill = 0; skill < MMO_SKILLS; skill++)
        *next++ = blank_int(mmo_skill_names[skill], now->levels.of[skill]);
    for (mmo_ability which = 0; which < MMO_ABILITIES; which++) {
        states[which] = describe_ability(v->game, now->ability_states[which]);
        *next++ = blank_styled(mmo_ability_names[which], &states[which]);
    }
    wire_text title = realm_text(v->game, "realm.sidebar.title", NULL);
    wire_text lines = realm_text(v->game, "realm.sidebar.lines", blanks);
    sidebar_show(&v->hud.sidebar, v->out, &title, &lines);
}

void hud_tick(visitor *v)
{
    places_tick(v);
    sidebar_figures now;
    sidebar_figures *was = &v->hud.figures;
    read_figures(v, &now);
    int level = now.levels.of[COMBAT_LEVEL];
    if (level != was->levels.of[COMBAT_LEVEL] || now.xp_into != was->xp_into ||
        now.xp_needed != was->xp_needed)
        send_experience(v->out, level,
                        now.xp_needed > 0 ? (float)now.xp_into / (float)now.xp_needed : 1);
    /* Now and then for no reason, since messages.yml may have been reloaded. */
    if (memcmp(&now, was, sizeof now) != 0 || is_turn_of(v, REWORDING_TICKS))
        show_sidebar(v, &now);
    *was = now;
}

void hud_doubt(visitor *v)
{
    v->hud.figures = (sidebar_figures){0};
    if (v->hud.boss_bar)
        v->hud.boss_bar = INT_MAX;
    v->hud.where.has_leapt = true;
}
