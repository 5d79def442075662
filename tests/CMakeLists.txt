find_package(Python3 3.10 REQUIRED COMPONENTS Interpreter)
find_package(GTest REQUIRED)
find_package(Threads REQUIRED)
find_package(Vulkan REQUIRED)

add_test(NAME cases COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/run_cases.py --spry $<TARGET_FILE:spry>)

add_test(NAME command COMMAND Python3::Interpreter -m unittest discover -s command -t .
         WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
set_tests_properties(command PROPERTIES ENVIRONMENT SPRY=$<TARGET_FILE:spry>)

file(GLOB sources CONFIGURE_DEPENDS api/*.cpp)
add_executable(api_tests ${sources})
target_link_libraries(api_tests PRIVATE spry::spry GTest::gmock_main Threads::Threads)
add_test(NAME api COMMAND api_tests --gtest_brief=1)

add_library(lavapipe_harness STATIC lavapipe/bindings.cpp lavapipe/contents.cpp lavapipe/device.cpp lavapipe/draw.cpp
                                    lavapipe/resources.cpp lavapipe/run.cpp)
target_link_libraries(lavapipe_harness PUBLIC spry::spry Vulkan::Vulkan)
include(${PROJECT_SOURCE_DIR}/cmake/reference.cmake)
file(GLOB manifest ${SPRY_REFERENCE_PREFIX}/../lavapipe/share/vulkan/icd.d/*.json)
target_compile_definitions(lavapipe_harness PRIVATE LAVAPIPE_MANIFEST="${manifest}")

add_executable(execution_tests lavapipe/execution_test.cpp)
target_compile_definitions(execution_tests PRIVATE SPRY_EXECUTION_TESTS="${CMAKE_CURRENT_SOURCE_DIR}/execution")
target_link_libraries(execution_tests PRIVATE lavapipe_harness GTest::gtest)
add_test(NAME execution COMMAND execution_tests --gtest_brief=1)

add_subdirectory(differential)

if(SPRY_COMPAT)
  add_subdirectory(compat)
endif()

if(SPRY_COMPAT AND SPRY_INSTALL)
  add_test(NAME package COMMAND Python3::Interpreter -m unittest package.installed
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(package PROPERTIES ENVIRONMENT SPRY=$<TARGET_FILE:spry>)
endif()
