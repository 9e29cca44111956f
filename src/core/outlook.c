#include "core/outlook.h"

#include "core/match.h"

#include <stdio.h>
#include <string.h>

void command_list_add(command_list *list, const char *format, ...)
{
    if (list->count++ >= list->capacity)
        return;
    fray_command *added = &list->out[list->count - 1];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(added->text, sizeof added->text, format, arguments);
    va_end(arguments);
}

static const match_outlook *outlook_of(const fray_match *match)
{
    return match->scenario->rules->outlook;
}

/* The caller's struct is shorter than ours if its header is older, and longer if it is newer. */
static bool hand_over(void *out, size_t size, const void *ours, size_t our_size)
{
    memset(out, 0, size);
    memcpy(out, ours, size < our_size ? size : our_size);
    return true;
}

bool fray_match_fighter(const fray_match *match, int fighter, fray_fighter *out)
{
    return fighter >= 0 && match->scenario->rules->describe(match, fighter, out);
}

static bool has_turn(const fray_match *match, int fighter)
{
    return !match->result.over && outlook_of(match)->has_turn(match, fighter);
}

size_t fray_match_list_commands(const fray_match *match, int fighter, fray_command *out,
                                size_t capacity)
{
    command_list list = {out, capacity, 0};
    if (match_has_fighter(match, fighter) && has_turn(match, fighter))
        outlook_of(match)->list_commands(match, fighter, &list);
    return list.count;
}

bool fray_match_observe(const fray_match *match, int fighter, fray_observation *out, size_t size)
{
    if (!match_has_fighter(match, fighter))
        return false;
    fray_observation seen = {0};
    outlook_of(match)->observe(match, fighter, &seen);
    seen.has_turn = has_turn(match, fighter);
    return hand_over(out, size, &seen, sizeof seen);
}

bool fray_match_item(const fray_match *match, int fighter, size_t index, fray_item *out,
                     size_t size)
{
    fray_item item = {0};
    return match_has_fighter(match, fighter) &&
           outlook_of(match)->item(match, fighter, index, &item) &&
           hand_over(out, size, &item, sizeof item);
}

int fray_match_effect(const fray_match *match, int fighter, const char *name)
{
    bool may_have = outlook_of(match)->effect && match_has_fighter(match, fighter);
    return may_have ? outlook_of(match)->effect(match, fighter, name) : 0;
}

bool fray_match_entity(const fray_match *match, size_t index, fray_entity *out, size_t size)
{
    fray_entity entity = {0};
    return outlook_of(match)->entity && outlook_of(match)->entity(match, index, &entity) &&
           hand_over(out, size, &entity, sizeof entity);
}

const char *fray_match_block(const fray_match *match, int x, int y, int z)
{
    return outlook_of(match)->block ? outlook_of(match)->block(match, (fray_cell){x, y, z}) : NULL;
}
