#include "server/tactics/panel.h"

#include <string.h>

#include "campaign/tactics/words/forecast.h"
#include "campaign/tactics/words/scene.h"
#include "server/tactics/hand.h"
#include "server/tactics/props.h"
#include "server/tactics/prose.h"

enum {
    NOTICE_TICKS = 30,
    BAR_REPEAT_TICKS = 30, /* it starts to fade after 40 */
    BAR_COLUMNS = 76,      /* about the width of the screen, at the largest scale that is usual */
    SIDEBAR_COLUMNS = 30,
    MOST_PIPS = 8,
    BOSS_BAR = 1,
    FULL_FOOD = 20,
};

/* ---- The action bar ---- */

static void send_bar(tabletop *t)
{
    send_action_bar(t->out, &t->panel.bar);
    t->panel.bar_tick = t->ticks;
}

void panel_notice(tabletop *t, const char *key, const blank *blanks)
{
    t->panel.bar = table_text(t, key, blanks);
    t->panel.held_until_tick = t->ticks + NOTICE_TICKS;
    send_bar(t);
}

void panel_refuse(tabletop *t, const char *reason)
{
    phrase sentence = phrase_sentence(reason);
    const blank *blanks = BLANKS(blank_words("reason", sentence.text));
    if (menu_is_open(t->client))
        chat_say(t->client, "tactics.refused", blanks);
    else
        panel_notice(t, "tactics.refused", blanks);
    props_chime(t, SOUND_BLOCK_NOTE_BLOCK_BASS, 0.6F);
}

void panel_title(tabletop *t, const char *key, const blank *blanks, const char *subtitle_key)
{
    wire_text title = table_text(t, key, blanks);
    wire_text subtitle = subtitle_key ? table_text(t, subtitle_key, blanks) : (wire_text){0};
    send_title(t->out, (wire_title){&title, &subtitle, 4, 26, 8});
}

void panel_tick(tabletop *t)
{
    if (t->ticks == t->panel.held_until_tick)
        panel_follow(t);
    if (t->panel.bar.length > 0 && t->ticks >= t->panel.bar_tick + BAR_REPEAT_TICKS)
        send_bar(t);
}

/* A forecast on one line. What does not fit goes to the sidebar. */
typedef struct ticker {
    page page;
    const tabletop *table;
    wire_text line;
    prose *overflow;
} ticker;

static void extend_ticker(ticker *self, const wire_text *more)
{
    wire_text gap = table_text(self->table, "tactics.bar.separator", NULL);
    if (self->line.length > 0 && self->line.length + more->length > BAR_COLUMNS) {
        prose_add(self->overflow, more);
        return;
    }
    if (self->line.length > 0 && more->length > 0)
        text_extend(&self->line, &gap);
    text_extend(&self->line, more);
}

static void write_on_ticker(page *out, paragraph said)
{
    ticker *self = (ticker *)out;
    wire_text more = prose_line(self->overflow->words, said);
    if (self->line.length > 0 && self->line.length + more.length > BAR_COLUMNS)
        self->overflow->page.write(&self->overflow->page, said);
    else
        extend_ticker(self, &more);
}

static const char *standing_prompt(const tabletop *t)
{
    if (t->phase == TABLE_LOCKED)
        return "tactics.bar.locked";
    if (t->phase == TABLE_SAVING)
        return "tactics.bar.saving";
    if (t->phase == TABLE_CAMP)
        return t->belt.selected == ONWARD_KEY ? "tactics.bar.march" : "tactics.bar.camp";
    if (t->phase != TABLE_TURN)
        return t->phase == TABLE_PLAYBACK && !t->playback.is_own_turn ? "tactics.bar.their-turn"
                                                                      : NULL;
    if (t->belt.selected >= BELT_HOTBAR)
        return t->belt.selected == ONWARD_KEY ? "tactics.bar.end" : "tactics.bar.menu";
    return "tactics.bar.look";
}

static wire_text bar_text(const tabletop *t, prose *overflow)
{
    if (t->phase != TABLE_TURN || !t->has_intent)
        return standing_prompt(t) ? table_text(t, standing_prompt(t), NULL) : (wire_text){0};
    ticker forecast = {{write_on_ticker}, t, .overflow = overflow};
    words_forecast(&forecast.page, table_names(t), &t->staged, t->meant.wanted, &t->meant.outlook);
    const char *hint = NULL;
    if (t->meant.approaches)
        hint = t->meant.then_strikes ? "tactics.bar.into-reach" : "tactics.bar.nearer";
    else if (t->meant.wanted.verb == VERB_MOVE && hand_could_cut(t))
        hint = "tactics.bar.cut";
    if (hint)
        extend_ticker(&forecast, (wire_text[]){table_text(t, hint, NULL)});
    return forecast.line;
}

/* ---- The sidebar ---- */

static wire_text pips(const tabletop *t, const char *key, int left, int whole)
{
    wire_text row = {0};
    for (int i = 0; i < least(most(left, whole), MOST_PIPS); i++)
        text_extend(&row,
                    (wire_text[]){table_text(t, i < left ? key : "tactics.sidebar.spent", NULL)});
    return row;
}

static wire_text figures_text(const tabletop *t)
{
    const battle *b = table_shown(t);
    const unit *hero = hero_of(b);
    const progress *p = &t->campaign->progress;
    int ap = hero->has_acted ? 0 : hero_ap_left(b);
    int moves = hero->has_acted ? 0 : unit_moves_left(hero);
    wire_text ap_pips = pips(t, "tactics.sidebar.ap", ap, hero->stats.of[STAT_AP]);
    wire_text move_pips = pips(t, "tactics.sidebar.move", moves, unit_speed(hero));
    phrase weapon = words_held_weapon(b);
    return table_text(
        t, table_is_camp(t) ? "tactics.sidebar.camp" : "tactics.sidebar.battle",
        BLANKS(blank_int("battle", t->battle_number + 1),
               blank_int("battles", t->content->campaign->battles_per_biome),
               blank_int("round", b->state->round + 1), blank_int("ap", ap),
               blank_int("max_ap", hero->stats.of[STAT_AP]), blank_styled("ap_pips", &ap_pips),
               blank_int("moves", moves), blank_int("speed", unit_speed(hero)),
               blank_styled("move_pips", &move_pips), blank_int("health", hero->health),
               blank_int("max_health", hero->max_health),
               blank_int("armor_class", hero_armor_class(b)), blank_words("weapon", weapon.text),
               blank_int("level", p->level), blank_int("emeralds", p->owned.emeralds)));
}

static void show_sidebar(tabletop *t, const prose *overflow)
{
    const battle *b = table_shown(t);
    prose lines = prose_of(t->client->words, SIDEBAR_COLUMNS);
    lines.text = figures_text(t);
    page_say(&lines.page, TONE_WARN, "%s", words_unit_effects(b, hero_of(b)).text);
    prose about = *overflow;
    if (t->phase == TABLE_TURN && t->is_pointing)
        words_tile_glance(&about.page, table_names(t), b, t->pointed);
    if (about.text.length > 0)
        page_gap(&lines.page);
    prose_add(&lines, &about.text);
    const char *land = t->content->campaign->biomes.items[t->biome].title;
    wire_text title = table_text(t, "tactics.sidebar.title", BLANKS(blank_words("biome", land)));
    sidebar_show(&t->panel.sidebar, t->out, &title, &lines.text);
}

/* ---- The game's own gauges ---- */

static bool changes(int *shown, int now)
{
    bool differs = *shown != now;
    *shown = now;
    return differs;
}

/* The player's own health never reaches 0, which would bring up the death screen. */
static void show_gauges(tabletop *t)
{
    const battle *b = table_shown(t);
    const unit *hero = hero_of(b);
    panel *shown = &t->panel;
    if (changes(&shown->max_health, hero->max_health))
        send_attribute(t->out, WATCHER_ENTITY, ATTRIBUTE_MAX_HEALTH, hero->max_health);
    if (changes(&shown->health, most(hero->health, 1)))
        send_health(t->out, (float)shown->health, FULL_FOOD, 1);
    if (changes(&shown->absorption, hero->absorption))
        send_absorption(t->out, WATCHER_ENTITY, (float)hero->absorption);
    if (changes(&shown->armor_class, hero_armor_class(b)))
        send_attribute(t->out, WATCHER_ENTITY, ATTRIBUTE_ARMOR, shown->armor_class);
    if (changes(&shown->ap, hero->has_acted ? 0 : hero_ap_left(b)))
        send_experience(t->out, shown->ap,
                        (float)shown->ap / (float)most(1, hero->stats.of[STAT_AP]));
}

static void show_boss(tabletop *t)
{
    const battle *b = table_shown(t);
    const unit *boss = NULL;
    FOR_EACH_UNIT(u, b)
        if (!boss && u->enemy && unit_lives(u) && unit_is_boss(u))
            boss = u;
    if (!changes(&t->panel.boss_health, boss ? boss->health : 0))
        return;
    if (!boss) {
        send_boss_bar_removal(t->out, BOSS_BAR);
        return;
    }
    phrase name = words_unit_name(table_names(t), b, boss);
    wire_text title =
        table_text(t, "tactics.boss-bar",
                   BLANKS(blank_words("name", name.text), blank_int("health", boss->health),
                          blank_int("max_health", boss->max_health)));
    send_boss_bar(t->out, BOSS_BAR, &title, BAR_RED, (float)boss->health / (float)boss->max_health);
}

void panel_follow(tabletop *t)
{
    prose overflow = prose_of(t->client->words, SIDEBAR_COLUMNS);
    wire_text bar = bar_text(t, &overflow);
    if (t->ticks >= t->panel.held_until_tick && strcmp(bar.words, t->panel.bar.words) != 0) {
        t->panel.bar = bar;
        send_bar(t);
    }
    if (t->phase != TABLE_SAVING)
        show_sidebar(t, &overflow);
    show_gauges(t);
    show_boss(t);
}
