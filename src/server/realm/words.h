/* The realm's words, from messages.yml. */
#pragma once

#include "server/chat.h"
#include "server/realm/visitor.h"

static inline wire_text realm_text(const realm_game *game, const char *key, const blank *blanks)
{
    return message_text(server_messages(game->host), key, blanks);
}

static inline wire_text realm_name(const realm_game *game, const char *section, const char *name)
{
    return message_name(server_messages(game->host), section, name);
}

static inline void realm_show_title(visitor *v, wire_title title)
{
    v->hud.title_end_tick = v->game->scene.ticks + title.fade_in_ticks + title.stay_ticks;
    send_title(v->out, title);
}

/* A player's name, or a mob's title. */
static inline const char *realm_name_of(const realm_game *game, const fighter *f)
{
    realm_mob mob;
    return realm_mob_in(game->realm, f->id.seat, &mob) ? mob.title : f->name;
}

/* For a seat that an event names. */
static inline const char *realm_name_in(const realm_game *game, int seat)
{
    const fighter *f = scene_fighter(&game->scene, seat);
    return f ? realm_name_of(game, f) : "?";
}

/* Rounded up, so that nobody alive reads as having none. */
static inline int whole_health(float health)
{
    return (int)ceilf(health);
}
