add_executable(differential comparison.cpp expressions.cpp generator.cpp main.cpp statements.cpp types.cpp
                            validator.cpp)
target_link_libraries(differential PRIVATE lavapipe_harness reference_libraries)

add_test(NAME generated COMMAND differential 0 60)
add_test(NAME damaged COMMAND differential --damage 12)
# Wrong code may loop for ever.
set_tests_properties(generated damaged PROPERTIES TIMEOUT 180)
