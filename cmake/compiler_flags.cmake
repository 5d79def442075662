# How the project's own code is compiled.

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  # Table rows leave out their trailing fields on purpose.
  add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wno-missing-field-initializers
                      $<$<BOOL:${SPRY_WERROR}>:-Werror> $<$<CONFIG:Release>:-O2>)
  # A fused multiply-add would fold constants to other values on Arm.
  add_compile_options(-ffp-contract=off)
endif()

if(MSVC)
  # The tables are built while compiling, and the attributes of GCC that it ignores are only hints.
  add_compile_options(/utf-8 /permissive- /bigobj /wd5030
                      "$<$<CXX_COMPILER_ID:MSVC>:/Zc:preprocessor;/constexpr:steps100000000>")
  add_compile_definitions(_CRT_SECURE_NO_WARNINGS _CRT_NONSTDC_NO_WARNINGS)
  if(PROJECT_IS_TOP_LEVEL AND SPRY_STATIC AND NOT CMAKE_MSVC_RUNTIME_LIBRARY)
    set(CMAKE_MSVC_RUNTIME_LIBRARY MultiThreaded$<$<CONFIG:Debug>:Debug>)
  endif()
endif()
if(WIN32)
  add_compile_definitions(NOMINMAX=1)
endif()

if(EMSCRIPTEN)
  add_compile_options(-fwasm-exceptions -msimd128)
  # A call costs more there, and inlining across files saves a sixth of the time.
  add_compile_options($<$<CONFIG:Release>:-flto>)
  add_link_options("$<$<CONFIG:Release>:-flto;-Wl,--lto-O2>")
  # With the stack first, an overflow traps instead of writing over data.
  add_link_options(-fwasm-exceptions -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=2MB -Wl,--stack-first)
  # A higher level would run Binaryen's optimizer, of which conda-forge pairs too old a version with Emscripten.
  add_link_options("$<$<CONFIG:Release>:-O1;-Wl,--compress-relocations,--strip-all>" -Wno-version-check)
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
