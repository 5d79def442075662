# A project that uses spry: fetched from SPRY_URL if that is set, and otherwise installed.
cmake_minimum_required(VERSION 3.21)
project(consumer C CXX)

if(SPRY_URL)
  include(FetchContent)
  set(SPRY_COMPAT ON)
  FetchContent_Declare(spry GIT_REPOSITORY ${SPRY_URL} GIT_TAG main)
  FetchContent_MakeAvailable(spry)
  set(shaderc shaderc)
else()
  find_package(spry 0.1 REQUIRED)
  find_package(glslang 16 CONFIG REQUIRED)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(shaderc REQUIRED IMPORTED_TARGET shaderc>=2019.1)
  set(shaderc PkgConfig::shaderc)
endif()
find_package(Threads REQUIRED)

spry_add_shaders(modules SOURCES shaders/tint.frag shaders/plain.vert INCLUDE_DIRECTORIES "shaders/common code"
                 DEFINES "ALPHA=0.5 + 0.25" TARGET_ENV vulkan1.2)
spry_add_shaders(embedded EMBED SOURCES shaders/tint.frag INCLUDE_DIRECTORIES "shaders/common code" DEFINES ALPHA=1
                 HOST_STRUCTS tint/structs.h HOST_PREFIX Gpu)

add_executable(embedder embedder.c)
target_link_libraries(embedder PRIVATE embedded)

add_executable(threads threads.cpp)
target_link_libraries(threads PRIVATE spry::spry spry::c ${shaderc} glslang::SPIRV
                                      glslang::glslang-default-resource-limits Threads::Threads)
