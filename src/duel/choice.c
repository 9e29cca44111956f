#include "duel/choice.h"

#include "core/error.h"

static bool is_separator(char letter)
{
    return letter == ' ' || letter == '-' || letter == '_';
}

static const char *skip_separators(const char *text)
{
    while (is_separator(*text))
        text++;
    return text;
}

static uint32_t lower(char letter)
{
    return (unsigned char)(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
}

uint32_t duel_name_key(const char *name)
{
    uint32_t key = 2166136261U;
    for (name = skip_separators(name); *name; name = skip_separators(name + 1))
        key = (key ^ lower(*name)) * 16777619U;
    return key ? key : 1;
}

static duel_fit fit_from_start(const char *typed, const char *name)
{
    typed = skip_separators(typed);
    name = skip_separators(name);
    if (!*typed)
        return DUEL_FIT_NONE;
    while (*typed && lower(*typed) == lower(*name)) {
        typed = skip_separators(typed + 1);
        name = skip_separators(name + 1);
    }
    if (*typed)
        return DUEL_FIT_NONE;
    return *name ? DUEL_FIT_PREFIX : DUEL_FIT_EXACT;
}

duel_fit duel_name_fit(const char *typed, const char *name)
{
    duel_fit fit = fit_from_start(typed, name);
    for (; fit == DUEL_FIT_NONE && *name; name++)
        if (is_separator(*name) && fit_from_start(typed, name) != DUEL_FIT_NONE)
            fit = DUEL_FIT_LATER_WORD;
    return fit;
}

duel_choice duel_choice_for(const char *typed)
{
    return (duel_choice){.typed = typed, .hint = name_hint_for(typed)};
}

void duel_choice_offer(duel_choice *choice, const char *name, int64_t value)
{
    duel_fit fit = duel_name_fit(choice->typed, name);
    if (fit > choice->fit) {
        choice->fit = fit;
        choice->value = value;
        choice->name = name;
        choice->rival = NULL;
    } else if (choice->fit == DUEL_FIT_NONE) {
        name_hint_offer(&choice->hint, name);
    } else if (fit == choice->fit && fit != DUEL_FIT_EXACT && value != choice->value) {
        choice->rival = choice->rival ? choice->rival : name;
    }
}

bool duel_choice_settle(duel_choice *choice, const char *what, fray_error *error)
{
    if (choice->rival)
        return error_set(error, FRAY_BAD_INPUT, "'%.80s' could be '%s' or '%s'", choice->typed,
                         choice->name, choice->rival);
    return choice->fit != DUEL_FIT_NONE ||
           error_set(error, FRAY_BAD_INPUT, "unknown %s '%.80s'%s", what, choice->typed,
                     name_hint_text(&choice->hint));
}
