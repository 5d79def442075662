add_executable(spry_example_embed embed.cpp)
target_link_libraries(spry_example_embed PRIVATE spry::spry)
