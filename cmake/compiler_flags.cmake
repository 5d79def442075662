# How the project's own code is compiled.

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  # Table rows leave out their trailing fields on purpose.
  add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wno-missing-field-initializers
                      $<$<BOOL:${SPRY_WERROR}>:-Werror> $<$<CONFIG:Release>:-O2>)
endif()

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION MATCHES "^12")
  # GCC 12 sees overlapping copies in correct uses of std::string (its bug 105329).
  add_compile_options(-Wno-restrict)
endif()

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
  # GCC clears records as small as a declaration with `rep stos`, which is slow to start.
  add_compile_options($<$<CONFIG:Release>:-mmemset-strategy=vector_loop:512:noalign,libcall:-1:noalign>)
endif()

if(SPRY_CHECKED OR SPRY_SANITIZE OR SPRY_FUZZERS)
  add_compile_definitions(SPRY_CHECKED)
endif()
if(SPRY_FUZZERS)
  # Tracing each comparison would halve the runs, and words come from the seeds anyway.
  add_compile_options(-fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp)
endif()
if(SPRY_SANITIZE OR SPRY_FUZZERS)
  set(SPRY_STATIC OFF)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()

# To be precompiled.
set(spry_standard_headers <algorithm> <array> <deque> <functional> <map> <memory> <optional> <span> <string>
                          <string_view> <vector>)
