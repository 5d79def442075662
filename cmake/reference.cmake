# Finds the reference compiler, for the tests and the benchmark that compare with it.
include_guard(GLOBAL)
set(SPRY_REFERENCE_PREFIX "$ENV{HOME}/.cache/spry-reference/compilers" CACHE PATH "Where glslang and shaderc are")
find_program(REFERENCE_COMMAND glslang PATHS ${SPRY_REFERENCE_PREFIX}/bin NO_DEFAULT_PATH REQUIRED)
find_library(REFERENCE_LIBRARY NAMES shaderc shaderc_shared PATHS ${SPRY_REFERENCE_PREFIX}/lib NO_DEFAULT_PATH REQUIRED)
find_library(VALIDATOR_LIBRARY SPIRV-Tools PATHS ${SPRY_REFERENCE_PREFIX}/lib NO_DEFAULT_PATH REQUIRED)

add_library(reference_libraries INTERFACE)
target_link_libraries(reference_libraries INTERFACE ${REFERENCE_LIBRARY} ${VALIDATOR_LIBRARY})
target_include_directories(reference_libraries SYSTEM INTERFACE ${SPRY_REFERENCE_PREFIX}/include)
# The reference brings a C++ runtime of its own, which may be newer than the one that we link against.
target_link_options(reference_libraries INTERFACE -Wl,--allow-shlib-undefined)
