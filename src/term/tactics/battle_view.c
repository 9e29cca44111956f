#include "term/tactics/battle_view.h"

#include "campaign/tactics/hotbar.h"
#include "campaign/tactics/words/items.h"
#include "campaign/tactics/words/scene.h"
#include "tactics/attack.h"
#include "tactics/gear.h"
#include "tactics/paths.h"
#include "tactics/use.h"
#include "term/tactics/sidebar.h"
#include "term/tactics/wrap.h"

enum {
    MIN_LOG_ROWS = 3,
    MIN_SIDEBAR_COLUMNS = 30,
    MAX_SIDEBAR_COLUMNS = 48,
    HOTBAR_ENTRY_COLUMNS = 15
};

static board_overlay overlay_of(const battle_screen *bs)
{
    const battle *b = battle_shown(bs);
    board_overlay over = {.scenery = bs->scenery, .playing = bs->playing};
    if (!battle_awaits_player(bs))
        return over;
    over.cursor = &bs->cursor;
    over.aiming = bs->aiming != NONE;
    over.guide = intent_guidance(b, bs->aiming, &bs->meant);
    if (bs->meant.wanted.verb == VERB_MOVE)
        over.guide.in_range = (tile_set){{0}};
    return over;
}

static void write_log(page *out, const void *context)
{
    const battle_screen *bs = context;
    for (size_t i = bs->logged > LOG_LINES ? bs->logged - LOG_LINES : 0; i < bs->logged; i++) {
        const log_line *line = &bs->log[i % LOG_LINES];
        out->write(out, (paragraph){line->tone, "", line->text, 2});
    }
}

writing battle_log(const battle_screen *bs)
{
    return (writing){write_log, bs};
}

static void draw_log(const battle_screen *bs, rect area)
{
    if (area.height > MIN_LOG_ROWS + 2) {
        draw_rule(bs->s, area, "");
        area = (rect){area.x, area.y + 1, area.width, area.height - 1};
    }
    screen_button(bs->s, area, 'm');
    area = (rect){area.x + 1, area.y, area.width - 1, area.height};
    /* When rows are scarce, the new round's heading gives way to what happened in the last. */
    int rows = writing_rows(battle_log(bs), area.width) -
               (bs->log[(bs->logged - 1) % LOG_LINES].tone == TONE_TITLE);
    pane text = pane_on(bs->s, area, most(0, rows - area.height));
    write_log(&text.page, bs);
}

static void draw_banner(screen *s, rect line, ink pen, const char *text)
{
    screen_fill(s, line, pen, " ");
    screen_write(s, line.x + most(0, (line.width - wrap_columns(text)) / 2), line.y, line.width,
                 pen, text);
}

/* It goes on to a second row, if the area has one. */
static void draw_hotbar(const battle_screen *bs, rect area)
{
    const battle *b = battle_shown(bs);
    int slots[PACK_SLOTS];
    int count = hotbar_slots(b, slots);
    rect line = {area.x, area.y, area.width, 1};
    int x = line.x;
    for (int i = 0; i < count; i++) {
        phrase name =
            phrase_of("%s ", words_stack(b->content, &b->state->hero.slots[slots[i]]).text);
        int columns = 3 + wrap_columns(name.text);
        if (x + columns > line.width && line.y + 1 < area.y + area.height) {
            x = line.x;
            line.y++;
        }
        bool last_row = line.y + 1 == area.y + area.height;
        if (i == HOTBAR_KEYS || x + columns > line.width - (last_row && i + 1 < count ? 6 : 0)) {
            screen_write(bs->s, x, line.y, 6, ink_of(TONE_FAINT),
                         phrase_of(" i +%d", count - i).text);
            screen_button(bs->s, (rect){x, line.y, 6, 1}, 'i');
            return;
        }
        bool taken = slots[i] == (bs->aiming == NONE ? b->state->hero.held : bs->aiming);
        ink pen = taken ? (ink){231, 25, STYLE_STANDOUT} : ink_of(TONE_PLAIN);
        screen_write(bs->s, x, line.y, 3, (ink){222, pen.back, taken ? pen.style : STYLE_BOLD},
                     phrase_of(" %d ", i + 1).text);
        screen_write(bs->s, x + 3, line.y, columns, pen, name.text);
        screen_button(bs->s, (rect){x, line.y, columns, 1}, '1' + i);
        x += columns;
    }
}

static const key_label *keys_of(const battle_screen *bs)
{
    static const key_label playing[] = {{INPUT_ENTER, "Space", "skip"}, {0}};
    static const key_label over[] = {{INPUT_ENTER, "Enter", "go on"}, {'m', "m", "log"}, {0}};
    static const key_label aiming[] = {{INPUT_ENTER, "Enter", "use it"},
                                       {'\t', "Tab", "next target"},
                                       {'x', "x", "inspect it"},
                                       {INPUT_ESCAPE, "Esc", "put it away"},
                                       {0}};
    static const key_label usual[] = {{INPUT_ENTER, "Enter", "act"},
                                      {'\t', "Tab", "target"},
                                      {'r', "R", "end turn"},
                                      {'u', "u", "undo"},
                                      {'i', "i", "pack"},
                                      {'x', "x", "inspect"},
                                      {'?', "?", "help"},
                                      {'q', "q", "quit"},
                                      {0}};
    if (bs->playing)
        return playing;
    if (!session_in_battle(bs->game))
        return over;
    return bs->aiming == NONE ? usual : aiming;
}

static void draw_heading(const battle_screen *bs)
{
    const battle *b = battle_shown(bs);
    phrase status = phrase_of("Round %d, %s", b->state->round + 1,
                              hero_of(b)->has_acted ? "their turn" : "your turn");
    if (!bs->playing && !session_in_battle(bs->game))
        status = phrase_of("Round %d", b->state->round + 1);
    draw_title_bar(bs->s, bs->title.text, status.text);
}

/* Returns the rows that they take from the foot of the area. */
static int draw_announcements(const battle_screen *bs, rect area)
{
    rect line = {area.x, area.y + area.height - 1, area.width, 1};
    if (!bs->playing && !session_in_battle(bs->game)) {
        bool won = battle_shown(bs)->state->outcome == BATTLE_WON;
        draw_banner(bs->s, line,
                    won ? (ink){16, 77, STYLE_STANDOUT} : (ink){231, 160, STYLE_STANDOUT},
                    won ? "VICTORY" : "DEFEAT");
        return 1;
    }
    if (*bs->banner.text) {
        draw_banner(bs->s, line, (ink){16, 123, STYLE_STANDOUT}, bs->banner.text);
        return 1;
    }
    int rows =
        *bs->notice.text ? writing_rows(writing_of_text(bs->notice.text), area.width - 1) : 0;
    pane text = pane_on(bs->s, (rect){area.x + 1, line.y + 1 - rows, area.width - 1, rows}, 0);
    page_say(&text.page, TONE_WARN, "%s", bs->notice.text);
    return rows;
}

static void draw_battle(screen *s, void *context)
{
    battle_screen *bs = context;
    const battle *b = battle_shown(bs);
    rect all = screen_area(s);
    int side = within(all.width / 3, MIN_SIDEBAR_COLUMNS, MAX_SIDEBAR_COLUMNS);
    rect arena = {0, 1, all.width - side - 2, all.height - 3};
    int log_rows = most(MIN_LOG_ROWS, all.height / 8);
    bs->layout =
        board_layout_in((rect){0, 1, arena.width, arena.height - log_rows}, &b->state->board);
    bs->layout.area.y += arena.height - bs->layout.area.height > log_rows + 4;
    int slots[PACK_SLOTS];
    int spare_rows = arena.y + arena.height - bs->layout.area.y - bs->layout.area.height - log_rows;
    int hotbar_rows =
        spare_rows > 1 && hotbar_slots(b, slots) > all.width / HOTBAR_ENTRY_COLUMNS ? 2 : 1;
    arena.height -= hotbar_rows - 1;
    board_overlay over = overlay_of(bs);
    draw_heading(bs);
    board_draw(s, &bs->layout, b, &over);
    int below = bs->layout.area.y + bs->layout.area.height;
    rect log = {0, below, arena.width, arena.y + arena.height - below};
    log.height -= draw_announcements(bs, log);
    draw_log(bs, log);
    sidebar_draw(bs, (rect){arena.width + 1, arena.y, side, arena.height});
    draw_hotbar(bs, (rect){0, all.height - 1 - hotbar_rows, all.width, hotbar_rows});
    draw_keys(s, keys_of(bs));
}

view battle_view(battle_screen *bs)
{
    return (view){draw_battle, bs};
}
