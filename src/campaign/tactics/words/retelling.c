#include "campaign/tactics/words/retelling.h"

#include "campaign/tactics/words/restage.h"
#include "tactics/board.h"
#include "tactics/creatures/blows.h"

#include <string.h>

phrase words_unit_name(const cast *names, const battle *b, const unit *u)
{
    unit_label label = unit_name(names, b, u);
    size_t stem = unit_is_hero(u) ? 0 : strlen(creature_of(b, u)->name);
    bool numbered = stem && strncmp(label.text, creature_of(b, u)->name, stem) == 0 &&
                    strspn(label.text + stem, "#0123456789") > 0;
    return phrase_titled(numbered
                             ? phrase_of("%.*s %s", (int)stem, label.text, label.text + stem).text
                             : label.text);
}

/* ---- Who ---- */

static const unit *unit_at(const retelling *r, int slot)
{
    return &r->state.units[slot];
}

static bool is_you(const retelling *r, int slot)
{
    return r->to_hero && slot == HERO;
}

static bool is_seen(const retelling *r, int slot)
{
    return !r->to_hero || hero_sees(&r->shown, unit_at(r, slot));
}

static phrase whom(const retelling *r, int slot)
{
    if (is_you(r, slot))
        return phrase_of("you");
    return is_seen(r, slot) ? words_unit_name(r->names, &r->shown, unit_at(r, slot))
                            : phrase_of("something unseen");
}

/* "you hit", "Zombie hits". */
static phrase does(const retelling *r, int slot, const char *deed)
{
    if (strcmp(deed, "are") == 0)
        return phrase_of("%s %s", whom(r, slot).text, is_you(r, slot) ? "are" : "is");
    return phrase_of("%s %s%s", whom(r, slot).text, deed, is_you(r, slot) ? "" : "s");
}

static phrase whose(const retelling *r, int slot)
{
    if (is_you(r, slot))
        return phrase_of("your");
    return phrase_of("%s's", is_seen(r, slot) ? whom(r, slot).text : "an unseen enemy");
}

static tone tone_of_harm(const retelling *r, int slot)
{
    return unit_at(r, slot)->enemy ? TONE_PLAIN : TONE_BAD;
}

#define TELL(out, beat_kind, voice, ...)                                                           \
    ((out)->kind = (beat_kind), (out)->tone = (voice), (out)->sentence = phrase_of(__VA_ARGS__))

/* ---- Blows ---- */

static void tell_damage(const retelling *r, const fray_event *e, beat *out)
{
    const fray_damage_event *d = &e->damage;
    bool direct = r->blow && r->blow->source == e->source && r->blow->tactics.name == d->cause;
    phrase text = phrase_of("%s %.0f from %s", does(r, e->target, "take").text, d->amount,
                            phrase_spaced(d->cause).text);
    if (direct)
        text = phrase_of("%s %s for %.0f",
                         does(r, e->source, strcmp(d->cause, "shot") ? "hit" : "shoot").text,
                         whom(r, e->target).text, d->amount);
    if (direct && e->source == HERO && !r->to_hero)
        phrase_add(&text, " with the %s", phrase_spaced(d->cause).text);
    if (d->critical)
        phrase_add(&text, ", a critical hit");
    if (d->health > 0)
        phrase_add(&text, " (%.0f left)", d->health);
    TELL(out, BEAT_IMPACT, tone_of_harm(r, e->target), "%s", text.text);
    out->health_change = -(int)d->amount;
}

static void tell_escape(const retelling *r, const fray_event *e, beat *out)
{
    bool blocked = e->type == FRAY_EVENT_BLOCK;
    const char *credit = "";
    if (blocked)
        credit = "the shield";
    else if (strcmp(e->dodge_cause, "banner") == 0)
        credit = "the banner";
    else if (strcmp(e->dodge_cause, "armor") != 0)
        credit = e->dodge_cause;
    TELL(out, e->target == HERO ? BEAT_DODGE : BEAT_IMPACT, TONE_GOOD, "%s %s attack",
         does(r, e->target, blocked ? "block" : "dodge").text, whose(r, e->source).text);
    if (*credit)
        phrase_add(&out->sentence, ", thanks to %s", credit);
    out->dodged_by = credit;
}

static void tell_attack(retelling *r, const fray_event *e, beat *out)
{
    const fray_tactics_event *t = &e->tactics;
    r->blow = e;
    out->kind = BEAT_ACTION;
    out->tiles = set_of_tile(t->to);
    if (e->source == HERO && e->target == FRAY_NOBODY)
        TELL(out, BEAT_ACTION, TONE_PLAIN, "%s down the %s", does(r, HERO, "cut").text,
             phrase_spaced(terrain_at(&r->shown, t->to)->name).text);
    else if (e->source != HERO && TABLE_FIND(r->shown.content->moves, t->name) >= 0)
        TELL(out, BEAT_ACTION, TONE_WARN, "%s %s", does(r, e->source, "use").text,
             phrase_titled(t->name).text);
}

/* ---- Moves ---- */

static const fray_event *upcoming(const retelling *r, fray_tactics_kind kind)
{
    const fray_event *e = &r->after->log->events[r->next];
    bool comes =
        r->next < r->after->log->count && e->type == FRAY_EVENT_TACTICS && e->tactics.kind == kind;
    return comes ? e : NULL;
}

/* Whether the same move has a further step, past whatever the ground does on the way. */
static bool move_goes_on(const retelling *r, const fray_event *step)
{
    const event_log *log = r->after->log;
    for (const fray_event *e = step + 1; e < log->events + log->count; e++) {
        if (e->target != step->target)
            return false;
        if (e->type == FRAY_EVENT_TACTICS && e->tactics.kind == FRAY_TACTICS_MOVE)
            return strcmp(e->tactics.name, step->tactics.name) == 0;
    }
    return false;
}

static void tell_move(retelling *r, const fray_event *e, beat *out)
{
    static const char *const ways[][2] = {
        {"walk", "move"}, {"dash", "charge"}, {"leap", "leap"}, {"teleport", "teleport"}};
    const fray_tactics_event *t = &e->tactics;
    out->kind = BEAT_STEP;
    r->steps++;
    if (move_goes_on(r, e))
        return;
    TELL(out, BEAT_STEP, TONE_PLAIN, "%s %sed %s", does(r, e->target, "are").text, t->name,
         phrase_count(r->steps, "tile").text);
    r->steps = 0;
    for (size_t i = 0; i < sizeof ways / sizeof *ways; i++) {
        if (strcmp(ways[i][0], t->name) != 0)
            continue;
        TELL(out, i == 0 ? BEAT_STEP : BEAT_ACTION, TONE_FAINT, "%s to %d,%d",
             does(r, e->target, ways[i][1]).text, t->to.x, t->to.y);
        out->evident = true;
    }
}

/* ---- The rest ---- */

static void tell_effect(const retelling *r, const fray_event *e, beat *out)
{
    const fray_tactics_event *t = &e->tactics;
    const tactics_content *content = r->shown.content;
    bool harmful = content->effects.items[TABLE_FIND(content->effects, t->name)].harmful;
    bool welcome = harmful == unit_at(r, e->target)->enemy;
    TELL(out, BEAT_IMPACT, welcome ? TONE_GOOD : TONE_WARN, "%s %s",
         does(r, e->target, harmful ? "suffer" : "gain").text,
         phrase_levelled(t->name, t->amount).text);
    if (t->turns)
        phrase_add(&out->sentence, " for %s", phrase_count(t->turns, "turn").text);
    out->evident = e->source == FRAY_NOBODY && e->target != HERO;
}

static void tell_skip(const retelling *r, const fray_event *e, beat *out)
{
    const char *reason = e->tactics.name;
    bool stunned = strcmp(reason, "stunned") == 0;
    TELL(out, stunned ? BEAT_ACTION : BEAT_QUIET, TONE_FAINT, "%s a turn: %s",
         does(r, e->source, "skip").text, reason);
    out->evident = strcmp(reason, "calm") == 0;
}

static void tell_wind_up(retelling *r, const fray_event *e, beat *out)
{
    for (const fray_event *mark; (mark = upcoming(r, FRAY_TACTICS_MARK)); r->next++)
        restage_event(&r->shown, r->after, mark);
    int marked = set_count(creature_threat(&r->shown, unit_at(r, e->source)));
    TELL(out, BEAT_ACTION, TONE_WARN, "%s up %s", does(r, e->source, "wind").text,
         phrase_titled(e->tactics.name).text);
    if (marked > 0)
        phrase_add(&out->sentence, ", marking %s", phrase_count(marked, "tile").text);
}

static void tell_tiles(retelling *r, const fray_event *first, beat *out)
{
    const char *name = first->tactics.name;
    phrase places = {""};
    for (const fray_event *e = first;; r->next++) {
        phrase_join(&places, " and ", "%d,%d", e->tactics.to.x, e->tactics.to.y);
        e = upcoming(r, FRAY_TACTICS_TILE);
        if (!e || e->tactics.name != name)
            break;
        restage_event(&r->shown, r->after, e);
    }
    TELL(out, BEAT_QUIET, TONE_FAINT, "there is now %s at %s", phrase_spaced(name).text,
         places.text);
    out->evident = true;
}

static void tell_use(const retelling *r, const fray_event *e, beat *out)
{
    const fray_tactics_event *t = &e->tactics;
    TELL(out, BEAT_ACTION, TONE_PLAIN, "%s %s", does(r, e->source, "use").text,
         phrase_titled(t->name).text);
    if (e->target != FRAY_NOBODY && e->target != e->source)
        phrase_add(&out->sentence, " on %s", whom(r, e->target).text);
    out->tiles = set_of_tile(t->to);
}

static void tell_tactics(retelling *r, const fray_event *e, beat *out)
{
    const fray_tactics_event *t = &e->tactics;
    switch (t->kind) {
    case FRAY_TACTICS_TURN_END:
        out->kind = BEAT_TURN_END;
        break;
    case FRAY_TACTICS_ROUND:
        TELL(out, BEAT_ROUND, TONE_TITLE, "Round %d", t->amount);
        break;
    case FRAY_TACTICS_MOVE:
        tell_move(r, e, out);
        break;
    case FRAY_TACTICS_ATTACK:
        tell_attack(r, e, out);
        break;
    case FRAY_TACTICS_USE:
        tell_use(r, e, out);
        break;
    case FRAY_TACTICS_EQUIP:
        TELL(out, BEAT_QUIET, TONE_FAINT, "%s %s", does(r, e->source, "equip").text,
             phrase_titled(t->name).text);
        break;
    case FRAY_TACTICS_ABILITY:
        TELL(out, BEAT_QUIET, TONE_GOOD, "%s takes effect", phrase_titled(t->name).text);
        break;
    case FRAY_TACTICS_EFFECT:
        tell_effect(r, e, out);
        break;
    case FRAY_TACTICS_EFFECT_END:
        TELL(out, BEAT_QUIET, TONE_FAINT, "%s %s ends", whose(r, e->target).text,
             phrase_titled(t->name).text);
        out->evident = e->target != HERO;
        break;
    case FRAY_TACTICS_SKIP:
        tell_skip(r, e, out);
        break;
    case FRAY_TACTICS_TILE:
        tell_tiles(r, e, out);
        break;
    case FRAY_TACTICS_BLAST:
        TELL(out, BEAT_ACTION, TONE_WARN, "%s explodes",
             e->source > HERO ? whom(r, e->source).text : phrase_titled(t->name).text);
        out->tiles = set_of_square(t->to, t->amount);
        break;
    case FRAY_TACTICS_WIND_UP:
        tell_wind_up(r, e, out);
        break;
    case FRAY_TACTICS_MARK:
        break;
    case FRAY_TACTICS_SPAWN:
        TELL(out, BEAT_IMPACT, TONE_WARN, "%s", does(r, e->target, "appear").text);
        break;
    case FRAY_TACTICS_TAME:
        TELL(out, BEAT_IMPACT, TONE_GOOD, "%s tamed", does(r, e->target, "are").text);
        break;
    case FRAY_TACTICS_GAIN:
        TELL(out, BEAT_QUIET, TONE_GOOD, "%s %d x %s", does(r, e->target, "get").text, t->amount,
             phrase_titled(t->name).text);
        break;
    }
}

static void tell(retelling *r, const fray_event *e, beat *out)
{
    switch (e->type) {
    case FRAY_EVENT_DAMAGE:
        tell_damage(r, e, out);
        break;
    case FRAY_EVENT_DODGE:
    case FRAY_EVENT_BLOCK:
        tell_escape(r, e, out);
        break;
    case FRAY_EVENT_HEAL:
        TELL(out, BEAT_IMPACT, unit_at(r, e->target)->enemy ? TONE_PLAIN : TONE_GOOD,
             "%s %.0f (now %.0f)", does(r, e->target, "heal").text, e->heal.amount, e->heal.health);
        out->health_change = (int)e->heal.amount;
        break;
    case FRAY_EVENT_DEATH:
        TELL(out, BEAT_QUIET, unit_at(r, e->target)->enemy ? TONE_GOOD : TONE_BAD, "%s",
             does(r, e->target, "die").text);
        break;
    case FRAY_EVENT_ITEM_BREAK:
        TELL(out, BEAT_IMPACT, TONE_BAD, "%s %s breaks!", whose(r, e->target).text,
             phrase_titled(e->item_break.item).text);
        break;
    case FRAY_EVENT_REFUSED:
        TELL(out, BEAT_QUIET, TONE_WARN, "%s cannot: %s", whom(r, e->source).text, e->reason);
        break;
    case FRAY_EVENT_TACTICS:
        tell_tactics(r, e, out);
        break;
    default:
        break;
    }
}

/* What an unseen enemy does to the hero's side is felt, and its death is heard. */
static bool is_secret(const retelling *r, const fray_event *e)
{
    int about = e->target == FRAY_NOBODY ? e->source : e->target;
    bool marks = e->type == FRAY_EVENT_TACTICS &&
                 (e->tactics.kind == FRAY_TACTICS_BLAST || e->tactics.kind == FRAY_TACTICS_ATTACK);
    return about != FRAY_NOBODY && !is_seen(r, about) && e->type != FRAY_EVENT_DEATH && !marks;
}

void retelling_begin(retelling *r, const battle *b, const cast *names, bool to_hero)
{
    r->shown = battle_fork(b, &r->state);
    r->after = b;
    r->names = names;
    r->to_hero = to_hero;
    r->next = 0;
    r->blow = NULL;
    r->steps = 0;
}

bool retelling_next(retelling *r, beat *out)
{
    if (r->next >= r->after->log->count)
        return false;
    const fray_event *e = &r->after->log->events[r->next++];
    bool attacks = e->type == FRAY_EVENT_TACTICS && e->tactics.kind == FRAY_TACTICS_ATTACK;
    tile_set marked = attacks ? creature_threat(&r->shown, unit_at(r, e->source)) : (tile_set){{0}};
    restage_event(&r->shown, r->after, e);
    *out = (beat){e, .actor = e->source, .target = e->target};
    tell(r, e, out);
    out->tiles = set_is_empty(marked) ? out->tiles : marked;
    if (out->kind != BEAT_ROUND)
        out->sentence = phrase_sentence(out->sentence.text);
    if (is_secret(r, e))
        *out = (beat){.actor = NONE, .target = NONE};
    return true;
}
