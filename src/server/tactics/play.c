#include "server/tactics/play.h"

#include "campaign/tactics/words/choices.h"
#include "campaign/tactics/words/news.h"
#include "server/tactics/animation.h"
#include "server/tactics/belt.h"
#include "server/tactics/hand.h"
#include "server/tactics/ledger.h"
#include "server/tactics/panel.h"
#include "server/tactics/playback.h"
#include "server/tactics/props.h"
#include "server/tactics/prose.h"
#include "server/tactics/view.h"
#include "store/profiles.h"
#include "tactics/gear.h"

enum {
    /* The least from one action to the next, which is longer than a double click takes. */
    REST_TICKS = 6,
    AFTERMATH_TICKS = 40,
};

/* ---- Scenes ---- */

static void rest(tabletop *t, int ticks)
{
    if (t->ready_tick < t->ticks + (uint64_t)ticks)
        t->ready_tick = t->ticks + (uint64_t)ticks;
}

static void tell_tidings(tabletop *t)
{
    prose tidings = prose_of(t->client->words, CHAT_COLUMNS);
    words_news(&tidings.page, t->campaign);
    words_road_ahead(&tidings.page, t->campaign);
    chat_show(t->client, &tidings.text);
    if (t->campaign->progress.camp.levelled_up)
        props_chime(t, SOUND_ENTITY_PLAYER_LEVELUP, 1);
}

static bool awaits_the_disk(tabletop *t)
{
    if (!t->campaign->progress.camp.levelled_up)
        return false;
    /* What was loaded, too, may have come from the store's memory. */
    if (t->ticket == 0 || t->ticket == PROFILE_NEVER_STORED)
        ledger_store(t);
    return !player_is_stored(t->client, t->ticket);
}

static void open_camp(tabletop *t)
{
    t->phase = awaits_the_disk(t) ? TABLE_SAVING : TABLE_CAMP;
    view_set_scene(t);
    if (t->phase == TABLE_CAMP)
        tell_tidings(t);
}

static void open_battle(tabletop *t)
{
    const campaign *c = t->campaign;
    t->phase = TABLE_TURN;
    t->is_warned = false;
    view_set_scene(t);
    phrase place_name = words_place(c);
    const blank *blanks = BLANKS(blank_words("place", place_name.text));
    panel_title(t, campaign_is_at_boss(c) ? "tactics.title.boss" : "tactics.title.battle", blanks,
                "tactics.title.place");
    if (c->progress.wins == 0)
        chat_say(t->client, "tactics.controls", NULL);
}

static void open_scene(tabletop *t)
{
    session_charge_commands(t->client, COMMANDS_PER_WORLD);
    menu_close(t->client);
    t->browsing.unfitted = (prize){0};
    rest(t, REST_TICKS);
    if (t->campaign->progress.in_battle)
        open_battle(t);
    else
        open_camp(t);
    const progress *p = &t->campaign->progress;
    int held = (int)(p->in_battle ? t->campaign->fight.state.hero.held : p->owned.held);
    if (held != NONE)
        belt_take_up(t, held);
}

static bool march(tabletop *t)
{
    fray_error error;
    if (!campaign_march(t->campaign, &error)) {
        panel_refuse(t, error.message);
        return false;
    }
    chronicle_begin(&t->record, t->campaign, t->campaign->progress.in_battle ? "" : NULL);
    return true;
}

uint64_t play_draw_seed(tabletop *t)
{
    return t->looks->seed ? (uint64_t)t->looks->seed : random_bits(&t->game->seeds);
}

void play_start_over(tabletop *t, uint64_t seed)
{
    campaign_start(t->campaign, seed);
    march(t);
    open_scene(t);
    ledger_store(t);
}

void play_begin(tabletop *t)
{
    fray_error error;
    ledger_finding found = ledger_load(t, &error);
    if (found == LEDGER_LOADED) {
        chat_say(t->client, "tactics.resumed", NULL);
        open_scene(t);
    } else if (found == LEDGER_EMPTY) {
        chat_say(t->client, "tactics.welcome", NULL);
        play_start_over(t, play_draw_seed(t));
    } else {
        server_log(t->game->host, "%s cannot play tactics: %s", t->client->profile.name,
                   error.message);
        chat_say(t->client, "tactics.unreadable", BLANKS(blank_words("fault", error.message)));
        campaign_start(t->campaign, 0);
        t->phase = TABLE_LOCKED;
        view_set_scene(t);
    }
}

/* ---- In battle ---- */

bool play_may(tabletop *t, table_phase needed)
{
    const char *key = t->phase == TABLE_LOCKED   ? "tactics.bar.locked"
                      : t->phase == TABLE_SAVING ? "tactics.bar.saving"
                      : t->phase == TABLE_CAMP   ? "tactics.not-in-camp"
                      : t->phase == TABLE_TURN   ? "tactics.not-in-battle"
                                                 : "tactics.wait";
    if (t->phase != needed)
        chat_say(t->client, key, NULL);
    else if (t->is_changed)
        view_refresh(t);
    return t->phase == needed;
}

bool play_is_at_ease(tabletop *t)
{
    return play_may(t, t->phase == TABLE_CAMP ? TABLE_CAMP : TABLE_TURN);
}

static void carry_out(tabletop *t, action wanted)
{
    playback_begin(t, wanted);
    chronicle_add(&t->record, &t->campaign->fight.battle, wanted);
    campaign_act(t->campaign, wanted);
}

void play_act(tabletop *t, action wanted)
{
    if (!play_may(t, TABLE_TURN))
        return;
    const char *refusal = action_refusal(&t->staged, wanted);
    if (refusal) {
        panel_refuse(t, refusal);
        return;
    }
    const skirmish *fight = &t->campaign->fight;
    int round = fight->state.round;
    action change;
    if (hand_change(t, &fight->battle, &change))
        carry_out(t, change);
    /* Putting down a weapon that gave AP can be the end of the turn. */
    if (fight->state.round == round && fight->state.outcome == BATTLE_ON)
        carry_out(t, wanted);
    t->phase = TABLE_PLAYBACK;
    t->is_warned = false;
    t->panel.held_until_tick = 0;
    rest(t, REST_TICKS);
    ledger_store(t);
}

void play_end_turn(tabletop *t)
{
    if (!play_may(t, TABLE_TURN))
        return;
    if (t->is_warned || !intent_end_is_rash(&t->staged)) {
        play_act(t, (action){.verb = VERB_END});
        return;
    }
    t->is_warned = true;
    rest(t, REST_TICKS);
    panel_notice(t, "tactics.rash", NULL);
    props_chime(t, SOUND_BLOCK_NOTE_BLOCK_BASS, 0.6F);
}

void play_undo(tabletop *t)
{
    if (!play_may(t, TABLE_TURN))
        return;
    if (!skirmish_undo(&t->campaign->fight)) {
        chat_say(t->client, "tactics.no-undo", NULL);
        return;
    }
    chronicle_undo(&t->record);
    t->is_changed = true;
    t->is_warned = false;
    panel_notice(t, "tactics.undone", NULL);
    ledger_store(t);
}

void play_retreat(tabletop *t)
{
    if (!play_may(t, TABLE_TURN))
        return;
    campaign_retreat(t->campaign);
    open_scene(t);
    ledger_store(t);
}

/* ---- In camp ---- */

bool play_choose(tabletop *t, camp_choice choice)
{
    if (!play_may(t, TABLE_CAMP))
        return false;
    const char *refusal = camp_refusal(t->campaign, choice);
    if (refusal) {
        panel_refuse(t, refusal);
        return false;
    }
    chat_say(t->client, "tactics.chosen",
             BLANKS(blank_words("words", words_choice_made(t->campaign, choice).text)));
    props_chime(t, choice.verb >= CAMP_BUY ? SOUND_ENTITY_VILLAGER_YES : SOUND_ENTITY_ITEM_PICKUP,
                1);
    camp_choose(t->campaign, choice);
    view_refresh(t);
    ledger_store(t);
    return true;
}

void play_march(tabletop *t)
{
    if (!play_may(t, TABLE_CAMP))
        return;
    action change;
    if (hand_change(t, &t->staged, &change) && change.slot != NONE)
        camp_choose(t->campaign, (camp_choice){CAMP_EQUIP, 0, change.slot});
    if (march(t))
        open_scene(t);
    ledger_store(t);
}

void play_equip(tabletop *t, int slot)
{
    if (!play_is_at_ease(t))
        return;
    const stack chosen = slot == NONE ? (stack){.item = FIST} : t->staged_state.hero.slots[slot];
    const item_type *item = item_of(t->content, &chosen);
    bool is_worn = gear_slot_for(item) != NONE;
    if (!is_worn)
        belt_take_up(t, slot);
    if (t->phase == TABLE_CAMP && (is_worn || is_weapon(item)))
        play_choose(t, (camp_choice){CAMP_EQUIP, 0, slot});
    else if (t->phase == TABLE_TURN && is_worn)
        play_act(t, (action){VERB_EQUIP, HERO, .slot = (int8_t)slot});
}

/* ---- Time ---- */

static void end_playback(tabletop *t)
{
    outcome result = t->campaign->fight.state.outcome;
    t->phase = result == BATTLE_ON ? TABLE_TURN : TABLE_AFTERMATH;
    t->playback.is_hurried = false;
    view_refresh(t);
    if (result == BATTLE_ON)
        return;
    panel_title(t, result == BATTLE_WON ? "tactics.title.victory" : "tactics.title.defeat", NULL,
                NULL);
    props_chime(
        t, result == BATTLE_WON ? SOUND_UI_TOAST_CHALLENGE_COMPLETE : SOUND_BLOCK_BEACON_DEACTIVATE,
        1);
    rest(t, animation_ticks(t, AFTERMATH_TICKS));
}

bool play_tick(tabletop *t)
{
    if (t->phase == TABLE_PLAYBACK && !playback_tick(t))
        end_playback(t);
    if (t->phase == TABLE_AFTERMATH && t->ticks >= t->ready_tick) {
        open_scene(t);
        return t->phase != TABLE_SAVING;
    }
    if (t->phase != TABLE_SAVING || awaits_the_disk(t))
        return false;
    t->phase = TABLE_CAMP;
    view_refresh(t);
    tell_tidings(t);
    return true;
}
