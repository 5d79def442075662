# Finds the reference compiler, for the tests and the benchmark that compare with it. Without it, there is no target
# reference_libraries.
include_guard(GLOBAL)
set(spry_installed_tools "$ENV{SPRY_REFERENCE}")
if(NOT spry_installed_tools)
  set(spry_installed_tools "$ENV{HOME}/.cache/spry-reference")
endif()
set(SPRY_REFERENCE_PREFIX "${spry_installed_tools}/compilers" CACHE PATH "Where glslang and shaderc are")
find_program(REFERENCE_COMMAND glslang PATHS ${SPRY_REFERENCE_PREFIX}/bin NO_DEFAULT_PATH)
if(NOT REFERENCE_COMMAND)
  if(SPRY_BENCHMARKS OR SPRY_FUZZERS)
    message(FATAL_ERROR "The reference compiler is not in ${SPRY_REFERENCE_PREFIX}; scripts/setup.sh all installs it.")
  endif()
  return()
endif()
find_library(REFERENCE_LIBRARY NAMES shaderc shaderc_shared PATHS ${SPRY_REFERENCE_PREFIX}/lib NO_DEFAULT_PATH REQUIRED)
find_library(VALIDATOR_LIBRARY SPIRV-Tools PATHS ${SPRY_REFERENCE_PREFIX}/lib NO_DEFAULT_PATH REQUIRED)

add_library(reference_libraries INTERFACE)
target_link_libraries(reference_libraries INTERFACE ${REFERENCE_LIBRARY} ${VALIDATOR_LIBRARY})
target_include_directories(reference_libraries SYSTEM INTERFACE ${SPRY_REFERENCE_PREFIX}/include)
# The reference brings a C++ runtime of its own, which may be newer than the one that we link against.
target_link_options(reference_libraries INTERFACE -Wl,--allow-shlib-undefined)
