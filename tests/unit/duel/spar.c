#include "duel/spar.h"

enum { KEPT = 4, TEXT_BYTES = 8192 };

const fray_content *spar_content(void)
{
    static fray_content *content;
    fray_error error;
    if (!content)
        content = fray_content_load(NULL, &error);
    cr_assert_not_null(content, "%s:%d: %s", error.file, error.line, error.message);
    return content;
}

PRINTF_LIKE(2, 0)
static fray_scenario *parse(fray_error *error, const char *format, va_list arguments)
{
    char text[TEXT_BYTES] = "rules: duel\n";
    vsnprintf(text + strlen(text), sizeof text - strlen(text), format, arguments);
    return fray_scenario_parse(spar_content(), "test", text, strlen(text), error);
}

spar *spar_load(const char *format, ...)
{
    static spar kept[KEPT];
    static int made;
    spar *s = &kept[made++ % KEPT];
    fray_match_free(s->match);
    fray_scenario_free(s->scenario);
    fray_error error;
    va_list arguments;
    va_start(arguments, format);
    s->scenario = parse(&error, format, arguments);
    va_end(arguments);
    cr_assert_not_null(s->scenario, "line %d: %s", error.line, error.message);
    s->match = fray_match_create(s->scenario, 1, NULL);
    s->event_count = 0;
    return s;
}

const char *spar_fault(const char *format, ...)
{
    static fray_error error;
    va_list arguments;
    va_start(arguments, format);
    cr_assert_null(parse(&error, format, arguments));
    va_end(arguments);
    cr_assert_gt(error.line, 0, "no place for: %s", error.message);
    return error.message;
}

spar *spar_run(spar *s, uint64_t seed)
{
    fray_match_reset(s->match, seed);
    s->event_count = 0;
    while (fray_match_step(s->match)) {
        const fray_event *event;
        for (size_t i = 0; (event = fray_match_event(s->match, i)); i++) {
            if (s->event_count == SPAR_MAX_EVENTS)
                cr_assert_fail("the fight is too long to keep");
            s->events[s->event_count++] = *event;
        }
    }
    return s;
}

spar *spar_script_in(const char *setting, const char *ann, const char *bob, const char *script)
{
    bool is_content = strncmp(setting, "clock", strlen("clock")) != 0;
    return spar_run(
        spar_load("%s\ncontent:\n"
                  "  <<: {weapons: {blade: &blade {size: 10, weight: 10, reach: sword, guard: 4,\n"
                  "       damage: {slash: 20, stab: 20, chop: 20, crush: 20}}}}\n"
                  "  %s\n"
                  "fighters:\n"
                  "- {<<: {name: ann, at: [0, 0, 0], health: 1000, hand: blade}, %s}\n"
                  "- {<<: {name: bob, at: [4, 0, 0], health: 1000}, %s}\n"
                  "script: [%s]",
                  is_content ? "" : setting, is_content ? setting : "", ann, bob, script),
        1);
}

spar *spar_script(const char *ann, const char *bob, const char *script)
{
    return spar_script_in("", ann, bob, script);
}

const duel_fighter *spar_fighter(const spar *s, int seat)
{
    return &duel_world_of(s->match).fighters[seat];
}

const fray_event *spar_event(const spar *s, fray_event_type type, int nth)
{
    for (int i = 0; i < s->event_count; i++)
        if (s->events[i].type == type && nth-- == 0)
            return &s->events[i];
    return NULL;
}

const fray_event *spar_own(const spar *s, fray_duel_kind kind, int nth)
{
    for (int i = 0; i < s->event_count; i++)
        if (s->events[i].type == FRAY_EVENT_DUEL && s->events[i].duel.kind == kind && nth-- == 0)
            return &s->events[i];
    return NULL;
}

static const fray_event *required(const spar *s, const fray_event *event)
{
    cr_assert_not_null(event, "no such event (refusal '%s', miss '%s')", spar_refusal(s),
                       spar_miss(s));
    return event;
}

fray_damage_event spar_hit(const spar *s, int nth)
{
    return required(s, spar_event(s, FRAY_EVENT_DAMAGE, nth))->damage;
}

fray_duel_event spar_wind_up(const spar *s, int nth)
{
    return required(s, spar_own(s, FRAY_DUEL_WIND_UP, nth))->duel;
}

int spar_begun_at(const spar *s, int nth)
{
    return required(s, spar_own(s, FRAY_DUEL_WIND_UP, nth))->tick;
}

const char *spar_miss(const spar *s)
{
    const fray_event *miss = spar_own(s, FRAY_DUEL_MISS, 0);
    return miss ? miss->duel.reason : "";
}

const char *spar_refusal(const spar *s)
{
    const fray_event *refusal = spar_event(s, FRAY_EVENT_REFUSED, 0);
    return refusal ? refusal->reason : "";
}

int spar_stamina_spent(const spar *s, int seat)
{
    return 100 - spar_fighter(s, seat)->stamina;
}
