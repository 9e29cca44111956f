#include "simulator/whims.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "wire/client_packet.h"
#include "wire/generated/ids.h"
#include "wire/writer.h"

#define ANY(mind, list) (list)[random_below(&(mind)->dice, sizeof(list) / sizeof *(list))]

static int roll(whims *mind, int bound)
{
    return random_below(&mind->dice, bound);
}

/* What chance alone would seldom reach. A player keeps to one row for a visit. */
static const char *const favourites[][4] = {
    {"bot spawn", "bot spawn", "bot", "spectate"},
    {"duel accept", "duel accept", "duel p0", "duel p1"},
    {"play realm", "realm goto 0 90", "realm summon chicken", "realm summon zombie"},
    {"play tactics", "tactics end", "tactics march", "tactics"},
};

static void type_a_favourite(whims *mind, puppet *p)
{
    puppet_command(p, ANY(mind, favourites[mind->taste]));
}

whims whims_from(uint64_t seed)
{
    whims mind = {.dice = {seed}};
    mind.taste = roll(&mind, sizeof favourites / sizeof *favourites);
    return mind;
}

static void start_typing(whims *mind, puppet *p)
{
    if (*mind->typed)
        return;
    snprintf(mind->typed, sizeof mind->typed, "/");
    puppet_ask_completions(p, mind->typed);
}

static void go_on_typing(whims *mind, puppet *p)
{
    static const char *const odd[] = {"",  "",   "",    "1",   "2",     "64",
                                      "0", "-1", "1e9", "nan", "\u5263"};
    bool goes_on = p->offer_count > 0 && roll(mind, 8) > 0;
    const char *word = goes_on ? (const char *)p->offers.data : ANY(mind, odd);
    for (int skipped = goes_on ? roll(mind, p->offer_count) : 0; skipped > 0; skipped--)
        word += strlen(word) + 1;
    size_t length = strlen(mind->typed);
    snprintf(mind->typed + length, sizeof mind->typed - length, "%s ", word);
    if (goes_on && length < PUPPET_TEXT_BYTES / 2) {
        puppet_ask_completions(p, mind->typed);
    } else {
        puppet_command(p, mind->typed + 1);
        *mind->typed = '\0';
    }
}

static wire_cell cell_nearby(whims *mind, const puppet *p)
{
    wire_cell cell;
    cell.x = (int)floor(p->place.at.x) + roll(mind, 5) - 2;
    cell.y = (int)floor(p->place.at.y) + roll(mind, 3) - 2;
    cell.z = (int)floor(p->place.at.z) + roll(mind, 5) - 2;
    return cell;
}

static void dig_or_handle(whims *mind, puppet *p)
{
    byte_buffer *out = puppet_begin(p, PLAY_IN_BLOCK_DIG);
    put_varint(out, roll(mind, ACTION_STAB + 1));
    put_cell(out, cell_nearby(mind, p));
    put_u8(out, 1);
    put_varint(out, ++p->sequence);
    puppet_send(p);
}

static void use_on_block(whims *mind, puppet *p)
{
    byte_buffer *out = puppet_begin(p, PLAY_IN_BLOCK_PLACE);
    put_varint(out, roll(mind, 2));
    put_cell(out, cell_nearby(mind, p));
    put_varint(out, roll(mind, 6));
    for (int axis = 0; axis < 3; axis++)
        put_f32(out, 0.5F);
    put_u16(out, 0);
    put_varint(out, ++p->sequence);
    puppet_send(p);
}

static void use(whims *mind, puppet *p)
{
    byte_buffer *out = puppet_begin(p, PLAY_IN_USE_ITEM);
    put_varint(out, roll(mind, 4) == 0);
    put_varint(out, ++p->sequence);
    put_f32(out, p->place.yaw);
    put_f32(out, p->place.pitch);
    puppet_send(p);
}

static void click(whims *mind, puppet *p)
{
    bool is_plain = roll(mind, 3) > 0;
    byte_buffer *out = puppet_begin(p, PLAY_IN_WINDOW_CLICK);
    put_varint(out, p->window);
    put_varint(out, 0);
    put_u16(out, (uint16_t)(roll(mind, is_plain ? 54 : 100) - !is_plain));
    put_u8(out, (uint8_t)roll(mind, is_plain ? 2 : CLICK_OFFHAND_BUTTON + 1));
    put_varint(out, is_plain ? CLICK_PICK_UP : roll(mind, CLICK_GATHER + 1));
    put_u16(out, 0); /* it predicts nothing */
    puppet_send(p);
}

static void close_window(whims *mind, puppet *p)
{
    (void)mind;
    put_varint(puppet_begin(p, PLAY_IN_CLOSE_WINDOW), p->window);
    puppet_send(p);
    p->window = 0;
}

static void select_slot(whims *mind, puppet *p)
{
    put_u16(puppet_begin(p, PLAY_IN_HELD_ITEM_SLOT), (uint16_t)(roll(mind, 2) ? 0 : roll(mind, 9)));
    puppet_send(p);
}

static void press_keys(whims *mind, puppet *p)
{
    put_u8(puppet_begin(p, PLAY_IN_PLAYER_INPUT), (uint8_t)roll(mind, 128));
    puppet_send(p);
    byte_buffer *out = puppet_begin(p, PLAY_IN_ENTITY_ACTION);
    put_varint(out, 0);
    put_varint(out, 1 + roll(mind, 2)); /* starts or stops a sprint */
    put_varint(out, 0);
    puppet_send(p);
}

static void look_about(whims *mind, puppet *p)
{
    p->place.yaw = (float)random_between(&mind->dice, -180, 180);
    p->place.pitch = (float)random_between(&mind->dice, -20, 90);
}

static void leap(whims *mind, puppet *p)
{
    double blocks = roll(mind, 10) == 0 ? 1000 : 4;
    p->place.at.x += random_between(&mind->dice, -blocks, blocks);
    p->place.at.y += random_between(&mind->dice, -blocks, blocks) / 4;
}

static void strike(whims *mind, puppet *p)
{
    const puppet_sighting *foe = puppet_nearest(p);
    puppet_attack(p, foe && roll(mind, 10) > 0 ? foe->id : roll(mind, 2000));
}

static const struct {
    void (*act)(whims *mind, puppet *p);
    double chance; /* in each tick */
} habits[] = {
    {strike, 0.1},         {look_about, 0.1},         {use, 0.04},          {use_on_block, 0.03},
    {dig_or_handle, 0.04}, {select_slot, 0.04},       {press_keys, 0.03},   {click, 0.03},
    {close_window, 0.01},  {type_a_favourite, 0.015}, {start_typing, 0.01}, {leap, 0.003},
};

void whims_act(whims *mind, puppet *p)
{
    const puppet_sighting *foe = puppet_nearest(p);
    if (foe && roll(mind, 4) > 0)
        puppet_approach(p, foe->at, 2);
    if (*mind->typed && p->offer_count >= 0)
        go_on_typing(mind, p);
    if (p->window && roll(mind, 4) == 0)
        click(mind, p);
    for (size_t i = 0; i < sizeof habits / sizeof *habits; i++)
        if (random_chance(&mind->dice, habits[i].chance))
            habits[i].act(mind, p);
    puppet_end_tick(p);
}
