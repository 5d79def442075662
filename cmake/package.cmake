# What is installed outside the compatibility prefix, and the archives that CPack makes of it all.

set_target_properties(spry PROPERTIES EXPORT_NAME command)
install(TARGETS spry spry_library spry_c EXPORT spry INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/spry TYPE INCLUDE)
install(FILES README.md TYPE DOC)
install(DIRECTORY docs TYPE DOC)

set(folder ${CMAKE_INSTALL_LIBDIR}/cmake/spry)
install(EXPORT spry NAMESPACE spry:: FILE spry-targets.cmake DESTINATION ${folder})
# A program that was written for one release works with every later one.
write_basic_package_version_file(spry-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/spry-config.cmake cmake/add_shaders.cmake ${PROJECT_BINARY_DIR}/spry-config-version.cmake
        DESTINATION ${folder})

function(spry_install_pkg_config name language)
  file(RELATIVE_PATH way_to_prefix ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX})
  string(REGEX REPLACE "/$" "" way_to_prefix ${way_to_prefix})
  configure_file(cmake/spry.pc.in ${name}.pc @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/${name}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endfunction()
spry_install_pkg_config(spry C++20)
spry_install_pkg_config(spry-c C)

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR TGZ DEB)
  if(WIN32)
    set(CPACK_GENERATOR ZIP)
  endif()
  set(CPACK_PACKAGE_VENDOR "The spry project")
  set(CPACK_PACKAGE_CONTACT "The spry project")
  set(CPACK_PACKAGE_DESCRIPTION "Compiles GLSL, ESSL and HLSL to SPIR-V, with the interfaces of glslang and shaderc.")
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  set(CPACK_DEBIAN_PACKAGE_SUGGESTS spirv-tools)
  include(CPack)
endif()
