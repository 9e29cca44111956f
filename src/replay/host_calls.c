#include "replay/host_calls.h"

#include "campaign/state_json.h"
#include "core/text.h"
#include "replay/command_json.h"
#include "json/node_json.h"

/* ---- Kits and house rules, by name ---- */

enum { WORDS_ITEM = 1, WORDS_POTION, WORDS_ENCHANTMENT, WORDS_EFFECT };

static const char *word_of(const void *context, int table, int value)
{
    const realtime_content *content = context;
    size_t index = (size_t)value;
    switch (table) {
    case WORDS_ITEM:
        return index < content->items.count ? content->items.items[index].name : NULL;
    case WORDS_POTION:
        return index < content->potions.count ? content->potions.items[index].name : NULL;
    case WORDS_ENCHANTMENT:
        return index < ENCHANT_COUNT ? enchantment_names[index] : NULL;
    default:
        return index < EFFECT_COUNT ? effect_names[index] : NULL;
    }
}

static const state_field named_stack_state[] = {
    STATE_WORD(item_stack, item, WORDS_ITEM),
    STATE_VALUE(item_stack, wear),
    STATE_WORD(item_stack, potion, WORDS_POTION),
    STATE_VALUE(item_stack, count),
    STATE_VALUE(item_stack, loaded),
    STATE_BY_WORD(item_stack, enchantments, WORDS_ENCHANTMENT, NULL),
    {0},
};

static const state_field kit_state[] = {
    STATE_RECORDS(kit, slots, named_stack_state),
    STATE_BY_WORD(kit, effects, WORDS_EFFECT, dose_state),
    STATE_VALUE(kit, lists_gear),
    STATE_VALUE(kit, lists_supplies),
    {0},
};

static const pvp_content *content_of(const fray_match *match)
{
    return &pvp_setup_of(match->scenario)->content;
}

static json_t *kit_json(const fray_match *match, const kit *given)
{
    const state_lexicon words = {word_of, &content_of(match)->realtime};
    return given ? state_to_json(&words, kit_state, given) : json_null();
}

static bool is_duration(int ticks)
{
    return ticks >= 0 && ticks <= MAX_MATCH_TICKS;
}

static bool are_doses(const dose *effects)
{
    for (effect which = 0; which < EFFECT_COUNT; which++)
        if (!is_duration(effects[which].ticks))
            return false;
    return true;
}

static bool read_kit(const fray_match *match, const json_t *json, kit *out)
{
    const realtime_content *content = &content_of(match)->realtime;
    *out = (kit){0};
    if (!state_from_json(&(state_lexicon){word_of, content}, kit_state, json, out, NULL))
        return false;
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        const item_stack *stack = &out->slots[slot];
        if (stack->item >= content->items.count || stack->potion >= content->potions.count ||
            (stack->item != NO_ITEM && stack->count == 0) || !stack_fits(content, stack, slot))
            return false;
    }
    return are_doses(out->effects);
}

static bool read_house_rules(const json_t *json, house_rules *out)
{
    *out = (house_rules){0};
    if (!state_from_json(&(state_lexicon){0}, house_rules_state, json, out, NULL))
        return false;
    for (medium stuff = 0; stuff <= MEDIUM_WEB; stuff++)
        if (!is_duration(out->take_back_ticks[stuff]))
            return false;
    return is_duration(out->restock_ticks) && is_duration(out->wind_charge_return_ticks) &&
           are_doses(out->effects);
}

/* ---- Guests ---- */

static json_t *guest_json(const fray_match *match, const pvp_guest *guest)
{
    return json_pack("{ss si si ss sf so so}", "name", guest->name, "team", guest->team, "spawn",
                     guest->spawn, "mode", guest->mode->name, "skill", guest->skill, "gear",
                     kit_json(match, guest->gear), "advanced", node_json(guest->advanced));
}

static const bot_mode *mode_named(const fray_match *match, const char *name)
{
    const bot_content *bots = &content_of(match)->bots;
    int index = name ? TABLE_FIND(bots->modes, name) : -1;
    return index < 0 ? NULL : &bots->modes.items[index];
}

static bool is_skill(double skill)
{
    return skill >= 0 && skill <= 1;
}

/* What a guest points to. Zero it to start, and free its memory. */
typedef struct luggage {
    kit gear;
    region memory;
} luggage;

static bool read_tuning(const fray_match *match, const json_t *json, pvp_guest *out, luggage *room)
{
    out->advanced = node_from_json(&room->memory, "advanced", json, NULL);
    return out->advanced && pvp_tuning_of(content_of(match), out->advanced, &(bot_tuning){0}, NULL);
}

static bool read_guest(const fray_match *match, json_t *json, pvp_guest *out, luggage *room)
{
    const char *mode;
    json_t *worn;
    *out = (pvp_guest){0};
    if (json_unpack(json, "{ss si si ss sF so}", "name", &out->name, "team", &out->team, "spawn",
                    &out->spawn, "mode", &mode, "skill", &out->skill, "gear", &worn) != 0)
        return false;
    out->mode = mode_named(match, mode);
    out->gear = json_is_null(worn) ? NULL : &room->gear;
    return out->mode && strlen(out->name) <= MAX_NAME_BYTES && text_is_printable(out->name) &&
           out->team >= 0 && out->team < MAX_FIGHTERS && out->spawn >= 0 &&
           out->spawn < MAX_FIGHTERS && (out->skill == NO_BOT || is_skill(out->skill)) &&
           (!out->gear || read_kit(match, worn, &room->gear)) &&
           read_tuning(match, json_object_get(json, "advanced"), out, room);
}

/* ---- The calls ---- */

json_t *host_join_json(const fray_match *match, const pvp_guest *guest)
{
    return json_pack("{ss so}", "do", "join", "guest", guest_json(match, guest));
}

static bool apply_join(fray_match *match, int seat, json_t *call)
{
    (void)seat;
    pvp_guest guest;
    luggage room = {0};
    bool is_sound = read_guest(match, json_object_get(call, "guest"), &guest, &room);
    if (is_sound)
        pvp_join(match, &guest);
    region_free(&room.memory);
    return is_sound;
}

json_t *host_leave_json(int seat)
{
    return json_pack("{ss si}", "do", "leave", "seat", seat);
}

static bool apply_leave(fray_match *match, int seat, json_t *call)
{
    (void)call;
    pvp_leave(match, seat);
    return true;
}

json_t *host_set_skill_json(int seat, double skill)
{
    return json_pack("{ss si sf}", "do", "set-skill", "seat", seat, "skill", skill);
}

static bool apply_set_skill(fray_match *match, int seat, json_t *call)
{
    double skill;
    if (json_unpack(call, "{sF}", "skill", &skill) != 0 || !is_skill(skill))
        return false;
    pvp_set_skill(match, seat, skill);
    return true;
}

json_t *host_hold_bots_json(bool held)
{
    return json_pack("{ss sb}", "do", "hold-bots", "held", held);
}

static bool apply_hold_bots(fray_match *match, int seat, json_t *call)
{
    (void)seat;
    pvp_hold_bots(match, json_is_true(json_object_get(call, "held")));
    return true;
}

json_t *host_give_kit_json(const fray_match *match, int seat, const kit *given)
{
    return json_pack("{ss si so}", "do", "give-kit", "seat", seat, "kit", kit_json(match, given));
}

static bool apply_give_kit(fray_match *match, int seat, json_t *call)
{
    kit given;
    if (!read_kit(match, json_object_get(call, "kit"), &given))
        return false;
    pvp_give_kit(match, seat, &given);
    return true;
}

json_t *host_set_house_rules_json(const house_rules *rules)
{
    return json_pack("{ss so}", "do", "set-house-rules", "rules",
                     state_to_json(&(state_lexicon){0}, house_rules_state, rules));
}

static bool apply_set_house_rules(fray_match *match, int seat, json_t *call)
{
    (void)seat;
    house_rules rules;
    if (!read_house_rules(json_object_get(call, "rules"), &rules))
        return false;
    pvp_set_house_rules(match, &rules);
    return true;
}

json_t *host_change_mode_json(const fray_match *match, int seat, const bot_mode *old,
                              const pvp_guest *guest)
{
    return json_pack("{ss si ss so}", "do", "change-mode", "seat", seat, "from", old->name, "guest",
                     guest_json(match, guest));
}

static bool apply_change_mode(fray_match *match, int seat, json_t *call)
{
    const bot_mode *old = mode_named(match, json_string_value(json_object_get(call, "from")));
    pvp_guest guest;
    luggage room = {0};
    bool is_sound = old && read_guest(match, json_object_get(call, "guest"), &guest, &room);
    if (is_sound)
        pvp_change_mode(match, seat, old, &guest);
    region_free(&room.memory);
    return is_sound;
}

static const struct host_call {
    const char *verb;
    bool (*apply)(fray_match *match, int seat, json_t *call);
} host_calls[] = {
    {"join", apply_join},
    {"leave", apply_leave},
    {"set-skill", apply_set_skill},
    {"hold-bots", apply_hold_bots},
    {"give-kit", apply_give_kit},
    {"set-house-rules", apply_set_house_rules},
    {"change-mode", apply_change_mode},
    {0},
};

bool host_call_apply(fray_match *match, const char *verb, json_t *call)
{
    /* The engine passes over a seat that nobody is in. */
    json_int_t written = json_integer_value(json_object_get(call, "seat"));
    int seat = written >= 0 && written < MAX_FIGHTERS ? (int)written : FRAY_NOBODY;
    for (const struct host_call *known = host_calls; known->verb; known++)
        if (strcmp(known->verb, verb) == 0)
            return known->apply(match, seat, call);
    command order;
    if (!command_from_json(verb, call, &order))
        return false;
    pvp_submit(match, seat, &order);
    return true;
}
