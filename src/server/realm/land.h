/* The realm's blocks, sent to each client a few chunks at a time, nearest first. */
#pragma once

#include "server/realm/visitor.h"

/* For the land as it now is. After a failure, chunks are still sent, but not kept. */
bool land_open(realm_game *game);
void land_close(realm_game *game);

box land_bounds(const realm_game *game);

/* In chunks: the client's own setting, within the realm's limit. */
int land_view_distance(const session *client);

/* Each tick, and on arriving. */
void land_stream(visitor *v);

/* Has every chunk sent again. */
void land_resend(visitor *v);
