#include "term/duel/console.h"

#include "core/text.h"
#include "duel/phrase.h"
#include "term/columns.h"

#include <histedit.h>
#include <locale.h>
#include <string.h>
#include <unistd.h>
#include <wchar.h>

enum { HISTORY_LINES = 500 };

struct duel_console {
    EditLine *editor; /* NULL when input is not a terminal */
    History *history;
    duel_completer completer;
    char prompt[4];
    /* A byte over what a command may be, so that a line that was cut is refused as too long. */
    char line[DUEL_MAX_LINE_BYTES + 2];
};

static duel_console *console_of(EditLine *editor)
{
    void *console = NULL;
    el_get(editor, EL_CLIENTDATA, &console);
    return console;
}

static char *prompt_of(EditLine *editor)
{
    return console_of(editor)->prompt;
}

static void list_candidates(const duel_completion *found)
{
    duel_text list = {""};
    for (int i = 0; i < found->count; i++)
        duel_list(&list, "%s", found->candidates[i]);
    putchar('\n');
    duel_print_wrapped(&(duel_voice){.out = stdout, .colours = &plain_palette}, DUEL_PLAIN, "",
                       list.text);
    fflush(stdout);
}

static unsigned char complete(EditLine *editor, wint_t key)
{
    (void)key;
    const LineInfo *info = el_line(editor);
    char typed[DUEL_MAX_LINE_BYTES + 1];
    snprintf(typed, sizeof typed, "%.*s", (int)(info->cursor - info->buffer), info->buffer);
    duel_completion found;
    duel_complete(console_of(editor)->completer, typed, &found);
    if (found.count == 0)
        return CC_REFRESH_BEEP;
    if (!found.insertion[0]) {
        list_candidates(&found);
        return CC_REDISPLAY;
    }
    el_deletestr(editor, width_of(typed + found.start));
    el_insertstr(editor, found.insertion);
    return CC_REFRESH;
}

static bool start_editor(duel_console *console)
{
    setlocale(LC_CTYPE, "");
    console->history = history_init();
    console->editor = el_init("fray", stdin, stdout, stderr);
    if (!console->history || !console->editor)
        return false;
    history(console->history, &(HistEvent){0}, H_SETSIZE, HISTORY_LINES);
    history(console->history, &(HistEvent){0}, H_SETUNIQUE, 1);
    el_set(console->editor, EL_CLIENTDATA, console);
    el_set(console->editor, EL_PROMPT, prompt_of);
    el_set(console->editor, EL_EDITOR, "emacs");
    el_set(console->editor, EL_SIGNAL, 1);
    el_set(console->editor, EL_HIST, history, console->history);
    /* The narrow call would leak its copies of the two texts. */
    el_wset(console->editor, EL_ADDFN, L"complete", L"Complete a word", complete);
    el_set(console->editor, EL_BIND, "^I", "complete", NULL);
    el_source(console->editor, NULL);
    return true;
}

duel_console *duel_console_open(void)
{
    duel_console *console = malloc(sizeof *console);
    if (!console)
        return NULL;
    *console = (duel_console){.prompt = "> "};
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO) || start_editor(console))
        return console;
    duel_console_close(console);
    return NULL;
}

void duel_console_close(duel_console *console)
{
    if (console && console->editor)
        el_end(console->editor);
    if (console && console->history)
        history_end(console->history);
    free(console);
}

static bool read_edited(duel_console *console)
{
    const char *line = el_gets(console->editor, &(int){0});
    if (line)
        snprintf(console->line, sizeof console->line, "%s", line);
    else
        putchar('\n');
    return line != NULL;
}

static bool read_piped(duel_console *console)
{
    size_t length = 0;
    int byte;
    while ((byte = getchar()) != EOF && byte != '\n')
        if (length + 1 < sizeof console->line)
            console->line[length++] = (char)(byte ? byte : '?');
    console->line[length] = '\0';
    return byte != EOF || length > 0;
}

static char *tidied(char *line)
{
    static const char byte_order_mark[] = "\xef\xbb\xbf";
    if (strncmp(line, byte_order_mark, strlen(byte_order_mark)) == 0)
        line += strlen(byte_order_mark);
    for (char *blank = line; (blank = strpbrk(blank, "\t\r\n"));)
        *blank = ' ';
    line += strspn(line, " ");
    for (size_t end = strlen(line); end > 0 && strchr(" .!", line[end - 1]);)
        line[--end] = '\0';
    text_make_printable(line);
    return line;
}

const char *duel_console_read(duel_console *console, duel_completer completer)
{
    console->completer = completer;
    for (;;) {
        fflush(stdout);
        if (!(console->editor ? read_edited(console) : read_piped(console)))
            return NULL;
        const char *line = tidied(console->line);
        if (!*line || *line == '#')
            continue;
        if (console->editor)
            history(console->history, &(HistEvent){0}, H_ENTER, line);
        else
            printf("%s%s\n", console->prompt, line);
        return line;
    }
}
