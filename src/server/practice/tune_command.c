/* /bot tune, /bot dummy and /bot ping. */
#include "server/practice/choosing.h"
#include "server/practice/commands.h"
#include "server/practice/dossier.h"
#include "server/practice/words.h"

#define USUAL_WORD "default"

static void offer_values(int which, offers *out)
{
    enum { MOST_OFFERED = 20 };
    const field *range = knob_field(which);
    double step = knob_table[which].step;
    if (knob_choices(which))
        offer_words(out, knob_choices(which));
    for (int i = 0; step > 0 && i <= MOST_OFFERED && range->min + i * step < range->max + step / 2;
         i++)
        offer_word(out,
                   blank_format(NULL, "%g", lesser(range->min + i * step, range->max)).formatted);
    offer_word(out, USUAL_WORD);
}

/* A switch takes the same words as in config.yml. */
static bool take_value(const command_call *call, int argument, int which, double *value)
{
    const field *f = knob_field(which);
    const node typed = {NODE_SCALAR, .text = call->arguments[argument]};
    bool is_on = false;
    int whole = 0;
    if (f->read == read_bool && read_bool(&(reader){0}, f, &typed, &is_on)) {
        *value = is_on;
        return true;
    }
    if (knob_choices(which)) {
        *value = command_choice(call, argument);
        return *value >= 0;
    }
    if (!knob_is_whole(which))
        return command_number(call, argument, f->min, f->max, value);
    bool is_sound = command_integer(call, argument, (int)f->min, (int)f->max, &whole);
    *value = whole;
    return is_sound;
}

/* Sets the knob, if the command has that argument, and says where it stands. */
static void turn(const command_call *call, int argument, int which)
{
    member *m = call->player;
    knob_settings *own = &m->settings.tuning;
    double value = 0;
    if (call->count > argument) {
        if (names_match(call->arguments[argument], USUAL_WORD))
            own->is_turned[which] = false;
        else if (take_value(call, argument, which, &value))
            knob_turn(own, which, member_content(m), value);
        else
            return;
        choice_made(m, PREFERRED_TUNING);
    }
    value = knob_value(own, which, member_content(m), dossier_bot_skill(m, &m->settings));
    wire_text shown = knob_value_text(m, which, value);
    choice_confirm(
        call, own->is_turned[which] ? "bot.tuned" : "bot.untuned",
        BLANKS(blank_words("key", knob_table[which].key), blank_styled("value", &shown)));
}

static void offer_knob(const command_call *call, int argument, offers *out)
{
    if (argument == 0)
        offer_values(call->command->detail, out);
}

static void run_knob(const command_call *call)
{
    turn(call, 0, call->command->detail);
}

static void offer_tuning(const command_call *call, int argument, offers *out)
{
    for (int which = FIRST_FINE_KNOB; which < KNOB_COUNT; which++) {
        if (argument == 0)
            offer_word(out, knob_table[which].key);
        else if (argument == 1 && names_match(call->arguments[0], knob_table[which].key))
            offer_values(which, out);
    }
}

static void run_tune(const command_call *call)
{
    if (call->count == 0) {
        command_run(call->host, call->client, "bot menu tuning");
        return;
    }
    int index = command_choice(call, 0);
    if (index >= 0)
        turn(call, 1, FIRST_FINE_KNOB + index);
}

static void run_tune_reset(const command_call *call)
{
    member *m = call->player;
    for (int which = FIRST_FINE_KNOB; which < KNOB_COUNT; which++)
        m->settings.tuning.is_turned[which] = false;
    choice_made(m, PREFERRED_TUNING);
    choice_confirm(call, "bot.tuning-reset", NULL);
}

const server_command tune_commands[] = {
    {"bot dummy", "[dummy]", run_knob, offer_knob, .detail = KNOB_DUMMY},
    {"bot ping", "[ms]", run_knob, offer_knob, .detail = KNOB_PING},
    {"bot tune", "[key] [value]", run_tune, .offer = offer_tuning},
    {"bot tune reset", .run = run_tune_reset},
    {0},
};
