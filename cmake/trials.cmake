# The fuzz targets and the server's simulator. The unit tests run a little of each, and these
# programs run them at length.
file(GLOB trial_sources CONFIGURE_DEPENDS tests/fuzz/*.c tests/simulator/*.c)
list(FILTER trial_sources EXCLUDE REGEX "/main\\.c$")
add_library(fray_trials STATIC EXCLUDE_FROM_ALL ${trial_sources})
target_include_directories(fray_trials PUBLIC tests)
target_link_libraries(fray_trials PUBLIC fray_program)

add_executable(fuzzer EXCLUDE_FROM_ALL tests/fuzz/main.c)
target_link_libraries(fuzzer PRIVATE fray_trials)
target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)

# Following the branches of these inner loops took most of a run, and led to no parser. They keep
# both sanitizers.
if(FRAY_FUZZ)
  file(GLOB unguided tests/fuzz/rewording.c tests/simulator/*.c src/core/text.c src/core/state.c
       src/content/node.c src/realtime/terrain.c src/realtime/collision.c src/realtime/blast*.c
       src/replay/scenery.c src/nbt/bytes.c src/wire/chunk*.c src/wire/writer.c src/wire/text.c
       src/wire/names.c src/mmo/realm/land.c src/mmo/realm/noise.c src/mmo/realm/relief.c
       src/arena/built/*.c)
  set_source_files_properties(${unguided} PROPERTIES COMPILE_OPTIONS -fno-sanitize=fuzzer-no-link)
  # Text has dictionaries in place of the values that it is compared with.
  file(GLOB of_text src/content/sc*.c src/content/document.c src/realtime/blocks.c src/replay/page.c
       src/replay/reading.c src/server/markup.c src/server/messages.c)
  set_source_files_properties(${of_text} PROPERTIES COMPILE_OPTIONS -fno-sanitize-coverage=trace-cmp)
endif()

add_executable(simulator EXCLUDE_FROM_ALL tests/simulator/main.c)
target_link_libraries(simulator PRIVATE fray_trials)

add_executable(crowd EXCLUDE_FROM_ALL bench/crowd.c)
target_link_libraries(crowd PRIVATE fray_trials)

# The least that can run an example and print its events, for `make determinism`.
fray_sources(trace_sources json nbt arena)
add_executable(trace EXCLUDE_FROM_ALL tests/determinism/trace.c ${trace_sources})
target_include_directories(trace PRIVATE src)
target_link_libraries(trace PRIVATE fray_whole PkgConfig::PLUMBING m)
