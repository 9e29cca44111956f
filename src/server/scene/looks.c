#include "server/scene/looks.h"

#include "server/scene/items.h"

shown_looks looks_of(const fighter *f, bool sneaking, bool sprinting)
{
    static const wire_hand_use uses[] = {
        [NO_HAND] = USING_NOTHING, [MAIN_HAND] = USING_MAIN_HAND, [OFF_HAND] = USING_OFFHAND};
    bool swimming = f->body.prone && body_is_in(&f->body, MEDIUM_WATER);
    shown_looks looks = {.stance = {sneaking, sprinting, swimming, f->burn_ticks > 0},
                         .hand_use = uses[f->use.hand],
                         .absorption = f->absorption};
    for (effect which = 0; which < EFFECT_COUNT; which++)
        looks.swirls |= (unsigned)(f->effects[which].level > 0) << which;
    return looks;
}

static void show_swirls(packet_stream *out, int32_t number, unsigned effects)
{
    uint32_t colors[EFFECT_COUNT];
    int count = 0;
    for (effect which = 0; which < EFFECT_COUNT; which++)
        if (effects >> which & 1)
            colors[count++] = color_of_effect(which);
    send_swirls(out, number, colors, count);
}

void looks_send_changes(packet_stream *out, int32_t number, shown_looks was, shown_looks now)
{
    if (now.stance.burning != was.stance.burning)
        send_stance(out, number, now.stance);
    if (now.hand_use != was.hand_use)
        send_hand_use(out, number, now.hand_use);
    if (now.absorption != was.absorption)
        send_absorption(out, number, now.absorption);
    if (now.swirls != was.swirls)
        show_swirls(out, number, now.swirls);
}
