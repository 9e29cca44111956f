#include "realtime/building.h"

#include "realtime/block_updates.h"
#include "realtime/crowd.h"
#include "realtime/entities.h"
#include "realtime/explosion.h"
#include "realtime/fluids.h"
#include "realtime/house.h"
#include "realtime/inventory.h"
#include "realtime/item_use.h"

const char nothing_to_use[] = "nothing in either hand can be used";
const char hands_are_busy[] = "an item is already in use";

static const char cannot_change[] = "that block cannot be changed";
static const char taken[] = "there is a block there already";
static const char in_the_way[] = "something is in the way";

static const item_type *type_in(const world *w, const fighter *f, hand which)
{
    return type_of(w->content, &f->slots[slot_of_hand(f, which)]);
}

static void report_click(const world *w, const fighter *f, hand which)
{
    report_use(w, f, which, f->slots[slot_of_hand(f, which)].item, FRAY_USE_CLICKED);
}

static void click_and_spend(const world *w, fighter *f, hand which)
{
    report_click(w, f, which);
    spend_one(&f->slots[slot_of_hand(f, which)]);
}

bool could_use_a_block(const world *w, const fighter *f)
{
    const unsigned placed = 1U << ITEM_BLOCK | 1U << ITEM_CRYSTAL;
    return w->terrain->has_anchors ||
           placed & (1U << type_in(w, f, MAIN_HAND)->kind | 1U << type_in(w, f, OFF_HAND)->kind);
}

/* ---- Blocks and crystals ---- */

static bool is_occupied(const world *w, box space, bool projectiles_count)
{
    nearby found;
    fighters_near(w, space, &found);
    for (const fighter *f; (f = next_nearby(&found));)
        if (boxes_overlap(space, body_box(&f->body)))
            return true;
    const surroundings *around = w->around;
    for (const entity *e = around->entities; e < around->entities + around->entity_count; e++)
        if ((projectiles_count ? !e->gone : is_crystal(e)) && boxes_overlap(space, entity_box(e)))
            return true;
    return false;
}

const char *why_not_block(const world *w, cell at, const block_kind *kind)
{
    if (!is_replaceable(terrain_in(w->terrain, at)))
        return taken;
    for (int i = 0; i < kind->shape.count; i++)
        if (is_occupied(w, box_moved(kind->shape.boxes[i], cell_corner(at)), false))
            return in_the_way;
    return can_set_block(w, at) ? NULL : cannot_change;
}

const char *why_not_crystal(const world *w, cell base)
{
    cell above = cell_beside(base, FACE_UP);
    box space = cell_box(above);
    space.max.y++;
    if (!terrain_in(w->terrain, base)->traits->holds_crystal)
        return "a crystal needs obsidian or bedrock";
    if (terrain_in(w->terrain, above)->state != AIR)
        return taken;
    if (is_occupied(w, space, true))
        return in_the_way;
    return has_room_for_entity(w) ? NULL : "there are too many crystals";
}

static cell cell_for(const terrain *t, cell clicked, block_face face)
{
    return is_replaceable(terrain_in(t, clicked)) ? clicked : cell_beside(clicked, face);
}

static const char *place_block(const world *w, fighter *f, hand which, cell at)
{
    const block_kind *kind = terrain_kind_of(w->terrain, type_in(w, f, which)->block);
    const char *refusal = why_not_block(w, at, kind);
    if (refusal)
        return refusal;
    click_and_spend(w, f, which);
    set_block(w, at, kind, (block_cause){"place", .by = f});
    house_note_block(w, f, at);
    return NULL;
}

static const char *place_crystal(const world *w, fighter *f, hand which, cell base)
{
    const char *refusal = why_not_crystal(w, base);
    if (refusal)
        return refusal;
    click_and_spend(w, f, which);
    add_entity(w, (entity){crystal_position(base), .kind = ENTITY_CRYSTAL, .owner = f->id});
    return NULL;
}

/* ---- Anchors ---- */

static bool holds_fuel(const world *w, const fighter *f, hand which)
{
    return terrain_kind_of(w->terrain, type_in(w, f, which)->block)->traits->charges_anchor;
}

/* To sneak with anything in hand is to build against a block, and not to use it. */
static bool would_work_anchor(const world *w, const fighter *f, int charges)
{
    bool empty_handed = held_stack(f)->item == NO_ITEM && f->slots[SLOT_OFFHAND].item == NO_ITEM;
    if (charges < 0 || (f->body.sneaking && !empty_handed))
        return false;
    return charges > 0 || holds_fuel(w, f, MAIN_HAND) || holds_fuel(w, f, OFF_HAND);
}

static const char *work_anchor(const world *w, fighter *f, hand which, cell at, int charges)
{
    bool has_room = charges < MAX_ANCHOR_CHARGES;
    if (!can_set_block(w, at))
        return cannot_change;
    if (has_room && holds_fuel(w, f, which)) {
        click_and_spend(w, f, which);
        set_block(w, at, &w->terrain->kinds[ANCHOR_KIND + charges + 1],
                  (block_cause){"charge", .by = f});
        return NULL;
    }
    if (which == OFF_HAND || (has_room && holds_fuel(w, f, OFF_HAND)))
        return nothing_to_use;
    report_click(w, f, which);
    set_off_anchor(w, at, f);
    return NULL;
}

const char *use_on_block(const world *w, fighter *f, hand which, cell at, block_face face)
{
    int charges = anchor_charges(w->terrain, terrain_in(w->terrain, at));
    if (would_work_anchor(w, f, charges))
        return work_anchor(w, f, which, at, charges);
    item_kind kind = type_in(w, f, which)->kind;
    if (kind == ITEM_BLOCK)
        return place_block(w, f, which, cell_for(w->terrain, at, face));
    return kind == ITEM_CRYSTAL ? place_crystal(w, f, which, at) : nothing_to_use;
}

/* ---- Buckets ---- */

/* NO_ITEM if the content has none. */
static item_id bucket_of(const realtime_content *content, block_state fluid)
{
    for (size_t i = 0; i < content->items.count; i++)
        if (content->items.items[i].kind == ITEM_BUCKET && content->items.items[i].block == fluid)
            return (item_id)i;
    return NO_ITEM;
}

static void trade_bucket(const world *w, fighter *f, hand which, item_id other)
{
    item_stack *stack = &f->slots[slot_of_hand(f, which)];
    item_stack traded = {other, .count = other != NO_ITEM};
    click_and_spend(w, f, which);
    if (stack->item == NO_ITEM)
        *stack = traded;
    else
        give_items(w->content, f, traded, traded.count);
}

static const char *scoop(const world *w, fighter *f, hand which)
{
    block_hit hit = block_in_view(w->terrain, &f->body, PICK_SOURCES);
    block_state there = hit.found ? terrain_in(w->terrain, hit.at)->state : AIR;
    item_id full = there == AIR ? NO_ITEM : bucket_of(w->content, there);
    if (full == NO_ITEM)
        return "there is nothing to scoop up";
    if (!can_set_block(w, hit.at))
        return cannot_change;
    trade_bucket(w, f, which, full);
    set_block(w, hit.at, &w->terrain->kinds[AIR_KIND], (block_cause){"scoop", .by = f});
    return NULL;
}

static const char *pour(const world *w, fighter *f, hand which, const block_kind *fluid)
{
    block_hit hit = block_in_view(w->terrain, &f->body, PICK_OUTLINE);
    if (!hit.found)
        return "there is nothing in reach to pour it on";
    cell at = cell_for(w->terrain, hit.at, hit.face);
    const block_kind *there = terrain_in(w->terrain, at);
    if (!is_replaceable(there) && !washes_away(there))
        return taken;
    if (!can_set_block(w, at))
        return cannot_change;
    bool still = f->is_bot && w->state->house.still_bot_lava && fluid->medium == MEDIUM_LAVA;
    trade_bucket(w, f, which, bucket_of(w->content, AIR));
    set_block(w, at, fluid, (block_cause){"place", f, still});
    house_note_block(w, f, at);
    return NULL;
}

const char *use_bucket(const world *w, fighter *f, hand which)
{
    block_state fluid = type_in(w, f, which)->block;
    return fluid == AIR ? scoop(w, f, which)
                        : pour(w, f, which, terrain_kind_of(w->terrain, fluid));
}
