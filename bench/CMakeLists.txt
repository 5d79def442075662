include(${PROJECT_SOURCE_DIR}/cmake/reference.cmake)

foreach(program empty launcher)
  add_executable(spry_bench_${program} ${program}.cpp)
  target_link_options(spry_bench_${program} PRIVATE -static)
endforeach()

add_executable(spry_bench main.cpp cold.cpp compilers.cpp corpus.cpp generate.cpp summary.cpp warm.cpp)
add_dependencies(spry_bench spry spry_bench_empty spry_bench_launcher)
target_link_libraries(spry_bench PRIVATE spry::spry reference_libraries)
target_compile_definitions(
  spry_bench PRIVATE SPRY_COMMAND="$<TARGET_FILE:spry>" REFERENCE_COMMAND="${REFERENCE_COMMAND}"
                     EMPTY_COMMAND="$<TARGET_FILE:spry_bench_empty>" LAUNCHER_COMMAND="$<TARGET_FILE:spry_bench_launcher>"
                     BENCH_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}" SCRATCH_FOLDER="${CMAKE_CURRENT_BINARY_DIR}")

# Whose libraries it gets is chosen when it is run.
add_executable(spry_bench_client client.cpp)
set_target_properties(spry_bench_client PROPERTIES SKIP_BUILD_RPATH ON)
target_link_libraries(spry_bench_client PRIVATE shaderc glslang::glslang glslang::glslang-default-resource-limits)
add_dependencies(spry_bench spry_bench_client spry_glslc spry_dxc)
if(TARGET spry_lsp)
  add_dependencies(spry_bench spry_lsp)
endif()

# The native side of web/bench.
add_executable(spry_bench_timer timer.cpp)
target_link_libraries(spry_bench_timer PRIVATE spry_command_line)
add_dependencies(spry_bench spry_bench_timer)
