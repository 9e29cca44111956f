# libfray, which needs only libc and libyaml: as the program links it, and as embedders do.

find_path(FRAY_YAML_INCLUDE_DIR yaml.h REQUIRED)
find_library(FRAY_YAML_LIBRARY yaml REQUIRED)

fray_embed(builtin_files content/builtin.h data/*.yml)
fray_sources(engine_sources core content realtime bots pvp mmo tactics duel api)
add_library(fray_engine STATIC ${engine_sources} builtin_files.c)
set_target_properties(fray_engine PROPERTIES POSITION_INDEPENDENT_CODE $<NOT:$<BOOL:${FRAY_PROFILE}>>
                                             C_VISIBILITY_PRESET hidden)
target_include_directories(fray_engine PUBLIC include PRIVATE src)
target_include_directories(fray_engine SYSTEM PRIVATE ${FRAY_YAML_INCLUDE_DIR})
target_link_libraries(fray_engine PRIVATE ${FRAY_YAML_LIBRARY} m)
target_compile_options(fray_engine PRIVATE -fno-semantic-interposition ${FRAY_PROFILE_FLAGS}
                                           $<$<BOOL:${FRAY_PROFILE}>:-fno-pie>)

# Linked into one object, so that it is optimised as a whole once, whatever links it later.
add_executable(fray_merged $<TARGET_OBJECTS:fray_engine>)
set_target_properties(fray_merged PROPERTIES LINKER_LANGUAGE C SUFFIX .o)
target_link_options(fray_merged PRIVATE -r -nostdlib
  $<$<C_COMPILER_ID:GNU>:-flinker-output=nolto-rel> $<$<C_COMPILER_ID:Clang>:-fno-sanitize=all>)
add_dependencies(fray_merged fray_engine)
include(CheckIPOSupported)
check_ipo_supported(RESULT has_lto)
set_target_properties(fray_engine fray_merged PROPERTIES INTERPROCEDURAL_OPTIMIZATION_RELEASE ${has_lto})

# That object with all its internal names, for the program and the tests.
add_library(fray_whole INTERFACE)
target_include_directories(fray_whole INTERFACE include)
if(FRAY_PROFILE)
  # Only the program is built, so the optimiser may as well know every caller.
  target_link_libraries(fray_whole INTERFACE fray_engine)
  target_link_options(fray_whole INTERFACE -flto=auto -no-pie)
else()
  add_dependencies(fray_whole fray_merged)
  target_link_libraries(fray_whole INTERFACE $<TARGET_FILE:fray_merged> ${FRAY_YAML_LIBRARY} m)
endif()

# For embedders all but FRAY_API is made local, so that no name can clash with a game's.
add_custom_command(
  OUTPUT libfray.o
  COMMAND ${CMAKE_OBJCOPY} --localize-hidden $<TARGET_FILE:fray_merged> libfray.o
  DEPENDS fray_merged)
add_custom_target(fray_object DEPENDS libfray.o)

add_library(fray_shared SHARED ${PROJECT_BINARY_DIR}/libfray.o)
add_library(fray_static STATIC ${PROJECT_BINARY_DIR}/libfray.o)
add_library(fray::fray ALIAS fray_shared)
add_library(fray::static ALIAS fray_static)
set_target_properties(fray_shared PROPERTIES EXPORT_NAME fray VERSION ${PROJECT_VERSION}
                                             SOVERSION ${PROJECT_VERSION_MAJOR})
set_target_properties(fray_static PROPERTIES EXPORT_NAME static)
foreach(library fray_shared fray_static)
  add_dependencies(${library} fray_object)
  set_target_properties(${library} PROPERTIES OUTPUT_NAME fray LINKER_LANGUAGE C)
  target_include_directories(${library} INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
  target_link_libraries(${library} PRIVATE $<BUILD_INTERFACE:${FRAY_YAML_LIBRARY}>
                                           $<INSTALL_INTERFACE:yaml> m)
endforeach()

# So that the examples are held to the project's warnings, and clang-tidy has their flags.
if(FRAY_TESTS)
  add_library(fray_examples OBJECT examples/embedding/first_fight.c examples/embedding/own_bot.c)
  target_include_directories(fray_examples PRIVATE include)
endif()

# It replaces malloc, as the sanitizers do, so it cannot be built with them.
if(FRAY_TESTS AND NOT FRAY_SANITIZE)
  add_executable(starved tests/library/starved.c src/core/region.c)
  target_include_directories(starved PRIVATE src)
  target_compile_definitions(starved PRIVATE REGION_BLOCK_BYTES=0)
  target_compile_options(starved PRIVATE -fno-builtin)
  target_link_options(starved PRIVATE $<$<AND:$<C_COMPILER_ID:Clang>,$<CONFIG:Release>>:-flto=thin>)
  target_link_libraries(starved PRIVATE fray_engine)
endif()

if(NOT FRAY_INSTALL)
  return()
endif()

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME fray)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/fray)
install(TARGETS fray_shared fray_static EXPORT fray INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/fray TYPE INCLUDE)
install(EXPORT fray NAMESPACE fray:: FILE frayConfig.cmake DESTINATION ${package_folder})
include(CMakePackageConfigHelpers)
write_basic_package_version_file(frayConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/frayConfigVersion.cmake DESTINATION ${package_folder})

# Its paths start from its own, since the prefix may be chosen after the build.
file(RELATIVE_PATH headers_from_libraries ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(cmake/fray.pc.in fray.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/fray.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
install(FILES LICENSE TYPE DOC RENAME copyright)
