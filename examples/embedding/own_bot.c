/* A bot of your own, against each of Fray's difficulties. */
#include <fray/fray.h>
#include <stdio.h>

enum { ROUNDS = 100, MINE = 0, THEIRS = 1 };

static const char yaml[] = "{rules: pvp, mode: SWORD, seats: 2, fighters: [{name: mine}]}";

/* What the bot remembers from one tick to the next. */
typedef struct memory {
    bool has_just_hit;
} memory;

static void set_key(fray_match *match, int self, const char *key, bool down)
{
    char command[32];
    snprintf(command, sizeof command, "%s %s", down ? "hold" : "release", key);
    fray_match_command(match, self, command, NULL);
}

/* It backs off while its sword recovers, and sprints in to strike with a full bar. After a hit it
 * lets go of the keys for a tick, so that the next is a sprint hit too, which knocks further. */
static void fence(fray_match *match, int self, void *context)
{
    memory *mind = context;
    fray_fighter me;
    fray_fighter rival;
    fray_observation seen;
    fray_match_fighter(match, self, &me);
    fray_match_fighter(match, THEIRS, &rival);
    fray_match_observe(match, self, &seen, sizeof seen);

    double dx = rival.at.x - me.at.x;
    double dz = rival.at.z - me.at.z;
    bool in_reach = dx * dx + dz * dz < 3.2 * 3.2;
    bool ready = seen.charge > 0.9;
    set_key(match, self, "forward sprint", !mind->has_just_hit && (ready || !in_reach));
    set_key(match, self, "back", in_reach && !ready);
    mind->has_just_hit = in_reach && ready;
    fray_match_command(match, self, mind->has_just_hit ? "attack rival" : "look rival", NULL);
}

static bool take_on(fray_match *match, const char *difficulty, fray_error *error)
{
    char rival[64];
    snprintf(rival, sizeof rival, "{name: rival, bot: %s}", difficulty);
    int wins = 0;
    for (uint64_t round = 0; round < ROUNDS; round++) {
        memory mind = {false};
        fray_match_reset(match, fray_derive_seed(1, round));
        if (fray_match_spawn(match, NULL, rival, error) == FRAY_NOBODY ||
            !fray_match_control(match, MINE, fence, &mind, error))
            return false;
        while (fray_match_step(match))
            continue;
        wins += fray_match_result(match).winner == MINE;
    }
    printf("against %-6s it wins %3d of %d\n", difficulty, wins, ROUNDS);
    return true;
}

int main(void)
{
    fray_error error;
    fray_content *content = fray_content_load(NULL, &error);
    fray_scenario *scenario =
        content ? fray_scenario_parse(content, "yaml", yaml, sizeof yaml - 1, &error) : NULL;
    fray_match *match = scenario ? fray_match_create(scenario, 0, &error) : NULL;
    bool done = match && take_on(match, "EASY", &error) && take_on(match, "NORMAL", &error) &&
                take_on(match, "HARD", &error) && take_on(match, "EXPERT", &error);
    if (!done)
        fprintf(stderr, "%s:%d: %s\n", error.file, error.line, error.message);
    fray_match_free(match);
    fray_scenario_free(scenario);
    fray_content_free(content);
    return done ? 0 : 1;
}
