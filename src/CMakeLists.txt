file(GLOB sources CONFIGURE_DEPENDS */*.cpp)
add_library(spry_library ${sources})
add_library(spry::spry ALIAS spry_library)
set_target_properties(spry_library PROPERTIES OUTPUT_NAME spry)
target_compile_features(spry_library PUBLIC cxx_std_20)
target_include_directories(spry_library PUBLIC ${PROJECT_SOURCE_DIR}/include PRIVATE .)
set_source_files_properties(driver/version.cpp PROPERTIES COMPILE_DEFINITIONS SPRY_VERSION="${PROJECT_VERSION}")

# Most of a small file's compile time goes into these.
target_precompile_headers(spry_library PRIVATE <algorithm> <array> <deque> <functional> <map> <memory> <optional> <span>
                          <string> <string_view> <vector>)
