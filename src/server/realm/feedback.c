#include "server/realm/feedback.h"

#include "mmo/words.h"
#include "server/realm/boss.h"
#include "server/realm/popups.h"
#include "server/realm/words.h"
#include "server/scene/sounds.h"
#include "wire/world_packets.h"

enum { READING_TICKS = 30 };

static blank amount_of(double amount)
{
    return blank_format("amount", amount < 10 ? "%.1f" : "%.0f", amount);
}

static void show_damage(visitor *v, const fray_event *event)
{
    const char *key = !viewer_owns(&v->view, event->source)       ? "realm.popup.others-hit"
                      : strcmp(event->damage.cause, "bleed") == 0 ? "realm.popup.bleed"
                      : event->damage.critical                    ? "realm.popup.critical"
                                                                  : "realm.popup.hit";
    popup_show(v, event->target, key, BLANKS(amount_of(event->damage.amount)));
}

static void show_death(visitor *v, const fray_event *event)
{
    const fighter *dead = scene_fighter(&v->game->scene, event->target);
    if (!dead || is_creature(dead))
        return;
    blank own = blank_format(NULL, "realm.death.%s", event->death_cause);
    const char *key = event->source != FRAY_NOBODY && event->source != event->target
                          ? "realm.death.slain"
                      : message_exists(v->client->words, own.formatted) ? own.formatted
                                                                        : "realm.death.died";
    wire_text words =
        realm_text(v->game, key,
                   BLANKS(blank_words("player", dead->name),
                          blank_words("killer", realm_name_in(v->game, event->source))));
    chat_show(v->client, &words);
    if (viewer_owns(&v->view, event->target))
        send_death_screen(v->out, PLAYER_ENTITY, &words);
}

/* ---- Abilities ---- */

typedef struct flourish {
    sound_id sound;
    particle_id particle;
    int count;
} flourish;

static void show_flourish(visitor *v, int seat, flourish how)
{
    if (!viewer_sees(&v->view, seat))
        return;
    play_by(&v->view, (sound_cue){how.sound, 0.8F, 1, 1.2F}, seat);
    /* Low, where they do not blind the player whom they surround. */
    vec3 at = vec3_add(realm_fighter(v->game->realm, seat)->body.position, (vec3){0, 0.6, 0});
    send_particles(v->out,
                   (wire_particles){how.particle, at, {0.4, 0.3, 0.4}, 0.05F, .count = how.count});
}

static void show_ability(visitor *v, const fray_event *event)
{
    static const flourish flourishes[MMO_ABILITIES] = {
        [MMO_HEAVY_STRIKE] = {SOUND_BLOCK_GRINDSTONE_USE, PARTICLE_FLAME, 12},
        [MMO_DASH] = {SOUND_ENTITY_BREEZE_JUMP, PARTICLE_CLOUD, 12},
        [MMO_GUARD] = {SOUND_ITEM_ARMOR_EQUIP_NETHERITE, PARTICLE_ENCHANTED_HIT, 20},
    };
    show_flourish(v, event->source, flourishes[name_index(event->mmo.name, mmo_ability_names)]);
}

/* What one tick puts above the hotbar goes on one line, or the last would hide the rest. */
static void add_to_bar(const visitor *v, wire_text *bar, const char *key, const blank *blanks)
{
    wire_text words = realm_text(v->game, key, blanks);
    if (words.length > 0 && bar->length > 0)
        text_extend(bar, TEXT_OF(TEXT_WHITE, "  "));
    text_extend(bar, &words);
}

static void add_owners_words(const visitor *v, wire_text *bar, const fray_mmo_event *news)
{
    mmo_line line = mmo_feedback_line(news);
    bool is_bad = news->kind == FRAY_MMO_NOT_READY || news->kind == FRAY_MMO_LAPSED;
    const char *key = news->kind == FRAY_MMO_COMBO ? "realm.bar.combo"
                      : is_bad                     ? "realm.bar.not-ready"
                                                   : "realm.bar.ability";
    if (!line.text[0])
        return;
    /* That something has run out is not worth wiping what is still being read. */
    if (news->kind == FRAY_MMO_LAPSED && bar->length == 0 &&
        v->game->scene.ticks - v->hud.last_bar_tick < READING_TICKS)
        *bar = v->hud.last_bar;
    add_to_bar(v, bar, key, BLANKS(blank_words("words", line.text)));
}

static bool has_hit_anyone(const visitor *v)
{
    const fray_event *event;
    for (size_t i = 0; (event = scene_event(&v->game->scene, i)); i++)
        if (event->type == FRAY_EVENT_DAMAGE && viewer_owns(&v->view, event->source))
            return true;
    return false;
}

/* For an event whose source is the visitor. */
static void show_own_doing(visitor *v, wire_text *bar, const fray_event *event)
{
    const fray_mmo_event *news = &event->mmo;
    add_owners_words(v, bar, news);
    if (news->kind == FRAY_MMO_PARRY)
        popup_show(v, event->target, "realm.popup.parried", NULL);
    /* A sweep that passes through a friend is no mistake. */
    if (news->kind == FRAY_MMO_FORBIDDEN && !has_hit_anyone(v)) {
        wire_text rule = realm_name(v->game, "realm.world-rules", news->name);
        add_to_bar(v, bar, "realm.bar.forbidden", BLANKS(blank_words("rule", rule.words)));
    }
    if (news->kind == FRAY_MMO_XP) {
        const blank *blanks = BLANKS(blank_int("amount", llround(news->amount)));
        add_to_bar(v, bar, "realm.bar.xp", blanks);
        popup_show(v, event->target, "realm.popup.xp", blanks);
        play_by(&v->view, varied_cue(SOUND_ENTITY_EXPERIENCE_ORB_PICKUP, 0.4F), event->source);
    }
}

/* For an event whose target is the visitor. */
static void show_own_luck(visitor *v, wire_text *bar, const fray_mmo_event *news)
{
    if (news->kind == FRAY_MMO_PARRY || news->kind == FRAY_MMO_GUARDED) {
        add_to_bar(v, bar, news->kind == FRAY_MMO_PARRY ? "realm.bar.parried" : "realm.bar.guarded",
                   BLANKS(amount_of(news->amount)));
        play_by(&v->view, varied_cue(SOUND_ITEM_SHIELD_BLOCK, 0.7F), v->view.seat);
    }
    if (news->kind == FRAY_MMO_STATUS && news->stacks > 0) {
        wire_text status = realm_name(v->game, "realm.statuses", news->name);
        add_to_bar(v, bar, "realm.bar.status",
                   BLANKS(blank_styled("status", &status), blank_int("stacks", news->stacks)));
    }
}

/* ---- All of it ---- */

static void show_mmo_event(visitor *v, wire_text *bar, const fray_event *event)
{
    fray_mmo_kind kind = event->mmo.kind;
    if (kind == FRAY_MMO_ABILITY)
        show_ability(v, event);
    else if (kind == FRAY_MMO_HEAVY_HIT)
        show_flourish(v, event->target, (flourish){SOUND_ITEM_MACE_SMASH_AIR, PARTICLE_CRIT, 25});
    else if (kind == FRAY_MMO_COMBO)
        show_flourish(v, event->target, (flourish){SOUND_BLOCK_BELL_USE, PARTICLE_FIREWORK, 15});
    if (viewer_owns(&v->view, event->source))
        show_own_doing(v, bar, event);
    if (viewer_owns(&v->view, event->target))
        show_own_luck(v, bar, &event->mmo);
}

static void show_event(visitor *v, wire_text *bar, const realm_boss *boss, const fray_event *event)
{
    if (event->type == FRAY_EVENT_DAMAGE && viewer_sees(&v->view, event->target))
        show_damage(v, event);
    else if (event->type == FRAY_EVENT_DEATH)
        show_death(v, event);
    else if (event->type == FRAY_EVENT_DODGE && viewer_owns(&v->view, event->target))
        add_to_bar(v, bar, "realm.bar.dodged", NULL);
    else if (event->type == FRAY_EVENT_DODGE)
        popup_show(v, event->target, "realm.popup.dodged", NULL);
    else if (event->type == FRAY_EVENT_TECHNIQUE)
        boss_show_move(v, boss, event);
    else if (event->type == FRAY_EVENT_MMO)
        show_mmo_event(v, bar, event);
}

void feedback_show(visitor *v, const realm_boss *boss)
{
    wire_text bar = {0};
    const fray_event *event;
    for (size_t i = 0; (event = scene_event(&v->game->scene, i)); i++)
        show_event(v, &bar, boss, event);
    if (bar.length == 0)
        return;
    send_action_bar(v->out, &bar);
    v->hud.last_bar = bar;
    v->hud.last_bar_tick = v->game->scene.ticks;
}
