#include "term/tactics/sidebar.h"

#include "campaign/tactics/hotbar.h"
#include "campaign/tactics/words/forecast.h"
#include "campaign/tactics/words/items.h"
#include "campaign/tactics/words/scene.h"
#include "tactics/board.h"
#include "tactics/gear.h"
#include "tactics/pack.h"
#include "term/tactics/help.h"
#include "term/tactics/tags.h"
#include "term/tactics/wrap.h"

enum { MAX_PIPS = 4, FEW_BLOWS = 5, MIN_ROSTER_ROWS = 3 };

static void take_rows(rect *area, int rows)
{
    rows = least(rows, area->height);
    area->y += rows;
    area->height -= rows;
}

static void draw_health_bar(screen *s, rect bar, const unit *u)
{
    uint8_t colour = unit_is_below(u, 60) ? 221 : 77;
    screen_fill(s, bar, (ink){238, BACKDROP, STYLE_FAINT}, screen_symbol(s, "─", "-"));
    bar.width = (bar.width * u->health + u->max_health - 1) / u->max_health;
    screen_fill(s, bar, (ink){unit_is_below(u, 30) ? 203 : colour, BACKDROP, STYLE_PLAIN},
                screen_symbol(s, "■", "="));
}

static phrase pips(const screen *s, const char *label, int left, int all)
{
    phrase dots = {""};
    for (int i = 0; i < all && all <= MAX_PIPS; i++)
        phrase_add(&dots, "%s", screen_symbol(s, i < left ? "●" : "○", ""));
    phrase text = phrase_of("%s %d/%d", label, left, all);
    phrase_join(&text, " ", "%s", dots.text);
    return text;
}

static void write_hero_details(page *out, const battle *b)
{
    const hero_state *hero = &b->state->hero;
    int uses = hero->weapon == FIST ? 0 : words_uses_left(b->content, &hero->slots[hero->held]);
    page_say(out, TONE_PLAIN, "Armor Class %d", hero_armor_class(b));
    page_say(out, TONE_PLAIN, "%s", words_held_weapon(b).text);
    if (hero_weapon(b)->ammo != NONE) {
        int quiver = pack_find(b, hero_weapon(b)->ammo);
        page_say(out, TONE_FAINT, "%s left",
                 phrase_count(quiver == NONE ? 0 : hero->slots[quiver].count, "shot").text);
    }
    int hotbar[PACK_SLOTS];
    if (hero->weapon == FIST && hotbar_slots(b, hotbar) > 0 &&
        is_weapon(item_of(b->content, &hero->slots[hotbar[0]])))
        page_say(out, TONE_WARN, "Unarmed: 1 takes up a weapon.");
    if (uses && uses <= FEW_BLOWS)
        page_say(out, TONE_WARN, "It breaks in %s.", phrase_count(uses, "blow").text);
    page_say(out, TONE_WARN, "%s", words_unit_effects(b, hero_of(b)).text);
    tile_set danger = words_danger(b);
    if (set_has(&danger, hero_of(b)->at) && unit_lives(hero_of(b)))
        page_say(out, TONE_BAD, "You stand on a marked tile!");
}

static void draw_hero(screen *s, rect *area, const battle *b)
{
    const unit *hero = hero_of(b);
    phrase health = phrase_of("HP %d/%d", hero->health, hero->max_health);
    if (hero->absorption)
        phrase_add(&health, " +%d", hero->absorption);
    int used = 1 + screen_write(s, area->x, area->y, area->width, ink_of(TONE_TITLE), health.text);
    draw_health_bar(s, (rect){area->x + used, area->y, area->width - used, 1}, hero);
    used = 2 + screen_write(s, area->x, area->y + 1, area->width, (ink){221, BACKDROP, STYLE_BOLD},
                            pips(s, "AP", hero_ap_left(b), hero->stats.of[STAT_AP]).text);
    screen_write(s, area->x + used, area->y + 1, area->width - used,
                 (ink){81, BACKDROP, STYLE_BOLD},
                 pips(s, "Moves", unit_moves_left(hero), unit_speed(hero)).text);
    pane text = pane_on(s, *area, -2);
    write_hero_details(&text.page, b);
    screen_button(s, (rect){area->x, area->y, area->width, text.rows}, 'c');
    take_rows(area, text.rows);
}

static void draw_roster_row(const battle_screen *bs, rect line, const unit *u)
{
    const battle *b = battle_shown(bs);
    bool pointed_at = battle_awaits_player(bs) && words_unit_in_view(b, bs->cursor) == u;
    phrase health = phrase_of("%d/%d", u->health, u->max_health);
    int bar_columns = line.width > 36 ? 10 : 0;
    int health_x = line.x + line.width - wrap_columns(health.text) - bar_columns;
    screen_write(bs->s, line.x, line.y, 2, board_ink_of_unit(b, u), tag_of_unit(b, u).text);
    int x = line.x + 3;
    x += screen_write(bs->s, x, line.y, health_x - x - 1,
                      ink_of(pointed_at ? TONE_TITLE : TONE_PLAIN),
                      words_unit_name(&bs->game->fight->names, b, u).text) +
         1;
    phrase effects = words_unit_effects(b, u);
    if (wrap_columns(effects.text) >= health_x - x)
        effects = phrase_of("%.*s", __builtin_popcountll(u->active_effects), "*****");
    screen_write(bs->s, x, line.y, health_x - x - 1, ink_of(TONE_WARN), effects.text);
    screen_write(bs->s, health_x, line.y, line.width, ink_of(u->enemy ? TONE_PLAIN : TONE_GOOD),
                 health.text);
    if (bar_columns)
        draw_health_bar(
            bs->s, (rect){line.x + line.width - bar_columns + 1, line.y, bar_columns - 1, 1}, u);
    screen_button(bs->s, line, INPUT_FIRST_UNIT + u->slot);
}

/* Takes at most `rows`, with its heading. */
static void draw_roster(const battle_screen *bs, rect *area, int rows)
{
    const battle *b = battle_shown(bs);
    rect heading = *area;
    int enemies = 0;
    int hidden = 0;
    int unlisted = 0;
    take_rows(area, 1);
    FOR_EACH_UNIT(u, b) {
        if (unit_is_hero(u) || !unit_lives(u))
            continue;
        enemies += u->enemy;
        if (!hero_sees(b, u)) {
            hidden++;
        } else if (--rows <= 0 || area->height == 0) {
            unlisted++;
        } else {
            draw_roster_row(bs, (rect){area->x, area->y, area->width, 1}, u);
            take_rows(area, 1);
        }
    }
    phrase caption = phrase_of("%d %s", enemies, enemies == 1 ? "enemy" : "enemies");
    if (hidden)
        phrase_add(&caption, ", %d hidden", hidden);
    else if (unlisted)
        phrase_add(&caption, ", %d unlisted", unlisted);
    draw_rule(bs->s, heading, caption.text);
}

static bool is_an_enemy_in_view(const battle *b)
{
    FOR_EACH_UNIT(u, b)
        if (u->enemy && unit_lives(u) && hero_sees(b, u))
            return true;
    return false;
}

static void write_intent(page *out, const battle_screen *bs)
{
    const battle *b = battle_shown(bs);
    const intent *meant = &bs->meant;
    const cast *names = &bs->game->fight->names;
    bool on_friend =
        meant->wanted.verb == VERB_MOVE && !meant->approaches && words_unit_in_view(b, bs->cursor);
    if (meant->approaches)
        page_say(out, TONE_WARN,
                 meant->then_strikes ? "Enter walks into reach." : "Too far: Enter walks closer.");
    if (bs->aiming != NONE && meant->outlook.refusal)
        page_say(out, TONE_TITLE, "%s",
                 words_item_name(b->content, &b->state->hero.slots[bs->aiming]).text);
    if (!on_friend)
        words_forecast(out, names, b, meant->wanted, &meant->outlook);
    tile_set danger = words_danger(b);
    if (meant->approaches && set_has(&danger, meant->wanted.at))
        page_say(out, TONE_BAD, "That ends on a marked tile.");
    bool spent =
        hero_ap_left(b) == 0 || (unit_moves_left(hero_of(b)) == 0 && meant->outlook.refusal);
    if (!spent && bs->aiming == NONE && same_tile(bs->cursor, hero_of(b)->at))
        page_say(out, TONE_FAINT,
                 is_an_enemy_in_view(b) ? "Tab points at an enemy, and the arrows at a tile."
                                        : "Enemies in tall grass show when you are next to them.");
    if (spent && bs->aiming == NONE)
        page_say(out, TONE_FAINT,
                 hero_ap_left(b) ? "R ends your turn." : "No AP left: R ends your turn.");
}

static void write_pointed_at(page *out, const void *context)
{
    const battle_screen *bs = context;
    const battle *b = battle_shown(bs);
    write_intent(out, bs);
    if (words_unit_in_view(b, bs->cursor) && bs->meant.wanted.verb != VERB_MOVE)
        page_gap(out);
    words_tile_glance(out, &bs->game->fight->names, b, bs->cursor);
    if (board_has(b, bs->cursor, TILE_FRAGILE) && !words_unit_in_view(b, bs->cursor) &&
        bs->aiming == NONE)
        page_say(out, TONE_FAINT, "From beside it, f clears it for %d AP.",
                 b->content->rules.cut_ap);
}

void sidebar_draw(const battle_screen *bs, rect area)
{
    screen *s = bs->s;
    draw_hero(s, &area, battle_shown(bs));
    if (!battle_awaits_player(bs)) {
        draw_roster(bs, &area, area.height);
        return;
    }
    const char *hint = help_hint(bs);
    if (hint) {
        int rows = writing_rows(writing_of_text(hint), area.width);
        area.height -= rows + 1;
        draw_rule(s, (rect){area.x, area.y + area.height, area.width, 1}, "Hint");
        pane text = pane_on(s, (rect){area.x, area.y + area.height + 1, area.width, rows}, 0);
        page_say(&text.page, TONE_GOOD, "%s", hint);
    }
    pane measure = pane_on(NULL, (rect){.width = area.width}, 0);
    write_intent(&measure.page, bs);
    draw_roster(bs, &area, most(MIN_ROSTER_ROWS, area.height - measure.rows - 1));
    bool cut = writing_rows((writing){write_pointed_at, bs}, area.width) >= area.height;
    if (area.height > 0)
        draw_rule(s, area, cut ? "x shows more" : "");
    take_rows(&area, 1);
    pane text = pane_on(s, area, 0);
    write_pointed_at(&text.page, bs);
}
