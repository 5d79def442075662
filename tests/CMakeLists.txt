find_package(Python3 3.10 REQUIRED COMPONENTS Interpreter)
find_package(GTest REQUIRED)
find_package(Threads REQUIRED)
find_package(Vulkan REQUIRED)
include(${PROJECT_SOURCE_DIR}/cmake/reference.cmake)

# The rest of the arguments go to `python3 -m unittest`.
function(add_python_test name)
  add_test(NAME ${name} COMMAND Python3::Interpreter -m unittest ${ARGN} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/tests)
  set_property(TEST ${name} PROPERTY ENVIRONMENT SPRY=$<TARGET_FILE:spry> SPRY_SANITIZE=$<BOOL:${SPRY_SANITIZE}>
                                                 SPRY_REFERENCE_PREFIX=${SPRY_REFERENCE_PREFIX})
endfunction()

# A test that loads lavapipe or the reference. Those never free some memory, and wrong code may loop for ever.
function(add_driver_test name)
  add_test(NAME ${name} COMMAND ${ARGN})
  set_tests_properties(${name} PROPERTIES ENVIRONMENT ASAN_OPTIONS=detect_leaks=0 TIMEOUT 300)
endfunction()

add_test(NAME cases COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/run_cases.py --spry $<TARGET_FILE:spry>)
add_python_test(command discover -s command -t .)

file(GLOB sources CONFIGURE_DEPENDS api/*.cpp)
add_executable(api_tests ${sources})
target_link_libraries(api_tests PRIVATE spry::spry GTest::gmock_main Threads::Threads)
# Under the sanitizers the arena keeps no memory, and leaks are found anyway.
add_test(NAME api COMMAND api_tests --gtest_brief=1 $<$<BOOL:${SPRY_SANITIZE}>:--gtest_filter=-Memory.StaysLevel>)

add_executable(base_tests base/arena_test.cpp base/elementary_test.cpp base/real_text_test.cpp base/small_list_test.cpp)
target_include_directories(base_tests PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(base_tests PRIVATE spry::spry GTest::gtest_main)
add_test(NAME base COMMAND base_tests --gtest_brief=1)

add_executable(pass_tests passes/passes_test.cpp)
target_include_directories(pass_tests PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(pass_tests PRIVATE SPRY_PASS_TESTS="${CMAKE_CURRENT_SOURCE_DIR}/passes")
target_link_libraries(pass_tests PRIVATE spry::spry GTest::gmock_main)
add_test(NAME passes COMMAND pass_tests --gtest_brief=1)

file(GLOB sources CONFIGURE_DEPENDS analysis/*.cpp)
add_executable(analysis_tests ${sources})
target_include_directories(analysis_tests PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(analysis_tests PRIVATE SPRY_TESTS_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(analysis_tests PRIVATE spry::spry GTest::gmock_main Threads::Threads)
add_test(NAME analysis COMMAND analysis_tests --gtest_brief=1
                               $<$<BOOL:${SPRY_SANITIZE}>:--gtest_filter=-Cache.DoesNotGrowWithRowsThatShareNothing>)

file(GLOB sources CONFIGURE_DEPENDS ide/*.cpp)
add_executable(ide_tests ${sources})
target_compile_definitions(ide_tests PRIVATE SPRY_ROOT="${PROJECT_SOURCE_DIR}")
target_link_libraries(ide_tests PRIVATE spry::spry GTest::gmock_main)
target_precompile_headers(ide_tests PRIVATE ide/marked.h)
add_test(NAME ide COMMAND ide_tests --gtest_brief=1)

if(TARGET spry_lsp)
  add_python_test(lsp discover -s lsp -t .)
  set_tests_properties(lsp PROPERTIES TIMEOUT 400)
endif()

add_library(lavapipe_harness STATIC lavapipe/bindings.cpp lavapipe/contents.cpp lavapipe/device.cpp lavapipe/draw.cpp
                                    lavapipe/resources.cpp lavapipe/run.cpp)
target_link_libraries(lavapipe_harness PUBLIC spry::spry Vulkan::Vulkan)
file(GLOB manifest ${SPRY_REFERENCE_PREFIX}/../lavapipe/share/vulkan/icd.d/*.json)
if(NOT manifest)
  # Debian's lavapipe packs and unpacks some numbers wrongly.
  set(execution_filter --gtest_filter=-bit_functions.*)
  file(GLOB manifest /usr/share/vulkan/icd.d/lvp_icd.${CMAKE_SYSTEM_PROCESSOR}.json /usr/share/vulkan/icd.d/lvp_icd.json)
endif()
target_compile_definitions(lavapipe_harness PRIVATE LAVAPIPE_MANIFEST="${manifest}")

add_executable(execution_tests lavapipe/entry_points_test.cpp lavapipe/execution_test.cpp)
target_compile_definitions(execution_tests PRIVATE SPRY_EXECUTION_TESTS="${CMAKE_CURRENT_SOURCE_DIR}/execution"
                           SPRY_PICTURE_SHADER="${CMAKE_CURRENT_SOURCE_DIR}/cases/entry_points/picture.hlsl")
target_link_libraries(execution_tests PRIVATE lavapipe_harness GTest::gtest)
add_driver_test(execution execution_tests --gtest_brief=1 ${execution_filter})

if(TARGET reference_libraries)
  add_subdirectory(differential)
  add_subdirectory(evaluated)
  add_subdirectory(properties)
  add_python_test(example example.test_hot_reload)
  set_property(TEST example APPEND PROPERTY ENVIRONMENT VK_ICD_FILENAMES=${manifest} ASAN_OPTIONS=detect_leaks=0)
  file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/left-out.txt "")
else()
  file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/left-out.txt
       "Left out: validating and disassembling modules, the generated programs, the property tests, running the bit\n"
       "functions, the Vulkan example, and the comparison with the reference's libraries.\nThey need packages from conda-forge: install micromamba, and run this again.\n")
endif()

if(TARGET spry_libdxcompiler)
  add_executable(dxcompiler_tests compat/dxcompiler_test.cpp)
  target_compile_features(dxcompiler_tests PRIVATE cxx_std_20)
  target_link_libraries(dxcompiler_tests PRIVATE spry_libdxcompiler GTest::gtest_main Threads::Threads)
  add_test(NAME dxcompiler COMMAND dxcompiler_tests --gtest_brief=1)
endif()

# These load the libraries into programs that are built without the sanitizers.
if(SPRY_COMPAT AND NOT SPRY_SANITIZE)
  if(TARGET reference_libraries)
    add_subdirectory(compat)
  endif()
  if(SPRY_INSTALL)
    add_python_test(package package.installed)
  endif()
endif()
