file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(evaluated ${sources} ../differential/validator.cpp)
target_link_libraries(evaluated PRIVATE lavapipe_harness reference_libraries)

add_driver_test(evaluated evaluated 0 150)
