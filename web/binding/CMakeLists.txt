# The library as one WebAssembly file without Emscripten's JavaScript. package/src/engine.ts is the other side.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(spry_binding ${sources})
set_target_properties(spry_binding PROPERTIES OUTPUT_NAME library SUFFIX .wasm
                                              RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(spry_binding PRIVATE spry_command_line)
target_link_options(spry_binding PRIVATE --no-entry -sSTANDALONE_WASM -sINITIAL_MEMORY=8MB -Wl,--import-memory)
