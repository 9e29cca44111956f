#include "server/home.h"
#include "server/virtual_client.h"
#include "store/profiles.h"

#include <criterion/criterion.h>
#include <signal.h>
#include <sqlite3.h>
#include <sys/resource.h>

typedef struct open_store {
    test_server scratch;
    home_file file;
    profile_store *store;
} open_store;

static void begin(open_store *s)
{
    server_settings settings = test_settings();
    host_open(&s->scratch, &settings);
    s->file = home_path(s->scratch.folder, "own.sqlite");
    s->store = profiles_open(s->file.path, NULL);
    cr_assert_not_null(s->store);
}

static void end(open_store *s)
{
    cr_expect(profiles_close(s->store, NULL));
    host_close(&s->scratch);
}

static uint64_t write_xp(profile_store *store, const char *player, const char *game, int xp)
{
    json_t *document = json_pack("{si}", "xp", xp);
    uint64_t ticket = profiles_write(store, player, game, document);
    json_decref(document);
    return ticket;
}

static int read_xp(profile_store *store, const char *player, const char *game)
{
    profile_request *request = profiles_ask(store, player);
    profiles_await(store);
    json_t *documents = NULL;
    fray_error error;
    cr_assert(profiles_answer(store, request, &documents, &error));
    cr_assert_not_null(documents, "%s", error.message);
    int xp = (int)json_integer_value(json_object_get(json_object_get(documents, game), "xp"));
    json_decref(documents);
    return xp;
}

/* As another program would find it. */
static int xp_on_disk(const open_store *s, const char *player, const char *game)
{
    profile_store *other = profiles_open(s->file.path, NULL);
    cr_assert_not_null(other);
    int xp = read_xp(other, player, game);
    profiles_close(other, NULL);
    return xp;
}

static bool has_news(profile_store *store, const char *words)
{
    fray_error news;
    return profiles_take_news(store, &news) && strstr(news.message, words);
}

Test(profile_store, a_written_ticket_means_that_the_latest_document_is_on_the_disk)
{
    open_store s;
    begin(&s);
    uint64_t ticket = 0;
    for (int xp = 1; xp <= 200; xp++)
        ticket = write_xp(s.store, xp % 2 ? "a" : "b", xp % 3 ? "realm" : "tactics", xp);
    profiles_await(s.store);
    cr_expect(profiles_have_written(s.store, ticket));
    cr_expect_eq(xp_on_disk(&s, "a", "realm"), 199);
    cr_expect_eq(xp_on_disk(&s, "a", "tactics"), 195);
    cr_expect_eq(xp_on_disk(&s, "b", "realm"), 200);
    cr_expect_eq(xp_on_disk(&s, "'; DROP TABLE profiles; --", "realm"), 0);
    end(&s);
}

Test(profile_store, a_locked_file_is_reported_once_and_retried_and_loses_nothing)
{
    open_store s;
    begin(&s);
    sqlite3 *rival;
    sqlite3_open(s.file.path, &rival);
    cr_assert_eq(sqlite3_exec(rival, "BEGIN IMMEDIATE", NULL, NULL, NULL), SQLITE_OK);
    uint64_t ticket = write_xp(s.store, "a", "realm", 5);
    profiles_await(s.store);
    cr_expect_not(profiles_have_written(s.store, ticket));
    cr_expect(has_news(s.store, "locked"));
    cr_expect_eq(read_xp(s.store, "a", "realm"), 5, "a player who comes back finds it");
    cr_expect_not(has_news(s.store, "locked"));

    sqlite3_close(rival);
    profiles_await(s.store);
    cr_expect(profiles_have_written(s.store, ticket));
    cr_expect(has_news(s.store, "saved again"));
    cr_expect_eq(xp_on_disk(&s, "a", "realm"), 5);
    end(&s);
}

Test(profile_store, a_full_disk_is_reported_and_retried_and_loses_nothing)
{
    open_store s;
    begin(&s);
    cr_assert_eq(read_xp(s.store, "a", "realm"), 0);
    struct rlimit roomy;
    getrlimit(RLIMIT_FSIZE, &roomy);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){100, roomy.rlim_max});
    uint64_t ticket = write_xp(s.store, "a", "realm", 5);
    profiles_await(s.store);
    bool was_written = profiles_have_written(s.store, ticket);
    setrlimit(RLIMIT_FSIZE, &roomy);
    cr_expect_not(was_written);
    cr_expect(has_news(s.store, "cannot save players"));

    profiles_await(s.store);
    cr_expect(profiles_have_written(s.store, ticket));
    cr_expect_eq(xp_on_disk(&s, "a", "realm"), 5);
    end(&s);
}

Test(profile_store, is_in_wal_mode_and_refuses_the_file_of_a_later_release)
{
    open_store s;
    begin(&s);
    FILE *file = fopen(s.file.path, "rb");
    cr_assert_not_null(file);
    fseek(file, 18, SEEK_SET);
    cr_expect_eq(fgetc(file), 2, "the header's write version, which is 2 for WAL");
    fclose(file);

    sqlite3 *later;
    sqlite3_open(s.file.path, &later);
    sqlite3_exec(later, "PRAGMA user_version = 99", NULL, NULL, NULL);
    sqlite3_close(later);
    fray_error error;
    cr_expect_null(profiles_open(s.file.path, &error));
    cr_expect(strstr(error.message, "later release"), "%s", error.message);
    end(&s);
}
