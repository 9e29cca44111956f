/* One player's stay in the realm: arriving, what they ask for, each tick's news, and leaving. The
 * first three are the server_game's. */
#pragma once

#include "server/realm/visitor.h"

void *visit_enter(void *shared, session *client);
void visit_leave(void *player);
void visit_receive(void *player, const client_packet *packet);

void visit_before_step(visitor *v);

/* Between the step and the scene's showing of it. */
void visit_toss(visitor *v);

void visit_after_step(visitor *v, const realm_boss *boss);
