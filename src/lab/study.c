#include "lab/study.h"

#include "content/print.h"
#include "core/text.h"
#include "lab/edit/nodes.h"
#include "json/printable.h"

#include <omp.h>
#include <stdlib.h>
#include <string.h>

const char *study_shell_word(study *s, const char *word)
{
    static const char plain[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=.,:/%@";
    if (*word && *word != '=' && word[strspn(word, plain)] == '\0')
        return findings_text(s->findings, "%s", word);
    char *quoted = region_take(&s->findings->memory, 4 * strlen(word) + 1, 1);
    s->findings->out_of_memory |= !quoted;
    for (char *end = quoted; end && *word; word++)
        end = stpcpy(end, *word == '\'' ? "'\\''" : (char[]){*word, '\0'});
    return findings_text(s->findings, "'%s'", quoted ? quoted : "");
}

void study_list_input(study *s, const char *title, const node *document)
{
    char *text = print_tree(document, NULL, NULL);
    json_t *input = json_pack("{so ss}", "title", json_printable(title), "text", text);
    s->findings->out_of_memory |= json_array_append_new(s->findings->inputs, input) != 0;
    free(text);
}

/* A fighter's name comes before a team's. Of many scenarios, some may have neither. */
static bool choose_subject(study *s, const fray_scenario *scenario, const lineup_sheet *sheet,
                           int *subject)
{
    const char *wanted = s->request->subject;
    name_hint hint = name_hint_for(wanted);
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < sheet->count; i++) {
            const fray_fighter *f = &sheet->fighters[i];
            const char *name = pass ? fray_scenario_team_name(scenario, f->team) : f->name;
            if (name && names_match(name, wanted)) {
                *subject = i;
                return true;
            }
            if (name && (pass == 0 || !names_match(name, f->name)))
                name_hint_offer(&hint, name);
        }
    }
    return s->request->paths.count > 1 ||
           error_at(s->error, (place){.file = "--for"}, "no fighter or team is called '%.80s'%s",
                    wanted, name_hint_text(&hint));
}

static bool find_subject(study *s, variant *v)
{
    fray_scenario *scenario = draft_compile(&v->draft, s->error);
    fray_match *match = scenario ? fray_match_create(scenario, 0, s->error) : NULL;
    lineup_sheet sheet;
    if (match)
        lineup_sheet_read(&sheet, match);
    bool found =
        match && (!s->request->subject || choose_subject(s, scenario, &sheet, &v->subject));
    fray_match_free(match);
    fray_scenario_free(scenario);
    return found;
}

bool study_open(study *s, const char *path, variant *out)
{
    const lab_request *request = s->request;
    *out = (variant){.path = path, .content_folder = request->content_folder, .options = ""};
    if (!draft_open(&out->draft, &s->findings->memory, request->content, path, s->error))
        return false;
    study_list_input(s, path, out->draft.document);
    for (int i = 0; i < request->settings.count; i++) {
        if (!key_assign(&out->draft, request->settings.items[i], s->error))
            return false;
        out->options = findings_text(s->findings, "%s --set %s", out->options,
                                     study_shell_word(s, request->settings.items[i]));
    }
    return find_subject(s, out);
}

bool study_begin(study *s, const lab_request *request, lab_findings *findings, fray_error *error)
{
    *findings = (lab_findings){.json = json_object(), .inputs = json_array(), .decimals = 1};
    *s = (study){request,
                 findings,
                 error,
                 .arms = calloc(MAX_ARMS, sizeof *s->arms),
                 .variants = calloc(MAX_ARMS, sizeof *s->variants),
                 .batches_expected = 1};
    if (!s->arms || !s->variants)
        return error_out_of_memory(error);
    return study_open(s, request->paths.items[0], &s->base);
}

void study_end(study *s)
{
    for (int i = 0; i < s->arm_count; i++) {
        fray_scenario_free((fray_scenario *)s->arms[i].scenario);
        deeds_free(&s->arms[i].tally.deeds);
    }
    free(s->arms);
    free(s->variants);
}

bool study_key(study *s, const char *option, const char *text, bool follow, typed_key *out)
{
    if (!key_read(&s->base.draft, option, text, out, s->error))
        return false;
    if (follow && !s->request->subject && out->fighter != FRAY_NOBODY)
        s->base.subject = out->fighter;
    return true;
}

bool study_change(study *s, variant *v, const typed_key *key, const node *value)
{
    const char *line = value ? node_to_line(v->draft.memory, value) : NULL;
    if (!line)
        return error_out_of_memory(s->error);
    const char *setting = findings_text(s->findings, "%s=%s", key->name, line);
    v->options =
        findings_text(s->findings, "%s --set %s", v->options, study_shell_word(s, setting));
    return draft_set(&v->draft, &key->path, value, s->error);
}

bool study_add_arm(study *s, const variant *v, int stream, int baseline)
{
    if (s->arm_count == MAX_ARMS)
        return error_set(s->error, FRAY_BAD_INPUT, "a run may try at most %d variants", MAX_ARMS);
    fray_scenario *scenario = draft_compile(&v->draft, s->error);
    if (!scenario)
        return false;
    batch_arm *arm = &s->arms[s->arm_count];
    s->variants[s->arm_count++] = *v;
    arm->scenario = scenario;
    arm->stream = stream;
    arm->baseline = baseline;
    fray_match *match = fray_match_create(scenario, 0, s->error);
    if (!match)
        return false;
    fray_fighter subject = {0};
    fray_match_fighter(match, v->subject, &subject);
    fray_match_free(match);
    arm->team = subject.team >= 0 && subject.team < MAX_TEAMS ? subject.team : 0;
    return true;
}

static bool watch_whole_study(void *context, double done)
{
    const study *s = context;
    const batch_plan *plan = &s->request->plan;
    int batches = s->batches_run < s->batches_expected ? s->batches_expected : s->batches_run + 1;
    return !plan->watch || plan->watch(plan->context, (s->batches_run + done) / batches);
}

bool study_play(study *s, int first)
{
    batch_plan plan = s->request->plan;
    plan.watch = watch_whole_study;
    plan.context = s;
    double start = omp_get_wtime();
    batch_end end = batch_run(&plan, s->arms + first, s->arm_count - first);
    s->seconds += omp_get_wtime() - start;
    /* It is tight enough only if every batch was. */
    if (s->batches_run++ == 0 || end != BATCH_TIGHT_ENOUGH)
        s->end = end;
    if (s->arms[first].tally.counts.fights >= 1000000)
        s->findings->decimals = 2;
    return end != BATCH_OUT_OF_MEMORY || error_out_of_memory(s->error);
}

const char *study_team(const study *s, int arm)
{
    const char *name = fray_scenario_team_name(s->arms[arm].scenario, s->arms[arm].team);
    return name ? name : "nobody";
}

const char *study_fighter_key(study *s, const variant *v, int fighter)
{
    const node *name = node_get(node_get(v->draft.document, "fighters")->values[fighter], "name");
    const char *trial = findings_text(s->findings, "%s.health", name ? name->text : "");
    typed_key key;
    if (name && key_read(&v->draft, "", trial, &key, NULL) && !key.rest && key.fighter == fighter &&
        key.path.depth == 3)
        return name->text;
    return findings_text(s->findings, "fighters.%d", fighter);
}
