/* What a fighter looks and sounds like to others: two of the scene's hooks. */
#pragma once

#include "server/realm/visitor.h"

likeness mobs_identify(void *game, const fighter *f);
void mobs_adorn(void *game, const fighter *f, int32_t number, bool is_new, packet_stream *out);

/* Has every name tag written afresh, as after a reload. */
void mobs_retitle(realm_game *game);
