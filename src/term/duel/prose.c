#include "term/duel/prose.h"

#include "term/columns.h"

#include <ctype.h>
#include <string.h>

enum { YELLOW = 1, GREEN = 3, RED = 5 };
enum { LABEL_COLUMNS = 17 };

const char *duel_ink_code(const palette *colours, duel_ink ink)
{
    const char *const codes[] = {
        [DUEL_PLAIN] = "",
        [DUEL_FAINT] = colours->dim,
        [DUEL_STRONG] = colours->bold,
        [DUEL_GOOD] = colours->teams[GREEN],
        [DUEL_WARY] = colours->teams[YELLOW],
        [DUEL_BAD] = colours->teams[RED],
    };
    return codes[ink];
}

PRINTF_LIKE(2, 0) static void append_list(duel_text *to, const char *format, va_list arguments)
{
    size_t used = strlen(to->text);
    vsnprintf(to->text + used, sizeof to->text - used, format, arguments);
}

void duel_append(duel_text *to, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    append_list(to, format, arguments);
    va_end(arguments);
}

void duel_list(duel_text *to, const char *format, ...)
{
    if (to->text[0])
        duel_append(to, ", ");
    va_list arguments;
    va_start(arguments, format);
    append_list(to, format, arguments);
    va_end(arguments);
}

duel_text duel_spaced(const char *name)
{
    duel_text spaced = {""};
    duel_append(&spaced, "%s", name);
    for (char *joint = spaced.text; (joint = strchr(joint, '_'));)
        *joint = ' ';
    return spaced;
}

duel_text duel_who(const duel_voice *v, int seat)
{
    const char *name = v->setup->cast.names[seat];
    bool label = !name[1] || isdigit((unsigned char)name[strlen(name) - 1]); /* "b", "rat 2" */
    bool common = v->setup->entrants[seat].kind && islower((unsigned char)name[0]) && !label &&
                  strncmp(name, "the ", 4) != 0;
    duel_text who = {""};
    if (seat == v->player)
        duel_append(&who, "you");
    else
        duel_append(&who, "%s%s", common ? "the " : "", name);
    return who;
}

duel_text duel_whose(const duel_voice *v, int seat)
{
    duel_text whose = duel_who(v, seat);
    duel_append(&whose, seat == v->player ? "r" : "'s");
    return whose;
}

duel_text duel_does(const duel_voice *v, int seat, const char *verb)
{
    duel_text does = duel_who(v, seat);
    int length = (int)strcspn(verb, " ");
    const char *ending = strchr("hs", verb[length - 1]) ? "es" : "s";
    duel_append(&does, " %.*s%s%s", length, verb, seat == v->player ? "" : ending, verb + length);
    return does;
}

const char *duel_noun(const char *action)
{
    return strcmp(action, duel_attack_names[DUEL_SHOOT]) == 0 ? "shot" : action;
}

duel_text duel_ticks(int ticks)
{
    duel_text text = {""};
    duel_append(&text, "%d %s", ticks, ticks == 1 ? "tick" : "ticks");
    return text;
}

/* As many whole words as fit, and at least one. */
static size_t line_length(const char *text, int room)
{
    size_t length = strcspn(text, " ");
    while (text[length]) {
        size_t longer = length + 1 + strcspn(text + length + 1, " ");
        if (columns_of(text, longer) > room)
            break;
        length = longer;
    }
    return length;
}

void duel_print_wrapped(const duel_voice *v, duel_ink ink, const char *margin, const char *text)
{
    int indent = width_of(margin);
    const char *code = duel_ink_code(v->colours, ink);
    fputs(margin, v->out);
    for (;;) {
        size_t length = line_length(text, DUEL_LINE_COLUMNS - indent);
        fprintf(v->out, "%s%.*s%s\n", code, (int)length, text, *code ? v->colours->reset : "");
        text += length + strspn(text + length, " ");
        if (!*text)
            return;
        fprintf(v->out, "%*s", indent, "");
    }
}

void duel_say_after(const duel_voice *v, duel_ink ink, const char *margin, duel_text sentence)
{
    if (sentence.text[0] >= 'a' && sentence.text[0] <= 'z')
        sentence.text[0] = (char)(sentence.text[0] - 'a' + 'A');
    duel_print_wrapped(v, ink, margin, sentence.text);
}

void duel_say(const duel_voice *v, duel_ink ink, const char *format, ...)
{
    duel_text sentence = {""};
    va_list arguments;
    va_start(arguments, format);
    append_list(&sentence, format, arguments);
    va_end(arguments);
    duel_say_after(v, ink, "", sentence);
}

void duel_complain(const duel_voice *v, const char *reason)
{
    duel_say(v, DUEL_WARY, "%s%s", reason, strchr(reason, '?') ? "" : ".");
}

/* The commands are too many to list, where none is near. */
bool duel_settle_command(const duel_voice *v, duel_choice *command)
{
    fray_error error;
    if (command->fit == DUEL_FIT_NONE && !name_hint_is_close(&command->hint))
        duel_say(v, DUEL_WARY, "Unknown command '%.80s'; 'help' lists them.", command->typed);
    else if (!duel_choice_settle(command, "command", &error))
        duel_complain(v, error.message);
    return duel_choice_is_made(command);
}

void duel_print_entry(const duel_voice *v, const char *label, const char *text)
{
    duel_text margin = {""};
    duel_append(&margin, "  %s%*s", label, most(1, LABEL_COLUMNS - width_of(label)), "");
    duel_print_wrapped(v, DUEL_PLAIN, margin.text, text);
}
