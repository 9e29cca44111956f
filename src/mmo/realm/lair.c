/* The realm's boss: it rises, is fought by whoever comes, pays them all, and returns. */
#include "mmo/realm/realm.h"

#include "mmo/progress.h"

static vec3 arena_floor(const realm *r)
{
    map_point at = r->plan->land.landmarks.items[r->plan->spawns.lair.landmark].at;
    return realm_ground_at(r, at.x, at.z);
}

static void forget_the_fight(realm *r)
{
    r->state.lair.phase = -1;
    for (int i = 0; i < r->state.player_count; i++)
        r->state.tenures[r->state.players[i]].fought_boss = false;
}

/* The rules have paid the killer its XP. Each has loot of its own, which nobody else can take. */
static void pay_the_victors(realm *r, const fighter *boss, int killer)
{
    for (int i = 0; i < r->state.player_count; i++) {
        fighter *player = seated_in(r, r->state.players[i]);
        if (!r->state.tenures[player->id.seat].fought_boss)
            continue;
        if (seat_of(player) != killer && world_has_room(&r->world))
            mmo_reward_kill(&r->world, player, boss);
        drop_loot(r, boss, player, r->plan->drop_ticks);
    }
}

void lair_note_event(realm *r, const fray_event *event)
{
    if (event->source != FRAY_NOBODY)
        r->state.tenures[event->source].fought_boss = true;
    if (event->type != FRAY_EVENT_DEATH)
        return;
    pay_the_victors(r, seated_in(r, event->target), event->source);
    add_news(r, (realm_news){REALM_BOSS_FALLS, .seat = event->target});
    r->state.lair.return_tick = realm_now(r) + r->plan->spawns.lair.return_ticks;
    forget_the_fight(r);
}

static void raise_boss(realm *r)
{
    const lair_plan *plan = &r->plan->spawns.lair;
    mob_order order = {plan->kind, plan->level, MOB_TEAM, .at = arena_floor(r),
                       .leash_blocks = plan->blocks};
    const fighter *boss = realm_admit_mob(r, &order);
    if (!boss)
        return;
    r->state.lair.boss = boss->id;
    forget_the_fight(r);
    add_news(r, (realm_news){REALM_BOSS_RISES, .seat = seat_of(boss)});
}

/* After a reload, it may not be. */
static bool is_as_planned(const realm *r, const fighter *boss)
{
    const lair_plan *plan = &r->plan->spawns.lair;
    const mob_mind *m = mind_of_mob(&r->herd, boss);
    return m->kind == plan->kind && m->leash_blocks == plan->blocks &&
           mmo_seat_of(&r->world, boss)->level == plan->level &&
           vec3_distance(m->home, arena_floor(r)) < 1;
}

static void follow_the_fight(realm *r, const fighter *boss)
{
    const mob_mind *m = mind_of_mob(&r->herd, boss);
    if (m->mood == MOOD_FIGHTING && m->boss.phase != r->state.lair.phase) {
        r->state.lair.phase = m->boss.phase;
        const char *cry = kind_of_mob(&r->herd, boss)->boss.phases.items[m->boss.phase].cry;
        add_news(r, (realm_news){REALM_BOSS_PHASE, seat_of(boss), .words = cry});
    } else if (m->mood != MOOD_FIGHTING && r->state.lair.phase >= 0) {
        forget_the_fight(r);
        add_news(r, (realm_news){REALM_BOSS_RESETS, .seat = seat_of(boss)});
    }
}

void lair_tick(realm *r)
{
    fighter *boss = world_find(&r->world, r->state.lair.boss);
    if (!boss) {
        r->state.lair.boss = (fighter_id){0};
        if (r->plan->spawns.lair.kind >= 0 && realm_now(r) >= r->state.lair.return_tick)
            raise_boss(r);
    } else if (is_alive(boss)) {
        follow_the_fight(r, boss);
        if (mind_of_mob(&r->herd, boss)->mood == MOOD_IDLE && is_its_turn(r, 0, ROUND_TICKS) &&
            !is_as_planned(r, boss))
            realm_dismiss_mob(r, boss);
    }
}

realm_boss realm_boss_status(const realm *r)
{
    const lair_plan *plan = &r->plan->spawns.lair;
    const fighter *boss = world_find(&r->world, r->state.lair.boss);
    realm_boss status = {FRAY_NOBODY, .title = "", .phase_title = ""};
    if (plan->kind >= 0) {
        status.title = r->plan->kinds.items[plan->kind].title;
        status.arena = arena_floor(r);
        status.arena_blocks = plan->blocks;
        status.return_ticks = (int)greater(r->state.lair.return_tick - realm_now(r), 0);
    }
    if (!boss || !is_alive(boss))
        return status;
    const mob_kind *kind = kind_of_mob(&r->herd, boss);
    const mob_mind *m = mind_of_mob(&r->herd, boss);
    status.seat = seat_of(boss);
    status.title = kind->title;
    status.phase = m->boss.phase;
    status.phase_count = (int)kind->boss.phases.count;
    status.phase_title = kind->boss.phases.items[m->boss.phase].title;
    status.fighting = m->mood == MOOD_FIGHTING;
    status.slam_ticks = m->boss.slam_tick ? m->boss.slam_tick - realm_now(r) + 1 : 0;
    status.slam_blocks = kind->boss.slam_blocks;
    return status;
}
