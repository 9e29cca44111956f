#include "pvp/stage.h"

#include "core/text.h"
#include "realtime/staging.h"

bool stage_choose(reader *r, const node *name, pvp_setup *setup)
{
    return arena_find(r, setup->world.content, name, &setup->stage) &&
           stage_check_modes(r, &setup->content.bots, &setup->stage);
}

/* A lone name is a list of one. */
bool stage_check_modes(reader *r, const bot_content *bots, const arena *stage)
{
    if (node_is_absent(stage->modes))
        return true;
    if (node_item_count(stage->modes) == 0)
        return error_at(r->error, stage->modes->at, "list a mode, or leave 'modes' out for all");
    for (size_t i = 0; i < node_item_count(stage->modes); i++)
        if (TABLE_READ(r, "mode", bots->modes, node_item(stage->modes, i)) < 0)
            return false;
    return true;
}

bool stage_allows(const node *modes, const bot_mode *mode)
{
    if (node_is_absent(modes))
        return true;
    for (size_t i = 0; i < node_item_count(modes); i++)
        if (names_match(node_item(modes, i)->text, mode->name))
            return true;
    return false;
}
