#include "server/realm/keeping.h"

#include "server/realm/words.h"
#include "server/scene/sounds.h"
#include "store/profiles.h"
#include "wire/world_packets.h"

enum {
    /* Half of the second that may be lost, which leaves the other half to the disk. */
    PROGRESS_PERIOD_TICKS = FRAY_TICKS_PER_SECOND / 2,
    BODY_PERIOD_TICKS = 5 * FRAY_TICKS_PER_SECOND,
};

static realm_levels levels_of(const visitor *v)
{
    const mmo_seat *seat = visitor_seat(v);
    realm_levels levels = {.of[COMBAT_LEVEL] = seat->level};
    memcpy(levels.of, seat->skill_levels, sizeof seat->skill_levels);
    return levels;
}

void keeping_begin(visitor *v)
{
    realm_levels *shown = &v->keeping.record.shown;
    realm_levels now = levels_of(v);
    for (int kind = 0; kind < LEVEL_KINDS; kind++)
        if (shown->of[kind] == 0 || shown->of[kind] > now.of[kind])
            shown->of[kind] = now.of[kind];
    v->keeping.awaited = *shown;
    v->keeping.is_due = true;
}

void keeping_store(visitor *v)
{
    safekeeping *keeping = &v->keeping;
    realm_record *record = &keeping->record;
    const fighter *f = visitor_fighter(v);
    record->progress = visitor_seat(v)->who.progress;
    memcpy(record->slots, f->slots, sizeof record->slots);
    record->health = f->health;
    record->at = f->body.position;
    record->hunger = f->hunger;

    uint64_t ticket = player_store(v->client, realm_record_write(record, viewer_content(&v->view)));
    realm_levels now = levels_of(v);
    if (keeping->ticket == PROFILE_NEVER_STORED || memcmp(&now, &keeping->awaited, sizeof now) != 0)
        keeping->ticket = ticket;
    keeping->awaited = now;
    keeping->is_due = ticket == PROFILE_NEVER_STORED;
}

static bool has_progressed(const visitor *v)
{
    const realm_record *stored = &v->keeping.record;
    const mmo_progress *now = &visitor_seat(v)->who.progress;
    for (mmo_skill skill = 0; skill < MMO_SKILLS; skill++)
        if (now->skill_xp[skill] != stored->progress.skill_xp[skill])
            return true;
    return now->xp != stored->progress.xp ||
           memcmp(now->explored, stored->progress.explored, sizeof now->explored) != 0 ||
           memcmp(visitor_fighter(v)->slots, stored->slots, sizeof stored->slots) != 0;
}

static bool has_stirred(const visitor *v)
{
    const realm_record *stored = &v->keeping.record;
    const fighter *f = visitor_fighter(v);
    return f->health != stored->health || f->hunger.food != stored->hunger.food ||
           vec3_distance(f->body.position, stored->at) > 0;
}

static void celebrate(visitor *v, int level)
{
    const blank *blanks =
        BLANKS(blank_words("player", v->client->profile.name), blank_int("level", level));
    wire_text title = realm_text(v->game, "realm.level-up.title", blanks);
    wire_text subtitle = realm_text(v->game, "realm.level-up.subtitle", blanks);
    realm_show_title(v, (wire_title){&title, &subtitle, 5, 40, 15});
    vec3 at = vec3_add(visitor_fighter(v)->body.position, (vec3){0, 1, 0});
    for (visitor *each = first_visitor(v->game); each; each = next_visitor(each)) {
        chat_say(each->client, each == v ? "realm.level-up.own" : "realm.level-up.other", blanks);
        play_at(&each->view, plain_cue(SOUND_ENTITY_PLAYER_LEVELUP), at);
        if (viewer_is_near(&each->view, at))
            send_particles(each->out,
                           (wire_particles){
                               PARTICLE_TOTEM_OF_UNDYING, at, {0.4, 0.6, 0.4}, 0.3F, .count = 40});
    }
    server_log(v->game->host, "%s reached level %d", v->client->profile.name, level);
}

static void announce(visitor *v, int kind, int level)
{
    if (kind == COMBAT_LEVEL) {
        celebrate(v, level);
        return;
    }
    wire_text skill = realm_name(v->game, "realm.skills", level_kind_name(kind));
    chat_say(v->client, "realm.level-up.skill",
             BLANKS(blank_words("skill", skill.words), blank_int("level", level)));
    play_by(&v->view, plain_cue(SOUND_BLOCK_NOTE_BLOCK_CHIME), v->view.seat);
}

/* A reload can lower a level, which needs no waiting. */
static void show_stored_levels(visitor *v)
{
    safekeeping *keeping = &v->keeping;
    for (int kind = 0; kind < LEVEL_KINDS; kind++) {
        int *shown = &keeping->record.shown.of[kind];
        int level = keeping->awaited.of[kind];
        bool rises = level > *shown;
        if (level == *shown || (rises && !player_is_stored(v->client, keeping->ticket)))
            continue;
        *shown = level;
        keeping->is_due = true;
        if (rises)
            announce(v, kind, level);
    }
}

void keeping_tick(visitor *v)
{
    realm_levels now = levels_of(v);
    if (v->keeping.is_due || memcmp(&now, &v->keeping.awaited, sizeof now) != 0 ||
        (is_turn_of(v, PROGRESS_PERIOD_TICKS) && has_progressed(v)) ||
        (is_turn_of(v, BODY_PERIOD_TICKS) && has_stirred(v)))
        keeping_store(v);
    show_stored_levels(v);
}

bool keeping_holds_level_back(const visitor *v)
{
    return visitor_seat(v)->level > v->keeping.record.shown.of[COMBAT_LEVEL];
}
