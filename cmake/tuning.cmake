# The two passes of `make tuned`: a build that counts where its time goes, and one that is laid out
# by those counts. Both are for the processor that builds them. No result changes.
set(FRAY_PROFILE "" CACHE STRING "A pass of the profile-guided build: record or use")
if(NOT FRAY_PROFILE)
  return()
endif()
if(NOT CMAKE_C_COMPILER_ID STREQUAL GNU OR NOT FRAY_PROFILE MATCHES "^(record|use)$")
  message(FATAL_ERROR "FRAY_PROFILE is record or use, and needs gcc")
endif()

add_compile_options(-march=native -fno-trapping-math --param=max-inline-insns-auto=60
  # A tick runs a lot of code once, so whatever makes that longer makes it slower.
  -fno-tracer -fno-unroll-loops -fno-peel-loops -fno-unswitch-loops -fno-split-paths
  # Its loops go round once or twice, so they are no reason to move values between registers.
  -fira-region=one)
if(CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
  # With branches thought cheap, gcc splits a test such as `a & b` into one for each.
  add_compile_options(-mprefer-vector-width=128 -mbranch-cost=5)
endif()

# Only the engine and the lab's scorer are compiled with these, so the second pass redoes only those.
if(FRAY_PROFILE STREQUAL record)
  set(FRAY_PROFILE_FLAGS -fprofile-generate)
else()
  # What the training seldom or never ran is optimised as usual, and not for size.
  set(FRAY_PROFILE_FLAGS -fprofile-use -fprofile-partial-training -Wno-missing-profile
                         --param=hot-bb-count-ws-permille=999)
endif()
add_link_options(${FRAY_PROFILE_FLAGS})
