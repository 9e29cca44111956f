#include "server/practice/menus/parts.h"

#include <stdio.h>

#include "server/practice/dossier.h"
#include "server/practice/words.h"
#include "server/scene/items.h"

button_line button_line_of(const char *format, ...)
{
    button_line line;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line.text, sizeof line.text, format, arguments);
    va_end(arguments);
    return line;
}

wire_text menu_words(const member *m, const char *key, const blank *blanks)
{
    return message_text(m->client->words, button_line_of("menu.%s", key).text, blanks);
}

wire_text words_then(const member *m, wire_text words, const char *key, const blank *blanks)
{
    wire_text more = menu_words(m, key, blanks);
    if (more.length > 0)
        text_extend(&words, TEXT_OF(TEXT_WHITE, "\n"));
    text_extend(&words, &more);
    return words;
}

void put_button(menu_canvas *canvas, int slot, const char *icon, wire_text words,
                const char *on_left, const char *on_right)
{
    menu_button button = menu_button_of(icon, words, on_left);
    button.on_right = on_right;
    menu_put(canvas, slot, &button);
}

menu_button stack_button(const member *m, const item_stack *stack, const wire_text *lore)
{
    menu_button button = {.item = wire_item_of(&member_content(m)->realtime, stack),
                          .words = text_of(TEXT_WHITE, "\n")};
    text_extend(&button.words, lore);
    return button;
}

void put_backdrop(menu_canvas *canvas, int first_row, int rows)
{
    menu_button pane = menu_button_of("gray_stained_glass_pane", (wire_text){0}, NULL);
    for (int slot = slot_at(first_row, 0); slot < slot_at(first_row + rows, 0); slot++)
        menu_put(canvas, slot, &pane);
}

void put_marker(const member *m, menu_canvas *canvas, int slot)
{
    put_button(canvas, slot, "lime_stained_glass_pane", menu_words(m, "chosen", NULL), NULL, NULL);
}

void put_back(const member *m, menu_canvas *canvas, int row, const char *line)
{
    put_button(canvas, slot_at(row, 0), "oak_door", menu_words(m, "back", NULL), line, NULL);
}

list_page list_page_of(int page, int total, int room)
{
    int pages = total > room ? (total + room - 1) / room : 1;
    page = page < pages ? page : pages - 1;
    int left = total - page * room;
    return (list_page){page, pages, page * room, left < room ? left : room};
}

void put_page_turners(const member *m, menu_canvas *canvas, int row, list_page shown,
                      const char *line)
{
    for (int way = 0; way < 2; way++) {
        int number = shown.page + 2 * way;
        if (number >= 1 && number <= shown.pages)
            put_button(
                canvas, slot_at(row, CHEST_COLUMNS - 2 + way), "arrow",
                menu_words(m, "page",
                           BLANKS(blank_int("page", number), blank_int("pages", shown.pages))),
                button_line_of("%s %d", line, number).text, NULL);
    }
}

static double value_of_knob(const member *m, int which)
{
    return knob_value(&m->settings.tuning, which, member_content(m),
                      dossier_bot_skill(m, &m->settings));
}

static button_line knob_command(int which)
{
    if (which < FIRST_FINE_KNOB)
        return button_line_of("bot %s", which == KNOB_DUMMY ? "dummy" : "ping");
    return button_line_of("bot tune %s", knob_table[which].key);
}

/* A number goes to the next multiple of its step, so that odd defaults do not stay odd. */
button_line knob_step_line(const member *m, int which, int steps)
{
    const double slack = 1e-4;
    const char *const *choices = knob_choices(which);
    double now = value_of_knob(m, which);
    if (choices) {
        int count = 1;
        while (choices[count])
            count++;
        return button_line_of("%s %s", knob_command(which).text,
                              choices[((int)now + steps + count) % count]);
    }
    const field *range = knob_field(which);
    double step = knob_table[which].step;
    double notch = steps > 0 ? floor(now / step + slack) : ceil(now / step - slack);
    return button_line_of("%s %g", knob_command(which).text,
                          clamp((notch + steps) * step, range->min, range->max));
}

void put_knob(const member *m, menu_canvas *canvas, int slot, int which)
{
    bool is_turned = m->settings.tuning.is_turned[which];
    wire_text value = knob_value_text(m, which, value_of_knob(m, which));
    wire_text words = menu_words(m, button_line_of("knob.%s", knob_table[which].key).text,
                                 BLANKS(blank_styled("value", &value)));
    button_line up = knob_step_line(m, which, 1);
    button_line down = knob_step_line(m, which, -1);
    menu_button button = menu_button_of(
        knob_table[which].icon,
        words_then(m, words, knob_choices(which) ? "cycles" : "steps", NULL), up.text);
    button.on_right = down.text;
    button.item.glints = is_turned;
    menu_put(canvas, slot, &button);
}

void put_mode_kit(const member *m, menu_canvas *canvas, int slot)
{
    wire_text mode = mode_title(m, m->settings.mode);
    put_button(canvas, slot, "smithing_table",
               menu_words(m, "mode-kit", BLANKS(blank_styled("mode", &mode))), "kit mode", NULL);
}

int carried_slot_at(int rows, int slot)
{
    return slot_at(rows, 0) + (slot + CARRY_SLOTS - HOTBAR_SLOTS) % CARRY_SLOTS;
}

menu_button slot_button(const member *m, const outfit *o, int slot, const char *key)
{
    wire_text title = slot_title(m, slot);
    wire_text lore = menu_words(m, key, BLANKS(blank_styled("slot", &title)));
    if (o->slots[slot].item != NO_ITEM)
        return stack_button(m, &o->slots[slot], &lore);
    wire_text words = menu_words(m, "empty", NULL);
    text_extend(&words, TEXT_OF(TEXT_WHITE, "\n"));
    text_extend(&words, &lore);
    return menu_button_of("light_gray_stained_glass_pane", words, NULL);
}
