#include "mmo/progress.h"

#include "mmo/profile.h"

/* Past the top of any curve, and still exact as a double. */
static const double most_xp = 1e15;

int64_t mmo_xp_at_level(const mmo_curve *curve, int level)
{
    int64_t n = level - 1;
    return curve->base * n + curve->linear * (n * (n - 1) / 2) +
           curve->quadratic * (n * (n - 1) * (2 * n - 1) / 6);
}

mmo_standing mmo_standing_on(const mmo_curve *curve, int64_t xp)
{
    int low = 1;
    int high = curve->max_level;
    while (low < high) {
        int middle = (low + high + 1) / 2;
        if (mmo_xp_at_level(curve, middle) <= xp)
            low = middle;
        else
            high = middle - 1;
    }
    int64_t reached = mmo_xp_at_level(curve, low);
    return (mmo_standing){low, xp - reached,
                          low < curve->max_level ? mmo_xp_at_level(curve, low + 1) - reached : 0};
}

static int skill_level(const mmo_settings *settings, const mmo_seat *seat, mmo_skill skill)
{
    double xp = clamp(seat->who.progress.skill_xp[skill], 0, most_xp);
    return mmo_standing_on(&settings->progression.curve, (int64_t)xp).level;
}

void mmo_settle_levels(const mmo_settings *settings, mmo_seat *seat)
{
    seat->level = seat->who.entity == MMO_ENTITY_PLAYER
                      ? mmo_standing_on(&settings->xp.curve, seat->who.progress.xp).level
                      : (int)clamp(seat->who.level, 1, MMO_MAX_LEVEL);
    for (mmo_skill skill = 0; skill < MMO_SKILLS; skill++)
        seat->skill_levels[skill] = skill_level(settings, seat, skill);
}

/* The health that a level adds comes full. */
static void level_up(const world *w, fighter *player, const char *name, int level)
{
    float before = player->max_health;
    mmo_refresh_profile(w, player);
    if (is_alive(player))
        player->health =
            (float)lesser(player->health + (player->max_health - before), player->max_health);
    mmo_report(w, player, NULL, (fray_mmo_event){name, .kind = FRAY_MMO_LEVEL_UP, .level = level});
}

static bool may_gain(const world *w, const fighter *f)
{
    return mmo_is_player(w, f) && (!mmo_settings_of(w)->xp.requires_permission ||
                                   mmo_seat_of(w, f)->who.permissions & MMO_MAY_GAIN_XP);
}

/* ---- Combat XP ---- */

static double world_multiplier(const mmo_xp_settings *xp, const char *world_name)
{
    int index = TABLE_FIND(xp->worlds, world_name);
    return xp->worlds.items[index >= 0 ? index : TABLE_FIND(xp->worlds, "default")].factor;
}

/* Nothing that is worth nothing is raised to the minimum. */
static int64_t reward_for(const world *w, const fighter *victim, int biome)
{
    const mmo_xp_settings *xp = &mmo_settings_of(w)->xp;
    const mmo_character *who = &mmo_seat_of(w, victim)->who;
    double worth = xp->rewards[who->entity] * (who->baby ? xp->baby : xp->adult) *
                   world_multiplier(xp, mmo_layer_of(w)->map.world_name) * xp->biomes[biome];
    if (worth <= 0 || who->entity == MMO_ENTITY_ARMOR_STAND)
        return 0;
    return (int64_t)floor(clamp(worth, xp->min, xp->max) + 0.5);
}

void mmo_reward_kill(const world *w, fighter *player, const fighter *victim)
{
    const mmo_xp_settings *xp = &mmo_settings_of(w)->xp;
    if (!xp->enabled || player == victim || !may_gain(w, player))
        return;
    mmo_place there = mmo_place_of(w, victim);
    int64_t reward = reward_for(w, victim, there.biome);
    if (reward == 0 || (there.rules | mmo_place_of(w, player).rules) & MMO_DISABLE_CUSTOM_COMBAT)
        return;
    mmo_seat *seat = mmo_seat_of(w, player);
    seat->who.progress.xp =
        (int64_t)lesser((double)seat->who.progress.xp + (double)reward, most_xp);
    mmo_report(w, player, victim, (fray_mmo_event){.kind = FRAY_MMO_XP, .amount = (double)reward});
    int level = mmo_standing_on(&xp->curve, seat->who.progress.xp).level;
    if (level > seat->level) {
        seat->level = level;
        level_up(w, player, "combat", level);
    }
}

/* ---- Skills ---- */

static bool can_practise(const world *w, const fighter *f, mmo_skill skill)
{
    return mmo_skill_is_on(mmo_settings_of(w), skill) && may_gain(w, f);
}

static void practise(const world *w, fighter *f, mmo_skill skill, double amount)
{
    if (!can_practise(w, f, skill))
        return;
    const mmo_settings *settings = mmo_settings_of(w);
    mmo_seat *seat = mmo_seat_of(w, f);
    seat->who.progress.skill_xp[skill] += amount * settings->progression.of[skill].xp_rate;
    int level = skill_level(settings, seat, skill);
    if (level > seat->skill_levels[skill]) {
        seat->skill_levels[skill] = level;
        level_up(w, f, mmo_skill_names[skill], level);
    }
}

void mmo_train(const world *w, fighter *attacker, fighter *victim, double health_lost)
{
    bool is_pvp = mmo_is_player(w, attacker) && mmo_is_player(w, victim);
    if (attacker == victim || (is_pvp && !mmo_settings_of(w)->progression.counts_pvp))
        return;
    practise(w, attacker, MMO_STRENGTH, health_lost);
    practise(w, victim, MMO_DEFENSE, health_lost);
}

bool mmo_mark_ground(mmo_progress *progress, vec3 at)
{
    unsigned x = (unsigned)floor_to_int(at.x / MMO_PATCH_BLOCKS) % MMO_PATCHES_ACROSS;
    unsigned z = (unsigned)floor_to_int(at.z / MMO_PATCH_BLOCKS) % MMO_PATCHES_ACROSS;
    bool is_new = !(progress->explored[z] >> x & 1);
    progress->explored[z] |= UINT64_C(1) << x;
    return is_new;
}

void mmo_explore(const world *w, fighter *player)
{
    if (can_practise(w, player, MMO_EXPLORATION) &&
        mmo_mark_ground(&mmo_seat_of(w, player)->who.progress, player->body.position))
        practise(w, player, MMO_EXPLORATION, 1);
}
