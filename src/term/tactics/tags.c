#include "term/tactics/tags.h"

#include "tactics/gear.h"

#include <ctype.h>
#include <string.h>

static int letter(char c)
{
    return c >= 'A' && c <= 'z' && isalpha(c) ? tolower(c) : 'x';
}

/* "cs" for cave_spider, and "zo" for zombie. */
static unit_tag initials(const char *name)
{
    const char *gap = strrchr(name, '_');
    const char *second = gap ? gap + 1 : name + (*name != '\0');
    return (unit_tag){{(char)letter(*name), (char)letter(*second)}};
}

static char weapon_mark(const battle *b)
{
    if (b->state->hero.weapon == FIST)
        return ' ';
    return hero_weapon(b)->pattern == REACH_MELEE ? '/' : ')';
}

unit_tag tag_of_unit(const battle *b, const unit *u)
{
    static const char numbers[MAX_UNITS + 1] = "123456789ABCDEFGHIJKLMNOPQRSTUVW";
    if (unit_is_hero(u))
        return (unit_tag){{'@', weapon_mark(b)}};
    unit_tag tag = initials(creature_of(b, u)->name);
    int alike = 0;
    int earlier = 0;
    FOR_EACH_UNIT(other, b) {
        if (unit_is_hero(other))
            continue;
        bool same = strcmp(initials(creature_of(b, other)->name).text, tag.text) == 0;
        alike += same;
        earlier += same && other < u;
    }
    if (alike > 1)
        tag.text[1] = numbers[earlier];
    if (u->enemy)
        tag.text[0] = (char)toupper(tag.text[0]);
    return tag;
}
