#include "server/realm/mobs.h"

#include <stdio.h>

#include "server/realm/words.h"
#include "server/scene/sounds.h"
#include "wire/mob_packets.h"
#include "wire/tables.h"
#include "wire/world_packets.h"

enum {
    VANISH_TICKS = 18, /* after a death, and just before its seat is freed */
    IDLE_SOUND_ODDS = 240,
    STATUS_PERIOD_TICKS = 8,
};

/* One that the client cannot draw is a zombie. */
static entity_type_id type_of_mob(const realm_mob *mob)
{
    int type = wire_entity_id(mob->entity);
    return is_mob_type(type) || type == ENTITY_TYPE_ARMOR_STAND ? (entity_type_id)type
                                                                : ENTITY_TYPE_ZOMBIE;
}

/* `otherwise` may be 0, for silence. */
static sound_id sound_of(entity_type_id type, const char *occasion, sound_id otherwise)
{
    if (type == ENTITY_TYPE_CAVE_SPIDER)
        type = ENTITY_TYPE_SPIDER;
    if (type == ENTITY_TYPE_MOOSHROOM)
        type = ENTITY_TYPE_COW;
    char name[WORD_SIZE];
    snprintf(name, sizeof name, "entity.%s.%s", wire_entity_names[type], occasion);
    int id = wire_sound_id(name);
    return id == NO_SUCH_ID ? otherwise : (sound_id)id;
}

static likeness likeness_of_player(const realm_game *game, const fighter *f)
{
    const visitor *v = first_visitor(game);
    while (v->view.seat != f->id.seat)
        v = next_visitor(v);
    return (likeness){&v->client->profile, v->client->skin, .is_listed = true};
}

likeness mobs_identify(void *game, const fighter *f)
{
    realm_game *self = game;
    realm_mob mob;
    if (!realm_mob_in(self->realm, f->id.seat, &mob))
        return likeness_of_player(self, f);
    entity_type_id type = type_of_mob(&mob);
    self->portraits[f->id.seat] =
        (mob_portrait){.type = type, .idle_sound = sound_of(type, "ambient", 0)};
    return (likeness){.mob = {type, mob.baby, .scale = mob.scale},
                      .hurt_sound = sound_of(type, "hurt", SOUND_ENTITY_GENERIC_HURT),
                      .death_sound = sound_of(type, "death", SOUND_ENTITY_GENERIC_DEATH),
                      .step_sound = sound_of(type, "step", 0)};
}

static unsigned statuses_of(const realm_game *game, const fighter *f)
{
    unsigned statuses = 0;
    for (mmo_status which = 0; which < MMO_STATUSES; which++)
        if (mmo_seat_of(game_world(game), f)->statuses[which].stacks > 0)
            statuses |= 1U << which;
    return statuses;
}

static void send_tag(const realm_game *game, const realm_mob *mob, const mob_portrait *shown,
                     int32_t number, packet_stream *out)
{
    wire_text statuses = {0};
    for (mmo_status which = 0; which < MMO_STATUSES; which++) {
        if (!(shown->statuses >> which & 1))
            continue;
        wire_text name = realm_name(game, "realm.statuses", mmo_status_names[which]);
        text_extend(&statuses, TEXT_OF(TEXT_WHITE, " "));
        text_extend(&statuses, &name);
    }
    const char *key = mob->boss      ? "realm.tag.boss"
                      : mob->hostile ? "realm.tag.hostile"
                                     : "realm.tag.passive";
    wire_text tag = realm_text(
        game, key,
        BLANKS(blank_int("level", mob->level), blank_words("name", mob->title),
               blank_int("health", shown->health), blank_int("max_health", shown->max_health),
               blank_styled("statuses", &statuses)));
    send_name_tag(out, number, tag.length > 0 && shown->health > 0 ? &tag : NULL);
}

static void show_passing_signs(realm_game *game, const fighter *f, mob_portrait *shown,
                               int32_t number, packet_stream *out)
{
    const uint32_t blood = 0xB01010;
    random_stream *random = &game->scene.random;
    if (!is_alive(f)) {
        if (++shown->dead_ticks == VANISH_TICKS)
            send_entity_event(out, number, ENTITY_VANISHES);
        return;
    }
    if (random_bits(random) % IDLE_SOUND_ODDS == 0)
        send_cue(out, random, varied_cue(shown->idle_sound, 0.8F), f->body.position);
    if (shown->statuses >> MMO_BLEED & 1 && game->scene.ticks % STATUS_PERIOD_TICKS == 0) {
        vec3 waist = vec3_add(f->body.position, (vec3){0, creature_height_of(&f->body) / 2, 0});
        send_particles(
            out,
            (wire_particles){PARTICLE_DUST, waist, {0.25, 0.3, 0.25}, .count = 3, .color = blood});
    }
}

void mobs_adorn(void *game, const fighter *f, int32_t number, bool is_new, packet_stream *out)
{
    realm_game *self = game;
    realm_mob mob;
    if (!realm_mob_in(self->realm, f->id.seat, &mob))
        return;
    mob_portrait *shown = &self->portraits[f->id.seat];
    mob_portrait was = *shown;
    shown->health = whole_health(f->health);
    shown->max_health = whole_health(f->max_health);
    shown->level = mob.level;
    shown->statuses = statuses_of(self, f);
    shown->angry = mob.angry && is_mob_type(shown->type);
    if (is_new ? shown->angry : shown->angry != was.angry)
        send_mob_aggression(out, number, shown->type, shown->angry);
    if (is_new || shown->health != was.health || shown->max_health != was.max_health ||
        shown->level != was.level || shown->statuses != was.statuses)
        send_tag(self, &mob, shown, number, out);
    if (!is_new)
        show_passing_signs(self, f, shown, number, out);
}

void mobs_retitle(realm_game *game)
{
    for (int seat = 0; seat < game_world(game)->state->seats_used; seat++)
        game->portraits[seat].level = 0;
}
