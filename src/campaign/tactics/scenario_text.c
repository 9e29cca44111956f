/* Writes a campaign's next battle as a scenario. The campaign plays that very text, so any battle
 * can be taken out, studied and simulated. Each value is written as JSON, which is also YAML. */
#include "campaign/tactics/camp.h"
#include "campaign/tactics/encounter.h"
#include "core/text.h"
#include "tactics/gear.h"
#include "tactics/item_names.h"

#include <inttypes.h>
#include <jansson.h>
#include <stdio.h>

/* Jansson takes NULL for a value and fails, so one flag can stand for a whole document. */
typedef struct writing {
    const campaign *c;
    FILE *out;
    bool failed;
} writing;

static void put(writing *w, json_t *object, const char *key, json_t *value)
{
    w->failed |= json_object_set_new(object, key, value) != 0;
}

static void put_if_any(writing *w, json_t *object, const char *key, json_t *members)
{
    if (members && json_object_size(members) + json_array_size(members) == 0)
        json_decref(members);
    else
        put(w, object, key, members);
}

static void write_line(writing *w, const char *before, json_t *value)
{
    fputs(before, w->out);
    w->failed |= json_dumpf(value, w->out, JSON_ENCODE_ANY) != 0;
    fputc('\n', w->out);
    json_decref(value);
}

static json_t *stack_json(writing *w, const stack *of)
{
    const tactics_content *content = w->c->content;
    json_t *json = json_pack("{ss}", "item", stack_name(content, of).text);
    json_t *enchantments = json_object();
    for (size_t i = 0; i < content->enchantments.count; i++)
        if (of->enchantments[i])
            put(w, enchantments, content->enchantments.items[i].name,
                json_integer(of->enchantments[i]));
    put_if_any(w, json, "enchantments", enchantments);
    put_if_any(w, json, "trim",
               json_pack("{ss* ss*}", "pattern", battle_word(content, WORDS_TRIM, of->trim),
                         "material", battle_word(content, WORDS_MATERIAL, of->trim_material)));
    if (of->count > 1)
        put(w, json, "count", json_integer(of->count));
    if (of->wear)
        put(w, json, "durability", json_integer(item_of(content, of)->durability - of->wear));
    if (of->extra_levels > 1)
        put(w, json, "level", json_integer(of->extra_levels + 1));
    if (json_object_size(json) != 1)
        return json;
    json_decref(json);
    return json_string(stack_name(content, of).text);
}

static json_t *slots_json(writing *w, int first, int end)
{
    const belongings *owned = &w->c->progress.owned;
    json_t *list = json_array();
    for (int slot = first; slot < end; slot++)
        if (owned->slots[slot].count > 0 && slot != owned->held)
            w->failed |= json_array_append_new(list, stack_json(w, &owned->slots[slot])) != 0;
    return list;
}

static void write_belongings(writing *w)
{
    const belongings *owned = &w->c->progress.owned;
    if (owned->held != NONE)
        write_line(w, "    hand: ", stack_json(w, &owned->slots[owned->held]));
    if (owned->slots[SLOT_OFFHAND].count > 0)
        write_line(w, "    offhand: ", stack_json(w, &owned->slots[SLOT_OFFHAND]));
    write_line(w, "    armor: ", slots_json(w, SLOT_HEAD, SLOT_OFFHAND));
    write_line(w, "    inventory: ", slots_json(w, 0, PACK_SLOTS));
}

static void write_hero(writing *w, tile at)
{
    const rule_figures *rules = &w->c->content->rules;
    const progress *p = &w->c->progress;
    fprintf(w->out, "  - name: hero\n    at: [%d, %d]\n    health: %d\n    max-health: %d\n", at.x,
            at.y, p->health, rules->hero_health);
    battle_state scratch;
    battle view = camp_hero_view(w->c, &scratch);
    const stat_block *trained = &hero_of(&view)->base;
    json_t *stats = json_object();
    for (stat_id stat = 0; stat < STAT_COUNT; stat++)
        if (trained->of[stat] != rules->hero_stats.of[stat])
            put(w, stats, stat_names[stat], json_integer(trained->of[stat]));
    write_line(w, "    stats: ", stats);
    json_t *affinity = json_object();
    for (damage_type type = 0; type < TYPE_COUNT; type++)
        if (p->affinity[type])
            put(w, affinity, damage_type_names[type], json_integer(p->affinity[type]));
    write_line(w, "    affinity: ", affinity);
    write_belongings(w);
}

typedef struct roll_call {
    int count;
    char names[MAX_UNITS][MAX_NAME_BYTES + 1];
} roll_call;

static bool is_taken(const roll_call *roll, const char *name)
{
    for (int i = 0; i < roll->count; i++)
        if (names_match(roll->names[i], name))
            return true;
    return false;
}

/* "zombie" if it is the only one and the name is free, else "zombie1", "zombie2"... */
static const char *name_next(const writing *w, const encounter *met, int kind, roll_call *roll)
{
    enum { STEM_BYTES = MAX_NAME_BYTES - 2 };
    int kin = 0;
    for (int i = 0; i < met->count; i++)
        kin += met->creatures[i].kind == kind;
    char *name = roll->names[roll->count];
    unsigned number = kin > 1;
    do
        snprintf(name, sizeof *roll->names, "%.*s%.0u", STEM_BYTES,
                 w->c->content->creatures.items[kind].name, number++ % 100);
    while (is_taken(roll, name));
    roll->count++;
    return name;
}

static void write_creature(writing *w, const char *name, const attendee *one)
{
    /* An ally's health is left to be whatever the hero's bonuses make its maximum. With `bot`, it
     * still acts by itself when a script is added. */
    write_line(w, "  - ",
               json_pack("{ss sb ss ss s[ii] si s{si si}}", "name", name, "bot", true, "kind",
                         w->c->content->creatures.items[one->kind].name, "team",
                         one->enemy ? "enemies" : "hero", "at", one->at.x, one->at.y,
                         one->enemy ? "health" : "max-health", one->health, "stats",
                         stat_names[STAT_ATTACK], one->attack, stat_names[STAT_DEFENSE],
                         one->defense));
}

static void write_arena(writing *w, const board_plan *plan)
{
    fputs("arena:\n  rows:\n", w->out);
    for (int y = 0; y < plan->height; y++) {
        char row[2 * BOARD_SIDE];
        char *end = row;
        for (int x = 0; x < plan->width; x++) {
            *end++ = w->c->content->terrain.items[plan->terrain[tile_index(tile_at(x, y))]].glyph;
            *end++ = ' ';
        }
        write_line(w, "    - ", json_stringn(row, end - row - 1));
    }
}

char *campaign_scenario(const campaign *c, uint64_t *seed)
{
    char *text = NULL;
    size_t length = 0;
    writing w = {c, open_memstream(&text, &length), false};
    if (!w.out)
        return NULL;
    encounter met = encounter_next(c);
    *seed = encounter_seed(&c->progress);
    fprintf(w.out, "# %s, battle %d. The campaign plays it with --seed %" PRIu64 ".\n",
            campaign_biome(c)->title, c->progress.battle + 1, *seed);
    fprintf(w.out, "rules: tactics\nprize: %d\n", met.prize);
    fprintf(w.out, "summoned: {extra-health-percent: %d, extra-attack: %d}\n",
            met.summoned.extra_health_percent, met.summoned.extra_attack);
    write_arena(&w, &met.ground.plan);
    fputs("fighters:\n", w.out);
    write_hero(&w, met.ground.start);
    roll_call roll = {1, {"hero"}};
    for (const attendee *one = met.creatures; one < met.creatures + met.count; one++)
        write_creature(&w, name_next(&w, &met, one->kind, &roll), one);
    w.failed |= ferror(w.out) != 0;
    if (fclose(w.out) == 0 && !w.failed)
        return text;
    free(text);
    return NULL;
}
