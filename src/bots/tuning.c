#include "bots/tuning.h"

const char *const difficulty_names[DIFFICULTY_COUNT + 1] = {"easy", "normal", "hard", "expert"};
const char *const dummy_names[DUMMY_COUNT + 1] = {"off", "stand", "block", "strafe"};

/* One number for every skill, or [at the lowest, at the highest]. */
static bool read_range(reader *r, const field *f, const node *value, void *out)
{
    const field end = ELEMENT(double, read_number, .min = f->min, .max = f->max);
    bool is_pair = value->kind == NODE_LIST && value->count == 2;
    if (!is_pair && value->kind != NODE_SCALAR)
        return reader_expected(r, value, "one number, or two as [lowest skill, highest skill]");
    trait_range *range = out;
    return read_number(r, &end, is_pair ? value->values[0] : value, &range->at_lowest) &&
           read_number(r, &end, is_pair ? value->values[1] : value, &range->at_highest);
}

#define TRAIT(key, which, most) FIELD(key, bot_tuning, traits[which], read_range, .max = (most))

static const field attack_fields[] = {
    TRAIT("reaction-ms", TRAIT_REACTION_MS, MAX_REACTION_MS),
    TRAIT("turn-degrees", TRAIT_TURN_DEGREES, 180),
    TRAIT("aim-error-degrees", TRAIT_AIM_ERROR_DEGREES, 45),
    TRAIT("range-error-blocks", TRAIT_RANGE_ERROR_BLOCKS, 2),
    TRAIT("click-delay-ms", TRAIT_CLICK_DELAY_MS, 2000),
    TRAIT("patience", TRAIT_PATIENCE, 1),
    TRAIT("swap-ms", TRAIT_SWAP_MS, 5000),
    TRAIT("fumble-chance", TRAIT_FUMBLE_CHANCE, 1),
    FIELD("swing-charge", bot_tuning, settings.swing_charge, read_number, .min = 0.1, .max = 0.99),
    FIELD("speed-multiplier", bot_tuning, speed_multiplier, read_number, .min = 0.1, .max = 10),
    {0},
};

static const field movement_fields[] = {
    TRAIT("spacing-blocks", TRAIT_SPACING_BLOCKS, 8),
    TRAIT("strafe-chance", TRAIT_STRAFE_CHANCE, 1),
    TRAIT("w-tap-chance", TRAIT_W_TAP_CHANCE, 1),
    TRAIT("s-tap-chance", TRAIT_S_TAP_CHANCE, 1),
    TRAIT("jump-reset-chance", TRAIT_JUMP_RESET_CHANCE, 1),
    FIELD("sprint-resets", bot_tuning, settings.sprint_resets, read_bool),
    {0},
};

static const field defense_fields[] = {
    TRAIT("shield-chance", TRAIT_SHIELD_CHANCE, 1),
    TRAIT("shield-hold-ms", TRAIT_SHIELD_HOLD_MS, 10000),
    {0},
};

static const field health_fields[] = {
    TRAIT("safe-distance-blocks", TRAIT_SAFE_DISTANCE_BLOCKS, 64),
    TRAIT("retreat-ms", TRAIT_RETREAT_MS, 10000),
    TRAIT("double-pot-health", TRAIT_DOUBLE_POT_HEALTH, 20),
    TRAIT("eat-below-food", TRAIT_EAT_BELOW_FOOD, MAX_FOOD),
    {0},
};

#define SETTING(key, member, ...) FIELD(key, bot_tuning, settings.member, __VA_ARGS__)

static const field pot_fields[] = {
    SETTING("apple-percent", pot.apple_percent, read_number, .max = 100),
    SETTING("potion-percent", pot.potion_percent, read_number, .max = 100),
    SETTING("enchanted-apples", pot.enchanted_apples, read_bool),
    {0},
};

static const field uhc_fields[] = {
    SETTING("apple-percent", uhc.apple_percent, read_number, .max = 100),
    SETTING("cobweb", uhc.cobweb, read_bool),
    SETTING("lava", uhc.lava, read_bool),
    SETTING("water", uhc.water, read_bool),
    {0},
};

static const field crystal_fields[] = {
    SETTING("range", crystal.range_blocks, read_number, .max = 16),
    SETTING("self-preservation-percent", crystal.self_preservation_percent, read_number,
            .max = 100),
    SETTING("anchor", crystal.anchor, read_bool),
    SETTING("trap", crystal.trap, read_bool),
    SETTING("ender-pearls", crystal.ender_pearls, read_bool),
    SETTING("break-blocks", crystal.break_blocks, read_bool),
    {0},
};

/* The headings only group the keys: all fill the same struct. */
static const field tuning_fields[] = {
    {"attack", .read = read_record, .record = &(const schema){.fields = attack_fields}},
    {"movement", .read = read_record, .record = &(const schema){.fields = movement_fields}},
    {"defense", .read = read_record, .record = &(const schema){.fields = defense_fields}},
    {"health", .read = read_record, .record = &(const schema){.fields = health_fields}},
    {"pot-pvp", .read = read_record, .record = &(const schema){.fields = pot_fields}},
    {"uhc", .read = read_record, .record = &(const schema){.fields = uhc_fields}},
    {"crystal-pvp", .read = read_record, .record = &(const schema){.fields = crystal_fields}},
    SETTING("mode-techniques", techniques, read_bool),
    SETTING("dummy", dummy, read_choice, .names = dummy_names),
    SETTING("ping-ms", ping_ms, read_int, .max = MAX_PING_MS),
    {0},
};
const schema bot_tuning_schema = {.fields = tuning_fields};

static const char *const style_names[STYLE_COUNT + 1] = {"plain",   "pot",  "uhc",
                                                         "crystal", "mace", "boxing"};

static const field mode_fields[] = {
    FIELD("style", bot_mode, model.style, read_choice, .names = style_names),
    FIELD("stays-grounded", bot_mode, model.stays_grounded, read_bool),
    FIELD("crit-chance", bot_mode, model.crit_chance, read_number, .required = true, .max = 1),
    FIELD("reach-factor", bot_mode, model.reach_factor, read_number, .required = true, .max = 4),
    FIELD("orbit-bias", bot_mode, model.orbit_bias, read_number, .required = true, .max = 10),
    FIELD("kit", bot_mode, kit, read_record, .record = &kit_schema),
    FIELD("effects", bot_mode, kit.effects, read_lasting_doses),
    FIELD("house-rules", bot_mode, house, read_record, .record = &house_rules_schema),
    {0},
};
static const schema mode_schema = {.fields = mode_fields};
static const field mode_element = ELEMENT(bot_mode, read_record, .record = &mode_schema);
static const field skill_element = ELEMENT(double, read_number, .max = 1);

static const field content_fields[] = {
    FIELD("difficulties", bot_content, skills, read_named_array, .names = difficulty_names,
          .element = &skill_element),
    FIELD("modes", bot_content, modes, read_table, .element = &mode_element),
    FIELD("advanced", bot_content, advanced, read_record, .record = &bot_tuning_schema),
    {0},
};
const schema bot_content_schema = {.fields = content_fields};
