enable_language(C)
set(SPRY_REFERENCE_PREFIX "$ENV{HOME}/.cache/spry-reference/compilers" CACHE PATH "Where glslang and shaderc are")

# Each client is built against our headers and, if they are there, against the reference's. The test chooses at run
# time whose libraries it gets.
set(own_headers ${PROJECT_SOURCE_DIR}/compat/include)
set(reference_headers ${SPRY_REFERENCE_PREFIX}/include)
foreach(client shaderc.cpp glslang.cpp glslang_c.c)
  foreach(headers own reference)
    if(EXISTS ${${headers}_headers}/glslang)
      cmake_path(GET client STEM name)
      set(target client_${name}_${headers})
      add_executable(${target} clients/${client})
      set_target_properties(${target} PROPERTIES CXX_STANDARD 11 C_STANDARD 11 SKIP_BUILD_RPATH ON)
      target_link_libraries(${target} PRIVATE shaderc glslang::glslang glslang::glslang-default-resource-limits)
      target_include_directories(${target} BEFORE PRIVATE ${${headers}_headers})
      target_compile_options(${target} PRIVATE $<$<STREQUAL:${headers},reference>:-w>)
    endif()
  endforeach()
endforeach()

add_test(NAME compat COMMAND Python3::Interpreter -m unittest compat.libraries
         WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/..)
set_tests_properties(compat PROPERTIES ENVIRONMENT
                     "SPRY=$<TARGET_FILE:spry>;SPRY_REFERENCE_PREFIX=${SPRY_REFERENCE_PREFIX}")
