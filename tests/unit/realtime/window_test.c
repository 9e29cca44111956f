/* The ten ticks of invulnerability after a hit. */
#include "support/bout.h"

/* Three attackers round Steve, who cannot be pushed out of their reach. */
static bout *surrounded(const char *first, const char *second, const char *third)
{
    return bout_of("content: {items: {anchor: {kind: boots, knockback-resistance: 1}}}\n"
                   "fighters:\n"
                   "- {name: steve, at: [0.5, 0, 0.5], health: 100, armor: [anchor]}\n"
                   "- {name: first, at: [0.5, 0, -1.5], hand: %s}\n"
                   "- {name: second, at: [2.5, 0, 0.5], hand: %s}\n"
                   "- {name: third, at: [0.5, 0, 2.5], hand: %s}",
                   first, second, third);
}

Test(window, window_edges_an_equal_hit_is_ignored_at_tick_9_and_lands_at_tick_10)
{
    bout *b = surrounded("diamond_sword", "diamond_sword", "diamond_sword");
    play(b, "first attack steve; wait 9; second attack steve");
    cr_assert_eq(LAST_EVENT(b, FRAY_EVENT_SWING).swing.outcome, FRAY_SWING_IGNORED);
    cr_assert_eq(damage_to(b, "steve"), 7);
    play(b, "third attack steve");
    cr_assert_eq(damage_to(b, "steve"), 14);
}
