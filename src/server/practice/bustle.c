#include "server/practice/bustle.h"

#include "realtime/body.h"
#include "server/practice/sounds.h"

enum { FIRST_BITE_TICKS = 8, BEAT_TICKS = 4 };

static const double stride_blocks = 1.67;

static sound_id step_on(const block_kind *ground)
{
    if (ground->type->tool == TOOL_PICKAXE)
        return SOUND_BLOCK_STONE_STEP;
    return ground->type->tool == TOOL_AXE ? SOUND_BLOCK_WOOD_STEP : SOUND_BLOCK_GRASS_STEP;
}

static void walk(bout *b, const body *walker)
{
    b->bot_stride_blocks += flat_length(walker->last_move);
    if (b->bot_stride_blocks < stride_blocks || !walker->on_ground)
        return;
    b->bot_stride_blocks = 0;
    const block_kind *ground = floor_under(terrain_of(b), walker);
    if (!walker->sneaking && ground->state != AIR)
        play_by(b, (sound_cue){step_on(ground), 0.15F, 1, 1}, BOT_SEAT);
}

static void chew(bout *b, const fighter *eater)
{
    const item_type *type = item_in_use(&b->content->realtime, eater);
    if (!type || eater->use.ticks < FIRST_BITE_TICKS || eater->use.ticks % BEAT_TICKS != 0)
        return;
    if (type->kind == ITEM_FOOD)
        play_by(b, varied_cue(SOUND_ENTITY_GENERIC_EAT, 0.75F), BOT_SEAT);
    else if (type->kind == ITEM_POTION)
        play_by(b, (sound_cue){SOUND_ENTITY_GENERIC_DRINK, 0.5F, 0.9F, 1}, BOT_SEAT);
}

void bustle_show(bout *b)
{
    const fighter *bot = bot_of(b);
    walk(b, &bot->body);
    chew(b, bot);
    if (bot->dig.active && fray_match_result(b->match).ticks % BEAT_TICKS == 0)
        send_animation(b->out, b->bot_entity, ANIMATION_SWING);
}
