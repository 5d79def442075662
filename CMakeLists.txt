cmake_minimum_required(VERSION 3.21)
project(spry VERSION 0.1.0 DESCRIPTION "A fast shader compiler" LANGUAGES CXX)

option(SPRY_COMPAT "Build the stand-ins for glslang and shaderc" ${PROJECT_IS_TOP_LEVEL})
option(SPRY_INSTALL "Have rules for installing" ${PROJECT_IS_TOP_LEVEL})
option(SPRY_TESTS "Build the tests, which need GoogleTest, Vulkan and SPIRV-Tools" OFF)
option(SPRY_BENCHMARKS "Build the benchmark, which needs the reference compiler" OFF)
option(SPRY_WERROR "Treat compiler warnings as errors" OFF)
option(SPRY_STATIC "Link the commands statically, which halves the time of a small compile" ON)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_CXX_EXTENSIONS OFF)
# The commands and the shared libraries are made of the same objects. With hidden symbols, that costs no speed.
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  # Table rows leave out their trailing fields on purpose.
  add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wno-missing-field-initializers
                      $<$<BOOL:${SPRY_WERROR}>:-Werror> $<$<CONFIG:Release>:-O2>)
endif()

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION MATCHES "^12")
  # GCC 12 sees overlapping copies in correct uses of std::string (its bug 105329).
  add_compile_options(-Wno-restrict)
endif()

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)
include(cmake/add_shaders.cmake)
include(cmake/binaries.cmake)
add_subdirectory(src)
add_subdirectory(tools)
if(SPRY_COMPAT)
  add_subdirectory(compat)
endif()
if(SPRY_INSTALL)
  include(cmake/package.cmake)
endif()
if(PROJECT_IS_TOP_LEVEL)
  add_subdirectory(examples)
endif()

if(SPRY_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(SPRY_BENCHMARKS)
  add_subdirectory(bench)
endif()
