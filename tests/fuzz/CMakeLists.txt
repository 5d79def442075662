include(${PROJECT_SOURCE_DIR}/cmake/reference.cmake)

add_library(fuzz_support OBJECT mutator.cpp shader.cpp ../differential/validator.cpp)
target_link_libraries(fuzz_support PUBLIC spry::spry reference_libraries)

foreach(target preprocessor glsl hlsl optimizer)
  add_executable(fuzz_${target} ${target}.cpp)
  target_link_libraries(fuzz_${target} PRIVATE fuzz_support)
  target_link_options(fuzz_${target} PRIVATE -fsanitize=fuzzer)
endforeach()
