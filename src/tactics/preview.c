#include "tactics/preview.h"

#include "tactics/use.h"

#include <string.h>

static uint32_t units_touched(const battle_state *before, const battle_state *after,
                              const rehearsal *notes)
{
    uint32_t touched = 0;
    for (int i = 0; i < before->unit_count; i++) {
        const unit *was = &before->units[i];
        const unit *is = &after->units[i];
        bool changed = notes->damage[i] > 0 || is->health != was->health ||
                       is->enemy != was->enemy || !same_tile(is->at, was->at) ||
                       memcmp(is->effects, was->effects, sizeof is->effects) != 0 ||
                       memcmp(&is->base, &was->base, sizeof is->base) != 0;
        touched |= changed ? FLAG(i) : 0;
    }
    return touched;
}

/* Leaves the outcome in `out->after`. */
static rehearsal rehearse(const battle *b, action wanted, const char *lucky, preview *out)
{
    rehearsal notes = {.lucky = lucky};
    battle copy = battle_fork(b, &out->after);
    copy.rehearsal = &notes;
    out->after.dice = (random_stream){0};
    int lit_before = out->after.charge_count;
    action_apply(&copy, wanted);
    if (out->after.charge_count > lit_before) {
        out->after.charges[0] = out->after.charges[lit_before];
        out->after.charge_count = 1;
        use_set_off_charges(&copy);
    }
    out->touched |= units_touched(b->state, &out->after, &notes);
    return notes;
}

void action_preview(const battle *b, action wanted, preview *out)
{
    *out = (preview){.refusal = action_refusal(b, wanted)};
    if (out->refusal)
        return;
    rehearsal plain = rehearse(b, wanted, NULL, out);
    for (; out->chance_count < plain.chance_count; out->chance_count++) {
        preview_chance *chance = &out->chances[out->chance_count];
        chance->name = plain.chances[out->chance_count].name;
        chance->percent = plain.chances[out->chance_count].percent;
        rehearsal lucky = rehearse(b, wanted, chance->name, out);
        memcpy(chance->damage, lucky.damage, sizeof lucky.damage);
    }
    if (out->chance_count > 0)
        rehearse(b, wanted, NULL, out);
    memcpy(out->damage, plain.damage, sizeof plain.damage);
    out->area = plain.area;
}
