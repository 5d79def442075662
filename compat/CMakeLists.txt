# This folder's part of the build tree is laid out as a prefix, just as it is installed.
set(prefix ${CMAKE_CURRENT_BINARY_DIR})
# No search path leads there, so it displaces nothing.
set(destination lib/spry/compat)
set(destinations RUNTIME DESTINATION ${destination}/bin LIBRARY DESTINATION ${destination}/lib
                 ARCHIVE DESTINATION ${destination}/lib)

# The releases whose interfaces these are. glslang/build_info.h has the first too.
set(glslang_version 16.6.0)
set(shaderc_version 2026.3)
add_compile_definitions(SPRY_GLSLANG_VERSION="${glslang_version}" SPRY_SHADERC_VERSION="${shaderc_version}")
include_directories(. include)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY $<1:${prefix}/bin>)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY $<1:${prefix}/lib>)

function(spry_install)
  if(SPRY_INSTALL)
    install(${ARGN})
  endif()
endfunction()

# Gives a target's file a second name.
function(spry_add_link target name folder)
  set(make_link $<IF:$<BOOL:${WIN32}>,copy,create_symlink>)
  add_custom_command(TARGET ${target} POST_BUILD WORKING_DIRECTORY ${prefix}/${folder}
                     COMMAND ${CMAKE_COMMAND} -E ${make_link} $<TARGET_FILE_NAME:${target}> ${name})
  spry_install(PROGRAMS ${prefix}/${folder}/${name} DESTINATION ${destination}/${folder})
endfunction()

function(spry_add_library_called name target version)
  spry_add_shared_library(${target} ${ARGN})
  string(REGEX MATCH "^[0-9]+" major ${version})
  set_target_properties(${target} PROPERTIES OUTPUT_NAME ${name} VERSION ${version} SOVERSION ${major}
                                             ARCHIVE_OUTPUT_DIRECTORY $<1:${prefix}/lib>)
  # glslang's source tree has SPIRV/ beside glslang/, and programs include its headers both ways.
  target_include_directories(${target} INTERFACE include include/glslang)
endfunction()

file(MAKE_DIRECTORY ${prefix}/bin ${prefix}/lib)

spry_add_command(spry_glslang ${prefix}/bin glslang/main.cpp)
target_link_libraries(spry_glslang PRIVATE spry_command_line)
set_target_properties(spry_glslang PROPERTIES OUTPUT_NAME glslang)
spry_add_link(spry_glslang glslangValidator${CMAKE_EXECUTABLE_SUFFIX} bin)

file(GLOB sources CONFIGURE_DEPENDS shaderc/*.cpp)
add_library(spry_shaderc_jobs STATIC ${sources})
target_link_libraries(spry_shaderc_jobs PUBLIC spry_support)

file(GLOB sources CONFIGURE_DEPENDS glslc/*.cpp)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(spry_glslc_command_line STATIC ${sources})
target_link_libraries(spry_glslc_command_line PUBLIC spry_shaderc_jobs)
target_include_directories(spry_glslc_command_line INTERFACE . include)

spry_add_command(spry_glslc ${prefix}/bin glslc/main.cpp)
target_link_libraries(spry_glslc PRIVATE spry_glslc_command_line)
set_target_properties(spry_glslc PROPERTIES OUTPUT_NAME glslc)

file(GLOB sources CONFIGURE_DEPENDS libshaderc/*.cpp)
spry_add_library_called(shaderc spry_libshaderc 1 ${sources})
target_link_libraries(spry_libshaderc PRIVATE spry_shaderc_jobs)
# The names that the Vulkan SDK and shaderc's own build give it.
if(WIN32)
  set_target_properties(spry_libshaderc PROPERTIES RUNTIME_OUTPUT_NAME shaderc_shared PREFIX "")
else()
  spry_add_link(spry_libshaderc libshaderc_shared${CMAKE_SHARED_LIBRARY_SUFFIX} lib)
  spry_add_link(spry_libshaderc libshaderc_shared${CMAKE_SHARED_LIBRARY_SUFFIX}.1 lib)
endif()
add_library(spry_shaderc_combined STATIC $<TARGET_OBJECTS:spry_libshaderc> $<TARGET_OBJECTS:spry_shaderc_jobs>
                                         $<TARGET_OBJECTS:spry_support> $<TARGET_OBJECTS:spry_library>)
add_dependencies(spry_shaderc_combined spry_libshaderc)
set_target_properties(spry_shaderc_combined PROPERTIES OUTPUT_NAME shaderc_combined LINKER_LANGUAGE CXX
                                                       ARCHIVE_OUTPUT_DIRECTORY $<1:${prefix}/lib>)

file(GLOB sources CONFIGURE_DEPENDS libglslang/*.cpp)
spry_add_library_called(glslang spry_libglslang ${glslang_version} ${sources})
target_link_libraries(spry_libglslang PRIVATE spry_command_line)
spry_add_library_called(glslang-default-resource-limits spry_libglslang_limits ${glslang_version}
                   libglslang/default_limits/default_limits.cpp)
target_link_libraries(spry_libglslang_limits PRIVATE spry_support)
spry_add_library_called(SPIRV spry_libspirv ${glslang_version} libglslang/empty/spirv.cpp)

file(GLOB sources CONFIGURE_DEPENDS dxcompiler/*.cpp)
add_library(spry_dxc_jobs STATIC ${sources})
target_link_libraries(spry_dxc_jobs PUBLIC spry_support)

file(GLOB sources CONFIGURE_DEPENDS dxc/*.cpp)
spry_add_command(spry_dxc ${prefix}/bin ${sources})
target_link_libraries(spry_dxc PRIVATE spry_dxc_jobs)
set_target_properties(spry_dxc PROPERTIES OUTPUT_NAME dxc)

# The methods lack the calling convention that COM has on 32-bit Windows.
if(NOT WIN32 OR CMAKE_SIZEOF_VOID_P EQUAL 8)
  file(GLOB sources CONFIGURE_DEPENDS libdxcompiler/*.cpp)
  spry_add_shared_library(spry_libdxcompiler ${sources})
  set_target_properties(spry_libdxcompiler PROPERTIES OUTPUT_NAME dxcompiler)
  target_include_directories(spry_libdxcompiler INTERFACE include include/dxc)
  target_link_libraries(spry_libdxcompiler PRIVATE spry_dxc_jobs)
  if(WIN32)
    set_target_properties(spry_libdxcompiler PROPERTIES PREFIX "" ARCHIVE_OUTPUT_DIRECTORY $<1:${prefix}/lib>)
  endif()
  spry_install(TARGETS spry_libdxcompiler ${destinations})
endif()

foreach(library spry_shaderc_jobs spry_glslc_command_line spry_libshaderc spry_libglslang spry_dxc_jobs)
  target_precompile_headers(${library} REUSE_FROM spry_support)
endforeach()

# For a project that has spry as a subdirectory, in place of the originals.
add_library(shaderc ALIAS spry_libshaderc)
add_library(glslang::glslang ALIAS spry_libglslang)
add_library(glslang::glslang-default-resource-limits ALIAS spry_libglslang_limits)
add_library(glslang::SPIRV ALIAS spry_libspirv)
add_executable(glslang::glslang-standalone ALIAS spry_glslang)
target_link_libraries(spry_libspirv INTERFACE spry_libglslang)

file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} include/*)
foreach(header ${headers})
  configure_file(${header} ${prefix}/${header} COPYONLY)
endforeach()

function(spry_add_pkg_config name version libraries)
  configure_file(package/library.pc.in ${prefix}/lib/pkgconfig/${name}.pc @ONLY)
endfunction()
spry_add_pkg_config(shaderc ${shaderc_version}.1 "-lshaderc")
spry_add_pkg_config(shaderc_combined ${shaderc_version}.1 "-lshaderc_combined -lstdc++ -lm")
spry_add_pkg_config(glslang ${glslang_version} "-lglslang -lglslang-default-resource-limits")
spry_add_pkg_config(spirv ${glslang_version} "-lSPIRV -lglslang")

file(GENERATE OUTPUT ${prefix}/lib/cmake/glslang/glslang-config.cmake
              INPUT ${CMAKE_CURRENT_SOURCE_DIR}/package/glslang-config.cmake.in)
write_basic_package_version_file(${prefix}/lib/cmake/glslang/glslang-config-version.cmake VERSION ${glslang_version}
                                 COMPATIBILITY AnyNewerVersion)

spry_install(TARGETS spry_glslang spry_glslc spry_dxc spry_libshaderc spry_shaderc_combined spry_libglslang
                     spry_libglslang_limits spry_libspirv
             ${destinations})
spry_install(DIRECTORY include DESTINATION ${destination})
spry_install(DIRECTORY ${prefix}/lib/cmake ${prefix}/lib/pkgconfig DESTINATION ${destination}/lib)
