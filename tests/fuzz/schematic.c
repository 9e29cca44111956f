/* NBT, and the schematics that are made of it. The loader takes a file with or without gzip. */
#include "arena/arena.h"
#include "fuzz/fuzz.h"
#include "nbt/reader.h"

enum { DEPTH = 64 };

/* NOLINTNEXTLINE(misc-no-recursion): no deeper than nbt_open allowed */
static void visit(nbt_value value, fuzz_input whole)
{
    int32_t numbers[3];
    nbt_to_int(value, numbers);
    nbt_to_ints(value, numbers, 3);
    nbt_span array = nbt_bytes(value);
    FUZZ_REQUIRE(array.length == 0 || (array.bytes > whole.bytes &&
                                       array.bytes + array.length < whole.bytes + whole.length));
    nbt_get(value, "Width");
    nbt_span name;
    for (nbt_value entry; nbt_take_entry(&value, &name, &entry);)
        visit(entry, whole);
}

void fuzz_nbt(fuzz_input input)
{
    nbt_value root;
    if (!nbt_open((nbt_span){input.bytes, input.length}, DEPTH, &root))
        visit(root, input);
}

void fuzz_schematic(fuzz_input input)
{
    fray_error error;
    fray_scenario *loaded = arena_try(fuzz_content(), fuzz_file("arena.schem", input), ARENA_SEATS,
                                      (warning_sink){0}, &error);
    if (!loaded)
        fuzz_check_error(&error);
    fray_scenario_free(loaded);
}
