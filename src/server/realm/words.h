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

/* A player's name, or a mob's title. */
static inline const char *realm_name_of(const realm_game *game, const fighter *f)
{
    realm_mob mob;
    return realm_mob_in(game->realm, f->id.seat, &mob) ? mob.title : f->name;
}

/* Rounded up, so that nobody alive reads as having none. */
static inline int whole_health(float health)
{
    return (int)ceilf(health);
}
