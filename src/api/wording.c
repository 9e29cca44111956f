#include "api/wording.h"

#include "content/schema.h"

static const rules_wording wordings[] = {
    {"pvp", GENRE_REAL_TIME, "seconds", FRAY_TICKS_PER_SECOND},
    {"mmo", GENRE_REAL_TIME, "seconds", FRAY_TICKS_PER_SECOND},
    {"tactics", GENRE_TACTICS, "rounds", 1},
    {"duel", GENRE_DUEL, "ticks", 1},
};

const rules_wording *wording_of_rules(const char *rules)
{
    int index = table_find(wordings, sizeof wordings / sizeof *wordings, sizeof *wordings, rules);
    return index >= 0 ? &wordings[index] : NULL;
}
