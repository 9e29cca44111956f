/* Two bots fight, and each blow is printed. */
#include <fray/fray.h>
#include <stdio.h>

static const char yaml[] =
    "{rules: pvp, mode: SWORD, fighters: [{name: Ada, bot: HARD}, {name: Bo, bot: EASY}]}";

int main(void)
{
    fray_error error;
    fray_content *content = fray_content_load(NULL, &error);
    fray_scenario *scenario =
        content ? fray_scenario_parse(content, "yaml", yaml, sizeof yaml - 1, &error) : NULL;
    fray_match *match = scenario ? fray_match_create(scenario, 7, &error) : NULL;
    if (!match) {
        fprintf(stderr, "%s:%d: %s\n", error.file, error.line, error.message);
        return 1;
    }
    while (fray_match_step(match)) {
        const fray_event *event;
        fray_fighter hurt;
        for (size_t i = 0; (event = fray_match_event(match, i)); i++)
            if (event->type == FRAY_EVENT_DAMAGE && fray_match_fighter(match, event->target, &hurt))
                printf("tick %d: %s has %.2f left\n", event->tick, hurt.name, event->damage.health);
    }
    fray_match_free(match);
    fray_scenario_free(scenario);
    fray_content_free(content);
    return 0;
}
