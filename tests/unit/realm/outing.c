#include "realm/outing.h"

#include <stdio.h>

/* Criterion runs each test in a process of its own, so these last for one test. */
static fray_content *content;
static outing *newest;

static void free_outings(void)
{
    while (newest) {
        outing *o = newest;
        newest = o->older;
        realm_free(o->realm);
        free(o->events);
        free(o);
    }
    fray_content_free(content);
}

const fray_content *outing_content(void)
{
    if (!content) {
        content = fray_content_load(NULL, NULL);
        cr_assert_not_null(content);
        atexit(free_outings);
    }
    return content;
}

static const char *or_else(const char *text, const char *otherwise)
{
    return text ? text : otherwise;
}

realm_settings *field_settings(field_plan plan, fray_error *error)
{
    char land[4096];
    snprintf(land, sizeof land,
             "{<<: {camp: {blocks: 4}}, land: {<<: {radius: 48, sea-level: 2, start: [0, 42],"
             " roads: [], sea: {height: 8, hills: 0},"
             " biomes: [{name: Field, biome: plains, at: [[0, 0]], height: 8, surface: stone}],"
             " landmarks: [{name: Ring, structure: own, at: [0, 0], blocks: 1}],"
             " structures: {own: {parts: [%s]}}},\n%s},\n%s}",
             or_else(plan.parts, ""), or_else(plan.land, ""), or_else(plan.realm, ""));
    char spawns[2048];
    snprintf(spawns, sizeof spawns, "{<<: {rules: [], boss: {kind: none}},\n%s}",
             or_else(plan.spawns, ""));
    const char *texts[REALM_FILES] = {plan.combat, land, plan.mobs, or_else(plan.areas, "{}"),
                                      spawns};
    fray_error own = {0};
    realm_settings *settings = realm_settings_parse(outing_content(), texts, error ? error : &own);
    cr_assert(settings || error, "%s:%d: %s", own.file, own.line, own.message);
    return settings;
}

outing *outing_of(realm_settings *settings, uint64_t seed)
{
    fray_error error = {0};
    outing *o = malloc(sizeof *o);
    if (!o || !settings)
        abort();
    *o = (outing){realm_create(settings, seed, &error), .older = newest};
    newest = o;
    cr_assert_not_null(o->realm, "%s", error.message);
    return o;
}

outing *on_island(const char *seed)
{
    const char *texts[REALM_FILES] = {[REALM_LAND_FILE] = formatted("land: {seed: %s}", seed)};
    return outing_of(realm_settings_parse(outing_content(), texts, NULL), 1);
}

void outing_reload(outing *o, field_plan plan)
{
    fray_error error = {0};
    cr_assert(realm_reload(o->realm, field_settings(plan, NULL), &error), "%s", error.message);
}

/* ---- Who is there ---- */

static vec3 ground_at(const outing *o, double x, double z)
{
    return (vec3){x, realm_ground_at(o->realm, floor_to_int(x), floor_to_int(z)).y, z};
}

static fighter *seated(const outing *o, int seat)
{
    cr_assert_neq(seat, FRAY_NOBODY);
    return &realm_world(o->realm)->state->fighters[seat];
}

fighter *player_at(outing *o, double x, double z)
{
    vec3 at = ground_at(o, x, z);
    return seated(o, realm_join(o->realm, &(realm_guest){"alex", DRIVEN_BY_KEYS,
                                                         MMO_USUAL_PERMISSIONS, .at = &at}));
}

fighter *hero_at(outing *o, double x, double z)
{
    fighter *hero = player_at(o, x, z);
    hero->absorption = 1e5F;
    return hero;
}

fighter *mob_at(outing *o, const char *kind, double x, double z)
{
    return seated(o, realm_summon(o->realm, kind, 1, ground_at(o, x, z)));
}

realm_mob look_at_mob(const outing *o, const fighter *mob)
{
    realm_mob seen = {0};
    cr_assert(realm_mob_in(o->realm, seat_of(mob), &seen));
    return seen;
}

static bool holds_mob(const outing *o, int seat, const char *kind)
{
    realm_mob mob;
    return realm_mob_in(o->realm, seat, &mob) && is_alive(realm_fighter(o->realm, seat)) &&
           (!kind || strcmp(mob.kind, kind) == 0);
}

fighter *first_mob(const outing *o, const char *kind)
{
    for (int seat = 0; seat < realm_world(o->realm)->state->seats_used; seat++)
        if (holds_mob(o, seat, kind))
            return seated(o, seat);
    return NULL;
}

int count_mobs(const outing *o, const char *kind)
{
    int count = 0;
    for (int seat = 0; seat < realm_world(o->realm)->state->seats_used; seat++)
        count += holds_mob(o, seat, kind);
    return count;
}

/* ---- Playing ---- */

static void keep_what_happened(outing *o)
{
    const event_log *log = realm_world(o->realm)->log;
    if (log->count > 0) {
        fray_event *events = realloc(o->events, (o->event_count + log->count) * sizeof *events);
        if (!events)
            abort();
        memcpy(events + o->event_count, log->events, log->count * sizeof *events);
        o->events = events;
        o->event_count += log->count;
    }
    int count = 0;
    const realm_news *news = realm_last_news(o->realm, &count);
    for (int i = 0; i < count; i++) {
        o->news_counts[news[i].kind]++;
        o->last_cry = or_else(news[i].words, o->last_cry);
    }
}

void outing_run(outing *o, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        realm_step(o->realm);
        keep_what_happened(o);
    }
}

void outing_order(outing *o, const fighter *player, command order)
{
    cr_assert(realm_submit(o->realm, seat_of(player), &order));
}

void outing_move(outing *o, const fighter *player, double x, double z)
{
    realm_move(o->realm, seat_of(player), ground_at(o, x, z));
}

void outing_strike(outing *o, const fighter *player, const fighter *victim)
{
    int before = outing_count(o, FRAY_EVENT_DAMAGE, player, victim, NULL);
    for (int tries = 0; outing_count(o, FRAY_EVENT_DAMAGE, player, victim, NULL) == before;
         tries++) {
        cr_assert_lt(tries, 40, "%s cannot be hurt", victim->name);
        outing_move(o, player, victim->body.position.x, victim->body.position.z + 2);
        outing_order(o, player, (command){COMMAND_ATTACK_AT, .target = victim->id});
        outing_run(o, 1);
    }
}

void outing_slay(outing *o, const fighter *player, fighter *victim)
{
    while (is_alive(victim)) {
        victim->health = 0.01F;
        victim->window_ticks = 0;
        outing_strike(o, player, victim);
    }
}

/* ---- What happened ---- */

static const char *label_of(const fray_event *event)
{
    return event->type == FRAY_EVENT_DAMAGE      ? event->damage.cause
           : event->type == FRAY_EVENT_TECHNIQUE ? event->technique
           : event->type == FRAY_EVENT_SPAWN     ? event->entity.kind
                                                 : "";
}

int outing_count(const outing *o, fray_event_type type, const fighter *source,
                 const fighter *target, const char *label)
{
    int count = 0;
    for (size_t i = 0; i < o->event_count; i++) {
        const fray_event *event = &o->events[i];
        count += event->type == type && (!source || event->source == seat_of(source)) &&
                 (!target || event->target == seat_of(target)) &&
                 (!label || strcmp(label_of(event), label) == 0);
    }
    return count;
}

void outing_forget(outing *o)
{
    o->event_count = 0;
    memset(o->news_counts, 0, sizeof o->news_counts);
}

int items_carried(const outing *o, const fighter *player, const char *item)
{
    int count = 0;
    for (const item_stack *stack = player->slots; stack < player->slots + SLOT_COUNT; stack++)
        if (stack->item != NO_ITEM &&
            strcmp(type_of(realm_world(o->realm)->content, stack)->name, item) == 0)
            count += stack->count;
    return count;
}

int drops_lying(const outing *o)
{
    int count = 0;
    realm_drops(o->realm, &count);
    return count;
}
