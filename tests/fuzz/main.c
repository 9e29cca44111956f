/* libFuzzer's way in. FRAY_FUZZ names the target, and FRAY_FUZZ_WORDS a dictionary. */
#include <stdlib.h>
#include <string.h>

#include "fuzz/fuzz.h"
#include "fuzz/rewording.h"

int LLVMFuzzerInitialize(const int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t length, size_t room, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *bytes, size_t length, size_t room);

static const fuzz_target *target;
static word_list words;

int LLVMFuzzerInitialize(const int *argc, char ***argv)
{
    (void)argc;
    (void)argv;
    const char *name = getenv("FRAY_FUZZ");
    for (target = fuzz_targets; name && target->name && strcmp(target->name, name) != 0;)
        target++;
    FUZZ_REQUIRE(name && target->name);
    const char *dictionary = getenv("FRAY_FUZZ_WORDS");
    if (dictionary)
        word_list_read(&words, dictionary);
    return atexit(fuzz_finish);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    target->run((fuzz_input){bytes, length});
    return 0;
}

size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t length, size_t room, unsigned seed)
{
    bool by_words = words.count > 0 && length > 0 && seed % 4 != 0;
    return by_words ? reword(&words, (draft){bytes, length, room}, seed)
                    : LLVMFuzzerMutate(bytes, length, room);
}
