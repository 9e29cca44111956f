# Builds against an installed Fray, or with -DFRAY_GIT=URL fetches and builds the library itself.
cmake_minimum_required(VERSION 3.21)
project(fray_examples C)

if(FRAY_GIT)
  set(FRAY_TAG main CACHE STRING "The branch, tag or commit to fetch")
  include(FetchContent)
  FetchContent_Declare(fray GIT_REPOSITORY ${FRAY_GIT} GIT_TAG ${FRAY_TAG})
  FetchContent_MakeAvailable(fray)
else()
  find_package(fray 1.0 REQUIRED)
endif()

add_executable(first_fight first_fight.c)
target_link_libraries(first_fight PRIVATE fray::fray)

add_executable(own_bot own_bot.c)
target_link_libraries(own_bot PRIVATE fray::static)
