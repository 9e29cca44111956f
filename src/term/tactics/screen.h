/* The terminal, through curses: drawing, keys, the mouse and signals. No other file knows curses.
 */
#pragma once

#include "fray/fray.h"

enum { SCREEN_MIN_COLUMNS = 80, SCREEN_MIN_ROWS = 24 };

typedef struct screen screen;

typedef struct rect {
    int x, y, width, height;
} rect;

/* Colours are xterm's 256, which a terminal with 8 rounds off. */
typedef struct ink {
    uint8_t fore, back;
    enum { STYLE_PLAIN, STYLE_BOLD, STYLE_FAINT, STYLE_STANDOUT } style; /* for want of colour */
} ink;

enum { BACKDROP = 233 };

/* Beside these, a key is its character, with letters in lower case. */
enum {
    INPUT_ENTER = '\n',
    INPUT_ESCAPE = 27,
    INPUT_NONE = 256, /* the time is up */
    INPUT_CLOSE,      /* the program must end; every later call gives it too */
    INPUT_UP,
    INPUT_DOWN,
    INPUT_LEFT,
    INPUT_RIGHT,
    INPUT_PAGE_UP,
    INPUT_PAGE_DOWN,
    INPUT_BACK_TAB,
    INPUT_HOVER,
    INPUT_CLICK,
    INPUT_RIGHT_CLICK,
    INPUT_WHEEL_UP,
    INPUT_WHEEL_DOWN,
    INPUT_FIRST_OWN, /* for a view's own buttons */
};

typedef struct input {
    int key;
    int x, y; /* of the mouse */
} input;

/* Something that can draw itself over the whole screen, at whatever size that has. */
typedef struct view {
    void (*draw)(screen *s, void *context);
    void *context;
} view;

/* NULL if the terminal cannot be drawn on, or memory runs out. */
screen *screen_open(void);

/* Restores the terminal. If a signal other than an interrupt closed it, this does not return. */
void screen_close(screen *s);

enum { UNTIL_INPUT = -1 };

/* Draws the view, again after a resize or a suspension, and waits. With a time limit, a mouse that
 * only moves does not count. */
input screen_show(screen *s, view shown, int limit_ms);

/* Makes it the next input. */
void screen_put_back(screen *s, input unused);

/* ---- For a view ---- */

rect screen_area(const screen *s);

/* Whether backgrounds can be told apart by shade. */
bool screen_has_shades(const screen *s);

/* The first if the locale has it. */
const char *screen_symbol(const screen *s, const char *unicode, const char *ascii);

/* As much of the text as fits in `columns`. Returns how many it took. */
int screen_write(screen *s, int x, int y, int columns, ink pen, const char *text);

void screen_fill(screen *s, rect area, ink pen, const char *symbol);

/* Until the next drawing, a click in the area is that key. */
void screen_button(screen *s, rect area, int key);
void screen_forget_buttons(screen *s);

static inline bool rect_has(rect area, int x, int y)
{
    return x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;
}
