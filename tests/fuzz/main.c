/* libFuzzer's way in. FRAY_FUZZ names the target. */
#include <stdlib.h>
#include <string.h>

#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    static const fuzz_target *target;
    if (!target) {
        const char *name = getenv("FRAY_FUZZ");
        for (target = fuzz_targets; name && target->name && strcmp(target->name, name) != 0;)
            target++;
        FUZZ_REQUIRE(name && target->name);
        atexit(fuzz_finish);
    }
    target->run((fuzz_input){bytes, length});
    return 0;
}
