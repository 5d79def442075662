enable_language(C)
include(${PROJECT_SOURCE_DIR}/cmake/reference.cmake)

# Each client is built against our headers and against the reference's. The test chooses at run time whose libraries it
# gets.
set(own_headers ${PROJECT_SOURCE_DIR}/compat/include)
set(reference_headers ${SPRY_REFERENCE_PREFIX}/include)
foreach(client shaderc.cpp glslang.cpp glslang_c.c)
  foreach(headers own reference)
    cmake_path(GET client STEM name)
    set(target client_${name}_${headers})
    add_executable(${target} clients/${client})
    set_target_properties(${target} PROPERTIES CXX_STANDARD 11 C_STANDARD 11 SKIP_BUILD_RPATH ON)
    target_link_libraries(${target} PRIVATE shaderc glslang::glslang glslang::glslang-default-resource-limits)
    target_include_directories(${target} BEFORE PRIVATE ${${headers}_headers})
    target_compile_options(${target} PRIVATE $<$<STREQUAL:${headers},reference>:-w>)
  endforeach()
endforeach()

add_python_test(compat compat.libraries)
