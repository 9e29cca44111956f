/* Hosted rounds, from a tape to the files in an archive's folder. */
#include "arena/arena.h"
#include "replay/command_json.h"
#include "replay/host_calls.h"
#include "replay/shelf.h"
#include "replay/tape.h"
#include "replay/verify.h"
#include "term/commentary.h"

#include <criterion/criterion.h>
#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

enum { PERSON, BOT, HOUR = 3600 };

typedef struct hall {
    char folder[32];
    fray_content *content;
    fray_scenario *scenario;
    fray_match *match;
    archive *archive;
    tape *tape;
    int damage_events;
} hall;

static const node ring = {NODE_SCALAR, .text = "ring"};

static hall new_hall(void)
{
    hall h = {.folder = "/tmp/fray-replays-XXXXXX", .content = arena_content_load(NULL, NULL)};
    cr_assert(mkdtemp(h.folder));
    h.scenario = pvp_host_scenario(h.content, &(pvp_venue){&ring, .seats = 3}, NULL);
    h.match = fray_match_create(h.scenario, 0, NULL);
    return h;
}

static void open_archive(hall *h, uint64_t max_bytes)
{
    h->archive =
        archive_open(&(archive_settings){h->folder, max_bytes, HOUR, &commentary, INT_MAX}, NULL);
    cr_assert(h->archive);
}

static shelf_path path_in(const hall *h, const char *name, const char *ending)
{
    shelf_path path;
    snprintf(path.text, sizeof path.text, "%s/%s%s", h->folder, name, ending);
    return path;
}

static bool exists(const hall *h, const char *name, const char *ending)
{
    return access(path_in(h, name, ending).text, F_OK) == 0;
}

/* Returns how many bytes the folder held. */
static off_t close_hall(hall *h)
{
    archive_close(h->archive);
    off_t bytes = 0;
    DIR *folder = opendir(h->folder);
    cr_assert(folder);
    for (const struct dirent *entry; (entry = readdir(folder));) {
        struct stat status;
        shelf_path path = path_in(h, entry->d_name, "");
        if (stat(path.text, &status) == 0 && unlink(path.text) == 0)
            bytes += status.st_size;
    }
    closedir(folder);
    rmdir(h->folder);
    fray_match_free(h->match);
    fray_scenario_free(h->scenario);
    fray_content_free(h->content);
    return bytes;
}

static const bot_mode *mode_of(const hall *h, const char *name)
{
    const bot_content *bots = &pvp_setup_of(h->scenario)->content.bots;
    int index = TABLE_FIND(bots->modes, name);
    cr_assert_geq(index, 0, "no mode is called %s", name);
    return &bots->modes.items[index];
}

static pvp_guest guest_in(const hall *h, int seat, const char *mode)
{
    return (pvp_guest){.name = seat == PERSON ? "Steve" : "FrayBot",
                       .team = seat,
                       .spawn = seat,
                       .mode = mode_of(h, mode),
                       .skill = seat == PERSON ? NO_BOT : 0.8,
                       .gear = &mode_of(h, "sword")->kit};
}

static void seat_both(hall *h, uint64_t seed)
{
    fray_match_reset(h->match, seed);
    h->tape = tape_begin(h->archive, h->match, "../St eve");
    for (int seat = PERSON; seat <= BOT; seat++) {
        pvp_guest guest = guest_in(h, seat, "sword");
        cr_assert_eq(tape_join(h->tape, h->match, &guest), seat);
    }
}

/* The person edges sideways, turns, and swings twice a second, as a client would report it. */
static void play(hall *h, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        vec3 to = pvp_fighter(h->match, PERSON)->body.position;
        to.x += 0.1 / 3;
        const command orders[] = {
            {COMMAND_LOOK, .look = {0.1F * (float)i, -0.0F}},
            {COMMAND_REPORT, .report = {to, .on_ground = true}},
            {COMMAND_HIT, .target = {BOT, 1}},
        };
        for (int k = 0; k < (i % 10 == 0 ? 3 : 2); k++)
            cr_assert(tape_submit(h->tape, h->match, PERSON, &orders[k]));
        tape_step(h->tape, h->match);
        const fray_event *event;
        for (size_t k = 0; (event = fray_match_event(h->match, k)); k++)
            h->damage_events += event->type == FRAY_EVENT_DAMAGE;
    }
}

static round_name play_round(hall *h, uint64_t seed, int ticks)
{
    seat_both(h, seed);
    tape_start_fight(h->tape);
    play(h, ticks);
    return tape_end(h->tape, h->match, true, BOT);
}

typedef struct viewing {
    replay_verdict verdict;
    bool ended;
    char text[1 << 20];
} viewing;

/* Verifies a round's file, and gives all that it holds as text. Release it with free(). */
static viewing *view(const hall *h, const round_name *name)
{
    archive_drain(h->archive);
    viewing *v = calloc(1, sizeof *v);
    fray_error error;
    const shelf_path path = path_in(h, name->text, ROUND_ENDING);
    replay_file *file = replay_open(path.text, &error);
    fray_content *builtin = arena_content_load(NULL, NULL);
    cr_assert(file && replay_verify(file, builtin, NULL, &v->verdict, &error), "%s", error.message);
    fray_content_free(builtin);
    v->ended = replay_has_ended(file);
    replay_close(file);
    file = replay_open(path.text, NULL);
    size_t used = 0;
    for (json_t *line; replay_next(file, &line, NULL) && line && used < sizeof v->text;)
        used += json_dumpb(line, v->text + used, sizeof v->text - used - 1, JSON_COMPACT);
    replay_close(file);
    return v;
}

static int count_of(const char *words, const char *text)
{
    int count = 0;
    while ((text = strstr(text, words)) && *text++)
        count++;
    return count;
}

Test(replay_archive, a_round_with_every_host_call_verifies_and_holds_what_happened)
{
    hall h = new_hall();
    open_archive(&h, 1 << 30);
    seat_both(&h, UINT64_MAX);
    tape_hold_bots(h.tape, h.match, true);
    play(&h, 20);
    tape_hold_bots(h.tape, h.match, false);
    tape_start_fight(h.tape);
    play(&h, 70);
    tape_set_skill(h.tape, h.match, BOT, 1.0 / 3);
    kit own = mode_of(&h, "pot_pvp")->kit;
    own.slots[0].wear = 7;
    tape_give_kit(h.tape, h.match, PERSON, &own);
    tape_set_house_rules(h.tape, h.match, &mode_of(&h, "uhc")->house);
    pvp_guest changed = guest_in(&h, BOT, "uhc");
    tape_change_mode(h.tape, h.match, BOT, mode_of(&h, "sword"), &changed);
    pvp_guest latecomer = guest_in(&h, 2, "sword");
    latecomer.name = "Latecomer";
    tape_join(h.tape, h.match, &latecomer);
    play(&h, 120);
    tape_leave(h.tape, h.match, 2);
    round_name name = tape_end(h.tape, h.match, true, BOT);

    viewing *v = view(&h, &name);
    cr_assert(v->verdict.matches && v->ended, "%s", v->verdict.what);
    cr_assert_eq(v->verdict.tick, 210);
    cr_assert_gt(h.damage_events, 0);
    cr_assert_eq(count_of("\"type\":\"damage\"", v->text), h.damage_events);
    cr_assert(strstr(v->text, "\"Steve\"],\" (20 health) against \",[\"yellow\",\"FrayBot\"]"));
    cr_assert(strstr(v->text, "FrayBot wins"));
    cr_assert_eq(count_of("\"fighter\":", v->text), 1, "only the person is coached");
    cr_assert(strstr(name.text, "-___St_eve"));
    cr_assert_not(archive_take_news(h.archive, &(archive_news){0}));
    free(v);
    close_hall(&h);
}

Test(replay_archive, a_round_in_progress_is_on_disk_to_within_five_seconds)
{
    hall h = new_hall();
    open_archive(&h, 1 << 30);
    seat_both(&h, 1);
    tape_start_fight(h.tape);
    play(&h, 230);
    archive_drain(h.archive);
    struct dirent **entries;
    int count = scandir(h.folder, &entries, NULL, alphasort);
    cr_assert_eq(count, 3);
    round_name name = {""};
    memcpy(name.text, entries[2]->d_name, strcspn(entries[2]->d_name, "."));
    viewing *v = view(&h, &name);
    cr_assert(v->verdict.matches && !v->ended);
    cr_assert_geq(v->verdict.tick, 230 - 100);
    tape_end(h.tape, h.match, false, FRAY_NOBODY);
    while (count-- > 0)
        free(entries[count]);
    free(entries);
    free(v);
    close_hall(&h);
}

Test(replay_archive, a_change_made_behind_the_tapes_back_is_reported)
{
    hall h = new_hall();
    open_archive(&h, 1 << 30);
    seat_both(&h, 1);
    tape_start_fight(h.tape);
    pvp_leave(h.match, BOT);
    play(&h, 5);
    tape_end(h.tape, h.match, true, PERSON);
    archive_drain(h.archive);
    archive_news news;
    cr_assert(archive_take_news(h.archive, &news));
    cr_assert(news.ticket == 0 && strstr(news.text, "no longer matched the game"), "%s", news.text);
    close_hall(&h);
}

Test(replay_archive, a_round_whose_fight_never_starts_leaves_no_file)
{
    hall h = new_hall();
    open_archive(&h, 1 << 30);
    seat_both(&h, 1);
    play(&h, 110);
    cr_assert_str_empty(tape_end(h.tape, h.match, false, FRAY_NOBODY).text);
    cr_assert_eq(close_hall(&h), 0);
}

Test(replay_archive, with_no_archive_the_calls_still_run_the_match)
{
    hall h = new_hall();
    cr_assert_str_empty(play_round(&h, 1, 3).text);
    cr_assert_eq(fray_match_result(h.match).ticks, 3);
    close_hall(&h);
}

Test(replay_archive, a_page_is_written_when_asked_for_and_the_news_says_where)
{
    hall h = new_hall();
    open_archive(&h, 1 << 30);
    round_name name = play_round(&h, 1, 10);
    cr_assert(archive_ask_for_page(h.archive, &name, 7));
    cr_assert(archive_ask_for_page(h.archive, &(round_name){"round-gone"}, 8));
    archive_drain(h.archive);
    archive_news news;
    cr_assert(archive_take_news(h.archive, &news) && news.ticket == 7 && news.written);
    cr_assert(strstr(news.text, name.text) && access(news.text, R_OK) == 0);
    cr_assert(archive_take_news(h.archive, &news) && news.ticket == 8 && !news.written);
    cr_assert_str_eq(news.text, "that round's recording is no longer kept");
    close_hall(&h);
}

Test(replay_archive, the_oldest_rounds_go_to_keep_the_folder_under_its_size)
{
    enum { MAX_BYTES = 20000, ROUNDS = 12 };
    hall h = new_hall();
    open_archive(&h, MAX_BYTES);
    round_name names[ROUNDS];
    for (int i = 0; i < ROUNDS; i++)
        names[i] = play_round(&h, i, 40);
    archive_drain(h.archive);
    cr_assert_not(exists(&h, names[0].text, ROUND_ENDING));
    cr_assert(exists(&h, names[ROUNDS - 1].text, ROUND_ENDING));
    cr_assert_leq(close_hall(&h), MAX_BYTES);
}

Test(replay_archive, old_rounds_and_pages_go_and_other_files_stay)
{
    static const struct {
        const char *name;
        int age_seconds;
        bool stays;
    } files[] = {
        {"round-1.replay.gz", 2 * HOUR, false}, {"round-1.html", 2 * HOUR, false},
        {"round-2.replay.gz", HOUR / 2, true},  {"best.replay.gz", 2 * HOUR, true},
        {"round-notes.txt", 2 * HOUR, true},
    };
    hall h = new_hall();
    for (size_t i = 0; i < sizeof files / sizeof *files; i++) {
        int file = creat(path_in(&h, files[i].name, "").text, 0600);
        const struct timespec then = {.tv_sec = time(NULL) - files[i].age_seconds};
        cr_assert_eq(futimens(file, (struct timespec[]){then, then}), 0);
        close(file);
    }
    open_archive(&h, 1 << 30);
    for (size_t i = 0; i < sizeof files / sizeof *files; i++)
        cr_expect_eq(exists(&h, files[i].name, ""), files[i].stays, "%s", files[i].name);
    close_hall(&h);
}

Test(replay_commands, every_command_has_a_name_of_its_own)
{
    for (command_type type = 0; type <= COMMAND_ABILITY; type++) {
        json_t *json = command_json(0, &(command){.type = type});
        command again;
        cr_assert(command_from_json(json_string_value(json_object_get(json, "do")), json, &again));
        cr_assert_eq(again.type, type);
        json_decref(json);
    }
}

Test(replay_commands, what_no_host_could_have_given_is_turned_down)
{
#define GUEST(fields)                                                                              \
    "{\"guest\":{\"name\":\"a\",\"team\":0,\"spawn\":0,\"mode\":\"sword\",\"skill\":1,"            \
    "\"gear\":null," fields "}}"
    static const char *const calls[][2] = {
        {"dance", "{}"},
        {"click-block", "{\"face\":6}"},
        {"use-item", "{\"hand\":3}"},
        {"look", "{\"yaw\":1e300}"},
        {"report", "{\"x\":\"far\"}"},
        {"set-skill", "{\"skill\":2}"},
        {"join", GUEST("\"spawn\":-1")},
        {"join", GUEST("\"mode\":\"chess\"")},
        {"join", GUEST("\"name\":\"\\u001b\"")},
        {"give-kit", "{\"kit\":{\"slots\":{\"0\":{\"item\":60000,\"count\":1}}}}"},
        {"give-kit", "{\"kit\":{\"slots\":{\"99\":{\"item\":\"shield\",\"count\":1}}}}"},
        {"set-house-rules", "{\"rules\":{\"restock_ticks\":2147483647}}"},
    };
    hall h = new_hall();
    for (size_t i = 0; i < sizeof calls / sizeof *calls; i++) {
        json_t *call = json_loads(calls[i][1], 0, NULL);
        cr_expect(call && !host_call_apply(h.match, calls[i][0], call), "%s", calls[i][1]);
        json_decref(call);
    }
    json_t *fit = json_loads(GUEST("\"team\":1"), 0, NULL);
    cr_assert(host_call_apply(h.match, "join", fit) && pvp_fighter(h.match, 0)->team == 1);
    json_decref(fit);
    close_hall(&h);
}
