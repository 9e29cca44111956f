#include "realtime/digging.h"

#include "realtime/block_updates.h"
#include "realtime/item_use.h"
#include "realtime/wear.h"

enum { CRACK_STAGES = 10, NO_CRACKS = -1 };

/* A client begins the next block this long after it has broken one, unless that took one click. */
enum { NEXT_BLOCK_TICKS = 6 };

/* For each point of hardness, at a speed of 1. */
static const float ticks_with_the_right_tool = 30;
static const float ticks_without_it = 100;
static const float awkward_factor = 0.2F; /* in the air, and again under water */

/* Short of 1 by the rounding of a rate, which would otherwise cost some blocks a tick. */
static const double whole_progress = 1 - 1e-6;

/* Lag can bring a client's start and finish closer together than they were. */
static const float believable_progress = 0.7F;

static bool can_be_dug(const block_kind *block)
{
    return block->type->hardness >= 0 &&
           (block->shape.count > 0 || block->medium == MEDIUM_NONE ||
            block->medium > MEDIUM_LAVA) &&
           block->state != AIR;
}

float dig_rate(const world *w, const fighter *f, const item_stack *tool, const block_kind *block)
{
    if (!can_be_dug(block))
        return 0;
    if (block->type->hardness == 0)
        return 1;
    const item_type *type = type_of(w->content, tool);
    bool suits = tool_suits(type, block);
    float efficiency = enchantment_value(w->content, tool, ENCHANT_EFFICIENCY);
    float speed = suits ? type->dig_speed + (efficiency > 0 ? efficiency * efficiency + 1 : 0) : 1;
    if (!f->body.on_ground)
        speed *= awkward_factor;
    if (terrain_at_point(w->terrain, body_eye(&f->body))->medium == MEDIUM_WATER)
        speed *= awkward_factor;
    bool harvests = block->type->tier == 0 || (suits && type->tier >= block->type->tier);
    return speed / block->type->hardness /
           (harvests ? ticks_with_the_right_tool : ticks_without_it);
}

static float rate_at(const world *w, const fighter *f, cell at)
{
    return dig_rate(w, f, held_stack(f), terrain_in(w->terrain, at));
}

static int stage_of(double progress)
{
    return (int)lesser(progress * CRACK_STAGES, CRACK_STAGES - 1);
}

static void report(const world *w, const fighter *f, int stage)
{
    world_report(w, FRAY_EVENT_DIG, f, NULL)->dig = (fray_dig_event){f->dig.at, stage};
}

void stop_digging(const world *w, fighter *f)
{
    if (f->dig.active)
        report(w, f, NO_CRACKS);
    f->dig = (digging){0};
}

static void break_block(const world *w, fighter *f)
{
    cell at = f->dig.at;
    bool wears = terrain_in(w->terrain, at)->type->hardness > 0;
    stop_digging(w, f);
    if (set_block(w, at, &w->terrain->kinds[AIR_KIND], (block_cause){"dig", .by = f}) && wears)
        wear_item(w, f, f->selected_slot, type_of(w->content, held_stack(f))->wear_per_block);
}

const char *start_digging(const world *w, fighter *f, cell at)
{
    if (!can_be_dug(terrain_in(w->terrain, at)) || !can_set_block(w, at))
        return "that cannot be dug";
    if (f->dig.active && cells_match(f->dig.at, at))
        return NULL;
    stop_using(w, f);
    stop_digging(w, f);
    f->dig = (digging){at, .active = true};
    report(w, f, 0);
    if (rate_at(w, f, at) >= 1)
        break_block(w, f);
    return NULL;
}

const char *finish_digging(const world *w, fighter *f, cell at)
{
    if (!f->dig.active || !cells_match(f->dig.at, at) || rate_at(w, f, at) == 0)
        return "that block is not being dug";
    if (f->dig.progress + rate_at(w, f, at) < believable_progress)
        return "the block has not been dug for long enough";
    break_block(w, f);
    return NULL;
}

static bool keeps_its_aim(const world *w, const fighter *f)
{
    block_hit hit = block_in_view(w->terrain, &f->body, PICK_OUTLINE);
    return hit.found && cells_match(hit.at, f->dig.at);
}

/* A client says for itself when it has looked away, and when the block has broken. */
void dig_tick(const world *w, fighter *f)
{
    bool by_keys = f->driver == DRIVEN_BY_KEYS;
    float rate = rate_at(w, f, f->dig.at);
    if (rate == 0 || (by_keys && !keeps_its_aim(w, f))) {
        stop_digging(w, f);
        return;
    }
    if (world_now(w) < f->next_dig_tick)
        return;
    int stage = stage_of(f->dig.progress);
    f->dig.progress = lesser(f->dig.progress + rate, 1);
    if (by_keys && f->dig.progress >= whole_progress) {
        break_block(w, f);
        f->next_dig_tick = world_now(w) + NEXT_BLOCK_TICKS;
    } else if (stage_of(f->dig.progress) != stage) {
        report(w, f, stage_of(f->dig.progress));
    }
}
