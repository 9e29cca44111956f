#include "server/practice/choosing.h"

#include "server/menu.h"
#include "server/practice/bout.h"
#include "server/practice/hotbar.h"
#include "server/practice/menus/menus.h"

static void restart_round(member *m)
{
    if (m->bout && !m->bout->is_duel && bout_has_fighter(m->bout, m))
        m->bout->is_outdated = true;
}

void choice_made(member *m, preference which)
{
    preference_keep(m, which);
    if (which == PREFERRED_TUNING && m->bout && m->bout->has_bots)
        restart_round(m);
    member_apply_settings(m);
    if (m->room)
        hotbar_show(m);
}

void choice_of_gear_made(member *m)
{
    restart_round(m);
}

void choice_confirm_text(const command_call *call, const wire_text *text)
{
    if (!menu_is_open(call->client))
        command_reply_text(call, text);
}

void choice_confirm(const command_call *call, const char *key, const blank *blanks)
{
    wire_text text = message_text(call->client->words, key, blanks);
    choice_confirm_text(call, &text);
}

bool choice_of_page(const command_call *call, int argument, int *page)
{
    int number = 1;
    bool is_sound =
        call->count <= argument || command_integer(call, argument, 1, MOST_MENU_PAGES, &number);
    *page = number - 1;
    return is_sound;
}

void offer_numbers(offers *out, int least, int most)
{
    for (int number = least; number <= most; number++)
        offer_word(out, blank_int(NULL, number).formatted);
}
