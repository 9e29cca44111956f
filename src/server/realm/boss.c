#include "server/realm/boss.h"

#include "server/realm/words.h"
#include "server/scene/sounds.h"
#include "wire/world_packets.h"

enum { BOSS_BAR = 1, RING_PERIOD_TICKS = 4, RING_POINTS = 32 };

/* The bar shows from a little way outside the arena. */
static const double approach_blocks = 12;

static bool is_at_arena(const visitor *v, const realm_boss *boss)
{
    vec3 away = vec3_sub(visitor_fighter(v)->body.position, boss->arena);
    return boss->arena_blocks > 0 && flat_length(away) <= boss->arena_blocks + approach_blocks;
}

static void hide_bar(visitor *v)
{
    if (v->hud.boss_bar)
        send_boss_bar_removal(v->out, BOSS_BAR);
    v->hud.boss_bar = 0;
}

static void show_absence(visitor *v, const realm_boss *boss)
{
    int seconds = boss->return_ticks / FRAY_TICKS_PER_SECOND + 1;
    if (v->hud.boss_bar == -seconds)
        return;
    v->hud.boss_bar = -seconds;
    wire_text title =
        realm_text(v->game, "realm.boss.away",
                   BLANKS(blank_words("boss", boss->title),
                          blank_format("time", "%d:%02d", seconds / 60, seconds % 60)));
    send_boss_bar(v->out, BOSS_BAR, &title, BAR_WHITE, 0);
}

static void show_health(visitor *v, const realm_boss *boss, const fighter *f)
{
    float progress = f->health / f->max_health;
    if (v->hud.boss_bar != boss->phase + 1) {
        wire_text title = realm_text(
            v->game, "realm.boss.bar",
            BLANKS(blank_words("boss", boss->title), blank_words("phase", boss->phase_title)));
        bool is_last = boss->phase == boss->phase_count - 1;
        send_boss_bar(v->out, BOSS_BAR, &title, is_last ? BAR_RED : BAR_PURPLE, progress);
    } else if (progress != v->hud.boss_progress) {
        send_boss_bar_progress(v->out, BOSS_BAR, progress);
    }
    v->hud.boss_bar = boss->phase + 1;
    v->hud.boss_progress = progress;
}

static void draw_ring(visitor *v, vec3 centre, double radius, wire_particles each)
{
    for (int i = 0; i < RING_POINTS; i++) {
        each.at =
            vec3_add(centre, vec3_scale(yaw_direction(360.0F * (float)i / RING_POINTS), radius));
        each.at.y += 0.2;
        send_particles(v->out, each);
    }
}

void boss_tick(visitor *v, const realm_boss *boss)
{
    const uint32_t danger = 0xFF3020;
    const fighter *f = boss->seat == FRAY_NOBODY ? NULL : realm_fighter(v->game->realm, boss->seat);
    if (!is_at_arena(v, boss))
        hide_bar(v);
    else if (!f)
        show_absence(v, boss);
    else
        show_health(v, boss, f);
    if (f && boss->slam_ticks > 0 && boss->slam_ticks % RING_PERIOD_TICKS == 0 &&
        viewer_sees(&v->view, boss->seat))
        draw_ring(v, f->body.position, boss->slam_blocks,
                  (wire_particles){PARTICLE_DUST, .count = 1, .color = danger, .size = 2});
}

void boss_show_news(visitor *v, const realm_boss *boss, const realm_news *news)
{
    const blank *blanks = BLANKS(blank_words("boss", boss->title),
                                 blank_words("words", news->words ? news->words : ""));
    if (news->kind == REALM_BOSS_FALLS)
        chat_say(v->client, "realm.boss.falls", blanks);
    if (!is_at_arena(v, boss))
        return;
    if (news->kind == REALM_BOSS_RISES)
        chat_say(v->client, "realm.boss.rises", blanks);
    else if (news->kind == REALM_BOSS_RESETS)
        chat_say(v->client, "realm.boss.resets", blanks);
    else if (news->kind == REALM_BOSS_PHASE)
        chat_say(v->client, "realm.boss.cries", blanks);
    else
        play_by(&v->view, plain_cue(SOUND_UI_TOAST_CHALLENGE_COMPLETE), v->view.seat);
}

/* Or so near to it that a step would do. */
static bool is_in_ring(const visitor *v, const realm_boss *boss, int seat)
{
    const double margin_blocks = 2;
    vec3 centre = realm_fighter(v->game->realm, seat)->body.position;
    return vec3_distance(visitor_fighter(v)->body.position, centre) <=
           boss->slam_blocks + margin_blocks;
}

void boss_show_move(visitor *v, const realm_boss *boss, const fray_event *event)
{
    static const struct {
        const char *move;
        sound_id sound;
    } moves[] = {
        {"wind-up", SOUND_ENTITY_WARDEN_SONIC_CHARGE},
        {"slam", SOUND_ITEM_MACE_SMASH_GROUND_HEAVY},
        {"leap", SOUND_ENTITY_BREEZE_JUMP},
        {"summon", SOUND_ENTITY_EVOKER_PREPARE_SUMMON},
        {"volley", SOUND_ENTITY_WITHER_SHOOT},
        {"phase", SOUND_ENTITY_RAVAGER_ROAR},
    };
    int index = table_find(moves, sizeof moves / sizeof *moves, sizeof *moves, event->technique);
    if (index < 0 || !viewer_sees(&v->view, event->source))
        return;
    sound_id sound = moves[index].sound;
    play_by(&v->view, (sound_cue){sound, 2, 1, 1}, event->source);
    if (sound == SOUND_ENTITY_WARDEN_SONIC_CHARGE && is_in_ring(v, boss, event->source)) {
        wire_text warning = realm_text(v->game, "realm.boss.winds-up", NULL);
        realm_show_title(v, (wire_title){NULL, &warning, 0, boss->slam_ticks, 5});
    }
    if (sound == SOUND_ITEM_MACE_SMASH_GROUND_HEAVY)
        draw_ring(v, realm_fighter(v->game->realm, event->source)->body.position,
                  boss->slam_blocks * 0.7, (wire_particles){PARTICLE_EXPLOSION, .count = 1});
}
