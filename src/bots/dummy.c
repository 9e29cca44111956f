#include "bots/dummy.h"

#include "bots/handling.h"

static void hold_shield(mind *m, thought *t)
{
    int slot = m->pack.slots[ROLE_SHIELD];
    if (!raise_shield(m, t) && slot >= HOTBAR_SLOTS)
        take_in_hand(m, t, slot);
}

void play_dummy(mind *m, thought *t)
{
    t->hands_taken = true;
    if (m->settings.dummy == DUMMY_STRAFE) {
        t->stance = STANCE_CIRCLE;
        return;
    }
    t->stance = STANCE_WALK;
    t->heading = (vec3){0};
    if (m->settings.dummy == DUMMY_BLOCK)
        hold_shield(m, t);
}
