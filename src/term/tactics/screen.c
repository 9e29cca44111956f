#include "term/tactics/screen.h"

#include "term/tactics/wrap.h"

#include <ctype.h>
#include <curses.h>
#include <langinfo.h>
#include <locale.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/signalfd.h>
#include <time.h>
#include <unistd.h>
#include <wchar.h>

enum { MAX_BUTTONS = 128, ESCAPE_DELAY_MS = 40 };

#define CONTROL(letter) ((letter)&0x1f)

struct screen {
    SCREEN *terminal;
    int colours; /* 0, 8 or 256 */
    bool unicode;
    bool has_mouse;

    /* Signals are read from a descriptor, so that none can strike half way through a save. */
    int signals;
    sigset_t usual_mask;
    int closing_signal;

    input put_back;
    int button_count;
    struct {
        rect area;
        int key;
    } buttons[MAX_BUTTONS];
};

/* ---- Opening and closing ---- */

/* Curses asks only for clicks, and previews follow the pointer. */
static void track_pointer(const screen *s, bool on)
{
    if (s->has_mouse)
        printf("\033[?1003%c", on ? 'h' : 'l');
    fflush(stdout);
}

static void choose_colours(screen *s)
{
    const char *declined = getenv("NO_COLOR");
    if ((declined && *declined) || !has_colors() || start_color() == ERR)
        return;
    use_default_colors();
    s->colours = COLORS == 256 ? 256 : 8;
}

static void hold_signals(screen *s)
{
    static const int held[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGWINCH};
    sigset_t mask;
    sigemptyset(&mask);
    for (size_t i = 0; i < sizeof held / sizeof *held; i++)
        sigaddset(&mask, held[i]);
    sigprocmask(SIG_BLOCK, &mask, &s->usual_mask);
    s->signals = signalfd(-1, &mask, SFD_CLOEXEC);
}

screen *screen_open(void)
{
    screen *s = calloc(1, sizeof *s);
    if (!s)
        return NULL;
    setlocale(LC_CTYPE, "");
    s->unicode = strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
    s->put_back.key = INPUT_NONE;
    hold_signals(s);
    s->terminal = s->signals < 0 ? NULL : newterm(NULL, stdout, stdin);
    if (!s->terminal || !tigetstr("cup")) {
        screen_close(s);
        return NULL;
    }
    raw();
    noecho();
    keypad(stdscr, TRUE);
    nodelay(stdscr, TRUE);
    set_escdelay(ESCAPE_DELAY_MS);
    curs_set(0);
    choose_colours(s);
    mouseinterval(0);
    s->has_mouse =
        mousemask(BUTTON1_PRESSED | BUTTON1_RELEASED | BUTTON3_PRESSED | BUTTON3_RELEASED |
                      BUTTON4_PRESSED | BUTTON5_PRESSED | REPORT_MOUSE_POSITION,
                  NULL) != 0;
    refresh();
    track_pointer(s, true);
    return s;
}

static void raise_as_usual(int number, bool on_whole_job)
{
    sigset_t one;
    sigemptyset(&one);
    sigaddset(&one, number);
    signal(number, SIG_DFL);
    kill(on_whole_job ? 0 : getpid(), number);
    sigprocmask(SIG_UNBLOCK, &one, NULL);
    sigprocmask(SIG_BLOCK, &one, NULL);
}

void screen_close(screen *s)
{
    if (s->terminal) {
        track_pointer(s, false);
        endwin();
        delscreen(s->terminal);
    }
    if (s->closing_signal && s->closing_signal != SIGINT)
        raise_as_usual(s->closing_signal, false);
    if (s->signals >= 0)
        close(s->signals);
    sigprocmask(SIG_SETMASK, &s->usual_mask, NULL);
    free(s);
}

static void fit_window(void)
{
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0 && size.ws_col > 0)
        resize_term(size.ws_row, size.ws_col);
    clearok(curscr, TRUE);
}

static void suspend(screen *s, bool whole_job)
{
    track_pointer(s, false);
    endwin();
    raise_as_usual(SIGTSTP, whole_job);
    refresh();
    track_pointer(s, true);
    fit_window();
}

/* ---- Drawing ---- */

/* The nearest of the eight, or -1 for the terminal's own colour. */
static int basic_colour(int colour, bool background)
{
    if (colour >= 232)
        return background && colour >= 248 ? COLOR_WHITE : -1;
    if (colour == 16 && !background)
        return COLOR_BLACK;
    const int levels[] = {(colour - 16) / 36, (colour - 16) / 6 % 6, (colour - 16) % 6};
    int brightest = levels[0] > levels[1] ? levels[0] : levels[1];
    brightest = levels[2] > brightest ? levels[2] : brightest;
    int basic = 0;
    for (int i = 0; i < 3; i++)
        basic |= (2 * levels[i] > brightest) << i;
    return background && brightest < 3 ? -1 : basic;
}

static void take_pen(const screen *s, ink pen)
{
    static const attr_t styles[] = {A_NORMAL, A_BOLD, A_DIM, A_REVERSE | A_BOLD};
    attr_t style = styles[pen.style];
    int pair = 0;
    if (s->colours == 256) {
        style &= A_BOLD;
        pair = alloc_pair(pen.fore, pen.back);
    } else if (s->colours) {
        int fore = basic_colour(pen.fore, false);
        int back = basic_colour(pen.back, true);
        style &= back < 0 ? style : A_BOLD;
        pair = alloc_pair(fore == back && back >= 0 ? COLOR_BLACK : fore, back);
    }
    attr_set(style, (short)(pair < 0 ? 0 : pair), NULL);
}

rect screen_area(const screen *s)
{
    (void)s;
    return (rect){0, 0, COLS, LINES};
}

bool screen_has_shades(const screen *s)
{
    return s->colours == 256;
}

const char *screen_symbol(const screen *s, const char *unicode, const char *ascii)
{
    return s->unicode ? unicode : ascii;
}

int screen_write(screen *s, int x, int y, int columns, ink pen, const char *text)
{
    if (move(y, x) == ERR)
        return 0;
    take_pen(s, pen);
    int used = 0;
    for (wchar_t character; *text;) {
        text += wrap_take_character(text, &character);
        if (used + wcwidth(character) > columns || x + used + wcwidth(character) > COLS)
            break;
        used += wcwidth(character);
        addnwstr(&character, 1);
    }
    return used;
}

void screen_fill(screen *s, rect area, ink pen, const char *symbol)
{
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = 0; x < area.width; x += wrap_columns(symbol))
            screen_write(s, area.x + x, y, area.width - x, pen, symbol);
}

void screen_button(screen *s, rect area, int key)
{
    if (s->button_count == MAX_BUTTONS)
        return;
    s->buttons[s->button_count].area = area;
    s->buttons[s->button_count++].key = key;
}

void screen_forget_buttons(screen *s)
{
    s->button_count = 0;
}

static bool is_too_small(void)
{
    return COLS < SCREEN_MIN_COLUMNS || LINES < SCREEN_MIN_ROWS;
}

static void draw(screen *s, view shown)
{
    const ink plain = {252, BACKDROP, STYLE_PLAIN};
    screen_forget_buttons(s);
    screen_fill(s, screen_area(s), plain, " ");
    if (is_too_small()) {
        mvprintw(0, 0, "The window is too small: %dx%d.\nFray needs %dx%d. q quits.", COLS, LINES,
                 SCREEN_MIN_COLUMNS, SCREEN_MIN_ROWS);
    } else {
        shown.draw(s, shown.context);
    }
    refresh();
}

/* ---- Input ---- */

static int key_of_mouse(mmask_t state)
{
    if (state & (BUTTON1_PRESSED | BUTTON3_PRESSED))
        return state & BUTTON1_PRESSED ? INPUT_CLICK : INPUT_RIGHT_CLICK;
    if (state & (BUTTON4_PRESSED | BUTTON5_PRESSED))
        return state & BUTTON4_PRESSED ? INPUT_WHEEL_UP : INPUT_WHEEL_DOWN;
    return state & REPORT_MOUSE_POSITION ? INPUT_HOVER : INPUT_NONE;
}

/* Reports that come together, as a tap's press and release do, are one key to curses, which gives
 * them newest first. A press among them is what counts. */
static input read_mouse(const screen *s)
{
    input got = {.key = INPUT_NONE};
    for (MEVENT event; getmouse(&event) == OK;) {
        int key = key_of_mouse(event.bstate);
        if (got.key == INPUT_NONE || (got.key == INPUT_HOVER && key > INPUT_HOVER))
            got = (input){key, event.x, event.y};
    }
    for (int i = 0; i < s->button_count && got.key == INPUT_CLICK; i++)
        if (rect_has(s->buttons[i].area, got.x, got.y))
            got.key = s->buttons[i].key;
    return got;
}

static input translate(screen *s, int code)
{
    static const int keys[][2] = {
        {KEY_UP, INPUT_UP},         {KEY_DOWN, INPUT_DOWN},        {KEY_LEFT, INPUT_LEFT},
        {KEY_RIGHT, INPUT_RIGHT},   {KEY_PPAGE, INPUT_PAGE_UP},    {KEY_NPAGE, INPUT_PAGE_DOWN},
        {KEY_BTAB, INPUT_BACK_TAB}, {KEY_ENTER, INPUT_ENTER},      {'\r', INPUT_ENTER},
        {' ', INPUT_ENTER},         {KEY_BACKSPACE, INPUT_ESCAPE},
    };
    if (code == KEY_MOUSE)
        return read_mouse(s);
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++)
        if (keys[i][0] == code)
            return (input){.key = keys[i][1]};
    if (code == CONTROL('c') || code == CONTROL('\\') || (is_too_small() && code == 'q'))
        s->closing_signal = SIGINT;
    else if (code == CONTROL('z'))
        suspend(s, true);
    else if (code == CONTROL('l'))
        fit_window();
    else if (code < 128)
        return (input){.key = tolower(code)};
    return (input){.key = INPUT_NONE};
}

static void wait_for_news(screen *s, int limit_ms)
{
    struct pollfd sources[] = {{s->signals, POLLIN, 0}, {STDIN_FILENO, POLLIN, 0}};
    struct signalfd_siginfo caught = {0};
    poll(sources, 2, limit_ms);
    if (sources[1].revents & (POLLHUP | POLLERR | POLLNVAL))
        s->closing_signal = SIGHUP;
    if (!sources[0].revents || read(s->signals, &caught, sizeof caught) != sizeof caught)
        return;
    if (caught.ssi_signo == SIGWINCH)
        fit_window();
    else if (caught.ssi_signo == SIGTSTP)
        suspend(s, false);
    else
        s->closing_signal = (int)caught.ssi_signo;
}

static int64_t now_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

input screen_show(screen *s, view shown, int limit_ms)
{
    input got = s->put_back;
    s->put_back.key = INPUT_NONE;
    int64_t deadline = now_ms() + limit_ms;
    while (got.key == INPUT_NONE && !s->closing_signal) {
        draw(s, shown);
        int code = getch();
        int left_ms = limit_ms == UNTIL_INPUT ? -1 : (int)(deadline - now_ms());
        if (code != ERR)
            got = translate(s, code);
        else if (limit_ms != UNTIL_INPUT && left_ms <= 0)
            break;
        else
            wait_for_news(s, left_ms);
        if (is_too_small() || (limit_ms != UNTIL_INPUT && got.key == INPUT_HOVER))
            got.key = INPUT_NONE;
    }
    return s->closing_signal ? (input){.key = INPUT_CLOSE} : got;
}

void screen_put_back(screen *s, input unused)
{
    s->put_back = unused;
}
