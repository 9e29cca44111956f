#include "campaign/tactics/words/lore.h"

#include "campaign/tactics/words/items.h"
#include "tactics/campaign_content.h"
#include "tactics/item_names.h"

phrase words_effect(const tactics_content *content, const effect_type *effect)
{
    phrase text = words_perk((perk_voice){content, OWNER_EFFECT, NULL}, &effect->per_level);
    if (!*text.text)
        phrase_add(&text, "does nothing by itself");
    if (effect->fades)
        phrase_add(&text, "; loses a level each round");
    return text;
}

phrase words_terrain(const tactics_content *content, const terrain_type *terrain)
{
    static const char *const traits[TILE_TRAIT_COUNT] = {
        [TILE_OBSTACLE] = "blocks walking and sight",
        [TILE_PIT] = "cannot be walked on, and kills whoever is pushed in",
        [TILE_WATER] = "can be fished",
        [TILE_COVER] = "hides whoever is in it from all but those next to it",
        [TILE_STICKY] = "ends a move",
        [TILE_STICKY_TO_ENEMIES] = "ends an enemy's move",
        [TILE_BREAKABLE] = "a pickaxe clears it",
        [TILE_FRAGILE] = "an attack clears it",
        [TILE_BARE] = "open ground",
        [TILE_FLAMMABLE] = "burns",
    };
    phrase text = words_perk((perk_voice){content, OWNER_TILE, NULL}, &terrain->behaviour);
    for (int trait = 0; trait < TILE_TRAIT_COUNT; trait++)
        if ((terrain->traits & FLAG(trait)) && traits[trait])
            phrase_join(&text, "; ", "%s", traits[trait]);
    stat_block bonus = {
        {[STAT_DEFENSE] = (int16_t)terrain->defense, [STAT_RANGE] = (int16_t)terrain->range}};
    if (terrain->defense || terrain->range)
        phrase_join(
            &text, "; ", "%s for your side %s", words_stats(content, &bonus).text,
            terrain->aura_radius
                ? phrase_of("within %s", phrase_count(terrain->aura_radius, "tile").text).text
                : "while on it");
    return text;
}

static phrase shape_of(const special_move *move)
{
    int side = 2 * move->radius + 1;
    switch (move->shape) {
    case SHAPE_NOVA:
        return phrase_of("everything within %s of it", phrase_count(move->radius, "tile").text);
    case SHAPE_BURST:
        return phrase_of("the %dx%d around its target", side, side);
    case SHAPE_LANE:
        return phrase_of("a lane %s long", phrase_count(move->range, "tile").text);
    case SHAPE_CROSS:
        return phrase_of("a cross on its target");
    case SHAPE_RING:
        return phrase_of("the ground around its target, but for one gap");
    case SHAPE_SCATTER:
        return phrase_of("%s near its target", phrase_count(move->count, "tile").text);
    case SHAPE_ROWS:
        return phrase_of("whole rows of the board");
    case SHAPE_CHECKER:
        return phrase_of("every other tile around its target");
    default:
        return phrase_of("its target");
    }
}

static phrase force_of(const special_move *move)
{
    phrase force = move->attack_percent == 100
                       ? phrase_of("its attack")
                       : phrase_of("%d%% of its attack", move->attack_percent);
    if (move->bonus)
        phrase_add(&force, " %+d", move->bonus);
    if (move->hits > 1)
        phrase_add(&force, ", %d times", move->hits);
    if (move->hurts_friends)
        phrase_add(&force, ", friend or foe");
    return force;
}

phrase words_move(const tactics_content *content, const special_move *move)
{
    static const char *const approaches[] = {[APPROACH_NONE] = "",
                                             [APPROACH_DASH] = "charges in a straight line",
                                             [APPROACH_LEAP] = "leaps in",
                                             [APPROACH_TELEPORT] = "teleports in"};
    phrase text = {""};
    if (move->needs != NO_STAT)
        phrase_add(&text, "once %s", phrase_spaced(stat_names[move->needs]).text);
    if (move->below_percent)
        phrase_join(&text, ", ", "below %d%% HP", move->below_percent);
    if (move->windup == WINDUP_MARKED)
        phrase_join(&text, ", ", "marks %s", shape_of(move).text);
    else if (move->shape != SHAPE_SELF && move->range > 1)
        phrase_join(&text, ", ", "from up to %d tiles", move->range);
    if (move->windup == WINDUP_CHARGED)
        phrase_join(&text, ", ", "winds up for a turn");
    phrase_join(&text, ", ", "%s", approaches[move->approach]);
    if (move->attack_percent && move->windup == WINDUP_MARKED)
        phrase_add(&text, ", and a turn later hits there for %s", force_of(move).text);
    else if (move->attack_percent)
        phrase_join(&text, ", ", "hits %s for %s", shape_of(move).text, force_of(move).text);
    phrase_join(&text, "; ", "%s",
                words_perk((perk_voice){content, OWNER_CREATURE, NULL}, &move->perk).text);
    if (move->uses)
        phrase_add(&text, " (%s a battle)", phrase_count(move->uses, "time").text);
    else if (move->cooldown_turns)
        phrase_add(&text, " (every %d turns at most)", move->cooldown_turns + 1);
    return text;
}

phrase words_affinity(const tactics_content *content, damage_type type, int points)
{
    const perk *trained = &content->affinities[type].levels[points - 1];
    phrase text = words_perk((perk_voice){content, OWNER_GEAR, NULL}, trained);
    if (type == TYPE_SPECIAL)
        phrase_add(&text, "; strengthens potions, horns and banners");
    return text;
}

phrase words_creature_ways(const tactics_content *content, const creature_type *kind)
{
    static const char *const stances[STANCE_COUNT] = {[STANCE_CHASE] = "closes in",
                                                      [STANCE_KITE] = "keeps its distance",
                                                      [STANCE_FLANK] = "goes for the flank",
                                                      [STANCE_HOLD] = "stays put"};
    perk rest = kind->perk;
    static const stat_id figures[] = {STAT_ATTACK, STAT_DEFENSE, STAT_RANGE, STAT_SPEED};
    for (size_t i = 0; i < sizeof figures / sizeof *figures; i++)
        rest.stats.of[figures[i]] = 0;
    phrase text = phrase_flags(kind->families & ~FLAG(FAMILY_BOSS), family_names);
    if (kind->size > 1)
        phrase_join(&text, ", ", "%dx%d", kind->size, kind->size);
    phrase_join(&text, ", ", "%s", stances[kind->stance]);
    phrase_join(&text, "; ", "%s",
                words_perk((perk_voice){content, OWNER_CREATURE, NULL}, &rest).text);
    return text;
}

void words_creature_page(page *out, const tactics_content *content, const creature_type *kind)
{
    page_entry(out, TONE_GOOD, "Weak to", phrase_flags(kind->weak_to, damage_type_names).text);
    page_entry(out, TONE_WARN, "Resists", phrase_flags(kind->resists, damage_type_names).text);
    page_say(out, TONE_PLAIN, "%s", phrase_sentence(words_creature_ways(content, kind).text).text);
    for (size_t i = 0; i < kind->moves.count; i++) {
        const special_move *move = &content->moves.items[kind->moves.items[i]];
        page_entry(out, TONE_PLAIN, phrase_titled(move->name).text, words_move(content, move).text);
    }
    words_glossary(out, content, &kind->perk);
}

void words_set_page(page *out, const tactics_content *content, const armor_set *set)
{
    page_entry(out, TONE_PLAIN,
               phrase_of("%s, with %s of %s", set->title, phrase_count(set->pieces, "piece").text,
                         phrase_spaced(set->name).text)
                   .text,
               words_perk((perk_voice){content, OWNER_GEAR, NULL}, &set->bonus).text);
}

void words_trim_page(page *out, const tactics_content *content, const trim_pattern *trim)
{
    page_entry(out, TONE_GOOD, phrase_of("%s trim", phrase_titled(trim->name).text).text,
               words_stats(content, &trim->per_piece).text);
    page_entry(out, TONE_PLAIN, phrase_of("%s, with it on all four", trim->title).text,
               words_perk((perk_voice){content, OWNER_GEAR, NULL}, &trim->full_set).text);
}

static void explain_effect(page *out, tone voice, const tactics_content *content,
                           const effect_type *effect)
{
    page_entry(out, voice, phrase_titled(effect->name).text, words_effect(content, effect).text);
}

static void explain_terrain(page *out, tone voice, const tactics_content *content,
                            const terrain_type *terrain)
{
    page_entry(out, voice, phrase_titled(terrain->name).text, words_terrain(content, terrain).text);
}

void words_glossary(page *out, const tactics_content *content, const perk *of)
{
    const ability *first = &content->abilities[of->first_ability];
    for (const ability *self = first; self < first + of->ability_count; self++) {
        if (self->effect != NONE)
            explain_effect(out, TONE_FAINT, content, &content->effects.items[self->effect]);
        if (self->terrain != NONE)
            explain_terrain(out, TONE_FAINT, content, &content->terrain.items[self->terrain]);
    }
}

static void explain_creature(page *out, const tactics_content *content, const creature_type *kind)
{
    const int16_t *stats = kind->perk.stats.of;
    page_say(out, TONE_TITLE, "%s", phrase_titled(kind->name).text);
    page_say(out, TONE_PLAIN, "Base figures: %d HP, attack %d, defence %d, range %d, Speed %d",
             kind->health, stats[STAT_ATTACK], stats[STAT_DEFENSE], stats[STAT_RANGE],
             stats[STAT_SPEED]);
    words_creature_page(out, content, kind);
}

static void explain_enchantment(page *out, const tactics_content *content, const levelled_perk *of)
{
    for (int level = 1; level <= of->max_level; level++)
        page_entry(
            out, TONE_PLAIN, phrase_levelled(of->name, level).text,
            words_perk((perk_voice){content, OWNER_GEAR, NULL}, &of->levels[level - 1]).text);
    page_entry(out, TONE_FAINT, "For", phrase_flags(of->classes, item_class_names).text);
}

typedef struct name_search {
    name_hint hint;
    bool found;
} name_search;

/* The entries of every table start with their names. Returns NULL if none has the one sought. */
static const void *search_table(name_search *search, const void *entries, size_t count, size_t size)
{
    for (size_t i = 0; i < count; i++)
        name_hint_offer(&search->hint, *(const char *const *)((const char *)entries + i * size));
    int index = table_find(entries, count, size, search->hint.typed);
    search->found |= index >= 0;
    return index < 0 ? NULL : (const char *)entries + index * size;
}

#define SEARCH(search, table)                                                                      \
    search_table(search, (table).items, (table).count, sizeof *(table).items)

/* What trims are made of, and what points are spent on. */
static void look_up_growth(page *out, const tactics_content *content, name_search *search)
{
    phrase name = phrase_titled(search->hint.typed);
    const trim_material *material = SEARCH(search, content->materials);
    if (material)
        page_entry(out, TONE_PLAIN, phrase_of("%s, in each piece's trim", name.text).text,
                   words_stats(content, &material->per_piece).text);
    const training *stat = SEARCH(search, content->campaign->trainings);
    if (stat)
        page_entry(out, TONE_PLAIN, phrase_of("%s, for each stat point", name.text).text,
                   words_stats(content, &stat->stats).text);
    int type = name_index(search->hint.typed, damage_type_names);
    name_hint_offer_all(&search->hint, damage_type_names);
    search->found |= type >= 0;
    if (type >= 0 && content->affinities[type].max_level > 0)
        page_entry(out, TONE_PLAIN, phrase_of("%s, with one affinity point", name.text).text,
                   words_affinity(content, type, 1).text);
}

bool words_look_up(page *out, const tactics_content *content, const char *name, fray_error *error)
{
    stack item;
    name_search search = {name_hint_for(name), stack_from_name(content, name, &item, NULL)};
    if (search.found)
        words_item_page(out, content, &item);
    SEARCH(&search, content->items);
    const void *entry;
    if ((entry = SEARCH(&search, content->creatures)))
        explain_creature(out, content, entry);
    if ((entry = SEARCH(&search, content->effects)))
        explain_effect(out, TONE_PLAIN, content, entry);
    if ((entry = SEARCH(&search, content->terrain)))
        explain_terrain(out, TONE_PLAIN, content, entry);
    if ((entry = SEARCH(&search, content->enchantments)))
        explain_enchantment(out, content, entry);
    if ((entry = SEARCH(&search, content->sets)))
        words_set_page(out, content, entry);
    if ((entry = SEARCH(&search, content->trims)))
        words_trim_page(out, content, entry);
    if ((entry = SEARCH(&search, content->moves)))
        page_entry(out, TONE_PLAIN, phrase_titled(name).text, words_move(content, entry).text);
    look_up_growth(out, content, &search);
    return search.found || error_set(error, FRAY_BAD_INPUT, "nothing is called '%.80s'%s", name,
                                     name_hint_text(&search.hint));
}
