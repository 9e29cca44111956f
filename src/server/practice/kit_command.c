/* The commands for whole kits: the mode's, named ones, and a player's layout. */
#include "server/practice/bout.h"
#include "server/practice/choosing.h"
#include "server/practice/commands.h"
#include "server/practice/outfit.h"
#include "server/practice/wardrobe.h"
#include "server/practice/words.h"

static void reply_of_kit(const command_call *call, const char *key, const char *name)
{
    command_reply(call, key, BLANKS(blank_words("kit", name)));
}

static void run_mode_kit(const command_call *call)
{
    member *m = call->player;
    outfit_adopt(m, WEARER_PLAYER, &(kit){0});
    outfit_adopt(m, WEARER_BOT, &(kit){0});
    choice_of_gear_made(m);
    wire_text text = fight_text(m, "kit.of-mode");
    command_reply_text(call, &text);
}

static void run_copy(const command_call *call)
{
    member *m = call->player;
    kit own = m->settings.player_kit;
    outfit_adopt(m, WEARER_BOT, &own);
    choice_of_gear_made(m);
    choice_confirm(call, "kit.bot-changed", NULL);
}

/* ---- Named kits ---- */

static void offer_kits(const command_call *call, int argument, offers *out)
{
    wardrobe w = wardrobe_of(call->player);
    if (argument == 0)
        offer_words(out, w.names);
}

static void offer_saved_kits(const command_call *call, int argument, offers *out)
{
    wardrobe w = wardrobe_of(call->player);
    if (argument == 0)
        offer_words(out, w.names + w.owner_count);
}

static void run_load(const command_call *call)
{
    member *m = call->player;
    wearer who = call->command->detail;
    const char *name = call->arguments[0];
    wardrobe w = wardrobe_of(m);
    kit named;
    if (command_choice(call, 0) < 0)
        return;
    if (!wardrobe_take(m, &w, wardrobe_find(&w, name), &named)) {
        reply_of_kit(call, "kit.unreadable", name);
        return;
    }
    outfit_adopt(m, who, &named);
    choice_of_gear_made(m);
    reply_of_kit(call, who == WEARER_BOT ? "kit.given" : "kit.loaded", name);
}

/* A copy of the name as it is stored, as typed if it is new, or with none typed the first free. */
static blank name_for_saving(const command_call *call, const wardrobe *w)
{
    int index = wardrobe_find(w, call->arguments[0]);
    blank name = blank_format(NULL, "%s", index >= 0 ? w->names[index] : call->arguments[0]);
    for (int number = 1; call->count == 0 && (number == 1 || wardrobe_find(w, name.formatted) >= 0);
         number++)
        name = blank_format(NULL, "kit%d", number);
    return name;
}

static void run_save(const command_call *call)
{
    member *m = call->player;
    wardrobe w = wardrobe_of(m);
    blank name = name_for_saving(call, &w);
    int index = wardrobe_find(&w, name.formatted);
    if (!kit_name_is_sound(name.formatted)) {
        command_reply(call, "kit.bad-name", BLANKS(blank_int("most", MAX_KIT_NAME_BYTES)));
    } else if (index >= 0 && index < w.owner_count) {
        reply_of_kit(call, "kit.name-taken", name.formatted);
    } else if (index < 0 && w.count - w.owner_count == MAX_SAVED_KITS) {
        command_reply(call, "kit.too-many", BLANKS(blank_int("most", MAX_SAVED_KITS)));
    } else {
        outfit worn = outfit_of(m, WEARER_PLAYER);
        kit whole = outfit_as_listed(&worn);
        wardrobe_save(m, name.formatted, &whole);
        reply_of_kit(call, "kit.saved", name.formatted);
    }
}

static void run_delete(const command_call *call)
{
    wardrobe w = wardrobe_of(call->player);
    if (command_choice(call, 0) < 0)
        return;
    blank name = name_for_saving(call, &w);
    wardrobe_delete(call->player, name.formatted);
    reply_of_kit(call, "kit.deleted", name.formatted);
}

/* ---- Layouts ---- */

static void tell_of_layout(const command_call *call, const char *key, int mode)
{
    wire_text title = mode_title(call->player, mode);
    command_reply(call, key, BLANKS(blank_styled("mode", &title)));
}

static void run_layout_save(const command_call *call)
{
    member *m = call->player;
    const fighter *own = m->bout ? viewer_fighter(&m->view) : NULL;
    if (!own) {
        command_reply(call, "kit.no-layout", NULL);
        return;
    }
    layout_keep(m, m->bout->settings.mode, own->slots, NULL);
    tell_of_layout(call, "kit.layout-saved", m->bout->settings.mode);
}

static void run_layout_reset(const command_call *call)
{
    member *m = call->player;
    layout_forget(m, m->settings.mode);
    tell_of_layout(call, "kit.layout-reset", m->settings.mode);
}

const server_command kit_commands[] = {
    {"bot kit", "<kit>", run_load, offer_kits, .detail = WEARER_BOT},
    {"bot copy", .run = run_copy},
    {"kit mode", .run = run_mode_kit},
    {"kit load", "<kit>", run_load, offer_kits, .detail = WEARER_PLAYER},
    {"kit save", "[name]", run_save, .offer = offer_saved_kits},
    {"kit delete", "<kit>", run_delete, .offer = offer_saved_kits},
    {"kit layout save", .run = run_layout_save},
    {"kit layout reset", .run = run_layout_reset},
    {0},
};
