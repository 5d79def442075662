# How the project's commands and shared libraries are linked.

# A command that starts quickly, and that behaves alike on every system.
function(spry_add_command name folder)
  add_executable(${name} ${ARGN})
  # The generator expression keeps multi-configuration generators from adding a folder.
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY $<1:${folder}>)
  if(SPRY_STATIC AND SPRY_CAN_LINK_STATICALLY)
    target_link_options(${name} PRIVATE -static -Wl,--gc-sections)
  endif()
  if(SPRY_STATIC AND SPRY_CAN_INDEX_FRAMES)
    target_link_options(${name} PRIVATE ${spry_frame_index_flags})
  endif()
  if(SPRY_CAN_ORDER_FUNCTIONS)
    target_link_options(${name} PRIVATE $<$<CONFIG:Release>:-T${spry_startup_order}>)
    set_property(TARGET ${name} APPEND PROPERTY LINK_DEPENDS ${spry_startup_order})
  endif()
  if(MINGW)
    target_sources(${name} PRIVATE ${PROJECT_SOURCE_DIR}/tools/support/windows/utf8.rc)
    # The limits on nesting assume the stack that Linux gives.
    target_link_options(${name} PRIVATE -Wl,--stack,8388608)
  elseif(MSVC)
    target_sources(${name} PRIVATE ${PROJECT_SOURCE_DIR}/tools/support/windows/utf8.manifest)
    target_link_options(${name} PRIVATE /STACK:8388608)
  elseif(EMSCRIPTEN)
    target_link_options(${name} PRIVATE -sNODERAWFS -sENVIRONMENT=node -sEXIT_RUNTIME
                        --js-library=${PROJECT_SOURCE_DIR}/tools/support/node/process.js)
    set_target_properties(${name} PROPERTIES SUFFIX .cjs)
  endif()
endfunction()

if(SPRY_STATIC AND NOT APPLE AND NOT MSVC AND NOT EMSCRIPTEN)
  include(CheckLinkerFlag)
  check_linker_flag(CXX -static SPRY_CAN_LINK_STATICALLY)
endif()

# At its first exception, as for a syntax error, a static program sorts the frames of all its functions, which takes
# longer than three compiles. If they are never registered, the unwinder uses the linker's sorted index.
set(spry_frame_index_flags -Wl,--eh-frame-hdr -Wl,--wrap=__register_frame_info -Wl,--wrap=__deregister_frame_info)
if(SPRY_CAN_LINK_STATICALLY AND CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT CMAKE_CROSSCOMPILING)
  include(CheckSourceRuns)
  set(CMAKE_REQUIRED_LINK_OPTIONS -static ${spry_frame_index_flags})
  check_source_runs(CXX "int main() { try { throw 0; } catch (int status) { return status; } }" SPRY_CAN_INDEX_FRAMES)
  unset(CMAKE_REQUIRED_LINK_OPTIONS)
endif()

set(spry_startup_order ${CMAKE_CURRENT_LIST_DIR}/startup_order.ld)
if(SPRY_STATIC AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
  check_linker_flag(CXX -T${spry_startup_order} SPRY_CAN_ORDER_FUNCTIONS)
  add_compile_options($<$<CONFIG:Release>:-ffunction-sections>)
endif()

# It exports only what its headers mark, so that several of them, each with its copy of spry, can share a process.
function(spry_add_shared_library name)
  add_library(${name} SHARED ${ARGN})
  target_compile_definitions(${name} PRIVATE SPRY_BUILDING_SHARED_LIBRARY)
  if(NOT APPLE AND NOT MSVC)
    target_link_options(${name} PRIVATE -Wl,--exclude-libs,ALL -Wl,--gc-sections)
  endif()
  if(MINGW)
    # It then needs none of the compiler's DLLs beside it.
    target_link_options(${name} PRIVATE -static)
  endif()
endfunction()
