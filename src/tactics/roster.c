#include "tactics/roster.h"

#include <stdio.h>

unit_label unit_name(const cast *names, const battle *b, const unit *u)
{
    unit_label name;
    if (u->summons)
        snprintf(name.text, sizeof name.text, "%.*s#%u", MAX_NAME_BYTES, creature_of(b, u)->name,
                 (unsigned)u->summons);
    else
        snprintf(name.text, sizeof name.text, "%s", names->names[u->slot]);
    return name;
}
