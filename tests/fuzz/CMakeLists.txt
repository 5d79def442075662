include(${PROJECT_SOURCE_DIR}/cmake/reference.cmake)

add_library(fuzz_support OBJECT edits.cpp mutator.cpp shader.cpp ../differential/validator.cpp)
# The validator beside the reference is older than some of the extensions.
find_library(NEWER_VALIDATOR SPIRV-Tools PATHS ${SPRY_REFERENCE_PREFIX}/../tools/lib NO_DEFAULT_PATH REQUIRED)
target_link_libraries(fuzz_support PUBLIC spry::spry ${NEWER_VALIDATOR})
target_include_directories(fuzz_support PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_include_directories(fuzz_support SYSTEM PRIVATE ${SPRY_REFERENCE_PREFIX}/../tools/include)
target_link_options(fuzz_support PUBLIC -Wl,--allow-shlib-undefined)
# The mutator's own coverage would only mislead.
set_source_files_properties(edits.cpp mutator.cpp PROPERTIES COMPILE_OPTIONS -fno-sanitize=all)

foreach(target preprocessor glsl hlsl optimizer)
  add_executable(fuzz_${target} ${target}.cpp)
  target_link_libraries(fuzz_${target} PRIVATE fuzz_support)
  target_link_options(fuzz_${target} PRIVATE -fsanitize=fuzzer)
endforeach()

add_executable(fuzz_module module.cpp)
target_link_libraries(fuzz_module PRIVATE spry::spry)
target_link_options(fuzz_module PRIVATE -fsanitize=fuzzer)
