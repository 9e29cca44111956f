#include "campaign/tactics/words/perks.h"

#include <string.h>

/* ---- Whom an ability reaches ---- */

static const struct {
    const char *self, *target, *foe, *foes;
} parties[] = {
    [OWNER_GEAR] = {"you", "the target", "enemy", "enemies"},
    [OWNER_OWN_USE] = {"you", "you", "enemy", "enemies"},
    [OWNER_AIMED_USE] = {"you", "the target", "enemy", "enemies"},
    [OWNER_CREATURE] = {"itself", "its target", "foe", "foes"},
    [OWNER_EFFECT] = {"the bearer", "the target", "foe", "foes"},
    [OWNER_TILE] = {"it", "whoever is there", "enemy", "enemies"},
};

static bool is_of_blow(const ability *self)
{
    return self->triggers < FLAG(ON_STRUCK);
}

static const char *target_of(perk_voice v, const ability *self)
{
    if (self->triggers & FLAG(ON_STRUCK))
        return "the attacker";
    bool owner_is_target = self->triggers >= FLAG(ON_HURT) && self->triggers <= FLAG(ON_ROUND);
    if (v.owner == OWNER_TILE && self->area != AREA_TARGET)
        return "it";
    return owner_is_target && v.owner != OWNER_TILE ? parties[v.owner].self
                                                    : parties[v.owner].target;
}

static phrase square_round(const char *centre, int radius)
{
    int side = 2 * radius + 1;
    return radius == 1 ? phrase_of("next to %s", centre)
                       : phrase_of("in the %dx%d around %s", side, side, centre);
}

static phrase where(perk_voice v, const ability *self)
{
    const char *owner = v.owner == OWNER_CREATURE ? "it" : parties[v.owner].self;
    const char *target = target_of(v, self);
    phrase tiles = phrase_count(self->radius, "tile");
    switch (self->area) {
    case AREA_SELF:
        return phrase_of("on the spot");
    case AREA_AROUND_TARGET:
        return square_round(target, self->radius);
    case AREA_AROUND_SELF:
        return square_round(owner, self->radius);
    case AREA_NEAR_TARGET:
        return phrase_of("within %s of %s", tiles.text, target);
    case AREA_NEAR_SELF:
        return phrase_of("within %s of %s", tiles.text, owner);
    case AREA_BESIDE:
        return phrase_of("next to %s or %s", owner, target);
    case AREA_LINE:
        return self->radius >= BOARD_SIDE ? phrase_of("in line behind %s", target)
                                          : phrase_of("up to %s behind %s", tiles.text, target);
    case AREA_PATH:
        return phrase_of("on the way");
    case AREA_FAN:
        return phrase_of("that is first in line 45 degrees to either side");
    case AREA_CONE:
        return phrase_of("in a cone %s deep", tiles.text);
    case AREA_CHAIN:
        return phrase_of("within a jump of %s", tiles.text);
    case AREA_MARKED:
        return phrase_of(self->triggers & FLAG(ON_MOVE) ? "where it stood" : "on the marked tiles");
    default:
        return phrase_of("%s", "");
    }
}

/* "undead", "burning". */
static phrase sort_of(perk_voice v, const ability *self)
{
    phrase sort = phrase_flags(self->families, family_names);
    if (self->against != NONE)
        phrase_join(&sort, " ", "%s",
                    phrase_spaced(v.content->effects.items[self->against].name).text);
    return sort;
}

static phrase crowd(perk_voice v, const ability *self)
{
    bool many = self->count > 1;
    const char *const nouns[] = {
        [VICTIMS_FOES] = many ? parties[v.owner].foes : parties[v.owner].foe,
        [VICTIMS_FRIENDS] = many ? "friends" : "friend",
        [VICTIMS_EVERYONE] = many ? "creatures" : "creature",
    };
    phrase who =
        many ? phrase_of("up to %d", self->count) : phrase_of(self->count ? "one" : "every");
    phrase_join(&who, " ", "%s", self->others ? "other" : "");
    phrase_join(&who, " ", "%s", sort_of(v, self).text);
    phrase_join(&who, " ", "%s", nouns[self->side]);
    phrase_join(&who, " ", "%s", where(v, self).text);
    return who;
}

static phrase victims(perk_voice v, const ability *self)
{
    if (self->area == AREA_SELF)
        return phrase_of("%s", parties[v.owner].self);
    phrase sort = sort_of(v, self);
    if (self->area == AREA_TARGET)
        return phrase_of("%s%s%s", target_of(v, self), *sort.text ? " if " : "", sort.text);
    bool with_target = is_of_blow(self) && v.owner != OWNER_OWN_USE && !self->others &&
                       self->side == VICTIMS_FOES && !*sort.text;
    return with_target ? phrase_of("%s and %s", target_of(v, self), crowd(v, self).text)
                       : crowd(v, self);
}

/* ---- What it does ---- */

/* Each word in braces is a blank, which `blank` fills. */
static const struct {
    const char *kind, *wording;
} wordings[] = {
    {"bonus", "+{amount} damage{against}"},
    {"pack", "+{amount} damage for each {sort}friend next to it"},
    {"momentum", "+{amount} damage for each tile of run-up past {distance}"},
    {"spend", "spends any {effect} for as much extra damage as its level"},
    {"execute", "{percent} damage against a target below {threshold} HP"},
    {"streak", "+{percent} damage for each kill of a streak{cap}"},
    {"compound-streak", "+{percent} damage, compounded, for each kill of a streak{cap}"},
    {"damage", "{amount} {fire}damage{to}"},
    {"wound", "{amount} {fire}damage{to}"},
    {"sicken",
     "{amount} damage to the hero, or to a creature the level plus {percent} of its max HP"},
    {"decay", "{amount} damage to the hero, or to a creature the level plus the turns left plus "
              "{percent} of its max HP"},
    {"freeze", "{amount} damage{to}, doubling each turn"},
    {"splash", "{percent} damage{to}"},
    {"lightning", "{share} lightning damage{to}"},
    {"reflect", "returns {percent} of the damage"},
    {"counter", "strikes back for {percent} damage"},
    {"explode", "a 3x3 blast of {tiers} damage at the centre/side/corner ({own-tiers} to you)"},
    {"self-destruct", "dies in the blast"},
    {"heal", "heals {amount} HP{for}"},
    {"restore", "heals {percent} of max HP{for}"},
    {"afflict", "{dose}{on}{stacking}"},
    {"infect", "passes its {effect} to {who}"},
    {"cleanse", "clears all effects, good and bad{for}"},
    {"break-armor", "{who} loses {amount} defence for the battle"},
    {"push", "pushes {who} by {tiles}{collision}"},
    {"pull", "pulls {who} closer by {tiles}"},
    {"teleport", "teleports you there"},
    {"dash", "you land where the target stood"},
    {"blink", "teleports {who} up to {tiles} away"},
    {"place", "places {count}{tile}{onto}{where}{lasting}"},
    {"clear", "clears a {trait} tile{where}"},
    {"light", "is lit on a tile"},
    {"summon", "summons {count}{creature}{where}"},
    {"refund", "refunds {amount} AP"},
    {"earn", "earns {emeralds}"},
    {"drop", "drops {item}"},
    {"drop-loot", "drops one of the {loot}"},
    {"fish", "draws a catch from the water ({odds})"},
};

static bool is(const char *name, const char *wanted)
{
    return strcmp(name, wanted) == 0;
}

static int turns_of(perk_voice v, const ability *self)
{
    int turns = self->turns ? self->turns : v.content->effects.items[self->effect].turns;
    return v.variety && v.variety->extended ? 2 * turns : turns;
}

static phrase dose_of(perk_voice v, const ability *self)
{
    const effect_type *effect = &v.content->effects.items[self->effect];
    const char *boon = v.owner == OWNER_CREATURE && self->area <= AREA_SELF ? "gains" : "gives";
    int level = self->level + (v.variety ? v.variety->extra_levels : 0);
    phrase text = phrase_of("%s %s", effect->harmful ? "inflicts" : boon,
                            phrase_levelled(effect->name, level).text);
    if (!effect->permanent && !effect->fades)
        phrase_add(&text, " for %s", phrase_count(turns_of(v, self), "turn").text);
    return text;
}

/* Nothing, where it can only be the obvious one. */
static phrase reaching(perk_voice v, const ability *self, const char *preposition)
{
    bool own = self->area == AREA_SELF && (v.owner == OWNER_CREATURE || is(preposition, "for"));
    bool obvious =
        self->area == AREA_TARGET && !(self->triggers & FLAG(ON_STRUCK)) && !*sort_of(v, self).text;
    return own || obvious ? phrase_of("%s", "")
                          : phrase_of(" %s %s", preposition, victims(v, self).text);
}

static phrase surrounded(const char *before, phrase text, const char *after)
{
    return *text.text ? phrase_of("%s%s%s", before, text.text, after) : text;
}

/* "common catch 50%, useful catch 25%..." */
static phrase odds_of(const tactics_content *content, const loot_table *loot)
{
    const loot_entry *end = loot->entries.items + loot->entries.count;
    int total = 0;
    for (const loot_entry *entry = loot->entries.items; entry < end; entry++)
        total += entry->weight;
    phrase odds = {""};
    for (const loot_entry *entry = loot->entries.items; entry < end; entry++) {
        const char *name = entry->table == NONE ? content->items.items[entry->item.item].name
                                                : content->loot.items[entry->table].name;
        phrase_join(&odds, ", ", "%s %d%%", phrase_spaced(name).text,
                    100 * entry->weight / most(1, total));
    }
    return odds;
}

/* Those that are empty unless the ability has that figure. */
static phrase optional_blank(const ability *self, const char *name)
{
    if (is(name, "count") && self->count > 1)
        return phrase_of("%d x ", self->count);
    if (is(name, "cap") && self->max_level)
        return phrase_of(", up to %d", self->max_level);
    if (is(name, "collision") && self->collision > 0)
        return phrase_of(" (%d damage if stopped short)", self->collision);
    if (is(name, "lasting") && self->turns)
        return phrase_of(" for %s", phrase_count(self->turns, "turn").text);
    if (is(name, "stacking") && self->max_level)
        return phrase_of(" (stacks to level %d)", self->max_level);
    return phrase_of("%s", is(name, "fire") && self->fire ? "fire " : "");
}

static phrase figure_blank(perk_voice v, const ability *self, const char *name)
{
    const int *tiers = is(name, "tiers") ? self->by_distance : self->to_owner;
    if (is(name, "amount"))
        return phrase_of("%d", self->amount * (1 + (v.variety ? v.variety->extra_levels : 0)));
    if (is(name, "share"))
        return phrase_of("%d", self->amount * self->percent / 100);
    if (is(name, "percent") || is(name, "threshold"))
        return phrase_of("%d%%", is(name, "percent") ? self->percent : self->threshold_percent);
    if (is(name, "distance"))
        return phrase_of("%d", self->distance);
    if (is(name, "tiles"))
        return phrase_count(self->distance, "tile");
    if (is(name, "emeralds"))
        return phrase_count(self->amount, "emerald");
    if (is(name, "tiers") || is(name, "own-tiers"))
        return phrase_of("%d/%d/%d", tiers[0], tiers[1], tiers[2]);
    return optional_blank(self, name);
}

static phrase name_blank(perk_voice v, const ability *self, const char *name)
{
    const tactics_content *content = v.content;
    if (is(name, "dose"))
        return dose_of(v, self);
    if (is(name, "effect"))
        return phrase_titled(content->effects.items[self->effect].name);
    if (is(name, "tile"))
        return phrase_spaced(content->terrain.items[self->terrain].name);
    if (is(name, "trait"))
        return phrase_spaced(tile_trait_names[self->onto]);
    if (is(name, "onto") && self->onto != TILE_BARE)
        return phrase_of(" on %s ground", tile_trait_names[self->onto]);
    if (is(name, "creature"))
        return phrase_titled(content->creatures.items[self->creature].name);
    if (is(name, "loot"))
        return phrase_spaced(content->loot.items[self->loot].name);
    if (is(name, "odds"))
        return odds_of(content, &content->loot.items[self->loot]);
    if (!is(name, "item"))
        return figure_blank(v, self, name);
    phrase item = phrase_titled(content->items.items[self->item].name);
    return self->amount > 1 ? phrase_of("%d x %s", self->amount, item.text) : item;
}

static phrase blank(perk_voice v, const ability *self, const char *name)
{
    if (is(name, "who"))
        return victims(v, self);
    if (is(name, "on"))
        return reaching(v, self, v.content->effects.items[self->effect].harmful ? "on" : "to");
    if (is(name, "to") || is(name, "for"))
        return reaching(v, self, name);
    if (is(name, "where"))
        return surrounded(" ", where(v, self), "");
    if (is(name, "sort"))
        return surrounded("", sort_of(v, self), " ");
    if (is(name, "against"))
        return surrounded(" against ", sort_of(v, self), " targets");
    return name_blank(v, self, name);
}

static phrase deed(perk_voice v, const ability *self)
{
    const char *rest = self->kind->name;
    for (size_t i = 0; i < sizeof wordings / sizeof *wordings; i++)
        if (is(self->kind->name, wordings[i].kind))
            rest = wordings[i].wording;
    phrase text = {""};
    for (const char *open; (open = strchr(rest, '{')); rest = strchr(open, '}') + 1) {
        phrase name = phrase_of("%.*s", (int)strcspn(open + 1, "}"), open + 1);
        phrase_add(&text, "%.*s%s", (int)(open - rest), rest, blank(v, self, name.text).text);
    }
    phrase_add(&text, "%s", rest);
    return text;
}

/* ---- When ---- */

static const char *const occasions[TRIGGER_COUNT] = {
    [ON_STRUCK] = "when struck",
    [ON_KILL] = "on a kill",
    [ON_HURT] = "when hurt",
    [ON_DEATH] = "on death",
    [ON_START] = "as a battle starts",
    [ON_MOVE] = "after moving",
    [ON_TURN_END] = "as your turn ends",
    [ON_ROUND] = "each round",
    [ON_ENTER] = "on entering",
    [ON_STAND] = "each round spent there",
    [ON_EXPIRE] = "when its time runs out",
};

static const char *const circumstance_words[CIRCUMSTANCE_COUNT + 1] = {
    [WHEN_MELEE] = "in melee",     [WHEN_RANGED] = "at range",
    [WHEN_THROWN] = "when thrown", [WHEN_DASHING] = "on a dash",
    [WHEN_PUSHED] = "by a push",   [WHEN_CRITICAL] = "on a critical hit",
    [WHEN_IN_WATER] = "in water",
};

static phrase occasion(perk_voice v, const ability *self)
{
    phrase when = {""};
    /* To start a battle already hurt needs no mention. */
    uint32_t triggers = self->triggers & ~(self->triggers & FLAG(ON_HURT) ? FLAG(ON_START) : 0);
    for (trigger t = ON_STRUCK; t < TRIGGER_COUNT; t++)
        if (triggers & FLAG(t))
            phrase_join(&when, " and ", "%s",
                        t == ON_EXPIRE && v.owner != OWNER_TILE ? "as the round ends"
                                                                : occasions[t]);
    phrase_join(&when, " ", "%s", phrase_flags(self->when, circumstance_words).text);
    if (self->after_tiles)
        phrase_join(&when, " ", "%d tiles or more", self->after_tiles);
    if (self->below_percent)
        phrase_join(&when, " ", "below %d%% HP", self->below_percent);
    if (self->down_to_percent)
        phrase_join(&when, " ", "to %d%% HP", self->down_to_percent);
    if (self->once != NONE)
        phrase_join(&when, ", ", "once a battle");
    if (self->chance_percent < 100)
        phrase_join(&when, ", ", "%d%% chance", self->chance_percent);
    if (self->with_previous)
        phrase_join(&when, ", ", "with that");
    return when;
}

static phrase exception(perk_voice v, const ability *self)
{
    static const char *const short_forms[STAT_COUNT] = {
        [STAT_SWIMS] = "not to swimmers", [STAT_ENRAGED] = "until enraged"};
    if (self->unless == NO_STAT)
        return (phrase){""};
    stat_block exempt = {{0}};
    exempt.of[self->unless] = 1;
    return short_forms[self->unless]
               ? phrase_of(" (%s)", short_forms[self->unless])
               : phrase_of(" (not to one who %s)", words_stats(v.content, &exempt).text);
}

phrase words_perk(perk_voice v, const perk *of)
{
    phrase text = words_stats(v.content, &of->stats);
    phrase last_occasion = {""};
    for (int i = 0; i < of->ability_count; i++) {
        const ability *self = &v.content->abilities[of->first_ability + i];
        phrase when = occasion(v, self);
        bool same = *when.text && is(when.text, last_occasion.text) && self->chance_percent >= 100;
        phrase clause = same ? phrase_of("and ") : surrounded("", when, ": ");
        phrase_add(&clause, "%s%s", deed(v, self).text, exception(v, self).text);
        phrase_join(&text, same ? ", " : "; ", "%s", clause.text);
        last_occasion = when;
    }
    return text;
}
