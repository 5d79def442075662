find_package(nlohmann_json 3.10 QUIET)
if(NOT nlohmann_json_FOUND)
  message(STATUS "spry-lsp is left out: it needs nlohmann/json, which Debian calls nlohmann-json3-dev")
  return()
endif()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
spry_add_command(spry_lsp ${PROJECT_BINARY_DIR} ${sources})
set_target_properties(spry_lsp PROPERTIES OUTPUT_NAME spry-lsp)
target_link_libraries(spry_lsp PRIVATE spry_command_line spry_glslc_command_line spry_dxc_jobs
                                       nlohmann_json::nlohmann_json)
target_precompile_headers(spry_lsp PRIVATE <nlohmann/json.hpp> ${PROJECT_SOURCE_DIR}/include/spry/ide.h)

if(SPRY_INSTALL)
  install(TARGETS spry_lsp)
  install(FILES ${PROJECT_SOURCE_DIR}/editors/vscode/spry.schema.json DESTINATION ${CMAKE_INSTALL_DATADIR}/spry)
endif()
