enable_language(C)

add_executable(spry_example_embed embed.cpp)
target_link_libraries(spry_example_embed PRIVATE spry::spry)

add_executable(spry_example_embed_c embed.c)
set_target_properties(spry_example_embed_c PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
target_link_libraries(spry_example_embed_c PRIVATE spry::c)
