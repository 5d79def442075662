# In WebAssembly a batch runs on one thread, which needs no shared memory.
if(NOT EMSCRIPTEN)
  find_package(Threads REQUIRED)
endif()

file(GLOB sources CONFIGURE_DEPENDS support/*.cpp)
if(WIN32)
  list(APPEND sources support/windows/platform.cpp)
else()
  list(APPEND sources support/posix/platform.cpp support/$<IF:$<BOOL:${EMSCRIPTEN}>,node,posix>/process.cpp)
endif()
add_library(spry_support STATIC ${sources})
target_include_directories(spry_support PUBLIC .)
target_link_libraries(spry_support PUBLIC spry::spry $<TARGET_NAME_IF_EXISTS:Threads::Threads>)

file(GLOB sources CONFIGURE_DEPENDS spry/*.cpp)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(spry_command_line STATIC ${sources})
target_link_libraries(spry_command_line PUBLIC spry_support)

spry_add_command(spry ${PROJECT_BINARY_DIR} spry/main.cpp)
add_executable(spry::command ALIAS spry)
target_link_libraries(spry PRIVATE spry_command_line)

target_precompile_headers(spry_support PRIVATE ${spry_standard_headers} <filesystem>
                          ${PROJECT_SOURCE_DIR}/include/spry/compiler.h)
target_precompile_headers(spry_command_line REUSE_FROM spry_support)
