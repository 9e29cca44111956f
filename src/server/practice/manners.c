#include "server/practice/manners.h"

bool tame_command(command *order)
{
    switch (order->type) {
    case COMMAND_HIT:
    case COMMAND_HIT_ENTITY:
        *order = (command){.type = COMMAND_HIT};
        return true;
    case COMMAND_USE_ITEM:
    case COMMAND_CLICK_BLOCK:
    case COMMAND_DIG_START:
    case COMMAND_DIG_FINISH:
        return false;
    default:
        return true;
    }
}

likeness likeness_of_player(const scene *s, const fighter *f)
{
    const viewer *v = s->viewers;
    while (v->seat != seat_of(f))
        v = v->next;
    return (likeness){&v->client->profile, .skin = v->client->skin};
}
