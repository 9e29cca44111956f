#include "duel/outlook.h"

#include "duel/gear.h"
#include "duel/plan.h"
#include "duel/rules.h"

typedef struct listing {
    duel_world w;
    const duel_fighter *self;
    const char *const *names;
    command_list *list;
} listing;

static bool is_legal(const listing *l, duel_command command)
{
    duel_action unused;
    return !duel_plan(&l->w, l->self, &command, &unused);
}

static void list_attacks(const listing *l, int target)
{
    duel_command c = duel_command_to(DUEL_ATTACK, target);
    for (c.hand = 0; c.hand < DUEL_HANDS; c.hand++)
        for (c.attack = 0; c.attack < DUEL_ATTACKS; c.attack++)
            for (c.cell = 0; c.cell < DUEL_CELLS && is_legal(l, c); c.cell++)
                command_list_add(l->list, "%s %s of %s with %s", duel_attack_names[c.attack],
                                 duel_cell_names[c.cell], l->names[target],
                                 duel_hand_names[c.hand]);
}

static void list_guards(const listing *l)
{
    duel_command c = duel_command_to(DUEL_DODGE, DUEL_NONE);
    for (c.cell = 0; c.cell < DUEL_CELLS; c.cell++)
        if (c.cell != DUEL_CENTRE && is_legal(l, c))
            command_list_add(l->list, "%s", duel_dodge_names[c.cell]);
    c.verb = DUEL_BLOCK;
    for (c.hand = 0; c.hand < DUEL_HANDS; c.hand++)
        for (c.cell = 0; c.cell < DUEL_CELLS && is_legal(l, c); c.cell++)
            command_list_add(l->list, "block %s with %s", duel_cell_names[c.cell],
                             duel_hand_names[c.hand]);
}

static void list_for_item(const listing *l, duel_item_id id)
{
    const duel_item *item = duel_item_of(l->w.content, id);
    duel_command c = duel_command_to(item->kind == DUEL_SUPPLY ? DUEL_USE : DUEL_EQUIP, DUEL_NONE);
    c.item = id;
    if (item->kind != DUEL_WEAPON && !item->shield && is_legal(l, c))
        command_list_add(l->list, "%s %s", c.verb == DUEL_USE ? "use" : "equip", item->name);
    for (c.hand = 0; c.hand < DUEL_HANDS && c.verb == DUEL_EQUIP; c.hand++)
        if (is_legal(l, c))
            command_list_add(l->list, "equip %s in %s", item->name, duel_hand_names[c.hand]);
}

static void list_verb(const listing *l, duel_verb verb, const char *word, int target)
{
    if (is_legal(l, duel_command_to(verb, target)))
        command_list_add(l->list, "%s%s%s", word, target == DUEL_NONE ? "" : " ",
                         target == DUEL_NONE ? "" : l->names[target]);
}

static void list_commands(const fray_match *match, int seat, command_list *list)
{
    duel_world w = duel_world_of(match);
    const listing l = {w, &w.fighters[seat], duel_setup_of(match)->cast.names, list};
    for (int target = 0; target < w.count; target++) {
        list_attacks(&l, target);
        list_verb(&l, DUEL_APPROACH, "approach", target);
        if (l.self->mount == DUEL_NONE)
            list_verb(&l, DUEL_RETREAT, "retreat", target);
        list_verb(&l, DUEL_CLIMB, "climb", target);
    }
    list_guards(&l);
    for (duel_item_id id = 1; id < w.content->catalogue.count; id++)
        list_for_item(&l, id);
    list_verb(&l, DUEL_DESCEND, "descend", DUEL_NONE);
    list_verb(&l, DUEL_SHAKE, "shake", DUEL_NONE);
    list_verb(&l, DUEL_REST, "rest", DUEL_NONE);
    list_verb(&l, DUEL_WAIT, "wait", DUEL_NONE);
    list_verb(&l, DUEL_FLEE, "flee", DUEL_NONE);
}

static const char *name_of(const duel_world *w, duel_item_id id)
{
    return id == DUEL_NO_ITEM ? NULL : duel_item_of(w->content, id)->name;
}

static void observe(const fray_match *match, int seat, fray_observation *out)
{
    duel_world w = duel_world_of(match);
    const duel_fighter *f = &w.fighters[seat];
    const duel_action *action = &f->action;
    out->hand = name_of(&w, f->held[DUEL_RIGHT]);
    out->offhand = name_of(&w, f->held[DUEL_LEFT]);
    out->stamina = f->stamina;
    if (action->verb == DUEL_NO_VERB)
        return;
    out->action = duel_action_name(action);
    out->action_ticks = action->lands_at - w.log->tick;
    if (action->verb == DUEL_ATTACK || action->verb == DUEL_BLOCK)
        out->aim = duel_cell_names[action->cell];
}

/* The hands, then what is worn, then the pack. */
static bool item(const fray_match *match, int seat, size_t index, fray_item *out)
{
    duel_world w = duel_world_of(match);
    const duel_fighter *f = &w.fighters[seat];
    duel_item_id equipped[DUEL_HANDS + DUEL_PACK_STACKS] = {f->held[0], f->held[1]};
    int count = DUEL_HANDS + duel_list_worn(f, equipped + DUEL_HANDS);
    for (int i = 0; i < count + DUEL_PACK_STACKS; i++) {
        duel_stack stack = i < count ? (duel_stack){equipped[i], 1} : f->pack[i - count];
        if (stack.item == DUEL_NO_ITEM || stack.count == 0 || index-- > 0)
            continue;
        *out = (fray_item){name_of(&w, stack.item), .count = stack.count, .equipped = i < count};
        return true;
    }
    return false;
}

const match_outlook duel_outlook = {
    .has_turn = duel_awaits_command,
    .list_commands = list_commands,
    .observe = observe,
    .item = item,
};
