cmake_minimum_required(VERSION 3.21)

file(STRINGS include/fray/fray.h version REGEX "define FRAY_VERSION ")
string(REGEX MATCH "[0-9.]+" version "${version}")
project(fray VERSION ${version} DESCRIPTION "A deterministic combat engine" LANGUAGES C)

option(FRAY_PROGRAM "Build the program too, which needs more than libyaml" ${PROJECT_IS_TOP_LEVEL})
option(FRAY_INSTALL "Have cmake --install install Fray" ${PROJECT_IS_TOP_LEVEL})
option(FRAY_WERROR "Treat warnings as errors" ${PROJECT_IS_TOP_LEVEL})
option(FRAY_TESTS "Build the unit tests, which need Criterion" OFF)
option(FRAY_RULE_TESTS "With them, a test of each rule and not random play alone" ON)
option(FRAY_FUZZ "Instrument for libFuzzer, which needs clang" OFF)
option(FRAY_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_C_FLAGS)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
if(PROJECT_IS_TOP_LEVEL)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
endif()

add_compile_definitions(_POSIX_C_SOURCE=200809L)
add_compile_options(
  -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wstrict-prototypes
  -Wmissing-prototypes -Wformat=2 -Wvla $<$<BOOL:${FRAY_WERROR}>:-Werror>
  # Fields that an initialiser leaves out are zero, and meant to be.
  $<$<C_COMPILER_ID:Clang>:-Wno-missing-field-initializers>
  # A set of tactics tiles is one vector, which AVX passes differently. None crosses the public API.
  -Wno-psabi
  # Results must be the same bits everywhere, whatever flags an enclosing project has. A fused
  # multiply-add rounds differently.
  -fno-fast-math -ffp-contract=off
  # Lets sqrt compile to one instruction. No value changes.
  -fno-math-errno)
if(FRAY_SANITIZE)
  add_compile_options(-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all
                      -fno-omit-frame-pointer)
  add_link_options(-fsanitize=address,undefined)
endif()

if(FRAY_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

include(cmake/tuning.cmake)

# Sets `out` to the C files in the given folders of src/.
function(fray_sources out)
  list(TRANSFORM ARGN REPLACE "(.+)" "${PROJECT_SOURCE_DIR}/src/\\1/*.c")
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${ARGN})
  set(${out} ${files} PARENT_SCOPE)
endfunction()

# Makes `table`.c, which holds the files that match the patterns, so that none is needed at run time.
function(fray_embed table header)
  file(GLOB_RECURSE paths CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${ARGN})
  list(JOIN paths "," listed)
  add_custom_command(
    OUTPUT ${table}.c
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DPATHS=${listed} -DTABLE=${table}
            -DHEADER=${header} -DOUTPUT=${table}.c -P ${PROJECT_SOURCE_DIR}/cmake/embed_files.cmake
    DEPENDS ${paths} cmake/embed_files.cmake)
endfunction()

include(GNUInstallDirs)
include(cmake/library.cmake)
if(NOT FRAY_PROGRAM)
  return()
endif()

find_package(PkgConfig REQUIRED)
find_package(OpenMP REQUIRED)
pkg_check_modules(PLUMBING REQUIRED IMPORTED_TARGET jansson libuv zlib libcrypto libcurl sqlite3 libpq ncursesw
                  libedit)

fray_embed(asset_files assets/assets.h web/*.html web/*.css web/*.js defaults/*.yml)

# What the program adds to the engine, as a library so that tests can link it.
fray_sources(program_sources assets json nbt arena coach campaign replay lab store wire server term cli)
list(FILTER program_sources EXCLUDE REGEX "/src/(lab/mpi/|cli/main.c)")
add_library(fray_program STATIC ${program_sources} asset_files.c)
target_include_directories(fray_program PUBLIC src)
target_compile_options(fray_program PRIVATE $<$<CONFIG:Release>:-O2>)
if(FRAY_PROFILE)
  # These run for every step and event of a batch, so they are tuned together with the engine.
  set_source_files_properties(src/lab/run/scorer.c src/lab/run/deeds.c
                              PROPERTIES COMPILE_OPTIONS "${FRAY_PROFILE_FLAGS};-O3;-flto=auto;-fno-pie")
endif()
target_link_libraries(fray_program PUBLIC fray_whole PkgConfig::PLUMBING OpenMP::OpenMP_C m ${CMAKE_DL_LIBS})

add_executable(fray src/cli/main.c)
target_link_libraries(fray PRIVATE fray_program)

# Where Open MPI is installed: a module that the program loads only when mpirun has started it.
pkg_check_modules(MPI QUIET IMPORTED_TARGET ompi-c)
if(MPI_FOUND)
  add_library(fray_mpi MODULE src/lab/mpi/module.c)
  set_target_properties(fray_mpi PROPERTIES PREFIX "")
  target_include_directories(fray_mpi PRIVATE include src)
  target_link_libraries(fray_mpi PRIVATE PkgConfig::MPI)
  add_dependencies(fray fray_mpi)
endif()

add_executable(blast_bench EXCLUDE_FROM_ALL bench/blast.c tests/unit/support/blast_reference.c)
target_include_directories(blast_bench PRIVATE src tests/unit)
# From the archive, as it stands in for one of the engine's files.
target_link_libraries(blast_bench PRIVATE fray_engine PkgConfig::PLUMBING m)
set_target_properties(blast_bench PROPERTIES INTERPROCEDURAL_OPTIMIZATION_RELEASE ${has_lto})
add_executable(realm_bench EXCLUDE_FROM_ALL bench/realm.c)
target_link_libraries(realm_bench PRIVATE fray_program)
add_executable(realm_report EXCLUDE_FROM_ALL bench/realm_report.c)
target_link_libraries(realm_report PRIVATE fray_program)
add_executable(realm_server_bench EXCLUDE_FROM_ALL bench/realm_server.c)
target_link_libraries(realm_server_bench PRIVATE fray_program)

add_executable(coach_report EXCLUDE_FROM_ALL bench/coach.c tests/unit/coach/trials.c)
target_include_directories(coach_report PRIVATE tests/unit)
target_link_libraries(coach_report PRIVATE fray_program)
add_executable(boxing_report EXCLUDE_FROM_ALL bench/boxing.c tests/unit/bots/clickers.c)
target_include_directories(boxing_report PRIVATE tests/unit)
target_link_libraries(boxing_report PRIVATE fray_program)

include(cmake/trials.cmake)
if(FRAY_INSTALL)
  include(cmake/package.cmake)
endif()

if(FRAY_TESTS)
  pkg_check_modules(CRITERION REQUIRED IMPORTED_TARGET criterion)
  file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS tests/unit/*.c)
  if(NOT FRAY_RULE_TESTS)
    set(rule_tests ${test_sources})
    list(FILTER rule_tests INCLUDE REGEX "/unit/(bots|coach|duel|mmo|realm|realtime|tactics)/.*_test\\.c$")
    list(FILTER rule_tests EXCLUDE REGEX "/(blast|idling|random_play|soak|words)_test\\.c$")
    list(REMOVE_ITEM test_sources ${rule_tests})
  endif()
  add_executable(unit_tests ${test_sources})
  # Criterion's macros take long to optimise, and the tests' time goes to the code under test.
  target_compile_options(unit_tests PRIVATE -O0 $<$<BOOL:${FRAY_SANITIZE}>:-fno-sanitize=undefined,float-cast-overflow>)
  target_include_directories(unit_tests PRIVATE tests/unit)
  target_compile_definitions(unit_tests PRIVATE SOURCE_ROOT="${PROJECT_SOURCE_DIR}")
  target_link_libraries(unit_tests PRIVATE fray_trials PkgConfig::CRITERION)
  # A test runs each of these briefly.
  set_target_properties(realm_bench realm_server_bench PROPERTIES EXCLUDE_FROM_ALL OFF)
endif()
