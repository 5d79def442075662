enable_language(C)

add_executable(spry_example_embed embed.cpp)
target_link_libraries(spry_example_embed PRIVATE spry::spry)

add_executable(spry_example_embed_c embed.c)
set_target_properties(spry_example_embed_c PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
target_link_libraries(spry_example_embed_c PRIVATE spry::c)

find_package(Vulkan 1.3 QUIET)
if(Vulkan_FOUND AND NOT CMAKE_CROSSCOMPILING)
  add_executable(spry_example_hot_reload hot_reload/gpu.cpp hot_reload/main.cpp hot_reload/pipeline.cpp)
  target_link_libraries(spry_example_hot_reload PRIVATE spry::spry Vulkan::Vulkan)
endif()
