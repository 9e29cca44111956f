#include "mmo/contender.h"

#include "core/text.h"
#include "mmo/progress.h"

static const field skill_element = ELEMENT(int, read_int, .min = 1, .max = MMO_MAX_LEVEL);

static const field contender_fields[] = {
    INCLUDE(mmo_contender, entrant, &entrant_schema),
    FIELD("kind", mmo_contender, kind, read_node),
    FIELD("baby", mmo_contender, baby, read_bool),
    FIELD("level", mmo_contender, level, read_int, .min = 1, .max = MMO_MAX_LEVEL),
    FIELD("skills", mmo_contender, skill_levels, read_named_array, .names = mmo_skill_names,
          .element = &skill_element),
    FIELD("permissions", mmo_contender, permissions, read_name_set, .names = mmo_permission_nodes),
    FIELD("stats", mmo_contender, stats, read_record, .record = &mmo_stats_schema),
    {0},
};
static const schema contender_schema = {.fields = contender_fields};

static bool read_contender(reader *r, const field *f, const node *value, void *out)
{
    (void)f;
    mmo_contender *who = out;
    *who = (mmo_contender){.level = 1, .permissions = MMO_USUAL_PERMISSIONS, .written = value};
    for (fray_stat stat = 0; stat < MMO_STATS; stat++)
        who->stats[stat] = NAN;
    for (mmo_skill skill = 0; skill < MMO_SKILLS; skill++)
        who->skill_levels[skill] = 1;
    if (!schema_read(r, &contender_schema, value, who))
        return false;
    const node *health = node_get(node_get(value, "stats"), "health");
    if (who->stats[FRAY_STAT_HEALTH] == 0)
        return reader_expected(r, health, "a health above 0");
    if (!node_is_absent(health) && !isnan(who->entrant.max_health))
        return error_at(r->error, health->at, "this is max-health again; give only one of them");
    if (!node_is_absent(health))
        who->entrant.max_health = (float)who->stats[FRAY_STAT_HEALTH];
    return entrant_finish(r, value, &who->entrant);
}

const field mmo_contender_element = ELEMENT(mmo_contender, read_contender);

static bool lacks(reader *r, const mmo_contender *who, const char *key, const char *owner)
{
    const node *value = node_get(who->written, key);
    return node_is_absent(value) || error_at(r->error, value->at, "only %s has '%s'", owner, key);
}

static bool check_level(reader *r, const node *written, int level, const mmo_curve *curve)
{
    return level <= curve->max_level ||
           error_at(r->error, written->at, "the highest level is %d", curve->max_level);
}

static bool cast_player(reader *r, const mmo_setup *setup, const mmo_contender *from, mmo_role *out)
{
    const mmo_settings *settings = setup->settings;
    const node *bot = from->entrant.head.bot;
    if (!lacks(r, from, "baby", "a mob") ||
        !check_level(r, node_get(from->written, "level"), from->level, &settings->xp.curve))
        return false;
    out->who.permissions = from->permissions;
    out->who.progress.xp = mmo_xp_at_level(&settings->xp.curve, from->level);
    for (mmo_skill skill = 0; skill < MMO_SKILLS; skill++) {
        const mmo_curve *curve = &settings->progression.curve;
        if (!check_level(r, node_get(from->written, "skills"), from->skill_levels[skill], curve))
            return false;
        out->who.progress.skill_xp[skill] =
            (double)mmo_xp_at_level(curve, from->skill_levels[skill]);
    }
    int style = bot && out->acts ? TABLE_READ(r, "bot", setup->content.players, bot)
                                 : TABLE_FIND(setup->content.players, "normal");
    out->style = style >= 0 ? &setup->content.players.items[style] : NULL;
    return style >= 0;
}

static bool cast_mob(reader *r, const mmo_contender *from, mmo_role *out)
{
    out->who.baby = from->baby;
    out->who.level = from->level;
    return lacks(r, from, "skills", "a player") && lacks(r, from, "permissions", "a player");
}

static void fix_stats(const mmo_contender *from, mmo_character *who)
{
    const entrant *given = &from->entrant;
    for (fray_stat stat = 0; stat < MMO_STATS; stat++) {
        double value = from->stats[stat];
        if (stat == FRAY_STAT_HEALTH)
            value = isnan(given->max_health) ? given->health : given->max_health;
        if (!isnan(value)) {
            who->fixed |= UINT32_C(1) << stat;
            who->fixed_stats[stat] = value;
        }
    }
}

/* A kind of mobs.yml, or else any entity type. */
static bool read_kind(reader *r, bestiary kinds, const node *name, mmo_role *out)
{
    if (name->kind != NODE_SCALAR)
        return reader_expected(r, name, "the name of a mob");
    int listed = TABLE_FIND(kinds, name->text);
    out->kind = listed < 0 ? (int)kinds.count : listed;
    out->who.entity =
        listed < 0 ? name_index(name->text, mmo_entity_names) : kinds.items[listed].entity.number;
    if (out->who.entity >= 0)
        return true;
    name_hint hint = name_hint_for(name->text);
    for (size_t i = 0; i < kinds.count; i++)
        name_hint_offer(&hint, kinds.items[i].name);
    name_hint_offer_all(&hint, mmo_entity_names);
    return error_at(r->error, name->at, "unknown kind '%.80s'%s", name->text,
                    name_hint_text(&hint));
}

bool mmo_cast_role(reader *r, const mmo_setup *setup, const mmo_contender *from, mmo_role *out)
{
    const node *bot = from->entrant.head.bot;
    *out = (mmo_role){.who.entity = MMO_ENTITY_PLAYER,
                      .health = from->entrant.health,
                      .acts = bot ? !bot_is_none(bot) : !setup->scripted};
    if (from->kind && !read_kind(r, setup->content.mobs, from->kind, out))
        return false;
    fix_stats(from, &out->who);
    return out->who.entity == MMO_ENTITY_PLAYER ? cast_player(r, setup, from, out)
                                                : cast_mob(r, from, out);
}
