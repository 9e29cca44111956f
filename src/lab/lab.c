#include "lab/lab.h"

#include "content/content.h"
#include "lab/questions/questions.h"
#include "lab/report/cells.h"

#include <inttypes.h>

typedef struct question_kind {
    const char *name;
    const char *heading;
    const char *option; /* that takes each operand */
    question_asker *ask;
} question_kind;

static const question_kind questions[] = {
    [ASK_ODDS] = {"odds", "Who wins?", NULL, ask_odds},
    [ASK_VARY] = {"vary", "What does a number do?", "--vary", ask_vary},
    [ASK_COMPARE] = {"compare", "What does the patch do?", "--compare", ask_compare},
    [ASK_ROUND_ROBIN] = {"round-robin", "What is strongest?", "--round-robin", ask_round_robin},
    [ASK_FIND] = {"find", "What value is fair?", "--find", ask_find},
    [ASK_WORTH] = {"worth", "What is each stat worth?", "--stat", ask_worth},
};

static const char *with_option(study *s, const char *command, const char *option, const char *value)
{
    if (!value)
        return command;
    return findings_text(s->findings, "%s %s %s", command, option, study_shell_word(s, value));
}

/* It leaves out whatever cannot change a result, and stops where an interrupted run did. */
static const char *command_of(study *s)
{
    const lab_request *r = s->request;
    lab_findings *f = s->findings;
    const char *command = "fray sim";
    for (int i = 0; i < r->paths.count; i++)
        command = findings_text(f, "%s %s", command, study_shell_word(s, r->paths.items[i]));
    command = with_option(s, command, "--content", r->content_folder);
    for (int i = 0; i < r->settings.count; i++)
        command = with_option(s, command, "--set", r->settings.items[i]);
    if (r->question == ASK_WORTH)
        command = findings_text(f, "%s --worth", command);
    for (int i = 0; i < r->operands.count; i++)
        command = with_option(s, command, questions[r->question].option, r->operands.items[i]);
    if (r->question == ASK_FIND)
        command = findings_text(f, "%s --target %.12g%%", command, 100 * r->target);
    command = with_option(s, command, "--for", r->subject);

    bool cut_short = s->end == BATCH_INTERRUPTED && r->question != ASK_FIND;
    if (r->plan.error > 0 && !cut_short)
        command = findings_text(f, "%s --error %.12g%%", command, 100 * r->plan.error);
    if (!r->is_unbounded || cut_short)
        command = findings_text(f, "%s -n %" PRIu64, command,
                                cut_short ? s->arms[0].tally.counts.fights : r->plan.fights);
    return findings_text(f, "%s --seed %" PRIu64, command, r->plan.seed);
}

static const char *method_of(const study *s, uint64_t fights)
{
    lab_findings *f = s->findings;
    const batch_plan *plan = &s->request->plan;
    const char *variants =
        s->arm_count > 1 ? findings_text(f, " of %d variants", s->arm_count) : "";
    const char *ending = "";
    if (s->end == BATCH_INTERRUPTED)
        ending = ", until it was interrupted";
    else if (plan->error > 0)
        ending = findings_text(f,
                               s->end == BATCH_TIGHT_ENOUGH
                                   ? ", until every interval was within %.12g points"
                                   : ", too few to bring every interval within %.12g points",
                               100 * plan->error);
    return findings_text(f, "%s %s%s from seed %" PRIu64 "%s.",
                         figure_text(CELL_COUNT, (double)fights, 0).text,
                         fights == 1 ? "fight" : "fights", variants, plan->seed, ending);
}

static void add_to(study *s, json_t *sums, const char *key, uint64_t count)
{
    json_int_t sum = json_integer_value(json_object_get(sums, key)) + (json_int_t)count;
    s->findings->out_of_memory |= json_object_set_new(sums, key, json_integer(sum)) != 0;
}

/* The fields that every question has, with counts over all its arms. They go first. */
static void add_head(study *s)
{
    static const char *const endings[] = {[BATCH_ALL_PLAYED] = "count",
                                          [BATCH_TIGHT_ENOUGH] = "error",
                                          [BATCH_INTERRUPTED] = "interrupt"};
    lab_findings *f = s->findings;
    json_t *head = json_pack(
        "{si si sf si s{} ss si ss ss ss ss ss?}", "fights", 0, "ticks", 0, "seconds", s->seconds,
        "draws", 0, "wins", "seed", findings_text(f, "%" PRIu64, s->request->plan.seed), "version",
        FINDINGS_VERSION, "question", questions[s->request->question].name, "answer", f->answer,
        "stopped-by", endings[s->end], "command", f->command, "featured", f->featured);
    for (const batch_arm *arm = s->arms; arm < s->arms + s->arm_count; arm++) {
        const tally_counts *counts = &arm->tally.counts;
        add_to(s, head, "fights", counts->fights);
        add_to(s, head, "ticks", counts->ticks);
        add_to(s, head, "draws", counts->draws);
        for (int team = 0; team < fray_scenario_team_count(arm->scenario); team++)
            add_to(s, json_object_get(head, "wins"), fray_scenario_team_name(arm->scenario, team),
                   counts->wins[team]);
    }
    f->method = method_of(s, json_integer_value(json_object_get(head, "fights")));
    f->out_of_memory |= json_object_update(head, f->json) != 0;
    json_decref(f->json);
    f->json = head;
}

/* So that a report says what its overrides were, when their folder is long gone. */
static void list_overrides(study *s)
{
    const fray_content *content = s->request->patched ? s->request->patched : s->request->content;
    for (int i = 0; i < content->override_count; i++)
        if (content->overrides[i]->kind == NODE_MAP)
            study_list_input(s, content->overrides[i]->at.file, content->overrides[i]);
}

bool lab_ask(const lab_request *request, lab_findings *findings, fray_error *error)
{
    study s;
    const question_kind *question = &questions[request->question];
    int featured = study_begin(&s, request, findings, error) ? question->ask(&s) : -1;
    if (featured >= 0) {
        findings->question = question->heading;
        findings->command = command_of(&s);
        add_portrait(&s, featured, request->question != ASK_ODDS);
        list_overrides(&s);
        add_head(&s);
    }
    study_end(&s);
    return featured >= 0 && (!findings->out_of_memory || error_out_of_memory(error));
}
