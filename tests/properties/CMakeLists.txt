add_executable(properties blocks.cpp constant_expressions.cpp folding.cpp layout.cpp main.cpp
                          ../differential/validator.cpp)
target_link_libraries(properties PRIVATE lavapipe_harness reference_libraries)

add_driver_test(folding properties folding 0 40)
add_driver_test(layout properties layout 0 2000)
# Lavapipe then takes less than half as long to compile.
set_property(TEST folding APPEND PROPERTY ENVIRONMENT GALLIVM_PERF=nopt)
