add_executable(differential comparison.cpp expressions.cpp generator.cpp main.cpp statements.cpp types.cpp
                            validator.cpp)
target_link_libraries(differential PRIVATE lavapipe_harness reference_libraries)

add_driver_test(generated differential 0 60)
add_driver_test(damaged differential --damage 12)
