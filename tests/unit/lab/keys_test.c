#include "lab/edit/keys.h"
#include "lab/edit/nodes.h"

#include <criterion/criterion.h>
#include <string.h>

typedef struct desk {
    region memory;
    fray_content *content;
    draft draft;
    fray_error error;
} desk;

static void open_desk(desk *d, const char *path)
{
    *d = (desk){.content = fray_content_load(NULL, NULL)};
    cr_assert(draft_open(&d->draft, &d->memory, d->content, path, &d->error));
}

static void close_desk(desk *d)
{
    region_free(&d->memory);
    fray_content_free(d->content);
}

static const char *written_at(desk *d, const draft *changed, const char *text)
{
    typed_key key;
    cr_assert(key_read(changed, "--set", text, &key, &d->error), "%s", d->error.message);
    const node *value = draft_get(changed, &key.path);
    return value ? node_to_line(&d->memory, value) : "nothing";
}

static bool compiles_with(desk *d, draft *changed, const char *setting)
{
    fray_scenario *scenario =
        key_assign(changed, setting, &d->error) ? draft_compile(changed, &d->error) : NULL;
    bool compiled = scenario != NULL;
    fray_scenario_free(scenario);
    return compiled;
}

#define KNIGHTS SOURCE_ROOT "/examples/duel_knights.yml"
#define POT SOURCE_ROOT "/examples/pvp_pot.yml"

static void expect_settings(const char *path, const char *const (*cases)[3])
{
    desk d;
    open_desk(&d, path);
    for (; (*cases)[0]; cases++) {
        const char *const *row = *cases;
        draft changed = d.draft;
        cr_assert(compiles_with(&d, &changed, row[0]), "%s: %s", row[0], d.error.message);
        cr_expect_str_eq(written_at(&d, &changed, row[1]), row[2], "%s", row[0]);
        cr_expect_str_neq(written_at(&d, &d.draft, row[1]), row[2], "%s", row[0]);
    }
    close_desk(&d);
}

Test(lab_keys, reach_any_key_of_the_scenario_or_the_content_and_leave_the_original_alone)
{
    static const char *const duel[][3] = {
        {"Aldric.health=77", "fighters.0.health", "77"},
        {" ALDRIC.Max_Health = 77", "fighters.aldric.max-health", "77"},
        {"fighters.1.stats.strength=14", "Berengar.stats", "{\"strength\": 14}"},
        {"Aldric.bot.defend=5", "Aldric.bot", "{\"difficulty\": \"HARD\", \"defend\": 5}"},
        {"Aldric.inventory.potion.count=3", "Aldric.inventory",
         "[{\"item\": \"potion\", \"count\": 3}, \"dagger\"]"},
        {"Aldric.armor=[helm, gambeson]", "Aldric.armor.1", "gambeson"},
        {"time-limit=50", "time_limit", "50"},
        {"mace.damage.crush=3", "content.weapons.mace.damage.crush", "3"},
        {"duel.weapons.sword.weight=3", "content.duel.sword.weight", "3"},
        {"sword.two-handed=true", "weapons.sword.two-handed", "true"},
        {"strength-damage.bow=1", "tuning.strength-damage.bow", "1"},
        {0},
    };
    static const char *const pvp[][3] = {
        {"pot_pvp.kit.inventory.splash_potion.count=4", "pot_pvp.kit.inventory.2.count", "4"},
        {"minecraft:diamond_sword.damage=2", "items.diamond_sword.damage", "2"},
        {"north.bot=0.25", "north.bot", "0.25"},
        {0},
    };
    expect_settings(KNIGHTS, duel);
    expect_settings(POT, pvp);
}

Test(lab_keys, a_bad_key_or_value_is_told_with_its_option_and_the_nearest_name)
{
    static const char *const cases[][2] = {
        {"swrod.weight=1", "did you mean 'sword'?"},
        {"Aldirc.health=1", "did you mean 'Aldric'?"},
        {"sword.weihgt=1", "did you mean 'weight'?"},
        {"Aldric.hand=swrod", "did you mean 'sword'?"},
        {"weight=1", "among others; give more of the path"},
        {"sword.weight=-1", "expected a whole number from 0"},
        {"sword.weight", "expected '=' and a value"},
        {"sword..weight=1", "expected names joined by dots"},
        {"sword.weight.x=1", "'weight' is a single value"},
        {"Aldric=1", "as in 'Aldric.health'"},
        {"Aldric.armor.9=helm", "'armor' has no entry '9'"},
        {"Aldric.armor=[helm", "expected ',' or ']'"},
        {"rules=pvp", "cannot be changed"},
    };
    desk d;
    open_desk(&d, KNIGHTS);
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        draft changed = d.draft;
        cr_assert_not(compiles_with(&d, &changed, cases[i][0]), "%s", cases[i][0]);
        cr_expect(strstr(d.error.message, cases[i][1]), "%s: %s", cases[i][0], d.error.message);
        cr_expect(strncmp(d.error.file, "--set ", 6) == 0 && d.error.line == 0, "%s", cases[i][0]);
    }
    close_desk(&d);
}

Test(lab_keys, a_range_or_a_list_gives_its_values)
{
    static const char *const cases[][2] = {
        {"north.health=8..12", "[8, 9, 10, 11, 12]"},
        {"north.health=12..8:3", "[12, 9, 8]"},
        {"north.health=10..100", "[10, 20, 30, 40, 50, 60, 70, 80, 90, 100]"},
        {"north.health= 0.1 .. 0.4 : 0.1", "[0.1, 0.2, 0.3, 0.4]"},
        {"north.bot=0..1", "[0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1]"},
        {"north.effects.speed=1..2", "[1, 2]"},
        {"north.bot=easy, hard", "[\"easy\", \"hard\"]"},
        {"north.armor=[],[iron_boots]", "[[], [\"iron_boots\"]]"},
        {"north.health=1..1000:1", "that is 1000 values, and the most is 200"},
        {"north.health=1,2,1", "a value is listed twice"},
        {"north.health=1..2:0", "expected '=' and values"},
        {"north.health=1...2", "expected '=' and values"},
        {"north.health=", "expected '=' and values"},
    };
    desk d;
    open_desk(&d, POT);
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        typed_key key;
        cr_assert(key_read(&d.draft, "--vary", cases[i][0], &key, &d.error));
        const node *values = key_values(&d.draft, &key, &d.error);
        const char *got = values ? node_to_line(&d.memory, values) : d.error.message;
        cr_expect(strstr(got, cases[i][1]) == got, "%s: %s", cases[i][0], got);
    }
    close_desk(&d);
}
