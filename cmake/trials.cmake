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

add_executable(simulator EXCLUDE_FROM_ALL tests/simulator/main.c)
target_link_libraries(simulator PRIVATE fray_trials)

add_executable(crowd EXCLUDE_FROM_ALL bench/crowd.c)
target_link_libraries(crowd PRIVATE fray_trials)

# The least that can run an example and print its events, for `make determinism`.
fray_sources(trace_sources json nbt arena)
add_executable(trace EXCLUDE_FROM_ALL tests/determinism/trace.c ${trace_sources})
target_include_directories(trace PRIVATE src)
target_link_libraries(trace PRIVATE fray_whole PkgConfig::PLUMBING m)
