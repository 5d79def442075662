file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(spry_library STATIC ${sources})
add_library(spry::spry ALIAS spry_library)
set_target_properties(spry_library PROPERTIES OUTPUT_NAME spry EXPORT_NAME spry)
target_compile_features(spry_library PUBLIC cxx_std_20)
target_include_directories(spry_library PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> PRIVATE .)
set_source_files_properties(api/version.cpp PROPERTIES COMPILE_DEFINITIONS SPRY_VERSION="${PROJECT_VERSION}")

# With CMAKE_UNITY_BUILD, each folder is compiled as one file. A file stays alone if it brings names into scope, which
# would reach the files after it, or if it is one of the tables that all have the same name.
if(CMAKE_UNITY_BUILD)
  set_target_properties(spry_library PROPERTIES UNITY_BUILD_MODE GROUP)
  foreach(source ${sources})
    file(STRINGS ${source} clashes REGEX "^using (enum |spv::Op;|Kind |Sort )|^ *using namespace |^constexpr .* kRows\\[")
    if(clashes STREQUAL "")
      file(RELATIVE_PATH path ${CMAKE_CURRENT_SOURCE_DIR} ${source})
      cmake_path(GET path PARENT_PATH folder)
      string(MAKE_C_IDENTIFIER ${folder} group)
      set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endif()
  endforeach()
endif()

# Most of a small file's compile time goes into these.
target_precompile_headers(spry_library PRIVATE ${spry_standard_headers} builtins/function.h tree/unit.h
                          ${PROJECT_SOURCE_DIR}/include/spry/options.h)

if(EMSCRIPTEN)
  return()
endif()

# Only the C interface is binary stable, so only that is a shared library too.
file(GLOB sources CONFIGURE_DEPENDS c_api/*.cpp)
spry_add_shared_library(spry_c ${sources})
add_library(spry::c ALIAS spry_c)
set_target_properties(spry_c PROPERTIES OUTPUT_NAME spry-c EXPORT_NAME c VERSION 1.${PROJECT_VERSION} SOVERSION 1)
target_include_directories(spry_c PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> PRIVATE .)
target_link_libraries(spry_c PRIVATE spry_library)
