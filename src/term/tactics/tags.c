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

static bool shares_initials(const battle *b, const unit *u)
{
    unit_tag own = initials(creature_of(b, u)->name);
    FOR_EACH_UNIT(other, b)
        if (other != u && !unit_is_hero(other) &&
            strcmp(initials(creature_of(b, other)->name).text, own.text) == 0)
            return true;
    return false;
}

/* How many of its kind come before it. */
static int ordinal(const battle *b, const unit *u)
{
    int earlier = 0;
    for (const unit *other = b->state->units; other < u; other++)
        earlier += other->kind == u->kind;
    return earlier;
}

/* Each kind that is numbered takes the first letter of its name that no earlier one has taken. */
static char letter_of_kind(const battle *b, int kind)
{
    uint32_t taken = 0;
    FOR_EACH_UNIT(u, b) {
        if (unit_is_hero(u) || ordinal(b, u) > 0 || !shares_initials(b, u))
            continue;
        const char *name = creature_of(b, u)->name;
        while (*name && (taken & FLAG(letter(*name) - 'a')))
            name++;
        if (u->kind == kind)
            return (char)letter(*name);
        taken |= FLAG(letter(*name) - 'a');
    }
    return 'x';
}

unit_tag tag_of_unit(const battle *b, const unit *u)
{
    static const char numbers[MAX_UNITS + 1] = "123456789ABCDEFGHIJKLMNOPQRSTUVW";
    if (unit_is_hero(u))
        return (unit_tag){{'@', weapon_mark(b)}};
    unit_tag tag = shares_initials(b, u)
                       ? (unit_tag){{letter_of_kind(b, u->kind), numbers[ordinal(b, u)]}}
                       : initials(creature_of(b, u)->name);
    if (u->enemy)
        tag.text[0] = (char)toupper(tag.text[0]);
    return tag;
}
