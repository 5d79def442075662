include("${CMAKE_CURRENT_LIST_DIR}/spry-targets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/add_shaders.cmake")
