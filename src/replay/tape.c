#include "replay/tape.h"

#include "core/error.h"
#include "nbt/bytes.h"
#include "pvp/rules.h"
#include "replay/command_json.h"
#include "replay/host_calls.h"
#include "replay/origin.h"
#include "replay/recorder.h"
#include "replay/worker.h"

#include <ctype.h>
#include <unistd.h>

/* As much as a crash can lose. */
enum { STRETCH_TICKS = 5 * FRAY_TICKS_PER_SECOND, MAX_LABEL_BYTES = 32 };

/* A host's call is rare, and is put into words at once. A fighter's command is only copied. */
typedef struct tape_entry {
    int tick; /* before whose step it came */
    int seat;
    json_t *call;
    command order;
} tape_entry;

/* What the archive's thread keeps of a round. */
typedef struct reel {
    round_name name;
    const fray_scenario *scenario;
    uint64_t seed;
    bool opened;
    recorder *recorder; /* NULL if it could not be opened */
    uint64_t file_bytes;
} reel;

/* A few seconds of a round. */
typedef struct stretch {
    archive_job job;
    tape *tape;
    byte_buffer entries;
    int ticks;
    uint64_t hash;
    bool is_last;
} stretch;

/* The last stretch hands all of it over to the archive's thread. */
struct tape {
    reel reel;
    archive *archive;
    stretch *filling;
    unsigned serial;
    int ticks;
    bool fight_started;
    bool broken; /* some of it is lost, so no more is kept */
    bool decided;
    char winner[2 * MAX_NAME_BYTES + 2];
};

/* ---- On the archive's thread ---- */

static void open_reel(reel *r, archive *a, const shelf_path *path)
{
    fray_error fault;
    const rerun_origin origin = {r->scenario->content, r->scenario};
    r->opened = true;
    r->recorder = recorder_open(path->text, origin_header(origin, r->seed, &fault), origin,
                                archive_narrator(a), &fault);
    if (!r->recorder)
        archive_report_fault(a, &fault);
}

static void play_stretch(recorder *rec, const stretch *s)
{
    const tape_entry *entries = (const tape_entry *)s->entries.data;
    for (size_t i = 0; i < s->entries.length / sizeof *entries; i++) {
        const tape_entry *e = &entries[i];
        recorder_run_to(rec, e->tick);
        recorder_obey(rec, e->call ? json_incref(e->call) : command_json(e->seat, &e->order));
    }
    recorder_run_to(rec, s->ticks);
    recorder_check(rec, s->hash);
    recorder_rest(rec);
}

static void close_reel(const tape *t, archive *a, const shelf_path *path)
{
    fray_error fault;
    const replay_ending ending = {t->decided, t->winner[0] ? t->winner : NULL};
    bool sound = recorder_close(t->reel.recorder, t->broken ? NULL : &ending, &fault);
    if (sound && t->broken)
        sound =
            error_at(&fault, (place){.file = path->text},
                     "the replay is cut short, as rounds came faster than they could be written");
    if (!t->fight_started)
        unlink(path->text);
    else if (!sound)
        archive_report_fault(a, &fault);
}

static void free_stretch(stretch *s)
{
    const tape_entry *entries = (const tape_entry *)s->entries.data;
    for (size_t i = 0; i < s->entries.length / sizeof *entries; i++)
        json_decref(entries[i].call);
    bytes_free(&s->entries);
    free(s);
}

static void write_stretch(archive_job *job, archive *a)
{
    stretch *s = (stretch *)job;
    tape *t = s->tape;
    reel *r = &t->reel;
    const shelf_path path = shelf_path_of(archive_shelf(a), r->name.text, ROUND_ENDING);
    if (!r->opened && (!s->is_last || t->fight_started))
        open_reel(r, a, &path);
    if (r->recorder && !(s->is_last && t->broken))
        play_stretch(r->recorder, s);
    if (r->recorder && s->is_last)
        close_reel(t, a, &path);
    shelf_note_growth(archive_shelf(a), &path, &r->file_bytes);
    if (s->is_last)
        free(t);
    free_stretch(s);
}

/* ---- On the host's ---- */

/* round-20260102-150405-17-Steve, in UTC. */
static round_name name_round(unsigned serial, const char *label)
{
    round_name name;
    struct tm now;
    size_t used = strftime(name.text, sizeof name.text, ROUND_PREFIX "%Y%m%d-%H%M%S",
                           gmtime_r(&(time_t){time(NULL)}, &now));
    used += (size_t)snprintf(name.text + used, sizeof name.text - used, "-%u-", serial);
    for (int i = 0; label[i] && i < MAX_LABEL_BYTES; i++)
        name.text[used++] = (char)(label[i] > 0 && isalnum(label[i]) ? label[i] : '_');
    name.text[used] = '\0';
    return name;
}

tape *tape_begin(archive *a, const fray_match *match, const char *label)
{
    unsigned serial;
    if (!a || !archive_admit_tape(a, &serial))
        return NULL;
    tape *t = malloc(sizeof *t);
    stretch *first = calloc(1, sizeof *first);
    if (!t || !first) {
        free(t);
        free(first);
        archive_dismiss_tape(a);
        return NULL;
    }
    *t = (tape){.reel = {name_round(serial, label), match->scenario, .seed = *pvp_open(match).seed},
                .archive = a,
                .filling = first,
                .serial = serial};
    return t;
}

static bool is_running(const tape *t)
{
    return t && !t->broken;
}

static void add_entry(tape *t, const tape_entry *entry)
{
    put_bytes(&t->filling->entries, entry, sizeof *entry);
    t->broken |= t->filling->entries.failed;
    if (t->broken)
        json_decref(entry->call);
}

static void add_call(tape *t, json_t *call)
{
    t->broken |= !call;
    add_entry(t, &(tape_entry){t->ticks, .call = call});
}

static void post_stretch(tape *t, const fray_match *match, stretch *next)
{
    stretch *full = t->filling;
    t->filling = next;
    full->job = (archive_job){write_stretch,
                              .weight = STRETCH_TICKS + full->entries.length / sizeof(tape_entry)};
    full->tape = t;
    full->ticks = t->ticks;
    full->hash = fray_match_hash(match);
    full->is_last = !next;
    archive_post(t->archive, &full->job);
}

void tape_step(tape *t, fray_match *match)
{
    fray_match_step(match);
    /* Rounds that began together take turns. */
    if (!is_running(t) || ((unsigned)++t->ticks + t->serial) % STRETCH_TICKS != 0)
        return;
    stretch *next = archive_is_behind(t->archive) ? NULL : calloc(1, sizeof *next);
    t->broken = !next;
    if (next)
        post_stretch(t, match, next);
}

bool tape_submit(tape *t, fray_match *match, int seat, const command *order)
{
    bool taken = pvp_submit(match, seat, order);
    if (taken && is_running(t))
        add_entry(t, &(tape_entry){t->ticks, seat, .order = *order});
    return taken;
}

int tape_join(tape *t, fray_match *match, const pvp_guest *guest)
{
    if (is_running(t))
        add_call(t, host_join_json(match, guest));
    return pvp_join(match, guest);
}

void tape_leave(tape *t, fray_match *match, int seat)
{
    if (is_running(t))
        add_call(t, host_leave_json(seat));
    pvp_leave(match, seat);
}

void tape_set_skill(tape *t, fray_match *match, int seat, double skill)
{
    if (is_running(t))
        add_call(t, host_set_skill_json(seat, skill));
    pvp_set_skill(match, seat, skill);
}

void tape_hold_bots(tape *t, fray_match *match, bool held)
{
    if (is_running(t))
        add_call(t, host_hold_bots_json(held));
    pvp_hold_bots(match, held);
}

void tape_give_kit(tape *t, fray_match *match, int seat, const kit *given)
{
    if (is_running(t))
        add_call(t, host_give_kit_json(match, seat, given));
    pvp_give_kit(match, seat, given);
}

void tape_set_house_rules(tape *t, fray_match *match, const house_rules *rules)
{
    if (is_running(t))
        add_call(t, host_set_house_rules_json(rules));
    pvp_set_house_rules(match, rules);
}

void tape_change_mode(tape *t, fray_match *match, int seat, const bot_mode *old,
                      const pvp_guest *guest)
{
    if (is_running(t))
        add_call(t, host_change_mode_json(match, seat, old, guest));
    pvp_change_mode(match, seat, old, guest);
}

void tape_start_fight(tape *t)
{
    if (!is_running(t))
        return;
    add_call(t, json_pack("{ss}", "do", START_FIGHT_VERB));
    t->fight_started = true;
}

/* A hosted team has no name but its members'. */
static void name_winner(tape *t, const fray_match *match, int team)
{
    const char *first = NULL;
    bool has_more = false;
    for (int seat = 0; seat < MAX_FIGHTERS; seat++) {
        const fighter *f = pvp_fighter(match, seat);
        if (!f || f->team != team)
            continue;
        has_more = first != NULL;
        first = first ? first : f->name;
    }
    if (first)
        snprintf(t->winner, sizeof t->winner, "%s%s", first, has_more ? "'s team" : "");
    else if (team != FRAY_NOBODY)
        snprintf(t->winner, sizeof t->winner, "Team %d", team + 1);
}

round_name tape_end(tape *t, const fray_match *match, bool decided, int winner)
{
    if (!t)
        return (round_name){""};
    round_name name = t->fight_started ? t->reel.name : (round_name){""};
    t->decided = decided;
    name_winner(t, match, decided ? winner : FRAY_NOBODY);
    archive_dismiss_tape(t->archive);
    post_stretch(t, match, NULL);
    return name;
}
