#include "duel/rules.h"

#include "content/scenario.h"

static bool check_content(reader *r, const node *content)
{
    return r && content;
}

static bool compile(reader *r, const node *document, const node *content, fray_scenario *scenario)
{
    (void)content;
    (void)scenario;
    return error_at(r->error, document->at, "duels cannot be run yet");
}

const ruleset duel_rules = {.name = "duel",
                            .scenario_schema = &scenario_head_schema,
                            .check_content = check_content,
                            .compile = compile};
