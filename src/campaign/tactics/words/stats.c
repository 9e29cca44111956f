/* Stats in English. */
#include "campaign/tactics/words/perks.h"

/* `#` stands for the figure, and `+#` for it with its sign. */
static const char *const wordings[STAT_COUNT] = {
    [STAT_AP] = "+# AP",
    [STAT_SPEED] = "+# Speed",
    [STAT_MAX_HEALTH] = "+# max HP",
    [STAT_VITALITY] = "+# max HP",
    [STAT_REGEN] = "+# HP a turn",
    [STAT_ATTACK] = "+# attack",
    [STAT_RANGE] = "+# range",
    [STAT_WATER_RANGE] = "+# range in water",
    [STAT_ATTACK_COST] = "attacks cost +# AP (at least 1)",
    [STAT_MELEE_POWER] = "+# melee damage",
    [STAT_RANGED_POWER] = "+# damage at range",
    [STAT_FIRE_POWER] = "+# damage with fire",
    [STAT_DAMAGE_PERCENT] = "+#% damage",
    [STAT_ARMOR_PENETRATION] = "ignores # defence",
    [STAT_LUCK] = "+# Luck",
    [STAT_CRITICAL_PERCENT] = "+#% critical chance",
    [STAT_RANGED_CRITICAL_PERCENT] = "+#% critical chance at range",
    [STAT_DEFENSE] = "+# defence (for you, Armor Class)",
    [STAT_ARMOR_CLASS] = "+# Armor Class",
    [STAT_PROTECTION] = "+# Protection",
    [STAT_EVASION_PERCENT] = "#% chance to dodge any attack",
    [STAT_BLOCK_PERCENT] = "#% chance to block an attack",
    [STAT_RESISTANCE] = "takes # less from each blow",
    [STAT_BRACED_PERCENT] = "#% less damage in a round spent standing still",
    [STAT_FIRE_PROTECTION_PERCENT] = "#% less damage from fire",
    [STAT_ABSORPTION] = "# extra HP, which are lost first",
    [STAT_BLEEDING] = "takes +# damage from each attack",
    [STAT_STEALTH] = "+# Stealth",
    [STAT_HEAD_START] = "enemies do not act until round # is over",
    [STAT_PARTY_SIZE] = "+# party size",
    [STAT_ALLY_DAMAGE] = "+# damage for allies",
    [STAT_ALLY_SPEED] = "+# Speed for allies",
    [STAT_ALLY_HEALTH] = "+# HP for allies",
    [STAT_LOOTING_PERCENT] = "+#% drops from kills",
    [STAT_RESOURCEFUL] = "+# to the emeralds for a win, and # off traders' prices",
    [STAT_EMERALD_PERCENT] = "+#% emeralds",
    [STAT_STEADY] = "cannot be pushed",
    [STAT_SWIMS] = "swims in deep water",
    [STAT_CROSSES] = "moves over obstacles",
    [STAT_SNOWSHOES] = "walks on powder snow",
    [STAT_CONDUCTIVE] = "takes more from lightning",
    [STAT_STUNNED] = "loses its turn",
    [STAT_CONFUSED] = "may attack its own side",
    [STAT_INVISIBLE] = "is passed over by foes",
    [STAT_ENDLESS_AMMO] = "spends no arrows",
    [STAT_RIPTIDE] = "a throw becomes a dash",
    [STAT_FIERY] = "blows count as fire",
    [STAT_SHOOTS] = "attacks from afar",
    [STAT_NEUTRAL] = "peaceful until one of its kind is hurt",
    [STAT_ENRAGED] = "fights with its fiercest moves",
};

static phrase filled_in(const char *wording, int figure)
{
    phrase text = {""};
    for (const char *c = wording; *c; c++) {
        if (*c == '#')
            phrase_add(&text, c > wording && c[-1] == '+' ? "%+d" : "%d", figure);
        else if (*c != '+')
            phrase_add(&text, "%c", *c);
    }
    return text;
}

/* With what a point is worth, where the name does not say. */
static phrase one_stat(const rule_figures *rules, stat_id id, int figure)
{
    if (id == STAT_FIRE_PROTECTION_PERCENT && figure >= 100)
        return phrase_of("immune to fire");
    if (id >= STAT_TYPE_DAMAGE && id < STAT_TYPE_DAMAGE + TYPE_COUNT)
        return phrase_of("%+d %s damage", figure,
                         phrase_titled(damage_type_names[id - STAT_TYPE_DAMAGE]).text);
    phrase text =
        filled_in(wordings[id], id == STAT_VITALITY ? figure * rules->health_per_vitality : figure);
    if (id == STAT_LUCK)
        phrase_add(&text, " (%+d%% critical chance)", figure * rules->critical_percent_per_luck);
    if (id == STAT_PROTECTION)
        phrase_add(&text, " (every %d worn give 1 Armor Class)", rules->protection_per_armor_class);
    if (id == STAT_STEALTH)
        phrase_add(&text, " (enemies notice you only within %d tiles, less your Stealth)",
                   rules->stealth_sight);
    return text;
}

phrase words_stats(const tactics_content *content, const stat_block *stats)
{
    stat_block rest = *stats;
    int16_t *by_type = &rest.of[STAT_TYPE_DAMAGE];
    int to_every_type = by_type[0];
    for (int type = 1; type < TYPE_COUNT; type++)
        to_every_type = least(to_every_type, by_type[type]);
    for (int type = 0; to_every_type > 0 && type < TYPE_COUNT; type++)
        by_type[type] = (int16_t)(by_type[type] - to_every_type);

    phrase list = {""};
    for (stat_id id = 0; id < STAT_COUNT; id++)
        if (rest.of[id])
            phrase_join(&list, ", ", "%s", one_stat(&content->rules, id, rest.of[id]).text);
    if (to_every_type > 0)
        phrase_join(&list, ", ", "%+d damage of every type", to_every_type);
    return list;
}
