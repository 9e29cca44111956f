#include "mmo/abilities.h"

#include "core/text.h"
#include "mmo/profile.h"
#include "realtime/actions.h"
#include "realtime/knockback.h"

static const mmo_permission needed_for[MMO_ABILITIES] = {
    [MMO_HEAVY_STRIKE] = MMO_MAY_HEAVY_STRIKE, [MMO_DASH] = MMO_MAY_DASH};

const char *mmo_ability_barred(const world *w, const fighter *f, mmo_ability which)
{
    const mmo_settings *settings = mmo_settings_of(w);
    if (!mmo_is_player(w, f))
        return "only players have abilities";
    if (!mmo_ability_is_on(settings, which))
        return "that ability is switched off";
    if (settings->abilities.of[which].requires_permission &&
        !(mmo_seat_of(w, f)->who.permissions & needed_for[which]))
        return "that ability needs a permission";
    if (mmo_place_of(w, f).rules & MMO_DISABLE_CUSTOM_COMBAT)
        return "abilities do not work here";
    return NULL;
}

int mmo_cooldown_left(const world *w, const fighter *f, mmo_ability which)
{
    return (int)greater(mmo_seat_of(w, f)->ready_ticks[which] - world_now(w), 0);
}

void mmo_open_combo(const world *w, const fighter *f, mmo_combo which)
{
    mmo_seat_of(w, f)->combo_end_ticks[which] =
        world_now(w) + mmo_settings_of(w)->combos.window_ticks + 1;
}

static void report(const world *w, const fighter *f, fray_mmo_kind kind, mmo_ability which,
                   const char *message)
{
    mmo_report(w, f, NULL,
               (fray_mmo_event){mmo_ability_names[which],
                                mmo_settings_of(w)->abilities.feedback ? message : NULL,
                                .kind = kind, .ticks = mmo_cooldown_left(w, f, which)});
}

static void dash(const world *w, fighter *f)
{
    const mmo_ability_settings *settings = &mmo_settings_of(w)->abilities;
    vec3 velocity = vec3_scale(yaw_direction(f->body.yaw), settings->dash_horizontal);
    velocity.y = settings->dash_vertical;
    deliver_knockback(w, NULL, f, velocity);
    mmo_open_combo(w, f, MMO_DASH_TO_HEAVY);
}

/* For an ability that is not barred. Returns NULL, or why it was not used. */
static const char *activate(const world *w, fighter *f, mmo_ability which)
{
    const mmo_ability_settings *settings = &mmo_settings_of(w)->abilities;
    const mmo_ability_traits *traits = &settings->of[which];
    mmo_seat *seat = mmo_seat_of(w, f);
    if (mmo_ability_is_active(w, f, which))
        return "that ability is in use already";
    if (mmo_cooldown_left(w, f, which) > 0) {
        report(w, f, FRAY_MMO_NOT_READY, which, settings->cooldown_message);
        return "that ability is cooling down";
    }
    seat->ready_ticks[which] =
        world_now(w) + (int)floor(traits->cooldown_ticks * settings->cooldown_multiplier + 0.5);
    report(w, f, FRAY_MMO_ABILITY, which, traits->message);
    if (which == MMO_DASH)
        dash(w, f);
    else
        seat->lapse_ticks[which] = world_now(w) + traits->duration_ticks;
    return NULL;
}

void mmo_abilities_tick(const world *w, const fighter *player)
{
    int *lapse_ticks = mmo_seat_of(w, player)->lapse_ticks;
    for (mmo_ability which = 0; which < MMO_ABILITIES; which++) {
        if (lapse_ticks[which] == 0 || lapse_ticks[which] > world_now(w) + 1)
            continue;
        lapse_ticks[which] = 0;
        report(w, player, FRAY_MMO_LAPSED, which, mmo_settings_of(w)->abilities.lapsed_message);
    }
}

/* ---- Triggers ---- */

static bool try_to_use(const world *w, fighter *f, mmo_ability which)
{
    return !mmo_ability_barred(w, f, which) && !activate(w, f, which);
}

static const char *use_by_name(const world *w, fighter *f, int which)
{
    if (which < 0 || which >= MMO_ABILITIES)
        return "there is no such ability";
    const char *barred = mmo_ability_barred(w, f, (mmo_ability)which);
    return barred ? barred : activate(w, f, (mmo_ability)which);
}

static void tap_sneak(const world *w, fighter *f)
{
    mmo_seat *seat = mmo_seat_of(w, f);
    bool is_second = world_now(w) < seat->tap_end_tick;
    seat->tap_end_tick =
        is_second ? 0 : world_now(w) + mmo_settings_of(w)->abilities.double_tap_ticks + 1;
    if (is_second)
        try_to_use(w, f, MMO_DASH);
}

static bool is_click(command_type type)
{
    return type == COMMAND_USE || type == COMMAND_USE_ON || type == COMMAND_USE_ITEM ||
           type == COMMAND_CLICK_BLOCK;
}

const char *mmo_carry_out(const world *w, fighter *actor, const command *order)
{
    if (is_alive(actor) && order->type == COMMAND_ABILITY)
        return use_by_name(w, actor, order->ability);
    if (is_creature(actor) || !is_alive(actor))
        return carry_out(w, actor, order);
    if (order->type == COMMAND_SWAP &&
        mmo_is_melee_weapon(type_of(w->content, held_stack(actor))) &&
        !mmo_ability_barred(w, actor, MMO_HEAVY_STRIKE))
        return activate(w, actor, MMO_HEAVY_STRIKE);

    unsigned before = actor->keys;
    const char *refusal = carry_out(w, actor, order);
    unsigned pressed = actor->keys & ~before;
    if (pressed & KEY_SNEAK)
        tap_sneak(w, actor);
    /* A click that the hands had no use for has still raised the guard. */
    bool uses = is_click(order->type) || pressed & KEY_USE;
    return uses && actor->keys & KEY_SNEAK && try_to_use(w, actor, MMO_GUARD) ? NULL : refusal;
}

bool mmo_command_parse(const cast *fighters, const char *words, command *out, fray_error *error)
{
    static const char *const verb[] = {"ability", NULL};
    char word[WORD_SIZE];
    const char *rest = words;
    text_next_word(&rest, word);
    if (!nearest_name(word, verb))
        return command_parse(fighters, words, out, error);
    if (!names_match(word, *verb))
        return error_set(error, FRAY_BAD_INPUT, "unknown command '%s'; did you mean 'ability'?",
                         word);
    if (!text_next_word(&rest, word))
        return error_set(error, FRAY_BAD_INPUT,
                         "expected heavy_strike, dash or guard, found the end of the line");
    *out = (command){.type = COMMAND_ABILITY};
    const field choice = {"ability", .size = sizeof out->ability, .names = mmo_ability_names};
    return read_choice(&(reader){.error = error}, &choice, &(node){NODE_SCALAR, .text = word},
                       &out->ability) &&
           (!text_next_word(&rest, word) ||
            error_set(error, FRAY_BAD_INPUT, "expected the end of the line, found '%s'", word));
}
