/* Usage: starved STRIDE OVERRIDE_FOLDER FILE...
 *
 * Makes every public call that allocates, and fails each allocation in it in turn: Fray's own,
 * libyaml's and libc's. The call must say that memory ran out, or else do without and give its
 * usual result. Either way it must leak nothing.
 *
 * At each allocation the process forks. The child is refused and finishes the call, and the parent
 * goes on. Once a call has had THOROUGH allocations from one place, one in STRIDE is tried. Nearly
 * all have the same caller, in region.c, so the depth of the stack tells places apart too.
 *
 * The program has its own build of region.c, in which every piece of a region is an allocation.
 */
#include <fray/fray.h>

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { THOROUGH = 6, PLACES = 8191, DESCRIPTORS = 8 };

/* How a child ends. */
enum { REPORTED = 10, DID_WITHOUT, WRONG };

static struct {
    long stride;
    long live; /* blocks that have not been freed */
    bool armed;
    bool is_child;
    long allocations, reported, did_without, wrong; /* in the present call */
    long asked_from[PLACES];                        /* likewise, by place */
} heap;

/* A child shares the place that has been reached in each open file, so that is put back. */
static bool is_refused(const void *caller)
{
    if (!heap.armed)
        return false;
    heap.allocations++;
    uintptr_t place = (uintptr_t)caller * 31 + (uintptr_t)__builtin_frame_address(0);
    if (++heap.asked_from[place % PLACES] > THOROUGH && heap.allocations % heap.stride)
        return false;
    off_t offsets[DESCRIPTORS];
    for (int file = STDERR_FILENO + 1; file < DESCRIPTORS; file++)
        offsets[file] = lseek(file, 0, SEEK_CUR);
    pid_t child = fork();
    if (child == 0) {
        heap.armed = false;
        heap.is_child = true;
        errno = ENOMEM;
        return true;
    }
    int status = 0;
    waitpid(child, &status, 0);
    for (int file = STDERR_FILENO + 1; file < DESCRIPTORS; file++)
        lseek(file, offsets[file], SEEK_SET);
    int verdict = WIFEXITED(status) ? WEXITSTATUS(status) : WRONG;
    heap.reported += verdict == REPORTED;
    heap.did_without += verdict == DID_WITHOUT;
    heap.wrong += verdict != REPORTED && verdict != DID_WITHOUT;
    if (WIFSIGNALED(status))
        fprintf(stderr, "allocation %ld: signal %d\n", heap.allocations, WTERMSIG(status));
    return false;
}

// NOLINTBEGIN(bugprone-reserved-identifier, readability-inconsistent-declaration-parameter-name)
void *__libc_calloc(size_t count, size_t size);
void *__libc_malloc(size_t size);
void *__libc_realloc(void *block, size_t size);
void __libc_free(void *block);

void *calloc(size_t count, size_t size)
{
    void *block = is_refused(__builtin_return_address(0)) ? NULL : __libc_calloc(count, size);
    heap.live += block != NULL;
    return block;
}

void *malloc(size_t size)
{
    void *block = is_refused(__builtin_return_address(0)) ? NULL : __libc_malloc(size);
    heap.live += block != NULL;
    return block;
}

void *realloc(void *block, size_t size)
{
    if (!block)
        return malloc(size);
    return is_refused(__builtin_return_address(0)) ? NULL : __libc_realloc(block, size);
}

void free(void *block)
{
    heap.live -= block != NULL;
    __libc_free(block);
}
// NOLINTEND(bugprone-reserved-identifier, readability-inconsistent-declaration-parameter-name)

typedef struct subject {
    const char *path;
    const fray_content *content;
    const fray_scenario *scenario;
    fray_match *match;
} subject;

/* Makes a call, and frees what it made. Returns a digest of that, or 0 if the call failed. */
typedef uint64_t call(const subject *s, fray_error *error);

static uint64_t digest_and_free(char *text)
{
    uint64_t digest = text != NULL;
    for (const char *c = text; c && *c; c++)
        digest = digest * 31 + (unsigned char)*c;
    free(text);
    return digest;
}

static uint64_t hash_and_free(fray_match *match)
{
    heap.armed = false;
    for (int steps = 0; match && steps < 200 && fray_match_step(match); steps++)
        continue;
    uint64_t hash = match ? fray_match_hash(match) : 0;
    fray_match_free(match);
    return hash;
}

static uint64_t load_content(const subject *s, fray_error *error)
{
    fray_content *content = fray_content_load(s->path, error);
    heap.armed = false;
    uint64_t digest = content ? digest_and_free(fray_content_yaml(content, NULL, error)) : 0;
    fray_content_free(content);
    return digest;
}

static uint64_t print_content(const subject *s, fray_error *error)
{
    return digest_and_free(fray_content_yaml(s->content, s->path, error));
}

static uint64_t check_file(const subject *s, fray_error *error)
{
    const char *kind = fray_check_file(s->content, s->path, error);
    return kind ? strlen(kind) : 0;
}

static uint64_t try_and_free(fray_scenario *scenario)
{
    heap.armed = false;
    uint64_t hash = scenario ? hash_and_free(fray_match_create(scenario, 1, NULL)) : 0;
    fray_scenario_free(scenario);
    return hash;
}

static uint64_t load_scenario(const subject *s, fray_error *error)
{
    return try_and_free(fray_scenario_load(s->content, s->path, error));
}

static uint64_t parse_scenario(const subject *s, fray_error *error)
{
    const char *yaml = "{rules: duel, fighters: [&a {name: a, hand: sword}, {<<: *a, name: b}]}";
    return try_and_free(fray_scenario_parse(s->content, s->path, yaml, strlen(yaml), error));
}

static uint64_t create_match(const subject *s, fray_error *error)
{
    return hash_and_free(fray_match_create(s->scenario, 1, error));
}

static uint64_t clone_match(const subject *s, fray_error *error)
{
    return hash_and_free(fray_match_clone(s->match, error));
}

/* A failure that has changed the match passes for a wrong result. */
static uint64_t spawn_bot(const subject *s, fray_error *error)
{
    fray_match_reset(s->match, 1);
    uint64_t before = fray_match_hash(s->match);
    const char *yaml = "{name: rival, bot: HARD, inventory: [{item: cobweb, count: 3}]}";
    bool failed = fray_match_spawn(s->match, "UHC", yaml, error) == FRAY_NOBODY;
    return failed && fray_match_hash(s->match) == before ? 0 : fray_match_hash(s->match);
}

/* None of these may allocate at all. */
static uint64_t play_match(const subject *s, fray_error *error)
{
    fray_match_reset(s->match, 1);
    fray_match_control(s->match, 0, NULL, NULL, error);
    for (size_t step = 0; step < 500 && fray_match_step(s->match); step++) {
        static fray_command listed[16];
        size_t count = fray_match_list_commands(s->match, 0, listed, 16);
        if (count > 0)
            fray_match_command(s->match, 0, listed[step % count % 16].text, error);
        fray_match_command(s->match, 0, "look 12.5 -3", error);
        fray_match_observe(s->match, 0, &(fray_observation){0}, sizeof(fray_observation));
        fray_match_stat(s->match, 0, FRAY_STAT_DEFENSE);
    }
    return fray_match_hash(s->match);
}

static int verdict_on(uint64_t result, uint64_t usual, const fray_error *error, long leaked)
{
    bool is_right = result ? result == usual : error->status == FRAY_OUT_OF_MEMORY;
    if (is_right && leaked == 0)
        return result ? DID_WITHOUT : REPORTED;
    fprintf(stderr, "allocation %ld: %ld leaked; %s\n", heap.allocations, leaked,
            result ? "it succeeded" : error->message);
    return WRONG;
}

/* Prints a line of JSON. */
static void starve(const char *name, call *make, subject s)
{
    fray_error error = {0};
    uint64_t usual = make(&s, &error);
    if (!usual) {
        fprintf(stderr, "%s: %s\n", error.file, error.message);
        exit(EXIT_FAILURE);
    }
    long live = heap.live;
    heap.allocations = heap.reported = heap.did_without = heap.wrong = 0;
    memset(heap.asked_from, 0, sizeof heap.asked_from);
    heap.armed = true;
    uint64_t result = make(&s, &error);
    heap.armed = false;
    int verdict = verdict_on(result, usual, &error, heap.live - live);
    if (heap.is_child)
        _exit(verdict);
    printf("{\"call\": \"%s\", \"allocations\": %ld, \"reported\": %ld, \"didWithout\": %ld, "
           "\"wrong\": %ld}\n",
           name, heap.allocations, heap.reported, heap.did_without,
           heap.wrong + (verdict != DID_WITHOUT));
    fflush(stdout);
}

static void starve_scenario(const fray_content *content, const char *path)
{
    starve("fray_scenario_load", load_scenario, (subject){path, .content = content});
    fray_scenario *scenario = fray_scenario_load(content, path, NULL);
    subject s = {path, content, scenario, fray_match_create(scenario, 1, NULL)};
    starve("fray_match_create", create_match, s);
    starve("fray_match_clone", clone_match, s);
    if (fray_match_spawn(s.match, NULL, "name: probe", NULL) != FRAY_NOBODY)
        starve("fray_match_spawn", spawn_bot, s);
    starve("play", play_match, s);
    fray_match_free(s.match);
    fray_scenario_free(scenario);
}

int main(int argc, char **argv)
{
    if (argc < 3)
        return EXIT_FAILURE;
    heap.stride = strtol(argv[1], NULL, 10);
    starve("fray_content_load", load_content, (subject){.path = argv[2]});
    fray_content *content = fray_content_load(NULL, NULL);
    starve("fray_content_yaml", print_content, (subject){"shield", .content = content});
    starve("fray_content_yaml", print_content, (subject){NULL, .content = content});
    starve("fray_scenario_parse", parse_scenario, (subject){"memory", .content = content});
    for (int i = 3; i < argc; i++) {
        const char *kind = fray_check_file(content, argv[i], NULL);
        if (kind && strcmp(kind, "scenario") == 0)
            starve_scenario(content, argv[i]);
        else
            starve("fray_check_file", check_file, (subject){argv[i], .content = content});
    }
    fray_content_free(content);
}
