set(SPRY_REFERENCE_PREFIX "$ENV{HOME}/.cache/spry-reference/compilers" CACHE PATH "Where glslang and shaderc are")
find_program(REFERENCE_COMMAND glslang PATHS ${SPRY_REFERENCE_PREFIX}/bin NO_DEFAULT_PATH REQUIRED)
find_library(REFERENCE_LIBRARY NAMES shaderc shaderc_shared PATHS ${SPRY_REFERENCE_PREFIX}/lib NO_DEFAULT_PATH REQUIRED)

foreach(program empty launcher)
  add_executable(spry_bench_${program} ${program}.cpp)
  target_link_options(spry_bench_${program} PRIVATE -static)
endforeach()

add_executable(spry_bench main.cpp cold.cpp compilers.cpp corpus.cpp generate.cpp warm.cpp)
add_dependencies(spry_bench spry spry_bench_empty spry_bench_launcher)
target_link_libraries(spry_bench PRIVATE spry::spry ${REFERENCE_LIBRARY})
target_include_directories(spry_bench SYSTEM PRIVATE ${SPRY_REFERENCE_PREFIX}/include)
# The reference brings a C++ runtime of its own, which may be newer than the one that we link against.
target_link_options(spry_bench PRIVATE -Wl,--allow-shlib-undefined)
target_compile_definitions(
  spry_bench PRIVATE SPRY_COMMAND="$<TARGET_FILE:spry>" REFERENCE_COMMAND="${REFERENCE_COMMAND}"
                     EMPTY_COMMAND="$<TARGET_FILE:spry_bench_empty>" LAUNCHER_COMMAND="$<TARGET_FILE:spry_bench_launcher>"
                     SHADER_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}/shaders" SCRATCH_FOLDER="${CMAKE_CURRENT_BINARY_DIR}")
