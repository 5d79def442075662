add_executable(properties blocks.cpp constant_expressions.cpp folding.cpp host_structs.cpp layout.cpp main.cpp
                          ../differential/validator.cpp)
target_link_libraries(properties PRIVATE lavapipe_harness reference_libraries spry_support)

add_driver_test(folding properties folding 0 40)
add_driver_test(layout properties layout 0 2000)
add_driver_test(structs properties structs 0 60)
# Lavapipe then takes less than half as long to compile.
set_property(TEST folding structs APPEND PROPERTY ENVIRONMENT GALLIVM_PERF=nopt)
